//! Owned, opaque pixel buffers in any format.

use alloc::boxed::Box;
use core::marker::PhantomData;

use super::buffer::Buffer;
use super::canvas::Canvas;
use super::format::{Format, Layout, Rgba8, check_size};
use super::image::Image;
use super::paint::Paint;
use super::palette::{self, Palette};
use super::source::{Alpha, AsPixels, KEY_BITS, Pixels, Source};
use super::target::Target;
use crate::color::Color;
use crate::error::Error;
use crate::geom::{Point, Rect};

/// A frame that owns its pixels. Blitting it onto a canvas of another format converts it.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut frame = Surface::<Indexed8>::new(160, 120)?;
/// frame.canvas().clear(7);
///
/// let mut screen = Surface::<Xrgb8888>::new(480, 360)?;
/// screen.canvas().blit_with(&frame, (0, 0), Blit::new().scale(3));
/// assert_eq!(screen.pixel((479, 359)), Some(Color::WHITE));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Surface<F: Format = Rgba8> {
    bytes: Buffer,
    width: u32,
    height: u32,
    key: Option<Paint>,
    palette: Option<Box<Palette>>,
    format: PhantomData<F>,
}

impl<F: Format> Surface<F> {
    /// A black surface; an indexed one is all index 0.
    ///
    /// # Errors
    /// The size is past the limits.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        check_size(width, height)?;
        let mut surface = Self::zeroed(width, height);
        if matches!(F::LAYOUT, Layout::Rgba | Layout::Bgra) {
            surface.canvas().clear(Color::BLACK);
        }
        Ok(surface)
    }

    pub(super) fn zeroed(width: u32, height: u32) -> Self {
        let bytes = Buffer::zeroed(width as usize * height as usize * F::LAYOUT.bytes());
        Self { bytes, width, height, key: None, palette: None, format: PhantomData }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The size, as a rectangle at (0, 0).
    pub fn bounds(&self) -> Rect {
        self.pixels().bounds()
    }

    /// The colour of a pixel; `None` outside the surface.
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        self.pixels().color(at.into())
    }

    /// The pixels, row by row from the top with no gaps.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The palette of its canvas, and of its pixels if they are indexed.
    pub fn palette(&self) -> &Palette {
        self.palette.as_deref().unwrap_or(&palette::DEFAULT)
    }

    /// Changes the palette. Indexed pixels change colour with it, with no redrawing.
    pub fn set_palette(&mut self, palette: &Palette) {
        Palette::clone_from(self.palette.get_or_insert_default(), palette);
    }

    /// Leaves out the pixels of one colour or index when the surface is blitted.
    pub fn set_key(&mut self, key: impl Into<Paint>) {
        self.key = Some(key.into());
    }

    /// A canvas over the whole surface.
    pub fn canvas(&mut self) -> Canvas<'_, F> {
        let stride = self.width as usize * F::LAYOUT.bytes();
        let target = Target::new(&mut self.bytes, F::LAYOUT, self.width, self.height, stride);
        Canvas::over(target).with_palette(self.palette.as_deref().unwrap_or(&palette::DEFAULT))
    }

    /// A copy in RGBA8, transparent where the key is and opaque elsewhere.
    pub fn to_image(&self) -> Image {
        let mut image = Image::transparent(self.width, self.height);
        image.canvas().blit(self, Point::ZERO);
        image
    }
}

impl<F: Format, G: Format> Source<F> for Surface<G> {}

impl<F: Format> AsPixels for Surface<F> {
    #[inline]
    fn pixels(&self) -> Pixels<'_> {
        Pixels {
            key: self.key.map(|key| key.to_raw(F::LAYOUT, self.palette()) & KEY_BITS),
            palette: Some(self.palette()),
            ..Pixels::tight(&self.bytes, self.width, self.height, F::LAYOUT, Alpha::Opaque)
        }
    }
}
