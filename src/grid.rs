//! One description for sprite sheets and boards: index, cell and pixel, both ways.

use core::ops::{Range, RangeInclusive};

use crate::geom::{Point, Rect, saturate};

/// Equal cells in rows and columns, numbered row by row from 0.
///
/// ```
/// # use blitgrid::prelude::*;
/// const TABLE: Grid = Grid::new(12, 4).cell(51, 75).gap(2, 2).at(10, 60);
/// assert_eq!(TABLE.hit((63, 60)), Some(1));
/// assert_eq!(TABLE.hit((62, 60)), None); // a gutter
/// assert_eq!(TABLE.rect(13), Rect::new(63, 137, 51, 75));
///
/// // A negative gap fans a hand, and the later card is on top.
/// const HAND: Grid = Grid::new(7, 1).cell(51, 75).gap(-26, 0);
/// assert_eq!(HAND.hit((30, 0)), Some(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    across: Axis,
    down: Axis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Axis {
    count: i32,
    size: i32,
    gap: i32,
    start: i32,
}

impl Axis {
    const fn new(count: i32) -> Self {
        Self { count: if count < 0 { 0 } else { count }, size: 1, gap: 0, start: 0 }
    }

    /// Never negative: cells that overlap fully are a pile.
    const fn pitch(self) -> i64 {
        let pitch = self.size as i64 + self.gap as i64;
        if pitch < 0 { 0 } else { pitch }
    }

    const fn edge(self, cell: i32) -> i32 {
        saturate((self.pitch() * cell as i64).saturating_add(self.start as i64))
    }

    const fn length(self) -> i32 {
        if self.count == 0 {
            return 0;
        }
        saturate(self.pitch() * (self.count as i64 - 1) + self.size as i64)
    }

    /// The cells that have a pixel in `pixels`, each with its first pixel.
    fn touching(self, pixels: Range<i64>) -> impl Iterator<Item = (usize, i64)> + Clone {
        let (start, pitch, count) = (i64::from(self.start), self.pitch(), i64::from(self.count));
        let cells_starting_before = |edge: i64| match pitch {
            0 => {
                if start < edge {
                    count
                } else {
                    0
                }
            }
            _ => ((edge - start - 1).div_euclid(pitch) + 1).clamp(0, count),
        };
        let first = cells_starting_before(pixels.start - i64::from(self.size) + 1);
        (first..cells_starting_before(pixels.end))
            .map(move |cell| (cell as usize, start + cell * pitch))
    }

    fn hit(self, at: i32) -> Option<i32> {
        let offset = i64::from(at) - i64::from(self.start);
        if offset < 0 || self.count == 0 {
            return None;
        }
        let last = i64::from(self.count - 1);
        let cell = offset.checked_div(self.pitch()).map_or(last, |cell| cell.min(last));
        (offset - cell * self.pitch() < i64::from(self.size)).then_some(cell as i32)
    }
}

impl Grid {
    /// A grid of touching 1x1 cells at the origin.
    pub const fn new(columns: i32, rows: i32) -> Self {
        Self { across: Axis::new(columns), down: Axis::new(rows) }
    }

    /// Sets the size of a cell in pixels.
    pub const fn cell(mut self, width: i32, height: i32) -> Self {
        (self.across.size, self.down.size) = (width, height);
        self
    }

    /// Sets the space between cells. A negative gap overlaps them.
    pub const fn gap(mut self, x: i32, y: i32) -> Self {
        (self.across.gap, self.down.gap) = (x, y);
        self
    }

    /// Sets the top left corner of the first cell.
    pub const fn at(mut self, x: i32, y: i32) -> Self {
        (self.across.start, self.down.start) = (x, y);
        self
    }

    /// Moves the grid to the middle of `area`. Set its cells and gaps first.
    pub const fn centered_in(self, area: Rect) -> Self {
        let place = area.centered(self.across.length(), self.down.length());
        self.at(place.x, place.y)
    }

    /// The number of columns.
    pub const fn columns(self) -> i32 {
        self.across.count
    }

    /// The number of rows.
    pub const fn rows(self) -> i32 {
        self.down.count
    }

    /// The number of cells.
    pub const fn len(self) -> usize {
        (self.columns() as usize).saturating_mul(self.rows() as usize)
    }

    /// Whether there is no cell.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The smallest rectangle around all cells.
    pub const fn bounds(self) -> Rect {
        Rect::new(self.across.start, self.down.start, self.across.length(), self.down.length())
    }

    /// The column and row of a cell. Indexes past the end go on in further rows.
    #[inline]
    pub const fn position(self, index: usize) -> Point {
        let columns = if self.columns() == 0 { 1 } else { self.columns() as usize };
        let row = index / columns;
        let row = if row > i32::MAX as usize { i32::MAX } else { row as i32 };
        Point::new((index % columns) as i32, row)
    }

    /// The index of the cell at a column and row, if the grid has one there.
    pub fn index(self, position: impl Into<Point>) -> Option<usize> {
        let Point { x, y } = position.into();
        if !Rect::new(0, 0, self.columns(), self.rows()).contains((x, y)) {
            return None;
        }
        (y as usize).checked_mul(self.columns() as usize)?.checked_add(x as usize)
    }

