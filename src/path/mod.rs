//! Ranges, routes and distance fields on a [`Grid`], moving four ways.
//!
//! All three are one Dijkstra search. A cost belongs to the cell entered, not to
//! the step, so the first way found into a cell is the cheapest and no cell is
//! queued twice. The search marks cells in a window no wider than its budget, and
//! so never pays for the size of the map.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::{cmp::Reverse, mem};

use crate::geom::{Point, Rect};
use crate::grid::Grid;

/// Whether a mover can enter a cell, and for how many points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// It can pass through the cell or stop on it.
    Open(u32),
    /// It can pass through the cell but not stop on it, as when a friend is there.
    Through(u32),
    /// It can stop on the cell but go no further, as when it boards a ship.
    DeadEnd(u32),
    /// It cannot enter the cell.
    Blocked,
}

/// Where a mover can go with a budget of points, and by which routes.
///
/// ```
/// # use blitgrid::prelude::*;
/// let map = b".f.#.";
/// let reach = Reach::new(Grid::new(5, 1), 0, 2, |cell| match map[cell] {
///     b'.' => Passage::Open(1),
///     b'f' => Passage::Through(1),
///     _ => Passage::Blocked,
/// });
/// assert!(reach.stops().eq([0, 2]));
/// assert_eq!(reach.left(2), Some(0));
/// assert_eq!(reach.route(2), Some(vec![0, 1, 2]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reach(Search);

impl Reach {
    /// Searches from `start`, which costs nothing and is always a stop. A start
    /// outside the grid reaches nothing.
    pub fn new(
        grid: Grid,
        start: usize,
        budget: u32,
        passage: impl FnMut(usize) -> Passage,
    ) -> Self {
        let mut reach = Self::default();
        reach.search(grid, start, budget, passage);
        reach
    }

    /// Searches again, in the memory of the last search.
    pub fn search(
        &mut self,
        grid: Grid,
        start: usize,
        budget: u32,
        mut passage: impl FnMut(usize) -> Passage,
    ) {
        // Only steps that cost nothing can lead out of the near window.
        for window in [near(grid, start, budget), positions(grid)] {
            self.0.begin(grid, window, budget);
            self.0.add_source(start, 0);
            if self.0.spread(&mut passage, None) {
                break;
            }
        }
    }

    /// The cells that it can stop on, the start first.
    pub fn stops(&self) -> impl Iterator<Item = usize> + Clone {
        self.0.visits.iter().filter(|visit| visit.can_stop).map(|visit| visit.cell)
    }

    /// Every cell that it can enter, a stop or not, with the points left there.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (usize, u32)> + Clone {
        self.0.visits.iter().map(|visit| (visit.cell, self.0.budget - visit.spent))
    }

    /// Whether it can stop on a cell.
    pub fn can_stop(&self, cell: usize) -> bool {
        self.0.visit(cell).is_some_and(|visit| visit.can_stop)
    }

    /// The points left on entering a cell by the cheapest route. Zero is still in reach.
    pub fn left(&self, cell: usize) -> Option<u32> {
        self.0.visit(cell).map(|visit| self.0.budget - visit.spent)
    }

    /// The cheapest route to a stop, with both of its ends.
    pub fn route(&self, to: usize) -> Option<Vec<usize>> {
        self.0.route(to)
    }
}

/// The cost from every cell to the nearest of some goals, for any number of movers to follow.
///
/// ```
/// # use blitgrid::prelude::*;
/// let costs = [1, 3, 1, 1];
/// let field = Distances::new(Grid::new(4, 1), [0], |cell| Passage::Open(costs[cell]));
/// assert_eq!(field.get(3), Some(1 + 3 + 1));
/// assert_eq!(field.next(3), Some(2));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Distances(Search);

impl Distances {
    /// Measures the whole grid. A blocked goal, such as an enemy, is reached from
    /// beside it. Dead ends lead nowhere, so only a goal may be one.
    pub fn new(
        grid: Grid,
        goals: impl IntoIterator<Item = usize>,
        mut passage: impl FnMut(usize) -> Passage,
    ) -> Self {
        let mut search = Search::default();
        search.begin(grid, positions(grid), u32::MAX);
        for goal in goals.into_iter().filter(|&goal| goal < grid.len()) {
            search.add_source(goal, passage(goal).cost().unwrap_or(0));
        }
        search.spread(&mut passage, None);
        Self(search)
    }

