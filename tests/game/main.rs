//! Input, boards, scenes, menus and replays, through the public API and with no display.

mod board;
mod clock;
mod harness;
mod input;
mod menu;
mod reach;
mod recording;
mod replay;
mod scenes;
mod tree;
mod viewport;

use std::{cell::RefCell, fs, path::PathBuf, rc::Rc};

use blitgrid::prelude::*;
use blitgrid::{Files, Harness, Setup, Storage};

const FRAME: Rect = Rect::new(0, 0, 320, 240);

fn setup() -> Setup {
    Setup::new(FRAME.w as u32, FRAME.h as u32)
}

/// A scene that is a closure.
struct Script<U>(U);

impl<U: FnMut(&mut Tick) + 'static> Scene for Script<U> {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        (self.0)(tick);
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
    }
}

fn script(setup: Setup, update: impl FnMut(&mut Tick) + 'static) -> Harness {
    Harness::new(setup, Script(update))
}

/// A storage that the test can still see once the game has it.
#[derive(Clone, Default)]
struct Shelf(Rc<RefCell<Files>>);

impl Storage for Shelf {
    fn load(&mut self) -> Result<Files, Error> {
        Ok(self.0.borrow().clone())
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), Error> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn keep_aside(&mut self, name: &str) -> Result<String, Error> {
        self.remove(name).map(|()| "nothing".into())
    }
}

/// An empty folder of the test's own.
fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("game").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}
