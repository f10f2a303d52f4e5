//! The library as C sees it. The programs are compiled by the `cc` that Rust links with.

#![cfg(target_os = "linux")]

mod header;
mod same_bytes;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use blitgrid::prelude::*;

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");
const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-pedantic", "-Werror"];

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("capi-{name}"))
}

/// Cargo leaves the libraries beside this test.
fn library(extension: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name("libblitgrid_capi").with_extension(extension)
}

fn output(command: &mut Command) -> Vec<u8> {
    let done = command.current_dir(PACKAGE).output();
    let done = done.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = String::from_utf8_lossy(&done.stderr);
    assert!(done.status.success() && errors.is_empty(), "{command:?}: {}\n{errors}", done.status);
    done.stdout
}

/// How a program is linked and run.
#[derive(Clone, Copy, Debug)]
enum Way {
    Shared,
    StaticInValgrind,
}

impl Way {
    /// Builds a C file, after `prelude`, and returns what it prints.
    fn run(self, source: &str, prelude: &str, arguments: &[&str]) -> Vec<u8> {
        let program = scratch(&format!("{self:?}-{}", source.replace(['/', '.'], "-")));
        let prelude_file = program.with_extension("h");
        fs::write(&prelude_file, prelude).unwrap();
        let mut cc = Command::new("cc");
        cc.args(STRICT).args(["-std=c99", "-Iinclude", source, "-include"]).arg(prelude_file);
        let (extension, mut run) = match self {
            Self::Shared => ("so", Command::new(&program)),
            Self::StaticInValgrind => {
                let mut valgrind = Command::new("valgrind");
                valgrind.args(["-q", "--leak-check=full", "--errors-for-leak-kinds=all"]);
                valgrind.args(["--show-leak-kinds=all", "--error-exitcode=1"]).arg(&program);
                ("a", valgrind)
            }
        };
        output(cc.arg(library(extension)).args(["-lm", "-o"]).arg(&program));
        output(run.args(arguments))
    }
}

fn the_example_draws_what_rust_draws(way: Way) {
    let path = format!("{PACKAGE}/../../assets/cards.png");
    let cards = Sheet::new(&Image::load(&path).unwrap(), Grid::new(10, 5).cell(51, 75)).unwrap();
    let mut frame = <Surface>::new(320, 160).unwrap();
    let mut canvas = frame.canvas();
    canvas.clear(Color::hex(0x1d5c3f));
    (0..5).for_each(|card| canvas.blit(&cards[card], (16 + 31 * card as i32, 60)));
    canvas.blit_with(&cards[2], (230, 50), Blit::new().rotate(12.0));
    canvas.fill_round_rect(Rect::new(16, 16, 88, 24), 6, Color::rgba(0, 0, 0, 128));
    canvas.text("Your turn", (24, 24), Color::WHITE);
    let mut expected = b"P6 320 160 255\n".to_vec();
    expected.extend(frame.as_bytes().chunks(4).flat_map(|pixel| &pixel[..3]));
    assert!(way.run("examples/cards.c", "", &[&path]) == expected);
}

#[test]
fn the_example_draws_the_same_bytes() {
    the_example_draws_what_rust_draws(Way::Shared);
}

#[test]
fn every_call_draws_the_same_bytes_in_every_format() {
    same_bytes::check(Way::Shared);
}

#[test]
fn bad_arguments_are_refused() {
    Way::Shared.run("tests/c/refusals.c", "", &[]);
}

#[test]
#[ignore = "needs valgrind, and a build apart from the packages that link devices"]
fn valgrind_finds_nothing_in_the_static_library() {
    the_example_draws_what_rust_draws(Way::StaticInValgrind);
    same_bytes::check(Way::StaticInValgrind);
    Way::StaticInValgrind.run("tests/c/refusals.c", "", &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_takes_the_header_and_links() {
    let (source, program) = (scratch("main.cpp"), scratch("cpp"));
    let main = "int main() { return bg_clear(NULL, BG_RGB(1, 2, 3) | BG_TILE(BG_INDEX(4), BG_FLIP_X)) \
        != BG_ERROR_NULL || bg_dither(255) != BG_SOLID || bg_blit_defaults().tint != BG_HEX(0xffffff); }";
    fs::write(&source, format!("#include \"blitgrid.h\"\n{main}\n")).unwrap();
    for standard in ["-std=c++11", "-std=c++20"] {
        let mut compiler = Command::new("c++");
        compiler.args(STRICT).args([standard, "-Iinclude"]).arg(&source).arg(library("so"));
        output(compiler.arg("-o").arg(&program));
        output(&mut Command::new(&program));
    }
}

#[test]
fn the_manual_quotes_the_example() {
    let manual = fs::read_to_string(format!("{PACKAGE}/../../docs/embedding.md")).unwrap();
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let section = manual.split_once("\n## C\n").unwrap().1;
    let snippet = section.split_once("```c\n").unwrap().1.split_once("```").unwrap().0;
    assert!(words(include_str!("../../examples/cards.c")).contains(&words(snippet)));
}
