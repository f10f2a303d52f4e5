//! What a game on a desktop starts from: its environment and its display.

use std::hash::{BuildHasher, RandomState};
use std::{env, ffi::OsString, fs, path::Path, vec::Vec};

use winit::dpi::LogicalSize;
use winit::window::{Window, WindowAttributes};

use crate::Error;

pub(crate) const IN_PAGE: bool = false;

pub(crate) fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub(crate) fn read_replay(path: &Path) -> Result<Vec<u8>, Error> {
    Ok(fs::read(path)?)
}

/// Refuses what winit would panic on, or explain badly.
pub(crate) fn check_display() -> Result<(), Error> {
    #[cfg(target_os = "linux")]
    if variable("WAYLAND_DISPLAY").or(variable("WAYLAND_SOCKET")).is_none() {
        if variable("DISPLAY").is_none() {
            return Err(Error::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".into()));
        }
        if xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            let cause = "a window on X11 needs libxkbcommon-x11, which is not installed";
            return Err(Error::System(cause.into()));
        }
    }
    Ok(())
}

pub(crate) fn window_attributes(
    title: &str,
    size: LogicalSize<f64>,
) -> Result<WindowAttributes, Error> {
    Ok(Window::default_attributes().with_title(title).with_inner_size(size))
}

/// Rust prints them already.
pub(crate) fn show_panics() {}

/// The window closes, and the caller is handed the error.
pub(crate) fn show_end(_: Option<&Error>) {}