    /// The points that it takes to get from a cell to a goal; `None` if the cell
    /// is blocked or no goal can be reached.
    pub fn get(&self, cell: usize) -> Option<u32> {
        // The search ran backwards, so each visit has paid for its own cell too.
        self.0.visit(cell).map(|visit| self.0.parent(visit).map_or(0, |next| next.spent))
    }

    /// The first step of the cheapest route from a cell; `None` on a goal or with no route.
    pub fn next(&self, cell: usize) -> Option<usize> {
        self.0.parent(self.0.visit(cell)?).map(|next| next.cell)
    }
}

impl Grid {
    /// The cheapest route between two cells, with both of its ends, and its cost.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// let costs = [1, 9, 1, /* the second row */ 1, 1, 1];
    /// let route = Grid::new(3, 2).route(0, 2, |cell| Passage::Open(costs[cell]));
    /// assert_eq!(route, Some((vec![0, 3, 4, 5, 2], 4)));
    /// ```
    pub fn route(
        self,
        from: usize,
        to: usize,
        mut passage: impl FnMut(usize) -> Passage,
    ) -> Option<(Vec<usize>, u32)> {
        let mut search = Search::default();
        // Clearing marks for the whole of a large map would cost more than a short route does.
        let first = self.steps(from, to).saturating_mul(2).max(32);
        let radii = core::iter::successors(Some(first), |radius| radius.checked_mul(8));
        for window in radii.map(|radius| near(self, from, radius)).chain([positions(self)]) {
            search.begin(self, window, u32::MAX);
            search.add_source(from, 0);
            if search.spread(&mut passage, Some(to)) {
                break;
            }
        }
        Some((search.route(to)?, search.visit(to)?.spent))
    }
}

impl Passage {
    fn cost(self) -> Option<u32> {
        match self {
            Self::Open(cost) | Self::Through(cost) | Self::DeadEnd(cost) => Some(cost),
            Self::Blocked => None,
        }
    }
}

fn positions(grid: Grid) -> Rect {
    Rect::new(0, 0, grid.columns(), grid.rows())
}

/// The positions that are at most `radius` columns and rows from a cell.
fn near(grid: Grid, cell: usize, radius: u32) -> Rect {
    let (Point { x, y }, radius) = (grid.position(cell), radius.min(i32::MAX as u32 / 2) as i32);
    Rect::new(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1).intersection(positions(grid))
}

const TAILS: usize = 16;

#[derive(Clone, Debug)]
struct Search {
    grid: Grid,
    /// The columns and rows that `marks` covers.
    window: Rect,
    budget: u32,
    /// For each cell of the window, its visit's number, counted from 1; or 0.
    marks: Vec<u32>,
    visits: Vec<Visit>,
    /// The points spent and the first visit of each chain. Visits that have spent
    /// the same wait in one chain, which spares most of them the heap.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    /// The last visits of chains that can still grow, by the low bits of their points.
    tails: [u32; TAILS],
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    cell: usize,
    at: Point,
    spent: u32,
    /// The number of the visit that led here; 0 at a source.
    parent: u32,
    /// The number of the next visit in its chain; 0 at the end.
    next: u32,
    can_stop: bool,
}

impl Default for Search {
    fn default() -> Self {
        let (window, budget, marks, visits, queue, tails) = Default::default();
        Self { grid: Grid::new(0, 0), window, budget, marks, visits, queue, tails }
    }
}

impl Search {
    fn begin(&mut self, grid: Grid, window: Rect, budget: u32) {
        while let Some(visit) = self.visits.pop() {
            if let Some(slot) = self.slot(visit.at) {
                self.marks[slot] = 0;
            }
        }
        self.queue.clear();
        self.tails = [0; TAILS];
        let cells = window.w as usize * window.h as usize;
        if self.marks.len() < cells {
            self.marks = alloc::vec![0; cells];
            // Room for a usual range, which saves growing step by step.
            self.visits.reserve(cells.min(256));
        }
        (self.grid, self.window, self.budget) = (grid, window, budget);
    }

