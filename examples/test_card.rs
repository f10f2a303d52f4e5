//! A test card with a console's habits: 59.73 ticks a second, wide pixels that fill
//! the window, a coloured border, and a second resolution, which confirm switches to.

use blitgrid::Scaling;
use blitgrid::prelude::*;

#[derive(Default)]
struct TestCard {
    pointer: Option<Point>,
}

impl Scene for TestCard {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        if tick.input.pressed(Action::CONFIRM) {
            let tall = tick.bounds().h == 224;
            tick.resize(if tall { 320 } else { 256 }, if tall { 200 } else { 224 });
        }
        self.pointer = tick.input.pointer();
        if tick.input.pressed(Action::MENU) { Flow::Quit } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        // Every level of grey, red, green and blue.
        for level in 0..=255 {
            let ramps = [[level; 3], [level, 0, 0], [0, level, 0], [0, 0, level]];
            for (row, [r, g, b]) in (0..).zip(ramps) {
                canvas
                    .fill_rect(Rect::new(level.into(), 16 + 24 * row, 1, 24), Color::rgb(r, g, b));
            }
        }
        let frame = canvas.bounds();
        canvas.fill_rect(Rect::new(0, 120, frame.w, 24), Paint::color(Color::WHITE).dither(128));
        canvas.text(format_args!("{}x{}", frame.w, frame.h), (8, 160), Color::WHITE);
        if let Some(at) = self.pointer {
            canvas.fill_rect(Rect::new(at.x, 0, 1, frame.h), Color::YELLOW);
            canvas.fill_rect(Rect::new(0, at.y, frame.w, 1), Color::YELLOW);
        }
    }

    fn at_rest(&self) -> bool {
        true
    }
}

fn main() -> Result<(), Error> {
    Window::new("test card", 256, 224)
        .rate(59.73)
        .pixel_aspect(8.0 / 7.0)
        .scaling(Scaling::Fill)
        .border(Color::hex(0x30507b))
        .run(TestCard::default())
}
