//! A software-rendered pixel framework.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod color;
mod error;
mod geom;
mod gfx;
mod grid;
mod load;

pub use color::Color;
pub use error::Error;
pub use geom::{Point, Rect};
pub use gfx::*;
pub use grid::*;

/// Everything that a game needs, in one import.
pub mod prelude {
    pub use crate::gfx::*;
    pub use crate::{Color, Error, Grid, Point, Rect};
}
