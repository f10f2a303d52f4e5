//! blitgrid beside SDL3, pixman, tiny-skia and a plain loop. Prints Markdown tables.

mod art;
mod job;
mod peer;
mod preparing;
mod race;
mod workloads;

use std::time::Duration;

use blitgrid::Simd;
use lexopt::prelude::*;

use race::Outcome;
use workloads::{Group, Workload};

const HELP: &str = "\
usage: benches/peers/run [--simd LEVEL] [--millis N] [--verbose] [WORD...]

  WORD          only the rows whose names hold one of these words; `preparing`
                names the last table
  --simd LEVEL  cap blitgrid's kernels, at avx2 for instance; the peers keep their best
  --millis N    time each row for this long (default 400)
  --verbose     also list each row's best set-up, and those that drew a wrong picture";

fn main() -> Result<(), lexopt::Error> {
    let (mut words, mut budget, mut verbose) = (Vec::new(), Duration::from_millis(400), false);
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("simd") => Simd::cap(arguments.value()?.parse()?),
            Long("millis") => budget = Duration::from_millis(arguments.value()?.parse()?),
            Long("verbose") => verbose = true,
            Long("help") => {
                println!("{HELP}");
                return Ok(());
            }
            Value(word) => words.push(word.string()?.to_lowercase()),
            _ => return Err(argument.unexpected()),
        }
    }
    let wanted = |name: &str| {
        words.is_empty() || words.iter().any(|word| name.to_lowercase().contains(word))
    };

    println!(
        "blitgrid at {}; {}. Nanoseconds for each thing drawn.\n",
        Simd::current(),
        peer::versions()
    );
    println!("| Workload | Canvas | blitgrid | {} | Lead |", peer::NAMES.join(" | "));
    println!("|---|---|{}", "--:|".repeat(peer::NAMES.len() + 2));
    let mut results = Vec::new();
    for workload in workloads::all().into_iter().filter(|workload| wanted(&workload.name)) {
        let outcome = race::run(&workload, budget);
        print_row(&workload, &outcome);
        if verbose {
            let (name, _, setup) = outcome.fastest();
            eprintln!("    fastest: {name} ({setup}); wrong: {:?}", outcome.rejected);
        }
        results.push((workload, outcome));
    }
    print_summary(&results);
    if wanted("preparing") {
        preparing::print();
    }
    Ok(())
}

fn figure(time: f64) -> String {
    match time {
        ..20.0 => format!("{time:.1}"),
        ..10_000.0 => format!("{time:.0}"),
        _ => format!("{:.0}k", time / 1000.0),
    }
}

fn print_row(Workload { name, canvas: (width, height), .. }: &Workload, outcome: &Outcome) {
    let peers = outcome
        .peers
        .each_ref()
        .map(|best| best.as_ref().map_or("-".to_owned(), |best| figure(best.0)));
    println!(
        "| {name} | {width}x{height} | {} | {} | {:.2} |",
        figure(outcome.ours),
        peers.join(" | "),
        outcome.lead()
    );
}

fn print_summary(results: &[(Workload, Outcome)]) {
    println!();
    let means: [(&str, &[Group]); 3] = [
        ("headline rows", &[Group::Plain, Group::Headline]),
        ("plain sprite and tile rows", &[Group::Plain]),
        ("other formats, sizes and sources", &[Group::Other, Group::Cold]),
    ];
    for (name, groups) in means {
        let leads: Vec<f64> = results
            .iter()
            .filter(|row| groups.contains(&row.0.group))
            .map(|row| row.1.lead())
            .collect();
        if !leads.is_empty() {
            let mean = (leads.iter().map(|lead| lead.ln()).sum::<f64>() / leads.len() as f64).exp();
            let behind = leads.iter().filter(|&&lead| lead < 1.0).count();
            println!(
                "- Geometric mean over {} {name}: {mean:.2}x, with {behind} behind",
                leads.len()
            );
        }
    }
    for (Workload { name, canvas: (width, height), .. }, outcome) in results {
        if let Some(floor) = outcome.floor {
            println!(
                "- {name} at {width}x{height}: {:.2} times a bare fill's {}",
                outcome.ours / floor,
                figure(floor)
            );
        }
    }
}
