//! One colour laid on blocks or through a one-bit stencil: shapes, text, clear and fade.

use fearless_simd::prelude::*;

use super::codec::{
    byte_order, decode_565, encode_565, fields_565, pack_565, repeat_raw, unpack_565,
};
use super::lanes::{first, load, merge, splat, store, width};
use super::math::{self, factors};
use super::translucent;
use crate::gfx::format::Layout;
use crate::gfx::options::Blend;
use crate::gfx::simd::Kernel;
use crate::gfx::target::{Block, Target};

/// What happens to a marked pixel.
#[derive(Clone, Copy, Debug)]
pub enum Ink {
    Nothing,
    /// It becomes this raw pixel.
    Replace(u32),
    /// This straight texel is blended onto it.
    Blend(u32),
    /// It keeps `kept` 255ths of its distance from the texel `goal`.
    Fade {
        goal: u32,
        kept: u8,
    },
}

/// Up to 64 pixels of each of some rows, a bit each from the lowest.
#[derive(Clone, Copy)]
pub struct Stencil<'a> {
    /// The byte offset of the top left pixel.
    pub at: usize,
    pub width: u32,
    pub rows: &'a [u64],
}

/// Which pixels to mark, none of them twice and all inside the clip.
pub trait Marks: Copy {
    /// The pixels in the widest row.
    fn width(self) -> u32;

    fn mark<S: Simd, const SIZE: usize>(
        self,
        simd: S,
        bytes: &mut [u8],
        stride: usize,
        coat: impl Coat<S>,
    );
}

/// A vector of packed pixels, as the ink leaves them.
pub trait Coat<S: Simd>: Fn(S::u32s) -> S::u32s {}

impl<S: Simd, T: Fn(S::u32s) -> S::u32s> Coat<S> for T {}

impl Marks for &[Block] {
    #[inline(always)]
    fn width(self) -> u32 {
        self.iter().map(|block| block.width).max().unwrap_or(0)
    }

    #[inline(always)]
    fn mark<S: Simd, const SIZE: usize>(
        self,
        simd: S,
        bytes: &mut [u8],
        stride: usize,
        coat: impl Coat<S>,
    ) {
        for block in self {
            let (mut row_bytes, mut height) = (block.width as usize * SIZE, block.height);
            if row_bytes == stride {
                (row_bytes, height) = (row_bytes * height as usize, 1);
            }
            let whole = (row_bytes - 1) / width::<S>() * width::<S>();
            let mask = first(simd, row_bytes - whole);
            let mut at = block.at;
            for _ in 0..height {
                for vector in bytes[at..at + whole].chunks_exact_mut(width::<S>()) {
                    store::<S>(vector, 0, coat(load(simd, vector, 0)));
                }
                let under = load(simd, bytes, at + whole);
                store::<S>(bytes, at + whole, merge::<S>(mask, coat(under), under));
                at += stride;
            }
        }
    }
}

impl Marks for Stencil<'_> {
    #[inline(always)]
    fn width(self) -> u32 {
        self.width
    }

    #[inline(always)]
    fn mark<S: Simd, const SIZE: usize>(
        self,
        simd: S,
        bytes: &mut [u8],
        stride: usize,
        coat: impl Coat<S>,
    ) {
        #[inline(always)]
        fn choose<S: Simd, V: SimdInt<S, ByteVector = S::u8s>>(
            simd: S,
            bits: u64,
            new: S::u32s,
            old: S::u32s,
        ) -> S::u32s {
            V::Mask::from_bitmask(simd, bits)
                .select(new.bitcast::<V>(), old.bitcast::<V>())
                .bitcast()
        }
        for x in (0..self.width as usize).step_by(width::<S>() / SIZE) {
            let mut at = self.at + x * SIZE;
            for row in self.rows {
                let under = load(simd, bytes, at);
                let marked = match SIZE {
                    1 => choose::<S, S::u8s>(simd, row >> x, coat(under), under),
                    2 => choose::<S, S::u16s>(simd, row >> x, coat(under), under),
                    _ => choose::<S, S::u32s>(simd, row >> x, coat(under), under),
                };
                store::<S>(bytes, at, marked);
                at += stride;
            }
        }
    }
}

