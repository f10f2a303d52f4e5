//! A software-rendered pixel framework: a SIMD sprite blitter, a fixed-timestep
//! loop, and mouse, keyboard and gamepad input on grids.
//!
//! ```
//! use blitgrid::prelude::*;
//!
//! let mut frame = [0u8; 160 * 120 * 4];
//! let mut canvas: Canvas = Canvas::new(&mut frame, 160, 120)?;
//! canvas.clear(Color::BLACK);
//! canvas.text("Hello", (8, 8), Color::WHITE);
//! # Ok::<(), Error>(())
//! ```
//!
//! Start with [`Canvas`] to draw into a buffer of your own, or with `Scene` and
//! `Window` to make a game. With `default-features = false` the crate is only the
//! blitter, and needs neither `std` nor an allocator.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "alloc")]
mod audio;
#[cfg(feature = "bake")]
mod bake;
mod color;
mod error;
#[cfg(feature = "alloc")]
mod game;
mod geom;
mod gfx;
mod grid;
#[cfg(any(feature = "window", feature = "save"))]
mod host;
#[cfg(feature = "alloc")]
mod input;
mod load;
#[cfg(feature = "alloc")]
mod path;
#[cfg(feature = "alloc")]
mod ui;

#[cfg(feature = "bake")]
pub use bake::Bake;
pub use color::Color;
pub use error::Error;
pub use geom::{Point, Rect};
pub use gfx::*;
pub use grid::*;
#[cfg(any(feature = "window", feature = "save"))]
pub use host::*;
#[cfg(feature = "embed")]
#[doc(hidden)]
pub use include_dir;
#[cfg(feature = "std")]
pub use load::*;
#[cfg(feature = "alloc")]
pub use path::{Distances, Passage, Reach};
#[cfg(feature = "alloc")]
pub use {audio::*, game::*, input::*, ui::*};

/// Compiles the examples in these pages.
#[cfg(all(doctest, feature = "window"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/boards.md")]
#[doc = include_str!("../docs/drawing.md")]
#[doc = include_str!("../docs/input.md")]
#[doc = include_str!("../docs/paths.md")]
#[doc = include_str!("../docs/scenes.md")]
#[doc = include_str!("../docs/sound.md")]
#[doc = include_str!("../docs/testing.md")]
#[doc = include_str!("../docs/window.md")]
struct Manual;

#[cfg(all(doctest, feature = "bake", feature = "embedded-graphics", feature = "window"))]
#[doc = include_str!("../docs/embedding.md")]
struct Embedding;

/// And those that need more than the default features, which the workspace has.
#[cfg(all(
    doctest,
    feature = "window",
    feature = "embed",
    feature = "japanese",
    feature = "save",
    feature = "tiled"
))]
#[doc = include_str!("../docs/assets.md")]
#[doc = include_str!("../docs/saves.md")]
#[doc = include_str!("../docs/text.md")]
#[doc = include_str!("../docs/tiled.md")]
struct ManualOfFeatures;

/// What scenes use, in one import. What only tests and hosts need, such as `Harness`, `Setup`
/// and `Event`, is at the root.
pub mod prelude {
    #[cfg(feature = "save")]
    pub use crate::Save;
    #[cfg(feature = "window")]
    pub use crate::Window;
    #[doc(no_inline)]
    pub use crate::gfx::*;
    #[cfg(feature = "tiled")]
    #[doc(no_inline)]
    pub use crate::tiled::Map;
    #[cfg(feature = "alloc")]
    pub use crate::{
        Action, Area, Board, Channel, Choice, Control, Cursor, Device, Ease, Flow, Gesture, Input,
        Key, Lerp, Menu, Mouse, Pad, Play, Rng, Sample, Scene, Sound, Style, Tick, Timer, Tone,
        Transition, Tune, Tween,
    };
    #[cfg(feature = "alloc")]
    pub use crate::{Animator, CardSprite};
    #[cfg(feature = "std")]
    pub use crate::{Assets, Live, Load};
    pub use crate::{Color, Error, Grid, Point, Rect};
    #[cfg(feature = "alloc")]
    pub use crate::{Distances, Passage, Reach};
}
