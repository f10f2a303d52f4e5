//! Moving a box among solid cells.

use crate::geom::{Point, Rect};

/// Where a moving box ended up, and what stopped it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The box after the move.
    pub to: Rect,
    /// Whether something stopped it going left or right.
    pub blocked_x: bool,
    /// Whether something stopped it going up or down.
    pub blocked_y: bool,
}

impl Slide {
    /// Moves a box across and then down, each time until it touches something.
    /// `solids` gives the obstacles in an area. No speed takes the box through
    /// one, and one that it starts inside does not hold it.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// let floor = TileLayer::new(Grid::new(2, 2).cell(16, 16), vec![0u8, 0, 1, 1])?;
    /// let solids = |area| floor.cells_in(area).filter(|cell| cell.1 == 1).map(|cell| cell.0);
    /// let fall = Slide::new(Rect::new(0, 0, 8, 8), (3, 500), solids);
    /// assert_eq!((fall.to.origin(), fall.blocked_y), (Point::new(3, 8), true));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new<I: IntoIterator<Item = Rect>>(
        body: Rect,
        by: impl Into<Point>,
        solids: impl Fn(Rect) -> I,
    ) -> Self {
        let by = by.into();
        let x = room_across(body, by.x, &solids);
        let body = body.offset((x, 0));
        let turn = |rect: Rect| Rect::new(rect.y, rect.x, rect.h, rect.w);
        let y = room_across(turn(body), by.y, |area| solids(turn(area)).into_iter().map(turn));
        Self { to: body.offset((0, y)), blocked_x: x != by.x, blocked_y: y != by.y }
    }
}

/// How much of a sideways move is free.
fn room_across<I: IntoIterator<Item = Rect>>(
    body: Rect,
    by: i32,
    solids: impl Fn(Rect) -> I,
) -> i32 {
    let x = if by > 0 { body.right() } else { body.x.saturating_add(by) };
    let path = Rect { x, w: by.saturating_abs(), ..body };
    let ahead =
        solids(path).into_iter().filter(|solid| solid.overlaps(path) && !solid.overlaps(body));
    match by {
        1.. => ahead.map(|solid| solid.x.saturating_sub(body.right()).max(0)).fold(by, i32::min),
        _ => ahead.map(|solid| solid.right().saturating_sub(body.x).min(0)).fold(by, i32::max),
    }
}
