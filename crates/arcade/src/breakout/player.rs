//! The computer's breakout: it plays each rally out in advance, and aims where it pays.

use blitgrid::Rng;

use super::rules::{Breakout, CAPSULE_SPEED, Events, PADDLE_TOP, Phase, WIDTH};
use super::wall;

/// How far it moves the paddle in a tick.
const HAND_SPEED: f32 = 11.0;
/// The places on the paddle that it considers, from the middle, each give or take two pixels.
const AIMS: [f32; 8] = [-23.0, -17.0, -10.0, -4.0, 4.0, 10.0, 17.0, 23.0];
/// How many ticks it looks ahead for a landing.
const HORIZON: u32 = 240;

#[derive(Clone, Copy)]
struct Plan {
    /// Where the paddle should be for the coming landing.
    goal: f32,
    ticks_left: u32,
}

pub struct Player {
    plan: Option<Plan>,
    rng: Rng,
}

impl Player {
    pub fn new(rng: Rng) -> Self {
        Self { plan: None, rng }
    }

    /// Plays one tick of `game`.
    pub fn play(&mut self, game: &mut Breakout) -> Events {
        let plan = self.plan.take();
        if game.phase != Phase::Playing {
            return step_toward(game, WIDTH as f32 / 2.0);
        }
        let Plan { goal, ticks_left } = plan.unwrap_or_else(|| self.make_plan(game));
        let events = step_toward(game, detour(game, goal, ticks_left).unwrap_or(goal));
        if ticks_left > 1 && events.landed.is_none() && events.caught.is_none() {
            self.plan = Some(Plan { goal, ticks_left: ticks_left - 1 });
        }
        events
    }

    fn make_plan(&mut self, game: &Breakout) -> Plan {
        let (ticks_left, events) = foresee(&mut game.clone(), game.paddle_x);
        let Some(landing) = events.landed else { return Plan { goal: game.paddle_x, ticks_left } };
        let worth = |&goal: &f32| {
            let mut future = game.clone();
            let returned = foresee(&mut future, goal).1.returned;
            foresee(&mut future, goal);
            (returned, std::cmp::Reverse(wall::hits_left(&future.wall)))
        };
        // Shots vary, and equal ones are taken in any order, so that a fruitless rally cannot repeat.
        let mut goals = AIMS.map(|aim| landing - aim + self.rng.range(-2.0..2.0));
        self.rng.shuffle(&mut goals);
        Plan { goal: goals.into_iter().max_by_key(worth).unwrap_or(landing), ticks_left }
    }
}

fn step_toward(game: &mut Breakout, goal: f32) -> Events {
    // The paddle covers half the way to the pointer, hence the doubling.
    game.step(game.paddle_x + 2.0 * (goal - game.paddle_x).clamp(-HAND_SPEED, HAND_SPEED))
}

/// Plays on to the next landing with the paddle heading for `goal`, and counts the ticks.
fn foresee(game: &mut Breakout, goal: f32) -> (u32, Events) {
    for ticks in 1..HORIZON {
        // Whether it will catch them is not settled. If it does, it plans again.
        game.capsules = Default::default();
        let events = step_toward(game, goal);
        if events.landed.is_some() || game.phase != Phase::Playing {
            return (ticks, events);
        }
    }
    (HORIZON, Events::default())
}

/// Where a capsule can be caught with time to get back to `goal`.
fn detour(game: &Breakout, goal: f32, ticks_left: u32) -> Option<f32> {
    let mut capsules = game.capsules.iter().flatten();
    capsules.find_map(|capsule| {
        let (x, arrives) =
            (capsule.x as f32, (PADDLE_TOP - capsule.rect().bottom()) as f32 / CAPSULE_SPEED);
        let there = arrives.max((x - game.paddle_x).abs() / HAND_SPEED);
        (there + (x - goal).abs() / HAND_SPEED + 10.0 < ticks_left as f32).then_some(x)
    })
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::super::{MODES, levels};
    use super::*;

    /// Returns the longest that a level took, and the lives lost.
    fn clear_every_level(seeds: u64) -> (u32, u32) {
        let (mut longest, mut lost) = (0, 0);
        for (mode, seed) in
            MODES.into_iter().flat_map(|mode| (0..seeds).map(move |seed| (mode, seed)))
        {
            for level in levels::parse(levels::BUILT_IN).unwrap() {
                let name = level.names[0].clone();
                let mut game = Breakout::new(mode, Rc::new([level]), 0, seed);
                let mut player = Player::new(Rng::new(seed));
                let mut ticks = 0;
                while !game.is_over() && ticks < 5 * 60 * 60 {
                    lost += u32::from(player.play(&mut game).lost_life);
                    ticks += 1;
                }
                assert_eq!(game.phase, Phase::Won, "{name} in {mode:?} with seed {seed}");
                longest = longest.max(ticks);
            }
        }
        (longest, lost)
    }

    #[test]
    fn it_clears_every_level_in_every_mode() {
        clear_every_level(2);
    }

    #[test]
    #[ignore = "long"]
    fn long_it_clears_every_level_in_every_mode_with_many_seeds() {
        let (longest, lost) = clear_every_level(100);
        println!("the slowest level took {longest} ticks, and {lost} lives were lost in all");
    }
}
