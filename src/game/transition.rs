//! Covering one scene and uncovering the next.

use crate::{Canvas, Color, Format};

/// How the screen goes from one scene to the next, and in how many ticks.
///
/// The old scene stands still while it is covered, and the new one runs while
/// it is uncovered. Ask for one with [`Tick::transition`](crate::Tick::transition).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    /// Down to black and up again.
    Fade(u32),
    /// A black curtain that crosses from left to right.
    Wipe(u32),
}

impl Transition {
    /// The ticks until all is covered.
    pub(super) fn half(self) -> u32 {
        let (Self::Fade(ticks) | Self::Wipe(ticks)) = self;
        (ticks / 2).max(1)
    }

    pub(super) fn draw<F: Format>(self, canvas: &mut Canvas<F>, elapsed: u32) {
        let (half, elapsed) = (i64::from(self.half()), i64::from(elapsed));
        match self {
            Self::Fade(_) => {
                canvas.fade(Color::BLACK, (255 - 255 * (elapsed - half).abs() / half) as u8)
            }
            Self::Wipe(_) => {
                let frame = canvas.bounds();
                let left = i64::from(frame.w) * (elapsed - half) / half;
                canvas.fill_rect(frame.offset((left as i32, 0)), Color::BLACK);
            }
        }
    }
}
