use blitgrid::Rng;

use super::*;

/// A game in play with this ball, and the paddle in the middle.
fn with_ball(position: Vector, velocity: Vector) -> Breakout {
    Breakout { phase: Phase::Playing, ball: Ball { position, velocity }, ..Breakout::NEW }
}

fn only_brick(cell: usize) -> Bricks {
    let mut bricks = Bricks::default();
    bricks.insert(cell);
    bricks
}

#[track_caller]
fn assert_near(actual: Vector, expected: Vector) {
    let near = [X, Y].iter().all(|&axis| (actual[axis] - expected[axis]).abs() < 0.002);
    assert!(near, "{actual:?} is not {expected:?}");
}

#[test]
fn the_serve_falls_with_velocity_updated_before_position() {
    let mut game = Breakout::NEW;
    for _ in 0..SERVE_TICKS {
        game.step(250.0);
    }
    assert_near(game.ball.position, [250.0, 150.0]);
    game.step(250.0);
    assert_near(game.ball.position, [251.667, 150.163]);
    for _ in 1..30 {
        game.step(250.0);
    }
    assert_near(game.ball.position, [300.0, 225.95]);
}

#[test]
fn the_ceiling_returns_seven_tenths_of_the_vertical_speed() {
    let mut game = with_ball([250.0, 6.0], [60.0, -309.8]);
    game.step(250.0);
    assert_near(game.ball.velocity, [60.0, 210.0]);
    // One pixel up to the ceiling, and the other four fifths of the tick coming down.
    assert_near(game.ball.position, [251.0, 7.8]);
}

#[test]
fn walls_reflect_the_edge_of_the_ball_and_keep_the_rest_of_its_path() {
    for (x, speed, after) in [(6.0, -180.0, 7.0), (494.0, 180.0, 493.0)] {
        let mut game = with_ball([x, 200.0], [speed, -9.8]);
        game.step(250.0);
        assert_near(game.ball.position, [after, 200.0]);
        assert_near(game.ball.velocity, [-speed, 0.0]);
    }
}

#[test]
fn the_paddle_returns_all_the_speed_and_a_hundred_more() {
    let mut game = with_ball([250.0, 270.0], [0.0, 411.6]);
    assert!(game.step(250.0).returned);
    assert_near(game.ball.velocity, [0.0, -521.4]);
}

#[test]
fn the_paddle_aims_by_where_the_ball_meets_it() {
    for (x, sideways) in [(221.0, -232.0), (244.0, -48.0), (265.0, 120.0)] {
        let mut game = with_ball([x, 274.0], [0.0, 390.2]);
        game.step(250.0);
        assert_near(game.ball.velocity, [sideways, -500.0]);
    }
}

#[test]
fn the_paddle_lets_a_rising_ball_go() {
    let mut game = with_ball([250.0, 282.0], [0.0, -309.8]);
    assert!(!game.step(250.0).returned);
    assert_near(game.ball.velocity, [0.0, -300.0]);
}

#[test]
fn the_paddle_moves_half_way_to_the_pointer_and_stays_in_the_field() {
    let mut game = Breakout::NEW;
    game.step(350.0);
    assert_eq!(paddle_rect(game.paddle_x), Rect::new(275, 280, 50, 10));
    for (pointer, left) in [(-900.0, 0), (9000.0, 450)] {
        for _ in 0..30 {
            game.step(pointer);
        }
        assert_eq!(paddle_rect(game.paddle_x).x, left);
    }
}

#[test]
fn a_ball_too_fast_to_ever_overlap_a_brick_still_breaks_it() {
    let mut game = with_ball([80.0, 130.0], [0.0, -3000.0]);
    assert_eq!(game.step(250.0).broken, only_brick(41));
    assert!(game.ball.velocity[Y] > 0.0);
}

#[test]
fn each_brick_of_a_streak_is_worth_more() {
    let mut game = Breakout::NEW;
    for cell in 11..14 {
        game.break_brick(cell);
    }
    game.return_ball();
    game.break_brick(14);
    assert_eq!(game.score, 10 + 20 + 30 + 10);
}

#[test]
fn the_floor_costs_a_life_and_the_last_ends_the_game() {
    let mut game = Breakout::NEW;
    for lives in [2, 1, 0] {
        assert!((0..200).any(|_| game.step(0.0).dropped));
        assert_eq!(game.lives, lives);
    }
    assert_eq!(game.phase, Phase::Lost);
    let ended = game;
    game.step(400.0);
    assert_eq!(game, ended);
}

#[test]
fn a_cleared_wall_brings_a_life_and_the_next_wall_until_the_game_is_won() {
    let last_brick = Breakout { bricks: only_brick(41), ..with_ball([80.0, 113.0], [0.0, -300.0]) };
    let mut game = last_brick;
    game.step(250.0);
    assert_eq!((game.bricks, game.lives, game.ball), (WALLS[1], 4, Ball::SERVED));
    let mut game = Breakout { wall: WALLS.len() - 1, ..last_brick };
    game.step(250.0);
    assert_eq!(game.phase, Phase::Won);
}

#[test]
fn in_random_play_the_ball_keeps_to_the_field_the_speed_limit_and_the_open() {
    let mut rng = Rng::new(1);
    let mut game = Breakout::NEW;
    let mut wins = 0;
    for _ in 0..200_000 {
        let before = game.ball.position;
        game.step(before[X] + rng.range(-40.0..40.0));
        let Ball { position: [x, y], velocity } = game.ball;
        assert!((4.99..495.01).contains(&x) && (4.99..295.01).contains(&y), "{game:?}");
        assert!(velocity[X].abs() <= TOP_SPEED[X] && velocity[Y].abs() <= TOP_SPEED[Y]);
        for brick in game.bricks.cells().map(|cell| BRICKS.rect(cell)) {
            let inside = |at, low, high| at > low as f32 - 4.99 && at < high as f32 + 4.99;
            assert!(!(inside(x, brick.x, brick.right()) && inside(y, brick.y, brick.bottom())));
        }
        if game.phase == Phase::Playing {
            assert!((x - before[X]).abs() < 4.01 && (y - before[Y]).abs() < 9.85, "it jumped");
        }
        if game.is_over() {
            wins += u32::from(game.phase == Phase::Won);
            game = Breakout::NEW;
        }
    }
    assert!(wins > 0, "random play never reached the last wall");
}
