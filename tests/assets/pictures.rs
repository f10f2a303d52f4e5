//! JSON atlases, GIFs, sheets and indexed PNGs.

use blitgrid::prelude::*;
use gif::DisposalMethod::{Background, Keep, Previous};

use crate::{letters, load, picture, png, says, write};

/// The same trimmed frame twice, the second lying on its side.
pub const ATLAS: &str = r#"{"frames": {
  "z": {"frame": {"x":0,"y":0,"w":2,"h":1}, "rotated": false, "duration": 30,
        "spriteSourceSize": {"x":0,"y":1,"w":2,"h":1}, "sourceSize": {"w":4,"h":2}},
  "a": {"frame": {"x":2,"y":0,"w":2,"h":1}, "rotated": true,
        "spriteSourceSize": {"x":0,"y":1,"w":2,"h":1}, "sourceSize": {"w":4,"h":2}}},
 "animations": {"back": ["a", "z"]},
 "meta": {"image": "art/sheet.png",
  "frameTags": [{"name": "go", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3"}],
  "slices": [{"name": "hit", "keys": [{"frame": 1, "bounds": {"x":1,"y":0,"w":2,"h":2}}]}]}}"#;
pub const SHEET: &str = "rgr ..g";

fn atlas<S>(json: &str) -> Result<Atlas<S>, Error>
where
    Atlas<S>: Load,
{
    load(&[
        ("hero.json", json.as_bytes()),
        ("art/sheet.png", &png(SHEET)),
        ("hero.png", &png("bbb bbb")),
    ])
}

#[test]
fn trimmed_frames_sit_where_they_should_also_when_flipped() {
    let atlas: Atlas = atlas(ATLAS).unwrap();
    for sprite in atlas.iter() {
        for (options, expected) in [
            (Blit::new(), ".... rg.."),
            (Blit::new().flip_x(), ".... ..gr"),
            (Blit::new().flip_y(), "rg.. ...."),
        ] {
            let mut image = Image::new(4, 2).unwrap();
            image.canvas().blit_with(sprite, (0, 0), options);
            assert_eq!(letters(&image), expected);
        }
    }
}

#[test]
fn an_atlas_keeps_its_order_tags_and_slices() {
    let atlas: Atlas = atlas(ATLAS).unwrap();
    assert_eq!(
        (atlas.names(), atlas.durations()),
        (&["z", "a"].map(String::from)[..], &[30, 0][..])
    );
    assert_eq!((atlas.tags[0].ping_pong, atlas.tags[0].repeat), (true, 3));
    assert!(atlas.tag("back").unwrap().frames().eq([1, 0]));
    assert_eq!(
        [0, 1].map(|frame| atlas.slice("hit", frame).map(|key| key.bounds.x)),
        [None, Some(1)]
    );
}

#[test]
fn ordinary_variants_of_an_atlas_are_the_same() {
    for variant in [
        format!("\u{feff}\r\n{}", ATLAS.replace('\n', "\r\n")),
        ATLAS.replace("art/", r".\\art\\"),
        ATLAS.replace("\"rotated\"", "\"mesh\": [{\"uv\": null}], \"rotated\""),
        ATLAS.replace("\"w\":2,", "\"w\":2.0,"),
    ] {
        assert_eq!(atlas::<Image>(&variant), atlas(ATLAS), "{variant}");
    }
}

#[test]
fn other_exporters_forms_load() {
    let frames = r#""frames": [{"filename": "a", "frame": {"x":1,"y":0,"w":2,"h":1}}]"#;
    for (json, expected) in [
        (format!("{{{frames}}}"), "bb"),
        (format!(r#"{{{frames}, "meta": {{"image": "C:\\Art\\hero.png"}}}}"#), "bb"),
        (format!(r#"{{"textures": [{{"image": "art/sheet.png", {frames}}}]}}"#), "gr"),
    ] {
        assert_eq!(letters(atlas::<Image>(&json).unwrap().named("a").unwrap()), expected);
    }
    let first = format!(
        r#"{{{frames}, "animations": {{"x": ["z", "a"]}}, "meta": {{"related_multi_packs": ["2.json"]}}}}"#
    );
    let sheet = png(SHEET);
    let files = [
        ("1.json", first.as_bytes()),
        ("1.png", &sheet),
        ("2.json", ATLAS.as_bytes()),
        ("art/sheet.png", &sheet),
    ];
    assert!(load::<Atlas>(&files).unwrap().tags[0].frames().eq([1, 0]));
}

#[test]
fn atlas_errors_name_the_file_and_the_field() {
    for (from, to, words) in [
        (
            "\"x\":2",
            "\"x\":\"far\"",
            "hero.json: invalid atlas: frames.a.frame.x: \"far\" should be",
        ),
        ("\"frame\": {\"x\":2", "\"box\": {\"x\":2", "frames.a: missing field `frame`"),
        (
            "\"x\":2",
            "\"x\":3",
            "frame \"a\": a region of 1x2 at (3, 0) does not fit an image of 3x2",
        ),
        ("\"to\": 1", "\"to\": 2", "meta.frameTags[0]: from 0 to 2"),
        ("pingpong", "sideways", "direction \"sideways\""),
        ("[\"a\",", "[\"q\",", "no frame \"q\""),
        ("art/sheet", "gone", "hero.json: gone.png: no such file"),
        ("\"animations\"", "\"tilewidth\": 8, \"animations\"", "Tiled file in JSON"),
    ] {
        says(atlas::<Image>(&ATLAS.replace(from, to)), words);
    }
}

pub fn gif() -> Vec<u8> {
    let frames: [(_, &[u8], _); 4] = [
        (0, &[1, 1, 1], Keep),
        (1, &[2, 0], Previous),
        (2, &[3, 3, 3], Background),
        (0, &[3], Keep),
    ];
    write::gif((4, 1), &frames)
}

#[test]
fn gif_frames_are_disposed_of_as_they_say() {
    let atlas = Atlas::<Image>::from_bytes(&gif()).unwrap();
    assert!(atlas.iter().map(letters).eq(["rrr.", "rgr.", "rrbb", "br.."]));
    assert_eq!(atlas.durations(), [30; 4]);
}

#[test]
fn a_sheet_is_cut_by_its_margin_spacing_and_key() {
    let mut image = picture("kkkkkkk krwkgbk kkkkkkk kbbkwrk");
    image.erase_color(Color::WHITE);
    let sheet: Sheet = Sheet::new(&image, image.grid((2, 1), 1, 1)).unwrap();
    let mut row = Image::new(8, 1).unwrap();
    (0..).zip(sheet.iter()).for_each(|(n, sprite)| row.canvas().blit(sprite, (2 * n, 0)));
    assert_eq!(letters(&row), "r.gbbb.r");
}

#[test]
fn a_palette_png_keeps_its_indexes_at_every_depth() {
    use png::BitDepth::{Eight, Four, One, Two};
    for (depth, data, indexes) in [
        (One, &[0b0100_0000][..], [0, 1, 0]),
        (Two, &[0b1001_1100], [2, 1, 1]),
        (Four, &[0x21, 0x00], [2, 1, 0]),
        (Eight, &[2, 3, 0], [2, 1, 0]),
    ] {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 3, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(depth);
        // Entries 0 and 2 are the same red, and 1 and 3 are both transparent.
        encoder.set_palette([255, 0, 0, 0, 0, 0, 255, 0, 0, 9, 9, 9].as_slice());
        encoder.set_trns([255, 0, 255, 0].as_slice());
        encoder.write_header().unwrap().write_image_data(data).unwrap();
        let surface = Surface::<Indexed8>::from_png(&file).unwrap();
        assert_eq!(surface.as_bytes(), indexes);
        assert_eq!(letters(&surface.to_image()), letters(&Image::from_png(&file).unwrap()));
    }
    says(Surface::<Indexed8>::from_png(&png("r")), "no palette");
}

#[test]
fn a_picture_in_text_takes_any_white_space_and_names_a_bad_row() {
    let image = Image::from_ascii("\r\n  龍.\r\n\t.龍\r\n\r\n", &[('龍', Color::RED)]).unwrap();
    assert_eq!(letters(&image), "r. .r");
    assert_eq!(letters(&Image::from_ascii(".", &[('.', Color::BLUE)]).unwrap()), "b");
    says(Image::from_ascii(".. ...", &[]), "row 2: it has 3 pixels, and the first has 2");
    says(Image::from_ascii(".. .x", &[]), "row 2: 'x' has no colour");
}
