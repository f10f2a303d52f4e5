//! The arcade from the outside: played through its devices, and run as a program.

mod checks;
#[cfg(feature = "window")]
mod command_line;
mod hand;
mod screens;
mod shell;
mod soak;

mod breakout;
mod koikoi;
mod pairs;
mod shogi;
mod tactics;

use blitgrid::{Harness, Rect, Setup};
use blitgrid_arcade::{Arcade, Game, HEIGHT, WIDTH};
use checks::{assert_replays, assert_text_fits, in_both_languages};
use hand::Hand;
use serde_json::{Value, json};

fn setup() -> Setup {
    Setup::new(WIDTH, HEIGHT).seed(7)
}

fn open(setup: Setup) -> Harness {
    let harness = Harness::new(setup, Arcade::new());
    assert_eq!(arcade(&harness).refusal(), None);
    harness
}

/// A run that begins in a game, as from the command line.
fn setup_with(game: Game, options: &[(&str, &str)]) -> Setup {
    let setup = setup().option("game", &game.to_string());
    options.iter().fold(setup, |setup, (key, value)| setup.option(key, value))
}

fn start_with(game: Game, options: &[(&str, &str)]) -> Harness {
    open(setup_with(game, options))
}

fn start(game: Game) -> Harness {
    start_with(game, &[])
}

/// Quits, and opens the menu again with the saves that were left.
fn reopen(harness: &Harness) -> Harness {
    open(setup().saves(harness.saves().clone()))
}

fn arcade(harness: &Harness) -> &Arcade {
    harness.scene().unwrap()
}

fn state(harness: &Harness) -> Value {
    arcade(harness).state()
}

fn number(harness: &Harness, name: &str) -> i64 {
    state(harness)[name].as_i64().unwrap()
}

/// A rectangle that the status line gives as `[x, y, w, h]`.
fn rect(value: &Value) -> Rect {
    let [x, y, w, h] = serde_json::from_value(value.clone()).unwrap();
    Rect::new(x, y, w, h)
}

fn wait_until_over(harness: &mut Harness) {
    let ended = (0..300_000).any(|_| arcade(harness.wait(1)).is_over());
    assert!(ended, "the game never ended");
}
