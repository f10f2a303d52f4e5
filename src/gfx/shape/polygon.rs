//! Lines, triangles and polygons.
//!
//! A polygon's row is built as a bit a pixel. That needs neither an allocator
//! nor a sort, and edges that cross or touch still mark a pixel once.

use crate::geom::Point;
use crate::gfx::canvas::Canvas;
use crate::gfx::format::{Format, MAX_SIDE};
use crate::gfx::paint::Paint;
use crate::gfx::pen::{Spans, bit_runs};
use crate::gfx::target::{Area, Target};

impl<F: Format> Canvas<'_, F> {
    /// Draws a line one pixel thick, both ends included. It is the same in either direction.
    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, paint: impl Into<Paint>) {
        let edge = Edge::new(self.target.locate(from.into()), self.target.locate(to.into()));
        line(&mut self.target, edge, paint.into());
    }

    /// Fills a triangle, as [`fill_polygon`](Self::fill_polygon) does.
    pub fn fill_triangle<P: Into<Point>>(&mut self, a: P, b: P, c: P, paint: impl Into<Paint>) {
        self.fill_polygon(&[a.into(), b.into(), c.into()], paint);
    }

    /// Draws the three sides of a triangle.
    pub fn stroke_triangle<P: Into<Point>>(&mut self, a: P, b: P, c: P, paint: impl Into<Paint>) {
        self.stroke_polygon(&[a.into(), b.into(), c.into()], paint);
    }

    /// Fills the pixels whose centres are inside a polygon, by the even-odd rule.
    ///
    /// A point stands for the top left corner of its pixel. So a [`Rect`](crate::Rect)'s
    /// corners fill that rectangle, and polygons that share a side neither overlap nor part.
    pub fn fill_polygon(&mut self, points: &[Point], paint: impl Into<Paint>) {
        polygon(&mut self.target, points, Style::Fill, paint.into());
    }

    /// Draws a [`line`](Self::line) from each point to the next, and from the last to the first.
    pub fn stroke_polygon(&mut self, points: &[Point], paint: impl Into<Paint>) {
        polygon(&mut self.target, points, Style::Stroke, paint.into());
    }
}

/// A segment from its upper end.
#[derive(Clone, Copy)]
struct Edge {
    x: i64,
    y: i64,
    dx: i64,
    dy: i64,
}

impl Edge {
    #[inline]
    fn new(a: (i64, i64), b: (i64, i64)) -> Self {
        let (top, bottom) = if a.1 <= b.1 { (a, b) } else { (b, a) };
        Self { x: top.0, y: top.1, dx: bottom.0 - top.0, dy: bottom.1 - top.1 }
    }

    /// The first pixel of row `y` whose centre is not left of the edge, if it crosses that row.
    #[inline]
    fn crossing(self, y: i64) -> Option<i64> {
        let row = y - self.y;
        (0..self.dy)
            .contains(&row)
            .then(|| self.x + mul_add_div(2 * row + 1, self.dx, self.dy - 1, 2 * self.dy))
    }

    /// The pixels of the line in row `y`. Along the longer axis each step takes
    /// the nearest pixel, and of two the one farther from the upper end.
    #[inline]
    fn span(self, y: i64) -> Option<(i64, i64)> {
        let (row, length) = (y - self.y, self.dx.abs());
        if !(0..=self.dy).contains(&row) {
            return None;
        }
        let first_step = |row: i64| match row {
            0 => 0,
            _ if row > self.dy => length + 1,
            _ => mul_add_div(2 * row - 1, length, 2 * self.dy - 1, 2 * self.dy),
        };
        let (start, end) = if length >= self.dy {
            (first_step(row), first_step(row + 1))
        } else {
            let step = mul_add_div(2 * row, length, self.dy, 2 * self.dy);
            (step, step + 1)
        };
        Some(if self.dx < 0 {
            (self.x + 1 - end, self.x + 1 - start)
        } else {
            (self.x + start, self.x + end)
        })
    }
}

/// `(a * b + add) / divisor`, rounded down.
#[inline]
fn mul_add_div(a: i64, b: i64, add: i64, divisor: i64) -> i64 {
    match a.checked_mul(b).and_then(|product| product.checked_add(add)) {
        Some(sum) => sum.div_euclid(divisor),
        None => (i128::from(a) * i128::from(b) + i128::from(add)).div_euclid(divisor.into()) as i64,
    }
}

fn line(target: &mut Target, edge: Edge, paint: Paint) {
    let bounds = Area::new((edge.x + edge.dx.min(0), edge.y), edge.dx.abs() + 1, edge.dy + 1);
    let Some(visible) = target.visible(bounds) else { return };
    let mut spans = Spans::new(target, paint);
    if edge.dx == 0 {
        return spans.add(visible);
    }
    for y in visible.top..visible.bottom {
        if let Some((left, right)) = edge.span(y) {
            spans.row(y, left, right);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Fill,
    Stroke,
}

fn polygon(target: &mut Target, points: &[Point], style: Style, paint: Paint) {
    let Some(&last) = points.last() else { return };
    let (low, high) = points.iter().fold((last, last), |(low, high), point| {
        (
            Point::new(low.x.min(point.x), low.y.min(point.y)),
            Point::new(high.x.max(point.x), high.y.max(point.y)),
        )
    });
    let ((left, top), (right, bottom)) = (target.locate(low), target.locate(high));
    let Some(visible) = target.visible(Area { left, top, right: right + 1, bottom: bottom + 1 })
    else {
        return;
    };
    let (origin, width) = (target.origin, visible.right - visible.left);
    // With columns counted from the first visible one.
    let place = |point: Point| {
        (origin.0 + i64::from(point.x) - visible.left, origin.1 + i64::from(point.y))
    };

    let mut spans = Spans::new(target, paint);
    let mut bits = [0u64; MAX_SIDE as usize / 64 + 1];
    let bits = &mut bits[..=width as usize / 64];
    for y in visible.top..visible.bottom {
        let mut previous = place(last);
        for &point in points {
            let edge = Edge::new(core::mem::replace(&mut previous, place(point)), previous);
            if style == Style::Fill {
                if let Some(x) = edge.crossing(y) {
                    let x = x.clamp(0, width) as usize;
                    // Flips the rest of this word; the carry below flips the later words.
                    bits[x / 64] ^= u64::MAX << (x % 64);
                }
            } else if let Some((left, right)) = edge.span(y) {
                set_range(bits, left.clamp(0, width) as usize, right.clamp(0, width) as usize);
            }
        }
        let mut carry = 0;
        for (word, x) in bits.iter_mut().zip((visible.left..).step_by(64)) {
            let word = core::mem::take(word) ^ carry;
            if style == Style::Fill {
                carry = (word as i64 >> 63) as u64;
            }
            for (start, end) in bit_runs(word) {
                spans.row(y, x + start, x + end);
            }
        }
    }
}

fn set_range(bits: &mut [u64], start: usize, end: usize) {
    let below =
        |limit: usize, word: usize| !u64::MAX.unbounded_shl(limit.saturating_sub(word * 64) as u32);
    for (word, bits) in bits.iter_mut().enumerate().take(end.div_ceil(64)).skip(start / 64) {
        *bits |= below(end, word) & !below(start, word);
    }
}
