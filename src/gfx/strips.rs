//! Drawing a frame a few rows at a time, for displays that keep the picture themselves.

use super::canvas::Canvas;
use super::dirty::Dirty;
use super::format::{Format, check_size};
use super::palette::{self, Palette};
use super::target::Target;
use crate::error::Error;
use crate::geom::Rect;

/// Draws a frame through a buffer that is smaller than the frame, and only
/// where the frame has changed. It needs no allocator.
///
/// At first the whole frame is to be drawn, and after that only what is
/// [marked](Self::mark).
///
/// ```
/// # use blitgrid::prelude::*;
/// let scene = |canvas: &mut Canvas<Rgb565>| canvas.text_centered("Hello", canvas.bounds(), Color::WHITE);
/// let mut buffer = [0; 320 * 8];
/// let mut strips = Strips::new(&mut buffer, 320, 240)?;
/// while let Some(strip) = strips.draw_next(scene) {
///     assert_eq!((strip.area.h, strip.words.len()), (8, 320 * 8));
/// }
///
/// strips.mark(Rect::new(100, 50, 16, 16));
/// assert_eq!(strips.draw_next(scene).unwrap().area, Rect::new(100, 50, 16, 16));
/// assert!(strips.draw_next(scene).is_none());
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Strips<'a, F: Format> {
    buffer: &'a mut [F::Word],
    frame: Rect,
    palette: &'a Palette,
    dirty: Dirty,
}

/// A part of a frame, drawn and ready to send.
#[derive(Clone, Copy, Debug)]
pub struct Strip<'a, F: Format> {
    /// Where it lies in the frame. It is never empty.
    pub area: Rect,
    /// Its pixels, row by row with no gaps.
    pub words: &'a [F::Word],
    /// The colours of those pixels, if they are indexed.
    pub palette: &'a Palette,
}

impl<'a, F: Format> Strips<'a, F> {
    const WORDS_A_PIXEL: usize = F::LAYOUT.bytes() / size_of::<F::Word>();

    /// Strips of a frame of this size, each with as many rows as fit in `buffer`.
    ///
    /// # Errors
    /// The buffer is shorter than one row, or the size is past the limits.
    pub fn new(buffer: &'a mut [F::Word], width: u32, height: u32) -> Result<Self, Error> {
        check_size(width, height)?;
        F::LAYOUT.check_buffer(size_of_val(buffer), width, 1, width)?;
        let frame = Rect::new(0, 0, width as i32, height as i32);
        let mut strips = Self { buffer, frame, palette: &palette::DEFAULT, dirty: Dirty::new() };
        strips.mark_all();
        Ok(strips)
    }

    /// Sets the palette of each strip's canvas.
    pub fn with_palette(self, palette: &'a Palette) -> Self {
        Self { palette, ..self }
    }

    /// Says that the frame has changed inside `area`. For a sprite that moves,
    /// mark where it was and where it is.
    ///
    /// Marks that lie close together are drawn as one. So are the nearest when
    /// there are more than 16, so a mark is never lost.
    pub fn mark(&mut self, area: Rect) {
        self.dirty.add(area.intersection(self.frame));
    }

    /// Says that the whole frame has changed, as it does when the camera moves.
    pub fn mark_all(&mut self) {
        self.mark(self.frame);
    }

    /// Draws the next strip that is marked; `None` when no mark is left.
    ///
    /// `draw` paints the whole frame, the same each time, on a canvas of the
    /// frame's size that is clipped to the strip. The strip starts as zeros. What
    /// reads the canvas back, as `scroll` and `flood_fill` do, sees only the strip.
    pub fn draw_next(&mut self, draw: impl FnOnce(&mut Canvas<F>)) -> Option<Strip<'_, F>> {
        let area = self.dirty.take(self.buffer.len() / Self::WORDS_A_PIXEL)?;
        let (width, height) = (area.w as usize, area.h as usize);
        let words = &mut self.buffer[..width * height * Self::WORDS_A_PIXEL];
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(words);
        bytes.fill(0);
        let stride = width * F::LAYOUT.bytes();
        let target = Target::new(bytes, F::LAYOUT, width as u32, height as u32, stride);
        let mut canvas = Canvas::over(target).with_palette(self.palette);
        draw(&mut canvas.view(self.frame.offset(-area.origin())));
        Some(Strip { area, words, palette: self.palette })
    }
}
