//! Breakout under gravity, as plain values. Lengths are pixels of the field, and speeds
//! are pixels a second.

use blitgrid::Rect;

use super::sweep::{Contact, Vector, X, Y, sweep};
use super::walls::{BRICKS, Bricks, WALLS};

pub const WIDTH: i32 = 500;
pub const HEIGHT: i32 = 300;
pub const RADIUS: i32 = 5;
/// How many ticks the ball hangs in the centre before it is served.
pub const SERVE_TICKS: u32 = 135;

const PADDLE: Rect = Rect::new(-25, HEIGHT - 20, 50, 10);
const TICK: f32 = 1.0 / 60.0;
const GRAVITY: f32 = 588.0;
/// The share of its vertical speed that the ball keeps off the ceiling or a brick.
const REBOUND: f32 = 0.7;
const PADDLE_BOOST: f32 = 100.0;
/// Enough to reach the ceiling, and slow enough sideways for keys to keep up.
const TOP_SPEED: Vector = [240.0, 590.0];
const LIVES: u32 = 3;
const BRICK_POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub position: Vector,
    pub velocity: Vector,
}

impl Ball {
    pub const SERVED: Self =
        Self { position: [WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0], velocity: [100.0, 0.0] };

    /// The ball a tick later, if nothing is in its way.
    pub fn in_free_flight(mut self) -> Self {
        self.accelerate();
        self.travel(TICK);
        self
    }

    /// Whether it has come down to the height of the paddle.
    pub fn is_landing(self) -> bool {
        self.velocity[Y] > 0.0 && self.position[Y] >= (PADDLE.y - RADIUS) as f32
    }

    fn accelerate(&mut self) {
        self.velocity[Y] = (self.velocity[Y] + GRAVITY * TICK).min(TOP_SPEED[Y]);
    }

    fn travel(&mut self, time: f32) {
        self.position = [X, Y].map(|axis| self.position[axis] + self.velocity[axis] * time);
    }

    fn rebound(&mut self, axis: usize) {
        self.velocity[axis] *= if axis == Y { -REBOUND } else { -1.0 };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ball waits for this many more ticks.
    Serving(u32),
    Playing,
    Won,
    Lost,
}

/// What happened in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    pub broken: Bricks,
    pub returned: bool,
    pub dropped: bool,
}

