//! Flipped and enlarged pixels, the commonest options, in one fused
//! loop. With an opaque source it is the upscaler that presents a frame.
//!
//! Every row takes the same shuffles, so they are worked out once, and a source
//! row is shuffled once however many rows of the target show it.

use fearless_simd::prelude::*;

use super::lanes::{SHUFFLING, first, has_shuffle, read, splat, update, width, window};
use super::math::ALPHA;
use super::operator::{Add, CutOut, Keyed, Operator, Over, Replace, StraightOver, Tinted};
use super::sampler::{Fractions, Shuffler};
use crate::gfx::mapping::{Fraction, Mapping, Ramp};
use crate::gfx::options::Blend;
use crate::gfx::simd::Kernel;
use crate::gfx::source::{Alpha, Pixels};
use crate::gfx::target::Target;

/// An opaque picture wider than this is drawn in whole rows, which the cache
/// prefetches. Anything else goes down two vectors at a time, from registers.
const FRAME_WIDTH: i64 = 256;

/// Rows of a sprite drawn at a time. Neighbouring columns share cache lines, which must still be near.
const BAND: u32 = 32;

/// Draws upright pixels of the target's size, each channel scaled by the texel `tint`'s,
/// from the top. Returns the rows drawn: none if no operator suits them, and not the
/// last few if they are too near the end of the buffer.
#[inline]
pub fn draw(
    target: &mut Target,
    pixels: &Pixels,
    mapping: &Mapping,
    tint: u32,
    blend: Blend,
) -> u32 {
    let (job, is_frame) =
        (Stretch { target, pixels, mapping }, mapping.area.right - mapping.area.left > FRAME_WIDTH);
    let size = pixels.layout.bytes();
    let copy = Replace(if size == 4 { ALPHA } else { 0 });
    match (blend, pixels.alpha, tint) {
        (Blend::Over, _, u32::MAX) if pixels.key.is_some() => match (size, pixels.key) {
            (1, Some(key)) => job.draw::<_, false>(Keyed::<1>(key)),
            (2, Some(key)) => job.draw::<_, false>(Keyed::<2>(key)),
            _ => 0,
        },
        _ if pixels.key.is_some() => 0,
        (Blend::Over, Alpha::Cut, u32::MAX) => job.draw::<_, false>(CutOut),
        (Blend::Over, Alpha::Premultiplied, u32::MAX) => job.draw::<_, false>(Over),
        (Blend::Over, Alpha::Opaque, u32::MAX) if is_frame => job.draw::<_, true>(copy),
        (Blend::Over, Alpha::Opaque, u32::MAX) => job.draw::<_, false>(copy),
        (Blend::Add, Alpha::Cut | Alpha::Premultiplied, u32::MAX) => job.draw::<_, false>(Add),
        (Blend::Over, Alpha::Cut, ALPHA..) => job.draw::<_, false>(Tinted(tint, CutOut)),
        (Blend::Over, Alpha::Cut | Alpha::Straight, _) => {
            job.draw::<_, false>(Tinted(tint, StraightOver))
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
    fn draw<O: Operator, const FRAME: bool>(self, operator: O) -> u32 {
        let (cpu, area) = (self.target.cpu, self.mapping.area);
        let row_bytes = ((area.right - area.left) as usize) << self.pixels.layout.shift();
        let mut job = Job::<O, FRAME> { stretch: self, operator, drawn: 0 };
        cpu.run(row_bytes.max(SHUFFLING), &mut job);
        job.drawn
    }
}

struct Job<'a, 'b, O, const FRAME: bool> {
    stretch: Stretch<'a, 'b>,
    operator: O,
    drawn: u32,
}

impl<O: Operator, const FRAME: bool> Kernel for &mut Job<'_, '_, O, FRAME> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        if const { !has_shuffle::<S>() } {
            return;
        }
        let Job { stretch: Stretch { ref mut target, pixels, mapping }, operator, .. } = *self;
        let Some(columns) = Columns::new(simd, pixels, mapping, target) else { return };
        let (block, stride, vector) =
            (target.block(mapping.area), target.stride as u32, width::<S>() as u32);
        let row_bytes = block.width << pixels.layout.shift();
        let span = row_bytes.next_multiple_of(vector);
        let mut height = block.height;
        while height > 0 && (block.at + (height - 1) * stride + span) as usize > target.bytes.len()
        {
            height -= 1;
        }
        self.drawn = height;

        let (source, source_stride) = (pixels.bytes, pixels.stride as u32);
        let mut strip =
            Strip { bytes: target.bytes, stride, height, source, source_stride, rows: mapping.row };
        for top in (0..height).step_by(if FRAME { usize::MAX } else { BAND as usize }) {
            strip.height = if FRAME { height } else { BAND.min(height - top) };
            let (mut columns, mut at, mut bytes_left) =
                (columns, block.at + top * stride, row_bytes);
            while bytes_left > 0 {
                let drawn = if FRAME {
                    strip.draw_frame(simd, operator, at, bytes_left, &mut columns)
                } else if bytes_left <= vector {
                    strip.draw_sprite::<S, 1, true>(
                        simd,
                        operator,
                        at,
                        bytes_left,
                        [columns.next()],
                    )
                } else {
                    let pair = [columns.next(), columns.next()];
                    match mapping.row.down.part {
                        0 => strip.draw_sprite::<S, 2, false>(simd, operator, at, bytes_left, pair),
                        _ => strip.draw_sprite::<S, 2, true>(simd, operator, at, bytes_left, pair),
                    }
                };
                (at, bytes_left) = (at + drawn, bytes_left.saturating_sub(drawn));
            }
            let Ramp { start, down, unit, .. } = strip.rows;
            strip.rows.start = start.plus(down.times(BAND, unit), unit);
        }
    }
}

