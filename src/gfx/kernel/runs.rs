//! Wide 32-bit sprites, which are worth a branch: what is clear at the ends of
//! a row is skipped, and its longest opaque run is copied rather than blended.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{WIDEST, first, indexes, read, update, width};
use super::math::ALPHA;
use super::operator::{CutOut, Operator, Over};
use super::rows::Rows;
use crate::gfx::simd::{Cpu, Kernel};
use crate::gfx::source::{Alpha, Pixels};
use crate::gfx::target::Target;

/// A target that leaves room for its sprites in a second-level cache of 1 MiB.
const CACHED_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, Debug)]
struct Run {
    /// Where what shows in the row begins, where its longest opaque run begins
    /// and ends, and where what shows ends.
    columns: [u16; 4],
    /// Where that run begins in `Runs::packed`.
    packed: u32,
}

#[derive(Clone, Debug)]
pub struct Runs {
    rows: Vec<Run>,
    /// A cut-out sprite's opaque runs, three bytes a pixel. Copying them is
    /// bound by the caches, so a quarter less to read is time saved, where
    /// one instruction unpacks them. Otherwise this is empty.
    packed: Vec<u8>,
}

impl Runs {
    /// `None` unless runs beat drawing every one of these prepared texels.
    pub fn measure(pixels: &Pixels) -> Option<Self> {
        let (width, height) = (pixels.width as usize, pixels.height as usize);
        // Cutting out is so cheap that beating it takes longer rows than beating blending does.
        let (least_width, least_vectors) =
            if pixels.alpha == Alpha::Cut { (128, 16) } else { (32, 8) };
        if pixels.alpha == Alpha::Opaque
            || height < 8
            || width < least_width
            || width * 4 < least_vectors * Cpu::current().width()
        {
            return None;
        }
        let (mut runs, mut saved) =
            (Self { rows: Vec::with_capacity(height), packed: Vec::new() }, 0);
        let packs = pixels.alpha == Alpha::Cut && Cpu::current().width() == WIDEST;
        for row in pixels.bytes.as_chunks().0.chunks(width).take(height) {
            let (shown, solid) = measure_row(row);
            let columns =
                [shown.start, solid.start, solid.end, shown.end].map(|column| column as u16);
            runs.rows.push(Run { columns, packed: runs.packed.len() as u32 });
            saved += width - shown.len() + solid.len();
            if packs {
                runs.packed.extend(row[solid].iter().flat_map(|&[a, b, c, _]| [a, b, c]));
            }
        }
        runs.packed.extend(&[0; WIDEST][..if packs { WIDEST } else { 0 }]);
        runs.packed.shrink_to_fit();
        (saved > width * height / 4).then_some(runs)
    }

    /// Whether they beat whole rows on this target. Masked stores cut out faster
    /// than runs can be copied, for as long as the target stays in the second-level cache.
    #[inline]
    pub fn suit(&self, target: &Target) -> bool {
        !(target.translucent || target.cpu.is_scalar())
            && (self.packed.is_empty() || target.bytes.len() > CACHED_BYTES)
    }

    /// Draws the texels that these runs were measured from, onto an opaque target.
    pub fn draw(&self, target: &mut Target, pixels: &Pixels, corner: (i64, i64)) {
        let cpu = target.cpu;
        let Some((rows, skipped)) = Rows::clip(target, pixels, corner) else { return };
        if pixels.alpha == Alpha::Cut {
            Job { rows, runs: self, skipped, operator: CutOut }.draw(cpu);
        } else {
            Job { rows, runs: self, skipped, operator: Over }.draw(cpu);
        }
    }
}

/// The columns that show, and the longest opaque run among them.
fn measure_row(row: &[[u8; 4]]) -> (Range<usize>, Range<usize>) {
    let start = row.iter().position(|texel| texel[3] != 0).unwrap_or(0);
    let end = row.iter().rposition(|texel| texel[3] != 0).map_or(0, |last| last + 1);
    let (mut longest, mut at) = (start..start, start);
    while at < end && end - at > longest.len() {
        let length = row[at..end].iter().position(|texel| texel[3] != 255).unwrap_or(end - at);
        if length > longest.len() {
            longest = at..at + length;
        }
        at += length + 1;
    }
    (start..end, longest)
}

struct Job<'a, O> {
    rows: Rows<'a>,
    runs: &'a Runs,
    /// The columns and rows that are clipped off at the left and top.
    skipped: [u32; 2],
    operator: O,
}