pub fn draw(target: &mut Target, ink: Ink, marks: impl Marks) {
    let swapped = target.layout == Layout::Rgb565Be;
    match (ink, target.layout.bytes()) {
        (Ink::Nothing, _) => {}
        (Ink::Replace(raw), 1) => run(target, marks, Replace::<1>(raw)),
        (Ink::Replace(raw), 2) => run(target, marks, Replace::<2>(raw)),
        (Ink::Replace(raw), _) => run(target, marks, Replace::<4>(raw)),
        (Ink::Blend(texel), 2) => run(target, marks, Over565 { texel, swapped }),
        (Ink::Blend(texel), _) if target.translucent => run(target, marks, OverTranslucent(texel)),
        (Ink::Blend(texel), _) => run(target, marks, Over(texel)),
        (Ink::Fade { goal, kept }, 2) => run(target, marks, Fade::<2> { goal, kept, swapped }),
        (Ink::Fade { goal, kept }, _) => run(target, marks, Fade::<4> { goal, kept, swapped }),
    }
}

#[inline(always)]
fn run<B: Brush>(target: &mut Target, marks: impl Marks, brush: B) {
    let job = Job { bytes: target.bytes, stride: target.stride, marks, brush };
    target.cpu.run(marks.width() as usize * B::SIZE, job);
}

/// An ink, for pixels of one size.
trait Brush: Copy {
    const SIZE: usize;

    fn coat<S: Simd>(self, simd: S, under: S::u32s) -> S::u32s;
}

struct Job<'a, M, B> {
    bytes: &'a mut [u8],
    stride: usize,
    marks: M,
    brush: B,
}

impl<M: Marks, B: Brush> Kernel for Job<'_, M, B> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { bytes, stride, marks, brush } = self;
        match B::SIZE {
            1 => marks.mark::<S, 1>(
                simd,
                bytes,
                stride,
                #[inline(always)]
                |under| brush.coat(simd, under),
            ),
            2 => marks.mark::<S, 2>(
                simd,
                bytes,
                stride,
                #[inline(always)]
                |under| brush.coat(simd, under),
            ),
            _ => marks.mark::<S, 4>(
                simd,
                bytes,
                stride,
                #[inline(always)]
                |under| brush.coat(simd, under),
            ),
        }
    }
}

#[derive(Clone, Copy)]
struct Replace<const SIZE: usize>(u32);

impl<const SIZE: usize> Brush for Replace<SIZE> {
    const SIZE: usize = SIZE;

    #[inline(always)]
    fn coat<S: Simd>(self, simd: S, _: S::u32s) -> S::u32s {
        repeat_raw::<S, SIZE>(simd, self.0)
    }
}

#[derive(Clone, Copy)]
struct Over(u32);

impl Brush for Over {
    const SIZE: usize = 4;

    #[inline(always)]
    fn coat<S: Simd>(self, simd: S, under: S::u32s) -> S::u32s {
        math::over::<S>(math::premultiply::<S>(splat(simd, self.0)), under)
    }
}

#[derive(Clone, Copy)]
struct OverTranslucent(u32);

impl Brush for OverTranslucent {
    const SIZE: usize = 4;

    #[inline(always)]
    fn coat<S: Simd>(self, simd: S, under: S::u32s) -> S::u32s {
        translucent::blend::<S>(splat(simd, self.0), under, Blend::Over)
    }
}

/// Maps each RGB565 word of a vector, giving `map` one to a lane.
#[inline(always)]
fn each_word<S: Simd>(words: S::u32s, swapped: bool, map: impl Fn(S::u32s) -> S::u32s) -> S::u32s {
    let words = byte_order::<S>(words, swapped);
    byte_order::<S>(map(words) | map(words >> 16) << 16, swapped)
}

#[derive(Clone, Copy)]
struct Over565 {
    texel: u32,
    swapped: bool,
}

impl Brush for Over565 {
    const SIZE: usize = 2;

    #[inline(always)]
    fn coat<S: Simd>(self, simd: S, under: S::u32s) -> S::u32s {
        each_word::<S>(
            under,
            self.swapped,
            #[inline(always)]
            |raw| encode_565(simd, Over(self.texel).coat(simd, decode_565::<S>(raw))),
        )
    }
}

#[derive(Clone, Copy)]
struct Fade<const SIZE: usize> {
    goal: u32,
    kept: u8,
    swapped: bool,
}

impl<const SIZE: usize> Brush for Fade<SIZE> {
    const SIZE: usize = SIZE;

    #[inline(always)]
    fn coat<S: Simd>(self, simd: S, under: S::u32s) -> S::u32s {
        let (goal, kept) =
            (splat(simd, self.goal), factors(simd, u32::from(self.kept) * 0x0101_0101));
        if SIZE == 4 {
            return math::fade(under, goal, kept);
        }
        // On the 5 and 6 bits themselves: widened, a small step would round back to where it began.
        let goal = fields_565(simd, goal);
        each_word::<S>(
            under,
            self.swapped,
            #[inline(always)]
            |raw| pack_565::<S>(math::fade(unpack_565::<S>(raw), goal, kept)),
        )
    }
}
