//! Packs glyphs into a font's bytes. The build script compiles this file too.

use alloc::{vec, vec::Vec};

use super::packed::{Header, MISSING, Metrics};

#[derive(Default)]
pub struct FontBuilder {
    /// Each glyph's code, and where its pixels begin.
    glyphs: Vec<(u32, Metrics, u32)>,
    pixels: Vec<u8>,
}

impl FontBuilder {
    /// Adds a glyph from its packed mask, and its colours if it has any. Of two
    /// with one code the first counts.
    pub fn add(&mut self, code: u32, metrics: Metrics, mask: &[u8], rgba: &[u8]) {
        self.glyphs.push((code, metrics, self.pixels.len() as u32));
        self.pixels.extend_from_slice(mask);
        self.pixels.extend_from_slice(rgba);
    }

    /// Adds a glyph by asking about each pixel.
    pub fn draw(
        &mut self,
        code: u32,
        metrics: Metrics,
        rgba: &[u8],
        is_set: impl Fn(u8, u8) -> bool,
    ) {
        let mut mask = vec![0; metrics.stride() * usize::from(metrics.height)];
        for (y, x) in (0..metrics.height).flat_map(|y| (0..metrics.width).map(move |x| (y, x))) {
            mask[usize::from(y) * metrics.stride() + usize::from(x / 8)] |=
                u8::from(is_set(x, y)) << (x % 8);
        }
        self.add(code, metrics, &mask, rgba);
    }

    pub fn finish(mut self, ascent: i16, descent: i16, notice: &str) -> Vec<u8> {
        let height = (ascent - ascent / 8).clamp(3, 255) as u8;
        let width = (height / 3 * 2).max(3);
        let (top, advance) = (-i16::from(height), width + 2);
        let missing = Metrics { left: 1, top, width, height, advance, colored: false };
        if self.glyphs.iter().all(|glyph| glyph.0 != MISSING) {
            self.draw(MISSING, missing, &[], |x, y| x % (width - 1) == 0 || y % (height - 1) == 0);
        }

        self.glyphs.sort_by_key(|glyph| glyph.0);
        self.glyphs.dedup_by_key(|glyph| glyph.0);
        let boxes = self.glyphs.iter().map(|glyph| glyph.1);
        let header = Header {
            glyphs: self.glyphs.len() as u32,
            notice_length: notice.len() as u32,
            ascent,
            descent,
            ink_top: boxes.clone().map(|glyph| glyph.top).min().unwrap_or(0),
            ink_bottom: boxes.map(|glyph| glyph.top + i16::from(glyph.height)).max().unwrap_or(0),
        };
        let records =
            self.glyphs.iter().map(|&(code, glyph, offset)| glyph.to_record(code, offset));
        let records: Vec<_> = records.collect();
        [&header.to_bytes(), records.as_flattened(), notice.as_bytes(), &self.pixels].concat()
    }
}
