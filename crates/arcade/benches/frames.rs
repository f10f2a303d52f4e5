//! Times each game's start, and its update and draw tick by tick through its demo:
//! `cargo bench -p blitgrid-arcade --no-default-features --bench frames`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use blitgrid::{Runner, Setup, Simd};
use blitgrid_arcade::{Arcade, Game, HEIGHT, WIDTH};

const MOST_TICKS: usize = 3600;
/// A seed repeats a run exactly, so each tick counts with its best time of these.
const RUNS: usize = 3;

/// Starts a game's demo, or the menu, and draws its first frame.
fn open(game: Option<Game>) -> Runner {
    let mut setup = Setup::new(WIDTH, HEIGHT).seed(1);
    if let Some(game) = game {
        setup = setup.option("game", &game.to_string()).option("demo", "on");
    }
    let mut runner = Runner::new(setup, Arcade::new()).expect("the setup is sound");
    black_box(runner.frame());
    runner
}

fn best_time(mut work: impl FnMut()) -> Duration {
    let times = (0..50).map(|_| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.min().unwrap_or_default()
}

fn milliseconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64() * 1000.0)
}

/// The times of the update and of the draw, for each tick until the game is over.
fn run(game: Game) -> Vec<[Duration; 2]> {
    let (mut runner, mut times) = (open(Some(game)), Vec::new());
    while times.len() < MOST_TICKS && !runner.scene().is_some_and(Arcade::is_over) {
        let start = Instant::now();
        runner.tick();
        let update = start.elapsed();
        black_box(runner.frame());
        times.push([update, start.elapsed() - update]);
    }
    times
}

fn print_starts() {
    println!("| Start in | First frame, ms | Heap then, MB |\n|---|--:|--:|");
    for game in [None].into_iter().chain(Game::ALL.iter().copied().map(Some)) {
        let (time, mut kept) = (best_time(|| drop(open(game))), None);
        let heap = allocation_counter::measure(|| kept = Some(open(game))).bytes_current;
        let name = game.map_or("the menu".into(), |game| game.to_string());
        println!("| {name} | {:.1} | {:.1} |", time.as_secs_f64() * 1000.0, heap as f64 / 1e6);
    }
}

fn print_frames() {
    let mut bare = vec![0u8; (WIDTH * HEIGHT * 4) as usize];
    let fill = best_time(|| black_box(&mut bare).fill(2));
    println!("| Game | Update, mean | Draw, median | Over a bare fill | Both, 99th percentile |");
    println!("|---|--:|--:|--:|--:|");
    for &game in Game::ALL {
        let mut best = run(game);
        for _ in 1..RUNS {
            for (best, times) in best.iter_mut().zip(run(game)) {
                *best = [best[0].min(times[0]), best[1].min(times[1])];
            }
        }
        let percentile = |rank: usize, part: fn(&[Duration; 2]) -> Duration| {
            let mut times: Vec<_> = best.iter().map(part).collect();
            times.sort();
            times[times.len() * rank / 100]
        };
        let update = best.iter().map(|times| times[0]).sum::<Duration>() / best.len() as u32;
        let draw = percentile(50, |times| times[1]);
        let both = percentile(99, |[update, draw]| *update + *draw);
        let ratio = draw.div_duration_f64(fill);
        let [update, draw, both] = [update, draw, both].map(milliseconds);
        println!("| {game} | {update} | {draw} | {ratio:.1} | {both} |");
    }
}

fn main() {
    print_starts();
    println!("\nMilliseconds a frame, with {} kernels\n", Simd::current());
    print_frames();
}
