//! The controls and picture of a table of pairs.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::player::{KEEN, Player};
use super::rules::{Pairs, Picks, Place};
use super::table::{Faces, Table};
use crate::cards::{names, sounds as card_sounds};
use crate::palette::{GREEN, INK};
use crate::play::bad_save;
use crate::prelude::*;

/// The computer rests this long after each move of the cursor and each pick.
const THINKING_TICKS: u64 = 18;
/// Dealing takes this long, however many cards there are.
const DEAL_TICKS: usize = 24;
const SECOND: u32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Nobody,
    Friend,
    Computer { forgetting: f64 },
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    picks: Vec<usize>,
    /// The clock, which starts once the first two cards are up.
    ticks: u32,
}

pub struct PairsScene {
    table: Table,
    opponent: Opponent,
    demo: bool,
    game: Pairs,
    record: Record,
    cursor: Cursor,
    sprites: Vec<CardSprite>,
    /// Who turned each card last.
    pickers: Vec<usize>,
    computer: Player,
    /// The cell that the computer has moved to and will pick next.
    intended: Option<usize>,
}

impl PairsScene {
    pub fn start(
        table: Table,
        opponent: Opponent,
        start: &Start,
        tick: &mut Tick,
    ) -> Result<Box<dyn Play>, Error> {
        let (cells, players) = (table.grid.len(), if opponent == Opponent::Nobody { 1 } else { 2 });
        let forgetting =
            if let Opponent::Computer { forgetting } = opponent { forgetting } else { KEEN };
        let pile = Rect {
            y: STAGE.bottom(),
            ..STAGE.centered(table.grid.rect(0).w, table.grid.rect(0).h)
        };
        let mut scene = Self {
            table,
            opponent,
            demo: start.demo,
            game: table.deal(players, &mut Rng::new(start.seed)),
            record: Record::default(),
            cursor: Cursor::new(table.grid),
            sprites: vec![CardSprite::new(pile); cells],
            pickers: vec![0; cells],
            computer: Player::new(cells, forgetting),
            intended: None,
        };
        let saved = start.saved::<Record>()?;
        if let Some(Record { picks, ticks }) = &saved {
            for (number, &cell) in picks.iter().enumerate() {
                if !scene.pick(cell, tick.rng) {
                    let cause = format!("pick {} is of no card that lies face down", number + 1);
                    return Err(bad_save(cause));
                }
                scene.game.end_turn();
            }
            scene.record.ticks = *ticks;
        }
        scene.arrange();
        for (cell, sprite) in scene.sprites.iter_mut().enumerate() {
            // A run that opens on this game opens on a full table.
            if saved.is_some() || tick.number == 0 {
                sprite.arrive();
            } else {
                sprite.wait((cell * DEAL_TICKS / cells) as u32);
            }
        }
        Ok(Box::new(scene))
    }

    fn is_computers_turn(&self) -> bool {
        self.demo || (matches!(self.opponent, Opponent::Computer { .. }) && self.game.player() == 1)
    }

    fn next_pick(&mut self, tick: &mut Tick) -> Option<usize> {
        if !self.is_computers_turn() {
            return controls::pick_cell(&mut self.cursor, tick);
        }
        if !tick.number.is_multiple_of(THINKING_TICKS) {
            return None;
        }
        let pick = self.intended.take();
        if pick.is_none() {
            self.intended = self.computer.choose(&self.game, tick.rng);
            self.cursor.set_index(self.intended?);
        }
        pick
    }

    fn pick(&mut self, cell: usize, rng: &mut Rng) -> bool {
        let player = self.game.player();
        let turned = self.game.pick(cell);
        if turned {
            self.pickers[cell] = player;
            self.record.picks.push(cell);
            self.computer.watch(&self.game, rng);
        }
        turned
    }

    /// Sends each card to where the rules have it. A pair that leaves goes toward its finder.
    fn arrange(&mut self) {
        for (cell, (sprite, &place)) in self.sprites.iter_mut().zip(self.game.places()).enumerate()
        {
            let slot = self.table.grid.rect(cell);
            let away = Rect {
                y: [STAGE.bottom(), STAGE.y - slot.h][self.pickers[cell]],
                ..STAGE.centered(slot.w, slot.h)
            };
            sprite
                .slide_to(if place == Place::Gone { away } else { slot })
                .turn(place != Place::Down);
        }
    }

