//! Sprites prepared at load, so that drawing them decides nothing per pixel.

use alloc::boxed::Box;
use core::marker::PhantomData;

use super::bitmap::Bitmap;
use super::buffer::{Buffer, CACHE_LINE};
use super::format::{Format, Layout, Rgba8};
use super::image::Image;
use super::kernel::runs::Runs;
use super::kernel::{ALPHA, Choice, rows};
use super::options::Blend;
use super::palette;
use super::source::{Alpha, AsPixels, Pixels, Source};
use super::target::{Area, Target};
use crate::error::Error;
use crate::geom::Rect;

/// A picture prepared for canvases of one format: the fastest thing to blit.
///
/// ```
/// # use blitgrid::prelude::*;
/// # let image = Image::new(510, 375)?;
/// let card = Sprite::<Xrgb8888>::cut(&image, Rect::clip(75, 102, 150, 51))?;
/// assert_eq!(card.bounds(), Rect::new(0, 0, 51, 75));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sprite<F: Format = Rgba8>(Planes, PhantomData<F>);

impl<F: Format> Sprite<F> {
    /// Prepares a whole picture. For [`Indexed8`](super::Indexed8), indexes stay
    /// as they are and colours become the default palette's; for another
    /// palette, start from [`Image::to_indexed`].
    pub fn new(image: &impl Source<F>) -> Self {
        Self(Planes::new(image.pixels(), F::LAYOUT), PhantomData)
    }

    /// Prepares a region of a picture.
    ///
    /// # Errors
    /// The region is empty or reaches outside the picture.
    pub fn cut(image: &impl Source<F>, region: Rect) -> Result<Self, Error> {
        let pixels = image.pixels();
        pixels.check_region(region)?;
        Ok(Self(Planes::new(pixels.cut(region), F::LAYOUT), PhantomData))
    }

    /// The size, as a rectangle at (0, 0).
    pub fn bounds(&self) -> Rect {
        self.pixels().bounds()
    }
}

impl<F: Format> Source<F> for Sprite<F> {}

impl<F: Format> AsPixels for Sprite<F> {
    #[inline]
    fn pixels(&self) -> Pixels<'_> {
        self.0.view(self.0.straight)
    }

    #[inline]
    fn prepared(&self) -> Pixels<'_> {
        self.0.view(self.0.prepared)
    }

    #[inline]
    fn draw_plain(&self, target: &mut Target, corner: (i64, i64), blend: Blend) -> bool {
        let Planes { width, height, prepared, ref runs, .. } = self.0;
        let inside = target.clip.holds(Area::new(corner, width, height));
        if F::LAYOUT.bytes() == 4
            && blend != Blend::Multiply
            && inside
            && !(target.translucent | runs.is_some())
        {
            let choice = match prepared.alpha {
                _ if blend == Blend::Add => Choice::Add,
                Alpha::Cut => Choice::CutOut,
                Alpha::Opaque => Choice::Replace(ALPHA),
                _ => Choice::Over,
            };
            let pixels = self.0.view(Plane { layout: F::LAYOUT, ..prepared });
            return rows::draw_inside(target, &pixels, corner, choice);
        }
        self.0.draw(target, corner, blend)
    }
}

/// One copy of the picture within a sprite's bytes.
#[derive(Clone, Copy, Debug)]
struct Plane {
    start: u32,
    layout: Layout,
    alpha: Alpha,
    key: Option<u16>,
}

/// The picture with straight alpha, and again as a plain blit wants it if that differs.
#[derive(Clone, Debug)]
struct Planes {
    bytes: Buffer,
    width: u16,
    height: u16,
    straight: Plane,
    prepared: Plane,
    runs: Option<Box<Runs>>,
}

/// The RGB565 key. Its two bytes are the same, so it serves both byte orders.
const KEY_565: u16 = 0x1818;

