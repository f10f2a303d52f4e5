//! The operating system's side: the window, its presenters, gamepads and files.

mod app;
mod capture;
mod desktop;
mod gif;
mod overlay;
#[cfg(feature = "gamepad")]
mod pads;
mod present;
mod recorder;
#[cfg(feature = "gamepad")]
mod seats;
mod session;
mod window;

use core::fmt::Display;
use std::io::{self, Write};
use std::string::ToString;

pub use present::Presenter;
pub use window::{Outcome, Window};

use crate::Error;

/// Tells the player something on standard error, if there is one.
fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Reports something that the game can go on without.
fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}

fn system(cause: impl Display) -> Error {
    Error::System(cause.to_string())
}
