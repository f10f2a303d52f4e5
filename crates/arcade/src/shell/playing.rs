//! What surrounds a game being played: the bars, the pause menu, saving, and the result.

use super::help::Help;
use super::result::{AGAIN, OTHER_GAMES, ResultPanel};
use super::saves::{Settings, Unfinished};
use super::screen::{self, DISCARD, Go, HOW_TO_PLAY, QUIT, SETTINGS, Screen};
use super::settings::SettingsScreen;
use crate::Game;
use crate::cabinet::Picks;
use crate::prelude::*;

const PAUSED: Text = Text("Paused", "一時停止");
const UNPLUGGED: Text = Text("Pad unplugged", "パッドが外れました");
const RESUME: Text = Text("Resume", "つづける");
const SHOW_RESULT: Text = Text("Show the result", "結果を見る");
const RESTART: Text = Text("Start again", "やり直す");

pub struct Playing {
    game: Game,
    start: Start,
    play: Box<dyn Play>,
    /// The revision that was last stored.
    revision: u64,
    /// Whether the game's save is this game, and not one that was left earlier.
    owns_save: bool,
    /// The pause menu, or a dialog that it led to.
    menu: Option<Menu<Text>>,
    result: Option<ResultPanel>,
    /// Goes off when a touring demo has shown enough of this game.
    time_limit: Option<Timer>,
}

impl Playing {
    pub fn new(game: Game, mut start: Start, tick: &mut Tick) -> Result<Self, Error> {
        let play = (game.cabinet().start)(&start, tick)?;
        let (revision, owns_save) = (play.revision(), start.progress.take().is_some());
        Ok(Self {
            game,
            start,
            play,
            revision,
            owns_save,
            menu: None,
            result: None,
            time_limit: None,
        })
    }

    /// A new game from the menus.
    pub fn fresh(game: Game, picks: Picks, demo: bool, tick: &mut Tick) -> Result<Self, Error> {
        let seed = tick.rng.range(0..=u64::MAX);
        Self::new(game, Start { demo, seed, from_command_line: false, picks, progress: None }, tick)
    }

