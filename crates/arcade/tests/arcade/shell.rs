//! The menus, the settings and what is kept between runs.

use blitgrid::{Cue, Event, Files, Key, Pad, Scene};

use super::*;

fn saved(harness: &Harness, name: &str) -> Value {
    serde_json::from_slice::<Value>(&harness.saves()[name]).unwrap()["value"].take()
}

fn screen(harness: &Harness) -> Value {
    state(harness)["screen"].take()
}

#[test]
fn each_device_alone_reaches_every_screen_and_comes_back_and_quits() {
    for hand in Hand::ALL {
        let harness = &mut open(setup());
        hand.visit(harness, Game::Breakout);
        for (label, opens) in [("How to play", "help"), ("Watch the computer", "game")] {
            hand.choose(harness, label);
            assert_eq!(screen(harness), opens, "{hand:?}");
            hand.pause(harness);
        }
        hand.choose(harness, "Settings");
        hand.choose(harness, "Controls");
        for behind in ["settings", "pause", "game", "pause"] {
            hand.pause(harness);
            assert_eq!(screen(harness), behind, "{hand:?}");
        }
        hand.choose(harness, "Other games");
        assert_replays(harness);
        hand.choose(harness, "Quit");
        assert!(!harness.is_running(), "{hand:?}");
    }
}

