//! Memory's number cards, in two sizes. The back comes after the last number.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::BLUE;

use super::pen::{At, Pen};

/// The strokes of each digit, in a box of 20x36.
const DIGITS: [&[&[At]]; 10] = [
    &[&[(10, 0), (20, 0), (20, 36), (0, 36), (0, 0), (10, 0)]],
    &[&[(3, 7), (12, 0)], &[(12, 0), (12, 36)]],
    &[&[(0, 8), (2, 0), (20, 0), (20, 16), (0, 36)], &[(0, 36), (20, 36)]],
    &[
        &[(1, 4), (5, 0), (19, 0), (19, 17), (8, 17)],
        &[(8, 17), (21, 17), (21, 36), (4, 36), (0, 31)],
    ],
    &[&[(15, 0), (-1, 26)], &[(-1, 26), (21, 26)], &[(15, 0), (15, 36)]],
    &[
        &[(18, 0), (3, 0)],
        &[(3, 0), (1, 16)],
        &[(1, 16), (8, 13), (21, 14), (21, 36), (4, 36), (0, 32)],
    ],
    &[&[(17, 1), (0, -2), (-1, 36), (20, 36), (20, 15), (4, 15), (0, 22)]],
    &[&[(0, 0), (20, 0)], &[(20, 0), (9, 16), (7, 36)]],
    &[
        &[(10, 16), (1, 16), (1, 0), (19, 0), (19, 16), (10, 16)],
        &[(10, 16), (0, 16), (0, 36), (20, 36), (20, 16), (10, 16)],
    ],
    &[&[(3, 35), (20, 38), (21, 0), (0, 0), (0, 21), (16, 21), (20, 14)]],
];

pub fn large_sheet() -> Result<Image, Error> {
    Ok(sheet(6, 100))
}

pub fn small_sheet() -> Result<Image, Error> {
    Ok(sheet(16, 72))
}

fn sheet(numbers: i32, side: i32) -> Image {
    Pen::sheet(Grid::new(numbers + 1, 1).cell(side, side), |pen, index| {
        let (card, radius, is_back) = (pen.bounds(), side / 10, index as i32 == numbers);
        let paper = if is_back { BLUE.base } else { Color::WHITE };
        pen.canvas().fill_round_rect(card, radius, Color::BLACK);
        pen.canvas().fill_round_rect(card.inset(2), radius - 2, paper);
        if is_back { draw_trim(pen, side) } else { draw_number(pen, index + 1, side) }
    })
}

fn draw_number(pen: &mut Pen, number: usize, side: i32) {
    let digits = number.to_string();
    let place = |length: i32| side / 2 + length * side / 84;
    for (digit, column) in digits.bytes().zip(0..) {
        let left = column * 30 - (digits.len() as i32 - 1) * 16 - 10;
        for stroke in DIGITS[usize::from(digit - b'0')] {
            let guide: Vec<_> =
                stroke.iter().map(|(x, y)| (place(left + x), place(y - 18))).collect();
            pen.brush(&guide, (side as f32 / 10.5, side as f32 / 10.5), Color::BLACK);
        }
    }
}

fn draw_trim(pen: &mut Pen, side: i32) {
    let (card, middle) = (pen.bounds(), side / 2);
    pen.canvas().stroke_round_rect(card.inset(side / 12), side / 20, BLUE.light);
    for (reach, color) in [(28, BLUE.light), (25, BLUE.dark), (16, BLUE.light), (13, BLUE.base)] {
        let [low, high] = [middle - reach * side / 100, middle + reach * side / 100];
        pen.shape(&[(middle, low), (high, middle), (middle, high), (low, middle)], color);
    }
    for corner in Grid::new(2, 2).rects() {
        let [x, y] = [corner.x, corner.y].map(|far| side / 5 + far * (side - 1 - side / 5 * 2));
        pen.disc(x, y, side / 32, BLUE.light);
    }
}
