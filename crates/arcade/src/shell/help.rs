//! The pages that say how to play a game.

use super::saves::Settings;
use super::screen::{self, Go, HOW_TO_PLAY, Screen};
use crate::Game;
use crate::palette::{GOLD, INK};
use crate::prelude::*;
use crate::theme::{BODY, LARGE};

const PANEL: Rect = Rect::new(24, 25, 592, 310);
const HEADING: Rect = Rect::new(40, 31, PICTURE.w, 20);
const WORDS: Rect = Rect::new(40, 56, PICTURE.w, 244);
const PREVIOUS_BUTTON: Rect = Rect::new(WORDS.x, 305, 104, 22);
const NEXT_BUTTON: Rect = Rect { x: WORDS.right() - 104, ..PREVIOUS_BUTTON };

pub struct Help {
    cabinet: &'static Cabinet,
    page: usize,
}

impl Help {
    pub fn new(game: Game) -> Self {
        Self { cabinet: game.cabinet(), page: 0 }
    }

    fn is_last(&self) -> bool {
        self.page + 1 >= self.cabinet.help.len()
    }

    fn next_label(&self) -> Text {
        if self.is_last() { Text("Done", "おわり") } else { phrases::NEXT }
    }
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn update(&mut self, tick: &mut Tick, _: &Ui, _: &mut Settings) -> Go {
        let input = tick.input;
        let clicked = |button: Rect| input.click().is_some_and(|at| button.contains(at));
        let confirmed = input.pressed(Action::CONFIRM) || clicked(NEXT_BUTTON);
        if screen::goes_back(input) || (confirmed && self.is_last()) {
            return Go::Back;
        }
        let forward = confirmed || input.pressed(Action::RIGHT) || input.pressed(controls::NEXT);
        let backward = input.pressed(Action::LEFT) || input.pressed(controls::PREVIOUS);
        if forward && !self.is_last() {
            self.page += 1;
            tick.play(sounds::MOVE);
        } else if (backward || clicked(PREVIOUS_BUTTON)) && self.page > 0 {
            self.page -= 1;
            tick.play(sounds::MOVE);
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let hint = match ui.prompts.device {
            _ if ui.prompts.touch => Text("", ""),
            Device::Mouse => Text("{cancel}: back", "{cancel}: もどる"),
            _ => Text(
                "{left}, {right}: turn the page   {cancel}: back",
                "{left} {right}: ページ   {cancel}: もどる",
            ),
        };
        screen::draw_page(canvas, ui, self.cabinet.title);
        ui.hint(canvas, ui.say(hint));
        ui.headline(canvas, ui.tr(HOW_TO_PLAY));
        theme::panel(canvas, PANEL);
        let Some(page) = self.cabinet.help.get(self.page) else { return };
        ui.bold(canvas, ui.tr(page.title), HEADING, LARGE.color(GOLD).middle());
        let mut words = WORDS;
        if let Some(picture) = page.picture {
            let place = PICTURE.offset(WORDS.origin());
            canvas.fill_rect(place.inset(-1), INK);
            picture(&mut canvas.view(place), ui);
            words = Rect::clip(place.bottom() + 9, WORDS.right(), WORDS.bottom(), WORDS.x);
        }
        ui.text(canvas, ui.say(page.body), words, BODY);

        let (number, count) = (self.page + 1, self.cabinet.help.len());
        let foot = Rect { w: WORDS.w, ..PREVIOUS_BUTTON };
        ui.text(canvas, format_args!("{number} / {count}"), foot, BODY.center().middle());
        let on_previous =
            self.page > 0 && ui.pointer.is_some_and(|at| PREVIOUS_BUTTON.contains(at));
        if self.page > 0 {
            ui.button(canvas, PREVIOUS_BUTTON, ui.tr(phrases::PREVIOUS), on_previous);
        }
        ui.button(canvas, NEXT_BUTTON, ui.tr(self.next_label()), !on_previous);
    }

    fn buttons(&self) -> Vec<(Text, Rect)> {
        vec![(self.next_label(), NEXT_BUTTON)]
    }

    fn focus(&self) -> Option<Text> {
        Some(self.next_label())
    }
}
