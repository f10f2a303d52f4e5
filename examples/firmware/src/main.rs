//! The board. Its display is a file on the host, which takes what an SPI
//! display would: a window, and then the pixels that fill it.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use blitgrid::prelude::*;
use blitgrid_firmware::{HEIGHT, Meadow, NO_WORDS, TICKS, WIDTH, hash};
use semihosting::io::{self, Write};
use semihosting::{fs::File, println, process};

#[cortex_m_rt::entry]
fn main() -> ! {
    process::exit(run().is_err().into())
}

fn run() -> io::Result<()> {
    let (mut display, mut meadow) = (File::create(c"display.bin")?, Meadow::default());
    let mut buffer = [0; WIDTH as usize * 16];
    let Ok(mut strips) = Strips::new(&mut buffer, WIDTH, HEIGHT) else { process::abort() };
    for tick in 0..TICKS {
        let mut sent = NO_WORDS;
        while let Some(strip) = strips.draw_next(|canvas| meadow.draw(canvas)) {
            send(&mut display, strip.area, strip.words)?;
            sent = hash(sent, strip.words);
        }
        // An empty window ends the frame.
        send(&mut display, Rect::default(), &[])?;
        if tick == 0 {
            println!("hash {sent}");
        }
        meadow.update(|area| strips.mark(area));
    }
    Ok(())
}

fn send(display: &mut File, Rect { x, y, w, h }: Rect, words: &[u16]) -> io::Result<()> {
    display.write_all(bytemuck::cast_slice(&[x, y, w, h].map(|edge| edge as u16)))?;
    display.write_all(bytemuck::cast_slice(words))
}
