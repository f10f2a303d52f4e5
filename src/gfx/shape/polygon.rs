//! Lines, triangles and polygons.
//!
//! A band of a polygon is built as a bit a pixel. That needs neither an allocator
//! nor a sort, and edges that cross or touch still mark a pixel once.

use core::iter;

use super::edge::Edge;
use crate::geom::Point;
use crate::gfx::canvas::Canvas;
use crate::gfx::format::{Format, Layout, MAX_SIDE};
use crate::gfx::paint::Paint;
use crate::gfx::pen::{Pen, Spans};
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

fn line(target: &mut Target, edge: Edge, paint: Paint) {
    let Some(visible) = target.visible(edge.bounds()) else { return };
    // From about this many pixels a row on, spans are quicker than pixels.
    const FLAT: i64 = 6;
    match Pen::new(target, paint).plain() {
        Some(raw) if edge.dx.abs() < FLAT * (edge.dy + 1) => {
            let mut target = target.reborrow();
            match target.layout.bytes() {
                1 => edge.pixels(visible, |place| target.write(Layout::Indexed, place, raw)),
                2 => edge.pixels(visible, |place| target.write(Layout::Rgb565, place, raw)),
                _ => edge.pixels(visible, |place| target.write(Layout::Rgba, place, raw)),
            }
        }
        _ if edge.dx == 0 => Pen::new(target, paint).fill(target, visible),
        _ => {
            let mut spans = Spans::new(target, paint);
            edge.spans(visible.top..visible.bottom, |y, span| spans.row(y, span.start, span.end));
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
    let (origin, pen) = (target.origin, Pen::new(target, paint));
    let edges = |left: i64| {
        let place =
            move |at: Point| (origin.0 + i64::from(at.x) - left, origin.1 + i64::from(at.y));
        let starts = iter::once(&last).chain(points);
        starts.zip(points).map(move |(&from, &to)| Edge::new(place(from), place(to)))
    };
    if style == Style::Stroke && pen.plain().is_some() {
        // Where sides meet, storing a pixel twice does no harm.
        return edges(0).for_each(|edge| line(target, edge, paint));
    }

    let width = visible.right - visible.left;
    let pitch = width as usize / 64 + 1;
    let mut bits = [0u64; MAX_SIDE as usize / 64 + 1];
    let band = (bits.len() / pitch).min(64);
    for top in (visible.top..visible.bottom).step_by(band) {
        let rows = top..visible.bottom.min(top + band as i64);
        let bits = &mut bits[..(rows.end - top) as usize * pitch];
        let (start, column) =
            (|y: i64| (y - top) as usize * pitch, |x: i64| x.clamp(0, width) as usize);
        for edge in edges(visible.left) {
            match style {
                // Flips the rest of this word; the carry below flips the later words.
                Style::Fill => edge.crossings(rows.clone(), |y, x| {
                    bits[start(y) + column(x) / 64] ^= u64::MAX << (column(x) % 64);
                }),
                Style::Stroke => edge.spans(rows.clone(), |y, span| {
                    set_range(&mut bits[start(y)..], column(span.start), column(span.end));
                }),
            }
        }
        if pitch == 1 {
            pen.stencil(target, Area { top, bottom: rows.end, ..visible }, bits);
        } else {
            let mut spans = Spans::new(target, paint);
            for (y, row) in rows.zip(bits.chunks_exact(pitch)) {
                let words = row.iter().scan(0, |carry, word| {
                    let word = word ^ *carry;
                    *carry = if style == Style::Fill { (word as i64 >> 63) as u64 } else { 0 };
                    Some(word)
                });
                spans.add_words((visible.left, y), words);
            }
        }
        bits.fill(0);
    }
}

fn set_range(bits: &mut [u64], start: usize, end: usize) {
    let below =
        |limit: usize, word: usize| !u64::MAX.unbounded_shl(limit.saturating_sub(word * 64) as u32);
    for (word, bits) in bits.iter_mut().enumerate().take(end.div_ceil(64)).skip(start / 64) {
        *bits |= below(end, word) & !below(start, word);
    }
}
