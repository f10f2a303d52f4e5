//! Playing a scene from a test.

use core::{any::type_name, ops::Deref};
use std::{env, format, fs, path::Path, vec::Vec};

use super::replay::{Line, Step};
use crate::{
    Action, Color, Error, Event, Format, Image, Mouse, Point, Replay, Rgba8, Runner, Scene, Setup,
};

/// Steps a scene with clicks and presses, and compares its frame with a golden
/// PNG. It dereferences to its [`Runner`].
///
/// ```no_run
/// # use blitgrid::prelude::*;
/// # use blitgrid::{Harness, Setup};
/// # struct Table { face_up: Vec<usize> }
/// # impl Scene for Table { fn draw(&self, canvas: &mut Canvas) {} }
/// let mut game = Harness::new(Setup::new(640, 360).seed(1), Table { face_up: vec![] });
/// game.click((20, 70)).press(Action::RIGHT).press(Pad::South).wait(30);
/// assert_eq!(game.get::<Table>().face_up, [0, 1]);
/// game.assert_golden("tests/golden/two-cards.png");
/// ```
pub struct Harness<F: Format = Rgba8> {
    runner: Runner<F>,
    replay: Replay,
}

impl<F: Format> Deref for Harness<F> {
    type Target = Runner<F>;

    fn deref(&self) -> &Runner<F> {
        &self.runner
    }
}

impl<F: Format> Harness<F> {
    /// Starts the game.
    ///
    /// # Panics
    /// If it cannot start.
    #[track_caller]
    pub fn new(mut setup: Setup, scene: impl Scene<F>) -> Self {
        setup.load_saves().expect("the storage cannot be read");
        let replay = Replay::new(&setup);
        Self { runner: Runner::start(setup, scene).expect("the game cannot start"), replay }
    }

