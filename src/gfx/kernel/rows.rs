//! Sprites whose pixels land one to one: the hot path.
//!
//! A sprite is drawn as whole rows of unaligned vectors, transparent pixels and
//! all. Aligning to the target needs one more vector a row, and lists of chunks
//! need branches; both measured slower.

use fearless_simd::prelude::*;

use super::lanes::{first, read_near_end, update, update_near_end, width};
use super::math::ALPHA;
use super::operator::{
    Choice, CutOut, Faded, From565, LookUp, Operator, Orders, Over565, Remap, Reordered, Replace,
    StraightOver, StraightOver565, Swap565, Tinted, To565, with_operator,
};
use super::scalar;
use crate::gfx::format::Layout;
use crate::gfx::options::Blend;
use crate::gfx::simd::{Cpu, Kernel};
use crate::gfx::source::{Alpha, Pixels};
use crate::gfx::target::{Area, Target};

/// Draws a sprite with no options but its blend. Returns false if no operator suits it.
pub fn draw(target: &mut Target, pixels: &Pixels, corner: (i64, i64), blend: Blend) -> bool {
    if target.cpu.is_scalar() {
        return scalar::copy(target, pixels, corner, blend);
    }
    let Some(choice) = Choice::of(pixels, target, blend) else {
        return blend == Blend::Over && pixels.key.is_none() && convert(target, pixels, corner);
    };
    let cpu = target.cpu;
    Rows::clip(target, pixels, corner).is_none_or(|(mut rows, _)| rows.draw_chosen(cpu, choice))
}

/// The commonest case, with nothing to work out: pixels that the caller has found to be in
/// the target's layout and inside its clip. Returns false at the scalar level.
#[inline(always)]
pub fn draw_inside(
    target: &mut Target,
    pixels: &Pixels,
    (x, y): (i64, i64),
    choice: Choice,
) -> bool {
    let (cpu, shift) = (target.cpu, pixels.layout.shift());
    pixels.width == 0
        || pixels.height == 0
        || Rows {
            stride: target.stride as u32,
            bytes: &mut target.bytes[y as usize * target.stride + ((x as usize) << shift)..],
            source: pixels.bytes,
            source_stride: pixels.stride as u32,
            row_bytes: pixels.width << shift,
            height: pixels.height,
            left: pixels.height,
        }
        .draw_chosen(cpu, choice)
}

/// With nothing to do afterwards, this needs no stack frame and jumps to its kernel.
#[inline(never)]
fn start_chosen(rows: &mut Rows, cpu: Cpu, choice: Choice) {
    with_operator!(choice, |operator| rows.start(cpu, operator));
}

#[cold]
fn finish_chosen(rows: &mut Rows, cpu: Cpu, choice: Choice) -> bool {
    with_operator!(choice, |operator| rows.finish(cpu, operator));
    !cpu.is_scalar()
}

#[inline(never)]
fn convert(target: &mut Target, pixels: &Pixels, corner: (i64, i64)) -> bool {
    let layouts = [pixels.layout, target.layout];
    let orders = Orders {
        blue_first: layouts.contains(&Layout::Bgra),
        big_endian: layouts.contains(&Layout::Rgb565Be),
    };
    let colors = pixels.palette.unwrap_or(target.palette).entries();
    let over_565 = Over565 { big_endian: orders.big_endian };
    let (cpu, opaque_target) = (target.cpu, !target.translucent);
    let Some((rows, _)) = Rows::clip(target, pixels, corner) else { return true };
    match (layouts.map(Layout::bytes), pixels.alpha) {
        ([4, 4], Alpha::Opaque) => rows.draw_any(cpu, Reordered(Replace(ALPHA))),
        ([4, 4], Alpha::Straight) if opaque_target => rows.draw_any(cpu, Reordered(StraightOver)),
        ([4, 2], Alpha::Opaque) => rows.draw_any(cpu, To565(orders)),
        ([4, 2], Alpha::Cut | Alpha::Premultiplied) => rows.draw_any(cpu, over_565),
        ([4, 2], Alpha::Straight) => rows.draw_any(cpu, StraightOver565(over_565)),
        ([2, 2], _) => rows.draw_any(cpu, Swap565),
        ([2, 4], _) => rows.draw_any(cpu, From565(orders)),
        ([1, 4], _) if orders.blue_first => {
            rows.draw_any(cpu, LookUp(colors, Reordered(Replace(0))))
        }
        ([1, 4], _) => rows.draw_any(cpu, LookUp(colors, Replace(0))),
        ([1, 2], _) => rows.draw_any(cpu, LookUp(colors, To565(orders))),
        _ => return false,
    }
    true
}

