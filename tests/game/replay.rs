use blitgrid::prelude::*;
use blitgrid::{Axis, Event, Harness, Replay};

use crate::{Shelf, setup};

/// A game whose picture depends on all that a run begins with, and on all input.
#[derive(Default)]
pub struct Witness {
    pub seen: String,
    /// From this tick on, it draws something else.
    pub bug_from: Option<u64>,
}

impl Scene for Witness {
    fn enter(&mut self, tick: &mut Tick) {
        let deal = tick.rng.range(0..1_000_000);
        self.seen = format!(
            "{deal} {:?} {:?} {:?}\n",
            tick.option("mode"),
            tick.file("map"),
            tick.load("best")
        );
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        let input = tick.input;
        assert!(!input.pressed(Key::B), "the game has a bug");
        if input.pressed(Action::CONFIRM) || input.click().is_some() || !input.text().is_empty() {
            self.seen +=
                &format!("{} {:?} {}\n", tick.number, input.click().map(|at| at.x), input.text());
            tick.save("best", "changed");
        }
        if self.bug_from == Some(tick.number) {
            self.seen += "bug";
        }
        if input.pressed(Key::Q) { Flow::Quit } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        canvas.text(&self.seen, (0, 0), Color::WHITE);
    }
}

/// A replay with every kind of line.
fn sample() -> (Replay, String) {
    let shelf = Shelf::default();
    let saves =
        [("best", "12"), ("empty", ""), ("bindings", "blitgrid-bindings 1\nconfirm = key J\n")];
    shelf.0.borrow_mut().extend(saves.map(|(name, text)| (name.into(), text.into())));
    let setup =
        setup().game("Witness \"#2\"").version("1.0").seed(u64::MAX).rate(59.73).storage(shelf);
    let setup = setup.option("mode", "a\\b 龍").file("map", b"\xff\0 #\r\n\xc2\x85\n".to_vec());
    let mut game = Harness::new(setup, Witness::default());
    game.press(Key::J).wait(7).click((-3, 4)).click((30, 4)).text("é\"# ").press(Pad::West).send([
        Event::Axis(3, Axis::LeftY, -32768),
        Event::Wheel(Point::new(0, -1)),
        Event::Plug(1, true),
        Event::Plug(1, false),
        Event::Resting(Some(Point::ZERO)),
        Event::Resting(None),
        Event::Blur,
        Event::Fullscreen(true),
        Event::Fullscreen(false),
    ]);
    (game.replay(), game.scene::<Witness>().unwrap().seen.clone())
}

fn error(text: impl AsRef<[u8]>) -> String {
    Replay::parse(text).unwrap_err().to_string()
}

#[test]
fn a_replay_survives_being_text() {
    let (replay, _) = sample();
    assert_eq!(Replay::parse(replay.to_string()), Ok(replay));
}

#[test]
fn a_replay_brings_its_own_saves_and_leaves_the_machines_alone() {
    let (replay, seen) = sample();
    let shelf = Shelf::default();
    let own = [("best", "99"), ("bindings", "blitgrid-bindings 1\nconfirm =\n")];
    shelf.0.borrow_mut().extend(own.map(|(name, text)| (name.into(), text.into())));
    let before = shelf.0.borrow().clone();
    let here = setup().seed(5).option("mode", "other").file("map", "other").storage(shelf.clone());
    let runner = replay.play(here, Witness::default()).unwrap();
    assert_eq!(runner.scene::<Witness>().unwrap().seen, seen);
    assert_eq!(*shelf.0.borrow(), before);
}

#[test]
fn hashes_bind_only_their_own_game_and_version() {
    let play = |setup| sample().0.play(setup, Witness { bug_from: Some(3), ..Witness::default() });
    assert!(play(setup().version("1.0")).err().unwrap().to_string().contains("differs at tick 13"));
    assert!(play(setup().version("1.1")).unwrap().take_warnings()[0].contains("not checked"));
    assert!(play(setup().game("Chess")).err().unwrap().to_string().contains("this is \"Chess\""));
}

#[test]
fn quitting_before_a_recorded_frame_is_a_difference() {
    let replay =
        Replay::parse("blitgrid-replay 1\n2 key Q press\n9 hash 0000000000000000\n9 end").unwrap();
    let error = replay.play(setup(), Witness::default()).err().unwrap();
    assert!(error.to_string().contains("quit at tick 2"));
}

#[test]
fn a_replay_as_people_type_it_equals_a_clean_one() {
    let clean = "blitgrid-replay 1\noption \"a\" \"b\"\n5 pointer 1 2\n5 mouse Left down\n5 mouse Left up\n\
                 6 key Enter down\n6 key Enter up\n9 end\n";
    let typed = "\u{feff}# a bug\r\n\r\nBlitgrid-Replay  1\r\n  Option a b\r\n5\tCLICK 1\u{a0}2 # the ace\r\n\
                 006 key enter Press \r\n9 End\r\n\r\n# thanks";
    for text in [typed, &typed.replace('\n', "")] {
        assert_eq!(Replay::parse(text).unwrap(), Replay::parse(clean).unwrap());
    }
}

#[test]
fn a_replay_cut_off_anywhere_is_refused_with_its_line() {
    let text = sample().0.to_string();
    for length in 0..text.trim_end().len() {
        let cut = &text.as_bytes()[..length];
        let line = cut.trim_ascii_end().split(|&byte| byte == b'\n').count();
        assert!(error(cut).contains(&format!("line {line}: ")), "{length}: {}", error(cut));
    }
}

#[test]
fn garbled_and_newer_replays_are_refused_with_line_and_cause() {
    assert_eq!(
        error("blitgrid-replay 2\n"),
        "invalid replay: line 1: format 2 is newer than 1: update the game"
    );
    assert!(error(b"\x89PNG\r\n").contains("line 1: this is not UTF-8"));
    assert!(error("hello").contains("line 1: a replay begins with"));
    for (lines, cause) in [
        ("5 key Entr down", "line 2: expected a key or button, not \"Entr\""),
        ("5 key Enter", "line 2: expected down, up or press, but the line ends"),
        ("5 pad 4 South up", "line 2: expected a seat from 0 to 3"),
        ("5 pointer 1.5 2", "line 2: expected a whole number for x"),
        ("5 blur now", "line 2: expected the end of the line"),
        ("5 hash 12ab", "line 2: expected 16 hexadecimal digits"),
        ("5 text \"a", "line 2: this string has no closing quote"),
        ("5 text \"\\xé\"", "line 2: expected \\n"),
        ("5 text “a”", "line 2: expected a word, or a string in plain \" quotes"),
        ("0 blur", "line 2: the first tick that can have an event is 1"),
        ("5 blur\n4 blur", "line 3: tick 4 comes after tick 5"),
        ("5 blur\nseed 1", "line 3: expected a tick"),
        ("seed 1\nseed 2", "line 3: the seed is given twice"),
        ("rate NaN", "line 2: expected a rate"),
        ("5 end\n6 blur", "line 3: there is more after the end"),
        ("5184001 end", "line 2: tick 5184001 is past the limit of 24 hours"),
    ] {
        let error = error(format!("blitgrid-replay 1\n{lines}\n9 end"));
        assert!(error.contains(cause), "{error}");
    }
}
