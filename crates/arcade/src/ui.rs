//! What a screen needs to speak to the player: the language, the prompts and the art.

use std::cell::RefCell;
use std::fmt::Display;

use blitgrid::Style;

use crate::controls::Prompts;
use crate::palette::{EDGE, GOLD, INK, MUTED, NIGHT, PANEL};
use crate::prelude::*;
use crate::text::Filled;
use crate::theme::{BODY, BOTTOM_BAR, TOP_BAR};

const HEADLINE: Rect = TOP_BAR.centered(364, TOP_BAR.h);
const HINT: Rect = BOTTOM_BAR.centered(628, BOTTOM_BAR.h);

pub const TAPPING: Text = Text("Tap to choose.", "タップして選びます。");

pub struct Ui<'a> {
    pub art: &'a Art,
    pub lang: Lang,

    /// Whether the player lets the screen shake.
    pub shake: bool,
    /// Where the mouse is, while it is the device in use.
    pub pointer: Option<Point>,
    pub prompts: Prompts,
    /// Where to report text that does not fit, while that is being checked.
    pub faults: Option<&'a RefCell<Vec<String>>>,
}

impl Ui<'_> {
    pub fn tr(&self, text: Text) -> &'static str {
        self.lang.pick(text)
    }

    /// Fills the gaps `{0}`, `{1}`... with values, and `{confirm}`, `{move}`... with prompts.
    pub fn fill<'a>(&'a self, text: Text, values: &'a [&'a dyn Display]) -> Filled<'a> {
        Filled { template: self.tr(text), values, lang: self.lang, prompts: &self.prompts }
    }

    /// Fills in the prompts of a text that has no other gaps.
    pub fn say(&self, text: Text) -> Filled<'_> {
        self.fill(text, &[])
    }

    /// Wraps and aligns text in `rect`, which the tests hold it to.
    pub fn text(&self, canvas: &mut Canvas, text: impl Display, rect: Rect, style: TextStyle) {
        if let Some(faults) = self.faults {
            let fault =
                find_fault(&text.to_string(), rect.intersection(canvas.visible()), rect, style);
            faults.borrow_mut().extend(fault);
        }
        canvas.text_in(text, rect, style);
    }

    /// Writes text twice, a pixel apart, which gives a heading weight.
    pub fn bold(&self, canvas: &mut Canvas, text: impl Display, rect: Rect, style: TextStyle) {
        self.text(canvas, &text, rect, style);
        canvas.text_in(text, rect.offset((1, 0)), style);
    }

    /// Writes in the middle of the top bar.
    pub fn headline(&self, canvas: &mut Canvas, text: impl Display) {
        self.text(canvas, text, HEADLINE, BODY.center().middle());
    }

    /// Writes in the middle of the bottom bar.
    pub fn hint(&self, canvas: &mut Canvas, text: impl Display) {
        self.text(canvas, text, HINT, BODY.color(MUTED).center().middle());
    }

    /// Writes in the bottom bar how to work a menu that can be left.
    pub fn hint_choosing(&self, canvas: &mut Canvas) {
        let hint = Text(
            "{move}: choose   {confirm}: confirm   {cancel}: back",
            "{move}: 選ぶ   {confirm}: 決定   {cancel}: もどる",
        );
        self.hint(canvas, self.say(if self.prompts.touch { TAPPING } else { hint }));
    }

    pub fn button(&self, canvas: &mut Canvas, rect: Rect, text: impl Display, focused: bool) {
        let [fill, lip, ink] = theme::button_colors(focused);
        canvas.fill_round_rect(rect, 4, lip);
        canvas.fill_round_rect(Rect { h: rect.h - 1, ..rect }, 4, fill);
        self.text(canvas, text, rect, BODY.color(ink).center().middle());
    }

    /// A button that can do nothing now.
    pub fn idle_button(&self, canvas: &mut Canvas, rect: Rect, text: impl Display, focused: bool) {
        canvas.fill_round_rect(rect, 4, NIGHT);
        let (width, rim) = if focused { (2, GOLD) } else { (1, PANEL) };
        canvas.stroke_round_rect_with(rect, 4, width, rim);
        self.text(canvas, text, rect, BODY.color(idle_ink()).center().middle());
    }

    /// An empty menu in the middle of the stage.
    pub fn menu<A: Copy + PartialEq>(&self, title: Text) -> Menu<A> {
        themed(Menu::new(STAGE, self.tr(title)))
    }

    /// A dialog with no buttons yet.
    pub fn dialog<A: Copy + PartialEq>(&self, title: Text, message: &str) -> Menu<A> {
        themed(Menu::dialog(STAGE.centered(420, STAGE.h), self.tr(title), message))
    }

    /// Draws a menu, which the tests hold to the stage.
    pub fn show<A: Copy + PartialEq>(&self, canvas: &mut Canvas, menu: &Menu<A>) {
        let room = STAGE.intersection(canvas.visible());
        if let Some(faults) = self.faults.filter(|_| !room.holds(menu.bounds())) {
            faults
                .borrow_mut()
                .push(format!("a menu covers {:?}, but has only {room:?}", menu.bounds()));
        }
        menu.draw(canvas);
    }

    /// Draws a menu over whatever is on the stage.
    pub fn show_over<A: Copy + PartialEq>(&self, canvas: &mut Canvas, menu: &Menu<A>) {
        canvas.clip(STAGE).fade(INK, 170);
        self.show(canvas, menu);
    }
}

pub fn idle_ink() -> Color {
    EDGE.mix(MUTED, 70)
}

pub fn themed<A: Copy + PartialEq>(menu: Menu<A>) -> Menu<A> {
    // Rows and borders are mixed from the text, and a warm white would turn them grey.
    let text = MUTED.mix(Color::WHITE, 190);
    menu.style(Style { panel: PANEL, text, accent: GOLD, scale: 1 }).font(Font::JAPANESE)
}

fn find_fault(text: &str, visible: Rect, rect: Rect, style: TextStyle) -> Option<String> {
    let covered = style.measure_in(text, rect);
    if let Some(lacking) = text.chars().find(|&each| each != '\n' && !style.has(each)) {
        Some(format!("{text:?} has {lacking:?}, which its font lacks"))
    } else if text.contains('{') {
        Some(format!("{text:?} has a gap that nothing fills"))
    } else if !covered.is_empty() && !visible.holds(covered) {
        Some(format!("{text:?} covers {covered:?}, but has only {visible:?}"))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_finds_long_clipped_unfilled_and_undrawable_text() {
        let line = Rect::new(0, 0, 60, 14);
        let fault = |text, visible| find_fault(text, visible, line, BODY).unwrap_or_default();
        assert_eq!([fault("Ten letter", line), fault("五文字です", line)], ["", ""]);
        assert!(fault("Twelve of them", line).contains("covers"));
        assert!(fault("六つの文字だ", line).contains("covers"));
        assert!(fault("Ten letter", Rect { w: 30, ..line }).contains("covers"));
        assert!(fault("{confrim}", line).contains("gap"));
        assert!(fault("한", line).contains("lacks"));
    }
}
