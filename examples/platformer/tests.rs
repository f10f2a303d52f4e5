use blitgrid::{Harness, Setup};

use super::*;

#[test]
fn the_level_can_be_finished_and_the_best_time_outlives_the_run() {
    let start = |setup| Harness::new(setup, Game::new(&assets()).unwrap());
    let mut run = start(Setup::new(320, 176));
    run.hold(Action::RIGHT);
    for ticks in [47, 64, 20, 36, 4, 12, 76, 4, 20, 12, 0] {
        run.wait(ticks).hold(Action::CONFIRM).wait(19).release(Action::CONFIRM);
    }
    run.wait(20);
    let game: &Game = run.scene().unwrap();
    assert!(game.finished.is_some() && (1000..10_000).contains(&game.time()));

    let next = start(Setup::new(320, 176).saves(run.saves().clone()));
    assert_eq!(next.scene::<Game>().unwrap().best, Some(game.time()));
}
