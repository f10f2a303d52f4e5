//! Each format onto each other, and each option, beside a plain loop that draws the same.

use std::hint::black_box;

use blitgrid::prelude::*;

use crate::art::{KEY, Kind, PALETTE, picture};
use crate::plain::{Frame, Plain, Texel, each_format, is, places, putter, scale};
use crate::race::Race;

const SIZES: [(i32, i32); 2] = [(11, 9), (141, 97)];

pub fn run(race: &mut Race) {
    each_format!(from_format(race));
    each_format!(moves(race));
    each_format!(colors(race));
    indexes(race);
}

/// A picture in format `S`, and how blitgrid is to draw it on `D`.
struct Subject<'a, S: Plain, D: Plain> {
    name: String,
    size: (i32, i32),
    pixels: &'a [S::Pixel],
    draw: &'a dyn Fn(&mut Canvas<D>, Point, Blit),
}

impl<S: Plain, D: Plain> Subject<'_, S, D> {
    /// `area` is what the plain loop covers, from the blit's position.
    fn race(
        &self,
        race: &mut Race,
        (option, options): (&str, Blit),
        area: Rect,
        row: impl Fn(&mut [D::Pixel], usize, usize),
    ) {
        let corners = places((area.w, area.h));
        let ours = |frame: &mut Frame<D>| {
            let mut canvas = frame.canvas();
            corners.iter().for_each(|&at| (self.draw)(&mut canvas, at - area.origin(), options));
        };
        let plain = |frame: &mut Frame<D>| {
            corners.iter().for_each(|&Point { x, y }| frame.rows(Rect { x, y, ..area }, &row));
        };
        let (width, height) = self.size;
        let name = format!("{} {width}x{height} on {:?}{option}", self.name, D::default());
        let (mut a, mut b) = (Frame::new(), Frame::new());
        ours(&mut a);
        plain(&mut b);
        // Two ways to round an angle pick other pixels along some edges.
        race.require(a.difference(&b) < if area.x < 0 { 0.05 } else { 0.001 }, &name);
        let (a, b) = (black_box(&mut a), black_box(&mut b));
        race.row(name, corners.len(), || ours(a), "a plain loop", || plain(b));
    }

    /// Each pixel lands where it lies.
    fn in_place(
        &self,
        race: &mut Race,
        option: (&str, Blit),
        put: impl Fn(S::Pixel, D::Pixel) -> D::Pixel,
    ) {
        let (width, height) = self.size;
        self.race(race, option, Rect::new(0, 0, width, height), |row, x, y| {
            let source = &self.pixels[y * width as usize + x..];
            row.iter_mut().zip(source).for_each(|(under, &pixel)| *under = put(pixel, *under));
        });
    }

    /// `pick` says which pixel lands on each of `area`.
    fn moved(
        &self,
        race: &mut Race,
        option: (&str, Blit),
        area: Rect,
        pick: impl Fn(i32, i32) -> (i32, i32),
    ) {
        let ((width, height), put) = (self.size, putter::<S, D, true>());
        self.race(race, option, area, |row, left, y| {
            for (x, under) in (left as i32..).zip(row) {
                let (x, y) = pick(x, y as i32);
                if (x as u32) < width as u32 && (y as u32) < height as u32 {
                    *under = put(self.pixels[(y * width + x) as usize], *under);
                }
            }
        });
    }

    fn every_move(&self, race: &mut Race) {
        let ((w, h), blit) = (self.size, Blit::new());
        let (same, part) = (Rect::new(0, 0, w, h), Rect::new(2, 1, w - 3, h - 2));
        let sized = |w, h| Rect::new(0, 0, w, h);
        self.moved(race, (", cut", blit.cut(part)), sized(part.w, part.h), |x, y| (x + 2, y + 1));
        self.moved(race, (", flip_x", blit.flip_x()), same, |x, y| (w - 1 - x, y));
        self.moved(race, (", flip_y", blit.flip_y()), same, |x, y| (x, h - 1 - y));
        self.moved(race, (", turn", blit.turn(1)), sized(h, w), |x, y| (y, h - 1 - x));
        self.moved(race, (", scale 3", blit.scale(3)), sized(3 * w, 3 * h), |x, y| (x / 3, y / 3));
        let zoomed = [w, h].map(|side| (side as f32 * 1.7).round() as i32);
        let resizes = [
            ((", zoom 1.7", blit.zoom(1.7)), zoomed),
            ((", stretch down", blit.stretch(w / 2, h * 2 / 3)), [w / 2, h * 2 / 3]),
        ];
        for (option, [across, down]) in resizes {
            let steps = [(w, across), (h, down)].map(|(from, to)| ((from << 16) + to - 1) / to);
            let under_centre = |at: i32, step: i32| (at * step + (step + 1) / 2) >> 16;
            let pick = |x, y| (under_centre(x, steps[0]), under_centre(y, steps[1]));
            self.moved(race, option, sized(across, down), pick);
        }
        let (sin, cos) = 33f32.to_radians().sin_cos();
        let margin = |side: i32, other: i32| {
            ((other as f32 * sin - side as f32 * (1.0 - cos)) / 2.0) as i32 + 1
        };
        let (left, top) = (margin(w, h), margin(h, w));
        let (area, [sin, cos]) = (
            Rect::new(-left, -top, w + 2 * left, h + 2 * top),
            [sin, cos].map(|it| (it * 65536.0) as i32),
        );
        self.moved(race, (", rotate", blit.rotate(33.0)), area, |x, y| {
            let (x, y) = (2 * x + 1 - area.w, 2 * y + 1 - area.h);
            ((x * cos + y * sin + (w << 16)) >> 17, (y * cos - x * sin + (h << 16)) >> 17)
        });
    }
}

