//! The first stage of the pipeline: fetching the source pixels that a mapping names.

use core::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{count, has_shuffle, indexes, lane, last_vector, read, splat, width, window};
use super::math::swap_red_and_blue;
use super::rgb565::byte_order;
use crate::gfx::format::Layout;
use crate::gfx::mapping::{Fraction, Mapping, Ramp};
use crate::gfx::source::Pixels;

/// A `Fraction` in each lane.
#[derive(Clone, Copy)]
pub struct Fractions<S: Simd> {
    pub whole: S::u32s,
    part: S::u32s,
}

impl<S: Simd> Fractions<S> {
    /// A ramp's values along one vector, and its step from one vector to the next.
    #[inline(always)]
    pub fn along(simd: S, ramp: &Ramp) -> (Self, Fraction) {
        let mut values = Self {
            whole: splat(simd, ramp.start.whole as u32),
            part: splat(simd, ramp.start.part),
        };
        let mut step = ramp.across;
        if step.part == 0 {
            values.whole += indexes(simd) * step.whole as u32;
            return (values, Fraction { whole: step.whole * count::<S>() as i32, part: 0 });
        }
        for bit in 0..count::<S>().ilog2() {
            let (stays, moved) =
                ((indexes(simd) & 1 << bit).simd_eq(0), values.plus(step, ramp.unit));
            values = Self {
                whole: stays.select(values.whole, moved.whole),
                part: stays.select(values.part, moved.part),
            };
            step = step.plus(step, ramp.unit);
        }
        (values, step)
    }

    #[inline(always)]
    pub fn plus(self, step: Fraction, unit: u32) -> Self {
        let (whole, part) = (self.whole + step.whole as u32, self.part + step.part);
        // Both parts are below `unit`, so the sum is within an `i32` of it.
        let below = (part - unit).bitcast::<S::i32s>().simd_lt(0);
        Self { whole: below.select(whole, whole + 1), part: part.min(part - unit) }
    }
}

/// The source coordinates of one vector of target pixels.
#[derive(Clone, Copy)]
pub struct Position<S: Simd> {
    columns: Fractions<S>,
    rows: Fractions<S>,
}

impl<S: Simd> Position<S> {
    /// The source row of the first lane.
    #[inline(always)]
    pub fn row(&self) -> u32 {
        lane::<S>(self.rows.whole, 0)
    }
}

/// How the coordinates change from one vector to another.
#[derive(Clone, Copy)]
pub struct Step {
    column: Fraction,
    row: Fraction,
}

/// Fills vectors with a raw pixel in each lane: 16-bit ones little-endian and
/// 32-bit ones in the target's channel order. Bytes above a pixel are arbitrary.
pub struct Sampler<'a> {
    pixels: &'a Pixels<'a>,
    mapping: &'a Mapping,
    swapped: bool,
    shuffler: Option<Shuffler>,
    pub down: Step,
    pub across: Step,
}

