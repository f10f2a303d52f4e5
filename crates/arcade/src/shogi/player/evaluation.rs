//! How good a position is without moving: material, where the pieces stand, and danger to the kings.

use super::exchange::worth;
use super::tree::WINNING;
use crate::shogi::rules::attacks::{reach, step};
use crate::shogi::rules::square::{Squares, each};
use crate::shogi::{Kind, Position, Side, Square};

const TEMPO: i32 = 20;

// By rank, from the far one to the side's own back rank.
const PAWN_RANK: [i32; 9] = [0, 25, 30, 22, 12, 6, 0, -8, -14];
const KNIGHT_RANK: [i32; 9] = [0, 0, 0, 5, -5, 0, 6, -10, 0];
const SILVER_RANK: [i32; 9] = [-30, -5, 15, 25, 24, 18, 12, 4, -8];
const GOLD_RANK: [i32; 9] = [-40, -15, -5, -10, -12, -8, 2, 6, 0];
const KING_RANK: [i32; 9] = [150, 150, 100, -20, -110, -110, -60, 0, 0];
const KING_FILE: [i32; 9] = [20, 50, 35, 0, -25, 0, 35, 50, 20];

// By how many king steps away a king is.
const GUARD: [i32; 9] = [0, 60, 38, 8, -10, -25, -35, -40, -40];
const THREAT: [i32; 9] = [0, 110, 95, 45, 10, -5, -15, -20, -20];

/// For the first of a kind in hand, beyond its worth, and how much it adds to an attack.
const IN_HAND: [(i32, i32); 7] = [(35, 1), (30, 2), (40, 3), (55, 4), (65, 5), (90, 4), (120, 6)];

/// The squares that a side attacks, leaving its king out.
#[derive(Clone, Copy, Default)]
struct Control {
    once: Squares,
    twice: Squares,
}

/// The score for the side to move, in hundredths of a pawn.
pub(super) fn evaluate(position: &Position) -> i32 {
    let (us, them) = (position.turn(), !position.turn());
    let ((ours, our_control), (theirs, their_control)) = (army(position, us), army(position, them));
    let score = ours - danger(position, us, our_control, their_control) - theirs
        + danger(position, them, their_control, our_control);
    (score + TEMPO).clamp(-WINNING * 9 / 10, WINNING * 9 / 10)
}

fn distance(a: Square, b: Square) -> usize {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())) as usize
}

/// The worth of a side's pieces where they stand, and what they attack.
fn army(position: &Position, side: Side) -> (i32, Control) {
    let (own, occupied) = (position.side(side), position.occupied());
    let (home, target) = (position.king(side), position.king(!side));
    let rank_of = |square: Square| square.seen_by(side).rank() as usize - 1;
    let (mut score, mut control) = (0, Control::default());
    if let Some(king) = home {
        score += KING_RANK[rank_of(king)] + KING_FILE[king.file() as usize - 1];
    }
    for square in each(own & !position.moving_as(Kind::King)) {
        let Some(piece) = position.piece(square) else { continue };
        let reached = reach(piece, square, occupied);
        control.twice |= control.once & reached;
        control.once |= reached;
        let rank = rank_of(square);
        let near = |table: &[i32; 9], king: Option<Square>| {
            king.map_or(0, |king| table[distance(square, king)])
        };
        let freedom = || (reached & !own).count_ones() as i32;
        score += worth(piece.kind)
            + match piece.kind {
                Kind::Pawn => PAWN_RANK[rank],
                Kind::Lance => 3 * freedom() + 3 * (rank as i32 - 8),
                Kind::Knight => KNIGHT_RANK[rank] + near(&THREAT, target) / 3,
                Kind::Bishop => 5 * freedom(),
                Kind::Rook => 5 * freedom() - near(&GUARD, home) / 2 + 40 * i32::from(rank < 3),
                Kind::Horse | Kind::Dragon => {
                    4 * freedom() + near(&GUARD, home).max(near(&THREAT, target)) / 2
                }
                general => {
                    let ranks = if general == Kind::Silver { &SILVER_RANK } else { &GOLD_RANK };
                    let guard = near(&GUARD, home) + ranks[rank];
                    guard.max(near(&THREAT, target) - 30)
                }
            };
    }
    for kind in Kind::IN_HAND {
        let count = i32::from(position.in_hand(side, kind));
        if count > 0 {
            score += worth(kind) * count + IN_HAND[kind as usize].0 - 12 * (count - 3).max(0);
        }
    }
    (score, control)
}

/// What it costs a side that the squares round its king are attacked, or open to drops.
fn danger(position: &Position, side: Side, defence: Control, attack: Control) -> i32 {
    let Some(king) = position.king(side) else { return 0 };
    let ring = step(side, Kind::King, king);
    let count = |squares: Squares| (squares & ring).count_ones() as i32;
    let reserves: i32 = Kind::IN_HAND
        .map(|kind| i32::from(position.in_hand(!side, kind).min(2)) * IN_HAND[kind as usize].1)
        .iter()
        .sum();
    let reserves = reserves.min(20);
    let outnumbered = attack.once & !defence.once | attack.twice & !defence.twice;
    let pressure = 2 * count(attack.once) + 3 * count(outnumbered);
    let escapes = count(!position.side(side) & !attack.once);
    let cornered = if pressure > 0 { (3 - escapes).max(0) * 2 } else { 0 };
    let bare = count(!position.occupied() & !defence.once);
    let heat = pressure + cornered;
    heat * (8 + reserves) * (16 + heat) / 20 + bare * reserves * 3 / 2
}
