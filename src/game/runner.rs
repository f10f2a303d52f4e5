//! The scene stack and its world. Windows, replays and tests all drive this.

use alloc::{boxed::Box, collections::VecDeque, format, string::String, vec::Vec};
use core::{any::Any, hash::Hasher, mem};

use super::storage::Mirror;
use super::tick::{BINDINGS, Outside};
use super::{Files, Flow, Rng, Rumble, Scene, Setup, Tick, Transition, WindowChange};
use crate::input::Bindings;
use crate::{Color, Cue, Error, Event, Format, Input, Palette, Rgba8, SEATS, Surface};

/// A running game with no window and no clock: send it events, tick it, and take its frames.
///
/// ```
/// # use blitgrid::prelude::*;
/// # use blitgrid::{Event, Runner, Setup};
/// # struct Game;
/// # impl Scene for Game { fn draw(&self, canvas: &mut Canvas) { canvas.clear(Color::RED) } }
/// let mut runner = Runner::new(Setup::new(160, 120).seed(7), Game)?;
/// runner.send(Event::Key(Key::Enter, true));
/// runner.tick();
/// assert_eq!(runner.frame().pixel((0, 0)), Some(Color::RED));
/// # Ok::<(), Error>(())
/// ```
pub struct Runner<F: Format = Rgba8> {
    /// Never empty: the last scene stays when the game quits, to be drawn and asked.
    stack: Vec<Box<dyn Scene<F>>>,
    world: World,
    queue: VecDeque<Event>,
    /// The events of the latest tick.
    taken: Vec<Event>,
    surface: Surface<F>,
    transition: Option<(Transition, u32)>,
    /// What happens once the transition has covered the screen.
    covered_flow: Option<Flow<F>>,
    running: bool,
    changed: bool,
}

struct World {
    input: Input,
    rng: Rng,
    fx: Rng,
    ticks: u64,
    outside: Outside,
}

impl World {
    fn tick(&mut self) -> Tick<'_> {
        let Self { input, rng, fx, ticks, outside } = self;
        Tick { input, rng, fx, number: *ticks, outside }
    }
}

impl<F: Format> Runner<F> {
    /// Starts a game: reads its storage, and lets the first scene enter.
    pub fn new(mut setup: Setup, scene: impl Scene<F>) -> Result<Self, Error> {
        setup.load_saves()?;
        Self::start(setup, scene)
    }

    /// Starts from the saves that `setup` already holds.
    pub(crate) fn start(setup: Setup, scene: impl Scene<F>) -> Result<Self, Error> {
        let Setup { size, rate, start, storage } = setup;
        if !(1.0..=1000.0).contains(&rate) {
            let cause = format!("{rate} a second is not between 1 and 1000");
            return Err(Error::Invalid { what: "tick rate", cause });
        }
        let surface = new_frame(size)?;
        let (rng, fx) = (Rng::new(start.seed), Rng::new(!start.seed));
        let mut outside =
            Outside { start, rate, mirror: storage.map(Mirror::new), ..Outside::default() };
        let mut input = Input::new(surface.bounds(), rate);
        match outside.start.saves.get(BINDINGS).map(|bytes| Bindings::parse(bytes)) {
            Some(Ok(bindings)) => input.bindings = bindings,
            Some(Err(cause)) => outside.reject_save(BINDINGS, cause),
            None => {}
        }
        let mut runner = Self {
            stack: Vec::new(),
            world: World { input, rng, fx, ticks: 0, outside },
            queue: VecDeque::new(),
            taken: Vec::new(),
            surface,
            transition: None,
            covered_flow: None,
            running: true,
            changed: true,
        };
        runner.follow(Flow::push(scene));
        runner.grant_requests();
        Ok(runner)
    }

