//! What a side can do on its turn, and what comes of it.

use super::{
    Battle, CAPTURE_POINTS, FULL_HEALTH, Kind, MAX_UNITS, Movement, Passenger, REPAIR, Side,
    Terrain, Unit, Victory,
};

/// One decision of the side whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Order {
    /// A unit goes to a cell, which may be its own, and acts there.
    Move {
        from: usize,
        to: usize,
        act: Act,
    },
    /// A new unit appears on a property. It can move from the next day.
    Build {
        cell: usize,
        kind: Kind,
    },
    EndTurn,
}

/// What a unit does at the end of its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Fires on the unit in this cell.
    Attack(usize),
    /// Spends its HP on taking the property.
    Capture,
    /// Goes aboard the ferry that it moved onto.
    Board,
    /// Puts the passenger in this seat ashore, on this cell. A ferry can do so even after its move.
    Unload(usize, usize),
    /// Nothing.
    Wait,
}

/// The health that each unit will lose in an attack. There is no luck in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// By the target.
    pub damage: u8,
    /// By the attacker, if the target survives and can fire back.
    pub counter: Option<u8>,
}

/// The rules do not allow an order. The battle is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal;

impl Unit {
    /// The health that it would take from `target` on this terrain.
    pub fn damage_to(self, target: Self, terrain: Terrain) -> u8 {
        let cover = if target.kind.movement() == Movement::Air { 0 } else { terrain.defence() };
        let exposed = 100 - u32::from(cover * target.hp());
        let damage = self.kind.power(target.kind) * u32::from(self.hp()) * exposed / 1000;
        damage.min(target.health.into()) as u8
    }
}

impl Battle {
    /// What the unit in `from` can do on `to`, given that it can get there.
    pub fn acts(&self, from: usize, to: usize) -> Vec<Act> {
        let mover = self.unit(from).filter(|unit| unit.side == self.turn && self.result.is_none());
        let (Some(unit), Some(cell)) = (mover, self.cells.get(to)) else { return Vec::new() };
        let unloads = unit.passengers().flat_map(|(seat, passenger)| {
            let shore = self.grid().around(to, 1..=1).filter(move |&cell| {
                let dry = self.cells[cell].terrain.cost(passenger.kind.movement()).is_some();
                dry && self.is_free_for(from, cell)
            });
            shore.map(move |cell| Act::Unload(seat, cell))
        });
        if unit.done {
            return unloads.filter(|_| from == to).collect();
        }
        if !self.is_free_for(from, to) {
            return Vec::from_iter(
                cell.unit.filter(|it| it.has_room_for(unit)).map(|_| Act::Board),
            );
        }
        let targets = self.grid().around(to, unit.kind.range());
        let attacks = targets.filter(|&at| self.forecast(from, to, at).is_some()).map(Act::Attack);
        let takes =
            unit.kind.captures() && cell.owner != Some(unit.side) && cell.terrain.is_property();
        attacks.chain(takes.then_some(Act::Capture)).chain(unloads).chain([Act::Wait]).collect()
    }

    /// What would come of the unit in `from` going to `to` and firing on `target`, if it may.
    pub fn forecast(&self, from: usize, to: usize, target: usize) -> Option<Forecast> {
        let (mut defender, attacker) = (self.unit(target)?, self.unit(from)?);
        let steps = self.grid().steps(to, target);
        let hits = |a: Unit, b: Unit| {
            a.side != b.side && a.kind.power(b.kind) > 0 && a.kind.range().contains(&steps)
        };
        if !hits(attacker, defender) || (attacker.kind.is_indirect() && from != to) {
            return None;
        }
        let damage = attacker.damage_to(defender, self.cells[target].terrain);
        defender.health -= damage;
        let answers = defender.health > 0 && steps == 1 && hits(defender, attacker);
        let counter = answers.then(|| defender.damage_to(attacker, self.cells[to].terrain));
        Some(Forecast { damage, counter })
    }

    /// Whether a cell is an empty factory, port or airfield of the side to move.
    pub fn is_yard(&self, cell: usize) -> bool {
        self.cells.get(cell).is_some_and(|cell| {
            cell.owner == Some(self.turn)
                && cell.unit.is_none()
                && cell.terrain.products().next().is_some()
        })
    }

