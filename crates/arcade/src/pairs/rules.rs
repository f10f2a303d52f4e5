//! Finding pairs among cards dealt face down, as plain values.

use blitgrid::Rng;

use crate::cards::Deck;

/// How long two cards that differ stay up.
const MISMATCH_TICKS: u32 = 70;
/// How long a pair shows before it is put away.
const MATCH_TICKS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its picture in the deck's sheet.
    pub face: usize,
    /// Cards of one rank make a pair.
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Down,
    Up,
    Gone,
}

/// The cells picked in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picks {
    None,
    One(usize),
    Two { cells: [usize; 2], matched: bool, ticks_left: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairs {
    cards: Vec<Card>,
    places: Vec<Place>,
    /// Where a pair goes once it is found.
    found: Place,
    picks: Picks,
    /// The pairs that each player has found.
    scores: Vec<usize>,
    player: usize,
    turns: u32,
}

impl Pairs {
    /// Shuffles `cards` and lays them face down. Pairs will go to `found`.
    pub fn deal(cards: Vec<Card>, found: Place, players: usize, rng: &mut Rng) -> Self {
        let (places, scores) = (vec![Place::Down; cards.len()], vec![0; players]);
        let cards = Deck::shuffled(cards, rng).cards().to_vec();
        Self { cards, places, found, picks: Picks::None, scores, player: 0, turns: 0 }
    }

    pub fn card(&self, cell: usize) -> Card {
        self.cards[cell]
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The cells whose cards are in `place`.
    pub fn cells(&self, place: Place) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(move |&cell| self.places[cell] == place)
    }

    pub fn picks(&self) -> Picks {
        self.picks
    }

    pub fn pairs(&self) -> usize {
        self.scores.iter().sum()
    }

    pub fn scores(&self) -> &[usize] {
        &self.scores
    }

    /// Who picks next. A player who finds a pair goes on.
    pub fn player(&self) -> usize {
        self.player
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether every pair has been found and put away.
    pub fn is_over(&self) -> bool {
        self.pairs() * 2 == self.cards.len() && self.picks == Picks::None
    }

    /// Turns a card up, if it is face down. Two that are still showing make way at once.
    pub fn pick(&mut self, cell: usize) -> bool {
        if self.places.get(cell) != Some(&Place::Down) {
            return false;
        }
        self.end_turn();
        self.places[cell] = Place::Up;
        self.picks = if let Picks::One(first) = self.picks {
            let matched = self.cards[first].rank == self.cards[cell].rank;
            self.scores[self.player] += usize::from(matched);
            self.player = (self.player + usize::from(!matched)) % self.scores.len();
            self.turns += 1;
            let ticks_left = if matched { MATCH_TICKS } else { MISMATCH_TICKS };
            Picks::Two { cells: [first, cell], matched, ticks_left }
        } else {
            Picks::One(cell)
        };
        true
    }

    /// Lets one tick pass.
    pub fn step(&mut self) {
        match &mut self.picks {
            Picks::Two { ticks_left: ticks @ 2.., .. } => *ticks -= 1,
            _ => self.end_turn(),
        }
    }

    /// Puts away a pair that is showing, or turns back a mismatch.
    pub fn end_turn(&mut self) {
        if let Picks::Two { cells, matched, .. } = self.picks {
            for cell in cells {
                self.places[cell] = if matched { self.found } else { Place::Down };
            }
            self.picks = Picks::None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Place::{Down, Gone, Up};

    fn cards(count: usize) -> Vec<Card> {
        (0..count).map(|face| Card { face, rank: face / 2 }).collect()
    }

    /// Four cards, of which cells 0 and 1 are a pair, after these picks.
    fn after(found: Place, picks: &[usize]) -> Pairs {
        let mut game =
            Pairs { cards: cards(4), ..Pairs::deal(cards(4), found, 2, &mut Rng::new(0)) };
        picks.iter().for_each(|&cell| _ = game.pick(cell));
        game
    }

    fn wait(game: &mut Pairs, ticks: u32) {
        (0..ticks).for_each(|_| game.step());
    }

    #[test]
    fn a_card_picked_twice_is_no_pair() {
        assert_eq!(after(Up, &[0, 0]), after(Up, &[0]));
    }

    #[test]
    fn a_single_card_stays_up() {
        let mut game = after(Up, &[2]);
        wait(&mut game, 1000);
        assert_eq!(game.places(), [Down, Down, Up, Down]);
    }

    #[test]
    fn a_mismatch_shows_and_then_turns_back() {
        let mut game = after(Up, &[0, 2]);
        wait(&mut game, MISMATCH_TICKS - 1);
        assert_eq!(game.places(), [Up, Down, Up, Down]);
        game.step();
        assert_eq!((game.places(), game.pairs(), game.turns()), (&[Down; 4][..], 0, 1));
    }

    #[test]
    fn a_third_pick_ends_the_turn_at_once_and_is_taken() {
        assert_eq!(after(Up, &[0, 2, 3]).places(), [Down, Down, Down, Up]);
        assert_eq!(after(Gone, &[0, 1, 3]).places(), [Gone, Gone, Down, Up]);
        assert_eq!(after(Gone, &[0, 2, 3]).picks(), Picks::One(3));
    }

    #[test]
    fn a_found_pair_stays_up_or_leaves_and_ignores_picks() {
        for found in [Up, Gone] {
            let mut game = after(found, &[0, 1]);
            wait(&mut game, MATCH_TICKS);
            game.pick(0);
            assert_eq!(game.places(), [found, found, Down, Down]);
            assert_eq!((game.pairs(), game.picks()), (1, Picks::None));
        }
    }

    #[test]
    fn the_last_pair_ends_the_game_with_no_further_pick() {
        let mut game = after(Gone, &[0, 1, 2, 3]);
        assert!(!game.is_over());
        wait(&mut game, MATCH_TICKS);
        assert!(game.is_over());
    }

    #[test]
    fn a_mismatch_passes_the_turn_and_a_pair_keeps_it() {
        assert_eq!([&[0][..], &[0, 2], &[0, 1]].map(|picks| after(Up, picks).player()), [0, 1, 0]);
        assert_eq!(after(Up, &[0, 2, 1, 3, 0, 2, 1, 0, 2, 3]).scores(), [0, 2]);
    }
}
