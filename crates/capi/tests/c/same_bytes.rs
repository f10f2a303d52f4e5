//! Each call beside the Rust that it stands for.

use blitgrid::prelude::*;

use crate::Way;

// These are same_bytes.c's.
const SIZE: (u32, u32) = (61, 45);
const STRIDE: u32 = 67;
const RED: Color = Color::rgb(255, 0, 0);
const MIST: Color = Color::rgba(200, 220, 255, 160);
const COLORS: Palette =
    Palette::new(&[Color::BLACK, RED, Color::hex(0x20c040), Color::hex(0x3050ff), Color::WHITE]);
const CELLS: Grid = Grid::new(3, 1).cell(15, 13).gap(1, 0).at(1, 2);
const BOX: Rect = Rect::new(-3, 5, 40, 29);
const CORNERS: [Point; 4] =
    [Point::new(3, 40), Point::new(30, -5), Point::new(70, 33), Point::new(28, 20)];

/// Words that are aligned for every format, and whose bytes are all in the palette.
fn noise() -> Vec<u32> {
    let mut rng = Rng::new(1);
    (0..STRIDE * SIZE.1).map(|_| u32::from_le_bytes([(); 4].map(|()| rng.range(0..5)))).collect()
}

/// Red, green and see-through, with no symmetry.
fn art() -> Image {
    let mut image = Image::new(49, 16).unwrap();
    let mut canvas = image.canvas();
    canvas.fill_triangle((0, 0), (49, 3), (5, 16), RED);
    canvas.fill_circle((30, 11), 9, MIST);
    canvas.text("Fj&4?R", (1, 4), COLORS.color(2));
    image
}

fn source<F: Format>(noise: &[u32]) -> Bitmap<'_, F> {
    let bitmap = Bitmap::with_stride(bytemuck::cast_slice(noise), SIZE.0, SIZE.1, STRIDE);
    bitmap.unwrap().with_palette(&COLORS)
}