    /// Runs ticks, or fewer if the game quits.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.runner.is_running() {
                let tick = self.runner.ticks() + 1;
                let events = self.runner.latch().iter();
                self.replay.lines.extend(events.map(|&event| Line(tick, Step::Event(event))));
                self.runner.update();
            }
        }
        self
    }

    /// Runs ticks until a scene of this type is in the stack and `done` is true of it.
    ///
    /// # Panics
    /// If that takes more than `most` ticks, or the game quits first.
    #[track_caller]
    pub fn wait_until<S: Scene<F>>(
        &mut self,
        most: u32,
        mut done: impl FnMut(&S) -> bool,
    ) -> &mut Self {
        let mut waited = 0;
        while !self.scene().is_some_and(&mut done) {
            assert!(self.is_running(), "the game quit after {waited} ticks of waiting");
            assert!(
                waited < most,
                "{} is still not as awaited after {most} ticks",
                type_name::<S>()
            );
            self.wait(1);
            waited += 1;
        }
        self
    }

    /// The topmost scene of this type.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn get<S: Scene<F>>(&self) -> &S {
        let Some(scene) = self.scene() else { panic!("there is no {}", type_name::<S>()) };
        scene
    }

    /// Like [`get`](Self::get), to set up a position. A [`replay`](Self::replay) knows nothing
    /// of such changes.
    #[track_caller]
    pub fn get_mut<S: Scene<F>>(&mut self) -> &mut S {
        let Some(scene) = self.runner.scene_mut() else {
            panic!("there is no {}", type_name::<S>())
        };
        scene
    }

    /// Sends events together, and runs a tick.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        events.into_iter().for_each(|event| self.runner.send(event));
        self.wait(1)
    }

    /// Holds a control down, and runs a tick. An action is done with its first control.
    #[track_caller]
    pub fn hold(&mut self, action: impl Into<Action>) -> &mut Self {
        self.send([self.event(action.into(), true)])
    }

    /// Lets a control go, and runs a tick.
    #[track_caller]
    pub fn release(&mut self, action: impl Into<Action>) -> &mut Self {
        self.send([self.event(action.into(), false)])
    }

    /// Taps a control, in one tick.
    #[track_caller]
    pub fn press(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = action.into();
        self.send([self.event(action, true), self.event(action, false)])
    }

    /// Moves the mouse, and runs a tick.
    pub fn point(&mut self, at: impl Into<Point>) -> &mut Self {
        self.send([Event::Pointer(at.into())])
    }

    /// Moves the mouse and clicks, in one tick.
    pub fn click(&mut self, at: impl Into<Point>) -> &mut Self {
        self.runner.send(Event::Pointer(at.into()));
        self.press(Mouse::Left)
    }

    /// Drags with the left button, in four ticks.
    pub fn drag(&mut self, from: impl Into<Point>, to: impl Into<Point>) -> &mut Self {
        self.point(from).hold(Mouse::Left).point(to).release(Mouse::Left)
    }

    /// Types text, in one tick.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(Event::Text))
    }

    /// Draws the frame.
    pub fn image(&mut self) -> Image {
        self.runner.frame().to_image()
    }

    /// Draws the frame, and returns its hash.
    pub fn hash(&mut self) -> u64 {
        self.runner.hash()
    }

    /// All that has been played, ending on the hash of this frame.
    pub fn replay(&mut self) -> Replay {
        let mut replay = self.replay.clone();
        replay.end = self.runner.ticks();
        replay.lines.push(Line(replay.end, Step::Hash(self.hash())));
        replay
    }

    /// Checks that the frame is the PNG at `path`, pixel for pixel. With
    /// `BLITGRID_BLESS=1` in the environment it writes that file instead.
    ///
    /// # Panics
    /// If they differ, after writing `NAME.actual.png` and `NAME.diff.png` beside it.
    #[track_caller]
    pub fn assert_golden(&mut self, path: impl AsRef<Path>) -> &mut Self {
        let bless = env::var_os("BLITGRID_BLESS").is_some_and(|value| value == "1");
        if let Err(cause) = compare(&self.image(), path.as_ref(), bless) {
            panic!("{cause}\nIf this frame is right, run again with BLITGRID_BLESS=1.");
        }
        self
    }

    #[track_caller]
    fn event(&self, action: Action, down: bool) -> Event {
        let seat = action.seat.unwrap_or(0);
        let mut events =
            self.input().controls(action).into_iter().map(|c| Event::button(seat, c, down));
        events
            .find(|event| event.seat() == seat)
            .expect("this player has no control for the action")
    }
}

fn compare(actual: &Image, path: &Path, bless: bool) -> Result<(), Error> {
    let [actual_path, diff_path] = ["actual.png", "diff.png"].map(|end| path.with_extension(end));
    // Pictures of an earlier failure would mislead. Mostly there are none to remove.
    let _ = (fs::remove_file(&actual_path), fs::remove_file(&diff_path));
    // If this fails, so does the saving, and that names the cause.
    let _ = path.parent().map(fs::create_dir_all);
    if bless {
        return actual.save_png(path);
    }
    let golden =
        Image::load(path).or_else(|cause| actual.save_png(&actual_path).and(Err(cause)))?;
    if golden.bounds() == actual.bounds() && golden.as_bytes() == actual.as_bytes() {
        return Ok(());
    }
    let (width, height) =
        (actual.width().max(golden.width()), actual.height().max(golden.height()));
    let pixels = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| (x, y)));
    let differs = |&at: &(i32, i32)| actual.pixel(at) != golden.pixel(at);
    let marked = pixels.clone().flat_map(|at| match actual.pixel(at) {
        Some(same) if !differs(&at) => same.mix(Color::BLACK, 192).to_bytes(),
        _ => Color::hex(0xff00ff).to_bytes(),
    });
    actual.save_png(&actual_path)?;
    Image::from_rgba(width, height, marked.collect::<Vec<u8>>())?.save_png(&diff_path)?;
    let cause = format!(
        "{} pixels differ from {}, the first at {:?}: see {}",
        pixels.clone().filter(differs).count(),
        path.display(),
        pixels.clone().find(differs).unwrap_or_default(),
        diff_path.display()
    );
    Err(Error::Invalid { what: "frame", cause })
}
