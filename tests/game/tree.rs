//! The source tree itself: which way its imports run, and that the manual's Rust is compiled.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each module of the library, and those that it may use besides `geom`, `color` and `error`.
const LAYERS: [(&str, &[&str]); 13] = [
    ("geom", &[]),
    ("color", &[]),
    ("error", &[]),
    ("grid", &[]),
    ("audio", &[]),
    ("gfx", &["grid"]),
    ("input", &["grid"]),
    ("path", &["grid"]),
    ("game", &["grid", "audio", "gfx", "input"]),
    ("ui", &["grid", "gfx", "input", "game"]),
    ("load", &["grid", "audio", "gfx", "game"]),
    ("bake", &["grid", "gfx", "load"]),
    ("host", &["grid", "audio", "gfx", "input", "game", "load"]),
];

/// The files under a folder with an extension, and their text.
fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path {
        _ if path.is_dir() && !path.ends_with("target") => files(path, extension),
        _ if path.extension().is_none_or(|own| own != extension) => Vec::new(),
        _ => vec![(path.clone(), read(path))],
    });
    found.collect()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace('\r', "")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first name of each path that starts at `crate::`.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| {
        let Some(list) = rest.strip_prefix('{') else { return Vec::from_iter(words(rest).next()) };
        let mut depth = 0;
        let paths = list[..list.find(';').unwrap()].split(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == ',' && depth == 0
        });
        paths.filter_map(|path| words(path).next()).collect()
    })
}

#[test]
fn imports_run_one_way() {
    let mut sources = Vec::new();
    for (path, text) in files("src", "rs") {
        let module = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap();
        let module = module.to_str().unwrap().to_owned();
        let is_of_build_script = text.starts_with("//! Part of the build script");
        if module != "lib" && !path.ends_with("tests.rs") && !is_of_build_script {
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<_> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            sources.push((module, code.join("\n").replace("$crate::", ""), path));
        }
    }
    // Names are used from the crate's root, so each is traced to the module that exports it.
    let mut homes = BTreeMap::from(LAYERS.map(|(module, _)| (module, module)));
    for (module, code, path) in &sources {
        if path.iter().count() == 2 || path.iter().count() == 3 && path.ends_with("mod.rs") {
            for item in code.split("\npub").skip(1) {
                let is_use = words(item).take(2).any(|word| word == "use");
                let head = item.split(if is_use { &[';'][..] } else { &['{', '(', ':'] }).next();
                words(head.unwrap()).for_each(|name| _ = homes.entry(name).or_insert(module));
            }
        }
    }
    for (module, code, path) in &sources {
        let (_, allowed) = LAYERS.iter().find(|layer| layer.0 == module).expect("a known module");
        for name in imports(code) {
            let home = homes.get(name).unwrap_or_else(|| panic!("{path:?}: whose is {name}?"));
            let is_base = ["geom", "color", "error", module].contains(home);
            assert!(is_base || allowed.contains(home), "{path:?} uses {name}, of {home}");
        }
    }
}

/// The code blocks of a page whose opening line is "```" and then `kind`.
fn blocks<'a>(page: &'a str, kind: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(kind)?.strip_prefix('\n'))
}

/// Code with its layout, and the tutorial's place in this repository, left out.
fn bare(code: &str) -> String {
    code.replace("examples/cave_run/", "").split_whitespace().collect()
}

#[test]
fn the_manuals_rust_is_a_doctest_or_is_quoted_from_the_source() {
    let sources = ["src", "crates", "examples", "tests"].map(|folder| files(folder, "rs")).concat();
    let sources: Vec<_> = sources.iter().map(|(_, code)| bare(code)).collect();
    let is_in_source = |code: &str| sources.iter().any(|source| source.contains(code));
    for (path, page) in files("docs", "md") {
        if blocks(&page, "rust").chain(blocks(&page, "rust,no_run")).next().is_some() {
            let included = format!("{}\")]", path.display()).replace('\\', "/");
            assert!(is_in_source(&included), "add {path:?} to `Manual` in src/lib.rs");
        }
        for quote in blocks(&page, "rust,ignore") {
            assert!(is_in_source(&bare(quote)), "{path:?} quotes code that is gone:\n{quote}");
        }
    }
}

/// rustdoc builds all doctests as one program, in a folder of its own. If that fails, it says
/// nothing and builds a program for each, which takes many times as long.
#[test]
fn no_doctest_includes_a_file_by_a_relative_path() {
    for (path, text) in files("src", "rs") {
        let mut comments = text.lines().filter(|line| line.trim().starts_with("//"));
        let includes = |line: &str| line.contains("_bytes!(\"") || line.contains("_str!(\"");
        assert!(!comments.any(includes), "{path:?}: start the path from CARGO_MANIFEST_DIR");
    }
}

#[test]
fn the_tutorial_has_all_of_its_game() {
    let page: String = blocks(&read("docs/tutorial.md"), "rust,ignore").collect();
    let game = read("examples/cave_run/main.rs") + &read("examples/cave_run/tests.rs");
    assert!(bare(&page) == bare(&game), "docs/tutorial.md differs from examples/cave_run");
}
