//! The core in RetroArch itself, on the X server that `DISPLAY` names.

use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use blitgrid::{Event, Image, Mouse, Pad, Point, Rect, Runner};

use crate::{arcade, cell, empty_folder, headless};

const WINDOW: &str = "search --onlyvisible --class retroarch";

struct RetroArch {
    process: Child,
    home: PathBuf,
}

impl RetroArch {
    fn start(game: &str, arguments: &[&str]) -> Self {
        let home = empty_folder(&format!("retroarch-{game}"));
        ["saves", "screenshots"].iter().for_each(|name| fs::create_dir(home.join(name)).unwrap());
        let options = format!("blitgrid_game = \"{game}\"\nblitgrid_seed = \"7\"\n");
        fs::write(home.join("options.cfg"), options).unwrap();
        fs::write(home.join("retroarch.cfg"), include_str!("retroarch.cfg")).unwrap();
        // Cargo leaves the core beside this test.
        let core = env::current_exe().unwrap().with_file_name("libblitgrid_libretro.so");
        let mut command = Command::new("retroarch");
        command.current_dir(&home).env("HOME", &home).env_remove("XDG_CONFIG_HOME");
        command.args(["-c", "retroarch.cfg", "-L"]).arg(core).args(arguments);
        Self { process: command.spawn().expect("retroarch is installed"), home }
    }

    /// Repeats an input, which RetroArch may not be ready for, until a part of its screenshot
    /// is the same as the runner's.
    fn insist(&self, input: &str, runner: &mut Runner, part: Rect) {
        let expected = runner.frame().to_image();
        let is_same = |shot: Image| {
            let mut pixels =
                (0..part.w * part.h).map(|at| (part.x + at % part.w, part.y + at / part.w));
            pixels.all(|at| shot.pixel(at) == expected.pixel(at))
        };
        eventually(input, || {
            xdotool(input);
            xdotool("sleep 0.3 keydown F8 sleep 0.2 keyup F8");
            let shots = fs::read_dir(self.home.join("screenshots")).unwrap();
            shots.filter_map(|shot| Image::load(shot.unwrap().path()).ok()).any(is_same)
        });
    }
}

impl Drop for RetroArch {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(60), "still waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

fn xdotool(arguments: &str) -> bool {
    let done = Command::new("xdotool").args(arguments.split(' ')).output();
    done.expect("xdotool is installed").status.success()
}

fn run(runner: &mut Runner, events: &[Event], ticks: u32) {
    events.iter().for_each(|&event| runner.send(event));
    (0..ticks).for_each(|_| runner.tick());
}

#[test]
#[ignore = "needs retroarch and an X server"]
fn retroarch_shows_the_headless_frame() {
    let shot = ["--max-frames=45", "--max-frames-ss", "--max-frames-ss-path=frame.png"];
    let mut retroarch = RetroArch::start("koikoi", &shot);
    eventually("it to end", || retroarch.process.try_wait().unwrap().is_some());
    assert!(retroarch.process.wait().unwrap().success());
    let mut runner = headless("koikoi");
    run(&mut runner, &[], 45);
    assert!(Image::load(retroarch.home.join("frame.png")).unwrap() == runner.frame().to_image());
}

/// `input` is xdotool's words, given the middle of the card, and `events` is what they should do.
fn turn_a_card(index: usize, input: fn(Point) -> String, events: fn(Point) -> Vec<Event>) {
    let (retroarch, mut runner) = (RetroArch::start("memory", &[]), headless("memory"));
    eventually("its window", || xdotool(&format!("{WINDOW} windowfocus --sync %1")));
    run(&mut runner, &[], 120);
    let card = cell(&runner, index);
    run(&mut runner, &events(card.center()), 30);
    assert_eq!(arcade(&runner).state()["face_up"].to_string(), format!("[{index}]"));
    // The middle of a card is clear of the cursor.
    let face = card.centered(card.w - 16, card.h - 16);
    retroarch.insist(&input(card.center()), &mut runner, face);
    assert!(retroarch.home.join("saves/blitgrid-arcade/memory.save").exists());
}

#[test]
#[ignore = "needs retroarch, xdotool and an X server"]
fn retroarch_passes_on_a_key() {
    // RetroArch gives the RetroPad's B to this key.
    let input = |_| "keydown z sleep 0.2 keyup z".into();
    turn_a_card(0, input, |_| [true, false].map(|down| Event::Pad(0, Pad::South, down)).into());
}

#[test]
#[ignore = "needs retroarch, xdotool and an X server"]
fn retroarch_passes_on_a_click() {
    let input = |Point { x, y }| {
        format!("{WINDOW} mousemove --window %1 {x} {y} mousedown 1 sleep 0.2 mouseup 1")
    };
    turn_a_card(5, input, |at| {
        vec![Event::Pointer(at), Event::Mouse(Mouse::Left, true), Event::Mouse(Mouse::Left, false)]
    });
}
