//! What to build, and where.

use super::super::rules::{Battle, Kind, MAX_UNITS, Movement, Order, Terrain, Unit};
use super::Skill;
use super::outlook::{Outlook, worth};

/// The next unit to build, if any.
pub fn order(battle: &Battle, outlook: &mut Outlook) -> Option<Order> {
    let (side, grid) = (battle.turn(), battle.grid());
    outlook.work += grid.len();
    if battle.strength(side) >= MAX_UNITS {
        return None;
    }
    let army: Vec<Unit> = battle.units(side).map(|(_, unit)| unit).collect();
    let enemies: Vec<Unit> = battle.units(side.enemy()).map(|(_, unit)| unit).collect();
    let mut yards: Vec<usize> = battle.properties(side).filter(|&at| battle.is_yard(at)).collect();
    yards.sort_by_key(|&cell| grid.steps(cell, outlook.prize));
    let yard_for = |kind| {
        let builds = |&cell: &usize| battle.cells()[cell].terrain.products().any(|it| it == kind);
        yards.iter().copied().find(builds)
    };
    let build = |kind| {
        Some(Order::Build { cell: yard_for(kind)?, kind }).filter(|&order| battle.allows(order))
    };
    let count = |kind| army.iter().filter(|unit| unit.kind == kind).count();

    let (waiting, ferries) = (outlook.stranded.len(), count(Kind::Ferry));
    // A ferry is easy prey, so the enemy's fleet has to be matched first.
    let can_sail = fleet(&army) >= fleet(&enemies);
    if waiting > 2 * ferries && ferries < 4 && can_sail && yard_for(Kind::Ferry).is_some() {
        // If it cannot pay yet, it saves up.
        return build(Kind::Ferry);
    }
    let quay_is_full = waiting > 2 * ferries + 1;
    let soldiers = count(Kind::Infantry) + count(Kind::Mech);
    let to_take = outlook.objectives(battle, Unit::new(side, Kind::Infantry)).len();
    let wants_soldiers = !quay_is_full && soldiers < (2 + to_take / 3).min(8);
    let factories = yards.iter().filter(|&&at| battle.cells()[at].terrain == Terrain::Factory);
    // While soldiers are short, all factories but one make them.
    if wants_soldiers
        && (factories.count() > 1 || soldiers < 3)
        && yard_for(Kind::Infantry).is_some()
    {
        return build(Kind::Infantry);
    }

    let useful = |kind: Kind| kind.is_armed() && !(quay_is_full && kind.is_land());
    // The side that is ahead can afford to save for a day.
    let ahead = battle.army_value(side) > battle.army_value(side.enemy()) * 5 / 4;
    let purse = battle.funds(side).saturating_add(if ahead { battle.income(side) } else { 0 });
    let affordable = |kind: Kind| {
        let limit = if kind.price() > battle.income(side) { purse } else { battle.funds(side) };
        kind.price() <= limit && yard_for(kind).is_some()
    };
    let choice = Kind::all().filter(|&kind| useful(kind) && affordable(kind)).max_by_key(|&kind| {
        let crowding = 4 + 12 * count(kind) as i32 / (army.len() as i32 + 1);
        let whim = outlook.whim(if outlook.skill == Skill::Cadet { 600 } else { 40 });
        merit(kind, &enemies) * (100 + whim) / crowding
    });
    build(choice?)
}

/// What the warships among these units are worth.
fn fleet(units: &[Unit]) -> u32 {
    let is_warship = |unit: &&Unit| unit.kind.movement() == Movement::Ship && unit.kind.is_armed();
    units.iter().filter(is_warship).map(|unit| unit.value()).sum()
}

/// How well a kind would do against these enemies.
fn merit(kind: Kind, enemies: &[Unit]) -> i32 {
    let (mut edge, mut weight) = (40 * 5000, 5000);
    for &enemy in enemies {
        let size = worth(enemy, enemy.health.into());
        // Ships and land units seldom meet, unless one of them fires from afar.
        let apart = (kind.movement() == Movement::Ship && enemy.kind.is_land())
            || (kind.is_land() && enemy.kind.movement() == Movement::Ship);
        let gap = kind.power(enemy.kind) as i32 - enemy.kind.power(kind) as i32 / 3;
        edge += size * if apart { gap / 2 } else { gap };
        weight += size;
    }
    // Slow units take long to matter, and guns need a screen.
    let pace = if kind.is_indirect() { 4 } else { kind.speed().min(6) as i32 };
    (edge / weight).max(5) * (pace + 2) * (kind.price() / 100).isqrt() as i32
}
