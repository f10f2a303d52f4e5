//! The sprites, prepared once when the arcade starts.

use crate::prelude::*;
use crate::{breakout, cards, shogi};

pub struct Art {
    pub logo: Sprite,
    pub breakout: breakout::Sprites,
    pub cards: cards::Art,
    pub shogi: shogi::Sprites,
    pub tactics: crate::tactics::Sprites,
}

impl Art {
    pub fn load() -> Result<Self, Error> {
        Ok(Self {
            logo: sprite(include_bytes!("../assets/logo.png"))?,
            breakout: breakout::Sprites::load()?,
            cards: cards::Art::load()?,
            shogi: shogi::Sprites::load()?,
            tactics: crate::tactics::Sprites::load()?,
        })
    }
}

pub fn sheet(png: &[u8], grid: Grid) -> Result<Sheet, Error> {
    Sheet::new(&Image::from_png(png)?, grid)
}

pub fn sprite(png: &[u8]) -> Result<Sprite, Error> {
    Ok(Sprite::new(&Image::from_png(png)?))
}
