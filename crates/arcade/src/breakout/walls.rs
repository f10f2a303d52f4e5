//! The walls of bricks, in the order they are played.

use blitgrid::Grid;

/// Where bricks can stand in the field.
pub const BRICKS: Grid = Grid::new(10, 6).cell(46, 14).gap(2, 2).at(11, 28);

/// The walls of one game.
pub const WALLS: [Bricks; 3] = [
    Bricks::from_picture([
        b"..........",
        b".########.",
        b".########.",
        b".########.",
        b".########.",
        b"..........",
    ]),
    Bricks::from_picture([
        b"....##....",
        b"..######..",
        b"####..####",
        b"####..####",
        b"..######..",
        b"....##....",
    ]),
    Bricks::from_picture([
        b"#.#.##.#.#",
        b"##########",
        b"#..####..#",
        b"##########",
        b"###....###",
        b"##......##",
    ]),
];

/// A set of cells of [`BRICKS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bricks(u64);

impl Bricks {
    const fn from_picture(rows: [&[u8; 10]; 6]) -> Self {
        let (mut bits, mut cell) = (0, 0);
        while cell < BRICKS.len() {
            bits |= ((rows[cell / 10][cell % 10] == b'#') as u64) << cell;
            cell += 1;
        }
        Self(bits)
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..BRICKS.len()).filter(move |&cell| self.contains(cell))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn insert(&mut self, cell: usize) {
        self.0 |= 1 << cell;
    }

    pub fn remove(&mut self, cell: usize) {
        self.0 &= !(1 << cell);
    }
}
