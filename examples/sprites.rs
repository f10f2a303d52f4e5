//! How many moving sprites hold 60 frames a second? Their number grows until
//! moving and drawing them takes most of a frame. Run it with `--release`.
//!
//! It reads the clock, which a game must not do if its replays are to match.

use std::cell::Cell;
use std::time::{Duration, Instant};

use blitgrid::prelude::*;

const SIZE: i32 = 16;
const FRAME: Rect = Rect::new(0, 0, 640, 360);
/// Of a frame's 16.7 ms, the rest is for showing it.
const BUDGET: Duration = Duration::from_millis(13);
/// Positions are in 256ths of a pixel.
const FINE: i32 = 256;

struct Ball {
    look: usize,
    place: [i32; 2],
    speed: [i32; 2],
}

struct Crowd {
    sheet: Sheet,
    balls: Vec<Ball>,
    moving: Duration,
    drawing: Cell<Duration>,
    /// Frames drawn since `counted_from`, and the rate before that.
    frames: Cell<u32>,
    counted_from: Instant,
    rate: f32,
}

impl Scene for Crowd {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        let room = BUDGET.as_secs_f32() / (self.moving + self.drawing.get()).as_secs_f32();
        let wanted = self.balls.len() as f32 * (1.0 + (room - 1.0).min(2.0) / 30.0);
        self.balls.resize_with(wanted as usize + 1, || Ball {
            look: tick.rng.range(0..self.sheet.len()),
            place: [FRAME.w, FRAME.h].map(|side| tick.rng.range(0..(side - SIZE) * FINE)),
            speed: [(); 2].map(|()| tick.rng.range(-400..400)),
        });

        let start = Instant::now();
        for Ball { place, speed, .. } in &mut self.balls {
            for (axis, side) in [FRAME.w, FRAME.h].into_iter().enumerate() {
                if !(0..(side - SIZE) * FINE).contains(&(place[axis] + speed[axis])) {
                    speed[axis] = -speed[axis];
                }
                place[axis] += speed[axis];
            }
        }
        self.moving = start.elapsed();

        let counted = self.counted_from.elapsed().as_secs_f32();
        if counted >= 1.0 {
            (self.rate, self.counted_from) = (self.frames.take() as f32 / counted, start);
        }
        if tick.input.pressed(Action::MENU) { Flow::Quit } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let start = Instant::now();
        canvas.clear(Color::hex(0x1f2a48));
        let placed =
            |ball: &Ball| (&self.sheet[ball.look], (ball.place[0] / FINE, ball.place[1] / FINE));
        canvas.blit_batch(self.balls.iter().map(placed), Blit::new());
        self.drawing.set(start.elapsed());
        self.frames.set(self.frames.get() + 1);

        let (count, rate, level) = (self.balls.len(), self.rate, Simd::current());
        canvas.fill_rect(Rect::new(0, 0, FRAME.w, 28), Color::rgba(0, 0, 0, 220));
        canvas.text_scaled(
            format_args!("{count} sprites  {rate:.0} fps  {level}"),
            (8, 7),
            2,
            Color::WHITE,
        );
    }
}

fn main() -> Result<(), Error> {
    let grid = Grid::new(12, 1).cell(SIZE, SIZE);
    let mut image = Image::new(12 * SIZE as u32, SIZE as u32)?;
    let mut canvas = image.canvas();
    for (cell, hue) in grid.rects().zip((0..360).step_by(30)) {
        canvas.fill_ellipse(cell, Color::hsl(hue as f32, 0.7, 0.55));
        canvas.stroke_ellipse(cell, Color::hsl(hue as f32, 0.7, 0.2));
        canvas.fill_circle(cell.origin() + (5, 5), 1, Color::WHITE);
    }
    let crowd = Crowd {
        sheet: Sheet::new(&image, grid)?,
        balls: Vec::new(),
        moving: Duration::ZERO,
        drawing: Cell::default(),
        frames: Cell::default(),
        counted_from: Instant::now(),
        rate: 0.0,
    };
    Window::new("sprites", FRAME.w as u32, FRAME.h as u32).run(crowd)
}
