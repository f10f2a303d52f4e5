//! Times one range query on a small map and a huge one, beside the `pathfinding` crate.

use std::hint::black_box;
use std::time::Instant;

use blitgrid::prelude::*;
use pathfinding::prelude::dijkstra_reach;

/// The ground repeats at this pitch, so both maps ask the same questions.
const PATCH: i32 = 64;
const QUERIES: usize = 200;
const ROUNDS: usize = 60;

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

    fn peer(&self, start: usize, budget: u32) -> u32 {
        let (width, len) = (self.grid.columns() as usize, self.cells.len());
        let steps = |&cell: &usize| {
            let x = cell % width;
            let beside = [(x > 0).then(|| cell - 1), (x + 1 < width).then_some(cell + 1)];
            let upright = [cell.checked_sub(width), Some(cell + width).filter(|&next| next < len)];
            beside.into_iter().chain(upright).flatten().filter_map(|next| match self.cells[next] {
                Passage::Open(cost) | Passage::Through(cost) => Some((next, cost)),
                _ => None,
            })
        };
        dijkstra_reach(&start, steps)
            .take_while(|item| item.total_cost <= budget)
            .filter(|item| self.is_stop(start, item.node))
            .map(|item| budget - item.total_cost)
            .sum()
    }

    fn is_stop(&self, start: usize, cell: usize) -> bool {
        cell == start || matches!(self.cells[cell], Passage::Open(_))
    }

    /// Microseconds a query, and the sum of the answers.
    fn time(&self, mut query: impl FnMut(usize) -> u32) -> (f64, u32) {
        let begun = Instant::now();
        let sum = self.starts.iter().map(|&start| black_box(query(black_box(start)))).sum();
        (begun.elapsed().as_secs_f64() * 1e6 / QUERIES as f64, sum)
    }
}

fn main() {
    let maps = [Map::new(PATCH), Map::new(1024)];
    let mut kept = Reach::default();
    println!("| Budget | Map | `Reach::search` | `Reach::new` | `pathfinding` | `new` / peer |");
    println!("|---|---|---|---|---|---|");
    for budget in [3, 6, 12] {
        let mut best = [[f64::MAX; 3]; 2];
        let mut answer = None;
        for _ in 0..ROUNDS {
            for (map, best) in maps.iter().zip(&mut best) {
                let runs = [
                    map.time(|start| map.ours(&mut kept, start, budget)),
                    map.time(|start| map.ours(&mut Reach::default(), start, budget)),
                    map.time(|start| map.peer(start, budget)),
                ];
                for (best, (time, sum)) in best.iter_mut().zip(runs) {
                    assert_eq!(sum, *answer.get_or_insert(sum), "the answers differ");
                    *best = best.min(time);
                }
            }
        }
        for (map, [again, fresh, peer]) in maps.iter().zip(best) {
            let (side, ratio) = (map.grid.columns(), fresh / peer);
            println!(
                "| {budget} | {side}x{side} | {again:.2} µs | {fresh:.2} µs | {peer:.2} µs | {ratio:.2} |"
            );
        }
    }
}
