//! Koi-Koi.

use std::collections::BTreeSet;

use blitgrid::{Key, Mouse, Pad, Scene};

use super::*;

fn stage(harness: &Harness) -> String {
    state(harness)["stage"].as_str().unwrap().into()
}

fn list(harness: &Harness, name: &str) -> Vec<Value> {
    state(harness)[name].as_array().unwrap().clone()
}

/// The month of a card, from 0, by its place in the sheet.
fn month(face: &Value) -> u64 {
    face.as_u64().map(|face| if face < 40 { face % 10 } else { face / 4 }).unwrap()
}

fn pick(hand: Hand, harness: &mut Harness, cell: usize) {
    if hand.points() {
        return hand.click(harness, rect(&list(harness, "cells")[cell]).center());
    }
    let ways = [
        (Key::Right, Pad::Right),
        (Key::Down, Pad::Down),
        (Key::Left, Pad::Left),
        (Key::Up, Pad::Up),
    ];
    for (key, button) in ways.into_iter().flat_map(|way| [way; 8]) {
        if number(harness, "cursor") != cell as i64 {
            hand.press(harness, key, button);
        }
    }
    assert_eq!(number(harness, "cursor"), cell as i64, "{hand:?} in {}", state(harness));
    hand.press(harness, Key::Enter, Pad::South);
}

/// Plays until `stop` holds or the game is over. It takes whenever it can, picks the second of
/// two matches, and calls koi-koi while it has five cards or more.
fn play_until(hand: Hand, harness: &mut Harness, mut stop: impl FnMut(&mut Harness) -> bool) {
    while !arcade(harness.wait(10)).is_over() && !stop(harness) {
        assert!(harness.ticks() < 100_000, "the game never ended");
        let (held, lying) = (list(harness, "hand"), list(harness, "table"));
        let takes = |card: &Value| lying.iter().any(|other| month(other) == month(card));
        match stage(harness).as_str() {
            "play" => pick(hand, harness, held.iter().position(takes).unwrap_or(0)),
            "match" => pick(hand, harness, 1),
            "decide" => pick(hand, harness, usize::from(held.len() >= 5)),
            "score" => pick(hand, harness, 0),
            _ => {}
        }
    }
}

fn play_to(harness: &mut Harness, wanted: &str) {
    play_until(Hand::Keys, harness, |harness| stage(harness) == wanted);
    assert_eq!(stage(harness), wanted);
}

#[test]
fn each_device_alone_plays_from_the_menu_to_the_end_and_back() {
    for hand in Hand::ALL {
        let (harness, mut stages) = (&mut open(setup()), BTreeSet::new());
        hand.enter(harness, Game::KoiKoi);
        play_until(hand, harness, |harness| {
            stages.insert(stage(harness));
            false
        });
        assert_eq!(stages.len(), 7, "{hand:?} met only {stages:?}");
        assert_eq!(number(harness, "round"), 6);
        hand.leave(harness);
        assert_replays(harness);
    }
}

#[test]
fn a_card_with_two_matches_can_be_put_back_or_takes_the_one_that_is_picked() {
    let harness = &mut start(Game::KoiKoi);
    let two_matches = |harness: &Harness| {
        let lying = list(harness, "table");
        let matches =
            |card: &Value| lying.iter().filter(|other| month(other) == month(card)).count();
        list(harness, "hand").iter().position(|card| matches(card) == 2)
    };
    play_until(Hand::Mouse, harness, |harness| {
        stage(harness) == "play" && two_matches(harness).is_some()
    });
    let (card, held) = (two_matches(harness).unwrap(), list(harness, "hand"));
    for put_back in
        [|h: &mut Harness| _ = h.press(Mouse::Right), |h: &mut Harness| _ = h.click((30, 90))]
    {
        pick(Hand::Mouse, harness, card);
        assert_eq!(stage(harness), "match");
        put_back(harness);
        assert_eq!((stage(harness), list(harness, "hand")), ("play".into(), held.clone()));
    }
    let mut matches = list(harness, "table");
    matches.retain(|other| month(other) == month(&held[card]));
    pick(Hand::Mouse, harness, card);
    pick(Hand::Mouse, harness, 1);
    let lying = list(harness.wait(35), "table");
    assert_eq!([0, 1].map(|choice| lying.contains(&matches[choice])), [true, false]);
}

#[test]
fn it_rests_whenever_it_waits_for_the_player() {
    let harness = &mut start(Game::KoiKoi);
    for wanted in ["play", "match", "decide", "score"] {
        play_to(harness, wanted);
        let before = harness.wait(20).hash();
        assert!(arcade(harness).at_rest() && harness.wait(200).hash() == before, "{wanted}");
    }
}

#[test]
fn a_game_resumes_from_the_menu_wherever_it_was_left() {
    let harness = &mut start_with(Game::KoiKoi, &[("rounds", "12")]);
    for wanted in ["score", "play", "decide", "score", "play"] {
        play_to(harness, wanted);
        let resumed = &mut reopen(harness);
        Hand::Mouse.visit(resumed, Game::KoiKoi);
        Hand::Mouse.choose(resumed, "Continue");
        for member in ["round", "scores", "hand", "table", "captures", "stage"] {
            assert_eq!(state(resumed)[member], state(harness)[member], "{member} at {wanted}");
        }
    }
}

#[test]
fn every_screen_looks_as_it_should() {
    in_both_languages(
        || setup_with(Game::KoiKoi, &[("rounds", "12")]),
        |harness, shot| {
            shot(harness.wait(24), "koikoi/deal");
            play_until(Hand::Keys, harness, |harness| {
                stage(harness) == "play" && list(harness, "hand").len() == 5
            });
            shot(harness.wait(20), "koikoi/table");
            for wanted in ["match", "decide", "koikoi", "yaku", "score"] {
                play_to(harness, wanted);
                shot(harness.wait(20), &format!("koikoi/{wanted}"));
            }
            play_to(harness, "play");
            Hand::Keys.pause(harness);
            Hand::Keys.choose(harness, "Score sheet");
            shot(harness, "koikoi/sheet");
            let mut before = list(harness.press(Key::Enter), "scores");
            play_until(Hand::Keys, harness, |harness| {
                let scores = list(harness, "scores");
                stage(harness) == "score" && std::mem::replace(&mut before, scores) == before
            });
            shot(harness.wait(20), "koikoi/no-score");
            play_until(Hand::Keys, harness, |_| false);
            shot(harness.wait(60), "koikoi/result");
        },
    );
}

#[test]
fn a_lucky_hand_is_shown_and_wins_at_once() {
    in_both_languages(
        || setup_with(Game::KoiKoi, &[("rounds", "3")]).seed(319),
        |harness, shot| {
            shot(harness.wait(80), "koikoi/lucky-hand");
            assert_eq!(state(harness)["scores"], json!([0, 6]));
        },
    );
}
