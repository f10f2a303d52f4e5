//! What covers a frame, transparent layers, and preparing pictures and fonts.

use std::hint::black_box;

use blitgrid::prelude::*;

use crate::art::{Kind, PALETTE, picture, runs};
use crate::plain::{Frame, HEIGHT, Plain, Texel, WIDTH, each_format, is, places, putter, scale};
use crate::race::Race;

pub fn run(race: &mut Race) {
    each_format!(frames(race));
    each_format!(preparing(race));
    layers(race);
    fonts(race);
}

fn frames<F: Plain>(race: &mut Race) {
    let (mut a, mut b, source) = (Frame::<F>::new(), Frame::<F>::new(), Frame::<F>::new());
    let (canvas, b) = (&mut black_box(a.canvas()), black_box(&mut b));
    let named = |name: &str| format!("{name} on {:?}", F::default());
    let (ink, gray) = (F::write([85, 170, 0, 255]), black_box([9, 9, 30, 40]));
    race.row(named("clear"), 1, || canvas.clear(24), "a fill", || b.0.fill(black_box(ink)));
    let fade = || {
        b.0.iter_mut().for_each(|under| {
            *under = F::mix(gray, *under, |to, from| scale(to, 40) + scale(from, 215))
        })
    };
    // Indexes do not blend, so on them this fade would draw nothing.
    if size_of_val(&ink) > 1 {
        race.row(
            named("fade"),
            1,
            || canvas.fade(Color::from_bytes(gray), 40),
            "a plain loop",
            fade,
        );
    }
    let points = black_box(places((5, 5)).map(|at| at + (2, 2)));
    let read = || black_box(points).map(|at| F::read(b.0[(at.y * WIDTH + at.x) as usize]));
    race.row(
        named("pixel"),
        8,
        || black_box(points).map(|at| canvas.pixel(at)),
        "a plain loop",
        read,
    );

    let mut covering = |name: &str, draw: &dyn Fn(&mut Canvas<F>)| {
        race.row(
            named(name),
            1,
            || draw(canvas),
            "a copy of the frame",
            || b.0.copy_from_slice(black_box(&source.0)),
        );
    };
    covering("scroll", &|canvas| canvas.scroll((-3, 1)));
    let sprite = Sprite::new(&picture(Kind::Opaque, (45, 37)).to_indexed(&PALETTE));
    covering("blit_repeated 45x37", &|canvas| canvas.blit_repeated(&sprite, (7, 3)));
    covering("nine_slice", &|canvas| {
        canvas.nine_slice(&sprite, Rect::new(9, 9, 27, 19), canvas.bounds())
    });

    for (side, cells) in [(7, 90), (24, 1500)] {
        let image = picture(Kind::Opaque, (side * 9, side * 5));
        let (cut, grid) =
            (Grid::new(9, 5).cell(side, side), Grid::new(cells, cells).cell(side, side));
        let sheet = Sheet::new(&image.to_indexed(&PALETTE), cut).unwrap();
        let pixels = F::encode(&image);
        let bitmap = Bitmap::<F>::new(bytemuck::cast_slice(&pixels), image.width(), image.height());
        let borrowed = BitmapSheet::new(bitmap.unwrap(), cut).unwrap();
        let indexes = runs(grid.len(), 45);
        let layer = |turns: u8| {
            let tile = |&index: &u8| {
                Tile::new(index.into()).orient(Orientation::UPRIGHT.turn((index % turns).into()))
            };
            TileLayer::new(grid, indexes.iter().map(tile).collect::<Vec<_>>()).unwrap()
        };
        let (upright, turned, mut map) = (layer(1), layer(4), TileMap::default());
        map.layers.push(upright.clone());
        (0..9).for_each(|tile| map.animate(tile * 5, &[(tile, 9), (tile + 1, 9)]));
        let (camera, side) = (Point::new(101, 59), black_box(side as usize));
        let mut plain = || {
            let seen = Rect::new(camera.x, camera.y, WIDTH, HEIGHT);
            let [columns, rows] = [(seen.x, seen.w), (seen.y, seen.h)]
                .map(|(at, size)| at as usize / side..=(at + size) as usize / side);
            for (column, row) in
                rows.flat_map(|row| columns.clone().map(move |column| (column, row)))
            {
                let tile = usize::from(indexes[row * cells as usize + column]);
                let first = (tile / 9 * 9 * side + tile % 9) * side;
                let place = Rect::new(
                    (column * side) as i32 - seen.x,
                    (row * side) as i32 - seen.y,
                    side as i32,
                    side as i32,
                );
                b.rows(place, |row, x, y| {
                    row.copy_from_slice(&pixels[first + y * 9 * side + x..][..row.len()])
                });
            }
        };
        type Draw<'a, F> = &'a dyn Fn(&mut Canvas<F>);
        let ways: [(&str, Draw<F>); 4] = [
            ("draw_tiles", &|canvas| canvas.draw_tiles(&upright, &sheet)),
            ("draw_tiles, borrowed", &|canvas| canvas.draw_tiles(&upright, &borrowed)),
            ("draw_tiles, turned", &|canvas| canvas.draw_tiles(&turned, &sheet)),
            ("draw_map, animated", &|canvas| canvas.draw_map(&map, &sheet, 12)),
        ];
        for (name, draw) in ways {
            let name = named(&format!("{name}, {cells}x{cells} of {side} pixels"));
            race.row(
                name,
                1,
                || draw(&mut canvas.camera(camera)),
                "copying upright rows",
                &mut plain,
            );
        }
    }

    let image = picture(Kind::Cut, (5, 7));
    let (sprite, pixels, put) =
        (Sprite::new(&image.to_indexed(&PALETTE)), F::encode(&image), putter::<F, F, true>());
    let mut rng = Rng::new(5);
    let crowd = [(); 999].map(|()| Point::new(rng.range(-3..WIDTH), rng.range(-3..HEIGHT)));
    let plain = || {
        for &Point { x, y } in &crowd {
            b.rows(Rect::new(x, y, black_box(5), 7), |row, x, y| {
                row.iter_mut()
                    .zip(&pixels[y * 5 + x..])
                    .for_each(|(under, &pixel)| *under = put(pixel, *under));
            });
        }
    };
    let ours = || canvas.blit_batch(crowd.iter().map(|&at| (&sprite, at)), Blit::new());
    race.row(named("blit_batch of 5x7"), crowd.len(), ours, "a plain loop", plain);
}

