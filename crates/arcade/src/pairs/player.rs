//! The computer's game of pairs: it forgets nothing, but knows only what it has turned up.

use blitgrid::Rng;

use super::rules::{Pairs, Picks, Place};

pub struct Player {
    /// The rank seen in each cell.
    seen: Vec<Option<usize>>,
}

impl Player {
    pub fn new(cells: usize) -> Self {
        Self { seen: vec![None; cells] }
    }

    /// The cell to pick next. There is none while two cards show, or once all are found.
    pub fn choose(&mut self, game: &Pairs, rng: &mut Rng) -> Option<usize> {
        for cell in game.cells(Place::Up) {
            self.seen[cell] = Some(game.card(cell).rank);
        }
        let hidden = || game.cells(Place::Down);
        let partner = |of: usize| {
            self.seen[of]?;
            hidden().find(|&cell| cell != of && self.seen[cell] == self.seen[of])
        };
        let known = match game.picks() {
            Picks::None => hidden().find_map(partner),
            Picks::One(first) => partner(first),
            Picks::Two { .. } => return None,
        };
        known.or_else(|| {
            let unseen: Vec<_> = hidden().filter(|&cell| self.seen[cell].is_none()).collect();
            (!unseen.is_empty()).then(|| unseen[rng.range(0..unseen.len() as u32) as usize])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::{HANAFUDA, NUMBERS};

    #[test]
    fn it_finishes_in_a_turn_a_card_at_most_but_cannot_see_through_backs() {
        for (deck, seed) in
            [&NUMBERS, &HANAFUDA].into_iter().flat_map(|deck| (0..50).map(move |seed| (deck, seed)))
        {
            let mut rng = Rng::new(seed);
            let (mut game, cards) = (deck.deal(&mut rng), deck.table.len());
            let mut player = Player::new(cards);
            for _ in 0..5000 {
                player.choose(&game, &mut rng).into_iter().for_each(|cell| game.pick(cell));
                game.step();
            }
            assert!(game.is_over());
            assert!((cards / 2 + 1..=cards).contains(&(game.turns() as usize)));
        }
    }
}