    pub fn limited_to(self, ticks: u32) -> Self {
        Self { time_limit: Some(Timer::after(ticks)), ..self }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn is_over(&self) -> bool {
        self.play.ending().is_some()
    }

    pub fn state(&self) -> Value {
        let mut state = self.play.state();
        state["paused"] = self.menu.is_some().into();
        state["demo"] = self.start.demo.into();
        state
    }

    fn showing_result(&self) -> Option<&ResultPanel> {
        self.result.as_ref().filter(|result| result.is_showing())
    }

    fn pause_menu(&self, title: Text, ui: &Ui) -> Menu<Text> {
        let result = self.result.as_ref().map(|_| SHOW_RESULT);
        let commands = if self.start.demo { Vec::new() } else { self.play.commands() };
        let labels = [RESUME].into_iter().chain(result).chain(commands);
        let labels = labels.chain([RESTART, HOW_TO_PLAY, SETTINGS, OTHER_GAMES, QUIT]);
        screen::with_buttons(ui.menu(title).width(180), ui, labels)
    }

    fn restart(&mut self, tick: &mut Tick, ui: &Ui) -> Go {
        let (seed, progress) = (tick.rng.range(0..=u64::MAX), self.play.opening());
        match Self::new(self.game, Start { seed, progress, ..self.start.clone() }, tick) {
            Ok(playing) => {
                self.erase_save(tick);
                Go::Replace(Box::new(Self { owns_save: false, ..playing }))
            }
            Err(error) => {
                self.menu = Some(screen::explain(ui, screen::CANNOT_START, &error));
                Go::Stay
            }
        }
    }

    fn erase_save(&mut self, tick: &mut Tick) {
        if std::mem::take(&mut self.owns_save) {
            Unfinished::save(self.game).erase(tick);
        }
    }

    fn obey(&mut self, label: Text, tick: &mut Tick, ui: &Ui, settings: Settings) -> Go {
        match label {
            HOW_TO_PLAY => return Go::Open(Box::new(Help::new(self.game))),
            SETTINGS => return Go::Open(Box::new(SettingsScreen::new(settings, ui))),
            OTHER_GAMES => return Go::Lobby,
            QUIT => return Go::Quit,
            RESTART if self.owns_save => self.menu = Some(screen::ask_to_discard(ui)),
            RESTART | DISCARD => return self.restart(tick, ui),
            _ => {
                self.menu = None;
                if let (SHOW_RESULT, Some(result)) = (label, &mut self.result) {
                    result.show();
                } else if self.play.commands().contains(&label) {
                    self.play.command(label, tick, ui);
                    self.take_stock(tick);
                }
            }
        }
        Go::Stay
    }

    /// Stores a game that has moved on, and notices one that has ended.
    fn take_stock(&mut self, tick: &mut Tick) {
        let moved = std::mem::replace(&mut self.revision, self.play.revision()) != self.revision;
        if let Some(ending) = self.play.ending() {
            if self.result.is_none() {
                self.erase_save(tick);
                self.result = Some(ResultPanel::new(self.game, &self.start, ending, tick));
            }
            return;
        }
        self.result = None;
        if moved && !self.start.demo {
            let save = Unfinished::save(self.game);
            // The menus ask before they give up a game in progress. The command line cannot.
            if self.start.from_command_line && !self.owns_save {
                save.reject(tick, "a game from the command line takes its place");
            }
            save.store(tick, &Unfinished::new(&self.start, self.play.save()));
            self.owns_save = true;
        }
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        match (&self.menu, self.showing_result()) {
            (Some(_), _) => "pause",
            (None, Some(_)) => "result",
            (None, None) => "game",
        }
    }

    fn refresh(&mut self, _: &mut Tick, ui: &Ui) {
        let new = self.pause_menu(PAUSED, ui);
        if let Some(menu) = &mut self.menu {
            screen::rebuild(menu, new);
        }
    }

    fn update(&mut self, tick: &mut Tick, ui: &Ui, settings: &mut Settings) -> Go {
        let input = tick.input;
        if let Some(menu) = &mut self.menu {
            if screen::goes_back(input) {
                self.menu = None;
                tick.play(sounds::CANCEL);
            } else if let Some(Choice::Button(label)) = menu.update(input) {
                return self.obey(label, tick, ui, *settings);
            }
            return Go::Stay;
        }

        if self.time_limit.as_mut().is_some_and(Timer::update) {
            return Go::Lobby;
        }
        let (asked, showing) = (screen::asks_for_menu(input), self.showing_result().is_some());
        if asked && showing {
            return Go::Lobby;
        }
        let can_pause = self.result.as_ref().is_none_or(ResultPanel::is_hidden);
        let left_alone = input.pad_lost() || (input.focus_lost() && self.play.is_real_time());
        // The mouse cannot go to the corner while it steers, so its right button pauses too.
        let asked = asked || (self.play.is_real_time() && input.pressed(Action::CANCEL));
        if can_pause && (asked || (left_alone && !self.start.demo)) {
            let title = if input.pad_lost() { UNPLUGGED } else { PAUSED };
            self.menu = Some(self.pause_menu(title, ui));
            tick.play(sounds::CONFIRM);
            return Go::Stay;
        }
        if !showing {
            self.play.update(tick, ui);
            self.take_stock(tick);
        }
        match self.result.as_mut().and_then(|result| result.update(tick)) {
            Some(AGAIN) if self.start.demo && !self.start.from_command_line => Go::Back,
            Some(AGAIN) => self.restart(tick, ui),
            Some(_) => Go::Lobby,
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        self.play.draw(canvas, ui);
        if let Some(result) = self.showing_result() {
            result.draw(canvas, ui, self.play.as_ref(), self.start.demo);
        }
        if let Some(menu) = &self.menu {
            ui.show_over(canvas, menu);
        }
        let title =
            if self.start.demo { Text("{0} demo", "{0} デモ") } else { Text("{0}", "{0}") };
        let name = ui.tr(self.game.cabinet().title);
        screen::draw_bars(canvas, ui, ui.fill(title, &[&name]), phrases::MENU, "{menu}");
        self.play.draw_bars(canvas, ui);
        if self.focus().is_some() {
            canvas.fill_rect(theme::BOTTOM_BAR, palette::INK);
            ui.hint_choosing(canvas);
        }
    }

    fn draw_debug(&self, canvas: &mut Canvas, ui: &Ui) {
        self.play.draw_debug(canvas, ui);
    }

    fn buttons(&self) -> Vec<(Text, Rect)> {
        let of_menu = self.menu.as_ref().map(|menu| menu.items().collect());
        of_menu.or_else(|| self.showing_result().map(ResultPanel::buttons)).unwrap_or_default()
    }

    fn focus(&self) -> Option<Text> {
        self.menu.as_ref().map_or(self.showing_result().map(ResultPanel::focus), Menu::focus)
    }

    fn at_rest(&self) -> bool {
        let game_rests =
            self.showing_result().is_some() || (!self.start.demo && self.play.at_rest());
        self.menu.is_some() || (game_rests && self.result.as_ref().is_none_or(ResultPanel::at_rest))
    }

    fn playing(&self) -> Option<&Playing> {
        Some(self)
    }
}
