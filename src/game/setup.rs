//! Everything that a run begins with.

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};

use super::{Files, Storage};
use crate::Error;

/// The part of a [`Setup`] that a replay carries.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Start {
    pub(crate) game: String,
    pub(crate) version: String,
    pub(crate) seed: u64,
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) saves: Files,
    pub(crate) files: Files,
}

/// The frame's size, the tick rate, and all else that a [`Runner`](crate::Runner) begins with.
///
/// ```
/// let setup = blitgrid::Setup::new(160, 144).rate(59.73).seed(7).option("level", "3");
/// ```
pub struct Setup {
    pub(crate) size: (u32, u32),
    pub(crate) rate: f64,
    pub(crate) start: Start,
    pub(crate) storage: Option<Box<dyn Storage>>,
}

impl Setup {
    /// A frame of this size, 60 ticks a second, seed 0 and no storage.
    pub fn new(width: u32, height: u32) -> Self {
        Self { size: (width, height), rate: 60.0, start: Start::default(), storage: None }
    }

    /// Names the game. A replay that names another is refused.
    pub fn game(mut self, name: &str) -> Self {
        self.start.game = name.into();
        self
    }

    /// Names the game's version. A replay of another plays without its hashes being checked.
    pub fn version(mut self, version: &str) -> Self {
        self.start.version = version.into();
        self
    }

    /// Sets the ticks a second, from 1 to 1,000.
    pub fn rate(self, ticks_per_second: f64) -> Self {
        Self { rate: ticks_per_second, ..self }
    }

    /// Sets the seed of [`Tick::rng`](crate::Tick::rng) and [`Tick::fx`](crate::Tick::fx).
    pub fn seed(mut self, seed: u64) -> Self {
        self.start.seed = seed;
        self
    }

    /// Adds a value for [`Tick::option`](crate::Tick::option), such as one from the command line.
    pub fn option(mut self, name: &str, value: &str) -> Self {
        self.start.options.insert(name.into(), value.into());
        self
    }

    /// Adds a file of the player's for [`Tick::file`](crate::Tick::file), such as a map.
    pub fn file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.start.files.insert(name.into(), bytes.into());
        self
    }

    /// Keeps saves and rebound controls here. Without it they last for the run.
    pub fn storage(self, storage: impl Storage + 'static) -> Self {
        Self { storage: Some(Box::new(storage)), ..self }
    }

    /// Begins with these saves, such as [those of another run](crate::Runner::saves),
    /// unless there is a storage.
    pub fn saves(mut self, saves: Files) -> Self {
        self.start.saves = saves;
        self
    }

    /// Reads the saves into the start, so that a recording can carry them.
    pub(crate) fn load_saves(&mut self) -> Result<(), Error> {
        if let Some(storage) = &mut self.storage {
            self.start.saves = storage.load()?;
        }
        Ok(())
    }
}
