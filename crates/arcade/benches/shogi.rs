//! The speed of shogi's move list and of its top level.
//!
//! `cargo bench -p blitgrid-arcade --no-default-features --bench shogi`. Thinking is the same
//! every time, so each tick is timed in several runs and its quickest counts.

use std::hint::black_box;
use std::time::Instant;

use blitgrid_arcade::shogi::{Decision, Handicap, Level, Record, Thought};

const RUNS: usize = 5;

/// Positions with very many moves, whose nodes cost the most.
const CROWDED: [&str; 3] = [
    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p",
    "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p",
    "4k4/9/9/9/9/9/9/9/4K4 b RB2G2S2N2L9Prb2g2s2n2l9p",
];

/// The milliseconds that each tick of the top level's thinking takes, setting up included.
fn ticks(game: &Record) -> Vec<f64> {
    let mut quickest = Vec::new();
    for _ in 0..RUNS {
        let mut start = Instant::now();
        let mut thought = Thought::new(game, Level::Expert, 0);
        for tick in 0.. {
            let decision = thought.think(Thought::NODES_PER_TICK);
            let took = start.elapsed().as_secs_f64() * 1e3;
            match quickest.get_mut(tick) {
                Some(best) => *best = took.min(*best),
                None => quickest.push(took),
            }
            if decision.is_some() {
                break;
            }
            start = Instant::now();
        }
    }
    quickest
}

/// Every tenth position of a game between two middling players.
fn ordinary() -> Vec<Record> {
    let mut game = Record::new(Handicap::Even.position());
    let mut samples = Vec::new();
    while game.verdict().is_none() && game.moves().len() < 200 {
        if game.moves().len().is_multiple_of(10) {
            samples.push(game.clone());
        }
        match Thought::new(&game, Level::Normal, 1).think(u32::MAX) {
            Some(Decision::Play(play)) => game.play(play).expect("its moves are legal"),
            _ => break,
        }
    }
    samples
}

fn main() {
    let opening = Handicap::Even.position();
    let rates = (0..RUNS).map(|_| {
        let start = Instant::now();
        black_box(&opening).perft(5) as f64 / start.elapsed().as_secs_f64()
    });
    println!("perft 5 from the opening: {:.0} million nodes/s", rates.fold(0.0, f64::max) / 1e6);

    let crowded = CROWDED.map(|sfen| sfen.parse().expect("a position")).to_vec();
    for (name, games) in [("ordinary", ordinary()), ("crowded", crowded)] {
        let moves: Vec<Vec<f64>> = games.iter().map(ticks).collect();
        let mut all = moves.concat();
        all.sort_by(f64::total_cmp);
        let longest = moves.iter().map(Vec::len).max().unwrap_or(0);
        println!(
            "{} {name} positions: a tick of thinking takes {:.2} ms (median), {:.2} ms at most; \
             a move takes {longest} ticks ({:.2} s) at most",
            games.len(),
            all[all.len() / 2],
            all[all.len() - 1],
            longest as f64 / 60.0
        );
    }
}
