//! Flipped and enlarged 32-bit pixels, the commonest options, in one fused
//! loop. With an opaque source it is the upscaler that presents a frame.
//!
//! Every row takes the same shuffles, so they are worked out once.

use fearless_simd::prelude::*;

use super::lanes::{count, first, has_shuffle, read, splat, update, width, window};
use super::math::ALPHA;
use super::operator::{Add, CutOut, Operator, Over, Replace, StraightOver, Tinted};
use super::sampler::{Fractions, Shuffler};
use crate::gfx::mapping::Mapping;
use crate::gfx::options::Blend;
use crate::gfx::simd::Kernel;
use crate::gfx::source::{Alpha, Pixels};
use crate::gfx::target::Target;

/// Vectors side by side that are drawn from top to bottom before the next ones.
/// A frame goes in long rows for the prefetcher; a sprite cannot pay for so long a table.
const SPRITE_SLAB: usize = 8;
const FRAME_SLAB: usize = 128;

/// Draws upright texels, each channel scaled by the texel `tint`'s, from the
/// top. Returns the rows drawn: none if no operator suits them, and not the
/// last few if they are too near the end of the buffer.
#[inline]
pub fn draw(
    target: &mut Target,
    pixels: &Pixels,
    mapping: &Mapping,
    tint: u32,
    blend: Blend,
) -> u32 {
    let job = Stretch { target, pixels, mapping };
    match (blend, pixels.alpha, tint) {
        (Blend::Over, Alpha::Cut, u32::MAX) => job.draw::<_, SPRITE_SLAB>(CutOut),
        (Blend::Over, Alpha::Premultiplied, u32::MAX) => job.draw::<_, SPRITE_SLAB>(Over),
        (Blend::Over, Alpha::Opaque, u32::MAX) if mapping.area.right - mapping.area.left > 256 => {
            job.draw::<_, FRAME_SLAB>(Replace(ALPHA))
        }
        (Blend::Over, Alpha::Opaque, u32::MAX) => job.draw::<_, SPRITE_SLAB>(Replace(ALPHA)),
        (Blend::Add, Alpha::Cut | Alpha::Premultiplied, u32::MAX) => {
            job.draw::<_, SPRITE_SLAB>(Add)
        }
        (Blend::Over, Alpha::Cut, ALPHA..) => job.draw::<_, SPRITE_SLAB>(Tinted(tint, CutOut)),
        (Blend::Over, Alpha::Cut | Alpha::Straight, _) => {
            job.draw::<_, SPRITE_SLAB>(Tinted(tint, StraightOver))
        }
        _ => 0,
    }
}

struct Stretch<'a, 'b> {
    target: &'a mut Target<'b>,
    pixels: &'a Pixels<'a>,
    mapping: &'a Mapping,
}

impl Stretch<'_, '_> {
    #[inline(always)]
    fn draw<O: Operator, const SLAB: usize>(self, operator: O) -> u32 {
        let (cpu, area) = (self.target.cpu, self.mapping.area);
        let mut job = Job::<O, SLAB> { stretch: self, operator, drawn: 0 };
        cpu.run(((area.right - area.left) as usize * 4).max(32), &mut job);
        job.drawn
    }
}

struct Job<'a, 'b, O, const SLAB: usize> {
    stretch: Stretch<'a, 'b>,
    operator: O,
    drawn: u32,
}

impl<O: Operator, const SLAB: usize> Kernel for &mut Job<'_, '_, O, SLAB> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        if const { !has_shuffle::<S>() } {
            return;
        }
        let Job { stretch: Stretch { ref mut target, pixels, mapping }, operator, .. } = *self;
        let Some(shuffler) = Shuffler::new::<S>(pixels, mapping, target.layout) else { return };
        // Loads start no later than this in a row, which keeps the last row's inside the source.
        let last_row = pixels.bytes.len() - (pixels.height as usize - 1) * pixels.stride;
        let Some(latest) = last_row.min(i32::MAX as usize).checked_sub(width::<S>()) else {
            return;
        };

        let (block, stride) = (target.block(mapping.area), target.stride as u32);
        let (vector, vectors) = (width::<S>() as u32, block.width.div_ceil(count::<S>() as u32));
        let mut height = block.height;
        while height > 0
            && (block.at + (height - 1) * stride + vectors * vector) as usize > target.bytes.len()
        {
            height -= 1;
        }
        self.drawn = height;

        let (mut columns, step) = Fractions::along(simd, &mapping.column);
        let mut table = [(0, splat(simd, 0).bitcast::<S::u8s>()); SLAB];
        let (bytes, source, source_stride, rows) =
            (&mut *target.bytes, pixels.bytes, pixels.stride as u32, mapping.row);
        for left in (0..vectors).step_by(SLAB) {
            let slab = &mut table[..SLAB.min((vectors - left) as usize)];
            for entry in slab.iter_mut() {
                let (start, shuffle) = shuffler.at::<S>(columns.whole);
                let early = start.saturating_sub(latest as u32);
                *entry = (start - early, shuffle + early as u8);
                columns = columns.plus(step, mapping.column.unit);
            }
            let Some((&last, body)) = slab.split_last() else { return };
            let mask =
                first(simd, (block.width * 4 - (left + body.len() as u32) * vector) as usize);
            let (mut at, mut row) = (block.at + left * vector, rows.start);
            for _ in 0..height {
                let source = &source[(row.whole as u32 * source_stride) as usize..];
                let (pieces, end) = bytes[window(at, (body.len() as u32 + 1) * vector)]
                    .split_at_mut(body.len() * width::<S>());
                for (&(start, shuffle), piece) in
                    body.iter().zip(pieces.chunks_exact_mut(width::<S>()))
                {
                    let texels = read(simd, &source[window(start, vector)]).swizzle_dyn(shuffle);
                    update(
                        simd,
                        piece,
                        #[inline(always)]
                        |under| operator.apply::<S>([texels; 2], under),
                    );
                }
                let texels = read(simd, &source[window(last.0, vector)]).swizzle_dyn(last.1);
                update(
                    simd,
                    &mut end[..width::<S>()],
                    #[inline(always)]
                    |under| operator.apply_within::<S>([texels; 2], under, mask),
                );
                (at, row) = (at + stride, row.plus(rows.down, rows.unit));
            }
        }
    }
}
