//! The font type, and the fonts that come with the library.

#[cfg(feature = "alloc")]
use alloc::{sync::Arc, vec::Vec};
use core::fmt;

#[cfg(feature = "alloc")]
use super::builder::FontBuilder;
use super::packed::{Header, MISSING, Metrics, Packed, RECORD};
use crate::gfx::font::{CELL, COUNT, GLYPHS};

/// A bitmap font. Cloning one shares its glyphs.
///
/// A character that it lacks is drawn as a box.
///
/// ```
/// # use blitgrid::prelude::*;
/// assert!(Font::DEFAULT.has('A') && !Font::DEFAULT.has('龍'));
/// ```
#[derive(Clone)]
pub struct Font(pub(super) Bytes);

#[derive(Clone)]
pub(super) enum Bytes {
    Static(&'static [u8]),
    #[cfg(feature = "alloc")]
    Shared(Arc<[u8]>),
}

#[cfg(feature = "japanese")]
macro_rules! built {
    ($name:literal) => {{
        static FONT: Font = Font(Bytes::Static(include_bytes!(concat!(env!("OUT_DIR"), $name))));
        &FONT
    }};
}

impl Font {
    /// Printable ASCII in 8x8 cells: the font of [`Canvas::text`](crate::Canvas::text).
    pub const DEFAULT: &'static Self = {
        static FONT: Font = Font(Bytes::Static(pack_default().as_flattened()));
        &FONT
    };

    /// Kana, the JIS level 1 kanji and the JIS symbols at 12x12, and Latin-1 at 6x12.
    /// Show its [`notice`](Self::notice) somewhere in the game.
    #[cfg(feature = "japanese")]
    pub const JAPANESE: &'static Self = built!("/japanese-12");

    /// Like [`JAPANESE`](Self::JAPANESE), at 16x16 and 8x16.
    #[cfg(feature = "japanese")]
    pub const JAPANESE_LARGE: &'static Self = built!("/japanese-16");

    /// Like [`JAPANESE`](Self::JAPANESE), in cells of 10x10.
    #[cfg(feature = "japanese")]
    pub const JAPANESE_SMALL: &'static Self = built!("/japanese-10");

    /// Whether the font has a glyph for this character.
    pub fn has(&self, character: char) -> bool {
        self.packed().find(character).is_some()
    }

    /// The height of one line, without the gap to the next.
    pub fn height(&self) -> i32 {
        let Header { ascent, descent, .. } = self.packed().header;
        i32::from(ascent) + i32::from(descent)
    }

    /// The font's copyright and licence, for a credits page. It may be empty.
    pub fn notice(&self) -> &str {
        str::from_utf8(self.packed().notice).unwrap_or_default()
    }

    /// A font that takes from `fallback` what this one lacks. The two stand on
    /// one baseline, and a line has room for both. It copies their glyphs, so
    /// make it once and keep it.
    #[cfg(feature = "alloc")]
    #[must_use]
    pub fn or(&self, fallback: &Self) -> Self {
        let (own, other) = (self.packed(), fallback.packed());
        let mut builder = FontBuilder::default();
        for (code, glyph) in own.glyphs().chain(other.glyphs()) {
            builder.add(code, glyph.metrics, glyph.mask, glyph.rgba);
        }
        let notice = match (self.notice(), fallback.notice()) {
            (own, other) if own.contains(other) => own.into(),
            (own, other) => [own, other].join("\n\n"),
        };
        let ascent = own.header.ascent.max(other.header.ascent);
        let descent = own.header.descent.max(other.header.descent);
        Self::from_packed(builder.finish(ascent, descent, notice.trim_start()))
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn from_packed(bytes: Vec<u8>) -> Self {
        Self(Bytes::Shared(bytes.into()))
    }

    pub(super) fn packed(&self) -> Packed<'_> {
        Packed::new(self.bytes())
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match &self.0 {
            Bytes::Static(bytes) => bytes,
            #[cfg(feature = "alloc")]
            Bytes::Shared(bytes) => bytes,
        }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let glyphs = self.packed().header.glyphs - 1;
        f.debug_struct("Font").field("glyphs", &glyphs).field("height", &self.height()).finish()
    }
}

const fn pack_default() -> &'static [[u8; RECORD]] {
    &const {
        let mut packed = [[0; RECORD]; 1 + COUNT + COUNT * CELL / RECORD];
        let (glyphs, side, ascent) = (COUNT as u32, CELL as u8, CELL as i16 - 1);
        packed[0] = Header {
            glyphs,
            notice_length: 0,
            ascent,
            descent: 1,
            ink_top: -ascent,
            ink_bottom: 1,
        }
        .to_bytes();
        let metrics = Metrics {
            left: 0,
            top: -ascent,
            width: side,
            height: side,
            advance: side,
            colored: false,
        };
        let mut index = 0;
        while index < COUNT {
            let code = if index + 1 < COUNT { ' ' as u32 + index as u32 } else { MISSING };
            packed[1 + index] = metrics.to_record(code, (index * CELL) as u32);
            index += 1;
        }
        let (_, pixels) = packed.split_at_mut(1 + COUNT);
        pixels.as_flattened_mut().copy_from_slice(GLYPHS.as_flattened());
        packed
    }
}
