//! Shogi: its rules, notations and computer player, which need no window, and its scene.
//!
//! ```
//! use blitgrid_arcade::shogi::Record;
//!
//! let mut game: Record = "startpos moves 7g7f 3c3d".parse()?;
//! game.play("8h2b+".parse()?)?;
//! assert_eq!(
//!     game.position().to_string(),
//!     "lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B 4"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod kif;
mod notation;
mod player;
mod rules;
mod scene;

pub use kif::Kif;
pub use notation::Notation;
pub use player::{Decision, Level, Thought};
pub use rules::{
    Cause, Handicap, Illegal, Kind, Move, ParseError, Piece, Position, Record, Side, Square,
    Verdict,
};
pub(crate) use scene::{CABINET, Sprites};
