//! The pictures of the decks and tables.

use std::cell::LazyCell;

use blitgrid::prelude::*;

use super::Hanafuda;
use crate::art;
use crate::palette::{INK, PAPER};

const HANAFUDA: Grid = Grid::new(10, 5).cell(51, 75);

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
    pub fn hanafuda() -> Self {
        Self::built_in(include_bytes!("../../assets/cards/hanafuda.png"), HANAFUDA, HANAFUDA_BACK)
    }

    /// The hanafuda at 26x38.
    pub fn small_hanafuda() -> Self {
        let png = include_bytes!("../../assets/cards/hanafuda_small.png");
        Self::built_in(png, HANAFUDA.cell(26, 38), HANAFUDA_BACK)
    }

    /// The playing cards at 51x75.
    pub fn playing() -> Self {
        let png = include_bytes!("../../assets/cards/playing.png");
        Self::built_in(png, Grid::new(13, 5).cell(51, 75), 52)
    }

    fn numbers(png: &[u8], count: i32, side: i32) -> Self {
        Self::built_in(png, Grid::new(count + 1, 1).cell(side, side), count as usize)
    }

    fn built_in(png: &[u8], cells: Grid, back: usize) -> Self {
        Self { sheet: art::sheet(png, cells), back }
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

/// Writes a month's number in the corner of a card's face, for people who are new to hanafuda.
/// A card that is small, or narrow as it turns, has no room for it.
pub(crate) fn draw_month(canvas: &mut Canvas, face: Rect, month: u8) {
    if face.w >= 40 {
        let tab = Rect { w: if month < 10 { 13 } else { 20 }, h: 12, ..face };
        canvas.fill_round_rect(tab, 3, INK);
        canvas.text(month, tab.origin() + (3, 3), PAPER);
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
    pub hanafuda: LazyCell<CardArt>,
    pub small_hanafuda: LazyCell<CardArt>,
    pub playing: LazyCell<CardArt>,
    pub numbers: LazyCell<CardArt>,
    pub small_numbers: LazyCell<CardArt>,
    cloths: LazyCell<Sheet>,
}

impl Art {
    pub fn new() -> Self {
        Self {
            hanafuda: LazyCell::new(CardArt::hanafuda),
            small_hanafuda: LazyCell::new(CardArt::small_hanafuda),
            playing: LazyCell::new(CardArt::playing),
            numbers: LazyCell::new(|| {
                CardArt::numbers(include_bytes!("../../assets/cards/numbers.png"), 6, 100)
            }),
            small_numbers: LazyCell::new(|| {
                CardArt::numbers(include_bytes!("../../assets/cards/numbers_small.png"), 16, 72)
            }),
            cloths: LazyCell::new(|| {
                let png = include_bytes!("../../assets/cards/tables.png");
                art::sheet(png, Grid::new(3, 1).cell(128, 32))
            }),
        }
    }

    /// A hanafuda card with its month in the corner.
    pub fn draw_hinted(&self, canvas: &mut Canvas, card: Hanafuda, at: Point) {
        let face = self.hanafuda.face(card.face());
        canvas.blit(face, at);
        draw_month(canvas, face.bounds().offset(at), card.month());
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
        let error = CardArt::new(&Image::new(510, 375).unwrap(), HANAFUDA, 50).err().unwrap();
        assert!(error.to_string().contains("cell 50"), "{error}");
    }

    #[test]
    fn every_card_has_a_picture_of_its_own_with_the_corners_cut_out() {
        for (art, faces) in
            [(CardArt::hanafuda(), 48), (CardArt::small_hanafuda(), 48), (CardArt::playing(), 52)]
        {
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
