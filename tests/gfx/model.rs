//! The plain reference: one pixel at a time, from the documented formulas.

use std::fmt::Debug;
use std::sync::{Mutex, PoisonError};

use blitgrid::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn int(&mut self, low: i32, high: i32) -> i32 {
        self.0.random_range(low..=high)
    }

    pub fn one_in(&mut self, times: i32) -> bool {
        self.int(1, times) == 1
    }

    pub fn byte(&mut self) -> u8 {
        self.0.random()
    }

    /// Clear and opaque are as likely as all the rest.
    pub fn alpha(&mut self) -> u8 {
        [0, 255, self.byte()][self.int(0, 2) as usize]
    }

    pub fn color(&mut self) -> Color {
        Color::rgba(self.byte(), self.byte(), self.byte(), self.alpha())
    }

    /// Mostly within the range, and now and then at an end of `i32`.
    pub fn far(&mut self, low: i32, high: i32) -> i32 {
        match self.int(0, 39) {
            0 => i32::MIN + self.int(0, 40),
            1 => i32::MAX - self.int(0, 40),
            _ => self.int(low, high),
        }
    }

    pub fn palette(&mut self) -> Palette {
        let len = [2, 16, 40, 256][self.int(0, 3) as usize];
        Palette::new(&(0..len).map(|_| self.color()).collect::<Vec<_>>())
    }
}

pub fn times(a: u8, b: u8) -> u8 {
    (f64::from(a) * f64::from(b) / 255.0).round() as u8
}

pub fn nearest(palette: &Palette, color: Color) -> u8 {
    let distance = |index: &usize| -> i32 {
        let pairs = palette.color(*index as u8).to_bytes().into_iter().zip(color.to_bytes());
        pairs.take(3).map(|(a, b)| (i32::from(a) - i32::from(b)).pow(2)).sum()
    };
    (0..palette.len()).min_by_key(distance).unwrap() as u8
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Rgba,
    Xrgb,
    Little565,
    Big565,
    Indexed,
}

impl Kind {
    pub fn size(self) -> usize {
        match self {
            Self::Rgba | Self::Xrgb => 4,
            Self::Little565 | Self::Big565 => 2,
            Self::Indexed => 1,
        }
    }

    fn fields(self, pixel: &[u8]) -> [u8; 3] {
        let word = u16::from_le_bytes([pixel[0], pixel[1]]);
        let word = if self == Self::Big565 { word.swap_bytes() } else { word };
        [(word >> 11) as u8, (word >> 5) as u8 & 63, word as u8 & 31]
    }

    fn set_fields(self, pixel: &mut [u8], fields: [u8; 3]) {
        let [r, g, b] = fields.map(u16::from);
        let word = r << 11 | g << 5 | b;
        pixel.copy_from_slice(&if self == Self::Big565 {
            word.to_be_bytes()
        } else {
            word.to_le_bytes()
        });
    }

    pub fn read(self, pixel: &[u8], palette: &Palette) -> Color {
        match self {
            Self::Rgba => Color::rgba(pixel[0], pixel[1], pixel[2], pixel[3]),
            Self::Xrgb => Color::rgba(pixel[2], pixel[1], pixel[0], pixel[3]),
            Self::Indexed => palette.color(pixel[0]),
            _ => {
                let [r, g, b] = self.fields(pixel);
                Color::rgb(r * 8 + r / 4, g * 4 + g / 16, b * 8 + b / 4)
            }
        }
    }

    pub fn write(self, pixel: &mut [u8], color: Color, palette: &Palette) {
        let Color { r, g, b, a } = color;
        match self {
            Self::Rgba => pixel.copy_from_slice(&[r, g, b, a]),
            Self::Xrgb => pixel.copy_from_slice(&[b, g, r, a]),
            Self::Indexed => pixel[0] = nearest(palette, color),
            _ => self.set_fields(pixel, [times(r, 31), times(g, 63), times(b, 31)]),
        }
    }
}

pub trait Known: Format {
    const KIND: Kind;

    fn layer(_: &mut Image) -> Canvas<'_, Self> {
        unreachable!("only an Rgba8 canvas can be translucent")
    }
}

impl Known for Rgba8 {
    const KIND: Kind = Kind::Rgba;

    fn layer(image: &mut Image) -> Canvas<'_> {
        image.canvas()
    }
}

macro_rules! known {
    ($($format:ty = $kind:ident),*) => {$(impl Known for $format { const KIND: Kind = Kind::$kind; })*};
}
known!(Xrgb8888 = Xrgb, Rgb565 = Little565, Rgb565Be = Big565, Indexed8 = Indexed);

