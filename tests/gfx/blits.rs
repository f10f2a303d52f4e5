//! Sprites of every kind, with every option, against the model.

use blitgrid::prelude::*;

use crate::model::{Dab, Dice, Kind, Known, Mode, Stage, each_format, nearest, times, to_words};

/// A source as the model sees it.
#[derive(Clone)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pub dabs: Vec<Dab>,
}

impl Picture {
    /// Opaque, cut out or soft, in runs as long as those of real sprites or as noise.
    pub fn random(dice: &mut Dice, width: i32, height: i32) -> Self {
        let (style, run) = (dice.int(0, 3), [1, 8, 90][dice.int(0, 2) as usize]);
        // The third is the key that sprites use in RGB565.
        let mut colors = vec![Color::BLACK, Color::WHITE, Color::hex(0x1800c6)];
        colors.extend((0..[1, 12, 14, 300][dice.int(0, 3) as usize]).map(|_| dice.color()));
        let mut alpha = 255;
        let dab = |_| {
            if dice.one_in(run) {
                alpha = [255, [0, 255][dice.int(0, 1) as usize], dice.alpha(), dice.byte()]
                    [style as usize];
            }
            Dab {
                color: colors[dice.int(0, colors.len() as i32 - 1) as usize].with_alpha(alpha),
                index: None,
            }
        };
        Self { width, height, dabs: (0..width * height).map(dab).collect() }
    }

    pub fn image(&self) -> Image {
        let bytes: Vec<u8> = self.dabs.iter().flat_map(|dab| dab.color.to_bytes()).collect();
        Image::from_rgba(self.width as u32, self.height as u32, bytes).unwrap()
    }

    /// What preparing it for a format leaves: indexes of the default palette, or the same.
    pub fn prepared(&self, kind: Kind) -> Self {
        let palette = Palette::default();
        let index = |dab: Dab| Dab {
            color: dab.color.with_alpha(if dab.color.a < 128 { 0 } else { 255 }),
            index: Some(nearest(&palette, dab.color)),
        };
        let dabs =
            self.dabs.iter().map(|&dab| if kind == Kind::Indexed { index(dab) } else { dab });
        Self { dabs: dabs.collect(), ..*self }
    }

    pub fn get(&self, x: i128, y: i128) -> Option<Dab> {
        let inside = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        inside.then(|| self.dabs[(y * i128::from(self.width) + x) as usize])
    }

    pub fn rebuilt(&self, width: i32, height: i32, from: impl Fn(i32, i32) -> (i32, i32)) -> Self {
        let places =
            (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| from(x, y));
        Self {
            width,
            height,
            dabs: places.map(|(x, y)| self.get(x.into(), y.into()).unwrap()).collect(),
        }
    }
}

pub fn random_size(dice: &mut Dice) -> (i32, i32) {
    match dice.int(0, 9) {
        0 => (dice.int(100, 300), dice.int(1, 14)),
        1 | 2 => (8 << dice.int(0, 3), 8 << dice.int(0, 2)),
        _ => (dice.int(1, 70), dice.int(1, 30)),
    }
}

#[derive(Clone, Copy, Debug)]
enum Move {
    FlipX,
    FlipY,
    Turn,
}

#[derive(Clone, Copy, Debug)]
enum Size {
    Times(i32),
    Sixteenths(i32),
    Exactly(i32, i32),
}

#[derive(Debug)]
struct Options {
    cut: Option<Rect>,
    moves: Vec<Move>,
    size: Size,
    degrees: Option<f32>,
    pivot: Option<Point>,
    remap: Vec<u8>,
    swaps: Vec<(Color, Color)>,
    silhouette: Option<Dab>,
    tint: Color,
    opacity: u8,
    mode: Mode,
}