    fn clock_runs(&self) -> bool {
        self.game.turns() > 0 && !self.game.is_over()
    }

    fn player_names(&self) -> [Text; 2] {
        match self.opponent {
            Opponent::Computer { .. } if !self.demo => {
                [phrases::YOU, Text("Computer", "コンピュータ")]
            }
            _ => phrases::PLAYERS,
        }
    }

    /// Both scores, with a mark beside whoever is to play.
    fn standing<'a>(&'a self, ui: &'a Ui) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let [first, second] = self.player_names().map(|name| ui.tr(name));
            let mark = |player| {
                if self.game.player() == player && !self.game.is_over() { "★" } else { "　" }
            };
            match self.game.scores() {
                [one, two] => write!(f, "{}{first}: {one}  {}{second}: {two}", mark(0), mark(1)),
                _ => {
                    let all = self.sprites.len() / 2;
                    write!(f, "{} {}/{all}", ui.tr(Text("Pairs", "ペア")), self.game.pairs())
                }
            }
        })
    }

    fn clock(&self) -> impl fmt::Display {
        let seconds = (self.record.ticks / SECOND).min(99 * 60 + 59);
        fmt::from_fn(move |f| write!(f, "{}:{:02}", seconds / 60, seconds % 60))
    }

    fn draw_hint(&self, canvas: &mut Canvas, ui: &Ui) {
        let month = |cell| ui.tr(names::month(self.game.card(cell).rank as u8));
        let hinted = self.table.has_month_hints();
        let player = ui.tr(self.player_names()[self.game.player()]);
        let (text, [a, b]) = match self.game.picks() {
            Picks::None if self.game.is_over() => return,
            Picks::One(cell) if hinted => (Text("{0} and...", "{0}と…"), [month(cell), ""]),
            Picks::Two { cells, matched: true, .. } if hinted => {
                (Text("{0} twice: a pair!", "{0}がそろった！"), cells.map(month))
            }
            Picks::Two { cells, .. } if hinted => {
                (Text("{0} and {1}: no pair.", "{0}と{1}。はずれ。"), cells.map(month))
            }
            Picks::Two { matched: true, .. } => (Text("A pair!", "そろった！"), [""; 2]),
            Picks::Two { .. } => (Text("No pair.", "はずれ。"), [""; 2]),
            _ if self.is_computers_turn() => (phrases::COMPUTER_PLAYS, [""; 2]),
            _ if self.opponent == Opponent::Friend => (
                Text("{0} to play.   {confirm}: turn a card", "{0}の番です。　{confirm}: めくる"),
                [player, ""],
            ),
            _ => {
                let alike = match self.table.faces {
                    Faces::Numbers => Text("number", "数字"),
                    Faces::Playing => Text("rank", "数字"),
                    Faces::Hanafuda { .. } => Text("month", "月"),
                };
                let goal = Text(
                    "Find two cards of the same {0}.   {move}: choose   {confirm}: turn",
                    "同じ{0}の札を2枚さがそう。　{move}: 選ぶ　{confirm}: めくる",
                );
                (goal, [ui.tr(alike), ""])
            }
        };
        ui.hint(canvas, ui.fill(text, &[&a, &b]));
    }
}

