//! Draws into the frame of the `pixels` crate, in a plain winit loop.

use std::{error::Error, sync::Arc};

use blitgrid::{Canvas, Point, Rgba8};
use blitgrid_hosts::Demo;
use pixels::{Pixels, SurfaceTexture};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};
use winit::{application::ApplicationHandler, dpi::LogicalSize, event::WindowEvent};

const WIDTH: u32 = 320;
const HEIGHT: u32 = 240;

struct App {
    demo: Demo<Rgba8>,
    shown: Option<(Arc<Window>, Pixels<'static>)>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let size = LogicalSize::new(2 * WIDTH, 2 * HEIGHT);
        let attributes = Window::default_attributes().with_title("pixels").with_inner_size(size);
        let window = Arc::new(events.create_window(attributes).expect("a window"));
        let size = window.inner_size();
        let texture = SurfaceTexture::new(size.width, size.height, window.clone());
        self.shown = Some((window, Pixels::new(WIDTH, HEIGHT, texture).expect("a GPU")));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((window, pixels)) = &mut self.shown else { return };
        match event {
            WindowEvent::RedrawRequested => {
                let mut canvas = Canvas::new(pixels.frame_mut(), WIDTH, HEIGHT).expect("a frame");
                self.demo.draw(&mut canvas);
                pixels.render().expect("a GPU that draws");
            }
            WindowEvent::CursorMoved { position, .. } => {
                if let Ok((x, y)) = pixels.window_pos_to_pixel(position.into()) {
                    self.demo.pointer = Point::new(x as i32, y as i32);
                    window.request_redraw();
                }
            }
            // It refuses the size zero of a minimised window, and keeps the last.
            WindowEvent::Resized(size) => _ = pixels.resize_surface(size.width, size.height),
            WindowEvent::CloseRequested => events.exit(),
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the display is still open.
        self.shown = None;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut App { demo: Demo::new()?, shown: None })?)
}
