//! A runner with its recording, replay and GIF: all of a run that needs no window.

use std::{boxed::Box, fs, path::Path, path::PathBuf, string::String, vec::Vec};

use super::gif::Gif;
use super::recorder::Recorder;
use super::watcher::Watcher;
use super::{note, platform, system, warn};
use crate::game::Playback;
use crate::{Error, Event, Format, Replay, Runner, Scene, Setup};

/// Says whether a run has gone far enough.
type Until<F> = Box<dyn FnMut(&Runner<F>) -> bool>;

pub(super) struct Plan<F: Format> {
    pub(super) record: Option<PathBuf>,
    pub(super) replay: Option<PathBuf>,
    pub(super) hash_every: Option<u32>,
    pub(super) gif: Option<PathBuf>,
    pub(super) ticks: u64,
    pub(super) until: Until<F>,
    pub(super) watchers: Vec<Watcher>,
}

pub(super) struct Session<F: Format> {
    pub(super) runner: Runner<F>,
    pub(super) rate: f64,
    pub(super) gif: Option<Gif>,
    /// The latest thing to go wrong, until the window takes it to show.
    pub(super) warning: Option<String>,
    recorder: Option<Recorder>,
    playback: Option<(Playback, PathBuf)>,
    watchers: Vec<Watcher>,
    last_tick: u64,
    until: Until<F>,
    /// A file that stopped being written. The game went on, and the run ends with this.
    failure: Option<Error>,
}

impl Replay {
    /// Reads a replay from a file. In a page it is the text of the element with this id.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        platform::read_replay(path).and_then(Self::parse).map_err(|cause| cause.in_file(path))
    }
}

impl<F: Format> Session<F> {
    pub(super) fn start(
        mut setup: Setup,
        scene: impl Scene<F>,
        plan: Plan<F>,
    ) -> Result<Self, Error> {
        let Plan { record, replay, hash_every, gif, mut ticks, until, mut watchers } = plan;
        let mut playback = None;
        if let Some(path) = replay {
            let loaded = Replay::load(&path)?;
            let real = fs::canonicalize(&path).ok();
            if record
                .iter()
                .chain(&gif)
                .any(|out| real.is_some() && fs::canonicalize(out).ok() == real)
            {
                return Err(
                    system("this is being replayed, so it cannot be written to").in_file(&path)
                );
            }
            watchers.clear();
            ticks = ticks.min(loaded.ticks());
            let started =
                Playback::new(loaded, &mut setup).map_err(|cause| cause.in_file(&path))?;
            playback = Some((started, path));
        }
        setup.load_saves()?;
        let recorder = record
            .map(|path| Recorder::create(path, &setup, hash_every.unwrap_or(60).max(1).into()))
            .transpose()?;
        let rate = setup.rate;
        let runner = Runner::start(setup, scene)?;
        let gif = gif.map(|path| Gif::create(path, rate)).transpose()?;
        let mut session = Self {
            runner,
            rate,
            gif,
            warning: None,
            recorder,
            playback,
            watchers,
            last_tick: ticks,
            until,
            failure: None,
        };
        session.after_tick()?;
        Ok(session)
    }

    /// Passes on an event from a real device, unless a replay is playing.
    pub(super) fn send(&mut self, event: Event) {
        if self.playback.is_none() {
            self.runner.send(event);
        }
    }

    /// Reloads the assets that have changed, and returns whether any did.
    pub(super) fn reload(&mut self) -> bool {
        let reloaded = self.watchers.iter_mut().fold(false, |any, watcher| watcher.poll() | any);
        // No replay could tell when the files changed. The file is whole after every tick.
        if reloaded && self.recorder.take().is_some() {
            note(format_args!(
                "the recording ends at tick {}: an asset was reloaded",
                self.runner.ticks()
            ));
        }
        reloaded
    }

    pub(super) fn is_done(&self) -> bool {
        !self.runner.is_running() || self.runner.ticks() >= self.last_tick
    }

    pub(super) fn tick(&mut self) -> Result<(), Error> {
        if let Some((playback, _)) = &self.playback {
            playback.feed(&mut self.runner);
        }
        let tick = self.runner.ticks() + 1;
        let events = self.runner.latch();
        write_to(&mut self.recorder, &mut self.failure, |recorder| recorder.events(tick, events));
        self.runner.update();
        if (self.until)(&self.runner) {
            self.last_tick = tick;
        }
        self.after_tick()
    }

    fn after_tick(&mut self) -> Result<(), Error> {
        let Self { runner, recorder, gif, failure, .. } = self;
        write_to(recorder, failure, |recorder| recorder.hash_if_due(runner));
        write_to(gif, failure, |gif| gif.tick(runner));
        if let Some((playback, path)) = &mut self.playback {
            playback.check(runner).map_err(|cause| cause.in_file(path))?;
        }
        for warning in runner.take_warnings() {
            warn(self.warning.insert(warning));
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Runner<F>, Error> {
        let recorded = self.recorder.map_or(Ok(()), |mut recorder| recorder.hash(&mut self.runner));
        let filmed = self.gif.map_or(Ok(()), |gif| gif.finish(&mut self.runner));
        self.failure.map_or(recorded.and(filmed), Err).map(|()| self.runner)
    }
}

/// A full disk must not end a game in progress, so a file that fails is let go.
fn write_to<T>(
    file: &mut Option<T>,
    failure: &mut Option<Error>,
    write: impl FnOnce(&mut T) -> Result<(), Error>,
) {
    if let Some(Err(cause)) = file.as_mut().map(write) {
        warn(&cause);
        (*file, *failure) = (None, Some(cause));
    }
}
