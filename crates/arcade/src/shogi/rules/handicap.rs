//! The usual opening positions.

use super::{Position, Side};

/// The pieces that Gote plays without. Gote moves first in a handicap game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// None: an even game.
    Even,
    /// The left lance.
    Lance,
    /// The bishop.
    Bishop,
    /// The rook.
    Rook,
    /// The rook and the left lance.
    RookAndLance,
    /// The rook and the bishop.
    TwoPieces,
    /// Those and the lances.
    FourPieces,
    /// Those and the knights.
    SixPieces,
    /// Those and the silvers.
    EightPieces,
    /// All but the king and the pawns.
    TenPieces,
}

/// Each with its name in a KIF record, and Gote's two back ranks.
const TABLE: [(Handicap, &str, &str); 10] = [
    (Handicap::Even, "平手", "lnsgkgsnl/1r5b1"),
    (Handicap::Lance, "香落ち", "lnsgkgsn1/1r5b1"),
    (Handicap::Bishop, "角落ち", "lnsgkgsnl/1r7"),
    (Handicap::Rook, "飛車落ち", "lnsgkgsnl/7b1"),
    (Handicap::RookAndLance, "飛香落ち", "lnsgkgsn1/7b1"),
    (Handicap::TwoPieces, "二枚落ち", "lnsgkgsnl/9"),
    (Handicap::FourPieces, "四枚落ち", "1nsgkgsn1/9"),
    (Handicap::SixPieces, "六枚落ち", "2sgkgs2/9"),
    (Handicap::EightPieces, "八枚落ち", "3gkg3/9"),
    (Handicap::TenPieces, "十枚落ち", "4k4/9"),
];

impl Handicap {
    /// From an even game to the largest.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.into_iter().map(|row| row.0)
    }

    /// The position that it starts from.
    pub fn position(self) -> Position {
        let turn = if self == Self::Even { 'b' } else { 'w' };
        let back = TABLE[self as usize].2;
        let sfen = format!("{back}/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL {turn} -");
        sfen.parse().expect("each handicap is a position")
    }

    /// The handicap that starts from this position.
    pub(crate) fn of(start: &Position) -> Option<Self> {
        Self::all().find(|handicap| handicap.position().key() == start.key())
    }

    pub(crate) const fn japanese(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The points of the missing pieces, which still count for their owner in a declaration.
    pub(super) fn credit(self, side: Side) -> u32 {
        let start = self.position();
        let own = super::square::each(start.side(side)).filter_map(|square| start.piece(square));
        27 - own.map(|piece| piece.kind.points()).sum::<u32>()
    }
}