/// Gives `rows` a picture that blitgrid borrows.
fn as_bitmap<S: Plain, D: Plain>(kind: Kind, size: (i32, i32), rows: impl FnOnce(Subject<S, D>)) {
    let pixels = &S::encode(&picture(kind, size));
    let bitmap = bitmap::<S>(pixels, size, kind);
    let name = format!("{kind:?} {:?} bitmap", S::default());
    rows(Subject {
        name,
        size,
        pixels,
        draw: &|canvas, at, blit| canvas.blit_with(&bitmap, at, blit),
    });
}

/// Gives `rows` a picture that blitgrid has prepared.
fn as_sprite<S: Plain, D: Plain>(kind: Kind, size: (i32, i32), rows: impl FnOnce(Subject<S, D>)) {
    let pixels = &S::encode(&picture(kind, size));
    let sprite = Sprite::<D>::new(&bitmap::<S>(pixels, size, kind));
    let name = format!("{kind:?} sprite");
    rows(Subject {
        name,
        size,
        pixels,
        draw: &|canvas, at, blit| canvas.blit_with(&sprite, at, blit),
    });
}

fn bitmap<S: Plain>(pixels: &[S::Pixel], (width, height): (i32, i32), kind: Kind) -> Bitmap<'_, S> {
    let bitmap = Bitmap::new(bytemuck::cast_slice(pixels), width as u32, height as u32);
    let bitmap = bitmap.unwrap().with_palette(&PALETTE);
    if kind == Kind::Opaque || is::<S, Rgba8>() { bitmap } else { bitmap.key(Paint::index(KEY)) }
}

fn from_format<S: Plain>(race: &mut Race) {
    each_format!(conversion<S>(race));
}

fn conversion<S: Plain, D: Plain>(race: &mut Race) {
    let plain = ("", Blit::new());
    for size in SIZES {
        // An RGBA bitmap cannot say that it is opaque, so the loop must look too.
        if is::<S, Rgba8>() {
            as_bitmap::<S, D>(Kind::Soft, size, |it| {
                it.in_place(race, plain, putter::<S, D, true>())
            });
        } else {
            as_bitmap::<S, D>(Kind::Opaque, size, |it| {
                it.in_place(race, plain, putter::<S, D, false>())
            });
        }
        as_bitmap::<S, D>(Kind::Cut, size, |it| it.in_place(race, plain, putter::<S, D, true>()));
    }
}

