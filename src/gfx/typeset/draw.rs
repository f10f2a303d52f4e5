//! The canvas's calls for styled text.

use core::fmt::Display;
use core::ops::ControlFlow;

use super::lines::{Line, characters, glyph, lines};
use super::mask::{BAND, Mask, Shape};
use super::packed::{Glyph, Packed};
use super::style::TextStyle;
use crate::geom::saturate;
use crate::gfx::target::Target;
use crate::{Bitmap, Blit, Canvas, Format, Paint, Point, Rect, Rgba8};

impl<F: Format> Canvas<'_, F> {
    /// Draws text in the middle of a rectangle, wrapped to its width.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let mut frame = Surface::<Rgba8>::new(160, 120)?;
    /// # let mut canvas = frame.canvas();
    /// canvas.text_centered("Game over", canvas.bounds(), Color::WHITE);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn text_centered<'f>(
        &mut self,
        text: impl Display,
        rect: Rect,
        style: impl Into<TextStyle<'f>>,
    ) {
        self.text_in(text, rect, style.into().center().middle());
    }

    /// Draws text aligned in a rectangle, and wrapped to its width by the rules
    /// of English and Japanese. What is too tall runs over.
    pub fn text_in<'f>(&mut self, text: impl Display, rect: Rect, style: impl Into<TextStyle<'f>>) {
        let style = style.into();
        self.typeset(&text, rect, style.limit(rect.w), style);
    }

    /// Draws text with no wrapping. The style's alignment says which corner or
    /// middle of the text lies at `at`.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let mut frame = Surface::<Rgba8>::new(160, 120)?;
    /// # let (mut canvas, score) = (frame.canvas(), 120);
    /// canvas.text_with(score, (156, 4), TextStyle::new(Color::WHITE).right().shadow(Color::BLACK));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn text_with<'f>(
        &mut self,
        text: impl Display,
        at: impl Into<Point>,
        style: impl Into<TextStyle<'f>>,
    ) {
        let Point { x, y } = at.into();
        self.typeset(&text, Rect::new(x, y, 0, 0), None, style.into());
    }

    fn typeset(&mut self, text: &dyn Display, rect: Rect, limit: Option<i64>, style: TextStyle) {
        if style.scale == 0 {
            return;
        }
        let top = style.first_top(text, rect, limit);
        let block = Block { text, style, font: style.font.packed(), rect, limit, top };
        if !block.draw_masks(&mut self.target) {
            return;
        }
        let scale = i64::from(style.scale);
        let options =
            Blit::new().scale(scale as i32).tint(style.paint.to_color(self.target.palette));
        block.visible_lines(rows_of(&self.target), &mut |line, (left, baseline)| {
            block.glyphs(&line, |&Glyph { metrics, rgba, .. }, x| {
                let at = (x + i64::from(metrics.left), i64::from(metrics.top));
                let at = (saturate(left + at.0 * scale), saturate(baseline + at.1 * scale));
                if let Ok(picture) =
                    Bitmap::<Rgba8>::new(rgba, metrics.width.into(), metrics.height.into())
                {
                    self.blit_with(&picture, at, options);
                }
            });
        });
    }
}

/// The rows that drawing can reach, in the coordinates that drawing takes.
fn rows_of(target: &Target) -> (i64, i64) {
    (target.clip.top - target.origin.1, target.clip.bottom - target.origin.1)
}

/// Text with its place.
struct Block<'a> {
    text: &'a dyn Display,
    style: TextStyle<'a>,
    font: Packed<'a>,
    rect: Rect,
    limit: Option<i64>,
    top: i64,
}

impl Block<'_> {
    /// Draws all but the glyphs with colours of their own, and says whether there are any.
    fn draw_masks(&self, target: &mut Target) -> bool {
        let TextStyle { paint, outline, shadow, .. } = self.style;
        // Each effect covers the whole text before the next, so that none hides a line above.
        if let Some(color) = shadow {
            let shape = if outline.is_some() { Shape::Thick } else { Shape::Body };
            self.draw_layer(target, (color.into(), shape), self.style.scale.into());
        }
        if let Some(color) = outline {
            self.draw_layer(target, (color.into(), Shape::Outline), 0);
        }
        self.draw_layer(target, (paint, Shape::Ink), 0)
    }

    fn draw_layer(&self, target: &mut Target, layer: (Paint, Shape), offset: i64) -> bool {
        let margin = i64::from(matches!(layer.1, Shape::Outline | Shape::Thick));
        let header = self.font.header;
        let (first, last) =
            (i64::from(header.ink_top) - margin, i64::from(header.ink_bottom) + margin);
        let mut colored = false;
        self.visible_lines(rows_of(target), &mut |line, (left, baseline)| {
            let origin = (target.origin.0 + left + offset, target.origin.1 + baseline + offset);
            for top in (first..last).step_by(BAND) {
                let rows = &mut [0; BAND + 2][..((last - top) as usize).min(BAND) + 2];
                let mut mask =
                    Mask::new(target, layer, (origin, self.style.scale.into()), top, rows);
                self.glyphs(&line, |glyph, x| {
                    colored |= glyph.metrics.colored;
                    mask.add(glyph, x);
                });
                mask.finish();
            }
        });
        colored
    }

    /// Gives each line that may mark these rows, with the start of its baseline.
    fn visible_lines(&self, (top, bottom): (i64, i64), each: &mut dyn FnMut(Line, (i64, i64))) {
        let (header, scale, pitch) =
            (self.font.header, i64::from(self.style.scale), self.style.pitch());
        let mut baseline = self.top + i64::from(header.ascent) * scale;
        // An outline reaches one pixel further, and its shadow two.
        let above = (i64::from(header.ink_top) - 1) * scale;
        let below = (i64::from(header.ink_bottom) + 2) * scale;
        lines(self.text, &self.font, self.limit, &mut |line| {
            if baseline + above >= bottom {
                return ControlFlow::Break(());
            }
            if baseline + below > top {
                let left = self.style.line_left(self.rect, line.width);
                each(line, (left, baseline));
            }
            baseline += pitch;
            ControlFlow::Continue(())
        });
    }

    /// Gives each glyph of a line, with how far the pen has come.
    fn glyphs(&self, line: &Line, mut each: impl FnMut(&Glyph, i64)) {
        let mut x = 0;
        let _ = characters(self.text, line.bytes.clone(), &mut |_, character| {
            let glyph = glyph(&self.font, character);
            each(&glyph, x);
            x += i64::from(glyph.metrics.advance);
            ControlFlow::Continue(())
        });
    }
}
