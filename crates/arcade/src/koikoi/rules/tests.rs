use blitgrid::Rng;
use serde_json::Value;

use super::*;
use crate::cards::{Hanafuda, HanafudaSet as Cards};

/// A card as its month and a letter for its place: `8a` is the moon.
fn card(name: &str) -> Hanafuda {
    let (month, place) = name.split_at(name.len() - 1);
    Hanafuda::new(month.parse().unwrap(), place.as_bytes()[0] - b'a').unwrap()
}

fn cards(names: &str) -> Cards {
    names.split_whitespace().map(card).collect()
}

/// A round that the near side deals, with the stock from its top down.
fn round(near: &str, far: &str, table: &str, stock: &str) -> Round {
    let stock: Vec<_> = stock.split_whitespace().rev().map(card).collect();
    Round::new(Side::Near, [cards(near), cards(far)], cards(table), &stock)
}

fn lay(name: &str) -> Move {
    Move::Lay { card: card(name), on: None }
}

fn play(round: &mut Round, moves: &str) {
    for name in moves.split_whitespace() {
        let next = match name {
            "koi" => Move::KoiKoi,
            "stop" => Move::Stop,
            _ => lay(name),
        };
        assert!(round.play(next), "{name}");
    }
}

fn result(round: &Round) -> Option<(Side, u32)> {
    let Phase::Over(win) = round.phase() else { panic!("{:?}", round.phase()) };
    win.map(|win| (win.side, win.points()))
}

#[test]
fn each_yaku_has_its_points() {
    let chaff = "1c 1d 2c 2d 3c 3d 4c 4d 11d";
    for (captures, expected) in [
        ("1a 3a 8a 11a 12a", &[(Yaku::FiveBrights, 10)][..]),
        ("1a 3a 8a 12a", &[(Yaku::FourBrights, 8)]),
        ("1a 3a 8a 11a", &[(Yaku::RainyFourBrights, 7)]),
        ("1a 3a 12a", &[(Yaku::ThreeBrights, 5)]),
        ("1a 3a 11a", &[]),
        ("6a 7a 10a", &[(Yaku::BoarDeerButterflies, 5)]),
        ("1b 2b 3b", &[(Yaku::Poems, 5)]),
        ("6b 9b 10b 4b 11c", &[(Yaku::Ribbons, 1), (Yaku::Blues, 5)]),
        ("3a 8a 9a", &[(Yaku::BlossomViewing, 5), (Yaku::MoonViewing, 5)]),
        ("2a 4a 5a 8b", &[]),
        ("2a 4a 5a 8b 9a 11b", &[(Yaku::Animals, 2)]),
        (chaff, &[]),
        (&format!("{chaff} 9a"), &[(Yaku::Chaff, 1)]),
        (&format!("{chaff} 12b 12c 12d"), &[(Yaku::Chaff, 3)]),
    ] {
        assert_eq!(Yaku::among(cards(captures)).collect::<Vec<_>>(), expected, "{captures}");
    }
}

#[test]
fn progress_knows_what_the_other_player_has_spoiled() {
    let progress = |goal: Goal, own, others| {
        let Progress { held, needed, possible } = goal.progress(cards(own), cards(others));
        (held, needed, possible)
    };
    assert_eq!(progress(Goal::Poems, "1b 2b", "4b"), (2, 3, true));
    assert_eq!(progress(Goal::Poems, "1b 2b", "3b"), (2, 3, false));
    assert_eq!(progress(Goal::Brights, "1a 11a", "3a"), (2, 4, true));
    assert_eq!(progress(Goal::Brights, "1a", "3a 8a"), (1, 3, false));
    assert_eq!(progress(Goal::Brights, "1a", "3a 11a"), (1, 3, true));
}

