//! Where everything is. Each hand lies to its player's right, as at a real board.

use crate::prelude::*;
use crate::shogi::{Kind, Side, Square};

pub const BOARD: Rect = STAGE.centered(300, 318);
pub const SQUARES: Grid = Grid::new(9, 9).cell(30, 32).at(BOARD.x + 15, BOARD.y + 15);

const LEFT: i32 = 8;
const RIGHT: i32 = BOARD.right() + 8;
const COLUMN: i32 = 154;

/// The near player's, then the far one's.
pub const STANDS: [Rect; 2] = [Rect::new(RIGHT, 257, COLUMN, 78), Rect::new(LEFT, 25, COLUMN, 78)];
pub const PLATES: [Rect; 2] = [Rect::new(RIGHT, 219, COLUMN, 34), Rect::new(LEFT, 107, COLUMN, 34)];

pub const GUIDE: Rect = Rect::new(LEFT, 150, COLUMN, 76);
pub const BUTTONS: Grid = Grid::new(2, 4).cell(75, 22).gap(4, 4).at(LEFT, 235);

pub const SHEET: Rect = Rect::new(RIGHT, 25, COLUMN, 162);
pub const LINES: Grid = Grid::new(1, 11).cell(COLUMN - 8, 14).centered_in(SHEET);
pub const STEPPERS: Grid = Grid::new(4, 1).cell(37, 20).gap(2, 0).at(RIGHT, 190);

/// The areas of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Squares,
    /// The near hand is 0, and the far one 1.
    Hand(usize),
    Buttons,
    Steppers,
}

pub const fn hand(seat: usize) -> Grid {
    Grid::new(4, 2).cell(30, 32).gap(7, 3).centered_in(STANDS[seat])
}

pub fn board() -> Board<Place> {
    let mut board = Board::new()
        .area(Place::Squares, Area::grid(SQUARES).draggable())
        .area(Place::Buttons, BUTTONS)
        .area(Place::Steppers, STEPPERS);
    for seat in 0..2 {
        board = board.area(Place::Hand(seat), Area::grid(hand(seat)).draggable());
        board.set_len(Place::Hand(seat), Kind::IN_HAND.len());
    }
    board
}

/// The board as one side sees it.
#[derive(Clone, Copy)]
pub struct Viewpoint(pub Side);

impl Viewpoint {
    pub fn square(self, index: usize) -> Option<Square> {
        let Point { x, y } = SQUARES.position(index);
        Some(Square::new(9 - x, y + 1)?.seen_by(self.0))
    }

    pub fn index(self, square: Square) -> usize {
        let seen = square.seen_by(self.0);
        (seen.rank() * 9 - seen.file()) as usize
    }

    pub fn rect(self, square: Square) -> Rect {
        SQUARES.rect(self.index(square))
    }

    pub fn seat(self, side: Side) -> usize {
        usize::from(side != self.0)
    }

    pub fn side(self, seat: usize) -> Side {
        if seat == 0 { self.0 } else { !self.0 }
    }

    /// Where a side keeps its captured pieces of a kind.
    pub fn slot(self, side: Side, kind: Kind) -> Rect {
        let index = Kind::IN_HAND.iter().position(|&each| each == kind);
        hand(self.seat(side)).rect(index.unwrap_or(0))
    }
}
