use std::cell::{RefCell, RefMut};

use blitgrid::prelude::*;
use blitgrid::{Event, Harness};

use crate::setup;

const TABLE: Grid = Grid::new(4, 3).cell(30, 40).gap(4, 4).at(20, 10);
const HAND: Rect = Rect::new(20, 180, 110, 40);
const BUTTON: Rect = Rect::new(240, 60, 60, 20);

struct Table {
    board: RefCell<Board>,
    gestures: RefCell<Vec<Gesture>>,
}

impl Scene for Table {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        self.gestures.get_mut().extend(self.board.get_mut().update(tick.input));
        Flow::Stay
    }

    fn draw(&self, _: &mut Canvas) {}
}

pub fn play(board: Board) -> Harness {
    Harness::new(setup(), Table { board: board.into(), gestures: RefCell::default() })
}

pub fn board(game: &Harness) -> RefMut<'_, Board> {
    game.get::<Table>().board.borrow_mut()
}

fn cards() -> Harness {
    let hand = Area::hand(HAND, 30, 5).draggable();
    play(Board::new().area("table", TABLE).area("hand", hand).area("pass", BUTTON))
}

/// What has happened since the last look, hovering aside.
fn acts(game: &Harness) -> Vec<Gesture> {
    let gestures = game.scene::<Table>().unwrap().gestures.take();
    gestures.into_iter().filter(|gesture| !matches!(gesture, Gesture::Hover(_))).collect()
}

/// Presses directions, given as in `"RRD"`, and returns the focus.
fn walk(game: &mut Harness, ways: &str) -> (&'static str, usize) {
    for way in ways.chars() {
        game.press([Pad::Up, Pad::Down, Pad::Left, Pad::Right]["UDLR".find(way).unwrap()]);
    }
    board(game).focus().unwrap()
}

const PLAYED: [Gesture; 2] =
    [Gesture::Pick(("hand", 1)), Gesture::Drop { from: ("hand", 1), to: ("table", 9) }];

#[test]
fn dragging_clicking_keys_and_pad_all_play_the_same_card() {
    let (card, place) = ((45, 200), TABLE.rect(9).center());
    assert_eq!(acts(cards().drag(card, place)), PLAYED);
    assert_eq!(acts(cards().click(card).click(place)), PLAYED);
    let slow_click = |game: &mut Harness| acts(game.drag(card, (46, 201)).drag(place, place));
    assert_eq!(slow_click(&mut cards()), PLAYED);
    for confirm in [Action::from(Key::Enter), Pad::South.into()] {
        let mut game = cards();
        assert_eq!(walk(&mut game, "DDDR"), ("hand", 1));
        assert_eq!(walk(game.press(confirm), "U"), ("table", 9));
        assert_eq!(acts(game.press(confirm)), PLAYED);
    }
}

#[test]
fn a_carried_card_keeps_its_grip_and_can_be_put_back() {
    let mut game = cards();
    game.point((45, 200)).hold(Mouse::Left).point((145, 150));
    assert_eq!(board(&game).carried(), Some((("hand", 1), Rect::new(140, 130, 30, 40))));
    game.release(Mouse::Left);
    game.click((45, 200)).press(Mouse::Right);
    game.click((45, 200)).click((45, 200));
    game.point((45, 200)).hold(Mouse::Left).point(TABLE.rect(0).center()).send([Event::Blur]);
    assert_eq!(acts(&game), [PLAYED[0], Gesture::Cancel].repeat(4));
    assert_eq!(board(&game).carried(), None);
}

#[test]
fn the_mouse_hits_the_topmost_card_and_never_a_gutter() {
    let mut game = cards();
    assert_eq!([39, 40, 129].map(|x| board(&game).hit((x, 200)).unwrap().1), [0, 1, 4]);
    assert_eq!(acts(game.click((51, 20))), []);
    let fan = Grid::new(7, 1).cell(30, 40).gap(-20, 0);
    let mut board = Board::new().area("fan", fan).area("deck", Area::pile(BUTTON, 9));
    board.set_len("fan", 2);
    assert_eq!([board.hit((39, 0)), board.hit((40, 0))], [Some(("fan", 1)), None]);
    assert_eq!(board.hit(BUTTON.center()), Some(("deck", 8)));
}

