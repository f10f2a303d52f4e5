//! Checks that every game's tests share.

use blitgrid::{Replay, Scene, Surface};
use blitgrid_arcade::Lang;

use super::*;

/// Checks that this frame has no clipped text and no missing glyph.
#[track_caller]
pub fn assert_text_fits(harness: &Harness) {
    let faults = arcade(harness).text_faults().unwrap();
    assert!(faults.is_empty(), "at tick {}: {faults:#?}", harness.ticks());
}

#[track_caller]
pub fn assert_draws_without_allocating(harness: &Harness) {
    let mut frame = <Surface>::new(WIDTH, HEIGHT).unwrap();
    let count = allocation_counter::measure(|| arcade(harness).draw(&mut frame.canvas()));
    assert_eq!(count.count_total, 0, "drawing allocates in {}", state(harness));
}

/// Writes all that was played as a replay, and checks that it plays to the same frame and state.
#[track_caller]
pub fn assert_replays(harness: &mut Harness) {
    let replay = Replay::parse(harness.replay().to_string()).unwrap();
    let mut again = replay.play(Setup::new(WIDTH, HEIGHT), Arcade::new()).unwrap();
    assert_eq!(again.hash(), harness.hash());
    assert_eq!(again.scene::<Arcade>().unwrap().state(), state(harness));
}

/// Plays a script in each language. Each frame that it hands to `shot` is checked for
/// its text, for allocation, and against `tests/golden/NAME.LANG.png`.
pub fn in_both_languages(
    setup: impl Fn() -> Setup,
    script: impl Fn(&mut Harness, &dyn Fn(&mut Harness, &str)),
) {
    for lang in Lang::ALL {
        script(&mut open(setup().option("lang", &lang.to_string())), &|harness, name| {
            let folder = env!("CARGO_MANIFEST_DIR");
            harness.assert_golden(format!("{folder}/tests/golden/{name}.{lang}.png"));
            assert_text_fits(harness);
            assert_draws_without_allocating(harness);
        });
    }
}
