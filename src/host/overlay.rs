//! The debug overlay and the warning strip. They are drawn on a copy of the frame, so
//! they are in no hash or screenshot.

use std::{format, time::Duration};

use crate::{Canvas, Color, Format, Input, Rect, TextStyle, text_bounds};

/// Smoothed times, in milliseconds.
#[derive(Default)]
pub(super) struct Timings {
    pub(super) tick: Average,
    pub(super) draw: Average,
    pub(super) present: Average,
    pub(super) frame: Average,
}

#[derive(Default)]
pub(super) struct Average(Option<f64>);

impl Average {
    pub(super) fn add(&mut self, time: Duration) {
        let now = time.as_secs_f64() * 1000.0;
        self.0 = Some(self.0.map_or(now, |before| before + (now - before) / 8.0));
    }
}

pub(super) fn draw<F: Format>(
    canvas: &mut Canvas<F>,
    input: &Input,
    ticks: u64,
    timings: &Timings,
) {
    let mut text = format!("tick {ticks}");
    let Timings { tick, draw, present, frame } = timings;
    for (name, time) in [("update", tick), ("draw", draw), ("show", present), ("frame", frame)] {
        text += &format!("\n{name:6}{:6.2} ms", time.0.unwrap_or(0.0));
    }
    text.extend(input.pointer().map(|at| format!("\nmouse {},{}", at.x, at.y)));
    for (area, outline) in input.outlines.borrow().iter().enumerate() {
        let canvas = &mut canvas.clip(outline.bounds);
        for cell in outline.visible_cells() {
            canvas.stroke_rect(cell, Color::hex(0x00e5ff));
        }
        if let Some(index) = outline.focus {
            for margin in 0..2 {
                canvas.stroke_rect(outline.cells.rect(index).inset(margin), Color::hex(0xff00ff));
            }
            text += &format!("\nfocus {area}:{index}");
        }
    }
    let size = text_bounds(&text, 1);
    canvas.fill_rect(Rect::new(0, 0, size.w + 6, size.h + 6), Color::BLACK.with_alpha(200));
    canvas.text(&text, (3, 3), Color::WHITE);
}

/// Two lines at most, to leave a small game in sight. The whole text is on standard error.
pub(super) fn draw_warning<F: Format>(canvas: &mut Canvas<F>, warning: &str) {
    let (style, width) = (TextStyle::new(Color::WHITE), canvas.bounds().w);
    let room = Rect::new(2, 2, width - 4, 2 * style.line_height());
    let height = style.measure_in(warning, room).h.min(room.h - 2) + 4;
    let strip = &mut canvas.clip(Rect::new(0, 0, width, height));
    strip.clear(Color::hex(0x8c1c1c));
    strip.text_in(warning, room, style);
}
