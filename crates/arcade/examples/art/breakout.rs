//! Breakout's bricks, capsules and paddle.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::*;

const BRICKS: Grid = Grid::new(13, 1).cell(36, 13);
const CAPSULES: Grid = Grid::new(5, 1).cell(26, 13);

/// Eight colours, the prize, stone that needs one, two and three more hits, and steel.
pub fn bricks() -> Result<Image, Error> {
    let mut image = Image::new(BRICKS.bounds().w as u32, BRICKS.bounds().h as u32)?;
    let canvas = &mut image.canvas();
    for (index, ramp) in [RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, PURPLE, PINK].iter().enumerate() {
        let brick = &mut canvas.view(BRICKS.rect(index));
        bevel(brick, *ramp);
        brick.fill_rect(Rect::new(3, 3, 7, 1), ramp.light);
        brick.fill_rect(Rect::new(12, 3, 2, 1), ramp.light);
    }
    prize(&mut canvas.view(BRICKS.rect(8)));
    for hits in 1..=3 {
        stone(&mut canvas.view(BRICKS.rect(8 + hits)), hits);
    }
    steel(&mut canvas.view(BRICKS.rect(12)));
    Ok(image)
}

fn bevel(canvas: &mut Canvas, ramp: Ramp) {
    let all = canvas.bounds();
    canvas.fill_round_rect(all, 2, ramp.deep);
    canvas.fill_round_rect(Rect { h: all.h - 1, ..all }, 2, ramp.dark);
    canvas.fill_round_rect(Rect { w: all.w - 1, h: all.h - 3, ..all }, 2, ramp.light);
    canvas.fill_rect(Rect::new(1, 1, all.w - 2, all.h - 4), ramp.base);
}

fn stamp(canvas: &mut Canvas, at: Point, rows: &[&str], color: Color) {
    for (row, y) in rows.iter().zip(0..) {
        for (_, x) in row.chars().zip(0..).filter(|&(cell, _)| cell == '#') {
            canvas.set_pixel(at + (x, y), color);
        }
    }
}

fn prize(canvas: &mut Canvas) {
    const STAR: [&str; 8] = [
        "....#....",
        "....#....",
        "...###...",
        "#########",
        ".#######.",
        "..#####..",
        "..##.##..",
        ".##...##.",
    ];
    bevel(canvas, Ramp { deep: YELLOW.deep, dark: GOLD, base: PAPER, light: Color::WHITE });
    stamp(canvas, Point::new(13, 1), &STAR, ORANGE.dark);
    for x in [5, 27] {
        stamp(canvas, Point::new(x, 4), &[".#.", "###", ".#."], YELLOW.dark);
    }
}

/// A stud for each hit that it still needs, and cracks for those that it has had.
fn stone(canvas: &mut Canvas, hits: usize) {
    bevel(canvas, GREY);
    for stud in
        Grid::new(hits as i32, 1).cell(4, 4).gap(2, 0).centered_in(Rect::new(0, 0, 36, 10)).rects()
    {
        canvas.fill_rect(stud.offset((0, 1)), GREY.light);
        canvas.fill_rect(stud, GREY.deep);
    }
    let cracks: [&[(i32, i32)]; 4] = [
        &[(5, 0), (8, 4), (6, 7), (9, 11)],
        &[(31, 11), (28, 7), (30, 4)],
        &[(25, 0), (23, 3), (26, 6), (22, 11)],
        &[(0, 5), (4, 4), (8, 4), (13, 8)],
    ];
    for leg in cracks[..2 * (3 - hits)].iter().flat_map(|crack| crack.windows(2)) {
        canvas.line(leg[0], leg[1], GREY.deep);
    }
}

fn steel(canvas: &mut Canvas) {
    let all = canvas.bounds();
    canvas.fill_rect(all, GREY.deep);
    canvas.fill_rect(Rect { w: all.w - 1, h: all.h - 1, ..all }, MUTED);
    canvas.fill_rect(all.inset(1), EDGE);
    let stripes = &mut canvas.clip(Rect::new(7, 3, 22, 7));
    stripes.fill_rect(all, INK);
    for x in (-4..30).step_by(8) {
        (0..4).for_each(|step| stripes.line((x + step, 9), (x + step + 6, 3), YELLOW.dark));
    }
    for rivet in [(3, 3), (3, 8), (31, 3), (31, 8)] {
        canvas.fill_rect(Rect::new(rivet.0, rivet.1, 2, 2), PANEL);
        canvas.set_pixel(rivet, GREY.light);
    }
}

