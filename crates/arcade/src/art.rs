//! The sprites, prepared once when the arcade starts.

use crate::breakout;
use crate::prelude::*;

const HANAFUDA_GRID: Grid = Grid::new(10, 5).cell(51, 75);
pub const HANAFUDA_BACK: usize = 48;

const NUMBER_GRID: Grid = Grid::new(7, 1).cell(100, 100);
pub const NUMBER_BACK: usize = 6;
pub const NUMBER_RADIUS: i32 = 10;
const NUMBER_BORDER: i32 = 2;
const NUMBER_BLUE: Color = Color::hex(0x4fa0f8);

pub struct Art {
    pub logo: Sprite,
    pub breakout: breakout::Sprites,
    pub hanafuda: Sheet,
    /// The numbers 1 to 6, then the back.
    pub numbers: Sheet,
}

impl Art {
    pub fn load() -> Result<Self, Error> {
        let mut numbers = Image::new(NUMBER_GRID.bounds().w as u32, NUMBER_GRID.bounds().h as u32)?;
        for (index, card) in NUMBER_GRID.rects().enumerate() {
            let number = (index != NUMBER_BACK).then_some(index + 1);
            draw_number_card(&mut numbers.canvas(), card, number);
        }
        Ok(Self {
            logo: sprite(include_bytes!("../assets/logo.png"))?,
            breakout: breakout::Sprites::load()?,
            hanafuda: sheet(include_bytes!("../assets/hanafuda.png"), HANAFUDA_GRID)?,
            numbers: Sheet::new(&numbers, NUMBER_GRID)?,
        })
    }
}

pub fn sheet(png: &[u8], grid: Grid) -> Result<Sheet, Error> {
    Sheet::new(&Image::from_png(png)?, grid)
}

pub fn sprite(png: &[u8]) -> Result<Sprite, Error> {
    Ok(Sprite::new(&Image::from_png(png)?))
}

/// Draws a card of memory at any size: its face, or with no number its back.
pub fn draw_number_card(canvas: &mut Canvas, card: Rect, number: Option<usize>) {
    let radius = NUMBER_RADIUS * card.w / 100;
    let paper = if number.is_some() { Color::WHITE } else { NUMBER_BLUE };
    canvas.fill_round_rect(card, radius, Color::BLACK);
    canvas.fill_round_rect(card.inset(NUMBER_BORDER), radius - NUMBER_BORDER, paper);
    if let Some(number) = number {
        canvas.text_centered(number, card, TextStyle::new(Color::BLACK).scale(card.w / 16));
    } else {
        let trim = NUMBER_BLUE.mix(Color::WHITE, 90);
        canvas.stroke_round_rect(card.inset(card.w / 12), radius / 2, trim);
        canvas.stroke_round_rect(card.inset(card.w / 12 + 3), radius / 3, trim);
    }
}
