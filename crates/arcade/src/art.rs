//! The sprites. Each sheet is prepared when it is first drawn, and kept from then on.

use std::cell::LazyCell;

use crate::prelude::*;
use crate::{breakout, cards, shogi, tactics};

/// The tests draw every sheet, so one that cannot be read never reaches a player.
pub const BUILT_IN: &str = "the built-in art is sound";

pub struct Art {
    pub logo: LazyCell<Sprite>,
    pub breakout: LazyCell<breakout::Sprites>,
    pub cards: cards::Art,
    pub shogi: LazyCell<shogi::Sprites>,
    pub tactics: LazyCell<tactics::Sprites>,
}

impl Art {
    pub fn new() -> Self {
        Self {
            logo: LazyCell::new(|| sprite(include_bytes!("../assets/logo.png"))),
            breakout: LazyCell::new(breakout::Sprites::new),
            cards: cards::Art::new(),
            shogi: LazyCell::new(shogi::Sprites::new),
            tactics: LazyCell::new(tactics::Sprites::new),
        }
    }
}

pub fn image(png: &[u8]) -> Image {
    Image::from_png(png).expect(BUILT_IN)
}

pub fn sheet(png: &[u8], grid: Grid) -> Sheet {
    Sheet::new(&image(png), grid).expect(BUILT_IN)
}

pub fn sprite(png: &[u8]) -> Sprite {
    Sprite::new(&image(png))
}
