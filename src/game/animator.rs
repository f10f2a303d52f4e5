//! The animation player.

use alloc::{borrow::ToOwned, string::String};

use super::Tick;
use crate::Atlas;

/// Plays the tags of any [`Atlas`]. It holds only a tag's name and a time, so
/// many can share one atlas, and each keeps its place when the atlas reloads.
///
/// ```
/// # use blitgrid::prelude::*;
/// struct Hero {
///     art: Atlas,
///     animator: Animator,
/// }
///
/// impl Scene for Hero {
///     fn update(&mut self, tick: &mut Tick) -> Flow {
///         self.animator.update(tick);
///         self.animator.play(if tick.input.held(Action::RIGHT) { "run" } else { "idle" });
///         Flow::Stay
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.blit(self.animator.sprite(&self.art), (8, 8));
///     }
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Animator {
    tag: String,
    nanos: u64,
    once: bool,
}

impl Animator {
    /// Starts a tag, unless it is the one playing. Until then, and for a name that
    /// the atlas lacks, every frame plays in a loop.
    pub fn play(&mut self, tag: &str) {
        if self.tag != tag {
            tag.clone_into(&mut self.tag);
            self.restart();
        }
        self.once = false;
    }

    /// Like [`play`](Self::play), but a tag that would loop stops on its last frame.
    pub fn play_once(&mut self, tag: &str) {
        self.play(tag);
        self.once = true;
    }

    /// Goes back to the start of the tag.
    pub fn restart(&mut self) {
        self.nanos = 0;
    }

    /// The name of the tag that is playing.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Moves on by one tick.
    pub fn update(&mut self, tick: &Tick) {
        self.advance(tick.seconds());
    }

    /// Moves on by any time, such as [`Tick::seconds`] times a speed.
    pub fn advance(&mut self, seconds: f64) {
        // Rounded up, so that six ticks at 60 Hz are not just short of 100 ms.
        self.nanos = self.nanos.saturating_add(libm::ceil(seconds * 1e9) as u64);
    }

    /// The index of the frame to show.
    pub fn frame<S>(&self, atlas: &Atlas<S>) -> usize {
        self.state(atlas).0
    }

    /// The frame to show.
    ///
    /// # Panics
    /// The atlas has no frames, which is never so for one from a file or a grid.
    pub fn sprite<'a, S>(&self, atlas: &'a Atlas<S>) -> &'a S {
        &atlas[self.frame(atlas)]
    }

    /// Whether a tag that does not loop has shown its last frame for its whole time.
    pub fn is_done<S>(&self, atlas: &Atlas<S>) -> bool {
        self.state(atlas).1
    }

    fn state<S>(&self, atlas: &Atlas<S>) -> (usize, bool) {
        atlas.play(&self.tag, self.nanos / 1_000_000, self.once)
    }
}
