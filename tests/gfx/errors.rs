//! Bad input gets an error that says what is wrong.

use blitgrid::prelude::*;

use crate::blits::Picture;
use crate::model::Dice;

#[track_caller]
fn says<T>(result: Result<T, Error>, words: &str) {
    let message = result.err().expect("an error").to_string();
    assert!(message.contains(words), "{message:?} does not say {words:?}");
}

fn small_png() -> Vec<u8> {
    Picture::random(&mut Dice::new(3), 9, 7).image().to_png().unwrap()
}

#[test]
fn a_png_survives_a_round_trip() {
    assert_eq!(Image::from_png(&small_png()), Ok(Picture::random(&mut Dice::new(3), 9, 7).image()));
}

#[test]
fn a_truncated_png_says_so() {
    let png = small_png();
    // The last 16 bytes are a checksum and the end chunk.
    (1..png.len() - 16).for_each(|len| says(Image::from_png(&png[..len]), "truncated"));
}

#[test]
fn a_damaged_png_is_refused_or_reads_the_same() {
    let png = small_png();
    for at in 0..png.len() {
        let mut damaged = png.clone();
        damaged[at] ^= 0x55;
        let read = Image::from_png(&damaged);
        assert!(read.is_err() || read == Image::from_png(&png), "byte {at}");
    }
}

#[test]
fn another_kind_of_file_is_not_a_png() {
    says(Image::from_png(b"GIF89a and so on"), "not a PNG");
    says(Image::from_png(b""), "not a PNG");
}

#[test]
fn an_oversized_png_is_refused_from_its_header() {
    for (width, height) in [(16_385, 1), (16_384, 4097), (2_000_000_000, 2_000_000_000)] {
        let mut header = Vec::new();
        drop(png::Encoder::new(&mut header, width, height).write_header().unwrap());
        says(Image::from_png(&header), &format!("{width}x{height} pixels is too large"));
    }
}

#[test]
fn file_errors_name_the_file() {
    says(Image::load("no-such-folder/cards.png"), "no-such-folder/cards.png: ");
    says(Image::load("Cargo.toml"), "Cargo.toml: invalid PNG: not a PNG");
    says(Image::new(1, 1).unwrap().save_png("no-such-folder/out.png"), "no-such-folder/out.png: ");
}

#[test]
fn buffers_must_hold_their_size() {
    says(
        Canvas::<Rgba8>::new(&mut [0; 15], 2, 2),
        "too short: 2x2 pixels need 16 bytes, but it has 15",
    );
    says(Canvas::<Xrgb8888>::with_stride(&mut [0; 6], 2, 2, 5), "need 28 bytes");
    says(Canvas::<Xrgb8888>::with_stride(&mut [0; 6], 2, 3, u32::MAX), "too short");
    says(
        Canvas::<Rgb565>::with_stride(&mut [0; 9], 3, 2, 2),
        "a stride of 2 pixels is less than the width of 3",
    );
    says(Bitmap::<Indexed8>::new(&[0; 3], 2, 2), "too short");
    says(Image::from_rgba(1, 1, [0; 5]), "too long");
    says(Surface::<Rgba8>::new(u32::MAX, u32::MAX), "too large");
}

#[test]
fn a_grid_must_fit_its_sheet() {
    let image = Image::new(510, 375).unwrap();
    let sheet = |grid| Sheet::<Rgba8>::new(&image, grid);
    says(
        sheet(Grid::new(10, 5).cell(51, 76)),
        "a region of 510x380 at (0, 0) does not fit an image of 510x375",
    );
    says(sheet(Grid::new(10, 5).cell(51, 75).at(-1, 0)), "does not fit");
    says(sheet(Grid::new(0, 5).cell(51, 75)), "does not fit");
    says(
        sheet(Grid::new(i32::MAX, i32::MAX).cell(500, 300).gap(-500, -300)),
        "more than the limit",
    );
    says(Sprite::<Rgba8>::cut(&image, Rect::clip(0, 511, 75, 459)), "does not fit");
}

#[test]
fn simd_levels_parse_from_their_names() {
    assert!(Simd::available().all(|level| level.to_string().to_uppercase().parse() == Ok(level)));
    says("mmx".parse::<Simd>(), "expected one of scalar, sse2");
}

#[test]
fn a_canvas_moves_only_to_a_buffer_that_holds_its_clip() {
    let (mut front, mut short, mut back) = ([0u16; 12], [0u16; 6], [0u16; 7]);
    let mut canvas = Canvas::<Rgb565>::new(&mut front, 4, 3).unwrap();
    let mut view = canvas.clip(Rect::new(1, 1, 2, 1));
    let refusal = view.set_buffer(&mut short).unwrap_err().to_string();
    assert!(refusal.contains("need 14 bytes, but it has 12"), "{refusal}");
    view.set_buffer(&mut back).unwrap();
    view.clear(Color::WHITE);
    assert_eq!((front, back), ([0; 12], [0, 0, 0, 0, 0, 0xffff, 0xffff]));
}
