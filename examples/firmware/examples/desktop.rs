//! The same scene on the desktop, drawn whole. It plays the display for what the
//! board sent, and checks that the display shows each frame exactly.
//!
//! Usage: desktop DISPLAY.bin LAST_FRAME.png

use std::{env, error::Error, fs};

use blitgrid::prelude::*;
use blitgrid_firmware::{HEIGHT, Meadow, NO_WORDS, TICKS, WIDTH, hash};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, sent, picture] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: desktop DISPLAY.bin LAST_FRAME.png".into());
    };
    let sent = fs::read(sent)?;
    let mut sent = sent.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
    let mut display = vec![0; (WIDTH * HEIGHT) as usize];
    let (mut meadow, mut whole) = (Meadow::default(), display.clone());
    for tick in 0..TICKS {
        receive_frame(&mut sent, &mut display).ok_or("the board stopped early")?;
        meadow.draw(&mut Canvas::new(&mut whole, WIDTH, HEIGHT)?);
        if display != whole {
            return Err(format!("the display differs from frame {tick}").into());
        }
        if tick == 0 {
            println!("hash {}", hash(NO_WORDS, &whole));
        }
        meadow.update(|_| {});
    }
    let mut image = Image::new(WIDTH, HEIGHT)?;
    image.canvas().blit(&Bitmap::<Rgb565>::new(&display, WIDTH, HEIGHT)?, (0, 0));
    Ok(image.save_png(picture)?)
}

fn receive_frame(sent: &mut impl Iterator<Item = u16>, display: &mut [u16]) -> Option<()> {
    loop {
        let mut next = || sent.next().map(usize::from);
        let (x, y, w, h) = (next()?, next()?, next()?, next()?);
        if w == 0 {
            return Some(());
        }
        for row in display.chunks_mut(WIDTH as usize).skip(y).take(h) {
            for pixel in &mut row[x..x + w] {
                *pixel = sent.next()?;
            }
        }
    }
}