    /// The steps between two cells, going four ways over open ground.
    #[inline]
    pub const fn steps(self, from: usize, to: usize) -> u32 {
        let (from, to) = (self.position(from), self.position(to));
        from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
    }

    /// The cells that are some [`steps`](Self::steps) from a cell, in index order.
    ///
    /// ```
    /// # use blitgrid::Grid;
    /// assert!(Grid::new(3, 3).around(1, 1..=1).eq([0, 2, 4])); // its neighbours
    /// assert!(Grid::new(3, 3).around(0, 3..=4).eq([5, 7, 8]));
    /// ```
    pub fn around(
        self,
        index: usize,
        steps: RangeInclusive<u32>,
    ) -> impl Iterator<Item = usize> + Clone {
        let Point { x, y } = self.position(index);
        let (x, y, columns) = (i64::from(x), i64::from(y), i64::from(self.columns()));
        let (near, far) = (i64::from(*steps.start()), i64::from(*steps.end()));
        ((y - far).max(0)..(y + far + 1).min(self.rows().into())).flat_map(move |row| {
            let (near, far) = (near - (row - y).abs(), far - (row - y).abs());
            let span = ((x - far).max(0)..(x + far + 1).min(columns))
                .filter(move |column| (column - x).abs() >= near);
            span.map(move |column| (row * columns + column) as usize)
        })
    }

    /// The pixels of a cell. Indexes past the end go on in further rows.
    pub const fn rect(self, index: usize) -> Rect {
        let Point { x, y } = self.position(index);
        Rect::new(self.across.edge(x), self.down.edge(y), self.across.size, self.down.size)
    }

    /// The pixels of every cell, in index order, which is also bottom to top.
    pub fn rects(self) -> impl ExactSizeIterator<Item = Rect> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |index| self.rect(index))
    }

    /// The index and top left corner of each cell that has a pixel in these
    /// columns and rows of pixels, row by row. The cost follows the cells found.
    pub(crate) fn touching(
        self,
        xs: Range<i64>,
        ys: Range<i64>,
    ) -> impl Iterator<Item = impl Iterator<Item = (usize, (i64, i64))>> {
        let (across, columns) = (self.across.touching(xs), self.columns() as usize);
        let rows = if across.clone().next().is_some() { usize::MAX } else { 0 };
        let down = self.down.touching(ys).take(rows);
        down.map(move |(row, y)| {
            across.clone().map(move |(column, x)| (row * columns + column, (x, y)))
        })
    }

    /// The topmost cell under a pixel; `None` in a gutter or outside.
    pub fn hit(self, pixel: impl Into<Point>) -> Option<usize> {
        let Point { x, y } = pixel.into();
        self.index((self.across.hit(x)?, self.down.hit(y)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    const TABLE: Grid = Grid::new(12, 4).cell(51, 75).gap(2, 2).at(10, 60);

    #[test]
    fn a_click_past_the_last_column_does_not_wrap() {
        assert_eq!(TABLE.bounds(), Rect::new(10, 60, 634, 306));
        assert_eq!(TABLE.hit((643, 60)), Some(11));
        assert_eq!(TABLE.hit((650, 60)), None);
    }

    #[test]
    fn look_ups_left_of_the_grid_round_down() {
        let tiles = Grid::new(4, 4).cell(16, 16);
        assert_eq!(tiles.hit((-1, 0)), None);
        assert_eq!(tiles.at(-16, -16).hit((-1, -1)), Some(0));
    }

    #[test]
    fn hit_is_the_last_cell_that_holds_the_pixel() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..2000 {
            let mut pick = |low, high| rng.random_range(low..high);
            let grid = Grid::new(pick(0, 5), pick(0, 5))
                .cell(pick(0, 9), pick(0, 9))
                .gap(pick(-10, 4), pick(-10, 4))
                .at(pick(-9, 9), pick(-9, 9));
            for _ in 0..50 {
                let pixel = (pick(-12, 40), pick(-12, 40));
                assert_eq!(grid.hit(pixel), grid.rects().rposition(|cell| cell.contains(pixel)));
            }
            assert!((0..grid.len()).all(|index| grid.index(grid.position(index)) == Some(index)));
        }
    }

    #[test]
    fn around_gives_the_cells_at_those_steps() {
        let grid = Grid::new(7, 5);
        for (from, near, far) in (0..35 * 25).map(|n| (n / 25, n as u32 / 5 % 5, n as u32 % 5)) {
            let ring = (0..35).filter(|&to| (near..=far).contains(&grid.steps(from, to)));
            assert!(grid.around(from, near..=far).eq(ring));
        }
        assert_eq!(grid.around(0, 0..=u32::MAX).count(), 35);
    }

    #[test]
    fn extreme_grids_saturate() {
        let huge = Grid::new(i32::MAX, i32::MAX)
            .cell(i32::MAX, i32::MAX)
            .gap(i32::MAX, 0)
            .at(i32::MAX, i32::MIN);
        assert_eq!(huge.rect(usize::MAX).x, i32::MAX);
        assert_eq!(huge.bounds().w, i32::MAX);
        assert_eq!(huge.hit((i32::MAX, i32::MIN)), Some(0));
    }
}