/// More balls, a wide paddle, slow motion, a fireball and a life.
pub fn capsules() -> Result<Image, Error> {
    const ICONS: [(Ramp, &[&str]); 5] = [
        (BLUE, &[".##....##....##.", "####..####..####", "####..####..####", ".##....##....##."]),
        (
            GREEN,
            &[
                "...#........#...",
                "..##........##..",
                ".##############.",
                "################",
                ".##############.",
                "..##........##..",
                "...#........#...",
            ],
        ),
        (
            PURPLE,
            &["########", ".######.", "..####..", "...##...", "..#..#..", ".#.##.#.", "########"],
        ),
        (
            ORANGE,
            &[
                "..........###.",
                "...##.########",
                ".......#######",
                "###.##########",
                ".......#######",
                "..###.########",
                "..........###.",
            ],
        ),
        (
            RED,
            &[".##..##.", "########", "########", "########", ".######.", "..####..", "...##..."],
        ),
    ];
    let mut image = Image::new(CAPSULES.bounds().w as u32, CAPSULES.bounds().h as u32)?;
    let canvas = &mut image.canvas();
    for ((ramp, icon), pill) in ICONS.into_iter().zip(CAPSULES.rects()) {
        canvas.fill_round_rect(pill, 6, ramp.light);
        canvas.fill_round_rect(pill.inset(1), 5, ramp.dark);
        let at = pill.centered(icon[0].len() as i32, icon.len() as i32).origin();
        stamp(canvas, at + (0, 1), icon, ramp.deep);
        stamp(canvas, at, icon, Color::WHITE);
    }
    Ok(image)
}

/// Its middle is stretched for a wide paddle.
pub fn paddle() -> Result<Image, Error> {
    let mut image = Image::new(50, 10)?;
    let canvas = &mut image.canvas();
    let all = canvas.bounds();
    for (part, ramp) in [(all, ORANGE), (Rect::new(6, 0, 38, 10), YELLOW)] {
        let canvas = &mut canvas.clip(part);
        canvas.fill_round_rect(all, 3, ramp.deep);
        canvas.fill_round_rect(Rect { h: 9, ..all }, 3, ramp.dark);
        canvas.fill_round_rect(Rect { h: 7, ..all }, 3, ramp.base);
        canvas.fill_rect(Rect::new(2, 1, 46, 2), ramp.light);
    }
    for x in [6, 43] {
        canvas.line((x, 0), (x, 9), YELLOW.deep);
    }
    Ok(image)
}

/// The night behind the field. It is dim, so that nothing in it looks like a ball or a brick.
pub fn sky() -> Result<Image, Error> {
    let mut image = Image::new(500, 300)?;
    let canvas = &mut image.canvas();
    let shade = |amount| Color::BLACK.mix(NIGHT, amount);
    canvas.clear(Color::BLACK);
    for band in 1..=9 {
        let top = 30 + 24 * i32::from(band);
        canvas.fill_rect(Rect::new(0, top - 6, 500, 6), Paint::color(shade(22 * band)).dither(128));
        canvas.fill_rect(Rect::new(0, top, 500, 300), shade(22 * band));
    }
    let mut rng = Rng::new(3);
    for star in 0..110 {
        let at = Point::new(rng.range(2..498), rng.range(2..230));
        if star % 14 == 0 {
            stamp(canvas, at - (1, 1), &[".#.", "###", ".#."], NIGHT);
        }
        canvas.set_pixel(at, if star % 7 == 0 { EDGE } else { PANEL });
    }
    for x in 0..500 {
        // A volcano's slopes flatten toward its foot.
        let reach = (170 - (x - 372_i32).abs().max(13)).max(0);
        let peak = 286 - reach * reach / 400 - reach / 6;
        canvas.line((x, peak), (x, 299), shade(if x < 372 + (peak - 200) / 5 { 255 } else { 225 }));
        let snowline = 214 + (x % 12 - 6).abs() * 2 - (x % 29) / 6;
        canvas.fill_rect(Rect::new(x, peak, 1, snowline - peak), NIGHT.mix(PANEL, 200));
    }
    let mut left = -4;
    while left < 500 {
        let tallest = if left < 230 { 52 } else { 24 };
        let (width, height) = (rng.range(13..30), rng.range(12..tallest));
        let house = Rect::new(left, 300 - height, width, height);
        canvas.fill_rect(house, shade(90));
        let windows = Grid::new((width - 3) / 5, (height - 5) / 6).cell(2, 2).gap(3, 4);
        for window in windows.centered_in(house).rects().filter(|_| rng.chance(0.3)) {
            canvas.fill_rect(window, NIGHT.mix(YELLOW.deep, 70));
        }
        left += width + rng.range(0..3);
    }
    Ok(image)
}