impl Options {
    /// Each option is on with a chance of one in `rarity`.
    fn random(dice: &mut Dice, picture: &Picture, rarity: i32, palette: &Palette) -> Self {
        let mut on = [false; 11].map(|_| dice.one_in(rarity)).into_iter();
        let mut on = || on.next().unwrap();
        let (w, h) = (picture.width, picture.height);
        let degrees = on().then(|| {
            [90.0 * dice.int(1, 3) as f32, dice.int(-3590, 3590) as f32 / 10.0 + 0.05]
                [dice.int(0, 1) as usize]
        });
        let length = |dice: &mut Dice, high| {
            if degrees.is_some() { dice.int(0, high) } else { dice.far(0, high) }
        };
        let size = match if on() { dice.int(0, 2) } else { 3 } {
            0 => Size::Times(length(dice, 6)),
            1 => Size::Sixteenths(dice.int(0, 60)),
            2 => Size::Exactly(length(dice, 340), length(dice, 50)),
            _ => Size::Times(1),
        };
        let some_color = |dice: &mut Dice| picture.dabs[dice.int(0, w * h - 1) as usize].color;
        let (index, color) = (dice.byte(), dice.color());
        let silhouettes =
            [Dab { color: palette.color(index), index: Some(index) }, Dab { color, index: None }];
        Self {
            cut: on().then(|| {
                Rect::new(dice.far(-2, w / 2), dice.far(-2, h / 2), dice.far(0, w), dice.far(0, h))
            }),
            moves: (0..if on() { dice.int(1, 3) } else { 0 })
                .map(|_| [Move::FlipX, Move::FlipY, Move::Turn][dice.int(0, 2) as usize])
                .collect(),
            size,
            degrees,
            pivot: on().then(|| Point::new(dice.int(-9, w + 9), dice.int(-9, h + 9))),
            remap: (0..if on() { dice.int(1, 300) } else { 0 }).map(|_| dice.byte()).collect(),
            swaps: (0..if on() { 3 } else { 0 })
                .map(|_| (some_color(dice), some_color(dice)))
                .collect(),
            silhouette: on().then(|| silhouettes[dice.int(0, 1) as usize]),
            tint: if on() { dice.color().with_alpha(dice.alpha().max(100)) } else { Color::WHITE },
            opacity: if on() { dice.byte() } else { 255 },
            mode: if on() {
                [Mode::Add, Mode::Multiply][dice.int(0, 1) as usize]
            } else {
                Mode::Over
            },
        }
    }