impl<'a> Sampler<'a> {
    /// Also returns the position of the top left vector.
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        pixels: &'a Pixels,
        mapping: &'a Mapping,
        target: Layout,
    ) -> (Self, Position<S>) {
        let (columns, column) = Fractions::along(simd, &mapping.column);
        let (rows, row) = Fractions::along(simd, &mapping.row);
        let (swapped, shuffler) = (
            is_swapped(pixels.layout, target),
            Shuffler::new::<S>(pixels, mapping, target, count::<S>()),
        );
        let down = Step { column: mapping.column.down, row: mapping.row.down };
        (
            Self { pixels, mapping, swapped, shuffler, down, across: Step { column, row } },
            Position { columns, rows },
        )
    }

    #[inline(always)]
    pub fn advance<S: Simd>(&self, from: Position<S>, step: Step) -> Position<S> {
        Position {
            columns: from.columns.plus(step.column, self.mapping.column.unit),
            rows: from.rows.plus(step.row, self.mapping.row.unit),
        }
    }

    /// `step`, taken `times` times, a power of two.
    #[inline(always)]
    pub fn repeat(&self, step: Step, times: usize) -> Step {
        let Mapping { column, row, .. } = self.mapping;
        Step {
            column: step.column.times(times as u32, column.unit),
            row: step.row.times(times as u32, row.unit),
        }
    }

    /// Fetches a run of vectors, going down or across. For a rotated sprite it
    /// also marks the lanes that are inside it, and leaves out the vectors at
    /// each end that have none. Returns the vectors that it fetched.
    #[inline(always)]
    pub fn fetch<S: Simd>(
        &self,
        simd: S,
        mut position: Position<S>,
        downward: bool,
        run: &mut [S::u32s],
        inside: &mut [S::u32s],
    ) -> Range<usize> {
        if let Some(shuffler) = self.shuffler.filter(|_| const { has_shuffle::<S>() }) {
            self.shuffle(simd, shuffler, position, downward, run);
            return 0..run.len();
        }
        let (step, pitch) = (
            if downward { self.down } else { self.across },
            (self.pixels.stride >> self.pixels.layout.shift()) as u32,
        );
        let mut shown = 0u32;
        for (index, (places, inside)) in run.iter_mut().zip(inside).enumerate() {
            let (columns, rows) = (position.columns.whole, position.rows.whole);
            let mask = columns.simd_lt(self.pixels.width) & rows.simd_lt(self.pixels.height);
            *inside = mask.to_vector().bitcast();
            *places = (rows * pitch + columns) & *inside;
            shown |= u32::from(mask.any_true()) << index;
            position = self.advance(position, step);
        }
        let end = (u32::BITS - shown.leading_zeros()) as usize;
        let fetched = end.min(shown.trailing_zeros() as usize)..end;
        let run = &mut run[fetched.clone()];
        match self.pixels.layout.bytes() {
            1 => gather::<S, 1>(self.pixels.bytes, run),
            2 => gather::<S, 2>(self.pixels.bytes, run),
            _ => gather::<S, 4>(self.pixels.bytes, run),
        }
        if self.swapped {
            let wide = self.pixels.layout.bytes() == 4;
            for raw in run {
                *raw =
                    if wide { swap_red_and_blue::<S>(*raw) } else { byte_order::<S>(*raw, true) };
            }
        }
        fetched
    }

    #[inline(always)]
    fn shuffle<S: Simd>(
        &self,
        simd: S,
        shuffler: Shuffler,
        from: Position<S>,
        downward: bool,
        run: &mut [S::u32s],
    ) {
        let (bytes, stride) = (self.pixels.bytes, self.pixels.stride as u32);
        let (mut columns, mut row) = (
            from.columns,
            Fraction { whole: from.row() as i32, part: lane::<S>(from.rows.part, 0) },
        );
        let (mut start, mut shuffle) = shuffler.at::<S>(columns.whole);
        for raw in run {
            let at = row.whole as u32 * stride + start;
            *raw = if let Some(whole) = bytes.get(window(at, width::<S>() as u32)) {
                read(simd, whole).swizzle_dyn(shuffle)
            } else {
                let (last, early) = last_vector(simd, bytes, at);
                last.swizzle_dyn(shuffle + early)
            };
            if downward {
                row = row.plus(self.down.row, self.mapping.row.unit);
            } else {
                columns = columns.plus(self.across.column, self.mapping.column.unit);
                (start, shuffle) = shuffler.at::<S>(columns.whole);
            }
        }
    }
}

/// Replaces each lane, the number of a pixel of `SIZE` bytes, with that pixel.
#[inline(always)]
fn gather<S: Simd, const SIZE: usize>(bytes: &[u8], run: &mut [S::u32s]) {
    let pixels = bytes.as_chunks::<SIZE>().0;
    for places in run {
        *places = S::u32s::from_fn(
            places.token(),
            #[inline(always)]
            |lane| {
                let mut raw = [0; 4];
                raw[..SIZE].copy_from_slice(&pixels[places[lane] as usize]);
                u32::from_le_bytes(raw)
            },
        );
    }
}

/// Whether a pixel's bytes need reordering on their way to a target.
#[inline(always)]
fn is_swapped(source: Layout, target: Layout) -> bool {
    match source {
        Layout::Rgba | Layout::Bgra => (source == Layout::Bgra) != (target == Layout::Bgra),
        _ => source == Layout::Rgb565Be,
    }
}

/// Spreads one load over the lanes, where that load holds every pixel that a vector shows.
#[derive(Clone, Copy)]
pub struct Shuffler {
    backward: bool,
    pub size: u32,
    /// Where each byte of a lane comes from within its pixel.
    order: u32,
}

impl Shuffler {
    /// For vectors that show `shown` pixels.
    #[inline(always)]
    pub fn new<S: Simd>(
        pixels: &Pixels,
        mapping: &Mapping,
        target: Layout,
        shown: usize,
    ) -> Option<Self> {
        let (Fraction { whole, part }, size) = (mapping.column.across, pixels.layout.bytes());
        let longest_step = if whole < 0 { -whole } else { whole + i32::from(part > 0) } as usize;
        let fits = ((shown - 1) * longest_step + 1) * size <= width::<S>();
        let order = match (is_swapped(pixels.layout, target), size) {
            (false, _) => 0x0302_0100,
            (true, 4) => 0x0300_0102,
            (true, _) => 0x0302_0001,
        };
        let works = fits && mapping.upright && pixels.bytes.len() >= width::<S>();
        works.then_some(Self { backward: whole < 0, size: size as u32, order })
    }

    /// The lowest column from the first lane of `first` to the last of `last`.
    #[inline(always)]
    pub fn leftmost<S: Simd>(self, first: S::u32s, last: S::u32s) -> u32 {
        let (columns, index) = if self.backward { (last, count::<S>() - 1) } else { (first, 0) };
        (lane::<S>(columns, index) as i32).max(0) as u32
    }

    /// The byte in a row to load from, and the shuffle, for these columns.
    #[inline(always)]
    pub fn at<S: Simd>(self, columns: S::u32s) -> (u32, S::u8s) {
        let leftmost = self.leftmost::<S>(columns, columns);
        (
            leftmost * self.size,
            ((columns - leftmost) * (self.size * 0x0101_0101) + self.order).bitcast(),
        )
    }
}
