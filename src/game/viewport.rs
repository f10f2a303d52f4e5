//! Where the frame lies in a window. Both presenters and the mouse go by it.

use crate::geom::saturate;
use crate::{Point, Rect};

/// How the frame grows with the window. It always keeps its shape, and shrinks
/// to fit a window that is too small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// By the largest whole number that fits, so that all pixels are one size.
    #[default]
    Whole,
    /// Until it touches two sides.
    Fill,
}

/// Converts between the pixels of a window and those of the frame in it.
///
/// ```
/// # use blitgrid::{Point, Rect, Scaling, Viewport};
/// let view = Viewport::new((160, 120), (500, 400), Scaling::Whole, 1.0);
/// assert_eq!(view.rect(), Rect::new(10, 20, 480, 360));
/// assert_eq!(view.to_frame((9, 25)), Point::new(-1, 1));
/// assert_eq!(view.to_window((0, 1)), Rect::new(10, 23, 3, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    frame: (i64, i64),
    rect: Rect,
}

impl Viewport {
    /// Fits a frame into a window. `pixel_aspect` is a frame pixel's width over its height.
    pub fn new(frame: (u32, u32), window: (u32, u32), scaling: Scaling, pixel_aspect: f64) -> Self {
        let side = |pixels: u32| pixels.clamp(1, 1 << 20) as i32;
        let (frame, window) = ((side(frame.0), side(frame.1)), (side(window.0), side(window.1)));
        let (width, height) = (f64::from(frame.0) * pixel_aspect, f64::from(frame.1));
        // The half pixel lets in a stretched width that rounds down to the window's.
        let whole =
            libm::floor(((f64::from(window.0) + 0.5) / width).min(f64::from(window.1) / height));
        let fill = (f64::from(window.0) / width).min(f64::from(window.1) / height);
        let scale = if scaling == Scaling::Whole && whole >= 1.0 { whole } else { fill };
        let scaled = |length: f64, most: i32| ((length * scale + 0.5) as i32).clamp(1, most);
        let rect = Rect::new(0, 0, window.0, window.1)
            .centered(scaled(width, window.0), scaled(height, window.1));
        Self { frame: (frame.0.into(), frame.1.into()), rect }
    }

    /// The part of the window that shows the frame.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// The frame pixel that a window pixel shows. On the border it is outside the frame.
    pub fn to_frame(&self, pixel: impl Into<Point>) -> Point {
        let Point { x, y } = pixel.into() - self.rect.origin();
        let shown = |at: i32, frame: i64, span: i32| {
            saturate(((2 * i64::from(at) + 1) * frame).div_euclid(2 * i64::from(span)))
        };
        Point::new(shown(x, self.frame.0, self.rect.w), shown(y, self.frame.1, self.rect.h))
    }

    /// The window pixels that show a frame pixel; none, for some pixels of a shrunken frame.
    pub fn to_window(&self, pixel: impl Into<Point>) -> Rect {
        let first = |at: i32, frame: i64, span: i32| {
            saturate((2 * i64::from(at) * i64::from(span) + frame - 1).div_euclid(2 * frame))
        };
        let corner = |Point { x, y }| {
            Point::new(first(x, self.frame.0, self.rect.w), first(y, self.frame.1, self.rect.h))
        };
        let pixel = pixel.into();
        let (start, end) = (corner(pixel), corner(pixel + (1, 1)));
        Rect::clip(start.y, end.x, end.y, start.x).offset(self.rect.origin())
    }
}
