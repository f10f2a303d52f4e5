//! Writes a replay as the game is played.
//!
//! Each write ends with an `end` line, which the next one overwrites. The file
//! is thus a whole replay however the process dies, and a file without that
//! line is known to be cut off.

use std::io::{Seek, SeekFrom, Write};
use std::{fs::File, path::PathBuf, string::String, string::ToString};

use super::system;
use crate::game::{Line, Step};
use crate::{Error, Event, Format, Replay, Runner, Setup};

pub(super) struct Recorder {
    path: PathBuf,
    file: File,
    /// Where the `end` line begins.
    length: u64,
    hash_every: u64,
    hashed: Option<u64>,
    last_tick: u64,
}

impl Recorder {
    pub(super) fn create(path: PathBuf, setup: &Setup, hash_every: u64) -> Result<Self, Error> {
        let file = File::create(&path).map_err(|cause| Error::from(cause).in_file(&path))?;
        let last_tick = (Replay::MAX_SECONDS * setup.rate) as u64;
        let mut recorder = Self { path, file, length: 0, hash_every, hashed: None, last_tick };
        recorder.append(0, Replay::new(setup).header().to_string())?;
        Ok(recorder)
    }

    pub(super) fn events(&mut self, tick: u64, events: &[Event]) -> Result<(), Error> {
        if tick > self.last_tick {
            return Err(system("the recording stops at its limit of 24 hours").in_file(&self.path));
        }
        self.append(
            tick,
            events.iter().map(|&event| Line(tick, Step::Event(event)).to_string()).collect(),
        )
    }

    pub(super) fn hash_if_due<F: Format>(&mut self, runner: &mut Runner<F>) -> Result<(), Error> {
        if runner.ticks().is_multiple_of(self.hash_every) { self.hash(runner) } else { Ok(()) }
    }

    pub(super) fn hash<F: Format>(&mut self, runner: &mut Runner<F>) -> Result<(), Error> {
        let tick = runner.ticks();
        if self.hashed.replace(tick) == Some(tick) {
            return Ok(());
        }
        self.append(tick, Line(tick, Step::Hash(runner.hash())).to_string())
    }

    fn append(&mut self, tick: u64, lines: String) -> Result<(), Error> {
        let start = SeekFrom::Start(self.length);
        self.length += lines.len() as u64;
        let text = lines + &Line(tick, Step::End).to_string();
        let written = self.file.seek(start).and_then(|_| self.file.write_all(text.as_bytes()));
        written.map_err(|cause| Error::from(cause).in_file(&self.path))
    }
}
