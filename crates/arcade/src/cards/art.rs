//! The pictures of the decks and tables.

use blitgrid::prelude::*;

use super::Hanafuda;
use crate::palette::{INK, PAPER};

const HANAFUDA: Grid = Grid::new(10, 5).cell(51, 75);
const HANAFUDA_PNG: &[u8] = include_bytes!("../../assets/cards/hanafuda.png");
const HANAFUDA_BACK: usize = 48;

/// The faces and the back of a deck, ready to draw.
pub struct CardArt {
    sheet: Sheet,
    back: usize,
}

impl CardArt {
    /// A deck of your own, cut from `image`. `back` is the cell that holds its back.
    pub fn new(image: &Image, cells: Grid, back: usize) -> Result<Self, Error> {
        if back >= cells.len() {
            let cause = format!("cell {back} is not among the sheet's {}", cells.len());
            return Err(Error::Invalid { what: "card back", cause });
        }
        Ok(Self { sheet: Sheet::new(image, cells)?, back })
    }

    /// The hanafuda, at 51x75.
    pub fn hanafuda() -> Result<Self, Error> {
        Self::from_png(HANAFUDA_PNG, HANAFUDA, HANAFUDA_BACK)
    }

    /// The hanafuda with the number of each month in a corner, for people who are new to them.
    pub fn hanafuda_with_months() -> Result<Self, Error> {
        let mut image = Image::from_png(HANAFUDA_PNG)?;
        for card in Hanafuda::all() {
            let tab = Rect {
                w: if card.month() < 10 { 13 } else { 20 },
                h: 12,
                ..HANAFUDA.rect(card.face())
            };
            image.canvas().fill_round_rect(tab, 3, INK);
            image.canvas().text(card.month(), tab.origin() + (3, 3), PAPER);
        }
        Self::new(&image, HANAFUDA, HANAFUDA_BACK)
    }

    /// The hanafuda at 26x38.
    pub fn small_hanafuda() -> Result<Self, Error> {
        let png = include_bytes!("../../assets/cards/hanafuda_small.png");
        Self::from_png(png, HANAFUDA.cell(26, 38), HANAFUDA_BACK)
    }

    /// The playing cards at 51x75, with a red back.
    pub fn playing() -> Result<Self, Error> {
        let png = include_bytes!("../../assets/cards/playing.png");
        Self::from_png(png, Grid::new(13, 5).cell(51, 75), 52)
    }

    /// The playing cards with a blue back.
    pub fn playing_blue() -> Result<Self, Error> {
        Ok(Self { back: 53, ..Self::playing()? })
    }

    fn from_png(png: &[u8], cells: Grid, back: usize) -> Result<Self, Error> {
        Self::new(&Image::from_png(png)?, cells, back)
    }

    /// The picture in a cell of the sheet.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn face(&self, cell: usize) -> &Sprite {
        &self.sheet[cell]
    }

    /// The back of every card.
    pub fn back(&self) -> &Sprite {
        self.face(self.back)
    }
}

/// What cards lie on.
#[derive(Clone, Copy)]
pub(crate) enum Cloth {
    Tatami,
    Felt,
    Silk,
}

/// All that the arcade's own card games draw.
pub(crate) struct Art {
    pub hanafuda: CardArt,
    pub hinted: CardArt,
    pub small_hanafuda: CardArt,
    pub playing: CardArt,
    pub numbers: CardArt,
    pub small_numbers: CardArt,
    cloths: Sheet,
}

impl Art {
    pub fn load() -> Result<Self, Error> {
        let numbers = |png, count, side| {
            CardArt::from_png(png, Grid::new(count + 1, 1).cell(side, side), count as usize)
        };
        let cloths = include_bytes!("../../assets/cards/tables.png");
        Ok(Self {
            hanafuda: CardArt::hanafuda()?,
            hinted: CardArt::hanafuda_with_months()?,
            small_hanafuda: CardArt::small_hanafuda()?,
            playing: CardArt::playing()?,
            numbers: numbers(include_bytes!("../../assets/cards/numbers.png"), 6, 100)?,
            small_numbers: numbers(include_bytes!("../../assets/cards/numbers_small.png"), 16, 72)?,
            cloths: crate::art::sheet(cloths, Grid::new(3, 1).cell(128, 32))?,
        })
    }

    pub fn flowers(&self, month_hints: bool) -> &CardArt {
        if month_hints { &self.hinted } else { &self.hanafuda }
    }

    /// Covers the canvas.
    pub fn spread(&self, canvas: &mut Canvas, cloth: Cloth) {
        canvas.blit_repeated(&self.cloths[cloth as usize], (0, 0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_back_outside_the_sheet_is_refused() {
        let error = CardArt::from_png(HANAFUDA_PNG, HANAFUDA, 50).err().unwrap();
        assert!(error.to_string().contains("cell 50"), "{error}");
    }

    #[test]
    fn every_card_has_a_picture_of_its_own_with_the_corners_cut_out() {
        for (art, faces) in [
            (CardArt::hanafuda(), 48),
            (CardArt::small_hanafuda(), 48),
            (CardArt::playing(), 52),
            (CardArt::playing_blue(), 53),
        ] {
            let art = art.unwrap();
            let sprites = (0..faces).map(|face| art.face(face)).chain([art.back()]);
            let pictures = sprites.map(|sprite| {
                let mut image = Image::new(51, 75).unwrap();
                image.canvas().blit(sprite, (0, 0));
                assert_eq!([(0, 0), (5, 5)].map(|at| image.pixel(at).unwrap().a), [0, 255]);
                image.as_bytes().to_vec()
            });
            assert_eq!(pictures.collect::<std::collections::HashSet<_>>().len(), faces + 1);
        }
    }
}
