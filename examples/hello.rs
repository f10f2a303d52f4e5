//! The smallest game.

use blitgrid::prelude::*;

struct Hello;
impl Scene for Hello {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        canvas.text("Hello", (8, 8), Color::WHITE);
    }
}

fn main() -> Result<(), Error> {
    Window::new("hello", 160, 120).run(Hello)
}
