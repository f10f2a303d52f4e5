//! What can be blitted, and how the kernels see it.

use super::format::{Format, Layout};
use super::kernel::rows;
use super::options::Blend;
use super::palette::Palette;
use super::target::Target;
use crate::color::Color;
use crate::error::Error;
use crate::geom::{Point, Rect};

/// What a canvas of format `F` can blit: a `Sprite` prepared for `F`, which is
/// the fastest, or an `Image`, or a `Surface` or [`Bitmap`](super::Bitmap) of any format.
pub trait Source<F: Format>: AsPixels {}

/// Public in a private module, so that the set of sources is closed.
pub trait AsPixels {
    /// The picture with straight alpha, which every option works from.
    fn pixels(&self) -> Pixels<'_>;

    /// The same picture, as it is quickest to draw with no options.
    #[inline]
    fn prepared(&self) -> Pixels<'_> {
        self.pixels()
    }

    /// The prepared picture, if it outlives this value, as a borrowed one does.
    #[inline]
    fn lasting<'s>(&self) -> Option<Pixels<'s>>
    where
        Self: 's,
    {
        None
    }

    /// Draws with no options but the blend. Returns false if that takes the pipeline.
    #[inline]
    fn draw_plain(&self, target: &mut Target, corner: (i64, i64), blend: Blend) -> bool {
        rows::draw(target, &self.pixels(), corner, blend)
    }
}

impl<F: Format, T: Source<F> + ?Sized> Source<F> for &T {}

impl<T: AsPixels + ?Sized> AsPixels for &T {
    #[inline]
    fn pixels(&self) -> Pixels<'_> {
        (**self).pixels()
    }

    #[inline]
    fn prepared(&self) -> Pixels<'_> {
        (**self).prepared()
    }

    #[inline]
    fn lasting<'s>(&self) -> Option<Pixels<'s>>
    where
        Self: 's,
    {
        Some(T::prepared(*self))
    }

    #[inline]
    fn draw_plain(&self, target: &mut Target, corner: (i64, i64), blend: Blend) -> bool {
        (**self).draw_plain(target, corner, blend)
    }
}

/// What the top byte of a 32-bit pixel means. Narrower pixels are `Opaque`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alpha {
    /// Nothing.
    Opaque,
    /// It is 0 or 255, and where it is 0 so is the colour. Only a prepared
    /// sprite, which has no key in 32 bits, is this or `Premultiplied`.
    Cut,
    Straight,
    Premultiplied,
}

#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    /// Starts at the top left pixel, and may run on past the last one.
    pub bytes: &'a [u8],
    /// Bytes from one row to the next.
    pub stride: usize,
    pub width: u32,
    pub height: u32,
    pub layout: Layout,
    pub alpha: Alpha,
    /// The raw pixel, less its top byte, that is not drawn.
    pub key: Option<u32>,
    /// With none, indexes mean what the target's palette says.
    pub palette: Option<&'a Palette>,
}

impl<'a> Pixels<'a> {
    #[inline]
    pub const fn tight(
        bytes: &'a [u8],
        width: u32,
        height: u32,
        layout: Layout,
        alpha: Alpha,
    ) -> Self {
        let stride = width as usize * layout.bytes();
        Self { bytes, stride, width, height, layout, alpha, key: None, palette: None }
    }

    #[inline]
    pub const fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    pub fn check_region(&self, region: Rect) -> Result<(), Error> {
        let Self { width, height, .. } = *self;
        if self.bounds().holds(region) {
            Ok(())
        } else {
            Err(Error::DoesNotFit { region, width, height })
        }
    }

    /// The part of `region` that lies in the picture.
    #[inline]
    pub const fn cut(self, region: Rect) -> Self {
        let Rect { x, y, w, h } = region.intersection(self.bounds());
        if w == 0 || h == 0 {
            return Self { width: 0, height: 0, ..self };
        }
        let start = y as usize * self.stride + x as usize * self.layout.bytes();
        Self { bytes: self.bytes.split_at(start).1, width: w as u32, height: h as u32, ..self }
    }

    /// The colour of a pixel, with no regard to the key.
    pub fn color(&self, at: Point) -> Option<Color> {
        let one = self.cut(Rect::new(at.x, at.y, 1, 1));
        let raw = (one.width == 1).then(|| self.layout.read(one.bytes, 0))?;
        let color = self.layout.decode(raw, self.palette.unwrap_or(&super::palette::DEFAULT));
        Some(if self.alpha == Alpha::Opaque { color.with_alpha(255) } else { color })
    }
}

/// The bits of a raw pixel that a key is compared with.
pub const KEY_BITS: u32 = 0x00ff_ffff;
