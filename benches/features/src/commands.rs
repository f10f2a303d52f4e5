//! The two programs, which `run` builds beside this one. Times include starting the process.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use blitgrid::prelude::*;

use crate::art::sheet;
use crate::loading::{self, bare_png, bare_png_encoding};
use crate::race::Race;

pub fn run(race: &mut Race) {
    race.with_budget(0.3, |race| {
        tool(race);
        arcade(race);
    });
}

fn start(program: &str, folder: &Path, arguments: &str) {
    let mut command = Command::new(env::current_exe().unwrap().with_file_name(program));
    let done = command.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    assert!(done.status.success(), "{command:?}: {}", String::from_utf8_lossy(&done.stderr));
}

/// The floor is `blitgrid --version`, and then the crates underneath doing only their part.
fn tool(race: &mut Race) {
    let folder = &race.folder.clone();
    let tool = |arguments: &str| start("blitgrid", folder, arguments);
    for side in [37, 1013] {
        let tiles = side / 16 + 1;
        let (map, tileset) = loading::map(tiles, tiles, false);
        fs::write(folder.join("sheet.png"), &tileset).unwrap();
        let png = sheet(side, side).to_png().unwrap();
        let (aseprite, bare_aseprite) = loading::aseprite(side, 4);
        let (gif, bare_gif) = loading::gif((side as u16, side as u16), 4);
        type Decode<'a> = &'a dyn Fn();
        let files: [(&str, &[u8], Decode); 4] = [
            ("png", &png, &|| bare_png(&png)),
            ("aseprite", &aseprite, &bare_aseprite),
            ("gif", &gif, &bare_gif),
            ("tmx", map.as_bytes(), &|| bare_png(&tileset)),
        ];
        for (kind, bytes, decode) in files {
            fs::write(folder.join(format!("in.{kind}")), bytes).unwrap();
            let render = || tool(&format!("render in.{kind} -o out.png"));
            render();
            let picture = Image::load(folder.join("out.png")).unwrap();
            let floor = || {
                tool("--version");
                decode();
                fs::write(folder.join("bare.png"), bare_png_encoding(&picture)).unwrap();
            };
            let name = format!("blitgrid render, {kind} of {0}x{0}", picture.width());
            race.row(name, 1, render, "starting, decoding and encoding", floor);
        }
        let words: Vec<u16> = (0..side * side).map(|at| at as u16).collect();
        let floor = || {
            tool("--version");
            bare_png(&png);
            let mut text = String::new();
            words.iter().for_each(|word| _ = write!(text, "{word:#06x}, "));
            fs::write(folder.join("bare.h"), text).unwrap();
        };
        for options in
            ["-o out.h", "-o out.rs", "-o out.h --format rgba8", "-o out.rs --format indexed8"]
        {
            let name = format!("blitgrid bake {options}, {side}x{side}");
            let bake = || tool(&format!("bake {options} in.png"));
            race.row(name, 1, bake, "starting, decoding and printing a number a pixel", floor);
        }
    }
    let bake = || tool("bake -o out.h --font japanese --text 将棋の対局");
    race.row("blitgrid bake, five kanji", 1, bake, "starting", || tool("--version"));
}

/// Each output is set beside the same run without it.
fn arcade(race: &mut Race) {
    let folder = &race.folder.clone();
    let arcade = |arguments: &str| start("blitgrid-arcade", folder, arguments);
    for game in ["breakout", "memory", "hanafuda", "koikoi", "shogi", "tactics"] {
        let play = |ticks: u32, more: &str| {
            arcade(&format!("{game} --headless --seed 3 --demo --ticks {ticks} --status{more}"))
        };
        let name = |what: &str| format!("blitgrid-arcade {game}, {what}");
        race.row(name("one frame"), 1, || play(1, ""), "starting", || arcade("--version"));
        if !["breakout", "hanafuda", "tactics"].contains(&game) {
            continue;
        }
        let screenshot = || play(99, " --screenshot out.png");
        screenshot();
        let frame = Image::load(folder.join("out.png")).unwrap();
        let floor =
            || (play(99, ""), fs::write(folder.join("bare.png"), bare_png_encoding(&frame)));
        race.row(name("--screenshot"), 1, screenshot, "the run, and encoding", floor);

        let record = || play(3000, " --record out.replay");
        record();
        let floor = || {
            play(3000, "");
            (0..50)
                .map(|seed| twox_hash::XxHash64::oneshot(seed, frame.as_bytes()))
                .fold(0, u64::wrapping_add)
        };
        race.row(name("--record 3000 ticks"), 1, record, "the run, and its 50 hashes", floor);
        let replay = || arcade("--headless --replay out.replay --status");
        race.row(name("--replay 3000 ticks"), 1, replay, "the run, and its 50 hashes", floor);

        let film = || play(300, " --gif out.gif");
        film();
        let file = fs::File::open(folder.join("out.gif")).unwrap();
        let frames: Vec<_> =
            gif::Decoder::new(file).unwrap().into_iter().map(Result::unwrap).collect();
        let floor = || {
            play(300, "");
            let mut encoder = gif::Encoder::new(Vec::new(), 640, 360, &[]).unwrap();
            frames.iter().for_each(|frame| encoder.write_frame(frame).unwrap());
        };
        race.row(
            name("--gif of 300 ticks"),
            1,
            film,
            "the run undrawn, and the gif crate's packing",
            floor,
        );
    }
}
