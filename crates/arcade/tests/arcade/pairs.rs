//! Memory and hanafuda pairs.

use blitgrid::{Key, Pad};

use super::*;

fn cells(harness: &Harness) -> Vec<Rect> {
    state(harness)["cells"].as_array().unwrap().iter().map(rect).collect()
}

fn pick(hand: Hand, harness: &mut Harness, cells: &[Rect], cell: usize) {
    if hand.points() {
        return hand.click(harness, cells[cell].center());
    }
    let columns = cells.iter().filter(|rect| rect.y == cells[0].y).count() as i64;
    let (from, to) = (number(harness, "cursor"), cell as i64);
    let (across, down) = (to % columns - from % columns, to / columns - from / columns);
    for (count, key, button) in [
        (across, Key::Right, Pad::Right),
        (-across, Key::Left, Pad::Left),
        (down, Key::Down, Pad::Down),
        (-down, Key::Up, Pad::Up),
        (1, Key::Enter, Pad::South),
    ] {
        (0..count).for_each(|_| hand.press(harness, key, button));
    }
}

/// Tries each card against the others until all are paired.
fn clear_table(hand: Hand, harness: &mut Harness) {
    let cells = cells(harness);
    let mut hidden: Vec<_> = (0..cells.len()).collect();
    while let Some(first) = hidden.pop() {
        let pairs = number(harness, "pairs");
        let partner = hidden.iter().position(|&second| {
            harness.wait(70);
            pick(hand, harness, &cells, first);
            pick(hand, harness, &cells, second);
            number(harness, "pairs") > pairs
        });
        hidden.remove(partner.expect("every card has a partner"));
    }
    wait_until_over(harness);
}

#[test]
fn each_device_alone_plays_from_the_menu_to_the_end_and_back() {
    for hand in Hand::ALL {
        for game in [Game::Memory, Game::Hanafuda] {
            let harness = &mut open(setup());
            hand.enter(harness, game);
            clear_table(hand, harness);
            hand.leave(harness);
            assert_replays(harness);
        }
    }
}

#[test]
fn a_finished_memory_table_reports_over_and_then_deals_again() {
    let harness = &mut start(Game::Memory);
    clear_table(Hand::Mouse, harness);
    assert_eq!(state(harness)["face_up"].as_array().unwrap().len(), 12);
    harness.wait(345);
    assert!(!arcade(harness).is_over());
    assert_eq!((number(harness, "pairs"), &state(harness)["face_up"]), (0, &json!([])));
}

#[test]
fn the_tables_are_centred_and_their_gutters_turn_nothing() {
    for (game, first, last, gutter) in [
        (Game::Memory, Rect::new(111, 24, 100, 100), Rect::new(429, 236, 100, 100), (213, 50)),
        (Game::Hanafuda, Rect::new(3, 27, 51, 75), Rect::new(586, 258, 51, 75), (54, 50)),
    ] {
        let harness = &mut start(game);
        let cells = cells(harness);
        assert_eq!((cells[0], cells[cells.len() - 1]), (first, last));
        harness.click(gutter);
        harness.click((last.right() + 1, first.y));
        assert_eq!(state(harness)["face_up"], json!([]));
        harness.click((first.right() - 1, first.bottom() - 1));
        assert_eq!(state(harness)["face_up"], json!([0]));
    }
}

#[test]
fn memory_cards_have_a_black_border_round_corners_a_blue_back_and_a_white_face() {
    use blitgrid::Color;
    let image = start(Game::Memory).press(Key::Enter).wait(10).image();
    let pixel = |x, y| image.pixel((x, y)).unwrap();
    let (grey, blue) = (Color::hex(0xd3d3d3), Color::hex(0x4fa0f8));
    assert_eq!(
        [322, 323, 324, 325].map(|x| pixel(x, 70)),
        [grey, Color::BLACK, Color::BLACK, blue]
    );
    assert_eq!([pixel(324, 25), pixel(373, 74), pixel(120, 70)], [grey, blue, Color::WHITE]);
}

/// Clicks cards at random whenever it is not the computer's turn.
fn play_blindly(harness: &mut Harness) {
    let (cells, mut rng) = (cells(harness), blitgrid::Rng::new(1));
    while !arcade(harness).is_over() {
        assert!(harness.ticks() < 100_000, "the game never ended");
        if number(harness, "player") == 0 {
            harness.click(cells[rng.range(0..cells.len() as u32) as usize].center());
        }
        harness.wait(20);
    }
}

