//! The operating system's side: the window, its presenters, gamepads and files.
//!
//! `native` and `page` have the same items, and the rest knows either as `platform`.

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod capture;
#[cfg(feature = "window")]
mod desktop;
#[cfg(feature = "window")]
mod gif;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(feature = "window")]
mod overlay;
#[cfg(feature = "gamepad")]
mod pads;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(feature = "window")]
mod presenter;
#[cfg(feature = "window")]
mod recorder;
#[cfg(feature = "save")]
mod save_folder;
#[cfg(feature = "gamepad")]
mod seats;
#[cfg(feature = "window")]
mod session;
#[cfg(feature = "speaker")]
mod sound_device;
#[cfg(feature = "window")]
mod watcher;
#[cfg(feature = "window")]
mod window;

use core::fmt::Display;
use std::string::{String, ToString};
use std::vec::Vec;

#[cfg(not(target_family = "wasm"))]
use native as platform;
#[cfg(target_family = "wasm")]
use page as platform;
use platform::note;
#[cfg(feature = "window")]
pub use presenter::Presenter;
#[cfg(feature = "save")]
pub use save_folder::SaveFolder;
#[cfg(feature = "window")]
pub use window::{Outcome, Window};

use crate::Error;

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
