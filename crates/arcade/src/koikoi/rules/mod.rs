//! Koi-Koi as plain values.

mod round;
mod series;
#[cfg(test)]
mod tests;
mod yaku;

pub use round::{Move, Phase, Round, View, Win};
pub use series::Series;
pub use yaku::{Goal, Progress, Yaku};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// At the bottom of the screen.
    Near,
    Far,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Near, Self::Far];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}
