//! The colours, labels, bars and buttons that every screen shares.

use std::fmt::Display;

use blitgrid::prelude::*;

use crate::FRAME;

pub const INK: Color = Color::hex(0x0e1020);
pub const NIGHT: Color = Color::hex(0x1a1d36);
pub const PANEL: Color = Color::hex(0x292e52);
pub const EDGE: Color = Color::hex(0x4b5488);
pub const MUTED: Color = Color::hex(0xa3abd3);
pub const PAPER: Color = Color::hex(0xf7f2e4);
pub const GOLD: Color = Color::hex(0xffcf4a);
pub const RED: Color = Color::hex(0xef4f5f);
pub const GREEN: Color = Color::hex(0x3fd673);

pub const TOP_BAR: Rect = Rect { h: 20, ..FRAME };
pub const BOTTOM_BAR: Rect = Rect { y: FRAME.h - TOP_BAR.h, ..TOP_BAR };

/// One centred line of text.
pub struct Label<T> {
    text: T,
    scale: i32,
    color: Color,
}

impl<T: Display> Label<T> {
    pub fn new(text: T) -> Self {
        Self { text, scale: 1, color: PAPER }
    }

    pub fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Draws it with the middle of its top edge at `top`.
    pub fn centered(&self, canvas: &mut Canvas, top: impl Into<Point>) {
        // The last column of a glyph's cell is blank.
        let width = text_bounds(&self.text, self.scale).w - self.scale;
        canvas.text_scaled(&self.text, top.into() - (width / 2, 0), self.scale, self.color);
    }
}

/// Writes in the middle of the top bar.
pub fn headline(canvas: &mut Canvas, text: impl Display) {
    Label::new(text).centered(canvas, TOP_BAR.center() - (0, 4));
}

/// Writes in the middle of the bottom bar.
pub fn hint(canvas: &mut Canvas, text: impl Display) {
    Label::new(text).color(MUTED).centered(canvas, BOTTOM_BAR.center() - (0, 4));
}

/// Draws a frame three pixels thick, just inside `rect`.
pub fn ring(canvas: &mut Canvas, rect: Rect, radius: i32, color: Color) {
    for depth in 0..3 {
        canvas.stroke_round_rect(rect.inset(depth), radius - depth, color);
    }
    // Concentric outlines leave pinholes between them at the corners.
    for depth in 0..2 {
        canvas.stroke_round_rect(rect.inset(depth), radius - depth + 1, color);
    }
}

pub fn button(canvas: &mut Canvas, rect: Rect, text: impl Display, focused: bool) {
    let (fill, ink) = if focused { (GOLD, INK) } else { (EDGE, PAPER) };
    canvas.fill_round_rect(rect, 4, fill);
    Label::new(text).color(ink).centered(canvas, rect.center() - (0, 4));
}
