//! Attacks, captures and guard duty: what a unit can achieve today.

use super::super::rules::{Act, Battle, CAPTURE_POINTS, Forecast, Order, Terrain, Unit};
use super::Skill;
use super::outlook::{Outlook, worth};

/// More than any trade is worth.
const DECISIVE: i32 = 100_000;

#[derive(Debug)]
pub struct Deed {
    pub score: i32,
    pub from: usize,
    to: usize,
    act: Act,
}

impl Deed {
    pub fn order(&self) -> Order {
        Order::Move { from: self.from, to: self.to, act: self.act }
    }
}

/// The best that the unit in `from` can do, if anything is worth doing.
pub fn best(battle: &Battle, outlook: &mut Outlook, from: usize) -> Option<Deed> {
    let unit = battle.unit(from)?;
    let guarding = unit.kind.is_armed() && outlook.is_home_in_danger(battle);
    // Danger that it is in already is no reason to hold back.
    let standing = outlook.footing(battle, unit, from, None).min(0);
    let reach = battle.reach(from);
    let mut best: Option<Deed> = None;
    for to in reach.stops().filter(|&to| battle.is_free_for(from, to)) {
        outlook.work += 5;
        let duty = if guarding && to == outlook.home { DECISIVE / 4 } else { 0 };
        if unit.kind.is_indirect() && to != from && duty == 0 {
            continue;
        }
        for act in battle.acts(from, to) {
            let (gain, beaten) = match act {
                Act::Attack(target) => (attack(battle, outlook, from, to, target)?, Some(target)),
                Act::Capture => (capture(battle, unit, from, to), None),
                _ => (0, None),
            };
            if gain + duty <= 0 {
                continue;
            }
            let score = gain + duty + outlook.footing(battle, unit, to, beaten) - standing / 2;
            if score > best.as_ref().map_or(0, |deed| deed.score) {
                best = Some(Deed { score, from, to, act });
            }
        }
    }
    best
}

fn attack(
    battle: &Battle,
    outlook: &mut Outlook,
    from: usize,
    to: usize,
    target: usize,
) -> Option<i32> {
    let (unit, enemy) = (battle.unit(from)?, battle.unit(target)?);
    let Forecast { damage, counter } = battle.forecast(from, to, target)?;
    let dealt = i32::from(damage);
    let mut gain = worth(enemy, dealt) - worth(unit, counter.unwrap_or(0).into()) * 3 / 4;
    if damage == enemy.health {
        gain += worth(enemy, 20);
    }
    // A wounded captor is slower, and a dead one has to begin again.
    gain += dealt
        * match () {
            () if target == outlook.home && enemy.kind.captures() => DECISIVE / 50,
            () if outlook.raiders.contains(&target) || target == outlook.prize => 100,
            () if enemy.capture > 0 => 40,
            () => 0,
        };
    // Guns fire first, to soften the target for those that it can answer.
    if unit.kind.is_indirect() {
        gain += 5000;
    }
    if outlook.skill == Skill::Cadet {
        gain += outlook.whim(4000) - 2000;
    }
    Some(gain)
}

fn capture(battle: &Battle, unit: Unit, from: usize, to: usize) -> i32 {
    let place = battle.cells()[to];
    let spent = if from == to { unit.capture } else { 0 };
    let days = i32::from((CAPTURE_POINTS - spent).div_ceil(unit.hp()));
    let prize = match place.terrain {
        Terrain::Headquarters if days == 1 => 100 * DECISIVE,
        Terrain::Headquarters => DECISIVE / 3,
        Terrain::Town => 6000,
        _ => 9000,
    };
    (prize + if place.owner.is_some() { 2000 } else { 0 }) / days
}
