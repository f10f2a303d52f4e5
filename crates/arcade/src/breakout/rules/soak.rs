//! Random play, with every step of every ball checked from outside.

use super::super::flight::{RECALL_AFTER, TOP_SPEED};
use super::super::sweep::Vector;
use super::super::{MODES, levels};
use super::*;

/// Whether a ball here is more than `depth` into a brick.
fn sinks_into([x, y]: Vector, brick: Rect, depth: f32) -> bool {
    let margin = RADIUS as f32 - depth;
    let between = |at, low, high| at > low as f32 - margin && at < high as f32 + margin;
    between(x, brick.x, brick.right()) && between(y, brick.y, brick.bottom())
}

fn check_step(before: Ball, after: Ball, wall: &Wall) {
    let Ball { position: [x, y], velocity, .. } = after;
    assert!((4.98..495.02).contains(&x) && (4.98..295.02).contains(&y), "it left: {after:?}");
    assert!(velocity[X].abs() <= *CLASSIC_SPEEDS.end() && velocity[Y].abs() <= TOP_SPEED[Y]);
    // To cross a brick in steps this short, it would have to end one of them inside.
    let moved = [X, Y].map(|axis| (after.position[axis] - before.position[axis]).abs());
    assert!(moved[X] < 5.7 && moved[Y] < 9.85, "it jumped from {before:?} to {after:?}");
    // A ball that kept its heading flew straight, so it must not have cut a corner either.
    let straight = [X, Y].iter().all(|&axis| before.velocity[axis] * velocity[axis] > 0.0)
        && before.velocity[X] == velocity[X];
    let near = |brick: &Rect| sinks_into(after.position, *brick, -10.0);
    let standing = (0..wall.len()).filter(|&cell| wall[cell].is_some());
    for brick in standing.map(|cell| BRICKS.rect(cell)).filter(near) {
        for share in (if straight { 1 } else { 8 }..=8).map(|eighths| eighths as f32 / 8.0) {
            let at = [X, Y]
                .map(|axis| before.position[axis] * (1.0 - share) + after.position[axis] * share);
            assert!(!sinks_into(at, brick, 0.05), "{before:?} to {after:?} is in {brick:?}");
        }
    }
}

/// Returns the most ticks for which a ball stayed away from the paddle with the wall unharmed.
fn play_at_random(ticks_per_mode: u32) -> u32 {
    let levels: Rc<[Level]> = levels::parse(levels::BUILT_IN).unwrap().into();
    let (mut rng, mut longest) = (Rng::new(1), 0);
    for mode in MODES {
        let (mut games, mut cleared, mut caught) = (0, 0, 0);
        let mut game = Breakout::new(mode, levels.clone(), 0, 0);
        let (mut away, mut error) = ([0; MOST_BALLS], 0.0);
        for tick in 1..=ticks_per_mode {
            let (before, wall) = (game.balls, game.wall);
            let lowest =
                before.iter().flatten().max_by(|a, b| a.position[Y].total_cmp(&b.position[Y]));
            if rng.chance(0.1) {
                error = rng.range(-32.0..32.0);
            }
            let was_playing = game.phase == Phase::Playing;
            let events = game.step(lowest.map_or(0.0, |ball| ball.position[X]) + error);
            (cleared, caught) =
                (cleared + u32::from(events.cleared), caught + u32::from(events.caught.is_some()));
            for slot in 0..MOST_BALLS {
                away[slot] += 1;
                match (before[slot], game.balls[slot]) {
                    // A capsule can put a new ball into the slot of one that was just lost.
                    (Some(before), Some(after))
                        if was_playing
                            && game.phase == Phase::Playing
                            && events.caught.is_none() =>
                    {
                        check_step(before, after, &game.wall);
                        if after.position[Y] > 260.0 || wall != game.wall {
                            away[slot] = 0;
                        }
                        assert!(after.idle + 1 < RECALL_AFTER, "{after:?} is trapped");
                    }
                    _ => away[slot] = 0,
                }
                longest = longest.max(away[slot]);
            }
            if game.is_over() || tick % 20_000 == 0 {
                games += 1;
                game = Breakout::new(mode, levels.clone(), games % levels.len(), games as u64);
            }
        }
        assert!(games >= levels.len() && cleared > 0 && caught > 0, "{mode:?} was hardly played");
    }
    longest
}

#[test]
fn in_a_million_random_ticks_no_ball_enters_a_brick_leaves_the_field_or_loops() {
    let longest = play_at_random(340_000);
    assert!(longest < 15 * 60, "a ball was away for {longest} ticks");
}

#[test]
#[ignore = "long"]
fn long_random_play_for_ten_million_ticks_in_each_mode() {
    println!("a ball was away for at most {} ticks", play_at_random(10_000_000));
}
