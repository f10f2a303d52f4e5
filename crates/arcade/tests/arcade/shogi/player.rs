use blitgrid::Rng;
use blitgrid_arcade::shogi::*;

use super::{game, random_game};

fn decide(record: &Record, level: Level) -> Decision {
    Thought::new(record, level, 1).think(u32::MAX).unwrap()
}

fn choose(record: &Record, level: Level) -> Move {
    let Decision::Play(play) = decide(record, level) else { panic!("no move in {record}") };
    play
}

/// Whether a move is a check that mates within `more` further moves, whatever the answers.
fn forces_mate(position: &Position, play: Move, more: u32) -> bool {
    let next = position.play(play).unwrap();
    let loses = |answer| more >= 2 && has_mate(&next.play(answer).unwrap(), more - 2);
    next.in_check() && next.legal_moves().into_iter().all(loses)
}

fn has_mate(position: &Position, more: u32) -> bool {
    position.legal_moves().into_iter().any(|play| forces_mate(position, play, more))
}

/// The top level must mate within `moves`, against the answer that it would choose itself.
fn assert_mates(start: Position, moves: usize) {
    let mut record = Record::new(start);
    while record.verdict().is_none() && record.moves().len() < moves {
        record.play(choose(&record, Level::Expert)).unwrap();
    }
    let mate = Verdict { winner: Some(start.turn()), cause: Cause::Mate };
    assert_eq!(record.verdict(), Some(mate), "{record}");
}

#[test]
fn the_top_level_finds_the_mates_in_one_and_three_that_trying_everything_finds() {
    let (mut rng, mut found) = (Rng::new(6), [0; 2]);
    while found.iter().any(|&count| count < 50) {
        for &position in random_game(&mut rng, 200).positions().iter().step_by(3) {
            let Some(length) = (0..2).find(|&length| has_mate(&position, 2 * length as u32)) else {
                continue;
            };
            found[length] += 1;
            assert_mates(position, 2 * length + 1);
        }
    }
}

#[test]
fn the_top_level_solves_composed_problems_with_one_king() {
    for sfen in [
        "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p",
        "7nl/7k1/5Nppp/9/9/9/9/9/9 b RG",
        "6R2/8k/6G1p/9/9/9/9/9/9 b P",
    ] {
        let position = sfen.parse().unwrap();
        assert!(has_mate(&position, 2), "{sfen}");
        assert_mates(position, 3);
    }
}

#[test]
fn how_thinking_is_sliced_does_not_change_it() {
    let record = game("l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p");
    for slice in [1, 777, Thought::NODES_PER_TICK] {
        let mut thought = Thought::new(&record, Level::Hard, 1);
        let mut slices = std::iter::repeat_with(|| thought.think(slice)).enumerate();
        let (pauses, decision) = slices.find(|(_, decision)| decision.is_some()).unwrap();
        assert_eq!(decision, Some(decide(&record, Level::Hard)));
        assert_eq!(pauses as u32 + 1, 40_000_u32.div_ceil(slice));
    }
}

#[test]
fn the_computer_declares_when_it_can() {
    let record = game("K8/RB7/PPPPPPPP1/9/9/9/9/9/8k b 10P");
    assert_eq!(decide(&record, Level::Beginner), Decision::Declare);
}

#[test]
fn the_computer_stops_checking_before_it_would_lose_by_it() {
    let cycle = " 1a2a 1e2e 2a1a 2e1e";
    let text = format!("8k/9/9/9/8R/9/9/9/K8 w 4g4s moves{} 1a2a 1e2e 2a1a", cycle.repeat(2));
    for level in [Level::Beginner, Level::Normal] {
        assert_ne!(choose(&game(&text), level).to_string(), "2e1e");
    }
}

#[test]
fn the_beginner_sometimes_overlooks_a_threat_and_the_normal_level_does_not() {
    let silver_attacked = game("startpos moves 7i6h 5c5d 5g5f 5d5e 6h5g 5e5f");
    let overlooked = |level| {
        let keeps = |seed| match Thought::new(&silver_attacked, level, seed).think(u32::MAX) {
            Some(Decision::Play(play)) => play.from() == Square::new(5, 7),
            other => panic!("{other:?}"),
        };
        (0..40).filter(|&seed| !keeps(seed)).count()
    };
    assert!(overlooked(Level::Beginner) > 0);
    assert_eq!(overlooked(Level::Normal), 0);
}
