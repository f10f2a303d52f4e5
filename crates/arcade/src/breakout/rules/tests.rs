use super::super::flight::RECALL_AFTER;
use super::super::levels;
use super::super::sweep::Vector;
use super::*;

/// One brick, out of the way in the top left corner.
const CORNER: &str = "R............";

fn game(mode: Mode, rows: &str) -> Breakout {
    let text = format!("level One\n{rows}\nlevel Two\n{CORNER}");
    Breakout::new(mode, levels::parse(text.as_bytes()).unwrap().into(), 0, 1)
}

impl Breakout {
    /// In play with this ball, and the paddle in the middle.
    fn with_ball(mut self, position: Vector, velocity: Vector) -> Self {
        (self.phase, self.balls[0]) = (Phase::Playing, Some(Ball { position, velocity, idle: 0 }));
        self
    }

    fn ball(&self) -> Ball {
        self.balls[0].unwrap()
    }

    /// Sends a ball up at the middle brick of the top row.
    fn shoot(&mut self) -> Events {
        *self = self.clone().with_ball([250.0, 42.0], [0.0, -300.0]);
        self.step(250.0)
    }

    fn catch(&mut self, power: Power) {
        self.capsules[0] = Some(Capsule { power, x: self.paddle_x as i32, y: PADDLE_TOP as f32 });
        assert_eq!(self.step(self.paddle_x).caught, Some(power));
    }
}

fn falling(position: Vector, velocity: Vector) -> Breakout {
    game(Mode::Gravity, CORNER).with_ball(position, velocity)
}

#[track_caller]
fn assert_near(actual: Vector, expected: Vector) {
    let near = [X, Y].iter().all(|&axis| (actual[axis] - expected[axis]).abs() < 0.002);
    assert!(near, "{actual:?} is not {expected:?}");
}

#[test]
fn the_serve_falls_with_velocity_updated_before_position() {
    for mode in [Mode::Gravity, Mode::Practice] {
        let mut game = game(mode, CORNER);
        let mut after = |ticks| {
            (0..ticks).for_each(|_| _ = game.step(250.0));
            game.ball().position
        };
        assert_near(after(SERVE_TICKS), [250.0, 150.0]);
        assert_near(after(1), [251.667, 150.163]);
        assert_near(after(29), [300.0, 225.95]);
    }
}

#[test]
fn the_ceiling_returns_seven_tenths_of_the_vertical_speed() {
    let mut game = falling([250.0, 6.0], [60.0, -309.8]);
    game.step(250.0);
    assert_near(game.ball().velocity, [60.0, 210.0]);
    // One pixel up to the ceiling, and the other four fifths of the tick coming down.
    assert_near(game.ball().position, [251.0, 7.8]);
}

#[test]
fn the_practice_floor_returns_seven_tenths_and_a_hundred_more() {
    let mut game = game(Mode::Practice, CORNER).with_ball([50.0, 290.0], [100.0, 411.6]);
    game.step(250.0);
    assert_near(game.ball().velocity, [100.0, -394.98]);
    assert!((0..2000).all(|_| game.step(0.0).dropped.is_none()));
}

#[test]
fn walls_reflect_the_edge_of_the_ball_and_keep_the_rest_of_its_path() {
    for (x, speed, after) in [(6.0, -180.0, 7.0), (494.0, 180.0, 493.0)] {
        let mut game = falling([x, 200.0], [speed, -9.8]);
        game.step(250.0);
        assert_near(game.ball().position, [after, 200.0]);
        assert_near(game.ball().velocity, [-speed, 0.0]);
    }
}

#[test]
fn the_paddle_returns_all_the_speed_and_a_hundred_more_and_aims_by_where_it_is_met() {
    for (x, sideways) in [(221.0, -232.0), (244.0, -48.0), (250.0, 19.2), (265.0, 120.0)] {
        let mut game = falling([x, 274.0], [0.0, 411.6]);
        assert!(game.step(250.0).returned);
        assert_near(game.ball().velocity, [sideways, -521.4]);
    }
}

#[test]
fn the_paddle_lets_a_rising_ball_go() {
    let mut game = falling([250.0, 282.0], [0.0, -309.8]);
    assert!(!game.step(250.0).returned);
    assert_near(game.ball().velocity, [0.0, -300.0]);
}

#[test]
fn the_paddle_moves_half_way_to_the_pointer_and_stays_in_the_field() {
    let mut game = game(Mode::Practice, CORNER);
    game.step(350.0);
    assert_eq!(game.paddle(), Rect::new(275, 280, 50, 10));
    for (pointer, left) in [(-900.0, 0), (9000.0, 450)] {
        (0..30).for_each(|_| _ = game.step(pointer));
        assert_eq!(game.paddle().x, left);
    }
    game.serve();
    game.catch(Power::Wide);
    assert_eq!(game.paddle(), Rect::new(420, 280, 80, 10));
}

#[test]
fn a_classic_ball_rides_the_paddle_and_then_keeps_its_speed() {
    let mut game = game(Mode::Classic, "3...........3");
    game.step(350.0);
    assert_near(game.ball().position, [300.0, 275.0]);
    game.serve();
    for _ in 0..300 {
        game.step(game.ball().position[X] + 9.0);
        let [x, y] = game.ball().velocity;
        assert!((x.hypot(y) - 250.0).abs() < 0.01, "{x}, {y}");
    }
}

