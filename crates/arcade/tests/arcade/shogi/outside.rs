//! Checks against other programs' results.

use std::path::Path;
use std::process::Command;

use blitgrid::{Rng, SaveFolder};
use blitgrid_arcade::shogi::*;

use serde_json::json;

use super::{at, game, random_game};
use crate::{Hand, open};

/// Rows with more nodes than this are left to the long checks.
const QUICK: u64 = 20_000_000;

fn rows(file: &str) -> Vec<Vec<String>> {
    let corpus = std::env::var_os("BLITGRID_CORPUS").expect("BLITGRID_CORPUS is not set");
    let table = std::fs::read_to_string(Path::new(&corpus).join("shogi").join(file)).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Checks the rows whose count is wanted, and says how many there were.
fn check_perft(wanted: impl Fn(u64) -> bool) -> usize {
    let rows = rows("perft.tsv").into_iter().filter(|row| wanted(row[2].parse().unwrap()));
    let check = |row: &Vec<String>| {
        let count = row[0].parse::<Position>().unwrap().perft(row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{} at depth {}", row[3], row[1]);
    };
    rows.inspect(check).count()
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn corpus_perft_counts_agree() {
    assert_eq!(check_perft(|nodes| nodes <= QUICK), 57);
}

#[test]
#[ignore = "needs BLITGRID_CORPUS, and counts a billion nodes"]
fn long_perft_counts_agree() {
    assert_eq!(check_perft(|nodes| nodes > QUICK), 4);
}

fn usi(row: &[String]) -> String {
    format!("sfen {} moves {}", row[3], row[6].trim_start_matches('-'))
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn corpus_games_reach_their_final_positions() {
    let rows = rows("games.tsv");
    assert_eq!(rows.len(), 38);
    for row in rows {
        let record = game(&usi(&row));
        let plies: usize = row[1].parse().unwrap();
        assert_eq!(
            record.position().to_string(),
            format!("{} {}", row[4], plies + 1),
            "{}",
            row[0]
        );
        if row[2] == "mate" {
            assert!(record.position().in_check(), "{}", row[0]);
        }
    }
}

/// Games that end in each way, with the ending's name in tsshogi.
fn endings() -> [(String, &'static str); 4] {
    let thrice = |start, cycle: &str| format!("{start} moves{}", cycle.repeat(3));
    [
        ("4k4/9/4P4/9/9/9/9/9/9 b G moves G*5b".into(), "mate"),
        (thrice("startpos", " 5i5h 5a5b 5h5i 5b5a"), "repetitionDraw"),
        (thrice("8k/9/9/9/7R1/9/9/9/K8 b -", " 2e1e 1a2a 1e2e 2a1a"), "foulLose"),
        (thrice("8k/9/9/9/8R/9/9/9/K8 w -", " 1a2a 1e2e 2a1a 2e1e"), "foulWin"),
    ]
}

#[test]
#[ignore = "needs BLITGRID_CORPUS, and Node with tsshogi in NODE_PATH"]
fn long_saved_records_are_read_back_by_tsshogi() {
    let mut games: Vec<_> = rows("games.tsv").iter().map(|row| game(&usi(row))).collect();
    games.extend(Handicap::all().map(|handicap| Record::new(handicap.position())));
    let mut rng = Rng::new(8);
    for _ in 0..20 {
        let random = random_game(&mut rng, 400);
        games.push(Record::new(random.positions()[random.moves().len() - 1]));
        games.push(random);
    }
    let unfinished =
        |record: &Record| if record.verdict().is_none() { "interrupt" } else { "mate" };
    let games = games.iter().map(|record| (record.to_string(), unfinished(record)));

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("kif");
    _ = std::fs::remove_dir_all(&folder);
    let mut cases = Vec::new();
    for (number, (text, ending)) in games.chain(endings()).enumerate() {
        let saves = folder.join(number.to_string());
        let mut harness = open(at(&text).storage(SaveFolder::new(&saves)));
        if game(&text).verdict().is_some() {
            Hand::Mouse.choose(harness.wait(90), "Look at the board");
        }
        Hand::Mouse.pause(&mut harness);
        Hand::Mouse.choose(&mut harness, "Save KIF");
        let record = game(&text);
        let moves = record.moves().iter().enumerate();
        let moves = moves
            .map(|(before, &play)| Notation::Japanese.write(&record, before, play).to_string());
        cases.push(json!({
            "file": saves.join("shogi.kifu"),
            "sfen": record.position().to_string(),
            "moves": moves.collect::<Vec<_>>(),
            "ending": ending,
        }));
    }
    let list = folder.join("cases.json");
    std::fs::write(&list, json!(cases).to_string()).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/arcade/shogi/read_kif.cjs");
    assert!(Command::new("node").arg(script).arg(list).status().unwrap().success());
}
