//! Action, card and board games, built on blitgrid's public API.
//!
//! [`Arcade`] is one scene that any host can run. The option `game` starts that [`Game`] in
//! place of the menu, `demo` hands every game to the computer, and `lang` picks a [`Lang`].
//!
//! ```
//! use blitgrid::{Runner, Setup};
//! use blitgrid_arcade::{Arcade, HEIGHT, WIDTH};
//!
//! let setup = Setup::new(WIDTH, HEIGHT).seed(7).option("game", "memory").option("demo", "on");
//! let mut runner = Runner::new(setup, Arcade::new())?;
//! while !runner.scene::<Arcade>().is_some_and(Arcade::is_over) {
//!     runner.tick();
//! }
//! # Ok::<(), blitgrid::Error>(())
//! ```

#![forbid(unsafe_code)]

mod art;
mod cabinet;
mod controls;
mod game;
pub mod palette;
mod phrases;
mod play;
mod shell;
mod sounds;
mod text;
mod theme;
mod ui;

mod breakout;
pub mod cards;
mod koikoi;
mod pairs;
pub mod shogi;
pub mod tactics;

pub use game::Game;
pub use shell::Arcade;
pub use text::Lang;

/// The width of the frame.
pub const WIDTH: u32 = 640;
/// The height of the frame.
pub const HEIGHT: u32 = 360;

const FRAME: blitgrid::Rect = blitgrid::Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

/// The error for a name that is none of `names`.
fn not_among(
    what: &'static str,
    name: &str,
    names: impl IntoIterator<Item = impl ToString>,
) -> blitgrid::Error {
    let names: Vec<_> = names.into_iter().map(|name| name.to_string().to_lowercase()).collect();
    blitgrid::Error::Invalid { what, cause: format!("{name:?} is not one of {}", names.join(", ")) }
}

/// What every game and screen is written with.
mod prelude {
    pub(crate) use blitgrid::prelude::*;
    pub(crate) use serde_json::{Value, json};

    pub(crate) use crate::art::Art;
    pub(crate) use crate::cabinet::{Cabinet, Choices, PICTURE, POSTER, Page, Scoring};
    pub(crate) use crate::play::{Ending, Outcome, Play, Start, place};
    pub(crate) use crate::text::{Lang, Text};
    pub(crate) use crate::theme::STAGE;
    pub(crate) use crate::ui::Ui;
    pub(crate) use crate::{FRAME, art, controls, palette, phrases, sounds, theme};
}
