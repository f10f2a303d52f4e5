use blitgrid::{Color, Image};

use super::*;

/// Cells of the lesson.
const TANK: usize = 49;
const BRIDGE: usize = 68;
const BLUE_SOLDIER: usize = 70;

fn lesson() -> Battle {
    Battle::built_in("lesson").unwrap()
}

#[test]
fn the_lesson_is_won_from_the_menu_by_each_device_alone_and_replays() {
    for hand in Hand::ALL {
        let harness = &mut open(setup());
        hand.enter(harness, Game::Tactics);
        Player::new(hand, harness, &lesson()).play(lesson(), 20, |_| {});
        assert!(arcade(harness).is_over());
        assert_eq!(state(harness)["winner"], "red", "{hand:?}");
        hand.leave(harness);
        assert!(!harness.saves().contains_key("tactics"));
        assert_replays(harness);
    }
}

#[test]
fn two_players_scroll_ferry_and_build_by_mouse_by_touch_and_by_pad() {
    for (hand, map, days) in [
        (Hand::Mouse, "coast", 2),
        (Hand::Touch, "coast", 2),
        (Hand::Touch, "strait", 4),
        (Hand::Mouse, "strait", 4),
        (Hand::Pad, "strait", 4),
    ] {
        let (harness, battle) = (&mut open(two_players(map)), Battle::built_in(map).unwrap());
        let mut orders = Vec::new();
        Player::new(hand, harness, &battle).play(battle, days, |order| orders.push(order));
        assert!(orders.iter().any(|order| matches!(order, Order::Build { .. })));
        let landed = orders.iter().any(|it| matches!(it, Order::Move { act: Act::Unload(..), .. }));
        assert!(landed || map == "coast");
    }
}

#[test]
fn a_finger_drags_a_large_map_and_leaves_it_still() {
    let harness = &mut open(two_players("coast"));
    let mut player = Player::new(Hand::Touch, harness, &Battle::built_in("coast").unwrap());
    let before = player.pixel(0);
    Hand::swipe(player.harness, Point::new(500, 200), Point::new(460, 197));
    assert_eq!((player.get("phase"), player.pixel(0)), (json!("browse"), before + (-40, -3)));
    // A mouse that came to rest this near the edge would go on scrolling.
    Hand::swipe(player.harness, Point::new(480, 200), Point::new(500, 200));
    player.harness.wait(30);
    assert_eq!(player.pixel(0), before + (-20, -3));
    player.pick(9 * 32 + 9);
    assert_eq!((player.get("phase"), player.cursor()), (json!("menu"), 9 * 32 + 9));
}

#[test]
fn a_move_is_taken_back_step_by_step_with_nothing_changed() {
    for hand in Hand::ALL {
        let harness = &mut start(Game::Tactics);
        let mut player = Player::new(hand, harness, &lesson());
        player.pick(TANK);
        player.pick(BRIDGE + 1);
        assert_eq!(player.labels(), ["Fire", "Wait"]);
        player.choose("Fire");
        for phase in ["aim", "menu", "route"] {
            assert_eq!(player.get("phase"), phase);
            player.cancel();
        }
        assert_eq!((player.get("phase"), player.cursor()), (json!("browse"), TANK));
        assert!(!harness.saves().contains_key("tactics"));
    }
}

#[test]
fn picking_an_enemy_in_range_walks_up_to_it_and_aims() {
    let harness = &mut start(Game::Tactics);
    let mut player = Player::new(Hand::Mouse, harness, &lesson());
    player.pick(TANK);
    player.pick(BLUE_SOLDIER);
    assert_eq!((player.get("phase"), player.cursor()), (json!("aim"), BLUE_SOLDIER));
    player.pick(BLUE_SOLDIER);
    let mut expected = lesson();
    let attack = Order::Move { from: TANK, to: BRIDGE + 1, act: Act::Attack(BLUE_SOLDIER) };
    expected.apply(attack).unwrap();
    assert_eq!(saved(harness), expected);
}

#[test]
fn the_shoulder_buttons_visit_the_units_that_are_ready() {
    let harness = &mut start(Game::Tactics);
    let order = Order::Move { from: TANK, to: BRIDGE, act: Act::Wait };
    Player::new(Hand::Pad, harness, &lesson()).give(&lesson(), order);
    let mut visit = |button| [(); 4].map(|()| number(harness.press(button), "cursor"));
    assert_eq!(visit(Pad::RightBumper), [78, 48, 62, 78]);
    assert_eq!(visit(Pad::LeftBumper), [62, 48, 78, 62]);
}

#[test]
fn what_cannot_be_paid_for_is_not_built() {
    let harness = &mut start(Game::Tactics);
    let mut player = Player::new(Hand::Keys, harness, &lesson());
    player.pick(92);
    player.choose("Tank");
    assert_eq!((player.get("phase"), player.get("funds")), (json!("menu"), json!([3000, 0])));
}

