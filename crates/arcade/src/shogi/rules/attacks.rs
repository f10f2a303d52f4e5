//! Where each piece reaches. A slider's reach is a ray cut at its first blocker, which takes
//! 10 KB of tables; magic bitboards would take megabytes on a 9x9 board.

use super::square::Squares;
use super::{Kind, Piece, Side, Square};

/// Steps in file and rank. The first four lead to higher squares; the last four are their opposites.
const WAYS: [(i32, i32); 8] =
    [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)];

/// The squares within `reach` steps of each way from a square. A negative reach goes backwards.
const fn walk(index: usize, ways: &[(i32, i32)], reach: i32) -> Squares {
    let (file, rank) = (index as i32 / 9 + 1, index as i32 % 9 + 1);
    let (mut set, mut way) = (0, 0);
    while way < ways.len() {
        let mut far = 1;
        while far != reach.abs() + 1 {
            let by = far * reach.signum();
            if let Some(square) = Square::new(file + ways[way].0 * by, rank + ways[way].1 * by) {
                set |= square.bit();
            }
            far += 1;
        }
        way += 1;
    }
    set
}

/// The single steps of one of Sente's pieces.
const fn steps(kind: Kind) -> &'static [(i32, i32)] {
    match kind {
        Kind::Lance | Kind::Bishop | Kind::Rook => &[],
        Kind::Pawn => &[(0, -1)],
        Kind::Knight => &[(-1, -2), (1, -2)],
        Kind::Silver => &[(-1, -1), (0, -1), (1, -1), (-1, 1), (1, 1)],
        Kind::King | Kind::Horse | Kind::Dragon => &WAYS,
        _ => &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (0, 1)],
    }
}

static STEPS: [[[Squares; 81]; 14]; 2] = {
    let (mut table, mut entry) = ([[[0; 81]; 14]; 2], 0);
    while entry < 14 * 81 {
        let (kind, index) = (entry / 81, entry % 81);
        table[0][kind][index] = walk(index, steps(Kind::ALL[kind]), 1);
        table[1][kind][index] = walk(index, steps(Kind::ALL[kind]), -1);
        entry += 1;
    }
    table
};

static RAYS: [[Squares; 8]; 81] = {
    let (mut table, mut entry) = ([[0; 8]; 81], 0);
    while entry < 81 * 8 {
        table[entry / 8][entry % 8] = walk(entry / 8, &[WAYS[entry % 8]], 8);
        entry += 1;
    }
    table
};

#[inline(always)]
fn slide(from: Square, way: usize, occupied: Squares) -> Squares {
    let ray = RAYS[from.index()][way];
    let blockers = ray & occupied;
    if way < 4 {
        ray & (blockers ^ blockers.wrapping_sub(1))
    } else {
        ray & (Squares::MAX << (blockers | 1).ilog2())
    }
}

#[inline]
pub(crate) fn step(side: Side, kind: Kind, from: Square) -> Squares {
    STEPS[side as usize][kind as usize][from.index()]
}

#[inline]
pub(crate) fn lance(side: Side, from: Square, occupied: Squares) -> Squares {
    match side {
        Side::Sente => slide(from, 4, occupied),
        Side::Gote => slide(from, 0, occupied),
    }
}

#[inline]
pub(crate) fn bishop(from: Square, occupied: Squares) -> Squares {
    let ray = |way| slide(from, way, occupied);
    ray(2) | ray(3) | ray(6) | ray(7)
}

#[inline]
pub(crate) fn rook(from: Square, occupied: Squares) -> Squares {
    let ray = |way| slide(from, way, occupied);
    ray(0) | ray(1) | ray(4) | ray(5)
}

/// Every square that a piece attacks, up to and including blockers of either side.
#[inline]
pub(crate) fn reach(Piece { side, kind }: Piece, from: Square, occupied: Squares) -> Squares {
    step(side, kind, from)
        | match kind {
            Kind::Lance => lance(side, from, occupied),
            Kind::Bishop | Kind::Horse => bishop(from, occupied),
            Kind::Rook | Kind::Dragon => rook(from, occupied),
            _ => 0,
        }
}

/// The ray from one square through another to the edge; empty if they are not in line.
pub(crate) fn ray_through(from: Square, through: Square) -> Squares {
    RAYS[from.index()].iter().copied().find(|&ray| through.is_in(ray)).unwrap_or(0)
}

/// The squares strictly between two that are in line.
pub(crate) fn between(a: Square, b: Square) -> Squares {
    ray_through(a, b) & ray_through(b, a)
}
