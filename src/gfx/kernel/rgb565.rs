//! RGB565, worked on a channel at a time: a vector holds twice as many words as texels.

use fearless_simd::prelude::*;

use super::math::{self, ALPHA, high_product, scale_words};

/// Swaps the bytes of each word, if `swap` says so.
#[inline(always)]
pub fn byte_order<S: Simd>(words: S::u32s, swap: bool) -> S::u32s {
    let pairs: S::u16s = words.bitcast();
    if swap { (pairs << 8 | pairs >> 8).bitcast() } else { words }
}

/// Red, green and blue widened to the low byte of each lane, each with its top bits repeated.
#[inline(always)]
fn widen<S: Simd>(words: S::u32s) -> [S::u16s; 3] {
    let words: S::u16s = words.bitcast();
    // Multiplying a field by 33 or 65 sets a copy of it below itself.
    [((words >> 11) * 33) >> 2, ((words >> 5 & 0x3f) * 65) >> 4, ((words & 0x1f) * 33) >> 2]
}

/// The nearest words to red, green and blue in the low byte of each lane.
#[inline(always)]
fn narrow<S: Simd>([r, g, b]: [S::u16s; 3]) -> S::u32s {
    // These give `channel * 31 / 255` and `channel * 63 / 255`, rounded, in the top bits.
    ((r * 249 + 1014) & 0xf800 | (g * 253 + 505) >> 5 & 0x07e0 | (b * 249 + 1014) >> 11).bitcast()
}

/// Two vectors of RGBA texels, a channel to a vector, in the low byte of each lane.
#[derive(Clone, Copy)]
pub struct Channels<S: Simd> {
    color: [S::u16s; 3],
    alpha: S::u16s,
}

impl<S: Simd> Channels<S> {
    #[inline(always)]
    pub fn of(first: S::u32s, second: S::u32s) -> Self {
        let (red_green, blue_alpha) =
            first.bitcast::<S::u16s>().deinterleave(second.bitcast::<S::u16s>());
        Self { color: [red_green & 255, red_green >> 8, blue_alpha & 255], alpha: blue_alpha >> 8 }
    }

    /// For texels that were blue first.
    #[inline(always)]
    pub fn reversed(mut self) -> Self {
        self.color.reverse();
        self
    }

    #[inline(always)]
    pub fn encode(self) -> S::u32s {
        narrow::<S>(self.color)
    }

    /// Blends these premultiplied colours onto words.
    #[inline(always)]
    pub fn over(self, words: S::u32s) -> S::u32s {
        let showing = self.alpha ^ 255;
        let ([r, g, b], [under_r, under_g, under_b]) = (self.color, widen::<S>(words));
        narrow::<S>([
            r + scale_words::<S>(under_r, showing),
            g + scale_words::<S>(under_g, showing),
            b + scale_words::<S>(under_b, showing),
        ])
    }
}

/// Opaque texels for the first half of a vector of words.
#[inline(always)]
pub fn decode<S: Simd>(words: S::u32s, blue_first: bool) -> S::u32s {
    let words: S::u16s = words.bitcast();
    decode_lanes::<S>(words.zip_low(S::u16s::splat(words.token(), 0)).bitcast(), blue_first)
}

/// Opaque texels for lanes that hold a word each.
#[inline(always)]
pub fn decode_lanes<S: Simd>(words: S::u32s, blue_first: bool) -> S::u32s {
    // Red and blue go to the tops of the two halves, and one product widens both.
    let (red, blue) = if blue_first { (16u32, 11u32) } else { (0, 27) };
    let tops = (words << red | words << blue) & 0xf800_f800;
    let green = ((words >> 1 & 0x03f0).bitcast::<S::u16s>() * 65) & 0xff00;
    (high_product::<S>(tops.bitcast(), 33 << 3) | green).bitcast::<S::u32s>() | ALPHA
}

/// Fades the 5 and 6 bits themselves: widened, a small step would round back to where it began.
#[inline(always)]
pub fn fade<S: Simd>(words: S::u32s, goal: S::u32s, kept: u8) -> S::u32s {
    #[inline(always)]
    fn fields<S: Simd>(words: S::u32s) -> (S::u32s, S::u32s) {
        let words: S::u16s = words.bitcast();
        ((words >> 3 & 0x1f00 | words & 0x1f).bitcast(), (words >> 5 & 0x3f).bitcast())
    }
    let ((red_blue, green), goal) = (fields::<S>(words), fields::<S>(goal));
    let red_blue = math::fade::<S>(red_blue, goal.0, kept);
    (red_blue & 0x1f00_1f00) << 3
        | red_blue & 0x001f_001f
        | math::fade::<S>(green, goal.1, kept) << 5
}
