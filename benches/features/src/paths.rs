//! Ranges, routes and distances on a small map and a huge one, beside the `pathfinding` crate.

use std::hint::black_box;

use blitgrid::prelude::*;
use pathfinding::prelude::{dijkstra, dijkstra_reach};

use crate::race::Race;

/// The ground repeats at this pitch, so both maps ask the same questions.
const PATCH: i32 = 64;
const QUERIES: usize = 200;

struct Map {
    grid: Grid,
    cells: Vec<Passage>,
    starts: Vec<usize>,
}

impl Map {
    fn new(side: i32) -> Self {
        let mut rng = Rng::new(1);
        let patch: Vec<Passage> = (0..PATCH * PATCH)
            .map(|_| match rng.range(0..20) {
                0..=1 => Passage::Blocked,
                2 => Passage::Through(1),
                3..=6 => Passage::Open(2),
                7 => Passage::Open(3),
                _ => Passage::Open(1),
            })
            .collect();
        let grid = Grid::new(side, side);
        let ground = |Point { x, y }| patch[(y % PATCH * PATCH + x % PATCH) as usize];
        let cells = (0..grid.len()).map(|cell| ground(grid.position(cell))).collect();
        let mut elsewhere = rng.fork();
        let mut coordinate = || rng.range(16..48) + PATCH * elsewhere.range(0..side / PATCH);
        let starts = (0..QUERIES).filter_map(|_| grid.index((coordinate(), coordinate())));
        Self { grid, cells, starts: starts.collect() }
    }

    /// Each way returns the sum of the points left over all stops.
    fn ours(&self, reach: &mut Reach, start: usize, budget: u32) -> u32 {
        reach.search(self.grid, start, budget, |cell| self.cells[cell]);
        reach.cells().filter(|&(cell, _)| self.is_stop(start, cell)).map(|(_, left)| left).sum()
    }

    fn steps(&self, cell: usize) -> impl Iterator<Item = (usize, u32)> + use<'_> {
        let (width, len) = (self.grid.columns() as usize, self.cells.len());
        let x = cell % width;
        let beside = [(x > 0).then(|| cell - 1), (x + 1 < width).then_some(cell + 1)];
        let upright = [cell.checked_sub(width), Some(cell + width).filter(|&next| next < len)];
        beside.into_iter().chain(upright).flatten().filter_map(|next| match self.cells[next] {
            Passage::Open(cost) | Passage::Through(cost) => Some((next, cost)),
            _ => None,
        })
    }

    fn peer(&self, start: usize, budget: u32) -> u32 {
        dijkstra_reach(&start, |&cell| self.steps(cell))
            .take_while(|item| item.total_cost <= budget)
            .filter(|item| self.is_stop(start, item.node))
            .map(|item| budget - item.total_cost)
            .sum()
    }

    fn is_stop(&self, start: usize, cell: usize) -> bool {
        cell == start || matches!(self.cells[cell], Passage::Open(_))
    }

    /// Times are for each query.
    fn race(
        &self,
        race: &mut Race,
        name: &str,
        count: usize,
        mut ours: impl FnMut(usize) -> u32,
        mut peer: impl FnMut(usize) -> u32,
    ) {
        let name = format!("{name}, {0}x{0}", self.grid.columns());
        let sum = |query: &mut dyn FnMut(usize) -> u32| -> u32 {
            self.starts[..count].iter().map(|&start| query(black_box(start))).sum()
        };
        race.require(sum(&mut ours) == sum(&mut peer), &name);
        race.row(name, count, || sum(&mut ours), "pathfinding", || sum(&mut peer));
    }
}

pub fn run(race: &mut Race) {
    for map in [Map::new(PATCH), Map::new(1024)] {
        let (grid, passage, mut kept) = (map.grid, |cell: usize| map.cells[cell], Reach::default());
        for budget in [3, 6, 12] {
            let peer = |start| map.peer(start, budget);
            let again = |start| map.ours(&mut kept, start, budget);
            map.race(race, &format!("Reach::search, budget {budget}"), QUERIES, again, peer);
            let fresh = |start| map.ours(&mut Reach::default(), start, budget);
            map.race(race, &format!("Reach::new, budget {budget}"), QUERIES, fresh, peer);
        }
        // An open cell some way to the right.
        let goal = |start: usize| (start + 9..).find(|&cell| map.is_stop(start, cell)).unwrap();
        let ours = |start| grid.route(start, goal(start), passage).map_or(0, |(_, cost)| cost);
        let peer = |start| {
            let goal = goal(start);
            dijkstra(&start, |&cell| map.steps(cell), |&cell| cell == goal)
                .map_or(0, |(_, cost)| cost)
        };
        map.race(race, "Grid::route of about 9 cells", 20, ours, peer);
        let ours = |start| {
            let distances = Distances::new(grid, [goal(start)], passage);
            (0..grid.len()).filter_map(|cell| distances.get(cell)).count() as u32
        };
        let peer = |start| dijkstra_reach(&goal(start), |&cell| map.steps(cell)).count() as u32;
        map.race(race, "Distances::new", 1, ours, peer);
    }
}
