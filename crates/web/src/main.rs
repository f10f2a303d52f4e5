//! The `blitgrid-web` tool: cargo, then wasm-bindgen, then a page.

#![forbid(unsafe_code)]

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

const HELP: &str = "\
Usage: blitgrid-web [-o FOLDER] [OPTIONS OF CARGO BUILD]

Builds a game for the browser, as a static folder that is ready to upload.
Pick the game as for cargo: with -p, --bin or --example. The profile is
release unless --profile names another.

Options:
  -o, --output FOLDER  Where to write [default: target/web/NAME]
                       An index.html that is there already is kept
  -h, --help           Print this
  -V, --version        Print the version";

const TARGET: &str = "wasm32-unknown-unknown";
const FONT_NOTICE: &str = "japanese-fonts-notice.txt";

fn main() -> ExitCode {
    match run() {
        Ok(line) => {
            let _ = writeln!(io::stdout(), "{line}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            let _ = writeln!(io::stderr(), "blitgrid-web: {cause}");
            ExitCode::FAILURE
        }
    }
}

/// Returns what to print.
fn run() -> Result<String, String> {
    let (mut folder, mut for_cargo) = (None, Vec::new());
    let mut arguments = env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("-h" | "--help") => return Ok(HELP.into()),
            Some("-V" | "--version") => {
                return Ok(concat!("blitgrid-web ", env!("CARGO_PKG_VERSION")).into());
            }
            Some("-o" | "--output") => {
                let value = arguments.next().filter(|value| !value.is_empty());
                folder = Some(PathBuf::from(value.ok_or("--output needs a folder")?));
            }
            _ => for_cargo.push(argument),
        }
    }
    let built = build(&for_cargo)?;
    let program = only_program(&built)?;
    let folder = folder.unwrap_or_else(|| default_folder(&program));
    bind(&program, &folder)?;
    write(&folder.join("start.js"), include_str!("start.js"))?;
    if !folder.join("index.html").exists() {
        write(&folder.join("index.html"), include_str!("index.html"))?;
    }
    for notice in built.iter().filter_map(notice) {
        let copied = fs::copy(&notice, folder.join(notice.file_name().unwrap_or_default()));
        copied.map_err(|cause| format!("{}: {cause}", notice.display()))?;
    }
    Ok(folder.display().to_string())
}

/// Returns cargo's messages about what it built.
fn build(options: &[OsString]) -> Result<Vec<Value>, String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--target", TARGET, "--message-format=json-render-diagnostics"]);
    cargo.arg(format!("--config=target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']"));
    let is_profile =
        |option: &str| matches!(option, "-r" | "--release") || option.starts_with("--profile");
    if !options.iter().filter_map(|option| option.to_str()).any(is_profile) {
        cargo.arg("--release");
    }
    let output = cargo.args(options).stderr(Stdio::inherit()).output();
    let output = output.map_err(|cause| format!("cargo did not start: {cause}"))?;
    if !output.status.success() {
        return Err(format!("cargo could not build the game for {TARGET}"));
    }
    let messages = String::from_utf8_lossy(&output.stdout);
    Ok(messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
}

fn only_program(built: &[Value]) -> Result<PathBuf, String> {
    let programs: Vec<_> = built.iter().filter_map(|each| each["executable"].as_str()).collect();
    match programs[..] {
        [program] => Ok(program.into()),
        _ => Err(format!(
            "cargo built {} programs: pick one with --bin or --example",
            programs.len()
        )),
    }
}

/// The game's own list of licences, and those of the library's Japanese fonts, go wherever it does.
fn notice(built: &Value) -> Option<PathBuf> {
    let package = Path::new(built["manifest_path"].as_str()?).parent()?;
    if built["executable"].is_string() {
        return Some(package.join("THIRD-PARTY-NOTICES.txt")).filter(|path| path.exists());
    }
    let has_fonts = built["target"]["name"] == "blitgrid"
        && built["features"].as_array()?.contains(&"japanese".into());
    has_fonts.then(|| package.join("assets").join(FONT_NOTICE))
}

fn default_folder(program: &Path) -> PathBuf {
    let target = program.ancestors().find(|folder| folder.ends_with(TARGET)).and_then(Path::parent);
    target.unwrap_or(Path::new("target")).join("web").join(program.file_stem().unwrap_or_default())
}

/// Writes `game.js` and `game_bg.wasm`.
fn bind(program: &Path, folder: &Path) -> Result<(), String> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).out_name("game").omit_default_module_path(false);
    bindgen.typescript(false).remove_name_section(true).remove_producers_section(true);
    bindgen.web(true).and_then(|bindgen| bindgen.generate(folder)).map_err(|cause| {
        let cause = format!("{cause:#}");
        // Its own advice is to install a command that this one replaces.
        if cause.contains("schema version") {
            return "the game and this tool were built with different versions of wasm-bindgen: \
                    run `cargo update` for the game, and install the tool again"
                .into();
        }
        format!("{} was not written: {cause}", folder.display())
    })
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::write(path, text).map_err(|cause| format!("{}: {cause}", path.display()))
}
