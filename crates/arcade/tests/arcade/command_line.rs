//! The binary, with no display.

use std::process::{Command, Output};

use blitgrid::{Color, Image, Simd};
use blitgrid_arcade::Game;
use serde_json::{Value, json};

/// Runs it away from the package, so that it can find no file of its own.
fn run(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_blitgrid-arcade"))
        .args(arguments.split_whitespace())
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .env_remove("BLITGRID_DATA_DIR")
        .env("XDG_DATA_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/data-home"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap()
}

fn status(arguments: &str) -> Value {
    let output = run(&format!("--headless --status {arguments}"));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 1);
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(arguments: &str, code: i32, mentions: &str) {
    let output = run(arguments);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(code), "{arguments}: {message}");
    assert!(message.lines().count() == 1 && message.contains(mentions), "{arguments}: {message}");
    assert!(output.stdout.is_empty());
}

#[test]
fn the_status_line_describes_the_run() {
    let mut line = status("breakout --ticks 5 --simd scalar");
    assert_eq!(line["hash"].take().as_str().unwrap().len(), 16);
    let state = json!({
        "score": 0, "lives": 3, "paddle_x": 320, "level": 1, "bricks": 36, "balls": [[320, 180]],
        "paused": false, "demo": false, "screen": "game", "lang": "en",
    });
    let expected = json!({
        "game": "breakout", "ticks": 5, "hash": null, "simd": "scalar", "presenter": "none",
        "over": false, "state": state,
    });
    assert_eq!(line, expected);
    assert_eq!(status("--ticks=0")["game"], "menu");
    assert_eq!(status("Memory --ticks 1")["state"]["cursor"], 0);
}

#[test]
fn a_headless_demo_ends_with_the_game() {
    for game in Game::ALL {
        let line = status(&format!("{game} --demo --seed 1"));
        assert_eq!((&line["game"], &line["over"]), (&json!(game.to_string()), &json!(true)));
    }
    assert_eq!(status("--demo --seed 1")["game"], "breakout");
    let last = status("breakout --demo --seed 1 --set mode=Classic --set level=12");
    assert_eq!((&last["state"]["level"], &last["state"]["bricks"]), (&json!(12), &json!(0)));
}

#[test]
fn the_seed_decides_the_frame_and_the_simd_level_does_not() {
    for game in ["breakout", "memory", "hanafuda", "koikoi"] {
        let hash = |rest: &str| status(&format!("{game} --demo --ticks 500 {rest}"))["hash"].take();
        let expected = hash("--seed 1");
        assert_ne!(hash("--seed 2"), expected, "{game}");
        for level in Simd::available() {
            assert_eq!(hash(&format!("--seed 1 --simd {level}")), expected, "{game} at {level}");
        }
    }
}

#[test]
fn the_screenshot_is_the_last_frame_at_its_own_size() {
    let path = format!("{}/shot.png", env!("CARGO_TARGET_TMPDIR"));
    let _ = std::fs::remove_file(&path);
    status("memory --ticks 1 --scale 3 --screenshot shot.png");
    let image = Image::load(&path).unwrap();
    assert_eq!((image.width(), image.height()), (640, 360));
    assert_eq!(image.pixel((160, 74)), Some(Color::hex(0x4fa0f8)));
}

fn write(name: &str, text: &str) {
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), text).unwrap();
}

