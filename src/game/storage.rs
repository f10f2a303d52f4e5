//! Saves as scenes see them, and the storage behind them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt::Display;

use super::tick::Outside;
use crate::Error;

/// Named contents, such as a game's saves.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Where a game's saves and rebound controls outlive the run.
///
/// Scenes never see it fail: it is read once before the first tick, and a
/// failed write is a warning.
pub trait Storage {
    /// Every save there is.
    fn load(&mut self) -> Result<Files, Error>;

    /// Keeps one save, in place of any with its name.
    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error>;

    /// Deletes a save.
    fn remove(&mut self, name: &str) -> Result<(), Error>;

    /// Moves a save to where it is neither loaded nor replaced, and says where that is.
    fn keep_aside(&mut self, name: &str) -> Result<String, Error>;

    /// Hands the player a file, replacing none.
    fn export(&mut self, _file_name: &str, _bytes: &[u8]) -> Result<(), Error> {
        Err(Error::System("this storage has no files".into()))
    }
}

/// A storage, and the saves in which it differs from what the game sees.
pub(super) struct Mirror {
    storage: Box<dyn Storage>,
    /// The latest change did not reach the storage.
    behind: BTreeSet<String>,
    /// The storage holds something unusable, which must be moved before it is replaced.
    in_the_way: BTreeSet<String>,
}

impl Mirror {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, behind: BTreeSet::new(), in_the_way: BTreeSet::new() }
    }

    fn change(&mut self, name: &str, bytes: Option<&[u8]>) -> Result<(), Error> {
        self.behind.insert(name.into());
        if self.in_the_way.contains(name) {
            self.keep_aside(name)?;
        }
        match bytes {
            Some(bytes) => self.storage.save(name, bytes)?,
            None => self.storage.remove(name)?,
        }
        self.behind.remove(name);
        Ok(())
    }

    fn keep_aside(&mut self, name: &str) -> Result<String, Error> {
        self.in_the_way.insert(name.into());
        let place = self.storage.keep_aside(name)?;
        self.in_the_way.remove(name);
        Ok(place)
    }
}

impl Outside {
    /// Replaces a save, or with `None` deletes it.
    pub(super) fn set_save(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        if let Some(mirror) = &mut self.mirror
            && (self.start.saves.get(name) != bytes.as_ref() || mirror.behind.contains(name))
            && let Err(cause) = mirror.change(name, bytes.as_deref())
        {
            let verb = if bytes.is_some() { "saved" } else { "erased" };
            self.warnings.push(format!("{name} was not {verb}: {cause}"));
        }
        match bytes {
            Some(bytes) => self.start.saves.insert(name.into(), bytes),
            None => self.start.saves.remove(name),
        };
    }

    /// Deletes a save that another has succeeded, or else erasing that one would bring this
    /// back. The storage keeps it if the successor did not get there.
    #[cfg(feature = "save")]
    pub(super) fn retire_save(&mut self, name: &str, successor: &str) {
        if self.mirror.as_ref().is_some_and(|mirror| mirror.behind.contains(successor)) {
            self.start.saves.remove(name);
        } else {
            self.set_save(name, None);
        }
    }

    /// Takes an unusable save out of the game's sight, and reports it.
    pub(super) fn reject_save(&mut self, name: &str, cause: impl Display) {
        if self.start.saves.remove(name).is_none() {
            return;
        }
        let fate = match self.mirror.as_mut().map(|mirror| mirror.keep_aside(name)) {
            Some(Ok(place)) => format!("; it is kept as {place}"),
            Some(Err(cause)) => format!("; it is left as it is ({cause})"),
            None => String::new(),
        };
        self.warnings.push(format!("the save {name} is not used: {cause}{fate}"));
    }

    pub(super) fn export(&mut self, file_name: &str, bytes: &[u8]) {
        let written = match &mut self.mirror {
            Some(mirror) => mirror.storage.export(file_name, bytes),
            None => Err(Error::System("this run has no storage".into())),
        };
        if let Err(cause) = written {
            self.warnings.push(format!("{file_name} was not written: {cause}"));
        }
    }
}
