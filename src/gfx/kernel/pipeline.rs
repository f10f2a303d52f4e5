//! Every blit that `rows` does not draw: any options, from any format to any.
//!
//! A short run of vectors goes through one stage at a time: sample, decode,
//! recolour, composite. One fused loop would need a copy for each combination
//! of options; stages add up instead, and choose once a run, not once a vector.

use fearless_simd::prelude::*;

use super::codec::{byte_order, decode_565, encode_565, load_raw, store_raw};
use super::lanes::{count, first, splat};
use super::math::{self, ALPHA, factors};
use super::sampler::Sampler;
use super::translucent;
use crate::color::{Color, scale};
use crate::gfx::format::Layout;
use crate::gfx::mapping::Mapping;
use crate::gfx::options::{Blend, Blit};
use crate::gfx::simd::Kernel;
use crate::gfx::source::{Alpha, KEY_BITS, Pixels};
use crate::gfx::target::Target;

/// Vectors in a run.
const RUN: usize = 16;

/// From this many pixels on, runs go along rows, which the cache prefetches.
/// Narrower sprites go down in columns, where a run shares one shuffle.
const WIDE: u32 = 192;

pub fn draw(target: &mut Target, pixels: &Pixels, mapping: &Mapping, options: &Blit) {
    let job = Job::new(target, pixels, mapping, options);
    let width = (mapping.area.right - mapping.area.left) as usize;
    job.target.cpu.run((width * 4).max(32), job);
}

/// How much of what is under them the finished texels can hide.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coverage {
    Full,
    AllOrNone,
    Partial,
}

struct Job<'a, 'b> {
    target: &'a mut Target<'b>,
    pixels: &'a Pixels<'a>,
    mapping: &'a Mapping,
    options: &'a Blit<'a>,
    /// Whether texels hold an index in their low byte from start to end.
    keeps_indexes: bool,
    silhouette: Option<u32>,
    /// The factor for each channel, as a texel.
    tint: u32,
    coverage: Coverage,
}

impl<'a, 'b> Job<'a, 'b> {
    #[inline]
    fn new(
        target: &'a mut Target<'b>,
        pixels: &'a Pixels,
        mapping: &'a Mapping,
        options: &'a Blit,
    ) -> Self {
        let layout = target.layout;
        let keeps_indexes =
            layout == Layout::Indexed && (pixels.layout == layout || options.silhouette.is_some());
        let mut opacity = scale(options.tint.a, options.opacity);
        let silhouette = options.silhouette.map(|paint| {
            let color = paint.to_color(target.palette);
            opacity = scale(opacity, color.a);
            KEY_BITS
                & if keeps_indexes {
                    paint.to_raw(layout, target.palette)
                } else {
                    layout.texel(color)
                }
        });
        let tint = if keeps_indexes { Color::WHITE } else { options.tint };
        let coverage = match pixels.alpha {
            _ if opacity < 255 => Coverage::Partial,
            Alpha::Opaque if pixels.key.is_none() && options.rotation.is_none() => Coverage::Full,
            Alpha::Opaque | Alpha::Cut => Coverage::AllOrNone,
            Alpha::Straight | Alpha::Premultiplied => Coverage::Partial,
        };
        let tint = layout.texel(tint.with_alpha(opacity));
        Self { target, pixels, mapping, options, keeps_indexes, silhouette, tint, coverage }
    }
}

/// Where a run lands: a byte offset, and the bytes from each vector to the next.
#[derive(Clone, Copy)]
struct Landing {
    at: usize,
    step: usize,
}

