use blitgrid::prelude::*;
use blitgrid::{Harness, Runner, Setup};
use blitgrid_arcade::shogi::*;
use blitgrid_arcade::{Arcade, Game};

use super::{at, game};
use crate::{
    Hand, arcade, assert_replays, assert_text_fits, in_both_languages, number, open, rect, setup,
    start, start_with, state,
};

const SQUARES: Grid = Grid::new(9, 9).cell(30, 32).at(185, 36);
const NEAR_HAND: Grid = Grid::new(4, 2).cell(30, 32).gap(7, 3).at(484, 262);
const BUTTONS: Grid = Grid::new(2, 4).cell(75, 22).gap(4, 4).at(8, 235);
const STEPPERS: Grid = Grid::new(4, 1).cell(37, 20).gap(2, 0).at(478, 190);
const LINES: Grid = Grid::new(1, 11).cell(146, 14).at(482, 29);

const BISHOPS_FACING: &str = "startpos moves 7g7f 3c3d";
const MIDDLE_GAME: &str = "startpos moves 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d P*2c 2d2f \
    8e8f 8g8f 8b8f P*8g 8f8d 7g7f 3c3d 2f3f 2b8h+ 7i8h B*2h 3f3d 2h1i+ P*2d 2c2d 3d2d P*2c 2d8d 1i2i";

/// The middle of a square such as "7g", with Sente at the bottom.
fn square(name: &str) -> Point {
    cell(format!("P*{name}").parse::<Move>().unwrap().to()).center()
}

pub fn cell(square: Square) -> Rect {
    SQUARES.rect((square.rank() * 9 - square.file()) as usize)
}

pub fn slot(kind: Kind) -> Rect {
    NEAR_HAND.rect(Kind::IN_HAND.iter().position(|&each| each == kind).unwrap())
}

fn button(name: &str) -> Point {
    let names = ["undo", "redo", "hint", "flip", "pieces", "notation", "save", "resign"];
    BUTTONS.rect(names.iter().position(|&each| each == name).unwrap()).center()
}

fn record(harness: &Harness) -> Record {
    game(state(harness)["record"].as_str().unwrap())
}

fn last_move(harness: &Harness) -> String {
    record(harness).moves().last().unwrap().to_string()
}

fn two_people(position: &str) -> Setup {
    at(position).option("opponent", "person")
}

/// Clicks a cell, or walks the cursor there and confirms.
fn pick(hand: Hand, harness: &mut Harness, target: Rect, rng: &mut Rng) {
    let controls: [Action; 5] = match hand {
        Hand::Mouse | Hand::Touch => return hand.click(harness, target.center()),
        Hand::Keys => [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter].map(Action::from),
        Hand::Pad => [Pad::Up, Pad::Down, Pad::Left, Pad::Right, Pad::South].map(Action::from),
    };
    for _ in 0..500 {
        let way = match target.origin() - rect(&state(harness)["cursor"]).origin() {
            Point::ZERO => {
                harness.press(controls[4]);
                return;
            }
            // A wrong turn now and then gets it round the gaps in a hand.
            _ if rng.chance(0.1) => rng.range(0..4),
            Point { x, y } if y.abs() >= x.abs() => usize::from(y > 0),
            Point { x, .. } => 2 + usize::from(x > 0),
        };
        harness.press(controls[way]);
    }
    panic!("the cursor never reached {target:?}");
}

fn make(hand: Hand, harness: &mut Harness, play: Move, rng: &mut Rng) {
    let before = record(harness).moves().len();
    let source = match play {
        Move::Step { from, .. } => cell(from),
        Move::Drop { kind, .. } => slot(kind),
    };
    pick(hand, harness, source, rng);
    pick(hand, harness, cell(play.to()), rng);
    if record(harness).moves().len() == before {
        let aside = (if play.promotes() { 0 } else { 58 }, 10);
        match (hand, play.promotes()) {
            (Hand::Mouse | Hand::Touch, _) => harness.click(cell(play.to()).center() + aside),
            (Hand::Keys, true) => harness.press(Key::Enter),
            (Hand::Keys, false) => harness.press(Key::Right).press(Key::Enter),
            (Hand::Pad, true) => harness.press(Pad::South),
            (Hand::Pad, false) => harness.press(Pad::Right).press(Pad::South),
        };
    }
    assert_eq!(record(harness).moves().get(before), Some(&play));
}

fn wait_for_reply(harness: &mut Harness) {
    let waiting = |harness: &Harness| state(harness)["sfen"].as_str().unwrap().contains(" w ");
    let replied = (0..40).any(|_| !waiting(harness.wait(5)) || arcade(harness).is_over());
    assert!(replied, "the computer never moved");
}

