//! Bad input, and art past the limits.

use std::fs;

use blitgrid::{Bake, prelude::*};

use crate::art::{folder, picture};
use crate::common::assert_fails;

#[test]
fn bad_input_gets_one_line_and_writes_nothing() {
    let folder = folder("errors");
    let grays = || (0..=255).map(|level| Color::rgb(level, level, level));
    picture(&folder, "full.png", 257, grays().chain([Color::TRANSPARENT]));
    picture(&folder, "rich.png", 257, grays().chain([Color::RED]));
    let level = fs::read_to_string(folder.join("level.tmx")).unwrap();
    fs::write(folder.join("glow.tmx"), level.replace("repeatx=\"1\"", "mode=\"add\"")).unwrap();
    fs::write(folder.join("main.rs"), "A").unwrap();
    for (arguments, status, words) in [
        ("", 2, "FILE is missing"),
        ("--cell 8x8 dots.png", 2, "--cell goes after its FILE"),
        ("dots.png --cell 0x8", 2, "expected a size such as 16x16"),
        ("dots.png --key pink", 2, "expected a colour such as ff00ff"),
        ("dots.png --format rgb332", 2, "--format: expected one of rgb565, "),
        ("dots.png --format rgba8 --palette dots.png", 2, "only for --format indexed8"),
        ("--font comic", 2, "--font: expected one of default, "),
        ("gone.png", 1, "gone.png: "),
        ("main.rs", 1, "main.rs: invalid PNG"),
        ("dots.png --cell 8x8", 1, "no cell of 8x8 fits a picture of 4x2"),
        ("hero.json --cell 1x1", 1, "hero.json: invalid --cell: it needs a single picture"),
        ("dots.png --margin 1", 1, "it needs --cell"),
        ("dots.png --text A", 1, "it needs a font"),
        ("dots.png hero.json --name Dots", 1, "\"Dots\" becomes DOTS, which is taken"),
        ("dots.png --name ?", 1, "has no letter or digit"),
        ("tiny.bdf --text A龍", 1, "tiny.bdf: invalid text: the font has no '龍' (U+9F8D)"),
        ("tiny.bdf --text=", 1, "it is blank"),
        ("full.png --format indexed8", 1, "all 256 values of its format"),
        ("rich.png --format indexed8", 1, "over 256 colours"),
        ("dots.png --palette rich.png", 1, "rich.png: invalid palette"),
        ("glow.tmx", 1, "the layer \"sky\" has a blend mode"),
        ("dots.png -o out.c", 1, "out.c: invalid file name: it must end in .rs"),
        ("dots.png -o no/out.rs", 1, "no/out.rs: "),
        ("tiny.bdf --text-from main.rs -o main.rs", 1, "cannot be written over"),
    ] {
        assert_fails(&folder, &format!("bake -o out.rs {arguments}"), status, words);
    }
    assert_fails(&folder, "bake dots.png", 2, "-o OUT is missing");
    assert!(!folder.join("out.rs").exists() && fs::read(folder.join("main.rs")).unwrap() == b"A");
}

#[test]
fn empty_and_oversized_art_is_refused() {
    let cause = |result: Result<Bake, Error>| result.unwrap_err().to_string();
    let (dot, wide) = (Image::new(1, 1).unwrap(), Image::new(4096, 2049).unwrap());
    let pile = Grid::new(1 << 15, 1 << 15).gap(-1, -1);
    assert!(cause(Bake::new(Rgb565).image("wide", &wide)).contains("limit of 16777216 bytes"));
    assert!(cause(Bake::new(Rgb565).sheet("pile", &dot, pile)).contains("limit of 16777216 bytes"));
    assert!(cause(Bake::new(Rgb565).sheet("none", &dot, Grid::new(0, 1))).contains("does not fit"));
    assert!(cause(Bake::new(Rgb565).frames("none", &Atlas::default())).contains("no pixels"));
}