#[test]
fn hovering_is_reported_once() {
    let mut game = cards();
    game.point(TABLE.rect(5).center()).point(TABLE.rect(5).origin()).press(Key::Right).wait(3);
    let gestures = game.scene::<Table>().unwrap().gestures.take();
    assert_eq!(gestures, [5, 6].map(|index| Gesture::Hover(("table", index))));
}

#[test]
fn a_resting_mouse_does_not_fight_the_pad() {
    let (mut game, at) = (cards(), TABLE.rect(5).center());
    assert_eq!(walk(game.send([Event::Resting(Some(at))]).wait(1), ""), ("table", 0));
    assert_eq!(walk(game.point(at), "R"), ("table", 6));
    assert_eq!(walk(game.wait(30).point(at + (1, -1)), ""), ("table", 6), "a tremor is no move");
    assert_eq!(walk(game.point(at + (5, 0)), ""), ("table", 5));
    walk(&mut game, "R");
    assert_eq!(acts(game.press(Mouse::Left)), [Gesture::Pick(("table", 5))]);
}

#[test]
fn focus_moves_between_areas_by_their_geometry() {
    let mut game = cards();
    assert_eq!(walk(&mut game, "UL"), ("table", 0));
    assert_eq!(walk(&mut game, "RRRR"), ("pass", 0));
    assert_eq!(walk(&mut game, "L"), ("table", 7));
    assert_eq!(walk(&mut game, "DD"), ("hand", 4));
    assert_eq!(walk(&mut game, "LLLLU"), ("table", 8));
}

#[test]
fn a_held_direction_repeats() {
    let mut game = cards();
    assert_eq!(walk(game.hold(Pad::Right).wait(19), ""), ("table", 1));
    assert_eq!(walk(game.wait(6), ""), ("table", 3));
}

#[test]
fn presses_that_share_a_tick_keep_their_order() {
    for (keys, picked) in [([Key::Enter, Key::Right], 0), ([Key::Right, Key::Enter], 1)] {
        let mut game = cards();
        game.send(keys.map(|key| Event::Key(key, true)));
        assert_eq!(
            (acts(&game), walk(&mut game, "").1),
            (vec![Gesture::Pick(("table", picked))], 1)
        );
    }
}

#[test]
fn wrapping_and_skipping_are_optional() {
    let with = |area: Area| {
        let game = play(Board::new().area("table", area));
        board(&game).enable("table", |index| ![1, 4].contains(&index));
        game
    };
    assert_eq!(walk(&mut with(TABLE.into()), "R").1, 2);
    assert_eq!(walk(&mut with(TABLE.into()), "D").1, 8);
    assert_eq!(walk(&mut with(Area::grid(TABLE).wrap()), "LU").1, 11);
    let mut game = with(Area::grid(TABLE).no_skip());
    assert_eq!(walk(&mut game, "R").1, 1);
    assert_eq!(acts(game.press(Pad::South).click(TABLE.rect(4).center())), []);
}

#[test]
fn focus_stays_in_a_shrinking_hand_until_it_is_empty() {
    let mut game = cards();
    game.click((129, 200));
    let mut board = board(&game);
    board.set_len("hand", 4);
    assert_eq!((board.focus(), board.carried()), (Some(("hand", 3)), None));
    board.set_len("hand", 0);
    assert_eq!(board.focus().unwrap().0, "table");
    board.enable("table", |_| false);
    board.enable("pass", |_| false);
    assert_eq!(board.focus(), None);
    board.set_len("hand", 1);
    assert_eq!(board.focus(), Some(("hand", 0)));
}

