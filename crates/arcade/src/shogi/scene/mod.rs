//! Shogi on the screen.

mod cabinet;
mod command;
mod dialog;
mod layout;
mod panels;
mod session;
mod sprites;
mod table;
mod view;
mod words;

pub use cabinet::CABINET;
pub use sprites::Sprites;
