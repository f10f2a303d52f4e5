//! Times the computer's turn with two armies of 50, in contact and apart.

use std::time::{Duration, Instant};

use blitgrid::{Rect, Rng};
use blitgrid_arcade::tactics::{
    Battle, Commander, Kind, MAX_SIDE, MAX_UNITS, Order, Side, Skill, Terrain, Unit,
};

const TURNS: usize = 8;
const ROUNDS: usize = 5;

/// The largest built-in map, repeated to fill `area`, with each army around the middle on its own side.
fn muster(area: Rect, gap: i32) -> Battle {
    let (coast, grid) = (Battle::built_in("coast").unwrap(), blitgrid::Grid::new(area.w, area.h));
    let mut cells: Vec<_> = (0..grid.len())
        .map(|at| {
            let (at, pattern) = (grid.position(at), coast.grid());
            let source = pattern.index((at.x % pattern.columns(), at.y % pattern.rows())).unwrap();
            let mut cell = coast.cells()[source];
            if cell.terrain == Terrain::Headquarters && pattern.index(at).is_none() {
                cell.terrain = Terrain::Town;
            }
            cell.unit = None;
            cell
        })
        .collect();
    for (side, way) in Side::BOTH.into_iter().zip([-1, 1]) {
        let camp = grid.index(area.center() + (way * gap, 0)).unwrap();
        let mut places: Vec<usize> = (0..grid.len()).collect();
        places.sort_by_key(|&cell| grid.steps(camp, cell));
        for kind in Kind::all().cycle().take(MAX_UNITS) {
            let fits = |&&at: &&usize| {
                cells[at].unit.is_none() && cells[at].terrain.cost(kind.movement()).is_some()
            };
            let place = *places.iter().find(fits).unwrap();
            cells[place].unit = Some(Unit::new(side, kind));
        }
    }
    Battle::new(area, cells, 0, 60).unwrap()
}

/// The time of each tick's thinking in each of the first turns, orders included.
fn play(mut battle: Battle) -> Vec<Vec<Duration>> {
    let mut commander = Commander::new(Skill::General, Rng::new(1));
    let mut turn = || {
        let mut ticks = Vec::new();
        while battle.result().is_none() {
            let begun = Instant::now();
            let order = commander.think(&battle).inspect(|&order| battle.apply(order).unwrap());
            ticks.push(begun.elapsed());
            if order == Some(Order::EndTurn) {
                break;
            }
        }
        ticks
    };
    (0..TURNS).map(|_| turn()).collect()
}

fn main() {
    println!("| Map | Armies | Longest turn | Its ticks | Longest tick |\n|---|---|---|---|---|");
    for area in [Rect::new(0, 0, 32, 19), Rect::new(0, 0, MAX_SIDE, MAX_SIDE)] {
        for (armies, gap) in [("in contact", 3), ("apart", 12)] {
            // Every round plays the same, so each tick keeps its best time.
            let mut best = play(muster(area, gap));
            for _ in 1..ROUNDS {
                let again = play(muster(area, gap)).concat();
                best.iter_mut()
                    .flatten()
                    .zip(again)
                    .for_each(|(best, time)| *best = time.min(*best));
            }
            let turns = best.iter().map(|ticks| (ticks.iter().sum::<Duration>(), ticks.len()));
            let ((turn, ticks), tick) =
                (turns.max().unwrap(), best.concat().into_iter().max().unwrap());
            let [turn, tick] = [turn, tick].map(|time| time.as_secs_f64() * 1e3);
            println!(
                "| {}x{} | {armies} | {turn:.1} ms | {ticks} | {tick:.2} ms |",
                area.w, area.h
            );
        }
    }
}
