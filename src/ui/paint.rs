//! How menus look.

use super::Menu;
use super::menu::{ARROW_WIDTH, Item, Kind, MARGIN, PADDING, TOGGLE_WIDTH};
use crate::{Canvas, Color, Format, Rect};

/// The colours and size of a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The background.
    pub panel: Color,
    /// Labels and messages.
    pub text: Color,
    /// The title, and the item in focus.
    pub accent: Color,
    /// How many times the size of the font, from 1 to 16.
    pub scale: i32,
}

impl Default for Style {
    fn default() -> Self {
        let [panel, text, accent] = [0x1b2033, 0xeef0f5, 0xffcc4d].map(Color::hex);
        Self { panel, text, accent, scale: 1 }
    }
}

impl Style {
    pub(super) fn unit(self) -> i32 {
        self.scale.clamp(1, 16)
    }
}

impl<A: Copy + PartialEq> Menu<A> {
    /// Draws the panel and its items.
    pub fn draw<F: Format>(&self, canvas: &mut Canvas<F>) {
        let (style, unit) = (self.style, self.style.unit());
        canvas.fill_round_rect(self.panel, 5 * unit, style.panel.mix(style.text, 96));
        canvas.fill_round_rect(self.panel.inset(unit), 4 * unit, style.panel);
        let mut heading = self.panel.inset(MARGIN * unit);
        for ((text, room), ink) in self.headings().into_iter().zip([style.accent, style.text]) {
            let place = Rect { y: heading.y, ..heading.centered(room.w, room.h) };
            canvas.text_in(text, place, self.text_style().color(ink).center());
            heading.y += room.h;
        }
        if let Some((bar, thumb)) = self.scroll_bar() {
            let thin = |rect: Rect| rect.centered(2 * unit, rect.h);
            canvas.fill_rect(thin(bar), style.panel.mix(style.text, 48));
            canvas.fill_rect(thin(thumb), style.text);
        }
        let mut canvas = canvas.clip(self.view.unwrap_or(self.panel));
        for (index, item) in self.items.iter().enumerate() {
            if self.board.rect(((), index)).overlaps(canvas.visible()) {
                self.draw_item(&mut canvas, index, item);
            }
        }
    }

    fn draw_item<F: Format>(&self, canvas: &mut Canvas<F>, index: usize, item: &Item<A>) {
        let (style, unit) = (self.style, self.style.unit());
        // The focus swaps light for dark, so that it does not rest on colour alone.
        let (ground, ink) = match self.board.focus() {
            Some(((), focus)) if focus == index && self.delay == 0 => (style.accent, style.panel),
            _ if item.enabled => (style.panel.mix(style.text, 24), style.text),
            _ => (style.panel, style.panel.mix(style.text, 96)),
        };
        let row = self.board.rect(((), index));
        canvas.fill_round_rect(row, 3 * unit, ground);
        let inside = Rect { y: row.y, h: row.h, ..row.inset(PADDING * unit) };
        let (middle, label) = (row.center().y, self.text_style().color(ink).middle());
        let is_button = matches!(item.kind, Kind::Button);
        canvas.text_in(&item.label, inside, if is_button { label.center() } else { label });
        match item.kind {
            Kind::Button => {}
            Kind::Toggle(on) => {
                let width = TOGGLE_WIDTH * unit;
                let slot = Rect::new(inside.right() - width, middle - 5 * unit, width, 10 * unit);
                canvas.fill_round_rect(slot, 5 * unit, if on { ink } else { ground.mix(ink, 64) });
                let x = if on { slot.right() - 10 * unit } else { slot.x };
                let knob = Rect { x, w: slot.h, ..slot }.inset(2 * unit);
                canvas.fill_round_rect(knob, 3 * unit, if on { ground } else { ink });
            }
            Kind::Slider { value, min, max } => {
                let track = Rect { y: middle - unit, h: 2 * unit, ..self.track(index) };
                let filled = i64::from(track.w) * i64::from(value.abs_diff(min))
                    / i64::from(max.abs_diff(min).max(1));
                let filled = Rect { w: filled as i32, ..track };
                canvas.fill_rect(track, ground.mix(ink, 64));
                canvas.fill_rect(filled, ink);
                let knob =
                    Rect::new(filled.right() - 2 * unit, middle - 4 * unit, 4 * unit, 8 * unit);
                canvas.fill_round_rect(knob, unit, ink);
                let before = Rect { w: track.x - MARGIN * unit - inside.x, ..inside };
                canvas.text_in(value, before, label.right());
            }
            Kind::Select { ref values, index: shown } => {
                let list = self.list(index);
                for (tip, inward) in [(list.x, unit), (list.right() - unit, -unit)] {
                    for column in 0..ARROW_WIDTH / 3 {
                        let (x, reach) = (tip + column * inward, (column + 1) * unit);
                        canvas.fill_rect(Rect::new(x, middle - reach, unit, 2 * reach), ink);
                    }
                }
                canvas.text_in(values.get(shown).map_or("", |value| value), list, label.center());
            }
        }
    }
}
