//! Fonts as bytes that outlive a build: a signature with a version, and then the packed font.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

#[cfg(feature = "alloc")]
use super::builder::FontBuilder;
use super::font::{Bytes, Font};
use super::packed::{MISSING, RECORD, half, word};

const SIGNATURE: [u8; 4] = *b"BGF1";

impl Font {
    /// A font for a `static`, from the bytes that `blitgrid bake` writes.
    ///
    /// # Panics
    /// The bytes are not a baked font. In a `static` that stops the build:
    ///
    /// ```compile_fail
    /// static CUT_SHORT: blitgrid::Font = blitgrid::Font::constant(b"BGF1");
    /// ```
    pub const fn constant(baked: &'static [u8]) -> Self {
        match check(baked) {
            Ok(packed) => Self(Bytes::Static(packed)),
            Err(cause) => panic!("{}", cause),
        }
    }
}

#[cfg(feature = "alloc")]
impl Font {
    /// A font from a copy of the bytes that [`to_baked`](Self::to_baked) gives.
    ///
    /// # Errors
    /// The bytes are not a baked font, or are cut short or damaged.
    pub fn from_baked(baked: &[u8]) -> Result<Self, crate::Error> {
        let invalid = |cause: &str| crate::Error::Invalid { what: "font", cause: cause.into() };
        Ok(Self::from_packed(check(baked).map_err(invalid)?.into()))
    }

    /// The font as bytes for [`constant`](Self::constant) and [`from_baked`](Self::from_baked).
    pub fn to_baked(&self) -> Vec<u8> {
        [&SIGNATURE, self.bytes()].concat()
    }

    /// The font cut down to the characters of `text`, which it draws as before.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// let digits = Font::DEFAULT.subset("0123456789");
    /// assert!(digits.has('7') && !digits.has('A'));
    /// ```
    #[must_use]
    pub fn subset(&self, text: &str) -> Self {
        // Tabs and wide blanks are measured in spaces.
        let mut codes: Vec<u32> =
            text.chars().map(u32::from).chain([' '.into(), MISSING]).collect();
        codes.sort_unstable();
        self.rebuilt(|code| codes.binary_search(&code).is_ok(), self.notice())
    }

    #[cfg(feature = "bake")]
    pub(crate) fn draws_a_box_for(&self, character: char) -> bool {
        let is_blank = matches!(character, '\n' | '\t' | ' ' | '\u{a0}' | '\u{3000}');
        !(is_blank || super::breaks::is_invisible(character) || self.has(character))
    }

    pub(crate) fn rebuilt(&self, keeps: impl Fn(u32) -> bool, notice: &str) -> Self {
        let (packed, mut builder) = (self.packed(), FontBuilder::default());
        for (code, glyph) in packed.glyphs().filter(|&(code, _)| keeps(code)) {
            builder.add(code, glyph.metrics, glyph.mask, glyph.rgba);
        }
        Self::from_packed(builder.finish(packed.header.ascent, packed.header.descent, notice))
    }
}

/// Checks all that drawing relies on, and returns the packed font.
const fn check(baked: &[u8]) -> Result<&[u8], &'static str> {
    const SHORT: &str = "the baked font is cut short";
    let packed = match baked.split_first_chunk() {
        Some((&SIGNATURE, packed)) => packed,
        Some(([b'B', b'G', b'F', _], _)) => return Err("another version baked it: bake it again"),
        _ => return Err("it does not begin with BGF1, as a baked font does"),
    };
    let [header, records @ ..] = packed.as_chunks::<RECORD>().0 else { return Err(SHORT) };
    let (glyphs, notice_length) = (word(header, 0) as u64, word(header, 1) as u64);
    let before_pixels = (1 + glyphs) * RECORD as u64 + notice_length;
    let Some(pixels) = (packed.len() as u64).checked_sub(before_pixels) else { return Err(SHORT) };
    let (ink_top, ink_bottom) = (half(header, 6) as i32, half(header, 7) as i32);

    let (mut index, mut last_code) = (0, -1);
    while index < glyphs as usize {
        let record = &records[index];
        let [.., width, height, _, colored] = *record;
        let (code, top) = (word(record, 0) as i64, half(record, 5) as i32);
        if code <= last_code || colored > 1 || top < ink_top || top + height as i32 > ink_bottom {
            return Err("a glyph of the baked font is damaged");
        }
        let row = (width as u64).div_ceil(8) + colored as u64 * 4 * width as u64;
        if word(record, 1) as u64 + row * height as u64 > pixels {
            return Err(SHORT);
        }
        (index, last_code) = (index + 1, code);
    }
    if last_code != MISSING as i64 {
        return Err("the baked font has no glyph for what is missing");
    }
    Ok(packed)
}