#[test]
fn every_table_and_opponent_plays_to_its_end() {
    let memory =
        ["numbers", "playing cards"].map(|deck| (Game::Memory, ("deck", deck), ["12", "20", "32"]));
    let hanafuda =
        ["on", "off"].map(|hints| (Game::Hanafuda, ("hints", hints), ["16", "32", "48"]));
    let mut opponents = ["nobody", "friend", "easy computer", "hard computer"].into_iter().cycle();
    for (game, option, sizes) in memory.into_iter().chain(hanafuda) {
        for (cards, opponent) in sizes.into_iter().zip(&mut opponents) {
            let options = [option, ("cards", cards), ("opponent", opponent), ("demo", "on")];
            let harness = &mut start_with(game, &options);
            wait_until_over(harness);
            assert_eq!((2 * number(harness, "pairs")).to_string(), cards);
        }
    }
}

#[test]
fn the_computer_takes_its_own_turns_and_beats_a_player_who_remembers_nothing() {
    let harness = &mut start_with(Game::Memory, &[("cards", "20"), ("opponent", "hard computer")]);
    let cells = cells(harness);
    for cell in &cells[..3] {
        harness.click(cell.center());
    }
    assert_eq!((number(harness, "player"), &state(harness)["face_up"]), (1, &json!([0, 1])));
    play_blindly(harness);
    let scores = state(harness)["scores"].take();
    assert!(scores[1].as_i64() > scores[0].as_i64(), "{scores}");
}

#[test]
fn the_clock_starts_after_the_first_move_stops_in_a_pause_and_wakes_the_table_once_a_second() {
    let harness = &mut start(Game::Hanafuda);
    assert_eq!(number(harness.press(Key::Enter).wait(200), "seconds"), 0);
    assert_eq!(number(harness.press(Key::Right).press(Key::Enter).wait(200), "seconds"), 3);
    assert_eq!(number(harness.press(Key::Escape).wait(200).press(Key::Escape), "seconds"), 3);
    let awake = (0..120).filter(|_| {
        let (before, resting) = (harness.hash(), blitgrid::Scene::at_rest(arcade(harness)));
        assert_eq!(harness.wait(1).hash() == before, resting);
        !resting
    });
    assert_eq!(awake.count(), 2);
}

#[test]
fn a_table_resumes_from_the_menu_as_it_was_left() {
    let harness = &mut start_with(Game::Hanafuda, &[("cards", "16"), ("opponent", "friend")]);
    let cells = cells(harness);
    for other in (1..16).cycle().take(20) {
        harness.click(cells[0].center()).click(cells[other].center()).wait(70);
    }
    let resumed = &mut reopen(harness);
    Hand::Pad.visit(resumed, Game::Hanafuda);
    Hand::Pad.choose(resumed, "Continue");
    assert!(number(resumed, "pairs") > 0 && number(resumed, "seconds") > 0);
    for member in ["face_up", "scores", "turns", "player", "cells"] {
        assert_eq!(state(resumed)[member], state(harness)[member], "{member}");
    }
}

#[test]
fn the_tables_look_as_they_should() {
    for (game, name, options, ticks) in [
        (Game::Memory, "memory/numbers", &[][..], 640),
        (Game::Memory, "memory/large", &[("cards", "32"), ("opponent", "friend")], 1900),
        (Game::Memory, "memory/playing-cards", &[("cards", "20"), ("deck", "playing cards")], 1100),
        (Game::Hanafuda, "hanafuda/table", &[], 2000),
        (Game::Hanafuda, "hanafuda/no-hints", &[("cards", "16"), ("hints", "off")], 100),
    ] {
        let demo = || setup_with(game, options).option("demo", "on");
        in_both_languages(demo, |harness, shot| {
            let turns = number(harness.wait(ticks), "turns");
            while number(harness.wait(1), "turns") == turns {}
            shot(harness.wait(10), name);
        });
    }
}

#[test]
fn the_start_and_the_result_look_as_they_should() {
    in_both_languages(
        || setup_with(Game::Memory, &[]),
        |harness, shot| {
            shot(harness, "memory/start");
            clear_table(Hand::Mouse, harness);
            shot(harness.wait(60), "memory/result");
        },
    );
    in_both_languages(
        || setup_with(Game::Hanafuda, &[("cards", "16"), ("opponent", "easy computer")]),
        |harness, shot| {
            play_blindly(harness);
            shot(harness.wait(60), "hanafuda/result");
        },
    );
}
