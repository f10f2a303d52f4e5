//! Layers, and the groups that hand their settings down to them.

use alloc::{string::String, vec::Vec};

use super::cells;
use super::object::{Object, Objects, nearest};
use super::properties::Properties;
use super::tilesets::Tilesets;
use super::xml::Element;
use crate::color::scale;
use crate::{
    AssetFile, Blit, Color, Error, Format, Grid, Point, Rect, Rgba8, Sprite, Tile, TileLayer,
};

/// One of a map's layers. Its visibility, opacity, tint, offset and parallax
/// already include those of the groups around it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layer<F: Format = Rgba8> {
    /// The name.
    pub name: String,
    /// The class.
    pub class: String,
    /// The index of its group in [`Map::layers`](super::Map::layers).
    pub group: Option<usize>,
    /// Whether [`Map::draw`](super::Map::draw) draws it.
    pub visible: bool,
    /// From 0 to 255.
    pub opacity: u8,
    /// Multiplies its colours; white leaves them as they are.
    pub tint: Color,
    /// How much of the camera's movement it follows on each axis.
    pub parallax: (f32, f32),
    /// The custom properties.
    pub properties: Properties,
    /// What is on it.
    pub content: Content<F>,
    /// What is on the layer has been moved by this already.
    pub(super) offset: (f32, f32),
    pub(crate) blend: Blit<'static>,
    /// The cell at the top left of its tiles.
    pub(super) first_cell: Point,
}

/// What a [`Layer`] holds.
#[derive(Clone, Debug)]
pub enum Content<F: Format = Rgba8> {
    /// Tiles, on a grid that lies where they are drawn.
    Tiles(TileLayer<Vec<Tile>>),
    /// Objects, in the file's order.
    Objects(Vec<Object>),
    /// A picture.
    Image {
        /// The picture, unless none has been chosen.
        sprite: Option<Sprite<F>>,
        /// Whether it repeats across, and whether it repeats down.
        repeat: (bool, bool),
    },
    /// Nothing of its own: its layers come after it.
    Group,
}

pub(super) struct Layers<'a, 'f, F: Format> {
    pub file: &'a AssetFile<'f>,
    pub cell: (i32, i32),
    pub infinite: bool,
    pub tilesets: Tilesets<F>,
    pub objects: Objects,
    pub layers: Vec<Layer<F>>,
    /// The whole blocks around the cells of an infinite map that are not empty.
    pub used: Rect,
}

