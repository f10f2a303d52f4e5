//! An emulator's front end: a core that knows nothing of blitgrid fills 256x240
//! indexes 60.0988 times a second, and they are shown with pixels of 8:7.
//! Left and right scroll.

use blitgrid::Scaling;
use blitgrid::prelude::*;

const WIDTH: usize = 256;
const HEIGHT: usize = 240;

/// Stands in for an emulated console, whose picture chip writes a pixel at a time.
struct Console {
    screen: Vec<u8>,
    scroll: i32,
}

impl Console {
    fn run_frame(&mut self, joypad: i32) {
        self.scroll = self.scroll.wrapping_add(2 * joypad);
        for (at, index) in self.screen.iter_mut().enumerate() {
            let (x, y) = ((at % WIDTH) as i32, (at / WIDTH) as i32);
            let (hue, brightness) = (x.wrapping_add(self.scroll) >> 4 & 15, y / 60);
            // An ellipse in the frame, and so a circle on the screen.
            let is_ring = ((8 * (x - 128)).pow(2) + (7 * (y - 120)).pow(2)) >> 14 == 24;
            *index = if is_ring { 0x30 } else { (brightness << 4 | hue) as u8 };
        }
    }
}

struct FrontEnd {
    console: Console,
    palette: Palette,
}

impl Scene<Indexed8> for FrontEnd {
    fn update(&mut self, tick: &mut Tick) -> Flow<Indexed8> {
        let held = |action| i32::from(tick.input.held(action));
        self.console.run_frame(held(Action::RIGHT) - held(Action::LEFT));
        if tick.input.pressed(Action::MENU) { Flow::Quit } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<Indexed8>) {
        let screen = Bitmap::<Indexed8>::new(&self.console.screen, WIDTH as u32, HEIGHT as u32);
        canvas.blit(&screen.expect("the screen has this size"), (0, 0));
        canvas.text_centered(
            "256x240\n60.0988 Hz",
            canvas.bounds(),
            TextStyle::new(Color::WHITE).outline(Color::BLACK),
        );
    }

    fn palette(&self) -> Option<&Palette> {
        Some(&self.palette)
    }
}

/// Four levels each of grey and fifteen hues.
fn palette() -> Palette {
    let color = |index: u8| {
        let (hue, level) = (f32::from(index & 15), f32::from(index >> 4));
        if hue == 0.0 {
            Color::hsl(0.0, 0.0, level / 3.0)
        } else {
            Color::hsl(hue * 24.0, 0.7, 0.2 + 0.18 * level)
        }
    };
    Palette::new(&(0..64).map(color).collect::<Vec<_>>())
}

fn main() -> Result<(), Error> {
    let console = Console { screen: vec![0; WIDTH * HEIGHT], scroll: 0 };
    Window::new("emulator", WIDTH as u32, HEIGHT as u32)
        .rate(60.0988)
        .pixel_aspect(8.0 / 7.0)
        .scaling(Scaling::Fill)
        .run(FrontEnd { console, palette: palette() })
}
