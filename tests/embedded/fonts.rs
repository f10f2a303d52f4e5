//! Fonts that are cut down, and fonts from baked bytes.

use blitgrid::prelude::*;

fn drawn(font: &Font, text: &str) -> Image {
    let mut image = Image::new(90, 40).unwrap();
    let style = TextStyle::new(Color::WHITE).font(font).outline(Color::RED).shadow(Color::BLUE);
    image.canvas().text_in(text, Rect::new(2, 2, 80, 30), style);
    image
}

/// One glyph has colours of its own.
fn mixed_font() -> Font {
    let sheet = Image::from_rgba(3, 1, [[255, 0, 0, 255], [0; 4], [0, 255, 0, 255]].concat());
    let colored = Font::from_sheet(&sheet.unwrap(), Grid::new(1, 1).cell(3, 1), "♥").unwrap();
    Font::DEFAULT.or(&colored)
}

#[test]
fn a_cut_down_font_draws_its_text_as_before() {
    let (font, text) = (mixed_font(), "Hi\t♥\nthere?龍");
    let baked = font.subset(text).to_baked();
    assert!(baked.len() < font.to_baked().len() / 5);
    for small in [Font::from_baked(&baked).unwrap(), Font::constant(baked.leak())] {
        assert_eq!(drawn(&small, text), drawn(&font, text));
        assert!(small.has('♥') && !small.has('Z'));
    }
}

#[test]
fn damaged_bytes_are_refused_or_draw_without_a_panic() {
    let baked = mixed_font().subset("A♥").to_baked();
    let cause = |bytes: &[u8]| Font::from_baked(bytes).unwrap_err().to_string();
    assert!(cause(b"STARTFONT 2.1").contains("does not begin with BGF1"));
    assert!(cause(&[b"BGF2", &baked[4..]].concat()).contains("another version"));
    assert!((4..baked.len()).all(|length| cause(&baked[..length]).contains("cut short")));

    let mut refused = 0;
    for (at, byte) in (0..baked.len()).flat_map(|at| [0, 1, 0x7f, 0x80, 0xff].map(|it| (at, it))) {
        let mut damaged = baked.clone();
        damaged[at] = byte;
        match Font::from_baked(&damaged) {
            Ok(font) => _ = [&font, &font.or(Font::DEFAULT)].map(|font| drawn(font, "A ♥\t?\nA")),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100, "{refused}");
}
