//! How text looks, and how much room it takes.

use core::fmt::Display;
use core::ops::ControlFlow;

use super::font::Font;
use super::lines::lines;
use crate::geom::saturate;
use crate::{Color, Paint, Rect};

/// A font, a colour, an alignment and effects. Whatever takes a style also
/// takes a [`Color`] or a [`Paint`], and draws with it in [`Font::DEFAULT`].
///
/// ```
/// # use blitgrid::prelude::*;
/// const TITLE: TextStyle = TextStyle::new(Color::WHITE).scale(2).outline(Color::BLACK);
/// assert_eq!(TITLE.center().measure("Go"), Rect::new(-16, 0, 32, 16));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a style does nothing until text is drawn with it"]
pub struct TextStyle<'a> {
    pub(super) font: &'a Font,
    pub(super) paint: Paint,
    pub(super) outline: Option<Color>,
    pub(super) shadow: Option<Color>,
    pub(super) scale: u16,
    line_gap: i16,
    /// How many halves of the spare width go to the left, and of the spare height above.
    align: (u8, u8),
}

impl<'a> TextStyle<'a> {
    /// [`Font::DEFAULT`] in this colour, at the top left.
    pub const fn new(color: Color) -> Self {
        let (font, paint) = (Font::DEFAULT, Paint::color(color));
        Self { font, paint, outline: None, shadow: None, scale: 1, line_gap: 2, align: (0, 0) }
    }

    /// Sets the font.
    pub const fn font(self, font: &'a Font) -> Self {
        Self { font, ..self }
    }

    /// Sets the colour.
    pub const fn color(self, color: Color) -> Self {
        self.paint(Paint::color(color))
    }

    /// Draws with a palette index or a pattern.
    pub const fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    /// Makes each pixel of the font, and of its effects, so many wide and high.
    /// Less than 1 draws nothing.
    pub const fn scale(self, times: i32) -> Self {
        Self { scale: clamp(times, 0) as u16, ..self }
    }

    /// Surrounds the glyphs with one pixel of this colour. Measuring does not count it.
    pub const fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// Casts a shadow one pixel down and to the right. Measuring does not count it.
    pub const fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    /// Sets the font's pixels between lines: 2 unless set.
    pub const fn line_gap(self, pixels: i32) -> Self {
        Self { line_gap: clamp(pixels, i16::MIN), ..self }
    }

    /// Aligns each line to the left.
    pub const fn left(self) -> Self {
        Self { align: (0, self.align.1), ..self }
    }

    /// Centres each line.
    pub const fn center(self) -> Self {
        Self { align: (1, self.align.1), ..self }
    }

    /// Aligns each line to the right.
    pub const fn right(self) -> Self {
        Self { align: (2, self.align.1), ..self }
    }

    /// Aligns the text to the top.
    pub const fn top(self) -> Self {
        Self { align: (self.align.0, 0), ..self }
    }

    /// Centres the text from top to bottom.
    pub const fn middle(self) -> Self {
        Self { align: (self.align.0, 1), ..self }
    }

    /// Aligns the text to the bottom.
    pub const fn bottom(self) -> Self {
        Self { align: (self.align.0, 2), ..self }
    }

    /// Whether its font has a glyph for this character.
    pub fn has(&self, character: char) -> bool {
        self.font.has(character)
    }

    /// The pixels from the top of one line to the top of the next.
    pub fn line_height(&self) -> i32 {
        saturate(self.pitch())
    }

    /// What [`text_with`](crate::Canvas::text_with) covers when it draws at (0, 0).
    pub fn measure(&self, text: impl Display) -> Rect {
        self.block(&text, Rect::default(), None)
    }

    /// What [`text_in`](crate::Canvas::text_in) covers. If `rect` holds it, the text fits.
    pub fn measure_in(&self, text: impl Display, rect: Rect) -> Rect {
        self.block(&text, rect, self.limit(rect.w))
    }

    /// Gives the lines that [`text_in`](crate::Canvas::text_in) draws in this width.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// let mut lines = Vec::new();
    /// TextStyle::new(Color::WHITE).wrap("Press any key", 80, |line| lines.push(line));
    /// assert_eq!(lines, ["Press any", "key"]);
    /// ```
    pub fn wrap<'t>(&self, text: &'t str, width: i32, mut each: impl FnMut(&'t str)) {
        lines(&text, &self.font.packed(), self.limit(width), &mut |line| {
            each(&text[line.bytes]);
            ControlFlow::Continue(())
        });
    }

    /// A width in the font's own pixels.
    pub(super) fn limit(&self, width: i32) -> Option<i64> {
        i64::from(width).checked_div(self.scale.into())
    }

    pub(super) fn pitch(&self) -> i64 {
        i64::from(self.font.height() + i32::from(self.line_gap)).max(0) * i64::from(self.scale)
    }

    /// Where a line of this width, in the font's pixels, begins.
    pub(super) fn line_left(&self, rect: Rect, width: i64) -> i64 {
        aligned(rect.x, rect.w, width * i64::from(self.scale), self.align.0)
    }

    /// Where the first line's top is.
    pub(super) fn first_top(&self, text: &dyn Display, rect: Rect, limit: Option<i64>) -> i64 {
        let height = if self.align.1 == 0 { 0 } else { self.size(text, limit).1 };
        aligned(rect.y, rect.h, height, self.align.1)
    }

    /// The widest line in the font's pixels, and the height of all in the canvas's.
    fn size(&self, text: &dyn Display, limit: Option<i64>) -> (i64, i64) {
        let (mut width, mut count) = (0, 0);
        lines(text, &self.font.packed(), limit, &mut |line| {
            (width, count) = (line.width.max(width), count + 1);
            ControlFlow::Continue(())
        });
        let first = i64::from(self.font.height()) * i64::from(self.scale);
        (width, if count == 0 { 0 } else { first + (count - 1) * self.pitch() })
    }

    fn block(&self, text: &dyn Display, rect: Rect, limit: Option<i64>) -> Rect {
        let (width, height) = self.size(text, limit);
        let (x, y) = (self.line_left(rect, width), aligned(rect.y, rect.h, height, self.align.1));
        let [x, y, w, h] = [x, y, width * i64::from(self.scale), height].map(saturate);
        Rect { x, y, w, h }
    }
}

fn aligned(start: i32, room: i32, length: i64, halves: u8) -> i64 {
    i64::from(start) + ((i64::from(room) - length) * i64::from(halves)).div_euclid(2)
}

/// Past `i16::MAX` one pixel is larger than any canvas.
const fn clamp(value: i32, least: i16) -> i16 {
    match value {
        _ if value < least as i32 => least,
        _ if value > i16::MAX as i32 => i16::MAX,
        _ => value as i16,
    }
}

impl<P: Into<Paint>> From<P> for TextStyle<'_> {
    fn from(paint: P) -> Self {
        Self::new(Color::WHITE).paint(paint.into())
    }
}
