//! Tilesets and image collections, cut into one list of tiles for the whole map.

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, sync::Arc, vec::Vec};
use core::ops::Range;
use std::path::PathBuf;

use super::object::Object;
use super::properties::Properties;
use super::xml::{self, Element};
use crate::gfx::MAX_PIXELS;
use crate::{AssetFile, Color, Error, Format, Image, Orientation, Rect, Sprite, Tile};

const MAX_TILES: usize = 1 << 18;
/// The top bits of a global tile ID are its flips, and a turn that only hexagonal maps use.
const ID_BITS: u32 = 0x0fff_ffff;

/// What a tileset says about one of its tiles.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TileInfo {
    /// The tileset's name.
    pub tileset: Arc<str>,
    /// The tile's ID in its tileset.
    pub id: u32,
    /// The class, which older versions of Tiled call the type.
    pub class: String,
    /// The custom properties.
    pub properties: Properties,
    /// The shapes from the collision editor, in the upright tile's pixels.
    pub shapes: Vec<Object>,
    /// Where a tile object's position lies in it, as parts of its size.
    pub(super) anchor: (f32, f32),
    /// The bytes of XML that describe it.
    pub(super) len: usize,
}

/// What drawing and collision need of a tile.
#[derive(Clone, Debug)]
pub(super) struct Art<F: Format> {
    pub sprite: Option<Sprite<F>>,
    /// The size that it is drawn at, and its offset from the cell's bottom left corner.
    pub place: Rect,
    /// The tile that each frame shows, and the millisecond at which the frame ends.
    pub frames: Vec<(usize, u64)>,
    pub solid: bool,
}

/// A tileset's first global ID, and where its tiles are in the list.
type Set = (u32, Range<usize>);

#[derive(Default)]
pub(super) struct Tilesets<F: Format> {
    pub art: Vec<Art<F>>,
    pub infos: Vec<TileInfo>,
    cell: (i32, i32),
    sets: Vec<Set>,
    /// The tiles of the low global IDs, which spares most cells a search.
    quick: Vec<Option<Tile>>,
    files: BTreeMap<PathBuf, Range<usize>>,
    images: BTreeMap<(PathBuf, Option<[u8; 4]>), Rc<Image>>,
    decoded_pixels: u64,
    cut_pixels: u64,
}

pub(super) fn unknown(gid: u32) -> String {
    format!("tile {} is in none of the tilesets", gid & ID_BITS)
}

impl<F: Format> Tilesets<F> {
    pub fn of(file: &AssetFile, map: &Element, cell: (i32, i32)) -> Result<Self, Error> {
        let mut all = Self { cell, ..Self::default() };
        let mut sets =
            map.all("tileset").map(|it| all.read(file, it)).collect::<Result<Vec<_>, _>>()?;
        sets.sort_by_key(|set| set.0);
        all.quick = (0..=all.art.len() as u32).map(|gid| all.find(&sets, gid)).collect();
        Ok(Self { sets, ..all })
    }

    /// The tile that one of the map's global IDs stands for.
    #[inline]
    pub fn tile(&self, gid: u32) -> Option<Tile> {
        self.quick.get(gid as usize).copied().unwrap_or_else(|| self.find(&self.sets, gid))
    }

    pub fn find(&self, sets: &[Set], gid: u32) -> Option<Tile> {
        let id = gid & ID_BITS;
        if id == 0 {
            return Some(Tile::EMPTY);
        }
        let (first, range) = sets[..sets.partition_point(|set| set.0 <= id)].last()?;
        let index = self.index(range.clone(), id - first)?;
        let flips = [
            (29, Orientation::transpose as fn(_) -> _),
            (30, Orientation::flip_y),
            (31, Orientation::flip_x),
        ];
        let set = flips.into_iter().filter(|(bit, _)| gid >> bit & 1 == 1);
        let orientation = set.fold(Orientation::UPRIGHT, |so_far, (_, flip)| flip(so_far));
        Some(Tile::new(index as u32).orient(orientation))
    }

