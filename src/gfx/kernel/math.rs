//! Exact 8-bit colour arithmetic on *texels*: a byte a channel, alpha on top.

use fearless_simd::prelude::*;

use super::lanes::{has_shuffle, indexes, splat};
use crate::gfx::options::Blend;

pub const ALPHA: u32 = 0xff00_0000;

/// The high half of each product, which x86 has one instruction for if `factor` is a constant.
#[inline(always)]
pub fn high_product<S: Simd>(words: S::u16s, factor: u16) -> S::u16s {
    let (low, high) = words.widening_mul(factor);
    low.bitcast::<S::u16s>().unzip_high(high.bitcast::<S::u16s>())
}

/// `(products - 1) / 255`, rounded down.
#[inline(always)]
fn div255<S: Simd>(products: S::u16s) -> S::u16s {
    high_product::<S>(products, 257)
}

/// `channels * factors / 255` in each 16-bit lane, rounded to nearest.
#[inline(always)]
pub fn scale_words<S: Simd>(channels: S::u16s, factors: S::u16s) -> S::u16s {
    div255::<S>(channels * factors + 128)
}

/// A factor for each channel of a texel, in 255ths, spread out to 16-bit lanes.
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

    #[inline(always)]
    pub fn splat(simd: S, texel: u32) -> Self {
        Self::of(splat(simd, texel))
    }

    /// One factor for all the channels of each texel.
    #[inline(always)]
    pub fn all(factors: S::u16s) -> Self {
        Self { even: factors, odd: factors }
    }

    /// `channel * factor / 255`, rounded to nearest.
    #[inline(always)]
    pub fn scale(self, texels: S::u32s) -> S::u32s {
        self.scale_from(texels, 128)
    }

    #[inline(always)]
    fn scale_from(self, texels: S::u32s, bias: u16) -> S::u32s {
        let channels = Self::of(texels);
        let odd = channels.odd * self.odd + bias;
        // The same division, in a form that leaves its result in the high byte.
        (div255::<S>(channels.even * self.even + bias) | (odd + (odd >> 8)) & 0xff00).bitcast()
    }
}

/// Each texel's alpha in both of its 16-bit lanes.
#[inline(always)]
pub fn alphas<S: Simd>(texels: S::u32s) -> S::u16s {
    let simd = texels.token();
    if const { has_shuffle::<S>() } {
        let tops = (indexes(simd) & 3) * 0x0404_0404 + 0x0303_0303;
        return texels.swizzle_dyn_within_blocks(tops.bitcast::<S::u8s>()).bitcast::<S::u16s>()
            & 255;
    }
    (texels >> 24 | (texels >> 24) << 16).bitcast()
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
    Factors::<S>::all(alphas::<S>(straight)).scale(straight | ALPHA)
}

#[inline(always)]
pub fn over<S: Simd>(premultiplied: S::u32s, under: S::u32s) -> S::u32s {
    premultiplied + Factors::<S>::all(alphas::<S>(premultiplied) ^ 255).scale(under)
}

/// Blends the colours of straight texels, with `alphas` in place of their own.
#[inline(always)]
pub fn mix<S: Simd>(straight: S::u32s, alphas: S::u16s, under: S::u32s) -> S::u32s {
    Factors::<S>::all(alphas).scale(straight | ALPHA) + Factors::<S>::all(alphas ^ 255).scale(under)
}

#[inline(always)]
pub fn add<S: Simd>(premultiplied: S::u32s, under: S::u32s) -> S::u32s {
    premultiplied.bitcast::<S::u8s>().saturating_add(under.bitcast::<S::u8s>()).bitcast()
}

#[inline(always)]
pub fn blend<S: Simd>(premultiplied: S::u32s, under: S::u32s, blend: Blend) -> S::u32s {
    match blend {
        Blend::Over => over::<S>(premultiplied, under),
        Blend::Add => add::<S>(premultiplied, under),
        Blend::Multiply => multiply::<S>(premultiplied, under),
    }
}

#[inline(always)]
fn multiply<S: Simd>(premultiplied: S::u32s, under: S::u32s) -> S::u32s {
    Factors::<S>::of(premultiplied + (alphas::<S>(!premultiplied) * 257).bitcast::<S::u32s>())
        .scale(under)
}

/// `channel * kept / 255`, rounded down.
#[inline(always)]
pub fn darken<S: Simd>(texels: S::u32s, kept: u8) -> S::u32s {
    Factors::<S>::all(S::u16s::splat(texels.token(), kept.into())).scale_from(texels, 1)
}

/// Keeps `kept` 255ths of each channel's distance from `goal`, rounded down.
#[inline(always)]
pub fn fade<S: Simd>(texels: S::u32s, goal: S::u32s, kept: u8) -> S::u32s {
    let (texels, goal): (S::u8s, S::u8s) = (texels.bitcast(), goal.bitcast());
    // All ones where the channel is below its goal: turning both over puts it above.
    let below: S::u8s = texels.simd_eq(texels.min(goal)).to_vector().bitcast();
    let left: S::u8s = darken::<S>(((texels ^ below) - (goal ^ below)).bitcast(), kept).bitcast();
    (((goal ^ below) + left) ^ below).bitcast()
}

#[inline(always)]
pub fn swap_red_and_blue<S: Simd>(texels: S::u32s) -> S::u32s {
    (texels << 16 | texels >> 16) & 0x00ff_00ff | texels & 0xff00_ff00
}

/// `Palette::nearest` for each texel, which must have no alpha.
#[inline(always)]
pub fn nearest<S: Simd>(texels: S::u32s, colors: &[[u8; 4]]) -> S::u32s {
    let (simd, own) = (texels.token(), Factors::<S>::of(texels));
    let mut best = splat(simd, u32::MAX << 8);
    for (index, &color) in (0u32..).zip(colors) {
        let other = Factors::splat(simd, u32::from_le_bytes(color) & !ALPHA);
        // A difference may wrap, as its square still fits a word.
        let (even, odd) = (own.even - other.even, own.odd - other.odd);
        let (red_blue, green): (S::u32s, S::u32s) =
            ((even * even).bitcast(), (odd * odd).bitcast());
        best = best.min(((red_blue & 0xffff) + (red_blue >> 16) + green) << 8 | index);
    }
    best & 0xff
}
