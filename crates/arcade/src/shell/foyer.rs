//! The screen before a game: its options, its best, and the way back into one in progress.

use super::help::Help;
use super::playing::Playing;
use super::saves::{Record, Settings, Unfinished};
use super::screen::{self, DISCARD, Go, HOW_TO_PLAY, Screen};
use crate::Game;
use crate::cabinet::Picks;
use crate::palette::{EDGE, GOLD, INK, MUTED};
use crate::prelude::*;
use crate::theme::{BODY, LARGE};
use crate::ui::themed;

const CARD: Rect = Rect::new(28, 52, 208, 256);
const MENU_SPACE: Rect = Rect { x: CARD.right(), w: FRAME.w - CARD.right(), ..STAGE };

const CONTINUE: Text = Text("Continue", "つづきから");
const NEW_GAME: Text = Text("New game", "はじめる");
const WATCH: Text = Text("Watch the computer", "デモを見る");

pub struct Foyer {
    game: Game,
    picks: Picks,
    record: Record,
    best: Option<i32>,
    menu: Menu<Text>,
    dialog: Option<Menu<Text>>,
}

impl Foyer {
    pub fn new(game: Game, tick: &mut Tick, ui: &Ui) -> Self {
        let record = Record::load(game, tick);
        let (picks, menu) = (record.picks(game), ui.menu(NEW_GAME));
        Self { game, picks, record, best: None, menu, dialog: None }
    }

    fn front(&self) -> &Menu<Text> {
        self.dialog.as_ref().unwrap_or(&self.menu)
    }

    fn begin(&mut self, demo: bool, tick: &mut Tick, ui: &Ui) -> Go {
        match Playing::fresh(self.game, self.picks.clone(), demo, tick) {
            Ok(playing) if demo => Go::Open(Box::new(playing)),
            Ok(playing) => {
                let mut record = Record::load(self.game, tick);
                record.remember(&self.picks);
                record.store(self.game, tick);
                Unfinished::save(self.game).erase(tick);
                Go::Replace(Box::new(playing))
            }
            Err(error) => self.refuse(screen::CANNOT_START, &error, tick, ui),
        }
    }

    fn resume(&mut self, tick: &mut Tick, ui: &Ui) -> Go {
        let save = Unfinished::save(self.game);
        let Some(unfinished) = save.load(tick) else { return Go::Stay };
        let start = unfinished.into_start(self.game);
        match start.and_then(|start| Playing::new(self.game, start, tick)) {
            Ok(playing) => Go::Replace(Box::new(playing)),
            Err(error) => {
                save.reject(tick, &error);
                self.refresh(tick, ui);
                let title = Text(
                    "This save is damaged, and was set aside",
                    "セーブが壊れていたため、別に残しました",
                );
                self.refuse(title, &error, tick, ui)
            }
        }
    }

    fn refuse(&mut self, title: Text, error: &Error, tick: &mut Tick, ui: &Ui) -> Go {
        tick.play(sounds::REFUSE);
        self.dialog = Some(screen::explain(ui, title, error));
        Go::Stay
    }

    fn pick(&mut self, label: Text, index: usize) {
        let mut options = self.game.cabinet().options.iter();
        if let Some(option) = options.find(|option| option.label == label) {
            self.picks.set(option.key, option.values[index].0).expect("it is one of the values");
        }
        self.best = self.record.best(&self.picks);
    }

    fn draw_card(&self, canvas: &mut Canvas, ui: &Ui) {
        let cabinet = self.game.cabinet();
        theme::panel(canvas, CARD);
        let poster = POSTER.offset(CARD.origin() + (12, 12));
        canvas.stroke_rect(poster.inset(-1), INK);
        (cabinet.poster)(&mut canvas.view(poster), ui.art);
        let line = |y, h| Rect { y: poster.bottom() + y, h, ..poster };
        ui.bold(canvas, ui.tr(cabinet.title), line(8, 20), LARGE.color(GOLD).center());
        ui.text(canvas, ui.tr(cabinet.blurb), line(34, 72), BODY);
        let Some(Scoring { measure, .. }) = cabinet.scoring else { return };
        canvas.fill_rect(line(110, 1), EDGE);
        let (measure, style) = (ui.tr(measure), BODY.center().middle());
        let caption = ui.tr(Text("Best with these options", "この設定でのベスト"));
        ui.text(canvas, caption, line(116, 16), style.color(MUTED));
        match self.best {
            Some(best) => {
                let style = LARGE.center().middle();
                ui.text(canvas, format_args!("{measure} {best}"), line(134, 20), style);
            }
            None => ui.text(canvas, ui.tr(Text("None yet", "記録なし")), line(134, 20), style),
        }
    }
}

impl Screen for Foyer {
    fn name(&self) -> &'static str {
        "options"
    }

    fn refresh(&mut self, tick: &mut Tick, ui: &Ui) {
        let resumable = Unfinished::save(self.game).exists(tick).then_some(CONTINUE);
        let mut menu = themed(Menu::new(MENU_SPACE, "")).width(300);
        menu = screen::with_buttons(menu, ui, resumable.into_iter().chain([NEW_GAME]));
        for (option, index) in self.picks.iter() {
            let values = option.values.iter().map(|&value| ui.tr(value));
            menu = menu.select(option.label, ui.tr(option.label), values, index);
        }
        screen::rebuild(&mut self.menu, screen::with_buttons(menu, ui, [HOW_TO_PLAY, WATCH]));
        self.best = self.record.best(&self.picks);
    }

    fn update(&mut self, tick: &mut Tick, ui: &Ui, _: &mut Settings) -> Go {
        if screen::goes_back(tick.input) {
            return self.dialog.take().map_or(Go::Back, |_| Go::Stay);
        }
        if let Some(dialog) = &mut self.dialog {
            let Some(choice) = dialog.update(tick.input) else { return Go::Stay };
            self.dialog = None;
            return if choice == Choice::Button(DISCARD) {
                self.begin(false, tick, ui)
            } else {
                Go::Stay
            };
        }
        match self.menu.update(tick.input) {
            Some(Choice::Button(CONTINUE)) => return self.resume(tick, ui),
            Some(Choice::Button(NEW_GAME)) if self.menu.rect(CONTINUE).is_some() => {
                self.dialog = Some(screen::ask_to_discard(ui));
            }
            Some(Choice::Button(NEW_GAME)) => return self.begin(false, tick, ui),
            Some(Choice::Button(WATCH)) => return self.begin(true, tick, ui),
            Some(Choice::Button(HOW_TO_PLAY)) => return Go::Open(Box::new(Help::new(self.game))),
            Some(Choice::Select(label, index)) => {
                self.pick(label, index);
                tick.play(sounds::MOVE);
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        screen::draw_page(canvas, ui, self.game.cabinet().title);
        ui.hint_choosing(canvas);
        self.draw_card(canvas, ui);
        ui.show(&mut canvas.clip(MENU_SPACE), &self.menu);
        if let Some(dialog) = &self.dialog {
            ui.show_over(canvas, dialog);
        }
    }

    fn buttons(&self) -> Vec<(Text, Rect)> {
        self.front().items().collect()
    }

    fn focus(&self) -> Option<Text> {
        self.front().focus()
    }
}
