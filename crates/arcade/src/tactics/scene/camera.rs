//! The cursor on the map, and the camera that glides after it.

use super::super::sheets::TILE;
use crate::prelude::*;

/// The part of the stage that shows the map.
pub const FIELD: Rect = Rect { w: 21 * TILE, ..STAGE };
/// A mouse this near the edge of the field scrolls it.
const EDGE: i32 = 14;
const SCROLL_SPEED: i32 = 4;
/// A press that moves this far drags the map, and picks nothing.
const DRAG_FROM: i32 = 8;

/// A press on a map that scrolls, until it is let go.
#[derive(Clone, Copy)]
struct Grip {
    cell: usize,
    at: Point,
    camera: Point,
    drags: bool,
}

pub struct Camera {
    board: Board<()>,
    cells: Grid,
    grip: Option<Grip>,
    /// Where the map is on the screen: all of the field, or its middle.
    pub view: Rect,
    /// The pixel of the map at the top left of the view.
    pub shown: Point,
}

impl Camera {
    pub fn new(cells: Grid, cursor: usize) -> Self {
        let view = FIELD.centered(cells.bounds().w.min(FIELD.w), cells.bounds().h.min(FIELD.h));
        let board = Board::new().area((), Area::grid(cells).seen_through(view));
        let mut camera = Self { board, cells, grip: None, view, shown: Point::ZERO };
        camera.jump_to(cursor);
        camera.shown = camera.board.camera(());
        camera
    }

    pub fn cursor(&self) -> usize {
        self.board.focus().map_or(0, |((), cell)| cell)
    }

    /// Moves the cursor. A cell that is near the edge of the view, or beyond, comes to the middle.
    pub fn jump_to(&mut self, cell: usize) {
        if !self.view.inset(-1).holds(self.board.rect(((), cell)).inset(-TILE)) {
            let middle = self.cells.rect(cell).center();
            self.board.set_camera((), middle - (self.view.w / 2, self.view.h / 2));
        }
        self.follow(cell);
    }

    /// Moves the cursor, and the camera no more than it must.
    pub fn follow(&mut self, cell: usize) {
        self.board.set_focus(((), cell));
    }

    /// Lets the player move the cursor and the camera.
    pub fn steer(&mut self, input: &Input, pointer: Option<Point>) -> Option<Gesture<()>> {
        if let Some(at) = pointer.filter(|&at| self.view.contains(at) && self.grip.is_none()) {
            let push = |at, start, end| i32::from(at >= end - EDGE) - i32::from(at < start + EDGE);
            let (x, y) = (push(at.x, FIELD.x, FIELD.right()), push(at.y, FIELD.y, FIELD.bottom()));
            let before = self.board.camera(());
            self.board.set_camera((), before + (x * SCROLL_SPEED, y * SCROLL_SPEED));
            let after = self.board.camera(());
            if let Some(under) = self.hit(at).filter(|_| after != before) {
                self.follow(under);
                self.board.set_camera((), after);
            }
        }
        let gesture = self.board.update(input);
        if let (Some(Gesture::Pick(((), cell))), Some(at), true) =
            (gesture, input.click(), self.scrolls())
        {
            self.grip = Some(Grip { cell, at, camera: self.board.camera(()), drags: false });
        }
        self.grip.map_or(gesture, |grip| self.drag(grip, input))
    }

    /// Whether the map is larger than its view.
    pub fn scrolls(&self) -> bool {
        self.cells.bounds().w > self.view.w || self.cells.bounds().h > self.view.h
    }

    /// Only on letting go is it known whether a press was a pick.
    fn drag(&mut self, mut grip: Grip, input: &Input) -> Option<Gesture<()>> {
        if let Some(by) = input.pointer_moved().map(|at| grip.at - at) {
            grip.drags |= by.x.abs().max(by.y.abs()) >= DRAG_FROM;
            if grip.drags {
                self.board.set_camera((), grip.camera + by);
                self.shown = self.board.camera(());
            }
        }
        let released = input.released(Mouse::Left);
        self.grip = Some(grip).filter(|_| input.held(Mouse::Left) && !released);
        (released && !grip.drags && !input.focus_lost()).then(|| {
            self.follow(grip.cell);
            Gesture::Pick(((), grip.cell))
        })
    }

    pub fn hit(&self, pixel: Point) -> Option<usize> {
        self.board.hit(pixel).map(|((), cell)| cell)
    }

    /// Where a cell will be on the screen once the camera has settled.
    pub fn rect(&self, cell: usize) -> Rect {
        self.board.rect(((), cell))
    }

    pub fn glide(&mut self) {
        let Point { x, y } = self.board.camera(()) - self.shown;
        let step = |far: i32| far / 4 + far.clamp(-3, 3);
        self.shown += (step(x), step(y));
    }

    pub fn is_settled(&self) -> bool {
        self.shown == self.board.camera(())
    }

    /// The cells that show, with their pixels in the map.
    pub fn visible(&self) -> impl Iterator<Item = (usize, Rect)> {
        let (cells, Point { x, y }) = (self.cells, self.shown);
        let span = |start: i32, length: i32| start / TILE..=(start + length - 1) / TILE;
        let (columns, rows) = (span(x, self.view.w), span(y, self.view.h));
        let positions = rows.flat_map(move |y| columns.clone().map(move |x| (x, y)));
        positions.filter_map(move |at| cells.index(at)).map(move |cell| (cell, cells.rect(cell)))
    }

    /// A panel of this size beside a cell, on the side that has room, and within the field.
    /// It keeps level with the map if it can, since the lesson writes below that.
    pub fn beside(&self, cell: usize, w: i32, h: i32) -> Rect {
        let (cell, gap) = (self.rect(cell), TILE + 4);
        let right = cell.right() + gap;
        let x = if right + w < FIELD.right() { right } else { cell.x - gap - w };
        let y = (cell.center().y - h / 2).min(self.view.bottom() - h - 4).max(FIELD.y + 4);
        Rect::new(x.min(FIELD.right() - w - 4).max(FIELD.x + 4), y, w, h)
    }
}
