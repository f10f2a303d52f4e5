//! One part of a board: where its cells are, and how the focus moves among them.

use alloc::vec::Vec;
use core::ops::Range;

use crate::geom::saturate;
use crate::{Grid, Point, Rect};

/// A grid, hand, pile, column or button on a [`Board`](crate::Board). A [`Grid`] converts
/// to an area with its cells, and a [`Rect`] to a button.
#[derive(Clone, Debug)]
pub struct Area {
    shape: Shape,
    pub(super) len: usize,
    /// Cells past its end are enabled.
    pub(super) enabled: Vec<bool>,
    pub(super) wraps: bool,
    pub(super) draggable: bool,
    skips: bool,
    pub(super) view: Option<Rect>,
    pub(super) camera: Point,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Grid(Grid),
    Hand { space: Rect, card_width: i32 },
    Pile(Rect),
    Column { place: Rect, step: i32, face_down: usize, face_down_step: i32 },
}

impl From<Grid> for Area {
    fn from(grid: Grid) -> Self {
        Self::grid(grid)
    }
}

impl From<Rect> for Area {
    fn from(button: Rect) -> Self {
        Self::pile(button, 1)
    }
}

impl Area {
    /// The cells of a grid.
    pub fn grid(grid: Grid) -> Self {
        Self::new(Shape::Grid(grid), grid.len())
    }

    /// A row of cards in the middle of `space`, which overlap when they must to fit.
    pub fn hand(space: Rect, card_width: i32, cards: usize) -> Self {
        Self::new(Shape::Hand { space, card_width }, cards)
    }

    /// Cards on top of each other. Only the last can be reached. With no cards its place
    /// is still cell 0, to pick or to drop on.
    pub fn pile(place: Rect, cards: usize) -> Self {
        Self::new(Shape::Pile(place), cards)
    }

    /// Cards fanned down from `place`, `step` pixels apart, as in solitaire. A card is carried
    /// with those on it, and a drop anywhere on the column is on its last card. With no cards
    /// its place is still cell 0.
    pub fn column(place: Rect, step: i32, cards: usize) -> Self {
        Self::new(Shape::Column { place, step, face_down: 0, face_down_step: step }, cards)
    }

    /// The first cards of a [`column`](Self::column) lie `step` pixels apart, and cannot be
    /// reached while they are covered.
    pub fn face_down(mut self, cards: usize, step: i32) -> Self {
        if let Shape::Column { face_down, face_down_step, .. } = &mut self.shape {
            (*face_down, *face_down_step) = (cards, step);
        }
        self
    }

    /// A pick lifts the cell, to be dropped on another.
    pub fn draggable(self) -> Self {
        Self { draggable: true, ..self }
    }

