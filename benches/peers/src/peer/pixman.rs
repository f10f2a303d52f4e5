//! pixman.
//!
//! SAFETY, for the whole file: each call follows pixman.h, and every buffer
//! outlives the images over it and is as large as its pitch and height say.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut, without_provenance_mut};

use blitgrid::{Color, Image};

use super::{Handle, Owned};
use crate::art::Place;
use crate::job::{self, Contender, Depth, Effect, Job, Subject};

pub const NAME: &str = "pixman";

#[repr(C)]
struct Glyph(i32, i32, *const c_void);

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_version_string() -> *const c_char;
    fn pixman_image_create_bits(format: u32, w: i32, h: i32, bits: *mut u8, pitch: i32) -> Handle;
    fn pixman_image_create_solid_fill(color: *const [u16; 4]) -> Handle;
    fn pixman_image_get_data(image: Handle) -> *mut u8;
    fn pixman_image_get_stride(image: Handle) -> i32;
    fn pixman_image_unref(image: Handle) -> i32;
    fn pixman_image_set_transform(image: Handle, matrix: *const [[i32; 3]; 3]) -> i32;
    fn pixman_image_composite32(
        op: i32,
        source: Handle,
        mask: Handle,
        target: Handle,
        sx: i32,
        sy: i32,
        mx: i32,
        my: i32,
        x: i32,
        y: i32,
        w: i32,
        h: i32,
    );
    fn pixman_glyph_cache_create() -> Handle;
    fn pixman_glyph_cache_destroy(cache: Handle);
    fn pixman_glyph_cache_freeze(cache: Handle);
    fn pixman_glyph_cache_thaw(cache: Handle);
    fn pixman_glyph_cache_insert(
        cache: Handle,
        font: Handle,
        key: Handle,
        x: i32,
        y: i32,
        image: Handle,
    ) -> *const c_void;
    fn pixman_composite_glyphs_no_mask(
        op: i32,
        source: Handle,
        target: Handle,
        sx: i32,
        sy: i32,
        x: i32,
        y: i32,
        cache: Handle,
        count: i32,
        glyphs: *const Glyph,
    );
}

const ARGB: u32 = 0x2002_8888;
const XRGB: u32 = 0x2002_0888;
const RGB565: u32 = 0x1002_0565;
const A8: u32 = 0x0801_8000;
const SRC: i32 = 1;
const OVER: i32 = 3;
const ADD: i32 = 12;

pub fn version() -> String {
    format!("pixman {}", unsafe { CStr::from_ptr(pixman_version_string()) }.to_string_lossy())
}

unsafe extern "C" fn unref(image: Handle) {
    unsafe { pixman_image_unref(image) };
}

/// A copy of tight rows, in memory that pixman lays out.
fn image(format: u32, like: &Image, bytes: &[u8]) -> Owned {
    let (w, h) = (like.bounds().w, like.bounds().h);
    let image = Owned::new(unsafe { pixman_image_create_bits(format, w, h, null_mut(), 0) }, unref);
    let (data, pitch) =
        unsafe { (pixman_image_get_data(image.get()), pixman_image_get_stride(image.get())) };
    for (y, row) in bytes.chunks(bytes.len() / h as usize).enumerate() {
        unsafe { data.add(y * pitch as usize).copy_from(row.as_ptr(), row.len()) };
    }
    image
}

fn solid(Color { r, g, b, a }: Color) -> Owned {
    let premultiplied = [r, g, b, 255]
        .map(|channel| ((u32::from(channel) * u32::from(a) + 127) / 255 * 257) as u16);
    Owned::new(unsafe { pixman_image_create_solid_fill(&premultiplied) }, unref)
}

pub fn contenders(job: &Job, frame: *mut u8) -> Vec<Contender<'_>> {
    let formats: &[u32] = match job.depth {
        Depth::Full => &[ARGB, XRGB],
        Depth::Rgb565 => &[RGB565],
        Depth::Indexed => &[],
    };
    let mut all = Vec::new();
    for &format in formats {
        let target = || {
            Owned::new(
                unsafe {
                    pixman_image_create_bits(
                        format,
                        job.width,
                        job.height,
                        frame,
                        job.pitch() as i32,
                    )
                },
                unref,
            )
        };
        match &job.subject {
            // A component-alpha mask is no tint: it lets the target show through.
            Subject::Sprites { stored: Some(Depth::Indexed), .. }
            | Subject::Sprites { effect: Effect::Tint(_), .. } => {}
            Subject::Sprites { images, effect, stored } => {
                all.push(sprites(job, target(), images, *effect, *stored))
            }
            Subject::Masks { images, color } => {
                all.push(sprites(job, target(), images, Effect::Plain, None));
                all.push(masks(job, target(), images, *color));
            }
            &Subject::Discs { size, color } => {
                all.push(masks(job, target(), &[job::disc(size)], color))
            }
            &Subject::Rectangles { size: (w, h), color } => {
                let (source, target) = (solid(color), target());
                all.push(Contender::new(NAME, "solid", move |_| {
                    for &Place { x, y, .. } in &job.places {
                        unsafe {
                            pixman_image_composite32(
                                OVER,
                                source.get(),
                                null_mut(),
                                target.get(),
                                0,
                                0,
                                0,
                                0,
                                x,
                                y,
                                w,
                                h,
                            )
                        };
                    }
                }));
            }
        }
    }
    all
}