#[test]
fn a_battle_resumes_after_quitting_even_in_the_computers_turn() {
    let battle = Battle::built_in("bridges").unwrap();
    let harness = &mut start_with(Game::Tactics, &[("field", "bridges")]);
    let mut player = Player::new(Hand::Pad, harness, &battle);
    player.play(battle.clone(), 3, |_| {});
    player.end_turn();
    player.harness.wait(90);
    assert_eq!(player.get("turn"), "blue");
    let resumed = &mut reopen(player.harness);
    player.wait();

    Hand::Pad.visit(resumed, Game::Tactics);
    Hand::Pad.choose(resumed, "Continue");
    Player::new(Hand::Pad, resumed, &battle);
    assert_eq!((saved(resumed), number(resumed, "day")), (saved(harness), 5));
}

#[test]
fn a_save_that_makes_no_sense_is_not_resumed() {
    let harness = &mut start(Game::Tactics);
    let order = Order::Move { from: TANK, to: BRIDGE, act: Act::Wait };
    Player::new(Hand::Pad, harness, &lesson()).give(&lesson(), order);
    let good: Value = serde_json::from_slice(&harness.saves()["tactics"]).unwrap();
    for (member, value) in [
        ("/columns", json!(0)),
        ("/columns", json!(-15)),
        ("/columns", json!(14)),
        ("/cells", json!([])),
        ("/day", json!(21)),
        ("/cells/68/unit/health", json!(0)),
        ("/cells/68/unit/capture", json!(255)),
        ("/cells/68/unit/cargo/0", json!({ "kind": "Tank", "health": 100 })),
        ("/cells/68/terrain", json!("Sea")),
    ] {
        let (mut save, mut saves) = (good.clone(), harness.saves().clone());
        *save["value"]["progress"]["battle"].pointer_mut(member).unwrap() = value;
        saves.insert("tactics".into(), save.to_string().into());
        let resumed = &mut open(setup().saves(saves));
        Hand::Pad.visit(resumed, Game::Tactics);
        Hand::Pad.choose(resumed, "Continue");
        assert_ne!(state(resumed)["screen"], "game", "{member}");
    }
}

#[test]
fn the_picture_rests_when_nobody_touches_it() {
    use blitgrid::Scene;
    let harness = &mut start(Game::Tactics);
    let lively = harness.wait(100).hash();
    assert_ne!(harness.wait(24).hash(), lively);
    let resting = harness.wait(600).hash();
    assert!(arcade(harness).at_rest());
    assert!((0..5).all(|_| harness.wait(17).hash() == resting));
    assert!(!arcade(harness.press(Key::Right)).at_rest());
}

#[test]
fn the_debug_overlay_writes_the_points_left_on_each_cell_in_reach() {
    let harness = &mut start(Game::Tactics);
    let mut player = Player::new(Hand::Keys, harness, &lesson());
    player.pick(TANK);
    let [mut drawn, mut expected] = [(); 2].map(|()| Image::new(WIDTH, HEIGHT).unwrap());
    player.harness.draw_debug(&mut drawn.canvas());
    let style = blitgrid::TextStyle::new(blitgrid_arcade::palette::PAPER)
        .outline(blitgrid_arcade::palette::INK);
    for (cell, left) in lesson().reach(TANK).cells() {
        let corner = player.pixel(cell) - (TILE / 2, TILE / 2);
        expected.canvas().text_centered(left, Rect::new(corner.x, corner.y, TILE, TILE), style);
    }
    assert!(drawn.as_bytes() == expected.as_bytes());
    assert_ne!(drawn.pixel(player.pixel(TANK)), Some(Color::TRANSPARENT));
}

#[test]
fn the_demo_ends_with_a_winner_on_every_map() {
    for map in MAPS {
        let harness = &mut start_with(Game::Tactics, &[("demo", "on"), ("field", map)]);
        while !arcade(harness.wait(1)).is_over() && harness.ticks() < 300_000 {
            if harness.ticks().is_multiple_of(997) {
                assert_text_fits(harness);
            }
        }
        assert!(state(harness)["winner"].is_string(), "{map}");
    }
}

#[test]
fn random_input_never_breaks_the_game_or_its_text() {
    use Key::{Backspace, C, Down, E, Enter, Left, Q, Right, Up, X};
    let (keys, mut rng) =
        ([Enter, Enter, Enter, Enter, E, E, Q, Up, Down, Left, Right, X, Backspace], Rng::new(1));
    for (map, lang) in [("ambush", "en"), ("strait", "ja"), ("coast", "en")] {
        let harness = &mut open(two_players(map).option("lang", lang));
        for step in 0..15_000 {
            let at = (rng.range(0..640), rng.range(20..340));
            match rng.range(0..200) {
                0 => harness.press(C),
                1..10 => harness.click(at),
                10..20 => harness.point(at),
                _ => harness.press(keys[rng.range(0..keys.len())]),
            };
            if arcade(harness).is_over() {
                break;
            }
            if step % 31 == 0 {
                assert_text_fits(harness);
            }
        }
        assert!(number(harness, "day") > 3, "{map}");
    }
}
