//! Maps: tile layers, with animated tiles.

use alloc::vec::Vec;

use super::canvas::Canvas;
use super::format::Format;
use super::source::Source;
use super::tile::{Tile, TileLayer};
use super::tileset::Tileset;

/// Layers of tiles, and the animations that some of the tiles play.
///
/// ```
/// # use blitgrid::prelude::*;
/// # let sheet = Sheet::new(&Image::new(64, 16)?, Grid::new(4, 1).cell(16, 16))?;
/// # let (mut frame, ticks) = (Surface::<Rgba8>::new(320, 240)?, 0);
/// let grid = Grid::new(64, 16).cell(16, 16);
/// let mut map = TileMap::default();
/// map.layers.push(TileLayer::new(grid, vec![Tile::new(0); grid.len()])?.parallax(0.5, 1.0));
/// map.layers.push(TileLayer::new(grid, vec![Tile::new(2); grid.len()])?);
/// map.animate(2, &[(2, 30), (3, 30)]);
/// frame.canvas().camera((40, 0)).draw_map(&map, &sheet, ticks);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TileMap {
    /// The layers, from back to front.
    pub layers: Vec<TileLayer<Vec<Tile>>>,
    /// In order of index.
    animations: Vec<Animation>,
}

#[derive(Clone, Debug)]
struct Animation {
    index: u32,
    /// The index that each frame shows, and the time at which it ends.
    frames: Vec<(u32, u64)>,
}

impl TileMap {
    /// Makes every tile with this index loop through `frames`: pairs of an
    /// index and a duration, in the unit of the time that drawing is given.
    /// With no frames, the tile is still again.
    pub fn animate(&mut self, index: u32, frames: &[(u32, u32)]) {
        let frames = frames.iter().scan(0, |end, &(shown, duration)| {
            *end += u64::from(duration);
            Some((shown, *end))
        });
        let animation = Animation { index, frames: frames.collect() };
        match self.find(index) {
            Ok(at) => self.animations[at] = animation,
            Err(at) => self.animations.insert(at, animation),
        }
    }

    /// A tileset as the animations have it at `time`. With it, [`Canvas::draw_tiles`]
    /// draws one layer at a time, and sprites can go between them.
    pub fn animated<'a, F: Format>(
        &'a self,
        tileset: &'a impl Tileset<F>,
        time: u64,
    ) -> impl Tileset<F> + 'a {
        Animated { map: self, tileset, time }
    }

    #[inline]
    fn find(&self, index: u32) -> Result<usize, usize> {
        self.animations.binary_search_by_key(&index, |animation| animation.index)
    }

    #[inline]
    fn frame(&self, index: u32, time: u64) -> Option<u32> {
        let frames = &self.animations[self.find(index).ok()?].frames;
        let time = time.checked_rem(frames.last()?.1)?;
        Some(frames[frames.partition_point(|&(_, end)| end <= time)].0)
    }
}

struct Animated<'a, T> {
    map: &'a TileMap,
    tileset: &'a T,
    time: u64,
}

impl<F: Format, T: Tileset<F>> Tileset<F> for Animated<'_, T> {
    #[inline]
    fn sprite(&self, index: u32) -> Option<impl Source<F>> {
        self.tileset.sprite(self.map.frame(index, self.time).unwrap_or(index))
    }

    fn longest_side(&self) -> u32 {
        self.tileset.longest_side()
    }
}

impl<F: Format> Canvas<'_, F> {
    /// Draws every layer of a map, with its animations as they are at `time`.
    pub fn draw_map(&mut self, map: &TileMap, tileset: &impl Tileset<F>, time: u64) {
        for layer in &map.layers {
            self.draw_tiles(layer, &map.animated(tileset, time));
        }
    }
}
