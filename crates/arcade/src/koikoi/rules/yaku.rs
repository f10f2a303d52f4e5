//! The sets of cards that score, and the one table of their points.

use crate::cards::{Hanafuda, HanafudaSet as Cards, Kind};

const RAIN_MAN: Cards = Cards::of(&[(11, 0)]);
const SAKE_CUP: Hanafuda = Hanafuda::new(9, 0).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yaku {
    FiveBrights,
    FourBrights,
    RainyFourBrights,
    ThreeBrights,
    BoarDeerButterflies,
    Poems,
    Blues,
    BlossomViewing,
    MoonViewing,
    Animals,
    Ribbons,
    Chaff,
    /// Dealt, not captured.
    FourOfAMonth,
    /// Dealt, not captured.
    FourPairs,
}

impl Yaku {
    /// What it is worth with no card to spare.
    pub const fn points(self) -> u32 {
        match self {
            Self::FiveBrights => 10,
            Self::FourBrights => 8,
            Self::RainyFourBrights => 7,
            Self::FourOfAMonth | Self::FourPairs => 6,
            Self::ThreeBrights | Self::BoarDeerButterflies | Self::Poems | Self::Blues => 5,
            Self::BlossomViewing | Self::MoonViewing => 5,
            Self::Animals | Self::Ribbons | Self::Chaff => 1,
        }
    }

    /// The yaku among some captures, each with its points.
    pub fn among(captures: Cards) -> impl Iterator<Item = (Self, u32)> + Clone {
        Goal::ALL.into_iter().filter_map(move |goal| goal.reached(captures))
    }

    pub fn total(captures: Cards) -> u32 {
        Self::among(captures).map(|(_, points)| points).sum()
    }

    /// The yaku that wins as soon as this hand is dealt, and the cards that make it.
    pub fn dealt(hand: Cards) -> Option<(Self, Cards)> {
        let mut months = hand.iter().map(|card| hand.matching(card));
        let four = months.clone().find(|month| month.len() == 4);
        four.map(|month| (Self::FourOfAMonth, month))
            .or_else(|| months.all(|month| month.len() == 2).then_some((Self::FourPairs, hand)))
    }
}

/// Something to collect. Each makes one yaku, except that the brights make one of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Brights,
    Animals,
    Ribbons,
    Chaff,
    BoarDeerButterflies,
    Poems,
    Blues,
    BlossomViewing,
    MoonViewing,
}

/// How near a player is to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub held: usize,
    pub needed: usize,
    /// Whether the other player has left enough cards for it.
    pub possible: bool,
}

impl Goal {
    pub const ALL: [Self; 9] = [
        Self::Brights,
        Self::Animals,
        Self::Ribbons,
        Self::Chaff,
        Self::BoarDeerButterflies,
        Self::Poems,
        Self::Blues,
        Self::BlossomViewing,
        Self::MoonViewing,
    ];

    /// The cards that count toward it.
    pub const fn cards(self) -> Cards {
        const CARDS: [Cards; 9] = [
            Cards::kind(Kind::Bright),
            Cards::kind(Kind::Animal),
            Cards::kind(Kind::Ribbon),
            Cards::kind(Kind::Chaff).with(SAKE_CUP),
            Cards::of(&[(7, 0), (10, 0), (6, 0)]),
            Cards::of(&[(1, 1), (2, 1), (3, 1)]),
            Cards::of(&[(6, 1), (9, 1), (10, 1)]),
            Cards::of(&[(3, 0)]).with(SAKE_CUP),
            Cards::of(&[(8, 0)]).with(SAKE_CUP),
        ];
        CARDS[self as usize]
    }

    /// How many of them it takes, for a player who has these captures.
    fn needed(self, captures: Cards) -> usize {
        match self {
            Self::Brights => 3 + (captures & RAIN_MAN).len(),
            Self::Animals | Self::Ribbons => 5,
            Self::Chaff => 10,
            _ => self.cards().len(),
        }
    }

    /// The yaku that these captures make of it, with its points.
    pub fn reached(self, captures: Cards) -> Option<(Yaku, u32)> {
        let held = (captures & self.cards()).len();
        let spare = held.checked_sub(self.needed(captures))? as u32;
        let (yaku, extra) = match self {
            Self::Brights => match (held, spare) {
                (5, _) => (Yaku::FiveBrights, 0),
                (4, 1) => (Yaku::FourBrights, 0),
                (4, _) => (Yaku::RainyFourBrights, 0),
                _ => (Yaku::ThreeBrights, 0),
            },
            Self::Animals => (Yaku::Animals, spare),
            Self::Ribbons => (Yaku::Ribbons, spare),
            Self::Chaff => (Yaku::Chaff, spare),
            Self::BoarDeerButterflies => (Yaku::BoarDeerButterflies, 0),
            Self::Poems => (Yaku::Poems, 0),
            Self::Blues => (Yaku::Blues, 0),
            Self::BlossomViewing => (Yaku::BlossomViewing, 0),
            Self::MoonViewing => (Yaku::MoonViewing, 0),
        };
        Some((yaku, yaku.points() + extra))
    }

    pub fn progress(self, own: Cards, others: Cards) -> Progress {
        Progress {
            held: (own & self.cards()).len(),
            needed: self.needed(own),
            possible: self.reached(Cards::ALL - others).is_some(),
        }
    }
}
