//! Where a segment lies in each row: exact at any `i32` position, with no division a row.

use core::iter;
use core::ops::Range;

use crate::gfx::target::Area;

/// A segment from its upper end.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    x: i64,
    y: i64,
    pub dx: i64,
    pub dy: i64,
}

impl Edge {
    #[inline]
    pub fn new(a: (i64, i64), b: (i64, i64)) -> Self {
        let (top, bottom) = if a.1 <= b.1 { (a, b) } else { (b, a) };
        Self { x: top.0, y: top.1, dx: bottom.0 - top.0, dy: bottom.1 - top.1 }
    }

    /// The box around its line.
    pub fn bounds(self) -> Area {
        Area::new((self.x + self.dx.min(0), self.y), self.dx.abs() + 1, self.dy + 1)
    }

    /// Gives each of `rows` that it crosses, with the first pixel whose centre is not left of it.
    #[inline]
    pub fn crossings(self, rows: Range<i64>, mut each: impl FnMut(i64, i64)) {
        let Self { x, y, dx, dy } = self;
        let rows = rows.start.max(y)..rows.end.min(y + dy);
        if !rows.is_empty() {
            let columns = quotients(rows.start - y, 2 * dx, dx + dy - 1, 2 * dy);
            rows.zip(columns).for_each(|(row, column)| each(row, x + column));
        }
    }

    /// Gives the pixels of its line in each of `rows`. Along the longer axis each
    /// step takes the nearest pixel, and of two the one farther from the upper end.
    #[inline]
    pub fn spans(self, rows: Range<i64>, mut each: impl FnMut(i64, Range<i64>)) {
        let (Self { x, y, dx, dy }, length) = (self, self.dx.abs());
        let rows = rows.start.max(y)..rows.end.min(y + dy + 1);
        if rows.is_empty() {
            return;
        }
        let (step, add, divisor) = match dy {
            0 => (length + 1, 0, 1),
            _ if length < dy => (2 * length, dy, 2 * dy),
            _ => (2 * length, 2 * dy - 1 - length, 2 * dy),
        };
        let mut starts =
            quotients(rows.start - y, step, add, divisor).map(|start| start.clamp(0, length + 1));
        let mut start = starts.next().unwrap_or(0);
        for (row, next) in rows.zip(starts) {
            let end = if length < dy { start + 1 } else { next };
            each(row, if dx < 0 { x + 1 - end..x + 1 - start } else { x + start..x + end });
            start = next;
        }
    }

    /// Gives the same pixels one by one, as far as `area`, a part of its bounds, reaches along it.
    #[inline]
    pub fn pixels(self, area: Area, mut each: impl FnMut((i64, i64))) {
        let (Self { x, y, dy, .. }, length, sign) = (self, self.dx.abs(), self.dx.signum());
        let steep = length <= dy;
        let (steps, long, short) = match sign {
            _ if steep => (area.top - y..area.bottom - y, dy.max(1), length),
            1 => (area.left - x..area.right - x, length, dy),
            _ => (x + 1 - area.right..x + 1 - area.left, length, dy),
        };
        for (aside, step) in quotients(steps.start, 2 * short, long, 2 * long).zip(steps) {
            let (across, down) = if steep { (aside, step) } else { (step, aside) };
            each((x + sign * across, y + down));
        }
    }
}

/// `(index * step + add) / divisor`, rounded down, for each index from `first` on.
#[inline]
fn quotients(first: i64, step: i64, add: i64, divisor: i64) -> impl Iterator<Item = i64> {
    let mut whole = match first.checked_mul(step).and_then(|product| product.checked_add(add)) {
        Some(sum) => sum.div_euclid(divisor),
        None => (i128::from(first) * i128::from(step) + i128::from(add)).div_euclid(divisor.into())
            as i64,
    };
    // The remainder is small, so what overflows on the way to it cancels.
    let mut part =
        first.wrapping_mul(step).wrapping_add(add).wrapping_sub(whole.wrapping_mul(divisor));
    let (whole_step, part_step) = (step.div_euclid(divisor), step.rem_euclid(divisor));
    iter::repeat_with(move || {
        let (quotient, carry) = (whole, part + part_step >= divisor);
        whole += whole_step + i64::from(carry);
        part += if carry { part_step - divisor } else { part_step };
        quotient
    })
}
