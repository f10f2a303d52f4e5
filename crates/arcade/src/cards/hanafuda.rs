//! The 48 flower cards.

use std::ops::{BitAnd, BitOr, Sub};

/// What a hanafuda card shows besides its month's plant, from the most valuable down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The crane, the curtain, the moon, the rain man or the phoenix.
    Bright,
    /// A bird or beast, the butterflies, the bridge or the sake cup.
    Animal,
    /// A strip of paper: plain, blue, or with a poem.
    Ribbon,
    /// Nothing.
    Chaff,
}

impl Kind {
    /// Every kind, from the most valuable down.
    pub const ALL: [Self; 4] = [Self::Bright, Self::Animal, Self::Ribbon, Self::Chaff];
}

/// One hanafuda card. Cards are ordered by month, and within a month from the most valuable down.
///
/// ```
/// use blitgrid_arcade::cards::{Hanafuda, Kind};
///
/// let moon = Hanafuda::new(8, 0).unwrap();
/// assert_eq!((moon.month(), moon.kind(), moon.face()), (8, Kind::Bright, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hanafuda(u8);

impl Hanafuda {
    /// The card of a month (1 to 12) at a place (0 to 3) within it.
    pub const fn new(month: u8, place: u8) -> Option<Self> {
        if matches!((month, place), (1..=12, 0..4)) {
            Some(Self((month - 1) * 4 + place))
        } else {
            None
        }
    }

    /// Every card, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..48).map(Self)
    }

    /// Where it comes in that order, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 to 12.
    pub const fn month(self) -> u8 {
        self.0 / 4 + 1
    }

    /// What it shows.
    pub const fn kind(self) -> Kind {
        match (self.month(), self.0 % 4) {
            (1 | 3 | 8 | 11 | 12, 0) => Kind::Bright,
            (_, 0) | (8 | 11, 1) => Kind::Animal,
            (..=10, 1) | (11, 2) => Kind::Ribbon,
            _ => Kind::Chaff,
        }
    }

    /// Its picture in [`CardArt::hanafuda`](super::CardArt::hanafuda).
    pub const fn face(self) -> usize {
        // Ten months fill a column of the sheet each, and the last two share its bottom row.
        let index = self.index();
        if index < 40 { index % 4 * 10 + index / 4 } else { index }
    }
}

/// Some hanafuda cards, in no order of their own. `|`, `&` and `-` work as on any set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HanafudaSet(u64);

impl HanafudaSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 48.
    pub const ALL: Self = Self((1 << 48) - 1);

    /// The cards at these months and places.
    ///
    /// # Panics
    /// If there is no such card.
    pub const fn of(mut cards: &[(u8, u8)]) -> Self {
        let mut bits = 0;
        while let [(month, place), rest @ ..] = cards {
            bits |= 1 << Hanafuda::new(*month, *place).expect("a month and a place in it").0;
            cards = rest;
        }
        Self(bits)
    }

    /// Every card of a kind.
    pub const fn kind(kind: Kind) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < 48 {
            bits |= ((Hanafuda(index).kind() as u8 == kind as u8) as u64) << index;
            index += 1;
        }
        Self(bits)
    }

    /// Those of its cards that are of the same month as `card`.
    pub const fn matching(self, card: Hanafuda) -> Self {
        Self(self.0 & 0b1111 << (card.0 & !3))
    }

    /// It with one more card.
    pub const fn with(self, card: Hanafuda) -> Self {
        Self(self.0 | 1 << card.0)
    }

    /// Whether it has this card.
    pub const fn contains(self, card: Hanafuda) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// How many cards it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its cards, in their order.
    pub fn iter(mut self) -> impl Iterator<Item = Hanafuda> + Clone {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| Hanafuda(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl From<Hanafuda> for HanafudaSet {
    fn from(card: Hanafuda) -> Self {
        Self::EMPTY.with(card)
    }
}

impl FromIterator<Hanafuda> for HanafudaSet {
    fn from_iter<I: IntoIterator<Item = Hanafuda>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for HanafudaSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for HanafudaSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for HanafudaSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_month_has_its_traditional_kinds() {
        let letters: String =
            Hanafuda::all().map(|card| ['B', 'A', 'R', 'c'][card.kind() as usize]).collect();
        let months = "BRcc ARcc BRcc ARcc ARcc ARcc ARcc BAcc ARcc ARcc BARc Bccc";
        assert_eq!(letters, months.replace(' ', ""));
    }

    #[test]
    fn faces_follow_the_order_of_the_sheet() {
        let cards = [(1, 0), (10, 0), (1, 1), (8, 3), (11, 0), (11, 3), (12, 0), (12, 3)];
        let faces = cards.map(|(month, place)| Hanafuda::new(month, place).unwrap().face());
        assert_eq!(faces, [0, 9, 10, 37, 40, 43, 44, 47]);
    }

    #[test]
    fn there_is_no_card_outside_the_year() {
        assert_eq!([(0, 0), (13, 0), (1, 4)].map(|(m, p)| Hanafuda::new(m, p)), [None; 3]);
    }
}
