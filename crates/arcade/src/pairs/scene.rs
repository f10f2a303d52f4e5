//! The controls and picture of a table of cards.

use super::deck::Deck;
use super::player::Player;
use super::rules::{Pairs, Picks, Place};
use crate::prelude::*;

/// A card's width through a flip, in percent: the back narrows, then the face widens.
const FLIP_WIDTHS: [i32; 8] = [100, 85, 55, 20, 20, 55, 85, 100];
const FACE_UP: usize = FLIP_WIDTHS.len() - 1;
/// The opacity that a card loses each tick as it leaves the table.
const FADE_STEP: u8 = 20;
/// The computer rests this long after each move of the cursor and each pick.
const THINKING_TICKS: u64 = 14;

/// How a card looks, which follows its place a little late.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    /// An index into [`FLIP_WIDTHS`].
    flip: usize,
    opacity: u8,
}

impl Look {
    fn toward(self, place: Place) -> Self {
        match place {
            Place::Down => Self { flip: self.flip.saturating_sub(1), ..self },
            _ if self.flip < FACE_UP => Self { flip: self.flip + 1, ..self },
            Place::Up => self,
            Place::Gone => Self { opacity: self.opacity.saturating_sub(FADE_STEP), ..self },
        }
    }
}

pub struct PairsScene {
    deck: &'static Deck,
    game: Pairs,
    cursor: Cursor,
    looks: Vec<Look>,
    computer: Option<Player>,
    /// The cell that the computer has moved to and will pick next.
    intended: Option<usize>,
}

impl PairsScene {
    pub fn new(deck: &'static Deck, demo: bool, rng: &mut Rng) -> Self {
        Self {
            deck,
            game: deck.deal(rng),
            cursor: Cursor::new(deck.table),
            looks: vec![Look { flip: 0, opacity: 255 }; deck.table.len()],
            computer: demo.then(|| Player::new(deck.table.len())),
            intended: None,
        }
    }

    fn next_pick(&mut self, tick: &mut Tick) -> Option<usize> {
        let Some(computer) = &mut self.computer else { return self.cursor.update(tick.input) };
        if !tick.number.is_multiple_of(THINKING_TICKS) {
            return None;
        }
        let pick = self.intended.take();
        if pick.is_none() {
            self.intended = computer.choose(&self.game, tick.rng);
            self.cursor.set_index(self.intended?);
        }
        pick
    }

    fn draw_card(&self, canvas: &mut Canvas, sheet: &Sheet, cell: usize) {
        let Look { flip, opacity } = self.looks[cell];
        let slot = self.deck.table.rect(cell);
        if opacity < 255 || !matches!(flip, 0 | FACE_UP) {
            canvas.fill_round_rect(slot, self.deck.corner_radius, Color::BLACK.with_alpha(36));
        }
        let picture = if flip > FACE_UP / 2 { self.game.card(cell).face } else { self.deck.back };
        let rise = i32::from(255 - opacity) / 24;
        let card = slot.centered(slot.w * FLIP_WIDTHS[flip] / 100, slot.h).offset((0, -rise));
        let blit = Blit::new().stretch(card.w, card.h).opacity(opacity);
        canvas.blit_with(&sheet[picture], card.origin(), blit);
    }

    fn draw_ring(&self, canvas: &mut Canvas, cell: usize, color: Color) {
        let ring = self.deck.table.rect(cell).inset(-3);
        canvas.stroke_round_rect_with(ring, self.deck.corner_radius + 3, 3, color);
    }
}

impl Play for PairsScene {
    fn update(&mut self, tick: &mut Tick, _: &Ui) {
        self.game.step();
        if let Some(cell) = self.next_pick(tick) {
            self.game.pick(cell);
        }
        for (look, &place) in self.looks.iter_mut().zip(self.game.places()) {
            *look = look.toward(place);
        }
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.clear(self.deck.ground);
        for cell in 0..self.looks.len() {
            self.draw_card(canvas, (self.deck.sheet)(ui.art), cell);
        }
        if !self.game.is_over() {
            self.draw_ring(canvas, self.cursor.index(), self.deck.cursor_color);
        }
        if let Picks::Two { cells, matched: true, .. } = self.game.picks() {
            cells.into_iter().for_each(|cell| self.draw_ring(canvas, cell, palette::GREEN.base));
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, ui: &Ui) {
        let (pairs, all, turns) = (self.game.pairs(), self.looks.len() / 2, self.game.turns());
        ui.headline(
            canvas,
            ui.fill(
                Text("Pairs {0}/{1}   Turns {2}", "ペア {0}/{1}   手数 {2}"),
                &[&pairs, &all, &turns],
            ),
        );
        let name = |cell| self.deck.rank_names[self.game.card(cell).rank];
        match self.game.picks() {
            Picks::None if self.game.is_over() => {}
            Picks::None => {
                let how = ui.say(Text(
                    "{move}: choose   {confirm}: turn",
                    "{move}: 選ぶ   {confirm}: めくる",
                ));
                ui.hint(canvas, format_args!("{} {how}", self.deck.goal));
            }
            Picks::One(cell) => ui.hint(canvas, format_args!("{} and...", name(cell))),
            Picks::Two { cells: [first, _], matched: true, .. } => {
                ui.hint(canvas, format_args!("{} twice: a pair!", name(first)));
            }
            Picks::Two { cells: [first, second], .. } => {
                ui.hint(canvas, format_args!("{} and {}: no pair.", name(first), name(second)));
            }
        }
    }

    fn at_rest(&self) -> bool {
        let mut cards = self.looks.iter().zip(self.game.places());
        !matches!(self.game.picks(), Picks::Two { .. })
            && cards.all(|(&look, &place)| look.toward(place) == look)
    }

    fn ending(&self) -> Option<Ending> {
        self.game.is_over().then_some(Ending {
            score: Some(self.game.turns() as i32),
            restarts: self.deck.deals_again,
            ..Ending::new(Outcome::Won, Text("All found!", "ぜんぶそろった！"))
        })
    }

    fn state(&self) -> Value {
        let face_up: Vec<_> = self.game.cells(Place::Up).collect();
        let cells: Vec<_> =
            self.deck.table.rects().map(|Rect { x, y, w, h }| [x, y, w, h]).collect();
        json!({
            "cursor": self.cursor.index(),
            "face_up": face_up,
            "pairs": self.game.pairs(),
            "turns": self.game.turns(),
            "cells": cells,
        })
    }
}
