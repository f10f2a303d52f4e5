//! The choice of what shows a frame, and where in a window it goes.

use core::{fmt, str::FromStr};
use std::format;

use crate::{Color, Error, Rect};

/// What shows a window's frames. Both put the same bytes on the screen.
/// A page has only its canvas, whichever is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presenter {
    /// The GPU where there is a real one, and otherwise the CPU.
    #[default]
    Auto,
    /// The `pixels` crate, even on a software adapter.
    Gpu,
    /// The `softbuffer` crate.
    Cpu,
}

impl Presenter {
    const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Gpu => "gpu",
            Self::Cpu => "cpu",
        }
    }
}

impl fmt::Display for Presenter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Presenter {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let mut all = [Self::Auto, Self::Gpu, Self::Cpu].into_iter();
        all.find(|each| each.name().eq_ignore_ascii_case(name)).ok_or_else(|| Error::Invalid {
            what: "presenter",
            cause: format!("expected auto, gpu or cpu, not {name:?}"),
        })
    }
}

/// Where a frame goes in a window, whose size is never zero.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) window: (u32, u32),
    pub(super) picture: Rect,
    pub(super) border: Color,
}
