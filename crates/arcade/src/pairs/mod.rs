//! Memory and hanafuda pairs: one game of finding pairs, played with three decks.

mod cabinets;
mod player;
mod rules;
mod scene;
mod table;

pub use cabinets::{HANAFUDA, MEMORY};
