//! The pieces and the wood, and diagrams of how the pieces move.

use crate::palette::{INK, RED, WOOD};
use crate::prelude::*;
use crate::shogi::rules::attacks::{reach, step};
use crate::shogi::{Kind, Piece, Side, Square};

/// A column for each kind. The rows count in binary: letters, then Gote's, then upside down.
const PIECES: Grid = Grid::new(14, 8).cell(30, 32);
/// The squares of a diagram, which overlap by their lines.
pub const DIAGRAM: Grid = Grid::new(5, 5).cell(13, 13).gap(-1, -1);

pub struct Sprites {
    pieces: Sheet,
    pub board: Sprite,
    pub stand: Sprite,
}

impl Sprites {
    pub fn new() -> Self {
        Self {
            pieces: art::sheet(include_bytes!("../../../assets/shogi/pieces.png"), PIECES),
            board: art::sprite(include_bytes!("../../../assets/shogi/board.png")),
            stand: art::sprite(include_bytes!("../../../assets/shogi/stand.png")),
        }
    }

    /// A piece as the side `near` sees it.
    pub fn piece(&self, Piece { side, kind }: Piece, near: Side, letters: bool) -> &Sprite {
        let row = 4 * usize::from(letters) + 2 * side as usize + usize::from(side != near);
        &self.pieces[row * Kind::ALL.len() + kind as usize]
    }
}

/// Shows how a piece moves, up the screen if it is Sente's: a dot for a step, an arrow for a slide.
pub fn draw_diagram(canvas: &mut Canvas, at: Point, piece: Piece) {
    let grid = DIAGRAM.at(at.x, at.y);
    canvas.fill_rect(grid.bounds(), WOOD.light);
    grid.rects().for_each(|cell| canvas.stroke_rect(cell, WOOD.base));
    let middle = grid.bounds().center();
    let square = |by: Point| Square::new(5 - by.x, 5 + by.y);
    let Some(home) = square(Point::ZERO) else { return };
    for (index, cell) in grid.rects().enumerate() {
        let by = grid.position(index) - (2, 2);
        let reaches = |by| square(by).is_some_and(|to| to.is_in(reach(piece, home, 0)));
        let steps = square(by).is_some_and(|to| to.is_in(step(piece.side, piece.kind, home)));
        let (way, tip) = (Point::new(by.x / 2, by.y / 2), cell.center());
        if steps && !reaches(by + by) {
            canvas.fill_circle(tip, 3, INK);
        } else if reaches(by) && way + way == by {
            let size = if way.x == 0 || way.y == 0 { 4 } else { 3 };
            let (ahead, aside) =
                (Point::new(way.x * size, way.y * size), Point::new(way.y * size, -way.x * size));
            canvas.line(middle, tip, RED.dark);
            canvas.fill_triangle(tip + ahead, tip + aside, tip - aside, RED.dark);
            canvas.stroke_triangle(tip + ahead, tip + aside, tip - aside, RED.dark);
        }
    }
    let up = if piece.side == Side::Sente { 1 } else { -1 };
    let outline = [(0, -5), (3, -3), (4, 4), (-4, 4), (-3, -3)].map(|(x, y)| middle + (x, y * up));
    canvas.fill_polygon(&outline, palette::PAPER);
    canvas.stroke_polygon(&outline, WOOD.deep);
}