    fn blit(&self) -> Blit<'_> {
        let mut blit = Blit::new()
            .remap(&self.remap)
            .swap_colors(&self.swaps)
            .tint(self.tint)
            .opacity(self.opacity);
        for step in &self.moves {
            blit = match step {
                Move::FlipX => blit.flip_x(),
                Move::FlipY => blit.flip_y(),
                Move::Turn => blit.turn(1),
            };
        }
        blit = match self.size {
            Size::Times(times) => blit.scale(times),
            Size::Sixteenths(factor) => blit.zoom(factor as f32 / 16.0),
            Size::Exactly(width, height) => blit.stretch(width, height),
        };
        blit = self.cut.map_or(blit, |region| blit.cut(region));
        blit = self.degrees.map_or(blit, |degrees| blit.rotate(degrees));
        blit = self.pivot.map_or(blit, |pivot| blit.pivot(pivot));
        if let Some(Dab { color, index }) = self.silhouette {
            blit = blit.silhouette(index.map_or(Paint::color(color), Paint::index));
        }
        match self.mode {
            Mode::Over => blit,
            Mode::Add => blit.additive(),
            Mode::Multiply => blit.multiply(),
        }
    }

    /// The picture after its cut, flips and turns, and its pivot in half pixels.
    fn arrange(&self, picture: &Picture) -> (Picture, [i32; 2]) {
        let bounds = Rect::new(0, 0, picture.width, picture.height);
        let cut = self.cut.map_or(bounds, |region| region.intersection(bounds));
        let mut picture = picture.rebuilt(cut.w, cut.h, |x, y| (x + cut.x, y + cut.y));
        let [mut px, mut py] =
            self.pivot.map_or([cut.w, cut.h], |pivot| [2 * pivot.x, 2 * pivot.y]);
        for step in &self.moves {
            let (w, h) = (picture.width, picture.height);
            (picture, px, py) = match step {
                Move::FlipX => (picture.rebuilt(w, h, |x, y| (w - 1 - x, y)), 2 * w - px, py),
                Move::FlipY => (picture.rebuilt(w, h, |x, y| (x, h - 1 - y)), px, 2 * h - py),
                Move::Turn => (picture.rebuilt(h, w, |x, y| (y, h - 1 - x)), 2 * h - py, px),
            };
        }
        (picture, [px, py])
    }

    fn recolor(&self, mut dab: Dab, own_palette: &Palette, stage: Kind, palette: &Palette) -> Dab {
        if let Some(index) = dab.index {
            let index = self.remap.get(usize::from(index)).copied().unwrap_or(index);
            dab =
                Dab { color: own_palette.color(index).with_alpha(dab.color.a), index: Some(index) };
        }
        let (alpha, mut opacity) = (dab.color.a, times(self.tint.a, self.opacity));
        if let Some(pair) = self.swaps.iter().find(|pair| pair.0.with_alpha(alpha) == dab.color) {
            dab.color = pair.1;
        }
        if let Some(Dab { color, index }) = self.silhouette {
            opacity = times(opacity, color.a);
            dab = Dab {
                color,
                index: index.or((stage == Kind::Indexed).then(|| nearest(palette, color))),
            };
        }
        let (Color { r, g, b, .. }, tint) = (dab.color, self.tint);
        Dab {
            color: Color::rgba(
                times(r, tint.r),
                times(g, tint.g),
                times(b, tint.b),
                times(alpha, opacity),
            ),
            ..dab
        }
    }

    fn expect(&self, stage: &mut Stage, picture: &Picture, own_palette: &Palette, at: Point) {
        let (picture, pivot) = self.arrange(picture);
        let source = [picture.width, picture.height].map(i128::from);
        let drawn = match self.size {
            Size::Times(times) => source.map(|length| length * i128::from(times)),
            Size::Sixteenths(factor) => source.map(|length| (length * i128::from(factor) + 8) / 16),
            Size::Exactly(width, height) => [width.into(), height.into()],
        };
        if drawn.iter().chain(&source).any(|&length| length <= 0) {
            return;
        }
        let (kind, palette) = (stage.kind, stage.palette.clone());
        stage.expect(self.mode, |x, y| {
            let center =
                [2 * i128::from(x - i64::from(at.x)) + 1, 2 * i128::from(y - i64::from(at.y)) + 1];
            let [u, v] = match self.degrees {
                None => {
                    [0, 1].map(|axis| (center[axis] * source[axis]).div_euclid(2 * drawn[axis]))
                }
                Some(degrees) => rotated(center, pivot.map(i128::from), source, drawn, degrees),
            };
            Some(self.recolor(picture.get(u, v)?, own_palette, kind, &palette))
        });
    }
}

/// The inverse rotation, with sines of 30 bits and the pivot placed to 16.
fn rotated(
    center: [i128; 2],
    pivot: [i128; 2],
    source: [i128; 2],
    drawn: [i128; 2],
    degrees: f32,
) -> [i128; 2] {
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    let [sin, cos] = [sin, cos].map(|value| (value * 2f64.powi(30)).round() as i128);
    let [dx, dy] =
        [0, 1].map(|axis| center[axis] * 32768 - pivot[axis] * 32768 * drawn[axis] / source[axis]);
    [(0, cos, sin), (1, -sin, cos)].map(|(axis, by_x, by_y)| {
        let [by_x, by_y] = [by_x, by_y].map(|step| step * source[axis] / drawn[axis]);
        ((pivot[axis] << 45) + dx * by_x + dy * by_y) >> 46
    })
}

fn owned_sources<F: Known>(rarity: i32, cases: u64) {
    for seed in 0..cases {
        let mut dice = Dice::new(seed);
        let mut stage = Stage::new::<F>(&mut dice);
        let (width, height) = random_size(&mut dice);
        let picture = Picture::random(&mut dice, width, height);
        let (image, palette) = (picture.image(), stage.palette.clone());
        let options = Options::random(&mut dice, &picture, rarity, &palette);
        let (at, prepare) = (stage.position(&mut dice, width.min(30)), !dice.one_in(4));
        options.expect(
            &mut stage,
            &if prepare { picture.prepared(F::KIND) } else { picture },
            &palette,
            at,
        );
        stage.check::<F>((seed, width, height, at, prepare, &options), |canvas| match prepare {
            true if options.blit() == Blit::new() => canvas.blit(&Sprite::new(&image), at),
            true => canvas.blit_with(&Sprite::new(&image), at, options.blit()),
            false => canvas.blit_with(&image, at, options.blit()),
        });
    }
}

