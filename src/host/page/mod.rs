//! What a browser's page does in its own way.

#[cfg(feature = "window")]
mod element;
#[cfg(feature = "save")]
pub(super) mod files;
#[cfg(feature = "window")]
mod screen;
#[cfg(feature = "speaker")]
mod speaker;

use core::fmt::Display;
use std::{format, io, string::String, string::ToString};

#[cfg(feature = "speaker")]
pub(super) use speaker::Speaker;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Window, console, js_sys};
#[cfg(feature = "window")]
pub(super) use {element::*, screen::Screen, web_time::Instant};

/// Tells the player something on the console.
pub(super) fn note(message: impl Display) {
    console::warn_1(&message.to_string().into());
}

fn window() -> io::Result<Window> {
    web_sys::window().ok_or_else(|| io::Error::other("the game is not running in a page"))
}

fn document() -> io::Result<Document> {
    window()?.document().ok_or_else(|| io::Error::other("the page has no document"))
}

fn create<T: JsCast>(tag: &str) -> io::Result<T> {
    document()?.create_element(tag).map(JsCast::unchecked_into).map_err(thrown)
}

/// What a call into the browser threw.
fn thrown(exception: JsValue) -> io::Error {
    let message = exception.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
    io::Error::other(message.unwrap_or_else(|| format!("{exception:?}")))
}
