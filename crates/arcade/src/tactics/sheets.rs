//! Where each picture lies in the sheets. The program that draws them shares this.

use blitgrid::{Grid, Point};

use super::rules::{Kind, Side, Terrain};
use crate::palette::{BLUE, RED, Ramp};

/// The side of a cell in pixels.
pub const TILE: i32 = 24;
/// The cells of `terrain.png`.
pub const TERRAIN: Grid = Grid::new(16, 10).cell(TILE, TILE);
/// The cells of `units.png`.
pub const UNITS: Grid = Grid::new(10, 5).cell(TILE, TILE);
/// The neighbour that each bit of a mask of sides stands for.
pub const SIDES: [Point; 4] =
    [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];
/// The same for corners. Each lies between the side with its number and the next.
pub const CORNERS: [Point; 4] =
    [Point::new(1, -1), Point::new(1, 1), Point::new(-1, 1), Point::new(-1, -1)];
/// How many pictures of grass there are.
pub const GRASSES: usize = 4;

/// The colours of a side.
pub fn colors(side: Side) -> Ramp {
    [RED, BLUE][side as usize]
}

/// A unit's cell in [`UNITS`], in frame 0 or 1.
pub fn unit(side: Side, kind: Kind, frame: usize) -> usize {
    (2 * side as usize + frame) * 10 + kind as usize
}

/// A kind of water.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Water {
    Sea,
    River,
}

/// A tile in [`TERRAIN`].
#[derive(Clone, Copy)]
pub enum Ground {
    /// One of the [`GRASSES`].
    Grass(usize),
    /// A road that leaves by these [`SIDES`].
    Road(usize),
    /// Water with land on these [`SIDES`], in frame 0 or 1.
    Water(Water, usize, usize),
    /// Tips of land at these [`CORNERS`], to lay over water.
    Capes(Water, usize),
    /// What stands on a terrain, if anything, in its owner's colours.
    Thing(Terrain, Option<Side>),
}

impl Ground {
    /// Every tile.
    pub fn all() -> impl Iterator<Item = Self> {
        let joined = (0..16).flat_map(|mask| {
            let waters = [Water::Sea, Water::River].into_iter().flat_map(move |water| {
                [Self::Water(water, mask, 0), Self::Water(water, mask, 1), Self::Capes(water, mask)]
            });
            waters.chain([Self::Road(mask)])
        });
        let owned = Terrain::all().filter(|terrain| terrain.is_property());
        joined
            .chain((0..GRASSES).map(Self::Grass))
            .chain(Terrain::all().map(|terrain| Self::Thing(terrain, None)))
            .chain(owned.flat_map(|it| Side::BOTH.map(|side| Self::Thing(it, Some(side)))))
    }

    /// The ground of a terrain when it is shown by itself.
    pub fn beneath(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Road => Self::Road(0b1111),
            Terrain::Sea => Self::Water(Water::Sea, 0, 0),
            Terrain::River | Terrain::Bridge => Self::Water(Water::River, 0, 0),
            _ => Self::Grass(0),
        }
    }

    /// Its cell.
    pub fn index(self) -> usize {
        let (row, column) = match self {
            Self::Road(mask) => (0, mask),
            Self::Water(water, mask, frame) => (1 + 3 * water as usize + frame, mask),
            Self::Capes(water, mask) => (3 + 3 * water as usize, mask),
            Self::Thing(terrain, owner) => {
                (owner.map_or(7, |side| 8 + side as usize), terrain as usize)
            }
            Self::Grass(variant) => (7, 12 + variant),
        };
        16 * row + column
    }
}

/// A small sign in [`UNITS`], placed as it lies over a cell.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub enum Mark {
    Emblem(Side),
    Capturing,
    Loaded,
    Star,
    Target,
}

impl Mark {
    /// Its cell.
    pub fn index(self) -> usize {
        40 + match self {
            Self::Emblem(side) => side as usize,
            Self::Capturing => 2,
            Self::Loaded => 3,
            Self::Star => 4,
            Self::Target => 5,
        }
    }
}