    fn index(&self, set: Range<usize>, id: u32) -> Option<usize> {
        let infos = &self.infos[set.clone()];
        let in_place = infos.get(id as usize).filter(|info| info.id == id).map(|_| id as usize);
        Some(
            set.start
                + in_place.or_else(|| infos.binary_search_by_key(&id, |info| info.id).ok())?,
        )
    }

    /// Reads a `<tileset>` of a map or a template, from its own file if it has one.
    pub fn read(&mut self, file: &AssetFile, element: &Element) -> Result<Set, Error> {
        let first = element.needed("firstgid")?;
        let Some(source) = element.get("source") else {
            return Ok((first, self.add(file, element)?));
        };
        let path = file.resolve(source);
        if !self.files.contains_key(&path) {
            let tiles =
                file.open(source, |file| self.add(file, &xml::parse(file.text()?, "tileset")?))?;
            self.files.insert(path.clone(), tiles);
        }
        Ok((first, self.files[&path].clone()))
    }

    fn add(&mut self, file: &AssetFile, set: &Element) -> Result<Range<usize>, Error> {
        let (start, look) = (self.art.len(), Look::read(set, self.cell)?);
        let mut described = set
            .all("tile")
            .map(|tile| Ok((tile.needed("id")?, tile)))
            .collect::<Result<BTreeMap<u32, _>, Error>>()?;
        if let Some(image) = self.image(file, set)? {
            let size = |field| match set.needed::<u16>(field)? {
                0 => Err(set.error(format_args!("{field} is 0"))),
                size => Ok(i32::from(size)),
            };
            let (margin, spacing) = (set.or::<u16>("margin", 0)?, set.or::<u16>("spacing", 0)?);
            // Tiled too goes by the image, and not by `columns` and `tilecount`.
            let grid = image.grid(
                (size("tilewidth")?, size("tileheight")?),
                margin.into(),
                spacing.into(),
            );
            self.make_room(set, grid.len())?;
            for (id, region) in (0..).zip(grid.rects()) {
                let sprite = self.cut(set, &image, region)?;
                self.push(&look, id, Some(sprite));
            }
            described.retain(|&id, _| (id as usize) < grid.len());
        } else {
            self.make_room(set, described.len())?;
            for (&id, tile) in &described {
                let sprite = self.image(file, tile)?.map(|image| {
                    let Rect { w, h, .. } = image.bounds();
                    let (w, h) = (tile.or("width", w)?, tile.or("height", h)?);
                    self.cut(tile, &image, Rect::new(tile.or("x", 0)?, tile.or("y", 0)?, w, h))
                });
                self.push(&look, id, sprite.transpose()?);
            }
        }
        let tiles = start..self.art.len();
        described.iter().try_for_each(|(&id, tile)| self.describe(&tiles, id, tile))?;
        Ok(tiles)
    }

    fn make_room(&self, set: &Element, tiles: usize) -> Result<(), Error> {
        if self.art.len().saturating_add(tiles) > MAX_TILES {
            return Err(set.error(format_args!(
                "the tilesets have more than the limit of {MAX_TILES} tiles"
            )));
        }
        Ok(())
    }

    fn push(&mut self, look: &Look, id: u32, sprite: Option<Sprite<F>>) {
        let place = look.place(sprite.as_ref().map(Sprite::bounds).unwrap_or_default());
        self.art.push(Art { sprite, place, frames: Vec::new(), solid: false });
        self.infos.push(TileInfo {
            tileset: look.name.clone(),
            id,
            anchor: look.anchor,
            ..TileInfo::default()
        });
    }

    fn describe(&mut self, set: &Range<usize>, id: u32, tile: &Element) -> Result<(), Error> {
        let index = |id, element: &Element| {
            self.index(set.clone(), id)
                .ok_or_else(|| element.error(format_args!("the tileset has no tile {id}")))
        };
        let (mut frames, mut end) = (Vec::new(), 0u64);
        for frame in tile.all("animation").flat_map(|animation| animation.all("frame")) {
            // In Tiled a frame with no duration stays for good.
            end = match frame.needed::<u32>("duration")? {
                0 => u64::MAX,
                millis => end.saturating_add(millis.into()),
            };
            frames.push((index(frame.needed("tileid")?, frame)?, end));
        }
        let index = index(id, tile)?;
        let (info, art) = (&mut self.infos[index], &mut self.art[index]);
        let shapes = tile.all("objectgroup").flat_map(|group| group.all("object"));
        info.shapes = shapes.map(|shape| Object::read(shape, None)).collect::<Result<_, _>>()?;
        (info.class, info.len) = (tile.class().unwrap_or("").into(), tile.len);
        info.properties = Properties::read(tile)?;
        (art.frames, art.solid) = (frames, info.properties.bool("solid") == Some(true));
        Ok(())
    }

