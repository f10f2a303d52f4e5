//! Draws every sheet of the arcade's art:
//! `cargo run -p blitgrid-arcade --no-default-features --example art`.

mod breakout;
mod cards;
mod logo;
mod shogi;
mod tactics;

use std::path::{Path, PathBuf};

use blitgrid::{Error, Image};

type Draw = fn() -> Result<Image, Error>;

/// Each file, from the package's folder, and what draws it.
const SHEETS: &[(&str, Draw)] = &[
    ("assets/logo.png", logo::sheet),
    ("assets/shogi/board.png", shogi::board),
    ("assets/shogi/pieces.png", shogi::pieces),
    ("assets/shogi/stand.png", shogi::stand),
    ("assets/breakout/bricks.png", breakout::bricks),
    ("assets/breakout/capsules.png", breakout::capsules),
    ("assets/breakout/sky.png", breakout::sky),
    ("assets/breakout/paddle.png", breakout::paddle),
    ("assets/cards/hanafuda.png", cards::hanafuda::sheet),
    // The library's examples have a copy of their own.
    ("../../assets/cards.png", cards::hanafuda::sheet),
    ("assets/cards/hanafuda_small.png", cards::hanafuda::small_sheet),
    ("assets/cards/playing.png", cards::playing::sheet),
    ("assets/cards/numbers.png", cards::numbers::large_sheet),
    ("assets/cards/numbers_small.png", cards::numbers::small_sheet),
    ("assets/cards/tables.png", cards::tables::sheet),
    ("assets/tactics/terrain.png", tactics::terrain),
    ("assets/tactics/tileset.png", tactics::tileset),
    ("assets/tactics/units.png", tactics::units),
];

fn path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

fn main() -> Result<(), Error> {
    SHEETS.iter().try_for_each(|(file, draw)| draw()?.save_png(path(file)))
}

#[test]
fn the_saved_sheets_are_up_to_date() {
    for (file, draw) in SHEETS {
        let (saved, drawn) = (Image::load(path(file)).unwrap(), draw().unwrap());
        let same = saved.bounds() == drawn.bounds() && saved.as_bytes() == drawn.as_bytes();
        assert!(same, "{file} is stale: run this example");
    }
}
