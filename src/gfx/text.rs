//! Text in the built-in font.

use core::fmt::{self, Display, Write};

use super::canvas::Canvas;
use super::font::{CELL, glyph};
use super::format::Format;
use super::paint::Paint;
use super::pen::{Pen, Spans};
use super::target::{Area, Target};
use crate::geom::{Point, Rect, saturate};

const ADVANCE: i64 = CELL as i64;
const LINE_PITCH: i64 = 10;

/// The pixels that `text` covers at a scale when it is drawn at (0, 0).
///
/// ```
/// # use blitgrid::prelude::*;
/// assert_eq!(text_bounds("Game\nover!", 2), Rect::new(0, 0, 80, 36));
/// ```
pub fn text_bounds(text: impl Display, scale: i32) -> Rect {
    let (mut width, mut height) = (0, 0);
    lay_out(&text, |_, x, y| (width, height) = (width.max(x + ADVANCE), y + ADVANCE));
    let scaled = |length: i64| saturate(length.saturating_mul(scale.max(0).into()));
    Rect::new(0, 0, scaled(width), scaled(height))
}

impl<F: Format> Canvas<'_, F> {
    /// Draws text in the built-in font, with its top left corner at `at`.
    ///
    /// Glyphs are 8x8 and lines 10 pixels apart. A character outside printable
    /// ASCII is drawn as a box. Numbers and `format_args!` draw with no allocation.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let mut frame = Surface::<Rgba8>::new(160, 120)?;
    /// # let (mut canvas, score) = (frame.canvas(), 120);
    /// canvas.text(format_args!("Score {score:05}"), (8, 8), Color::WHITE);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn text(&mut self, text: impl Display, at: impl Into<Point>, paint: impl Into<Paint>) {
        self.text_scaled(text, at, 1, paint);
    }

    /// Draws text with each pixel `scale` wide and high. Less than 1 draws nothing.
    #[inline]
    pub fn text_scaled(
        &mut self,
        text: impl Display,
        at: impl Into<Point>,
        scale: i32,
        paint: impl Into<Paint>,
    ) {
        let corner = self.target.locate(at.into());
        match scale {
            ..1 => {}
            1 => draw(&mut self.target, &text, corner, paint.into()),
            _ => draw_large(&mut self.target, &text, corner, scale.into(), paint.into()),
        }
    }
}

/// Calls `place` with each character and its position at scale 1.
#[inline]
fn lay_out(text: &dyn Display, place: impl FnMut(char, i64, i64)) {
    struct Layout<P> {
        place: P,
        x: i64,
        y: i64,
    }
    impl<P: FnMut(char, i64, i64)> Write for Layout<P> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for character in text.chars() {
                match character {
                    '\n' => (self.x, self.y) = (0, self.y + LINE_PITCH),
                    '\r' => {}
                    _ => {
                        (self.place)(character, self.x, self.y);
                        self.x += ADVANCE;
                    }
                }
            }
            Ok(())
        }
    }
    // A `Display` that fails has still given some text, and drawing reports nothing.
    let _ = write!(Layout { place, x: 0, y: 0 }, "{text}");
}

/// Glyphs go side by side into one stencil, so that a vector spans several.
fn draw(target: &mut Target, text: &dyn Display, (left, top): (i64, i64), paint: Paint) {
    let pen = Pen::new(target, paint);
    let (mut glyphs, mut count, mut corner) = ([0; CELL], 0, (left, top));
    let mut flush = |glyphs: &mut [u64; CELL], count: usize, corner| {
        let area = Area::new(corner, count as i64 * ADVANCE, ADVANCE);
        pen.stencil(target, area, &transposed(core::mem::take(glyphs)));
    };
    lay_out(text, |character, x, y| {
        if count >= CELL || corner.1 != top + y {
            flush(&mut glyphs, count, corner);
            (count, corner) = (0, (left + x, top + y));
        }
        glyphs[count] = u64::from_le_bytes(*glyph(character));
        count += 1;
    });
    flush(&mut glyphs, count, corner);
}

/// From a word for each glyph, with a byte for each row, to the other way round.
#[inline]
fn transposed(mut words: [u64; CELL]) -> [u64; CELL] {
    for (apart, lower) in
        [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)]
    {
        for pair in 0..CELL / 2 {
            let at = pair + pair / apart * apart;
            let swapped = (words[at] >> (8 * apart) ^ words[at + apart]) & lower;
            words[at] ^= swapped << (8 * apart);
            words[at + apart] ^= swapped;
        }
    }
    words
}

fn draw_large(
    target: &mut Target,
    text: &dyn Display,
    corner: (i64, i64),
    scale: i64,
    paint: Paint,
) {
    let mut spans = Spans::new(target, paint);
    let clip = spans.clip();
    let scaled = |from: i64, length: i64| from.saturating_add(length.saturating_mul(scale));
    lay_out(text, |character, x, y| {
        let (left, top) = (scaled(corner.0, x), scaled(corner.1, y));
        if left >= clip.right || top >= clip.bottom {
            return;
        }
        for (row, &bits) in (0..).zip(glyph(character)) {
            spans.add_bits((left, top + row * scale), bits.into(), scale);
        }
    });
}
