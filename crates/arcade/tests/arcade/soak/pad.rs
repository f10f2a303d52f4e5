//! Finding the way with one pad and nothing else, whatever its buttons are bound to.

use blitgrid::prelude::*;
use blitgrid::{Axis, Event};

use super::run::Run;
use crate::{Game, Value, hand};

/// The actions that it takes to get about, by their names on the screen of controls.
const NEEDED: [(&str, Action); 6] = [
    ("Up", Action::UP),
    ("Down", Action::DOWN),
    ("Left", Action::LEFT),
    ("Right", Action::RIGHT),
    ("Confirm", Action::CONFIRM),
    ("Menu", Action::MENU),
];

/// What a pad reports for a button, a trigger or a way of a stick.
pub fn event(seat: u8, control: Pad, down: bool) -> Event {
    let (axis, sign) = match control {
        Pad::LeftStickUp => (Axis::LeftY, -1),
        Pad::LeftStickDown => (Axis::LeftY, 1),
        Pad::LeftStickLeft => (Axis::LeftX, -1),
        Pad::LeftStickRight => (Axis::LeftX, 1),
        Pad::RightStickUp => (Axis::RightY, -1),
        Pad::RightStickDown => (Axis::RightY, 1),
        Pad::RightStickLeft => (Axis::RightX, -1),
        Pad::RightStickRight => (Axis::RightX, 1),
        Pad::LeftTrigger => (Axis::LeftTrigger, 1),
        Pad::RightTrigger => (Axis::RightTrigger, 1),
        button => return Event::Pad(seat, button, down),
    };
    Event::Axis(seat, axis, sign * i16::MAX * i16::from(down))
}

fn on_pad(controls: &[Control]) -> Option<Pad> {
    controls.iter().find_map(|&it| if let Control::Pad(pad) = it { Some(pad) } else { None })
}

impl Run {
    fn state(&self) -> Value {
        self.arcade().state()
    }

    pub fn is_rebound(&self) -> bool {
        let differs = |action| on_pad(&self.input().controls(action)) != on_pad(action.defaults());
        NEEDED.into_iter().any(|(_, action)| differs(action))
    }

    fn push(&mut self, control: Pad) {
        [true, false].into_iter().for_each(|down| self.send(&[event(0, control, down)]));
    }

    fn press(&mut self, action: Action) {
        self.push(on_pad(&self.input().controls(action)).expect("the pad has a control for it"));
    }

    fn focus(&mut self, label: &str) {
        for _ in 0..20 {
            let Some(way) = hand::way_to(&self.state(), label) else { return };
            self.press(way);
        }
        panic!("the pad cannot reach {label:?} in {}", self.state());
    }

    pub fn choose(&mut self, label: &str) {
        self.focus(label);
        self.press(Action::CONFIRM);
    }

    /// From any screen at all.
    pub fn go_to_the_menu(&mut self) {
        let from = self.state();
        // Long enough for a result to come up, which takes no input before then.
        for _ in 0..60 {
            let state = self.state();
            if state["screen"] == "menu" {
                return;
            } else if hand::has_button(&state, "Other games") {
                self.press(hand::way_to(&state, "Other games").unwrap_or(Action::CONFIRM));
            } else {
                self.press(Action::MENU);
            }
        }
        panic!("from {from} the pad came only to {}", self.state());
    }

    pub fn visit(&mut self, game: Game) {
        self.choose(&hand::title(&self.state(), game));
    }

    /// Goes on with the game in progress, or begins one with some options changed.
    pub fn enter(&mut self, game: Game, rng: &mut Rng) {
        self.visit(game);
        if hand::has_button(&self.state(), "Continue") && rng.chance(0.9) {
            self.choose("Continue");
        } else {
            let labels = hand::buttons(&self.state()).into_iter().map(|(label, _)| label);
            let options = labels.skip_while(|label| label != "New game").skip(1);
            for option in options.take_while(|label| label != "How to play") {
                (0..rng.range(0..4)).for_each(|_| self.choose(&option));
            }
            self.choose("New game");
            if hand::has_button(&self.state(), "Keep it") {
                self.choose("Start a new game");
            }
        }
        assert_eq!(self.arcade().game(), Some(game), "{}", self.state());
    }

    pub fn pause_in(&mut self, game: Game, rng: &mut Rng) {
        self.enter(game, rng);
        self.press(Action::CONFIRM);
        self.press(Action::MENU);
    }

    fn in_controls(&mut self, change: impl FnOnce(&mut Self)) {
        self.choose("Settings");
        self.choose("Controls");
        change(self);
        self.go_to_the_menu();
    }

    pub fn rebind_pad(&mut self, rng: &mut Rng) {
        self.in_controls(|run| {
            for _ in 0..3 {
                run.focus(NEEDED[rng.range(0..NEEDED.len())].0);
                run.press(Action::RIGHT);
                run.press(Action::CONFIRM);
                run.push(Pad::ALL[rng.range(0..Pad::ALL.len())]);
            }
        });
    }

    pub fn reset_controls(&mut self) {
        self.in_controls(|run| run.choose("Reset all"));
    }

    /// Draws every game and page of help, since art is prepared when it is first drawn.
    pub fn show_all_the_art(&mut self) {
        for &game in Game::ALL {
            self.visit(game);
            self.choose("How to play");
            while self.state()["screen"] == "help" {
                self.draw();
                self.press(Action::CONFIRM);
            }
            self.choose("New game");
            self.draw();
            self.go_to_the_menu();
        }
    }
}
