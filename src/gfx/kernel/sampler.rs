//! The first stage of the pipeline: fetching the source pixels that a mapping names.

use fearless_simd::prelude::*;

use super::codec::byte_order;
use super::lanes::{count, indexes, load, splat, width};
use super::math::swap_red_and_blue;
use crate::gfx::format::Layout;
use crate::gfx::mapping::{Fraction, Mapping, Ramp};
use crate::gfx::source::Pixels;

/// A `Fraction` in each lane.
#[derive(Clone, Copy)]
struct Fractions<S: Simd> {
    whole: S::u32s,
    part: S::u32s,
}

impl<S: Simd> Fractions<S> {
    /// A ramp's values along one vector, and its step from one vector to the next.
    #[inline(always)]
    fn along(simd: S, ramp: &Ramp) -> (Self, Fraction) {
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
    fn plus(self, step: Fraction, unit: u32) -> Self {
        let (whole, part) = (self.whole + step.whole as u32, self.part + step.part);
        // Both parts are below `unit`, so the sum is within an `i32` of it.
        let below = (part - unit).bitcast::<S::i32s>().simd_lt(0);
        Self { whole: below.select(whole, whole + 1), part: below.select(part, part - unit) }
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
        self.rows.whole[0]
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
    /// Whether a pixel's bytes need reordering.
    swapped: bool,
    /// Whether one load holds all the pixels that one vector shows.
    shuffles: bool,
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
        rotated: bool,
    ) -> (Self, Position<S>) {
        let (columns, column) = Fractions::along(simd, &mapping.column);
        let (rows, row) = Fractions::along(simd, &mapping.row);
        let swapped = match pixels.layout {
            Layout::Rgba | Layout::Bgra => {
                (pixels.layout == Layout::Bgra) != (target == Layout::Bgra)
            }
            layout => layout == Layout::Rgb565Be,
        };
        let Fraction { whole, part } = mapping.column.across;
        let longest_step = if whole < 0 { -whole } else { whole + i32::from(part > 0) } as usize;
        let fits = ((count::<S>() - 1) * longest_step + 1) * pixels.layout.bytes() <= width::<S>();
        let shuffles = has_shuffle(simd) && fits && mapping.is_upright() && !rotated;
        let down = Step { column: mapping.column.down, row: mapping.row.down };
        (
            Self { pixels, mapping, swapped, shuffles, down, across: Step { column, row } },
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
    pub fn repeat(&self, mut step: Step, times: usize) -> Step {
        for _ in 0..times.ilog2() {
            step.column = step.column.plus(step.column, self.mapping.column.unit);
            step.row = step.row.plus(step.row, self.mapping.row.unit);
        }
        step
    }

    /// Fetches a run of vectors, going down or across.
    #[inline(always)]
    pub fn fetch<S: Simd>(&self, simd: S, from: Position<S>, downward: bool, run: &mut [S::u32s]) {
        if self.shuffles {
            return if downward {
                self.shuffle_down(simd, from, run)
            } else {
                self.shuffle_across(simd, from, run)
            };
        }
        let step = if downward { self.down } else { self.across };
        match self.pixels.layout.bytes() {
            1 => self.gather::<S, 1>(from, step, run),
            2 => self.gather::<S, 2>(from, step, run),
            _ => self.gather::<S, 4>(from, step, run),
        }
        if self.swapped {
            let wide = self.pixels.layout.bytes() == 4;
            for raw in run {
                *raw =
                    if wide { swap_red_and_blue::<S>(*raw) } else { byte_order::<S>(*raw, true) };
            }
        }
    }

    /// Clears the texels of a run that were fetched from outside the source.
    #[inline(always)]
    pub fn trim<S: Simd>(
        &self,
        simd: S,
        mut position: Position<S>,
        downward: bool,
        run: &mut [S::u32s],
    ) {
        for texels in run {
            *texels = self.inside(position).select(*texels, splat(simd, 0));
            position = self.advance(position, if downward { self.down } else { self.across });
        }
    }

    #[inline(always)]
    fn inside<S: Simd>(&self, position: Position<S>) -> S::mask32s {
        position.columns.whole.simd_lt(self.pixels.width)
            & position.rows.whole.simd_lt(self.pixels.height)
    }

    /// The byte in a row to load from, and the shuffle that spreads that load over the lanes.
    #[inline(always)]
    fn shuffle<S: Simd>(&self, columns: S::u32s) -> (usize, S::u8s) {
        let backward = self.mapping.column.across.whole < 0;
        let leftmost =
            if backward { (columns[count::<S>() - 1] as i32).max(0) as u32 } else { columns[0] };
        let size = self.pixels.layout.bytes() as u32;
        let order = match (self.swapped, size) {
            (false, _) => 0x0302_0100,
            (true, 4) => 0x0300_0102,
            (true, _) => 0x0302_0001,
        };
        (
            (leftmost * size) as usize,
            ((columns - leftmost) * (size * 0x0101_0101) + order).bitcast(),
        )
    }

    #[inline(always)]
    fn shuffle_down<S: Simd>(&self, simd: S, from: Position<S>, run: &mut [S::u32s]) {
        let Pixels { bytes, stride, .. } = *self.pixels;
        let (start, shuffle) = self.shuffle::<S>(from.columns.whole);
        let mut row = Fraction { whole: from.rows.whole[0] as i32, part: from.rows.part[0] };
        for raw in run {
            *raw = load(simd, bytes, row.whole as usize * stride + start).swizzle_dyn(shuffle);
            row = row.plus(self.down.row, self.mapping.row.unit);
        }
    }

    #[inline(always)]
    fn shuffle_across<S: Simd>(&self, simd: S, from: Position<S>, run: &mut [S::u32s]) {
        let row = &self.pixels.bytes[from.rows.whole[0] as usize * self.pixels.stride..];
        let mut columns = from.columns;
        for raw in run {
            let (start, shuffle) = self.shuffle::<S>(columns.whole);
            *raw = load(simd, row, start).swizzle_dyn(shuffle);
            columns = columns.plus(self.across.column, self.mapping.column.unit);
        }
    }

    #[inline(always)]
    fn gather<S: Simd, const SIZE: usize>(
        &self,
        mut position: Position<S>,
        step: Step,
        run: &mut [S::u32s],
    ) {
        let source = self.pixels.bytes.as_chunks::<SIZE>().0;
        let (pitch, Some(last)) = (self.pixels.stride / SIZE, source.len().checked_sub(1)) else {
            return;
        };
        for raw in run {
            if self.inside(position).any_true() {
                let (columns, rows) = (position.columns.whole, position.rows.whole);
                let places = rows * pitch as u32 + columns;
                for lane in 0..count::<S>() {
                    let mut bytes = [0; 4];
                    bytes[..SIZE].copy_from_slice(&source[(places[lane] as usize).min(last)]);
                    raw[lane] = u32::from_le_bytes(bytes);
                }
            }
            position = self.advance(position, step);
        }
    }
}

/// SSE2 and the scalar level shuffle a byte at a time, which is slower than gathering.
#[inline(always)]
fn has_shuffle<S: Simd>(simd: S) -> bool {
    let on_x86 = cfg!(any(target_arch = "x86", target_arch = "x86_64"));
    if on_x86 { width::<S>() > 16 } else { !simd.level().is_fallback() }
}