/// The C of each step, and the buffer that its Rust leaves.
fn steps<F: Format>(pixel_bytes: u32) -> Vec<(&'static str, Vec<u8>)> {
    let (art, noise, mut steps) = (art(), noise(), Vec::new());
    let prepare = |image: &Image, regions: &[Rect]| match pixel_bytes {
        1 => Sheet::<F>::from_regions(&image.to_indexed(&COLORS), regions.to_vec()).unwrap(),
        _ => Sheet::<F>::from_regions(image, regions.to_vec()).unwrap(),
    };
    let sheet = prepare(&art, &CELLS.rects().collect::<Vec<_>>());
    let length = ((STRIDE * (SIZE.1 - 1) + SIZE.0) * pixel_bytes) as usize;
    let mut step = |code, draw: &dyn Fn(&mut Canvas<F>)| {
        let mut words = noise.clone();
        let canvas =
            Canvas::with_stride(bytemuck::cast_slice_mut(&mut words), SIZE.0, SIZE.1, STRIDE);
        draw(&mut canvas.unwrap().with_palette(&COLORS));
        assert!(words != noise || pixel_bytes == 1, "{code} shows nothing");
        steps.push((code, bytemuck::cast_slice(&words)[..length].to_vec()));
    };

    step("OK(bg_clear(c, BG_INDEX(3)));", &|c| c.clear(3));
    step("OK(bg_clear(c, (int)BG_HEX(0x804020)));", &|c| c.clear(Color::hex(0x804020)));
    step("OK(bg_fade(c, RED, 200));", &|c| c.fade(RED, 200));
    step("OK(bg_scroll(c, 3, -2));", &|c| c.scroll((3, -2)));
    step("OK(bg_set_pixel(c, 60, 44, MIST));", &|c| c.set_pixel((60, 44), MIST));
    step("OK(bg_line(c, -9, 2, 50, 60, MIST));", &|c| c.line((-9, 2), (50, 60), MIST));
    step("OK(bg_fill_rect(c, BOX, MIST));", &|c| c.fill_rect(BOX, MIST));
    step("OK(bg_stroke_rect(c, BOX, MIST));", &|c| c.stroke_rect(BOX, MIST));
    step("OK(bg_fill_round_rect(c, BOX, 7, MIST));", &|c| c.fill_round_rect(BOX, 7, MIST));
    step("OK(bg_stroke_round_rect(c, BOX, 7, 1, RED));", &|c| c.stroke_round_rect(BOX, 7, RED));
    step("OK(bg_stroke_round_rect(c, BOX, 7, 3, RED));", &|c| {
        c.stroke_round_rect_with(BOX, 7, 3, RED)
    });
    step("OK(bg_fill_ellipse(c, BOX, MIST));", &|c| c.fill_ellipse(BOX, MIST));
    step("OK(bg_stroke_ellipse(c, BOX, MIST));", &|c| c.stroke_ellipse(BOX, MIST));
    step("OK(bg_fill_circle(c, 50, 9, 14, MIST));", &|c| c.fill_circle((50, 9), 14, MIST));
    step("OK(bg_stroke_circle(c, 50, 9, 14, RED));", &|c| c.stroke_circle((50, 9), 14, RED));
    step("OK(bg_glow(c, 20, 30, 4, 9, MIST));", &|c| c.glow((20, 30), 4, 9, MIST));
    step("OK(bg_fill_polygon(c, CORNERS, 4, MIST));", &|c| c.fill_polygon(&CORNERS, MIST));
    step("OK(bg_stroke_polygon(c, CORNERS, 4, RED));", &|c| c.stroke_polygon(&CORNERS, RED));
    step("OK(bg_fill_rect(c, BOX, RED)); OK(bg_flood_fill(c, 2, 9, BG_INDEX(2)));", &|c| {
        c.fill_rect(BOX, RED);
        c.flood_fill((2, 9), 2);
    });
    step("OK(bg_set_pattern(c, 0x80c0e0f000000001)); OK(bg_fill_rect(c, BOX, RED));", &|c| {
        c.fill_rect(BOX, Paint::color(RED).pattern([0x80, 0xc0, 0xe0, 0xf0, 0, 0, 0, 1]))
    });
    step("OK(bg_set_pattern(c, bg_dither(90))); OK(bg_text(c, \"AB\", 1, 2, RED));", &|c| {
        c.text("AB", (1, 2), Paint::color(RED).dither(90))
    });
    step(
        "OK(bg_set_camera(c, -20, 7)); OK(bg_set_clip(c, &BOX)); OK(bg_blit(c, sheet, 0, 9, 8));
        OK(bg_set_clip(c, NULL)); OK(bg_blit(c, sheet, 1, 30, 8));",
        &|c| {
            c.clip(BOX).camera((-20, 7)).blit(&sheet[0], (9, 8));
            c.blit(&sheet[1], (50, 1));
        },
    );
    step(
        "bg_bitmap back = noise(format); bg_color seen; OK(bg_set_clip(c, &BOX));
        OK(bg_set_pixels(c, (void *)back.pixels, back.size)); OK(bg_clear(c, RED));
        OK(bg_get_pixel(c, 0, 0, &seen)); assert(seen == 0); OK(bg_get_pixel(c, 9, 9, &seen));
        OK(bg_set_pixels(c, pixels, frame.size)); free((void *)back.pixels);
        OK(bg_fill_circle(c, 9, 9, 9, seen));",
        &|c| c.clip(BOX).fill_circle((9, 9), 9, RED),
    );
    step("OK(bg_set_palette(c, NULL, 0)); OK(bg_clear(c, BG_INDEX(9)));", &|c| {
        c.offset((0, 0)).with_palette(&Palette::default()).clear(9)
    });

    step("OK(bg_blit(c, sheet, 2, 46, 32));", &|c| c.blit(&sheet[2], (46, 32)));
    step("OK(bg_blit_repeated(c, sheet, 1, 4, 5));", &|c| c.blit_repeated(&sheet[1], (4, 5)));
    step("OK(bg_nine_slice(c, sheet, 1, (bg_rect){3, 4, 5, 6}, BOX));", &|c| {
        c.nine_slice(&sheet[1], Rect::new(3, 4, 5, 6), BOX)
    });
    step(
        "bg_sprite all[] = {{0, 1, 2}, {2, 9, 7}, {1, 55, -3}}; OK(bg_blit_batch(c, sheet, all, 3, NULL));
        o.opacity = 200; all[0].y = 30; OK(bg_blit_batch(c, sheet, all, 1, &o));
        OK(bg_blit_batch(c, sheet, NULL, 0, NULL));",
        &|c| {
            let all = [(&sheet[0], (1, 2)), (&sheet[2], (9, 7)), (&sheet[1], (55, -3))];
            c.blit_batch(all, Blit::new());
            c.blit_with(&sheet[0], (1, 30), Blit::new().opacity(200));
        },
    );
    let (plain, swaps) = (Blit::new(), [(RED, Color::WHITE), (COLORS.color(2), RED)]);
    macro_rules! options {
        ($($code:literal => $options:expr,)*) => {$(
            step(concat!($code, " OK(bg_blit_with(c, sheet, 1, 20, 11, &o));"), &|c| {
                c.blit_with(&sheet[1], (20, 11), $options)
            });
        )*};
    }
    options! {
        "" => plain,
        "o.cut = &BOX;" => plain.cut(BOX),
        "o.orientation = BG_FLIP_X;" => plain.flip_x(),
        "o.orientation = BG_FLIP_Y;" => plain.flip_y(),
        "o.orientation = BG_FLIP_X | BG_FLIP_Y;" => plain.turn(2),
        "o.orientation = BG_TRANSPOSE;" => plain.turn(1).flip_x(),
        "o.orientation = BG_TRANSPOSE | BG_FLIP_X;" => plain.turn(1),
        "o.orientation = BG_TRANSPOSE | BG_FLIP_Y;" => plain.turn(3),
        "o.orientation = BG_TRANSPOSE | BG_TURN_180;" => plain.turn(1).flip_y(),
        "o.scale = 3;" => plain.scale(3),
        "o.scale = 1.7f;" => plain.zoom(1.7),
        "o.scale = 3; o.stretch = &(bg_point){40, 9};" => plain.stretch(40, 9),
        "o.degrees = -33;" => plain.rotate(-33.0),
        "o.degrees = 50; o.pivot = &(bg_point){2, 9};" => plain.rotate(50.0).pivot((2, 9)),
        "o.remap = (uint8_t[]){0, 3, 4}; o.remap_count = 3;" => plain.remap(&[0, 3, 4]),
        "o.swaps = (bg_color[]){RED, COLORS[4], COLORS[2], RED}; o.swap_pairs = 2;" =>
            plain.swap_colors(&swaps),
        "o.silhouette = &(bg_paint){BG_INDEX(3)};" => plain.silhouette(3),
        "o.tint = MIST;" => plain.tint(MIST),
        "o.opacity = 150;" => plain.opacity(150),
        "o.blend = BG_BLEND_ADD;" => plain.additive(),
        "o.blend = BG_BLEND_MULTIPLY;" => plain.multiply(),
    }

    macro_rules! bitmaps {
        ($($name:literal $format:ty: $key:literal => $paint:expr,)*) => {$(
            step(
                concat!("bg_bitmap b = source[", $name, "]; b.key = ", $key, ";
                OK(bg_blit_bitmap(c, &b, -7, 30, NULL)); o.cut = &BOX; o.orientation = BG_FLIP_X;
                OK(bg_blit_bitmap(c, &b, 9, -3, &o));"),
                &|c| {
                    let bitmap = source::<$format>(&noise).key($paint.into());
                    c.blit(&bitmap, (-7, 30));
                    c.blit_with(&bitmap, (9, -3), plain.cut(BOX).flip_x());
                },
            );
        )*};
    }
    bitmaps! {
        "BG_RGBA8" Rgba8: "BG_RGB(1, 2, 3)" => Color::rgb(1, 2, 3),
        "BG_XRGB8888" Xrgb8888: "BG_RGB(1, 2, 3)" => Color::rgb(1, 2, 3),
        "BG_RGB565" Rgb565: "BG_HEX(0)" => Color::BLACK,
        "BG_RGB565_BE" Rgb565Be: "BG_HEX(0)" => Color::BLACK,
        "BG_INDEXED8" Indexed8: "BG_INDEX(2)" => Paint::index(2),
    }
    step(
        "bg_bitmap b = source[BG_INDEXED8]; b.palette = COLORS + 2; b.palette_count = 3;
        OK(bg_sheet_new(&other, c, &b, NULL)); OK(bg_blit(c, other, 0, 5, 6));",
        &|c| {
            let palette = Palette::new(&[2, 3, 4].map(|index| COLORS.color(index)));
            c.blit(&source::<Indexed8>(&noise).with_palette(&palette), (5, 6));
        },
    );
    step(
        "bg_rect parts[] = {{0, 0, 9, 9}, {20, 1, 29, 15}}, size;
        OK(bg_sheet_from_regions(&other, c, art, parts, 2)); OK(bg_sheet_bounds(other, 1, &size));
        OK(bg_blit(c, other, 1, size.w, size.h + (int)bg_sheet_count(other)));",
        &|c| c.blit(&prepare(&art, &[Rect::new(20, 1, 29, 15)])[0], (29, 17)),
    );

    let map = Grid::new(2, 2).cell(15, 13).at(20, 3);
    let tiles = TileLayer::new(map, vec![2u8, 255, 0, 1]).unwrap();
    step(
        "bg_tiles t = {{2, 2, 15, 13, 0, 0, 20, 3}, (uint8_t[]){2, 255, 0, 1}, 4, 1};
        OK(bg_draw_tiles(c, sheet, &t, 255));",
        &|c| c.draw_tiles(&tiles, &sheet),
    );
    step(
        "bg_tiles t = {{2, 2, 15, 13, 0, 0, 20, 3}, (uint16_t[]){2, 256, 0, 1}, 4, 2};
        OK(bg_draw_tiles(c, sheet, &t, 180));",
        &|c| c.draw_tiles(&tiles.clone().opacity(180), &sheet),
    );
    step(
        "bg_tiles t = {{2, 1, 15, 13, 0, 0, 20, 3}, (uint32_t[]){BG_TILE(1, BG_TURN_90), ~0u}, 2, 4};
        OK(bg_draw_tiles(c, sheet, &t, 255));",
        &|c| c.blit_with(&sheet[1], (20, 1), plain.turn(1)),
    );

    let white = TextStyle::new(Color::WHITE);
    step("OK(bg_text(c, \"Hé\\n42\", 3, 4, MIST));", &|c| c.text("Hé\n42", (3, 4), MIST));
    step(
        "style.font = font; style.paint = RED; style.outline = MIST; style.shadow = COLORS[3];
        style.scale = 2; style.line_gap = 0; style.align_x = BG_ALIGN_END; style.align_y = BG_ALIGN_CENTER;
        OK(bg_text_with(c, \"aba\\nc\", 58, 22, &style));",
        &|c| {
            let font = Font::DEFAULT.subset("ab");
            let style = white.font(&font).color(RED).outline(MIST).shadow(COLORS.color(3));
            c.text_with("aba\nc", (58, 22), style.scale(2).line_gap(0).right().middle());
        },
    );
    step(
        "bg_rect in, at; style.align_x = BG_ALIGN_CENTER; style.align_y = BG_ALIGN_END;
        OK(bg_text_in(c, \"to be it\", BOX, &style));
        OK(bg_text_measure(\"to be it\", &BOX, &style, &in)); OK(bg_stroke_rect(c, in, RED));
        OK(bg_text_measure(\"abc\", NULL, &style, &at)); OK(bg_set_pixel(c, at.w, -at.x, RED));",
        &|c| {
            let style = white.center().bottom();
            c.text_in("to be it", BOX, style);
            c.stroke_rect(style.measure_in("to be it", BOX), RED);
            c.set_pixel((24, 12), RED);
        },
    );
    step(
        "bg_font *cut; OK(bg_font_from_bitmap(&cut, art, CELLS, \"xyz\")); style.font = cut;
        OK(bg_text_with(c, \"zx\", 5, 6, &style)); bg_font_free(cut);",
        &|c| c.text_with("zx", (5, 6), white.font(&Font::from_sheet(&art, CELLS, "xyz").unwrap())),
    );
    steps
}

pub fn check(way: Way) {
    let formats = [
        ("Rgba8", steps::<Rgba8>(4)),
        ("Xrgb8888", steps::<Xrgb8888>(4)),
        ("Rgb565", steps::<Rgb565>(2)),
        ("Rgb565Be", steps::<Rgb565Be>(2)),
        ("Indexed8", steps::<Indexed8>(1)),
    ];
    let mut prelude = format!("#define STEP_COUNT {}\n#define STEPS", formats[0].1.len());
    for (number, (code, _)) in formats[0].1.iter().enumerate() {
        prelude += &format!(" case {number}: {{ {} break; }}", code.replace('\n', " "));
    }
    let (art, font) = (art().to_png().unwrap(), Font::DEFAULT.subset("ab").to_baked());
    for (name, bytes) in [("NOISE", bytemuck::cast_slice(&noise())), ("ART", &art), ("FONT", &font)]
    {
        let list = format!("{:?}", bytes as &[u8]).replace('[', "{").replace(']', "}");
        prelude += &format!("\nstatic const unsigned char {name}[] = {list};");
    }
    let printed = way.run("tests/c/same_bytes.c", &prelude, &[]);
    let mut rest = printed.as_slice();
    for (format, steps) in formats {
        for (code, expected) in steps {
            assert!(rest.split_off(..expected.len()).unwrap() == expected, "{format}: {code}");
        }
    }
    assert!(rest.is_empty());
}
