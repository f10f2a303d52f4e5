//! Blending onto pixels that have a straight alpha of their own.

use fearless_simd::prelude::*;

use super::math::{ALPHA, partial, solid};
use crate::color::scale;
use crate::gfx::options::Blend;

/// Straight texels blended onto straight texels, given what blending them onto opaque ones made.
#[inline(always)]
pub fn mend<S: Simd>(source: S::u32s, under: S::u32s, on_opaque: S::u32s, blend: Blend) -> S::u32s {
    let unseen = (source & ALPHA).simd_eq(0);
    let blended = unseen.select(under, solid::<S>(under).select(on_opaque, source));

    // Only a visible pixel on a translucent one needs a division.
    let mut left = (partial::<S>(under) & !unseen).to_bitmask();
    if left == 0 {
        return blended;
    }
    let (source, under, mut mended) = (source.to_array(), under.to_array(), blended.to_array());
    while left != 0 {
        let lane = left.trailing_zeros() as usize;
        mended.as_mut()[lane] = blend_one(source.as_ref()[lane], under.as_ref()[lane], blend);
        left &= left - 1;
    }
    S::u32s::load_array(blended.token(), mended)
}

/// One visible straight texel on a translucent one.
#[inline(never)]
pub fn blend_one(source: u32, under: u32, blend: Blend) -> u32 {
    let (source, under) = (source.to_le_bytes(), under.to_le_bytes());
    let (covering, showing) = (u32::from(source[3]), u32::from(scale(under[3], !source[3])));
    let alpha = covering + showing;
    let channel = |at: usize| {
        let light = scale(under[at], under[3]);
        let color = match blend {
            Blend::Over => source[at],
            Blend::Add => source[at].saturating_add(light),
            Blend::Multiply => scale(source[at], light + !under[3]),
        };
        (u32::from(color) * covering + u32::from(under[at]) * showing + alpha / 2) / alpha
    };
    channel(0) | channel(1) << 8 | channel(2) << 16 | alpha << 24
}
