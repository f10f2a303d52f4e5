//! Pictures written as text, one letter to a pixel.
//!
//! `1` to `4` are the side's colour from deep to light, and `g d m l` those of steel.
//! `x` and `o` trade places in the second frame, `r` is only in the first and `R` only
//! in the second. An outline is added around each picture.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::{BLUE, GREEN, GREY, INK, ORANGE, PAPER, Ramp, WOOD, YELLOW};
use blitgrid_arcade::tactics::sheets::TILE;

fn color(letter: u8, side: Ramp, frame: usize) -> Option<Color> {
    Some(match (letter, frame) {
        (b'1', _) => side.deep,
        (b'2', _) => side.dark,
        (b'3', _) => side.base,
        (b'4', _) => side.light,
        (b'g', _) | (b'x', 0) | (b'o', 1) => GREY.deep,
        (b'd', _) => GREY.dark,
        (b'm', _) | (b'x', 1) | (b'o', 0) => GREY.base,
        (b'l', _) | (b'r', 0) | (b'R', 1) => GREY.light,
        (b'k', _) => INK,
        (b'w', _) => PAPER,
        (b's', _) => ORANGE.light,
        (b'c', _) => BLUE.light,
        (b'y', _) => YELLOW.base,
        (b'B', _) => WOOD.deep,
        (b'b', _) => WOOD.dark,
        (b'n', _) => WOOD.base,
        (b'e', _) => WOOD.light,
        (b'T', _) => GREEN.deep,
        (b't', _) => GREEN.dark,
        (b'u', _) => GREEN.dark.mix(GREEN.base, 150),
        _ => return None,
    })
}

/// A picture, and how it is painted.
#[derive(Clone, Copy)]
pub struct Picture {
    pub rows: &'static str,
    pub side: Ramp,
    pub outline: Color,
    pub frame: usize,
    /// This many rows from the top sink a pixel in the second frame.
    pub bobbing: usize,
}

impl Picture {
    pub fn new(rows: &'static str) -> Self {
        Self { rows, side: GREY, outline: INK, frame: 0, bobbing: 0 }
    }

    /// Paints it in the middle of a tile, `lift` pixels off the bottom.
    pub fn tile(self, lift: i32) -> Result<Image, Error> {
        let rows: Vec<&str> = self.rows.split_whitespace().collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0) as i32;
        let corner = Point::new((TILE - width) / 2, TILE - 1 - lift - rows.len() as i32);
        let mut body = Image::new(TILE as u32, TILE as u32)?;
        for (y, row) in rows.iter().enumerate().rev() {
            let sunk = i32::from(self.frame == 1 && y < self.bobbing);
            for (x, letter) in (0..).zip(row.bytes()) {
                if let Some(color) = color(letter, self.side, self.frame) {
                    body.canvas().set_pixel(corner + (x, y as i32 + sunk), color);
                }
            }
        }
        let mut tile = Image::new(TILE as u32, TILE as u32)?;
        for by in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            tile.canvas().blit_with(&body, by, Blit::new().silhouette(self.outline));
        }
        tile.canvas().blit(&body, (0, 0));
        Ok(tile)
    }
}