fn moves<F: Plain>(race: &mut Race) {
    for size in SIZES {
        as_bitmap::<F, F>(Kind::Cut, size, |it| it.every_move(race));
        as_sprite::<F, F>(Kind::Cut, size, |it| {
            it.in_place(race, ("", Blit::new()), putter::<F, F, true>());
            it.every_move(race);
        });
        if !is::<F, Indexed8>() {
            as_sprite::<Rgba8, F>(Kind::Soft, size, |it| it.every_move(race));
            as_bitmap::<Indexed8, F>(Kind::Cut, size, |it| it.every_move(race));
        }
    }
}

fn colors<F: Plain>(race: &mut Race) {
    let (blit, tint) = (Blit::new(), black_box([250, 120, 60, 255]));
    let swaps = [3, 17, 40].map(|index| (PALETTE.color(index), PALETTE.color(index + 1)));
    for size in SIZES.into_iter().filter(|_| !is::<F, Indexed8>()) {
        as_sprite::<Rgba8, F>(Kind::Soft, size, |it| {
            macro_rules! shaded {
                ($name:literal, $options:expr, $shade:expr) => {{
                    let shade = $shade;
                    it.in_place(race, ($name, $options), |pixel, under| {
                        F::over(shade(Rgba8::read(pixel)), under)
                    });
                }};
            }
            let color = Color::from_bytes(tint);
            shaded!("", blit, |texel: Texel| texel);
            shaded!(", tint", blit.tint(color), |texel: Texel| [0, 1, 2, 3]
                .map(|at| scale(texel[at], tint[at])));
            shaded!(", opacity", blit.opacity(99), |[r, g, b, a]: Texel| [r, g, b, scale(a, 99)]);
            shaded!(", silhouette", blit.silhouette(color), |[.., a]: Texel| color
                .with_alpha(a)
                .to_bytes());
            shaded!(", swap_colors", blit.swap_colors(&swaps), |texel @ [r, g, b, a]: Texel| {
                let swap = swaps.iter().find(|(from, _)| *from == Color::rgb(r, g, b));
                swap.map_or(texel, |(_, to)| to.with_alpha(a).to_bytes())
            });
            it.in_place(race, (", additive", blit.additive()), |pixel, under| {
                let texel @ [.., alpha] = Rgba8::read(pixel);
                F::mix(texel, under, |top, under| under.saturating_add(scale(top, alpha)))
            });
            it.in_place(race, (", multiply", blit.multiply()), |pixel, under| {
                let texel @ [.., alpha] = Rgba8::read(pixel);
                F::mix(texel, under, |top, under| scale(under, scale(top, alpha) + !alpha))
            });
        });
    }
}

fn indexes(race: &mut Race) {
    let table: [u8; 256] = black_box(std::array::from_fn(|index| (index * 7 % 50) as u8));
    let (remap, silhouette) = (Blit::new().remap(&table), Blit::new().silhouette(9));
    for size in SIZES {
        as_sprite::<Indexed8, Indexed8>(Kind::Cut, size, |it| {
            let remapped =
                |pixel, under| if pixel == KEY { under } else { table[usize::from(pixel)] };
            it.in_place(race, (", remap", remap), remapped);
            it.in_place(
                race,
                (", silhouette", silhouette),
                |pixel, under| if pixel == KEY { under } else { 9 },
            );
        });
        as_bitmap::<Indexed8, Xrgb8888>(Kind::Cut, size, |it| {
            it.in_place(race, (", remap", remap), |pixel, under| match pixel {
                KEY => under,
                _ => Xrgb8888::write(Indexed8::read(table[usize::from(pixel)])),
            });
        });
    }
}
