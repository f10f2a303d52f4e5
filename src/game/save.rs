//! Typed, versioned saves, stored as JSON.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{cmp::Ordering, fmt::Display, marker::PhantomData};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::Tick;

/// A value that outlives the run: its name, its version and its type.
///
/// A save that is damaged, or of another version, is kept aside and reported.
/// It is never overwritten, and the game starts as if there were none.
///
/// ```
/// # use blitgrid::prelude::*;
/// const BEST: Save<u32> = Save::new("best", 1);
///
/// fn game_over(tick: &mut Tick, score: u32) {
///     if BEST.load(tick).is_none_or(|best| score > best) {
///         BEST.store(tick, &score);
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Save<T> {
    name: &'static str,
    version: u32,
    value: PhantomData<fn() -> T>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with a version and a value")]
struct Versioned<T> {
    version: u32,
    // Without this a missing `Option` would read as `None`.
    #[serde(deserialize_with = "T::deserialize", bound(deserialize = "T: Deserialize<'de>"))]
    value: T,
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<Versioned<T>> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

impl<T: Serialize + DeserializeOwned> Save<T> {
    /// Raise the version when an old save would no longer mean the same. A new
    /// field with `#[serde(default)]` does not need that.
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version, value: PhantomData }
    }

    /// The value that was last stored, if there is one and it can be used.
    pub fn load(&self, tick: &mut Tick) -> Option<T> {
        self.decode(tick.load(self.name)?).map_err(|cause| self.reject(tick, cause)).ok()
    }

    /// Whether [`load`](Self::load) would give a value.
    pub fn exists(&self, tick: &Tick) -> bool {
        tick.load(self.name).is_some_and(|bytes| self.decode(bytes).is_ok())
    }

    /// Writes the value, unless it is the one stored. This waits for the disk,
    /// so call it when something has happened and not on every tick.
    pub fn store(&self, tick: &mut Tick, value: &T) {
        match self.encode(value) {
            Ok(bytes) => self.replace(tick, Some(bytes)),
            Err(cause) => {
                tick.outside.warnings.push(format!("{} was not saved: {cause}", self.name));
            }
        }
    }

    /// Deletes the save.
    pub fn erase(&self, tick: &mut Tick) {
        self.replace(tick, None);
    }

    /// Treats the save as damaged, for a cause that only the game can see.
    pub fn reject(&self, tick: &mut Tick, cause: impl Display) {
        tick.outside.reject_save(self.name, cause);
    }

    /// Converts a save of an earlier version, if that is what is stored. Call
    /// it before [`load`](Self::load). The new save takes the old one's place, also
    /// under another name.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// const SECONDS: Save<u32> = Save::new("time", 1);
    /// const TICKS: Save<u64> = Save::new("time", 2);
    /// # fn enter(tick: &mut Tick) {
    /// TICKS.upgrade(tick, &SECONDS, |seconds| u64::from(seconds) * 60);
    /// # }
    /// ```
    pub fn upgrade<Old: Serialize + DeserializeOwned>(
        &self,
        tick: &mut Tick,
        from: &Save<Old>,
        convert: impl FnOnce(Old) -> T,
    ) {
        let Some(Ok(old)) = tick.load(from.name).map(|bytes| from.decode(bytes)) else { return };
        match self.encode(&convert(old)) {
            Ok(bytes) if self.name == from.name => tick.save(self.name, bytes),
            Ok(_) if self.exists(tick) => {}
            Ok(bytes) => {
                self.replace(tick, Some(bytes));
                tick.outside.retire_save(from.name, self.name);
            }
            Err(cause) => from.reject(tick, cause),
        }
    }

    fn replace(&self, tick: &mut Tick, bytes: Option<Vec<u8>>) {
        // A game that never loaded must not overwrite what it cannot read either.
        self.load(tick);
        tick.outside.set_save(self.name, bytes);
    }

    fn encode(&self, value: &T) -> Result<Vec<u8>, String> {
        let mut bytes = serde_json::to_vec_pretty(&Versioned { version: self.version, value })
            .map_err(|cause| cause.to_string())?;
        bytes.push(b'\n');
        // JSON has no NaN, for one: such a value must not replace a good save.
        parse::<T>(&bytes).map_err(|cause| format!("it could not be read back: {cause}"))?;
        Ok(bytes)
    }

    fn decode(&self, bytes: &[u8]) -> Result<T, String> {
        let damaged = |cause| format!("it is damaged ({cause})");
        let whole = parse::<T>(bytes);
        let found = match &whole {
            Ok(whole) => whole.version,
            // Another version's value need not parse as this one's.
            Err(_) => parse::<IgnoredAny>(bytes).map_err(damaged)?.version,
        };
        let own = self.version;
        match found.cmp(&own) {
            Ordering::Equal => Ok(whole.map_err(damaged)?.value),
            Ordering::Greater => Err(format!("its version {found} is newer than the game's {own}")),
            Ordering::Less => Err(format!("its version {found} is older than the game's {own}")),
        }
    }
}
