//! Working the arcade's menus with one device alone.

use blitgrid::{Action, Event, Key, Mouse, Pad, Point};

use super::*;

/// Longer than a new screen takes to come up.
const SETTLING_TICKS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    /// One finger, which cannot hover and has no second button.
    Touch,
    Keys,
    /// The D-pad and the buttons that every pad has.
    Pad,
}

/// The English label and the place of everything that can have the focus.
pub fn buttons(state: &Value) -> Vec<(String, Rect)> {
    let buttons = state["buttons"].as_array().into_iter().flatten();
    buttons.map(|button| (button[0].as_str().unwrap().into(), rect(&button[1]))).collect()
}

pub fn has_button(state: &Value, label: &str) -> bool {
    buttons(state).iter().any(|button| button.0 == label)
}

/// The label of a game's tile in the menu.
pub fn title(state: &Value, game: Game) -> String {
    buttons(state).remove(Game::ALL.iter().position(|&each| each == game).unwrap()).0
}

#[track_caller]
fn place(state: &Value, label: &str) -> Rect {
    let buttons = buttons(state);
    let found = buttons.iter().find(|button| button.0 == label);
    found.unwrap_or_else(|| panic!("no {label:?} among {buttons:?}")).1
}

/// The direction that takes the focus toward an item, unless it is there.
#[track_caller]
pub fn way_to(state: &Value, label: &str) -> Option<Action> {
    let focus = place(state, state["focus"].as_str().unwrap());
    Some(match place(state, label).center() - focus.center() {
        Point::ZERO => return None,
        way if way.y > 0 => Action::DOWN,
        way if way.y < 0 => Action::UP,
        way if way.x > 0 => Action::RIGHT,
        _ => Action::LEFT,
    })
}

impl Hand {
    pub const ALL: [Self; 4] = [Self::Mouse, Self::Touch, Self::Keys, Self::Pad];

    pub fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }

    /// Moves the mouse there and clicks, or taps.
    pub fn click(self, harness: &mut Harness, at: impl Into<Point>) {
        let at = at.into();
        if self == Self::Mouse {
            harness.point(at).press(Mouse::Left);
        } else {
            Self::swipe(harness, at, at);
        }
    }

    /// Puts a finger down, moves it, and lifts it.
    pub fn swipe(harness: &mut Harness, from: Point, to: Point) {
        harness.send([Event::Pointer(from), Event::Mouse(Mouse::Left, true)]);
        let moved = (to != from).then_some(Event::Pointer(to));
        harness.send(moved.into_iter().chain([Event::Mouse(Mouse::Left, false)]));
    }

    /// Presses the key or the pad's button.
    pub fn press(self, harness: &mut Harness, key: Key, button: Pad) {
        match self {
            Self::Mouse | Self::Touch => panic!("{self:?} has no {key:?}"),
            Self::Keys => harness.press(key),
            Self::Pad => harness.press(button),
        };
    }

    /// Moves the focus to the item with this English label.
    #[track_caller]
    pub fn focus(self, harness: &mut Harness, label: &str) {
        if self == Self::Mouse {
            harness.point(place(&state(harness), label).center());
        }
        for _ in 0..20 {
            match way_to(&state(harness), label) {
                None => return,
                Some(Action::DOWN) => self.press(harness, Key::Down, Pad::Down),
                Some(Action::UP) => self.press(harness, Key::Up, Pad::Up),
                Some(Action::RIGHT) => self.press(harness, Key::Right, Pad::Right),
                Some(_) => self.press(harness, Key::Left, Pad::Left),
            }
        }
        panic!("{self:?} cannot reach {label:?}");
    }

    /// Presses the button with this English label, or turns an option to its next value.
    #[track_caller]
    pub fn choose(self, harness: &mut Harness, label: &str) {
        if self.points() {
            self.click(harness, place(&state(harness), label).origin() + (12, 4));
        } else {
            self.focus(harness, label);
            self.press(harness, Key::Enter, Pad::South);
        }
        harness.wait(SETTLING_TICKS);
    }

    /// From the menu to the screen of a game's options.
    pub fn visit(self, harness: &mut Harness, game: Game) {
        self.choose(harness, &title(&state(harness), game));
    }

    /// From the menu into a new game.
    pub fn enter(self, harness: &mut Harness, game: Game) {
        self.visit(harness, game);
        self.choose(harness, "New game");
        assert_eq!(arcade(harness).game(), Some(game), "{self:?}");
    }

    /// Opens the pause menu, or goes back from any other screen.
    pub fn pause(self, harness: &mut Harness) {
        if self.points() {
            self.click(harness, (608, 10));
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
