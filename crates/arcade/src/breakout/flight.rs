//! How a ball moves through one tick, from contact to contact.

use std::ops::RangeInclusive;

use blitgrid::{Point, Rect};

use super::rules::{Breakout, Events, HEIGHT, Mode, PADDLE_TOP, RADIUS, WIDTH};
use super::sweep::{Contact, Vector, X, Y, sweep};
use super::wall::{self, BRICKS, Brick};

pub const TICK: f32 = 1.0 / 60.0;
/// Under gravity: enough to reach the ceiling, and slow enough sideways for keys to keep up.
pub const TOP_SPEED: Vector = [240.0, 590.0];
/// A classic ball gains speed with each brick.
pub const CLASSIC_SPEEDS: RangeInclusive<f32> = 250.0..=400.0;
/// A ball that meets only walls and steel for this many ticks begins to scatter off them.
const SCATTER_AFTER: u32 = 3 * 60;
/// One that is still away after this many is taken back.
pub const RECALL_AFTER: u32 = 20 * 60;

const GRAVITY: f32 = 588.0;
/// The share of its vertical speed that the ball keeps off the ceiling, the floor or a brick.
const REBOUND: f32 = 0.7;
const BOOST: f32 = 100.0;
/// The ball leaves the top of a brick at least this fast, so that it never comes to rest.
const LEAST_HOP: f32 = 130.0;
/// Straight up and down, a ball could go between steel and a still paddle for ever.
const LEAST_AIM: f32 = 0.08;
/// The sideways share of a classic ball's speed, off the end of the paddle.
const WIDEST_SHARE: f32 = 0.85;
/// A ball that rounding has put this far into a brick is still on its face.
const SLACK: f32 = 0.01;
/// More than fit into a tick, so that no wedge can hang the game.
const MOST_CONTACTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub position: Vector,
    pub velocity: Vector,
    /// Ticks since it did damage or was within the paddle's reach.
    pub idle: u32,
}

impl Ball {
    pub const SERVED: Self = Self {
        position: [WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0],
        velocity: [100.0, 0.0],
        idle: 0,
    };

    pub fn pixel(self) -> Point {
        Point::floor(self.position[X], self.position[Y])
    }

    fn is_low(self) -> bool {
        self.position[Y] >= (PADDLE_TOP - RADIUS) as f32
    }

    fn travel(&mut self, time: f32) {
        self.position = [X, Y].map(|axis| self.position[axis] + self.velocity[axis] * time);
    }
}

#[derive(Clone, Copy)]
enum Obstacle {
    Edge,
    Floor,
    Paddle,
    Brick(usize),
}

impl Breakout {
    /// The ball after `time`, unless it is gone.
    pub(super) fn fly(
        &mut self,
        mut ball: Ball,
        mut time: f32,
        events: &mut Events,
    ) -> Option<Ball> {
        if self.mode != Mode::Classic {
            ball.velocity[Y] = (ball.velocity[Y] + GRAVITY * time).min(TOP_SPEED[Y]);
        }
        let was_low = ball.is_low();
        ball.idle = if was_low { 0 } else { ball.idle + 1 };
        for _ in 0..MOST_CONTACTS {
            let Some((contact, obstacle)) = self.first_contact(ball, time) else {
                ball.travel(time);
                break;
            };
            ball.travel(contact.time);
            time -= contact.time;
            match obstacle {
                Obstacle::Edge => {
                    events.bounced = true;
                    self.rebound(&mut ball, contact.axis);
                }
                Obstacle::Floor if self.mode == Mode::Practice => {
                    (events.bounced, self.streak) = (true, 0);
                    ball.velocity[Y] = -(REBOUND * ball.velocity[Y] + BOOST);
                }
                Obstacle::Floor => {
                    events.dropped = Some(ball.pixel());
                    return None;
                }
                Obstacle::Paddle => {
                    (events.returned, events.landed) = (true, Some(ball.position[X]));
                    (ball.idle, self.streak) = (0, 0);
                    let aim =
                        (ball.position[X] - self.paddle_x) / (self.paddle().w / 2 + RADIUS) as f32;
                    self.send_up(&mut ball, aim);
                }
                Obstacle::Brick(cell) => {
                    if self.wall[cell] != Some(Brick::Steel) {
                        ball.idle = 0;
                    }
                    if self.strike(cell, events) {
                        self.rebound(&mut ball, contact.axis);
                    }
                }
            }
        }
        if ball.is_low() && !was_low {
            events.landed = Some(ball.position[X]);
        }
        (ball.idle < RECALL_AFTER).then_some(ball)
    }

