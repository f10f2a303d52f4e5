//! A pile of any kind of card, to shuffle and deal from.

use blitgrid::Rng;

/// Cards face down in a pile.
///
/// ```
/// use blitgrid_arcade::cards::{Deck, PlayingCard};
///
/// let mut deck = Deck::shuffled(PlayingCard::all(), &mut blitgrid::Rng::new(7));
/// let [north, east, south, west] = deck.deal(5).unwrap();
/// assert_eq!((north.len(), deck.cards().len()), (5, 32));
/// let top = deck.draw();
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck<T>(Vec<T>);

impl<T> Deck<T> {
    /// These cards, with the last on top.
    pub fn new(cards: impl IntoIterator<Item = T>) -> Self {
        Self(cards.into_iter().collect())
    }

    /// These cards in a random order, each order as likely as any other.
    pub fn shuffled(cards: impl IntoIterator<Item = T>, rng: &mut Rng) -> Self {
        let mut deck = Self::new(cards);
        rng.shuffle(&mut deck.0);
        deck
    }

    /// The cards that are left, from the bottom up.
    pub fn cards(&self) -> &[T] {
        &self.0
    }

    /// Takes the top card.
    pub fn draw(&mut self) -> Option<T> {
        self.0.pop()
    }

    /// Deals `each` cards to each of `N` hands, one at a time in turn.
    /// With too few cards it deals none.
    pub fn deal<const N: usize>(&mut self, each: usize) -> Option<[Vec<T>; N]> {
        let kept = self.0.len().checked_sub(each.checked_mul(N)?)?;
        let mut hands = [(); N].map(|()| Vec::with_capacity(each));
        for (number, card) in self.0.drain(kept..).rev().enumerate() {
            hands[number % N].push(card);
        }
        Some(hands)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_dealt_from_the_top_in_turn_or_not_at_all() {
        let mut deck = Deck::new(1..=7);
        assert_eq!(deck.deal::<2>(4), None);
        assert_eq!(deck.deal::<2>(usize::MAX), None);
        assert_eq!(deck.deal(3), Some([vec![7, 5, 3], vec![6, 4, 2]]));
        assert_eq!([deck.draw(), deck.draw()], [Some(1), None]);
    }

    #[test]
    fn a_shuffle_favours_no_place_and_no_neighbour() {
        let mut rng = Rng::new(1);
        let (mut landings, mut followed) = ([0; 48], 0);
        for _ in 0..48 * 400 {
            let deck = Deck::shuffled(0..48, &mut rng);
            let place_of = |card| deck.cards().iter().position(|&each| each == card).unwrap();
            landings[place_of(47)] += 1;
            followed += i32::from(place_of(47) == place_of(46) + 1);
        }
        // Each count is 400 on average, with a standard deviation of 20.
        assert!(landings.iter().all(|count| (320..480).contains(count)), "{landings:?}");
        assert!((320..480).contains(&followed), "{followed}");
    }
}
