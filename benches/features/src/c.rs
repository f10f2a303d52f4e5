//! Calls from C, in calls.c, beside the same calls from Rust into the same buffer.

use std::hint::black_box;

use blitgrid::prelude::*;
use blitgrid_capi as _;

use crate::art::{Kind, picture, runs};
use crate::race::Race;

const SPRITES: i32 = 16;
const MIST: Color = Color::rgba(200, 220, 255, 99);

/// A `bg_sprite`.
#[derive(Clone, Copy)]
#[repr(C)]
struct Placed {
    index: u32,
    x: i32,
    y: i32,
}

unsafe extern "C" {
    fn calls_open(frame: *mut u32, width: i32, height: i32, rgba: *const u8, side: i32, count: i32);
    fn calls_tiles(cells: *const u8, across: i32);
}

pub fn run(race: &mut Race) {
    race.with_budget(0.25, |race| {
        for size in [(320, 240), (1920, 1080)] {
            [Kind::Cut, Kind::Soft].into_iter().for_each(|kind| calls(race, size, kind, 32));
        }
        calls(race, (320, 240), Kind::Cut, 11);
    });
}

fn calls(race: &mut Race, (width, height): (i32, i32), kind: Kind, side: i32) {
    let one = picture(kind, (side, side));
    let column = one.as_bytes().repeat(SPRITES as usize);
    let column = Image::from_rgba(side as u32, (side * SPRITES) as u32, column).unwrap();
    let sheet = Sheet::new(&column, Grid::new(1, SPRITES).cell(side, side)).unwrap();
    let mut rng = Rng::new(9);
    let placed = [(); 1000].map(|()| Placed {
        index: rng.range(0..SPRITES as u32),
        x: rng.range(-3..width - side + 3),
        y: rng.range(-3..height - side + 3),
    });
    let mut words = vec![0u32; (width * height) as usize];
    let words = &raw mut words[..];
    // SAFETY, here and below: the buffers outlive the calls, and the two sides take turns.
    let canvas = || Canvas::<Xrgb8888>::new(unsafe { &mut *words }, width as u32, height as u32);
    unsafe { calls_open(words.cast(), width, height, column.as_bytes().as_ptr(), side, SPRITES) };

    let mut row = |call: &str, count, c: &dyn Fn(), rust: &dyn Fn(&mut Canvas<Xrgb8888>)| {
        let name = format!("{call}, {kind:?} {side} on {width}x{height}");
        let rust = || rust(&mut canvas().unwrap());
        let [from_c, from_rust] = [c, &rust].map(|draw| unsafe {
            (*words).fill(0);
            draw();
            (*words).to_vec()
        });
        race.require(from_c == from_rust, &name);
        race.row(name, count, c, "Rust", rust);
    };
    macro_rules! looped {
        ($call:literal, $c:ident, $rust:expr) => {{
            unsafe extern "C" {
                fn $c(sprites: *const Placed, count: usize);
            }
            row($call, placed.len(), &|| unsafe { $c(placed.as_ptr(), placed.len()) }, $rust);
        }};
        ($call:literal, $c:ident, $canvas:ident, $sprite:pat, $at:pat => $rust:expr) => {
            looped!($call, $c, &|$canvas| for &Placed { index, x, y } in black_box(&placed) {
                let ($sprite, $at) = (&sheet[index as usize], (x, y));
                $rust;
            })
        };
    }
    let blit = Blit::new();
    looped!("bg_blit", calls_blit, canvas, sprite, at => canvas.blit(sprite, at));
    looped!("bg_blit_batch", calls_batch, &|canvas| {
        canvas.blit_batch(placed.iter().map(|it| (&sheet[it.index as usize], (it.x, it.y))), blit)
    });
    looped!("bg_blit_with a flip", calls_flip, canvas, sprite, at => canvas.blit_with(sprite, at, blit.flip_x()));
    looped!("bg_blit_with a tint", calls_tint, canvas, sprite, at => canvas.blit_with(sprite, at, blit.tint(MIST)));
    let first = Bitmap::<Rgba8>::new(column.as_bytes(), side as u32, side as u32).unwrap();
    looped!("bg_blit_bitmap", calls_bitmap, canvas, _, at => canvas.blit(&first, at));
    if (width, kind) != (320, Kind::Cut) {
        return;
    }
    looped!("bg_blit_with a scale", calls_scale, canvas, sprite, at => canvas.blit_with(sprite, at, blit.scale(2)));
    looped!("bg_blit_with an angle", calls_rotate, canvas, sprite, at => canvas.blit_with(sprite, at, blit.rotate(black_box(33.0))));
    looped!("bg_blit in a new clip", calls_clip, canvas, sprite, (x, y) => canvas.clip(Rect::new(x, y, side - 3, side - 3)).blit(sprite, (x, y)));
    looped!("bg_fill_rect", calls_rect, canvas, _, (x, y) => canvas.fill_rect(Rect::new(x, y, side, side), MIST));
    looped!("bg_fill_circle", calls_circle, canvas, _, at => canvas.fill_circle(at, side / 2, MIST));
    looped!("bg_line", calls_line, canvas, _, (x, y) => canvas.line((x, y), (x + side, y + 5), MIST));
    looped!("bg_set_pixel", calls_pixel, canvas, _, at => canvas.set_pixel(at, MIST));
    looped!("bg_fill_polygon", calls_triangle, canvas, _, (x, y) => canvas.fill_triangle((x, y), (x + side, y + 5), (x + 3, y + side), MIST));
    looped!("bg_text", calls_text, canvas, _, at => canvas.text("Score 1170", at, Color::WHITE));
    let style = TextStyle::new(Color::WHITE).shadow(MIST);
    looped!("bg_text_with", calls_styled, canvas, _, at => canvas.text_with("Score 1170", at, style));
    let cells = runs(99 * 99, SPRITES as u8);
    let layer = TileLayer::new(Grid::new(99, 99).cell(side, side), &cells[..]).unwrap();
    row("bg_draw_tiles", 1, &|| unsafe { calls_tiles(cells.as_ptr(), 99) }, &|canvas| {
        canvas.draw_tiles(&layer, &sheet)
    });
}
