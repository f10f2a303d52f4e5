//! What a game implements.

use alloc::boxed::Box;
use core::any::Any;

use super::Tick;
use crate::{Canvas, Format, Palette, Rgba8};

/// One screen of a game. Only [`draw`](Self::draw) is required.
///
/// ```
/// # use blitgrid::prelude::*;
/// struct Counter(u32);
///
/// impl Scene for Counter {
///     fn update(&mut self, tick: &mut Tick) -> Flow {
///         self.0 += u32::from(tick.input.pressed(Action::CONFIRM));
///         if tick.input.pressed(Action::MENU) { Flow::Quit } else { Flow::Stay }
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.clear(Color::BLACK);
///         canvas.text(self.0, (8, 8), Color::WHITE);
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait Scene<F: Format = Rgba8>: Any {
    /// Paints the whole frame from the scene's state. Frames may be skipped, so
    /// each one starts black.
    fn draw(&self, canvas: &mut Canvas<F>);

    /// Runs one tick, while this is the top scene.
    fn update(&mut self, tick: &mut Tick) -> Flow<F> {
        Flow::Stay
    }

    /// Runs once, when the scene joins the stack and before it is drawn: the place to deal.
    fn enter(&mut self, tick: &mut Tick) {}

    /// Whether the scene below shows through, as under a pause menu.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether only input can change the picture now. Ticks go on, and drawing
    /// stops until there is some.
    fn at_rest(&self) -> bool {
        false
    }

    /// The frame's palette, if not the default one. The topmost scene that gives one decides.
    fn palette(&self) -> Option<&Palette> {
        None
    }

    /// Paints the frame `fraction` of the way from the tick before to the latest
    /// one, in a window that interpolates. Screenshots and hashes use `draw`.
    fn draw_between(&self, canvas: &mut Canvas<F>, fraction: f32) {
        self.draw(canvas);
    }

    /// Paints over a copy of the frame while the window's debug overlay is on and
    /// this is the top scene. It is in no screenshot or hash.
    fn draw_debug(&self, canvas: &mut Canvas) {}
}

/// What becomes of the scene stack after a tick.
pub enum Flow<F: Format = Rgba8> {
    /// Nothing changes.
    Stay,
    /// A scene goes on top, and this one waits below it.
    Push(Box<dyn Scene<F>>),
    /// A scene takes the place of this one.
    Replace(Box<dyn Scene<F>>),
    /// A scene takes the place of the whole stack.
    Reset(Box<dyn Scene<F>>),
    /// This scene leaves. When it is the last, the game quits.
    Pop,
    /// The game ends.
    Quit,
}

impl<F: Format> Flow<F> {
    /// [`Flow::Push`], without the box.
    pub fn push(scene: impl Scene<F>) -> Self {
        Self::Push(Box::new(scene))
    }

    /// [`Flow::Replace`], without the box.
    pub fn replace(scene: impl Scene<F>) -> Self {
        Self::Replace(Box::new(scene))
    }

    /// [`Flow::Reset`], without the box.
    pub fn reset(scene: impl Scene<F>) -> Self {
        Self::Reset(Box::new(scene))
    }
}
