//! What a desktop does in its own way.

#[cfg(feature = "window")]
mod cpu;
#[cfg(feature = "save")]
pub(super) mod files;
#[cfg(feature = "gpu")]
mod gpu;
#[cfg(feature = "window")]
mod process;
#[cfg(feature = "window")]
mod screen;
#[cfg(feature = "speaker")]
mod speaker;

use core::fmt::Display;
use std::io::{self, Write};

#[cfg(feature = "speaker")]
pub(super) use speaker::Speaker;
#[cfg(feature = "window")]
pub(super) use {process::*, screen::Screen, std::time::Instant};

/// Tells the player something on standard error, if there is one.
pub(super) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
