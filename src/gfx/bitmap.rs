//! Borrowed pixels, for sprites in flash or in someone else's buffer.

use core::marker::PhantomData;

use super::format::{Format, Layout, Rgba8, within_limits};
use super::kernel::{Choice, rows};
use super::options::Blend;
use super::paint::Paint;
use super::palette::{self, Palette};
use super::source::{Alpha, AsPixels, KEY_BITS, Pixels, Source};
use super::target::{Area, Target};
use crate::error::Error;
use crate::geom::Rect;

/// A sprite that borrows its pixels, and so needs no allocator.
///
/// An [`Rgba8`] bitmap has straight alpha. The other formats are opaque but for their key.
///
/// ```
/// # use blitgrid::prelude::*;
/// const ARROW: Bitmap<Indexed8> = Bitmap::constant(&[0, 7, 0, 7, 7, 7], 3, 2).key(Paint::index(0));
///
/// let mut words = [0u16; 16];
/// let mut canvas = Canvas::<Rgb565>::new(&mut words, 4, 4)?;
/// canvas.blit(&ARROW, (0, 0));
/// assert_eq!(canvas.pixel((1, 0)), Some(Color::WHITE));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Bitmap<'a, F: Format = Rgba8> {
    pixels: Pixels<'a>,
    format: PhantomData<F>,
}

impl<'a, F: Format> Bitmap<'a, F> {
    /// A bitmap over rows that follow each other with no gap.
    ///
    /// # Errors
    /// The buffer is too short, or the size is past the limits.
    pub fn new(buffer: &'a [F::Word], width: u32, height: u32) -> Result<Self, Error> {
        Self::with_stride(buffer, width, height, width)
    }

    /// A bitmap over rows that start `stride` pixels apart.
    ///
    /// # Errors
    /// As for [`new`](Self::new), or the stride is less than the width.
    pub fn with_stride(
        buffer: &'a [F::Word],
        width: u32,
        height: u32,
        stride: u32,
    ) -> Result<Self, Error> {
        let bytes: &[u8] = bytemuck::cast_slice(buffer);
        let stride = F::LAYOUT.check_buffer(bytes.len(), width, height, stride)?;
        Ok(Self::over(Pixels { stride, ..Self::tight(bytes, width, height) }))
    }

    /// A bitmap for a `const` or a `static`.
    ///
    /// # Panics
    /// The buffer is not exactly this size, or the size is past the limits. In
    /// a constant that stops the build:
    ///
    /// ```compile_fail
    /// # use blitgrid::prelude::*;
    /// static SHORT: Bitmap<Rgb565> = Bitmap::constant(&[0; 3], 2, 2);
    /// ```
    pub const fn constant(buffer: &'a [F::Word], width: u32, height: u32) -> Self {
        assert!(within_limits(width, height), "the bitmap is too large");
        let pixels = Self::tight(bytemuck::must_cast_slice(buffer), width, height);
        assert!(
            pixels.bytes.len() == pixels.stride * height as usize,
            "the buffer is not width x height pixels"
        );
        Self::over(pixels)
    }

    const fn tight(bytes: &'a [u8], width: u32, height: u32) -> Pixels<'a> {
        let alpha = if matches!(F::LAYOUT, Layout::Rgba) { Alpha::Straight } else { Alpha::Opaque };
        Pixels::tight(bytes, width, height, F::LAYOUT, alpha)
    }

    pub(super) const fn over(pixels: Pixels<'a>) -> Self {
        Self { pixels, format: PhantomData }
    }

    /// Sets the colours of an indexed bitmap. With none, it takes the canvas's.
    pub const fn with_palette(mut self, palette: &'a Palette) -> Self {
        self.pixels.palette = Some(palette);
        self
    }

    /// Leaves out the pixels of one colour or index.
    pub const fn key(mut self, key: Paint) -> Self {
        let palette = match self.pixels.palette {
            Some(palette) => palette,
            None => &palette::DEFAULT,
        };
        self.pixels.key = Some(key.to_raw(F::LAYOUT, palette) & KEY_BITS);
        self
    }

    /// The part of the bitmap inside `region`, such as a cell of a [`Grid`](crate::Grid).
    pub const fn cut(self, region: Rect) -> Self {
        Self::over(self.pixels.cut(region))
    }

    /// The size, as a rectangle at (0, 0).
    pub const fn bounds(&self) -> Rect {
        self.pixels.bounds()
    }
}

impl<F: Format, G: Format> Source<F> for Bitmap<'_, G> {}

impl<F: Format> AsPixels for Bitmap<'_, F> {
    #[inline]
    fn pixels(&self) -> Pixels<'_> {
        self.pixels
    }

    #[inline]
    fn lasting<'s>(&self) -> Option<Pixels<'s>>
    where
        Self: 's,
    {
        Some(self.pixels)
    }

    #[inline]
    fn draw_plain(&self, target: &mut Target, corner: (i64, i64), blend: Blend) -> bool {
        if F::LAYOUT.bytes() < 4 && !target.cpu.is_scalar() {
            // With these as constants, little of the choice is left to make.
            let pixels = Pixels { layout: F::LAYOUT, alpha: Alpha::Opaque, ..self.pixels };
            if target.clip.holds(Area::new(corner, pixels.width, pixels.height))
                && let Some(choice) = Choice::of(&pixels, target, blend)
            {
                return rows::draw_inside(target, &pixels, corner, choice);
            }
        }
        rows::draw(target, &self.pixels, corner, blend)
    }
}
