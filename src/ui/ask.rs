//! A menu as a scene of its own.

use super::Menu;
use crate::{Canvas, Color, Flow, Format, Scene, Tick};

impl<F: Format> Flow<F> {
    /// Shows a menu of buttons over this scene, which is dimmed and waits. The first
    /// [`Choice`](crate::Choice) closes the menu, and is this scene's next [`Tick::answer`].
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// fn update(tick: &mut Tick) -> Flow {
    ///     if let Some(Choice::Button("quit")) = tick.answer() {
    ///         return Flow::Quit;
    ///     }
    ///     if tick.input.wants_pause() {
    ///         let menu = Menu::new(tick.bounds(), "Paused");
    ///         return Flow::ask(menu.button("resume", "Resume").button("quit", "Quit"));
    ///     }
    ///     Flow::Stay
    /// }
    /// ```
    pub fn ask<A: Copy + PartialEq + 'static>(menu: Menu<A>) -> Self {
        Self::push(menu)
    }
}

/// What [`Flow::ask`] pushes. A test finds it with `game.get::<Menu>()`.
impl<A: Copy + PartialEq + 'static, F: Format> Scene<F> for Menu<A> {
    fn update(&mut self, tick: &mut Tick) -> Flow<F> {
        let Some(choice) = Menu::update(self, tick.input) else { return Flow::Stay };
        tick.reply(choice);
        Flow::Pop
    }

    fn draw(&self, canvas: &mut Canvas<F>) {
        canvas.fade(Color::BLACK, 120);
        Menu::draw(self, canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn at_rest(&self) -> bool {
        self.delay == 0
    }
}
