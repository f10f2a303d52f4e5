//! The simplest board: one grid.

use super::{Area, Board, Gesture, Input};
use crate::Rect;

/// One cell of one grid, chosen by mouse, keys or pad. For several areas, or
/// for drag and drop, use a [`Board`].
///
/// ```
/// # use blitgrid::prelude::*;
/// # let mut face_up = [false; 12];
/// let mut cursor = Cursor::new(Grid::new(4, 3).cell(100, 100).gap(6, 6));
/// # let mut update = |tick: &mut Tick| {
/// if let Some(card) = cursor.update(tick.input) {
///     face_up[card] = true;
/// }
/// # };
/// ```
#[derive(Clone, Debug)]
pub struct Cursor(Board<()>);

impl Cursor {
    /// A cursor on the first cell of a [`Grid`](crate::Grid), or of an [`Area`] with options.
    pub fn new(area: impl Into<Area>) -> Self {
        Self(Board::new().area((), area))
    }

    /// Follows the input, and returns the cell that was clicked or confirmed.
    pub fn update(&mut self, input: &Input) -> Option<usize> {
        match self.0.update(input)? {
            Gesture::Pick(((), index)) => Some(index),
            _ => None,
        }
    }

    /// The cell that it is on, or was on last if none is enabled.
    pub fn index(&self) -> usize {
        self.0.focus.index
    }

    /// The pixels of that cell.
    pub fn rect(&self) -> Rect {
        self.0.rect(((), self.index()))
    }

    /// Moves it to a cell, or to the nearest enabled one.
    pub fn set_index(&mut self, index: usize) {
        self.0.set_focus(((), index));
    }

    /// Says which cells are enabled. The others are skipped and cannot be picked.
    pub fn enable(&mut self, enabled: impl FnMut(usize) -> bool) {
        self.0.enable((), enabled);
    }
}