#[test]
fn a_ball_too_fast_to_ever_overlap_a_brick_still_breaks_it() {
    let mut game = game(Mode::Gravity, "R.....R......").with_ball([250.0, 60.0], [0.0, -3000.0]);
    assert!(game.step(250.0).broken.iter().eq([6]));
    assert!(game.ball().velocity[Y] > 0.0);
}

#[test]
fn stone_takes_its_hits_and_steel_never_breaks() {
    let mut stone = game(Mode::Classic, "R.....3......");
    for left in [Some(Brick::Stone(2)), Some(Brick::Stone(1)), None] {
        stone.shoot();
        assert_eq!((stone.wall[6], stone.ball().velocity[Y]), (left, 300.0));
    }
    let mut steel = game(Mode::Classic, "R.....X......");
    steel.powers[Power::Fire as usize] = 100;
    assert!(steel.shoot().struck.iter().eq([6]));
    assert_eq!((steel.wall[6], steel.ball().velocity[Y]), (Some(Brick::Steel), 300.0));
}

#[test]
fn a_prize_drops_a_capsule_that_is_lost_if_the_paddle_is_elsewhere() {
    for (paddle, caught) in [(250.0, true), (100.0, false)] {
        let mut game = game(Mode::Practice, "R.....?......");
        game.shoot();
        assert_eq!(game.capsules.iter().flatten().count(), 1);
        assert_eq!(
            (0..200).filter(|_| game.step(paddle).caught.is_some()).count(),
            usize::from(caught)
        );
        assert_eq!(game.capsules, [None; _]);
    }
}

#[test]
fn a_fireball_goes_through_stone_and_slow_motion_slows_the_ball_until_it_ends() {
    let mut game = game(Mode::Classic, "R.....3......").with_ball([250.0, 200.0], [60.0, 0.0]);
    game.catch(Power::Fire);
    game.shoot();
    assert_eq!((game.wall[6], game.ball().velocity[Y]), (None, -300.0));
    game.catch(Power::Slow);
    game.powers[Power::Slow as usize] = 1;
    game = game.with_ball([100.0, 200.0], [60.0, 0.0]);
    for x in [100.65, 101.65] {
        game.step(250.0);
        assert_near(game.ball().position, [x, 200.0]);
    }
}

#[test]
fn only_the_last_ball_costs_a_life() {
    let mut game = falling([50.0, 280.0], [0.0, 300.0]);
    game.catch(Power::Split);
    game.catch(Power::Life);
    assert_eq!((game.balls.iter().flatten().count(), game.lives), (3, 4));
    let steps = (0..140).map(|_| game.step(250.0));
    let losses: Vec<_> =
        steps.filter(|events| events.dropped.is_some()).map(|events| events.lost_life).collect();
    assert_eq!((losses[0], losses[losses.len() - 1], game.lives), (false, true, 3));
}

#[test]
fn each_brick_of_a_streak_is_worth_more() {
    let mut game = game(Mode::Gravity, "RRRRR........").with_ball([250.0, 274.0], [0.0, 300.0]);
    (0..3).for_each(|cell| game.break_brick(cell));
    game.step(250.0);
    game.break_brick(3);
    assert_eq!(game.score, 10 + 20 + 30 + 10);
}

#[test]
fn the_floor_costs_a_life_and_the_last_ends_the_game() {
    let mut game = game(Mode::Gravity, CORNER);
    for lives in [2, 1, 0] {
        assert!((0..200).any(|_| game.step(0.0).lost_life));
        assert_eq!(game.lives, lives);
    }
    assert_eq!((game.step(400.0), game.phase), (Events::default(), Phase::Lost));
}

#[test]
fn a_cleared_level_brings_a_life_and_the_next_until_the_game_is_won() {
    let mut game = game(Mode::Gravity, "X.....R......");
    assert!(game.shoot().cleared);
    (0..CLEARED_TICKS).for_each(|_| _ = game.step(250.0));
    assert_eq!((game.wall, game.lives, game.ball()), (game.levels[1].wall, 4, Ball::SERVED));
    game = game.with_ball([20.0, 42.0], [0.0, -300.0]);
    game.step(250.0);
    assert_eq!((game.phase, game.score), (Phase::Won, 2 * (10 + LEVEL_POINTS)));
}

#[test]
fn a_ball_hops_out_of_a_steel_cup_and_one_sealed_in_is_served_again_for_nothing() {
    let cup = "R............\n.............\n.....X.X.....\n.....X.X.....\n.....XXX.....";
    let mut open = game(Mode::Gravity, cup).with_ball([250.0, 70.0], [20.0, 0.0]);
    assert!((0..RECALL_AFTER - 1).any(|_| open.step(0.0).landed.is_some()));
    let mut sealed =
        game(Mode::Gravity, &cup.replacen("X.X", "XXX", 1)).with_ball([250.0, 73.0], [20.0, 0.0]);
    (0..RECALL_AFTER).for_each(|_| _ = sealed.step(0.0));
    assert_eq!((sealed.phase, sealed.lives), (Phase::Serving(SERVE_TICKS), LIVES));
}