    /// Returns a ball from the paddle. `aim` is from -1 at its left end to 1 at its right.
    pub(super) fn send_up(&self, ball: &mut Ball, aim: f32) {
        let aim = aim.abs().clamp(LEAST_AIM, 1.0).copysign(aim);
        ball.velocity = match self.mode {
            Mode::Classic => heading(aim * WIDEST_SHARE, -self.pace),
            _ => [aim * TOP_SPEED[X], -(ball.velocity[Y] + BOOST).min(TOP_SPEED[Y])],
        };
    }

    fn rebound(&mut self, ball: &mut Ball, axis: usize) {
        let Ball { velocity, idle, .. } = ball;
        let hops = self.mode != Mode::Classic && axis == Y && velocity[Y] > 0.0;
        velocity[axis] *= if self.mode != Mode::Classic && axis == Y { -REBOUND } else { -1.0 };
        if hops {
            velocity[Y] = velocity[Y].min(-LEAST_HOP);
        }
        if *idle < SCATTER_AFTER {
            return;
        }
        let share = self.rng.range(0.3..WIDEST_SHARE).copysign(velocity[X]);
        if self.mode == Mode::Classic {
            *velocity = heading(share, self.pace.copysign(velocity[Y]));
        } else if hops {
            *velocity = [share * TOP_SPEED[X], -self.rng.range(LEAST_HOP..3.0 * LEAST_HOP)];
        }
    }

    fn first_contact(&self, ball: Ball, within: f32) -> Option<(Contact, Obstacle)> {
        let Ball { position, velocity, .. } = ball;
        let radius = RADIUS as f32;
        let falling = velocity[Y] > 0.0;
        let edges = [(X, WIDTH), (Y, HEIGHT)].into_iter().filter_map(|(axis, size)| {
            let edge = if velocity[axis] > 0.0 { size as f32 - radius } else { radius };
            let obstacle = if axis == Y && falling { Obstacle::Floor } else { Obstacle::Edge };
            let time = || (edge - position[axis]) / velocity[axis];
            (velocity[axis] != 0.0).then(|| (Contact { time: time(), axis }, obstacle))
        });
        // Only the paddle's top counts: it cannot scoop up a ball that is already past.
        let paddle = sweep(position, velocity, radius, Rect { h: 0, ..self.paddle() });
        let paddle = paddle.filter(|_| falling).map(|contact| (contact, Obstacle::Paddle));
        let reach = velocity.map(|speed| speed.abs() * within + radius + 1.0);
        let standing = wall::cells_near(position, reach).filter(|&cell| self.wall[cell].is_some());
        let bricks = standing.filter_map(|cell| {
            let contact = sweep(position, velocity, radius, BRICKS.rect(cell))?;
            let ahead = contact.time * velocity[contact.axis].abs() > -SLACK;
            ahead.then_some((contact, Obstacle::Brick(cell)))
        });
        let (contact, obstacle) = (bricks.chain(paddle).chain(edges))
            .filter(|(contact, _)| contact.time <= within)
            .min_by(|(a, _), (b, _)| a.time.total_cmp(&b.time))?;
        Some((Contact { time: contact.time.max(0.0), ..contact }, obstacle))
    }
}

/// The velocity that is `share` sideways, at the size and the vertical sign of `speed`.
fn heading(share: f32, speed: f32) -> Vector {
    [share * speed.abs(), speed * (1.0 - share * share).sqrt()]
}
