//! Test pictures and where they go. Everything comes from a fixed seed.

use blitgrid::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// How a picture's alpha runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Opaque,
    /// An uneven blob with binary alpha.
    Cut,
    /// The same, with a soft rim.
    Edge,
    /// Translucent all over.
    Glow,
    /// A shogi piece with a soft rim.
    Piece,
}

pub fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Pictures that differ in outline, with a different colour in nearly every pixel.
pub fn pictures(look: Look, (width, height): (i32, i32), count: usize) -> Vec<Image> {
    let mut dice = dice(width as u64);
    let (w, h) = (width as f32, height as f32);
    let picture = |_| {
        let (lobes, phase) = (dice.random_range(2..6) as f32, dice.random_range(0.0..6.3));
        let pixel = |at: i32| {
            let (x, y) = ((at % width) as f32 + 0.5, (at / width) as f32 + 0.5);
            let (u, v) = (2.0 * x / w - 1.0, 2.0 * y / h - 1.0);
            let rim = 0.96 + 0.08 * (lobes * v.atan2(u) + phase).sin();
            let depth = (rim - u.hypot(v)) * w.min(h) / 2.0;
            let alpha = match look {
                Look::Opaque => 1.0,
                Look::Cut => f32::from(depth > 0.0),
                Look::Edge => depth / 1.5 + 0.5,
                Look::Glow => 0.9 - 0.6 * u.hypot(v),
                Look::Piece => {
                    let from_middle = (x - w / 2.0).abs();
                    (w * (0.36 + 0.14 * y / h) - from_middle).min(y - 0.45 * from_middle) + 0.5
                }
            };
            [
                dice.random_range(40..255),
                (y / h * 255.0) as u8,
                dice.random(),
                (alpha * 255.0) as u8,
            ]
        };
        let bytes: Vec<u8> = (0..width * height).flat_map(pixel).collect();
        Image::from_rgba(width as u32, height as u32, bytes).expect("the size is within the limits")
    };
    (0..count).map(picture).collect()
}

/// The 48 hanafuda cards, each as an image of its own.
pub fn cards() -> Vec<Image> {
    let sheet = &Image::from_png(include_bytes!("../../../assets/cards.png")).expect("it is a PNG");
    let cut = |cell: Rect| {
        let mut image =
            Image::new(cell.w as u32, cell.h as u32).expect("a cell is smaller than its sheet");
        image.canvas().blit(sheet, -cell.origin());
        image
    };
    Grid::new(10, 5).cell(51, 75).rects().take(48).map(cut).collect()
}

/// Images of one size, side by side in as square a sheet as holds them.
pub fn sheet(images: &[Image]) -> (Image, Grid) {
    let columns = (images.len() as f32).sqrt().ceil() as usize;
    let Rect { w, h, .. } = images[0].bounds();
    let grid = Grid::new(columns as i32, images.len().div_ceil(columns) as i32).cell(w, h);
    let mut sheet =
        Image::new(grid.bounds().w as u32, grid.bounds().h as u32).expect("the sheet is small");
    for (image, cell) in images.iter().zip(grid.rects()) {
        sheet.canvas().blit(image, cell.origin());
    }
    (sheet, grid)
}

/// One of a job's pictures, and its top left corner.
#[derive(Clone, Copy)]
pub struct Place {
    pub picture: usize,
    pub x: i32,
    pub y: i32,
}

/// Random places, of which one in ten crosses an edge of the canvas.
pub fn scatter(canvas: (i32, i32), size: (i32, i32), pictures: usize, count: usize) -> Vec<Place> {
    let mut dice = dice(count as u64);
    let place = |_| {
        let crossed = dice.random_range(0..40);
        let mut along = |edge: i32, room: i32, size: i32| match crossed - edge {
            0 => -dice.random_range(1..size),
            1 => room - dice.random_range(1..size),
            _ => dice.random_range((room - size).min(0)..=(room - size).max(0)),
        };
        let (x, y) = (along(0, canvas.0, size.0), along(2, canvas.1, size.1));
        Place { picture: dice.random_range(0..pictures), x, y }
    };
    (0..count).map(place).collect()
}