#[test]
fn each_device_alone_pauses_resumes_starts_again_and_quits() {
    for hand in Hand::ALL {
        let harness = &mut start(Game::Breakout);
        let pause_and_choose = |harness: &mut Harness, label| {
            hand.pause(harness);
            let frozen = harness.hash();
            assert_eq!(harness.wait(500).hash(), frozen);
            hand.choose(harness, label);
        };
        pause_and_choose(harness, "Resume");
        assert_eq!(number(harness, "lives"), 3, "{hand:?}");
        assert_eq!(number(harness.wait(200), "lives"), 2, "{hand:?}");
        pause_and_choose(harness, "Start again");
        assert_eq!(number(harness, "lives"), 3, "{hand:?}");
        pause_and_choose(harness, "Quit");
        assert!(!harness.is_running(), "{hand:?}");
    }
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_so_does_leaving_a_game_in_real_time() {
    let harness = &mut start(Game::Breakout);
    harness.press(Pad::Left).send([Event::Plug(1, false)]);
    assert_eq!(state(harness)["paused"], false);
    assert_eq!(state(harness.send([Event::Plug(0, false)]))["paused"], true);
    assert_eq!(state(start(Game::Breakout).send([Event::Blur]))["paused"], true);
    assert_eq!(state(start(Game::Breakout).press(blitgrid::Mouse::Right))["paused"], true);
    assert_eq!(state(start(Game::Memory).send([Event::Blur]))["paused"], false);
}

#[test]
fn the_result_ignores_a_late_press_then_rests_and_plays_again() {
    let harness = &mut start(Game::Breakout);
    wait_until_over(harness);
    harness.press(Key::Enter).press(Key::Escape).wait(60);
    assert_eq!((screen(harness), number(harness, "lives")), (json!("result"), 0));
    assert!(arcade(harness).at_rest());
    let resting = harness.hash();
    assert_eq!(harness.wait(1000).hash(), resting);
    Hand::Mouse.choose(harness, "Play again");
    assert_eq!((arcade(harness).is_over(), number(harness, "lives")), (false, 3));
}

#[test]
fn settings_take_effect_at_once_and_outlast_the_run() {
    let harness = &mut open(setup());
    Hand::Pad.choose(harness, "Settings");
    harness.press(Pad::Left).press(Pad::Left);
    assert!(harness.cues().iter().any(|cue| matches!(cue, Cue::Volume(level) if *level == 0.25)));
    for label in ["Language / 言語", "Full screen", "Picture", "Screen shake"] {
        Hand::Mouse.choose(harness, label);
    }
    let expected =
        json!({"volume": 5, "language": "ja", "fullscreen": true, "fill": true, "shake": false});
    assert_eq!(saved(harness, "settings"), expected);
    assert_eq!(reopen(harness).hash(), open(setup().option("lang", "ja")).hash());

    let mut runner =
        blitgrid::Runner::new(setup().saves(harness.saves().clone()), Arcade::new()).unwrap();
    let change = runner.take_window_change();
    assert_eq!((change.fullscreen, change.scaling), (Some(true), Some(blitgrid::Scaling::Fill)));
}

#[test]
fn the_full_screen_setting_follows_the_window() {
    let [mut by_key, mut by_menu] = [(); 2].map(|()| open(setup()));
    for harness in [&mut by_key, &mut by_menu] {
        Hand::Keys.choose(harness, "Settings");
        Hand::Keys.focus(harness, "Full screen");
    }
    by_key.send([Event::Fullscreen(true)]);
    assert_eq!(by_key.hash(), by_menu.press(Key::Enter).hash());
    assert_eq!(saved(&by_key, "settings")["fullscreen"], true);
    assert_eq!(saved(by_key.press(Key::Enter), "settings")["fullscreen"], false);
}

#[test]
fn the_prompts_tell_a_finger_from_a_mouse() {
    let hint = |play: fn(&mut Harness) -> &mut Harness| {
        play(&mut open(setup())).image().as_bytes()[(WIDTH * 340 * 4) as usize..].to_vec()
    };
    let (mouse, finger) = (hint(|it| it.point((5, 5))), hint(|it| it.click((5, 5))));
    assert!(mouse != finger);
    assert!(hint(|it| it.point((5, 5)).wait(9).click((7, 6))) == mouse, "a slip");
    assert!(hint(|it| it.point((5, 5)).click((5, 50))) == mouse, "a click in motion");
    assert!(hint(|it| it.click((5, 5)).point((5, 50))) == mouse, "a mouse takes over");
    assert!(hint(|it| it.click((5, 5)).wait(9).click((6, 5))) == finger, "a second tap");
}

#[test]
fn what_the_command_line_sets_is_not_saved() {
    let harness = &mut open(setup().option("lang", "ja").option("fullscreen", "on"));
    Hand::Keys.choose(harness, "Settings");
    Hand::Keys.choose(harness, "Screen shake");
    let settings = saved(harness, "settings");
    assert_eq!((&settings["language"], &settings["fullscreen"]), (&json!("en"), &json!(false)));
}

#[test]
fn a_rebound_control_works_shows_in_the_prompts_is_kept_and_can_be_reset() {
    let harness = &mut open(setup());
    let open_controls = |harness: &mut Harness| {
        Hand::Mouse.choose(harness, "Settings");
        Hand::Mouse.choose(harness, "Controls");
    };
    open_controls(harness);
    Hand::Mouse.choose(harness, "Confirm");
    harness.press(Key::J).press(Key::Right).press(Key::J).press(Pad::East);

    let harness = &mut reopen(harness);
    assert_ne!(harness.hash(), open(setup()).hash(), "the hint names the new key");
    assert_eq!(screen(harness.press(Key::Enter).press(Pad::South)), "menu");
    assert_eq!(screen(harness.press(Key::J)), "options");
    assert_eq!(screen(harness.press(Pad::South)), "menu", "cancel has confirm's old button");
    assert_eq!(screen(harness.press(Pad::East)), "options");
    Hand::Mouse.pause(harness);
    open_controls(harness);
    Hand::Mouse.choose(harness, "Reset all");
    assert_eq!(screen(reopen(harness).press(Key::Enter)), "options");
}

#[test]
fn waiting_for_a_new_control_ends_by_itself() {
    let harness = &mut open(setup());
    for label in ["Settings", "Controls", "Up"] {
        Hand::Pad.choose(harness, label);
    }
    harness.wait(300).press(Key::J);
    assert!(arcade(harness).at_rest() && harness.saves().is_empty());
}

#[test]
fn options_are_remembered_and_each_set_of_them_has_its_own_best() {
    let harness = &mut open(setup());
    Hand::Keys.visit(harness, Game::Breakout);
    Hand::Keys.choose(harness, "Mode");
    Hand::Keys.choose(harness, "New game");
    wait_until_over(harness);
    let best = number(harness, "score");
    assert!(best > 0);

    let harness = &mut reopen(harness);
    Hand::Keys.enter(harness, Game::Breakout);
    harness.hold(Key::Left);
    wait_until_over(harness);
    let best = best.max(number(harness, "score"));
    Hand::Keys.leave(harness.release(Key::Left));
    Hand::Keys.visit(harness, Game::Breakout);
    Hand::Keys.choose(harness, "Mode");
    Hand::Keys.focus(harness, "First level");
    Hand::Keys.choose(harness.press(Key::Left), "New game");
    assert_eq!(number(harness, "level"), 12);
    breakout::play_to_the_end(harness);
    let expected =
        json!({"level=1, mode=Classic": best, "level=12, mode=Practice": number(harness, "score")});
    assert_eq!(saved(harness, "records")["breakout"]["best"], expected);
}

#[test]
fn damaged_settings_and_records_leave_the_defaults() {
    let files = ["settings", "records"].map(|name| (name.into(), b"{\"version\": 1, \"val".into()));
    let harness = &mut open(setup().saves(files.into()));
    assert_eq!(harness.hash(), open(setup()).hash());
    Hand::Pad.enter(harness, Game::Breakout);
}

/// The saves of a run that left memory with its first card turned.
fn left_in_the_middle() -> Files {
    start(Game::Memory).press(Key::Enter).saves().clone()
}

#[test]
fn a_game_in_progress_is_offered_and_only_given_up_after_a_question() {
    in_both_languages(
        || setup().saves(left_in_the_middle()),
        |harness, shot| {
            let hand = Hand::Pad;
            shot(harness, "shell/menu-in-progress");
            hand.visit(harness, Game::Memory);
            assert_eq!(state(harness)["focus"], "Continue");
            shot(harness, "shell/continue");
            hand.choose(harness, "Watch the computer");
            wait_until_over(harness);
            hand.leave(harness);
            hand.visit(harness, Game::Memory);
            hand.choose(harness, "New game");
            shot(harness, "shell/discard");
            for label in ["Keep it", "Continue"] {
                hand.choose(harness, label);
            }
            assert_eq!(state(harness)["face_up"], json!([0]));
            hand.pause(harness);
            hand.choose(harness, "Start again");
            assert!(harness.saves().contains_key("memory"));
            hand.choose(harness, "Start a new game");
            assert_eq!(state(harness)["face_up"], json!([]));
            assert!(!harness.saves().contains_key("memory"));
        },
    );
}

#[test]
fn starting_from_the_command_line_keeps_a_game_in_progress_until_the_first_move() {
    let harness = &mut open(setup_with(Game::Memory, &[]).saves(left_in_the_middle()));
    Hand::Keys.pause(harness.wait(100));
    Hand::Keys.choose(harness, "Start again");
    assert_eq!(harness.saves(), &left_in_the_middle());
}

#[test]
fn a_game_in_progress_that_the_command_line_replaces_is_kept_aside() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("replaced");
    let _ = std::fs::remove_dir_all(&folder);
    let files_after = |keys: &[Key]| {
        let setup = setup_with(Game::Memory, &[]).storage(blitgrid::SaveFolder::new(&folder));
        keys.iter().fold(&mut open(setup), |harness, &key| harness.press(key).wait(1));
        let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        files.map(|path| std::fs::read(path).unwrap()).collect::<Vec<_>>()
    };
    let first = files_after(&[Key::Enter]);
    let both = files_after(&[Key::Right, Key::Enter, Key::Right, Key::Enter]);
    assert_eq!((first.len(), both.len()), (1, 2));
    assert!(both.contains(&first[0]));
}

