//! Exact 8-bit colour arithmetic on *texels*: a byte a channel, alpha on top.

use fearless_simd::prelude::*;

use super::lanes::splat;

pub const ALPHA: u32 = 0xff00_0000;

/// A factor for each channel, in 255ths, spread out to 16-bit lanes.
#[derive(Clone, Copy)]
pub struct Factors<S: Simd> {
    even: S::u16s,
    odd: S::u16s,
}

impl<S: Simd> Factors<S> {
    /// Each channel of a texel as the factor for that channel.
    #[inline(always)]
    pub fn of(texels: S::u32s) -> Self {
        let pairs: S::u16s = texels.bitcast();
        Self { even: pairs & 255, odd: pairs >> 8 }
    }

    /// Each texel's alpha as the factor for all its channels.
    #[inline(always)]
    pub fn of_alpha(texels: S::u32s) -> Self {
        let alpha = texels >> 24;
        let both = (alpha | alpha << 16).bitcast();
        Self { even: both, odd: both }
    }

    /// `channel * factor / 255`, rounded to nearest.
    #[inline(always)]
    pub fn scale(self, texels: S::u32s) -> S::u32s {
        self.scale_from(texels, 128)
    }

    /// `channel * factor / 255`, rounded down.
    #[inline(always)]
    pub fn scale_down(self, texels: S::u32s) -> S::u32s {
        self.scale_from(texels, 1)
    }

    #[inline(always)]
    fn scale_from(self, texels: S::u32s, bias: u16) -> S::u32s {
        let channels = Self::of(texels);
        let (even, odd) = (channels.even * self.even + bias, channels.odd * self.odd + bias);
        (((even + (even >> 8)) >> 8) | ((odd + (odd >> 8)) & 0xff00)).bitcast()
    }
}

/// The texels that are at least half opaque.
#[inline(always)]
pub fn solid<S: Simd>(texels: S::u32s) -> S::mask32s {
    texels.bitcast::<S::i32s>().simd_lt(0)
}

/// The texels that are neither invisible nor opaque.
#[inline(always)]
pub fn partial<S: Simd>(texels: S::u32s) -> S::mask32s {
    // Alphas 1 to 254 wrap round to the lowest signed values.
    (texels + 0x7f00_0000).bitcast::<S::i32s>().simd_lt(0x7e00_0000)
}

#[inline(always)]
pub fn premultiply<S: Simd>(straight: S::u32s) -> S::u32s {
    Factors::<S>::of_alpha(straight).scale(straight | ALPHA)
}

#[inline(always)]
pub fn over<S: Simd>(premultiplied: S::u32s, under: S::u32s) -> S::u32s {
    premultiplied + Factors::<S>::of_alpha(!premultiplied).scale(under)
}

#[inline(always)]
pub fn add<S: Simd>(premultiplied: S::u32s, under: S::u32s) -> S::u32s {
    premultiplied.bitcast::<S::u8s>().saturating_add(under.bitcast::<S::u8s>()).bitcast()
}

#[inline(always)]
pub fn multiply<S: Simd>(premultiplied: S::u32s, under: S::u32s) -> S::u32s {
    let over_white = premultiplied + (!premultiplied >> 24) * 0x0101_0101;
    Factors::<S>::of(over_white).scale(under)
}

/// Keeps `kept` of each channel's distance from `goal`, rounded down.
#[inline(always)]
pub fn fade<S: Simd>(texels: S::u32s, goal: S::u32s, kept: Factors<S>) -> S::u32s {
    let (texels, goal): (S::u8s, S::u8s) = (texels.bitcast(), goal.bitcast());
    let (above, below) = (texels.saturating_sub(goal), goal.saturating_sub(texels));
    let left: S::u8s = kept.scale_down((above | below).bitcast()).bitcast();
    (goal + left.min(above) - left.min(below)).bitcast()
}

#[inline(always)]
pub fn swap_red_and_blue<S: Simd>(texels: S::u32s) -> S::u32s {
    (texels << 16 | texels >> 16) & 0x00ff_00ff | texels & 0xff00_ff00
}

#[inline(always)]
pub fn factors<S: Simd>(simd: S, texel: u32) -> Factors<S> {
    Factors::of(splat(simd, texel))
}
