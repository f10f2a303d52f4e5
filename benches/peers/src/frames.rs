//! Whole frames of the arcade, as its demo plays each game.

use std::time::Instant;

use blitgrid::{Runner, Setup};
use blitgrid_arcade::{Arcade, Game, HEIGHT, WIDTH};

const TICKS: usize = 600;

pub fn print() {
    println!(
        "\n| A {WIDTH}x{HEIGHT} frame of | Drawing, microseconds | Over a bare fill |\n|---|--:|--:|"
    );
    let mut bare = vec![0u8; (WIDTH * HEIGHT * 4) as usize];
    for game in Game::ALL {
        let setup = Setup::new(WIDTH, HEIGHT)
            .seed(1)
            .option("game", &game.to_string())
            .option("demo", "on");
        let mut runner =
            Runner::new(setup, Arcade::new()).expect("the game starts");
        let (mut drawing, mut filling) = (Vec::new(), Vec::new());
        for _ in 0..TICKS {
            runner.tick();
            drawing.push(microseconds(|| _ = runner.frame()));
            bare.fill(1);
            filling.push(microseconds(|| std::hint::black_box(&mut bare).fill(2)));
        }
        let (drawing, filling) = (median(drawing), median(filling));
        println!("| {game} | {drawing:.0} | {:.1} |", drawing / filling);
    }
}

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
