//! The arcade in a window, or headless.

#![forbid(unsafe_code)]

mod options;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use blitgrid::{Error, Presenter, Runner, Simd, Window};
use blitgrid_arcade::{Arcade, HEIGHT, WIDTH};
use options::{Options, Request};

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
    let mut outcome = window(options).play(Arcade::new()?)?;
    if let (Some(error), Some(path)) = (arcade(&outcome.runner).refusal(), &options.replay) {
        return Err(error.clone().in_file(path));
    }
    if let Some(path) = &options.screenshot {
        outcome.runner.frame().to_image().save_png(path)?;
    }
    if options.status {
        print(&status(&mut outcome.runner, outcome.presenter))?;
    }
    Ok(())
}

fn window(options: &Options) -> Window {
    let mut window = Window::new("blitgrid arcade", WIDTH, HEIGHT)
        .version(env!("CARGO_PKG_VERSION"))
        .scale(options.scale.unwrap_or(2))
        .fullscreen(options.fullscreen)
        .headless(options.headless);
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
    if let Some(game) = options.game {
        window = window.option("game", &game.to_string());
    }
    if let Some(seed) = options.seed {
        window = window.seed(seed);
    }
    if let Some(ticks) = options.ticks {
        window = window.ticks(ticks);
    }
    if options.demo {
        window = window.option("demo", "on");
    }
    if options.demo && options.headless && options.replay.is_none() {
        window = window.until(|runner| arcade(runner).is_over());
    }
    window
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
