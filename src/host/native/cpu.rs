//! Scales the frame on the CPU, straight into the window's buffer.

use std::{format, num::NonZeroU32, sync::Arc};

use winit::window::Window;

use crate::host::presenter::Layout;
use crate::{Blit, Canvas, Error, Format, Rect, Surface, Xrgb8888};

pub(crate) struct Cpu {
    window: Arc<Window>,
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
}

impl Cpu {
    pub(super) fn open(window: &Arc<Window>) -> Result<Self, Error> {
        let context = softbuffer::Context::new(window.clone()).map_err(failed)?;
        let surface = softbuffer::Surface::new(&context, window.clone()).map_err(failed)?;
        Ok(Self { window: window.clone(), surface })
    }

    pub(super) fn show<F: Format>(
        &mut self,
        frame: &Surface<F>,
        layout: Layout,
    ) -> Result<(), Error> {
        let Layout { window: (width, height), picture, border } = layout;
        let side = |pixels| NonZeroU32::new(pixels).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(width), side(height)).map_err(failed)?;
        let mut buffer = self.surface.buffer_mut().map_err(failed)?;
        let mut canvas = Canvas::<Xrgb8888>::new(&mut buffer, width, height)?;
        let all = canvas.bounds();
        for bar in [
            Rect::clip(0, all.w, picture.y, 0),
            Rect::clip(picture.bottom(), all.w, all.h, 0),
            Rect::clip(picture.y, picture.x, picture.bottom(), 0),
            Rect::clip(picture.y, all.w, picture.bottom(), picture.right()),
        ] {
            canvas.fill_rect(bar, border);
        }
        canvas.blit_with(frame, picture.origin(), Blit::new().stretch(picture.w, picture.h));
        self.window.pre_present_notify();
        buffer.present().map_err(failed)
    }
}

fn failed(cause: softbuffer::SoftBufferError) -> Error {
    Error::System(format!("the cpu presenter failed: {cause}"))
}
