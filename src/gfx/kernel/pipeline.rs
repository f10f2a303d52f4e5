//! Every blit that `rows` does not draw: any options, from any format to any.
//!
//! A short run of vectors goes through one stage at a time: sample, decode,
//! recolour, composite. One fused loop would need a copy for each combination
//! of options; stages add up instead, and choose once a run, not once a vector.

use fearless_simd::prelude::*;

use super::lanes::{SHUFFLING, Walk, count, first, map_lanes, merge, read_near_end, splat};
use super::math::{self, ALPHA, Factors};
use super::rgb565::{self, Channels, byte_order};
use super::sampler::Sampler;
use super::{scalar, translucent};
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
    let mut job = Job::new(target, pixels, mapping, options);
    if job.target.cpu.is_scalar() {
        return scalar::draw(&mut job);
    }
    let width = (mapping.area.right - mapping.area.left) as usize;
    job.target.cpu.run((width * 4).max(SHUFFLING), &mut job);
}

/// How much of what is under them the finished texels can hide.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coverage {
    Full,
    AllOrNone,
    Partial,
}

pub(super) struct Job<'a, 'b> {
    pub target: &'a mut Target<'b>,
    pub pixels: &'a Pixels<'a>,
    pub mapping: &'a Mapping,
    pub options: &'a Blit<'a>,
    /// Whether texels hold an index in their low byte from start to end.
    pub keeps_indexes: bool,
    pub silhouette: Option<u32>,
    /// The factor for each channel, as a texel.
    pub tint: u32,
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
        let mut opacity = options.full_tint().a;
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

impl Kernel for &mut Job<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let block = self.target.block(self.mapping.area);
        let (height, vectors) =
            (block.height as usize, (block.width as usize).div_ceil(count::<S>()));
        let overhang = vectors * count::<S>() - block.width as usize;
        let last_lanes = first(simd, (count::<S>() - overhang) * 4);
        let (stride, size) = (self.target.stride, self.target.layout.bytes());
        let vector_bytes = count::<S>() * size;

        let rotated = self.options.rotation.is_some();
        let (sampler, mut row_start) =
            Sampler::new(simd, self.pixels, self.mapping, self.target.layout);
        let downward = block.width < WIDE;
        let (run_rows, run_vectors) = if downward { (RUN, 1) } else { (1, RUN) };
        let (below, beside) =
            (sampler.repeat(sampler.down, run_rows), sampler.repeat(sampler.across, run_vectors));
        let replaces = self.coverage == Coverage::Full && self.options.blend == Blend::Over;
        let copies_rows = !downward && replaces && self.mapping.upright;

