//! Memory and hanafuda pairs: one game of finding pairs, played with two decks.

mod deck;
mod player;
mod rules;
mod scene;

pub use deck::{HANAFUDA, NUMBERS};
pub use scene::PairsScene;
