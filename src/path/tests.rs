use alloc::{vec, vec::Vec};

use super::{Distances, Passage, Reach};
use crate::{Grid, Rng};

struct Map {
    grid: Grid,
    cells: Vec<Passage>,
}

impl Map {
    /// Mixed costs, with friends to pass, enemies that block, and sometimes free steps.
    fn random(rng: &mut Rng) -> Self {
        let grid = Grid::new(rng.range(1..14), rng.range(1..14));
        let (cheapest, dearest) = (u32::from(rng.chance(0.8)), [2, 4, 4, 40][rng.range(0..4usize)]);
        let mut cell = || match (rng.range(0..20), rng.range(cheapest..=dearest)) {
            (0..=2, _) => Passage::Blocked,
            (3..=5, cost) => Passage::Through(cost),
            (6, cost) => Passage::DeadEnd(cost),
            (_, cost) => Passage::Open(cost),
        };
        Self { grid, cells: (0..grid.len()).map(|_| cell()).collect() }
    }

    fn adjacent(&self, a: usize, b: usize) -> bool {
        let width = self.grid.columns() as usize;
        (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width) == 1
    }

    /// Bellman-Ford, which shares nothing with the search under test.
    fn costs_from(&self, start: usize) -> Vec<Option<u32>> {
        let (len, width) = (self.cells.len(), self.grid.columns() as usize);
        let mut best = vec![None; len];
        best[start] = Some(0);
        loop {
            let before = best.clone();
            for from in 0..len {
                let dead_end = from != start && matches!(self.cells[from], Passage::DeadEnd(_));
                let Some(spent) = best[from].filter(|_| !dead_end) else { continue };
                for to in [from.wrapping_sub(width), from.wrapping_sub(1), from + 1, from + width] {
                    if to < len
                        && self.adjacent(from, to)
                        && let Some(cost) = self.cells[to].cost()
                        && best[to].is_none_or(|known| spent + cost < known)
                    {
                        best[to] = Some(spent + cost);
                    }
                }
            }
            if best == before {
                return best;
            }
        }
    }

    /// Walks a route, and returns what it cost.
    fn walk(&self, route: &[usize], from: usize, to: usize) -> u32 {
        assert_eq!((route[0], route[route.len() - 1]), (from, to));
        assert!(route.windows(2).all(|step| self.adjacent(step[0], step[1])));
        let mut middle = route.iter().skip(1).rev().skip(1);
        assert!(middle.all(|&cell| !matches!(self.cells[cell], Passage::DeadEnd(_))));
        route[1..].iter().map(|&cell| self.cells[cell].cost().unwrap()).sum()
    }

    fn can_stop(&self, start: usize, cell: usize) -> bool {
        cell == start || !matches!(self.cells[cell], Passage::Through(_))
    }
}

#[test]
fn ranges_and_routes_equal_an_independent_search() {
    let (mut rng, mut reach) = (Rng::new(1), Reach::default());
    for _ in 0..5000 {
        let map = Map::random(&mut rng);
        let (start, budget) = (rng.range(0..map.grid.len()), rng.range(0..16) << rng.range(0..3));
        reach.search(map.grid, start, budget, |cell| map.cells[cell]);
        let (mut stops, mut entered) = (Vec::new(), Vec::new());
        for (cell, cost) in map.costs_from(start).into_iter().enumerate() {
            let left = cost.and_then(|cost| budget.checked_sub(cost));
            let stop = left.filter(|_| map.can_stop(start, cell));
            assert_eq!((reach.left(cell), reach.can_stop(cell)), (left, stop.is_some()));
            let paid = reach.route(cell).map(|route| map.walk(&route, start, cell));
            assert_eq!(paid, stop.map(|left| budget - left));
            stops.extend(stop.map(|_| cell));
            entered.extend(left.map(|left| (cell, left)));
        }
        let mut found: (Vec<_>, Vec<_>) = (reach.stops().collect(), reach.cells().collect());
        found.0.sort();
        found.1.sort();
        assert_eq!(found, (stops, entered));
    }
}

