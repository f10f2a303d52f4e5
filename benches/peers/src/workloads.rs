//! The rows of the table, and blitgrid's side of each: the calls that a user would write.

use blitgrid::prelude::*;
use rand::RngExt;

use crate::art::{self, Look, Place, cards};
use crate::job::{self, Depth, Draw, Effect, Job, Subject};

/// Which of the summary's means a row counts in.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    /// Sprites with no options, and tiles. These count in `Headline` too.
    Plain,
    Headline,
    /// Bound by stores alone, so held against a bare fill.
    Floor,
    /// Other formats, sources and sizes.
    Other,
    /// The same, with every cache emptied first.
    Cold,
}

type Ours = Box<dyn for<'a> Fn(&'a Job) -> Draw<'a>>;

pub struct Workload {
    pub name: String,
    pub group: Group,
    pub canvas: Size,
    /// Built when the row's turn comes, to keep memory small.
    pub build: Box<dyn Fn(Size) -> (Job, Ours)>,
}

type Size = (i32, i32);
type Built = (Job, Ours);

const SMALL: Size = (320, 240);
const LARGE: Size = (1920, 1080);
const INK: Color = Color::rgb(250, 220, 90);

trait Measured: Format {
    const DEPTH: Depth;
}

impl Measured for Xrgb8888 {
    const DEPTH: Depth = Depth::Full;
}

impl Measured for Rgb565 {
    const DEPTH: Depth = Depth::Rgb565;
}

impl Measured for Indexed8 {
    const DEPTH: Depth = Depth::Indexed;
}

/// Draws on a canvas of the job's frame.
fn drawing<'a, F: Format>(job: &'a Job, draw: impl Fn(&mut Canvas<F>) + 'a) -> Draw<'a> {
    let palette = job::palette();
    Box::new(move |frame| draw(&mut job.canvas(frame).with_palette(&palette)))
}

fn job_of<F: Measured>((width, height): Size, subject: Subject, places: Vec<Place>) -> Job {
    Job { width, height, depth: F::DEPTH, subject, places }
}

/// Enough places to cover two million pixels: more than the second-level cache
/// holds, and more than a branch predictor can learn.
fn scatter(canvas: Size, size: Size, pictures: usize) -> Vec<Place> {
    art::scatter(
        canvas,
        size,
        pictures,
        (2_000_000 / (size.0 * size.1)).clamp(100, 20_000) as usize,
    )
}

fn pictures(look: Look, size: Size) -> Vec<Image> {
    art::pictures(look, size, if size.0 > 64 { 2 } else { 16 })
}

fn prepare<F: Measured>(images: &[Image]) -> Sheet<F> {
    let (image, grid) = art::sheet(images);
    let sheet = match F::DEPTH {
        Depth::Indexed => Sheet::new(&image.to_indexed(&job::palette()), grid),
        _ => Sheet::new(&image, grid),
    };
    sheet.expect("the grid fits")
}

fn sprites<F: Measured>(canvas: Size, images: Vec<Image>, effect: Effect) -> Built {
    let times = if let Effect::Scale(times) = effect { times } else { 1 };
    let Rect { w, h, .. } = images[0].bounds();
    let places = scatter(canvas, (w * times, h * times), images.len());
    placed::<F>(canvas, images, effect, places)
}

fn placed<F: Measured>(
    canvas: Size,
    images: Vec<Image>,
    effect: Effect,
    places: Vec<Place>,
) -> Built {
    let subject = Subject::Sprites { images: images.clone(), effect, stored: None };
    let ours: Ours = Box::new(move |job| {
        let sheet = prepare::<F>(&images);
        let options = match effect {
            Effect::Plain => {
                return drawing(job, move |canvas| {
                    job.places.iter().for_each(|at| canvas.blit(&sheet[at.picture], (at.x, at.y)))
                });
            }
            Effect::Add => Blit::new().additive(),
            Effect::Flip => Blit::new().flip_x(),
            Effect::Tint(color) => Blit::new().tint(color),
            Effect::Opacity(opacity) => Blit::new().opacity(opacity),
            Effect::Scale(times) => Blit::new().scale(times),
            Effect::Rotate => Blit::new(),
        };
        drawing(job, move |canvas| {
            for at in &job.places {
                let options =
                    if effect == Effect::Rotate { options.rotate(job::angle(at)) } else { options };
                canvas.blit_with(&sheet[at.picture], (at.x, at.y), options);
            }
        })
    });
    (job_of::<F>(canvas, subject, places), ours)
}