    /// Queues an event for the next tick that has room for it. Seats past the fourth are ignored.
    pub fn send(&mut self, event: Event) {
        match (self.queue.back_mut(), event) {
            (Some(Event::Pointer(last)), Event::Pointer(to)) => *last = to,
            _ if event.seat() < SEATS => self.queue.push_back(event),
            _ => {}
        }
    }

    /// Runs one tick, unless the game has quit.
    pub fn tick(&mut self) {
        if self.running {
            self.latch();
            self.update();
        }
    }

    /// Whether no scene has quit yet.
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.world.ticks
    }

    /// The topmost scene of this type.
    pub fn scene<S: Scene<F>>(&self) -> Option<&S> {
        self.stack.iter().rev().find_map(|scene| (scene.as_ref() as &dyn Any).downcast_ref())
    }

    #[cfg(feature = "png")]
    pub(super) fn scene_mut<S: Scene<F>>(&mut self) -> Option<&mut S> {
        let mut from_top = self.stack.iter_mut().rev();
        from_top.find_map(|scene| (scene.as_mut() as &mut dyn Any).downcast_mut())
    }

    /// The input that the latest tick saw.
    pub fn input(&self) -> &Input {
        &self.world.input
    }

    /// Draws the frame.
    pub fn frame(&mut self) -> &Surface<F> {
        self.draw(None)
    }

    /// Draws the frame part of the way into the latest tick: see [`Scene::draw_between`].
    pub fn frame_between(&mut self, fraction: f32) -> &Surface<F> {
        self.draw(Some(fraction))
    }

    /// Lets the top scene add to a debug overlay: see [`Scene::draw_debug`].
    pub fn draw_debug(&self, canvas: &mut crate::Canvas) {
        if let Some(scene) = self.stack.last() {
            scene.draw_debug(canvas);
        }
    }

    /// Draws the frame, and returns the XXH64 of its RGBA8 bytes.
    pub fn hash(&mut self) -> u64 {
        // A few rows at a time stay in the cache, where a copy of the frame would not.
        const ROWS: u32 = 8;
        let (frame, mut hasher) = (self.frame(), twox_hash::XxHash64::with_seed(0));
        let (width, height) = (frame.width(), frame.height());
        let mut strip = crate::Image::transparent(width, ROWS);
        for top in (0..height).step_by(ROWS as usize) {
            strip.canvas().blit(frame, (0, -(top as i32)));
            hasher.write(&strip.as_bytes()[..(4 * width * ROWS.min(height - top)) as usize]);
        }
        hasher.finish()
    }

    /// Whether the picture may have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.changed)
    }

    /// What the latest tick asked of the pads.
    pub fn rumble(&self) -> &[Rumble] {
        &self.world.outside.rumble
    }

    /// What the latest tick asked of the [`Mixer`](crate::Mixer); before the first,
    /// what the first scene asked on entering.
    pub fn cues(&self) -> &[Cue] {
        &self.world.outside.cues
    }

    /// The saves as they are now.
    pub fn saves(&self) -> &Files {
        &self.world.outside.start.saves
    }

    /// What scenes have asked of the window, since this was last asked.
    pub fn take_window_change(&mut self) -> WindowChange {
        mem::take(&mut self.world.outside.window)
    }

    /// What has gone wrong without stopping the game, since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        mem::take(&mut self.world.outside.warnings)
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.world.outside.warnings.push(warning);
    }

    /// The first half of a tick. A recorder writes these events down before the
    /// game can panic on them.
    pub(crate) fn latch(&mut self) -> &[Event] {
        let input = &mut self.world.input;
        input.begin_tick();
        self.world.ticks += 1;
        self.taken.clear();
        while let Some(event) = self.queue.pop_front_if(|event| input.has_room_for(*event)) {
            input.apply(event);
            self.taken.push(event);
        }
        &self.taken
    }

    /// The second half of a tick.
    pub(crate) fn update(&mut self) {
        self.changed |= !self.taken.is_empty() || !self.is_still();
        self.world.outside.rumble.clear();
        self.world.outside.cues.clear();
        if let Some((_, elapsed)) = &mut self.transition {
            *elapsed += 1;
        }
        self.transition.take_if(|(transition, elapsed)| *elapsed >= 2 * transition.half());
        if self.covered_flow.is_none() {
            self.world.outside.answer = self.world.outside.reply.take();
            let top = self.stack.len() - 1;
            let flow = self.stack[top].update(&mut self.world.tick());
            match self.world.outside.transition.take() {
                Some(transition) => {
                    self.transition = Some((transition, 1));
                    self.covered_flow = Some(flow);
                }
                None => self.follow(flow),
            }
        }
        if self.transition.is_some_and(|(transition, elapsed)| elapsed == transition.half())
            && let Some(flow) = self.covered_flow.take()
        {
            self.follow(flow);
        }
        self.grant_requests();
        self.changed |= !self.is_still();
    }

    /// Whether the next tick would draw the same picture, if no event came.
    pub(crate) fn is_still(&self) -> bool {
        self.transition.is_none()
            && self.world.outside.reply.is_none()
            && self.world.input.is_idle()
            && self.stack.last().is_some_and(|scene| scene.at_rest())
    }

    fn follow(&mut self, flow: Flow<F>) {
        let depth = self.stack.len();
        let (kept, scene) = match flow {
            Flow::Stay => return,
            Flow::Push(scene) => (depth, Some(scene)),
            Flow::Replace(scene) => (depth - 1, Some(scene)),
            Flow::Reset(scene) => (0, Some(scene)),
            Flow::Pop if depth > 1 => (depth - 1, None),
            Flow::Pop | Flow::Quit => return self.running = false,
        };
        self.changed = true;
        self.stack.truncate(kept);
        if let Some(mut scene) = scene {
            self.grant_requests();
            scene.enter(&mut self.world.tick());
            self.stack.push(scene);
        }
    }

    fn grant_requests(&mut self) {
        let World { input, outside, .. } = &mut self.world;
        // Asked for on entering, a transition has nothing to cover and only uncovers.
        if let Some(transition) = outside.transition.take() {
            self.transition = Some((transition, transition.half()));
        }
        if let Some(bindings) = outside.bindings.take() {
            (input.bindings, self.changed) = (bindings, true);
        }
        match outside.size.take().map(new_frame) {
            Some(Ok(surface)) => {
                input.bounds = surface.bounds();
                (self.surface, self.changed) = (surface, true);
            }
            Some(Err(cause)) => self.warn(format!("the frame keeps its size: {cause}")),
            None => {}
        }
    }

    fn draw(&mut self, fraction: Option<f32>) -> &Surface<F> {
        // Always set, since which frames were drawn before must not matter.
        let palette = self.stack.iter().rev().find_map(|scene| scene.palette());
        self.surface.set_palette(palette.unwrap_or(&Palette::default()));
        let canvas = &mut self.surface.canvas();
        // A scene that leaves pixels unpainted must still replay to the same hashes.
        canvas.clear(Color::BLACK);
        let lowest = self.stack.iter().rposition(|scene| !scene.is_overlay()).unwrap_or(0);
        for (depth, scene) in self.stack.iter().enumerate().skip(lowest) {
            // A scene that stands still would shake between its last two ticks.
            let moving = depth + 1 == self.stack.len() && self.covered_flow.is_none();
            match fraction.filter(|_| moving) {
                Some(fraction) => scene.draw_between(canvas, fraction),
                None => scene.draw(canvas),
            }
        }
        if let Some((transition, elapsed)) = self.transition {
            transition.draw(canvas, elapsed);
        }
        &self.surface
    }
}

fn new_frame<F: Format>((width, height): (u32, u32)) -> Result<Surface<F>, Error> {
    if width == 0 || height == 0 {
        return Err(Error::Invalid {
            what: "frame",
            cause: format!("{width}x{height} has no pixels"),
        });
    }
    Surface::new(width, height)
}
