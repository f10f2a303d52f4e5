//! Borrowed RGB565 sprites beside embedded-graphics, in nanoseconds a sprite.
//!
//! embedded-graphics draws the same images at the same places, into its own
//! `Framebuffer` and into a frame buffer that is tuned for it. The ratios are to
//! the faster of the two, and all of them must leave the same frame.

use std::{convert::Infallible, hint::black_box};

use blitgrid::{Bitmap, Canvas, Color, Paint, Simd};
use cpu_time::ThreadTime;
use embedded_graphics::framebuffer::Framebuffer;
use embedded_graphics::image::{Image, ImageRawLE};
use embedded_graphics::pixelcolor::{Rgb565, raw::LittleEndian, raw::RawU16};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const WIDTH: usize = 320;
const HEIGHT: usize = 240;
const SPRITES: usize = 256;
const ROUNDS: usize = 200;
const KEY: u16 = 0xf81f;

type Stock = Framebuffer<Rgb565, RawU16, LittleEndian, WIDTH, HEIGHT, { WIDTH * HEIGHT * 2 }>;

/// embedded-graphics has no transparency, so its users filter the key out like this.
struct Keyed<'a>(&'a mut Stock);

impl OriginDimensions for Keyed<'_> {
    fn size(&self) -> Size {
        self.0.size()
    }
}

impl DrawTarget for Keyed<'_> {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        all: I,
    ) -> Result<(), Infallible> {
        self.0.draw_iter(all.into_iter().filter(|pixel| pixel.1.into_storage() != KEY))
    }
}

/// Clips once for each image, and then fills whole rows.
struct Tuned<const KEYED: bool>(Vec<u16>);

impl<const KEYED: bool> OriginDimensions for Tuned<KEYED> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl<const KEYED: bool> DrawTarget for Tuned<KEYED> {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), Infallible> {
        unreachable!("images are drawn as areas")
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        let (shown, mut colors) = (area.intersection(&self.bounding_box()), colors.into_iter());
        let (cut, width) = (shown.top_left - area.top_left, shown.size.width as usize);
        let mut hidden = cut.y as usize * area.size.width as usize + cut.x as usize;
        for y in shown.rows() {
            if hidden > 0 {
                colors.nth(hidden - 1);
            }
            let row = &mut self.0[y as usize * WIDTH + shown.top_left.x as usize..][..width];
            for (under, color) in row.iter_mut().zip(&mut colors) {
                let word = color.into_storage();
                *under = if KEYED && word == KEY { *under } else { word };
            }
            hidden = area.size.width as usize - width;
        }
        Ok(())
    }
}

fn main() {
    let levels: Vec<_> = Simd::available().collect();
    print!("{:14}{:>12}{:>9}", "Sprite", "Framebuffer", "Tuned");
    levels.iter().for_each(|level| print!("{level:>17}"));
    println!();
    for size in [(8, 8), (16, 16), (32, 32), (51, 75), (128, 128)] {
        race::<false>(size, &levels);
        race::<true>(size, &levels);
    }
}

/// Eight pictures. A keyed one is an ellipse.
fn pictures(dice: &mut impl RngExt, (w, h): (i32, i32), keyed: bool) -> [Vec<u16>; 8] {
    let far = |at: i32, side: i32| f64::from(2 * at + 1 - side) / f64::from(side);
    let is_clear = |at: i32| keyed && far(at % w, w).hypot(far(at / w, h)) > 1.0;
    let mut pixel = |at| if is_clear(at) { KEY } else { dice.random_range(0..KEY) };
    [(); 8].map(|()| (0..w * h).map(&mut pixel).collect())
}

fn race<const KEYED: bool>((w, h): (i32, i32), levels: &[Simd]) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(565);
    let pictures = pictures(&mut dice, (w, h), KEYED);
    // Some hang over each edge.
    let mut place =
        |side: usize, size: i32| dice.random_range(-size / 4..side as i32 - size * 3 / 4);
    let places = [(); SPRITES].map(|()| (place(WIDTH, w), place(HEIGHT, h)));

    let raws = pictures.each_ref().map(|it| ImageRawLE::new(bytemuck::cast_slice(it), w as u32));
    let bitmaps = pictures.each_ref().map(|it| {
        let bitmap = Bitmap::<blitgrid::Rgb565>::new(it, w as u32, h as u32).unwrap();
        if KEYED { bitmap.key(Paint::color(Color::hex(0xff00ff))) } else { bitmap }
    });
    let (mut stock, mut tuned) = (Box::new(Stock::new()), Tuned::<KEYED>(vec![0; WIDTH * HEIGHT]));
    let mut frames = vec![vec![0; WIDTH * HEIGHT]; levels.len()];

    let (mut stock_time, mut tuned_time) = (f64::MAX, f64::MAX);
    let mut times = vec![f64::MAX; levels.len()];
    for _ in 0..ROUNDS {
        let (places, raws, bitmaps) = black_box((&places, &raws, &bitmaps));
        lower(&mut stock_time, || match KEYED {
            true => draw_images(&mut Keyed(&mut stock), raws, places),
            false => draw_images(&mut *stock, raws, places),
        });
        lower(&mut tuned_time, || draw_images(&mut tuned, raws, places));
        for ((&level, frame), time) in levels.iter().zip(&mut frames).zip(&mut times) {
            Simd::cap(level);
            let mut canvas =
                Canvas::<blitgrid::Rgb565>::new(frame, WIDTH as u32, HEIGHT as u32).unwrap();
            lower(time, || {
                bitmaps.iter().cycle().zip(places).for_each(|(it, &at)| canvas.blit(it, at))
            });
        }
    }
    assert!(stock.data() == bytemuck::cast_slice::<_, u8>(&tuned.0));
    assert!(frames.iter().all(|frame| *frame == tuned.0));

    let name = format!("{w}x{h} {}", if KEYED { "keyed" } else { "opaque" });
    print!("{name:14}{stock_time:12.0}{tuned_time:9.0}");
    times.iter().for_each(|time| print!("{time:10.0}{:6.1}x", stock_time.min(tuned_time) / time));
    println!();
}

#[inline(never)]
fn draw_images(
    target: &mut impl DrawTarget<Color = Rgb565, Error = Infallible>,
    images: &[ImageRawLE<Rgb565>],
    places: &[(i32, i32)],
) {
    for (image, &at) in images.iter().cycle().zip(places) {
        let Ok(()) = Image::new(image, at.into()).draw(target);
    }
}

/// Keeps the least processor time.
fn lower(nanoseconds: &mut f64, work: impl FnOnce()) {
    let start = ThreadTime::now();
    work();
    *nanoseconds = nanoseconds.min(start.elapsed().as_secs_f64() * 1e9 / SPRITES as f64);
}
