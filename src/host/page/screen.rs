//! Shows a frame on the page's canvas.
//!
//! The browser enlarges it. softbuffer would have us do that, and then convert
//! every pixel of the screen on every frame.

use std::{format, io, sync::Arc};

use web_sys::wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

use super::{create, thrown};
use crate::host::{presenter::Layout, system};
use crate::{Blit, Error, Format, Presenter, Surface};

pub(crate) struct Screen {
    shown: Context,
    /// Outside the page, holding `pixels`: only a canvas can be drawn enlarged.
    source: Context,
    pixels: Surface,
}

struct Context {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

impl Context {
    fn new(canvas: HtmlCanvasElement) -> io::Result<Self> {
        let pen = canvas.get_context("2d").map_err(thrown)?;
        let pen = pen.ok_or_else(|| io::Error::other("the canvas has no 2D context to give"))?;
        Ok(Self { canvas, pen: pen.unchecked_into() })
    }

    fn resize(&self, (width, height): (u32, u32)) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
    }
}

impl Screen {
    pub(crate) fn open(window: &Arc<Window>, _: Presenter) -> Result<Self, Error> {
        let canvas = window.canvas().ok_or_else(|| system("the window has no canvas"))?;
        let (shown, source) = (Context::new(canvas)?, Context::new(create("canvas")?)?);
        Ok(Self { shown, source, pixels: Surface::new(1, 1)? })
    }

    pub(crate) fn kind(&self) -> Presenter {
        Presenter::Cpu
    }

    pub(crate) fn show<F: Format>(
        &mut self,
        frame: &Surface<F>,
        Layout { window, picture, border }: Layout,
    ) -> Result<bool, Error> {
        // Shrinking is ours, so that the pixels left out are the ones that the mouse skips.
        let size = (frame.width().min(picture.w as u32), frame.height().min(picture.h as u32));
        if (self.pixels.width(), self.pixels.height()) != size {
            self.pixels = Surface::new(size.0, size.1)?;
        }
        let stretch = Blit::new().stretch(size.0 as i32, size.1 as i32);
        self.pixels.canvas().blit_with(frame, (0, 0), stretch);
        let image = ImageData::new_with_u8_clamped_array(Clamped(self.pixels.as_bytes()), size.0);
        self.source.resize(size);
        self.source.pen.put_image_data(&image.map_err(thrown)?, 0.0, 0.0).map_err(thrown)?;

        self.shown.resize(window);
        let pen = &self.shown.pen;
        let [red, green, blue, _] = border.to_bytes();
        pen.set_fill_style_str(&format!("rgb({red} {green} {blue})"));
        pen.fill_rect(0.0, 0.0, window.0.into(), window.1.into());
        pen.set_image_smoothing_enabled(false);
        let [x, y, w, h] = [picture.x, picture.y, picture.w, picture.h].map(f64::from);
        pen.draw_image_with_html_canvas_element_and_dw_and_dh(&self.source.canvas, x, y, w, h)
            .map_err(thrown)?;
        Ok(true)
    }
}
