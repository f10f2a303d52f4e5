//! A workload as every contender is given it.

use blitgrid::prelude::*;

use crate::art::Place;

/// A pixel format that the peers have too.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// `0xAARRGGBB`.
    Full,
    Rgb565,
    Indexed,
}

impl Depth {
    pub fn bytes(self) -> usize {
        match self {
            Self::Full => 4,
            Self::Rgb565 => 2,
            Self::Indexed => 1,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Plain,
    Add,
    Flip,
    Tint(Color),
    Opacity(u8),
    Scale(i32),
    /// By `angle`, which differs from place to place.
    Rotate,
}

/// The degrees that a rotated sprite turns by.
pub fn angle(place: &Place) -> f32 {
    (place.x * 7 + place.y * 13).rem_euclid(360) as f32 + 0.5
}

pub enum Subject {
    /// `stored` is the format that the pictures must be drawn from, if any is required.
    Sprites {
        images: Vec<Image>,
        effect: Effect,
        stored: Option<Depth>,
    },
    /// Pictures of one colour, which a peer may draw as sprites or as masks.
    Masks {
        images: Vec<Image>,
        color: Color,
    },
    Rectangles {
        size: (i32, i32),
        color: Color,
    },
    Discs {
        size: i32,
        color: Color,
    },
}

pub struct Job {
    pub width: i32,
    pub height: i32,
    pub depth: Depth,
    pub subject: Subject,
    pub places: Vec<Place>,
}

impl Job {
    /// Bytes from one row to the next.
    pub fn pitch(&self) -> usize {
        // pixman needs whole 32-bit words.
        (self.width as usize * self.depth.bytes()).next_multiple_of(4)
    }

    pub fn canvas<'a, F: Format>(&self, bytes: &'a mut [u8]) -> Canvas<'a, F> {
        let (width, height, stride) =
            (self.width as u32, self.height as u32, self.pitch() / self.depth.bytes());
        Canvas::with_stride(bytemuck::cast_slice_mut(bytes), width, height, stride as u32)
            .expect("the frame is large enough")
    }
}

/// One way to draw a job, into the frame that all contenders share.
pub struct Contender<'a> {
    pub library: &'static str,
    pub setup: String,
    pub draw: Draw<'a>,
}

pub type Draw<'a> = Box<dyn FnMut(&mut [u8]) + 'a>;

impl<'a> Contender<'a> {
    pub fn new(
        library: &'static str,
        setup: impl Into<String>,
        draw: impl FnMut(&mut [u8]) + 'a,
    ) -> Self {
        Self { library, setup: setup.into(), draw: Box::new(draw) }
    }
}

/// The colour that stands for transparent pixels where a peer takes a key. No picture uses it.
pub const KEY: Color = Color::rgb(0, 0, 8);

/// The palette of every indexed workload: 64 colours.
pub fn palette() -> Palette {
    Palette::new(
        &(0..64)
            .map(|at| Color::rgb(at / 16 * 85, at / 4 % 4 * 85, at % 4 * 85))
            .collect::<Vec<_>>(),
    )
}

pub fn is_opaque(images: &[Image]) -> bool {
    alphas(images).all(|alpha| alpha == 255)
}

pub fn is_cut_out(images: &[Image]) -> bool {
    alphas(images).all(|alpha| alpha == 0 || alpha == 255)
}

fn alphas(images: &[Image]) -> impl Iterator<Item = u8> {
    images.iter().flat_map(|image| image.as_bytes().iter().skip(3).step_by(4).copied())
}

/// `0xAARRGGBB` words with straight alpha.
pub fn straight(image: &Image) -> Vec<u32> {
    image
        .as_bytes()
        .as_chunks()
        .0
        .iter()
        .map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b]))
        .collect()
}

/// `0xAARRGGBB` words with premultiplied alpha.
pub fn premultiplied(image: &Image) -> Vec<u32> {
    let premultiply = |word: u32| {
        let [a, r, g, b] = word.to_be_bytes();
        let [r, g, b] =
            [r, g, b].map(|channel| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8);
        u32::from_be_bytes([a, r, g, b])
    };
    straight(image).into_iter().map(premultiply).collect()
}

/// Tight rows with no alpha, and the raw pixel that stands where the image is transparent.
pub fn keyed(image: &Image, depth: Depth) -> (Vec<u8>, u32) {
    fn over_key<F: Format>(image: &Image) -> Vec<u8> {
        let mut surface =
            Surface::<F>::new(image.width(), image.height()).expect("it is the image's size");
        surface.canvas().clear(KEY);
        surface.canvas().blit(image, (0, 0));
        surface.as_bytes().to_vec()
    }
    match depth {
        Depth::Full => (over_key::<Xrgb8888>(image), 0xff00_0008),
        Depth::Rgb565 => (over_key::<Rgb565>(image), 1),
        Depth::Indexed => (image.to_indexed(&palette()).as_bytes().to_vec(), 255),
    }
}

/// A white disc, to use as a mask or to read spans from.
pub fn disc(size: i32) -> Image {
    let mut image = Image::new(size as u32, size as u32).expect("discs are small");
    image.canvas().fill_ellipse(Rect::new(0, 0, size, size), Color::WHITE);
    image
}