#[test]
fn a_map_larger_than_the_screen_works_through_its_camera() {
    let view = Rect::new(10, 20, 160, 160);
    let map = Area::grid(Grid::new(100, 100).cell(16, 16)).seen_through(view);
    let mut game = play(Board::new().area("map", map).area("end", BUTTON));
    assert_eq!(walk(&mut game, &"RD".repeat(20)), ("map", 2020));
    assert_eq!(board(&game).camera("map"), Point::new(192, 192));
    assert_eq!(board(&game).rect(("map", 2020)), Rect::new(138, 148, 16, 16));
    assert_eq!(acts(game.click((10, 20)).click((9, 20))), [Gesture::Pick(("map", 1212))]);
    assert_eq!(
        walk(game.point((10, 20)).send([Event::Wheel(Point::new(0, 2))]), ""),
        ("map", 1412)
    );
    game.hold(Mouse::Middle).point((60, 30)).release(Mouse::Middle);
    assert_eq!(board(&game).camera("map"), Point::new(142, 214));
    board(&game).set_camera("map", (9999, -5));
    assert_eq!(board(&game).camera("map"), Point::new(1440, 0));
    board(&game).set_focus(("map", 5099));
    assert_eq!(walk(&mut game, "R"), ("end", 0));
    let back = walk(&mut game, "L");
    assert!(board(&game).rect(back).overlaps(view));
}

#[test]
fn the_focus_crosses_the_edge_of_a_map_too_large_to_search() {
    let map =
        Area::grid(Grid::new(40_000, 40_000).cell(8, 8)).seen_through(Rect::new(0, 0, 200, 200));
    let mut game = play(Board::new().area("map", map).area("end", BUTTON));
    assert_eq!(walk(&mut game, "LU"), ("map", 0));
    board(&game).set_focus(("map", 39_999));
    assert_eq!(walk(&mut game, "RL"), ("map", 8 * 40_000 + 39_999));
}

#[test]
fn a_board_can_belong_to_one_player() {
    let mut game = play(Board::new().area("table", TABLE).player(1));
    game.press(Pad::Right).click(TABLE.rect(7).center()).press(Action::DOWN.player(1));
    assert_eq!(acts(game.press(Action::CONFIRM.player(1))), [Gesture::Pick(("table", 4))]);
}

#[test]
fn a_cursor_is_a_board_of_one_grid() {
    let (mut cursor, mut game) = (Cursor::new(TABLE), cards());
    assert_eq!(cursor.update(game.press(Key::Down).input()), None);
    assert_eq!(cursor.update(game.press(Pad::South).input()), Some(4));
    assert_eq!(cursor.update(game.click(TABLE.rect(3).center()).input()), Some(3));
    cursor.enable(|index| index != 3);
    assert_eq!(cursor.rect(), TABLE.rect(2));
}

#[test]
fn a_lifted_cell_is_dropped_like_a_picked_one() {
    let mut game = cards();
    board(&game).lift(("hand", 9));
    assert_eq!(board(&game).carried(), None);
    board(&game).lift(("hand", 2));
    assert_eq!(board(&game).focus(), Some(("table", 0)));
    game.press(Pad::South);
    assert_eq!(acts(&game), [Gesture::Drop { from: ("hand", 2), to: ("table", 0) }]);

    // Lifted while the button is down, it is dragged.
    game.point(TABLE.rect(1).center()).hold(Mouse::Left);
    board(&game).lift(("hand", 1));
    game.point(TABLE.rect(5).center()).release(Mouse::Left);
    assert_eq!(acts(&game)[1..], [Gesture::Drop { from: ("hand", 1), to: ("table", 5) }]);
}

const PLACES: Grid = Grid::new(3, 2).cell(30, 40).gap(10, 10).at(10, 10);

/// An empty pile, over a column of five with two face down, one of four and an empty one.
fn solitaire() -> Harness {
    let column = |place, cards| Area::column(PLACES.rect(place), 10, cards).draggable();
    let board = Board::new()
        .area("pile", Area::pile(PLACES.rect(1), 0).draggable())
        .area("five", column(3, 5).face_down(2, 3))
        .area("four", column(4, 4))
        .area("none", column(5, 0));
    play(board)
}

