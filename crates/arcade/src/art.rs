//! The sprites, prepared once when the arcade starts.

use crate::prelude::*;
use crate::{breakout, cards};

pub struct Art {
    pub logo: Sprite,
    pub breakout: breakout::Sprites,
    pub cards: cards::Art,
}

impl Art {
    pub fn load() -> Result<Self, Error> {
        Ok(Self {
            logo: sprite(include_bytes!("../assets/logo.png"))?,
            breakout: breakout::Sprites::load()?,
            cards: cards::Art::load()?,
        })
    }
}

pub fn sheet(png: &[u8], grid: Grid) -> Result<Sheet, Error> {
    Sheet::new(&Image::from_png(png)?, grid)
}

pub fn sprite(png: &[u8]) -> Result<Sprite, Error> {
    Ok(Sprite::new(&Image::from_png(png)?))
}
