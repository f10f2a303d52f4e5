//! `blitgrid bake`, run as a user would, and what it writes compiled and drawn.

mod art;
mod c;
#[path = "../common/mod.rs"]
mod common;
mod refusals;

use std::{env, fs, path::Path};

use art::{ARGUMENTS, FORMATS, NOTICE, expected, folder, picture};
use blitgrid::{Bake, prelude::*};
use common::run;

fn bake(folder: &Path, arguments: &str, output: &str) -> String {
    assert_eq!(run(folder, &format!("bake -o {output} {arguments}")), (Some(0), String::new()));
    fs::read_to_string(folder.join(output)).unwrap()
}

/// The golden files are compiled below, so they stand for what the tool writes.
#[test]
fn it_writes_the_golden_rust() {
    let folder = folder("golden");
    for format in FORMATS {
        let written = bake(&folder, &format!("--format {format} {ARGUMENTS}"), "art.rs");
        let golden = format!("{}/tests/bake/golden/{format}.rs", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("BLITGRID_BLESS").is_some() {
            fs::write(&golden, &written).unwrap();
        }
        let same = fs::read_to_string(golden).unwrap().lines().eq(written.lines());
        assert!(same, "{format} has changed: see {folder:?}, and set BLITGRID_BLESS=1 to keep it");
    }
}

macro_rules! draws_as_the_files_do {
    ($($module:ident on $format:ty),*) => {$(
        mod $module {
            use super::*;

            include!(concat!("golden/", stringify!($module), ".rs"));

            #[test]
            fn the_constants_draw_as_the_files_do() {
                let mut frame = Surface::<$format>::new(32, 16).unwrap();
                let mut canvas = frame.canvas();
                canvas.clear(Color::YELLOW);
                canvas.blit(&DOTS, (0, 0));
                canvas.blit(&N2_CELLS.get(1).unwrap(), (5, 0));
                (8..).step_by(4).zip(&HERO).for_each(|(x, hero)| canvas.blit(hero, (x, 0)));
                for layer in [&LEVEL_SKY, &LEVEL_GROUND, &LEVEL_GROUND_2] {
                    canvas.offset((20, 0)).draw_tiles(layer, &LEVEL);
                }
                canvas.text_with("A一", (0, 4), TextStyle::new(Color::BLUE).font(&TINY));
                canvas.text_with("Hi", (0, 8), TextStyle::new(Color::BLUE).font(&INT));
                let wanted = expected::<$format>(&folder(stringify!($module)));
                assert_eq!(frame.as_bytes(), wanted.as_bytes());
            }
        }
    )*};
}

draws_as_the_files_do!(rgba8 on Rgba8, xrgb8888 on Xrgb8888, rgb565 on Rgb565, rgb565be on Rgb565Be, indexed8 on Rgba8);

#[test]
fn what_the_files_say_becomes_constants() {
    use rgb565::*;
    assert_eq!((HERO_MILLIS, HERO_TO_AND_FRO), ([50, 100, 70], [0, 1, 2, 1]));
    assert_eq!([HERO_MILLIS_2, HERO_ERROR, HERO_U9F8D], [0, 1, 2]);
    let solid = LEVEL_SOLID.cells_in(LEVEL_SOLID.grid().bounds()).map(|(_, solid)| solid);
    assert_eq!(solid.collect::<Vec<_>>(), [0, 1, 1, 1, 0, 1]);
    assert_eq!((TINY_NOTICE.trim_end(), TINY.has('B')), (NOTICE.trim_end(), false));

    let mut image = Image::new(4, 2).unwrap();
    image.canvas().camera((-4, 0)).draw_tiles(&LEVEL_FAR, &LEVEL);
    assert_eq!(image.pixel((2, 0)), Some(Color::rgba(255, 0, 255, 127)));
}

#[test]
fn half_opaque_pixels_are_kept_and_a_palette_keeps_its_order() {
    let folder = folder("palette");
    let colors = [Color::rgba(250, 9, 9, 128), Color::rgba(0, 0, 255, 127), Color::rgb(9, 9, 200)];
    picture(&folder, "soft.png", 3, colors);
    picture(&folder, "three.png", 4, [Color::BLUE, Color::WHITE, Color::BLUE, Color::RED]);
    assert!(bake(&folder, "soft.png", "art.h").contains(" 0xf041, 0xf81f, 0x0858,\n"));
    let indexed = bake(&folder, "soft.png --palette three.png", "art.h");
    assert!(indexed.contains(" 0xff0000ff, 0xffffffff, 0xffff0000,\n"), "{indexed}");
    assert!(indexed.contains(" 0x02, 0xff, 0x00,\n") && indexed.contains("SOFT_key 0xff\n"));
}

#[test]
fn a_build_script_gets_what_the_tool_writes() {
    let folder = folder("library");
    let image = Image::load(folder.join("dots.png")).unwrap();
    let digits = Font::from_sheet(&image, Grid::new(2, 1).cell(2, 2), "01").unwrap();
    let baked = Bake::new(Rgb565).image("dots", &image).unwrap().font("digits", &digits).unwrap();
    let baked = baked.font_for("japanese", Font::JAPANESE, "花札").unwrap();
    let arguments =
        "dots.png dots.png --name digits --cell 2 --glyphs 01 --font japanese --text 花札";
    assert!(baked.to_rust() == bake(&folder, arguments, "art.rs"));
    assert!(baked.to_c() == bake(&folder, arguments, "ART.H"));
}

#[test]
fn a_long_sheet_takes_more_columns_and_many_tiles_take_two_bytes() {
    let folder = folder("long");
    picture(&folder, "many.png", 64, (0..64 * 300).map(|at| Color::hex(at * 8)));
    let header = bake(&folder, "many.png --cell 1x3", "art.h");
    assert!(header.contains("MANY_columns 2\n") && header.contains("MANY_rows 3200\n"));

    let map = r#"<map orientation="orthogonal" width="65" height="4" tilewidth="1" tileheight="1">
        <imagelayer name="all"><image source="many.png"/></imagelayer></map>"#;
    fs::write(folder.join("map.tmx"), map).unwrap();
    let source = bake(&folder, "map.tmx --format xrgb8888", "art.rs");
    assert!(source.contains("TileLayer<&[u16]>") && source.contains(" 0x00ff, 0xffff,\n"));
}
