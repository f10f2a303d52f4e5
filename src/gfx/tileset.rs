//! Where a tile layer's pictures come from.

use super::bitmap::Bitmap;
use super::format::{Format, Rgba8};
use super::source::{AsPixels, Source};
use crate::error::Error;
use crate::grid::Grid;

/// Numbered sprites for tile layers: a `Sheet`, a [`BitmapSheet`], or a type of your own.
pub trait Tileset<F: Format> {
    /// The sprite for a tile's index; `None` draws nothing.
    fn sprite(&self, index: u32) -> Option<impl Source<F>>;

    /// The greatest width or height of any sprite, which says how far off the
    /// canvas a cell can be and still show.
    fn longest_side(&self) -> u32;
}

/// A [`Bitmap`] cut by a [`Grid`]: a sheet that needs no allocator.
///
/// ```
/// # use blitgrid::prelude::*;
/// const TILES: BitmapSheet<Rgb565> =
///     BitmapSheet::constant(Bitmap::constant(&[0xffff; 32 * 8], 32, 8), Grid::new(4, 1).cell(8, 8));
/// assert_eq!(TILES.get(3).unwrap().bounds(), Rect::new(0, 0, 8, 8));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BitmapSheet<'a, F: Format = Rgba8> {
    bitmap: Bitmap<'a, F>,
    grid: Grid,
}

impl<'a, F: Format> BitmapSheet<'a, F> {
    /// A sheet for a `const` or a `static`.
    ///
    /// # Panics
    /// The grid is empty or reaches outside the bitmap. In a constant that stops the build.
    pub const fn constant(bitmap: Bitmap<'a, F>, grid: Grid) -> Self {
        assert!(bitmap.bounds().holds(grid.bounds()), "the grid does not fit the bitmap");
        Self { bitmap, grid }
    }

    /// Cuts a bitmap into a grid's cells.
    ///
    /// # Errors
    /// The grid is empty or reaches outside the bitmap.
    pub fn new(bitmap: Bitmap<'a, F>, grid: Grid) -> Result<Self, Error> {
        bitmap.pixels().check_region(grid.bounds())?;
        Ok(Self { bitmap, grid })
    }

    /// A cell's part of the bitmap; `None` past the last cell.
    #[inline]
    pub const fn get(&self, index: usize) -> Option<Bitmap<'a, F>> {
        if index < self.grid.len() { Some(self.bitmap.cut(self.grid.rect(index))) } else { None }
    }
}

impl<F: Format, G: Format> Tileset<F> for BitmapSheet<'_, G> {
    #[inline]
    fn sprite(&self, index: u32) -> Option<impl Source<F>> {
        self.get(index as usize)
    }

    fn longest_side(&self) -> u32 {
        let cell = self.grid.rect(0);
        cell.w.max(cell.h) as u32
    }
}