#[derive(Clone, Copy)]
enum Obstacle {
    Edge,
    Floor,
    Paddle,
    Brick(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breakout {
    pub phase: Phase,
    pub ball: Ball,
    /// The middle of the paddle.
    pub paddle_x: f32,
    pub bricks: Bricks,
    /// An index into [`WALLS`].
    pub wall: usize,
    pub lives: u32,
    pub score: u32,
    /// Bricks broken since the ball left the paddle. Each is worth more than the last.
    pub streak: u32,
}

/// The nearest place to `x` for the middle of a paddle that is wholly in the field.
pub fn within_reach(x: f32) -> f32 {
    x.clamp(-PADDLE.x as f32, (WIDTH - PADDLE.right()) as f32)
}

/// The pixels of a paddle whose middle is at `x`.
pub fn paddle_rect(x: f32) -> Rect {
    PADDLE.offset((x.round() as i32, 0))
}

impl Breakout {
    pub const NEW: Self = Self {
        phase: Phase::Serving(SERVE_TICKS),
        ball: Ball::SERVED,
        paddle_x: WIDTH as f32 / 2.0,
        bricks: WALLS[0],
        wall: 0,
        lives: LIVES,
        score: 0,
        streak: 0,
    };

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// Cuts short the wait for a serve.
    pub fn serve(&mut self) {
        if let Phase::Serving(_) = self.phase {
            self.phase = Phase::Playing;
        }
    }

    /// Plays one tick, in which the paddle moves half way to `pointer`.
    pub fn step(&mut self, pointer: f32) -> Events {
        if !self.is_over() {
            self.paddle_x += (within_reach(pointer) - self.paddle_x) / 2.0;
        }
        match self.phase {
            Phase::Playing => return self.fly(),
            Phase::Serving(..=1) => self.serve(),
            Phase::Serving(ticks) => self.phase = Phase::Serving(ticks - 1),
            Phase::Won | Phase::Lost => {}
        }
        Events::default()
    }

    /// Moves the ball from contact to contact until the tick is spent.
    fn fly(&mut self) -> Events {
        let mut events = Events::default();
        let mut time_left = TICK;
        self.ball.accelerate();
        while self.phase == Phase::Playing {
            let Some((contact, obstacle)) = self.first_contact(time_left) else {
                self.ball.travel(time_left);
                break;
            };
            self.ball.travel(contact.time);
            time_left -= contact.time;
            match obstacle {
                Obstacle::Edge => self.ball.rebound(contact.axis),
                Obstacle::Floor => {
                    events.dropped = true;
                    self.lose_life();
                }
                Obstacle::Paddle => {
                    events.returned = true;
                    self.return_ball();
                }
                Obstacle::Brick(cell) => {
                    events.broken.insert(cell);
                    self.ball.rebound(contact.axis);
                    self.break_brick(cell);
                }
            }
        }
        events
    }

    fn first_contact(&self, within: f32) -> Option<(Contact, Obstacle)> {
        let Ball { position, velocity } = self.ball;
        let radius = RADIUS as f32;
        let falling = velocity[Y] > 0.0;
        let edges = [(X, WIDTH), (Y, HEIGHT)].into_iter().filter_map(|(axis, size)| {
            let edge = if velocity[axis] > 0.0 { size as f32 - radius } else { radius };
            let obstacle = if axis == Y && falling { Obstacle::Floor } else { Obstacle::Edge };
            let time = || ((edge - position[axis]) / velocity[axis]).max(0.0);
            (velocity[axis] != 0.0).then(|| (Contact { time: time(), axis }, obstacle))
        });
        // Only the paddle's top counts: it cannot scoop up a ball that is already past.
        let paddle_top = Rect { h: 0, ..paddle_rect(self.paddle_x) };
        let paddle = falling.then_some((paddle_top, Obstacle::Paddle));
        let bricks = self.bricks.cells().map(|cell| (BRICKS.rect(cell), Obstacle::Brick(cell)));
        bricks
            .chain(paddle)
            .filter_map(|(rect, what)| Some((sweep(position, velocity, radius, rect)?, what)))
            .chain(edges)
            .filter(|(contact, _)| contact.time <= within)
            .min_by(|(a, _), (b, _)| a.time.total_cmp(&b.time))
    }

    fn return_ball(&mut self) {
        let aim = (self.ball.position[X] - self.paddle_x) / (PADDLE.right() + RADIUS) as f32;
        let rise = (self.ball.velocity[Y] + PADDLE_BOOST).min(TOP_SPEED[Y]);
        self.ball.velocity = [aim.clamp(-1.0, 1.0) * TOP_SPEED[X], -rise];
        self.streak = 0;
    }

    fn break_brick(&mut self, cell: usize) {
        self.bricks.remove(cell);
        self.streak += 1;
        self.score += BRICK_POINTS * self.streak;
        if !self.bricks.is_empty() {
            return;
        }
        if let Some(&next) = WALLS.get(self.wall + 1) {
            self.wall += 1;
            self.bricks = next;
            self.lives += 1;
            self.take_new_ball();
        } else {
            self.phase = Phase::Won;
        }
    }

    fn lose_life(&mut self) {
        self.lives -= 1;
        if self.lives == 0 {
            self.phase = Phase::Lost;
        } else {
            self.take_new_ball();
        }
    }

    fn take_new_ball(&mut self) {
        self.phase = Phase::Serving(SERVE_TICKS);
        self.ball = Ball::SERVED;
        self.streak = 0;
    }
}

#[cfg(test)]
mod tests;
