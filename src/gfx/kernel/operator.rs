//! How source pixels land on the target, for the kernels that fuse it all into one loop.

use fearless_simd::prelude::*;

use super::lanes::{SHUFFLING, count, merge, read, splat_raw, width};
use super::math::{self, ALPHA, Factors};
use super::rgb565::{self, Channels, byte_order};
use crate::gfx::options::Blend;
use crate::gfx::source::{Alpha, KEY_BITS, Pixels};
use crate::gfx::target::Target;

pub trait Operator: Copy {
    /// Source bytes to four bytes of the target.
    const SOURCE_BYTES: usize = 4;
    /// Whether it never looks at what is under it.
    const REPLACES: bool = false;
    /// Whether a source of zeros leaves the target as it is.
    const SKIPS_ZEROS: bool = false;
    /// The bytes in the narrowest vector that suits it.
    const NARROWEST: usize = 0;

    /// Reads the source bytes for one vector of the target.
    #[inline(always)]
    fn fetch<S: Simd>(self, simd: S, source: &[u8]) -> [S::u32s; 2] {
        let (first, second) = source.split_at(source.len().min(width::<S>()));
        [read(simd, first), read(simd, second)]
    }

    fn apply<S: Simd>(self, source: [S::u32s; 2], under: S::u32s) -> S::u32s;

    /// The same, for the bytes in `mask` only.
    #[inline(always)]
    fn apply_within<S: Simd>(self, source: [S::u32s; 2], under: S::u32s, mask: S::u32s) -> S::u32s {
        if Self::SKIPS_ZEROS {
            self.apply::<S>([source[0] & mask; 2], under)
        } else {
            merge::<S>(mask, self.apply::<S>(source, under), under)
        }
    }
}

/// The operator for pixels that are in the target's own layout, as a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    CutOut,
    Over,
    StraightOver,
    Add,
    Replace(u32),
    Keyed8(u32),
    Keyed16(u32),
    Keyed32(u32),
}

impl Choice {
    #[inline(always)]
    pub fn of(pixels: &Pixels, target: &Target, blend: Blend) -> Option<Self> {
        let (size, opaque_target) = (pixels.layout.bytes(), !target.translucent);
        Some(match (blend, pixels.alpha, pixels.key) {
            _ if pixels.layout != target.layout => return None,
            (Blend::Over, Alpha::Cut, _) => Self::CutOut,
            (Blend::Over, Alpha::Premultiplied, _) if opaque_target => Self::Over,
            (Blend::Over, Alpha::Straight, None) if opaque_target => Self::StraightOver,
            (Blend::Over, Alpha::Opaque, None) => Self::Replace(if size == 4 { ALPHA } else { 0 }),
            (Blend::Over, Alpha::Opaque, Some(key)) if size == 1 => Self::Keyed8(key),
            (Blend::Over, Alpha::Opaque, Some(key)) if size == 2 => Self::Keyed16(key),
            (Blend::Over, Alpha::Opaque, Some(key)) => Self::Keyed32(key),
            (Blend::Add, Alpha::Cut | Alpha::Premultiplied, _) if opaque_target => Self::Add,
            _ => return None,
        })
    }
}

/// Evaluates an expression with the operator that a `Choice` names.
macro_rules! with_operator {
    ($choice:expr, |$operator:ident| $body:expr) => {
        with_operator!($choice, $operator, $body, CutOut => CutOut, Over => Over,
            StraightOver => StraightOver, Add => Add, Replace(bits) => Replace,
            Keyed8(key) => Keyed<1>, Keyed16(key) => Keyed<2>, Keyed32(key) => Keyed<4>)
    };
    ($choice:expr, $operator:ident, $body:expr,
        $($variant:ident $(($value:ident))? => $name:ident $(<$size:literal>)?),*) => {
        match $choice {$(
            Choice::$variant $(($value))? => {
                let $operator = super::operator::$name $(::<$size>)? $(($value))?;
                $body
            }
        )*}
    };
}
pub(super) use with_operator;

/// Copies, and sets these bits in each 32.
#[derive(Clone, Copy)]
pub struct Replace(pub u32);

impl Operator for Replace {
    const REPLACES: bool = true;

    #[inline(always)]
    fn apply<S: Simd>(self, [source, _]: [S::u32s; 2], _: S::u32s) -> S::u32s {
        source | self.0
    }
}

/// Copies the pixels of `SIZE` bytes that are not this one.
#[derive(Clone, Copy)]
pub struct Keyed<const SIZE: usize>(pub u32);

