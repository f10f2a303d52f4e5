//! Shogi's pieces, board and piece stand.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::{INK, PAPER, RED, WOOD};
use blitgrid_arcade::shogi::{Kind, Side};

/// A column for each kind. The rows count in binary: letters, then Gote's, then upside down.
const PIECES: Grid = Grid::new(14, 8).cell(30, 32);
const OUTLINE: [(i32, i32); 7] = [(14, 1), (15, 1), (25, 5), (28, 28), (1, 28), (4, 5), (14, 1)];

/// The faces in the order of the kinds, then Gote's king, five to a band.
const KANJI: &str = include_str!("kanji.txt");
const KANJI_SIZE: usize = 18;

fn kanji(canvas: &mut Canvas, face: usize, at: Point, ink: Color) {
    let rows = KANJI.lines().filter(|line| line.starts_with(['.', '#']));
    for (y, row) in (0..).zip(rows.skip(face / 5 * KANJI_SIZE).take(KANJI_SIZE)) {
        let dots = row.split(' ').nth(face % 5).unwrap_or("").chars();
        (0..)
            .zip(dots)
            .filter(|dot| dot.1 == '#')
            .for_each(|(x, _)| canvas.set_pixel(at + (x, y), ink));
    }
}

/// A blank piece, lit from the top left whichever way it points.
fn body(canvas: &mut Canvas, turned: bool, wood: Color) {
    let inside = |x: i32, y: i32| {
        let point = if turned { (29 - x, 29 - y) } else { (x, y) };
        OUTLINE.windows(2).all(|edge| {
            let (a, b) = (edge[0], edge[1]);
            2 * ((b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0))
                >= -(b.0 - a.0).abs().max((b.1 - a.1).abs())
        })
    };
    let solid = |x, y| inside(x, y) || inside(x, y - 2);
    for (x, y) in (0..32).flat_map(|y| (0..30).map(move |x| (x, y))) {
        let rim = [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().any(|by| !solid(x + by.0, y + by.1));
        let color = match () {
            () if !solid(x, y) && solid(x - 1, y - 1) => WOOD.deep.with_alpha(70),
            () if !solid(x, y) => continue,
            () if rim => WOOD.deep,
            () if !inside(x, y + 1) && y > 15 || !inside(x, y) => wood.mix(WOOD.deep, 100),
            () if !inside(x - 2, y) || !inside(x, y - 2) => wood.mix(Color::WHITE, wood.g / 2),
            () if !inside(x + 2, y) => wood.mix(WOOD.deep, 40),
            () => wood,
        };
        canvas.set_pixel((x, y), color);
    }
}

pub fn pieces() -> Result<Image, Error> {
    let mut sheet = Image::new(PIECES.bounds().w as u32, PIECES.bounds().h as u32)?;
    for (index, cell) in PIECES.rects().enumerate() {
        let (kind, row) = (Kind::ALL[index % 14], index / 14);
        let (letters, side, turned) = (row & 4 != 0, Side::BOTH[row / 2 % 2], row & 1 != 0);
        // Letters stay upright, so a dark wood helps to tell the sides apart.
        let (wood, inks) = if letters && side == Side::Gote {
            (WOOD.dark.mix(WOOD.deep, 90), [PAPER, RED.light])
        } else {
            (WOOD.light.mix(PAPER, 110), [INK, RED.dark.mix(RED.base, 90)])
        };
        let ink = inks[usize::from(kind.is_promoted())];
        let mut canvas = sheet.canvas();
        let mut canvas = canvas.view(cell);
        body(&mut canvas, turned, wood);
        if letters {
            letter(&mut canvas, kind, if turned { 8 } else { 10 }, ink);
        } else {
            let mut face = Image::new(30, 30)?;
            let number = if (kind, side) == (Kind::King, Side::Gote) { 14 } else { kind as usize };
            kanji(&mut face.canvas(), number, Point::new(6, 7), ink);
            canvas.blit_with(&face, (0, 0), Blit::new().turn(2 * i32::from(turned)));
        }
    }
    Ok(sheet)
}

fn letter(canvas: &mut Canvas, kind: Kind, top: i32, ink: Color) {
    let top = if kind.is_promoted() { top + 2 } else { top };
    canvas.text_with(kind.letter(), (8, top), TextStyle::new(ink).scale(2));
    if kind.is_promoted() {
        canvas.fill_rect(Rect::new(12, top - 5, 6, 2), ink);
        canvas.fill_rect(Rect::new(14, top - 7, 2, 6), ink);
    }
}

/// A bevelled slab with a straight grain.
fn slab(width: i32, height: i32, wood: Color) -> Result<Image, Error> {
    let mut image = Image::new(width as u32, height as u32)?;
    let (mut canvas, mut rng) = (image.canvas(), Rng::new(81));
    let whole = Rect::new(0, 0, width, height);
    canvas.fill_rect(whole, wood);
    let mut x = 0;
    while x < width {
        let (shade, mut line, mut y) = (rng.range(10..26), x, -rng.range(0..60));
        while y < height {
            let run = rng.range(30..110);
            canvas.fill_rect(Rect::new(line, y, 1, run), wood.mix(WOOD.deep, shade));
            (line, y) = (x + rng.range(0..2), y + run);
        }
        x += rng.range(3..9);
    }
    let (light, dark) = (wood.mix(PAPER, 110), wood.mix(WOOD.deep, 110));
    canvas.stroke_rect(whole.inset(1), light);
    canvas.fill_rect(Rect::new(width - 2, 1, 1, height - 2), dark);
    canvas.fill_rect(Rect::new(1, height - 3, width - 2, 2), dark);
    canvas.stroke_rect(whole, WOOD.deep);
    Ok(image)
}

pub fn board() -> Result<Image, Error> {
    let mut image = slab(300, 318, WOOD.base.mix(WOOD.light, 50))?;
    let mut canvas = image.canvas();
    let squares = Grid::new(9, 9).cell(31, 33).gap(-1, -1).at(14, 14);
    squares.rects().for_each(|square| canvas.stroke_rect(square, WOOD.dark.mix(WOOD.deep, 110)));
    canvas.stroke_rect(squares.bounds(), WOOD.deep);
    for index in [30, 33, 57, 60] {
        canvas.fill_circle(squares.rect(index).origin(), 2, WOOD.deep);
    }
    Ok(image)
}

pub fn stand() -> Result<Image, Error> {
    slab(154, 78, WOOD.dark.mix(WOOD.base, 50))
}