    /// The `<image>` of a tileset, a tile or an image layer, if it has one.
    pub fn image(&mut self, file: &AssetFile, owner: &Element) -> Result<Option<Rc<Image>>, Error> {
        let Some(element) = owner.child("image") else { return Ok(None) };
        let Some(source) = element.get("source").filter(|source| !source.is_empty()) else {
            return match element.child("data") {
                Some(_) => Err(element.error("images inside the XML are not supported")),
                None => Ok(None),
            };
        };
        let key = element.color("trans")?;
        let name = (file.resolve(source), key.map(Color::to_bytes));
        if !self.images.contains_key(&name) {
            let mut image: Image = file.load(source)?;
            spend(&mut self.decoded_pixels, image.bounds(), element)?;
            key.inspect(|&key| image.erase_color(key));
            self.images.insert(name.clone(), Rc::new(image));
        }
        Ok(Some(self.images[&name].clone()))
    }

    pub fn cut(
        &mut self,
        owner: &Element,
        image: &Image,
        region: Rect,
    ) -> Result<Sprite<F>, Error> {
        spend(&mut self.cut_pixels, region.intersection(image.bounds()), owner)?;
        Sprite::cut(image, region).map_err(|cause| owner.error(cause))
    }
}

fn spend(total: &mut u64, size: Rect, owner: &Element) -> Result<(), Error> {
    *total += size.w as u64 * size.h as u64;
    if *total > MAX_PIXELS {
        return Err(owner.error(format_args!(
            "the map's images hold more than the limit of {MAX_PIXELS} pixels"
        )));
    }
    Ok(())
}

/// What the tiles of a tileset have in common.
struct Look {
    name: Arc<str>,
    offset: (i32, i32),
    anchor: (f32, f32),
    /// The size to scale tiles to, if not their own.
    fitted: Option<(i32, i32)>,
    keeps_aspect: bool,
}

impl Look {
    fn read(set: &Element, cell: (i32, i32)) -> Result<Self, Error> {
        let offset = |axis| set.child("tileoffset").map_or(Ok(0), |it| it.or::<i16>(axis, 0));
        let anchors = [
            ("unspecified", (0.0, 1.0)),
            ("topleft", (0.0, 0.0)),
            ("top", (0.5, 0.0)),
            ("topright", (1.0, 0.0)),
            ("left", (0.0, 0.5)),
            ("center", (0.5, 0.5)),
            ("right", (1.0, 0.5)),
            ("bottomleft", (0.0, 1.0)),
            ("bottom", (0.5, 1.0)),
            ("bottomright", (1.0, 1.0)),
        ];
        Ok(Self {
            name: set.get("name").unwrap_or("").into(),
            offset: (offset("x")?.into(), offset("y")?.into()),
            anchor: set.choice("objectalignment", &anchors)?.unwrap_or(anchors[0].1),
            fitted: set
                .choice("tilerendersize", &[("tile", None), ("grid", Some(cell))])?
                .flatten(),
            keeps_aspect: set
                .choice("fillmode", &[("stretch", false), ("preserve-aspect-fit", true)])?
                == Some(true),
        })
    }

    fn place(&self, Rect { w, h, .. }: Rect) -> Rect {
        let (x, y) = self.offset;
        let Some((wide, high)) = self.fitted.filter(|_| w > 0) else {
            return Rect::new(x, y, w, h);
        };
        let (fit_w, fit_h) = match self.keeps_aspect {
            true => (wide.min(w * high / h), high.min(h * wide / w)),
            false => (wide, high),
        };
        Rect::new(
            x * fit_w / w + (wide - fit_w) / 2,
            y * fit_h / h - (high - fit_h) / 2,
            fit_w,
            fit_h,
        )
    }
}
