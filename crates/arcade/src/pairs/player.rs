//! The computer's game of pairs. It knows only the cards that it has seen, and forgets those.

use blitgrid::Rng;

use super::rules::{Pairs, Picks, Place};

/// The chance that the easy computer forgets a card, each time that another is turned.
pub const FORGETFUL: f64 = 0.16;
/// The same for the hard one.
pub const KEEN: f64 = 0.015;

pub struct Player {
    forgetting: f64,
    /// The rank that it remembers in each cell.
    seen: Vec<Option<usize>>,
}

impl Player {
    pub fn new(cells: usize, forgetting: f64) -> Self {
        Self { forgetting, seen: vec![None; cells] }
    }

    /// Looks at the table, after anyone has turned a card.
    pub fn watch(&mut self, game: &Pairs, rng: &mut Rng) {
        for (cell, seen) in self.seen.iter_mut().enumerate() {
            if game.places()[cell] == Place::Up {
                *seen = Some(game.card(cell).rank);
            } else if rng.chance(self.forgetting) {
                *seen = None;
            }
        }
    }

    /// The cell to pick next. There is none while two cards show, or once all are found.
    pub fn choose(&self, game: &Pairs, rng: &mut Rng) -> Option<usize> {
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
            (!unseen.is_empty()).then(|| unseen[rng.range(0..unseen.len())])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::table::{Faces, Table};

    /// The moves that it takes to clear a table of 16 pairs, on average.
    fn moves(forgetting: f64) -> f64 {
        let total = (0..200).map(|seed| {
            let mut rng = Rng::new(seed);
            let mut game = Table::new(Faces::Numbers, 32).deal(1, &mut rng);
            let mut player = Player::new(32, forgetting);
            while let Some(cell) = player.choose(&game, &mut rng) {
                assert!(game.pick(cell));
                player.watch(&game, &mut rng);
                game.end_turn();
            }
            assert!(game.is_over());
            f64::from(game.turns())
        });
        total.sum::<f64>() / 200.0
    }

    #[test]
    fn the_more_it_forgets_the_more_moves_it_takes() {
        let [perfect, keen, forgetful] = [0.0, KEEN, FORGETFUL].map(moves);
        println!("moves: {perfect} with a perfect memory, {keen} hard, {forgetful} easy");
        // Seeing through the backs would take 16; the best honest play takes about 25.3.
        assert!((25.0..26.0).contains(&perfect), "{perfect}");
        assert!(keen > perfect + 1.0 && forgetful > keen + 10.0, "{keen} {forgetful}");
    }
}
