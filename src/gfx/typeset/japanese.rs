//! Part of the build script: takes the Japanese fonts out of `u8g2-fonts`.
//!
//! Its /efont/ faces lack 140 rare level 1 kanji and most symbols. Boutique
//! Bitmap, which has them all at 9 pixels, fills those in.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::{env, fs, path::Path};

use embedded_graphics_core::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use crate::builder::FontBuilder;
use crate::packed::Metrics;

const NOTICE: &str = include_str!("../../../assets/japanese-fonts-notice.txt");
/// The side of a full-width cell in Boutique Bitmap.
const SMALL: i16 = 10;

pub fn pack() {
    let small = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>();
    let faces = [
        (SMALL, small.clone()),
        (12, FontRenderer::new::<fonts::u8g2_font_b12_t_japanese3>()),
        (16, FontRenderer::new::<fonts::u8g2_font_b16_t_japanese3>()),
    ];
    let repertoire = repertoire();
    for (size, face) in faces {
        let mut builder = FontBuilder::default();
        for &character in &repertoire {
            let filler = || Ink::of(&small, character).map(|ink| ink.centered_in(size));
            if let Some(ink) = Ink::of(&face, character).or_else(filler) {
                ink.add_to(&mut builder, character);
            }
        }
        let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        let path = Path::new(&folder).join(format!("japanese-{size}"));
        fs::write(path, builder.finish(size - 2, 2, NOTICE)).expect("OUT_DIR can be written");
    }
}

/// Latin-1, half-width kana, and JIS X 0208 up to the end of level 1.
fn repertoire() -> BTreeSet<char> {
    let jis: Vec<u8> =
        (0xa1..=0xcf).flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell])).collect();
    let (jis, _) = encoding_rs::EUC_JP.decode_without_bom_handling(&jis);
    // The decoder gives Windows' forms of a few signs. These are the standard's, and the shogi marks.
    let others = "〜‖−—–☗☖".chars().chain(' '..='~').chain('¡'..='ÿ').chain('｡'..='ﾟ');
    jis.chars().filter(|&c| c != char::REPLACEMENT_CHARACTER).chain(others).collect()
}

/// A glyph's pixels, from the pen.
#[derive(Default)]
struct Ink {
    pixels: Vec<Point>,
    advance: i32,
}

impl Ink {
    fn of(face: &FontRenderer, character: char) -> Option<Self> {
        let (mut ink, color) = (Self::default(), FontColor::Transparent(BinaryColor::On));
        let drawn =
            face.render(character, Point::zero(), VerticalPosition::Baseline, color, &mut ink);
        ink.advance = drawn.ok()?.advance.x;
        // Boutique Bitmap centres these, as Taiwan does. Japan sets them at the bottom left.
        if "、。，．".contains(character) && ink.advance == i32::from(SMALL) {
            let left = ink.pixels.iter().map(|pixel| pixel.x).min()?;
            let bottom = ink.pixels.iter().map(|pixel| pixel.y).max()?;
            ink.pixels.iter_mut().for_each(|pixel| *pixel -= Point::new(left - 1, bottom));
        }
        Some(ink)
    }

    /// Moves a full-width glyph of the small face to the middle of a larger cell.
    fn centered_in(mut self, size: i16) -> Self {
        let spare = i32::from(size - SMALL);
        if self.advance >= i32::from(SMALL) {
            self.advance += spare;
            self.pixels.iter_mut().for_each(|pixel| *pixel += Point::new(spare / 2, -spare / 2));
        }
        self
    }

    fn add_to(&self, builder: &mut FontBuilder, character: char) {
        let corner = self.pixels.iter().copied().reduce(Point::component_min).unwrap_or_default();
        let end = self.pixels.iter().map(|&pixel| pixel + Point::new(1, 1));
        let size = end.reduce(Point::component_max).unwrap_or_default() - corner;
        let metrics = Metrics {
            left: corner.x as i16,
            top: corner.y as i16,
            width: size.x as u8,
            height: size.y as u8,
            advance: self.advance as u8,
            colored: false,
        };
        let mut mask = vec![0; metrics.stride() * size.y as usize];
        for Point { x, y } in self.pixels.iter().map(|&pixel| pixel - corner) {
            mask[y as usize * metrics.stride() + x as usize / 8] |= 1 << (x % 8);
        }
        builder.add(character.into(), metrics, &mask, &[]);
    }
}

impl Dimensions for Ink {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::with_center(Point::zero(), Size::new_equal(128))
    }
}

impl DrawTarget for Ink {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.pixels.extend(pixels.into_iter().map(|pixel| pixel.0));
        Ok(())
    }
}
