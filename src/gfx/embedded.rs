//! embedded-graphics both ways: its drawables on a canvas, and a canvas on its displays.

use core::convert::Infallible;

use embedded_graphics_core::pixelcolor::{self, raw::RawU16};
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, IntoStorage, RgbColor, Size};
use embedded_graphics_core::{Pixel, geometry, primitives::Rectangle};

use super::canvas::Canvas;
use super::format::{Format, Indexed8, Layout, Rgb565, Rgb565Be, Rgba8, Xrgb8888};
use super::palette::Palette;
use super::pen::Pen;
use super::strips::Strip;
use super::target::{Area, Target};
use crate::color::Color;
use crate::geom::{Point, Rect, saturate};

/// A format's colour type in embedded-graphics: `Rgb565` for the two 16-bit
/// formats, and `Rgb888` for the others.
pub trait EmbeddedFormat: Format {
    /// What drawables paint a canvas with, and what a display is sent.
    type Color: Raw;
}

impl EmbeddedFormat for Rgb565 {
    type Color = pixelcolor::Rgb565;
}

impl EmbeddedFormat for Rgb565Be {
    type Color = pixelcolor::Rgb565;
}

impl EmbeddedFormat for Rgba8 {
    type Color = pixelcolor::Rgb888;
}

impl EmbeddedFormat for Xrgb8888 {
    type Color = pixelcolor::Rgb888;
}

impl EmbeddedFormat for Indexed8 {
    type Color = pixelcolor::Rgb888;
}

/// To and from raw pixels. It is public in a private module, so it is closed.
pub trait Raw: RgbColor {
    fn to_raw(self, layout: Layout, palette: &Palette) -> u32;
    fn from_raw(raw: u32, layout: Layout, palette: &Palette) -> Self;
}

impl Raw for pixelcolor::Rgb565 {
    #[inline]
    fn to_raw(self, layout: Layout, _: &Palette) -> u32 {
        ordered(self.into_storage(), layout).into()
    }

    #[inline]
    fn from_raw(raw: u32, layout: Layout, _: &Palette) -> Self {
        RawU16::new(ordered(raw as u16, layout)).into()
    }
}

#[inline]
fn ordered(word: u16, layout: Layout) -> u16 {
    if layout == Layout::Rgb565Be { word.swap_bytes() } else { word }
}

impl Raw for pixelcolor::Rgb888 {
    #[inline]
    fn to_raw(self, layout: Layout, palette: &Palette) -> u32 {
        layout.encode(Color::rgb(self.r(), self.g(), self.b()), palette)
    }

    #[inline]
    fn from_raw(raw: u32, layout: Layout, palette: &Palette) -> Self {
        let Color { r, g, b, .. } = layout.decode(raw, palette);
        Self::new(r, g, b)
    }
}

impl From<Rect> for Rectangle {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        Self::new(geometry::Point::new(x, y), Size::new(w.max(0) as u32, h.max(0) as u32))
    }
}

/// For [marking](super::Strips::mark) a drawable's `bounding_box`.
impl From<Rectangle> for Rect {
    fn from(Rectangle { top_left, size }: Rectangle) -> Self {
        Self::new(top_left.x, top_left.y, saturate(size.width.into()), saturate(size.height.into()))
    }
}

/// The canvas's [`bounds`](Canvas::bounds), moved with its camera. The clip is
/// left out, so that what is laid out by it is the same in every strip.
impl<F: Format> Dimensions for Canvas<'_, F> {
    fn bounding_box(&self) -> Rectangle {
        self.bounds().offset((saturate(self.camera.0), saturate(self.camera.1))).into()
    }
}

