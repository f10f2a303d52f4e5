//! What Aseprite files can hold, in files written here.

use blitgrid::{Aseprite, prelude::*};

use crate::write::{aseprite, block, cel, dwords, image_cel, layer, string, words, zlib};
use crate::{letters, picture, says};

const PLAIN: [i32; 5] = [1, 0, 0, 0, 255];

fn frames(file: &[u8]) -> Vec<String> {
    Atlas::<Image>::from_bytes(file).unwrap().iter().map(letters).collect()
}

fn dot(color: [u8; 4]) -> Image {
    Image::from_rgba(1, 1, color).unwrap()
}

/// Layers, a group, a linked cel, a tag and a slice.
pub fn sample() -> Vec<u8> {
    let tags = block(
        0x2018,
        &[&words(&[1, 0, 0, 0, 0, 0, 1]), &[3], &words(&[2, 0, 0, 0, 0, 0]), &string("歩く")],
    );
    let keys = dwords(&[0, 1, 0, 2, 1, 1, 0, 1, 1, 5, 6, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let first = vec![
        layer("body", PLAIN),
        layer("gear", [0, 1, 0, 0, 0]),
        layer("hat", [1, 0, 1, 0, 255]),
        layer("sketch", [65, 0, 0, 0, 255]),
        layer("eye", PLAIN),
        block(0x7777, &[b"from a newer editor"]),
        tags,
        block(0x2022, &[&dwords(&[2, 3, 0]), &string("hit"), &keys]),
        image_cel(0, (-1, 0), 0, &picture("wrr")),
        image_cel(2, (2, 0), 0, &picture("bb")),
        image_cel(3, (0, 0), 0, &picture("kkk")),
        image_cel(4, (1, 0), 0, &picture("g")),
    ];
    let second =
        vec![cel(0, (-1, 0), 1, 4, &[&words(&[0])]), image_cel(4, (1, 0), -1, &picture("gg"))];
    aseprite((3, 1), 32, 1, &[first, second])
}

/// One tile as it is, flipped across, flipped down and flipped diagonally.
pub fn tile_map() -> Vec<u8> {
    let tiles = zlib(picture(".. .. rg b.").as_bytes());
    let tileset = [
        dwords(&[0, 6, 2]),
        words(&[2, 2]),
        vec![0; 16],
        string(""),
        dwords(&[tiles.len() as u32]),
        tiles,
    ];
    let masks = dwords(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
    let cells = zlib(&dwords(&[1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 9]));
    let cel = cel(0, (0, 0), 3, 0, &[&words(&[5, 1, 32]), &masks, &[0; 10], &cells]);
    aseprite(
        (9, 2),
        32,
        1,
        &[vec![block(0x2023, &[&tileset.concat()]), layer("map", [1, 2, 0, 0, 255]), cel]],
    )
}

#[test]
fn hidden_groups_and_reference_layers_are_left_out_and_z_index_reorders() {
    assert_eq!(frames(&sample()), ["rg.", "rrg"]);
}

#[test]
fn layers_can_be_taken_alone() {
    let file = Aseprite::from_bytes(&sample()).unwrap();
    assert!(file.layers().eq(["body", "gear", "hat", "sketch", "eye"]));
    assert_eq!(letters(&file.only(&["gear", "eye"]).unwrap()[0]), ".gb");
    says(file.only(&["cape"]), "no layer named \"cape\"");
}

#[test]
fn tags_durations_and_slices_are_handed_over() {
    let atlas = Atlas::<Sprite>::from_bytes(&sample()).unwrap();
    let tag = atlas.tag("歩く").unwrap();
    assert_eq!(
        (tag.reverse, tag.ping_pong, tag.repeat, atlas.durations()),
        (true, true, 2, &[10, 20][..])
    );
    let (bounds, center, pivot) =
        (Rect::new(1, 0, 2, 1), Some(Rect::new(1, 0, 1, 1)), Some(Point::new(5, 6)));
    assert_eq!(atlas.slice("hit", 0), Some(SliceKey { frame: 0, bounds, center, pivot }));
    assert_eq!(atlas.slice("hit", 1), None);
}

#[test]
fn tiles_flip() {
    assert_eq!(frames(&tile_map()), ["rggrb.rb. b..brgg.."]);
}

#[test]
fn a_group_blends_as_one_layer_when_the_file_says_so() {
    let chunks = vec![
        layer("group", [1, 1, 0, 0, 128]),
        layer("under", [1, 0, 1, 0, 255]),
        layer("over", [1, 0, 1, 0, 255]),
        image_cel(1, (0, 0), 0, &picture("r")),
        image_cel(2, (0, 0), 0, &picture("g")),
    ];
    let pixel = |flags| {
        Image::from_bytes(&aseprite((1, 1), 32, flags, std::slice::from_ref(&chunks))).unwrap()
    };
    assert_eq!([pixel(1), pixel(3)], [dot([0, 255, 0, 255]), dot([0, 255, 0, 128])]);
}

#[test]
fn indexes_follow_the_palette_of_each_frame_and_only_a_background_shows_the_clear_one() {
    let palette = |first, colors: &[Color]| {
        let entries: Vec<u8> =
            colors.iter().flat_map(|it| [0, 0, it.r, it.g, it.b, it.a]).collect();
        block(0x2019, &[&dwords(&[300, first, first + colors.len() as u32 - 1, 0, 0]), &entries])
    };
    let file = |flags| {
        let cel = cel(0, (0, 0), 0, 0, &[&words(&[3, 1]), &[0, 1, 2]]);
        let mut colors = vec![Color::WHITE, Color::RED, Color::GREEN];
        colors.resize(300, Color::BLACK);
        let first = vec![palette(0, &colors), layer("", [flags, 0, 0, 0, 255]), cel.clone()];
        aseprite((3, 1), 8, 1, &[first, vec![palette(2, &[Color::BLUE]), cel]])
    };
    assert_eq!([frames(&file(1)), frames(&file(9))], [[".rg", ".rb"], ["wrg", "wrb"]]);

    let atlas = Atlas::<Sprite<Indexed8>>::from_bytes(&file(1)).unwrap();
    let mut frame = Surface::<Indexed8>::new(3, 1).unwrap();
    frame.canvas().clear(9);
    frame.canvas().blit(&atlas[0], (0, 0));
    assert_eq!((frame.as_bytes(), atlas.palette.unwrap().color(2)), (&[9, 1, 2][..], Color::GREEN));
}

#[test]
fn each_blend_mode_follows_its_formula() {
    type Formula = fn(f64, f64) -> f64;
    fn hard(under: f64, over: f64) -> f64 {
        if over < 0.5 { 2.0 * under * over } else { 1.0 - 2.0 * (1.0 - under) * (1.0 - over) }
    }
    let formulas: [(i32, Formula); 14] = [
        (1, |u, o| u * o),
        (2, |u, o| u + o - u * o),
        (3, |u, o| hard(o, u)),
        (4, f64::min),
        (5, f64::max),
        (6, |u, o| u / (1.0 - o)),
        (7, |u, o| 1.0 - (1.0 - u) / o),
        (8, hard),
        (9, |u, o| u + (2.0 * o - 1.0) * if o < 0.5 { u * (1.0 - u) } else { u.sqrt() - u }),
        (10, |u, o| (u - o).abs()),
        (11, |u, o| u + o - 2.0 * u * o),
        (16, |u, o| u + o),
        (17, |u, o| u - o),
        (18, |u, o| u / o),
    ];
    let blend = |mode, under, over| {
        let cels = [image_cel(0, (0, 0), 0, &dot(under)), image_cel(1, (0, 0), 0, &dot(over))];
        let chunks = [[layer("", PLAIN), layer("", [1, 0, 0, mode, 255])], cels].concat();
        Image::from_bytes(&aseprite((1, 1), 32, 1, &[chunks])).unwrap().as_bytes().to_vec()
    };
    let (under, over) = ([200, 90, 70, 255], [100, 210, 30, 255]);
    for (mode, formula) in formulas {
        for (i, found) in blend(mode, under, over).into_iter().take(3).enumerate() {
            let expected =
                formula(f64::from(under[i]) / 255.0, f64::from(over[i]) / 255.0).clamp(0.0, 1.0);
            assert!((f64::from(found) - expected * 255.0).abs() <= 1.0, "mode {mode}");
        }
    }
    // Colour and luminosity are each other with the layers exchanged. Grey 100 is 20.8 darker.
    assert_eq!(blend(14, [100, 100, 100, 255], under), [179, 69, 49, 255]);
    assert_eq!(blend(15, under, [100, 100, 100, 255]), [179, 69, 49, 255]);
}
