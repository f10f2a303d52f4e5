//! What the cards lie on, as tiles that repeat: tatami, felt and a cushion's silk.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::*;

use super::pen::Pen;

const SHEET: Grid = Grid::new(3, 1).cell(128, 32);

pub fn sheet() -> Result<Image, Error> {
    Ok(Pen::sheet(SHEET, |pen, index| [tatami, felt, silk][index](pen)))
}

fn tatami(pen: &mut Pen) {
    let rush = GREEN.dark.mix(WOOD.base, 110);
    pen.fill(rush);
    for Rect { x, y, .. } in Grid::new(16, 16).cell(8, 2).rects() {
        pen.rect(x + 1, y + x / 8 % 2, 6, 1, rush.mix(WOOD.light, 34));
        pen.rect(x, y, 1, 2, rush.mix(GREEN.deep, 50));
    }
}

fn felt(pen: &mut Pen) {
    let mut rng = Rng::new(1);
    pen.fill(TEAL.dark);
    for _ in 0..700 {
        let shade = if rng.chance(0.5) { TEAL.deep } else { TEAL.base };
        pen.dots(&[(rng.range(0..128), rng.range(0..32))], TEAL.dark.mix(shade, 26));
    }
}

fn silk(pen: &mut Pen) {
    let thread = BLUE.deep.mix(BLUE.dark, 44);
    pen.fill(BLUE.deep);
    for Rect { x, y, .. } in Grid::new(9, 3).cell(16, 16).rects() {
        pen.canvas().stroke_circle((x, y), 11, thread);
    }
}