impl<const SIZE: usize> Keyed<SIZE> {
    #[inline(always)]
    fn choose<S: Simd, V: SimdInt<S, ByteVector = S::u8s>>(
        self,
        source: S::u32s,
        under: S::u32s,
        mask: S::u32s,
    ) -> S::u32s {
        let key: V = splat_raw::<S, SIZE>(source.token(), self.0).bitcast();
        let (compared, drawn) =
            if SIZE == 4 { (source & KEY_BITS, source | ALPHA) } else { (source, source) };
        let shown =
            ((compared.bitcast::<V>() ^ key) & mask.bitcast::<V>()).simd_ne(V::Element::default());
        shown.select(drawn.bitcast::<V>(), under.bitcast::<V>()).bitcast()
    }
}

impl<const SIZE: usize> Operator for Keyed<SIZE> {
    #[inline(always)]
    fn apply<S: Simd>(self, source: [S::u32s; 2], under: S::u32s) -> S::u32s {
        self.apply_within::<S>(source, under, under | u32::MAX)
    }

    #[inline(always)]
    fn apply_within<S: Simd>(
        self,
        [source, _]: [S::u32s; 2],
        under: S::u32s,
        mask: S::u32s,
    ) -> S::u32s {
        match SIZE {
            1 => self.choose::<S, S::u8s>(source, under, mask),
            2 => self.choose::<S, S::u16s>(source, under, mask),
            _ => self.choose::<S, S::u32s>(source, under, mask),
        }
    }
}

/// Changes the indexes that are not the key: to a table's, and past its end to `rest`.
#[derive(Clone, Copy)]
pub struct Remap<'a> {
    pub table: &'a [[u8; 16]],
    /// With none, they stay.
    pub rest: Option<u8>,
    pub key: Option<u32>,
}

impl Operator for Remap<'_> {
    const NARROWEST: usize = SHUFFLING;

    #[inline(always)]
    fn apply<S: Simd>(self, [source, _]: [S::u32s; 2], under: S::u32s) -> S::u32s {
        let (simd, indexes): (S, S::u8s) = (source.token(), source.bitcast());
        let mut drawn =
            if let Some(rest) = self.rest { S::u8s::splat(simd, rest) } else { indexes };
        for (row, entries) in (0..16u8).zip(self.table) {
            let entries = S::u8s::block_splat(SimdBase::from_slice(simd, entries));
            let found = entries.swizzle_dyn_within_blocks(indexes & 15);
            drawn = (indexes & 0xf0).simd_eq(row << 4).select(found, drawn);
        }
        match self.key {
            Some(key) => {
                indexes.simd_eq(key as u8).select(under.bitcast::<S::u8s>(), drawn).bitcast()
            }
            None => drawn.bitcast(),
        }
    }
}

