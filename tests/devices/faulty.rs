//! A game that goes wrong on demand, for the tests of what a page then shows.

use blitgrid::prelude::*;

const MARKUP: &str = "</title><b>bold</b> & \"龍\"";

struct Faulty;
impl Scene for Faulty {
    fn enter(&mut self, tick: &mut Tick) {
        tick.play(Tone::square(440.0, 0.2));
        tick.play_with(Tone::square(220.0, 0.2), Play::new().looped().volume(0.5));
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        assert!(!tick.input.pressed(Key::P), "{MARKUP}");
        if tick.input.pressed(Key::S) {
            tick.save("bytes", Vec::from_iter(0..=255).repeat(2));
        }
        if tick.input.pressed(Key::R) {
            let draw = tick.rng.range(0..=u64::MAX);
            tick.save("draw", draw.to_string());
        }
        if tick.input.pressed(Key::E) {
            let bytes = tick.load("bytes").unwrap_or_default().to_vec();
            tick.export("bytes.bin", &bytes);
        }
        if tick.input.pressed(Key::Q) { Flow::Quit } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::RED);
    }
}

/// Only a headless run gets as far as the error.
fn main() -> Result<(), Error> {
    Window::new(MARKUP, 160, 120).ticks(100_000).run(Faulty)?;
    Err(Error::System("main gave up".into()))
}