#[test]
fn a_card_joins_the_table_or_takes_one_match_a_chosen_one_or_all_three() {
    let start = round("1a 2a 3a 4a", "", "2b 3b 3c 4b 4c 4d", "12a");
    for (next, captures) in [
        (lay("1a"), ""),
        (lay("2a"), "2a 2b"),
        (Move::Lay { card: card("3a"), on: Some(card("3c")) }, "3a 3c"),
        (lay("4a"), "4a 4b 4c 4d"),
    ] {
        let mut round = start;
        assert!(round.play(next));
        assert_eq!(round.seat(Side::Near).captures, cards(captures));
        assert_eq!(round.table().contains(card("1a")), captures.is_empty());
        assert_eq!(round.phase(), Phase::Drawn(card("12a")));
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let start = round("2a 3a", "5a", "2b 3b 3c", "12a");
    let on = |name, on| Move::Lay { card: card(name), on: Some(card(on)) };
    for next in [lay("5a"), lay("12a"), lay("3a"), on("3a", "2b"), Move::Stop, Move::KoiKoi] {
        let mut round = start;
        assert!(!round.play(next) && round == start, "{next:?}");
    }
}

#[test]
fn seven_points_double_and_so_does_winning_after_the_other_called() {
    let start = round("9a 3a 5c", "1b 2b 6c", "9c 8c 3c 1c 2c 3d", "8a 12c 12d 4c 7c 11d");
    let mut round = start;
    play(&mut round, "9a 8a stop");
    assert_eq!(result(&round), Some((Side::Near, 5)));

    round = start;
    play(&mut round, "9a 8a koi 1b 12c");
    assert!(round.play(Move::Lay { card: card("3a"), on: Some(card("3c")) }));
    play(&mut round, "12d stop");
    assert_eq!(result(&round), Some((Side::Near, 20)));

    round = self::round("9a 5c 6c", "1b 3b 7c", "9c 8c 1c 2c 3c", "8a 2b 12c 4c");
    play(&mut round, "9a 8a koi 1b 2b 5c 12c 3b 4c stop");
    assert_eq!(result(&round), Some((Side::Far, 10)));
    assert_eq!(Win { side: Side::Far, dealt: None, base: 7, after_call: true }.points(), 28);
}

#[test]
fn a_call_that_comes_to_nothing_scores_nothing_and_the_last_card_cannot_call() {
    let mut round = round("9a 5c", "1b 7c", "9c 8c", "8a 2b 12c 4c");
    play(&mut round, "9a 8a koi 1b 2b 5c 12c 7c 4c");
    assert_eq!(result(&round), None);

    let mut round = self::round("9a", "1b", "9c 8c", "8a 2b");
    play(&mut round, "9a 8a");
    assert_eq!(result(&round), Some((Side::Near, 5)));
}

#[test]
fn a_lucky_hand_wins_six_and_some_deals_are_made_again() {
    let (four, pairs) = ("1a 1b 1c 1d 2a 3a 4a 5a", "6a 6b 7a 7b 8a 8b 9a 9b");
    let (plain, table) = ("2b 2c 2d 3b 3c 4b 4c 5b", "10a 10b 10c 11a 11b 12a 12b 12c");
    let opened = |near, far, table| round(near, far, table, "").opened();
    assert_eq!(result(&opened(four, plain, table).unwrap()), Some((Side::Near, 6)));
    assert_eq!(result(&opened(plain, pairs, table).unwrap()), Some((Side::Far, 6)));
    assert_eq!(opened(plain, table, pairs).unwrap().phase(), Phase::Play);
    assert_eq!(opened(plain, table, four), None);
    assert_eq!(opened(four, pairs, table), None);
}

#[test]
fn random_games_keep_every_card_and_pass_the_deal_as_they_should() {
    let mut rng = Rng::new(0);
    for seed in 0..200 {
        let mut series = Series::new(6, seed);
        while !series.is_over() {
            let round = *series.round();
            if let Phase::Over(win) = round.phase() {
                assert!(series.deal());
                let dealer = win.map_or(round.dealer().other(), |win| win.side);
                assert_eq!((series.round().dealer(), series.round().turn()), (dealer, dealer));
                continue;
            }
            assert!(!series.deal());
            let [near, far] = Side::BOTH.map(|side| *round.seat(side));
            let places = [near.hand, near.captures, far.hand, far.captures, round.table()];
            let all = places.into_iter().fold(Cards::EMPTY, |all, place| all | place);
            let drawing = usize::from(matches!(round.phase(), Phase::Drawn(_)));
            assert_eq!(all.len(), places.map(Cards::len).iter().sum::<usize>());
            assert_eq!(all.len() + drawing, 24 + 16 - near.hand.len() - far.hand.len());
            let moves: Vec<_> = round.moves().collect();
            assert!(series.play(moves[rng.range(0..moves.len() as u32) as usize]));
        }
        assert!(!series.deal() && series.sheet().count() == 6);
    }
}

fn recorded_card(pair: &Value) -> Hanafuda {
    let [month, rank] = [0, 1].map(|part| pair[part].as_u64().unwrap() as u8);
    Hanafuda::new(month, rank - 1).unwrap()
}

fn recorded_cards<T: FromIterator<Hanafuda>>(list: &Value) -> T {
    list.as_array().unwrap().iter().map(recorded_card).collect()
}

/// The points of the yaku that we find, as the recorded games' house counts them.
fn house_points(captures: Cards, calls: u32) -> u32 {
    let yaku: Vec<_> = Yaku::among(captures).collect();
    let points = yaku.iter().map(|&(yaku, points)| match yaku {
        Yaku::BlossomViewing | Yaku::MoonViewing if calls == 0 => 1,
        Yaku::BlossomViewing | Yaku::MoonViewing => 3,
        _ => points,
    });
    let both_ribbons = yaku.contains(&(Yaku::Poems, 5)) && yaku.contains(&(Yaku::Blues, 5));
    let total = points.sum::<u32>() + 10 * u32::from(both_ribbons);
    if calls < 4 { total + calls } else { total * (calls - 2) }
}

/// Plays a recorded round and checks each capture and call. True if a player stopped it.
fn replay(record: &Value, name: &str) -> bool {
    let basic = &record["basic"];
    let side = |number: &Value| Side::BOTH[number.as_u64().unwrap() as usize - 1];
    let [near, far, table] =
        ["initHand1", "initHand2", "initBoard"].map(|pile| recorded_cards(&basic[pile]));
    let stock: Vec<_> = recorded_cards(&basic["initPile"]);
    let mut round = Round::new(side(&basic["Dealer"]), [near, far], table, &stock);
    for turn in (1..).map_while(|number| record.get(format!("turn{number}"))) {
        let player = side(&turn["playerInTurn"]);
        assert_eq!(round.turn(), player, "{name}: {turn}");
        for (laid, collected) in [("discardCard", "collectCard"), ("drawCard", "collectCard2")] {
            let (card, expected) = (recorded_card(&turn[laid]), recorded_cards(&turn[collected]));
            let (before, on) = (round.seat(player).captures, round.choices(card) & expected);
            assert!(round.play(Move::Lay { card, on: on.iter().next() }), "{name}: {turn}");
            assert_eq!(round.seat(player).captures - before, expected, "{name}: {turn}");
        }
        match (turn["isKoiKoi"].as_bool(), round.phase()) {
            (Some(true), Phase::Decide) => assert!(round.play(Move::KoiKoi)),
            (Some(false), Phase::Decide) => assert!(round.play(Move::Stop)),
            (Some(false), Phase::Over(Some(_))) | (None, Phase::Play | Phase::Over(None)) => {}
            (_, phase) => panic!("{name}: {phase:?} after {turn}"),
        }
    }
    let Some((winner, _)) = result(&round) else { return false };
    let (seat, points) = (round.seat(winner), format!("player{}RoundPts", winner as usize + 1));
    assert_eq!(winner, side(&basic["roundWinner"]), "{name}");
    assert_eq!(basic[points], house_points(seat.captures, seat.calls), "{name}");
    true
}

#[test]
#[ignore = "reads BLITGRID_CORPUS"]
fn corpus_of_recorded_games_has_our_captures_and_yaku() {
    let corpus = std::env::var("BLITGRID_CORPUS").expect("BLITGRID_CORPUS names the corpus");
    let (mut rounds, mut stopped) = (0, 0);
    for game in 1..=30 {
        let file = std::fs::read(format!("{corpus}/koikoi/records/{game}.json")).unwrap();
        let file: Value = serde_json::from_slice(&file).unwrap();
        for (name, record) in file["record"].as_object().unwrap() {
            rounds += 1;
            stopped += i32::from(replay(record, &format!("game {game}, {name}")));
        }
    }
    assert_eq!((rounds, stopped), (240, 233));
}
