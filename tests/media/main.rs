//! Text, sound and saves.

mod fonts;
mod mixer;
mod saves;
mod text;

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use blitgrid::prelude::*;

/// A scene that is one closure, run on every tick.
struct Script<U>(U);

impl<U: FnMut(&mut Tick) + 'static> Scene for Script<U> {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        self.0(tick);
        Flow::Stay
    }

    fn draw(&self, _: &mut Canvas) {}
}

/// An empty folder of the test's own.
fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("media").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs one ignored test of this program in a process of its own.
fn child(test: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--ignored", "--exact", "--nocapture", test]);
    command
}
