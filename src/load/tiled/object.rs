//! Objects, and the templates that they can start from.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use std::path::PathBuf;

use super::properties::Properties;
use super::tilesets::{self, Tilesets};
use super::xml::{self, Element};
use crate::{AssetFile, Error, Format, Point, Rect, Tile};

/// Bounds what objects copy from templates and tiles, in bytes of the XML it came from.
const MAX_INHERITED: usize = 1 << 26;

/// Something placed on an object layer, or a tile's collision shape. It has
/// whatever its template and its tile give it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// Unique in the map.
    pub id: u32,
    /// The name, which may be empty.
    pub name: String,
    /// The class, which older versions of Tiled call the type.
    pub class: String,
    /// The position in the map's pixels as Tiled shows it, plus its layer's
    /// offset. For a tile that is usually the bottom left corner: see [`rect`](Self::rect).
    pub position: (f32, f32),
    /// The width and height.
    pub size: (f32, f32),
    /// Degrees clockwise about the position.
    pub rotation: f32,
    /// Whether it is shown.
    pub visible: bool,
    /// What kind of object it is.
    pub shape: Shape,
    /// The custom properties.
    pub properties: Properties,
    /// Where the position lies in the object, as parts of its size.
    anchor: (f32, f32),
}

/// The kinds of [`Object`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle.
    #[default]
    Rect,
    /// An ellipse.
    Ellipse,
    /// A rectangle with round ends.
    Capsule,
    /// A point.
    Point,
    /// A closed outline, as offsets from the position.
    Polygon(Vec<(f32, f32)>),
    /// An open line, as offsets from the position.
    Polyline(Vec<(f32, f32)>),
    /// A text box.
    Text(String),
    /// A tile, which [`Map::draw_object`](super::Map::draw_object) draws.
    Tile(Tile),
}

impl Object {
    /// The object's box before rotation, from its top left corner, to the nearest pixel.
    pub fn rect(&self) -> Rect {
        let (w, h) = self.size;
        let (x, y) = (self.position.0 - w * self.anchor.0, self.position.1 - h * self.anchor.1);
        let (corner, size) = (nearest((x, y)), nearest((w, h)));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// An object as `element` has it, over `base`. A tile is left to the caller.
    pub(super) fn read(element: &Element, base: Option<&Self>) -> Result<Self, Error> {
        let mut object = base.cloned().unwrap_or(Self { visible: true, ..Self::default() });
        object.id = element.or("id", 0)?;
        object.name = element.get("name").map_or(object.name, String::from);
        object.class = element.class().map_or(object.class, String::from);
        object.visible = element.flag("visible")?.unwrap_or(object.visible);
        for (field, value) in [
            ("x", &mut object.position.0),
            ("y", &mut object.position.1),
            ("width", &mut object.size.0),
            ("height", &mut object.size.1),
            ("rotation", &mut object.rotation),
        ] {
            *value = element.float(field)?.unwrap_or(*value);
        }
        for child in &element.children {
            object.shape = match child.name {
                "ellipse" => Shape::Ellipse,
                "capsule" => Shape::Capsule,
                "point" => Shape::Point,
                "polygon" => Shape::Polygon(points(child)?),
                "polyline" => Shape::Polyline(points(child)?),
                "text" => Shape::Text((*child.text).into()),
                _ => continue,
            };
        }
        let inherited = core::mem::replace(&mut object.properties, Properties::read(element)?);
        object.properties.inherit(&inherited);
        Ok(object)
    }
}

pub(super) fn nearest((x, y): (f32, f32)) -> Point {
    Point::floor(x + 0.5, y + 0.5)
}

fn points(element: &Element) -> Result<Vec<(f32, f32)>, Error> {
    let points = element.read("points", "pairs such as \"0,0 8,4\"", |list| {
        let pairs = list.split_whitespace().map(|pair| pair.split_once(','));
        pairs.map(|pair| Some((pair?.0.parse().ok()?, pair?.1.parse().ok()?))).collect()
    });
    points.map(Option::unwrap_or_default)
}

/// Reads a map's objects, and each template once.
#[derive(Default)]
pub(super) struct Objects {
    templates: BTreeMap<PathBuf, (Object, usize)>,
    inherited: usize,
}

impl Objects {
    pub fn read<F: Format>(
        &mut self,
        file: &AssetFile,
        element: &Element,
        offset: (f32, f32),
        tilesets: &mut Tilesets<F>,
    ) -> Result<Object, Error> {
        let mut base = None;
        if let Some(source) = element.get("template") {
            let path = file.resolve(source);
            if !self.templates.contains_key(&path) {
                let template = file.open(source, |file| template(file, tilesets))?;
                self.templates.insert(path.clone(), template);
            }
            let (object, len) = &self.templates[&path];
            (base, self.inherited) = (Some(object), self.inherited + len);
        }
        let mut object = Object::read(element, base)?;
        object.position = (object.position.0 + offset.0, object.position.1 + offset.1);
        if let Some(gid) = element.whole("gid")?.filter(|&gid| gid != 0) {
            let tile = tilesets.tile(gid).ok_or_else(|| element.error(tilesets::unknown(gid)))?;
            object.shape = Shape::Tile(tile);
        }
        if let Shape::Tile(tile) = object.shape
            && let Some(index) = tile.index()
        {
            let (info, art) = (&tilesets.infos[index as usize], &tilesets.art[index as usize]);
            self.inherited += info.len;
            object.anchor = info.anchor;
            object.properties.inherit(&info.properties);
            if object.class.is_empty() {
                object.class.clone_from(&info.class);
            }
            if object.size == (0.0, 0.0) {
                object.size = (art.place.w as f32, art.place.h as f32);
            }
        }
        if self.inherited > MAX_INHERITED {
            return Err(element.error(format_args!(
                "objects take more than the limit of {MAX_INHERITED} bytes from templates and tiles"
            )));
        }
        Ok(object)
    }
}

fn template<F: Format>(
    file: &AssetFile,
    tilesets: &mut Tilesets<F>,
) -> Result<(Object, usize), Error> {
    let root = xml::parse(file.text()?, "template")?;
    let element = root.child("object").ok_or_else(|| root.error("<object> is missing"))?;
    let mut object = Object::read(element, None)?;
    if let Some(gid) = element.whole("gid")?.filter(|&gid| gid != 0) {
        // A template numbers its tile by a tileset of its own.
        let sets = root.all("tileset").map(|it| tilesets.read(file, it));
        let sets = sets.collect::<Result<Vec<_>, _>>()?;
        let tile =
            tilesets.find(&sets, gid).ok_or_else(|| element.error(tilesets::unknown(gid)))?;
        object.shape = Shape::Tile(tile);
    }
    Ok((object, element.len))
}