/// Where in a source row a vector is loaded from, and how it is shuffled.
#[derive(Clone, Copy)]
struct Column<S: Simd>(u32, S::u8s);

impl<S: Simd> Column<S> {
    #[inline(always)]
    fn fetch(self, simd: S, row: &[u8]) -> [S::u32s; 2] {
        [read(simd, &row[window(self.0, width::<S>() as u32)]).swizzle_dyn(self.1); 2]
    }
}

/// The column of each vector, from the left.
#[derive(Clone, Copy)]
struct Columns<S: Simd> {
    shuffler: Shuffler,
    next: Fractions<S>,
    step: Fraction,
    unit: u32,
    /// Loads start no later than this, which keeps the last row's inside the source.
    latest: u32,
}

impl<S: Simd> Columns<S> {
    #[inline(always)]
    fn new(simd: S, pixels: &Pixels, mapping: &Mapping, target: &Target) -> Option<Self> {
        let lanes = width::<S>() >> pixels.layout.shift();
        let shuffler = Shuffler::new::<S>(pixels, mapping, target.layout, lanes)?;
        let last_row = pixels.bytes.len() - (pixels.height as usize - 1) * pixels.stride;
        let latest = last_row.min(i32::MAX as usize).checked_sub(width::<S>())? as u32;
        let (next, step) = Fractions::along(simd, &mapping.column);
        Some(Self { shuffler, next, step, unit: mapping.column.unit, latest })
    }

    #[inline(always)]
    fn next(&mut self) -> Column<S> {
        let (start, shuffle) = match self.shuffler.size {
            4 => self.shuffler.at::<S>(self.advance()),
            _ => self.next_narrow(),
        };
        let early = start.saturating_sub(self.latest);
        Column(start - early, shuffle + early as u8)
    }

    /// The source columns of the next lanes.
    #[inline(always)]
    fn advance(&mut self) -> S::u32s {
        let columns = self.next.whole;
        self.next = self.next.plus(self.step, self.unit);
        columns
    }

    /// A vector holds two or four times as many of these pixels as it has lanes.
    #[inline(always)]
    fn next_narrow(&mut self) -> (u32, S::u8s) {
        let (size, first, second) = (self.shuffler.size, self.advance(), self.advance());
        let [third, last] = if size == 1 { [self.advance(), self.advance()] } else { [second; 2] };
        let leftmost = self.shuffler.leftmost::<S>(first, last);
        let words = (first - leftmost).narrow(second - leftmost);
        let shuffle = match size {
            1 => words.narrow((third - leftmost).narrow(last - leftmost)),
            _ => (words * 0x0202 + 0x0100).bitcast(),
        };
        (leftmost * size, shuffle)
    }
}

