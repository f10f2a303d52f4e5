//! The arcade from the outside: played through its devices, and run as a program.

#[cfg(feature = "window")]
mod command_line;
mod play;
mod screens;

use blitgrid::{Harness, Setup};
use blitgrid_arcade::{Arcade, Game, HEIGHT, WIDTH};
use serde_json::Value;

fn setup() -> Setup {
    Setup::new(WIDTH, HEIGHT).seed(7)
}

fn open(setup: Setup) -> Harness {
    Harness::new(setup, Arcade::new().unwrap())
}

fn start(game: Game) -> Harness {
    open(setup().option("game", &game.to_string()))
}

fn start_demo(game: Game) -> Harness {
    open(setup().option("game", &game.to_string()).option("demo", "on"))
}

fn arcade(harness: &Harness) -> &Arcade {
    harness.scene().unwrap()
}

fn state(harness: &Harness) -> Value {
    serde_json::from_str(&arcade(harness).state()).unwrap()
}

fn number(harness: &Harness, name: &str) -> i64 {
    state(harness)[name].as_i64().unwrap()
}

fn wait_until_over(harness: &mut Harness) {
    let ended = (0..20_000).any(|_| {
        harness.wait(1);
        arcade(harness).is_over()
    });
    assert!(ended, "the game never ended");
}
