//! Shapes and text, beside painting the same pixels from a list of their runs made beforehand.

use std::hint::black_box;
use std::ops::Range;

use blitgrid::prelude::*;

use crate::art::PALETTE;
use crate::plain::{Frame, Plain, WIDTH, each_format, is};
use crate::race::Race;

const ENGLISH: &str = "The quick brown fox jumps over the lazy dog, twice.";
const JAPANESE: &str = "対局の途中です。保存して終了すると、次回は「続きから」で再開できます。";

pub fn run(race: &mut Race) {
    each_format!(shapes(race));
    each_format!(text(race));
}

type Draw<'a, F> = &'a dyn Fn(&mut Canvas<F>, Paint);

/// The runs of pixels that `draw` changes on `ground`.
fn runs<F: Plain>(ground: &Frame<F>, draw: Draw<F>) -> Vec<Range<usize>> {
    let mut frame = ground.clone();
    draw(&mut frame.canvas(), Color::WHITE.into());
    let changed: Vec<_> = frame.0.iter().zip(&ground.0).map(|(now, was)| now != was).collect();
    let mut end = 0;
    let runs = changed.chunk_by(|a, b| a == b).filter_map(|run| {
        end += run.len();
        run[0].then_some(end - run.len()..end)
    });
    runs.collect()
}

/// `draw` may take any paint, and does `count` things.
fn row<F: Plain>(
    race: &mut Race,
    name: &str,
    count: usize,
    ground: &Frame<F>,
    alpha: u8,
    draw: Draw<F>,
) {
    let (runs, mut a, mut b) = (runs(ground, draw), ground.clone(), ground.clone());
    let (mut canvas, pixels) = (black_box(a.canvas()), black_box(&mut b.0));
    let inks = || [14, 60].map(|index| (index, PALETTE.color(index).with_alpha(alpha)));
    let ours = || {
        for (index, color) in black_box(inks()) {
            draw(&mut canvas, if is::<F, Indexed8>() { index.into() } else { color.into() });
        }
    };
    let solids = inks().map(|(_, color)| F::write(color.to_bytes()));
    let floor = || {
        for ((_, color), solid) in black_box(inks()).into_iter().zip(black_box(solids)) {
            for run in &runs {
                match &mut pixels[run.clone()] {
                    run if alpha == 255 => run.fill(solid),
                    run => {
                        run.iter_mut().for_each(|under| *under = F::over(color.to_bytes(), *under))
                    }
                }
            }
        }
    };
    let name =
        format!("{name} on {:?}{}", F::default(), if alpha < 255 { ", translucent" } else { "" });
    race.row(name, 2 * count, ours, "its runs, ready made", floor);
}

fn shapes<F: Plain>(race: &mut Race) {
    let ground = Frame::<F>::new();
    for (w, h) in [(13, 11), (283, 211)] {
        let rect @ Rect { x, y, .. } = black_box(Rect::new(37, 41, w, h));
        let (center, radius) = (rect.center(), h / 2);
        let [a, b, c] = [(x, y + h / 3), (x + w, y), (x + w / 3, y + h)];
        let star: Vec<Point> = (0..14)
            .map(|point| {
                let (sin, cos) = (point as f32 * std::f32::consts::TAU / 14.0).sin_cos();
                let reach = (radius >> (point % 2)) as f32;
                center + ((sin * reach) as i32, (cos * reach) as i32)
            })
            .collect();
        let dither = Paint::index(14).dither(100);
        let all: [(&str, Draw<F>); 17] = [
            ("fill_rect", &|canvas, paint| canvas.fill_rect(rect, paint)),
            ("stroke_rect", &|canvas, paint| canvas.stroke_rect(rect, paint)),
            ("fill_round_rect", &|canvas, paint| canvas.fill_round_rect(rect, h / 4, paint)),
            ("stroke_round_rect", &|canvas, paint| canvas.stroke_round_rect(rect, h / 4, paint)),
            ("stroke_round_rect_with", &|canvas, paint| {
                canvas.stroke_round_rect_with(rect, h / 4, 3, paint)
            }),
            ("fill_ellipse", &|canvas, paint| canvas.fill_ellipse(rect, paint)),
            ("stroke_ellipse", &|canvas, paint| canvas.stroke_ellipse(rect, paint)),
            ("fill_circle", &|canvas, paint| canvas.fill_circle(center, radius, paint)),
            ("stroke_circle", &|canvas, paint| canvas.stroke_circle(center, radius, paint)),
            ("line, shallow", &|canvas, paint| canvas.line(a, b, paint)),
            ("line, steep", &|canvas, paint| canvas.line(a, c, paint)),
            ("fill_triangle", &|canvas, paint| canvas.fill_triangle(a, b, c, paint)),
            ("stroke_triangle", &|canvas, paint| canvas.stroke_triangle(a, b, c, paint)),
            ("fill_polygon of 14", &|canvas, paint| canvas.fill_polygon(&star, paint)),
            ("stroke_polygon of 14", &|canvas, paint| canvas.stroke_polygon(&star, paint)),
            ("fill_rect, patterned", &|canvas, paint| {
                canvas.fill_rect(
                    rect,
                    paint.pattern([0x3c, 0x42, 0x99, 0xa5, 0xa5, 0x99, 0x42, 0x3c]),
                )
            }),
            ("set_pixel, along a diagonal", &|canvas, paint| {
                (0..h).for_each(|at| canvas.set_pixel((x + at, y + at), paint))
            }),
        ];
        let mut sized = |name: &str, ground: &Frame<F>, alpha, draw: Draw<F>| {
            row(race, &format!("{name} {w}x{h}"), 1, ground, alpha, draw);
        };
        for (name, draw) in all {
            sized(name, &ground, 255, draw);
            if !is::<F, Indexed8>() {
                sized(name, &ground, 99, draw);
            }
        }
        sized("fill_circle, dithered", &ground, 255, &|canvas, _| {
            canvas.fill_circle(center, radius, dither)
        });
        let glow = Color::rgba(255, 200, 90, 220);
        let alpha = if is::<F, Indexed8>() { 255 } else { 99 };
        sized("glow", &ground, alpha, &|canvas, _| {
            canvas.glow(center, radius / 3, radius * 2 / 3, glow)
        });
        let mut walled = ground.clone();
        walled.canvas().fill_polygon(&star, 5);
        flood(race, &format!("flood_fill {w}x{h} on {:?}", F::default()), walled, center);
    }
}

