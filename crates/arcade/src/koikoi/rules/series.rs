//! A game: so many rounds, and their score sheet.

use blitgrid::Rng;

use super::{Move, Round, Side, Win};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    length: usize,
    /// Shuffles, and does nothing else, so that a seed and the moves make the game again.
    rng: Rng,
    round: Round,
    /// The rounds before this one.
    past: Vec<Option<Win>>,
}

impl Series {
    pub fn new(length: usize, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let dealer = Side::BOTH[usize::from(rng.chance(0.5))];
        let round = Round::deal(dealer, &mut rng);
        Self { length, rng, round, past: Vec::with_capacity(length) }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Which round it is, from 1.
    pub fn number(&self) -> usize {
        self.past.len() + 1
    }

    pub fn is_last_round(&self) -> bool {
        self.number() >= self.length
    }

    pub fn is_over(&self) -> bool {
        self.is_last_round() && self.round.outcome().is_some()
    }

    /// How each finished round ended.
    pub fn sheet(&self) -> impl Iterator<Item = Option<Win>> {
        self.past.iter().copied().chain(self.round.outcome())
    }

    pub fn score(&self, side: Side) -> u32 {
        self.sheet().flatten().filter(|win| win.side == side).map(Win::points).sum()
    }

    /// How far a player is ahead.
    pub fn lead(&self, side: Side) -> i32 {
        self.score(side) as i32 - self.score(side.other()) as i32
    }

    /// Makes a move. An illegal one returns false and changes nothing.
    pub fn play(&mut self, next: Move) -> bool {
        self.round.play(next)
    }

    /// Deals the next round, if this one is over and was not the last.
    pub fn deal(&mut self) -> bool {
        let Some(outcome) = self.round.outcome().filter(|_| !self.is_last_round()) else {
            return false;
        };
        let dealer = outcome.map_or(self.round.dealer().other(), |win| win.side);
        self.past.push(outcome);
        self.round = Round::deal(dealer, &mut self.rng);
        true
    }
}
