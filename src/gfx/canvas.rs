//! The canvas: making one, nested views of it, and whole-canvas operations.

use core::fmt;
use core::marker::PhantomData;

use super::format::{Format, Layout, Rgba8};
use super::paint::Paint;
use super::palette::Palette;
use super::pen::{self, Pen};
use super::target::{Area, Target};
use crate::color::Color;
use crate::error::Error;
use crate::geom::{Point, Rect, saturate};

/// Draws into a pixel buffer.
///
/// Drawing clips, returns nothing and never panics. A canvas borrows its
/// buffer: from you, or from a `Surface` or an `Image`, which own theirs.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut words = [0u32; 64 * 48];
/// let mut canvas = Canvas::<Xrgb8888>::new(&mut words, 64, 48)?;
/// canvas.clear(Color::BLACK);
/// canvas.fill_rect(Rect::new(-8, -8, 16, 16), Color::rgba(255, 0, 0, 128));
/// assert_eq!(canvas.pixel((7, 7)), Some(Color::rgb(128, 0, 0)));
/// # Ok::<(), Error>(())
/// ```
pub struct Canvas<'a, F: Format = Rgba8> {
    pub(super) target: Target<'a>,
    size: (u32, u32),
    /// The sum of the cameras around this view, which parallax takes a part of.
    pub(super) camera: (i64, i64),
    format: PhantomData<F>,
}

impl<'a, F: Format> Canvas<'a, F> {
    /// A canvas over rows that follow each other with no gap.
    ///
    /// # Errors
    /// The buffer is too short, or the size is past the limits.
    pub fn new(buffer: &'a mut [F::Word], width: u32, height: u32) -> Result<Self, Error> {
        Self::with_stride(buffer, width, height, width)
    }

    /// A canvas over rows that start `stride` pixels apart.
    ///
    /// # Errors
    /// As for [`new`](Self::new), or the stride is less than the width.
    pub fn with_stride(
        buffer: &'a mut [F::Word],
        width: u32,
        height: u32,
        stride: u32,
    ) -> Result<Self, Error> {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(buffer);
        let stride = F::LAYOUT.check_buffer(bytes.len(), width, height, stride)?;
        Ok(Self::over(Target::new(bytes, F::LAYOUT, width, height, stride)))
    }

    pub(super) fn over(target: Target<'a>) -> Self {
        let size = (target.clip.right as u32, target.clip.bottom as u32);
        Self { target, size, camera: (0, 0), format: PhantomData }
    }

    /// Sets the palette that turns colours into indexes and back.
    pub fn with_palette(mut self, palette: &'a Palette) -> Self {
        self.target.palette = palette;
        self
    }

    /// Moves to another buffer with the same rows, as in double buffering. The
    /// clip, camera and palette stay.
    ///
    /// # Errors
    /// The buffer does not reach the last pixel of the clip.
    #[inline]
    pub fn set_buffer(&mut self, buffer: &'a mut [F::Word]) -> Result<(), Error> {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(buffer);
        let clip @ Area { right, bottom, .. } = self.target.clip;
        let needed = (bottom - 1).wrapping_mul(self.target.stride as i64);
        let needed = needed.wrapping_add(right << F::LAYOUT.shift()) as usize;
        if bytes.len() < needed && !clip.is_empty() {
            let (width, height, given) = (right as u32, bottom as u32, bytes.len());
            return Err(Error::BufferLength { width, height, needed, given });
        }
        self.target.bytes = bytes;
        Ok(())
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.size.0
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.size.1
    }

