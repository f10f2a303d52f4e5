//! A font as one run of bytes, so that it is the same in flash, in the binary and on the heap.
//!
//! A header, a record for each glyph in the order of the characters, the
//! notice, and then the pixels. The last record is the box for what is missing.
//! Baked fonts store this layout, so a change needs a new version in `baked`.
//! The build script compiles this file too.

use core::sync::atomic::{AtomicU16, Ordering::Relaxed};

/// The length of the header, and of a record.
pub(super) const RECORD: usize = 16;
/// The code of the last record.
pub(super) const MISSING: u32 = u32::MAX;

/// What a font says about all of its glyphs. Rows count down from the baseline.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub glyphs: u32,
    pub notice_length: u32,
    pub ascent: i16,
    pub descent: i16,
    /// The first row that any glyph marks.
    pub ink_top: i16,
    /// The row after the last.
    pub ink_bottom: i16,
}

/// Where a glyph's pixels lie from the pen, which is on the baseline.
#[derive(Clone, Copy, Default)]
pub struct Metrics {
    pub left: i16,
    pub top: i16,
    pub width: u8,
    pub height: u8,
    pub advance: u8,
    /// Whether RGBA pixels follow the mask.
    pub colored: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Glyph<'a> {
    pub metrics: Metrics,
    /// Rows of whole bytes, lowest bit leftmost.
    pub mask: &'a [u8],
    pub rgba: &'a [u8],
}

impl Header {
    pub const fn to_bytes(self) -> [u8; RECORD] {
        let rows = pair(self.ascent, self.descent) | pair(self.ink_top, self.ink_bottom) << 32;
        (self.glyphs as u128 | (self.notice_length as u128) << 32 | rows << 64).to_le_bytes()
    }
}

impl Metrics {
    /// The record of a glyph whose mask begins at `offset` in the pixels.
    pub const fn to_record(self, code: u32, offset: u32) -> [u8; RECORD] {
        let sizes = u32::from_le_bytes([self.width, self.height, self.advance, self.colored as u8]);
        let rest = pair(self.left, self.top) | (sizes as u128) << 32;
        (code as u128 | (offset as u128) << 32 | rest << 64).to_le_bytes()
    }

    pub const fn stride(self) -> usize {
        (self.width as usize).div_ceil(8)
    }
}

const fn pair(low: i16, high: i16) -> u128 {
    low as u16 as u128 | (high as u16 as u128) << 16
}

pub(super) const fn word(record: &[u8; RECORD], index: usize) -> u32 {
    u32::from_le_bytes(record.as_chunks().0[index])
}

pub(super) const fn half(record: &[u8; RECORD], index: usize) -> i16 {
    i16::from_le_bytes(record.as_chunks().0[index])
}

/// The parts of a font's bytes.
#[derive(Clone, Copy)]
pub(super) struct Packed<'a> {
    pub header: Header,
    pub notice: &'a [u8],
    records: &'a [[u8; RECORD]],
    pixels: &'a [u8],
}

impl<'a> Packed<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let records = bytes.as_chunks().0;
        let (glyphs, notice_length) = (word(&records[0], 0), word(&records[0], 1));
        let [ascent, descent, ink_top, ink_bottom] = [4, 5, 6, 7].map(|at| half(&records[0], at));
        let header = Header { glyphs, notice_length, ascent, descent, ink_top, ink_bottom };
        let records = &records[1..][..glyphs as usize];
        let (notice, pixels) =
            bytes[(1 + records.len()) * RECORD..].split_at(notice_length as usize);
        Self { header, notice, records, pixels }
    }

    #[inline]
    pub fn find(&self, character: char) -> Option<Glyph<'a>> {
        // Most fonts begin with all of ASCII.
        let (code, guess) = (u32::from(character), (character as usize).wrapping_sub(' ' as usize));
        let record = self.record(guess, code).or_else(|| self.search(code));
        record.map(|record| self.glyph(record))
    }

    /// The record at an index, if it is this character's.
    #[inline]
    fn record(&self, index: usize, code: u32) -> Option<&'a [u8; RECORD]> {
        self.records.get(index).filter(|record| word(record, 0) == code)
    }

    /// A search of thousands of kanji takes longer than drawing one, and text repeats
    /// from frame to frame. So where each was found is kept, as a guess for any font.
    fn search(&self, code: u32) -> Option<&'a [u8; RECORD]> {
        const SLOTS: usize = if cfg!(feature = "std") { 2048 } else { 2 };
        static FOUND_AT: [AtomicU16; SLOTS] = [const { AtomicU16::new(0) }; SLOTS];
        let slot = &FOUND_AT[(code as usize ^ self.records.len()) % SLOTS];
        self.record(slot.load(Relaxed).into(), code).or_else(|| {
            let index = self.records.binary_search_by_key(&code, |record| word(record, 0)).ok()?;
            slot.store(index as u16, Relaxed);
            self.records.get(index)
        })
    }

    /// Every glyph with its code, ending on the box.
    pub fn glyphs(self) -> impl DoubleEndedIterator<Item = (u32, Glyph<'a>)> {
        self.records.iter().map(move |record| (word(record, 0), self.glyph(record)))
    }

    #[inline]
    fn glyph(&self, record: &[u8; RECORD]) -> Glyph<'a> {
        let [.., width, height, advance, colored] = *record;
        let (left, top) = (half(record, 4), half(record, 5));
        let metrics = Metrics { left, top, width, height, advance, colored: colored != 0 };
        let pixels = &self.pixels[word(record, 1) as usize..];
        let (mask, rest) = pixels.split_at(metrics.stride() * usize::from(height));
        let rgba = &rest[..usize::from(colored) * 4 * usize::from(width) * usize::from(height)];
        Glyph { metrics, mask, rgba }
    }
}
