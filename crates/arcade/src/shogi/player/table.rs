//! The transposition table: what is already known about positions.

use super::tree::WINNING;
use crate::shogi::Move;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) best: Option<Move>,
    pub(super) score: i16,
    pub(super) depth: i8,
    pub(super) bound: Bound,
}

pub(super) struct Table(Vec<Option<(u32, Finding)>>);

/// Mates are scored from the root of the search, but stored as from their own position.
fn shift_mate(score: i16, plies: i16) -> i16 {
    if i32::from(score.abs()) >= WINNING { score + score.signum() * plies } else { score }
}

impl Table {
    /// A table for a search of this many nodes, most of which are leaves and are not stored.
    pub(super) fn new(nodes: u32) -> Self {
        Self(vec![None; (nodes / 4).next_power_of_two() as usize])
    }

    /// The slot of a key, and the part of the key that tells its owner.
    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let (slot, owner) = self.locate(key);
        let (_, found) = self.0[slot].filter(|entry| entry.0 == owner)?;
        Some(Finding { score: shift_mate(found.score, -(ply as i16)), ..found })
    }

    pub(super) fn put(&mut self, key: u64, ply: usize, found: Finding) {
        let (slot, owner) = self.locate(key);
        let best = found.best.or_else(|| self.get(key, ply)?.best);
        let score = shift_mate(found.score, ply as i16);
        self.0[slot] = Some((owner, Finding { best, score, ..found }));
    }
}
