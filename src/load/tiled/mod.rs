//! Maps from the Tiled editor: TMX files, with their tilesets and templates.
//!
//! The XML is read here, and not by the `tiled` crate, because that crate takes
//! memory by the sizes that a file claims and inflates layers without bound.

mod cells;
mod draw;
mod layer;
mod object;
mod properties;
mod tilesets;
mod xml;

use alloc::vec::Vec;

pub use layer::{Content, Layer};
pub use object::{Object, Shape};
pub use properties::{Properties, Property};
pub use tilesets::TileInfo;

use crate::{AssetFile, Color, Error, Format, Grid, Load, Point, Rect, Rgba8, Slide, Tile};
use layer::Layers;
use tilesets::{Art, Tilesets};

const MAX_CELLS: usize = 1 << 24;

/// A map from Tiled, with its tiles prepared for canvases of one format.
///
/// ```no_run
/// # use blitgrid::prelude::*;
/// # let mut frame = Surface::<Rgba8>::new(320, 180)?;
/// let map: Map = Map::load("levels/cave.tmx")?;
/// let start = map.object("start").expect("the level has a start").rect();
/// let landed = map.slide(start, (0, 40)).to;
/// map.draw(&mut frame.canvas().camera(landed.center() - (160, 90)), 0);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map<F: Format = Rgba8> {
    /// The layers from back to front, with each group before the layers in it.
    pub layers: Vec<Layer<F>>,
    /// The background colour, which drawing leaves to the game.
    pub background: Option<Color>,
    /// The custom properties.
    pub properties: Properties,
    grid: Grid,
    art: Vec<Art<F>>,
    infos: Vec<TileInfo>,
    parallax_origin: (f32, f32),
    /// Whether columns, and whether rows, are drawn from the last to the first.
    backward: (bool, bool),
    /// The pixels that a tile can cover, from the top left corner of its cell.
    reach: Rect,
}

impl<F: Format> Load for Map<F> {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        let map = xml::parse(file.text()?, "map")?;
        map.choice("orientation", &[("orthogonal", ())])?;
        let side = |field| match map.needed::<u16>(field)? {
            size @ 1..=16_384 => Ok(i32::from(size)),
            size => {
                Err(map.error(format_args!("{field} is {size}, and should be from 1 to 16384")))
            }
        };
        let cell = (side("tilewidth")?, side("tileheight")?);
        let infinite = map.flag("infinite")? == Some(true);
        let (width, height) = (map.needed::<u32>("width")?, map.needed::<u32>("height")?);
        if !infinite && u64::from(width.max(1)) * u64::from(height.max(1)) > MAX_CELLS as u64 {
            return Err(map.error(format_args!(
                "{width}x{height} cells is too large: the limit is {MAX_CELLS}"
            )));
        }
        cells::check(&map, infinite, &mut 0)?;

        let tilesets = Tilesets::of(file, &map, cell)?;
        let (objects, layers, used) = Default::default();
        let mut reader = Layers { file, cell, infinite, tilesets, objects, layers, used };
        reader.read(&map, None, 1.0)?;
        let cells = match infinite {
            false => Rect::new(0, 0, width as i32, height as i32),
            true if reader.used.is_empty() => Rect::new(0, 0, 1, 1),
            true => reader.used,
        };
        let orders = [
            ("right-down", (false, false)),
            ("right-up", (false, true)),
            ("left-down", (true, false)),
            ("left-up", (true, true)),
        ];
        let origin = |field| map.float(field).map(Option::unwrap_or_default);
        Ok(Self {
            background: map.color("backgroundcolor")?,
            properties: Properties::read(&map)?,
            grid: layer::grid(&map, cells, cell)?,
            parallax_origin: (origin("parallaxoriginx")?, origin("parallaxoriginy")?),
            backward: map.choice("renderorder", &orders)?.unwrap_or_default(),
            reach: draw::reach(&reader.tilesets.art, cell),
            layers: reader.layers,
            art: reader.tilesets.art,
            infos: reader.tilesets.infos,
        })
    }
}

impl<F: Format> Map<F> {
    /// The map's cells and the pixels that they cover. For an infinite map these
    /// are the 16x16 blocks around its tiles, which may start left of or above (0, 0).
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The column and row under a pixel, as Tiled numbers them.
    pub fn cell_at(&self, pixel: impl Into<Point>) -> Point {
        let (Point { x, y }, cell) = (pixel.into(), self.grid.rect(0));
        Point::new(x.div_euclid(cell.w), y.div_euclid(cell.h))
    }

    /// The first layer with this name.
    pub fn layer(&self, name: &str) -> Option<&Layer<F>> {
        self.layers.iter().find(|layer| layer.name == name)
    }

    /// The first layer with this name, to change.
    pub fn layer_mut(&mut self, name: &str) -> Option<&mut Layer<F>> {
        self.layers.iter_mut().find(|layer| layer.name == name)
    }

    /// The objects of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// The first object with this name.
    pub fn object(&self, name: &str) -> Option<&Object> {
        self.objects().find(|object| object.name == name)
    }

    /// What its tileset says about a tile; `None` for an empty one.
    pub fn info(&self, tile: Tile) -> Option<&TileInfo> {
        self.infos.get(tile.index()? as usize)
    }

    /// Every tile of every tileset.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, &TileInfo)> {
        (0..).map(Tile::new).zip(&self.infos)
    }

    /// The solid cells that overlap an area. A cell is solid when its tile, or its
    /// layer, has the property `solid` checked, whether or not the layer is visible.
    pub fn solids(&self, area: Rect) -> impl Iterator<Item = Rect> {
        self.layers.iter().filter_map(|layer| Some((layer, layer.tiles()?))).flat_map(
            move |(layer, tiles)| {
                let all = layer.properties.bool("solid") == Some(true);
                let is_solid = move |tile| self.art(tile).is_some_and(|art| all || art.solid);
                tiles.cells_in(area).filter(move |&(_, tile)| is_solid(tile)).map(|(cell, _)| cell)
            },
        )
    }

    /// Whether any of an area is in [`solids`](Self::solids).
    pub fn is_solid(&self, area: Rect) -> bool {
        self.solids(area).next().is_some()
    }

    /// Moves a box until [`solids`](Self::solids) stop it: see [`Slide::new`].
    pub fn slide(&self, body: Rect, by: impl Into<Point>) -> Slide {
        Slide::new(body, by, |area| self.solids(area))
    }

    #[inline]
    fn art(&self, tile: Tile) -> Option<&Art<F>> {
        self.art.get(tile.index()? as usize)
    }
}