    /// Whether the rules allow an order now.
    pub fn allows(&self, order: Order) -> bool {
        self.result.is_none()
            && match order {
                Order::Move { from, to, act } => {
                    self.reach(from).can_stop(to) && self.acts(from, to).contains(&act)
                }
                Order::Build { cell, kind } => {
                    self.is_yard(cell)
                        && self.cells[cell].terrain.products().any(|product| product == kind)
                        && kind.price() <= self.funds(self.turn)
                        && self.strength(self.turn) < MAX_UNITS
                }
                Order::EndTurn => true,
            }
    }

    /// Carries an order out.
    ///
    /// # Errors
    /// The rules do not allow it.
    pub fn apply(&mut self, order: Order) -> Result<(), Illegal> {
        if !self.allows(order) {
            return Err(Illegal);
        }
        match order {
            Order::Move { from, to, act } => self.go(from, to, act).ok_or(Illegal)?,
            Order::Build { cell, kind } => {
                self.funds[self.turn as usize] -= kind.price();
                self.cells[cell].unit = Some(Unit { done: true, ..Unit::new(self.turn, kind) });
            }
            Order::EndTurn => self.end_turn(),
        }
        Ok(())
    }

    fn go(&mut self, from: usize, to: usize, act: Act) -> Option<()> {
        let forecast = match act {
            Act::Attack(target) => self.forecast(from, to, target).map(|blows| (target, blows)),
            _ => None,
        };
        let mut unit = Unit { done: true, ..self.cells[from].unit.take()? };
        if from != to {
            unit.capture = 0;
        }
        match act {
            Act::Board => {
                let mut seats = self.cells[to].unit.as_mut()?.cargo.iter_mut();
                *seats.find(|seat| seat.is_none())? =
                    Some(Passenger { kind: unit.kind, health: unit.health });
                return Some(());
            }
            Act::Unload(seat, cell) => {
                let (_, passenger) = unit.passengers().find(|aboard| aboard.0 == seat)?;
                unit.cargo[seat] = None;
                self.cells[cell].unit = Some(Unit { done: true, ..passenger });
            }
            Act::Capture => {
                unit.capture += unit.hp();
                if unit.capture >= CAPTURE_POINTS {
                    unit.capture = 0;
                    self.cells[to].owner = Some(unit.side);
                    if self.cells[to].terrain == Terrain::Headquarters {
                        self.result = Some((unit.side, Victory::Headquarters));
                    }
                }
            }
            Act::Attack(_) | Act::Wait => {}
        }
        self.cells[to].unit = Some(unit);
        if let Some((target, Forecast { damage, counter })) = forecast {
            self.wound(target, damage);
            self.wound(to, counter.unwrap_or(0));
        }
        Some(())
    }

    fn wound(&mut self, cell: usize, damage: u8) {
        let place = &mut self.cells[cell].unit;
        let fallen = place.take_if(|unit| {
            unit.health -= damage;
            unit.health == 0
        });
        if let Some(Unit { side, .. }) = fallen
            && self.strength(side) == 0
        {
            self.result = Some((side.enemy(), Victory::Rout));
        }
    }

    fn end_turn(&mut self) {
        for unit in self.cells.iter_mut().filter_map(|cell| cell.unit.as_mut()) {
            unit.done = false;
        }
        if self.turn == Side::Blue && self.day == self.last_day {
            let [red, blue] = Side::BOTH.map(|side| (self.income(side), self.army_value(side)));
            let winner = if red > blue { Side::Red } else { Side::Blue };
            self.result = Some((winner, Victory::Properties));
            return;
        }
        self.day += u32::from(self.turn == Side::Blue);
        self.turn = self.turn.enemy();
        self.begin_turn();
    }

    pub(super) fn begin_turn(&mut self) {
        let side = self.turn;
        self.funds[side as usize] = self.funds(side).saturating_add(self.income(side));
        let owned = self.cells.iter_mut().filter(|cell| cell.owner == Some(side));
        for unit in owned.filter_map(|cell| cell.unit.as_mut()).filter(|unit| unit.side == side) {
            unit.health = (unit.health + REPAIR).min(FULL_HEALTH);
        }
    }
}