/// Drawables keep to the canvas's clip, offset and camera.
///
/// ```
/// # use blitgrid::Canvas;
/// use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::*};
///
/// let mut words = [0; 32 * 32];
/// let mut canvas = Canvas::<blitgrid::Rgb565>::new(&mut words, 32, 32)?;
/// let style = PrimitiveStyle::with_fill(Rgb565::RED);
/// let Ok(()) = Circle::new(Point::zero(), 32).draw_styled(&style, &mut canvas);
/// assert_eq!(words[16 * 32 + 16], 0xf800);
/// # Ok::<(), blitgrid::Error>(())
/// ```
impl<F: EmbeddedFormat> DrawTarget for Canvas<'_, F> {
    type Color = F::Color;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<F::Color>>,
    {
        let target = &mut self.target;
        pixels.into_iter().for_each(|Pixel(at, color)| {
            if let Some(at) = target.find(F::LAYOUT, target.locate(Point::new(at.x, at.y))) {
                F::LAYOUT.write(target.bytes, at, color.to_raw(F::LAYOUT, target.palette));
            }
        });
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = F::Color>,
    {
        let (target, mut colors) = (&mut self.target, colors.into_iter());
        let area = located(target, area);
        let Some(visible) = target.visible(area) else { return Ok(()) };
        let (width, shown) = ((area.right - area.left) as u64, visible.right - visible.left);
        let mut hidden =
            (visible.top - area.top) as u64 * width + (visible.left - area.left) as u64;
        for y in visible.top..visible.bottom {
            while hidden > 0 {
                let step = usize::try_from(hidden).unwrap_or(usize::MAX);
                let Some(_) = colors.nth(step - 1) else { return Ok(()) };
                hidden -= step as u64;
            }
            let (at, size) = (target.offset(visible.left, y), F::LAYOUT.bytes());
            for pixel in target.bytes[at..][..shown as usize * size].chunks_exact_mut(size) {
                let Some(color) = colors.next() else { return Ok(()) };
                F::LAYOUT.write(pixel, 0, color.to_raw(F::LAYOUT, target.palette));
            }
            hidden = width - shown as u64;
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: F::Color) -> Result<(), Infallible> {
        let area = located(&self.target, area);
        fill(self, area, color);
        Ok(())
    }

    fn clear(&mut self, color: F::Color) -> Result<(), Infallible> {
        fill(self, self.target.clip, color);
        Ok(())
    }
}

#[inline]
fn located(target: &Target, &Rectangle { top_left, size }: &Rectangle) -> Area {
    Area::new(target.locate(Point::new(top_left.x, top_left.y)), size.width, size.height)
}

#[inline]
fn fill<F: EmbeddedFormat>(canvas: &mut Canvas<F>, area: Area, color: F::Color) {
    Pen::raw(color.to_raw(F::LAYOUT, canvas.target.palette)).fill(&mut canvas.target, area);
}

impl<F: EmbeddedFormat> Canvas<'_, F> {
    /// Sends the [`visible`](Self::visible) pixels to a display, at the coordinates that
    /// drawing takes. So a `clip` sends a part to its place, and a `view` sends it to (0, 0).
    ///
    /// # Errors
    /// The display's.
    pub fn send_to<D>(&self, display: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color: From<F::Color>>,
    {
        let Target { clip, stride, palette, .. } = self.target;
        if clip.is_empty() {
            return Ok(());
        }
        let bytes = &self.target.bytes[self.target.offset(clip.left, clip.top)..];
        send::<F, D>(display, self.visible(), bytes, stride, palette)
    }
}

impl<F: EmbeddedFormat> Strip<'_, F> {
    /// Sends the strip to its place on a display.
    ///
    /// # Errors
    /// The display's.
    pub fn send_to<D>(&self, display: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color: From<F::Color>>,
    {
        let stride = self.area.w.max(1) as usize * F::LAYOUT.bytes();
        send::<F, D>(display, self.area, bytemuck::cast_slice(self.words), stride, self.palette)
    }
}

/// It is one call, which a driver turns into one window and one transfer.
fn send<F: EmbeddedFormat, D: DrawTarget<Color: From<F::Color>>>(
    display: &mut D,
    area: Rect,
    bytes: &[u8],
    stride: usize,
    palette: &Palette,
) -> Result<(), D::Error> {
    let rows = bytes.chunks(stride).take(area.h as usize);
    let pixels = rows.flat_map(|row| row.chunks_exact(F::LAYOUT.bytes()).take(area.w as usize));
    let color = |pixel| F::Color::from_raw(F::LAYOUT.read(pixel, 0), F::LAYOUT, palette).into();
    display.fill_contiguous(&area.into(), pixels.map(color))
}
