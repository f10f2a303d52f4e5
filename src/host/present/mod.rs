//! Getting a frame onto the screen, through the GPU or without one.

mod cpu;
#[cfg(feature = "gpu")]
mod gpu;

use core::{fmt, str::FromStr};
use std::{format, sync::Arc};

use winit::window::Window;

use crate::{Color, Error, Format, Rect, Surface};

/// What shows a window's frames. Both put the same bytes on the screen.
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

/// An open presenter.
pub(super) enum Screen {
    Cpu(cpu::Cpu),
    #[cfg(feature = "gpu")]
    Gpu(std::boxed::Box<gpu::Gpu>),
}

impl Screen {
    pub(super) fn open(window: &Arc<Window>, choice: Presenter) -> Result<Self, Error> {
        match choice {
            #[cfg(feature = "gpu")]
            Presenter::Gpu => gpu::Gpu::open(window).map(|gpu| Self::Gpu(gpu.into())),
            #[cfg(not(feature = "gpu"))]
            Presenter::Gpu => {
                Err(super::system("the gpu presenter needs blitgrid's `gpu` feature"))
            }
            #[cfg(feature = "gpu")]
            Presenter::Auto if gpu::has_hardware() => match gpu::Gpu::open(window) {
                Ok(gpu) if gpu.is_hardware() => Ok(Self::Gpu(gpu.into())),
                unusable => {
                    drop(unusable);
                    Self::open(window, Presenter::Cpu)
                }
            },
            Presenter::Auto | Presenter::Cpu => cpu::Cpu::open(window).map(Self::Cpu),
        }
    }

    pub(super) fn kind(&self) -> Presenter {
        if matches!(self, Self::Cpu(_)) { Presenter::Cpu } else { Presenter::Gpu }
    }

    /// Returns whether the frame was shown. One that was not is worth trying again.
    pub(super) fn show<F: Format>(
        &mut self,
        frame: &Surface<F>,
        layout: Layout,
    ) -> Result<bool, Error> {
        match self {
            Self::Cpu(cpu) => cpu.show(frame, layout).map(|()| true),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.show(frame, layout),
        }
    }
}