impl Planes {
    #[inline]
    fn view(&self, plane: Plane) -> Pixels<'_> {
        let bytes = self.bytes.tail(plane.start as usize);
        let pixels =
            Pixels::tight(bytes, self.width.into(), self.height.into(), plane.layout, plane.alpha);
        Pixels { key: plane.key.map(u32::from), ..pixels }
    }

    #[inline(never)]
    fn draw(&self, target: &mut Target, corner: (i64, i64), blend: Blend) -> bool {
        let pixels = self.view(self.prepared);
        if let Some(runs) =
            self.runs.as_ref().filter(|runs| blend == Blend::Over && runs.suit(target))
        {
            runs.draw(target, &pixels, corner);
            return true;
        }
        rows::draw(target, &pixels, corner, blend)
    }

    fn new(source: Pixels, layout: Layout) -> Self {
        if layout == Layout::Indexed {
            return Self::indexed(source);
        }
        let alpha = classify(&source);
        let wide = if layout == Layout::Bgra { layout } else { Layout::Rgba };
        let straight = Plane { start: 0, layout: wide, alpha, key: None };
        let second =
            if alpha == Alpha::Straight { Some(wide) } else { (layout != wide).then_some(layout) };
        let mut planes = Self::zeroed(&source, straight, second);
        // Only soft pixels change when they are drawn onto opaque black, which is the quicker way.
        draw(&mut planes.bytes, wide, source, alpha == Alpha::Straight);
        if let Some(layout) = second {
            planes.fill_second_plane(layout);
        }
        if layout == wide {
            planes.runs = Runs::measure(&planes.view(planes.prepared)).map(Box::new);
        }
        planes
    }

    fn indexed(source: Pixels) -> Self {
        if source.layout != Layout::Indexed {
            let mut image = Image::transparent(source.width, source.height);
            image.canvas().blit(&Bitmap::<Rgba8>::over(source), (0, 0));
            return Self::indexed(image.to_indexed(&palette::DEFAULT).pixels());
        }
        let key = source.key.map(|key| key as u16);
        let mut planes = Self::zeroed(
            &source,
            Plane { start: 0, layout: source.layout, alpha: Alpha::Opaque, key },
            None,
        );
        draw(&mut planes.bytes, source.layout, Pixels { key: None, ..source }, false);
        planes
    }

    fn zeroed(source: &Pixels, straight: Plane, second: Option<Layout>) -> Self {
        let area = source.width as usize * source.height as usize;
        // Room for the last vector to hang over, unless that would outweigh the pixels.
        let padding = match area {
            ..4 => 0,
            4..CACHE_LINE => 16,
            _ => CACHE_LINE,
        };
        let mut len = area * straight.layout.bytes();
        let mut prepared = straight;
        if let Some(layout) = second {
            prepared.start =
                if padding == CACHE_LINE { len.next_multiple_of(padding) } else { len } as u32;
            len = prepared.start as usize + area * layout.bytes();
        }
        let (width, height) = (source.width as u16, source.height as u16);
        Self { bytes: Buffer::zeroed(len + padding), width, height, straight, prepared, runs: None }
    }

    fn fill_second_plane(&mut self, layout: Layout) {
        let (width, height) = (u32::from(self.width), u32::from(self.height));
        let (straight, second) = self.bytes.split_at_mut(self.prepared.start as usize);
        let texels = &straight.as_chunks::<4>().0[..(width * height) as usize];
        let source =
            Pixels::tight(straight, width, height, self.straight.layout, self.straight.alpha);
        if layout.bytes() == 4 {
            self.prepared.alpha = Alpha::Premultiplied;
            return draw(second, layout, source, false);
        }
        let key = KEY_565.to_le_bytes();
        second.as_chunks_mut().0.fill(key);
        draw(second, layout, source, false);
        let keyed = self.straight.alpha == Alpha::Cut;
        let uses_key = second
            .as_chunks()
            .0
            .iter()
            .zip(texels)
            .any(|(&raw, texel)| raw == key && texel[3] != 0);
        self.prepared = match keyed && uses_key {
            true => self.straight,
            false => Plane {
                layout,
                alpha: Alpha::Opaque,
                key: keyed.then_some(KEY_565),
                ..self.prepared
            },
        };
    }
}

/// Draws `source` onto tight rows of its own size.
fn draw(bytes: &mut [u8], layout: Layout, source: Pixels, translucent: bool) {
    let target = Target::new(
        bytes,
        layout,
        source.width,
        source.height,
        source.width as usize * layout.bytes(),
    );
    Target { translucent, ..target }.blit(&Bitmap::<Rgba8>::over(source), (0, 0), Blend::Over);
}

/// The cheapest way to treat the picture's alpha that still draws it exactly.
fn classify(source: &Pixels) -> Alpha {
    let (mut clear, mut partial) = (source.key.is_some(), false);
    if source.alpha != Alpha::Opaque {
        for y in 0..source.height as usize {
            let row = source.bytes[y * source.stride..][..source.width as usize * 4].as_chunks().0;
            let alphas = row.iter().map(|&texel| u32::from_le_bytes(texel) >> 24);
            let (all, any) =
                alphas.fold((255, 0), |(all, any), alpha| (all & alpha, any | (alpha + 1) & 0xfe));
            (clear, partial) = (clear || all != 255, partial || any != 0);
        }
    }
    match (partial, clear) {
        (true, _) => Alpha::Straight,
        (false, true) => Alpha::Cut,
        (false, false) => Alpha::Opaque,
    }
}