impl Kernel for Job<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let block = self.target.block(self.mapping.area);
        let (height, vectors) =
            (block.height as usize, (block.width as usize).div_ceil(count::<S>()));
        let overhang = vectors * count::<S>() - block.width as usize;
        let last_lanes = first(simd, (count::<S>() - overhang) * 4);
        let (stride, size) = (self.target.stride, self.target.layout.bytes());
        let vector_bytes = count::<S>() * size;

        let rotated = self.options.rotation.is_some();
        let (sampler, mut row_start) =
            Sampler::new(simd, self.pixels, self.mapping, self.target.layout, rotated);
        let downward = block.width < WIDE;
        let (run_rows, run_vectors) = if downward { (RUN, 1) } else { (1, RUN) };
        let (below, beside) =
            (sampler.repeat(sampler.down, run_rows), sampler.repeat(sampler.across, run_vectors));
        let replaces = self.coverage == Coverage::Full && self.options.blend == Blend::Over;
        let copies_rows = !downward && replaces && self.mapping.is_upright();

        let mut texels = [splat(simd, 0); RUN];
        let mut drawn_row = None;
        for y in (0..height).step_by(run_rows) {
            let row_at = block.at + y * stride;
            let mut position = row_start;
            row_start = sampler.advance(row_start, below);
            // An enlarged opaque row is the same as the one above it.
            if copies_rows && drawn_row.replace(position.row()) == Some(position.row()) {
                let above = row_at - stride;
                self.target.bytes.copy_within(above..above + block.width as usize * size, row_at);
                continue;
            }
            for x in (0..vectors).step_by(run_vectors) {
                let len = if downward { height - y } else { vectors - x };
                let run = &mut texels[..len.min(RUN)];
                sampler.fetch(simd, position, downward, run);
                self.decode(simd, run);
                self.recolor(simd, run);
                if rotated {
                    sampler.trim(simd, position, downward, run);
                }
                let ragged = overhang > 0 && x + run_vectors >= vectors;
                if ragged {
                    let from = if downward { 0 } else { run.len() - 1 };
                    for texels in &mut run[from..] {
                        *texels &= last_lanes;
                    }
                }
                let landing = Landing {
                    at: row_at + x * vector_bytes,
                    step: if downward { stride } else { vector_bytes },
                };
                match size {
                    1 => self.composite::<S, 1>(simd, run, landing, replaces && !ragged),
                    2 => self.composite::<S, 2>(simd, run, landing, replaces && !ragged),
                    _ => self.composite::<S, 4>(simd, run, landing, replaces && !ragged),
                }
                position = sampler.advance(position, beside);
            }
        }
    }
}

impl Job<'_, '_> {
    /// Turns raw pixels into straight texels.
    #[inline(always)]
    fn decode<S: Simd>(&self, simd: S, run: &mut [S::u32s]) {
        let Pixels { layout, alpha, key, palette, .. } = *self.pixels;
        if layout.bytes() == 4 && alpha != Alpha::Opaque && key.is_none() {
            return;
        }
        let (bits, key) = match layout {
            Layout::Indexed => (0xff, key),
            Layout::Rgb565 => (0xffff, key),
            Layout::Rgb565Be => (0xffff, key.map(|key| (key as u16).swap_bytes().into())),
            // The sampler has put the channels in the target's order.
            Layout::Rgba | Layout::Bgra => (
                KEY_BITS,
                key.map(|key| self.target.layout.texel(layout.decode(key, self.target.palette))),
            ),
        };
        let opaque = if alpha == Alpha::Opaque { ALPHA } else { 0 };
        let key = splat(simd, key.unwrap_or(u32::MAX));
        for raw in run.iter_mut() {
            *raw =
                (*raw & bits).simd_eq(key).select(splat(simd, 0), *raw & (bits | ALPHA) | opaque);
        }
        match layout {
            Layout::Rgba | Layout::Bgra => return,
            Layout::Rgb565 | Layout::Rgb565Be => {
                for raw in run.iter_mut() {
                    *raw = decode_565::<S>(*raw) & (*raw | KEY_BITS);
                }
            }
            Layout::Indexed => {
                let table = self.options.remap;
                if !table.is_empty() {
                    map_lanes::<S>(run, |raw| {
                        table.get(raw as u8 as usize).map_or(raw, |&to| raw & ALPHA | u32::from(to))
                    });
                }
                if self.keeps_indexes {
                    return;
                }
                let colors = palette.unwrap_or(self.target.palette).entries();
                map_lanes::<S>(run, |raw| {
                    u32::from_le_bytes(colors[raw as u8 as usize]) & (raw | KEY_BITS)
                });
            }
        }
        if self.target.layout == Layout::Bgra {
            for texels in run {
                *texels = math::swap_red_and_blue::<S>(*texels);
            }
        }
    }

