//! Pictures to draw and to load.

use blitgrid::prelude::*;

/// Four levels of each channel.
pub static PALETTE: Palette = {
    let (mut palette, mut index) = (Palette::new(&[]), 0);
    while index < 64 {
        palette.set(index, Color::rgb(index / 16 * 85, index / 4 % 4 * 85, index % 4 * 85));
        index += 1;
    }
    palette
};
/// Magenta, which no picture uses.
pub const KEY: u8 = 51;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Opaque,
    /// A disc, and nothing around it.
    Cut,
    /// A disc whose outer half fades away.
    Soft,
}

/// Short runs of values below `values`, like pixel art.
pub fn runs(len: usize, values: u8) -> Vec<u8> {
    let mut rng = Rng::new(1);
    let run = || std::iter::repeat_n(rng.range(0..values), rng.range(1..8));
    std::iter::repeat_with(run).flatten().take(len).collect()
}

pub fn picture(kind: Kind, (width, height): (i32, i32)) -> Image {
    let pixels = (0..).zip(runs((width * height) as usize, KEY)).map(|(at, index)| {
        let from_middle = |at: i32, side: i32| (2 * at + 1 - side) as f32 / side as f32;
        let out = from_middle(at % width, width).hypot(from_middle(at / width, height));
        let alpha = match kind {
            Kind::Opaque => 255,
            Kind::Cut => 255 * u8::from(out < 1.0),
            Kind::Soft => ((1.0 - out) * 510.0) as u8,
        };
        if alpha == 0 { [0; 4] } else { PALETTE.color(index).with_alpha(alpha).to_bytes() }
    });
    Image::from_rgba(width as u32, height as u32, pixels.flatten().collect::<Vec<_>>()).unwrap()
}

/// Three colours and holes.
pub fn sheet(width: u32, height: u32) -> Image {
    let inks = [Color::TRANSPARENT, Color::RED, Color::GREEN, Color::BLUE];
    let pixels = runs((width * height) as usize, 4).into_iter();
    let bytes: Vec<u8> = pixels.flat_map(|it| inks[usize::from(it)].to_bytes()).collect();
    Image::from_rgba(width, height, bytes).unwrap()
}
