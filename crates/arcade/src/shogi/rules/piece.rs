//! The two sides and the fourteen kinds of piece.

use std::ops::Not;

/// A player. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Moves first in an even game, up the board. Also called Black.
    Sente,
    /// Moves down the board, and gives the handicap. Also called White.
    Gote,
}

impl Side {
    /// Sente, then Gote.
    pub const BOTH: [Self; 2] = [Self::Sente, Self::Gote];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Sente => Self::Gote,
            Self::Gote => Self::Sente,
        }
    }
}

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// 歩
    Pawn,
    /// 香
    Lance,
    /// 桂
    Knight,
    /// 銀
    Silver,
    /// 金
    Gold,
    /// 角
    Bishop,
    /// 飛
    Rook,
    /// 玉
    King,
    /// と, a promoted pawn.
    Tokin,
    /// 成香
    PromotedLance,
    /// 成桂
    PromotedKnight,
    /// 成銀
    PromotedSilver,
    /// 馬, a promoted bishop.
    Horse,
    /// 龍, a promoted rook.
    Dragon,
}

impl Kind {
    /// Every kind, in the order of its number.
    pub const ALL: [Self; 14] = {
        use Kind::*;
        [
            Pawn,
            Lance,
            Knight,
            Silver,
            Gold,
            Bishop,
            Rook,
            King,
            Tokin,
            PromotedLance,
            PromotedKnight,
            PromotedSilver,
            Horse,
            Dragon,
        ]
    };

    /// The kinds that a hand can hold, in their customary order.
    pub const IN_HAND: [Self; 7] = {
        use Kind::*;
        [Rook, Bishop, Gold, Silver, Knight, Lance, Pawn]
    };

    /// What it promotes to, if it can.
    pub const fn promoted(self) -> Option<Self> {
        match self {
            Self::Pawn => Some(Self::Tokin),
            Self::Lance => Some(Self::PromotedLance),
            Self::Knight => Some(Self::PromotedKnight),
            Self::Silver => Some(Self::PromotedSilver),
            Self::Bishop => Some(Self::Horse),
            Self::Rook => Some(Self::Dragon),
            _ => None,
        }
    }

    /// What it is when captured.
    pub const fn unpromoted(self) -> Self {
        match self {
            Self::Tokin => Self::Pawn,
            Self::PromotedLance => Self::Lance,
            Self::PromotedKnight => Self::Knight,
            Self::PromotedSilver => Self::Silver,
            Self::Horse => Self::Bishop,
            Self::Dragon => Self::Rook,
            plain => plain,
        }
    }

    /// Whether it shows its promoted face.
    pub fn is_promoted(self) -> bool {
        self != self.unpromoted()
    }

    /// The capital letter of its unpromoted face.
    pub const fn letter(self) -> char {
        b"PLNSGBRK"[self.unpromoted() as usize] as char
    }

    /// What it counts for in a declaration.
    pub(super) fn points(self) -> u32 {
        match self.unpromoted() {
            Self::King => 0,
            Self::Bishop | Self::Rook => 5,
            _ => 1,
        }
    }
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}