    #[inline(always)]
    fn recolor<S: Simd>(&self, simd: S, run: &mut [S::u32s]) {
        let layout = self.target.layout;
        if let Some(color) = self.silhouette {
            for texels in run.iter_mut() {
                *texels = *texels & ALPHA | color;
            }
        } else if !self.options.swaps.is_empty() && !self.keeps_indexes {
            for texels in run.iter_mut() {
                let (color, alpha) = (*texels & KEY_BITS, *texels & ALPHA);
                // Backward, so that the first pair for a colour wins.
                for &(from, to) in self.options.swaps.iter().rev() {
                    let matches = color.simd_eq(layout.texel(from) & KEY_BITS);
                    *texels = matches.select(alpha | (layout.texel(to) & KEY_BITS), *texels);
                }
            }
        }
        if self.tint != u32::MAX {
            let tint = factors(simd, self.tint);
            for texels in run.iter_mut() {
                *texels = tint.scale(*texels);
            }
        }
        if layout == Layout::Indexed && !self.keeps_indexes {
            // Neighbours mostly share a colour, and the search is slow.
            let mut last = (u32::MAX, 0);
            map_lanes::<S>(run, |texel| {
                if last.0 != texel & KEY_BITS {
                    last = (
                        texel & KEY_BITS,
                        self.target.palette.nearest(Color::from_bytes(texel.to_le_bytes())),
                    );
                }
                texel & ALPHA | u32::from(last.1)
            });
        }
    }

    /// Lands texels on pixels of `SIZE` bytes. `replaces` says that every lane is opaque.
    #[inline(always)]
    fn composite<S: Simd, const SIZE: usize>(
        &mut self,
        simd: S,
        run: &mut [S::u32s],
        landing: Landing,
        replaces: bool,
    ) {
        let (blend, translucent) = (self.options.blend, self.target.translucent);
        let mut canvas = Strip::<S, SIZE> {
            simd,
            swapped: self.target.layout == Layout::Rgb565Be,
            bytes: self.target.bytes,
            landing,
        };
        if replaces {
            canvas.replace(run);
        } else if SIZE == 1 || (blend == Blend::Over && self.coverage != Coverage::Partial) {
            canvas.cut_out(run);
        } else if SIZE == 4 && translucent {
            canvas.blend(
                run,
                #[inline(always)]
                |texels, under| translucent::blend::<S>(texels, under, blend),
            );
        } else {
            for texels in run.iter_mut() {
                *texels = math::premultiply::<S>(*texels);
            }
            match blend {
                Blend::Over => canvas.blend(
                    run,
                    #[inline(always)]
                    |texels, under| math::over::<S>(texels, under),
                ),
                Blend::Add => canvas.blend(
                    run,
                    #[inline(always)]
                    |texels, under| math::add::<S>(texels, under),
                ),
                Blend::Multiply => canvas.blend(
                    run,
                    #[inline(always)]
                    |texels, under| math::multiply::<S>(texels, under),
                ),
            }
        }
    }
}

#[inline(always)]
fn map_lanes<S: Simd>(run: &mut [S::u32s], mut map: impl FnMut(u32) -> u32) {
    for texels in run {
        for lane in texels.as_mut_slice() {
            *lane = map(*lane);
        }
    }
}

/// The target's pixels under one run.
struct Strip<'a, S, const SIZE: usize> {
    simd: S,
    bytes: &'a mut [u8],
    landing: Landing,
    swapped: bool,
}

impl<S: Simd, const SIZE: usize> Strip<'_, S, SIZE> {
    #[inline(always)]
    fn encode(&self, texels: S::u32s) -> S::u32s {
        if SIZE == 2 {
            byte_order::<S>(encode_565(self.simd, texels), self.swapped)
        } else {
            texels
        }
    }

    #[inline(always)]
    fn replace(&mut self, run: &[S::u32s]) {
        for (index, &texels) in run.iter().enumerate() {
            let raw = self.encode(texels);
            store_raw::<S, SIZE>(self.bytes, self.landing.at + index * self.landing.step, raw);
        }
    }

    #[inline(always)]
    fn cut_out(&mut self, run: &[S::u32s]) {
        for (index, &texels) in run.iter().enumerate() {
            let at = self.landing.at + index * self.landing.step;
            let under = load_raw::<S, SIZE>(self.simd, self.bytes, at);
            let raw = math::solid::<S>(texels).select(self.encode(texels), under);
            store_raw::<S, SIZE>(self.bytes, at, raw);
        }
    }

    #[inline(always)]
    fn blend(&mut self, run: &[S::u32s], blend: impl Fn(S::u32s, S::u32s) -> S::u32s) {
        for (index, &texels) in run.iter().enumerate() {
            let at = self.landing.at + index * self.landing.step;
            let raw = load_raw::<S, SIZE>(self.simd, self.bytes, at);
            let under =
                if SIZE == 2 { decode_565::<S>(byte_order::<S>(raw, self.swapped)) } else { raw };
            let raw = self.encode(blend(texels, under));
            store_raw::<S, SIZE>(self.bytes, at, raw);
        }
    }
}
