//! Getting land units across the water.

use blitgrid::Distances;

use super::super::rules::{Act, Battle, Kind, Order, Terrain, Unit};
use super::march::{toward, wait};
use super::outlook::Outlook;

/// Passengers go ashore at once if that adds no more than this to their walk.
const DETOUR: u32 = 4;

/// Whether a soldier should go overseas for neutral properties, there being none left near `here`.
pub fn is_settler(battle: &Battle, outlook: &Outlook, unit: Unit, here: &Distances) -> bool {
    let army = || battle.units(unit.side).map(|(_, unit)| unit);
    if !unit.kind.captures() || !army().any(|ferry| ferry.has_room_for(unit)) {
        return false;
    }
    let afloat: usize = army().map(|ferry| ferry.passengers().count()).sum();
    let neutral = neutral(battle, outlook.objectives(battle, unit));
    afloat + outlook.stranded.len() < neutral.len().min(2)
        && neutral.iter().all(|&cell| here.get(cell).is_none_or(|far| far > 4 * unit.kind.speed()))
        && neutral.iter().any(|&cell| here.get(cell).is_none())
}

fn neutral(battle: &Battle, mut cells: Vec<usize>) -> Vec<usize> {
    cells.retain(|&cell| battle.cells()[cell].owner.is_none());
    cells
}

/// Boards a ferry, or else makes for one, or else for a port.
pub fn embark(battle: &Battle, outlook: &mut Outlook, from: usize, unit: Unit) -> Option<Order> {
    if let Some(to) = battle.reach(from).stops().find(|&to| !battle.is_free_for(from, to)) {
        return Some(Order::Move { from, to, act: Act::Board });
    }
    let ferries = battle.units(unit.side).filter(|(_, ferry)| ferry.has_room_for(unit));
    let mut field = outlook.distances(battle, unit.kind, ferries.map(|(cell, _)| cell));
    if field.get(from).is_none() {
        let is_port = |&cell: &usize| battle.cells()[cell].terrain == Terrain::Port;
        field = outlook.distances(battle, unit.kind, battle.properties(unit.side).filter(is_port));
    }
    let to = toward(battle, outlook, from, unit, &field);
    outlook.stranded.push(to);
    wait(from, to)
}

/// Lands the passengers, or sails toward where they are wanted, or fetches some.
pub fn order(battle: &Battle, outlook: &mut Outlook, from: usize, ferry: Unit) -> Option<Order> {
    let Some((seat, passenger)) = ferry.passengers().next() else {
        return if ferry.done { None } else { fetch(battle, outlook, from, ferry) };
    };
    let objectives = outlook.objectives(battle, passenger);
    let choices = [neutral(battle, objectives.clone()), objectives];
    let (walk, (goal, shortest)) = choices.into_iter().find_map(|goals| {
        let walk = outlook.distances(battle, passenger.kind, goals);
        berth(battle, outlook, from, ferry, &walk).map(|berth| (walk, berth))
    })?;
    let reach = battle.reach(from);
    let acts = reach.stops().flat_map(|to| battle.acts(from, to).into_iter().map(move |a| (to, a)));
    let landings = acts.filter_map(|(to, act)| match act {
        Act::Unload(which, cell) if which == seat => Some((walk.get(cell)?, to, act)),
        _ => None,
    });
    match landings.min_by_key(|&(left, ..)| left) {
        Some((left, to, act)) if left <= shortest + DETOUR => Some(Order::Move { from, to, act }),
        _ if ferry.done || awaits_another(battle, outlook, from, ferry) => None,
        _ => sail(battle, outlook, from, ferry, goal),
    }
}

fn awaits_another(battle: &Battle, outlook: &Outlook, from: usize, ferry: Unit) -> bool {
    let can_board = |&cell: &usize| battle.reach(cell).can_stop(from);
    ferry.cargo.contains(&None) && outlook.stranded.iter().any(can_board)
}

fn fetch(battle: &Battle, outlook: &mut Outlook, from: usize, ferry: Unit) -> Option<Order> {
    let grid = battle.grid();
    let waiting = outlook.stranded.iter().copied().min_by_key(|&cell| grid.steps(from, cell));
    let kind = waiting.and_then(|cell| battle.unit(cell)).map(|unit| unit.kind);
    let kind = kind.unwrap_or(Kind::Infantry);
    let walk = outlook.distances(battle, kind, [waiting.unwrap_or(outlook.home)]);
    let goal = berth(battle, outlook, from, ferry, &walk).map_or(from, |(goal, _)| goal);
    sail(battle, outlook, from, ferry, goal)
}

fn sail(
    battle: &Battle,
    outlook: &mut Outlook,
    from: usize,
    ferry: Unit,
    goal: usize,
) -> Option<Order> {
    let field = outlook.distances(battle, ferry.kind, [goal]);
    wait(from, toward(battle, outlook, from, ferry, &field))
}

/// The free cell by the shore that makes for the quickest journey, and the walk from it.
fn berth(
    battle: &Battle,
    outlook: &mut Outlook,
    from: usize,
    ferry: Unit,
    walk: &Distances,
) -> Option<(usize, u32)> {
    let (grid, voyage) = (battle.grid(), outlook.distances(battle, ferry.kind, [from]));
    outlook.work += grid.len();
    let open =
        |&at: &usize| battle.cells()[at].terrain == Terrain::Sea && battle.is_free_for(from, at);
    let berths = (0..grid.len()).filter(open).filter_map(|cell| {
        let sailed = voyage.get(cell)?;
        let walked = grid.around(cell, 1..=1).filter_map(|shore| walk.get(shore)).min()?;
        // A ferry is twice as fast as a soldier.
        Some((sailed + 2 * walked, cell, walked))
    });
    berths.min().map(|(_, cell, walked)| (cell, walked))
}
