//! One long run of the arcade, with its heap counted and its frames checked.

use blitgrid::prelude::*;
use blitgrid::{Event, Runner, Surface};

use crate::{Arcade, HEIGHT, WIDTH, setup};

/// One tick in this many is drawn.
const DRAW_ONE_IN: u32 = 4;
/// One frame in this many has its text checked.
const CHECK_ONE_IN: u32 = 24;

/// An arcade that stays when it is told to quit, since a new one would hide a leak.
struct Staying(Arcade);

impl Scene for Staying {
    fn enter(&mut self, tick: &mut Tick) {
        self.0.enter(tick);
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        self.0.update(tick);
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }

    fn at_rest(&self) -> bool {
        self.0.at_rest()
    }
}

pub struct Run {
    runner: Runner,
    rng: Rng,
    /// The bytes that the runner has taken and not given back, since it started.
    heap: i64,

    pub frames: u64,
    pub endings: u32,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        let runner = Runner::new(setup().seed(seed), Staying(Arcade::new())).unwrap();
        Self { runner, rng: Rng::new(!seed), heap: 0, frames: 0, endings: 0 }
    }

    pub fn arcade(&self) -> &Arcade {
        &self.runner.scene::<Staying>().unwrap().0
    }

    pub fn input(&self) -> &Input {
        self.runner.input()
    }

    pub fn ticks(&self) -> u64 {
        self.runner.ticks()
    }

    /// Saves come and go with the games in progress.
    pub fn heap_but_for_saves(&self) -> i64 {
        self.heap - self.runner.saves().values().map(|save| save.capacity() as i64).sum::<i64>()
    }

    fn counted(&mut self, work: impl FnOnce(&mut Runner)) {
        self.heap += allocation_counter::measure(|| work(&mut self.runner)).bytes_current;
    }

    /// Sends events together, and runs a tick.
    pub fn send(&mut self, events: &[Event]) {
        let was_over = self.arcade().is_over();
        self.counted(|runner| {
            events.iter().for_each(|&event| runner.send(event));
            runner.tick();
            // With no storage, only a record for the player has cause to fail.
            let warnings = runner.take_warnings();
            assert!(warnings.iter().all(|warning| warning.contains(".kifu")), "{warnings:?}");
        });
        self.endings += u32::from(self.arcade().is_over() && !was_over);
        if self.rng.range(0..DRAW_ONE_IN) == 0 {
            self.draw();
            if self.rng.range(0..CHECK_ONE_IN) == 0 {
                self.check_text();
            }
        }
    }

    pub fn draw(&mut self) {
        self.counted(|runner| _ = runner.frame());
        self.frames += 1;
    }

    pub fn check_text(&mut self) {
        self.draw();
        let faults = self.arcade().text_faults().unwrap();
        assert!(faults.is_empty(), "{faults:#?} in {}", self.arcade().state());
        self.arcade().draw_debug(&mut <Surface>::new(WIDTH, HEIGHT).unwrap().canvas());
    }

    /// Runs a tick with no event. A window would skip its frame if it is said to be unchanged.
    pub fn check_rest(&mut self) {
        self.draw();
        self.runner.take_changed();
        let before = self.runner.hash();
        self.send(&[]);
        if !self.runner.take_changed() {
            assert_eq!(self.runner.hash(), before, "it is not at rest: {}", self.arcade().state());
        }
    }
}
