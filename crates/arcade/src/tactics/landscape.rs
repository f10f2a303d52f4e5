//! The tiles that show a map, with roads and shores joined to their neighbours.

use blitgrid::prelude::*;

use super::rules::{Battle, Terrain};
use super::sheets::{CORNERS, GRASSES, Ground, SIDES, TILE, Water};

/// The ticks that each frame of the waves lasts.
const WAVE_TICKS: u32 = 40;

/// The pixels of a battle's cells.
pub fn cells(battle: &Battle) -> Grid {
    battle.grid().cell(TILE, TILE)
}

pub fn tile_map(battle: &Battle) -> TileMap {
    let (grid, mut map) = (cells(battle), TileMap::default());
    let looks: Vec<_> = (0..grid.len()).map(|cell| Surroundings { battle, cell }.tiles()).collect();
    let layer = |depth: usize| TileLayer::new(grid, looks.iter().map(|it| it[depth]).collect());
    map.layers.extend((0..3).flat_map(layer));
    for ground in Ground::all() {
        if let Ground::Water(water, mask, 0) = ground {
            let frames = [0, 1].map(|frame| Ground::Water(water, mask, frame).index() as u32);
            map.animate(frames[0], &frames.map(|index| (index, WAVE_TICKS)));
        }
    }
    map
}

fn tile(ground: Ground) -> Tile {
    Tile::new(ground.index() as u32)
}

fn mask(mut has: impl FnMut(usize) -> bool) -> usize {
    (0..4).filter(|&bit| has(bit)).map(|bit| 1 << bit).sum()
}

struct Surroundings<'a> {
    battle: &'a Battle,
    cell: usize,
}

impl Surroundings<'_> {
    /// The terrain in a direction. The edge of the map goes on for ever.
    fn terrain(&self, way: Point) -> Terrain {
        let grid = self.battle.grid();
        let Point { x, y } = grid.position(self.cell) + way;
        let cell = grid.index((x.clamp(0, grid.columns() - 1), y.clamp(0, grid.rows() - 1)));
        self.battle.cells()[cell.unwrap_or(self.cell)].terrain
    }

    fn is_land(&self, way: Point) -> bool {
        !matches!(self.terrain(way), Terrain::Sea | Terrain::River | Terrain::Bridge)
    }

    fn is_paved(&self, way: Point) -> bool {
        let grid = self.battle.grid();
        let on_map = grid.index(grid.position(self.cell) + way).is_some();
        on_map && matches!(self.terrain(way), Terrain::Road | Terrain::Bridge)
    }

    /// The ground, the capes over it, and what stands there.
    fn tiles(&self) -> [Tile; 3] {
        let cell = self.battle.cells()[self.cell];
        let thing = tile(Ground::Thing(cell.terrain, cell.owner));
        match cell.terrain {
            Terrain::Road => [self.road(), Tile::EMPTY, Tile::EMPTY],
            Terrain::Sea => self.water(Water::Sea, Tile::EMPTY),
            Terrain::River => self.water(Water::River, Tile::EMPTY),
            Terrain::Bridge => self.bridge(thing),
            terrain => {
                let Point { x, y } = self.battle.grid().position(self.cell);
                let grass = tile(Ground::Grass((x * 7 + y * 13 + x * y) as usize % GRASSES));
                [grass, Tile::EMPTY, if terrain == Terrain::Plain { Tile::EMPTY } else { thing }]
            }
        }
    }

    fn road(&self) -> Tile {
        let mut joins = mask(|side| self.is_paved(SIDES[side]));
        // A road that would end here leads up to a building, straight ahead if it can.
        if joins.count_ones() < 2 {
            let doors = mask(|side| self.terrain(SIDES[side]).is_property());
            let ahead = doors & (joins << 2 | joins >> 2);
            joins |= if ahead == 0 { doors } else { ahead };
        }
        tile(Ground::Road(joins))
    }

    fn water(&self, water: Water, over: Tile) -> [Tile; 3] {
        let shore = |side: usize| self.is_land(SIDES[side % 4]);
        let capes = mask(|at| self.is_land(CORNERS[at]) && !shore(at) && !shore(at + 1));
        let capes = if capes == 0 { Tile::EMPTY } else { tile(Ground::Capes(water, capes)) };
        [tile(Ground::Water(water, mask(shore), 0)), capes, over]
    }

    fn bridge(&self, deck: Tile) -> [Tile; 3] {
        let [up, right, down, left] =
            SIDES.map(|way| 2 * u8::from(self.is_paved(way)) + u8::from(self.is_land(way)));
        let across = left + right >= up + down;
        let deck = if across { deck } else { deck.orient(Orientation::UPRIGHT.transpose()) };
        let at_sea = SIDES.iter().any(|&way| self.terrain(way) == Terrain::Sea);
        self.water(if at_sea { Water::Sea } else { Water::River }, deck)
    }
}