/// Calls a function that is generic over the format, once for each.
macro_rules! each_format {
    ($test:ident) => {
        $test::<Rgba8>();
        $test::<Xrgb8888>();
        $test::<Rgb565>();
        $test::<Rgb565Be>();
        $test::<Indexed8>();
    };
}
pub(crate) use each_format;

/// The cap is one for the process, so the tests that set it take turns.
pub fn at_each_level(mut test: impl FnMut(Simd)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    for level in Simd::available() {
        Simd::cap(level);
        assert_eq!(Simd::current(), level);
        test(level);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Over,
    Add,
    Multiply,
}

/// A colour, and the index that it came from if it did.
#[derive(Clone, Copy, Debug)]
pub struct Dab {
    pub color: Color,
    pub index: Option<u8>,
}

/// A random buffer seen through a random clip and origin.
pub struct Stage {
    pub kind: Kind,
    pub translucent: bool,
    pub palette: Palette,
    pub width: i32,
    pub height: i32,
    pub origin: Point,
    stride: i32,
    clip: Rect,
    /// Bytes before the canvas's own, so that it starts at any alignment.
    lead: usize,
    before: Vec<u8>,
    expected: Vec<u8>,
}

impl Stage {
    pub fn new<F: Known>(dice: &mut Dice) -> Self {
        let (width, height) = match dice.int(0, 9) {
            0 => (dice.int(190, 330), dice.int(1, 12)),
            1 => (dice.int(0, 6), dice.int(0, 6)),
            2 => (16 * dice.int(1, 8), dice.int(1, 40)),
            _ => (dice.int(1, 90), dice.int(1, 40)),
        };
        Self::sized::<F>(dice, width, height)
    }

    pub fn sized<F: Known>(dice: &mut Dice, width: i32, height: i32) -> Self {
        let translucent = F::KIND == Kind::Rgba && dice.one_in(3);
        let stride = width + if translucent || dice.one_in(2) { 0 } else { dice.int(0, 20) };
        let lead = if translucent { 0 } else { dice.int(0, 17) as usize * size_of::<F::Word>() };
        let pixels = if height == 0 { 0 } else { stride * (height - 1) + width };
        let byte = |at| if translucent && at % 4 == 3 { dice.alpha() } else { dice.byte() };
        let before: Vec<u8> = (0..lead + pixels as usize * F::KIND.size()).map(byte).collect();
        let clip = match dice.one_in(2) {
            true => Rect::new(0, 0, width, height),
            false => Rect::new(
                dice.far(-4, width / 2),
                dice.far(-4, height / 2),
                dice.far(0, width + 8),
                dice.far(0, height + 8),
            ),
        };
        let origin = if dice.one_in(2) {
            Point::ZERO
        } else {
            Point::new(dice.far(-20, 20), dice.far(-20, 20))
        };
        let (palette, expected) = (dice.palette(), before.clone());
        Self {
            kind: F::KIND,
            translucent,
            palette,
            width,
            height,
            origin,
            stride,
            clip,
            lead,
            before,
            expected,
        }
    }

    /// A position that is usually within `margin` of the canvas, however far the origin is.
    pub fn position(&self, dice: &mut Dice, margin: i32) -> Point {
        Point::new(dice.far(-margin, self.width), dice.far(-margin, self.height)) - self.origin
    }

    /// Calls `change` with each pixel inside the clip and its position as drawing gives it.
    pub fn each_pixel(&mut self, mut change: impl FnMut(i64, i64, &mut [u8])) {
        for (x, y) in
            (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))).collect::<Vec<_>>()
        {
            if self.clip.contains((x, y)) {
                let at = self.lead + (y * self.stride + x) as usize * self.kind.size();
                let (x, y) = (
                    i64::from(x) - i64::from(self.origin.x),
                    i64::from(y) - i64::from(self.origin.y),
                );
                change(x, y, &mut self.expected[at..at + self.kind.size()]);
            }
        }
    }

    /// Expects each pixel to be blended with what `shade` gives for it.
    pub fn expect(&mut self, mode: Mode, mut shade: impl FnMut(i64, i64) -> Option<Dab>) {
        let (kind, translucent, palette) = (self.kind, self.translucent, self.palette.clone());
        self.each_pixel(|x, y, pixel| match shade(x, y) {
            Some(Dab { color, index }) if kind == Kind::Indexed && color.a >= 128 => {
                pixel[0] = index.unwrap_or_else(|| nearest(&palette, color));
            }
            Some(Dab { color, .. }) if kind != Kind::Indexed && color.a > 0 => {
                let under = kind.read(pixel, &palette);
                let blend = if translucent && under.a < 255 { blend_translucent } else { blend };
                kind.write(pixel, blend(color, under, mode), &palette);
            }
            _ => {}
        });
    }

    pub fn expect_fade(&mut self, color: Color, amount: u8) {
        let (kind, palette) = (self.kind, self.palette.clone());
        if kind == Kind::Indexed {
            return self.expect(Mode::Over, |_, _| {
                Some(Dab { color: color.with_alpha(amount), index: None })
            });
        }
        let mut goal = vec![0; kind.size()];
        kind.write(
            &mut goal,
            if self.translucent { color } else { color.with_alpha(255) },
            &palette,
        );
        let step = |from: u8, to: u8| {
            let distance = i32::from(from) - i32::from(to);
            (i32::from(to) + distance * (255 - i32::from(amount)) / 255) as u8
        };
        self.each_pixel(|_, _, pixel| {
            if kind.size() == 2 {
                let (from, to) = (kind.fields(pixel), kind.fields(&goal));
                kind.set_fields(pixel, [0, 1, 2].map(|field| step(from[field], to[field])));
            } else {
                pixel.iter_mut().zip(&goal).for_each(|(from, &to)| *from = step(*from, to));
            }
        });
    }

    /// Draws at every level, and compares every byte of the buffer, outside the clip too.
    pub fn check<F: Known>(&self, what: impl Debug, draw: impl Fn(&mut Canvas<F>)) {
        let (width, height) = (self.width as u32, self.height as u32);
        let through_views = |canvas: Canvas<F>| {
            draw(&mut canvas.with_palette(&self.palette).clip(self.clip).offset(self.origin));
        };
        at_each_level(|level| {
            let drawn = if self.translucent {
                let mut image = Image::from_rgba(width, height, self.before.clone()).unwrap();
                through_views(F::layer(&mut image));
                image.as_bytes().to_vec()
            } else {
                let mut words: Vec<F::Word> = to_words::<F>(&self.before);
                let buffer = &mut words[self.lead / size_of::<F::Word>()..];
                through_views(
                    Canvas::with_stride(buffer, width, height, self.stride as u32).unwrap(),
                );
                bytemuck::cast_slice(&words).to_vec()
            };
            if let Some(at) = (0..drawn.len()).find(|&at| drawn[at] != self.expected[at]) {
                let pixel = at.saturating_sub(self.lead) / self.kind.size();
                let Self { kind, translucent, stride, clip, origin, .. } = self;
                panic!(
                    "{what:?}\nat {level} on {kind:?} {width}x{height}, translucent {translucent}, stride {stride}, \
                     clip {clip:?}, origin {origin:?}: byte {at} (pixel {}, {}) was {}, is {} and should be {}",
                    pixel as i32 % stride,
                    pixel as i32 / stride,
                    self.before[at],
                    drawn[at],
                    self.expected[at],
                );
            }
        });
    }
}