        let [mut texels, mut inside] = [[splat(simd, 0); RUN]; 2];
        let mut drawn_row = None;
        for y in (0..height).step_by(run_rows) {
            let row_at = block.at as usize + y * stride;
            let mut position = row_start;
            row_start = sampler.advance(row_start, below);
            // An enlarged opaque row is the same as the one above it.
            if copies_rows && drawn_row.replace(position.row()) == Some(position.row()) {
                let above = row_at - stride;
                self.target.bytes.copy_within(above..above + block.width as usize * size, row_at);
                continue;
            }
            for x in (0..vectors).step_by(run_vectors) {
                let len = if downward { height - y } else { vectors - x }.min(RUN);
                let fetched =
                    sampler.fetch(simd, position, downward, &mut texels[..len], &mut inside);
                let run = &mut texels[fetched.clone()];
                self.decode(simd, run);
                self.recolor(simd, run);
                if rotated {
                    for (texels, &inside) in run.iter_mut().zip(&inside[fetched.clone()]) {
                        *texels &= inside;
                    }
                }
                let ragged = overhang > 0 && x + run_vectors >= vectors;
                if ragged {
                    for texels in &mut texels[if downward { 0 } else { len - 1 }..len] {
                        *texels &= last_lanes;
                    }
                }
                let step = if downward { stride } else { vector_bytes };
                let (at, run) =
                    (row_at + x * vector_bytes + fetched.start * step, &mut texels[fetched]);
                let walk = Walk { at: at as u32, step: step as u32, len: vector_bytes };
                if !run.is_empty() {
                    self.composite(simd, run, &mut inside, walk);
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
                    *raw = rgb565::decode_lanes::<S>(*raw & 0xffff, false) & (*raw | KEY_BITS);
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
            let tint = Factors::splat(simd, self.tint);
            for texels in run.iter_mut() {
                *texels = tint.scale(*texels);
            }
        }
        if layout == Layout::Indexed && !self.keeps_indexes {
            let colors = &self.target.palette.entries()[..self.target.palette.len()];
            // The search is slow, and flat areas repeat it.
            let mut last = (splat(simd, ALPHA), splat(simd, 0));
            for texels in run {
                let color = *texels & KEY_BITS;
                if color.simd_ne(last.0).any_true() {
                    last = (color, math::nearest::<S>(color, colors));
                }
                *texels = *texels & ALPHA | last.1;
            }
        }
    }

    /// Lands texels on the target.
    #[inline(always)]
    fn composite<S: Simd>(
        &mut self,
        simd: S,
        run: &mut [S::u32s],
        spare: &mut [S::u32s],
        walk: Walk,
    ) {
        let (blend, layout, translucent) =
            (self.options.blend, self.target.layout, self.target.translucent);
        let (bytes, swapped) = (&mut *self.target.bytes, layout == Layout::Rgb565Be);
        let blends = layout != Layout::Indexed
            && (blend != Blend::Over || self.coverage == Coverage::Partial);
        if blends {
            let under = &mut spare[..run.len()];
            for (index, under) in (0..).zip(under.iter_mut()) {
                let raw = read_near_end(simd, bytes, walk.at + index * walk.step);
                *under = if layout.bytes() == 2 {
                    rgb565::decode::<S>(byte_order::<S>(raw, swapped), false)
                } else {
                    raw
                };
            }
            for (texels, &under) in run.iter_mut().zip(&*under) {
                let blended = math::blend::<S>(math::premultiply::<S>(*texels), under, blend);
                *texels = if translucent {
                    translucent::mend::<S>(*texels, under, blended, blend)
                } else {
                    blended
                };
            }
        }
        match layout.bytes() {
            1 => store::<S, 1>(simd, bytes, walk, run, blends, swapped),
            2 => store::<S, 2>(simd, bytes, walk, run, blends, swapped),
            _ => store::<S, 4>(simd, bytes, walk, run, blends, swapped),
        }
    }
}

/// Stores texels as pixels of `SIZE` bytes: all of them, or those at least half opaque.
#[inline(always)]
fn store<S: Simd, const SIZE: usize>(
    simd: S,
    bytes: &mut [u8],
    walk: Walk,
    run: &[S::u32s],
    all: bool,
    swapped: bool,
) {
    /// The low `SIZE` bytes of each lane, at the start of a vector.
    #[inline(always)]
    fn narrow<S: Simd, const SIZE: usize>(lanes: S::u32s) -> S::u32s {
        let halves = lanes.narrow(lanes);
        if SIZE == 1 { halves.narrow(halves).bitcast() } else { halves.bitcast() }
    }
    let forced = if all { ALPHA } else { 0 };
    Walk { len: count::<S>() * SIZE, ..walk }.update(
        simd,
        bytes,
        run.iter(),
        #[inline(always)]
        |&texels, under| {
            let shown = math::solid::<S>(texels | forced);
            let packed = match SIZE {
                1 => narrow::<S, 1>(texels),
                2 => byte_order::<S>(Channels::<S>::of(texels, texels).encode(), swapped),
                _ => return shown.select(texels, under),
            };
            merge::<S>(narrow::<S, SIZE>(shown.to_vector().bitcast()), packed, under)
        },
    );
}