fn particles(canvas: Size) -> Built {
    let images = pictures(Look::Glow, (4, 4));
    let (job, _) = sprites::<Xrgb8888>(canvas, images.clone(), Effect::Add);
    let ours: Ours = Box::new(move |job| {
        let sheet = prepare::<Xrgb8888>(&images);
        drawing(job, move |canvas| {
            canvas.blit_batch(
                job.places.iter().map(|at| (&sheet[at.picture], (at.x, at.y))),
                Blit::new().additive(),
            );
        })
    });
    (job, ours)
}

/// Keyed bitmaps in the canvas's format or, for soft ones, RGBA8. The peers still get to prepare theirs.
fn borrowed<F: Measured>(canvas: Size, look: Look, size: Size) -> Built {
    let images = pictures(look, size);
    let (job, _) = sprites::<F>(canvas, images.clone(), Effect::Plain);
    let ours: Ours = Box::new(move |job| {
        let (images, (w, h)) = (images.clone(), (size.0 as u32, size.1 as u32));
        if !job::is_cut_out(&images) {
            return drawing::<F>(job, move |canvas| {
                job.places.iter().for_each(|at| canvas.blit(&images[at.picture], (at.x, at.y)))
            });
        }
        let words: Vec<Vec<F::Word>> = images
            .iter()
            .map(|image| bytemuck::pod_collect_to_vec(&job::keyed(image, F::DEPTH).0))
            .collect();
        let key =
            if F::DEPTH == Depth::Indexed { Paint::index(255) } else { Paint::color(job::KEY) };
        drawing::<F>(job, move |canvas| {
            let bitmap =
                |at: usize| Bitmap::<F>::new(&words[at % words.len()], w, h).unwrap().key(key);
            let bitmaps: [_; 16] = std::array::from_fn(bitmap);
            job.places.iter().for_each(|at| canvas.blit(&bitmaps[at.picture], (at.x, at.y)));
        })
    });
    (job, ours)
}

/// A screenful of opaque tiles at each of several cameras, most of them off the tile grid.
fn tiles<F: Measured>(canvas: Size, side: i32) -> Built {
    let images = art::pictures(Look::Opaque, (side, side), 64);
    let (grid, mut dice) = (Grid::new(512, 512).cell(side, side), art::dice(1));
    let indexes: Vec<u8> = (0..grid.len()).map(|_| dice.random_range(0..64)).collect();
    let cameras: Vec<Point> = (0..if canvas == LARGE { 2 } else { 16 })
        .map(|at| Point::new(101 + at * 37, 53 + at * 29))
        .collect();
    let visible = |camera: &Point| {
        let cells = grid.rects().map(|cell| cell.offset(-*camera)).zip(&indexes);
        let cells = cells.filter(|(cell, _)| cell.overlaps(Rect::new(0, 0, canvas.0, canvas.1)));
        cells
            .map(|(cell, &index)| Place { picture: index.into(), x: cell.x, y: cell.y })
            .collect::<Vec<_>>()
    };
    let (job, _) = placed::<F>(
        canvas,
        images.clone(),
        Effect::Plain,
        cameras.iter().flat_map(visible).collect(),
    );
    let ours: Ours = Box::new(move |job| {
        let (sheet, cameras) = (prepare::<F>(&images), cameras.clone());
        let layer =
            TileLayer::new(grid, indexes.iter().copied().map(Tile::from).collect::<Vec<_>>())
                .unwrap();
        drawing(job, move |canvas| {
            cameras.iter().for_each(|&camera| canvas.camera(camera).draw_tiles(&layer, &sheet))
        })
    });
    (job, ours)
}

fn text<F: Measured>(canvas: Size) -> Built {
    const LINES: [&str; 4] = [
        "Score 004250   Lives 3  ",
        "Pick two matching cards!",
        "The quick brown fox jump",
        "HP 48/60  MP 12  Gold 97",
    ];
    let glyph = |code: u8| {
        let mut image = Image::new(8, 8).unwrap();
        image.canvas().text(char::from(code), (0, 0), INK);
        image
    };
    let starts = art::scatter(canvas, (24 * 8, 8), LINES.len(), 800);
    let letters = |start: &Place| {
        let Place { picture, x, y } = *start;
        LINES[picture].bytes().zip(0..).map(move |(code, at)| Place {
            picture: usize::from(code - 32),
            x: x + 8 * at,
            y,
        })
    };
    let subject = Subject::Masks { images: (32..127).map(glyph).collect(), color: INK };
    let job = job_of::<F>(canvas, subject, starts.iter().flat_map(letters).collect());
    let ours: Ours = Box::new(move |job| {
        let starts = starts.clone();
        drawing::<F>(job, move |canvas| {
            starts.iter().for_each(|at| canvas.text(LINES[at.picture], (at.x, at.y), INK))
        })
    });
    (job, ours)
}

