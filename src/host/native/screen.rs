//! Getting a frame into a desktop's window, through the GPU or without one.

use std::sync::Arc;

use winit::window::Window;

use super::cpu;
#[cfg(feature = "gpu")]
use super::gpu;
use crate::host::presenter::Layout;
use crate::{Error, Format, Presenter, Surface};

/// An open presenter.
pub(crate) enum Screen {
    Cpu(cpu::Cpu),
    #[cfg(feature = "gpu")]
    Gpu(std::boxed::Box<gpu::Gpu>),
}

impl Screen {
    pub(crate) fn open(window: &Arc<Window>, choice: Presenter) -> Result<Self, Error> {
        match choice {
            #[cfg(feature = "gpu")]
            Presenter::Gpu => gpu::Gpu::open(window).map(|gpu| Self::Gpu(gpu.into())),
            #[cfg(not(feature = "gpu"))]
            Presenter::Gpu => {
                Err(crate::host::system("the gpu presenter needs blitgrid's `gpu` feature"))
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

    pub(crate) fn kind(&self) -> Presenter {
        if matches!(self, Self::Cpu(_)) { Presenter::Cpu } else { Presenter::Gpu }
    }

    /// Returns whether the frame was shown. One that was not is worth trying again.
    pub(crate) fn show<F: Format>(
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
