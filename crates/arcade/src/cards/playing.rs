//! The 52 Western playing cards.

/// A playing card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♦
    Diamonds,
    /// ♣
    Clubs,
}

impl Suit {
    /// Every suit, in the order of the sheet's rows.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// Whether it is hearts or diamonds.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

/// One playing card.
///
/// ```
/// use blitgrid_arcade::cards::{PlayingCard, Suit};
///
/// let queen = PlayingCard::new(12, Suit::Hearts).unwrap();
/// assert_eq!((queen.symbol(), queen.face()), ("Q", 24));
/// assert_eq!(PlayingCard::all().count(), 52);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayingCard {
    suit: Suit,
    rank: u8,
}

impl PlayingCard {
    /// The card of a rank from 1, the ace, to 13, the king.
    pub const fn new(rank: u8, suit: Suit) -> Option<Self> {
        if matches!(rank, 1..=13) { Some(Self { suit, rank }) } else { None }
    }

    /// Every card, suit by suit.
    pub fn all() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(|suit| (1..=13).map(move |rank| Self { suit, rank }))
    }

    /// From 1 to 13.
    pub const fn rank(self) -> u8 {
        self.rank
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        self.suit
    }

    /// Its rank as its corner shows it.
    pub const fn symbol(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self.rank as usize - 1]
    }

    /// Its picture in [`CardArt::playing`](super::CardArt::playing).
    pub const fn face(self) -> usize {
        self.suit as usize * 13 + self.rank as usize - 1
    }
}
