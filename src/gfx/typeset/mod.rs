//! Text in any font: layout, alignment, outlines and shadows.
//!
//! Text is a `Display`, and there may be no allocator to hold what it writes.
//! So it is formatted once to find the lines, and again for each one drawn.

mod baked;
mod breaks;
#[cfg(feature = "alloc")]
mod builder;
mod draw;
mod font;
mod lines;
mod mask;
mod packed;
#[cfg(feature = "alloc")]
mod sheet;
mod style;

#[cfg(feature = "bdf")]
pub(crate) use builder::FontBuilder;
pub use font::Font;
#[cfg(feature = "bdf")]
pub(crate) use packed::Metrics;
pub use style::TextStyle;
