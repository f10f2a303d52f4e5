//! Every figure of the game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// What a property pays its owner each day.
pub const INCOME: u32 = 1000;
/// The health of a whole unit. Players see tenths of it, as HP.
pub const FULL_HEALTH: u8 = 100;
/// The health that a unit regains each day on a property of its side.
pub const REPAIR: u8 = 20;
/// The HP that must be spent on a property, over any number of days, to take it.
pub const CAPTURE_POINTS: u8 = 20;
/// The most units that a side can have, passengers included.
pub const MAX_UNITS: usize = 50;
/// The most columns or rows that a map can have.
pub const MAX_SIDE: i32 = 64;

/// The ground in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Terrain {
    Plain,
    Road,
    Bridge,
    Forest,
    Mountain,
    River,
    Sea,
    Town,
    Factory,
    Port,
    Airfield,
    Headquarters,
}

/// A type of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Kind {
    Infantry,
    Mech,
    Scout,
    Tank,
    Artillery,
    Flak,
    Copter,
    Ferry,
    Destroyer,
    Battleship,
}

/// How a unit moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Movement {
    Foot,
    Mech,
    Tread,
    Tyre,
    Ship,
    Air,
}

/// The name in map files, the defence, and the cost to enter by each [`Movement`]; 0 is impassable.
#[rustfmt::skip]
const TERRAIN: [(Terrain, &str, u8, [u8; 6]); 12] = [
    //                                       foot mech tread tyre ship air
    (Terrain::Plain,        "plain",        1, [1,  1,   1,    2,   0,   1]),
    (Terrain::Road,         "road",         0, [1,  1,   1,    1,   0,   1]),
    (Terrain::Bridge,       "bridge",       0, [1,  1,   1,    1,   0,   1]),
    (Terrain::Forest,       "forest",       2, [1,  1,   2,    3,   0,   1]),
    (Terrain::Mountain,     "mountain",     4, [2,  1,   0,    0,   0,   1]),
    (Terrain::River,        "river",        0, [2,  1,   0,    0,   0,   1]),
    (Terrain::Sea,          "sea",          0, [0,  0,   0,    0,   1,   1]),
    (Terrain::Town,         "town",         3, [1,  1,   1,    1,   0,   1]),
    (Terrain::Factory,      "factory",      3, [1,  1,   1,    1,   0,   1]),
    (Terrain::Port,         "port",         3, [1,  1,   1,    1,   1,   1]),
    (Terrain::Airfield,     "airfield",     3, [1,  1,   1,    1,   0,   1]),
    (Terrain::Headquarters, "headquarters", 4, [1,  1,   1,    1,   0,   1]),
];

/// The name in map files, the price, the movement and its points, the nearest and farthest
/// range, and the base damage in percent to each [`Kind`]; 0 cannot be attacked.
type Row = (Kind, &'static str, u32, Movement, u32, (u32, u32), [u8; 10]);

#[rustfmt::skip]
const UNITS: [Row; 10] = [
    //                                                                  inf mech scout tank art flak cop ferry des bat
    (Kind::Infantry,   "infantry",    1000, Movement::Foot,  3, (1, 1), [ 55,  45, 12,  5, 15,  5,   7,  0,  0,  0]),
    (Kind::Mech,       "mech",        3000, Movement::Mech,  2, (1, 1), [ 65,  55, 85, 55, 70, 65,   9, 15, 10,  5]),
    (Kind::Scout,      "scout",       4000, Movement::Tyre,  8, (1, 1), [ 70,  65, 35,  6, 45,  4,  10,  0,  0,  0]),
    (Kind::Tank,       "tank",        7000, Movement::Tread, 6, (1, 1), [ 75,  70, 85, 55, 70, 65,  10, 20, 15,  5]),
    (Kind::Artillery,  "artillery",   6000, Movement::Tread, 5, (2, 3), [ 90,  85, 80, 70, 75, 75,   0, 55, 50, 40]),
    (Kind::Flak,       "flak",        8000, Movement::Tread, 6, (1, 1), [100, 100, 60, 25, 50, 45, 120,  0,  0,  0]),
    (Kind::Copter,     "copter",      9000, Movement::Air,   6, (1, 1), [ 75,  75, 55, 55, 65, 25,  65, 35, 20, 25]),
    (Kind::Ferry,      "ferry",       5000, Movement::Ship,  6, (1, 1), [  0,   0,  0,  0,  0,  0,   0,  0,  0,  0]),
    (Kind::Destroyer,  "destroyer",  11000, Movement::Ship,  6, (1, 1), [ 45,  40, 40, 25, 40, 30, 105, 85, 55, 70]),
    (Kind::Battleship, "battleship", 18000, Movement::Ship,  5, (2, 5), [ 95,  90, 90, 80, 80, 85,   0, 95, 60, 50]),
];

impl Terrain {
    /// Every terrain.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TERRAIN.iter().map(|row| row.0)
    }

    /// Its name in map files.
    pub fn name(self) -> &'static str {
        TERRAIN[self as usize].1
    }

    /// Each point takes a tenth off the damage to a whole unit.
    pub fn defence(self) -> u8 {
        TERRAIN[self as usize].2
    }

    /// The points that it takes to enter, if that is possible.
    pub fn cost(self, movement: Movement) -> Option<u32> {
        Some(TERRAIN[self as usize].3[movement as usize].into()).filter(|&cost| cost > 0)
    }

    /// Whether it can be owned.
    pub fn is_property(self) -> bool {
        matches!(self, Self::Town | Self::Headquarters) || self.products().next().is_some()
    }

    /// What its owner can build on it.
    pub fn products(self) -> impl Iterator<Item = Kind> {
        Kind::all().filter(move |kind| kind.built_at() == self)
    }
}

impl Kind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        UNITS.iter().map(|row| row.0)
    }

    /// Its name in map files.
    pub fn name(self) -> &'static str {
        UNITS[self as usize].1
    }

    /// What it costs to build.
    pub fn price(self) -> u32 {
        UNITS[self as usize].2
    }

    /// How it moves.
    pub fn movement(self) -> Movement {
        UNITS[self as usize].3
    }

    /// Its movement points.
    pub fn speed(self) -> u32 {
        UNITS[self as usize].4
    }

    /// The steps at which it can hit.
    pub fn range(self) -> RangeInclusive<u32> {
        let (near, far) = UNITS[self as usize].5;
        near..=far
    }

    /// The percent of damage that a whole unit does to `target` in the open; 0 if it cannot attack it.
    pub fn power(self, target: Self) -> u32 {
        UNITS[self as usize].6[target as usize].into()
    }

    /// Whether it can attack anything.
    pub fn is_armed(self) -> bool {
        Self::all().any(|target| self.power(target) > 0)
    }

    /// Whether it fires from afar. Such a unit cannot move and fire in one day, nor fire back.
    pub fn is_indirect(self) -> bool {
        *self.range().start() > 1
    }

    /// Whether it can capture properties.
    pub fn captures(self) -> bool {
        matches!(self.movement(), Movement::Foot | Movement::Mech)
    }

    /// Whether it goes by land, and so can be ferried.
    pub fn is_land(self) -> bool {
        !matches!(self.movement(), Movement::Ship | Movement::Air)
    }

    fn built_at(self) -> Terrain {
        match self.movement() {
            Movement::Ship => Terrain::Port,
            Movement::Air => Terrain::Airfield,
            _ => Terrain::Factory,
        }
    }
}
