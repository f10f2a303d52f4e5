//! The scene, which knows nothing of the board.

#![no_std]

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use blitgrid::prelude::*;

pub const WIDTH: u32 = 320;
pub const HEIGHT: u32 = 240;
pub const TICKS: u32 = 40;
const TURN: u32 = 28;

const COIN: Rect = Rect::new(152, 88, 16, 16);
const COIN_FRAMES: [usize; 4] = [5, 6, 7, 6];
const PANEL: Rect = Rect::new(0, 176, 320, 64);
const CLOCK: Rect = Rect::new(124, 220, 72, 8);
const HEADING: TextStyle =
    TextStyle::new(Color::hex(0xf8dc4c)).font(&art::TITLE).scale(2).center().shadow(Color::BLACK);

/// A fox runs to and fro, and at the end the camera moves.
#[derive(Default)]
pub struct Meadow {
    ticks: u32,
}

impl Meadow {
    /// Moves on by a tick, and tells `changed` where the frame is different.
    pub fn update(&mut self, mut changed: impl FnMut(Rect)) {
        let (fox, camera) = (self.fox(), self.camera());
        self.ticks += 1;
        if self.camera() == camera {
            for area in [fox, self.fox(), COIN] {
                changed(area.offset(-camera));
            }
        } else {
            changed(Rect::new(0, 0, PANEL.w, PANEL.y));
        }
        changed(CLOCK);
    }

    pub fn draw(&self, canvas: &mut Canvas<Rgb565>) {
        canvas.clear(Color::hex(0x8fd0ff));
        let mut world = canvas.camera(self.camera());
        world.draw_tiles(&art::LEVEL_HILLS, &art::LEVEL);
        world.draw_tiles(&art::LEVEL_GROUND, &art::LEVEL);
        let step = self.ticks as usize / 4;
        if let Some(coin) = art::THINGS.get(COIN_FRAMES[step % COIN_FRAMES.len()]) {
            world.blit(&coin, COIN.origin());
        }
        let fox = &art::FOX[art::FOX_RUN[step % art::FOX_RUN.len()]];
        let facing = if self.ticks > TURN { Blit::new().flip_x() } else { Blit::new() };
        world.blit_with(fox, self.fox().origin(), facing);

        canvas.fill_rect(PANEL, Color::hex(0x1f2a48));
        canvas.text_with("Fox Meadow", (160, 190), HEADING);
        canvas.text(format_args!("TICK {:04}", self.ticks), CLOCK.origin(), Color::WHITE);
    }

    fn fox(&self) -> Rect {
        let size = art::FOX[0].bounds();
        size.offset((104 - 3 * self.ticks.abs_diff(TURN) as i32, 144 - size.h))
    }

    fn camera(&self) -> Point {
        Point::new(3 * self.ticks.saturating_sub(TICKS - 6) as i32, 0)
    }
}

/// The FNV-1a hash of no words.
pub const NO_WORDS: u32 = 0x811c_9dc5;

/// Continues an FNV-1a hash over these words' bytes.
pub fn hash(so_far: u32, words: &[u16]) -> u32 {
    let bytes = words.iter().flat_map(|word| word.to_le_bytes());
    bytes.fold(so_far, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
