//! SDL3's surface blitter and software renderer.
//!
//! SAFETY, for the whole file: each call follows SDL 3.4's headers, and every
//! buffer outlives the surfaces over it and is as large as its pitch and height say.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use blitgrid::{Color, Image};

use super::{Handle, Owned};
use crate::job::{self, Contender, Depth, Effect, Job, Subject};

pub const NAME: &str = "SDL3";

#[repr(C)]
#[derive(Clone, Copy)]
struct Area<T>(T, T, T, T);

#[link(name = "SDL3")]
unsafe extern "C" {
    safe fn SDL_GetVersion() -> i32;
    fn SDL_CreateSurfaceFrom(
        w: i32,
        h: i32,
        format: u32,
        pixels: *mut c_void,
        pitch: i32,
    ) -> Handle;
    fn SDL_DuplicateSurface(surface: Handle) -> Handle;
    fn SDL_DestroySurface(surface: Handle);
    fn SDL_CreateSurfacePalette(surface: Handle) -> Handle;
    fn SDL_SetPaletteColors(
        palette: Handle,
        colors: *const [u8; 4],
        first: i32,
        count: i32,
    ) -> bool;
    fn SDL_SetSurfaceBlendMode(surface: Handle, mode: u32) -> bool;
    fn SDL_SetSurfaceRLE(surface: Handle, enabled: bool) -> bool;
    fn SDL_SetSurfaceColorKey(surface: Handle, enabled: bool, key: u32) -> bool;
    fn SDL_SetSurfaceColorMod(surface: Handle, r: u8, g: u8, b: u8) -> bool;
    fn SDL_SetSurfaceAlphaMod(surface: Handle, alpha: u8) -> bool;
    fn SDL_BlitSurface(
        from: Handle,
        part: *const Area<i32>,
        to: Handle,
        at: *const Area<i32>,
    ) -> bool;
    fn SDL_BlitSurfaceScaled(
        from: Handle,
        part: *const Area<i32>,
        to: Handle,
        at: *const Area<i32>,
        mode: i32,
    ) -> bool;
    fn SDL_MapSurfaceRGB(surface: Handle, r: u8, g: u8, b: u8) -> u32;
    fn SDL_FillSurfaceRects(
        surface: Handle,
        areas: *const Area<i32>,
        count: i32,
        color: u32,
    ) -> bool;
    fn SDL_CreateSoftwareRenderer(surface: Handle) -> Handle;
    fn SDL_DestroyRenderer(renderer: Handle);
    fn SDL_CreateTextureFromSurface(renderer: Handle, surface: Handle) -> Handle;
    fn SDL_SetTextureScaleMode(texture: Handle, mode: i32) -> bool;
    fn SDL_RenderTextureRotated(
        renderer: Handle,
        texture: Handle,
        part: *const Area<f32>,
        at: *const Area<f32>,
        degrees: f64,
        pivot: *const c_void,
        flip: i32,
    ) -> bool;
    fn SDL_FlushRenderer(renderer: Handle) -> bool;
}

const ARGB: u32 = 0x1636_2004;
const XRGB: u32 = 0x1616_1804;
const RGB565: u32 = 0x1515_1002;
const INDEX8: u32 = 0x1300_0801;
const NEAREST: i32 = 0;

pub fn version() -> String {
    let version = SDL_GetVersion();
    format!("SDL {}.{}.{}", version / 1_000_000, version / 1000 % 1000, version % 1000)
}

fn format_of(depth: Depth) -> u32 {
    [XRGB, RGB565, INDEX8][depth as usize]
}

fn surface_over(bytes: *mut u8, (w, h): (i32, i32), format: u32, pitch: usize) -> Owned {
    let surface = Owned::new(
        unsafe { SDL_CreateSurfaceFrom(w, h, format, bytes.cast(), pitch as i32) },
        SDL_DestroySurface,
    );
    if format == INDEX8 {
        let palette = job::palette();
        let colors: Vec<[u8; 4]> = (0..=255).map(|index| palette.color(index).to_bytes()).collect();
        unsafe {
            SDL_SetPaletteColors(SDL_CreateSurfacePalette(surface.get()), colors.as_ptr(), 0, 256)
        };
    }
    surface
}

/// How a sprite's transparency is given to SDL.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Transparency {
    Alpha,
    Key,
    Opaque,
}

/// A surface of its own for one sprite, since RLE on a whole sheet is far slower.
fn sprite(
    image: &Image,
    depth: Depth,
    transparency: Transparency,
    effect: Effect,
    rle: bool,
) -> Owned {
    let ((mut bytes, key), format) = match transparency {
        Transparency::Alpha => ((bytemuck::cast_slice(&job::straight(image)).to_vec(), 0), ARGB),
        _ => (job::keyed(image, depth), format_of(depth)),
    };
    let pitch = bytes.len() / image.height() as usize;
    let borrowed =
        surface_over(bytes.as_mut_ptr(), (image.bounds().w, image.bounds().h), format, pitch);
    let surface = Owned::new(unsafe { SDL_DuplicateSurface(borrowed.get()) }, SDL_DestroySurface);
    let blends = transparency == Transparency::Alpha || matches!(effect, Effect::Opacity(_));
    unsafe {
        SDL_SetSurfaceBlendMode(
            surface.get(),
            if effect == Effect::Add { 2 } else { blends.into() },
        );
        SDL_SetSurfaceColorKey(surface.get(), transparency == Transparency::Key, key);
        SDL_SetSurfaceRLE(surface.get(), rle);
        match effect {
            Effect::Tint(Color { r, g, b, .. }) => SDL_SetSurfaceColorMod(surface.get(), r, g, b),
            Effect::Opacity(alpha) => SDL_SetSurfaceAlphaMod(surface.get(), alpha),
            _ => true,
        };
    }
    surface
}