fn play_a_whole_game(hand: Hand) {
    let (mut harness, mut rng) = (open(setup()), Rng::new(1));
    hand.enter(&mut harness, Game::Shogi);
    while !arcade(&harness).is_over() {
        let decision = Thought::new(&record(&harness), Level::Normal, 2).think(u32::MAX);
        let Some(Decision::Play(play)) = decision else { panic!("{decision:?}") };
        make(hand, &mut harness, play, &mut rng);
        wait_for_reply(&mut harness);
        assert_text_fits(harness.wait(12));
    }
    let played = record(&harness);
    let own = || played.moves().iter().step_by(2);
    assert!(own().any(|play| play.promotes()) && own().any(|play| play.from().is_none()));
    assert_eq!([&state(&harness)["winner"], &state(&harness)["cause"]], ["sente", "mate"]);
    hand.leave(&mut harness);
    assert_replays(&mut harness);
}

#[test]
fn a_whole_game_with_drops_and_promotions_by_pad_alone() {
    play_a_whole_game(Hand::Pad);
}

#[test]
fn a_whole_game_by_mouse_alone() {
    play_a_whole_game(Hand::Mouse);
}

#[test]
fn a_whole_game_by_touch_alone() {
    play_a_whole_game(Hand::Touch);
}

#[test]
fn a_whole_game_by_keyboard_alone() {
    play_a_whole_game(Hand::Keys);
}

#[test]
fn each_click_finds_its_own_square() {
    let mut harness = open(two_people("9/9/9/9/9/9/9/9/9 b Gg"));
    for to in Square::all() {
        harness.click(slot(Kind::Gold).center()).click(cell(to).origin());
        assert_eq!(last_move(&harness), format!("G*{to}"));
        harness.click(button("undo"));
    }
}

#[test]
fn a_piece_is_dragged_or_swapped_for_another() {
    let mut harness = open(two_people("startpos"));
    harness.drag(square("7g"), square("7f"));
    harness.click(square("8c")).click(square("3c")).click(square("3d"));
    // Dropped on a friend, off the board and out of reach, it goes home each time.
    harness
        .drag(square("2g"), square("1g"))
        .drag(square("2g"), (630, 210))
        .drag(square("2g"), square("2e"));
    harness.click(square("2f"));
    assert_eq!(record(&harness), game(BISHOPS_FACING));
}

#[test]
fn promotion_is_asked_only_when_it_is_a_choice() {
    for hand in Hand::ALL {
        for (start, play) in [
            (BISHOPS_FACING, "8h2b+"),
            (BISHOPS_FACING, "8h2b"),
            ("8k/P8/9/9/9/9/9/9/K8 b -", "9b9a+"),
        ] {
            make(hand, &mut open(two_people(start)), play.parse().unwrap(), &mut Rng::new(1));
        }
    }
    let mut harness = open(two_people(BISHOPS_FACING));
    harness.drag(square("8h"), square("2b")).press(Pad::East).wait(5);
    assert_eq!(record(&harness), game(BISHOPS_FACING));
}

#[test]
fn a_refused_drop_stays_in_a_pad_players_hand() {
    let (mut harness, mut rng) = (open(two_people("8k/9/9/9/9/9/4P4/9/K8 b P")), Rng::new(1));
    for target in [slot(Kind::Pawn), SQUARES.rect(40), SQUARES.rect(41)] {
        pick(Hand::Pad, &mut harness, target, &mut rng);
    }
    assert_eq!(record(&harness).moves(), ["P*4e".parse().unwrap()]);
}

#[test]
fn undo_and_redo_go_by_turns_and_a_new_move_replaces_the_rest() {
    let mut harness = start(Game::Shogi);
    wait_for_reply(harness.drag(square("7g"), square("7f")));
    let played = record(&harness);
    harness.press(Pad::West).wait(100);
    assert_eq!((number(&harness, "shown"), record(&harness)), (0, played.clone()));
    harness.click(button("redo"));
    assert_eq!(number(&harness, "shown"), 2);
    harness.click(button("undo")).drag(square("2g"), square("2f"));
    assert_eq!(record(&harness), game("startpos moves 2g2f"));
}

#[test]
fn stepping_shows_each_position_and_the_computer_waits() {
    let mut harness = open(at(MIDDLE_GAME));
    let played = record(&harness);
    let mut expect = |act: &dyn Fn(&mut Harness) -> &mut Harness, moves: usize| {
        assert_eq!(
            state(act(&mut harness).wait(50))["sfen"],
            played.positions()[moves].to_string()
        );
    };
    expect(&|it| it.press(Pad::LeftBumper), 29);
    expect(&|it| it.click(STEPPERS.rect(0).center()), 0);
    expect(&|it| it.press(Key::E), 1);
    expect(&|it| it.click(LINES.rect(7).center()), 7);
    expect(&|it| it.send([blitgrid::Event::Wheel((0, 1).into())]), 8);
    expect(&|it| it.click(STEPPERS.rect(1).center()), 7);
    expect(&|it| it.click(STEPPERS.rect(3).center()), 30);
    assert_eq!(record(&harness), played);
}

