//! Grass, and the roads and waters that join up with their neighbours.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::{BLUE, GREEN, GREY, PAPER, TEAL, WOOD};
use blitgrid_arcade::tactics::sheets::{CORNERS, SIDES, TILE, Water};

pub fn grass_color() -> Color {
    GREEN.base.mix(GREEN.light, 96)
}

fn pixels() -> impl Iterator<Item = Point> {
    (0..TILE * TILE).map(|at| Point::new(at % TILE, at / TILE))
}

/// How many pixels lie between one and the tile's edge in a direction.
fn depth(at: Point, way: Point) -> i32 {
    let along = if way.x == 0 { at.y } else { at.x };
    if way.x + way.y < 0 { along } else { TILE - 1 - along }
}

fn chosen(ways: [Point; 4], mask: usize) -> impl Iterator<Item = Point> + Clone {
    (0..4).filter(move |bit| mask >> bit & 1 == 1).map(move |bit| ways[bit])
}

fn length(x: i32, y: i32) -> i32 {
    ((4 * (x * x + y * y)).isqrt() + 1) / 2
}

/// The distance from the edges in `mask`, with the bends between them rounded.
fn from_edges(at: Point, mask: usize, radius: i32) -> i32 {
    let nearest = |across: bool| {
        let ways = chosen(SIDES, mask).filter(|way| (way.y == 0) == across);
        ways.map(|way| depth(at, way)).min().unwrap_or(TILE)
    };
    let (x, y) = (nearest(true), nearest(false));
    if x < radius && y < radius { radius - length(radius - x, radius - y) } else { x.min(y) }
}

/// The distance from the corners in `mask`.
fn from_corners(at: Point, mask: usize) -> i32 {
    let from =
        |way: Point| length(depth(at, Point { y: 0, ..way }), depth(at, Point { x: 0, ..way }));
    chosen(CORNERS, mask).map(from).min().unwrap_or(TILE)
}

pub fn grass(canvas: &mut Canvas, variant: usize) {
    canvas.clear(grass_color());
    let mut rng = Rng::new(variant as u64);
    for quarter in Grid::new(2, 2).cell(TILE / 2, TILE / 2).rects() {
        let at = quarter.origin() + (rng.range(1..8), rng.range(2..9));
        if rng.chance(0.7) {
            for by in [(0, 0), (0, -1), (1, 1), (2, 0), (3, -1)] {
                canvas.set_pixel(at + by, GREEN.base);
            }
        } else {
            canvas.fill_rect(Rect::new(at.x, at.y, 2, 1), GREEN.light);
        }
    }
}

/// A road that leaves by the sides in `mask`.
pub fn road(canvas: &mut Canvas, mask: usize) {
    grass(canvas, 0);
    for at in pixels() {
        match from_edges(at, !mask, 11).min(from_corners(at, 0b1111)) {
            ..3 => {}
            3 => canvas.set_pixel(at, GREEN.base),
            4 => canvas.set_pixel(at, GREY.light),
            _ => canvas.set_pixel(at, GREY.base),
        }
    }
    for way in chosen(SIDES, mask) {
        centre_line(canvas, way);
    }
}

fn centre_line(canvas: &mut Canvas, way: Point) {
    let across = |at: Point| if way.x == 0 { at.x } else { at.y };
    let dash = |&at: &Point| (11..13).contains(&across(at)) && (3..9).contains(&depth(at, way));
    pixels().filter(dash).for_each(|at| canvas.set_pixel(at, GREY.light));
}

/// A bridge from left to right.
pub fn bridge(canvas: &mut Canvas) {
    canvas.fill_rect(Rect::new(0, 20, TILE, 3), BLUE.deep.with_alpha(110));
    canvas.fill_rect(Rect::new(0, 4, TILE, 16), GREY.base);
    for y in [2, 18] {
        canvas.fill_rect(Rect::new(0, y, TILE, 1), PAPER);
        canvas.fill_rect(Rect::new(0, y + 1, TILE, 2), GREY.dark);
        for x in (2..TILE).step_by(6) {
            canvas.fill_rect(Rect::new(x, y, 2, 3), GREY.light);
        }
    }
    [Point::new(-1, 0), Point::new(1, 0)].into_iter().for_each(|way| centre_line(canvas, way));
}

fn open_water(water: Water) -> Color {
    match water {
        Water::Sea => BLUE.dark.mix(BLUE.base, 70),
        Water::River => BLUE.base.mix(TEAL.light, 70),
    }
}

fn shore(water: Water, from_land: i32) -> Option<Color> {
    Some(match (water, from_land) {
        (_, ..1) | (Water::River, ..3) => grass_color(),
        (Water::Sea, 1) | (Water::River, 3) => GREEN.base,
        (Water::Sea, 2..4) | (Water::River, 4) => WOOD.light,
        (Water::Sea, 4) | (Water::River, 5) => BLUE.light,
        (Water::Sea, 5..8) => BLUE.dark.mix(BLUE.base, 170),
        _ => return None,
    })
}

/// Water with land on the sides in `mask`.
pub fn water(canvas: &mut Canvas, water: Water, mask: usize, frame: i32) {
    canvas.clear(open_water(water));
    let glint = open_water(water).mix(BLUE.light, if water == Water::Sea { 80 } else { 170 });
    for (x, y) in [(2, 4), (14, 10), (6, 14), (16, 20)] {
        let x = x + frame * if y % 4 == 0 { 1 } else { -1 };
        canvas.fill_rect(Rect::new(x, y, 2, 1), glint);
        canvas.fill_rect(Rect::new(x + 2, y - 1 + frame, 3, 1), glint);
    }
    for at in pixels() {
        // The shore wanders, but meets the next tile's at both ends.
        let wander = i32::from([7..11, 15..18].iter().any(|bay| {
            (mask & 0b0101 != 0 && bay.contains(&at.x))
                || (mask & 0b1010 != 0 && bay.contains(&at.y))
        }));
        let from_land = from_edges(at, mask, 11) - if mask.is_power_of_two() { wander } else { 0 };
        shore(water, from_land).inspect(|&color| canvas.set_pixel(at, color));
    }
}

/// The tips of land at the corners in `mask`, to lay over water.
pub fn capes(canvas: &mut Canvas, water: Water, mask: usize) {
    for at in pixels() {
        shore(water, from_corners(at, mask)).inspect(|&color| canvas.set_pixel(at, color));
    }
}
