//! A wall of bricks.

use blitgrid::Grid;

use super::sweep::{Vector, X, Y};

/// Where bricks can stand in the field.
pub const BRICKS: Grid = Grid::new(13, 8).cell(36, 13).gap(2, 2).at(4, 22);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    /// One of eight colours, which all break alike.
    Plain(u8),
    /// Drops a capsule.
    Prize,
    /// Needs this many more hits.
    Stone(u8),
    Steel,
}

pub type Wall = [Option<Brick>; BRICKS.len()];

/// The hits that it takes to clear a wall.
pub fn hits_left(wall: &Wall) -> u32 {
    let hits = |brick: &Brick| match *brick {
        Brick::Plain(_) | Brick::Prize => 1,
        Brick::Stone(hits) => hits.into(),
        Brick::Steel => 0,
    };
    wall.iter().flatten().map(hits).sum()
}

/// At least the cells that come within `reach` of a point, along each axis.
pub fn cells_near(at: Vector, reach: Vector) -> impl Iterator<Item = usize> {
    let (first, diagonal) = (BRICKS.rect(0), BRICKS.rect(BRICKS.columns() as usize + 1));
    let span = move |axis: usize, origin: i32, next: i32, count: i32| {
        let index = |offset: f32| ((at[axis] + offset) as i32 - origin).div_euclid(next - origin);
        index(-reach[axis]).max(0)..=index(reach[axis]).min(count - 1)
    };
    span(Y, first.y, diagonal.y, BRICKS.rows()).flat_map(move |row| {
        let columns = span(X, first.x, diagonal.x, BRICKS.columns());
        columns.map(move |column| (row * BRICKS.columns() + column) as usize)
    })
}

/// A set of cells of [`BRICKS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub fn insert(&mut self, cell: usize) {
        self.0 |= 1 << cell;
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let end = (u128::BITS - self.0.leading_zeros()) as usize;
        (0..end).filter(move |cell| self.0 >> cell & 1 == 1)
    }
}