fn sprites<'a>(
    job: &'a Job,
    target: Owned,
    images: &[Image],
    effect: Effect,
    stored: Option<Depth>,
) -> Contender<'a> {
    let (opaque, depth) = (job::is_opaque(images), stored.unwrap_or(job.depth));
    let prepare = |from: &Image| match (opaque, depth) {
        (true, Depth::Rgb565) => image(RGB565, from, &job::keyed(from, depth).0),
        _ => image(ARGB, from, bytemuck::cast_slice(&job::premultiplied(from))),
    };
    let sources: Vec<Owned> = images.iter().map(prepare).collect();
    let (w, h) = (images[0].bounds().w, images[0].bounds().h);
    let transform = |source: &Owned, [a, b, x]: [f32; 3], [c, d, y]: [f32; 3]| {
        let matrix = [[a, b, x], [c, d, y], [0.0, 0.0, 1.0]]
            .map(|row| row.map(|value| (value * 65536.0).round() as i32));
        unsafe { pixman_image_set_transform(source.get(), &matrix) };
    };
    for source in &sources {
        match effect {
            Effect::Flip => transform(source, [-1.0, 0.0, w as f32], [0.0, 1.0, 0.0]),
            Effect::Scale(times) => {
                transform(source, [1.0 / times as f32, 0.0, 0.0], [0.0, 1.0 / times as f32, 0.0])
            }
            _ => {}
        }
    }
    let mask = if let Effect::Opacity(alpha) = effect {
        Some(solid(Color::WHITE.with_alpha(alpha)))
    } else {
        None
    };
    let op = match effect {
        Effect::Add => ADD,
        Effect::Plain | Effect::Scale(_) if opaque => SRC,
        _ => OVER,
    };
    let times = if let Effect::Scale(times) = effect { times } else { 1 };
    Contender::new(NAME, "sprites", move |_| {
        let mask = mask.as_ref().map_or(null_mut(), Owned::get);
        for place in &job.places {
            let (source, mut margin) = (&sources[place.picture], 0);
            if effect == Effect::Rotate {
                let ((sin, cos), half) = (job::angle(place).to_radians().sin_cos(), w as f32 / 2.0);
                transform(
                    source,
                    [cos, sin, half * (1.0 - cos - sin)],
                    [-sin, cos, half * (1.0 + sin - cos)],
                );
                margin = ((sin.abs() + cos.abs() - 1.0) * half).ceil() as i32;
            }
            let (x, y, w, h) = (
                place.x - margin,
                place.y - margin,
                w * times + 2 * margin,
                h * times + 2 * margin,
            );
            unsafe {
                pixman_image_composite32(
                    op,
                    source.get(),
                    mask,
                    target.get(),
                    -margin,
                    -margin,
                    0,
                    0,
                    x,
                    y,
                    w,
                    h,
                )
            };
        }
    })
}

/// One call for all the masks, through the glyph cache.
fn masks<'a>(job: &'a Job, target: Owned, images: &[Image], color: Color) -> Contender<'a> {
    let cache = Owned::new(unsafe { pixman_glyph_cache_create() }, pixman_glyph_cache_destroy);
    let mut cached = vec![null(); images.len()];
    unsafe { pixman_glyph_cache_freeze(cache.get()) };
    for (key, from) in images.iter().enumerate() {
        let mask = image(
            A8,
            from,
            &from.as_bytes().iter().skip(3).step_by(4).copied().collect::<Vec<_>>(),
        );
        cached[key] = unsafe {
            pixman_glyph_cache_insert(
                cache.get(),
                null_mut(),
                without_provenance_mut(key),
                0,
                0,
                mask.get(),
            )
        };
    }
    unsafe { pixman_glyph_cache_thaw(cache.get()) };
    let glyphs: Vec<Glyph> =
        job.places.iter().map(|place| Glyph(place.x, place.y, cached[place.picture])).collect();
    let source = solid(color);
    Contender::new(NAME, "glyph cache", move |_| unsafe {
        pixman_composite_glyphs_no_mask(
            OVER,
            source.get(),
            target.get(),
            0,
            0,
            0,
            0,
            cache.get(),
            glyphs.len() as i32,
            glyphs.as_ptr(),
        );
    })
}
