//! The core beside a headless arcade that is given the same input.

mod mock;
mod retroarch;

use std::fs;
use std::path::{Path, PathBuf};

use blitgrid::{Axis, Event, Key, Mouse, Pad, Rect, Runner, Setup};
use blitgrid_arcade::{Arcade, HEIGHT, WIDTH};
use mock::{Mock, Twins, retro_reset, retro_set_controller_port_device};

// Controls, as libretro.h numbers them: port, device, index and id.
const B: [u32; 4] = [0, 1, 0, 0];
const START: [u32; 4] = [0, 1, 0, 3];
const RETURN: [u32; 4] = [0, 3, 0, 13];
const POINTER_X: [u32; 4] = [0, 6, 0, 0];
const POINTER_Y: [u32; 4] = [0, 6, 0, 1];
const PRESSED: [u32; 4] = [0, 6, 0, 2];

fn headless(game: &str) -> Runner {
    let setup = Setup::new(WIDTH, HEIGHT).seed(7);
    let setup = if game == "menu" { setup } else { setup.option("game", game) };
    Runner::new(setup, Arcade::new()).unwrap()
}

fn arcade(runner: &Runner) -> &Arcade {
    runner.scene().unwrap()
}

fn cell(runner: &Runner, index: usize) -> Rect {
    let cell = &arcade(runner).state()["cells"][index];
    let [x, y, w, h] = [0, 1, 2, 3].map(|at| cell[at].as_i64().unwrap() as i32);
    Rect::new(x, y, w, h)
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("libretro-{name}"));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

impl Twins {
    fn tap(&mut self, control: [u32; 4], event: impl Fn(bool) -> Event) {
        self.step(&[(control, 1)], &[event(true)]);
        self.step(&[(control, 0)], &[event(false)]);
    }

    /// A finger comes down on a pixel, and lifts.
    fn touch(&mut self, x: i32, y: i32) {
        let scaled = |at: i32, side: u32| (2 * at * 0x7fff / side as i32 - 0x7fff) as i16;
        let down = [(POINTER_X, scaled(x, WIDTH)), (POINTER_Y, scaled(y, HEIGHT)), (PRESSED, 1)];
        self.step(&down, &[Event::Pointer((x, y).into()), Event::Mouse(Mouse::Left, true)]);
        self.step(&down.map(|(control, _)| (control, 0)), &[Event::Mouse(Mouse::Left, false)]);
        self.wait(30);
    }

    fn press(&mut self, label: &str) {
        let state = arcade(&self.runner).state();
        let button = state["buttons"].as_array().unwrap().iter().find(|button| button[0] == label);
        let [x, y] = [0, 1].map(|at| button.unwrap()[1][at].as_i64().unwrap() as i32 + 8);
        self.touch(x, y);
    }

    fn face_up(&self) -> String {
        arcade(&self.runner).state()["face_up"].to_string()
    }
}

#[test]
fn breakout_looks_sounds_and_rumbles_as_it_does_headless() {
    let mut twins = Twins::load("breakout", None);
    twins.wait(30);
    twins.runner.send(Event::Plug(0, true));
    twins.tap(B, |down| Event::Pad(0, Pad::South, down));
    twins.step(&[([0, 5, 0, 0], 12_000)], &[Event::Axis(0, Axis::LeftX, 12_000)]);
    while twins.runner.rumble().is_empty() {
        twins.wait(1);
        assert!(twins.runner.ticks() < 600, "nothing rumbled");
    }
    let rumble = *twins.runner.rumble().last().unwrap();
    assert_eq!(Mock::get().motors[0], [(rumble.strength * 65535.0) as u16; 2]);
    twins.wait(rumble.ticks - 1);
    assert_ne!(Mock::get().motors[0], [0; 2]);
    assert!(Mock::get().loudest > 1000);
    twins.wait(1);
    assert_eq!(Mock::get().motors, [[0; 2]; 4]);

    while Mock::get().motors[0] == [0; 2] {
        twins.wait(1);
        assert!(twins.runner.ticks() < 1200, "nothing rumbled again");
    }
    retro_reset();
    assert_eq!(Mock::get().motors, [[0; 2]; 4]);
}

#[test]
fn a_touch_reaches_the_first_and_last_pixel_of_a_card() {
    let mut twins = Twins::load("memory", None);
    twins.wait(120);
    let (first, second) = (cell(&twins.runner, 1), cell(&twins.runner, 3));
    twins.touch(first.x - 1, first.y);
    assert_eq!(twins.face_up(), "[]");
    twins.touch(first.x, first.y);
    assert_eq!(twins.face_up(), "[1]");
    twins.touch(second.x + second.w - 1, second.y + second.h - 1);
    assert_eq!(twins.face_up(), "[1,3]");

    retro_reset();
    twins.restart(headless("memory"));
    twins.wait(30);
}

#[test]
fn the_keyboard_takes_the_place_of_the_first_pad_and_the_other_ports_play_on() {
    let mut twins = Twins::load("memory", None);
    twins.wait(120);
    twins.step(&[(RETURN, 1)], &[]);
    twins.step(&[(RETURN, 0)], &[]);
    retro_set_controller_port_device(0, 3);
    twins.step(&[(START, 1), (RETURN, 1)], &[Event::Key(Key::Enter, true)]);
    twins.step(&[(START, 0), (RETURN, 0)], &[Event::Key(Key::Enter, false)]);
    twins.wait(30);
    assert_eq!(twins.face_up(), "[0]");

    twins.runner.send(Event::Plug(3, true));
    twins.tap([3, 1, 0, 7], |down| Event::Pad(3, Pad::Right, down));
    assert_eq!(arcade(&twins.runner).state()["cursor"], 1);
    retro_set_controller_port_device(3, 0);
    twins.step(&[], &[Event::Plug(3, false)]);
    assert!(twins.runner.input().pad_lost());
}

#[test]
fn a_setting_is_kept_in_the_front_ends_folder_and_quitting_shuts_down() {
    let folder = empty_folder("saves");
    let mut twins = Twins::load("menu", Some(&folder));
    twins.wait(10);
    twins.press("日本語");
    twins.press("Quit");
    assert_eq!(Mock::get().shutdowns, 1);
    assert!(Mock::get().messages.is_empty());
    let saves = twins.runner.saves().clone();
    assert_eq!(fs::read(folder.join("blitgrid-arcade/settings.save")).unwrap(), saves["settings"]);
    drop(twins);

    let mut twins = Twins::load("menu", Some(&folder));
    let setup = Setup::new(WIDTH, HEIGHT).seed(7).saves(saves);
    twins.restart(Runner::new(setup, Arcade::new()).unwrap());
    twins.wait(10);
}

#[test]
fn the_player_hears_of_saves_that_cannot_be_kept() {
    let file = empty_folder("no-room").join("a file");
    fs::write(&file, "").unwrap();
    let mut twins = Twins::load("menu", Some(&file));
    twins.press("日本語");
    assert!(Mock::get().messages[0].starts_with("settings was not saved"));
    drop(twins);

    let _twins = Twins::load("menu", None);
    assert_eq!(Mock::get().messages, ["there is no save folder, so nothing will be kept"]);
}

#[test]
fn the_info_file_has_this_version() {
    let line = format!("display_version = \"{}\"", env!("CARGO_PKG_VERSION"));
    assert!(include_str!("../../blitgrid_libretro.info").contains(&line));
}
