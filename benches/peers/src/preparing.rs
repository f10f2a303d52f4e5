//! What preparing a large sheet costs, beside decoding its PNG.

use std::time::Instant;

use blitgrid::prelude::*;

use crate::art::{self, Look};

const SIDE: i32 = 4096;

/// The fewest milliseconds that five runs of `work` took.
fn fastest<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        let made = work();
        let elapsed = start.elapsed();
        drop(made);
        elapsed.as_secs_f64() * 1000.0
    };
    (0..5).map(time).fold(f64::INFINITY, f64::min)
}

pub fn print() {
    println!("\n| A {SIDE}x{SIDE} sheet of | Decoding, ms | Preparing, ms |\n|---|--:|--:|");
    let sheets = [
        ("opaque 16", art::pictures(Look::Opaque, (16, 16), 61)),
        ("cut 16", art::pictures(Look::Cut, (16, 16), 61)),
        ("cut 256", art::pictures(Look::Cut, (256, 256), 61)),
        ("edge 16", art::pictures(Look::Edge, (16, 16), 61)),
        ("edge 64", art::pictures(Look::Edge, (64, 64), 61)),
        ("edge 256", art::pictures(Look::Edge, (256, 256), 61)),
        ("cards", art::cards()),
    ];
    for (name, pictures) in sheets {
        let Rect { w, h, .. } = pictures[0].bounds();
        let (grid, mut image) = (
            Grid::new(SIDE / w, SIDE / h).cell(w, h),
            Image::new(SIDE as u32, SIDE as u32).unwrap(),
        );
        for (cell, picture) in grid.rects().zip(pictures.iter().cycle()) {
            image.canvas().blit(picture, cell.origin());
        }
        let png = image.to_png().unwrap();
        let decoding = fastest(|| Image::from_png(&png).unwrap());
        let preparing = fastest(|| Sheet::<Xrgb8888>::new(&image, grid).unwrap());
        println!("| {name} | {decoding:.0} | {preparing:.0} |");
    }
}