#[test]
fn a_save_that_makes_no_sense_is_explained_and_no_longer_offered() {
    let mut saves = left_in_the_middle();
    let mut save: Value = serde_json::from_slice(&saves["memory"]).unwrap();
    save["value"]["progress"]["picks"] = json!([0, 0]);
    saves.insert("memory".into(), save.to_string().into());
    in_both_languages(
        || setup().saves(saves.clone()),
        |harness, shot| {
            Hand::Keys.visit(harness, Game::Memory);
            Hand::Keys.choose(harness, "Continue");
            shot(harness, "shell/damaged");
            Hand::Keys.choose(harness, "Back");
            assert_eq!(state(harness)["focus"], "New game");
        },
    );
}

#[test]
fn a_demo_with_no_game_named_tours_them_all() {
    let harness = &mut open(setup().option("demo", "on"));
    let mut shown = Vec::new();
    while shown.len() < 2 * Game::ALL.len() && harness.ticks() < 30_000 {
        shown.push(arcade(harness.wait(1)).game());
        shown.dedup();
    }
    assert!(shown.into_iter().flatten().eq(Game::ALL.iter().copied()));
}

/// Each run begins with the saves of the last.
#[test]
fn random_presses_never_panic_or_clip_text_and_always_replay() {
    use Key::*;
    let keys = [Up, Down, Left, Right, Enter, Enter, Enter, Backspace, X, C, Q, E];
    let (mut rng, mut saves) = (blitgrid::Rng::new(1), Files::new());
    for (run, &game) in (0..).zip(Game::ALL) {
        let lang = if rng.chance(0.5) { "en" } else { "ja" };
        let harness = &mut open(setup().seed(run).saves(saves).option("lang", lang));
        Hand::Mouse.visit(harness, game);
        for _ in 0..300 {
            match rng.range(0..40) {
                0 => harness.press(Escape),
                1..12 => harness.click((rng.range(0..640), rng.range(0..360))),
                _ => harness.press(keys[rng.range(0..keys.len())]),
            };
            assert_text_fits(harness.wait(rng.range(0..12)));
        }
        assert_replays(harness);
        saves = harness.saves().clone();
    }
}
