//! The light that the balls and the paddle leave behind. It is kept as a list of past
//! places, because a frame faded in place would depend on which frames were drawn.

use blitgrid::prelude::*;

use super::rules::{MOST_BALLS, RADIUS};

const LIGHT_KEPT: f32 = 0.81;
/// By this age a mark has less than one part in 255 of its light.
const LENGTH: usize = 27;
/// By this age a mark's glow is too faint to see.
const GLOW_LENGTH: usize = 12;
const GLOW_WIDTH: i32 = 10;

/// The balls and the paddle on one tick.
#[derive(Clone, Copy)]
pub struct Mark {
    pub balls: [Option<Point>; MOST_BALLS],
    pub color: Color,
    pub paddle: Rect,
}

impl Mark {
    pub fn of_one(ball: Point, color: Color, paddle: Rect) -> Self {
        Self { balls: std::array::from_fn(|slot| (slot == 0).then_some(ball)), color, paddle }
    }
}

/// Marks from the newest to the oldest.
pub struct Trail([Mark; LENGTH]);

impl Trail {
    pub fn new(mark: Mark) -> Self {
        Self([mark; LENGTH])
    }

    pub fn push(&mut self, mark: Mark) {
        self.0.rotate_right(1);
        self.0[0] = mark;
    }

    /// The newest mark has the balls themselves. Older ones fade into the `ground` where they lie.
    pub fn draw(&self, canvas: &mut Canvas, ground: impl Fn(Point) -> Color) {
        let dim = |at, color, age: usize| ground(at).mix(color, LIGHT[age]);
        // Each mark of the paddle shows where the next does not cover it. They are too wide
        // for one colour of ground, so the ground shows through.
        for age in (1..LENGTH).rev() {
            let (own, next) = (self.0[age].paddle, self.0[age - 1].paddle);
            let left = Rect { w: (next.x - own.x).min(own.w), ..own };
            let right = Rect::clip(own.y, own.right(), own.bottom(), next.right().max(own.x));
            for strip in [left, right] {
                canvas.fill_rect(strip, Color::YELLOW.with_alpha(LIGHT[age]));
            }
        }
        for (ball, color, age) in self.places(GLOW_LENGTH) {
            let strength = if age == 0 { 150 } else { LIGHT[age] / 4 };
            canvas.glow(ball, RADIUS, GLOW_WIDTH, color.with_alpha(strength));
        }
        for (ball, color, age) in self.places(LENGTH) {
            canvas.fill_circle(ball, RADIUS, dim(ball, color, age));
            if age == 0 {
                canvas.fill_circle(ball - (2, 2), 1, color.mix(Color::WHITE, 200));
            }
        }
    }

    /// Where balls have been, the oldest first. Glows piled on one spot would burn a
    /// solid disc around a waiting ball, so a place counts only when the ball left it.
    fn places(&self, ages: usize) -> impl Iterator<Item = (Point, Color, usize)> {
        (0..ages).rev().flat_map(move |age| {
            let Mark { balls, color, .. } = self.0[age];
            let moved = move |&slot: &usize| age == 0 || balls[slot] != self.0[age - 1].balls[slot];
            (0..MOST_BALLS).filter(moved).filter_map(move |slot| Some((balls[slot]?, color, age)))
        })
    }
}

/// The light left at each age, out of 255.
const LIGHT: [u8; LENGTH] = {
    let (mut table, mut light, mut age) = ([0; LENGTH], 255.0, 0);
    while age < LENGTH {
        table[age] = (light + 0.5) as u8;
        light *= LIGHT_KEPT;
        age += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    fn mark(x: i32) -> Mark {
        Mark::of_one(Point::new(x, 20), Color::RED, Rect::new(x - 5, 45, 10, 10))
    }

    fn pixel(trail: &Trail, at: (i32, i32)) -> Color {
        let mut frame = <Surface>::new(120, 60).unwrap();
        frame.canvas().clear(Color::BLACK);
        trail.draw(&mut frame.canvas(), |_| Color::BLACK);
        frame.pixel(at).unwrap()
    }

    #[test]
    fn a_mark_keeps_81_percent_of_its_light_each_tick_and_leaves_no_ghost() {
        let mut trail = Trail::new(mark(20));
        for light in [207, 167, 136] {
            trail.push(mark(90));
            assert_eq!(pixel(&trail, (20, 20)), Color::rgb(light, 0, 0));
            assert_eq!(pixel(&trail, (20, 50)), Color::rgb(light, light, 0));
        }
        (3..LENGTH).for_each(|_| trail.push(mark(90)));
        assert_eq!([pixel(&trail, (20, 20)), pixel(&trail, (20, 50))], [Color::BLACK; 2]);
    }

    #[test]
    fn the_glow_is_ten_pixels_wide() {
        let trail = Trail::new(mark(20));
        assert!(pixel(&trail, (33, 20)).r > 0);
        assert_eq!(pixel(&trail, (36, 20)), Color::BLACK);
    }
}
