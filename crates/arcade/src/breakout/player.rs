//! The computer's breakout: it plays each rally out in advance, and aims where it pays.

use blitgrid::Rng;

use super::rules::{Breakout, Events, Phase};
use super::sweep::X;

/// How far it moves the pointer in a tick.
const HAND_SPEED: f32 = 11.0;
/// The places on the paddle that it considers, from the middle.
const AIMS: [f32; 8] = [-22.0, -15.0, -9.0, -3.0, 3.0, 9.0, 15.0, 22.0];

#[derive(Default)]
pub struct Player {
    /// Where the paddle should be for the coming landing.
    goal: Option<f32>,
}

impl Player {
    /// Plays one tick of `game`.
    pub fn play(&mut self, game: &mut Breakout, rng: &mut Rng) -> Events {
        let goal = *self.goal.get_or_insert_with(|| plan(game, rng));
        let wall = game.wall;
        let events = step_toward(game, goal);
        if events.returned || events.dropped || game.wall != wall {
            self.goal = None;
        }
        events
    }
}

fn step_toward(game: &mut Breakout, goal: f32) -> Events {
    // The paddle covers half the way to the pointer, hence the doubling.
    game.step(game.paddle_x + 2.0 * (goal - game.paddle_x).clamp(-HAND_SPEED, HAND_SPEED))
}

/// Plays on with the paddle heading for `goal`, until `done` or the ball is out of play.
fn foresee(mut game: Breakout, goal: f32, done: impl Fn(&Breakout, Events) -> bool) -> Breakout {
    game.serve();
    while game.phase == Phase::Playing {
        let events = step_toward(&mut game, goal);
        if done(&game, events) {
            break;
        }
    }
    game
}

fn plan(game: &Breakout, rng: &mut Rng) -> f32 {
    let lands = |game: &Breakout, events: Events| events.returned || game.ball.is_landing();
    let landing = foresee(*game, game.paddle_x, lands).ball.position[X];
    let worth = |goal: f32| {
        let returned = foresee(*game, goal, |_, events| events.returned);
        let end = foresee(returned, goal, lands);
        (returned.lives.min(game.lives), end.score)
    };
    // Equal shots are taken in a random order, so that a fruitless rally cannot repeat.
    let mut goals = AIMS.map(|aim| landing - aim);
    rng.shuffle(&mut goals);
    goals.into_iter().max_by_key(|&goal| worth(goal)).unwrap_or(landing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_clears_every_wall_without_dropping_the_ball() {
        for seed in 0..10 {
            let (mut game, mut player, mut rng) =
                (Breakout::NEW, Player::default(), Rng::new(seed));
            for _ in 0..20_000 {
                assert!(!player.play(&mut game, &mut rng).dropped, "seed {seed}");
            }
            assert_eq!(game.phase, Phase::Won, "seed {seed}");
        }
    }
}