/// A flood must read to find its runs, so this one is beside a plain fill by scan lines.
fn flood<F: Plain>(race: &mut Race, name: &str, mut a: Frame<F>, seed: Point) {
    let (mut b, width) = (a.clone(), WIDTH as usize);
    let inks = [14, 60].map(|index| F::write(PALETTE.color(index).to_bytes()));
    // The area is clear of the frame's edges.
    let plain = |pixels: &mut [F::Pixel], new| {
        let mut seeds = vec![seed.y as usize * width + seed.x as usize];
        let old = pixels[seeds[0]];
        while let Some(at) = seeds.pop() {
            if pixels[at] != old {
                continue;
            }
            let start = at - pixels[..at].iter().rev().take_while(|&&pixel| pixel == old).count();
            let end = at + pixels[at..].iter().take_while(|&&pixel| pixel == old).count();
            pixels[start..end].fill(new);
            for row in [start - width..end - width, start + width..end + width] {
                let first = row.start;
                seeds.extend(
                    row.filter(|&at| pixels[at] == old && (at == first || pixels[at - 1] != old)),
                );
            }
        }
    };
    a.canvas().flood_fill(seed, 60);
    plain(&mut b.0, inks[1]);
    race.require(a.difference(&b) == 0.0, name);
    // The colours take turns, so that there is work each time.
    let mut canvas = a.canvas();
    let ours = || [14, 60].map(|index| canvas.flood_fill(seed, index));
    race.row(name, 2, ours, "a plain loop", || inks.map(|ink| plain(&mut b.0, ink)));
}

/// Times are for each character.
fn text<F: Plain>(race: &mut Race) {
    let (ground, at, page) = (Frame::<F>::new(), (3, 5), Rect::new(3, 5, 411, 297));
    let latin = |paint| TextStyle::from(paint);
    let japanese = |paint| latin(paint).font(Font::JAPANESE);
    let mut row = |name: &str, text: &str, draw: &dyn Fn(&mut Canvas<F>, &str, Paint)| {
        let count = text.chars().count();
        let name = format!("{name}, {count} characters");
        row(race, &name, count, &ground, 255, &|canvas, paint| {
            draw(canvas, black_box(text), paint)
        });
    };
    for text in ["117", ENGLISH] {
        row("text", text, &|canvas, text, paint| canvas.text(text, at, paint));
        row("text_with", text, &|canvas, text, paint| canvas.text_with(text, at, latin(paint)));
    }
    let title = "GAME OVER";
    row("text_scaled 3", title, &|canvas, text, paint| canvas.text_scaled(text, at, 3, paint));
    row("text_with, scale 3 and outline", title, &|canvas, text, paint| {
        canvas.text_with(text, at, latin(paint).scale(3).outline(Color::BLACK))
    });
    row("text_with, Japanese", JAPANESE, &|canvas, text, paint| {
        canvas.text_with(text, at, japanese(paint))
    });
    row("text_with, Japanese, outline and shadow", JAPANESE, &|canvas, text, paint| {
        canvas.text_with(text, at, japanese(paint).outline(Color::BLACK).shadow(Color::BLACK))
    });
    for times in [3, 19] {
        row("text_in", &ENGLISH.repeat(times), &|canvas, text, paint| {
            canvas.text_in(text, page, latin(paint))
        });
        row("text_centered, Japanese", &JAPANESE.repeat(times), &|canvas, text, paint| {
            canvas.text_centered(text, page, japanese(paint))
        });
    }
}
