mod notation;
mod outside;
mod player;
mod rules;
pub mod scene;

use blitgrid::{Rng, Setup};
use blitgrid_arcade::Game;
use blitgrid_arcade::shogi::{Handicap, Record};

fn game(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// A run that begins at a USI position.
fn at(position: &str) -> Setup {
    crate::setup_with(Game::Shogi, &[("position", position)])
}

fn random_game(rng: &mut Rng, longest: usize) -> Record {
    let mut record = Record::new(Handicap::Even.position());
    while record.verdict().is_none() && record.moves().len() < longest {
        let moves = record.position().legal_moves();
        record.play(moves[rng.range(0..moves.len())]).unwrap();
    }
    record
}
