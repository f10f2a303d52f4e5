//! Where a unit goes when it can achieve nothing today.

use blitgrid::Distances;

use super::super::rules::{Act, Battle, Kind, Order, Terrain, Unit};
use super::outlook::{Outlook, worth};
use super::{deeds, ferry};

/// A unit with no more HP than this goes home for repairs.
const CRIPPLED: u8 = 3;
/// A unit does not chase what it has less power against.
const WORTH_CHASING: u32 = 35;

/// The order for the unit in `from`; `None` if it is best left where it is.
pub fn order(battle: &Battle, outlook: &mut Outlook, from: usize) -> Option<Order> {
    let unit = battle.unit(from)?;
    if unit.kind == Kind::Ferry {
        return ferry::order(battle, outlook, from, unit);
    }
    // Those that went before may have opened a way.
    if let Some(deed) = deeds::best(battle, outlook, from) {
        return Some(deed.order());
    }
    let here = outlook.distances(battle, unit.kind, [from]);
    if ferry::is_settler(battle, outlook, unit, &here) {
        return ferry::embark(battle, outlook, from, unit);
    }
    let goal = repairs(battle, unit, from, &here)
        .or_else(|| property(battle, outlook, unit, &here))
        .or_else(|| prey(battle, outlook, unit, &here))
        .or_else(|| nearest(&here, outlook.objectives(battle, unit)));
    if goal.is_none() && unit.kind.is_land() {
        return ferry::embark(battle, outlook, from, unit);
    }
    let field = outlook.distances(battle, unit.kind, [goal.unwrap_or(outlook.prize)]);
    let to = toward(battle, outlook, from, unit, &field);
    wait(from, to)
}

/// The stop that best weighs progress along `field` against danger.
pub fn toward(
    battle: &Battle,
    outlook: &mut Outlook,
    from: usize,
    unit: Unit,
    field: &Distances,
) -> usize {
    let step = worth(unit, 25) / unit.kind.speed() as i32;
    let reach = battle.reach(from);
    let stops = reach.stops().filter(|&to| battle.is_free_for(from, to));
    let best = stops.max_by_key(|&to| {
        outlook.footing(battle, unit, to, None) - step * field.get(to).unwrap_or(0) as i32
    });
    best.unwrap_or(from)
}

/// A plain move, unless it goes nowhere.
pub fn wait(from: usize, to: usize) -> Option<Order> {
    (from != to).then_some(Order::Move { from, to, act: Act::Wait })
}

fn nearest(here: &Distances, cells: impl IntoIterator<Item = usize>) -> Option<usize> {
    cells.into_iter().filter_map(|cell| Some((here.get(cell)?, cell))).min().map(|(_, cell)| cell)
}

fn repairs(battle: &Battle, unit: Unit, from: usize, here: &Distances) -> Option<usize> {
    if unit.hp() > CRIPPLED || unit.kind.captures() {
        return None;
    }
    let is_depot = |&cell: &usize| {
        battle.is_free_for(from, cell) && battle.cells()[cell].terrain != Terrain::Factory
    };
    nearest(here, battle.properties(unit.side).filter(is_depot))
}

/// Claims the nearest property that nobody else is making for.
fn property(battle: &Battle, outlook: &mut Outlook, unit: Unit, here: &Distances) -> Option<usize> {
    if !unit.kind.captures() {
        return None;
    }
    let open = outlook.objectives(battle, unit).into_iter();
    let rated = open.filter(|&cell| !outlook.is_taken(battle, cell)).filter_map(|cell| {
        let plain = battle.cells()[cell].terrain == Terrain::Town;
        Some((here.get(cell)? + if plain { 3 } else { 0 }, cell))
    });
    let (_, goal) = rated.min()?;
    outlook.claimed.push(goal);
    Some(goal)
}

/// A cell from which to fire on the most tempting enemy.
fn prey(battle: &Battle, outlook: &mut Outlook, unit: Unit, here: &Distances) -> Option<usize> {
    let (grid, kind) = (battle.grid(), unit.kind);
    let enemies = battle.units(unit.side.enemy());
    let rated = enemies.filter(|(_, enemy)| kind.power(enemy.kind) >= WORTH_CHASING);
    let rated = rated.filter_map(|(cell, enemy)| {
        let posts = grid.around(cell, kind.range()).inspect(|_| outlook.work += 1);
        let post = nearest(here, posts)?;
        let edge = kind.power(enemy.kind) as i32 - enemy.kind.power(kind) as i32 / 2;
        let near_home = grid.steps(cell, outlook.home) <= 2 * enemy.kind.speed();
        let urgency = if enemy.kind.captures() && near_home { 10_000 } else { 0 };
        let appeal = worth(enemy, edge.max(10)) + urgency;
        Some((appeal * 10 / (here.get(post)? + kind.speed()) as i32, post))
    });
    rated.max().map(|(_, post)| post)
}
