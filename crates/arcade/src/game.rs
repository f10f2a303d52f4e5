//! The list of games, and what the arcade asks of each.

use std::fmt;
use std::str::FromStr;

use blitgrid::prelude::*;

use crate::art::Art;
use crate::breakout::BreakoutScene;
use crate::pairs::{HANAFUDA, NUMBERS, PairsScene};

/// One of the arcade's games. It parses from and displays as its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// Breakout under gravity.
    Breakout,
    /// Six pairs of numbers.
    Memory,
    /// Pairs by month, with the 48 flower cards.
    Hanafuda,
}

impl Game {
    /// Every game, in the order of the menu.
    pub const ALL: [Self; 3] = [Self::Breakout, Self::Memory, Self::Hanafuda];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Breakout => "Breakout",
            Self::Memory => "Memory",
            Self::Hanafuda => "Hanafuda",
        }
    }

    pub(crate) fn start(self, demo: bool, rng: &mut Rng) -> Box<dyn Play> {
        match self {
            Self::Breakout => Box::new(BreakoutScene::new(demo)),
            Self::Memory => Box::new(PairsScene::new(&NUMBERS, demo, rng)),
            Self::Hanafuda => Box::new(PairsScene::new(&HANAFUDA, demo, rng)),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title().to_ascii_lowercase())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|game| game.title().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names = Self::ALL.map(|game| game.to_string()).join(", ");
                Error::Invalid { what: "game", cause: format!("{name:?} is not one of {names}") }
            },
        )
    }
}

/// A game being played.
pub(crate) trait Play {
    fn update(&mut self, tick: &mut Tick);

    /// Paints the whole frame. The bars will cover its top and bottom.
    fn draw(&self, canvas: &mut Canvas, art: &Art);

    /// Writes the score and a hint for `device` on the bars.
    fn draw_bars(&self, canvas: &mut Canvas, device: Device);

    /// Whether only a player's move can change the picture.
    fn at_rest(&self) -> bool {
        false
    }

    /// How the game ended, once it has.
    fn ending(&self) -> Option<Ending>;

    /// The members of the status line's `state` object, as JSON.
    fn state(&self) -> String;
}

/// What the panel over a finished game says.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub title: &'static str,
    pub measure: &'static str,
    pub value: u32,
    /// Whether a new game begins by itself.
    pub restarts: bool,
}
