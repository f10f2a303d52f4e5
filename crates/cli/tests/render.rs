//! `blitgrid render`, run as a user would.

mod common;

use std::{fs, path::PathBuf};

use blitgrid::prelude::*;
use common::{assert_fails, empty_folder, run};

/// Faint enough that premultiplying would change its colour.
const MIST: Color = Color::rgba(201, 99, 7, 3);

fn folder(name: &str) -> PathBuf {
    let folder = empty_folder(name);
    let pixels = [MIST, Color::RED, Color::BLUE].map(Color::to_bytes).concat();
    Image::from_rgba(3, 1, pixels).unwrap().save_png(folder.join("dots.png")).unwrap();
    let frame = |name, x| {
        format!(r#""{name}": {{"frame": {{"x":{x},"y":0,"w":1,"h":1}}, "duration": 50}}"#)
    };
    let frames = [frame("mist", 0), frame("red", 1), frame("blue", 2)].join(",");
    let tags = r#"[{"name": "down", "from": 1, "to": 2, "direction": "reverse"}]"#;
    fs::write(
        folder.join("dots.json"),
        format!(r#"{{"frames": {{{frames}}}, "meta": {{"frameTags": {tags}}}}}"#),
    )
    .unwrap();
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="dots.png"/><tile id="0">
        <animation><frame tileid="0" duration="50"/><frame tileid="2" duration="50"/></animation></tile></tileset>
        <layer width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    fs::write(folder.join("MAP.TMX"), map).unwrap();
    fs::write(folder.join("iso.tmx"), map.replace("orthogonal", "isometric")).unwrap();
    folder
}

#[test]
fn it_writes_the_chosen_frame_with_straight_alpha() {
    let folder = folder("frames");
    for (arguments, color) in [
        ("dots.png", MIST),
        ("dots.json", MIST),
        ("dots.json --frame 1", Color::RED),
        ("dots.json --frame blue", Color::BLUE),
        ("dots.json --time 60", Color::RED),
        ("dots.json --frame down", Color::BLUE),
        ("dots.json --frame down --time 60", Color::RED),
        ("MAP.TMX", MIST),
        ("MAP.TMX --time 60", Color::BLUE),
    ] {
        assert_eq!(
            run(&folder, &format!("render {arguments} -o out.png")),
            (Some(0), String::new())
        );
        assert_eq!(
            Image::load(folder.join("out.png")).unwrap().pixel((0, 0)),
            Some(color),
            "{arguments}"
        );
    }
}

#[test]
fn bad_input_gets_one_line_and_writes_nothing() {
    let folder = folder("errors");
    let sheet = fs::read(folder.join("dots.png")).unwrap();
    for (arguments, status, words) in [
        ("", 2, "a command is missing"),
        ("paint", 2, "no command \"paint\""),
        ("render dots.png", 2, "-o OUT.png is missing"),
        ("render dots.png -o out.png --time soon", 2, "--time: "),
        ("render gone.gif -o out.png", 1, "gone.gif: "),
        ("render iso.tmx -o out.png", 1, "\"isometric\" is not supported"),
        ("render dots.json -o out.png --frame 3", 1, "dots.json: invalid --frame: no frame or tag"),
        ("render MAP.TMX -o out.png --frame 0", 1, "a map has no frames"),
        ("render dots.json -o ./dots.png", 1, "cannot be written over"),
        ("render dots.png -o no/out.png", 1, "no/out.png: "),
    ] {
        assert_fails(&folder, arguments, status, words);
    }
    assert!(
        !folder.join("out.png").exists() && fs::read(folder.join("dots.png")).unwrap() == sheet
    );
}
