//! Koi-Koi against the computer.

mod cabinet;
mod panels;
mod player;
mod record;
mod rules;
mod scene;
mod table;
mod words;

pub use cabinet::CABINET;