#[test]
fn a_route_between_two_cells_is_the_cheapest() {
    let mut rng = Rng::new(2);
    for _ in 0..3000 {
        let map = Map::random(&mut rng);
        let [from, to] = [(); 2].map(|()| rng.range(0..map.grid.len()));
        let expected = map.costs_from(from)[to].filter(|_| map.can_stop(from, to));
        let found = map.grid.route(from, to, |cell| map.cells[cell]);
        assert_eq!(found.as_ref().map(|(_, cost)| *cost), expected);
        assert_eq!(found.map(|(route, _)| map.walk(&route, from, to)), expected);
    }
}

#[test]
fn a_field_holds_the_cost_to_the_nearest_goal_and_leads_there() {
    let mut rng = Rng::new(3);
    for _ in 0..1000 {
        let mut map = Map::random(&mut rng);
        let goals: Vec<usize> =
            (0..rng.range(0..4)).map(|_| rng.range(0..map.grid.len())).collect();
        let field = Distances::new(map.grid, goals.clone(), |cell| map.cells[cell]);
        for &goal in &goals {
            map.cells[goal] = Passage::Open(map.cells[goal].cost().unwrap_or(0));
        }
        for _ in 0..5 {
            let start = rng.range(0..map.grid.len());
            let costs = map.costs_from(start);
            let nearest = goals.iter().filter_map(|&goal| costs[goal]).min();
            let expected = nearest.filter(|_| map.cells[start] != Passage::Blocked);
            assert_eq!(field.get(start), expected);
            if let Some(cost) = expected {
                let route: Vec<_> =
                    core::iter::successors(Some(start), |&cell| field.next(cell)).collect();
                let end = route[route.len() - 1];
                assert!(goals.contains(&end));
                assert_eq!(map.walk(&route, start, end), cost);
            }
        }
    }
}

#[test]
fn a_range_takes_the_same_work_and_memory_on_any_map() {
    let work = |side| {
        let (grid, mut asked) = (Grid::new(side, side), 0);
        let reach = Reach::new(grid, grid.index((side / 2, side / 2)).unwrap(), 6, |_| {
            asked += 1;
            Passage::Open(1)
        });
        (reach.stops().count(), asked, reach.0.marks.len())
    };
    assert_eq!(work(16).0, 85);
    assert_eq!(work(16), work(1024));
    assert_eq!(work(16), work(40_000));
}

#[test]
fn cells_outside_the_grid_and_huge_costs_are_out_of_reach() {
    let (grid, open) = (Grid::new(3, 2), |_| Passage::Open(1));
    for outside in [6, usize::MAX] {
        assert_eq!(Reach::new(grid, outside, u32::MAX, open).cells().len(), 0);
        assert_eq!(Reach::new(grid, 0, u32::MAX, open).left(outside), None);
        assert_eq!(Distances::new(grid, [outside], open).get(0), None);
        assert_eq!(grid.route(0, outside, open), None);
        assert_eq!(grid.route(outside, 0, open), None);
    }
    assert_eq!(Reach::new(Grid::new(0, 5), 0, 3, open).cells().len(), 0);
    assert_eq!(Reach::default().left(0), None);
    let dear = Reach::new(grid, 0, u32::MAX, |_| Passage::Open(u32::MAX));
    assert!(dear.stops().eq([0, 1, 3]));
}

#[test]
fn a_route_to_a_near_cell_can_go_far_round() {
    let grid = Grid::new(3, 700);
    let is_wall = |cell: usize| cell % 3 == 1 && cell < grid.len() - 3;
    let passage = |cell| if is_wall(cell) { Passage::Blocked } else { Passage::Open(1) };
    let (route, cost) = grid.route(0, 2, passage).unwrap();
    assert_eq!((route.len(), cost), (1401, 1400));
}
