//! What sets memory and hanafuda pairs apart: the cards and the table.

use blitgrid::prelude::*;

use super::rules::{Card, Pairs, Place};
use crate::FRAME;
use crate::art::{self, Art};

pub struct Deck {
    pub table: Grid,
    pub ground: Color,
    pub cursor_color: Color,
    pub corner_radius: i32,
    pub sheet: fn(&Art) -> &Sheet,
    /// The back's picture in the sheet.
    pub back: usize,
    /// What a player calls each rank.
    pub rank_names: &'static [&'static str],
    pub goal: &'static str,
    /// Whether a finished table deals again by itself.
    pub deals_again: bool,
    card: fn(usize) -> Card,
    found: Place,
}

pub const NUMBERS: Deck = Deck {
    table: Grid::new(4, 3).cell(100, 100).gap(6, 6).centered_in(FRAME),
    ground: Color::hex(0xd3d3d3),
    cursor_color: Color::hex(0xf0641e),
    corner_radius: art::NUMBER_RADIUS,
    sheet: |art| &art.numbers,
    back: art::NUMBER_BACK,
    rank_names: &["1", "2", "3", "4", "5", "6"],
    goal: "Find two cards with the same number.",
    deals_again: true,
    card: |index| Card { face: index / 2, rank: index / 2 },
    found: Place::Up,
};

pub const HANAFUDA: Deck = Deck {
    table: Grid::new(12, 4).cell(51, 75).gap(2, 2).centered_in(FRAME),
    ground: Color::hex(0x1f5a46),
    cursor_color: crate::palette::GOLD,
    corner_radius: 3,
    sheet: |art| &art.hanafuda,
    back: art::HANAFUDA_BACK,
    rank_names: &[
        "January's pine",
        "February's plum",
        "March's cherry",
        "April's wisteria",
        "May's iris",
        "June's peony",
        "July's bush clover",
        "August's pampas grass",
        "September's chrysanthemum",
        "October's maple",
        "November's willow",
        "December's paulownia",
    ],
    goal: "Find two cards of the same month.",
    deals_again: false,
    // Ten months fill a column of the sheet each, and the last two share its bottom row.
    card: |face| Card { face, rank: if face < 40 { face % 10 } else { face / 4 } },
    found: Place::Gone,
};

impl Deck {
    pub(super) fn deal(&self, rng: &mut Rng) -> Pairs {
        Pairs::deal((0..self.table.len()).map(self.card).collect(), self.found, rng)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rank_has_the_same_number_of_cards() {
        for (deck, copies) in [(NUMBERS, 2), (HANAFUDA, 4)] {
            let mut counts = vec![0; deck.rank_names.len()];
            (0..deck.table.len()).for_each(|index| counts[(deck.card)(index).rank] += 1);
            assert!(counts.iter().all(|&count| count == copies), "{counts:?}");
        }
    }

    #[test]
    fn months_follow_the_order_of_the_sheet() {
        let months = [0, 9, 10, 37, 40, 43, 44, 47].map(|face| (HANAFUDA.card)(face).rank + 1);
        assert_eq!(months, [1, 10, 1, 8, 11, 11, 12, 12]);
    }
}
