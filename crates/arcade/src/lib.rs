//! Breakout, memory and hanafuda pairs, built on blitgrid's public API.
//!
//! [`Arcade`] is one scene that any host can run. It reads two options: `game` starts
//! that [`Game`] in place of the menu, and `demo` hands every game to the computer.
//!
//! ```
//! use blitgrid::{Runner, Setup};
//! use blitgrid_arcade::{Arcade, HEIGHT, WIDTH};
//!
//! let setup = Setup::new(WIDTH, HEIGHT).seed(7).option("game", "memory").option("demo", "on");
//! let mut runner = Runner::new(setup, Arcade::new()?)?;
//! while !runner.scene::<Arcade>().is_some_and(Arcade::is_over) {
//!     runner.tick();
//! }
//! # Ok::<(), blitgrid::Error>(())
//! ```

#![forbid(unsafe_code)]

mod arcade;
mod art;
mod breakout;
mod game;
mod lobby;
mod pairs;
pub mod palette;
mod playing;
mod theme;

pub use arcade::Arcade;
pub use game::Game;

/// The width of the frame.
pub const WIDTH: u32 = 640;
/// The height of the frame.
pub const HEIGHT: u32 = 360;

const FRAME: blitgrid::Rect = blitgrid::Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);
