//! The builder that starts a game.

use core::{fmt::Display, str::FromStr};
use std::{boxed::Box, path::PathBuf, string::String, string::ToString, vec::Vec};

use super::platform::{self, variable};
use super::session::{Plan, Session};
use super::watcher::Watcher;
use super::{Presenter, app};
use crate::{Assets, Color, Error, Format, Rgba8, Runner, Scaling, Scene, Setup, Storage};

/// Runs a game in a desktop's window, or in a page when built for wasm.
///
/// ```no_run
/// # use blitgrid::prelude::*;
/// # struct Game;
/// # impl Scene for Game { fn draw(&self, canvas: &mut Canvas) {} }
/// Window::new("My game", 320, 180).scale(3).run(Game)?;
/// # Ok::<(), Error>(())
/// ```
///
/// Any game can be recorded and replayed with no code of its own: the variables
/// `BLITGRID_RECORD`, `BLITGRID_REPLAY`, `BLITGRID_HEADLESS`, `BLITGRID_HASH_EVERY`,
/// `BLITGRID_MUTE` and `BLITGRID_PRESENTER` give the defaults of the methods with those names.
#[must_use = "a window does nothing until it is run"]
pub struct Window<F: Format = Rgba8> {
    setup: Setup,
    look: Look,
    plan: Plan<F>,
    headless: bool,
}

/// What only a real window needs to know.
pub(super) struct Look {
    pub(super) title: String,
    pub(super) scale: Option<u32>,
    pub(super) fullscreen: bool,
    pub(super) presenter: Option<Presenter>,
    pub(super) scaling: Scaling,
    pub(super) pixel_aspect: f64,
    pub(super) border: Color,
    pub(super) interpolate: bool,
    pub(super) hotkeys: bool,
    pub(super) mute: bool,
}

/// How a run ended.
#[non_exhaustive]
pub struct Outcome<F: Format = Rgba8> {
    /// The game as it was on quitting.
    pub runner: Runner<F>,
    /// What showed the frames; `None` in a headless run.
    pub presenter: Option<Presenter>,
}

fn is_on(name: &str) -> bool {
    variable(name).is_some_and(|value| value != "0")
}

fn parsed<T: FromStr<Err: Display>>(name: &'static str) -> Result<Option<T>, Error> {
    let value = variable(name).map(|text| text.to_string_lossy().parse::<T>());
    value.transpose().map_err(|cause| Error::Invalid { what: name, cause: cause.to_string() })
}

#[cfg(feature = "save")]
fn with_default_storage(setup: Setup, headless: bool) -> Setup {
    let folder = match variable("BLITGRID_DATA_DIR") {
        _ if setup.storage.is_some() => None,
        Some(folder) => Some(super::SaveFolder::new(folder)),
        None if headless => None,
        None => super::SaveFolder::of_game(&setup.start.game)
            .map_err(|cause| super::warn(format_args!("nothing will be saved: {cause}")))
            .ok(),
    };
    match folder {
        Some(folder) => setup.storage(folder),
        None => setup,
    }
}

impl<F: Format> Window<F> {
    /// A window for a frame of this size, with 60 ticks a second and a random
    /// seed. The title also names the game in its replays.
    pub fn new(title: &str, width: u32, height: u32) -> Self {
        platform::show_panics();
        Self {
            setup: Setup::new(width, height).game(title).seed(platform::random_seed()),
            look: Look {
                title: title.into(),
                scale: None,
                fullscreen: false,
                presenter: None,
                scaling: Scaling::Whole,
                pixel_aspect: 1.0,
                border: Color::BLACK,
                interpolate: false,
                hotkeys: true,
                mute: is_on("BLITGRID_MUTE"),
            },
            plan: Plan {
                record: variable("BLITGRID_RECORD").map(PathBuf::from),
                replay: variable("BLITGRID_REPLAY").map(PathBuf::from),
                hash_every: None,
                gif: None,
                ticks: u64::MAX,
                until: Box::new(|_| false),
                watchers: Vec::new(),
            },
            headless: is_on("BLITGRID_HEADLESS"),
        }
    }

    /// Opens at so many times the frame's size, and more on a dense screen.
    /// Without it the window is as large as is comfortable.
    pub fn scale(mut self, scale: u32) -> Self {
        self.look.scale = Some(scale);
        self
    }

    /// Opens over the whole screen.
    pub fn fullscreen(mut self, fullscreen: bool) -> Self {
        self.look.fullscreen = fullscreen;
        self
    }

    /// Chooses what shows the frames.
    pub fn presenter(mut self, presenter: Presenter) -> Self {
        self.look.presenter = Some(presenter);
        self
    }

    /// Chooses how the frame grows with the window.
    pub fn scaling(mut self, scaling: Scaling) -> Self {
        self.look.scaling = scaling;
        self
    }

    /// Shows pixels this many times as wide as they are high, such as `8.0 / 7.0`.
    pub fn pixel_aspect(mut self, width_over_height: f64) -> Self {
        self.look.pixel_aspect = width_over_height;
        self
    }

    /// Sets the colour around the frame.
    pub fn border(mut self, color: Color) -> Self {
        self.look.border = color.with_alpha(255);
        self
    }

    /// Draws at the screen's rate, through [`Scene::draw_between`], and not once a tick.
    pub fn interpolate(mut self, interpolate: bool) -> Self {
        self.look.interpolate = interpolate;
        self
    }