#[test]
fn plain_sprites_equal_the_model() {
    fn test<F: Known>() {
        owned_sources::<F>(i32::MAX, 1500);
    }
    each_format!(test);
}

#[test]
fn each_option_equals_the_model() {
    fn test<F: Known>() {
        owned_sources::<F>(9, 2000);
    }
    each_format!(test);
}

#[test]
fn combined_options_equal_the_model() {
    fn test<F: Known>() {
        owned_sources::<F>(2, 600);
    }
    each_format!(test);
}

fn borrowed_source<F: Known, G: Known>(seed: u64) {
    let mut dice = Dice::new(seed);
    let mut stage = Stage::new::<F>(&mut dice);
    let ((width, height), size) = (random_size(&mut dice), G::KIND.size());
    let stride = width + dice.int(0, 1) * dice.int(0, 9);
    let own_palette = dice.one_in(2).then(|| dice.palette());
    let palette = own_palette.clone().unwrap_or(stage.palette.clone());

    let pool: Vec<[u8; 4]> = (0..dice.int(2, 30)).map(|_| dice.color().to_bytes()).collect();
    let pixels = (0..stride * (height - 1) + width)
        .map(|_| pool[dice.int(0, pool.len() as i32 - 1) as usize]);
    let bytes: Vec<u8> = pixels.flat_map(|pixel| pixel.into_iter().take(size)).collect();
    let key = dice.one_in(2).then(|| &pool[0][..size]);
    let dab = |at: i32| {
        let pixel = &bytes[(at / width * stride + at % width) as usize * size..][..size];
        let color = G::KIND.read(pixel, &palette);
        let keyed = key.is_some_and(|key| key[..size.min(3)] == pixel[..size.min(3)]);
        let alpha = if keyed {
            0
        } else if G::KIND == Kind::Rgba {
            color.a
        } else {
            255
        };
        Dab { color: color.with_alpha(alpha), index: (G::KIND == Kind::Indexed).then(|| pixel[0]) }
    };
    let picture = Picture { width, height, dabs: (0..width * height).map(dab).collect() };

    let words = to_words::<G>(&bytes);
    let mut bitmap =
        Bitmap::<G>::with_stride(&words, width as u32, height as u32, stride as u32).unwrap();
    if let Some(palette) = &own_palette {
        bitmap = bitmap.with_palette(palette);
    }
    if let Some(key) = key {
        bitmap = bitmap.key(if G::KIND == Kind::Indexed {
            key[0].into()
        } else {
            G::KIND.read(key, &palette).into()
        });
    }
    let rarity = [i32::MAX, 8, 3][dice.int(0, 2) as usize];
    let options = Options::random(&mut dice, &picture, rarity, &stage.palette);
    let at = stage.position(&mut dice, width.min(30));
    // Preparing fixes the colours, so it equals borrowing only where no palette is looked up.
    let prepare = (F::KIND == Kind::Indexed) == (G::KIND == Kind::Indexed) && dice.one_in(4);
    options.expect(&mut stage, &picture, &palette, at);
    stage.check::<F>((seed, G::KIND, width, height, at, key, prepare, &options), |canvas| {
        match prepare {
            true => canvas.blit_with(&Sprite::new(&bitmap), at, options.blit()),
            false => canvas.blit_with(&bitmap, at, options.blit()),
        }
    });
}

#[test]
fn borrowed_sprites_and_keys_equal_the_model_from_any_format_to_any() {
    fn test<F: Known>() {
        for seed in 0..400 {
            borrowed_source::<F, Rgba8>(seed);
            borrowed_source::<F, Xrgb8888>(seed + 1000);
            borrowed_source::<F, Rgb565>(seed + 2000);
            borrowed_source::<F, Rgb565Be>(seed + 3000);
            borrowed_source::<F, Indexed8>(seed + 4000);
        }
    }
    each_format!(test);
}

