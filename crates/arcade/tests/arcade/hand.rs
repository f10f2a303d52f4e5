//! Working the arcade's menus with one device alone.

use blitgrid::{Key, Pad};

use super::*;

/// Longer than a new screen takes to come up.
const SETTLING_TICKS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Keys,
    Pad,
}

/// The English label and the place of everything that can have the focus.
fn buttons(harness: &Harness) -> Vec<(String, Rect)> {
    let buttons = state(harness)["buttons"].as_array().cloned().unwrap_or_default();
    buttons.iter().map(|button| (button[0].as_str().unwrap().into(), rect(&button[1]))).collect()
}

#[track_caller]
fn place(harness: &Harness, label: &str) -> Rect {
    let buttons = buttons(harness);
    let found = buttons.iter().find(|button| button.0 == label);
    found.unwrap_or_else(|| panic!("no {label:?} among {buttons:?}")).1
}

impl Hand {
    pub const ALL: [Self; 3] = [Self::Mouse, Self::Keys, Self::Pad];

    /// Presses the key or the pad's button.
    pub fn press(self, harness: &mut Harness, key: Key, button: Pad) {
        match self {
            Self::Mouse => panic!("a mouse has no {key:?}"),
            Self::Keys => harness.press(key),
            Self::Pad => harness.press(button),
        };
    }

    /// Moves the focus to the item with this English label.
    #[track_caller]
    pub fn focus(self, harness: &mut Harness, label: &str) {
        let goal = place(harness, label);
        if self == Self::Mouse {
            harness.point(goal.center());
        }
        for _ in 0..20 {
            let at = place(harness, state(harness)["focus"].as_str().unwrap());
            match goal.center() - at.center() {
                _ if at == goal => return,
                way if way.y > 0 => self.press(harness, Key::Down, Pad::Down),
                way if way.y < 0 => self.press(harness, Key::Up, Pad::Up),
                way if way.x > 0 => self.press(harness, Key::Right, Pad::Right),
                _ => self.press(harness, Key::Left, Pad::Left),
            }
        }
        panic!("{self:?} cannot reach {label:?}");
    }

    /// Presses the button with this English label, or turns an option to its next value.
    #[track_caller]
    pub fn choose(self, harness: &mut Harness, label: &str) {
        self.focus(harness, label);
        if self == Self::Mouse {
            harness.click(place(harness, label).origin() + (12, 4));
        } else {
            self.press(harness, Key::Enter, Pad::South);
        }
        harness.wait(SETTLING_TICKS);
    }

    /// From the menu to the screen of a game's options.
    pub fn visit(self, harness: &mut Harness, game: Game) {
        let tile = Game::ALL.iter().position(|&each| each == game).unwrap();
        self.choose(harness, &buttons(harness)[tile].0);
    }

    /// From the menu into a new game.
    pub fn enter(self, harness: &mut Harness, game: Game) {
        self.visit(harness, game);
        self.choose(harness, "New game");
        assert_eq!(arcade(harness).game(), Some(game), "{self:?}");
    }

    /// Opens the pause menu, or goes back from any other screen.
    pub fn pause(self, harness: &mut Harness) {
        if self == Self::Mouse {
            harness.click((608, 10));
        } else {
            self.press(harness, Key::Escape, Pad::Start);
        }
        harness.wait(SETTLING_TICKS);
    }

    /// Waits for the result of a finished game, and goes to the menu.
    pub fn leave(self, harness: &mut Harness) {
        assert!((0..60).any(|_| state(harness.wait(1))["screen"] == "result"), "no result came");
        self.choose(harness, "Other games");
        assert_eq!(state(harness)["screen"], "menu", "{self:?}");
    }
}
