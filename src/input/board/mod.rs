//! Hover, pick, drop and cancel over a scene's areas, from any device.

mod area;
mod travel;

use alloc::{borrow::Cow, vec::Vec};
use core::ops::Range;

pub use area::Area;

use super::{Action, Device, Input, Mouse};
use crate::{Grid, Point, Rect};

/// A press that moves less than this many pixels is a click and not a drag.
const DRAG_FROM: u128 = 4;

/// What the player did on a [`Board`]. A cell is an area's name and an index in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture<A = &'static str> {
    /// The focus moved to this cell.
    Hover((A, usize)),
    /// This cell was clicked or confirmed. In a draggable area it is now carried.
    Pick((A, usize)),
    /// The carried cell was put down on another.
    Drop {
        /// The cell that was carried.
        from: (A, usize),
        /// The cell that it was dropped on.
        to: (A, usize),
    },
    /// The player pressed cancel, or put the carried cell back.
    Cancel,
}

/// The areas of a scene and one focus among them, for mouse, touch, keys and pad.
///
/// Areas are named by strings, or by any `Copy` type such as an enum; later
/// ones lie on top. A name that was never declared acts as an empty area.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut board = Board::new()
///     .area("table", Grid::new(6, 2).cell(51, 75).gap(4, 4).at(20, 20))
///     .area("hand", Area::hand(Rect::new(20, 200, 200, 75), 51, 7).draggable())
///     .area("pass", Rect::new(260, 230, 60, 20));
/// # let mut update = |tick: &mut Tick| {
/// match board.update(tick.input) {
///     Some(Gesture::Drop { from: ("hand", card), to: ("table", place) }) => { /* play it */ }
///     Some(Gesture::Pick(("pass", _))) => { /* end the turn */ }
///     _ => {}
/// }
/// # };
/// ```
#[derive(Clone, Debug)]
pub struct Board<A = &'static str> {
    names: Vec<A>,
    areas: Vec<Area>,
    pub(super) focus: Spot,
    carried: Option<Carried>,
    /// Where the mouse was last, while it is the device in use.
    pointer: Option<Point>,
    seat: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    area: usize,
    pub(super) index: usize,
}

#[derive(Clone, Copy, Debug)]
struct Carried {
    from: Spot,
    /// The pixel of the cell that it is held by.
    grip: Point,
    /// Where the button went down, until it comes up.
    drag: Option<Point>,
}

/// An area as the debug overlay draws it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) struct Outline {
    pub(crate) cells: Grid,
    exposed: Range<usize>,
    pub(crate) bounds: Rect,
    pub(crate) focus: Option<usize>,
}

#[cfg(feature = "window")]
impl Outline {
    pub(crate) fn visible_cells(&self) -> impl Iterator<Item = Rect> {
        let in_use = area::visible(self.cells, self.bounds).filter(|at| self.exposed.contains(at));
        in_use.map(|index| self.cells.rect(index))
    }
}

impl<A: Copy + PartialEq> Default for Board<A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A: Copy + PartialEq> Board<A> {
    /// A board with no areas.
    pub fn new() -> Self {
        let (names, areas, focus) = Default::default();
        Self { names, areas, focus, carried: None, pointer: None, seat: None }
    }

    /// Adds an area: an [`Area`], a [`Grid`], or a [`Rect`] for a button.
    pub fn area(mut self, name: A, area: impl Into<Area>) -> Self {
        self.set_area(name, area);
        self
    }

    /// Adds an area, or puts it in place of the one with this name. The focus and what is
    /// carried stay where they can, so a scene may lay its cards out again on every tick.
    pub fn set_area(&mut self, name: A, area: impl Into<Area>) {
        if self.number(name).is_some() {
            return self.change(name, |old| old.replace(area.into()));
        }
        self.names.push(name);
        self.areas.push(area.into());
        self.settle();
    }

    /// Listens to one player only.
    pub fn player(self, seat: u8) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// Follows the input. Call it once a tick.
    pub fn update(&mut self, input: &Input) -> Option<Gesture<A>> {
        let before = self.focus;
        let by_mouse = self.seat.is_none_or(|seat| seat == 0).then(|| self.follow_mouse(input));
        let gesture = self.follow_actions(input).or(by_mouse.flatten());
        let outlines = self.areas.iter().enumerate().map(|(number, area)| Outline {
            cells: area.placed(),
            exposed: area.exposed(),
            bounds: area.bounds(),
            focus: (number == self.focus.area).then_some(self.focus.index),
        });
        input.outlines.borrow_mut().extend(outlines);
        gesture.or_else(|| self.focus().filter(|_| self.focus != before).map(Gesture::Hover))
    }

    /// The cell in focus; `None` only when no cell can be.
    pub fn focus(&self) -> Option<(A, usize)> {
        let area = self.areas.get(self.focus.area)?;
        area.can_focus(self.focus.index).then(|| self.cell(self.focus))
    }

    /// Moves the focus to a cell, or to the nearest that can have it.
    pub fn set_focus(&mut self, (name, index): (A, usize)) {
        if let Some(area) = self.number(name) {
            self.focus = Spot { area, index };
            self.settle();
            self.areas[self.focus.area].reveal(self.focus.index);
        }
    }