pub fn contenders(job: &Job, frame: *mut u8) -> Vec<Contender<'_>> {
    let targets =
        if job.depth == Depth::Full { vec![ARGB, XRGB] } else { vec![format_of(job.depth)] };
    let mut all = Vec::new();
    for format in targets {
        let target = || surface_over(frame, (job.width, job.height), format, job.pitch());
        let name = if format == ARGB { "ARGB" } else { "no alpha" };
        let mut blits = |images: &[Image], effect: Effect, stored: Option<Depth>| {
            let mut ways = vec![];
            ways.extend(
                stored.is_none_or(|depth| depth == Depth::Full).then_some(Transparency::Alpha),
            );
            ways.extend(job::is_cut_out(images).then_some(Transparency::Key));
            ways.extend(job::is_opaque(images).then_some(Transparency::Opaque));
            for (way, rle) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
                // RLE would convert a frame once and keep it, but a frame changes each time.
                if rle && stored.is_some() {
                    continue;
                }
                if job.depth == Depth::Indexed && way == Transparency::Alpha && stored.is_none() {
                    continue;
                }
                let sprites = images
                    .iter()
                    .map(|image| sprite(image, stored.unwrap_or(job.depth), way, effect, rle));
                let setup = format!("{name}, {way:?}{}", if rle { ", RLE" } else { "" });
                all.push(Contender::new(
                    NAME,
                    setup,
                    blit(job, target(), sprites.collect(), images[0].bounds(), effect),
                ));
            }
        };
        match &job.subject {
            Subject::Sprites { images, effect, stored } => blits(images, *effect, *stored),
            Subject::Masks { images, .. } => blits(images, Effect::Plain, None),
            &Subject::Rectangles { size: (w, h), color } if color.a < 255 => {
                let block = |color: Color| {
                    [Image::from_rgba(
                        w as u32,
                        h as u32,
                        color.to_bytes().repeat((w * h) as usize),
                    )
                    .unwrap()]
                };
                blits(&block(color), Effect::Plain, None);
                blits(&block(color.with_alpha(255)), Effect::Opacity(color.a), None);
            }
            &Subject::Rectangles { size: (w, h), color } => {
                all.push(fill(job, target(), vec![Area(0, 0, w, h)], color))
            }
            &Subject::Discs { size, color } => {
                let disc = job::disc(size);
                let inset =
                    |y| (0..size).find(|&x| disc.pixel((x, y)) == Some(Color::WHITE)).unwrap_or(0);
                all.push(fill(
                    job,
                    target(),
                    (0..size).map(|y| Area(inset(y), y, size - 2 * inset(y), 1)).collect(),
                    color,
                ));
            }
        }
    }
    all
}

fn blit(
    job: &Job,
    target: Owned,
    sprites: Vec<Owned>,
    size: blitgrid::Rect,
    effect: Effect,
) -> job::Draw<'_> {
    if matches!(effect, Effect::Flip | Effect::Rotate) {
        return render(job, target, &sprites, size, effect);
    }
    Box::new(move |_| {
        for place in &job.places {
            let sprite = sprites[place.picture].get();
            if let Effect::Scale(times) = effect {
                let area = Area(place.x, place.y, size.w * times, size.h * times);
                unsafe { SDL_BlitSurfaceScaled(sprite, null(), target.get(), &area, NEAREST) };
            } else {
                unsafe {
                    SDL_BlitSurface(sprite, null(), target.get(), &Area(place.x, place.y, 0, 0))
                };
            }
        }
    })
}

/// Only the renderer flips and rotates. It owns its textures.
fn render<'a>(
    job: &'a Job,
    target: Owned,
    sprites: &[Owned],
    size: blitgrid::Rect,
    effect: Effect,
) -> job::Draw<'a> {
    let renderer =
        Owned::new(unsafe { SDL_CreateSoftwareRenderer(target.get()) }, SDL_DestroyRenderer);
    let texture = |sprite: &Owned| unsafe {
        let texture = SDL_CreateTextureFromSurface(renderer.get(), sprite.get());
        SDL_SetTextureScaleMode(texture, NEAREST);
        texture
    };
    let textures: Vec<Handle> = sprites.iter().map(texture).collect();
    // A tuple drops in order, so the renderer goes before its surface.
    let owned = (renderer, target);
    Box::new(move |_| {
        let (renderer, _) = &owned;
        for place in &job.places {
            let area = Area(place.x as f32, place.y as f32, size.w as f32, size.h as f32);
            let (degrees, flip) =
                if effect == Effect::Flip { (0.0, 1) } else { (job::angle(place).into(), 0) };
            unsafe {
                SDL_RenderTextureRotated(
                    renderer.get(),
                    textures[place.picture],
                    null(),
                    &area,
                    degrees,
                    null_mut(),
                    flip,
                )
            };
        }
        unsafe { SDL_FlushRenderer(renderer.get()) };
    })
}

/// One call for all the rectangles of all the shapes.
fn fill(
    job: &Job,
    target: Owned,
    shape: Vec<Area<i32>>,
    Color { r, g, b, .. }: Color,
) -> Contender<'_> {
    let placed = job
        .places
        .iter()
        .flat_map(|at| shape.iter().map(|&Area(x, y, w, h)| Area(at.x + x, at.y + y, w, h)));
    let areas: Vec<_> = placed.collect();
    let color = unsafe { SDL_MapSurfaceRGB(target.get(), r, g, b) };
    Contender::new(NAME, "fill", move |_| unsafe {
        SDL_FillSurfaceRects(target.get(), areas.as_ptr(), areas.len() as i32, color);
    })
}