#[test]
fn the_board_turns_for_gote_and_can_be_flipped() {
    let mut harness = start_with(Game::Shogi, &[("side", "gote")]);
    harness.wait(60).drag(square("9g"), square("9f"));
    assert_eq!(last_move(&harness), "1c1d");
    harness.wait(60).click(button("flip")).drag(square("9c"), square("9d"));
    assert_eq!(last_move(&harness), "9c9d");
}

#[test]
fn the_computer_opens_a_handicap_game() {
    let mut harness = start_with(Game::Shogi, &[("handicap", "two pieces")]);
    wait_for_reply(&mut harness);
    let played = record(&harness);
    assert_eq!((played.handicap(), played.moves().len()), (Some(Handicap::TwoPieces), 1));
}

#[test]
fn resigning_asks_first_and_can_be_undone() {
    let mut harness = open(at(BISHOPS_FACING));
    harness.click(button("resign")).press(Pad::South).wait(5);
    assert!(!arcade(&harness).is_over());
    harness.click(button("resign")).press(Pad::Right).press(Pad::South);
    assert_eq!([&state(&harness)["winner"], &state(&harness)["cause"]], ["gote", "resignation"]);
    Hand::Pad.choose(harness.wait(90), "Look at the board");
    harness.press(Pad::West);
    assert_eq!((arcade(&harness).is_over(), number(&harness, "shown")), (false, 2));
}

#[test]
fn an_entered_king_declares_from_the_pause_menu() {
    let mut harness = open(at("K8/RB7/PPPPPPPP1/9/9/9/9/9/8k b 10P"));
    Hand::Pad.pause(&mut harness);
    Hand::Pad.choose(&mut harness, "Declare win");
    assert_eq!([&state(&harness)["winner"], &state(&harness)["cause"]], ["sente", "declaration"]);
}

#[test]
fn a_game_resumes_to_the_same_reply() {
    let mut harness = open(at(MIDDLE_GAME).option("opponent", "normal"));
    harness.drag(square("9g"), square("9f")).wait(3);
    let mut resumed = open(setup().seed(99).saves(harness.saves().clone()));
    Hand::Pad.visit(&mut resumed, Game::Shogi);
    Hand::Pad.choose(&mut resumed, "Continue");
    wait_for_reply(&mut harness);
    wait_for_reply(&mut resumed);
    assert_eq!((record(&resumed).moves().len(), record(&resumed)), (32, record(&harness)));
}

#[test]
fn a_resumed_game_starts_again_from_the_position_that_it_was_given() {
    let mut harness = open(at("startpos moves 7g7f"));
    wait_for_reply(harness.drag(square("7g"), square("7f")));
    let resumed = &mut crate::reopen(&harness);
    Hand::Pad.visit(resumed, Game::Shogi);
    Hand::Pad.choose(resumed, "Continue");
    Hand::Pad.pause(resumed);
    Hand::Pad.choose(resumed, "Start again");
    Hand::Pad.choose(resumed, "Start a new game");
    // The player still has Gote, so the computer waits.
    assert_eq!(record(resumed.wait(100)), game("startpos moves 7g7f"));
}

#[test]
fn the_choice_of_pieces_and_notation_outlasts_the_game() {
    let mut first = start(Game::Shogi);
    let plain = first.hash();
    first.click(button("pieces")).click(button("notation"));
    let mut second = open(setup().option("game", "shogi").saves(first.saves().clone()));
    assert_ne!(second.hash(), plain);
}

#[test]
fn a_bad_position_is_refused_with_the_move_and_the_reason() {
    let harness = Harness::new(at("startpos moves 7g7f P*5e"), Arcade::new());
    let error = arcade(&harness).refusal().unwrap();
    assert!(error.to_string().contains("move 2, P*5e, is illegal: that piece is not in hand"));
}

#[cfg(feature = "window")]
#[test]
fn the_command_line_takes_a_position_or_refuses_it_in_one_line() {
    let run = |position| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_blitgrid-arcade"));
        command.args(["shogi", "--headless", "--status", "--ticks", "90", "--position", position]);
        command.output().unwrap()
    };
    let status: serde_json::Value =
        serde_json::from_slice(&run("startpos moves 7g7f").stdout).unwrap();
    let sfen = "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2";
    assert_eq!(status["state"]["sfen"], sfen);
    for (position, cause) in
        [("startpos moves 7g7e", "7g7e, is illegal"), ("sfen 9/9 b -", "not 9")]
    {
        let output = run(position);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
        assert!(message.contains("--position") && message.contains(cause), "{message}");
    }
}

