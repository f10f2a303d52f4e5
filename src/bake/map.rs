//! A Tiled map as plain tile layers.
//!
//! Each layer is drawn and cut at the map's cells, and cells that look alike
//! become one tile. So flips, tints, offsets, large tiles and image layers all
//! end as upright tiles of one size, which are the cheapest to draw.

use alloc::{format, vec::Vec};
use std::collections::HashMap;

use super::constant::{Numbers, Value};
use super::{Bake, MAX_BYTES, invalid};
use crate::tiled::{Content, Layer, Map};
use crate::{Blit, Color, Error, Image};

/// Past the end of any sheet, in one byte or in two, and so it draws nothing.
const EMPTY: u16 = u16::MAX;

impl Bake {
    /// Adds a map's tile and image layers, hidden ones too. `NAME` is a sheet of the
    /// tiles that they use, and each `NAME_LAYER` a [`TileLayer`](crate::TileLayer) to
    /// draw with it. If any cell is [solid](Map::solids), `NAME_SOLID` has a 1 there.
    ///
    /// Objects are left out, animated tiles stand at their first frame, and what
    /// lies outside the map's cells is cut off.
    ///
    /// # Errors
    /// Also when a layer has a blend mode, or there are over 65,535 different tiles.
    pub fn map(mut self, name: &str, map: &Map) -> Result<Self, Error> {
        let (constant, grid) = (self.names.claim(name)?, map.grid());
        let (mut tiles, mut layers) = (Tiles::default(), Vec::new());
        for layer in &map.layers {
            if matches!(layer.content, Content::Tiles(_) | Content::Image { .. }) {
                self.reserve(grid.len())?;
                layers.push((layer, tiles.cut(map, layer, self.encoder.layout.bytes())?));
            }
        }
        if tiles.images.is_empty() {
            return Err(invalid("the map's layers draw nothing".into()));
        }
        let cells = tiles.images.iter().map(|image| (image, image.bounds()));
        let sheet = self.pack(grid.rect(0), cells)?;
        // A sheet of several columns may end in blank cells, which draw nothing either.
        let size = if tiles.images.len() < 256 { 1 } else { 2 };
        self.reserve((size - 1) * layers.len() * grid.len())?;
        self.add(constant.clone(), name, sheet);

        for (&Layer { ref name, parallax, opacity, .. }, cells) in layers {
            let cells = Numbers::new(size, cells.into_iter().map(u32::from));
            let layer = Value::Layer { grid, cells, parallax: bounded(parallax), opacity };
            self.add_part(&constant, name, &format!("The layer {name}"), layer);
        }
        let solid = Numbers::new(1, grid.rects().map(|cell| map.solids(cell).any(|_| true).into()));
        if solid.bytes.contains(&1) {
            self.reserve(grid.len())?;
            let layer = Value::Layer { grid, cells: solid, parallax: (1.0, 1.0), opacity: 255 };
            self.add_part(&constant, "solid", "A 1 for each solid cell", layer);
        }
        Ok(self)
    }
}

/// Within what a `TileLayer` holds. Groups multiply theirs, and source has no way to write infinity.
fn bounded((x, y): (f32, f32)) -> (f32, f32) {
    let bounded = |it: f32| if it.is_nan() { 0.0 } else { it.clamp(-32768.0, 32768.0) };
    (bounded(x), bounded(y))
}

#[derive(Default)]
struct Tiles {
    images: Vec<Image>,
    indexes: HashMap<Vec<u8>, u16>,
}

impl Tiles {
    /// The tile of each cell of a layer.
    fn cut(&mut self, map: &Map, layer: &Layer, pixel_bytes: usize) -> Result<Vec<u16>, Error> {
        if layer.blend != Blit::new() {
            return Err(invalid(format!("the layer {:?} has a blend mode", layer.name)));
        }
        let (mut plain, grid) = (layer.clone(), map.grid());
        (plain.parallax, plain.opacity) = ((1.0, 1.0), 255);
        let mut image = Image::new(grid.rect(0).w as u32, grid.rect(0).h as u32)?;
        let most = (MAX_BYTES / (image.as_bytes().len() / 4 * pixel_bytes)).min(EMPTY.into());
        let tiles = grid.rects().map(|cell| {
            image.canvas().clear(Color::TRANSPARENT);
            map.draw_layer(&mut image.canvas().camera(cell.origin()), &plain, 0);
            self.index(&image, most)
        });
        tiles.collect()
    }

    fn index(&mut self, image: &Image, most: usize) -> Result<u16, Error> {
        let bytes = image.as_bytes();
        if bytes.as_chunks().0.iter().fold(0, |any, &[_, _, _, alpha]| any | alpha) == 0 {
            return Ok(EMPTY);
        }
        if let Some(&index) = self.indexes.get(bytes) {
            return Ok(index);
        }
        if self.images.len() >= most {
            return Err(invalid(format!("the map passes the limit of {most} different tiles")));
        }
        let index = self.images.len() as u16;
        self.indexes.insert(bytes.into(), index);
        self.images.push(image.clone());
        Ok(index)
    }
}
