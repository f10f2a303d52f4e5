//! A line's glyphs gathered into bit rows, and drawn a strip at a time.
//!
//! Drawing glyph by glyph would be simpler, but outlines overlap their
//! neighbours', and a translucent one would show the seams.

use super::packed::Glyph;
use crate::gfx::paint::Paint;
use crate::gfx::pen::{Pen, Spans};
use crate::gfx::target::{Area, Target};

/// The most rows that a mask draws. It also holds the one above and the one below.
pub(super) const BAND: usize = 30;
/// The columns drawn at once: a word, less one for each side's neighbour.
const STRIP: i64 = 62;

/// Which pixels to draw, given those of the glyphs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// The glyphs that have no colours of their own.
    Ink,
    /// All glyphs.
    Body,
    /// The pixels that touch the body.
    Outline,
    /// The body and its outline.
    Thick,
}

/// Rows and columns are the font's pixels, from the pen's place at the start of the line.
pub(super) struct Mask<'a, 'b> {
    target: &'a mut Target<'b>,
    paint: Paint,
    shape: Shape,
    /// That place in the target.
    origin: (i64, i64),
    scale: i64,
    /// The column of the lowest bit, and the row of the first word.
    corner: (i64, i64),
    rows: &'a mut [u128],
}

impl<'a, 'b> Mask<'a, 'b> {
    /// A mask that draws from row `top`, in two rows fewer than the empty `rows`.
    pub fn new(
        target: &'a mut Target<'b>,
        (paint, shape): (Paint, Shape),
        (origin, scale): ((i64, i64), i64),
        top: i64,
        rows: &'a mut [u128],
    ) -> Self {
        Self { target, paint, shape, origin, scale, corner: (-2, top - 1), rows }
    }

    /// Adds a glyph whose pen is at `x`.
    #[inline]
    pub fn add(&mut self, &Glyph { metrics, mask, .. }: &Glyph, x: i64) {
        let (left, top) = (x + i64::from(metrics.left), i64::from(metrics.top) - self.corner.1);
        let [from, to] = [left - 1, left + i64::from(metrics.width) + 1]
            .map(|column| self.origin.0 + column * self.scale);
        let hidden = to <= self.target.clip.left || from >= self.target.clip.right;
        if hidden || mask.is_empty() || (metrics.colored && self.shape == Shape::Ink) {
            return;
        }
        for column in 0..metrics.stride() {
            let lowest_bit = 1u128 << self.make_room(left + 8 * column as i64);
            let mut at = (-top).max(0) as usize * metrics.stride() + column;
            for row in self.rows.get_mut(top.max(0) as usize..).unwrap_or_default() {
                let Some(&bits) = mask.get(at) else { break };
                *row |= u128::from(bits) * lowest_bit;
                at += metrics.stride();
            }
        }
    }

    /// Draws what is left.
    pub fn finish(&mut self) {
        while self.rows.iter().any(|&row| row != 0) {
            self.draw_strip();
        }
    }

    /// Moves on until a byte at `x` fits, and returns its place in a row.
    #[inline]
    fn make_room(&mut self, x: i64) -> i64 {
        if !(2..=120 + STRIP).contains(&(x - self.corner.0)) {
            self.finish();
            self.corner.0 = x - 2;
        } else if x - self.corner.0 > 120 {
            self.draw_strip();
        }
        x - self.corner.0
    }

    /// Draws the columns after the first, and drops all but the last of them.
    fn draw_strip(&mut self) {
        let mut strip = [0; BAND];
        let strip = &mut strip[..self.rows.len() - 2];
        for (bits, near) in strip.iter_mut().zip(self.rows.windows(3)) {
            let (own, any) = (near[1] as u64, (near[0] | near[1] | near[2]) as u64);
            let thick = any << 1 | any | any >> 1;
            let shaped = match self.shape {
                Shape::Ink | Shape::Body => own,
                Shape::Outline => thick & !own,
                Shape::Thick => thick,
            };
            *bits = shaped << 1 >> 2;
        }
        let scale = self.scale;
        let left = self.origin.0 + (self.corner.0 + 1) * scale;
        let top = self.origin.1 + (self.corner.1 + 1) * scale;
        if scale == 1 {
            let width = u64::BITS - strip.iter().fold(0, |all, bits| all | bits).leading_zeros();
            let area = Area::new((left, top), width, strip.len() as i64);
            Pen::new(self.target, self.paint).stencil(self.target, area, strip);
        } else {
            let mut spans = Spans::new(self.target, self.paint);
            for (row, &bits) in (0..).zip(strip.iter()) {
                spans.add_bits((left, top + row * scale), bits, scale);
            }
        }
        self.rows.iter_mut().for_each(|row| *row >>= STRIP);
        self.corner.0 += STRIP;
    }
}