impl<F: Format> Layers<'_, '_, F> {
    /// Reads the layers in a map or a group. `opacity` is the group's, before rounding.
    pub fn read(
        &mut self,
        parent: &Element,
        group: Option<usize>,
        opacity: f32,
    ) -> Result<(), Error> {
        let is_layer =
            |it: &&Element| matches!(it.name, "layer" | "objectgroup" | "imagelayer" | "group");
        for element in parent.children.iter().filter(is_layer) {
            let opacity = opacity * element.float("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0);
            let mut layer = settings(element, group, opacity)?;
            if let Some(group) = group {
                layer.inherit(&self.layers[group]);
            }
            layer.content = match element.name {
                "layer" => self.tiles(element, &mut layer)?,
                "objectgroup" => {
                    let read =
                        |it| self.objects.read(self.file, it, layer.offset, &mut self.tilesets);
                    Content::Objects(element.all("object").map(read).collect::<Result<_, _>>()?)
                }
                "imagelayer" => {
                    let image = self.tilesets.image(self.file, element)?;
                    let sprite = image.map(|it| self.tilesets.cut(element, &it, it.bounds()));
                    let repeats = |field| element.flag(field).map(|flag| flag == Some(true));
                    let repeat = (repeats("repeatx")?, repeats("repeaty")?);
                    Content::Image { sprite: sprite.transpose()?, repeat }
                }
                _ => Content::Group,
            };
            self.layers.push(layer);
            if element.name == "group" {
                self.read(element, Some(self.layers.len() - 1), opacity)?;
            }
        }
        Ok(())
    }

    fn tiles(&mut self, element: &Element, layer: &mut Layer<F>) -> Result<Content<F>, Error> {
        let cells = cells::read(element, self.infinite, |gid| self.tilesets.tile(gid))?;
        self.used = self.used.union(cells.used);
        layer.first_cell = cells.bounds.origin();
        let grid = grid(element, cells.bounds, self.cell)?;
        let corner = grid.bounds().origin() + nearest(layer.offset);
        TileLayer::new(grid.at(corner.x, corner.y), cells.tiles).map(Content::Tiles)
    }
}

/// The pixels of a rectangle of cells.
pub(super) fn grid(owner: &Element, cells: Rect, (w, h): (i32, i32)) -> Result<Grid, Error> {
    const FARTHEST: i64 = 1 << 29;
    let edges = [(cells.x, w), (cells.right(), w), (cells.y, h), (cells.bottom(), h)];
    if edges.iter().any(|&(cell, size)| (i64::from(cell) * i64::from(size)).abs() > FARTHEST) {
        return Err(owner.error(format_args!(
            "it reaches past the limit of {FARTHEST} pixels from the origin"
        )));
    }
    Ok(Grid::new(cells.w, cells.h).cell(w, h).at(cells.x * w, cells.y * h))
}

fn settings<F: Format>(
    element: &Element,
    group: Option<usize>,
    opacity: f32,
) -> Result<Layer<F>, Error> {
    let pair = |x, y, default| {
        Ok::<_, Error>((element.float(x)?.unwrap_or(default), element.float(y)?.unwrap_or(default)))
    };
    let blends = [
        ("normal", Blit::new()),
        ("add", Blit::new().additive()),
        ("multiply", Blit::new().multiply()),
    ];
    // Before Tiled 0.15 an image layer's offset was its x and y.
    let is_old_image = element.name == "imagelayer" && element.get("offsetx").is_none();
    Ok(Layer {
        name: element.get("name").unwrap_or("").into(),
        class: element.class().unwrap_or("").into(),
        group,
        visible: element.flag("visible")?.unwrap_or(true),
        // Rounded down twice, as in Tiled's own renders.
        opacity: (((opacity * 256.0) as u32 * 255) >> 8) as u8,
        tint: element.color("tintcolor")?.unwrap_or(Color::WHITE),
        parallax: pair("parallaxx", "parallaxy", 1.0)?,
        properties: Properties::read(element)?,
        content: Content::Group,
        offset: if is_old_image { pair("x", "y", 0.0)? } else { pair("offsetx", "offsety", 0.0)? },
        blend: element.choice("mode", &blends)?.unwrap_or_default(),
        first_cell: Point::ZERO,
    })
}

impl<F: Format> Layer<F> {
    /// The tiles, if it is a tile layer.
    pub fn tiles(&self) -> Option<&TileLayer<Vec<Tile>>> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    /// The objects, of which only an object layer has any.
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    /// The tile at a column and row as Tiled numbers them, which is from below
    /// zero in some infinite maps. It is empty where the layer has none.
    pub fn tile(&self, cell: impl Into<Point>) -> Tile {
        self.tiles()
            .and_then(|tiles| tiles.get(cell.into() - self.first_cell))
            .unwrap_or(Tile::EMPTY)
    }

    /// Changes the tile at a column and row. Outside the layer it does nothing.
    pub fn set_tile(&mut self, cell: impl Into<Point>, tile: Tile) {
        if let Content::Tiles(tiles) = &mut self.content {
            tiles.set(cell.into() - self.first_cell, tile);
        }
    }

    fn inherit(&mut self, group: &Self) {
        let (tint, over) = (self.tint.to_bytes(), group.tint.to_bytes());
        self.tint = Color::from_bytes(core::array::from_fn(|i| scale(tint[i], over[i])));
        self.visible &= group.visible;
        self.offset = (self.offset.0 + group.offset.0, self.offset.1 + group.offset.1);
        self.parallax = (self.parallax.0 * group.parallax.0, self.parallax.1 * group.parallax.1);
        if self.blend == Blit::new() {
            self.blend = group.blend;
        }
    }
}
