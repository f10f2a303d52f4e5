//! The three decks, and the tables that they lie on.

mod figures;
pub mod hanafuda;
pub mod numbers;
mod pen;
mod plants;
pub mod playing;
pub mod tables;
