use blitgrid::{Harness, Setup};

use super::*;

fn start(setup: Setup) -> Harness {
    Harness::new(setup, Game::load(&assets()).unwrap())
}

#[test]
fn a_crash_ends_the_run_and_the_best_score_outlives_it() {
    let mut game = start(Setup::new(WIDTH, HEIGHT));
    game.hold(FIRE).wait(300).assert_golden("examples/cave_run/tests/flight.png");
    game.wait_until(600, |game: &Game| game.run.is_over);
    let score = game.get::<Game>().run.score;
    assert!((100..1000).contains(&score));

    // A player who is still firing does not dismiss the dialog.
    assert!(game.release(FIRE).press(FIRE).wait(40).get::<Game>().run.is_over);
    assert!(!game.press(Pad::South).wait(1).get::<Game>().run.is_over);

    let next_day = start(Setup::new(WIDTH, HEIGHT).saves(game.saves().clone()));
    assert_eq!(next_day.get::<Game>().best, score);
}

#[test]
fn the_level_can_be_finished() {
    let mut game = start(Setup::new(WIDTH, HEIGHT));
    game.hold(FIRE);
    for (x, way, ticks) in [(810, Pad::Down, 16), (1030, Pad::Up, 24), (1320, Pad::Down, 8)] {
        game.wait_until(1000, |game: &Game| game.run.ship.body.x >= x);
        game.hold(way).wait(ticks - 1).release(way);
    }
    game.wait_until(1000, |game: &Game| game.run.is_over);
    assert_eq!(game.get::<Game>().run.view.right(), 120 * 16);
}
