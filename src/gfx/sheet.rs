//! Numbered sprites cut from one picture.

use alloc::{format, vec::Vec};
use core::ops::Deref;

use super::format::{Format, MAX_PIXELS, Rgba8};
use super::image::Image;
use super::source::Source;
use super::sprite::Sprite;
use super::tileset::Tileset;
use crate::color::Color;
use crate::error::Error;
use crate::geom::{Rect, saturate};
use crate::grid::Grid;

/// Prepared sprites, used as a slice: `sheet[7]`, `sheet.get(7)`, `sheet.len()`.
///
/// ```
/// # use blitgrid::prelude::*;
/// # let image = Image::new(510, 375)?;
/// # let mut frame = Surface::<Rgba8>::new(660, 380)?;
/// const FACES: Grid = Grid::new(10, 5).cell(51, 75);
/// let cards = Sheet::new(&image, FACES)?;
/// frame.canvas().blit(&cards[7], (10, 60));
/// assert_eq!(cards.len(), 50);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet<F: Format = Rgba8> {
    sprites: Vec<Sprite<F>>,
    longest_side: u32,
}

impl<F: Format> Sheet<F> {
    /// Prepares each cell of a grid, as [`Sprite::new`] does.
    ///
    /// # Errors
    /// The grid is empty or reaches outside the picture, or its cells overlap
    /// so much that they hold more than 2^26 pixels.
    pub fn new(image: &impl Source<F>, grid: Grid) -> Result<Self, Error> {
        image.pixels().check_region(grid.bounds())?;
        Self::from_regions(image, grid.rects())
    }

    /// Prepares regions of any size and place, such as CSS clip rectangles.
    ///
    /// # Errors
    /// A region is empty or reaches outside the picture, or together they hold
    /// more than 2^26 pixels.
    pub fn from_regions(
        image: &impl Source<F>,
        regions: impl IntoIterator<Item = Rect, IntoIter: Clone>,
    ) -> Result<Self, Error> {
        let (regions, pixels) = (regions.into_iter(), image.pixels());
        let (mut count, mut total, mut longest_side) = (0, 0, 0);
        for region in regions.clone() {
            pixels.check_region(region)?;
            count += 1;
            total += region.w as u64 * region.h as u64;
            longest_side = longest_side.max(region.w.max(region.h) as u32);
            if total > MAX_PIXELS {
                let cause = format!("its sprites hold more than the limit of {MAX_PIXELS} pixels");
                return Err(Error::Invalid { what: "sheet", cause });
            }
        }
        let mut sprites = Vec::with_capacity(count);
        for region in regions {
            sprites.push(Sprite::cut(image, region)?);
        }
        Ok(Self { sprites, longest_side })
    }

    pub(super) fn into_sprites(self) -> Vec<Sprite<F>> {
        self.sprites
    }
}

impl Image {
    /// As many whole cells as fit, starting `margin` from the top and the left
    /// and with `spacing` between them.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let mut image = Image::new(55, 37)?;
    /// image.erase_color(Color::hex(0xff00ff));
    /// let tiles: Sheet = Sheet::new(&image, image.grid((16, 16), 1, 2))?;
    /// assert_eq!(tiles.len(), 6);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn grid(&self, cell: (i32, i32), margin: i32, spacing: i32) -> Grid {
        let count = |side: u32, size: i32| {
            let room = i64::from(side) - i64::from(margin) + i64::from(spacing);
            saturate(room.checked_div(i64::from(size) + i64::from(spacing)).unwrap_or(0))
        };
        let grid = Grid::new(count(self.width(), cell.0), count(self.height(), cell.1));
        grid.cell(cell.0, cell.1).gap(spacing, spacing).at(margin, margin)
    }

    /// Makes every pixel of one colour transparent, for sheets that use a colour key.
    pub fn erase_color(&mut self, key: Color) {
        for pixel in self.canvas().target.bytes.as_chunks_mut().0 {
            *pixel = if *pixel == key.to_bytes() { [0; 4] } else { *pixel };
        }
    }
}

impl<F: Format> Tileset<F> for Sheet<F> {
    #[inline]
    fn sprite(&self, index: u32) -> Option<impl Source<F>> {
        self.sprites.get(index as usize)
    }

    fn longest_side(&self) -> u32 {
        self.longest_side
    }
}

impl<F: Format> Deref for Sheet<F> {
    type Target = [Sprite<F>];

    #[inline]
    fn deref(&self) -> &[Sprite<F>] {
        &self.sprites
    }
}
