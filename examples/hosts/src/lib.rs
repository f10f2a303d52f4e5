//! The picture that both examples show. It is written once for every format.

use blitgrid::prelude::*;

/// A ball that follows the pointer over a chequered floor.
pub struct Demo<F: Format> {
    /// Where the ball is.
    pub pointer: Point,
    ball: Sprite<F>,
}

impl<F: Format> Demo<F> {
    /// Paints the ball, and prepares it for the format.
    pub fn new() -> Result<Self, Error> {
        let mut ball = Image::new(40, 40)?;
        ball.canvas().fill_circle((22, 22), 16, Color::rgba(0, 0, 0, 110));
        ball.canvas().fill_circle((18, 18), 16, Color::hex(0xf08c2e));
        ball.canvas().fill_circle((12, 11), 4, Color::rgba(255, 255, 255, 170));
        Ok(Self { pointer: Point::new(160, 120), ball: Sprite::new(&ball) })
    }

    /// Paints the whole frame.
    pub fn draw(&self, canvas: &mut Canvas<F>) {
        canvas.clear(Color::hex(0x1f6e4a));
        canvas.clear(
            Paint::color(Color::hex(0x2a8058)).pattern([240, 240, 240, 240, 15, 15, 15, 15]),
        );
        canvas.blit(&self.ball, self.pointer - (18, 18));
        let Point { x, y } = self.pointer;
        canvas.text(format_args!("Someone else's loop: {x}, {y}"), (8, 8), Color::WHITE);
    }
}
