//! The menu of games.

use super::foyer::Foyer;
use super::playing::Playing;
use super::saves::{Settings, Unfinished};
use super::screen::{Go, QUIT, SETTINGS, Screen};
use super::settings::SettingsScreen;
use crate::Game;
use crate::cabinet::Picks;
use crate::palette::{GOLD, INK};
use crate::prelude::*;
use crate::theme::{BODY, BOTTOM_BAR, LARGE, SMALL};
use crate::ui::TAPPING;

const TILES: Grid = Grid::new(3, 2).cell(192, 109).gap(12, 9).at(20, 62);
const _: () = assert!(TILES.len() == Game::ALL.len(), "each game needs a tile");
const BLURB: Rect = Rect::new(20, 293, 600, 18);
const BUTTONS: Grid = Grid::new(3, 1).cell(104, 20).gap(100, 0).at(64, 315);
/// Each language's button is in the other one, for the player who needs it.
const LANGUAGE: Text = Text("日本語", "English");
const LABELS: [Text; 3] = [SETTINGS, LANGUAGE, QUIT];
const BLURBS: [Text; 3] = [
    Text("Sound, language, screen and controls.", "音量、言語、画面、操作を変えます。"),
    Text("日本語で遊びます。", "Play in English."),
    Text(
        "Leave the arcade. Games in progress are kept.",
        "アーケードを終了します。途中のゲームは残ります。",
    ),
];
/// How long a touring demo shows the menu between games.
const TOUR_TICKS: usize = 90;
const TOUR_DEMO_TICKS: u32 = 40 * 60;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Tiles,
    Buttons,
}

pub struct Lobby {
    board: Board<Part>,
    unfinished: Vec<bool>,
    /// How long it has shown while a demo goes from game to game.
    tour: Option<usize>,
}

impl Lobby {
    pub fn new(touring: bool) -> Self {
        let board = Board::new().area(Part::Tiles, TILES).area(Part::Buttons, BUTTONS);
        Self { board, unfinished: Vec::new(), tour: touring.then_some(0) }
    }

    pub fn select(&mut self, game: Game) {
        let index = Game::ALL.iter().position(|&each| each == game);
        self.board.set_focus((Part::Tiles, index.unwrap_or(0)));
    }

    fn tour(&mut self, tick: &mut Tick) -> Option<Playing> {
        let ticks = self.tour?;
        let game = Game::ALL[ticks / TOUR_TICKS % Game::ALL.len()];
        self.tour = Some(ticks + 1);
        self.select(game);
        if !(ticks + 1).is_multiple_of(TOUR_TICKS) {
            return None;
        }
        Playing::fresh(game, Picks::defaults(game.cabinet()), true, tick)
            .ok()
            .map(|demo| demo.limited_to(TOUR_DEMO_TICKS))
    }

    fn draw_tile(&self, canvas: &mut Canvas, ui: &Ui, index: usize) {
        let cabinet = Game::ALL[index].cabinet();
        let focused = self.board.focus() == Some((Part::Tiles, index));
        let [fill, lip, ink] = theme::button_colors(focused);
        let tile = TILES.rect(index).offset((0, if focused { -2 } else { 0 }));
        canvas.fill_round_rect(tile.offset((0, if focused { 4 } else { 2 })), 6, lip);
        canvas.fill_round_rect(tile, 6, fill);
        let poster = POSTER.offset(tile.origin() + (4, 4));
        (cabinet.poster)(&mut canvas.view(poster), ui.art);
        canvas.stroke_rect(poster, INK);
        let caption = Rect { y: poster.bottom(), h: tile.bottom() - poster.bottom(), ..poster };
        ui.bold(canvas, ui.tr(cabinet.title), caption, LARGE.color(ink).center().middle());
        if self.unfinished.get(index) == Some(&true) {
            let badge = Rect::new(poster.right() - 72, poster.y + 3, 69, 15);
            canvas.fill_round_rect(badge, 7, INK);
            let words = ui.tr(Text("In progress", "つづきあり"));
            ui.text(canvas, words, badge, SMALL.color(GOLD).center().middle());
        }
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn refresh(&mut self, tick: &mut Tick, _: &Ui) {
        // Loading, unlike asking, reports a save that cannot be read.
        let exists = |&game: &Game| Unfinished::save(game).load(tick).is_some();
        self.unfinished = Game::ALL.iter().map(exists).collect();
    }

    fn update(&mut self, tick: &mut Tick, ui: &Ui, settings: &mut Settings) -> Go {
        let gesture = self.board.update(tick.input);
        if gesture.is_some() {
            self.tour = None;
        }
        match gesture {
            Some(Gesture::Pick((Part::Tiles, index))) => {
                return Go::Open(Box::new(Foyer::new(Game::ALL[index], tick, ui)));
            }
            Some(Gesture::Pick((Part::Buttons, index))) => match LABELS[index] {
                SETTINGS => return Go::Open(Box::new(SettingsScreen::new(*settings, ui))),
                LANGUAGE => {
                    settings.language =
                        Lang::ALL[(settings.language as usize + 1) % Lang::ALL.len()];
                    tick.play(sounds::CONFIRM);
                }
                _ => return Go::Quit,
            },
            _ if tick.input.pressed(Action::MENU) => {
                self.board.set_focus((Part::Buttons, LABELS.len() - 1));
            }
            _ => {}
        }
        self.tour(tick).map_or(Go::Stay, |demo| Go::Open(Box::new(demo)))
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        theme::backdrop(canvas);
        let logo = ui.art.logo.bounds();
        canvas.blit(&*ui.art.logo, ((FRAME.w - logo.w) / 2, 6));
        (0..Game::ALL.len()).for_each(|index| self.draw_tile(canvas, ui, index));
        for (index, label) in LABELS.into_iter().enumerate() {
            let focused = self.board.focus() == Some((Part::Buttons, index));
            ui.button(canvas, BUTTONS.rect(index), ui.tr(label), focused);
        }
        if let Some((part, index)) = self.board.focus() {
            let blurb = match part {
                Part::Tiles => Game::ALL[index].cabinet().blurb,
                Part::Buttons => BLURBS[index],
            };
            ui.text(canvas, ui.tr(blurb), BLURB, BODY.center().middle());
        }
        canvas.fill_rect(BOTTOM_BAR, INK);
        let hint = Text("{move}: choose   {confirm}: confirm", "{move}: 選ぶ   {confirm}: 決定");
        ui.hint(canvas, ui.say(if ui.prompts.touch { TAPPING } else { hint }));
    }

    fn buttons(&self) -> Vec<(Text, Rect)> {
        let titles = Game::ALL.iter().map(|game| game.cabinet().title);
        titles.zip(TILES.rects()).chain(LABELS.into_iter().zip(BUTTONS.rects())).collect()
    }

    fn focus(&self) -> Option<Text> {
        self.board.focus().map(|(part, index)| match part {
            Part::Tiles => Game::ALL[index].cabinet().title,
            Part::Buttons => LABELS[index],
        })
    }

    fn at_rest(&self) -> bool {
        self.tour.is_none()
    }
}
