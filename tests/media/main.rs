//! Text, sound and saves.

mod fonts;
mod mixer;
mod saves;
mod sound_files;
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

/// Like [`child`], after a line of shell that sets its limits.
#[cfg(unix)]
fn limited_child(limits: &str, test: &str) -> Command {
    let (child, mut shell) = (child(test), Command::new("sh"));
    shell.args(["-c", &format!(r#"{limits} && exec "$@""#), "sh"]);
    shell.arg(child.get_program()).args(child.get_args());
    shell
}

/// Runs one ignored test of this program in a process of its own.
fn child(test: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--ignored", "--exact", "--nocapture", test]);
    command
}
