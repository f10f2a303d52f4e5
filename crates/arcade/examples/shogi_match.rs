//! Plays a shogi match and prints each result and the score.
//!
//! `cargo run --release -p blitgrid-arcade --example shogi_match -- FIRST SECOND GAMES WINS`
//! fails unless the first player wins at least `WINS` games. A player is a level from 1 to 5,
//! `random`, or the path of a USI engine, which plays at Skill Level 0 with 100 ms a move.
//! The players take turns to start, and a game of 400 moves is a draw.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitCode, Stdio};

use blitgrid::Rng;
use blitgrid_arcade::shogi::{Decision, Handicap, Level, Record, Side, Thought};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LONGEST: usize = 400;

struct Engine {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    fn start(path: &str) -> Result<Self> {
        let started = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.map_err(|error| format!("{path}: {error}"))?;
        let input = process.stdin.take().ok_or("the engine has no input")?;
        let output = BufReader::new(process.stdout.take().ok_or("the engine has no output")?);
        let mut engine = Self { process, input, output };
        engine.ask("usi", "usiok")?;
        engine.ask("setoption name Skill Level value 0\nisready", "readyok")?;
        Ok(engine)
    }

    /// Sends commands, and returns the rest of the first line that begins with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> Result<String> {
        writeln!(self.input, "{commands}")?;
        for line in (&mut self.output).lines() {
            let line = line?;
            if let Some(rest) = line.strip_prefix(answer) {
                return Ok(rest.into());
            } else if line.starts_with("No such option") {
                return Err(line.into());
            }
        }
        Err(format!("the engine quit without saying {answer}").into())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if writeln!(self.input, "quit").is_ok() {
            _ = self.process.wait();
        }
    }
}

enum Player {
    Computer(Level),
    Random(Rng),
    Outside(Engine),
}

impl Player {
    fn new(name: &str) -> Result<Self> {
        Ok(match name.parse::<usize>() {
            Ok(level @ 1..=5) => Self::Computer(Level::ALL[level - 1]),
            Ok(level) => return Err(format!("there is no level {level}").into()),
            Err(_) if name == "random" => Self::Random(Rng::new(1)),
            Err(_) => Self::Outside(Engine::start(name)?),
        })
    }

    fn decide(&mut self, game: &Record, seed: u64) -> Result<Decision> {
        Ok(match self {
            Self::Computer(level) => {
                Thought::new(game, *level, seed).think(u32::MAX).ok_or("no decision")?
            }
            Self::Random(rng) => {
                let moves = game.position().legal_moves();
                Decision::Play(moves[rng.range(0..moves.len())])
            }
            Self::Outside(engine) => {
                if game.moves().len() < 2 {
                    engine.ask("usinewgame\nisready", "readyok")?;
                }
                let answer =
                    engine.ask(&format!("position {game}\ngo movetime 100"), "bestmove")?;
                match answer.split_whitespace().next().unwrap_or("") {
                    "resign" => Decision::Resign,
                    "win" => Decision::Declare,
                    play => Decision::Play(play.parse()?),
                }
            }
        })
    }
}

/// The winner, and how the game went.
fn play(sides: [&mut Player; 2], seed: u64) -> Result<(Option<Side>, String)> {
    let mut game = Record::new(Handicap::Even.position());
    while game.verdict().is_none() && game.moves().len() < LONGEST {
        let turn = game.position().turn();
        match sides[turn as usize].decide(&game, seed)? {
            Decision::Play(play) => {
                if let Err(rule) = game.play(play) {
                    return Ok((Some(!turn), format!("{play} is illegal: {rule}")));
                }
            }
            Decision::Declare if game.can_declare() => game.declare(),
            Decision::Declare | Decision::Resign => game.resign(),
        }
    }
    let moves = game.moves().len();
    Ok(match game.verdict() {
        Some(verdict) => (verdict.winner, format!("{:?} after {moves} moves", verdict.cause)),
        None => (None, format!("stopped after {moves} moves")),
    })
}

fn run(arguments: &[String]) -> Result<()> {
    let [first_name, second_name, games, needed] = arguments else {
        return Err("usage: shogi_match FIRST SECOND GAMES WINS".into());
    };
    let (games, needed): (u64, u32) = (games.parse()?, needed.parse()?);
    let (mut first, mut second) = (Player::new(first_name)?, Player::new(second_name)?);
    let mut tally = [0; 3];
    for number in 0..games {
        let side = Side::BOTH[number as usize % 2];
        let mut sides = [&mut first, &mut second];
        sides.rotate_left(side as usize);
        let (winner, story) = play(sides, number)?;
        let result = winner.map_or(1, |winner| if winner == side { 0 } else { 2 });
        tally[result] += 1;
        println!("{:3} {} as {side:?}: {story}", number + 1, ["won", "drew", "lost"][result]);
    }
    let [won, drawn, lost] = tally;
    println!("{first_name} against {second_name}: {won} won, {drawn} drawn, {lost} lost");
    if won < needed { Err(format!("{needed} wins were needed").into()) } else { Ok(()) }
}

fn main() -> ExitCode {
    let result = run(&std::env::args().skip(1).collect::<Vec<_>>());
    result.map_or_else(
        |error| {
            eprintln!("shogi_match: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
