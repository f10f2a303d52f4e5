//! The bars, panels and styles of text that every screen shares.

use crate::palette::{EDGE, GOLD, INK, NIGHT, PANEL, PAPER, YELLOW};
use crate::prelude::*;

pub const TOP_BAR: Rect = Rect { h: 20, ..FRAME };
pub const BOTTOM_BAR: Rect = Rect { y: FRAME.h - TOP_BAR.h, ..TOP_BAR };
/// What the bars leave of the frame.
pub const STAGE: Rect = Rect { y: TOP_BAR.h, h: FRAME.h - 2 * TOP_BAR.h, ..FRAME };

pub const SMALL: TextStyle = TextStyle::new(PAPER).font(Font::JAPANESE_SMALL);
pub const BODY: TextStyle = TextStyle::new(PAPER).font(Font::JAPANESE);
pub const LARGE: TextStyle = TextStyle::new(PAPER).font(Font::JAPANESE_LARGE);

pub fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.fill_round_rect(rect, 5, EDGE);
    canvas.fill_round_rect(rect.inset(1), 4, PANEL);
}

/// A panel over a busy picture.
pub fn floating_panel(canvas: &mut Canvas, rect: Rect) {
    canvas.fill_round_rect(rect.inset(-1), 6, INK);
    panel(canvas, rect);
}

/// A panel with a gold frame, for a result or a decision.
pub fn framed_panel(canvas: &mut Canvas, rect: Rect) {
    canvas.fill_round_rect(rect.inset(-1), 9, INK);
    canvas.fill_round_rect(rect, 8, GOLD);
    canvas.fill_round_rect(rect.inset(2), 6, PANEL);
}

/// The face, the lip and the ink of a button. The focus swaps light for dark, so that it does
/// not rest on colour alone.
pub fn button_colors(focused: bool) -> [Color; 3] {
    if focused { [GOLD, YELLOW.dark, INK] } else { [EDGE, PANEL, PAPER] }
}

/// Marks the focus just outside `rect`, whose corners have this radius. The dark
/// edge shows it on a light ground too.
pub fn focus_ring(canvas: &mut Canvas, rect: Rect, radius: i32) {
    canvas.stroke_round_rect_with(rect.inset(-4), radius + 4, 4, INK);
    canvas.stroke_round_rect_with(rect.inset(-3), radius + 3, 2, GOLD);
}

/// The ground of the menus: tiles that darken toward the bottom.
pub fn backdrop(canvas: &mut Canvas) {
    for y in (0..FRAME.h).step_by(20) {
        let shade = NIGHT.mix(INK, (y * 2 / 3) as u8);
        canvas.fill_rect(Rect::new(0, y, FRAME.w, 20), shade);
        canvas.fill_rect(Rect::new(0, y, FRAME.w, 1), shade.mix(PANEL, 110));
        for x in (y % 40 + 10..FRAME.w).step_by(40) {
            canvas.fill_rect(Rect::new(x, y, 1, 20), shade.mix(PANEL, 110));
        }
    }
}
