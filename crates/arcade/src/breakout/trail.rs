//! The light that the ball and the paddle leave behind. It is kept as a list of past
//! places, because a frame faded in place would depend on which frames were drawn.

use blitgrid::prelude::*;

use super::rules::RADIUS;

const LIGHT_KEPT: f32 = 0.81;
/// By this age a mark has less than one part in 255 of its light.
const LENGTH: usize = 27;
const GLOW_WIDTH: i32 = 10;

/// The ball and the paddle on one tick.
#[derive(Clone, Copy)]
pub struct Mark {
    pub ball: Point,
    pub color: Color,
    pub paddle: Rect,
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

    /// Draws on a black ground. The newest mark is the ball and the paddle themselves.
    pub fn draw(&self, canvas: &mut Canvas) {
        let oldest_first = || self.0.iter().zip(LIGHT).rev();
        let dim = |color, light| Color::BLACK.mix(color, light);
        for (mark, light) in oldest_first() {
            canvas.fill_rect(mark.paddle, dim(Color::YELLOW, light));
        }
        let mut last = None;
        for (mark, light) in oldest_first() {
            // Glows piled on one spot would burn a solid disc around a waiting ball.
            if last.replace(mark.ball) != Some(mark.ball) {
                canvas.glow(mark.ball, RADIUS, GLOW_WIDTH, mark.color.with_alpha(light / 4));
            }
        }
        canvas.glow(self.0[0].ball, RADIUS, GLOW_WIDTH, self.0[0].color.with_alpha(112));
        for (mark, light) in oldest_first() {
            canvas.fill_circle(mark.ball, RADIUS, dim(mark.color, light));
        }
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
        Mark { ball: Point::new(x, 20), color: Color::RED, paddle: Rect::new(x, 50, 10, 10) }
    }

    fn pixel(trail: &Trail, at: (i32, i32)) -> Color {
        let mut frame = <Surface>::new(120, 60).unwrap();
        frame.canvas().clear(Color::BLACK);
        trail.draw(&mut frame.canvas());
        frame.pixel(at).unwrap()
    }

    #[test]
    fn a_mark_keeps_81_percent_of_its_light_each_tick_and_leaves_no_ghost() {
        let mut trail = Trail::new(mark(20));
        for light in [255, 207, 167, 136] {
            assert_eq!(pixel(&trail, (20, 20)), Color::rgb(light, 0, 0));
            assert_eq!(pixel(&trail, (20, 50)), Color::rgb(light, light, 0));
            trail.push(mark(90));
        }
        (4..LENGTH).for_each(|_| trail.push(mark(90)));
        assert_eq!([pixel(&trail, (20, 20)), pixel(&trail, (20, 50))], [Color::BLACK; 2]);
    }

    #[test]
    fn the_glow_is_ten_pixels_wide() {
        let trail = Trail::new(mark(20));
        assert!(pixel(&trail, (33, 20)).r > 0);
        assert_eq!(pixel(&trail, (36, 20)), Color::BLACK);
    }
}
