//! The operating system's side: the window, its presenters, gamepads and files.

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod capture;
#[cfg(feature = "window")]
mod desktop;
#[cfg(feature = "window")]
mod gif;
#[cfg(feature = "window")]
mod overlay;
#[cfg(feature = "gamepad")]
mod pads;
#[cfg(feature = "window")]
mod present;
#[cfg(feature = "window")]
mod recorder;
#[cfg(feature = "save")]
mod save_folder;
#[cfg(feature = "gamepad")]
mod seats;
#[cfg(feature = "window")]
mod session;
#[cfg(feature = "speaker")]
mod speaker;
#[cfg(feature = "window")]
mod watcher;
#[cfg(feature = "window")]
mod window;

use core::fmt::Display;
use std::io::{self, Write};
use std::string::{String, ToString};
use std::vec::Vec;

#[cfg(feature = "window")]
pub use present::Presenter;
#[cfg(feature = "save")]
pub use save_folder::SaveFolder;
#[cfg(feature = "window")]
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

/// A game's title as the start of a file's name: "My Game!" is `my-game`.
fn file_stem(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.map(str::to_lowercase).collect::<Vec<_>>().join("-");
    if stem.is_empty() { "blitgrid".into() } else { stem }
}