pub fn to_words<F: Format>(bytes: &[u8]) -> Vec<F::Word> {
    bytes.chunks(size_of::<F::Word>()).map(bytemuck::pod_read_unaligned).collect()
}

fn blend(source: Color, under: Color, mode: Mode) -> Color {
    let (alpha, source, under) = (source.a, source.with_alpha(255).to_bytes(), under.to_bytes());
    Color::from_bytes([0, 1, 2, 3].map(|channel| {
        let (light, under) = (times(source[channel], alpha), under[channel]);
        match mode {
            Mode::Over => light + times(under, 255 - alpha),
            Mode::Add => light.saturating_add(under),
            Mode::Multiply => times(under, light + (255 - alpha)),
        }
    }))
}

/// Straight source-over, after mixing the source with as much as there is under it.
fn blend_translucent(source: Color, under: Color, mode: Mode) -> Color {
    let (top, bottom) = (f64::from(source.a), f64::from(times(under.a, 255 - source.a)));
    let [r, g, b] = [0, 1, 2].map(|channel| {
        let (own, other) = (source.to_bytes()[channel], under.to_bytes()[channel]);
        let own = match mode {
            Mode::Over => own,
            Mode::Add => own.saturating_add(times(other, under.a)),
            Mode::Multiply => times(own, times(other, under.a) + (255 - under.a)),
        };
        ((f64::from(own) * top + f64::from(other) * bottom) / (top + bottom)).round() as u8
    });
    Color::rgba(r, g, b, (top + bottom) as u8)
}