#[test]
fn moves_are_heard_and_only_an_unaided_win_is_a_best_score() {
    for aided in [false, true] {
        let (mut harness, mut rng) =
            (start_with(Game::Shogi, &[("opponent", "beginner")]), Rng::new(1));
        if aided {
            harness.click(button("hint"));
        }
        while !arcade(&harness).is_over() {
            let decision = Thought::new(&record(&harness), Level::Normal, 2).think(u32::MAX);
            let Some(Decision::Play(play)) = decision else { panic!("{decision:?}") };
            make(Hand::Mouse, &mut harness, play, &mut rng);
            assert!((0..5).any(|_| !harness.wait(1).cues().is_empty()), "{play} made no sound");
            wait_for_reply(&mut harness);
        }
        assert_eq!(state(&harness)["winner"], "sente");
        let records = String::from_utf8_lossy(harness.saves().get("records").map_or(&[], |it| it));
        assert_eq!(records.contains("opponent=Beginner"), !aided);
    }
}

#[test]
fn the_board_is_idle_until_the_player_moves() {
    let mut game = Runner::new(at(MIDDLE_GAME), Arcade::new()).unwrap();
    let mut changes = |ticks| {
        let changed = (0..ticks).filter(|_| {
            game.tick();
            game.take_changed()
        });
        changed.count()
    };
    changes(60);
    assert_eq!(changes(60), 0);
}

#[test]
fn random_input_never_breaks_the_game_or_its_text() {
    let buttons = [
        Pad::Up,
        Pad::Down,
        Pad::Left,
        Pad::Right,
        Pad::South,
        Pad::East,
        Pad::West,
        Pad::LeftBumper,
        Pad::RightBumper,
    ];
    for (seed, opponent) in [(1, "beginner"), (2, "person")] {
        let (mut harness, mut rng) =
            (open(at(MIDDLE_GAME).option("opponent", opponent)), Rng::new(seed));
        for turn in 0..3000 {
            let shown = game(state(&harness)["sfen"].as_str().unwrap_or("startpos"));
            let moves = shown.position().legal_moves();
            let point = Point::new(rng.range(0..640), rng.range(20..340));
            match (rng.range(0..10), moves.get(rng.range(0..=moves.len()))) {
                (0..3, Some(&Move::Step { from, to, .. })) => {
                    harness.drag(cell(from).center(), cell(to).center())
                }
                (0..3, Some(&Move::Drop { kind, to })) => {
                    harness.click(slot(kind).center()).click(cell(to).center())
                }
                (3, _) => harness.wait(rng.range(0..35)),
                (4..6, _) if !BUTTONS.rect(2).contains(point) => harness.click(point),
                _ => harness.press(buttons[rng.range(0..buttons.len())]),
            };
            if turn % 10 == 0 {
                assert_text_fits(&harness);
            }
            if arcade(&harness).is_over() {
                harness = open(at(MIDDLE_GAME).option("opponent", opponent));
            }
        }
        assert_ne!(record(&harness), game(MIDDLE_GAME));
    }
}

#[test]
fn the_screens_match_their_goldens() {
    in_both_languages(
        || setup().option("game", "shogi"),
        |harness, shot| {
            shot(harness.wait(30), "shogi/opening");
        },
    );
    in_both_languages(
        || at(MIDDLE_GAME),
        |harness, shot| {
            shot(
                harness
                    .wait(30)
                    .point(square("8d"))
                    .press(Mouse::Left)
                    .point(square("8b") + (4, 6)),
                "shogi/carrying",
            );
            shot(harness.click(square("8b")), "shogi/promotion");
            harness.press(Pad::East).click(slot(Kind::Pawn).center()).click(square("5e"));
            shot(harness, "shogi/refusal");
            shot(harness.press(Pad::North).wait(90), "shogi/hint");
            shot(harness.click(button("resign")), "shogi/resigning");
            harness.press(Pad::East).click(button("pieces")).click(button("notation"));
            shot(harness.click(button("undo")).click(button("flip")), "shogi/letters");
        },
    );
    let ending =
        "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1 moves 6f7g+ 2d2c+";
    in_both_languages(|| two_people(ending), |harness, shot| shot(harness.wait(30), "shogi/check"));
    in_both_languages(
        || at("3sks3/9/4+P4/6+B2/9/9/9/9/9 b S2rb4gs4n4l17p moves 3d5b 6a5b"),
        |harness, shot| {
            harness.wait(30).click(slot(Kind::Silver).center()).click(square("6b"));
            shot(harness.wait(90), "shogi/result");
        },
    );
}