    #[inline]
    fn slot(&self, at: Point) -> Option<usize> {
        let Rect { x, y, w, h } = self.window;
        let (column, row) = (at.x.wrapping_sub(x) as u32, at.y.wrapping_sub(y) as u32);
        (column < w as u32 && row < h as u32).then(|| row as usize * w as usize + column as usize)
    }

    fn add_source(&mut self, cell: usize, spent: u32) {
        let at = self.grid.position(cell);
        let slot = self.slot(at).filter(|&slot| cell < self.grid.len() && self.marks[slot] == 0);
        if let Some(slot) = slot {
            self.add(slot, Visit { cell, at, spent, parent: 0, next: 0, can_stop: true }, true);
        }
    }

    #[inline]
    fn add(&mut self, slot: usize, visit: Visit, leads_on: bool) {
        self.visits.push(visit);
        let number = self.visits.len() as u32;
        self.marks[slot] = number;
        if leads_on {
            let tail = mem::replace(&mut self.tails[visit.spent as usize % TAILS], number);
            match self.visits.get_mut((tail as usize).wrapping_sub(1)) {
                Some(last) if last.spent == visit.spent => last.next = number,
                _ => self.queue.push(Reverse((visit.spent, number))),
            }
        }
    }

    /// The number of the cheapest visit that waits after `done`.
    #[inline]
    fn after(&mut self, done: u32) -> Option<u32> {
        if let Some(&Visit { next, spent, .. }) = self.numbered(done) {
            if next != 0 {
                return Some(next);
            }
            let tail = &mut self.tails[spent as usize % TAILS];
            if *tail == done {
                *tail = 0;
            }
        }
        self.queue.pop().map(|Reverse((_, first))| first)
    }

    /// Visits all that the budget allows, or enough to find `goal`. False if the window is too small.
    fn spread(&mut self, passage: &mut impl FnMut(usize) -> Passage, goal: Option<usize>) -> bool {
        let (columns, everywhere) = (self.grid.columns() as isize, positions(self.grid));
        let mut parent = 0;
        while let Some(number) = self.after(parent) {
            parent = number;
            let from = self.visits[parent as usize - 1];
            if Some(from.cell) == goal {
                break;
            }
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let at = Point::new(from.at.x + dx, from.at.y + dy);
                let slot = self.slot(at);
                if slot.map_or_else(|| !everywhere.contains(at), |slot| self.marks[slot] != 0) {
                    continue;
                }
                let cell = from.cell.wrapping_add_signed(dy as isize * columns + dx as isize);
                let way = passage(cell);
                let Some(cost) = way.cost().filter(|&cost| cost <= self.budget - from.spent) else {
                    continue;
                };
                let Some(slot) = slot else { return false };
                let can_stop = !matches!(way, Passage::Through(_));
                let visit = Visit { cell, at, spent: from.spent + cost, parent, next: 0, can_stop };
                self.add(slot, visit, !matches!(way, Passage::DeadEnd(_)));
            }
        }
        true
    }

    #[inline]
    fn visit(&self, cell: usize) -> Option<&Visit> {
        self.numbered(self.marks[self.slot(self.grid.position(cell))?])
    }

    #[inline]
    fn parent(&self, visit: &Visit) -> Option<&Visit> {
        self.numbered(visit.parent)
    }

    #[inline]
    fn numbered(&self, number: u32) -> Option<&Visit> {
        self.visits.get(number.checked_sub(1)? as usize)
    }

    fn route(&self, to: usize) -> Option<Vec<usize>> {
        let end = self.visit(to).filter(|visit| visit.can_stop)?;
        let backwards = core::iter::successors(Some(end), |visit| self.parent(visit));
        let mut route: Vec<usize> = backwards.map(|visit| visit.cell).collect();
        route.reverse();
        Some(route)
    }
}

#[cfg(test)]
mod tests;
