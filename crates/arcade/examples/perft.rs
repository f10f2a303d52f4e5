//! Counts the sequences of legal shogi moves from a position, to compare with other programs.
//!
//! `cargo run --release -p blitgrid-arcade --example perft -- DEPTH SFEN` prints the count after
//! each first move, and the total on the last line. The position may also be `startpos`, and may
//! be followed by `moves ...`.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use blitgrid_arcade::shogi::Record;

/// Far more than could ever finish, and few enough for the stack.
const DEEPEST: u32 = 32;

fn count(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [depth, _, ..] = arguments else { return Err("usage: perft DEPTH SFEN".into()) };
    let Ok(depth @ 0..=DEEPEST) = depth.parse() else {
        return Err(format!("the depth is {depth:?}, not a number from 0 to {DEEPEST}").into());
    };
    let game: Record = arguments[1..].join(" ").parse()?;
    let mut out = std::io::stdout().lock();
    let mut total = u64::from(depth == 0);
    for play in game.position().legal_moves().into_iter().filter(|_| depth > 0) {
        let count = game.position().play(play)?.perft(depth - 1);
        writeln!(out, "{play} {count}")?;
        total += count;
    }
    Ok(writeln!(out, "{total}")?)
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    match count(&arguments.collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("perft: {error}");
            ExitCode::FAILURE
        }
    }
}