    /// The cell being carried, and where to draw it: under the mouse, or beside the focus.
    pub fn carried(&self) -> Option<((A, usize), Rect)> {
        let Carried { from, grip, .. } = self.carried?;
        let (home, over) = (self.areas[from.area].rect(from.index), &self.areas[self.focus.area]);
        let beside = |index, by| over.rect(index).centered(home.w, home.h).offset(by);
        let rect = match self.pointer {
            Some(pointer) => home.offset(pointer - grip - home.origin()),
            // Where it would land, so that the corner of the card under it still shows.
            None if over.is_column() && self.focus.area != from.area => beside(over.len, (4, 4)),
            None => beside(self.focus.index, (4, -8)),
        };
        Some((self.cell(from), rect))
    }

    /// Where to draw a cell, if it is being carried or lies in a column on the one that is.
    pub fn carried_rect(&self, (name, index): (A, usize)) -> Option<Rect> {
        let ((from, first), rect) = self.carried()?;
        let area = self.get(name).filter(|_| name == from)?;
        let goes_along = area.is_column() && (first..area.len).contains(&index);
        let moved = rect.origin() - area.rect(first).origin();
        (index == first || goes_along).then(|| area.rect(index).offset(moved))
    }

    /// Puts the carried cell back, as when the rules refuse a pick.
    pub fn put_back(&mut self) {
        self.carried = None;
    }

    /// Carries a cell by its middle and leaves the focus where it is, as when a drop on
    /// another piece should pick that one up, or a refused drop should keep hold of the first.
    pub fn lift(&mut self, (name, index): (A, usize)) {
        let area = self.number(name).filter(|&area| self.areas[area].can_lift(index));
        let cell = self.rect((name, index));
        let grip = cell.center() - cell.origin();
        self.carried =
            area.map(|area| Carried { from: Spot { area, index }, grip, drag: self.pointer });
    }

    /// The pixels of a cell in the frame.
    pub fn rect(&self, (name, index): (A, usize)) -> Rect {
        self.get(name).map_or(Rect::default(), |area| area.rect(index))
    }

    /// The pixels of an area's cells in the frame, from bottom to top.
    pub fn rects(&self, name: A) -> impl Iterator<Item = Rect> + use<A> {
        self.get(name).map(Area::rects).into_iter().flatten()
    }

    /// The topmost cell under a pixel of the frame, enabled or not.
    pub fn hit(&self, pixel: impl Into<Point>) -> Option<(A, usize)> {
        self.spot_at(pixel.into()).map(|spot| self.cell(spot))
    }

    /// Sets how many cards a hand, pile or column has, or how many cells of a grid are in use.
    pub fn set_len(&mut self, name: A, len: usize) {
        self.change(name, |area| area.set_len(len));
    }

    /// Says which cells of an area are enabled. The focus leaves one that is not.
    pub fn enable(&mut self, name: A, enabled: impl FnMut(usize) -> bool) {
        self.change(name, |area| {
            area.enabled.clear();
            area.enabled.extend((0..area.places()).map(enabled));
        });
    }

    /// The pixel of an area's world that is at the top left of its view.
    pub fn camera(&self, name: A) -> Point {
        self.get(name).map_or(Point::ZERO, |area| area.camera)
    }

    /// Moves an area's camera, as far as its world reaches.
    pub fn set_camera(&mut self, name: A, top_left: impl Into<Point>) {
        self.change(name, |area| area.look_at(top_left.into()));
    }

    fn number(&self, name: A) -> Option<usize> {
        self.names.iter().position(|&each| each == name)
    }

    fn get(&self, name: A) -> Option<&Area> {
        self.number(name).map(|area| &self.areas[area])
    }

    fn cell(&self, spot: Spot) -> (A, usize) {
        (self.names[spot.area], spot.index)
    }

    fn spot_at(&self, pixel: Point) -> Option<Spot> {
        let mut from_top = self.areas.iter().enumerate().rev();
        from_top.find_map(|(area, cells)| Some(Spot { area, index: cells.hit(pixel)? }))
    }

    /// The cell that stands for this one: while something is carried, a column is one place.
    fn landing(&self, spot: Spot) -> Spot {
        match (self.carried, &self.areas[spot.area]) {
            (Some(Carried { from, .. }), area) if area.is_column() => {
                if from.area == spot.area {
                    from
                } else {
                    Spot { index: area.places() - 1, ..spot }
                }
            }
            _ => spot,
        }
    }

    fn change(&mut self, name: A, change: impl FnOnce(&mut Area)) {
        if let Some(area) = self.number(name) {
            change(&mut self.areas[area]);
            self.carried.take_if(|held| held.from.index >= self.areas[held.from.area].len);
            self.settle();
        }
    }

