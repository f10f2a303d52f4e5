//! Which source pixel each target pixel shows: the one place that flips, turns,
//! scales and rotates.
//!
//! Each source coordinate is a linear function of the target's, held as an
//! exact fraction. Stepping it cannot drift, so the result does not depend on
//! the clip or on how many pixels a vector holds.

use super::options::{ANGLE_BITS, Blit, Size};
use super::target::{Area, Target};

/// `whole + part / unit`, with `part` below the ramp's `unit`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fraction {
    pub whole: i32,
    pub part: u32,
}

impl Fraction {
    #[inline]
    fn new(numerator: i64, unit: u32) -> Self {
        // Division is slow, and most blits are not scaled.
        if unit == 1 || (0..i64::from(unit)).contains(&numerator) {
            let whole = if unit == 1 { numerator } else { 0 };
            return Self { whole: whole as i32, part: (numerator - whole) as u32 };
        }
        let unit = i64::from(unit);
        Self { whole: numerator.div_euclid(unit) as i32, part: numerator.rem_euclid(unit) as u32 }
    }

    #[inline(always)]
    pub fn plus(self, other: Self, unit: u32) -> Self {
        let part = self.part + other.part;
        let carry = part >= unit;
        Self {
            whole: self.whole.wrapping_add(other.whole).wrapping_add(carry.into()),
            part: if carry { part - unit } else { part },
        }
    }

    /// `times` is a power of two.
    #[inline(always)]
    pub fn times(self, times: u32, unit: u32) -> Self {
        (0..times.ilog2()).fold(self, |sum, _| sum.plus(sum, unit))
    }

    fn negated(self, unit: u32) -> Self {
        match self.part {
            0 => Self { whole: -self.whole, part: 0 },
            part => Self { whole: -self.whole - 1, part: unit - part },
        }
    }
}

/// One source coordinate: its value at the first visible pixel, and its steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    pub start: Fraction,
    pub across: Fraction,
    pub down: Fraction,
    /// At most `i32::MAX`, so that two parts add up within a `u32`.
    pub unit: u32,
}

impl Ramp {
    fn mirrored(self, length: u32) -> Self {
        let Self { start, across, down, unit } = self;
        let start =
            Fraction { whole: length as i32 - 1 - start.whole, part: unit - 1 - start.part };
        Self { start, across: across.negated(unit), down: down.negated(unit), unit }
    }
}

/// One axis of the scaling: `source` pixels of the sprite cover `drawn` of the target.
#[derive(Clone, Copy)]
struct Scale {
    source: i64,
    drawn: u32,
    /// The whole sprite's length on the target.
    length: i64,
}

impl Scale {
    #[inline]
    fn new(size: Size, axis: usize, source: u32) -> Option<Self> {
        let source = i64::from(source);
        let length = match size {
            Size::Times(times) => {
                let length = source * i64::from(times);
                return (length > 0).then_some(Self { source: 1, drawn: times as u32, length });
            }
            Size::Zoom(factor) => {
                ((source * factor.clamp(0, 1 << 47) + 0x8000) >> 16).min(i32::MAX.into())
            }
            Size::Exactly(size) => size[axis].into(),
        };
        (length > 0 && source > 0).then_some(Self { source, drawn: length as u32, length })
    }

