//! A whole game: its moves, and the rules that need its history.

use std::collections::BTreeMap;

use super::{Handicap, Illegal, Move, Position, Side};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The side to move has no legal move, in check or not.
    Mate,
    /// The side to move gave up.
    Resignation,
    /// One position came about four times: a draw.
    Repetition,
    /// It did so while one side checked with every move, and that side loses.
    PerpetualCheck,
    /// The side to move entered the far camp and declared a win.
    Declaration,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    /// Why.
    pub cause: Cause,
}

/// A game from its start position. It parses from and prints as a USI position:
/// `startpos` or `sfen ...`, then `moves ...` if there are any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// After how many moves each position stood, by its key.
    occurrences: BTreeMap<u64, Vec<usize>>,
    handicap: Option<Handicap>,
    verdict: Option<Verdict>,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        let (positions, moves, occurrences) = Default::default();
        let handicap = Handicap::of(&start);
        let mut record = Self { positions, moves, occurrences, handicap, verdict: None };
        record.reach(start);
        record
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start position, and the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Which usual opening position it began from, if any.
    pub fn handicap(&self) -> Option<Handicap> {
        self.handicap
    }

    /// How it ended, once it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Makes a move.
    ///
    /// # Errors
    /// The rule that the move breaks. The game is then as it was.
    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        if self.verdict.is_some() {
            return Err(Illegal::GameOver);
        }
        let next = self.position().play(play)?;
        self.moves.push(play);
        self.reach(next);
        Ok(())
    }

    /// Keeps only the first `moves` moves, and takes back a resignation or declaration.
    pub fn rewind(&mut self, moves: usize) {
        let moves = moves.min(self.moves.len());
        for position in self.positions.drain(moves + 1..) {
            let key = position.key();
            let times = self.occurrences.entry(key).or_default();
            times.pop();
            if times.is_empty() {
                self.occurrences.remove(&key);
            }
        }
        self.moves.truncate(moves);
        self.verdict = self.judge();
    }

    /// The side to move gives up, unless the game is over.
    pub fn resign(&mut self) {
        let winner = Some(!self.position().turn());
        self.verdict.get_or_insert(Verdict { winner, cause: Cause::Resignation });
    }

    /// Whether the side to move may declare a win: its king, not in check, and ten more of its
    /// pieces are in the far three ranks, and those with its hand make 28 points for Sente or
    /// 27 for Gote. Rooks and bishops count 5 and the rest 1.
    pub fn can_declare(&self) -> bool {
        let position = self.position();
        let credit = self.handicap.map_or(0, |handicap| handicap.credit(position.turn()));
        self.verdict.is_none() && position.can_declare(credit)
    }

    /// The side to move declares a win, if it [can](Self::can_declare).
    pub fn declare(&mut self) {
        if self.can_declare() {
            let winner = Some(self.position().turn());
            self.verdict = Some(Verdict { winner, cause: Cause::Declaration });
        }
    }

    fn reach(&mut self, position: Position) {
        self.occurrences.entry(position.key()).or_default().push(self.positions.len());
        self.positions.push(position);
        self.verdict = self.judge();
    }

    fn judge(&self) -> Option<Verdict> {
        let now = self.position();
        if now.is_stuck() {
            return Some(Verdict { winner: Some(!now.turn()), cause: Cause::Mate });
        }
        let &[first, _, _, _] = self.occurrences.get(&now.key())?.as_slice() else { return None };
        let checks = self.positions[first + 1..].iter().rev().map(Position::in_check);
        Some(match perpetual_checker(now.turn(), checks) {
            Some(side) => Verdict { winner: Some(!side), cause: Cause::PerpetualCheck },
            None => Verdict { winner: None, cause: Cause::Repetition },
        })
    }
}

/// The side that checked with every move of a cycle, if just one did. `checks` says whether
/// each position was a check, from the latest, where `turn` is to move, backwards.
pub(crate) fn perpetual_checker(
    turn: Side,
    checks: impl Iterator<Item = bool> + Clone,
) -> Option<Side> {
    let always = |skip| checks.clone().skip(skip).step_by(2).all(|check| check);
    match (always(0), always(1)) {
        (true, false) => Some(!turn),
        (false, true) => Some(turn),
        _ => None,
    }
}