/// Draws straight texels in the target's own order, each channel scaled by the texel `tint`'s.
pub fn draw_tinted(target: &mut Target, pixels: &Pixels, corner: (i64, i64), tint: u32) {
    let cpu = target.cpu;
    let Some((rows, _)) = Rows::clip(target, pixels, corner) else { return };
    if pixels.alpha == Alpha::Cut && tint >= ALPHA {
        rows.draw(cpu, Tinted(tint, CutOut));
    } else if tint | ALPHA == u32::MAX {
        rows.draw(cpu, Faded((tint >> 24) as u8));
    } else {
        rows.draw_any(cpu, Tinted(tint, StraightOver));
    }
}

/// Draws indexes on indexes, each as the silhouette's or else as `table` says.
pub fn draw_remapped(
    target: &mut Target,
    pixels: &Pixels,
    corner: (i64, i64),
    table: &[u8],
    silhouette: Option<u8>,
) {
    let (cpu, length) = (target.cpu, if silhouette.is_some() { 0 } else { table.len().min(256) });
    let Some((rows, _)) = Rows::clip(target, pixels, corner) else { return };
    let mut whole: [u8; 256] = core::array::from_fn(|index| index as u8);
    whole[..length].copy_from_slice(&table[..length]);
    let table = &whole.as_chunks().0[..length.div_ceil(16)];
    rows.draw_any(cpu, Remap { table, rest: silhouette, key: pixels.key });
}

/// The visible part of a sprite, and where it lands. Both slices start at its top left pixel.
pub struct Rows<'a> {
    pub bytes: &'a mut [u8],
    pub stride: u32,
    pub source: &'a [u8],
    pub source_stride: u32,
    pub row_bytes: u32,
    pub height: u32,
    /// The rows at the bottom that are still to draw.
    pub left: u32,
}

/// For a count of vectors that is worked out while running.
const ANY: usize = 0;

/// Source bytes for so many of the target.
#[inline(always)]
fn source_bytes<O: Operator>(bytes: usize) -> usize {
    if O::SOURCE_BYTES == 4 { bytes } else { bytes * O::SOURCE_BYTES / 4 }
}

impl<'a> Rows<'a> {
    /// Also returns the columns and rows of the sprite that are clipped off at the left and top.
    #[inline(always)]
    pub fn clip(
        target: &'a mut Target,
        pixels: &Pixels<'a>,
        corner: (i64, i64),
    ) -> Option<(Self, [u32; 2])> {
        let area = target.visible(Area::new(corner, pixels.width, pixels.height))?;
        let (x, y, block) =
            ((area.left - corner.0) as u32, (area.top - corner.1) as u32, target.block(area));
        let rows = Self {
            stride: target.stride as u32,
            source: &pixels.bytes
                [y as usize * pixels.stride + ((x as usize) << pixels.layout.shift())..],
            source_stride: pixels.stride as u32,
            row_bytes: block.width << target.layout.shift(),
            height: block.height,
            left: block.height,
            bytes: &mut target.bytes[block.at as usize..],
        };
        Some((rows, [x, y]))
    }

    #[inline(always)]
    fn draw_chosen(&mut self, cpu: Cpu, choice: Choice) -> bool {
        start_chosen(self, cpu, choice);
        self.left == 0 || finish_chosen(self, cpu, choice)
    }

    #[inline(always)]
    fn draw(mut self, cpu: Cpu, operator: impl Operator) {
        self.start(cpu, operator);
        self.finish(cpu, operator);
    }

    /// Small sprites get functions of their own, since getting in and out is much of their cost.
    #[inline(always)]
    fn start(&mut self, cpu: Cpu, operator: impl Operator) {
        let row_bytes = self.row_bytes as usize;
        if row_bytes <= cpu.width() {
            cpu.run(row_bytes, Job::<_, 1>(self, operator));
        } else if row_bytes <= 2 * cpu.width() {
            cpu.run(row_bytes, Job::<_, 2>(self, operator));
        } else if row_bytes > 3 * cpu.width() && row_bytes <= 4 * cpu.width() {
            cpu.run(row_bytes, Job::<_, 4>(self, operator));
        } else {
            cpu.run(row_bytes, Job::<_, ANY>(self, operator));
        }
    }

    #[inline(always)]
    fn draw_any<O: Operator>(mut self, cpu: Cpu, operator: O) {
        cpu.run(O::NARROWEST.max(self.row_bytes as usize), Job::<_, ANY>(&mut self, operator));
        self.finish(cpu, operator);
    }

    /// Draws the rows that were too near the end of a buffer for the fast loops.
    #[inline(always)]
    pub fn finish<O: Operator>(&mut self, cpu: Cpu, operator: O) {
        if self.left > 0 {
            cpu.run(O::NARROWEST.max(self.row_bytes as usize), NearEnd(self, operator));
        }
    }

