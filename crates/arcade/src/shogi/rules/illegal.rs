//! Why a move is not allowed. This tries one move against the rules as they are written, and
//! so is also the reference that the move list is tested against.

use std::fmt;

use super::attacks::reach;
use super::square::{dead_ends, promotion_zone};
use super::{Kind, Move, Position};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The game has ended.
    GameOver,
    /// The first square is empty.
    NoPiece,
    /// The piece is the other side's.
    WrongSide,
    /// The piece does not move that way, or something is in between.
    OutOfReach,
    /// A piece of the same side is there, or any piece if this is a drop.
    Occupied,
    /// The piece has no promoted face.
    Unpromotable,
    /// Neither square is in the far three ranks.
    OutsideZone,
    /// The piece would never be able to move again.
    DeadEnd,
    /// No such piece is in hand.
    NotInHand,
    /// The file has an unpromoted pawn of the same side.
    TwoPawns,
    /// A dropped pawn would give mate.
    PawnDropMate,
    /// The king would be in check.
    KingInCheck,
}

impl Illegal {
    /// The rule, as part of an English sentence.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::GameOver => "the game is already over",
            Self::NoPiece => "there is no piece on the first square",
            Self::WrongSide => "that piece is the opponent's",
            Self::OutOfReach => "the piece cannot reach that square",
            Self::Occupied => "that square is occupied",
            Self::Unpromotable => "that piece cannot promote",
            Self::OutsideZone => "a piece promotes only in the far three ranks",
            Self::DeadEnd => "unpromoted, the piece could never move again",
            Self::NotInHand => "that piece is not in hand",
            Self::TwoPawns => "two pawns may not stand on one file",
            Self::PawnDropMate => "a dropped pawn may not give mate",
            Self::KingInCheck => "the king would be in check",
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.reason())
    }
}

impl std::error::Error for Illegal {}

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Position {
    /// The position after a move.
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn play(&self, play: Move) -> Result<Self, Illegal> {
        let us = self.turn();
        match play {
            Move::Step { from, to, promote } => {
                let piece = self.piece(from).ok_or(Illegal::NoPiece)?;
                require(piece.side == us, Illegal::WrongSide)?;
                require(to.is_in(reach(piece, from, self.occupied())), Illegal::OutOfReach)?;
                require(!to.is_in(self.side(us)), Illegal::Occupied)?;
                if promote {
                    require(piece.kind.promoted().is_some(), Illegal::Unpromotable)?;
                    let zone = promotion_zone(us);
                    require(from.is_in(zone) || to.is_in(zone), Illegal::OutsideZone)?;
                } else {
                    require(!to.is_in(dead_ends(us, piece.kind)), Illegal::DeadEnd)?;
                }
            }
            Move::Drop { kind, to } => {
                require(self.in_hand(us, kind) > 0, Illegal::NotInHand)?;
                require(self.piece(to).is_none(), Illegal::Occupied)?;
                require(!to.is_in(dead_ends(us, kind)), Illegal::DeadEnd)?;
                require(kind != Kind::Pawn || !to.is_in(self.pawn_files()), Illegal::TwoPawns)?;
            }
        }
        let next = self.after(play);
        require(next.checkers(us) == 0, Illegal::KingInCheck)?;
        let drops_pawn = matches!(play, Move::Drop { kind: Kind::Pawn, .. });
        require(!(drops_pawn && next.in_check() && next.is_stuck()), Illegal::PawnDropMate)?;
        Ok(next)
    }
}