    /// Moves the focus off a cell that cannot have it, within its area if possible.
    fn settle(&mut self) {
        if self.focus().is_some() {
            return;
        }
        let own = &self.areas[self.focus.area];
        let was = own.rect(self.focus.index.min(own.len.saturating_sub(1))).center();
        let areas = self.areas.iter().enumerate();
        let stops =
            areas.filter_map(|(area, cells)| Some(Spot { area, index: cells.nearest(was)? }));
        let nearest = stops.min_by_key(|spot| {
            let centre = self.areas[spot.area].rect(spot.index).center();
            (spot.area != self.focus.area, area::distance(centre, was))
        });
        if let Some(spot) = nearest {
            self.focus = spot;
            self.areas[spot.area].reveal(spot.index);
        }
    }

    fn follow_mouse(&mut self, input: &Input) -> Option<Gesture<A>> {
        let last = self.pointer;
        let pointer = input.pointer_moved().or(input.pointer()).or(last);
        self.pointer = pointer.filter(|_| input.device() == Device::Mouse);
        let scrolled = input.pointer().is_some_and(|at| self.scroll(input, at, last));
        let under = input.pointer().and_then(|at| self.spot_at(at)).map(|at| self.landing(at));
        let clicked = input.pressed(Mouse::Left);
        // A mouse that merely lies over a cell leaves the focus to the keys and the pad.
        let pointing = self.pointer.is_some() && (scrolled || input.pointer_moved().is_some());
        if let Some(spot) = under.filter(|spot| self.areas[spot.area].can_focus(spot.index))
            && (clicked || pointing)
        {
            self.focus = spot;
        }
        if clicked {
            return self.press(under, input.pointer(), !input.released(Mouse::Left));
        }
        let carried = self.carried.as_mut().filter(|_| input.released(Mouse::Left))?;
        let start = carried.drag.take()?;
        // After a click the cell stays in hand, for a second click to put down.
        let dragged =
            input.pointer().is_none_or(|at| area::distance(at, start) >= DRAG_FROM.pow(2));
        if dragged { self.press(under.filter(|_| !input.focus_lost()), None, false) } else { None }
    }

    fn scroll(&mut self, input: &Input, pointer: Point, last: Option<Point>) -> bool {
        let mut from_top = self.areas.iter_mut().rev();
        let Some(area) = from_top.find(|area| area.view.is_some_and(|view| view.contains(pointer)))
        else {
            return false;
        };
        let (before, pitch, wheel) = (area.camera, area.pitch(), input.wheel());
        let pulled = last.filter(|_| input.held(Mouse::Middle) && !input.pressed(Mouse::Middle));
        let turned = (wheel.x.saturating_mul(pitch.x), wheel.y.saturating_mul(pitch.y));
        area.look_at(before + turned + pulled.map_or(Point::ZERO, |last| last - pointer));
        area.camera != before
    }

    fn follow_actions(&mut self, input: &Input) -> Option<Gesture<A>> {
        let actions = [
            Action::UP,
            Action::DOWN,
            Action::LEFT,
            Action::RIGHT,
            Action::CONFIRM,
            Action::CANCEL,
        ]
        .map(|action| self.seat.map_or(action, |seat| action.player(seat)));
        // Quick presses can share a tick: "confirm, right" is not "right, confirm".
        let mut order = [0, 1, 2, 3, 4, 5];
        order.sort_unstable_by_key(|&number| (input.press_order(actions[number]), number));
        let mut gesture = None;
        for number in order {
            match travel::WAYS.get(number) {
                Some(&way) if input.repeated(actions[number]) => self.go(way),
                None if gesture.is_none() && input.pressed(actions[number]) => {
                    gesture = if number == 4 {
                        self.press(self.focus().map(|_| self.focus), None, false)
                    } else {
                        self.carried = None;
                        Some(Gesture::Cancel)
                    };
                }
                _ => {}
            }
        }
        gesture
    }

    fn go(&mut self, way: Point) {
        if self.focus().is_some() {
            let mut areas = Cow::from(&self.areas);
            for area in (0..areas.len()).filter(|&area| self.areas[area].is_column()) {
                if self.carried.is_some() {
                    areas.to_mut()[area].narrow_to(self.landing(Spot { area, index: 0 }).index);
                }
            }
            self.focus = travel::next(&areas, self.focus, way).unwrap_or(self.focus);
            self.areas[self.focus.area].reveal(self.focus.index);
        }
    }

    /// Picks a cell up, or puts the carried one down.
    fn press(&mut self, on: Option<Spot>, at: Option<Point>, drags: bool) -> Option<Gesture<A>> {
        let on = on.map(|spot| self.landing(spot));
        let on = on.filter(|spot| self.areas[spot.area].can_pick(spot.index));
        if let Some(Carried { from, .. }) = self.carried.take() {
            let drop = |to| Gesture::Drop { from: self.cell(from), to: self.cell(to) };
            return Some(on.filter(|&to| to != from).map_or(Gesture::Cancel, drop));
        }
        let from = on?;
        let area = &self.areas[from.area];
        if area.draggable && area.can_lift(from.index) {
            let cell = area.rect(from.index);
            let grip = at.unwrap_or(cell.center()) - cell.origin();
            self.carried = Some(Carried { from, grip, drag: at.filter(|_| drags) });
        }
        Some(Gesture::Pick(self.cell(from)))
    }
}
