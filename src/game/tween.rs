//! Motion and waiting, counted in ticks.

use crate::{Color, Point};

/// A value with values in between.
pub trait Lerp: Copy {
    /// The value `fraction` of the way to `to`.
    fn lerp(self, to: Self, fraction: f32) -> Self;
}

impl Lerp for f32 {
    fn lerp(self, to: Self, fraction: f32) -> Self {
        self + (to - self) * fraction
    }
}

impl Lerp for i32 {
    fn lerp(self, to: Self, fraction: f32) -> Self {
        let (from, to) = (f64::from(self), f64::from(to));
        libm::floor(from + (to - from) * f64::from(fraction) + 0.5) as i32
    }
}

impl Lerp for Point {
    fn lerp(self, to: Self, fraction: f32) -> Self {
        Self::new(self.x.lerp(to.x, fraction), self.y.lerp(to.y, fraction))
    }
}

impl Lerp for Color {
    fn lerp(self, to: Self, fraction: f32) -> Self {
        self.mix(to, (fraction * 255.0 + 0.5) as u8)
    }
}

/// How a [`Tween`] speeds up and slows down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    /// At one speed.
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Goes a little too far, and comes back.
    Overshoot,
}

impl Ease {
    /// How far along the way a motion is, when `time` of it (0 to 1) has passed.
    pub fn at(self, time: f32) -> f32 {
        let left = 1.0 - time;
        match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => 1.0 - left * left,
            Self::InOut => time * time * (3.0 - 2.0 * time),
            Self::Overshoot => 1.0 - left * left * (3.0 * left - 2.0),
        }
    }
}

/// A value on its way to another.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut card = Tween::new(Point::new(0, 0));
/// card.go(Point::new(100, 40), 10, Ease::Out);
/// while !card.update() {}
/// assert_eq!(card.get(), Point::new(100, 40));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween<T> {
    from: T,
    to: T,
    ease: Ease,
    timer: Timer,
}

impl<T: Lerp> Tween<T> {
    /// A value at rest.
    pub const fn new(value: T) -> Self {
        Self { from: value, to: value, ease: Ease::Linear, timer: Timer::RUN_OUT }
    }

    /// Sets off from where it is now, to arrive after `ticks`.
    pub fn go(&mut self, to: T, ticks: u32, ease: Ease) {
        *self = Self { from: self.get(), to, ease, timer: Timer::after(ticks) };
    }

    /// Moves on by a tick. True on the tick that it arrives.
    pub fn update(&mut self) -> bool {
        self.timer.update()
    }

    /// The value now.
    pub fn get(&self) -> T {
        if self.is_done() {
            self.to
        } else {
            self.from.lerp(self.to, self.ease.at(self.timer.progress()))
        }
    }

    /// Whether it has arrived.
    pub fn is_done(&self) -> bool {
        self.timer.is_done()
    }
}

/// Goes off after a number of ticks. The default one has already run out.
///
/// ```
/// # use blitgrid::Timer;
/// let mut blink = Timer::every(2);
/// assert_eq!([(); 4].map(|()| blink.update()), [false, true, false, true]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    elapsed: u32,
    length: u32,
    repeats: bool,
    /// It has yet to go off, which one of no length does at its first update.
    armed: bool,
}

impl Timer {
    const RUN_OUT: Self = Self { armed: false, ..Self::after(0) };

    /// Goes off once.
    pub const fn after(ticks: u32) -> Self {
        Self { elapsed: 0, length: ticks, repeats: false, armed: true }
    }

    /// Goes off again and again.
    pub const fn every(ticks: u32) -> Self {
        Self { repeats: true, ..Self::after(ticks) }
    }

    /// Counts a tick. True when it goes off, which for a length of 0 is at once.
    pub fn update(&mut self) -> bool {
        if !self.armed {
            return false;
        }
        self.elapsed += 1;
        let due = self.is_done();
        if due {
            self.armed = self.repeats;
            self.elapsed = if self.repeats { 0 } else { self.length };
        }
        due
    }

    /// Whether it has run out.
    pub fn is_done(&self) -> bool {
        self.elapsed >= self.length
    }

    /// How much of its time has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { self.elapsed as f32 / self.length as f32 }
    }
}
