//! A battle as a plain value, and what can be asked of it.

mod check;
mod orders;
mod table;
#[cfg(test)]
pub(super) mod tests;

use blitgrid::{Grid, Passage, Reach};
use serde::{Deserialize, Serialize};

pub(super) use check::name_cell;
pub use orders::{Act, Forecast, Illegal, Order};
pub use table::*;

/// One of the two armies. Red moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Side {
    Red,
    Blue,
}

impl Side {
    /// Both, in the order of play.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    /// The other one.
    pub fn enemy(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Its name in map files and the status line.
    pub fn name(self) -> &'static str {
        ["red", "blue"][self as usize]
    }
}

/// A land unit aboard a ferry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Passenger {
    pub kind: Kind,
    pub health: u8,
}

/// A unit on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    /// Its type.
    pub kind: Kind,
    /// Whose it is.
    pub side: Side,
    /// From 1 to 100.
    pub health: u8,
    /// Whether it has had its order this turn.
    pub done: bool,
    /// The points that it has spent on capturing its cell.
    pub capture: u8,
    /// Who is aboard, if it is a ferry.
    pub cargo: [Option<Passenger>; 2],
}

impl Unit {
    /// A whole unit, ready for an order.
    pub fn new(side: Side, kind: Kind) -> Self {
        Self { kind, side, health: FULL_HEALTH, done: false, capture: 0, cargo: [None; 2] }
    }

    /// Its health as players see it, from 1 to 10.
    pub fn hp(self) -> u8 {
        self.health.div_ceil(10)
    }

    /// Whether `other` can come aboard.
    pub fn has_room_for(self, other: Self) -> bool {
        let carries = self.kind == Kind::Ferry && other.kind.is_land();
        carries && self.side == other.side && self.cargo.contains(&None)
    }

    /// Those aboard, as units, each with its place in `cargo`.
    pub fn passengers(self) -> impl Iterator<Item = (usize, Self)> {
        self.cargo.into_iter().enumerate().filter_map(move |(seat, passenger)| {
            let Passenger { kind, health } = passenger?;
            Some((seat, Self { health, ..Self::new(self.side, kind) }))
        })
    }

    /// Its price, and its passengers', in proportion to health.
    pub fn value(self) -> u32 {
        let own = |unit: Self| unit.kind.price() * u32::from(unit.health) / u32::from(FULL_HEALTH);
        own(self) + self.passengers().map(|(_, passenger)| own(passenger)).sum::<u32>()
    }
}

/// One square of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    /// The ground.
    pub terrain: Terrain,
    /// Who holds it, if it is a property.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Side>,
    /// Who stands on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<Unit>,
}

/// How a battle was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// By capturing the enemy's headquarters.
    Headquarters,
    /// By destroying the enemy's last unit.
    Rout,
    /// By holding more properties at the day limit. A tie goes to the more
    /// valuable army, and then to Blue, who moved second.
    Properties,
}

/// The whole state of a battle. Cells are indexes of its [`grid`](Self::grid).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    columns: i32,
    cells: Vec<Cell>,
    funds: [u32; 2],
    day: u32,
    last_day: u32,
    turn: Side,
    /// A finished battle is never saved.
    #[serde(skip)]
    result: Option<(Side, Victory)>,
}

impl Battle {
    /// The map's columns and rows.
    pub fn grid(&self) -> Grid {
        Grid::new(self.columns, self.cells.len() as i32 / self.columns)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The unit in a cell.
    pub fn unit(&self, cell: usize) -> Option<Unit> {
        self.cells.get(cell)?.unit
    }

    /// A side's units, with their cells.
    pub fn units(&self, side: Side) -> impl Iterator<Item = (usize, Unit)> + Clone {
        let units = self.cells.iter().enumerate().filter_map(|(at, cell)| Some((at, cell.unit?)));
        units.filter(move |(_, unit)| unit.side == side)
    }

    /// How many units a side has, passengers included.
    pub fn strength(&self, side: Side) -> usize {
        self.units(side).map(|(_, unit)| 1 + unit.passengers().count()).sum()
    }

    /// What a side's units are worth.
    pub fn army_value(&self, side: Side) -> u32 {
        self.units(side).map(|(_, unit)| unit.value()).sum()
    }

    /// The cells that a side owns.
    pub fn properties(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell].owner == Some(side))
    }

    /// The headquarters that a side owns: one, until the battle is won.
    pub fn headquarters(&self, side: Side) -> impl Iterator<Item = usize> {
        self.properties(side).filter(|&cell| self.cells[cell].terrain == Terrain::Headquarters)
    }

    /// What a side is paid at the start of its turn.
    pub fn income(&self, side: Side) -> u32 {
        self.properties(side).count() as u32 * INCOME
    }

    /// What a side has to spend.
    pub fn funds(&self, side: Side) -> u32 {
        self.funds[side as usize]
    }

    /// The day, from 1. Each side has one turn a day.
    pub fn day(&self) -> u32 {
        self.day
    }

    /// The day after which properties are counted.
    pub fn last_day(&self) -> u32 {
        self.last_day
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The winner, once there is one.
    pub fn result(&self) -> Option<(Side, Victory)> {
        self.result
    }

    /// Where the unit in a cell could move if it were its turn. It passes friends,
    /// is blocked by enemies, and may end on a ferry that has room.
    pub fn reach(&self, from: usize) -> Reach {
        let Some(mover) = self.unit(from) else { return Reach::default() };
        Reach::new(self.grid(), from, mover.kind.speed(), |cell| {
            let Cell { terrain, unit, .. } = &self.cells[cell];
            match (unit, terrain.cost(mover.kind.movement())) {
                (None, Some(cost)) => Passage::Open(cost),
                (Some(ferry), Some(cost)) if ferry.has_room_for(mover) => Passage::Open(cost),
                (Some(ferry), None) if ferry.has_room_for(mover) => Passage::DeadEnd(1),
                (Some(friend), Some(cost)) if friend.side == mover.side => Passage::Through(cost),
                _ => Passage::Blocked,
            }
        })
    }

    /// Whether the unit in `from` would have `cell` to itself.
    pub fn is_free_for(&self, from: usize, cell: usize) -> bool {
        cell == from || self.unit(cell).is_none()
    }

    /// The cells that the unit in a cell could fire on in one turn. Some come more than once.
    pub fn threatened_by(&self, from: usize) -> Vec<usize> {
        let Some(Unit { kind, .. }) = self.unit(from).filter(|unit| unit.kind.is_armed()) else {
            return Vec::new();
        };
        let in_range = |post| self.grid().around(post, kind.range());
        if kind.is_indirect() {
            return in_range(from).collect();
        }
        let reach = self.reach(from);
        reach.stops().filter(|&post| self.is_free_for(from, post)).flat_map(in_range).collect()
    }
}
