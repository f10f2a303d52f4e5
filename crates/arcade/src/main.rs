//! The arcade in a window, or headless.

#![forbid(unsafe_code)]

mod options;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use blitgrid::{Error, Load, Presenter, Runner, Simd, Window};
use blitgrid_arcade::tactics::Battle;
use blitgrid_arcade::{Arcade, HEIGHT, WIDTH};
use options::{Options, Request};

/// Far more than any map or set of levels, and little enough to go into a replay.
const LARGEST_FILE: u64 = 4 << 20;

fn main() -> ExitCode {
    let result = match options::parse(lexopt::Parser::from_env()) {
        Ok(Request::Play(options)) => play(&options),
        Ok(Request::Print(text)) => print(text),
        Err(error) => return fail(error, 2),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error @ Error::NoDisplay(_)) => {
            fail(format_args!("{error}; use --headless to run without one"), 1)
        }
        Err(error) => fail(error, 1),
    }
}

fn fail(error: impl Display, status: u8) -> ExitCode {
    eprintln!("blitgrid-arcade: {error}");
    ExitCode::from(status)
}

/// Unlike `println!`, this does not panic on a closed pipe or a full disk.
fn print(line: &str) -> Result<(), Error> {
    writeln!(io::stdout(), "{line}")
        .map_err(|error| Error::System(format!("standard output: {error}")))
}

fn play(options: &Options) -> Result<(), Error> {
    if let Some(level) = options.simd {
        Simd::cap(level);
    }
    let mut outcome = window(options)?.play(Arcade::new())?;
    if let Some(error) = arcade(&outcome.runner).refusal().cloned() {
        return Err(match &options.replay {
            Some(path) => error.in_file(path),
            None => error,
        });
    }
    if let Some(path) = &options.screenshot {
        outcome.runner.frame().to_image().save_png(path)?;
    }
    if options.status {
        print(&status(&mut outcome.runner, outcome.presenter))?;
    }
    Ok(())
}

fn window(options: &Options) -> Result<Window, Error> {
    let mut window = Window::new("blitgrid arcade", WIDTH, HEIGHT)
        .version(env!("CARGO_PKG_VERSION"))
        .scale(options.scale.unwrap_or(2))
        .fullscreen(options.fullscreen)
        .headless(options.headless);
    // Left alone, the window follows `BLITGRID_MUTE`.
    if options.mute {
        window = window.mute(true);
    }
    if let Some(presenter) = options.presenter {
        window = window.presenter(presenter);
    }
    if let Some(path) = &options.record {
        window = window.record(path);
    }
    if let Some(path) = &options.replay {
        window = window.replay(path);
    }
    if let Some(path) = &options.gif {
        window = window.gif(path);
    }
    if let Some(folder) = &options.data_dir {
        window = window.data_dir(folder);
    }
    for (name, value) in scene_options(options) {
        window = window.option(name, &value);
    }
    for (name, path) in &options.files {
        window = window.file(name, read(path)?).option(name, &path.to_string_lossy());
    }
    if let Some((_, path)) = options.files.iter().rfind(|file| file.0 == "map") {
        // A map names its tilesets, and they their images. A replay has to carry them all.
        for (name, bytes) in Battle::gather(path)?.1 {
            window = window.file(&name, bytes);
        }
    }
    if let Some(seed) = options.seed {
        window = window.seed(seed);
    }
    if let Some(ticks) = options.ticks {
        window = window.ticks(ticks);
    }
    if options.demo && options.headless && options.replay.is_none() {
        window = window.until(|runner| arcade(runner).is_over());
    }
    Ok(window)
}

/// What the arcade reads through its tick, and so what a replay carries.
fn scene_options(options: &Options) -> impl Iterator<Item = (&str, String)> {
    let given = [
        ("game", options.game.map(|game| game.to_string())),
        ("lang", options.lang.map(|lang| lang.to_string())),
        ("position", options.position.clone()),
        ("demo", options.demo.then(|| "on".into())),
        ("fullscreen", options.fullscreen.then(|| "on".into())),
    ];
    let settings = options.settings.iter().map(|(key, value)| (key.as_str(), value.clone()));
    given.into_iter().filter_map(|(name, value)| Some((name, value?))).chain(settings)
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= LARGEST_FILE => Ok(bytes),
        Ok(_) => Err(Error::System(format!("it is over {} MiB", LARGEST_FILE >> 20)).in_file(path)),
        Err(error) => Err(Error::from(error).in_file(path)),
    }
}

fn arcade(runner: &Runner) -> &Arcade {
    runner.scene().expect("the arcade never leaves the scene stack")
}

fn status(runner: &mut Runner, presenter: Option<Presenter>) -> String {
    let hash = runner.hash();
    let arcade = arcade(runner);
    format!(
        r#"{{"game":"{}","ticks":{},"hash":"{hash:016x}","simd":"{}","presenter":"{}","over":{},"state":{}}}"#,
        arcade.game().map_or("menu".into(), |game| game.to_string()),
        runner.ticks(),
        Simd::current(),
        presenter.map_or("none".into(), |presenter| presenter.to_string()),
        arcade.is_over(),
        arcade.state(),
    )
}
