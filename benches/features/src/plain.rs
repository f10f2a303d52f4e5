//! Pixels one at a time, as a user with no library would write them.

use std::any::TypeId;

use blitgrid::prelude::*;
use bytemuck::Pod;

use crate::art::{KEY, PALETTE};

pub const WIDTH: i32 = 431;
pub const HEIGHT: i32 = 307;

pub type Texel = [u8; 4];

pub fn scale(value: u8, by: u8) -> u8 {
    ((u16::from(value) * u16::from(by) + 127) / 255) as u8
}

pub trait Plain: Format {
    type Pixel: Pod + PartialEq;

    fn read(pixel: Self::Pixel) -> Texel;

    fn write(texel: Texel) -> Self::Pixel;

    #[inline]
    fn over(texel @ [.., alpha]: Texel, under: Self::Pixel) -> Self::Pixel {
        match alpha {
            0 => under,
            255 => Self::write(texel),
            _ => Self::mix(texel, under, |top, under| scale(top, alpha) + scale(under, !alpha)),
        }
    }

    #[inline]
    fn mix(texel: Texel, under: Self::Pixel, channel: impl Fn(u8, u8) -> u8) -> Self::Pixel {
        let under = Self::read(under);
        let [r, g, b] = [0, 1, 2].map(|at| channel(texel[at], under[at]));
        Self::write([r, g, b, 255])
    }

    /// The pixels of a picture, with the key where it is see-through.
    fn encode(image: &Image) -> Vec<Self::Pixel> {
        let texels = image.as_bytes().as_chunks().0.iter();
        let keyed =
            |&texel: &Texel| if texel[3] == 0 && !is::<Self, Rgba8>() { key() } else { texel };
        texels.map(keyed).map(Self::write).collect()
    }
}

fn key() -> Texel {
    PALETTE.color(KEY).to_bytes()
}

pub fn is<A: 'static, B: 'static>() -> bool {
    TypeId::of::<A>() == TypeId::of::<B>()
}

/// Draws one pixel of a bitmap on another.
#[inline]
pub fn putter<S: Plain, D: Plain, const KEYED: bool>()
-> impl Fn(S::Pixel, D::Pixel) -> D::Pixel + Copy {
    let key = S::write(key());
    move |pixel, under| match () {
        _ if KEYED && is::<S, Rgba8>() => D::over(S::read(pixel), under),
        _ if KEYED && pixel == key => under,
        _ if is::<S, D>() => bytemuck::cast(pixel),
        _ => D::write(S::read(pixel)),
    }
}

impl Plain for Rgba8 {
    type Pixel = u32;

    fn read(pixel: u32) -> Texel {
        pixel.to_le_bytes()
    }

    fn write(texel: Texel) -> u32 {
        u32::from_le_bytes(texel)
    }
}

impl Plain for Xrgb8888 {
    type Pixel = u32;

    fn read(pixel: u32) -> Texel {
        let [_, r, g, b] = pixel.to_be_bytes();
        [r, g, b, 255]
    }

    fn write([r, g, b, _]: Texel) -> u32 {
        u32::from_be_bytes([255, r, g, b])
    }
}

impl Plain for Rgb565 {
    type Pixel = u16;

    fn read(pixel: u16) -> Texel {
        let [r, g, b] = [pixel >> 11, pixel >> 5 & 63, pixel & 31].map(|level| level as u8);
        [r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2, 255]
    }

    fn write([r, g, b, _]: Texel) -> u16 {
        let [r, g, b] = [scale(r, 31), scale(g, 63), scale(b, 31)].map(u16::from);
        r << 11 | g << 5 | b
    }
}

impl Plain for Rgb565Be {
    type Pixel = u16;

    fn read(pixel: u16) -> Texel {
        Rgb565::read(pixel.swap_bytes())
    }

    fn write(texel: Texel) -> u16 {
        Rgb565::write(texel).swap_bytes()
    }
}

impl Plain for Indexed8 {
    type Pixel = u8;

    fn read(pixel: u8) -> Texel {
        PALETTE.color(pixel).to_bytes()
    }

    fn write(texel: Texel) -> u8 {
        std::hint::black_box(&PALETTE).nearest(Color::from_bytes(texel))
    }

    fn over(texel: Texel, under: u8) -> u8 {
        if texel[3] < 128 { under } else { Self::write(texel) }
    }
}

/// A frame of an odd size.
#[derive(Clone)]
pub struct Frame<F: Plain>(pub Vec<F::Pixel>);

impl<F: Plain> Frame<F> {
    pub fn new() -> Self {
        Self(vec![F::write([85, 0, 85, 255]); (WIDTH * HEIGHT) as usize])
    }

    pub fn canvas(&mut self) -> Canvas<'_, F> {
        let words = bytemuck::cast_slice_mut(&mut self.0);
        Canvas::new(words, WIDTH as u32, HEIGHT as u32).unwrap().with_palette(&PALETTE)
    }

    /// Passes each row of `area` that is in the frame, with the place in `area` of its first pixel.
    #[inline]
    pub fn rows(&mut self, area: Rect, mut row: impl FnMut(&mut [F::Pixel], usize, usize)) {
        let Rect { x, y, w, h } = area.intersection(Rect::new(0, 0, WIDTH, HEIGHT));
        for y in y..y + h {
            let pixels = &mut self.0[(y * WIDTH + x) as usize..][..w as usize];
            row(pixels, (x - area.x) as usize, (y - area.y) as usize);
        }
    }

    /// The share of the pixels that either has painted that are further apart than rounding.
    pub fn difference(&self, other: &Self) -> f64 {
        let blank = Self::new().0[0];
        let painted: Vec<_> =
            self.0.iter().zip(&other.0).filter(|pair| pair != &(&blank, &blank)).collect();
        let is_far = |&&(&a, &b): &&(&F::Pixel, &F::Pixel)| {
            (0..3).any(|at| F::read(a)[at].abs_diff(F::read(b)[at]) > 9)
        };
        painted.iter().filter(is_far).count() as f64 / painted.len() as f64
    }
}

/// Corners at which something of this size is mostly on the frame.
pub fn places((width, height): (i32, i32)) -> [Point; 8] {
    let mut rng = Rng::new(3);
    [(); 8]
        .map(|()| Point::new(rng.range(-2..WIDTH - width + 2), rng.range(-2..HEIGHT - height + 2)))
}

/// Calls a function that is generic over a format, and perhaps more, for each format.
macro_rules! each_format {
    ($function:ident $(<$($also:ty),*>)? ($race:expr)) => {{
        $function::<$($($also,)*)? Rgba8>($race);
        $function::<$($($also,)*)? Xrgb8888>($race);
        $function::<$($($also,)*)? Rgb565>($race);
        $function::<$($($also,)*)? Rgb565Be>($race);
        $function::<$($($also,)*)? Indexed8>($race);
    }};
}
pub(crate) use each_format;
