//! Battles from Tiled maps. A tile means what its class says, such as `forest` or `red tank`.

use blitgrid::AssetFile;
use blitgrid::prelude::*;
use blitgrid::tiled::{Property, Shape};

use super::rules::{Battle, Cell, Kind, MAX_SIDE, Side, Terrain, Unit, name_cell};

/// The names of the built-in maps, from the smallest to the largest.
pub const MAPS: [&str; 6] = ["lesson", "bridges", "ambush", "highlands", "strait", "coast"];

fn built_in_file(name: &str) -> Option<&'static [u8]> {
    Some(match name {
        "lesson.tmx" => include_bytes!("../../assets/tactics/lesson.tmx"),
        "bridges.tmx" => include_bytes!("../../assets/tactics/bridges.tmx"),
        "ambush.tmx" => include_bytes!("../../assets/tactics/ambush.tmx"),
        "highlands.tmx" => include_bytes!("../../assets/tactics/highlands.tmx"),
        "strait.tmx" => include_bytes!("../../assets/tactics/strait.tmx"),
        "coast.tmx" => include_bytes!("../../assets/tactics/coast.tmx"),
        "tactics.tsx" => include_bytes!("../../assets/tactics/tactics.tsx"),
        "tileset.png" => include_bytes!("../../assets/tactics/tileset.png"),
        _ => return None,
    })
}

impl Battle {
    /// The first morning on one of the [`MAPS`].
    ///
    /// # Errors
    /// There is no such map.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        Self::load_with(&format!("{name}.tmx"), built_in_file)
    }
}

impl Load for Battle {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        let map: Map = Map::decode(file)?;
        let mut draft = Draft::default();
        for layer in &map.layers {
            if let Some(tiles) = layer.tiles() {
                for (index, rect) in tiles.grid().rects().enumerate() {
                    let tile = tiles.get(tiles.grid().position(index));
                    if let Some(info) = tile.and_then(|tile| map.info(tile)) {
                        draft.add(map.cell_at(rect.center()), &info.class)?;
                    }
                }
            }
            // A shape or a text with no class is its author's note.
            let pieces = layer.objects().iter();
            for object in
                pieces.filter(|it| !it.class.is_empty() || matches!(it.shape, Shape::Tile(_)))
            {
                draft.add(map.cell_at(object.rect().center()), &object.class)?;
            }
        }
        let (funds, days) =
            (setting(&map, "funds", 0, 0, 999_999)?, setting(&map, "days", 40, 1, 999)?);
        Self::new(draft.area, draft.cells()?, funds, days)
    }
}

fn invalid(cause: String) -> Error {
    Error::Invalid { what: "map", cause }
}

/// A custom property of the map. Tiled makes a new one a string, so that serves too.
fn setting(map: &Map, name: &str, default: u32, least: u32, most: u32) -> Result<u32, Error> {
    let found = map.properties.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
    let number = match found {
        None => return Ok(default),
        Some((_, &Property::Int(number))) => u32::try_from(number).ok(),
        Some((_, Property::Float(number))) => number.to_string().parse().ok(),
        Some((_, Property::Text(text))) => text.trim().parse().ok(),
        Some(_) => None,
    };
    number.filter(|number| (least..=most).contains(number)).ok_or_else(|| {
        invalid(format!("the property {name:?} must be a whole number from {least} to {most}"))
    })
}

enum Piece {
    Ground(Terrain, Option<Side>),
    Unit(Unit),
}

impl Piece {
    fn named(class: &str) -> Option<Self> {
        let class = class.to_lowercase();
        let words: Vec<&str> = class.split([' ', '_', '-']).filter(|it| !it.is_empty()).collect();
        let (side, name) = match words[..] {
            [name] => (None, name),
            [side, name] => (Some(Side::BOTH.into_iter().find(|it| it.name() == side)?), name),
            _ => return None,
        };
        match Terrain::all().find(|terrain| terrain.name() == name) {
            Some(terrain) => Some(Self::Ground(terrain, side)),
            None => Some(Self::Unit(Unit::new(side?, Kind::all().find(|it| it.name() == name)?))),
        }
    }
}

/// What has been found so far, and the cells around it.
#[derive(Default)]
struct Draft {
    area: Rect,
    pieces: Vec<(Point, Piece)>,
}

impl Draft {
    fn add(&mut self, at: Point, class: &str) -> Result<(), Error> {
        let refuse = |cause: String| invalid(format!("{}: {cause}", name_cell(at)));
        let piece = Piece::named(class).ok_or_else(|| {
            refuse(format!(
                "unknown tile: its class is {class:?}, not one like \"forest\" or \"red tank\""
            ))
        })?;
        let cell = Rect::new(at.x, at.y, 1, 1);
        let area = if self.area.is_empty() { cell } else { self.area };
        let (right, bottom) = (area.right().max(cell.right()), area.bottom().max(cell.bottom()));
        self.area = Rect::clip(area.y.min(at.y), right, bottom, area.x.min(at.x));
        if self.area.w.max(self.area.h) > MAX_SIDE {
            return Err(refuse(format!(
                "the map is past the limit of {MAX_SIDE}x{MAX_SIDE} cells"
            )));
        }
        self.pieces.push((at, piece));
        Ok(())
    }

    /// Terrain on a higher layer covers that below.
    fn cells(&self) -> Result<Vec<Cell>, Error> {
        if self.pieces.is_empty() {
            return Err(invalid("it has no tiles".into()));
        }
        let (grid, origin) = (Grid::new(self.area.w, self.area.h), self.area.origin());
        let mut found = vec![(None, None); grid.len()];
        let placed =
            self.pieces.iter().filter_map(|(at, it)| Some((grid.index(*at - origin)?, *at, it)));
        for (index, at, piece) in placed {
            match *piece {
                Piece::Ground(terrain, owner) => found[index].0 = Some((terrain, owner)),
                Piece::Unit(unit) if found[index].1.is_none() => found[index].1 = Some(unit),
                Piece::Unit(_) => return Err(invalid(format!("{}: two units", name_cell(at)))),
            }
        }
        let cell = |(index, (ground, unit))| match ground {
            Some((terrain, owner)) => Ok(Cell { terrain, owner, unit }),
            None => {
                Err(invalid(format!("{}: no terrain", name_cell(origin + grid.position(index)))))
            }
        };
        found.into_iter().enumerate().map(cell).collect()
    }
}
