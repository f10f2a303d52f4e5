//! Breakout as plain values. Lengths are pixels of the field, and speeds are pixels a second.

use std::rc::Rc;

use blitgrid::{Point, Rect, Rng};

use super::flight::{Ball, CLASSIC_SPEEDS, TICK};
use super::levels::Level;
use super::sweep::{X, Y};
use super::wall::{self, BRICKS, Brick, Cells, Wall};

pub const WIDTH: i32 = 500;
pub const HEIGHT: i32 = 300;
pub const RADIUS: i32 = 5;
pub const PADDLE_TOP: i32 = HEIGHT - 20;
pub const MOST_BALLS: usize = 6;
pub const MOST_LIVES: u32 = 6;
/// How many ticks a new ball waits before it is served.
pub const SERVE_TICKS: u32 = 135;
pub const CLEARED_TICKS: u32 = 100;
/// Pixels a tick.
pub const CAPSULE_SPEED: f32 = 1.5;

const LIVES: u32 = 3;
const BRICK_POINTS: u32 = 10;
const LONGEST_STREAK: u32 = 10;
const CAPSULE_POINTS: u32 = 50;
pub const LEVEL_POINTS: u32 = 500;
/// How fast time passes for the balls in slow motion.
const SLOW_MOTION: f32 = 0.65;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Gravity,
    /// No gravity, and a ball that keeps its speed.
    Classic,
    /// Gravity, and a floor that bounces.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Split,
    Wide,
    Slow,
    Fire,
    Life,
}

impl Power {
    pub const ALL: [Self; 5] = [Self::Split, Self::Wide, Self::Slow, Self::Fire, Self::Life];
    /// What a prize brick draws from. A life comes last, since practice has no use for one.
    const LOTS: [Self; 11] = {
        use Power::*;
        [Split, Split, Split, Wide, Wide, Wide, Slow, Slow, Fire, Fire, Life]
    };

