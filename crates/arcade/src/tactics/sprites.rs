//! The prepared sheets, and the small pictures that the map, the panels and the help share.

use super::landscape;
use super::rules::{Battle, Side, Terrain, Unit};
use super::sheets::{self, Ground, Mark, TILE};
use crate::palette::{GOLD, INK, PAPER, YELLOW};
use crate::prelude::*;

/// A unit that has had its order is drawn this much darker.
const SPENT: Color = Color::hex(0x787890);
/// What lies over the cells that a unit cannot reach.
pub const OUT_OF_REACH: Color = INK.with_alpha(128);

pub struct Sprites {
    pub terrain: Sheet,
    units: Sheet,
    /// The first map, as scenery for the menu and the help.
    pub scenery: TileMap,
}

impl Sprites {
    pub fn new() -> Self {
        let first = Battle::built_in(super::MAPS[0]).expect(art::BUILT_IN);
        Self {
            terrain: art::sheet(
                include_bytes!("../../assets/tactics/terrain.png"),
                sheets::TERRAIN,
            ),
            units: art::sheet(include_bytes!("../../assets/tactics/units.png"), sheets::UNITS),
            scenery: landscape::tile_map(&first),
        }
    }

    /// A terrain by itself.
    pub fn tile(&self, canvas: &mut Canvas, at: Point, terrain: Terrain, owner: Option<Side>) {
        let ground =
            if terrain == Terrain::Road { Ground::Road(0b1010) } else { Ground::beneath(terrain) };
        canvas.blit(&self.terrain[ground.index()], at);
        canvas.blit(&self.terrain[Ground::Thing(terrain, owner).index()], at);
    }

    pub fn mark(&self, canvas: &mut Canvas, at: Point, mark: Mark) {
        canvas.blit(&self.units[mark.index()], at);
    }

    /// A side's emblem, with its middle on a pixel.
    pub fn emblem(&self, canvas: &mut Canvas, middle: Point, side: Side, scale: i32) {
        let corner = middle - (7 * scale / 2, (2 * TILE - 7) * scale / 2);
        let sprite = &self.units[Mark::Emblem(side).index()];
        canvas.blit_with(sprite, corner, Blit::new().scale(scale));
    }

    /// A unit alone, with none of its signs.
    pub fn figure(&self, canvas: &mut Canvas, at: Point, unit: Unit, frame: usize, blit: Blit) {
        canvas.blit_with(&self.units[sheets::unit(unit.side, unit.kind, frame)], at, blit);
    }

    /// A unit as it stands on the map. One that is done is dark and still.
    pub fn unit(&self, canvas: &mut Canvas, at: Point, unit: Unit, frame: usize) {
        match unit.done {
            true => self.figure(canvas, at, unit, 0, Blit::new().tint(SPENT)),
            false => self.figure(canvas, at, unit, frame, Blit::new()),
        }
        self.mark(canvas, at, Mark::Emblem(unit.side));
        if unit.capture > 0 {
            self.mark(canvas, at, Mark::Capturing);
        }
        if unit.passengers().next().is_some() {
            self.mark(canvas, at, Mark::Loaded);
        }
        if unit.hp() < 10 {
            canvas.fill_rect(Rect::new(at.x + TILE - 9, at.y + TILE - 9, 9, 9), INK);
            canvas.text(unit.hp(), at + (TILE - 8, TILE - 8), PAPER);
        }
    }
}

/// An arrow through the middles of neighbouring cells.
pub fn arrow(canvas: &mut Canvas, points: impl Iterator<Item = Point> + Clone) {
    let steps = points.clone().zip(points.skip(1));
    let Some((before, end)) = steps.clone().last() else { return };
    let way = Point::new((end.x - before.x).signum(), (end.y - before.y).signum());
    // A box from `near` to `far` pixels along the last step, reaching `half` to each side.
    let slice = |near: i32, far: i32, half: i32| {
        let (a, b) = (end + (way.x * near, way.y * near), end + (way.x * far, way.y * far));
        span(a, b, Point::new(half * way.y.abs(), half * way.x.abs()))
    };
    for (color, edge) in [(YELLOW.deep, 1), (GOLD, 0)] {
        for (from, to) in steps.clone() {
            let to = if to == end { end - (way.x * 4, way.y * 4) } else { to };
            canvas.fill_rect(span(from, to, Point::new(3, 3)).inset(-edge), color);
        }
        for along in 0..8 {
            canvas.fill_rect(slice(along - 3, along - 2, 8 - along).inset(-edge), color);
        }
    }
}

fn span(a: Point, b: Point, margin: Point) -> Rect {
    let (top, left) = (a.y.min(b.y) - margin.y, a.x.min(b.x) - margin.x);
    Rect::clip(top, a.x.max(b.x) + margin.x, a.y.max(b.y) + margin.y, left)
}

/// Four corners around a cell.
pub fn brackets(canvas: &mut Canvas, cell: Rect) {
    let frame = cell.inset(-2);
    for (color, edge) in [(INK, 1), (PAPER, 0)] {
        for (w, h) in [(7, 2), (2, 7)] {
            for x in [frame.x, frame.right() - w] {
                for y in [frame.y, frame.bottom() - h] {
                    canvas.fill_rect(Rect::new(x, y, w, h).inset(-edge), color);
                }
            }
        }
    }
}