fn shapes<F: Measured>(
    canvas: Size,
    subject: Subject,
    places: Vec<Place>,
    draw: impl Fn(&mut Canvas<F>, &Place) + Copy + 'static,
) -> Built {
    let ours: Ours = Box::new(move |job| {
        drawing(job, move |canvas| job.places.iter().for_each(|at| draw(canvas, at)))
    });
    (job_of::<F>(canvas, subject, places), ours)
}

fn rectangles<F: Measured>(canvas: Size, side: i32) -> Built {
    let color = INK.with_alpha(150);
    let (subject, places) =
        (Subject::Rectangles { size: (side, side), color }, scatter(canvas, (side, side), 1));
    shapes::<F>(canvas, subject, places, move |canvas, at| {
        canvas.fill_rect(Rect::new(at.x, at.y, side, side), color)
    })
}

fn discs(canvas: Size, size: i32) -> Built {
    let (subject, places) = (Subject::Discs { size, color: INK }, scatter(canvas, (size, size), 1));
    shapes::<Xrgb8888>(canvas, subject, places, move |canvas, at| {
        canvas.fill_ellipse(Rect::new(at.x, at.y, size, size), INK)
    })
}

const ONCE: [Place; 1] = [Place { picture: 0, x: 0, y: 0 }];

fn fade<F: Measured>(size: Size) -> Built {
    let subject = Subject::Rectangles { size, color: Color::BLACK.with_alpha(48) };
    shapes::<F>(size, subject, ONCE.to_vec(), |canvas, _| canvas.fade(Color::BLACK, 48))
}

fn clear(size: Size) -> Built {
    shapes::<Xrgb8888>(
        size,
        Subject::Rectangles { size, color: INK },
        ONCE.to_vec(),
        |canvas, _| canvas.clear(INK),
    )
}

/// A whole frame stored as `G`, which the peers get at `stored`, converted and enlarged onto `F`.
fn present<G: Format, F: Measured>(canvas: Size, stored: Depth, times: i32) -> Built {
    let mut frame =
        Surface::<G>::new((canvas.0 / times) as u32, (canvas.1 / times) as u32).unwrap();
    frame.set_palette(&job::palette());
    let picture = art::pictures(Look::Opaque, (canvas.0 / times, canvas.1 / times), 1);
    frame.canvas().blit(&picture[0], (0, 0));
    let effect = if times == 1 { Effect::Plain } else { Effect::Scale(times) };
    let subject = Subject::Sprites { images: vec![frame.to_image()], effect, stored: Some(stored) };
    let ours: Ours = Box::new(move |job| {
        let frame = frame.clone();
        drawing::<F>(job, move |canvas| canvas.blit_with(&frame, (0, 0), Blit::new().scale(times)))
    });
    (job_of::<F>(canvas, subject, ONCE.to_vec()), ours)
}

fn cold(canvas: Size, images: Vec<Image>) -> Built {
    let Rect { w, h, .. } = images[0].bounds();
    let places = art::scatter(canvas, (w, h), images.len(), 200);
    placed::<Xrgb8888>(canvas, images, Effect::Plain, places)
}

