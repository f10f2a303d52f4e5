//! Whole games, with one device each.

use blitgrid::{Event, Key, Pad, Rect};
use serde_json::json;

use super::*;

const TILES: [(i32, i32); 3] = [(118, 190), (320, 190), (522, 190)];
const QUIT_BUTTON: (i32, i32) = (320, 320);
const MENU_BUTTON: (i32, i32) = (608, 10);
const RESULT_BUTTONS: [(i32, i32); 2] = [(256, 221), (384, 221)];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Mouse,
    Keys,
    Pad,
}

impl Hand {
    const ALL: [Self; 3] = [Self::Mouse, Self::Keys, Self::Pad];

    fn press(self, harness: &mut Harness, key: Key, button: Pad) {
        if self == Self::Keys {
            harness.press(key);
        } else {
            harness.press(button);
        }
    }

    /// Clicks `target`, or moves the focus by so many columns and rows and confirms.
    fn choose(self, harness: &mut Harness, target: (i32, i32), (columns, rows): (i64, i64)) {
        if self == Self::Mouse {
            harness.click(target);
            return;
        }
        for (count, key, button) in [
            (columns, Key::Right, Pad::Right),
            (-columns, Key::Left, Pad::Left),
            (rows, Key::Down, Pad::Down),
            (-rows, Key::Up, Pad::Up),
        ] {
            (0..count).for_each(|_| self.press(harness, key, button));
        }
        self.press(harness, Key::Enter, Pad::South);
    }

    fn pick(self, harness: &mut Harness, cells: &[Rect], cell: usize) {
        let columns = cells.iter().filter(|rect| rect.y == cells[0].y).count() as i64;
        let (from, to, center) = (number(harness, "cursor"), cell as i64, cells[cell].center());
        let moves = (to % columns - from % columns, to / columns - from / columns);
        self.choose(harness, (center.x, center.y), moves);
    }

    /// Tries each card against the others until all are paired.
    fn clear_table(self, harness: &mut Harness) {
        let cells = cells(harness);
        let mut hidden: Vec<_> = (0..cells.len()).collect();
        while let Some(first) = hidden.pop() {
            let pairs = number(harness, "pairs");
            let partner = hidden.iter().position(|&second| {
                harness.wait(70);
                self.pick(harness, &cells, first);
                self.pick(harness, &cells, second);
                number(harness, "pairs") > pairs
            });
            hidden.remove(partner.expect("every card has a partner"));
        }
    }

    fn steer_right(self, harness: &mut Harness) {
        match self {
            Self::Mouse => harness.point((639, 200)),
            Self::Keys => harness.hold(Key::Right),
            Self::Pad => harness.hold(Pad::Right),
        };
        harness.wait(50);
        harness.release(Key::Right);
        harness.release(Pad::Right);
    }
}

fn cells(harness: &Harness) -> Vec<Rect> {
    let cells: Vec<[i32; 4]> = serde_json::from_value(state(harness)["cells"].take()).unwrap();
    cells.into_iter().map(|[x, y, w, h]| Rect::new(x, y, w, h)).collect()
}

#[test]
fn each_device_alone_plays_each_game_from_the_menu_to_its_end_and_back_and_quits() {
    for hand in Hand::ALL {
        for (tile, game) in Game::ALL.into_iter().enumerate() {
            let harness = &mut open(setup());
            hand.choose(harness, TILES[tile], (tile as i64, 0));
            assert_eq!(arcade(harness).game(), Some(game), "{hand:?}");
            if game == Game::Breakout {
                hand.steer_right(harness);
                assert_eq!(number(harness, "paddle_x"), 545, "{hand:?}");
            } else {
                hand.clear_table(harness);
            }
            wait_until_over(harness);
            harness.wait(40);
            hand.choose(harness, RESULT_BUTTONS[1], (1, 0));
            assert_eq!(arcade(harness).game(), None, "{hand:?} in {game}");
            hand.choose(harness, QUIT_BUTTON, (0, 1));
            assert!(!harness.is_running(), "{hand:?}");
        }
    }
}

#[test]
fn each_device_alone_pauses_resumes_starts_again_and_leaves() {
    for hand in Hand::ALL {
        let harness = &mut start(Game::Breakout);
        let pause_and_choose = |harness: &mut Harness, row: i32| {
            match hand {
                Hand::Mouse => harness.click(MENU_BUTTON),
                Hand::Keys => harness.press(Key::Escape),
                Hand::Pad => harness.press(Pad::Start),
            };
            let frozen = harness.hash();
            assert_eq!(harness.wait(500).hash(), frozen);
            hand.choose(harness, (320, 148 + 32 * row), (0, row.into()));
        };
        pause_and_choose(harness, 0);
        assert_eq!(number(harness, "lives"), 3, "{hand:?}");
        assert_eq!(number(harness.wait(300), "lives"), 2, "{hand:?}");
        pause_and_choose(harness, 1);
        assert_eq!(number(harness, "lives"), 3, "{hand:?}");
        pause_and_choose(harness, 2);
        assert_eq!(arcade(harness).game(), None, "{hand:?}");
        hand.choose(harness, TILES[0], (0, 0));
        pause_and_choose(harness, 3);
        assert!(!harness.is_running(), "{hand:?}");
    }
}

#[test]
fn only_unplugging_the_pad_in_use_pauses() {
    let harness = &mut start(Game::Breakout);
    harness.press(Pad::Left).send([Event::Plug(1, false)]);
    assert_eq!(state(harness)["paused"], false);
    assert_eq!(state(harness.send([Event::Plug(0, false)]))["paused"], true);
}

#[test]
fn play_again_starts_afresh_but_not_before_the_result_shows() {
    let harness = &mut start(Game::Breakout);
    wait_until_over(harness);
    harness.press(Key::Enter);
    harness.wait(1000);
    assert_eq!((arcade(harness).is_over(), number(harness, "lives")), (true, 0));
    harness.click(RESULT_BUTTONS[0]);
    assert_eq!((arcade(harness).is_over(), number(harness, "lives")), (false, 3));
}

#[test]
fn a_paddle_under_the_serve_scores_and_a_resting_mouse_lets_the_keys_steer() {
    let harness = &mut start(Game::Breakout);
    harness.click((385, 200));
    harness.wait(75);
    assert_eq!((number(harness, "score"), number(harness, "lives")), (10, 3));
    harness.hold(Key::Left);
    harness.wait(60);
    assert_eq!(number(harness, "paddle_x"), 95);
}

#[test]
fn a_finished_memory_table_reports_over_and_then_deals_again() {
    let harness = &mut start(Game::Memory);
    Hand::Mouse.clear_table(harness);
    wait_until_over(harness);
    assert_eq!(state(harness)["face_up"].as_array().unwrap().len(), 12);
    harness.wait(330);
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
fn a_demo_with_no_game_named_tours_them_all() {
    let harness = &mut open(setup().option("demo", "on"));
    for game in Game::ALL {
        wait_until_over(harness);
        assert_eq!(arcade(harness).game(), Some(game));
        harness.wait(340);
    }
}
