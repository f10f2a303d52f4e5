//! Which moves to try first. Alpha-beta is only as quick as this guess is good.

use super::exchange::{gain, landed, loses_material, prize};
use super::tree::DEEPEST;
use crate::shogi::rules::attacks::reach;
use crate::shogi::{Kind, Move, Piece, Position};

const HISTORY_LIMIT: i32 = 1 << 13;
const KILLER: i32 = 2 * HISTORY_LIMIT;
const GOOD_CAPTURE: i32 = 3 * HISTORY_LIMIT;
/// Above every other rank.
pub(super) const REMEMBERED: i32 = 1 << 18;

/// The quiet moves that have refuted others.
pub(super) struct Ordering {
    /// The latest two at each ply.
    killers: [[Option<Move>; 2]; DEEPEST + 1],
    /// How often each did, by side, piece, square and whether it is a drop.
    history: Vec<i16>,
}

fn slot(position: &Position, play: Move) -> usize {
    let group = position.turn() as usize * 2 + usize::from(play.from().is_none());
    (group * 14 + landed(position, play) as usize) * 81 + play.to().index()
}

impl Ordering {
    pub(super) fn new() -> Self {
        Self { killers: [[None; 2]; DEEPEST + 1], history: vec![0; 4 * 14 * 81] }
    }

    /// Higher goes first.
    pub(super) fn rank(&self, position: &Position, play: Move, ply: usize) -> i32 {
        let gain = gain(position, play);
        if gain > 0 && !loses_material(position, play) {
            GOOD_CAPTURE + 8 * gain - prize(landed(position, play)).min(3_000) / 8
        } else if self.killers[ply].contains(&Some(play)) {
            KILLER
        } else {
            i32::from(self.history[slot(position, play)]) + gain - i32::from(play.from().is_none())
        }
    }

    /// Notes that `best` refuted the last move, after the moves in `failed` had not.
    pub(super) fn reward(
        &mut self,
        position: &Position,
        best: Move,
        failed: impl Iterator<Item = Move>,
        (ply, depth): (usize, i32),
    ) {
        if self.killers[ply][0] != Some(best) {
            self.killers[ply] = [Some(best), self.killers[ply][0]];
        }
        let weight = (24 * depth * depth).min(HISTORY_LIMIT / 4);
        for (play, change) in failed.map(|play| (play, -weight / 2)).chain([(best, weight)]) {
            let tally = &mut self.history[slot(position, play)];
            *tally += (change - i32::from(*tally) * change.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

/// Whether the piece that moves then attacks the king. Discovered checks are not seen.
pub(super) fn checks(position: &Position, play: Move) -> bool {
    let side = position.turn();
    let king = position.side(!side) & position.moving_as(Kind::King);
    let occupied = position.occupied() & !play.from().map_or(0, |from| from.bit());
    reach(Piece { side, kind: landed(position, play) }, play.to(), occupied) & king != 0
}

/// A pawn, bishop or rook loses nothing by promoting, outside of composed problems.
pub(super) fn is_needlessly_unpromoted(position: &Position, play: Move) -> bool {
    matches!(position.mover(play), Some(Kind::Pawn | Kind::Bishop | Kind::Rook))
        && position.declines_promotion(play)
}
