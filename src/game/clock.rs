//! Turns the host's time into ticks.

use core::time::Duration;

/// A gap this long is a stall, such as a dragged window, and is not made up for.
const STALL_SECONDS: f64 = 0.25;
/// Below this many frames a second the game slows down, so slow ticks cannot spiral.
const SLOWEST_FRAME_RATE: f64 = 15.0;

/// Says how many ticks are due. Only a host with its own loop needs one.
///
/// ```
/// # use blitgrid::Clock;
/// # use core::time::Duration;
/// let mut clock = Clock::new(60.0);
/// assert_eq!(clock.advance(Duration::from_millis(40)), 2);
/// assert_eq!(clock.advance(Duration::from_secs(3600)), 1); // the laptop woke up
/// ```
#[derive(Clone, Debug)]
pub struct Clock {
    rate: f64,
    /// How much of the next tick has passed.
    fraction: f64,
}

impl Clock {
    /// A clock for so many ticks a second, from 1 to 1,000.
    pub fn new(ticks_per_second: f64) -> Self {
        let rate = if ticks_per_second >= 1.0 { ticks_per_second.min(1000.0) } else { 1.0 };
        Self { rate, fraction: 0.0 }
    }

    /// Adds the time since the last call, and returns the ticks to run now.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let owed = self.fraction + elapsed.as_secs_f64() * self.rate;
        if owed > 1.0 + STALL_SECONDS * self.rate {
            self.fraction = 0.0;
            return 1;
        }
        let whole = libm::floor(owed);
        self.fraction = owed - whole;
        whole.min(libm::ceil(self.rate / SLOWEST_FRAME_RATE)) as u32
    }

    /// How much of the way to the next tick has passed, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.fraction as f32
    }

    /// How long the host may sleep.
    pub fn until_next(&self) -> Duration {
        Duration::from_secs_f64((1.0 - self.fraction) / self.rate) + Duration::from_nanos(1)
    }
}
