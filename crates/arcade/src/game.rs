//! The list of games.

use std::fmt;
use std::str::FromStr;

use crate::cabinet::Picks;
use crate::prelude::*;

/// One of the arcade's games. It parses from and displays as its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// Breakout, with gravity or without.
    Breakout,
    /// Pairs of numbers or playing cards.
    Memory,
    /// Pairs by month, with the 48 flower cards.
    Hanafuda,
    /// Koi-Koi against the computer.
    KoiKoi,
    /// Japanese chess.
    Shogi,
    /// A turn-based war game.
    Tactics,
}

impl Game {
    /// Every game, in the order of the menu.
    pub const ALL: &[Self] =
        &[Self::Breakout, Self::Memory, Self::Hanafuda, Self::KoiKoi, Self::Shogi, Self::Tactics];

    pub(crate) fn cabinet(self) -> &'static Cabinet {
        match self {
            Self::Breakout => &crate::breakout::CABINET,
            Self::Memory => &crate::pairs::MEMORY,
            Self::Hanafuda => &crate::pairs::HANAFUDA,
            Self::KoiKoi => &crate::koikoi::CABINET,
            Self::Shogi => &crate::shogi::CABINET,
            Self::Tactics => &crate::tactics::CABINET,
        }
    }

    /// Checks that the game has this option, such as `mode`, and that it takes this value.
    pub fn check_option(self, key: &str, value: &str) -> Result<(), Error> {
        Picks::defaults(self.cabinet()).set(key, value)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cabinet().name)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|game| game.cabinet().name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| crate::not_among("game", name, Self::ALL))
    }
}
