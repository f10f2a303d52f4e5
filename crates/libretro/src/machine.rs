//! The running arcade: a tick, a picture and a sixtieth of a second of sound for each frame.

use std::ffi::{CStr, CString};
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use blitgrid::{Canvas, Error, Files, Mixer, Rumble, Runner, SEATS, SaveFolder, Setup, Xrgb8888};
use blitgrid_arcade::{Arcade, Game, HEIGHT, WIDTH};

use crate::controls::Controls;
use crate::frontend::{Frontend, Motor};

pub const FRAMES_A_SECOND: u32 = 60;
pub const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_A_FRAME: usize = (2 * SAMPLE_RATE / FRAMES_A_SECOND) as usize;

const GAME: &CStr = c"blitgrid_game";
const SEED: &CStr = c"blitgrid_seed";

pub fn options() -> [(&'static CStr, &'static CStr); 2] {
    static GAMES: LazyLock<CString> = LazyLock::new(|| {
        let names: Vec<_> = Game::ALL.iter().map(Game::to_string).collect();
        CString::new(format!("Start in (on restart); menu|{}", names.join("|"))).unwrap_or_default()
    });
    [(GAME, &GAMES), (SEED, c"Seed (on restart); random|1|2|3|4|5|6|7|8|9")]
}

pub struct Machine {
    runner: Runner,
    controls: Controls,
    mixer: Mixer,
    /// The front end may read it after the frame is over.
    picture: Vec<u32>,
    motors: Motors,
}

// SAFETY: a front end may move a core between threads, but calls it from one at a
// time. The arcade shares nothing with any other value, or with its thread.
unsafe impl Send for Machine {}

impl Machine {
    /// `saves` serve a front end that has no folder for them.
    pub fn start(frontend: &Frontend, saves: Files) -> Result<Self, Error> {
        let seed = frontend.option(SEED).and_then(|seed| seed.parse().ok());
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let mut setup = Setup::new(WIDTH, HEIGHT).rate(FRAMES_A_SECOND.into()).seed(seed);
        if let Some(game) = frontend.option(GAME).filter(|game| game.parse::<Game>().is_ok()) {
            setup = setup.option("game", &game);
        }
        setup = match frontend.save_folder() {
            Some(folder) => setup.storage(SaveFolder::new(folder.join("blitgrid-arcade"))),
            None => {
                frontend.warn("there is no save folder, so nothing will be kept");
                setup.saves(saves)
            }
        };
        let mut machine = Self {
            runner: Runner::new(setup, Arcade::new())?,
            controls: Controls::default(),
            mixer: Mixer::new(SAMPLE_RATE),
            picture: vec![0; (WIDTH * HEIGHT) as usize],
            motors: Motors { set: frontend.motor(), ticks_left: [0; _] },
        };
        machine.serve_requests(frontend);
        Ok(machine)
    }

    pub fn restart(&mut self, frontend: &Frontend) -> Result<(), Error> {
        let fresh = Self::start(frontend, self.runner.saves().clone())?;
        // The front end still points at the old picture.
        *self = Self { picture: std::mem::take(&mut self.picture), ..fresh };
        Ok(())
    }

    /// Returns whether the player has just quit.
    pub fn run_frame(&mut self, frontend: &Frontend) -> Result<bool, Error> {
        let was_running = self.runner.is_running();
        self.controls.read(frontend, &mut |event| self.runner.send(event));
        self.motors.tick();
        if was_running {
            self.runner.tick();
            self.serve_requests(frontend);
        }
        if self.runner.take_changed() {
            let mut canvas = Canvas::<Xrgb8888>::new(&mut self.picture, WIDTH, HEIGHT)?;
            canvas.blit(self.runner.frame(), (0, 0));
        }
        frontend.show(&self.picture, WIDTH);
        let mut samples = [0; SAMPLES_A_FRAME];
        self.mixer.fill_i16(&mut samples);
        frontend.play(&samples);
        Ok(was_running && !self.runner.is_running())
    }

    fn serve_requests(&mut self, frontend: &Frontend) {
        self.runner.cues().iter().for_each(|cue| self.mixer.apply(cue));
        self.runner.rumble().iter().for_each(|&rumble| self.motors.start(rumble));
        self.runner.take_warnings().iter().for_each(|warning| frontend.warn(warning));
    }
}

/// libretro's motors run until they are told to stop.
struct Motors {
    set: Option<Motor>,
    ticks_left: [u32; SEATS as usize],
}

impl Motors {
    fn start(&mut self, Rumble { seat, strength, ticks }: Rumble) {
        if let Some(left) = self.ticks_left.get_mut(usize::from(seat)) {
            *left = ticks.max(1);
            self.drive(seat, (strength * f32::from(u16::MAX)) as u16);
        }
    }

    fn tick(&mut self) {
        for seat in 0..SEATS {
            let left = &mut self.ticks_left[usize::from(seat)];
            if std::mem::replace(left, left.saturating_sub(1)) == 1 {
                self.drive(seat, 0);
            }
        }
    }

    fn drive(&self, seat: u8, strength: u16) {
        if let Some(set) = self.set {
            // SAFETY: the front end gave it for this. 0 is the strong motor and 1 the weak.
            [0, 1].into_iter().for_each(|motor| _ = unsafe { set(seat.into(), motor, strength) });
        }
    }
}

impl Drop for Motors {
    fn drop(&mut self) {
        self.ticks_left = self.ticks_left.map(|left| left.min(1));
        self.tick();
    }
}