/// Declares operators from one 32-bit texel to another.
macro_rules! texel_operators {
    ($($(#[$doc:meta])* $name:ident = |$source:ident, $under:ident| $result:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name;

        impl Operator for $name {
            const SKIPS_ZEROS: bool = true;

            #[inline(always)]
            fn apply<S: Simd>(self, [$source, _]: [S::u32s; 2], $under: S::u32s) -> S::u32s {
                $result
            }
        }
    )*};
}

texel_operators! {
    /// For alphas that are 0 or 255.
    CutOut = |source, under| math::solid::<S>(source).select(source, under);
    /// For premultiplied texels.
    Over = |source, under| math::over::<S>(source, under);
    /// For premultiplied texels.
    Add = |source, under| math::add::<S>(source, under);
    StraightOver = |source, under| math::mix::<S>(source, math::alphas::<S>(source), under);
}

/// `StraightOver` with an opacity.
#[derive(Clone, Copy)]
pub struct Faded(pub u8);

impl Operator for Faded {
    const SKIPS_ZEROS: bool = true;

    #[inline(always)]
    fn apply<S: Simd>(self, [source, _]: [S::u32s; 2], under: S::u32s) -> S::u32s {
        let opacity = S::u16s::splat(source.token(), self.0.into());
        math::mix::<S>(source, math::scale_words::<S>(math::alphas::<S>(source), opacity), under)
    }
}

/// Scales each channel by this texel's first.
#[derive(Clone, Copy)]
pub struct Tinted<O>(pub u32, pub O);

impl<O: Operator> Operator for Tinted<O> {
    const SKIPS_ZEROS: bool = O::SKIPS_ZEROS;

    #[inline(always)]
    fn apply<S: Simd>(self, [source, _]: [S::u32s; 2], under: S::u32s) -> S::u32s {
        self.1.apply::<S>([Factors::splat(source.token(), self.0).scale(source); 2], under)
    }
}

/// Swaps red and blue first.
#[derive(Clone, Copy)]
pub struct Reordered<O>(pub O);

impl<O: Operator> Operator for Reordered<O> {
    const REPLACES: bool = O::REPLACES;
    const SKIPS_ZEROS: bool = O::SKIPS_ZEROS;

    #[inline(always)]
    fn apply<S: Simd>(self, [source, _]: [S::u32s; 2], under: S::u32s) -> S::u32s {
        self.0.apply::<S>([math::swap_red_and_blue::<S>(source); 2], under)
    }
}

/// Premultiplied RGBA onto RGB565.
#[derive(Clone, Copy)]
pub struct Over565 {
    pub big_endian: bool,
}

impl Operator for Over565 {
    const SOURCE_BYTES: usize = 8;

    #[inline(always)]
    fn apply<S: Simd>(self, [first, second]: [S::u32s; 2], under: S::u32s) -> S::u32s {
        let blended =
            Channels::<S>::of(first, second).over(byte_order::<S>(under, self.big_endian));
        byte_order::<S>(blended, self.big_endian)
    }
}

/// Straight RGBA onto RGB565.
#[derive(Clone, Copy)]
pub struct StraightOver565(pub Over565);

impl Operator for StraightOver565 {
    const SOURCE_BYTES: usize = 8;

    #[inline(always)]
    fn apply<S: Simd>(self, [first, second]: [S::u32s; 2], under: S::u32s) -> S::u32s {
        self.0.apply::<S>([math::premultiply::<S>(first), math::premultiply::<S>(second)], under)
    }
}

/// The order of the bytes on each side of a conversion between 32 bits and 16.
#[derive(Clone, Copy)]
pub struct Orders {
    pub blue_first: bool,
    pub big_endian: bool,
}

#[derive(Clone, Copy)]
pub struct To565(pub Orders);

impl Operator for To565 {
    const SOURCE_BYTES: usize = 8;
    const REPLACES: bool = true;

    #[inline(always)]
    fn apply<S: Simd>(self, [first, second]: [S::u32s; 2], _: S::u32s) -> S::u32s {
        let channels = Channels::<S>::of(first, second);
        byte_order::<S>(
            if self.0.blue_first { channels.reversed() } else { channels }.encode(),
            self.0.big_endian,
        )
    }
}

#[derive(Clone, Copy)]
pub struct From565(pub Orders);

impl Operator for From565 {
    const SOURCE_BYTES: usize = 2;
    const REPLACES: bool = true;

    #[inline(always)]
    fn apply<S: Simd>(self, [words, _]: [S::u32s; 2], _: S::u32s) -> S::u32s {
        rgb565::decode::<S>(byte_order::<S>(words, self.0.big_endian), self.0.blue_first)
    }
}

/// From one byte order of RGB565 to the other.
#[derive(Clone, Copy)]
pub struct Swap565;

impl Operator for Swap565 {
    const REPLACES: bool = true;

    #[inline(always)]
    fn apply<S: Simd>(self, [words, _]: [S::u32s; 2], _: S::u32s) -> S::u32s {
        byte_order::<S>(words, true)
    }
}

/// Turns indexes into the RGBA texels of a palette, for another operator.
#[derive(Clone, Copy)]
pub struct LookUp<'a, O>(pub &'a [[u8; 4]; 256], pub O);

impl<O: Operator> Operator for LookUp<'_, O> {
    const SOURCE_BYTES: usize = O::SOURCE_BYTES / 4;
    const REPLACES: bool = O::REPLACES;

    #[inline(always)]
    fn fetch<S: Simd>(self, simd: S, source: &[u8]) -> [S::u32s; 2] {
        #[inline(always)]
        fn look_up<S: Simd>(simd: S, colors: &[[u8; 4]; 256], indexes: &[u8]) -> S::u32s {
            S::u32s::from_fn(
                simd,
                #[inline(always)]
                |lane| u32::from_le_bytes(colors[usize::from(indexes[lane])]),
            )
        }
        let first = look_up(simd, self.0, &source[..count::<S>()]);
        if Self::SOURCE_BYTES == 1 {
            return [first; 2];
        }
        [first, look_up(simd, self.0, &source[count::<S>()..2 * count::<S>()])]
    }

    #[inline(always)]
    fn apply<S: Simd>(self, texels: [S::u32s; 2], under: S::u32s) -> S::u32s {
        self.1.apply::<S>(texels, under)
    }
}
