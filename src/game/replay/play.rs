//! Feeding a replay to a runner, and checking the frames that come out.

use alloc::{format, string::String};

use super::{Line, Replay, Step};
use crate::{Error, Format, Runner, Scene, Setup};

impl Replay {
    /// Plays to the end as fast as it can, and returns the game as it then is.
    ///
    /// The seed, options, files and saves are the replay's, and the storage of
    /// `setup` is neither read nor written. The error names the first tick whose
    /// frame is not the recorded one.
    pub fn play<F: Format>(
        &self,
        mut setup: Setup,
        scene: impl Scene<F>,
    ) -> Result<Runner<F>, Error> {
        let mut playback = Playback::new(self.clone(), &mut setup)?;
        let mut runner = Runner::start(setup, scene)?;
        playback.check(&mut runner)?;
        while runner.is_running() && runner.ticks() < playback.replay.end {
            playback.feed(&mut runner);
            runner.tick();
            playback.check(&mut runner)?;
        }
        Ok(runner)
    }
}

/// How far a replay has been played.
pub(crate) struct Playback {
    pub(crate) replay: Replay,
    /// The first line whose tick has not been checked.
    next: usize,
    /// The game's version, when the hashes were made by another.
    other_version: Option<String>,
    last_match: Option<u64>,
}

impl Playback {
    /// Turns `setup` into what the replay began with.
    pub(crate) fn new(replay: Replay, setup: &mut Setup) -> Result<Self, Error> {
        let (own, mut start) = (core::mem::take(&mut setup.start), replay.start.clone());
        let differ = |a: &str, b: &str| !a.is_empty() && !b.is_empty() && a != b;
        if differ(&own.game, &start.game) {
            let cause = format!("it is of the game {:?}, and this is {:?}", start.game, own.game);
            return Err(Error::Invalid { what: "replay", cause });
        }
        let other_version = differ(&own.version, &start.version).then(|| own.version.clone());
        (start.game, start.version) = (own.game, own.version);
        (setup.start, setup.storage) = (start, None);
        Ok(Self { replay, next: 0, other_version, last_match: None })
    }

    fn steps(&self, tick: u64) -> impl Iterator<Item = Step> {
        self.replay.lines[self.next..]
            .iter()
            .take_while(move |line| line.0 == tick)
            .map(|line| line.1)
    }

    /// Sends the events of the coming tick.
    pub(crate) fn feed<F: Format>(&self, runner: &mut Runner<F>) {
        for step in self.steps(runner.ticks() + 1) {
            if let Step::Event(event) = step {
                runner.send(event);
            }
        }
    }

    /// Compares the frame with the replay's. Call it before the first tick and after each.
    pub(crate) fn check<F: Format>(&mut self, runner: &mut Runner<F>) -> Result<(), Error> {
        let tick = runner.ticks();
        let is_hash = |step: &Step| matches!(step, Step::Hash(_));
        let recorded = self.steps(tick).find(is_hash);
        self.next += self.steps(tick).count();
        if let Some(own) = &self.other_version {
            if tick == 0 {
                let made_by = &self.replay.start.version;
                runner.warn(format!(
                    "the replay is of version {made_by:?}, not {own:?}: its frames are not checked"
                ));
            }
            return Ok(());
        }
        let mut rest = self.replay.lines[self.next..].iter();
        let cause = match recorded.map(|step| (step, runner.hash())) {
            Some((Step::Hash(recorded), now)) if recorded != now => {
                format!(
                    "the frame differs at tick {tick}: its hash is {now:016x}, not {recorded:016x}"
                )
            }
            _ if !runner.is_running() && rest.any(|Line(_, step)| is_hash(step)) => {
                format!("the game quit at tick {tick}, and the recording goes on")
            }
            checked => {
                self.last_match = checked.map(|_| tick).or(self.last_match);
                return Ok(());
            }
        };
        let since = self.last_match.map(|tick| format!(" (the last match was at tick {tick})"));
        Err(Error::Invalid { what: "replay", cause: cause + &since.unwrap_or_default() })
    }
}