pub fn all() -> Vec<Workload> {
    use Group::{Cold, Floor, Headline, Other, Plain};
    type Full = Xrgb8888;

    let mut rows = Vec::new();
    let mut add =
        |name: &str, group, canvases: &[Size], build: std::rc::Rc<dyn Fn(Size) -> Built>| {
            for &canvas in canvases {
                let build = build.clone();
                rows.push(Workload {
                    name: name.to_owned(),
                    group,
                    canvas,
                    build: Box::new(move |size| build(size)),
                });
            }
        };
    macro_rules! row {
        ($name:literal, $group:expr, $canvases:expr, $build:expr) => {
            add(&format!($name), $group, $canvases, std::rc::Rc::new($build))
        };
    }
    let (both, small, large) = (&[SMALL, LARGE], &[SMALL], &[LARGE]);
    let plain =
        |look, size| move |canvas| sprites::<Full>(canvas, pictures(look, size), Effect::Plain);
    let effect =
        |look, effect| move |canvas| sprites::<Full>(canvas, pictures(look, (32, 32)), effect);

    for (name, look) in [("Cut", Look::Cut), ("Edge", Look::Edge), ("Glow", Look::Glow)] {
        for side in [8, 16, 32, 64, 256] {
            row!("{name} {side}", Plain, both, plain(look, (side, side)));
        }
    }
    row!("Shogi piece 54x60", Plain, both, plain(Look::Piece, (54, 60)));
    row!("Card 51x75", Plain, both, |canvas| sprites::<Full>(canvas, cards(), Effect::Plain));
    row!("Tile 16", Plain, both, |canvas| tiles::<Full>(canvas, 16));
    row!("Text, a glyph", Headline, both, text::<Full>);
    row!("Additive 32", Headline, both, effect(Look::Glow, Effect::Add));
    row!("Opacity 32", Headline, both, effect(Look::Edge, Effect::Opacity(150)));
    row!("Flip 32", Headline, both, effect(Look::Cut, Effect::Flip));
    row!("Tint 32", Headline, both, effect(Look::Cut, Effect::Tint(Color::rgb(255, 120, 60))));
    row!("Scale 32, 2x", Headline, both, effect(Look::Cut, Effect::Scale(2)));
    row!("Scale 32, 3x", Headline, both, effect(Look::Cut, Effect::Scale(3)));
    row!("Rotate 32", Headline, both, effect(Look::Cut, Effect::Rotate));
    row!("Fade", Headline, small, fade::<Full>);
    for side in [4, 16] {
        row!("Translucent rectangle {side}", Headline, both, move |canvas| rectangles::<Full>(
            canvas, side
        ));
    }
    for side in [16, 64] {
        row!("Disc {side}", Headline, both, move |canvas| discs(canvas, side));
    }
    row!("Clear", Floor, both, clear);
    row!("Upscale 6x", Floor, large, |canvas| present::<Rgba8, Full>(canvas, Depth::Full, 6));

    row!("Upscale 2x", Other, &[(1280, 720)], |canvas| present::<Rgba8, Full>(
        canvas,
        Depth::Full,
        2
    ));
    for (w, h) in [(13, 7), (37, 23)] {
        row!("Odd cut {w}x{h}", Other, &[(321, 240)], plain(Look::Cut, (w, h)));
        row!("Odd edge {w}x{h}", Other, &[(321, 240)], plain(Look::Edge, (w, h)));
    }
    row!("Odd cut 100x90", Other, &[(321, 240)], plain(Look::Cut, (100, 90)));
    row!("Odd tile 12", Other, &[(321, 240)], |canvas| tiles::<Full>(canvas, 12));
    row!("Batch, additive 4", Other, small, particles);
    for side in [16, 32, 64] {
        let cut = move || pictures(Look::Cut, (side, side));
        row!("RGB565 cut {side}", Other, small, move |canvas| sprites::<Rgb565>(
            canvas,
            cut(),
            Effect::Plain
        ));
        row!("Indexed cut {side}", Other, small, move |canvas| sprites::<Indexed8>(
            canvas,
            cut(),
            Effect::Plain
        ));
    }
    for (name, look) in [("edge", Look::Edge), ("glow", Look::Glow)] {
        row!("RGB565 {name} 32", Other, small, move |canvas| sprites::<Rgb565>(
            canvas,
            pictures(look, (32, 32)),
            Effect::Plain
        ));
    }
    row!("RGB565 card", Other, small, |canvas| sprites::<Rgb565>(canvas, cards(), Effect::Plain));
    row!("RGB565 tile 16", Other, small, |canvas| tiles::<Rgb565>(canvas, 16));
    row!("RGB565 text", Other, small, text::<Rgb565>);
    row!("RGB565 translucent rectangle 16", Other, small, |canvas| rectangles::<Rgb565>(
        canvas, 16
    ));
    row!("RGB565 fade", Other, small, fade::<Rgb565>);
    row!("Indexed tile 16", Other, small, |canvas| tiles::<Indexed8>(canvas, 16));
    row!("Borrowed cut 32", Other, small, |canvas| borrowed::<Full>(canvas, Look::Cut, (32, 32)));
    row!("Borrowed edge 32", Other, small, |canvas| borrowed::<Full>(canvas, Look::Edge, (32, 32)));
    row!("Borrowed RGB565 cut 16", Other, small, |canvas| borrowed::<Rgb565>(
        canvas,
        Look::Cut,
        (16, 16)
    ));
    row!("Borrowed RGB565 cut 13x7", Other, small, |canvas| borrowed::<Rgb565>(
        canvas,
        Look::Cut,
        (13, 7)
    ));
    row!("Borrowed indexed cut 16", Other, small, |canvas| borrowed::<Indexed8>(
        canvas,
        Look::Cut,
        (16, 16)
    ));
    row!("Convert indexed to 32 bits", Other, small, |canvas| present::<Indexed8, Full>(
        canvas,
        Depth::Indexed,
        1
    ));
    row!("Convert RGB565 to 32 bits", Other, small, |canvas| present::<Rgb565, Full>(
        canvas,
        Depth::Rgb565,
        1
    ));
    row!("Convert 32 bits to RGB565", Other, small, |canvas| present::<Xrgb8888, Rgb565>(
        canvas,
        Depth::Full,
        1
    ));
    row!("Cold cut 32", Cold, large, |canvas| cold(
        canvas,
        art::pictures(Look::Cut, (32, 32), 200)
    ));
    row!("Cold card", Cold, large, |canvas| cold(canvas, cards()));
    rows
}
