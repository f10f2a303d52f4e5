//! What small machines use: strips, embedded-graphics and baked fonts.

mod drawables;
mod fonts;
mod strips;

use blitgrid::prelude::*;

macro_rules! each_format {
    ($test:ident) => {
        $test::<blitgrid::Rgba8>();
        $test::<blitgrid::Xrgb8888>();
        $test::<blitgrid::Rgb565>();
        $test::<blitgrid::Rgb565Be>();
        $test::<blitgrid::Indexed8>();
    };
}
use each_format;

const WIDTH: u32 = 61;
const HEIGHT: u32 = 47;

/// Zeros for so many pixels.
fn buffer<F: Format>(pixels: u32) -> Vec<F::Word> {
    let bytes = Surface::<F>::new(1, 1).unwrap().as_bytes().len() * pixels as usize;
    vec![bytemuck::Zeroable::zeroed(); bytes / size_of::<F::Word>()]
}

/// Something of each kind that depends on where the canvas's origin and edges are.
fn scene<F: Format>(canvas: &mut Canvas<F>) {
    let bytes: Vec<u8> = (0..8 * 8 * 4).map(|at| (at * 37 % 256) as u8).collect();
    let picture = Bitmap::<Rgba8>::new(&bytes, 8, 8).unwrap();
    let tiles = BitmapSheet::new(picture, Grid::new(2, 2).cell(4, 4)).unwrap();
    let cells: Vec<u8> = (0..400).map(|at| (at % 7) as u8).collect();
    let layer = TileLayer::new(Grid::new(20, 20).cell(4, 4), cells).unwrap().parallax(0.5, 0.25);
    let (frame, mist) = (canvas.bounds(), Color::rgba(90, 200, 255, 170));

    canvas.clip(frame.inset(2)).clear(Paint::index(3).dither(200));
    canvas.view(Rect::new(40, 3, 18, 30)).blit_repeated(&picture, (3, 1));
    canvas.camera((9, 13)).draw_tiles(&layer, &tiles);
    canvas.blit_with(&picture, (20, 9), Blit::new().scale(3).rotate(25.0));
    canvas.fill_circle(frame.center(), 14, Paint::from(mist).dither(90));
    canvas.line((-5, 40), (70, 2), Color::RED);
    canvas.text("Strips", (3, 30), Color::YELLOW);
    canvas.text_centered("in the middle", frame, TextStyle::new(mist).outline(Color::BLACK));
    canvas.fade(Color::WHITE, 20);
}