#[test]
fn face_down_cards_lie_closer_and_are_out_of_reach_until_uncovered() {
    let mut game = solitaire();
    assert!(board(&game).rects("five").map(|card| card.y).eq([60, 63, 66, 76, 86]));
    let hits = [59, 62, 63, 66, 125, 126].map(|y| board(&game).hit((10, y)).map(|cell| cell.1));
    assert_eq!(hits, [None, Some(0), Some(1), Some(2), Some(4), None]);
    assert_eq!(acts(game.click((10, 64))), []);
    assert_eq!(walk(game.point((10, 99)), "UUU"), ("pile", 0));
    board(&game).set_len("five", 2);
    assert_eq!(acts(game.click((10, 64))), [Gesture::Pick(("five", 1))]);
}

#[test]
fn an_empty_pile_or_column_is_picked_and_dropped_on_but_never_lifted() {
    for (name, place) in [("pile", 1), ("none", 5)] {
        let (mut game, at) = (solitaire(), PLACES.rect(place).center());
        assert_eq!(acts(game.click(at)), [Gesture::Pick((name, 0))]);
        assert_eq!(board(&game).rects(name).count(), 0);
        assert_eq!(board(&game).carried(), None);
        let dropped = Gesture::Drop { from: ("five", 4), to: (name, 0) };
        assert_eq!(acts(game.drag((10, 99), at))[1], dropped);
    }
}

#[test]
fn a_run_is_carried_whole_and_a_column_is_one_place_to_drop_it() {
    let run = |game: &Harness| [2, 3, 4].map(|at| Some(board(game).carried_rect(("five", at))?.y));
    let dropped = Gesture::Drop { from: ("five", 3), to: ("four", 3) };
    let mut game = solitaire();
    game.point((12, 78)).hold(Mouse::Left).point((52, 62));
    assert_eq!(run(&game), [None, Some(60), Some(70)]);
    assert_eq!(acts(game.release(Mouse::Left))[1], dropped);
    assert_eq!(acts(game.drag((12, 78), (12, 110)))[1], Gesture::Cancel);

    assert_eq!(walk(game.point((12, 78)).press(Pad::South), "R"), ("four", 3));
    assert_eq!(run(&game), [None, Some(104), Some(114)], "the card under it shows");
    assert_eq!(walk(&mut game, "U"), ("pile", 0), "in one press, past three cards");
    assert_eq!(walk(&mut game, "DL"), ("five", 3));
    walk(&mut game, "R");
    assert_eq!(acts(game.press(Pad::South))[1], dropped);
}

#[test]
fn an_area_is_replaced_under_the_focus_the_carried_cell_and_the_camera() {
    let mut game = cards();
    game.click((45, 200));
    let mut board = board(&game);
    board.set_area("hand", Area::hand(HAND.offset((0, 9)), 30, 2));
    assert_eq!((board.focus(), board.rect(("hand", 1)).y), (Some(("hand", 1)), 189));
    assert!(board.carried().is_some());
    board.set_area("hand", BUTTON);
    assert_eq!((board.focus(), board.carried()), (Some(("hand", 0)), None));

    let map = || Area::grid(Grid::new(100, 100).cell(16, 16)).seen_through(HAND);
    board.set_area("map", map());
    board.set_camera("map", (70, 80));
    board.set_area("map", map());
    assert_eq!(board.camera("map"), Point::new(70, 80));
}

#[test]
fn the_focus_does_not_jump_a_short_column() {
    let column = |place, cards| Area::column(PLACES.rect(place), 10, cards);
    let board = Board::new().area("a", column(3, 12)).area("b", column(4, 1));
    let mut game = play(board.area("c", column(5, 12)).area("top", PLACES.rect(0)));
    assert_eq!(walk(&mut game, &"D".repeat(11)), ("a", 11));
    assert_eq!(walk(&mut game, "R"), ("b", 0));
}
