//! Decoded pictures with straight alpha.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::canvas::Canvas;
use super::format::{Format, Indexed8, Layout, check_size};
use super::paint::Paint;
use super::palette::Palette;
use super::source::{Alpha, AsPixels, Pixels, Source};
use super::surface::Surface;
use super::target::Target;
use crate::color::Color;
use crate::error::Error;
use crate::geom::{Point, Rect};

/// RGBA8 pixels with straight alpha: what files load into, what sheets are cut
/// from, and a transparent layer to draw on.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut layer = Image::new(16, 16)?;
/// let mist = Color::rgba(200, 220, 255, 40);
/// layer.canvas().fill_circle((8, 8), 5, mist);
/// assert_eq!(layer.pixel((8, 8)), Some(mist));
/// assert_eq!(layer.pixel((0, 0)), Some(Color::TRANSPARENT));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    bytes: Vec<u8>,
}

impl Image {
    /// A transparent image.
    ///
    /// # Errors
    /// The size is past the limits.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        check_size(width, height)?;
        Ok(Self::transparent(width, height))
    }

    pub(crate) fn transparent(width: u32, height: u32) -> Self {
        Self { width, height, bytes: vec![0; width as usize * height as usize * 4] }
    }

    /// An image of these bytes: red, green, blue and alpha, row by row from the top.
    ///
    /// # Errors
    /// The bytes are not exactly this size, or the size is past the limits.
    pub fn from_rgba(width: u32, height: u32, bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        check_size(width, height)?;
        let bytes = bytes.into();
        let (needed, given) = (width as usize * height as usize * 4, bytes.len());
        if given != needed {
            return Err(Error::BufferLength { width, height, needed, given });
        }
        Ok(Self { width, height, bytes })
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

    /// The colour of a pixel; `None` outside the image.
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        self.pixels().color(at.into())
    }

    /// The bytes, as [`from_rgba`](Self::from_rgba) takes them.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A canvas that keeps the image's transparency as it blends.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let stride = self.width as usize * 4;
        let target = Target::new(&mut self.bytes, Layout::Rgba, self.width, self.height, stride);
        Canvas::over(Target { translucent: true, ..target })
    }

    /// The image in the nearest colours of a palette. If any pixels are less
    /// than half opaque, they become index 255 and that becomes the key.
    pub fn to_indexed(&self, palette: &Palette) -> Surface<Indexed8> {
        let mut surface = Surface::zeroed(self.width, self.height);
        if self.bytes.as_chunks().0.iter().any(|&[_, _, _, alpha]| alpha < 128) {
            surface.set_palette(&palette.without_last_index());
            surface.set_key(Paint::index(255));
            surface.canvas().clear(255);
        } else {
            surface.set_palette(palette);
        }
        surface.canvas().blit(self, Point::ZERO);
        surface
    }
}

impl<F: Format> Source<F> for Image {}

impl AsPixels for Image {
    #[inline]
    fn pixels(&self) -> Pixels<'_> {
        Pixels::tight(&self.bytes, self.width, self.height, Layout::Rgba, Alpha::Straight)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({}x{})", self.width, self.height)
    }
}
