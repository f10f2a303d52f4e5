//! In Rust a format is a type, and in C a value. These go from one to the other.

use std::ops::Range;

use blitgrid::{Format, Indexed8, Rgb565, Rgb565Be, Rgba8, Xrgb8888};

use crate::pointers::span;
use crate::status::{Result, refuse};

pub type bg_format = i32;
pub const BG_RGBA8: bg_format = 1;
pub const BG_XRGB8888: bg_format = 2;
pub const BG_RGB565: bg_format = 3;
pub const BG_RGB565_BE: bg_format = 4;
pub const BG_INDEXED8: bg_format = 5;

/// A type that is generic over the format.
pub trait Family {
    type Of<F: Format>;
}

#[repr(u8)]
pub enum AnyFormat<T: Family> {
    Rgba8(T::Of<Rgba8>),
    Xrgb8888(T::Of<Xrgb8888>),
    Rgb565(T::Of<Rgb565>),
    Rgb565Be(T::Of<Rgb565Be>),
    Indexed8(T::Of<Indexed8>),
}

/// Evaluates `$body` with whatever an [`AnyFormat`] holds. Given two, it refuses
/// them unless they are of one format.
macro_rules! each {
    ($any:expr, |$inner:ident| $body:expr) => {
        each!(@ $any, $inner, $body, Rgba8 Xrgb8888 Rgb565 Rgb565Be Indexed8)
    };
    ($canvas:expr, $sheet:expr, |$a:ident, $b:ident| $body:expr) => {
        each!(@ $canvas, $sheet, $a, $b, $body, Rgba8 Xrgb8888 Rgb565 Rgb565Be Indexed8)
    };
    (@ $any:expr, $inner:ident, $body:expr, $($format:ident)*) => {
        match $any { $($crate::formats::AnyFormat::$format($inner) => $body,)* }
    };
    (@ $canvas:expr, $sheet:expr, $a:ident, $b:ident, $body:expr, $($format:ident)*) => {{
        use $crate::formats::AnyFormat;
        match ($canvas, $sheet) {
            $((AnyFormat::$format($a), AnyFormat::$format($b)) => $body,)*
            (canvas, sheet) => $crate::status::refuse!(
                BG_ERROR_FORMAT,
                "the sheet was prepared for {}, but the canvas is {}",
                sheet.name(),
                canvas.name()
            ),
        }
    }};
}

/// Evaluates `$body` with `$F` as the type that a `bg_format` stands for.
macro_rules! with_format {
    ($format:expr, |$F:ident| $body:expr) => {
        with_format!(@ $format, $F, $body, BG_RGBA8 Rgba8 BG_XRGB8888 Xrgb8888 BG_RGB565 Rgb565
            BG_RGB565_BE Rgb565Be BG_INDEXED8 Indexed8)
    };
    (@ $format:expr, $F:ident, $body:expr, $($value:ident $name:ident)*) => {
        match $format {
            $($crate::formats::$value => {
                type $F = blitgrid::$name;
                $body
            })*
            other => $crate::status::refuse!(BG_ERROR_VALUE, "{other} is not a bg_format"),
        }
    };
}

/// A format's way into an [`AnyFormat`].
pub trait Variant: Format {
    fn wrap<T: Family>(value: T::Of<Self>) -> AnyFormat<T>;
}

macro_rules! variants {
    ($($name:ident)*) => {$(
        impl Variant for $name {
            fn wrap<T: Family>(value: T::Of<Self>) -> AnyFormat<T> {
                AnyFormat::$name(value)
            }
        }
    )*};
}
variants!(Rgba8 Xrgb8888 Rgb565 Rgb565Be Indexed8);

impl<T: Family> AnyFormat<T> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rgba8(_) => "BG_RGBA8",
            Self::Xrgb8888(_) => "BG_XRGB8888",
            Self::Rgb565(_) => "BG_RGB565",
            Self::Rgb565Be(_) => "BG_RGB565_BE",
            Self::Indexed8(_) => "BG_INDEXED8",
        }
    }
}

/// A buffer as C describes it.
#[derive(Clone, Copy)]
pub struct Buffer {
    pub pixels: *const u8,
    pub size: usize,
    pub width: i32,
    pub height: i32,
    pub pitch: usize,
    pub format: bg_format,
}

/// A buffer as `with_stride` takes it, which checks the limits and the length.
pub struct Rows<F: Format> {
    pub words: *const [F::Word],
    pub width: u32,
    pub height: u32,
    pub stride: u32,
}

impl Buffer {
    #[inline(always)]
    fn pixel_bytes(self) -> usize {
        match self.format {
            BG_INDEXED8 => 1,
            BG_RGB565 | BG_RGB565_BE => 2,
            _ => 4,
        }
    }

    /// From the first pixel to the last, but no further than the size. No byte
    /// after that is borrowed, so no kernel can touch one.
    #[inline(always)]
    pub fn addresses(self) -> Range<usize> {
        let row = (self.width.max(0) as usize).saturating_mul(self.pixel_bytes());
        let pitch = if self.pitch == 0 { row } else { self.pitch };
        let reach = pitch.saturating_mul(self.height.max(1) as usize - 1).saturating_add(row);
        self.pixels.addr()..self.pixels.addr().saturating_add(reach.min(self.size))
    }

    #[inline(always)]
    pub fn rows<F: Format>(self) -> Result<Rows<F>> {
        let (Self { pixels, width, height, pitch, .. }, pixel) = (self, self.pixel_bytes());
        let (Ok(columns), Ok(rows)) = (u32::try_from(width), u32::try_from(height)) else {
            refuse!(BG_ERROR_SIZE, "{width}x{height} is a negative size");
        };
        if pitch > i32::MAX as usize {
            refuse!(BG_ERROR_SIZE, "a pitch of {} bytes is negative or too large", pitch as isize);
        }
        if pitch % pixel != 0 {
            refuse!(BG_ERROR_ALIGNMENT, "a pitch of {pitch} is not a multiple of {pixel} bytes");
        }
        let stride = if pitch == 0 { columns } else { (pitch / pixel) as u32 };
        let count = self.addresses().len() / size_of::<F::Word>();
        let words = std::ptr::slice_from_raw_parts(span(pixels.cast(), count, "pixels")?, count);
        Ok(Rows { words, width: columns, height: rows, stride })
    }
}
