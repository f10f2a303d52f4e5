//! Pixel formats, as types for users and as a `Layout` value for the kernels.

use core::fmt::Debug;

use super::palette::Palette;
use crate::color::{Color, scale};
use crate::error::Error;

/// How a buffer stores its pixels.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut words = [0u16; 4];
/// Canvas::<Rgb565>::new(&mut words, 2, 2)?.clear(Color::RED);
/// assert_eq!(words, [0xf800; 4]);
/// # Ok::<(), Error>(())
/// ```
pub trait Format: Sealed + Copy + Debug + Default + Send + Sync + 'static {
    /// The element of a buffer in this format.
    type Word: bytemuck::Pod;
}

/// Public in a private module, so that the set of formats is closed.
pub trait Sealed {
    const LAYOUT: Layout;
}

macro_rules! formats {
    ($($(#[$doc:meta])* $name:ident: $word:ty = $layout:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $name;

        impl Sealed for $name {
            const LAYOUT: Layout = Layout::$layout;
        }

        impl Format for $name {
            type Word = $word;
        }
    )*};
}

formats! {
    /// Four bytes a pixel: red, green, blue, alpha. The frame of the `pixels` crate.
    Rgba8: u8 = Rgba;
    /// One `u32` a pixel, `0xXXRRGGBB`, whose top byte means nothing. The buffer
    /// of softbuffer, minifb and libretro.
    Xrgb8888: u32 = Bgra;
    /// One `u16` a pixel, with 5 bits of red at the top, 6 of green and 5 of blue.
    Rgb565: u16 = Rgb565;
    /// [`Rgb565`] as two bytes a pixel, high byte first, as SPI displays take it.
    Rgb565Be: u8 = Rgb565Be;
    /// One byte a pixel, an index into a [`Palette`]. Nothing blends: what is
    /// at least half opaque is drawn, and the rest is not.
    Indexed8: u8 = Indexed;
}

/// The bytes of one pixel. A *raw* pixel is those bytes as a little-endian number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Rgba,
    Bgra,
    Rgb565,
    Rgb565Be,
    Indexed,
}

impl Layout {
    #[inline]
    pub const fn bytes(self) -> usize {
        1 << self.shift()
    }

    /// The base-2 logarithm of the bytes in a pixel.
    #[inline]
    pub const fn shift(self) -> u32 {
        match self {
            Self::Rgba | Self::Bgra => 2,
            Self::Rgb565 | Self::Rgb565Be => 1,
            Self::Indexed => 0,
        }
    }

    /// A colour as the kernels hold it for this target: a byte a channel, alpha on top.
    #[inline]
    pub const fn texel(self, Color { r, g, b, a }: Color) -> u32 {
        u32::from_le_bytes(if matches!(self, Self::Bgra) { [b, g, r, a] } else { [r, g, b, a] })
    }

    #[inline]
    pub const fn encode(self, color: Color, palette: &Palette) -> u32 {
        match self {
            Self::Rgba | Self::Bgra => self.texel(color),
            Self::Rgb565 => pack_565(color) as u32,
            Self::Rgb565Be => pack_565(color).swap_bytes() as u32,
            Self::Indexed => palette.nearest(color) as u32,
        }
    }

    #[inline]
    pub fn decode(self, raw: u32, palette: &Palette) -> Color {
        let [low, second, third, top] = raw.to_le_bytes();
        match self {
            Self::Rgba => Color::rgba(low, second, third, top),
            Self::Bgra => Color::rgba(third, second, low, top),
            Self::Rgb565 => widen_565(raw as u16),
            Self::Rgb565Be => widen_565((raw as u16).swap_bytes()),
            Self::Indexed => palette.color(low),
        }
    }

    /// The raw pixel that starts at `bytes[at]`.
    #[inline(always)]
    pub fn read(self, bytes: &[u8], at: usize) -> u32 {
        let mut raw = [0; 4];
        match self.bytes() {
            1 => raw[0] = bytes[at],
            2 => raw[..2].copy_from_slice(&bytes[at..at + 2]),
            _ => raw.copy_from_slice(&bytes[at..at + 4]),
        }
        u32::from_le_bytes(raw)
    }

    /// Stores a raw pixel from `bytes[at]` on.
    #[inline(always)]
    pub fn write(self, bytes: &mut [u8], at: usize, raw: u32) {
        match self.bytes() {
            1 => bytes[at] = raw as u8,
            2 => bytes[at..at + 2].copy_from_slice(&(raw as u16).to_le_bytes()),
            _ => bytes[at..at + 4].copy_from_slice(&raw.to_le_bytes()),
        }
    }

    /// Checks a size against the limits and a buffer of `given` bytes against
    /// that size. Returns the stride in bytes.
    pub fn check_buffer(
        self,
        given: usize,
        width: u32,
        height: u32,
        stride: u32,
    ) -> Result<usize, Error> {
        check_size(width, height)?;
        if stride < width {
            return Err(Error::Stride { width, stride });
        }
        let stride = (stride as usize).saturating_mul(self.bytes());
        let needed = match height.checked_sub(1) {
            Some(rows) => {
                stride.saturating_mul(rows as usize).saturating_add(width as usize * self.bytes())
            }
            None => 0,
        };
        if given < needed {
            return Err(Error::BufferLength { width, height, needed, given });
        }
        // The kernels count bytes in 32 bits.
        if needed > i32::MAX as usize {
            return Err(Error::TooLarge { width: (stride / self.bytes()) as u32, height });
        }
        Ok(if height > 1 { stride } else { width as usize * self.bytes() })
    }
}

#[inline]
const fn pack_565(color: Color) -> u16 {
    (scale(color.r, 31) as u16) << 11 | (scale(color.g, 63) as u16) << 5 | scale(color.b, 31) as u16
}

#[inline]
fn widen_565(word: u16) -> Color {
    let (r, g, b) = ((word >> 11) as u8, (word >> 5 & 63) as u8, (word & 31) as u8);
    Color::rgb(r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2)
}

pub const MAX_SIDE: u32 = 16_384;
pub const MAX_PIXELS: u64 = 1 << 26;

pub const fn within_limits(width: u32, height: u32) -> bool {
    width <= MAX_SIDE && height <= MAX_SIDE && width as u64 * height as u64 <= MAX_PIXELS
}

pub fn check_size(width: u32, height: u32) -> Result<(), Error> {
    if within_limits(width, height) { Ok(()) } else { Err(Error::TooLarge { width, height }) }
}
