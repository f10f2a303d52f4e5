//! Between packed pixels, a raw pixel to a lane, and texels.

use fearless_simd::prelude::*;

use super::lanes::{count, load_part, splat, store_part};
use super::math::{ALPHA, factors};

/// One raw pixel of `SIZE` bytes to each 32-bit lane.
#[inline(always)]
pub fn load_raw<S: Simd, const SIZE: usize>(simd: S, bytes: &[u8], at: usize) -> S::u32s {
    let packed = load_part(simd, bytes, at, count::<S>() * SIZE);
    match SIZE {
        1 => packed.bitcast::<S::u8s>().widen().0.widen().0,
        2 => packed.bitcast::<S::u16s>().widen().0,
        _ => packed,
    }
}

/// Stores the low `SIZE` bytes of each lane.
#[inline(always)]
pub fn store_raw<S: Simd, const SIZE: usize>(bytes: &mut [u8], at: usize, raw: S::u32s) {
    let packed = match SIZE {
        1 => {
            let halves = raw.narrow(raw);
            halves.narrow(halves).bitcast()
        }
        2 => raw.narrow(raw).bitcast(),
        _ => raw,
    };
    store_part::<S>(bytes, at, count::<S>() * SIZE, packed);
}

/// Swaps the bytes of each 16-bit word, if `swap` says so.
#[inline(always)]
pub fn byte_order<S: Simd>(words: S::u32s, swap: bool) -> S::u32s {
    let pairs: S::u16s = words.bitcast();
    if swap { (pairs << 8 | pairs >> 8).bitcast() } else { words }
}

/// The 5, 6 and 5 bits of the low word, each in a byte of its own.
#[inline(always)]
pub fn unpack_565<S: Simd>(raw: S::u32s) -> S::u32s {
    (raw >> 11 & 0x1f) | (raw << 3 & 0x3f00) | (raw << 16 & 0x1f_0000)
}

#[inline(always)]
pub fn pack_565<S: Simd>(fields: S::u32s) -> S::u32s {
    (fields << 11 & 0xf800) | (fields >> 3 & 0x07e0) | fields >> 16
}

/// Opaque texels, with each field's top bits repeated below it.
#[inline(always)]
pub fn decode_565<S: Simd>(raw: S::u32s) -> S::u32s {
    let red_blue = (raw >> 8 & 0xf8) | (raw << 19 & 0xf8_0000);
    let green = (raw << 5 & 0xfc00) | (raw >> 1 & 0x0300);
    red_blue | (red_blue >> 5 & 0x07_0007) | green | ALPHA
}

/// The nearest 5, 6 and 5 bits, each in a byte of its own.
#[inline(always)]
pub fn fields_565<S: Simd>(simd: S, texels: S::u32s) -> S::u32s {
    factors(simd, 0x1f_3f1f).scale(texels)
}

#[inline(always)]
pub fn encode_565<S: Simd>(simd: S, texels: S::u32s) -> S::u32s {
    pack_565::<S>(fields_565(simd, texels))
}

/// A vector full of one raw pixel.
#[inline(always)]
pub fn repeat_raw<S: Simd, const SIZE: usize>(simd: S, raw: u32) -> S::u32s {
    splat(
        simd,
        if SIZE == 4 { raw } else { raw * (u32::MAX / ((1 << (8 * SIZE % 32)) - 1).max(1)) },
    )
}
