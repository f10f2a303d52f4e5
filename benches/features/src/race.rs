//! Timing two ways to do one thing, and the ranking.

use std::fmt::Display;
use std::hint::black_box;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// Long enough to dwarf reading the clock, and short enough that some rounds go undisturbed.
const ROUND: f64 = 200e-6;
const LEAST_ROUNDS: u32 = 5;

pub struct Race {
    pub group: &'static str,
    /// Seconds, from any start.
    pub clock: fn() -> f64,
    /// Rounds go on for this many seconds a row.
    pub budget: f64,
    /// For files that a group writes.
    pub folder: PathBuf,
    only: String,
    rows: Vec<Row>,
    mismatches: Vec<String>,
}

struct Row {
    group: &'static str,
    name: String,
    beside: &'static str,
    seconds: [f64; 2],
}

impl Race {
    pub fn new(only: &str, folder: PathBuf) -> Self {
        let (only, rows, mismatches) = (only.into(), Vec::new(), Vec::new());
        Self { group: "", clock: processor_time, budget: 0.015, folder, only, rows, mismatches }
    }

    /// The two take turns, and each keeps its least time. A call of either does `count` things.
    pub fn row<A, B>(
        &mut self,
        name: impl Display,
        count: usize,
        mut ours: impl FnMut() -> A,
        beside: &'static str,
        mut other: impl FnMut() -> B,
    ) {
        let name = name.to_string();
        if name.contains(&self.only) {
            let sides: [&mut dyn FnMut(); 2] =
                [&mut || drop(black_box(ours())), &mut || drop(black_box(other()))];
            let seconds = self.time(sides).map(|seconds| seconds / count as f64);
            self.rows.push(Row { group: self.group, name, beside, seconds });
        }
    }

    fn time(&self, mut sides: [&mut dyn FnMut(); 2]) -> [f64; 2] {
        let (mut best, mut calls, began) = ([f64::MAX; 2], [1; 2], (self.clock)());
        let mut rounds = [0; 2];
        while rounds.iter().any(|&done| done < LEAST_ROUNDS) || (self.clock)() - began < self.budget
        {
            for (side, work) in sides.iter_mut().enumerate() {
                let start = (self.clock)();
                (0..calls[side]).for_each(|_| work());
                let took = (self.clock)() - start;
                if took < ROUND {
                    calls[side] *= 2;
                } else {
                    best[side] = best[side].min(took / f64::from(calls[side]));
                    rounds[side] += 1;
                }
            }
        }
        best
    }

    /// Runs some rows for longer, where a few percent matter or one call is slow.
    pub fn with_budget(&mut self, seconds: f64, rows: impl FnOnce(&mut Self)) {
        let usual = std::mem::replace(&mut self.budget, seconds);
        rows(self);
        self.budget = usual;
    }

    /// A row counts only if both sides give the same result.
    pub fn require(&mut self, same: bool, name: impl Display) {
        self.mismatches.extend((!same).then(|| name.to_string()));
    }

    pub fn report(mut self) -> ExitCode {
        let ratio = |row: &Row| row.seconds[0] / row.seconds[1];
        self.rows.sort_by(|a, b| ratio(b).total_cmp(&ratio(a)));
        println!(
            "| Ratio | Group | Feature | Time | Beside | Its time |\n|--:|---|---|--:|---|--:|"
        );
        for row @ Row { group, name, beside, seconds } in &self.rows {
            let [ours, other] = seconds.map(time_text);
            println!("| {:.2} | {group} | {name} | {ours} | {beside} | {other} |", ratio(row));
        }
        println!("\n| Group | Rows | Geometric mean | Worst |\n|---|--:|--:|--:|");
        for (group, _) in crate::GROUPS {
            let own: Vec<_> =
                self.rows.iter().filter(|row| row.group == group).map(ratio).collect();
            let mean = (own.iter().map(|ratio| ratio.ln()).sum::<f64>() / own.len() as f64).exp();
            own.first()
                .inspect(|worst| println!("| {group} | {} | {mean:.2} | {worst:.2} |", own.len()));
        }
        self.mismatches.iter().for_each(|name| eprintln!("the results differ: {name}"));
        ExitCode::from(u8::from(!self.mismatches.is_empty()))
    }
}

fn time_text(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-6 => (seconds * 1e9, "ns"),
        ..1e-3 => (seconds * 1e6, "µs"),
        _ => (seconds * 1e3, "ms"),
    };
    format!("{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

/// This thread's, and that of the programs that it has run, so that other work matters little.
pub fn processor_time() -> f64 {
    // SAFETY: both are plain numbers, which the calls fill in.
    let (own, children) = unsafe {
        let (mut own, mut children) = std::mem::zeroed::<(libc::timespec, libc::rusage)>();
        libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut own);
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut children);
        (own, [children.ru_utime, children.ru_stime])
    };
    let children = children.map(|time| time.tv_sec as f64 + time.tv_usec as f64 * 1e-6);
    Duration::new(own.tv_sec as u64, own.tv_nsec as u32).as_secs_f64() + children[0] + children[1]
}

pub fn time_on_the_clock() -> f64 {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}
