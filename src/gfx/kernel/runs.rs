//! Wide 32-bit sprites, which are worth a branch: what is clear at the ends of
//! a row is skipped, and its longest opaque run is copied rather than blended.

use fearless_simd::prelude::*;

use super::lanes::{first, read, update, width};
use super::operator::{CutOut, Operator, Over};
use super::rows::Rows;
use crate::gfx::simd::{Cpu, Kernel};
use crate::gfx::source::{Alpha, Pixels};
use crate::gfx::target::Target;

/// For one row, as little-endian columns: where what shows begins, where its
/// longest opaque run begins and ends, and where what shows ends.
pub type Run = [[u8; 2]; 4];

/// Vectors in a row from which runs beat drawing every pixel.
pub const MIN_VECTORS: usize = 8;

pub fn measure(row: &[[u8; 4]]) -> Run {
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
    [start, longest.start, longest.end, end].map(|column| (column as u16).to_le_bytes())
}

/// The pixels of a row that still go through the operator.
pub fn blended(run: &Run) -> usize {
    let [start, solid_start, solid_end, end] = run.map(u16::from_le_bytes);
    usize::from(solid_start - start + (end - solid_end))
}

/// Draws cut-out or premultiplied texels, with a run for each row, onto an opaque target.
pub fn draw(target: &mut Target, pixels: &Pixels, runs: &[Run], corner: (i64, i64)) {
    let cpu = target.cpu;
    let Some((rows, [skipped, above])) = Rows::clip(target, pixels, corner) else { return };
    let runs = &runs[above as usize..];
    if pixels.alpha == Alpha::Cut {
        Job { rows, runs, skipped, operator: CutOut }.draw(cpu);
    } else {
        Job { rows, runs, skipped, operator: Over }.draw(cpu);
    }
}

struct Job<'a, O> {
    rows: Rows<'a>,
    /// From the first visible row on.
    runs: &'a [Run],
    /// The columns that are clipped off at the left.
    skipped: u32,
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
        let Job { ref mut rows, runs, skipped, operator } = *self;
        let (vector, row_bytes) = (width::<S>(), rows.row_bytes as usize);
        let whole = row_bytes / vector * vector;
        let (span, mask) = (row_bytes.next_multiple_of(vector), first(simd, row_bytes - whole));
        for (y, run) in runs[..rows.height as usize].iter().enumerate() {
            let (at, from) = (y * rows.stride as usize, y * rows.source_stride as usize);
            let (Some(row), Some(source)) =
                (rows.bytes.get_mut(at..at + span), rows.source.get(from..from + span))
            else {
                return;
            };
            let [start, solid_start, solid_end, end] = run.map(|column| {
                (u32::from(u16::from_le_bytes(column)).saturating_sub(skipped) as usize * 4)
                    .min(row_bytes)
            });
            // Vectors keep to one grid, so that the loops' lengths change slowly from row to row.
            let mut x = start / vector * vector;
            for (until, solid) in [
                (solid_start.min(whole), false),
                (solid_end / vector * vector, true),
                (end.min(whole), false),
            ] {
                while x < until {
                    let texels = read(simd, &source[x..][..vector]);
                    update(
                        simd,
                        &mut row[x..][..vector],
                        #[inline(always)]
                        |under| {
                            if solid { texels } else { operator.apply::<S>([texels; 2], under) }
                        },
                    );
                    x += vector;
                }
            }
            if end > whole {
                let texels = read(simd, &source[whole..][..vector]);
                update(
                    simd,
                    &mut row[whole..][..vector],
                    #[inline(always)]
                    |under| operator.apply_within::<S>([texels; 2], under, mask),
                );
            }
            rows.left -= 1;
        }
    }
}
