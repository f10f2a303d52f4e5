//! The loop that a user of `pixels` writes: clip the box, then one pixel at a time.

use std::ops::Range;

use blitgrid::{Color, Image};

use crate::art::Place;
use crate::job::{self, Contender, Depth, Effect, Job, Subject};

pub const NAME: &str = "plain loop";

type Pixel = [u8; 4];

pub fn contender(job: &Job) -> Option<Contender<'_>> {
    let bgra = |Color { r, g, b, a }: Color| [b, g, r, a];
    match (&job.subject, job.depth) {
        (Subject::Sprites { images, effect, stored: None }, Depth::Full) => {
            Some(sprites(job, images, *effect))
        }
        (Subject::Masks { images, .. }, Depth::Full) => Some(sprites(job, images, Effect::Plain)),
        (
            Subject::Sprites { images, effect: Effect::Plain, stored: Some(Depth::Indexed) },
            Depth::Full,
        ) => {
            let (indexes, w, palette) =
                (job::keyed(&images[0], Depth::Indexed).0, images[0].bounds().w, job::palette());
            let colors: [Pixel; 256] =
                std::array::from_fn(|index| bgra(palette.color(index as u8)));
            Some(each_pixel(
                job,
                0..w,
                0..images[0].bounds().h,
                move |_, x, y, under: &mut Pixel| {
                    *under = colors[usize::from(indexes[(y * w + x) as usize])];
                },
            ))
        }
        (Subject::Sprites { images, effect: Effect::Plain, stored: None }, Depth::Rgb565) => {
            keyed::<2>(job, images)
        }
        (Subject::Sprites { images, effect: Effect::Plain, stored: None }, Depth::Indexed) => {
            keyed::<1>(job, images)
        }
        (&Subject::Rectangles { size: (w, h), color }, Depth::Full) => {
            Some(each_pixel(job, 0..w, 0..h, move |_, _, _, under| over(bgra(color), under)))
        }
        (&Subject::Discs { size, color }, Depth::Full) => {
            Some(each_pixel(job, 0..size, 0..size, move |_, x, y, under: &mut Pixel| {
                if (2 * x + 1 - size).pow(2) + (2 * y + 1 - size).pow(2) <= size * size {
                    *under = bgra(color);
                }
            }))
        }
        _ => None,
    }
}

/// Calls `shade` with each visible pixel of a box around each place.
fn each_pixel<'a, const SIZE: usize>(
    job: &'a Job,
    columns: Range<i32>,
    rows: Range<i32>,
    shade: impl Fn(&Place, i32, i32, &mut [u8; SIZE]) + 'a,
) -> Contender<'a> {
    Contender::new(NAME, "", move |frame| {
        let (frame, pitch) = (frame.as_chunks_mut::<SIZE>().0, (job.pitch() / SIZE) as i32);
        for place in &job.places {
            for y in rows.start.max(-place.y)..rows.end.min(job.height - place.y) {
                for x in columns.start.max(-place.x)..columns.end.min(job.width - place.x) {
                    shade(place, x, y, &mut frame[((place.y + y) * pitch + place.x + x) as usize]);
                }
            }
        }
    })
}

fn times(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

#[inline(always)]
fn over(source: Pixel, under: &mut Pixel) {
    match source[3] {
        0 => {}
        255 => *under = source,
        alpha => {
            (0..3).for_each(|at| under[at] = times(source[at], alpha) + times(under[at], !alpha))
        }
    }
}

fn keyed<'a, const SIZE: usize>(job: &'a Job, images: &[Image]) -> Option<Contender<'a>> {
    let (w, h) = (images[0].bounds().w, images[0].bounds().h);
    let (sprites, keys): (Vec<_>, Vec<_>) =
        images.iter().map(|image| job::keyed(image, job.depth)).unzip();
    let key: [u8; SIZE] = *keys[0].to_le_bytes().first_chunk()?;
    job::is_cut_out(images).then(|| {
        each_pixel(job, 0..w, 0..h, move |place, x, y, under: &mut [u8; SIZE]| {
            let pixel = sprites[place.picture].as_chunks().0[(y * w + x) as usize];
            if pixel != key {
                *under = pixel;
            }
        })
    })
}

fn sprites<'a>(job: &'a Job, images: &[Image], effect: Effect) -> Contender<'a> {
    let (w, h) = (images[0].bounds().w, images[0].bounds().h);
    let sprites: Vec<Vec<u32>> = images.iter().map(job::straight).collect();
    let get = move |place: &Place, x: i32, y: i32| {
        sprites[place.picture][(y * w + x) as usize].to_le_bytes()
    };
    match effect {
        Effect::Plain => {
            each_pixel(job, 0..w, 0..h, move |at, x, y, under| over(get(at, x, y), under))
        }
        Effect::Flip => {
            each_pixel(job, 0..w, 0..h, move |at, x, y, under| over(get(at, w - 1 - x, y), under))
        }
        Effect::Scale(by) => each_pixel(job, 0..w * by, 0..h * by, move |at, x, y, under| {
            over(get(at, x / by, y / by), under)
        }),
        Effect::Add => each_pixel(job, 0..w, 0..h, move |at, x, y, under: &mut Pixel| {
            let source = get(at, x, y);
            (0..3).for_each(|channel| {
                under[channel] = under[channel].saturating_add(times(source[channel], source[3]))
            });
        }),
        Effect::Tint(tint) => each_pixel(job, 0..w, 0..h, move |at, x, y, under| {
            let [b, g, r, a] = get(at, x, y);
            over([times(b, tint.b), times(g, tint.g), times(r, tint.r), a], under);
        }),
        Effect::Opacity(opacity) => each_pixel(job, 0..w, 0..h, move |at, x, y, under| {
            let [b, g, r, a] = get(at, x, y);
            over([b, g, r, times(a, opacity)], under);
        }),
        Effect::Rotate => {
            let turns: Vec<(f32, f32)> =
                (0..360).map(|degrees| (degrees as f32 + 0.5).to_radians().sin_cos()).collect();
            let (margin, half) = (w * 21 / 100 + 1, w as f32 / 2.0);
            each_pixel(job, -margin..w + margin, -margin..h + margin, move |at, x, y, under| {
                let ((sin, cos), dx, dy) =
                    (turns[job::angle(at) as usize], x as f32 + 0.5 - half, y as f32 + 0.5 - half);
                let (u, v) = (half + dx * cos + dy * sin, half + dy * cos - dx * sin);
                if (0.0..w as f32).contains(&u) && (0.0..h as f32).contains(&v) {
                    over(get(at, u as i32, v as i32), under);
                }
            })
        }
    }
}