    /// The source coordinate under the centre of the pixel `skipped` from the edge, and its step.
    #[inline]
    fn sample(self, skipped: i64) -> (Fraction, Fraction) {
        let start = skipped * self.source + self.source / 2;
        (Fraction::new(start, self.drawn), Fraction::new(self.source, self.drawn))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Mapping {
    /// The visible pixels that the sprite may cover.
    pub area: Area,
    pub column: Ramp,
    pub row: Ramp,
    /// Whether rows stay rows and columns stay columns, and so the sprite fills the area.
    pub upright: bool,
}

impl Mapping {
    /// `None` when nothing of a sprite of this size is visible.
    #[inline(always)]
    pub fn new(
        target: &Target,
        mut size: [u32; 2],
        corner: (i64, i64),
        options: &Blit,
    ) -> Option<Self> {
        let transposed = options.orientation.is_transposed();
        if transposed {
            size.reverse();
        }
        let scales = [Scale::new(options.size, 0, size[0])?, Scale::new(options.size, 1, size[1])?];
        let (area, mut ramps) = match options.rotation {
            None => upright(target, scales, corner)?,
            Some(Rotation { angle, map }) => map(target, scales, corner, angle, size, options)?,
        };
        for (axis, flipped) in options.orientation.flips().into_iter().enumerate() {
            if flipped {
                ramps[axis] = ramps[axis].mirrored(size[axis]);
            }
        }
        let [column, row] = if transposed { [ramps[1], ramps[0]] } else { ramps };
        Some(Self { area, column, row, upright: !transposed && options.rotation.is_none() })
    }

    /// Leaves out rows at the top of an upright mapping.
    pub fn skip_rows(&mut self, rows: u32) {
        self.area.top += i64::from(rows);
        for _ in 0..rows {
            self.row.start = self.row.start.plus(self.row.down, self.row.unit);
        }
    }
}

#[inline(always)]
fn upright(target: &Target, [x, y]: [Scale; 2], corner: (i64, i64)) -> Option<(Area, [Ramp; 2])> {
    let area = target.visible(Area::new(corner, x.length, y.length))?;
    let still = Fraction::default();
    let (start, across) = x.sample(area.left - corner.0);
    let first = Ramp { start, across, down: still, unit: x.drawn };
    let (start, down) = y.sample(area.top - corner.1);
    Some((area, [first, Ramp { start, across: still, down, unit: y.drawn }]))
}

/// The pivot in the flipped and turned sprite, in half pixels so that a centre is whole.
fn doubled_pivot(size: [u32; 2], options: &Blit) -> [i128; 2] {
    let Some(pivot) = options.pivot else {
        return size.map(i128::from);
    };
    let pivot =
        if options.orientation.is_transposed() { [pivot.y, pivot.x] } else { [pivot.x, pivot.y] };
    let flips = options.orientation.flips();
    [0, 1].map(|axis| {
        let at = i128::from(pivot[axis]);
        2 * if flips[axis] { i128::from(size[axis]) - at } else { at }
    })
}

/// An angle, with the code that maps it: a program that never rotates links none of that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rotation {
    /// Sine and cosine.
    angle: [i32; 2],
    map: Rotator,
}

type Rotator =
    fn(&Target, [Scale; 2], (i64, i64), [i32; 2], [u32; 2], &Blit) -> Option<(Area, [Ramp; 2])>;

impl Rotation {
    pub fn new(sin: i32, cos: i32) -> Self {
        Self { angle: [sin, cos], map: rotated }
    }
}

impl PartialEq for Rotation {
    fn eq(&self, other: &Self) -> bool {
        self.angle == other.angle
    }
}

impl Eq for Rotation {}

fn rotated(
    target: &Target,
    scales: [Scale; 2],
    corner: (i64, i64),
    [sin, cos]: [i32; 2],
    size: [u32; 2],
    options: &Blit,
) -> Option<(Area, [Ramp; 2])> {
    const SUBPIXEL_BITS: u32 = 16;
    const UNIT: u32 = 1 << ANGLE_BITS;
    let (sin, cos, pivot) = (i64::from(sin), i64::from(cos), doubled_pivot(size, options));

    // From the sprite's corner to the pivot, and the pivot's place, on the target.
    let arm = [0, 1].map(|axis| {
        let Scale { source, drawn, .. } = scales[axis];
        ((pivot[axis] * i128::from(drawn)) << (SUBPIXEL_BITS - 1)) / i128::from(source)
    });
    let center = [
        (i128::from(corner.0) << SUBPIXEL_BITS) + arm[0],
        (i128::from(corner.1) << SUBPIXEL_BITS) + arm[1],
    ];

    let edges = [0, 1]
        .map(|axis| [-arm[axis], (i128::from(scales[axis].length) << SUBPIXEL_BITS) - arm[axis]]);
    let reach = |center: i128, by_x: i64, by_y: i64| {
        let [xs, ys] =
            [edges[0].map(|x| x * i128::from(by_x)), edges[1].map(|y| y * i128::from(by_y))];
        let pixel = |turned: i128| {
            ((center + (turned >> ANGLE_BITS)) >> SUBPIXEL_BITS).clamp(-1 << 40, 1 << 40) as i64
        };
        (pixel(xs[0].min(xs[1]) + ys[0].min(ys[1])), pixel(xs[0].max(xs[1]) + ys[0].max(ys[1])) + 1)
    };
    let ((left, right), (top, bottom)) = (reach(center[0], cos, -sin), reach(center[1], sin, cos));
    let area = target.visible(Area { left, top, right, bottom })?;

    let from_pivot =
        |pixel: i64, center: i128| (i128::from(2 * pixel + 1) << (SUBPIXEL_BITS - 1)) - center;
    let (dx, dy) = (from_pivot(area.left, center[0]), from_pivot(area.top, center[1]));
    let ramp = |axis: usize, across: i64, down: i64| {
        let Scale { source, drawn, .. } = scales[axis];
        let [across, down] = [across, down].map(|step| step * source / i64::from(drawn));
        let moved = (dx * i128::from(across) + dy * i128::from(down)) >> SUBPIXEL_BITS;
        // No canvas is wide enough to step back into the sprite from this far outside it.
        let start = ((pivot[axis] << (ANGLE_BITS - 1)) + moved).clamp(-1 << 60, 1 << 60) as i64;
        let [start, across, down] = [start, across, down].map(|value| Fraction::new(value, UNIT));
        Ramp { start, across, down, unit: UNIT }
    };
    Some((area, [ramp(0, cos, sin), ramp(1, -sin, cos)]))
}