    /// The canvas's size as a rectangle at (0, 0), whatever the clip and camera.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size.0 as i32, self.size.1 as i32)
    }

    /// The pixels that drawing can reach, in the coordinates that drawing takes.
    pub fn visible(&self) -> Rect {
        let Target { clip, origin: (x, y), .. } = self.target;
        if clip.is_empty() {
            return Rect::default();
        }
        let (w, h) = ((clip.right - clip.left) as i32, (clip.bottom - clip.top) as i32);
        Rect::new(saturate(clip.left - x), saturate(clip.top - y), w, h)
    }

    /// A view that draws only inside `rect`, and inside every clip around it.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let mut frame = Surface::<Rgba8>::new(8, 8)?;
    /// # let mut canvas = frame.canvas();
    /// canvas.clip(Rect::new(0, 0, 4, 4)).clip(Rect::new(2, 2, 4, 4)).clear(Color::RED);
    /// assert_eq!(canvas.pixel((3, 3)), Some(Color::RED));
    /// assert_eq!(canvas.pixel((4, 4)), Some(Color::BLACK));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use = "the clip applies to the view that is returned"]
    pub fn clip(&mut self, rect: Rect) -> Canvas<'_, F> {
        let area = self.area(rect);
        let mut view = self.offset(Point::ZERO);
        view.target.clip = view.target.clip.intersection(area);
        view
    }

    /// A view in which everything is drawn moved by `by`.
    #[must_use = "the offset applies to the view that is returned"]
    pub fn offset(&mut self, by: impl Into<Point>) -> Canvas<'_, F> {
        let origin = self.target.locate(by.into());
        let target = Target { origin, ..self.target.reborrow() };
        Canvas { target, size: self.size, camera: self.camera, format: PhantomData }
    }

    /// A view of a larger world, with the world's pixel `top_left` at (0, 0).
    #[must_use = "the camera applies to the view that is returned"]
    pub fn camera(&mut self, top_left: impl Into<Point>) -> Canvas<'_, F> {
        let Point { x, y } = top_left.into();
        let (x, y) = (i64::from(x), i64::from(y));
        let mut view = self.offset(Point::ZERO);
        view.target.origin = (view.target.origin.0 - x, view.target.origin.1 - y);
        view.camera = (view.camera.0 + x, view.camera.1 + y);
        view
    }

    /// `rect` as a canvas of its own: clipped to it, with (0, 0) at its corner.
    #[must_use = "nothing is drawn until the view is"]
    pub fn view(&mut self, rect: Rect) -> Canvas<'_, F> {
        let origin = self.target.locate(rect.origin());
        let mut view = self.clip(rect);
        view.target.origin = origin;
        view.size = (rect.w.max(0) as u32, rect.h.max(0) as u32);
        view.camera = (0, 0);
        view
    }

    /// The colour of a pixel; `None` outside the clip.
    #[inline]
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        let raw = self.target.read(F::LAYOUT, self.target.locate(at.into()))?;
        Some(F::LAYOUT.decode(raw, self.target.palette))
    }

    /// Replaces every pixel in the clip, with no blending. Alpha counts only
    /// on an `Image`, where `Color::TRANSPARENT` erases.
    pub fn clear(&mut self, paint: impl Into<Paint>) {
        let clip = self.target.clip;
        Pen::replacing(&self.target, paint.into()).fill(&mut self.target, clip);
    }

    /// Moves every pixel in the clip `amount` 255ths of the way to `color`.
    ///
    /// Each step rounds toward `color`, so that repeating it arrives there. A
    /// translucent rectangle would stop a few levels short and leave ghosts.
    pub fn fade(&mut self, color: Color, amount: u8) {
        pen::fade(&mut self.target, color, amount);
    }

    /// Moves the pixels in the clip by `by`. Those that nothing moves onto stay as they are.
    pub fn scroll(&mut self, by: impl Into<Point>) {
        let Point { x, y } = by.into();
        let (dx, dy) = (i64::from(x), i64::from(y));
        let target = &mut self.target;
        let Area { left, top, right, bottom } = target.clip;
        let Some(to) = target.visible(Area::new((left + dx, top + dy), right - left, bottom - top))
        else {
            return;
        };
        let length = (to.right - to.left) as usize * F::LAYOUT.bytes();
        for step in 0..to.bottom - to.top {
            // Rows go against the movement, so that each is read before it is written.
            let row = if dy > 0 { to.bottom - 1 - step } else { to.top + step };
            let (from, at) = (target.offset(to.left - dx, row - dy), target.offset(to.left, row));
            target.bytes.copy_within(from..from + length, at);
        }
    }

    #[inline]
    pub(super) fn area(&self, rect: Rect) -> Area {
        Area::new(self.target.locate(rect.origin()), rect.w, rect.h)
    }
}

impl Canvas<'_, super::Indexed8> {
    /// The palette index of a pixel; `None` outside the clip.
    #[inline]
    pub fn index(&self, at: impl Into<Point>) -> Option<u8> {
        self.target.read(Layout::Indexed, self.target.locate(at.into())).map(|raw| raw as u8)
    }
}

impl<F: Format> fmt::Debug for Canvas<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Canvas");
        fields.field("format", &F::default()).field("size", &self.size);
        fields.field("visible", &self.visible()).finish()
    }
}