#[test]
fn every_alpha_blends_every_level_exactly() {
    fn test<F: Known>() {
        let mut dice = Dice::new(7);
        let dab = |at: i32| Dab {
            color: Color::rgba(at as u8, !at as u8, 77, (at >> 8) as u8),
            index: None,
        };
        let ramp = Picture { width: 256, height: 256, dabs: (0..65536).map(dab).collect() };
        let image = ramp.image();
        for _ in 0..4 {
            let mut stage = Stage::sized::<F>(&mut dice, 256, 256);
            let at = -stage.origin;
            let ramp = ramp.prepared(F::KIND);
            stage.expect(Mode::Over, |x, y| {
                ramp.get((x - i64::from(at.x)).into(), (y - i64::from(at.y)).into())
            });
            stage.check::<F>("alpha ramp", |canvas| canvas.blit(&Sprite::new(&image), at));
        }
    }
    each_format!(test);
}

#[test]
fn a_batch_equals_its_blits_in_order() {
    fn test<F: Known>() {
        for seed in 0..60 {
            let mut dice = Dice::new(seed);
            let mut stage = Stage::new::<F>(&mut dice);
            let pictures = [4, 8, 16, 40].map(|side| Picture::random(&mut dice, side, side / 2));
            let (images, palette) =
                (pictures.each_ref().map(Picture::image), stage.palette.clone());
            let options = Options::random(&mut dice, &pictures[0], 12, &palette);
            let batch: Vec<_> = (0..dice.int(0, 70))
                .map(|_| (dice.int(0, 3) as usize, stage.position(&mut dice, 9)))
                .collect();
            for &(which, at) in &batch {
                options.expect(&mut stage, &pictures[which].prepared(F::KIND), &palette, at);
            }
            stage.check::<F>((seed, &options), |canvas| {
                let sprites = images.each_ref().map(Sprite::new);
                canvas.blit_batch(
                    batch.iter().map(|&(which, at)| (&sprites[which], at)),
                    options.blit(),
                );
            });
        }
    }
    each_format!(test);
}

#[test]
fn a_repeated_sprite_covers_the_clip() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut stage = Stage::new::<Rgba8>(&mut dice);
        let (width, height) = random_size(&mut dice);
        let (picture, at) =
            (Picture::random(&mut dice, width, height), stage.position(&mut dice, 500));
        let wrap = |place: i64, from: i32, length: i32| {
            i128::from((place - i64::from(from)).rem_euclid(length.into()))
        };
        stage.expect(Mode::Over, |x, y| picture.get(wrap(x, at.x, width), wrap(y, at.y, height)));
        stage.check::<Rgba8>(seed, |canvas| {
            canvas.blit_repeated(&Sprite::new(&picture.image()), at)
        });
    }
}

#[test]
fn rotation_shows_what_real_arithmetic_would() {
    let mut image = Image::new(40, 24).unwrap();
    for at in 0..960 {
        image
            .canvas()
            .set_pixel((at % 40, at / 40), Color::rgb((at % 40) as u8, (at / 40) as u8, 1));
    }
    for degrees in (-360..360).step_by(7) {
        let mut frame = Surface::<Rgba8>::new(200, 200).unwrap();
        frame.canvas().blit_with(
            &image,
            (80, 90),
            Blit::new().scale(2).rotate(degrees as f32).pivot((10, 5)),
        );
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        for (x, y) in (0..40_000).map(|at| (at % 200, at / 200)) {
            let (dx, dy) = (f64::from(x) + 0.5 - 100.0, f64::from(y) + 0.5 - 100.0);
            let (u, v) = (10.0 + (dx * cos + dy * sin) / 2.0, 5.0 + (dy * cos - dx * sin) / 2.0);
            let inside = (0.0..40.0).contains(&u) && (0.0..24.0).contains(&v);
            let expected = if inside { Color::rgb(u as u8, v as u8, 1) } else { Color::BLACK };
            let on_a_border = [u, v].iter().any(|at| (at - at.round()).abs() < 1e-4);
            assert!(
                on_a_border || frame.pixel((x, y)) == Some(expected),
                "{degrees} degrees at ({x}, {y})"
            );
        }
    }
}