    /// How many ticks it lasts.
    pub fn duration(self) -> u32 {
        match self {
            Self::Wide => 20 * 60,
            Self::Slow => 12 * 60,
            Self::Fire => 8 * 60,
            Self::Split | Self::Life => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub power: Power,
    pub x: i32,
    pub y: f32,
}

impl Capsule {
    pub fn rect(self) -> Rect {
        Rect::new(self.x - 13, self.y as i32 - 6, 26, 13)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ball waits for this many more ticks.
    Serving(u32),
    Playing,
    /// The next level comes in this many ticks.
    Cleared(u32),
    Won,
    Lost,
}

/// What happened in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Events {
    pub broken: Cells,
    /// Bricks that were hit and still stand.
    pub struck: Cells,
    /// Where a ball came down to the height of the paddle, whether it was there or not.
    pub landed: Option<f32>,
    pub returned: bool,
    /// A ball met a wall, the ceiling or the bouncing floor.
    pub bounced: bool,
    /// Where a ball was lost.
    pub dropped: Option<Point>,
    pub lost_life: bool,
    pub caught: Option<Power>,
    pub cleared: bool,
}

#[derive(Clone)]
pub struct Breakout {
    pub mode: Mode,
    pub levels: Rc<[Level]>,
    /// An index into `levels`.
    pub level: usize,
    pub wall: Wall,
    pub phase: Phase,
    pub balls: [Option<Ball>; MOST_BALLS],
    pub capsules: [Option<Capsule>; 8],
    /// The middle of the paddle.
    pub paddle_x: f32,
    /// The ticks that each [`Power`] still lasts.
    pub powers: [u32; Power::ALL.len()],
    pub lives: u32,
    pub score: u32,
    /// Bricks broken since a ball left the paddle. Each is worth more than the last.
    pub streak: u32,
    /// The speed at which the paddle returns a classic ball.
    pub(super) pace: f32,
    pub(super) rng: Rng,
}

impl Breakout {
    pub fn new(mode: Mode, levels: Rc<[Level]>, level: usize, seed: u64) -> Self {
        let mut game = Self {
            mode,
            level,
            wall: levels[level].wall,
            levels,
            phase: Phase::Playing,
            balls: [None; _],
            capsules: [None; _],
            paddle_x: WIDTH as f32 / 2.0,
            powers: [0; _],
            lives: LIVES,
            score: 0,
            streak: 0,
            pace: 0.0,
            rng: Rng::new(seed),
        };
        game.take_new_ball();
        game
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers[power as usize] > 0
    }

    pub fn paddle(&self) -> Rect {
        let half = if self.has(Power::Wide) { 40 } else { 25 };
        Rect::new(self.paddle_x.round() as i32 - half, PADDLE_TOP, 2 * half, 10)
    }

    /// The nearest place to `x` for the middle of a paddle that is wholly in the field.
    pub fn within_reach(&self, x: f32) -> f32 {
        let half = self.paddle().w / 2;
        x.clamp(half as f32, (WIDTH - half) as f32)
    }

    /// What the latest brick was worth.
    pub fn brick_points(&self) -> u32 {
        BRICK_POINTS * self.streak
    }

    /// Cuts short the wait for a serve.
    pub fn serve(&mut self) {
        if let Phase::Serving(_) = self.phase {
            self.phase = Phase::Playing;
        }
    }

    /// Plays one tick, in which the paddle moves half way to `pointer`.
    pub fn step(&mut self, pointer: f32) -> Events {
        let mut events = Events::default();
        if !self.is_over() {
            self.paddle_x += (self.within_reach(pointer) - self.paddle_x) / 2.0;
        }
        match self.phase {
            Phase::Playing => self.play(&mut events),
            Phase::Serving(ticks) => {
                self.balls[0] = Some(self.served_ball());
                self.phase = if ticks > 1 { Phase::Serving(ticks - 1) } else { Phase::Playing };
            }
            Phase::Cleared(..=1) => {
                self.level += 1;
                self.wall = self.levels[self.level].wall;
                self.take_new_ball();
            }
            Phase::Cleared(ticks) => self.phase = Phase::Cleared(ticks - 1),
            Phase::Won | Phase::Lost => {}
        }
        events
    }

    fn play(&mut self, events: &mut Events) {
        let time = if self.has(Power::Slow) { TICK * SLOW_MOTION } else { TICK };
        for slot in 0..MOST_BALLS {
            self.balls[slot] = self.balls[slot].and_then(|ball| self.fly(ball, time, events));
        }
        self.powers = self.powers.map(|ticks| ticks.saturating_sub(1));
        self.drop_capsules(events);
        if events.broken != Cells::default() && wall::hits_left(&self.wall) == 0 {
            events.cleared = true;
            self.clear_level();
        } else if self.balls.iter().all(Option::is_none) {
            // The last ball may have been taken back from a trap, which costs nothing.
            events.lost_life = events.dropped.is_some();
            self.lives -= u32::from(events.lost_life);
            self.take_new_ball();
            if self.lives == 0 {
                (self.phase, self.balls) = (Phase::Lost, [None; _]);
            }
        }
    }

    /// Deals a brick one hit, and says whether the ball bounces off.
    pub(super) fn strike(&mut self, cell: usize, events: &mut Events) -> bool {
        let burning = self.has(Power::Fire);
        match self.wall[cell] {
            Some(Brick::Steel) => events.struck.insert(cell),
            Some(Brick::Stone(hits @ 2..)) if !burning => {
                self.wall[cell] = Some(Brick::Stone(hits - 1));
                events.struck.insert(cell);
            }
            _ => {
                self.break_brick(cell);
                events.broken.insert(cell);
                return !burning;
            }
        }
        true
    }

    fn break_brick(&mut self, cell: usize) {
        self.streak = (self.streak + 1).min(LONGEST_STREAK);
        self.score += self.brick_points();
        self.pace = (self.pace + 3.0).min(*CLASSIC_SPEEDS.end());
        if self.wall[cell].take() == Some(Brick::Prize)
            && let Some(free) = self.capsules.iter_mut().find(|slot| slot.is_none())
        {
            let lots = Power::LOTS.len() as u32 - u32::from(self.mode == Mode::Practice);
            let (power, at) =
                (Power::LOTS[self.rng.range(0..lots) as usize], BRICKS.rect(cell).center());
            *free = Some(Capsule { power, x: at.x, y: at.y as f32 });
        }
    }

    fn drop_capsules(&mut self, events: &mut Events) {
        for slot in 0..self.capsules.len() {
            let Some(mut capsule) = self.capsules[slot].take() else { continue };
            capsule.y += CAPSULE_SPEED;
            if capsule.rect().overlaps(self.paddle()) {
                events.caught = Some(capsule.power);
                self.grant(capsule.power);
            } else if capsule.rect().y < HEIGHT {
                self.capsules[slot] = Some(capsule);
            }
        }
    }

    fn grant(&mut self, power: Power) {
        self.score += CAPSULE_POINTS;
        self.powers[power as usize] = power.duration();
        match power {
            Power::Split => self.split(),
            Power::Life => self.lives = (self.lives + 1).min(MOST_LIVES),
            Power::Wide => self.paddle_x = self.within_reach(self.paddle_x),
            Power::Slow | Power::Fire => {}
        }
    }

    /// Two more balls leave the paddle.
    fn split(&mut self) {
        for aim in [-0.45, 0.45] {
            let ball = self.ball_from_paddle(aim);
            if let Some(free) = self.balls.iter_mut().find(|slot| slot.is_none()) {
                *free = Some(ball);
            }
        }
    }

    fn ball_from_paddle(&self, aim: f32) -> Ball {
        let mut ball = Ball::SERVED;
        ball.position = [self.paddle_x, (PADDLE_TOP - RADIUS) as f32];
        ball.velocity[Y] = 450.0;
        self.send_up(&mut ball, aim);
        ball
    }

    /// A classic ball rides the paddle, and leaves toward the wider side.
    fn served_ball(&self) -> Ball {
        match self.mode {
            Mode::Classic if self.paddle_x > Ball::SERVED.position[X] => {
                self.ball_from_paddle(-0.4)
            }
            Mode::Classic => self.ball_from_paddle(0.4),
            Mode::Gravity | Mode::Practice => Ball::SERVED,
        }
    }

    fn clear_level(&mut self) {
        self.score += LEVEL_POINTS;
        (self.balls, self.capsules, self.powers, self.streak) = Default::default();
        if self.level + 1 == self.levels.len() {
            self.phase = Phase::Won;
        } else {
            self.lives = (self.lives + 1).min(MOST_LIVES);
            self.phase = Phase::Cleared(CLEARED_TICKS);
        }
    }

    fn take_new_ball(&mut self) {
        (self.balls, self.capsules, self.powers, self.streak) = Default::default();
        self.pace = *CLASSIC_SPEEDS.start();
        self.balls[0] = Some(self.served_ball());
        self.phase = Phase::Serving(SERVE_TICKS);
    }
}

#[cfg(test)]
mod soak;
#[cfg(test)]
mod tests;
