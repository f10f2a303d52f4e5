//! The panel over a finished game.

use super::saves::Record;
use crate::Game;
use crate::palette::{GOLD, INK, MUTED};
use crate::prelude::*;
use crate::theme::{BODY, LARGE};

pub const AGAIN: Text = Text("Play again", "もう一度");
pub const REVIEW: Text = Text("Look at the board", "盤面を見る");
pub const OTHER_GAMES: Text = Text("Other games", "ほかのゲーム");

/// The panel waits this long, so that the last move is seen and a late press does nothing.
const DELAY: u32 = 45;
const FADE_TICKS: u32 = 10;
/// A game that restarts by itself, or a demo, shows its result until then.
const TIMEOUT: u32 = DELAY + 5 * 60;

const INNER_WIDTH: i32 = 380;
const MARGIN: i32 = 12;
const TITLE_HEIGHT: i32 = 40;
const LINE_HEIGHT: i32 = 22;

struct Score {
    measure: Text,
    value: i32,
    earlier_best: Option<i32>,
    is_best: bool,
}

pub struct ResultPanel {
    ending: Ending,
    score: Option<Score>,
    ticks: u32,
    /// Whether it will end by itself, as it does until the player moves the focus.
    timed: bool,
    /// Whether the player has put it away.
    hidden: bool,
    panel: Rect,
    labels: &'static [Text],
    buttons: Grid,
    cursor: Cursor,
}

impl ResultPanel {
    /// Keeps the score if it is a player's best.
    pub fn new(game: Game, start: &Start, ending: Ending, tick: &mut Tick) -> Self {
        let score = game.cabinet().scoring.zip(ending.score).map(|(scoring, value)| {
            let mut record = Record::load(game, tick);
            let earlier_best = record.best(&start.picks);
            let is_best = !start.demo && record.offer(&start.picks, scoring, value);
            if is_best {
                record.store(game, tick);
            }
            Score { measure: scoring.measure, value, earlier_best, is_best }
        });
        let lines = i32::from(score.is_some()) + i32::from(ending.restarts && !start.demo);
        let height = TITLE_HEIGHT + ending.detail_height + lines * LINE_HEIGHT + 32;
        let panel = STAGE.centered(INNER_WIDTH, height).inset(-MARGIN);
        let labels: &[Text] =
            if ending.reviewable { &[AGAIN, REVIEW, OTHER_GAMES] } else { &[AGAIN, OTHER_GAMES] };
        let row = Rect { y: panel.bottom() - MARGIN - 24, h: 24, ..panel };
        let buttons = Grid::new(labels.len() as i32, 1).cell(120, 24).gap(10, 0).centered_in(row);
        let (timed, cursor) = (ending.restarts || start.demo, Cursor::new(buttons));
        Self { ending, score, ticks: 0, timed, hidden: false, panel, labels, buttons, cursor }
    }

    pub fn is_showing(&self) -> bool {
        self.ticks >= DELAY && !self.hidden
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    pub fn show(&mut self) {
        self.hidden = false;
    }

    pub fn at_rest(&self) -> bool {
        self.hidden || (!self.timed && self.ticks >= DELAY + FADE_TICKS)
    }

    /// Returns the button that was pressed, or [`AGAIN`] when the time is up.
    pub fn update(&mut self, tick: &mut Tick) -> Option<Text> {
        let listening = self.is_showing();
        self.ticks = (self.ticks + 1).min(TIMEOUT);
        if self.ticks == DELAY {
            tick.play(match self.ending.outcome {
                Outcome::Won => sounds::WON,
                Outcome::Lost => sounds::LOST,
                Outcome::Drawn => sounds::DRAWN,
            });
        }
        if !listening {
            return None;
        }
        let before = self.cursor.index();
        let pressed = self.cursor.update(tick.input).map(|index| self.labels[index]);
        self.timed &= self.cursor.index() == before;
        let cancelled = tick.input.pressed(Action::CANCEL);
        if pressed == Some(REVIEW) || (cancelled && self.ending.reviewable) {
            (self.hidden, self.timed) = (true, false);
            return None;
        }
        let expired = self.timed && self.ticks == TIMEOUT;
        pressed.or(cancelled.then_some(OTHER_GAMES)).or(expired.then_some(AGAIN))
    }

    pub fn buttons(&self) -> Vec<(Text, Rect)> {
        self.labels.iter().copied().zip(self.buttons.rects()).collect()
    }

    pub fn focus(&self) -> Text {
        self.labels[self.cursor.index()]
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, play: &dyn Play, demo: bool) {
        let shown = (self.ticks - DELAY).min(FADE_TICKS);
        canvas.clip(STAGE).fade(INK, (shown * 15) as u8);
        theme::framed_panel(canvas, self.panel);
        let canvas = &mut canvas.clip(STAGE);

        let mut rest = self.panel.inset(MARGIN);
        let mut next_line = |height| {
            rest.y += height;
            Rect { y: rest.y - height, h: height, ..rest }
        };
        let title = ui.tr(self.ending.title);
        let grand = LARGE.scale(2);
        let style = if grand.measure(title).w <= INNER_WIDTH { grand } else { LARGE };
        ui.bold(canvas, title, next_line(TITLE_HEIGHT), style.color(GOLD).center().middle());
        if let Some(score) = &self.score {
            draw_score(canvas, ui, score, next_line(LINE_HEIGHT));
        }
        play.draw_result(canvas, next_line(self.ending.detail_height), ui);
        if self.timed && !demo {
            let seconds = (TIMEOUT - self.ticks).div_ceil(60);
            let notice = Text("A new deal in {0}", "あと{0}秒で配り直します");
            let style = BODY.color(MUTED).center().middle();
            ui.text(canvas, ui.fill(notice, &[&seconds]), next_line(LINE_HEIGHT), style);
        }
        for (index, &label) in self.labels.iter().enumerate() {
            ui.button(canvas, self.buttons.rect(index), ui.tr(label), index == self.cursor.index());
        }
    }
}

fn draw_score(canvas: &mut Canvas, ui: &Ui, score: &Score, line: Rect) {
    let words = match score.earlier_best {
        _ if score.is_best => Text("{0} {1}   ★ New best!", "{0} {1}   ★ 新記録！"),
        Some(_) => Text("{0} {1}   Best {2}", "{0} {1}   ベスト {2}"),
        None => Text("{0} {1}", "{0} {1}"),
    };
    let (measure, best) = (ui.tr(score.measure), score.earlier_best.unwrap_or(0));
    ui.text(
        canvas,
        ui.fill(words, &[&measure, &score.value, &best]),
        line,
        LARGE.center().middle(),
    );
}
