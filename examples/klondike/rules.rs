//! The rules, as plain values. A card is 13 * suit + rank, from the ace at 0. Odd suits are red.

use blitgrid::Rng;

/// Piles are numbered: the stock, the waste, four foundations and seven columns.
pub const STOCK: usize = 0;
pub const WASTE: usize = 1;
pub const FOUNDATIONS: std::ops::Range<usize> = 2..6;
pub const COLUMNS: std::ops::Range<usize> = 6..13;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deal {
    pub piles: [Vec<usize>; 13],
    /// How many cards at the bottom of each column are face down.
    pub hidden: [usize; 13],
}

impl Deal {
    pub fn new(rng: &mut Rng) -> Self {
        let (mut deal, mut stock) = (Self::default(), Vec::from_iter(0..52));
        rng.shuffle(&mut stock);
        for (hidden, pile) in COLUMNS.enumerate() {
            deal.piles[pile] = stock.drain(..=hidden).collect();
            deal.hidden[pile] = hidden;
        }
        deal.piles[STOCK] = stock;
        deal
    }

    /// The deal after moving a face-up card with those on it, if that is allowed.
    pub fn moved(&self, (from, index): (usize, usize), to: usize) -> Option<Self> {
        let run = self.piles.get(from).filter(|_| from != STOCK)?.get(index..)?;
        let (card, top) = (*run.first()?, self.piles.get(to)?.last());
        let fits = match top {
            None if COLUMNS.contains(&to) => card % 13 == 12,
            Some(top) if COLUMNS.contains(&to) => {
                top % 13 == card % 13 + 1 && top / 13 % 2 != card / 13 % 2
            }
            _ if to <= WASTE || run.len() > 1 => false,
            None => card % 13 == 0,
            Some(top) => top + 1 == card && card % 13 != 0,
        };
        fits.then(|| {
            let mut next = self.clone();
            next.piles[from].truncate(index);
            next.piles[to].extend(run);
            next.hidden[from] = self.hidden[from].min(index.saturating_sub(1));
            next
        })
    }

    /// The deal after turning a card of the stock, or turning the waste back over.
    pub fn turned(&self) -> Option<Self> {
        let mut next = self.clone();
        match next.piles[STOCK].pop() {
            Some(card) => next.piles[WASTE].push(card),
            None => next.piles[STOCK] = next.piles[WASTE].drain(..).rev().collect(),
        }
        (next != *self).then_some(next)
    }

    pub fn is_won(&self) -> bool {
        self.piles[FOUNDATIONS].iter().all(|pile| pile.len() == 13)
    }
}