    /// Draws rows that take `COUNT` vectors each.
    #[inline(always)]
    pub fn vectors<S: Simd, O: Operator, const COUNT: usize>(&mut self, simd: S, operator: O) {
        let row_bytes = self.row_bytes as usize;
        let body =
            if COUNT == ANY { (row_bytes - 1) / width::<S>() } else { COUNT - 1 } * width::<S>();
        if COUNT != ANY && row_bytes == body + width::<S>() && self.source_stride == self.row_bytes
        {
            return self.each_packed::<S, O, COUNT>(simd, operator);
        }
        // A copy needs no mask, if it can end by overlapping the vector before.
        if O::REPLACES && row_bytes >= width::<S>() {
            self.each(
                simd,
                operator,
                body,
                if COUNT == 1 { 0 } else { row_bytes - width::<S>() },
                None,
            );
        } else if !O::REPLACES || COUNT == 1 {
            self.each(simd, operator, body, body, Some(first(simd, row_bytes - body)));
        }
    }

    /// Draws rows of whole vectors that follow each other in the source, as those
    /// of a sprite 8, 16 or 32 wide do. Running out of source then ends the loop.
    #[inline(always)]
    fn each_packed<S: Simd, O: Operator, const COUNT: usize>(&mut self, simd: S, operator: O) {
        let (span, stride) = (COUNT * width::<S>(), self.stride as usize);
        let (mut bytes, mut source) =
            (&mut *self.bytes, &self.source[..self.height as usize * span]);
        while source.len() >= span && bytes.len() >= span.max(stride) {
            for x in (0..COUNT).map(|index| index * width::<S>()) {
                let fetched = operator.fetch(simd, &source[x..x + width::<S>()]);
                update(
                    simd,
                    &mut bytes[x..x + width::<S>()],
                    #[inline(always)]
                    |under| operator.apply::<S>(fetched, under),
                );
            }
            (bytes, source) = (&mut bytes[stride..], &source[span..]);
        }
        self.left = (source.len() / span) as u32;
    }

    /// Draws rows of `body` bytes and then a vector at `last`, with a mask or whole.
    #[inline(always)]
    fn each<S: Simd, O: Operator>(
        &mut self,
        simd: S,
        operator: O,
        body: usize,
        last: usize,
        mask: Option<S::u32s>,
    ) {
        let (stride, source_stride) = (self.stride as usize, self.source_stride as usize);
        let (span, source_vector) = (last + width::<S>(), source_bytes::<O>(width::<S>()));
        // With room for this much, neither a row nor the step to the next needs a check of its own.
        let (room, source_room) = (span.max(stride), source_bytes::<O>(span).max(source_stride));
        let (mut bytes, mut source, mut height) = (&mut *self.bytes, self.source, self.height);
        while bytes.len() >= room && source.len() >= source_room {
            let (row, source_row) = (&mut bytes[..span], &source[..source_bytes::<O>(span)]);
            let pieces = source_row[..source_bytes::<O>(body)].chunks_exact(source_vector);
            for (piece, source) in row[..body].chunks_exact_mut(width::<S>()).zip(pieces) {
                let fetched = operator.fetch(simd, source);
                update(
                    simd,
                    piece,
                    #[inline(always)]
                    |under| operator.apply::<S>(fetched, under),
                );
            }
            let fetched =
                operator.fetch(simd, &source_row[source_bytes::<O>(last)..][..source_vector]);
            update(
                simd,
                &mut row[last..],
                #[inline(always)]
                |under| match mask {
                    None => operator.apply::<S>(fetched, under),
                    Some(mask) => operator.apply_within::<S>(fetched, under, mask),
                },
            );
            (bytes, source, height) = (&mut bytes[stride..], &source[source_stride..], height - 1);
            if height == 0 {
                break;
            }
        }
        self.left = height;
    }
}

struct Job<'a, 'b, O, const COUNT: usize>(&'a mut Rows<'b>, O);

impl<O: Operator, const COUNT: usize> Kernel for Job<'_, '_, O, COUNT> {
    const TINY: bool = COUNT == 1;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.0.vectors::<S, O, COUNT>(simd, self.1);
    }
}

struct NearEnd<'a, 'b, O>(&'a mut Rows<'b>, O);

impl<O: Operator> Kernel for NearEnd<'_, '_, O> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let (rows, operator) = (self.0, self.1);
        for y in rows.height - rows.left..rows.height {
            for x in (0..rows.row_bytes).step_by(width::<S>()) {
                let from = y * rows.source_stride + source_bytes::<O>(x as usize) as u32;
                let mut padded = [0; 128];
                for half in 0..O::SOURCE_BYTES.div_ceil(4) {
                    let bytes: S::u8s =
                        read_near_end(simd, rows.source, from + (half * width::<S>()) as u32)
                            .bitcast();
                    bytes.store_slice(&mut padded[half * width::<S>()..][..width::<S>()]);
                }
                let fetched = operator.fetch(simd, &padded[..source_bytes::<O>(width::<S>())]);
                let mask = first(simd, (rows.row_bytes - x) as usize);
                update_near_end(
                    simd,
                    rows.bytes,
                    y * rows.stride + x,
                    width::<S>(),
                    #[inline(always)]
                    |under| operator.apply_within::<S>(fetched, under, mask),
                );
            }
        }
    }
}