    /// The focus goes round to the far side, at edges with no other area beyond.
    pub fn wrap(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// The focus stops on disabled cells too, as on a chess board. They still cannot be picked.
    pub fn no_skip(self) -> Self {
        Self { skips: false, ..self }
    }

    /// The cells are in a world of their own, seen through `view` by a camera.
    /// The camera follows keys and pad; the wheel and the middle button move it.
    pub fn seen_through(mut self, view: Rect) -> Self {
        self.view = Some(view);
        self.look_at(self.world().origin());
        self
    }

    fn new(shape: Shape, len: usize) -> Self {
        let (enabled, view, camera) = (Vec::new(), None, Point::ZERO);
        Self { shape, len, enabled, wraps: false, draggable: false, skips: true, view, camera }
    }

    /// Becomes another area, with the camera where it is.
    pub(super) fn replace(&mut self, new: Self) {
        let old = core::mem::replace(self, new);
        if old.view.is_some() {
            self.look_at(old.camera);
        }
    }

    pub(super) fn set_len(&mut self, len: usize) {
        self.len = match self.shape {
            Shape::Grid(grid) => len.min(grid.len()),
            _ => len,
        };
        self.enabled.truncate(self.places());
    }

    /// The number of cells, counting the place of an empty pile or column.
    pub(super) fn places(&self) -> usize {
        self.len.max(matches!(self.shape, Shape::Pile(_) | Shape::Column { .. }).into())
    }

    /// The cells that nothing keeps out of reach.
    pub(super) fn exposed(&self) -> Range<usize> {
        let covered = match self.shape {
            Shape::Pile(_) => self.len,
            Shape::Column { face_down, .. } => face_down,
            _ => 0,
        };
        covered.min(self.len.saturating_sub(1))..self.places()
    }

    pub(super) fn is_column(&self) -> bool {
        matches!(self.shape, Shape::Column { .. })
    }

    /// Takes the focus away from all cells but one.
    pub(super) fn narrow_to(&mut self, only: usize) {
        self.enabled = (0..self.places()).map(|at| at == only && self.can_pick(at)).collect();
        self.skips = true;
    }

    /// How far below its cell of the grid a face-down card lies.
    fn slack(&self, index: usize) -> i32 {
        let Shape::Column { step, face_down_step, .. } = self.shape else { return 0 };
        let cards = i32::try_from(self.exposed().start.saturating_sub(index)).unwrap_or(i32::MAX);
        saturate(i64::from(cards) * (i64::from(step) - i64::from(face_down_step)))
    }

    /// The pixels of a cell in the frame.
    pub(super) fn rect(&self, index: usize) -> Rect {
        self.placed().rect(index).offset((0, self.slack(index)))
    }

    pub(super) fn rects(&self) -> impl Iterator<Item = Rect> + use<> {
        let layout = Self { enabled: Vec::new(), ..*self };
        let cells = self.placed().rects().take(self.len).enumerate();
        cells.map(move |(index, cell)| cell.offset((0, layout.slack(index))))
    }

    /// All that the cells cover, in the area's own world.
    fn world(&self) -> Rect {
        match self.shape {
            Shape::Column { place, .. } => place.union(self.cells().rect(self.places() - 1)),
            _ => self.cells().bounds(),
        }
    }

    /// The exposed cells, in the area's own world.
    pub(super) fn cells(&self) -> Grid {
        let count = i32::try_from(self.places()).unwrap_or(i32::MAX);
        match self.shape {
            Shape::Grid(grid) => grid,
            Shape::Hand { space, card_width } => {
                let step = space.w.saturating_sub(card_width) / (count - 1).max(1);
                let gap = step.max(1).saturating_sub(card_width).min(2);
                Grid::new(count, 1).cell(card_width, space.h).gap(gap, 0).centered_in(space)
            }
            Shape::Pile(Rect { x, y, w, h }) => {
                Grid::new(count, 1).cell(w, h).gap(w.saturating_neg(), 0).at(x, y)
            }
            Shape::Column { place: Rect { x, y, w, h }, step, .. } => {
                let top = y.saturating_sub(self.slack(0));
                Grid::new(1, count).cell(w, h).gap(0, step.saturating_sub(h)).at(x, top)
            }
        }
    }

    /// The cells, where they are in the frame.
    pub(super) fn placed(&self) -> Grid {
        let cells = self.cells();
        let Some(view) = self.view else { return cells };
        let Point { x, y } = cells.bounds().origin() - self.camera + view.origin();
        cells.at(x, y)
    }

    pub(super) fn bounds(&self) -> Rect {
        self.view.unwrap_or_else(|| self.world())
    }

    pub(super) fn hit(&self, pixel: Point) -> Option<usize> {
        let top = if self.is_column() { Some(self.len) } else { self.placed().hit(pixel) };
        let top = top.filter(|_| self.bounds().contains(pixel))?;
        // A fanned grid that is not full has nothing where its top card would be.
        (0..self.places().min(top.saturating_add(1))).rfind(|&at| self.rect(at).contains(pixel))
    }

    fn is_exposed(&self, index: usize) -> bool {
        self.exposed().contains(&index)
    }

    pub(super) fn can_pick(&self, index: usize) -> bool {
        self.is_exposed(index) && self.enabled.get(index) != Some(&false)
    }

    pub(super) fn can_lift(&self, index: usize) -> bool {
        index < self.len && self.can_pick(index)
    }

    pub(super) fn can_focus(&self, index: usize) -> bool {
        if self.skips { self.can_pick(index) } else { self.is_exposed(index) }
    }

    /// The cells that the focus can be on.
    pub(super) fn stops(&self) -> impl Iterator<Item = usize> {
        self.exposed().filter(|&index| self.can_focus(index))
    }

    /// The stop nearest to a pixel of the frame.
    pub(super) fn nearest(&self, to: Point) -> Option<usize> {
        let grid = self.placed();
        self.stops().min_by_key(|&index| distance(grid.rect(index).center(), to))
    }

    /// Moves the camera, as far as the world reaches.
    pub(super) fn look_at(&mut self, top_left: Point) {
        let Some(view) = self.view else { return };
        let world = self.world();
        let last = Point::new(world.right(), world.bottom()) - (view.w, view.h);
        self.camera =
            Point::new(top_left.x.min(last.x).max(world.x), top_left.y.min(last.y).max(world.y));
    }

    /// From a cell to the next, across and down.
    pub(super) fn pitch(&self) -> Point {
        let grid = self.cells();
        let (first, beside, below) = (grid.rect(0), grid.rect(1), grid.rect(grid.columns() as _));
        let across = if grid.columns() > 1 { beside.x.saturating_sub(first.x) } else { first.w };
        Point::new(across, below.y.saturating_sub(first.y))
    }

    /// Moves the camera just enough to show a cell and, if there is room, its neighbours.
    pub(super) fn reveal(&mut self, index: usize) {
        let Some(view) = self.view else { return };
        let (cell, pitch) = (self.cells().rect(index), self.pitch());
        let follow = |camera: i32, start: i32, size: i32, pitch: i32, span: i32| {
            let room = span.saturating_sub(size);
            let margin = pitch.min(room / 2).max(0);
            let first = start.saturating_sub(room).saturating_add(margin);
            camera.max(first).min(start.saturating_sub(margin))
        };
        let x = follow(self.camera.x, cell.x, cell.w, pitch.x, view.w);
        self.look_at(Point::new(x, follow(self.camera.y, cell.y, cell.h, pitch.y, view.h)));
    }

    fn stop_at(&self, position: Point) -> Option<usize> {
        self.cells().index(position).filter(|&index| self.can_focus(index))
    }

    /// The first stop in a straight line after `from`, which may be just outside the grid.
    fn straight(&self, from: Point, way: Point) -> Option<usize> {
        let grid = self.cells();
        core::iter::successors(Some(from + way), |&at| Some(at + way))
            .map_while(|at| grid.index(at))
            .find(|&index| self.can_focus(index))
    }

    /// The next stop within the area, or `None` at its edge.
    ///
    /// Sideways steps join the stops of a row, and upright steps join each row
    /// to the next that has any, so every stop can be reached.
    pub(super) fn step(&self, index: usize, way: Point) -> Option<usize> {
        let grid = self.cells();
        let from = grid.position(index);
        let straight = self.straight(from, way);
        if way.y == 0 {
            return straight;
        }
        let row = |y| (0..grid.columns()).map(move |x| Point::new(x, y));
        let stops = |y| row(y).filter(|&at| self.stop_at(at).is_some());
        let next = core::iter::successors(Some(from.y + way.y), |y| Some(y + way.y))
            .take_while(|y| (0..grid.rows()).contains(y))
            .find(|&y| stops(y).next().is_some())?;
        // Jump over that row only if another column leads into it.
        let joined = stops(next).any(|at| self.stop_at(Point::new(at.x, from.y)).is_some());
        straight
            .filter(|_| joined)
            .or_else(|| grid.index(stops(next).min_by_key(|at| at.x.abs_diff(from.x))?))
    }

    /// Where to go from an edge with no other area beyond it.
    pub(super) fn turn(&self, index: usize, way: Point) -> Option<usize> {
        let grid = self.cells();
        let from = grid.position(index);
        if self.wraps {
            let far_side = |way, at, count| match way {
                0 => at,
                1 => -1,
                _ => count,
            };
            let x = far_side(way.x, from.x, grid.columns());
            return self.straight(Point::new(x, far_side(way.y, from.y, grid.rows())), way);
        }
        let ahead = (0..grid.columns()).filter(|x| (x - from.x) * way.x > 0);
        let cells = ahead.flat_map(|x| (0..grid.rows()).map(move |y| Point::new(x, y)));
        let stops = cells.filter(|&at| self.stop_at(at).is_some());
        grid.index(stops.min_by_key(|&at| distance(at, from))?)
    }
}

/// The cells that show in `view`, found without visiting every cell of a large map.
pub(super) fn visible(grid: Grid, view: Rect) -> impl Iterator<Item = usize> {
    let columns = grid.columns() as usize;
    let across: Vec<usize> =
        (0..columns).filter(|&x| view.overlaps(Rect { y: view.y, ..grid.rect(x) })).collect();
    let starts = (0..grid.rows() as usize).map(move |y| y * columns);
    let starts = starts.filter(move |&start| view.overlaps(Rect { x: view.x, ..grid.rect(start) }));
    starts.flat_map(move |start| across.clone().into_iter().map(move |x| start + x))
}

pub(super) fn distance(a: Point, b: Point) -> u128 {
    u128::from(a.x.abs_diff(b.x)).pow(2) + u128::from(a.y.abs_diff(b.y)).pow(2)
}
