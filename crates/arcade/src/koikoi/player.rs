//! The computer. It is given a [`View`] and never a round, so it cannot see a hidden card.
//!
//! It guesses: it deals the unseen cards at random, tries each of its moves in that deal,
//! and plays the round out by a rule of thumb. The move that did best over all guesses is made.

use blitgrid::Rng;

use super::rules::{Goal, Move, Phase, Round, Series, View};
use crate::cards::{Hanafuda, HanafudaSet as Cards};

/// The guesses made in one call of [`Thought::think`], which has to fit in a frame.
const GUESSES_A_STEP: u32 = 3;
const GUESSES: u32 = 120;
/// In the last round, winning the game is worth this many points more than a draw.
const VICTORY: i32 = 12;

/// What each card is worth to the rule of thumb: a share of each goal that it counts toward.
const WORTH: [i32; 48] = {
    const SHARES: [i32; 9] = [14, 3, 4, 3, 5, 6, 6, 7, 7];
    let (mut worth, mut index) = ([0; 48], 0);
    while index < 48 * 9 {
        let (card, goal) = (index / 9, index % 9);
        let counts = Goal::ALL[goal]
            .cards()
            .contains(Hanafuda::new(card as u8 / 4 + 1, card as u8 % 4).unwrap());
        worth[card] += SHARES[goal] * counts as i32;
        index += 1;
    }
    worth
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Takes the best cards in sight, and stops at its first score.
    Gentle,
    /// Guesses, and calls koi-koi when that pays.
    Sharp,
}

/// The choice of one move, made a little at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    view: View,
    /// In the last round, how far ahead it is.
    final_lead: Option<i32>,
    guesses_left: u32,
    /// Each legal move, and what it has gained over the guesses so far.
    gains: Vec<(Move, i32)>,
}

impl Thought {
    /// Begins to choose for the player in turn.
    pub fn new(series: &Series, skill: Skill) -> Self {
        let final_lead = series.is_last_round().then(|| series.lead(series.round().turn()));
        Self::about(series.round().view(), final_lead, skill)
    }

    fn about(view: View, final_lead: Option<i32>, skill: Skill) -> Self {
        let gains: Vec<_> = view.moves().map(|next| (next, 0)).collect();
        let guesses_left = if skill == Skill::Sharp && gains.len() > 1 { GUESSES } else { 0 };
        Self { view, final_lead, guesses_left, gains }
    }

    /// Thinks on, and returns the move once it has decided.
    pub fn think(&mut self, rng: &mut Rng) -> Option<Move> {
        if self.guesses_left == 0 {
            let round = self.view.imagine(rng);
            let best = self.gains.iter().max_by_key(|&&(next, gain)| (gain, appeal(&round, next)));
            return best.map(|&(next, _)| next);
        }
        for _ in 0..GUESSES_A_STEP {
            let guess = self.view.imagine(rng);
            for (next, gain) in &mut self.gains {
                let points = play_out(guess, *next);
                *gain += points + self.final_lead.map_or(0, |by| (by + points).signum() * VICTORY);
            }
        }
        self.guesses_left = self.guesses_left.saturating_sub(GUESSES_A_STEP);
        None
    }
}

fn worth(cards: Cards) -> i32 {
    cards.iter().map(|card| WORTH[card.index()]).sum()
}

/// How good a move looks at first sight.
fn appeal(round: &Round, next: Move) -> i32 {
    let Move::Lay { card, on } = next else { return i32::from(next == Move::Stop) };
    let taken = round.takes(card, on);
    if taken.is_empty() { -WORTH[card.index()] } else { worth(taken.with(card)) }
}

