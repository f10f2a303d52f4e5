//! The sheets of tactics, and the tileset that Tiled shows. `tactics::sheets` has their layout.

mod ground;
mod pictures;
mod scenery;
mod units;

use blitgrid::prelude::*;
use blitgrid_arcade::palette::{GREEN, GREY, INK, PAPER, WOOD};
use blitgrid_arcade::tactics::sheets::{self, Ground, Mark, TILE};
use blitgrid_arcade::tactics::{Kind, Side, Terrain};
use pictures::Picture;

const TOP_LEFT: (i32, i32) = (0, 0);
const TOP_RIGHT: (i32, i32) = (1, 0);
const BOTTOM_LEFT: (i32, i32) = (0, 1);

fn blank(grid: Grid) -> Result<Image, Error> {
    Image::new(grid.bounds().w as u32, grid.bounds().h as u32)
}

pub fn terrain() -> Result<Image, Error> {
    let mut sheet = blank(sheets::TERRAIN)?;
    for tile in Ground::all() {
        paint(&mut sheet.canvas().view(sheets::TERRAIN.rect(tile.index())), tile)?;
    }
    Ok(sheet)
}

fn paint(canvas: &mut Canvas, tile: Ground) -> Result<(), Error> {
    match tile {
        Ground::Grass(variant) => ground::grass(canvas, variant),
        Ground::Road(mask) => ground::road(canvas, mask),
        Ground::Water(water, mask, frame) => ground::water(canvas, water, mask, frame as i32),
        Ground::Capes(water, mask) => ground::capes(canvas, water, mask),
        Ground::Thing(Terrain::Bridge, _) => ground::bridge(canvas),
        Ground::Thing(terrain, owner) => {
            let Some(rows) = scenery::picture(terrain) else { return Ok(()) };
            let outline = match terrain {
                Terrain::Forest => GREEN.deep,
                Terrain::Mountain => WOOD.deep,
                _ => GREY.deep,
            };
            let side = owner.map_or(GREY, sheets::colors);
            canvas.blit(&Picture { side, outline, ..Picture::new(rows) }.tile(0)?, (0, 0));
            owner.map(|side| sign(canvas, emblem(side), TOP_LEFT)).transpose()?;
        }
    }
    Ok(())
}

/// A disc for Red and a triangle for Blue.
fn emblem(side: Side) -> Picture {
    let rows = match side {
        Side::Red => ".444. 4w444 44444 44443 .433.",
        Side::Blue => "..w.. ..w.. .w44. .444. 44444",
    };
    Picture { side: sheets::colors(side), ..Picture::new(rows) }
}

/// Puts a picture of 5x5 pixels in a corner of a tile.
fn sign(canvas: &mut Canvas, picture: Picture, (right, down): (i32, i32)) -> Result<(), Error> {
    let far = TILE - 7;
    canvas.blit(&picture.tile(far * (1 - down))?, (1 - (TILE - 5) / 2 + far * right, 0));
    Ok(())
}

fn unit(canvas: &mut Canvas, side: Side, kind: Kind, frame: usize) -> Result<(), Error> {
    let (rows, bobbing, lift) = units::picture(kind);
    let picture = Picture { side: sheets::colors(side), frame, bobbing, ..Picture::new(rows) };
    if kind.is_land() || kind == Kind::Copter {
        canvas.fill_ellipse(Rect::new(3, 19, 18, 5), INK.with_alpha(70));
    }
    let facing = if side == Side::Red { Blit::new() } else { Blit::new().flip_x() };
    canvas.blit_with(&picture.tile(lift)?, (0, 0), facing);
    Ok(())
}

pub fn units() -> Result<Image, Error> {
    let mut sheet = blank(sheets::UNITS)?;
    let canvas = &mut sheet.canvas();
    for (side, kind) in Side::BOTH.into_iter().flat_map(|side| Kind::all().map(move |k| (side, k)))
    {
        for frame in 0..2 {
            let place = sheets::UNITS.rect(sheets::unit(side, kind, frame));
            unit(&mut canvas.view(place), side, kind, frame)?;
        }
    }
    let place = |mark: Mark| sheets::UNITS.rect(mark.index());
    let star = Picture::new("..y.. yyyyy .yyy. .yyy. .y.y.");
    for (mark, picture, corner) in [
        (Mark::Emblem(Side::Red), emblem(Side::Red), BOTTOM_LEFT),
        (Mark::Emblem(Side::Blue), emblem(Side::Blue), BOTTOM_LEFT),
        (Mark::Capturing, Picture::new("lyyyy lyyy. lyyyy l.... l...."), TOP_RIGHT),
        (Mark::Loaded, Picture::new("eeeen ebnbn enbnn ebnbn nnnnn"), TOP_RIGHT),
        (Mark::Star, star, TOP_LEFT),
    ] {
        sign(&mut canvas.view(place(mark)), picture, corner)?;
    }
    crosshair(&mut canvas.view(place(Mark::Target)));
    Ok(sheet)
}

fn crosshair(canvas: &mut Canvas) {
    for (color, grow) in [(INK, 1), (PAPER, 0)] {
        for inset in 1 - grow..2 + grow {
            canvas.stroke_ellipse(Rect::new(0, 0, TILE, TILE).inset(inset), color);
        }
        for (x, y, w, h) in [(11, 1, 2, 4), (11, 19, 2, 4), (1, 11, 4, 2), (19, 11, 4, 2)] {
            canvas.fill_rect(Rect::new(x, y, w, h).inset(-grow), color);
        }
    }
}

/// One tile for each thing that a map can hold: a row of terrain, then each side's
/// properties and units. `tactics.tsx` names them.
pub fn tileset() -> Result<Image, Error> {
    let grid = Grid::new(12, 5).cell(TILE, TILE);
    let mut sheet = blank(grid)?;
    let canvas = &mut sheet.canvas();
    for (row, owner) in [None, Some(Side::Red), Some(Side::Blue)].into_iter().enumerate() {
        let shown = |terrain: &Terrain| match owner {
            None => *terrain != Terrain::Headquarters,
            Some(_) => terrain.is_property(),
        };
        for (column, terrain) in Terrain::all().filter(shown).enumerate() {
            let canvas = &mut canvas.view(grid.rect(12 * row + column));
            paint(canvas, Ground::beneath(terrain))?;
            paint(canvas, Ground::Thing(terrain, owner))?;
        }
        for (side, kind) in owner.into_iter().flat_map(|side| Kind::all().map(move |k| (side, k))) {
            let canvas = &mut canvas.view(grid.rect(12 * (row + 2) + kind as usize));
            unit(canvas, side, kind, 0)?;
            sign(canvas, emblem(side), BOTTOM_LEFT)?;
        }
    }
    Ok(sheet)
}
