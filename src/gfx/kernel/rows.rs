//! Sprites with no options, already in the target's format: the hot path.

use fearless_simd::prelude::*;

use super::codec::repeat_raw;
use super::lanes::{first, load, merge, store, width};
use super::math::{self, ALPHA};
use crate::gfx::options::Blend;
use crate::gfx::simd::Kernel;
use crate::gfx::source::{Alpha, KEY_BITS, Pixels};
use crate::gfx::target::{Block, Target};

/// Draws the pixels from byte `from` on into `block`, if a kernel here suits them.
#[inline]
pub fn draw(target: &mut Target, block: Block, pixels: &Pixels, from: usize, blend: Blend) -> bool {
    if pixels.layout != target.layout {
        return false;
    }
    let rows = Rows { block, source: &pixels.bytes[from..], source_stride: pixels.stride };
    let (size, opaque_target) = (pixels.layout.bytes(), !target.translucent);
    match (blend, pixels.alpha, pixels.key) {
        (Blend::Over, Alpha::Cut, None) => rows.draw(target, CutOut),
        (Blend::Over, Alpha::Premultiplied, None) if opaque_target => rows.draw(target, Over),
        (Blend::Over, Alpha::Straight, None) if opaque_target => rows.draw(target, StraightOver),
        (Blend::Over, Alpha::Opaque, None) => {
            rows.draw(target, Replace(if size == 4 { ALPHA } else { 0 }))
        }
        (Blend::Over, Alpha::Opaque, Some(key)) => match size {
            1 => rows.draw(target, Keyed::<1>(key)),
            2 => rows.draw(target, Keyed::<2>(key)),
            _ => rows.draw(target, Keyed::<4>(key)),
        },
        (Blend::Add, Alpha::Cut | Alpha::Premultiplied, None) if opaque_target => {
            rows.draw(target, Add)
        }
        _ => return false,
    }
    true
}

/// How a vector of source pixels lands on a vector of the target.
trait Operator: Copy {
    fn apply<S: Simd>(self, simd: S, source: S::u32s, under: S::u32s) -> S::u32s;

    /// The same, for the bytes in `mask` only.
    #[inline(always)]
    fn apply_within<S: Simd>(
        self,
        simd: S,
        source: S::u32s,
        under: S::u32s,
        mask: S::u32s,
    ) -> S::u32s {
        self.apply(simd, source & mask, under)
    }
}

/// Holds the bits to set in each 32 that are copied.
#[derive(Clone, Copy)]
struct Replace(u32);

impl Operator for Replace {
    #[inline(always)]
    fn apply<S: Simd>(self, _: S, source: S::u32s, _: S::u32s) -> S::u32s {
        source | self.0
    }

    #[inline(always)]
    fn apply_within<S: Simd>(
        self,
        _: S,
        source: S::u32s,
        under: S::u32s,
        mask: S::u32s,
    ) -> S::u32s {
        merge::<S>(mask, source | self.0, under)
    }
}

#[derive(Clone, Copy)]
struct Keyed<const SIZE: usize>(u32);

impl<const SIZE: usize> Operator for Keyed<SIZE> {
    #[inline(always)]
    fn apply<S: Simd>(self, simd: S, source: S::u32s, under: S::u32s) -> S::u32s {
        #[inline(always)]
        fn keyed<S: Simd, V: SimdInt<S, ByteVector = S::u8s>>(vectors: [S::u32s; 3]) -> S::u32s {
            let (source, key, under): (V, V, V) =
                (vectors[0].bitcast(), vectors[1].bitcast(), vectors[2].bitcast());
            source.simd_eq(key).select(under, source).bitcast()
        }
        let key = repeat_raw::<S, SIZE>(simd, self.0);
        match SIZE {
            1 => keyed::<S, S::u8s>([source, key, under]),
            2 => keyed::<S, S::u16s>([source, key, under]),
            _ => (source & KEY_BITS).simd_eq(key).select(under, source | ALPHA),
        }
    }

    #[inline(always)]
    fn apply_within<S: Simd>(
        self,
        simd: S,
        source: S::u32s,
        under: S::u32s,
        mask: S::u32s,
    ) -> S::u32s {
        merge::<S>(mask, self.apply(simd, source, under), under)
    }
}

#[derive(Clone, Copy)]
struct CutOut;

impl Operator for CutOut {
    #[inline(always)]
    fn apply<S: Simd>(self, _: S, source: S::u32s, under: S::u32s) -> S::u32s {
        math::solid::<S>(source).select(source, under)
    }
}

#[derive(Clone, Copy)]
struct Over;

impl Operator for Over {
    #[inline(always)]
    fn apply<S: Simd>(self, _: S, source: S::u32s, under: S::u32s) -> S::u32s {
        math::over::<S>(source, under)
    }
}

#[derive(Clone, Copy)]
struct StraightOver;

impl Operator for StraightOver {
    #[inline(always)]
    fn apply<S: Simd>(self, simd: S, source: S::u32s, under: S::u32s) -> S::u32s {
        // Nothing has classified these pixels, but most pixel art is cut out.
        if math::partial::<S>(source).any_true() {
            math::over::<S>(math::premultiply::<S>(source), under)
        } else {
            CutOut.apply(simd, source, under)
        }
    }
}

#[derive(Clone, Copy)]
struct Add;

impl Operator for Add {
    #[inline(always)]
    fn apply<S: Simd>(self, _: S, source: S::u32s, under: S::u32s) -> S::u32s {
        math::add::<S>(source, under)
    }
}

#[derive(Clone, Copy)]
struct Rows<'a> {
    block: Block,
    source: &'a [u8],
    source_stride: usize,
}

impl Rows<'_> {
    #[inline(never)]
    fn draw(self, target: &mut Target, operator: impl Operator) {
        let row_bytes = (self.block.width as usize) << target.layout.shift();
        let job =
            Job { rows: self, row_bytes, stride: target.stride, bytes: target.bytes, operator };
        target.cpu.run(row_bytes, job);
    }
}

struct Job<'a, O> {
    rows: Rows<'a>,
    row_bytes: usize,
    bytes: &'a mut [u8],
    stride: usize,
    operator: O,
}

impl<O: Operator> Kernel for Job<'_, O> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self {
            rows: Rows { block, source, source_stride },
            row_bytes,
            bytes,
            stride,
            operator,
        } = self;
        let whole = (row_bytes - 1) / width::<S>() * width::<S>();
        let mask = first(simd, row_bytes - whole);
        let (mut from, mut to) = (0, block.at);
        for _ in 0..block.height {
            let pairs = source[from..from + whole]
                .chunks_exact(width::<S>())
                .zip(bytes[to..to + whole].chunks_exact_mut(width::<S>()));
            for (source, under) in pairs {
                store::<S>(
                    under,
                    0,
                    operator.apply(simd, load(simd, source, 0), load(simd, under, 0)),
                );
            }
            let (last, under) = (load(simd, source, from + whole), load(simd, bytes, to + whole));
            store::<S>(bytes, to + whole, operator.apply_within(simd, last, under, mask));
            from += source_stride;
            to += stride;
        }
    }
}
