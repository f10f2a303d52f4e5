//! One colour laid on blocks or through a one-bit stencil: shapes, text, clear and fade.

use fearless_simd::prelude::*;

use super::lanes::{Walk, first, indexes, merge, splat, splat_raw, update, width, window};
use super::math::{self, ALPHA};
use super::rgb565::{self, Channels, byte_order};
use super::{scalar, translucent};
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
}

/// Up to 64 pixels of each of some rows, a bit each from the lowest.
pub struct Stencil<'a> {
    /// The byte offset of the top left pixel.
    pub at: u32,
    pub width: u32,
    pub rows: &'a [u64],
}

/// Which pixels to mark, none of them twice and all inside the clip.
pub trait Marks {
    /// As `Kernel::TINY`.
    const TINY: bool = false;

    /// The pixels in the widest row.
    fn width(&self) -> u32;

    fn mark<S: Simd, B: Brush>(&self, simd: S, bytes: &mut [u8], stride: u32, brush: B);
}

impl Marks for Block {
    const TINY: bool = true;

    #[inline(always)]
    fn width(&self) -> u32 {
        self.width
    }

    #[inline(always)]
    fn mark<S: Simd, B: Brush>(&self, simd: S, bytes: &mut [u8], stride: u32, brush: B) {
        let (vector, mut row_bytes, mut height) =
            (width::<S>() as u32, self.width * B::SIZE as u32, self.height);
        if row_bytes == stride {
            (row_bytes, height) = (row_bytes * height, 1);
        }
        let mut body = 0;
        if row_bytes > vector {
            body = row_bytes / vector * vector;
            for y in 0..height {
                for piece in
                    bytes[window(self.at + y * stride, body)].chunks_exact_mut(width::<S>())
                {
                    update(
                        simd,
                        piece,
                        #[inline(always)]
                        |under| brush.coat(simd, under),
                    );
                }
            }
        }
        if body < row_bytes {
            let mask = first(simd, (row_bytes - body) as usize);
            let walk = Walk { at: self.at + body, step: stride, len: width::<S>() };
            walk.update(
                simd,
                bytes,
                0..height,
                #[inline(always)]
                |_, under| merge::<S>(mask, brush.coat(simd, under), under),
            );
        }
    }
}

impl Marks for [Block] {
    #[inline(always)]
    fn width(&self) -> u32 {
        self.iter().map(|block| block.width).max().unwrap_or(0)
    }

    #[inline(always)]
    fn mark<S: Simd, B: Brush>(&self, simd: S, bytes: &mut [u8], stride: u32, brush: B) {
        for block in self {
            block.mark(simd, bytes, stride, brush);
        }
    }
}

impl Marks for Stencil<'_> {
    #[inline(always)]
    fn width(&self) -> u32 {
        self.width
    }

    #[inline(always)]
    fn mark<S: Simd, B: Brush>(&self, simd: S, bytes: &mut [u8], stride: u32, brush: B) {
        #[inline(always)]
        fn choose<S: Simd, V: SimdInt<S, ByteVector = S::u8s>>(
            bits: u64,
            new: S::u32s,
            old: S::u32s,
        ) -> S::u32s {
            V::Mask::from_bitmask(new.token(), bits)
                .select(new.bitcast::<V>(), old.bitcast::<V>())
                .bitcast()
        }
        let mut x = 0;
        while x < self.width {
            let walk = Walk { at: self.at + x * B::SIZE as u32, step: stride, len: width::<S>() };
            // A 32-bit lane can test its own bit of a row's half, loaded straight into every lane.
            let (halves, half) =
                (bytemuck::must_cast_slice::<_, [u32; 2]>(self.rows), x as usize / 32 % 2);
            let own_bit = splat(simd, 1) << (indexes(simd) + x % 32);
            walk.update(
                simd,
                bytes,
                self.rows.iter().zip(halves),
                #[inline(always)]
                |(&row, halves), under| match B::SIZE {
                    1 => choose::<S, S::u8s>(row >> x, brush.coat(simd, under), under),
                    2 => choose::<S, S::u16s>(row >> x, brush.coat(simd, under), under),
                    _ => (own_bit & halves[half])
                        .simd_eq(own_bit)
                        .select(brush.coat(simd, under), under),
                },
            );
            x += (width::<S>() / B::SIZE) as u32;
        }
    }
}

