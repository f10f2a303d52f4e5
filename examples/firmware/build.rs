//! Bakes the platformer's art into RGB565 constants, which stay in flash.

use blitgrid::{Bake, prelude::*};

const ART: &str = "../platformer/assets";

fn main() -> Result<(), Error> {
    println!("cargo::rerun-if-changed={ART}");
    let tiles = Image::load(format!("{ART}/tiles.png"))?;
    Bake::new(Rgb565)
        .map("level", &Map::load(format!("{ART}/level.tmx"))?)?
        .frames("fox", &Atlas::load(format!("{ART}/fox.aseprite"))?)?
        .sheet("things", &tiles, tiles.grid((16, 16), 0, 0))?
        .font_for("title", Font::DEFAULT, "Fox Meadow")?
        .save(std::env::var("OUT_DIR").expect("Cargo sets it") + "/art.rs")
}
