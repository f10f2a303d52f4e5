//! Draws straight into softbuffer's buffer, at the window's size, in a plain winit loop.
//! minifb's buffer has the same format.

use std::{error::Error, rc::Rc};

use blitgrid::{Canvas, Point, Xrgb8888};
use blitgrid_hosts::Demo;
use softbuffer::{Context, Surface};
use winit::event_loop::{ActiveEventLoop, EventLoop, OwnedDisplayHandle};
use winit::window::{Window, WindowId};
use winit::{application::ApplicationHandler, event::WindowEvent};

type Shown = Surface<OwnedDisplayHandle, Rc<Window>>;

struct App {
    demo: Demo<Xrgb8888>,
    surface: Option<Shown>,
}

fn present(demo: &Demo<Xrgb8888>, surface: &mut Shown) -> Result<(), Box<dyn Error>> {
    let (width, height): (u32, u32) = surface.window().inner_size().into();
    // A minimised window has no pixels.
    let (Ok(across), Ok(down)) = (width.try_into(), height.try_into()) else { return Ok(()) };
    surface.resize(across, down)?;
    let mut buffer = surface.buffer_mut()?;
    demo.draw(&mut Canvas::new(&mut buffer, width, height)?);
    Ok(buffer.present()?)
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let window = events.create_window(Window::default_attributes().with_title("softbuffer"));
        let context = Context::new(events.owned_display_handle()).expect("a display");
        self.surface =
            Some(Surface::new(&context, window.expect("a window").into()).expect("a surface"));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(surface) = &mut self.surface else { return };
        match event {
            WindowEvent::RedrawRequested => present(&self.demo, surface).expect("a frame"),
            WindowEvent::CursorMoved { position, .. } => {
                self.demo.pointer = Point::floor(position.x as f32, position.y as f32);
                surface.window().request_redraw();
            }
            WindowEvent::CloseRequested => events.exit(),
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut App { demo: Demo::new()?, surface: None })?)
}
