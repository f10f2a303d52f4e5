//! The scene, which knows nothing of the board.

#![no_std]

use blitgrid::prelude::*;

pub const WIDTH: u32 = 320;
pub const HEIGHT: u32 = 240;
pub const TICKS: u32 = 40;

const fn stripes<const N: usize>() -> [u16; N] {
    let (mut words, mut at) = ([0; N], 0);
    while at < N {
        words[at] = (at % 7 * 0x1234) as u16;
        at += 1;
    }
    words
}

static SHEET: BitmapSheet<Rgb565> = BitmapSheet::constant(
    Bitmap::constant(&stripes::<1024>(), 16, 64).key(Paint::color(Color::BLACK)),
    Grid::new(1, 4).cell(16, 16),
);
static GROUND: TileLayer<&[u8]> = TileLayer::constant(Grid::new(20, 11).cell(16, 16), &[1; 220]);

#[derive(Default)]
pub struct Meadow {
    ticks: u32,
}

impl Meadow {
    fn fox(&self) -> Rect {
        Rect::new(20 + 2 * self.ticks as i32, 128, 16, 16)
    }

    pub fn update(&mut self, mut changed: impl FnMut(Rect)) {
        changed(self.fox());
        self.ticks += 1;
        changed(self.fox());
        changed(Rect::new(8, 200, 100, 8));
    }

    pub fn draw(&self, canvas: &mut Canvas<Rgb565>) {
        canvas.clear(Color::hex(0x8fd0ff));
        canvas.draw_tiles(&GROUND, &SHEET);
        if let Some(fox) = SHEET.get(self.ticks as usize % 4) {
            canvas.blit(&fox, self.fox().origin());
        }
        canvas.fill_rect(Rect::new(0, 176, 320, 64), Color::hex(0x1f2a48));
        canvas.text(format_args!("TIME {:03}", self.ticks), (8, 200), Color::WHITE);
    }
}

/// The FNV-1a hash of no words.
pub const NO_WORDS: u32 = 0x811c_9dc5;

/// Continues an FNV-1a hash over these words' bytes.
pub fn hash(so_far: u32, words: &[u16]) -> u32 {
    let bytes = words.iter().flat_map(|word| word.to_le_bytes());
    bytes.fold(so_far, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
