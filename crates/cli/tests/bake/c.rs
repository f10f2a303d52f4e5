//! Baked headers, compiled and run with the C library and without it.

use std::{path::Path, process::Command};

use blitgrid::prelude::*;

use crate::art::{ARGUMENTS, FORMATS, expected, folder};
use crate::bake;

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bake");

/// What a program prints, which must be the same as C99 and as C++.
fn output(folder: &Path, program: &str, link: &[&str]) -> Vec<u8> {
    let outputs = [["cc", "c", "-std=c99"], ["c++", "c++", "-std=c++11"]].map(
        |[name, language, standard]| {
            let mut compiler = Command::new(name);
            compiler.args([
                "-Wall",
                "-Wextra",
                "-Werror",
                "-pedantic",
                standard,
                "-o",
                "program",
                "-I.",
            ]);
            compiler.arg(format!("-I{TESTS}/../../../capi/include"));
            compiler.args(["-x", language, &format!("{TESTS}/{program}"), "-x", "none"]).args(link);
            assert!(compiler.current_dir(folder).status().unwrap().success());
            let output = Command::new(folder.join("program")).output().unwrap();
            assert!(output.status.success());
            output.stdout
        },
    );
    assert_eq!(outputs[0], outputs[1]);
    outputs[0].clone()
}

#[test]
#[ignore = "needs compilers for C and C++"]
fn c_compilers_take_the_plain_arrays() {
    let folder = folder("plain");
    bake(&folder, ARGUMENTS, "art.h");
    let wanted = expected::<Rgb565>(&folder);
    // It draws no text.
    assert_eq!(output(&folder, "plain.c", &[]), wanted.as_bytes()[..32 * 4 * 2]);
}

#[test]
#[ignore = "needs compilers for C and C++, and the C library that the workspace's tests build"]
fn c_compilers_pass_the_constants_to_the_library() {
    let built = Path::new(env!("CARGO_BIN_EXE_blitgrid")).with_file_name("deps");
    let built = built.display();
    let link = [&format!("-L{built}"), &format!("-Wl,-rpath,{built}"), "-lblitgrid_capi"];
    let folder = folder("api");
    for format in FORMATS {
        bake(&folder, &format!("--format {format} {ARGUMENTS}"), "art.h");
        let wanted = match format {
            "rgb565" | "rgb565be" => expected::<Rgb565>(&folder).to_image(),
            _ => expected::<Rgba8>(&folder).to_image(),
        };
        assert_eq!(output(&folder, "api.c", &link), wanted.as_bytes(), "{format}");
    }
}
