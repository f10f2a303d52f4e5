//! Tile layers and maps.

use std::cell::Cell;

use blitgrid::prelude::*;

use crate::blits::Picture;
use crate::model::{Dab, Dice, Known, Mode, Stage, each_format, times};
use crate::pictures::{draws, image};

#[test]
fn layers_equal_the_model_with_no_seams_at_any_camera() {
    fn test<F: Known>() {
        for seed in 0..120 {
            let mut dice = Dice::new(seed);
            let mut stage = Stage::new::<F>(&mut dice);
            let (cell_w, cell_h) =
                [(8, 8), (16, 16), (dice.int(1, 20), dice.int(1, 20))][dice.int(0, 2) as usize];
            let (w, h) =
                if dice.one_in(3) { (dice.int(1, 30), dice.int(1, 30)) } else { (cell_w, cell_h) };
            let picture = Picture::random(&mut dice, 3 * w, h);
            let (source, picture) = (picture.image(), picture.prepared(F::KIND));

            let (camera, gap) = (
                Point::new(dice.far(-30, 60), dice.far(-30, 60)),
                if dice.one_in(4) { dice.int(-20, 3) } else { 0 },
            );
            let grid = Grid::new(dice.int(0, 9), dice.int(0, 6))
                .cell(cell_w, cell_h)
                .gap(gap, gap)
                .at(dice.int(-9, 9), dice.int(-9, 9));
            let halves = if dice.one_in(2) { [2, 2] } else { [dice.int(-1, 3), dice.int(0, 3)] };
            let opacity = if dice.one_in(4) { dice.byte() } else { 255 };
            let scrolled =
                |camera: i32, halves: i32| (i64::from(camera) * i64::from(halves)).div_euclid(2);

            let mut tiles = Vec::new();
            for cell in grid.rects() {
                let (index, turns, flipped) =
                    (dice.int(0, 3), dice.int(-6, 3).max(0), dice.one_in(4));
                let orientation =
                    if flipped { Orientation::UPRIGHT.flip_x() } else { Orientation::UPRIGHT };
                tiles.push(
                    if index == 3 { Tile::EMPTY } else { Tile::new(index as u32) }
                        .orient(orientation.turn(turns)),
                );
                if index == 3 {
                    continue;
                }
                let mut tile = picture
                    .rebuilt(w, h, |x, y| (index * w + if flipped { w - 1 - x } else { x }, y));
                for _ in 0..turns {
                    tile = tile.rebuilt(tile.height, tile.width, |x, y| (y, tile.height - 1 - x));
                }
                let left = i64::from(cell.x) - scrolled(camera.x, halves[0]);
                let top = i64::from(cell.bottom() - tile.height) - scrolled(camera.y, halves[1]);
                stage.expect(Mode::Over, |x, y| {
                    let dab = tile.get((x - left).into(), (y - top).into())?;
                    Some(Dab { color: dab.color.with_alpha(times(dab.color.a, opacity)), ..dab })
                });
            }
            let layer = TileLayer::new(grid, tiles)
                .unwrap()
                .opacity(opacity)
                .parallax(halves[0] as f32 / 2.0, halves[1] as f32 / 2.0);
            stage.check::<F>((seed, grid, camera), |canvas| {
                let sheet = Sheet::new(&source, Grid::new(3, 1).cell(w, h)).unwrap();
                canvas.camera(camera).draw_tiles(&layer, &sheet);
            });
        }
    }
    each_format!(test);
}

#[test]
fn all_eight_orientations_draw() {
    let sheet = Sheet::new(&image("rg b#"), Grid::new(1, 1).cell(2, 2)).unwrap();
    let starts = [Orientation::UPRIGHT, Orientation::UPRIGHT.flip_x()];
    let tiles: Vec<Tile> =
        (0..8).map(|at| Tile::new(0).orient(starts[at / 4].turn(at as i32))).collect();
    let layer = TileLayer::new(Grid::new(4, 2).cell(2, 2), tiles).unwrap();
    draws::<Rgba8>("rgbr#bg# b##ggrrb gr#gb#rb #bbrrgg#", |canvas| {
        canvas.draw_tiles(&layer, &sheet)
    });
}

#[test]
fn constant_layers_draw_from_constant_sheets() {
    const TILES: BitmapSheet<Rgb565> =
        BitmapSheet::constant(Bitmap::constant(&[0xf800, 0x001f], 2, 1), Grid::new(2, 1));
    const LAYER: TileLayer<&[u8]> = TileLayer::constant(Grid::new(4, 1), &[1, 255, 0, 1]);
    draws::<Rgb565>("b.rb", |canvas| canvas.draw_tiles(&LAYER, &TILES));
}

#[test]
fn animated_tiles_loop_under_later_layers() {
    let sheet = Sheet::new(&image("rgb#"), Grid::new(4, 1)).unwrap();
    let mut map = TileMap::default();
    for tiles in [[0, 2, 0], [9, 9, 3]] {
        map.layers.push(TileLayer::new(Grid::new(3, 1), tiles.map(Tile::new).to_vec()).unwrap());
    }
    map.animate(3, &[(0, 0)]);
    map.animate(0, &[(0, 10), (3, 0), (1, 5)]);
    for (time, expected) in [(9, "rb#"), (10, "gb#"), (14, "gb#"), (15, "rb#"), (u64::MAX, "rb#")] {
        draws::<Rgba8>(expected, |canvas| canvas.draw_map(&map, &sheet, time));
    }
    map.animate(0, &[]);
    map.layers[1].set((2, 0), Tile::EMPTY);
    draws::<Rgba8>("rbr", |canvas| canvas.draw_map(&map, &sheet, 10));
}

#[test]
fn only_visible_cells_are_looked_at() {
    struct Counting(Image, Cell<u32>);
    impl Tileset<Rgba8> for Counting {
        fn sprite(&self, _: u32) -> Option<impl Source<Rgba8>> {
            self.1.set(self.1.get() + 1);
            Some(&self.0)
        }

        fn longest_side(&self) -> u32 {
            16
        }
    }
    let tileset = Counting(Image::new(16, 16).unwrap(), Cell::new(0));
    let layer = TileLayer::new(Grid::new(2048, 2048).cell(16, 16), vec![0u8; 1 << 22]).unwrap();
    Surface::<Rgba8>::new(320, 240)
        .unwrap()
        .canvas()
        .camera((9001, 16_000))
        .draw_tiles(&layer, &tileset);
    assert_eq!(tileset.1.get(), 21 * 15);
}

#[test]
fn a_layer_needs_a_tile_for_each_cell() {
    let error = TileLayer::new(Grid::new(3, 2), vec![Tile::EMPTY; 5]).unwrap_err();
    assert_eq!(error.to_string(), "a grid of 6 cells needs as many tiles, but got 5");
}
