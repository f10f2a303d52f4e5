//! A run as a text file: what it began with, its events, and hashes of its frames.

mod parse;
mod play;
mod write;

use alloc::vec::Vec;

#[cfg(feature = "window")]
pub(crate) use play::Playback;
pub(crate) use write::Line;

use super::setup::Start;
use crate::Event;

const MAGIC: &str = "blitgrid-replay";
const FORMAT_VERSION: u32 = 1;

/// A recorded run. `Display` writes its text.
///
/// ```
/// # use blitgrid::prelude::*;
/// # use blitgrid::{Replay, Setup};
/// # struct Game;
/// # impl Scene for Game { fn draw(&self, canvas: &mut Canvas) {} }
/// let replay = Replay::parse(
///     "blitgrid-replay 1
///      seed 7
///      10 click 80 60
///      25 key Enter press
///      60 end",
/// )?;
/// let runner = replay.play(Setup::new(160, 120), Game)?;
/// assert_eq!(runner.ticks(), 60);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    start: Start,
    /// Ticks a second, which say how long the replay is.
    rate: f64,
    /// In the order of their ticks.
    pub(super) lines: Vec<Line>,
    pub(super) end: u64,
}

/// What one line says about its tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The tick saw this.
    Event(Event),
    /// The frame after the tick had this hash.
    Hash(u64),
    /// It was the last.
    End,
}

impl Replay {
    /// The longest that a replay may be.
    pub(crate) const MAX_SECONDS: f64 = 24.0 * 3600.0;

    /// A replay of no ticks.
    #[cfg(feature = "png")]
    pub(crate) fn new(setup: &super::Setup) -> Self {
        Self { start: setup.start.clone(), rate: setup.rate, lines: Vec::new(), end: 0 }
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u64 {
        self.end
    }
}