fn preparing<F: Plain>(race: &mut Race) {
    for (side, cells) in [(11, 9), (141, 7)] {
        let grid = Grid::new(cells, cells).cell(side, side);
        let (image, name) = (picture(Kind::Soft, (side * cells, side * cells)), F::default());
        let size = format!("{0}x{0}", image.width());
        let ours = || match is::<F, Indexed8>() {
            true => Sheet::<F>::new(&image.to_indexed(&PALETTE), grid),
            false => Sheet::<F>::new(&image, grid),
        };
        let premultiply =
            |&[r, g, b, a]: &Texel| F::write([scale(r, a), scale(g, a), scale(b, a), a]);
        let (texels, width) = (image.as_bytes().as_chunks().0, image.width() as usize);
        let cut = |Rect { x, y, w, h }| {
            let mut pixels = Vec::with_capacity((w * h) as usize);
            (y..y + h).for_each(|y| {
                pixels.extend(
                    texels[y as usize * width + x as usize..][..w as usize].iter().map(premultiply),
                )
            });
            pixels
        };
        let plain = || grid.rects().map(cut).collect::<Vec<_>>();
        race.row(
            format!("Sheet::new {size} for {name:?}"),
            1,
            ours,
            "a plain loop that premultiplies",
            plain,
        );
        let (surface, pixels) =
            (Surface::<F>::new(image.width(), image.height()).unwrap(), F::encode(&image));
        let widen = || black_box(&pixels).iter().map(|&pixel| F::read(pixel)).collect::<Vec<_>>();
        race.row(
            format!("to_image {size} from {name:?}"),
            1,
            || surface.to_image(),
            "a plain loop",
            widen,
        );
    }
}

/// Straight source-over, onto a pixel that may be see-through itself.
fn layered(top: Texel, under: Texel) -> Texel {
    let (own, kept) = (u32::from(top[3]), u32::from(scale(under[3], !top[3])));
    if own == 0 || kept == 0 {
        return if own == 0 { under } else { top };
    }
    let mix =
        |at: usize| ((u32::from(top[at]) * own + u32::from(under[at]) * kept) / (own + kept)) as u8;
    [mix(0), mix(1), mix(2), (own + kept) as u8]
}

/// Each side starts from a fresh copy, since the work depends on what is there.
fn layers(race: &mut Race) {
    for size @ (width, height) in [(11, 9), (141, 97)] {
        let (top, ground) = (picture(Kind::Soft, size), picture(Kind::Soft, size));
        let (sprite, mist) = (Sprite::new(&top), Color::rgba(200, 220, 255, 99));
        let mut row = |name: &str, draw: &dyn Fn(&mut Canvas), top: &[Texel]| {
            let ours = || {
                let mut layer = ground.clone();
                draw(&mut layer.canvas());
                layer
            };
            let plain = || {
                let under = ground.as_bytes().as_chunks().0;
                top.iter().zip(under).map(|(&top, &under)| layered(top, under)).collect::<Vec<_>>()
            };
            race.row(
                format!("{name} {width}x{height} on an Image"),
                1,
                ours,
                "a plain loop",
                plain,
            );
        };
        row("Soft sprite", &|canvas| canvas.blit(&sprite, (0, 0)), top.as_bytes().as_chunks().0);
        let misty = vec![mist.to_bytes(); (width * height) as usize];
        row("fill_rect", &|canvas| canvas.fill_rect(canvas.bounds(), mist), &misty);
    }
}

fn fonts(race: &mut Race) {
    for (name, font) in [("the built-in font", Font::DEFAULT), ("Japanese", Font::JAPANESE)] {
        let baked = font.to_baked();
        let sum = || {
            black_box(&baked).iter().fold(0u32, |sum, &byte| sum.rotate_left(1) ^ u32::from(byte))
        };
        race.row(
            format!("Font::from_baked, {name}"),
            1,
            || Font::from_baked(&baked),
            "a checksum",
            sum,
        );
        race.row(format!("Font::or, {name}"), 1, || font.or(Font::DEFAULT), "a checksum", sum);
        race.row(
            format!("Font::subset, {name}"),
            1,
            || font.subset("Score 0123456789 将棋"),
            "a checksum",
            sum,
        );
    }
}
