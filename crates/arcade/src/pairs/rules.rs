//! Finding pairs among cards dealt face down, as plain values.

use blitgrid::Rng;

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
    pairs: usize,
    turns: u32,
}

impl Pairs {
    /// Shuffles `cards` and lays them face down. Pairs will go to `found`.
    pub fn deal(mut cards: Vec<Card>, found: Place, rng: &mut Rng) -> Self {
        rng.shuffle(&mut cards);
        let places = vec![Place::Down; cards.len()];
        Self { cards, places, found, picks: Picks::None, pairs: 0, turns: 0 }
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
        self.pairs
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether every pair has been found and put away.
    pub fn is_over(&self) -> bool {
        self.pairs * 2 == self.cards.len() && self.picks == Picks::None
    }

    /// Turns a card up, if it is face down. Two that are still showing make way at once.
    pub fn pick(&mut self, cell: usize) {
        if self.places.get(cell) != Some(&Place::Down) {
            return;
        }
        self.end_turn();
        self.places[cell] = Place::Up;
        self.picks = if let Picks::One(first) = self.picks {
            let matched = self.cards[first].rank == self.cards[cell].rank;
            self.pairs += usize::from(matched);
            self.turns += 1;
            let ticks_left = if matched { MATCH_TICKS } else { MISMATCH_TICKS };
            Picks::Two { cells: [first, cell], matched, ticks_left }
        } else {
            Picks::One(cell)
        };
    }

    /// Lets one tick pass.
    pub fn step(&mut self) {
        match &mut self.picks {
            Picks::Two { ticks_left: ticks @ 2.., .. } => *ticks -= 1,
            _ => self.end_turn(),
        }
    }

    /// Puts away a pair that is showing, or turns back a mismatch.
    fn end_turn(&mut self) {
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
        let mut game = Pairs { cards: cards(4), ..Pairs::deal(cards(4), found, &mut Rng::new(0)) };
        picks.iter().for_each(|&cell| game.pick(cell));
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
    fn the_deal_favours_no_cell_and_no_neighbour() {
        let mut rng = Rng::new(1);
        let (mut landings, mut followed) = ([0; 48], 0);
        for _ in 0..48 * 400 {
            let game = Pairs::deal(cards(48), Gone, &mut rng);
            let cell_of = |face| game.cards.iter().position(|card| card.face == face).unwrap();
            landings[cell_of(47)] += 1;
            followed += i32::from(cell_of(47) == cell_of(46) + 1);
        }
        // Each count is 400 on average, with a standard deviation of 20.
        assert!(landings.iter().all(|count| (320..480).contains(count)), "{landings:?}");
        assert!((320..480).contains(&followed), "{followed}");
    }
}