/// Draws some columns from top to bottom. Each method starts at the byte `at`,
/// stops short of `bytes_left`, and returns the bytes of a row that it covered.
struct Strip<'a> {
    bytes: &'a mut [u8],
    stride: u32,
    height: u32,
    source: &'a [u8],
    source_stride: u32,
    rows: Ramp,
}

impl Strip<'_> {
    /// `REPEATS` may be off where the rows step by a whole number, as a flip's do.
    #[inline(always)]
    fn draw_sprite<S: Simd, const N: usize, const REPEATS: bool>(
        &mut self,
        simd: S,
        operator: impl Operator,
        mut at: u32,
        bytes_left: u32,
        columns: [Column<S>; N],
    ) -> u32 {
        let (span, Ramp { start, down, unit, .. }) = ((N * width::<S>()) as u32, self.rows);
        let offset = |rows: i32| (rows as u32).wrapping_mul(self.source_stride);
        let (mut from, mut part, step) = (offset(start.whole), start.part, offset(down.whole));
        let (mask, mut rows_left) =
            (first(simd, bytes_left as usize - (N - 1) * width::<S>()), self.height);
        // One check of a row's length then serves both loads from it.
        let reach = columns[0].0.max(columns[N - 1].0) + width::<S>() as u32;
        loop {
            let (shown, source) = (from, &self.source[window(from, reach)]);
            let (texels, last) =
                (columns[0].fetch(simd, source), columns[N - 1].fetch(simd, source));
            loop {
                let (body, end) = self.bytes[window(at, span)].split_at_mut((N - 1) * width::<S>());
                if N > 1 {
                    update(
                        simd,
                        body,
                        #[inline(always)]
                        |under| operator.apply::<S>(texels, under),
                    );
                }
                update(
                    simd,
                    end,
                    #[inline(always)]
                    |under| operator.apply_within::<S>(last, under, mask),
                );
                (at, from, rows_left) = (at + self.stride, from.wrapping_add(step), rows_left - 1);
                if rows_left == 0 {
                    return span;
                }
                part += down.part;
                if REPEATS && part >= unit {
                    (part, from) = (part - unit, from.wrapping_add(self.source_stride));
                }
                if !REPEATS || from != shown {
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn draw_frame<S: Simd>(
        &mut self,
        simd: S,
        operator: impl Operator,
        mut at: u32,
        bytes_left: u32,
        columns: &mut Columns<S>,
    ) -> u32 {
        const MOST: usize = 256;
        let (mut starts, mut shuffles) = ([0; MOST], [splat(simd, 0).bitcast::<S::u8s>(); MOST]);
        let drawn = bytes_left.min((MOST * width::<S>()) as u32);
        let last = (drawn as usize - 1) / width::<S>();
        for (start, shuffle) in starts[..=last].iter_mut().zip(&mut shuffles) {
            Column(*start, *shuffle) = columns.next();
        }
        let (mask, mut row, mut above) =
            (first(simd, drawn as usize - last * width::<S>()), self.rows.start, None);
        for _ in 0..self.height {
            if above.replace(row.whole) == Some(row.whole) {
                self.bytes.copy_within(window(at - self.stride, drawn), at as usize);
            } else {
                let source = &self.source[(row.whole as u32 * self.source_stride) as usize..];
                let (body, end) = self.bytes[at as usize..].split_at_mut(last * width::<S>());
                for ((&start, &shuffle), piece) in
                    starts.iter().zip(&shuffles).zip(body.chunks_exact_mut(width::<S>()))
                {
                    let texels = Column::<S>(start, shuffle).fetch(simd, source);
                    update(
                        simd,
                        piece,
                        #[inline(always)]
                        |under| operator.apply::<S>(texels, under),
                    );
                }
                let texels = Column::<S>(starts[last], shuffles[last]).fetch(simd, source);
                update(
                    simd,
                    &mut end[..width::<S>()],
                    #[inline(always)]
                    |under| operator.apply_within::<S>(texels, under, mask),
                );
            }
            (at, row) = (at + self.stride, row.plus(self.rows.down, self.rows.unit));
        }
        drawn
    }
}
