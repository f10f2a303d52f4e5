//! Tiles, and layers of them.

use core::ops::{Deref, DerefMut};

use super::canvas::Canvas;
use super::format::Format;
use super::kernel::batch::Batch;
use super::options::{Blend, Blit, Orientation};
use super::source::AsPixels;
use super::tileset::Tileset;
use crate::error::Error;
use crate::geom::{Point, Rect};
use crate::grid::Grid;

/// A cell of a map: an index into a [`Tileset`], and an orientation.
///
/// A layer can also hold bare `u8` or `u16` indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(u32);

impl Tile {
    const INDEX_BITS: u32 = 29;

    /// Draws nothing.
    pub const EMPTY: Self = Self((1 << Self::INDEX_BITS) - 1);

    /// An upright tile. An index of 2^29 - 1 or more is [`EMPTY`](Self::EMPTY).
    #[inline]
    pub const fn new(index: u32) -> Self {
        if index < Self::EMPTY.0 { Self(index) } else { Self::EMPTY }
    }

    /// The same index, laid another way.
    pub const fn orient(self, orientation: Orientation) -> Self {
        Self(self.0 & Self::EMPTY.0 | (orientation.0 as u32) << Self::INDEX_BITS)
    }

    /// The index; `None` for an empty cell.
    #[inline]
    pub const fn index(self) -> Option<u32> {
        let index = self.0 & Self::EMPTY.0;
        if index == Self::EMPTY.0 { None } else { Some(index) }
    }

    /// How the tile is laid.
    #[inline]
    pub const fn orientation(self) -> Orientation {
        Orientation((self.0 >> Self::INDEX_BITS) as u8)
    }
}

impl From<u8> for Tile {
    #[inline]
    fn from(index: u8) -> Self {
        Self(index.into())
    }
}

impl From<u16> for Tile {
    #[inline]
    fn from(index: u16) -> Self {
        Self(index.into())
    }
}

/// Parallax is held in 65,536ths.
const PARALLAX_BITS: u32 = 16;

/// A tile for each cell of a [`Grid`], kept in a `Vec` or borrowed as a slice.
///
/// ```
/// # use blitgrid::prelude::*;
/// # let sheet = Sheet::new(&Image::new(64, 16)?, Grid::new(4, 1).cell(16, 16))?;
/// # let mut frame = Surface::<Rgba8>::new(320, 240)?;
/// let grid = Grid::new(1000, 1000).cell(16, 16);
/// let mut ground = TileLayer::new(grid, vec![Tile::new(0); grid.len()])?;
/// ground.set((12, 7), Tile::new(3).orient(Orientation::UPRIGHT.flip_x()));
/// frame.canvas().camera((100, 50)).draw_tiles(&ground, &sheet);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileLayer<C> {
    grid: Grid,
    tiles: C,
    parallax: [i32; 2],
    opacity: u8,
}

impl<C> TileLayer<C> {
    const fn over(grid: Grid, tiles: C) -> Self {
        Self { grid, tiles, parallax: [1 << PARALLAX_BITS; 2], opacity: 255 }
    }

    /// Sets how much of the camera's movement the layer follows on each axis:
    /// 1 moves with the world, 0.5 is far away, and 0 stays on the screen.
    pub const fn parallax(mut self, x: f32, y: f32) -> Self {
        let one = (1 << PARALLAX_BITS) as f32;
        self.parallax = [(x * one) as i32, (y * one) as i32];
        self
    }

    /// Sets the opacity of every tile. At 0 the layer costs nothing.
    pub const fn opacity(mut self, opacity: u8) -> Self {
        self.opacity = opacity;
        self
    }

    /// The layer's cells, for going between pixels and positions.
    pub const fn grid(&self) -> Grid {
        self.grid
    }
}

impl<'a, T> TileLayer<&'a [T]> {
    /// A layer for a `const` or a `static`.
    ///
    /// # Panics
    /// There is not one tile for each cell. In a constant that stops the build.
    pub const fn constant(grid: Grid, tiles: &'a [T]) -> Self {
        assert!(tiles.len() == grid.len(), "the grid needs one tile for each cell");
        Self::over(grid, tiles)
    }
}

