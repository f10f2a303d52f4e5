//! The computer player.
//!
//! A turn has four stages: survey what the enemy threatens, do the best deed (an
//! attack, a capture, guarding the headquarters) until none is worth doing, march
//! the other units toward their goals, and build. Each stage is cut into steps
//! of one unit, so that the work can be spread over ticks.

mod deeds;
mod ferry;
mod march;
mod outlook;
mod production;
#[cfg(test)]
mod tests;

use blitgrid::Rng;

use super::rules::{Act, Battle, Kind, Order};
use outlook::Outlook;

/// A call to [`Commander::think`] starts no further step once it has looked at this many cells.
const BUDGET: usize = 3000;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// It ignores danger, misjudges trades and builds on a whim.
    Cadet,
    /// Its best.
    General,
}

/// Gives the orders of whichever side is to move.
#[derive(Debug)]
pub struct Commander {
    skill: Skill,
    rng: Rng,
    turn: Option<(Outlook, Stage)>,
    work: usize,
}

#[derive(Debug)]
enum Stage {
    /// The enemies yet to be surveyed.
    Survey(Vec<usize>),
    /// The units yet to be weighed, and the deeds of those that have been.
    Deeds(Vec<usize>, Vec<deeds::Deed>),
    /// The units yet to march, last first.
    March(Vec<usize>),
    Build,
}

impl Commander {
    /// A commander whose close calls are settled by `rng`.
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, turn: None, work: 0 }
    }

    /// Thinks for one tick's worth of cells. An order is always legal, and must be
    /// applied before the next call.
    pub fn think(&mut self, battle: &Battle) -> Option<Order> {
        let (mut outlook, mut stage) = self.turn.take().unwrap_or_else(|| {
            let enemies = battle.units(battle.turn().enemy()).map(|(cell, _)| cell).collect();
            (Outlook::new(battle, self.skill, self.rng.fork()), Stage::Survey(enemies))
        });
        let mut order = None;
        while order.is_none() && outlook.work < BUDGET {
            order = stage.step(battle, &mut outlook);
        }
        self.work = std::mem::take(&mut outlook.work);
        self.turn = (order != Some(Order::EndTurn)).then_some((outlook, stage));
        order
    }

    /// How many cells the latest [`think`](Self::think) looked at.
    pub fn work(&self) -> usize {
        self.work
    }
}

impl Stage {
    fn step(&mut self, battle: &Battle, outlook: &mut Outlook) -> Option<Order> {
        outlook.work += 1;
        let ready = || battle.units(battle.turn()).filter(|(_, unit)| !unit.done);
        match self {
            Self::Survey(enemies) => match enemies.pop() {
                Some(enemy) => outlook.survey(battle, enemy),
                None => *self = Self::Deeds(ready().map(|(cell, _)| cell).collect(), Vec::new()),
            },
            Self::Deeds(units, found) => {
                if let Some(unit) = units.pop() {
                    found.extend(deeds::best(battle, outlook, unit));
                } else if let Some(best) = (0..found.len()).max_by_key(|&at| found[at].score) {
                    let deed = found.swap_remove(best);
                    // The map is about to change, so the others are weighed again.
                    units.extend(found.drain(..).map(|other| other.from));
                    return Some(deed.order());
                } else {
                    let mut units: Vec<_> = ready().collect();
                    // The front goes first, to make room; ferries wait for their passengers.
                    units.sort_by_key(|&(cell, unit)| {
                        (unit.kind == Kind::Ferry, battle.grid().steps(cell, outlook.prize))
                    });
                    *self = Self::March(units.into_iter().rev().map(|(cell, _)| cell).collect());
                }
            }
            Self::March(units) => {
                let Some(from) = units.pop() else {
                    *self = Self::Build;
                    return None;
                };
                let order = march::order(battle, outlook, from)?;
                if let Order::Move { to, act: Act::Unload(..), .. } = order {
                    units.push(to);
                }
                return Some(order);
            }
            Self::Build => return production::order(battle, outlook).or(Some(Order::EndTurn)),
        }
        None
    }
}
