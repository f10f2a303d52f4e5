//! Breakout, through its controls.

use blitgrid::{Axis, Color, Event, Key, Mouse, Pad};

use super::*;

fn demo(options: &'static [(&str, &str)]) -> impl Fn() -> Setup {
    move || setup_with(Game::Breakout, options).option("demo", "on")
}

fn wait_for(harness: &mut Harness, done: impl Fn(&Value) -> bool) {
    assert!((0..20_000).any(|_| done(&state(harness.wait(1)))), "it never came to that");
}

/// Runs one tick with the paddle heading for the lowest ball.
fn follow_the_ball(hand: Hand, harness: &mut Harness) {
    let state = state(harness);
    let balls: Vec<(i32, i32)> = serde_json::from_value(state["balls"].clone()).unwrap();
    let goal = balls.iter().max_by_key(|ball| ball.1).map_or(320, |ball| ball.0);
    let gap = goal - state["paddle_x"].as_i64().unwrap() as i32;
    match hand {
        Hand::Mouse => harness.point((goal, 200)),
        Hand::Touch => {
            harness.send([Event::Pointer((goal, 200).into()), Event::Mouse(Mouse::Left, true)])
        }
        Hand::Keys => {
            harness.send([Event::Key(Key::Left, gap < -9), Event::Key(Key::Right, gap > 9)])
        }
        Hand::Pad => {
            harness.send([Event::Axis(0, Axis::LeftX, (gap.clamp(-16, 16) * 2047) as i16)])
        }
    };
}

/// Plays by mouse, with an aim that wanders over the paddle.
pub fn play_to_the_end(harness: &mut Harness) {
    while !arcade(harness).is_over() {
        assert!(harness.ticks() < 100_000, "{}", state(harness));
        let ball = state(harness)["balls"][0][0].as_i64().unwrap_or(320) as i32;
        harness.point((ball + (harness.ticks() / 7 % 31) as i32 - 15, 200));
    }
}

#[test]
fn each_device_alone_plays_from_the_menu_to_the_end_and_back() {
    for hand in Hand::ALL {
        let harness = &mut open(setup());
        hand.enter(harness, Game::Breakout);
        (0..1500).for_each(|_| follow_the_ball(hand, harness));
        assert!(number(harness, "score") >= 100, "{hand:?}: {}", state(harness));
        let at_rest = [
            Event::Mouse(Mouse::Left, false),
            Event::Key(Key::Left, false),
            Event::Key(Key::Right, false),
            Event::Axis(0, Axis::LeftX, 0),
        ];
        wait_until_over(harness.send(at_rest));
        hand.leave(harness);
        assert_replays(harness);
    }
}

#[test]
fn the_demo_wins_a_whole_game_in_every_mode() {
    for mode in ["gravity", "classic", "practice"] {
        let harness = &mut start_with(Game::Breakout, &[("demo", "on"), ("mode", mode)]);
        wait_until_over(harness);
        assert_eq!((number(harness, "level"), number(harness, "bricks")), (12, 0), "{mode}");
    }
}

#[test]
fn a_resting_mouse_lets_the_keys_steer() {
    let harness = &mut start(Game::Breakout);
    harness.point((385, 200)).wait(20);
    assert_eq!(number(harness, "paddle_x"), 385);
    harness.hold(Key::Left).wait(60);
    assert_eq!(number(harness, "paddle_x"), 95);
}

#[test]
fn a_stick_steers_as_fast_as_it_is_pushed() {
    let travel = |push| {
        let harness = &mut start(Game::Breakout);
        number(harness.send([Event::Axis(0, Axis::LeftX, push)]).wait(24), "paddle_x") - 320
    };
    // Past the dead zone of a fifth, 0.6 is half way.
    assert_eq!([3000, 19_660, 32_767].map(travel), [0, 87, 175]);
}

#[test]
fn a_lost_ball_sounds_rumbles_and_shakes_the_screen_unless_shake_is_off() {
    let rail_moves = |shake: bool| {
        let settings = json!({"version": 1, "value": {"shake": shake}}).to_string();
        let saves = [("settings".into(), settings.into())].into();
        let harness = &mut open(setup_with(Game::Breakout, &[]).saves(saves));
        let rail = |harness: &mut Harness| harness.image().pixel((65, 200));
        let still = rail(harness);
        wait_for(harness.press(Pad::South), |state| state["lives"] == 2);
        assert!(
            harness.rumble().iter().any(|rumble| rumble.strength == 1.0)
                && !harness.cues().is_empty()
        );
        (0..10).any(|_| rail(harness.wait(1)) != still)
    };
    assert_eq!([true, false].map(rail_moves), [true, false]);
}

#[test]
fn the_ball_turns_half_a_degree_of_hue_a_tick() {
    let image = start(Game::Breakout).wait(120).image();
    assert_eq!(image.pixel((320, 180)), Some(Color::hsl(60.0, 0.5, 0.5)));
}

#[test]
fn a_players_own_levels_play_to_their_end_and_set_no_best() {
    let setup = setup_with(Game::Breakout, &[("mode", "classic")]);
    let harness = &mut open(setup.file("levels", "level {0}\nXXXXXXXXR...."));
    play_to_the_end(harness);
    assert_eq!(number(harness, "bricks"), 0);
    assert!(harness.wait(60).saves().is_empty());
}

#[test]
fn it_looks_as_it_should() {
    in_both_languages(
        || setup_with(Game::Breakout, &[]),
        |harness, shot| {
            shot(harness, "breakout/serve");
            Hand::Pad.pause(harness);
            shot(harness, "shell/pause");
            Hand::Pad.choose(harness, "Resume");
            (0..900).for_each(|_| follow_the_ball(Hand::Pad, harness));
            wait_until_over(harness.send([Event::Axis(0, Axis::LeftX, 0)]));
            shot(harness.wait(60), "shell/result");
        },
    );
    in_both_languages(demo(&[("level", "8")]), |harness, shot| {
        wait_for(harness, |state| state["balls"].as_array().unwrap().len() > 2);
        shot(harness.wait(25), "breakout/gravity");
        wait_for(harness, |state| state["bricks"] == 0);
        shot(harness.wait(12), "breakout/cleared");
    });
    in_both_languages(demo(&[("mode", "classic"), ("level", "11")]), |harness, shot| {
        shot(harness.wait(900), "breakout/classic");
    });
    in_both_languages(demo(&[("mode", "practice"), ("level", "5")]), |harness, shot| {
        shot(harness.wait(640), "breakout/practice");
    });
}
