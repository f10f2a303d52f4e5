//! Small cases written out as pictures, which share nothing with the model.

use blitgrid::prelude::*;

use crate::model::{Known, each_format};

const LEGEND: [(char, Color); 5] = [
    ('.', Color::BLACK),
    ('#', Color::WHITE),
    ('r', Color::RED),
    ('g', Color::GREEN),
    ('b', Color::BLUE),
];

/// An image of rows parted by spaces, in which `_` is transparent.
pub fn image(rows: &str) -> Image {
    let color = |letter| {
        LEGEND.iter().find(|entry| entry.0 == letter).map_or(Color::TRANSPARENT, |entry| entry.1)
    };
    let bytes: Vec<u8> = rows
        .split_whitespace()
        .flat_map(str::chars)
        .flat_map(|letter| color(letter).to_bytes())
        .collect();
    let height = rows.split_whitespace().count() as u32;
    Image::from_rgba(bytes.len() as u32 / 4 / height, height, bytes).unwrap()
}

#[track_caller]
pub fn draws<F: Format>(expected: &str, draw: impl FnOnce(&mut Canvas<F>)) {
    let size = image(expected);
    let mut frame = Surface::<F>::new(size.width(), size.height()).unwrap();
    frame.set_palette(&Palette::new(&LEGEND.map(|entry| entry.1)));
    draw(&mut frame.canvas());
    let letter = |x, y| {
        LEGEND
            .iter()
            .find(|entry| frame.pixel((x, y)) == Some(entry.1))
            .map_or('?', |entry| entry.0)
    };
    let rows = (0..size.bounds().h)
        .map(|y| (0..size.bounds().w).map(|x| letter(x, y)).collect::<String>());
    assert_eq!(rows.collect::<Vec<_>>(), expected.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn negative_positions_clip_and_never_shift() {
    let sprite = Sprite::new(&image("rgb ##r"));
    draws::<Rgba8>("#r. ...", |canvas| canvas.blit(&sprite, (-1, -1)));
    draws::<Rgba8>("#r. ...", |canvas| canvas.blit(&sprite, Point::floor(-0.5, -0.5)));
    draws::<Rgba8>("gbb #rr", |canvas| canvas.blit_with(&sprite, (-3, -1), Blit::new().scale(2)));
}

#[test]
fn pure_red_on_blue_is_red() {
    fn test<F: Known>() {
        draws::<F>("rb.", |canvas| {
            canvas.clear(Color::BLUE);
            canvas.blit(&image("r_."), (0, 0));
        });
    }
    each_format!(test);
}

#[test]
fn a_keyed_surface_leaves_its_key_out_in_every_format() {
    fn test<F: Known>() {
        let mut sprite = Surface::<F>::new(3, 1).unwrap();
        sprite.set_palette(&Palette::new(&LEGEND.map(|entry| entry.1)));
        sprite.canvas().blit(&image("rg."), (0, 0));
        sprite.set_key(Color::GREEN);
        assert_eq!(sprite.to_image(), image("r_."));
        draws::<F>("rb. rb.", |canvas| {
            canvas.clear(Color::BLUE);
            canvas.blit(&sprite, (0, 0));
            canvas.blit(&Sprite::new(&sprite), (0, 1));
        });
    }
    each_format!(test);
}

#[test]
fn the_byte_order_of_rgb565_is_its_type() {
    let (mut words, mut bytes) = ([0u16], [0u8; 2]);
    Canvas::<Rgb565>::new(&mut words, 1, 1).unwrap().clear(Color::RED);
    Canvas::<Rgb565Be>::new(&mut bytes, 1, 1).unwrap().clear(Color::RED);
    assert_eq!((words, bytes), ([0xf800], [0xf8, 0x00]));
}

#[test]
fn an_image_becomes_indexes_of_a_given_palette() {
    let indexed =
        image("b_r").to_indexed(&Palette::new(&[Color::rgb(200, 0, 0), Color::rgb(0, 0, 200)]));
    assert_eq!(indexed.as_bytes(), [1, 255, 0]);
    assert_eq!(indexed.to_image().pixel((1, 0)), Some(Color::TRANSPARENT));
    let full =
        Palette::new(&(0..=255).map(|level| Color::rgb(level, level, level)).collect::<Vec<_>>());
    assert_eq!(image("#.").to_indexed(&full).as_bytes(), [255, 0]);
    assert_eq!(image("#_").to_indexed(&full).as_bytes(), [254, 255]);
}

#[test]
fn cycling_a_palette_recolours_a_frame_with_no_redrawing() {
    let mut palette = Palette::new(&[Color::BLACK, Color::RED, Color::GREEN, Color::BLUE]);
    let mut frame = Surface::<Indexed8>::new(4, 1).unwrap();
    (0..4).for_each(|index| frame.canvas().set_pixel((i32::from(index), 0), index));
    palette.cycle(1..=200, -1);
    frame.set_palette(&palette);
    assert_eq!(frame.to_image(), image(".gbr"));
    assert_eq!(frame.canvas().index((3, 0)), Some(3));
}

#[test]
fn a_transparent_layer_blits_as_its_parts_would() {
    let mut layer = Image::new(3, 1).unwrap();
    layer.canvas().fill_rect(Rect::new(0, 0, 2, 1), Color::RED.with_alpha(128));
    layer.canvas().fill_rect(Rect::new(1, 0, 1, 1), Color::BLUE.with_alpha(128));
    assert_eq!(layer.pixel((1, 0)), Some(Color::rgba(85, 0, 170, 192)));
    let mut frame = Surface::<Rgba8>::new(3, 1).unwrap();
    frame.canvas().blit(&layer, (0, 0));
    assert_eq!(frame.as_bytes(), [128, 0, 0, 255, 64, 0, 128, 255, 0, 0, 0, 255]);
}

#[test]
fn nine_slices_keep_their_corners_until_there_is_no_room() {
    let (panel, center) = (image("r#gg #.bb r#gg"), Rect::new(1, 1, 1, 1));
    draws::<Rgba8>("r###gg #...bb #...bb r###gg", |canvas| {
        canvas.nine_slice(&panel, center, canvas.bounds())
    });
    draws::<Rgba8>("gg. gg.", |canvas| canvas.nine_slice(&panel, center, Rect::new(0, 0, 2, 2)));
    draws::<Rgba8>("r## #..", |canvas| {
        canvas.nine_slice(&panel, center, Rect::new(0, 0, i32::MAX, i32::MAX))
    });
}

#[test]
fn views_nest_and_end_with_their_borrow() {
    draws::<Rgba8>("b... .rg. .gg. ....", |canvas| {
        let mut view = canvas.view(Rect::new(1, 1, 2, 2));
        assert_eq!(view.bounds(), Rect::new(0, 0, 2, 2));
        view.clip(Rect::new(-9, -9, 99, 99)).clear(Color::GREEN);
        let mut world = view.camera((100, -50));
        assert_eq!(world.visible(), Rect::new(100, -50, 2, 2));
        world.set_pixel((100, -50), Color::RED);
        assert_eq!((world.pixel((100, -50)), world.pixel((99, -50))), (Some(Color::RED), None));
        canvas.set_pixel((0, 0), Color::BLUE);
    });
}

#[test]
fn small_shapes_look_right() {
    draws::<Rgba8>(".###. #...# #...# #...# .###.", |canvas| {
        canvas.stroke_circle((2, 2), 2, Color::WHITE)
    });
    draws::<Rgba8>("##.... ..##.. ....##", |canvas| canvas.line((5, 2), (0, 0), Color::WHITE));
    draws::<Rgba8>("rrrg rrgg rggg gggg", |canvas| {
        canvas.fill_triangle((0, 0), (4, 0), (0, 4), Color::RED);
        canvas.fill_triangle((4, 4), (4, 0), (0, 4), Color::GREEN);
    });
}

#[test]
fn a_dither_covers_its_share_and_only_ever_adds_pixels() {
    let mut before = vec![0; 64];
    for coverage in 0..=255 {
        let mut frame = Surface::<Indexed8>::new(8, 8).unwrap();
        frame.canvas().clear(Paint::index(1).dither(coverage));
        let count = frame.as_bytes().iter().filter(|&&index| index == 1).count();
        assert_eq!(count, (f64::from(coverage) * 64.0 / 255.0).round() as usize);
        assert!(frame.as_bytes().iter().zip(&before).all(|(now, before)| now >= before));
        before = frame.as_bytes().to_vec();
    }
}
