//! What outlives a run: the settings, each game's options and bests, and games in progress.

use std::collections::BTreeMap;

use blitgrid::Scaling;
use serde::{Deserialize, Serialize};

use crate::Game;
use crate::cabinet::Picks;
use crate::prelude::*;

const SETTINGS: Save<Settings> = Save::new("settings", 1);
/// By the name of the game.
const RECORDS: Save<BTreeMap<String, Record>> = Save::new("records", 1);

pub const FULL_VOLUME: u8 = 10;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub volume: u8,
    pub language: Lang,
    pub fullscreen: bool,
    /// Whether the picture fills the window, at the price of uneven pixels.
    pub fill: bool,
    pub shake: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 7, language: Lang::English, fullscreen: false, fill: false, shake: true }
    }
}

impl Settings {
    pub fn load(tick: &mut Tick) -> Self {
        let settings = SETTINGS.load(tick).unwrap_or_default();
        Self { volume: settings.volume.min(FULL_VOLUME), ..settings }
    }

    /// Tells the host. Full screen is asked for only if it differs from what is in effect.
    pub fn apply(self, in_effect: Option<Self>, tick: &mut Tick) {
        // Loudness is heard by ratios, so equal steps need a curve.
        let level = f32::from(self.volume) / f32::from(FULL_VOLUME);
        tick.set_volume(level * level);
        tick.set_scaling(if self.fill { Scaling::Fill } else { Scaling::Whole });
        if self.fullscreen != in_effect.unwrap_or_default().fullscreen {
            tick.set_fullscreen(self.fullscreen);
        }
    }

    /// Stores all but what only the command line changed, which holds for one run.
    pub fn store_changes(self, before: Self, tick: &mut Tick) {
        let (mut new, stored) = (self, Self::load(tick));
        if self.language == before.language {
            new.language = stored.language;
        }
        if self.fullscreen == before.fullscreen {
            new.fullscreen = stored.fullscreen;
        }
        SETTINGS.store(tick, &new);
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The options that were played last.
    options: BTreeMap<String, String>,
    /// By the options that they were made with.
    best: BTreeMap<String, i32>,
}

impl Record {
    pub fn load(game: Game, tick: &mut Tick) -> Self {
        RECORDS.load(tick).and_then(|mut all| all.remove(game.cabinet().name)).unwrap_or_default()
    }

    pub fn store(self, game: Game, tick: &mut Tick) {
        let mut all = RECORDS.load(tick).unwrap_or_default();
        all.insert(game.to_string(), self);
        RECORDS.store(tick, &all);
    }

    pub fn picks(&self, game: Game) -> Picks {
        let mut picks = Picks::defaults(game.cabinet());
        for (key, value) in &self.options {
            // A value that the game no longer has leaves the default.
            let _ = picks.set(key, value);
        }
        picks
    }

    pub fn remember(&mut self, picks: &Picks) {
        self.options = picks.names();
    }

    pub fn best(&self, picks: &Picks) -> Option<i32> {
        self.best.get(&Self::key(picks)).copied()
    }

    /// Keeps a score if it is the best, and says whether it is.
    pub fn offer(&mut self, picks: &Picks, scoring: Scoring, score: i32) -> bool {
        let is_best = match self.best(picks) {
            best if scoring.lower_is_better => best.is_none_or(|best| score < best),
            best => score > best.unwrap_or(0),
        };
        if is_best {
            self.best.insert(Self::key(picks), score);
        }
        is_best
    }

    fn key(picks: &Picks) -> String {
        let pairs = picks.names().into_iter().map(|(key, value)| format!("{key}={value}"));
        pairs.collect::<Vec<_>>().join(", ")
    }
}

/// A game that was left before its end.
#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    seed: u64,
    options: BTreeMap<String, String>,
    progress: Value,
}

impl Unfinished {
    pub fn save(game: Game) -> Save<Self> {
        Save::new(game.cabinet().name, 1)
    }

    pub fn new(start: &Start, progress: Value) -> Self {
        Self { seed: start.seed, options: start.picks.names(), progress }
    }

    pub fn into_start(self, game: Game) -> Result<Start, Error> {
        let mut picks = Picks::defaults(game.cabinet());
        self.options.iter().try_for_each(|(key, value)| picks.set(key, value))?;
        let progress = Some(self.progress);
        Ok(Start { demo: false, seed: self.seed, from_command_line: false, picks, progress })
    }
}