#[test]
fn extreme_rotations_agree_at_every_level() {
    for seed in 0..3000 {
        let mut dice = Dice::new(seed);
        let side = [1, 9, 16_384][dice.int(0, 2) as usize];
        let image = Image::from_rgba(side, 1, vec![200; side as usize * 4]).unwrap();
        let mut far = || {
            [dice.int(1, 3), dice.int(-40, 40), i32::MAX, i32::MIN, 1 << dice.int(0, 30)]
                [dice.int(0, 4) as usize]
        };
        let (at, pivot) = ((far(), far()), (far(), far()));
        let sized = [
            Blit::new().scale(far()),
            Blit::new().stretch(far(), far()),
            Blit::new().zoom(far() as f32),
        ];
        let degrees = [f32::NAN, f32::INFINITY, 1e30, 90.0, 33.3][dice.int(0, 4) as usize];
        let options = sized[dice.int(0, 2) as usize].turn(dice.int(0, 3)).rotate(degrees);
        let options = if dice.one_in(2) { options.pivot(pivot) } else { options };
        let mut frames = Vec::new();
        crate::model::at_each_level(|_| {
            let mut frame = Surface::<Rgba8>::new(37, 19).unwrap();
            frame.canvas().blit_with(&image, at, options);
            frames.push(frame.to_image());
        });
        assert!(frames.iter().all(|frame| *frame == frames[0]), "{options:?} at {at:?}");
    }
}

#[test]
fn wide_sprites_that_skip_and_copy_runs_equal_the_model() {
    fn test<F: Known>() {
        for seed in 0..120 {
            let mut dice = Dice::new(seed);
            let (width, height) = (dice.int(256, 330), dice.int(8, 12));
            let (stage_width, soft) = (dice.int(200, 400), dice.one_in(2));
            // Some targets are large, since that decides whether a cut-out's runs are used.
            let stage_height = if seed % 3 == 0 { 132_000 / stage_width } else { 14 };
            let mut stage = Stage::sized::<F>(&mut dice, stage_width, stage_height);
            let mut picture = Picture::random(&mut dice, width, height);
            for row in picture.dabs.chunks_mut(width as usize) {
                let mut edges = [0; 4].map(|_| dice.int(-60, width + 60));
                edges.sort();
                for (x, dab) in (0..).zip(row) {
                    let rim = if soft { dice.alpha() } else { 255 * u8::from(dice.one_in(2)) };
                    dab.color.a = [0, rim, 255, rim, 0][edges.partition_point(|&edge| edge <= x)];
                }
            }
            let top = [0, stage_height / 2, stage_height - 14][dice.int(0, 2) as usize];
            let at = Point::new(dice.int(-90, 90), top + dice.int(-3, 6)) - stage.origin;
            let place = |x: i64, from: i32| i128::from(x - i64::from(from));
            stage.expect(Mode::Over, |x, y| picture.get(place(x, at.x), place(y, at.y)));
            stage.check::<F>(seed, |canvas| canvas.blit(&Sprite::new(&picture.image()), at));
        }
    }
    test::<Rgba8>();
    test::<Xrgb8888>();
}

#[test]
fn a_frame_stretches_over_a_screen_of_any_width() {
    fn test<F: Known>() {
        for seed in 0..40 {
            let mut dice = Dice::new(seed);
            let screen = [dice.int(257, 700), dice.int(2000, 4500)][dice.int(0, 1) as usize];
            let mut stage = Stage::sized::<F>(&mut dice, screen, 7);
            let width = dice.int(20, screen);
            let mut picture = Picture::random(&mut dice, width, 3);
            picture.dabs.iter_mut().for_each(|dab| dab.color.a = 255);
            let mut frame = Surface::<Rgba8>::new(width as u32, 3).unwrap();
            frame.canvas().blit(&picture.image(), (0, 0));
            let sprite = Sprite::<F>::new(&frame);
            let picture = picture.prepared(F::KIND);

            let (at, palette) = (-stage.origin, stage.palette.clone());
            let plain = Options::random(&mut dice, &picture, i32::MAX, &palette);
            let options = Options { size: Size::Exactly(screen - dice.int(0, 1), 7), ..plain };
            options.expect(&mut stage, &picture, &palette, at);
            stage.check::<F>(seed, |canvas| match F::KIND.size() {
                4 => canvas.blit_with(&frame, at, options.blit()),
                _ => canvas.blit_with(&sprite, at, options.blit()),
            });
        }
    }
    each_format!(test);
}
