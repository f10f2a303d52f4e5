//! The colours that indexed pixels stand for.

use core::ops::RangeInclusive;

use crate::color::Color;

/// Up to 256 opaque colours. An index past the last one is black.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut water = Palette::new(&[Color::BLACK, Color::BLUE, Color::WHITE]);
/// water.cycle(1..=2, 1);
/// assert_eq!(water.color(1), Color::WHITE);
/// assert_eq!(water.nearest(Color::rgb(0, 0, 200)), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    entries: [[u8; 4]; 256],
    len: u16,
}

/// A `static`, so that every canvas points at one copy.
pub(super) static DEFAULT: Palette = Palette::new(&[
    Color::BLACK,
    Color::hex(0x1f2a48),
    Color::hex(0x5b3164),
    Color::hex(0x1f6e4a),
    Color::hex(0x8a5234),
    Color::hex(0x555c6b),
    Color::hex(0xb4bcc8),
    Color::WHITE,
    Color::hex(0xd9343e),
    Color::hex(0xf08c2e),
    Color::hex(0xf8dc4c),
    Color::hex(0x5cc251),
    Color::hex(0x4fa0f8),
    Color::hex(0x2d54c4),
    Color::hex(0xee84b0),
    Color::hex(0xf3cfa4),
]);

impl Palette {
    /// A palette of the first 256 of these colours, with their alpha left out.
    pub const fn new(colors: &[Color]) -> Self {
        let mut palette = Self { entries: [Color::BLACK.to_bytes(); 256], len: 0 };
        let mut index = 0;
        while index < colors.len() && index < 256 {
            palette.set(index as u8, colors[index]);
            index += 1;
        }
        palette
    }

    /// The number of colours.
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there is no colour.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The colour of an index.
    pub const fn color(&self, index: u8) -> Color {
        Color::from_bytes(self.entries[index as usize])
    }

    /// Changes the colour of an index, growing the palette to hold it.
    pub const fn set(&mut self, index: u8, color: Color) {
        self.entries[index as usize] = color.with_alpha(255).to_bytes();
        if self.len <= index as u16 {
            self.len = index as u16 + 1;
        }
    }

    /// Moves each colour of a range up by `steps` indexes, wrapping within the
    /// range. Indexes past the last colour are left out of it.
    pub fn cycle(&mut self, range: RangeInclusive<u8>, steps: i32) {
        let end = self.len().min(usize::from(*range.end()) + 1);
        if let Some(colors @ [_, ..]) = self.entries.get_mut(usize::from(*range.start())..end) {
            colors.rotate_right(steps.rem_euclid(colors.len() as i32) as usize);
        }
    }

    /// The lowest index of those closest to `color`, by distance in RGB.
    pub const fn nearest(&self, color: Color) -> u8 {
        const fn square(a: u8, b: u8) -> u32 {
            (a.abs_diff(b) as u32).pow(2)
        }
        // The index rides under the distance, which makes the search a plain minimum.
        let (mut best, mut index) = (u32::MAX << 8, 0);
        while index < self.len() && index < 256 {
            let [r, g, b, _] = self.entries[index];
            let distance = square(r, color.r) + square(g, color.g) + square(b, color.b);
            let rank = distance << 8 | index as u32;
            best = if rank < best { rank } else { best };
            index += 1;
        }
        best as u8
    }

    /// The same colours but for the 256th, whose index can then serve as a key.
    #[cfg(feature = "alloc")]
    pub(super) fn without_last_index(&self) -> Self {
        Self { len: self.len.min(255), ..*self }
    }

    pub(super) fn entries(&self) -> &[[u8; 4]; 256] {
        &self.entries
    }
}

impl Default for Palette {
    /// Sixteen colours: black, navy, plum, pine, brown, slate, silver, white,
    /// red, orange, yellow, green, sky, blue, pink and sand.
    fn default() -> Self {
        DEFAULT.clone()
    }
}