    /// Whether the window keeps these keys for itself: F3 debug overlay, F5 pause,
    /// F6 single step, F9 GIF, F11 and Alt+Enter full screen, F12 screenshot.
    pub fn hotkeys(mut self, hotkeys: bool) -> Self {
        self.look.hotkeys = hotkeys;
        self
    }

    /// Opens no sound device. Without the `speaker` feature there is none anyway.
    pub fn mute(mut self, mute: bool) -> Self {
        self.look.mute = mute;
        self
    }

    /// See [`Setup::version`].
    pub fn version(self, version: &str) -> Self {
        Self { setup: self.setup.version(version), ..self }
    }

    /// See [`Setup::rate`].
    pub fn rate(self, ticks_per_second: f64) -> Self {
        Self { setup: self.setup.rate(ticks_per_second), ..self }
    }

    /// See [`Setup::seed`].
    pub fn seed(self, seed: u64) -> Self {
        Self { setup: self.setup.seed(seed), ..self }
    }

    /// See [`Setup::option`].
    pub fn option(self, name: &str, value: &str) -> Self {
        Self { setup: self.setup.option(name, value), ..self }
    }

    /// See [`Setup::file`].
    pub fn file(self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { setup: self.setup.file(name, bytes), ..self }
    }

    /// See [`Setup::storage`].
    pub fn storage(self, storage: impl Storage + 'static) -> Self {
        Self { setup: self.setup.storage(storage), ..self }
    }

    /// Keeps saves in this folder. Without it they go where `BLITGRID_DATA_DIR`
    /// says, or else to [the game's own folder](crate::SaveFolder::of_game),
    /// which a headless run does not touch.
    #[cfg(feature = "save")]
    pub fn data_dir(self, folder: impl Into<PathBuf>) -> Self {
        self.storage(super::SaveFolder::new(folder))
    }

    /// Keeps the [`Live`](crate::Live) values of these assets up to date as their
    /// files are saved. The first reload ends a recording, and a replay reloads nothing.
    pub fn watch(mut self, assets: &Assets) -> Self {
        self.plan.watchers.push(Watcher::new(assets.clone()));
        self
    }

    /// Runs with no window, pads or sound, as fast as it can.
    pub fn headless(self, headless: bool) -> Self {
        Self { headless, ..self }
    }

    /// Quits after so many ticks.
    pub fn ticks(mut self, ticks: u64) -> Self {
        self.plan.ticks = ticks;
        self
    }

    /// Quits once this is true. It is asked after every tick.
    pub fn until(mut self, done: impl FnMut(&Runner<F>) -> bool + 'static) -> Self {
        self.plan.until = Box::new(done);
        self
    }

    /// Records the run as a [`Replay`](crate::Replay). The file is complete after
    /// every tick, so it outlives a panic or a kill.
    pub fn record(mut self, path: impl Into<PathBuf>) -> Self {
        self.plan.record = Some(path.into());
        self
    }

    /// Sets how many ticks apart a recording's frame hashes are: 60 unless set.
    pub fn hash_every(mut self, ticks: u32) -> Self {
        self.plan.hash_every = Some(ticks);
        self
    }

    /// Plays a [`Replay`](crate::Replay) in place of the devices, and quits at its end.
    pub fn replay(mut self, path: impl Into<PathBuf>) -> Self {
        self.plan.replay = Some(path.into());
        self
    }

    /// Writes the whole run to a GIF, as it goes.
    pub fn gif(mut self, path: impl Into<PathBuf>) -> Self {
        self.plan.gif = Some(path.into());
        self
    }

    /// Runs the game until it quits or the window is closed. In a page it returns only
    /// if the game cannot start; the page itself tells the player of the end.
    pub fn run(self, scene: impl Scene<F>) -> Result<(), Error> {
        self.play(scene).map(drop)
    }

    /// Like [`run`](Self::run), and returns the game as it ended.
    pub fn play(self, scene: impl Scene<F>) -> Result<Outcome<F>, Error> {
        self.run_to_end(scene).inspect_err(|cause| platform::show_end(Some(cause)))
    }

    fn run_to_end(self, scene: impl Scene<F>) -> Result<Outcome<F>, Error> {
        let Self { setup, mut look, mut plan, headless } = self;
        if !(0.1..=10.0).contains(&look.pixel_aspect) {
            let cause = std::format!("{} is not between 0.1 and 10", look.pixel_aspect);
            return Err(Error::Invalid { what: "pixel aspect", cause });
        }
        look.presenter = look.presenter.or(parsed("BLITGRID_PRESENTER")?);
        plan.hash_every = plan.hash_every.or(parsed("BLITGRID_HASH_EVERY")?);
        #[cfg(feature = "save")]
        let setup = with_default_storage(setup, headless);
        // The display comes first, so that a run that cannot start overwrites no file.
        let display = if headless { None } else { Some(app::connect()?) };
        let mut session = Session::start(setup, scene, plan)?;
        let presenter = match display {
            Some(display) => app::run(display, look, &mut session)?,
            None => {
                while !session.is_done() {
                    session.tick()?;
                    session.reload();
                }
                None
            }
        };
        Ok(Outcome { runner: session.finish()?, presenter })
    }
}
