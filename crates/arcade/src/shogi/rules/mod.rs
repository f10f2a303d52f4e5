//! The rules of shogi as plain values, with no drawing and no devices.

pub(super) mod attacks;
mod handicap;
mod illegal;
mod legal;
mod piece;
mod position;
mod record;
pub(super) mod square;
mod usi;

pub use handicap::Handicap;
pub use illegal::Illegal;
pub use piece::{Kind, Piece, Side};
pub(super) use position::scramble;
pub use position::{Move, Position};
pub(super) use record::perpetual_checker;
pub use record::{Cause, Record, Verdict};
pub use square::Square;
pub use usi::ParseError;
