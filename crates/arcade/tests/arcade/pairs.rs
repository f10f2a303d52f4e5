//! Memory and hanafuda pairs.

use blitgrid::{Key, Pad};

use super::*;

fn cells(harness: &Harness) -> Vec<Rect> {
    state(harness)["cells"].as_array().unwrap().iter().map(rect).collect()
}

fn pick(hand: Hand, harness: &mut Harness, cells: &[Rect], cell: usize) {
    if hand == Hand::Mouse {
        harness.click(cells[cell].center());
        return;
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
