//! Memory and hanafuda pairs: one game of finding pairs, played with two decks.

mod deck;
mod player;
mod rules;
mod scene;

use crate::prelude::*;
use deck::{HANAFUDA, NUMBERS};
use scene::PairsScene;

const HELP: &[Page] = &[Page {
    title: Text("Find the pairs", "ペアを見つけよう"),
    body: Text(
        "Turn two cards at a time, and find all the pairs in as few turns as you can.",
        "カードを2枚ずつめくり、なるべく少ない手数でペアを全部見つけます。",
    ),
    picture: None,
}];
const TURNS: Scoring = Scoring { measure: Text("Turns", "手数"), lower_is_better: true };

pub static MEMORY: Cabinet = Cabinet {
    name: "memory",
    title: Text("Memory", "神経衰弱"),
    blurb: Text("Six pairs of numbers.", "6組の数字を合わせます。"),
    poster: |canvas, _| {
        canvas.clear(NUMBERS.ground);
        let cards = Grid::new(3, 1).cell(50, 50).gap(4, 4).centered_in(POSTER);
        for (card, number) in cards.rects().zip([Some(3), None, Some(3)]) {
            art::draw_number_card(canvas, card, number);
        }
    },
    options: &[],
    help: HELP,
    scoring: Some(TURNS),
    start: |start, _| {
        Ok(Box::new(PairsScene::new(&NUMBERS, start.demo, &mut Rng::new(start.seed))))
    },
};

pub static HANAFUDA_PAIRS: Cabinet = Cabinet {
    name: "hanafuda",
    title: Text("Hanafuda pairs", "花札あわせ"),
    blurb: Text(
        "Pair the 48 flower cards, month by month.",
        "48枚の花札を、同じ月どうしで合わせます。",
    ),
    poster: |canvas, art| {
        canvas.clear(HANAFUDA.ground);
        let hand = Grid::new(4, 1).cell(51, 75).gap(-14, 0).centered_in(POSTER);
        for (card, face) in hand.rects().zip([art::HANAFUDA_BACK, 0, 2, 7]) {
            canvas.blit(&art.hanafuda[face], card.origin());
        }
    },
    options: &[],
    help: HELP,
    scoring: Some(TURNS),
    start: |start, _| {
        Ok(Box::new(PairsScene::new(&HANAFUDA, start.demo, &mut Rng::new(start.seed))))
    },
};