/// The points that the player in turn wins, or loses, if both go by first sight after `first`.
fn play_out(mut round: Round, first: Move) -> i32 {
    let side = round.turn();
    let mut next = Some(first);
    while next.is_some_and(|next| round.play(next)) {
        next = round.moves().max_by_key(|&next| appeal(&round, next));
    }
    match round.phase() {
        Phase::Over(Some(win)) => win.points() as i32 * if win.side == side { 1 } else { -1 },
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::super::rules::Side;
    use super::*;

    fn decide(mut thought: Thought, rng: &mut Rng) -> Move {
        (0..=GUESSES).find_map(|_| thought.think(rng)).expect("it makes up its mind")
    }

    /// How many twelve-round games `skill` wins against `rival`, or against random legal moves.
    fn wins(games: u64, skill: Skill, rival: Option<Skill>) -> usize {
        let won = (0..games).filter(|&seed| {
            let (mut series, mut rng) = (Series::new(12, seed), Rng::new(!seed));
            while !series.is_over() {
                if series.deal() {
                    continue;
                }
                let moves: Vec<_> = series.round().moves().collect();
                let next = match [Some(skill), rival][series.round().turn() as usize] {
                    Some(skill) => decide(Thought::new(&series, skill), &mut rng),
                    None => moves[rng.range(0..moves.len() as u32) as usize],
                };
                assert!(series.play(next));
            }
            series.lead(Side::Near) > 0
        });
        let won = won.count();
        println!("{skill:?} won {won} of {games} games against {rival:?}");
        won
    }

    #[test]
    fn the_gentle_computer_outscores_random_play_in_four_fifths_of_500_games() {
        assert!(wins(500, Skill::Gentle, None) >= 400);
    }

    #[test]
    fn the_sharp_computer_outscores_random_play_in_four_fifths_of_10_games() {
        assert!(wins(10, Skill::Sharp, None) >= 8);
    }

    #[test]
    #[ignore = "long"]
    fn long_match_the_sharp_computer_outscores_random_play_in_four_fifths_of_500_games() {
        assert!(wins(500, Skill::Sharp, None) >= 400);
    }

    #[test]
    #[ignore = "long"]
    fn long_match_the_sharp_computer_outscores_the_gentle_one() {
        assert!(wins(200, Skill::Sharp, Some(Skill::Gentle)) > 110);
    }

    #[test]
    fn moving_the_hidden_cards_changes_neither_what_it_is_shown_nor_its_move() {
        let mut rng = Rng::new(3);
        let (mut positions, mut other_hands) = (0, 0);
        for seed in 0..12 {
            let mut round = *Series::new(1, seed).round();
            while round.moves().next().is_some() {
                let other = round.turn().other();
                let twin = round.view().imagine(&mut rng);
                assert_eq!(twin.view(), round.view());
                let [next, twins] = [round, twin].map(|round| {
                    decide(Thought::about(round.view(), None, Skill::Sharp), &mut Rng::new(seed))
                });
                assert_eq!(next, twins);
                positions += 1;
                other_hands += i32::from(twin.seat(other).hand != round.seat(other).hand);
                assert!(round.play(next));
            }
        }
        assert!(positions > 150 && other_hands * 10 > positions * 9, "{other_hands}/{positions}");
    }

    #[test]
    fn in_the_last_round_it_stops_to_win_and_plays_on_rather_than_lose() {
        let mut rng = Rng::new(5);
        let early_scores = (0..200).filter_map(|seed| {
            let mut round = *Series::new(1, seed).round();
            while round.phase() != Phase::Decide {
                let next = round.moves().max_by_key(|&next| appeal(&round, next))?;
                round.play(next);
            }
            (round.seat(round.turn()).hand.len() >= 5).then_some(round)
        });
        let (mut stops_ahead, mut stops_behind) = (0, 0);
        for round in early_scores.take(20) {
            let points = round.win().points() as i32;
            let mut stops = |lead| {
                let thought = Thought::about(round.view(), Some(lead), Skill::Sharp);
                i32::from(decide(thought, &mut rng) == Move::Stop)
            };
            stops_ahead += stops(1 - points);
            stops_behind += stops(-1 - points);
        }
        assert!(stops_ahead >= 15 && stops_behind <= 2, "{stops_ahead} {stops_behind}");
    }
}
