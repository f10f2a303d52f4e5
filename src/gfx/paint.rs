//! What shapes and text are drawn with.

use super::format::Layout;
use super::palette::Palette;
use crate::color::Color;

/// A colour or a palette index, solid or through a pattern.
///
/// Anything that takes a paint also takes a [`Color`] or a `u8` index, in every
/// format: the canvas's [`Palette`] turns one into the other.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut frame = Surface::<Rgba8>::new(8, 8)?;
/// let mut canvas = frame.canvas();
/// canvas.fill_rect(canvas.bounds(), Paint::from(Color::WHITE).dither(128));
/// assert_eq!(canvas.pixel((0, 0)), Some(Color::WHITE));
/// assert_eq!(canvas.pixel((1, 0)), Some(Color::BLACK));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    color: Color,
    index: Option<u8>,
    /// A byte a row from the top, and in it a bit a column from the lowest.
    pub(super) pattern: u64,
}

pub(super) const SOLID: u64 = u64::MAX;

impl Paint {
    /// Paints with a colour.
    #[inline]
    pub const fn color(color: Color) -> Self {
        Self { color, index: None, pattern: SOLID }
    }

    /// Paints with an entry of the canvas's palette.
    #[inline]
    pub const fn index(index: u8) -> Self {
        Self { color: Color::BLACK, index: Some(index), pattern: SOLID }
    }

    /// Paints only where an 8x8 pattern has a bit set. The first byte is the
    /// top row and the highest bit its left pixel. The pattern repeats from the
    /// origin, so it moves with the camera.
    pub const fn pattern(self, rows: [u8; 8]) -> Self {
        Self { pattern: u64::from_be_bytes(rows).reverse_bits(), ..self }
    }

    /// Paints `coverage` 255ths of the pixels, in an ordered (Bayer) dither of 65 levels.
    pub const fn dither(self, coverage: u8) -> Self {
        let level = crate::color::scale(coverage, 64) as u32;
        let (mut pattern, mut pixel) = (0, 0);
        while pixel < 64 {
            let (x, y) = (pixel % 8, pixel / 8);
            let (mut rank, mut bit) = (0, 0);
            while bit < 3 {
                rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
                bit += 1;
            }
            pattern |= ((rank < level) as u64) << pixel;
            pixel += 1;
        }
        Self { pattern, ..self }
    }

    #[inline]
    pub(super) const fn to_color(self, palette: &Palette) -> Color {
        match self.index {
            Some(index) => palette.color(index),
            None => self.color,
        }
    }

    /// An index stays as it is on an indexed target, even if its colour stands twice.
    #[inline]
    pub(super) const fn to_raw(self, layout: Layout, palette: &Palette) -> u32 {
        match (self.index, layout) {
            (Some(index), Layout::Indexed) => index as u32,
            _ => layout.encode(self.to_color(palette), palette),
        }
    }
}

impl From<Color> for Paint {
    #[inline]
    fn from(color: Color) -> Self {
        Self::color(color)
    }
}

impl From<u8> for Paint {
    #[inline]
    fn from(index: u8) -> Self {
        Self::index(index)
    }
}
