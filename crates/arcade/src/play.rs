//! What the arcade asks of a game being played.

use std::cmp::Ordering;

use serde::de::DeserializeOwned;

use crate::cabinet::Picks;
use crate::prelude::*;

/// What a game begins with.
#[derive(Clone)]
pub struct Start {
    /// Whether the computer plays every side.
    pub demo: bool,
    /// A resumed game has the seed that it began with.
    pub seed: u64,
    /// Whether the run's options and files are meant for this game.
    pub from_command_line: bool,
    pub picks: Picks,
    pub progress: Option<Value>,
}

impl Start {
    /// The index of an option's value.
    ///
    /// # Panics
    /// If the game's cabinet has no such option.
    pub fn choice(&self, key: &str) -> usize {
        let found = self.picks.iter().find(|(option, _)| option.key == key);
        found.unwrap_or_else(|| panic!("the cabinet has no option {key:?}")).1
    }

    /// What [`Play::save`] gave, if the game is being resumed.
    pub fn saved<T: DeserializeOwned>(&self) -> Result<Option<T>, Error> {
        let saved = self.progress.as_ref().map(T::deserialize).transpose();
        saved.map_err(bad_save)
    }
}

/// The error for a save that makes no sense.
pub fn bad_save(cause: impl ToString) -> Error {
    Error::Invalid { what: "saved game", cause: cause.to_string() }
}

/// A rectangle as the status line gives it.
pub fn place(Rect { x, y, w, h }: Rect) -> Value {
    json!([x, y, w, h])
}

#[allow(unused_variables)]
pub trait Play {
    /// Runs one tick, unless a menu or the result is showing.
    fn update(&mut self, tick: &mut Tick, ui: &Ui);

    /// Paints the whole frame. The bars will cover all but the [`STAGE`].
    fn draw(&self, canvas: &mut Canvas, ui: &Ui);

    /// Writes the headline and the hint.
    fn draw_bars(&self, canvas: &mut Canvas, ui: &Ui);

    /// How the game ended, once it has. An undo may take that back.
    fn ending(&self) -> Option<Ending>;

    /// The status line's `state` object.
    fn state(&self) -> Value;

    /// Whether only a player's move can change the picture.
    fn at_rest(&self) -> bool {
        false
    }

    /// Whether it goes on without the player, and so pauses on cancel, or when they
    /// turn to another window.
    fn is_real_time(&self) -> bool {
        false
    }

    /// Paints over the frame while the window's debug overlay is on.
    fn draw_debug(&self, canvas: &mut Canvas, ui: &Ui) {}

    /// Paints the game's own part of the result, [`Ending::detail_height`] high.
    fn draw_result(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {}

    /// Whenever this changes, [`save`](Self::save) is stored.
    fn revision(&self) -> u64 {
        0
    }

    /// What the game needs to resume, besides its seed and options.
    fn save(&self) -> Value {
        Value::Null
    }

    /// The save that starting again begins from, if the options alone would give another game.
    fn opening(&self) -> Option<Value> {
        None
    }

    /// What the pause menu can do to the game now.
    fn commands(&self) -> Vec<Text> {
        Vec::new()
    }

    /// Does one of the [`commands`](Self::commands).
    fn command(&mut self, command: Text, tick: &mut Tick, ui: &Ui) {}
}

/// How a game ended for the player, which picks the jingle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

/// What the panel over a finished game says.
#[derive(Clone, Copy)]
pub struct Ending {
    pub outcome: Outcome,
    pub title: Text,
    /// The result by the cabinet's [`Scoring`], if it counts toward a best.
    pub score: Option<i32>,
    pub detail_height: i32,
    /// Whether the player can put the panel away and go on looking at the game.
    pub reviewable: bool,
    /// Whether a new game begins by itself.
    pub restarts: bool,
}

impl Ending {
    pub const DRAW: Self = Self::new(Outcome::Drawn, Text("A draw", "引き分け"));

    /// How a game against the computer ended, by how the player did beside it.
    pub const fn against_computer(player: Ordering) -> Self {
        match player {
            Ordering::Greater => Self::new(Outcome::Won, Text("You win!", "あなたの勝ち！")),
            Ordering::Equal => Self::DRAW,
            Ordering::Less => {
                Self::new(Outcome::Lost, Text("The computer wins", "コンピュータの勝ち"))
            }
        }
    }

    pub const fn new(outcome: Outcome, title: Text) -> Self {
        Self { outcome, title, score: None, detail_height: 0, reviewable: false, restarts: false }
    }
}