impl Play for PairsScene {
    fn update(&mut self, tick: &mut Tick, _: &Ui) {
        self.record.ticks = self.record.ticks.saturating_add(self.clock_runs().into());
        self.game.step();
        if let Some(cell) = self.next_pick(tick) {
            match (self.pick(cell, tick.rng), self.game.picks()) {
                (false, _) => tick.play(sounds::REFUSE),
                (true, Picks::Two { matched: true, .. }) => tick.play(sounds::GOOD),
                _ => tick.play(card_sounds::FLIP),
            }
        }
        self.arrange();
        if self.sprites.iter_mut().fold(false, |any, sprite| sprite.update() | any) {
            tick.play(card_sounds::DEAL);
        }
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let canvas = &mut canvas.clip(STAGE);
        let (grid, radius) = (self.table.grid, self.table.corner_radius());
        self.table.draw_cloth(canvas, ui.art);
        for (sprite, slot) in self.sprites.iter().zip(grid.rects()) {
            if sprite.rect() != slot {
                canvas.stroke_round_rect(slot.inset(1), radius, INK.with_alpha(50));
            }
        }
        for still in [true, false] {
            for (cell, sprite) in self.sprites.iter().enumerate() {
                if sprite.is_still() == still {
                    self.table.draw_card(canvas, ui.art, sprite, self.game.card(cell));
                }
            }
        }
        if !self.game.is_over() {
            theme::focus_ring(canvas, self.cursor.rect(), radius);
        }
        if let Picks::Two { cells, matched: true, .. } = self.game.picks() {
            for card in cells.map(|cell| grid.rect(cell)) {
                canvas.stroke_round_rect_with(card.inset(-3), radius + 3, 3, GREEN.base);
                draw_check(canvas, Point::new(card.right() - 11, card.bottom() - 11));
            }
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, ui: &Ui) {
        let headline = Text("{0}   Moves {1}   {2}", "{0}　{1}手　{2}");
        ui.headline(
            canvas,
            ui.fill(headline, &[&self.standing(ui), &self.game.turns(), &self.clock()]),
        );
        self.draw_hint(canvas, ui);
    }

    fn ending(&self) -> Option<Ending> {
        let friends = self.demo || self.opponent == Opponent::Friend;
        let won = |title| Ending::new(Outcome::Won, title);
        let ending = match self.game.scores() {
            [first, second] if !friends => Ending::against_computer(first.cmp(second)),
            [first, second] => match first.cmp(second) {
                Ordering::Greater => won(Text("Player 1 wins!", "プレイヤー1の勝ち！")),
                Ordering::Equal => Ending::DRAW,
                Ordering::Less => won(Text("Player 2 wins!", "プレイヤー2の勝ち！")),
            },
            _ => won(Text("All found!", "全部そろった！")),
        };
        self.game.is_over().then(|| Ending {
            score: (self.opponent == Opponent::Nobody).then_some(self.game.turns() as i32),
            detail_height: 18,
            restarts: !matches!(self.table.faces, Faces::Hanafuda { .. }),
            ..ending
        })
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let line = Text("{0}   Time {1}", "{0}　時間 {1}");
        let style = theme::BODY.center().middle();
        ui.text(canvas, ui.fill(line, &[&self.standing(ui), &self.clock()]), area, style);
    }

    fn state(&self) -> Value {
        json!({
            "cursor": self.cursor.index(),
            "face_up": self.game.cells(Place::Up).collect::<Vec<_>>(),
            "pairs": self.game.pairs(),
            "turns": self.game.turns(),
            "seconds": self.record.ticks / SECOND,
            "player": self.game.player(),
            "scores": self.game.scores(),
            "cells": self.table.grid.rects().map(place).collect::<Value>(),
        })
    }

    fn at_rest(&self) -> bool {
        // A running clock wakes the picture once a second.
        let clock_turns = self.clock_runs() && self.record.ticks % SECOND == SECOND - 1;
        let waiting = !matches!(self.game.picks(), Picks::Two { .. }) && !self.is_computers_turn();
        waiting && !clock_turns && self.sprites.iter().all(CardSprite::is_still)
    }

    fn revision(&self) -> u64 {
        self.record.picks.len() as u64
    }

    fn save(&self) -> Value {
        json!(self.record)
    }
}

/// The mark on a pair just found.
fn draw_check(canvas: &mut Canvas, center: Point) {
    canvas.fill_circle(center, 8, INK);
    canvas.fill_circle(center, 7, GREEN.dark);
    for at in [center, center + (0, 1)] {
        canvas.line(at + (-4, -1), at + (-1, 2), Color::WHITE);
        canvas.line(at + (-1, 2), at + (4, -3), Color::WHITE);
    }
}