#[inline(always)]
pub fn draw(target: &mut Target, ink: Ink, marks: &(impl Marks + ?Sized)) {
    let big_endian = target.layout == Layout::Rgb565Be;
    match (ink, target.layout.bytes()) {
        (Ink::Nothing, _) => {}
        (Ink::Replace(raw), 1) => run(target, marks, Replace::<1>(raw)),
        (Ink::Replace(raw), 2) => run(target, marks, Replace::<2>(raw)),
        (Ink::Replace(raw), _) => run(target, marks, Replace::<4>(raw)),
        (Ink::Blend(texel), 2) => run(target, marks, Over565 { texel, big_endian }),
        (Ink::Blend(texel), _) if target.translucent => run(target, marks, OverTranslucent(texel)),
        (Ink::Blend(texel), _) => run(target, marks, Over(texel)),
    }
}

/// Leaves each pixel `kept` 255ths of its distance from the raw pixel `goal`.
pub fn fade(target: &mut Target, block: &Block, goal: u32, kept: u8) {
    match target.layout {
        _ if target.cpu.is_scalar() => scalar::fade(target, block, goal, kept),
        Layout::Rgb565 | Layout::Rgb565Be => run(
            target,
            block,
            Fade565 { goal, kept, big_endian: target.layout == Layout::Rgb565Be },
        ),
        _ if goal == ALPHA => run(target, block, FadeToBlack(kept)),
        _ => run(target, block, Fade { goal, kept }),
    }
}

#[inline(always)]
fn run<B: Brush>(target: &mut Target, marks: &(impl Marks + ?Sized), brush: B) {
    target.cpu.run(marks.width() as usize * B::SIZE, &mut Job { target, marks, brush });
}

/// An ink, for pixels of one size.
pub trait Brush: Copy {
    const SIZE: usize;

    /// A vector of packed pixels, as the ink leaves them.
    fn coat<S: Simd>(self, simd: S, under: S::u32s) -> S::u32s;
}

struct Job<'a, 'b, M: ?Sized, B> {
    target: &'a mut Target<'b>,
    marks: &'a M,
    brush: B,
}

impl<M: Marks + ?Sized, B: Brush> Kernel for &mut Job<'_, '_, M, B> {
    const TINY: bool = M::TINY;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.marks.mark(simd, self.target.bytes, self.target.stride as u32, self.brush);
    }
}

#[derive(Clone, Copy)]
struct Replace<const SIZE: usize>(u32);

impl<const SIZE: usize> Brush for Replace<SIZE> {
    const SIZE: usize = SIZE;

    #[inline(always)]
    fn coat<S: Simd>(self, simd: S, _: S::u32s) -> S::u32s {
        splat_raw::<S, SIZE>(simd, self.0)
    }
}

/// Declares brushes, each with the size of its pixels and its coat.
macro_rules! brushes {
    ($($name:ident: $size:literal = |$this:ident, $simd:pat_param, $under:ident| $coat:expr;)*) => {$(
        impl Brush for $name {
            const SIZE: usize = $size;

            #[inline(always)]
            fn coat<S: Simd>($this, $simd: S, $under: S::u32s) -> S::u32s {
                $coat
            }
        }
    )*};
}

#[derive(Clone, Copy)]
struct Over(u32);

#[derive(Clone, Copy)]
struct OverTranslucent(u32);

#[derive(Clone, Copy)]
struct Over565 {
    texel: u32,
    big_endian: bool,
}

#[derive(Clone, Copy)]
struct Fade {
    goal: u32,
    kept: u8,
}

/// Half the work of `Fade`, since no colour lies below its goal and alpha only above.
#[derive(Clone, Copy)]
struct FadeToBlack(u8);

#[derive(Clone, Copy)]
struct Fade565 {
    goal: u32,
    kept: u8,
    big_endian: bool,
}

brushes! {
    Over: 4 = |self, simd, under| math::over::<S>(math::premultiply::<S>(splat(simd, self.0)), under);
    OverTranslucent: 4 = |self, simd, under| translucent::mend::<S>(splat(simd, self.0), under, Over(self.0).coat(simd, under), Blend::Over);
    Over565: 2 = |self, simd, under| {
        let color = math::premultiply::<S>(splat(simd, self.texel));
        byte_order::<S>(Channels::<S>::of(color, color).over(byte_order::<S>(under, self.big_endian)), self.big_endian)
    };
    Fade: 4 = |self, simd, under| math::fade::<S>(under, splat(simd, self.goal), self.kept);
    FadeToBlack: 4 = |self, _, under| math::darken::<S>(under ^ ALPHA, self.0) ^ ALPHA;
    Fade565: 2 = |self, simd, under| {
        let goal = byte_order::<S>(splat_raw::<S, 2>(simd, self.goal), self.big_endian);
        byte_order::<S>(rgb565::fade::<S>(byte_order::<S>(under, self.big_endian), goal, self.kept), self.big_endian)
    };
}