#[test]
fn a_replay_brings_its_own_game_options_and_seed() {
    let played = status("hanafuda --demo --ticks 300 --record demo.replay --gif demo.gif");
    assert_eq!(status("--replay demo.replay"), played);
    assert_eq!(status("breakout --seed 1 --replay demo.replay"), played);
    let film = std::fs::read(format!("{}/demo.gif", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    assert!(film.starts_with(b"GIF89a\x80\x02\x68\x01") && film.ends_with(b"\0;"));
}

#[test]
fn a_typed_replay_plays_and_a_bad_one_gets_one_line() {
    let typed = "blitgrid-replay 1\noption game memory\n10 click 160 70\n25 key Right press\n";
    write("typed.replay", &format!("{typed}26 pad 0 South press\n30 end"));
    assert_eq!(status("--replay typed.replay")["state"]["face_up"], json!([0, 1]));
    for (text, mentions) in [
        (typed.into(), "line 4: it is cut off"),
        (format!("{typed}40 hash 0000000000000000\n50 end"), "differs at tick 40"),
        (typed.replace("memory", "chess") + "50 end", "bad.replay: invalid game"),
    ] {
        write("bad.replay", &text);
        assert_refused("--headless --replay bad.replay", 1, mentions);
    }
    assert_refused("--headless --replay none.replay", 1, "none.replay");
}

#[test]
fn bad_input_gets_one_line_that_names_it() {
    for (arguments, mentions) in [
        ("chess", "\"chess\""),
        ("memory breakout", "breakout"),
        ("--sed 1", "--sed"),
        ("--seed", "--seed"),
        ("--seed -1", "--seed"),
        ("--ticks 1.5", "--ticks"),
        ("--scale 0", "--scale"),
        ("--scale 99999", "--scale"),
        ("--presenter metal", "--presenter"),
        ("--simd mmx", "--simd"),
        ("--demo=yes", "--demo"),
        ("memory --headless", "--ticks"),
        ("--lang fr", "--lang"),
        ("--data-dir=", "--data-dir"),
        ("--set mode=classic", "--set needs a game"),
        ("breakout --set mode", "KEY=VALUE"),
        ("breakout --set mood=classic", "mode, level"),
        ("breakout --set mode=zen", "gravity, classic, practice"),
        ("breakout --set level=0", "level"),
        ("memory --levels a.txt", "needs the game breakout"),
        ("--position startpos", "needs the game shogi"),
    ] {
        assert_refused(arguments, 2, mentions);
    }
    assert_refused("--headless --ticks 1 --screenshot no/such/folder.png", 1, "no/such/folder.png");
}

#[test]
fn levels_come_from_a_file_and_a_fault_in_it_is_named() {
    write("own.txt", "level Mine\nRR.........XX\n");
    let played = status("breakout --levels own.txt --ticks 9 --record own.replay");
    assert_eq!(played["state"]["bricks"], 2);
    assert_refused("breakout --headless --demo --levels own.txt --set level=2", 1, "no level 2");
    write("own.txt", "level Mine\nRR\n");
    assert_refused(
        "breakout --headless --demo --levels own.txt",
        1,
        "own.txt: invalid levels: line 2",
    );
    assert_refused("breakout --headless --demo --levels none.txt", 1, "none.txt");
    assert_eq!(status("--replay own.replay"), played);
}

#[test]
fn a_headless_run_keeps_saves_only_in_a_folder_that_it_is_given() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let _ = std::fs::remove_dir_all(folder.join("saves"));
    for options in ["", "--data-dir saves"] {
        assert_eq!(
            status(&format!("breakout --set mode=classic --mute --ticks 9000 {options}"))["over"],
            true
        );
    }
    assert_eq!(folder.join("saves").read_dir().unwrap().count(), 1);
    assert!(!folder.join("data-home").exists());
}

#[test]
fn the_language_changes_the_frame() {
    let hash = |options: &str| status(&format!("--ticks 1 {options}"))["hash"].take();
    assert_eq!(hash("--lang EN"), hash(""));
    assert_ne!(hash("--lang ja"), hash(""));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_headless() {
    assert_refused("memory", 1, "--headless");
}

#[test]
fn help_and_version_go_to_standard_output() {
    for (option, start) in [("--help", "Usage: blitgrid-arcade"), ("-V", "blitgrid-arcade 0.")] {
        let output = run(option);
        assert!(output.status.success() && output.stdout.starts_with(start.as_bytes()));
    }
}
