//! Squares, and sets of them as the bits of an integer.

use super::{Kind, Side};

/// One of the 81 squares. As Sente sees the board, file 1 is on the right and rank 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank, each from 1 to 9.
    pub const fn new(file: i32, rank: i32) -> Option<Self> {
        match (file, rank) {
            (1..=9, 1..=9) => Some(Self(((file - 1) * 9 + rank - 1) as u8)),
            _ => None,
        }
    }

    /// Every square, down each file in turn.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    /// From 1 to 9.
    pub const fn file(self) -> i32 {
        (self.0 / 9 + 1) as i32
    }

    /// From 1 to 9.
    pub const fn rank(self) -> i32 {
        (self.0 % 9 + 1) as i32
    }

    /// The rank from `a` to `i`.
    pub(crate) const fn rank_letter(self) -> char {
        (b'a' + self.0 % 9) as char
    }

    /// The square that is to Sente what this one is to `side`.
    pub const fn seen_by(self, side: Side) -> Self {
        match side {
            Side::Sente => self,
            Side::Gote => Self(80 - self.0),
        }
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn bit(self) -> Squares {
        // Shifting a u128 by a variable takes longer than this load.
        const BITS: [Squares; 81] = {
            let (mut bits, mut index) = ([0; 81], 0);
            while index < 81 {
                bits[index] = 1 << index;
                index += 1;
            }
            bits
        };
        BITS[self.index()]
    }

    pub(crate) const fn is_in(self, set: Squares) -> bool {
        self.bit() & set != 0
    }
}

/// A set of squares.
pub(crate) type Squares = u128;

pub(crate) const BOARD: Squares = (1 << 81) - 1;
const FIRST_FILE: Squares = 0x1ff;
const FIRST_RANK: Squares = BOARD / FIRST_FILE;

/// The members of a set.
pub(crate) fn each(mut set: Squares) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| Square(set.trailing_zeros() as u8))?;
        set &= set - 1;
        Some(square)
    })
}

/// The whole of each file that has a member of `set`.
pub(crate) fn files_of(set: Squares) -> Squares {
    // Adding 0xff to a file's low eight bits carries into its ninth if any is set.
    let low = FIRST_RANK * 0xff;
    let ninth = (((set & low) + low) | set) & (FIRST_RANK << 8);
    ninth | (ninth - (ninth >> 8))
}

/// The ranks farthest from a side.
const fn far_ranks(side: Side, count: u32) -> Squares {
    let top = FIRST_RANK * ((1 << count) - 1);
    match side {
        Side::Sente => top,
        Side::Gote => top << (9 - count),
    }
}

/// Where a side's pieces promote.
pub(crate) const fn promotion_zone(side: Side) -> Squares {
    far_ranks(side, 3)
}

/// Where a piece would never have a move again.
pub(crate) const fn dead_ends(side: Side, kind: Kind) -> Squares {
    match kind {
        Kind::Pawn | Kind::Lance => far_ranks(side, 1),
        Kind::Knight => far_ranks(side, 2),
        _ => 0,
    }
}
