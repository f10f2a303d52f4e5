//! Sparks, flashes, shake, rumble and sound: all that follows from events and decides nothing.

use super::picture::brick_ramp;
use super::rules::{Breakout, Events, PADDLE_TOP, Power};
use super::wall::{BRICKS, Brick, Wall};
use crate::palette::{GREY, RED, Ramp, YELLOW};
use crate::prelude::*;

const FLASH_TICKS: u8 = 8;
const POINTS_TICKS: u8 = 36;

const PADDLE: Tone = Tone::triangle(262.0, 0.09).slide(392.0).fade();
const EDGE: Tone = Tone::triangle(196.0, 0.04).fade().volume(0.6);
const BREAK: Tone = Tone::square(523.25, 0.1).duty(0.25).fade().volume(0.5);
const CRACK: Tone = Tone::noise(4000.0, 0.08).fade().volume(0.5);
const CLANG: Tone = Tone::square(1760.0, 0.07).duty(0.125).slide(1660.0).fade().volume(0.3);
const DROP: Tone = Tone::square(330.0, 0.15).slide(110.0).fade().volume(0.4);
const CRASH: Tone = Tone::noise(2400.0, 0.5).slide(500.0).fade().volume(0.7);
const FANFARE: Tune =
    Tune::new("t190 l16 v9 q7 @pulse o5 g >c e g8 e g4 ; l8 @triangle o3 c e g >c4");
/// A streak climbs the pentatonic scale.
const STEPS: [f32; 10] = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 2.25, 2.5, 3.0, 3.333];

struct Spark {
    at: [f32; 2],
    velocity: [f32; 2],
    color: Color,
    ticks_left: u8,
}

/// What a brick was worth, rising from where it stood.
struct Points {
    at: Point,
    value: u32,
    ticks_left: u8,
}

pub struct Effects {
    sparks: Vec<Spark>,
    points: Vec<Points>,
    /// For each cell, how much longer a hit shows.
    flashes: [u8; BRICKS.len()],
    /// In quarters of a pixel, of which it loses one a tick.
    tremor: i32,
    pub shake: Point,
    /// How many pixels the paddle has been knocked down.
    pub recoil: i32,
}

impl Effects {
    pub fn new() -> Self {
        let (sparks, points, shake) = Default::default();
        Self { sparks, points, flashes: [0; _], tremor: 0, shake, recoil: 0 }
    }

    /// Runs one tick. `before` is the wall that the events happened to.
    pub fn update(&mut self, game: &Breakout, before: &Wall, events: Events, tick: &mut Tick) {
        self.age(tick.fx);
        for cell in events.broken.iter() {
            let (brick, pitch) = (BRICKS.rect(cell), STEPS[game.streak.max(1) as usize - 1]);
            self.burst(brick, before[cell].map_or(GREY, brick_ramp), 14, tick.fx);
            self.flashes[cell] = FLASH_TICKS;
            if game.streak > 1 {
                let value = game.brick_points();
                self.points.push(Points { at: brick.center(), value, ticks_left: POINTS_TICKS });
            }
            tick.play_with(BREAK, panned(brick.center().x).pitch(pitch));
            self.jolt(5, 0.2, tick);
        }
        for cell in events.struck.iter() {
            let (brick, steel) = (BRICKS.rect(cell), before[cell] == Some(Brick::Steel));
            self.burst(brick, if steel { YELLOW } else { GREY }, 4, tick.fx);
            self.flashes[cell] = FLASH_TICKS;
            tick.play_with(if steel { CLANG } else { CRACK }, panned(brick.center().x));
        }
        if events.returned {
            self.recoil = 3;
            tick.play_with(PADDLE, panned(game.paddle().center().x));
            tick.rumble(0.35, 4);
        } else if events.bounced {
            tick.play(EDGE);
        }
        if let Some(at) = events.dropped {
            self.burst(Rect::new(at.x - 4, at.y - 4, 8, 8), RED, 24, tick.fx);
            tick.play(if events.lost_life { CRASH } else { DROP });
        }
        if events.lost_life {
            self.jolt(22, 1.0, tick);
        }
        if events.caught.is_some() {
            self.burst(Rect { y: PADDLE_TOP - 6, ..game.paddle() }, YELLOW, 16, tick.fx);
            tick.play(sounds::GOOD);
        }
        if events.cleared {
            self.jolt(14, 0.6, tick);
            if !game.is_over() {
                tick.play(FANFARE);
            }
        }
        for ball in game.balls.iter().flatten().filter(|_| game.has(Power::Fire)) {
            let Point { x, y } = ball.pixel();
            self.burst(Rect::new(x - 3, y - 3, 6, 6), palette::ORANGE, 1, tick.fx);
        }
    }

    fn age(&mut self, fx: &mut Rng) {
        self.sparks.retain_mut(|spark| {
            spark.velocity[1] += 0.12;
            spark.at = [0, 1].map(|axis| spark.at[axis] + spark.velocity[axis]);
            spark.ticks_left -= 1;
            spark.ticks_left > 0
        });
        self.points.retain_mut(|points| {
            points.ticks_left -= 1;
            points.ticks_left > 0
        });
        self.flashes = self.flashes.map(|flash| flash.saturating_sub(1));
        (self.tremor, self.recoil) = ((self.tremor - 1).max(0), (self.recoil - 1).max(0));
        let reach = (self.tremor + 3) / 4;
        self.shake = Point::new(fx.range(-reach..=reach), fx.range(-reach..=reach));
    }

    fn jolt(&mut self, tremor: i32, rumble: f32, tick: &mut Tick) {
        self.tremor = self.tremor.max(tremor);
        tick.rumble(rumble, tremor as u32);
    }

    fn burst(&mut self, from: Rect, ramp: Ramp, count: usize, fx: &mut Rng) {
        self.sparks.extend((0..count).map(|index| Spark {
            at: [fx.range(from.x..from.right()) as f32, fx.range(from.y..from.bottom()) as f32],
            velocity: [fx.range(-1.4..1.4), fx.range(-2.2..0.6)],
            color: [ramp.base, ramp.light, ramp.dark][index % 3],
            ticks_left: fx.range(14..36),
        }));
    }

    /// Draws in the field.
    pub fn draw(&self, canvas: &mut Canvas) {
        for (cell, &flash) in self.flashes.iter().enumerate().filter(|&(_, &flash)| flash > 0) {
            canvas
                .fill_rect(BRICKS.rect(cell), Color::WHITE.with_alpha(flash * (200 / FLASH_TICKS)));
        }
        for Spark { at, color, ticks_left, .. } in &self.sparks {
            let (Point { x, y }, size) =
                (Point::floor(at[0], at[1]), 1 + i32::from(*ticks_left) / 12);
            canvas.fill_rect(Rect::new(x, y, size, size), *color);
        }
        for &Points { at, value, ticks_left } in &self.points {
            let style = TextStyle::new(palette::PAPER).outline(palette::INK).center().middle();
            canvas.text_with(value, at - (0, i32::from(POINTS_TICKS - ticks_left) / 3), style);
        }
    }
}

/// Sounds come from their side of the field.
fn panned(x: i32) -> blitgrid::Play {
    blitgrid::Play::new().pan(x as f32 / super::rules::WIDTH as f32 - 0.5)
}