impl<O: Operator> Job<'_, O> {
    #[inline(always)]
    fn draw(mut self, cpu: Cpu) {
        cpu.run(usize::MAX, &mut self);
        self.rows.finish(cpu, self.operator);
    }
}

impl<O: Operator> Kernel for &mut Job<'_, O> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Job { ref mut rows, runs, skipped: [skipped, above], operator } = *self;
        let (vector, row_bytes, skipped) =
            (width::<S>(), rows.row_bytes as usize, skipped as usize);
        let (stride, source_stride) = (rows.stride as usize, rows.source_stride as usize);
        let (span, clipped) = (row_bytes + vector, row_bytes != source_stride);
        let (mut bytes, mut source, mut left) = (&mut *rows.bytes, rows.source, rows.height);
        for run in &runs.rows[above as usize..][..left as usize] {
            if bytes.len() < span.max(stride) || source.len() < span.max(source_stride) {
                break;
            }
            let (row, texels) = (&mut bytes[..span], &source[..span]);
            let mut columns = run.columns.map(|column| usize::from(column) * 4);
            if clipped {
                columns = columns.map(|column| column.saturating_sub(skipped * 4).min(row_bytes));
            }
            let [start, solid_start, solid_end, end] = columns;

            // On the source's grid of vectors, a soft rim's loads are aligned and its loops' lengths steady.
            let on_grid = runs.packed.is_empty() && vector == WIDEST;
            let start =
                if on_grid && start < solid_start { start / vector * vector } else { start };
            let mut x = blend(simd, operator, row, texels, start..solid_start, end);
            if on_grid {
                while x + vector <= solid_end {
                    let solid = read(simd, &texels[x..x + vector]);
                    update(
                        simd,
                        &mut row[x..x + vector],
                        #[inline(always)]
                        |_| solid,
                    );
                    x += vector;
                }
            } else if solid_end >= x + vector {
                if const { width::<S>() == WIDEST } && !runs.packed.is_empty() {
                    let from =
                        run.packed as usize + (skipped + x / 4 - usize::from(run.columns[1])) * 3;
                    copy::<S, 3>(simd, &mut row[x..solid_end], &runs.packed[from..]);
                } else {
                    copy::<S, 4>(simd, &mut row[x..solid_end], &texels[x..]);
                }
                x = solid_end;
            }
            blend(simd, operator, row, texels, x..end, end);
            (bytes, source, left) = (&mut bytes[stride..], &source[source_stride..], left - 1);
        }
        rows.left = left;
    }
}

/// Covers `part` with vectors, but no byte from `end` on. Returns where the last one stopped.
#[inline(always)]
fn blend<S: Simd>(
    simd: S,
    operator: impl Operator,
    row: &mut [u8],
    texels: &[u8],
    part: Range<usize>,
    end: usize,
) -> usize {
    let mut x = part.start;
    while x < part.end {
        let (texels, mask) = (read(simd, &texels[x..x + width::<S>()]), first(simd, end - x));
        update(
            simd,
            &mut row[x..x + width::<S>()],
            #[inline(always)]
            |under| operator.apply_within::<S>([texels; 2], under, mask),
        );
        x += width::<S>();
    }
    x
}

/// Fills a vector or more with opaque pixels of `SIZE` bytes. The middle is
/// aligned, since a store that fills a cache line need not read it.
#[inline(always)]
fn copy<S: Simd, const SIZE: usize>(simd: S, to: &mut [u8], from: &[u8]) {
    #[inline(always)]
    fn one<S: Simd, const SIZE: usize>(simd: S, to: &mut [u8], from: &[u8]) {
        let mut texels = read(simd, &from[..width::<S>()]);
        if SIZE == 3 {
            texels = texels
                .swizzle_dyn((indexes(simd) * 0x0303_0303 + 0x0202_0100).bitcast::<S::u8s>())
                | ALPHA;
        }
        update(
            simd,
            &mut to[..width::<S>()],
            #[inline(always)]
            |_| texels,
        );
    }
    let (lanes, last) = (width::<S>() / 4, (to.len() - width::<S>()) / 4);
    let aligned = lanes - to.as_ptr().addr() / 4 % lanes;
    one::<S, SIZE>(simd, to, from);
    let mut rest = &from[aligned * SIZE..];
    for piece in to[aligned * 4..].chunks_exact_mut(width::<S>()) {
        one::<S, SIZE>(simd, piece, rest);
        rest = &rest[lanes * SIZE..];
    }
    one::<S, SIZE>(simd, &mut to[last * 4..], &from[last * SIZE..]);
}
