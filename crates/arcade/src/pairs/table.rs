//! What sets one table of pairs apart from another: the cards, their places and the cloth.

use super::rules::{Card, Pairs, Place};
use crate::cards::{CardArt, Cloth, Deck, Hanafuda, PlayingCard, draw_month};
use crate::prelude::*;

const LIGHT_GREY: Color = Color::hex(0xd3d3d3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faces {
    Numbers,
    Playing,
    Hanafuda { month_hints: bool },
}

#[derive(Clone, Copy)]
pub struct Table {
    pub faces: Faces,
    pub grid: Grid,
}

impl Table {
    /// A table of so many cards: twelve, or else four rows.
    pub fn new(faces: Faces, cards: i32) -> Self {
        let rows = if cards == 12 { 3 } else { 4 };
        let grid = Grid::new(cards / rows, rows);
        let grid = match (faces, cards) {
            (Faces::Numbers, 12) => grid.cell(100, 100).gap(6, 6),
            (Faces::Numbers, _) => grid.cell(72, 72).gap(6, 6),
            (_, 12) => grid.cell(51, 75).gap(14, 14),
            (_, 48) => grid.cell(51, 75).gap(2, 2),
            _ => grid.cell(51, 75).gap(8, 4),
        };
        Self { faces, grid: grid.centered_in(STAGE) }
    }

    pub fn deal(&self, players: usize, rng: &mut Rng) -> Pairs {
        let count = self.grid.len();
        let (cards, found): (Vec<_>, _) = match self.faces {
            Faces::Numbers => (
                (0..count).map(|index| Card { face: index / 2, rank: index / 2 }).collect(),
                Place::Up,
            ),
            Faces::Playing => {
                // A red pair or a black pair of each rank, and both only when the ranks run out.
                let all = Deck::shuffled(PlayingCard::all(), rng);
                let order = |card: &PlayingCard| {
                    let first = all.cards().iter().position(|each| each.rank() == card.rank());
                    let is_red = |at: usize| all.cards()[at].suit().is_red();
                    (first.map(is_red) != Some(card.suit().is_red()), first)
                };
                let mut cards = all.cards().to_vec();
                cards.sort_by_key(order);
                let card =
                    |card: &PlayingCard| Card { face: card.face(), rank: card.rank().into() };
                (cards[..count].iter().map(card).collect(), Place::Gone)
            }
            Faces::Hanafuda { .. } => {
                let months = Deck::shuffled(1..=12, rng);
                let cards = Hanafuda::all()
                    .filter(|card| months.cards()[..count / 4].contains(&card.month()));
                let card = |card: Hanafuda| Card { face: card.face(), rank: card.month().into() };
                (cards.map(card).collect(), Place::Gone)
            }
        };
        Pairs::deal(cards, found, players, rng)
    }

    fn art<'a>(&self, art: &'a Art) -> &'a CardArt {
        match self.faces {
            Faces::Numbers if self.grid.len() == 12 => &art.cards.numbers,
            Faces::Numbers => &art.cards.small_numbers,
            Faces::Playing => &art.cards.playing,
            Faces::Hanafuda { .. } => &art.cards.hanafuda,
        }
    }

    pub fn has_month_hints(&self) -> bool {
        self.faces == Faces::Hanafuda { month_hints: true }
    }

    pub fn draw_card(&self, canvas: &mut Canvas, art: &Art, sprite: &CardSprite, card: Card) {
        let deck = self.art(art);
        sprite.draw(canvas, deck.face(card.face), deck.back());
        if let Some(face) = sprite.face_rect().filter(|_| self.has_month_hints()) {
            draw_month(canvas, face, card.rank as u8);
        }
    }

    pub fn corner_radius(&self) -> i32 {
        if self.faces == Faces::Numbers { self.grid.rect(0).w / 10 } else { 3 }
    }

    pub fn draw_cloth(&self, canvas: &mut Canvas, art: &Art) {
        match self.faces {
            Faces::Numbers => canvas.clear(LIGHT_GREY),
            Faces::Playing => art.cards.spread(canvas, Cloth::Felt),
            Faces::Hanafuda { .. } => art.cards.spread(canvas, Cloth::Tatami),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn every_table_fits_the_stage_and_every_card_on_it_has_a_partner() {
        let flowers = Faces::Hanafuda { month_hints: true };
        for (faces, cards, ranks) in [
            (Faces::Numbers, 12, 6),
            (Faces::Numbers, 20, 10),
            (Faces::Numbers, 32, 16),
            (Faces::Playing, 12, 6),
            (Faces::Playing, 20, 10),
            (Faces::Playing, 32, 13),
            (flowers, 16, 4),
            (flowers, 32, 8),
            (flowers, 48, 12),
        ] {
            let table = Table::new(faces, cards);
            assert!(STAGE.holds(table.grid.bounds().inset(-3)), "{faces:?} {cards}");
            for seed in 0..20 {
                let game = table.deal(1, &mut Rng::new(seed));
                let dealt = || (0..cards as usize).map(|cell| game.card(cell));
                let mut counts = BTreeMap::new();
                dealt().for_each(|card| *counts.entry(card.rank).or_insert(0) += 1);
                assert!(counts.len() == ranks && counts.values().all(|count| count % 2 == 0));
                let pictures = dealt().map(|card| card.face).collect::<BTreeSet<_>>().len();
                assert_eq!(pictures, if faces == Faces::Numbers { ranks } else { cards as usize });
            }
        }
    }
}