impl<C: Deref<Target = [T]>, T: Copy + Into<Tile>> TileLayer<C> {
    /// A layer of these tiles, row by row.
    ///
    /// # Errors
    /// There is not one tile for each cell.
    pub fn new(grid: Grid, tiles: C) -> Result<Self, Error> {
        if tiles.len() != grid.len() {
            return Err(Error::TileCount { cells: grid.len(), tiles: tiles.len() });
        }
        Ok(Self::over(grid, tiles))
    }

    /// The tile at a column and row; `None` outside the grid.
    pub fn get(&self, position: impl Into<Point>) -> Option<T> {
        self.grid.index(position).map(|index| self.tiles[index])
    }

    /// The pixels and the tile of each cell that overlaps an area, row by row.
    #[inline]
    pub fn cells_in<'a>(&'a self, area: Rect) -> impl Iterator<Item = (Rect, T)>
    where
        T: 'a,
    {
        let span = |start: i32, length: i32| i64::from(start)..i64::from(start) + i64::from(length);
        let cells = self.grid.touching(span(area.x, area.w), span(area.y, area.h));
        let (cell, tiles) = (self.grid.rect(0), &*self.tiles);
        let cells = cells.filter(move |_| !area.is_empty());
        cells
            .flatten()
            .map(move |(index, (x, y))| (Rect { x: x as i32, y: y as i32, ..cell }, tiles[index]))
    }

    /// Changes the tile at a column and row. Outside the grid it does nothing.
    pub fn set(&mut self, position: impl Into<Point>, tile: T)
    where
        C: DerefMut,
    {
        if let Some(index) = self.grid.index(position) {
            self.tiles[index] = tile;
        }
    }
}

impl<F: Format> Canvas<'_, F> {
    /// The pixel of the world that the cameras put in the middle of the canvas.
    #[cfg(feature = "tiled")]
    pub(crate) fn view_center(&self) -> Point {
        let [x, y] = [self.camera.0, self.camera.1].map(crate::geom::saturate);
        self.bounds().center() + (x, y)
    }

    /// Draws the visible cells of a layer, row by row. A sprite of another size
    /// than its cell stands on the cell's bottom left corner.
    pub fn draw_tiles<T: Copy + Into<Tile>>(
        &mut self,
        layer: &TileLayer<impl Deref<Target = [T]>>,
        tileset: &impl Tileset<F>,
    ) {
        let clip = self.target.clip;
        if layer.opacity == 0 || clip.is_empty() {
            return;
        }
        let start = |origin: i64, camera: i64, parallax: i32| {
            origin + camera - ((i128::from(camera) * i128::from(parallax)) >> PARALLAX_BITS) as i64
        };
        let left = start(self.target.origin.0, self.camera.0, layer.parallax[0]);
        let top = start(self.target.origin.1, self.camera.1, layer.parallax[1]);

        let cell = layer.grid.rect(0);
        let overhang =
            |cell_side: i32| (i64::from(tileset.longest_side()) - i64::from(cell_side)).max(0);
        let xs = clip.left - left - overhang(cell.w)..clip.right - left;
        let ys = clip.top - top..clip.bottom - top + overhang(cell.h);
        let mut batch = Batch::new(&mut self.target, Blend::Over);
        for row in layer.grid.touching(xs, ys) {
            for (index, (x, y)) in row {
                let tile: Tile = layer.tiles[index].into();
                let Some(sprite) = tile.index().and_then(|index| tileset.sprite(index)) else {
                    continue;
                };
                let (size, orientation) = (sprite.pixels().bounds(), tile.orientation());
                let height = if orientation.is_transposed() { size.w } else { size.h };
                let corner = (left + x, top + y + i64::from(cell.h) - i64::from(height));
                if orientation == Orientation::UPRIGHT && layer.opacity == 255 {
                    batch.add(&sprite, corner);
                } else {
                    batch.target().blit_with(
                        &sprite,
                        corner,
                        &Blit::new().orient(orientation).opacity(layer.opacity),
                    );
                }
            }
        }
    }
}
