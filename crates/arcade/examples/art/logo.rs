//! The logo: letters laid in bricks, and a plate beside them.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::*;

const BLOCK: i32 = 6;
const LETTERS: [(Ramp, [&str; 7]); 8] = [
    (RED, ["#####.", "##..##", "##..##", "#####.", "##..##", "##..##", "#####."]),
    (ORANGE, ["##...", "##...", "##...", "##...", "##...", "##...", "#####"]),
    (YELLOW, ["####", ".##.", ".##.", ".##.", ".##.", ".##.", "####"]),
    (GREEN, ["######", "..##..", "..##..", "..##..", "..##..", "..##..", "..##.."]),
    (TEAL, [".####.", "##..##", "##....", "##.###", "##..##", "##..##", ".#####"]),
    (BLUE, ["#####.", "##..##", "##..##", "#####.", "##.##.", "##..##", "##..##"]),
    (PURPLE, ["####", ".##.", ".##.", ".##.", ".##.", ".##.", "####"]),
    (PINK, ["#####.", "##..##", "##..##", "##..##", "##..##", "##..##", "#####."]),
];

pub fn sheet() -> Result<Image, Error> {
    let mut image = Image::new(424, 48)?;
    let canvas = &mut image.canvas();
    let mut blocks = Vec::new();
    let mut left = 1;
    for (ramp, rows) in LETTERS {
        for (row, y) in rows.into_iter().zip(0..) {
            let columns = row.chars().zip(0..).filter(|&(cell, _)| cell == '#');
            let block = |(_, x)| Rect::new(left + x * BLOCK, 1 + y * BLOCK, BLOCK, BLOCK);
            blocks.extend(columns.map(|column| (ramp, block(column))));
        }
        left += (rows[0].len() as i32 + 1) * BLOCK;
    }
    for &(_, block) in &blocks {
        canvas.fill_rect(Rect { h: BLOCK + 5, ..block.inset(-1) }, INK);
    }
    for &(ramp, block) in &blocks {
        canvas.fill_rect(block.offset((0, 3)), ramp.deep);
    }
    for &(ramp, block) in &blocks {
        let face = Rect { w: BLOCK - 1, h: BLOCK - 1, ..block };
        canvas.fill_rect(block, ramp.dark);
        canvas.fill_rect(face, ramp.base);
        canvas.fill_rect(Rect { h: 1, ..face }, ramp.light);
    }
    draw_plate(canvas, Rect::new(left + 4, 17, 112, 27));
    Ok(image)
}

fn draw_plate(canvas: &mut Canvas, plate: Rect) {
    canvas.fill_round_rect(Rect { h: plate.h + 4, ..plate.inset(-1) }, 5, INK);
    canvas.fill_round_rect(plate.offset((0, 2)), 4, YELLOW.dark);
    canvas.fill_round_rect(plate, 4, PAPER);
    for (letter, place) in "ARCADE".chars().zip(0..) {
        canvas.text_scaled(letter, plate.origin() + (9 + 16 * place, 7), 2, NIGHT);
    }
}
