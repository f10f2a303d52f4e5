//! Times each game's update and draw, tick by tick, through its demo:
//! `cargo bench -p blitgrid-arcade --no-default-features --bench frames`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use blitgrid::{Error, Runner, Setup, Simd};
use blitgrid_arcade::{Arcade, Game, HEIGHT, WIDTH};

const MOST_TICKS: usize = 3600;
/// A seed repeats a run exactly, so each tick counts with its best time of these.
const RUNS: usize = 3;

/// The times of the update and of the draw, for each tick until the game is over.
fn run(game: Game) -> Result<Vec<[Duration; 2]>, Error> {
    let setup = Setup::new(WIDTH, HEIGHT).seed(1).option("game", &game.to_string());
    let mut runner = Runner::new(setup.option("demo", "on"), Arcade::new()?)?;
    let mut times = Vec::new();
    while times.len() < MOST_TICKS && !runner.scene().is_some_and(Arcade::is_over) {
        let start = Instant::now();
        runner.tick();
        let update = start.elapsed();
        black_box(runner.frame());
        times.push([update, start.elapsed() - update]);
    }
    Ok(times)
}

fn main() -> Result<(), Error> {
    println!("Milliseconds a frame, with {} kernels\n", Simd::current());
    println!("| Game | Update, mean | Draw, mean | Both, median | Both, 99th percentile |");
    println!("|---|---|---|---|---|");
    for &game in Game::ALL {
        let mut best = run(game)?;
        for _ in 1..RUNS {
            for (best, times) in best.iter_mut().zip(run(game)?) {
                *best = [best[0].min(times[0]), best[1].min(times[1])];
            }
        }
        let mean = |part: usize| {
            best.iter().map(|times| times[part]).sum::<Duration>() / best.len() as u32
        };
        let mut both: Vec<_> = best.iter().map(|[update, draw]| *update + *draw).collect();
        both.sort();
        let figures = [mean(0), mean(1), both[both.len() / 2], both[both.len() * 99 / 100]];
        let figures = figures.map(|time| format!("{:.3}", time.as_secs_f64() * 1000.0));
        println!("| {game} | {} |", figures.join(" | "));
    }
    Ok(())
}
