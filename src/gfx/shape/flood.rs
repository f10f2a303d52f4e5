//! Flood fill.

use alloc::{vec, vec::Vec};

use crate::geom::Point;
use crate::gfx::canvas::Canvas;
use crate::gfx::format::Format;
use crate::gfx::paint::Paint;
use crate::gfx::pen::Pen;
use crate::gfx::target::{Area, Target};

impl<F: Format> Canvas<'_, F> {
    /// Paints the pixel at `at`, and all of its colour or index that join it by
    /// their sides, within the clip. Unlike all other drawing, this allocates.
    pub fn flood_fill(&mut self, at: impl Into<Point>, paint: impl Into<Paint>) {
        let seed = self.target.locate(at.into());
        flood(&mut self.target, seed, paint.into());
    }
}

fn flood(target: &mut Target, seed: (i64, i64), paint: Paint) {
    let Some(old) = target.read(target.layout, seed) else { return };
    let (pen, clip) = (Pen::new(target, paint), target.clip);
    let columns = (clip.right - clip.left + 63) / 64;
    let words = vec![0; (columns * (clip.bottom - clip.top)) as usize];
    let mut closed = Closed { old, columns, words };

    // Pixels that touch the fill: a column of words, a row, and their bits.
    let (x, mut seeds) = (seed.0 - clip.left, Vec::with_capacity(32));
    seeds.push((x / 64, seed.1, 1u64 << (x % 64)));
    while let Some((column, y, bits)) = seeds.pop() {
        let Some(word) = closed.word(target, column, y).filter(|word| bits & !**word != 0) else {
            continue;
        };
        let filled = spread(bits & !*word, !*word);
        *word |= filled;
        let (start, end) = (filled.trailing_zeros(), u64::BITS - filled.leading_zeros());
        let corner = (clip.left + 64 * column + i64::from(start), y);
        pen.stencil(target, Area::new(corner, end - start, 1), &[filled >> start]);
        let beside = [(column - 1, y, filled << 63), (column + 1, y, filled >> 63)];
        seeds.extend(beside.into_iter().filter(|seed| seed.2 != 0));
        seeds.extend([(column, y - 1, filled), (column, y + 1, filled)]);
    }
}

/// The runs of set bits in `open` that hold one of `bits`.
fn spread(mut bits: u64, open: u64) -> u64 {
    let (mut up, mut down) = (open, open);
    for reach in [1, 2, 4, 8, 16, 32] {
        bits |= bits << reach & up | bits >> reach & down;
        (up, down) = (up & up << reach, down & down >> reach);
    }
    bits
}

/// The pixels of the clip that are not to be filled, or not again, a bit each. Their
/// colour cannot say so, since a dithered or faint paint can leave a pixel as it was.
struct Closed {
    old: u32,
    columns: i64,
    /// Each is 0 until the fill first touches it, and is then read from the target.
    words: Vec<u64>,
}

impl Closed {
    /// `None` outside the clip.
    #[inline]
    fn word(&mut self, target: &Target, column: i64, y: i64) -> Option<&mut u64> {
        let area = target.visible(Area::new((target.clip.left + 64 * column, y), 64, 1))?;
        let word = &mut self.words[((y - target.clip.top) * self.columns + column) as usize];
        if *word == 0 {
            let block = target.block(area);
            let (bytes, count) = (&target.bytes[block.at as usize..], block.width as usize);
            let counted = if target.translucent { u32::MAX } else { 0x00ff_ffff };
            *word = !match target.layout.bytes() {
                1 => equal::<1>(&bytes[..count], self.old, 0xff),
                2 => equal::<2>(&bytes[..2 * count], self.old, 0xffff),
                _ => equal::<4>(&bytes[..4 * count], self.old, counted),
            };
        }
        Some(word)
    }
}

/// A bit for each of up to 64 pixels whose `counted` bits are those of `raw`.
fn equal<const SIZE: usize>(pixels: &[u8], raw: u32, counted: u32) -> u64 {
    let mut flags = [0u8; 64];
    for (flag, pixel) in flags.iter_mut().zip(pixels.as_chunks::<SIZE>().0) {
        let mut bytes = [0; 4];
        bytes[..SIZE].copy_from_slice(pixel);
        *flag = ((u32::from_le_bytes(bytes) ^ raw) & counted == 0).into();
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gather(eight))
}
