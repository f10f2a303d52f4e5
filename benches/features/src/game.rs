//! The runner, replays, saves, boards and menus.

use std::fs::File;
use std::hint::black_box;
use std::io::Write;

use blitgrid::prelude::*;
use blitgrid::{Event, Replay, Runner, SaveFolder, Setup};

use crate::race::{Race, processor_time, time_on_the_clock};

pub fn run(race: &mut Race) {
    frames::<Rgba8>(race);
    frames::<Rgb565>(race);
    replays(race);
    saves(race);
    focus(race);
}

/// A scene that draws nothing.
struct Doing<U>(U);

impl<F: Format, U: FnMut(&mut Tick) + 'static> Scene<F> for Doing<U> {
    fn update(&mut self, tick: &mut Tick) -> Flow<F> {
        self.0(tick);
        Flow::Stay
    }

    fn draw(&self, _: &mut Canvas<F>) {}
}

fn runner<F: Format>(setup: Setup, update: impl FnMut(&mut Tick) + 'static) -> Runner<F> {
    Runner::new(setup, Doing(update)).unwrap()
}

fn frames<F: Format>(race: &mut Race) {
    for (width, height) in [(67, 45), (641, 361)] {
        let mut runner = runner::<F>(Setup::new(width, height), |_| {});
        let (mut own, rgba) = (runner.frame().as_bytes().to_vec(), runner.frame().to_image());
        let name = |call| format!("Runner::{call}, {width}x{height} {:?}", F::default());
        race.row(
            name("frame"),
            1,
            || runner.frame().width(),
            "a fill",
            || black_box(&mut own).fill(1),
        );
        let bare = || twox_hash::XxHash64::oneshot(0, black_box(rgba.as_bytes()));
        race.row(name("hash"), 1, || runner.hash(), "XXH64 alone", bare);
    }
}

/// Times are for each event.
fn replays(race: &mut Race) {
    for count in [300, 300_000] {
        let events = (0..count).map(|at: i32| match at % 3 {
            0 => Event::Pointer(Point::new(at % 61, at % 43)),
            turn => Event::Key(Key::Right, turn == 1),
        });
        let lines = events.clone().zip(1..).map(|(event, tick)| match event {
            Event::Pointer(Point { x, y }) => format!("{tick} pointer {x} {y}\n"),
            _ => format!("{tick} key Right {}\n", if tick % 3 == 2 { "down" } else { "up" }),
        });
        let text = format!("blitgrid-replay 1\nseed 7\n{}{count} end\n", lines.collect::<String>());
        let (replay, size) = (Replay::parse(&text).unwrap(), count as usize);
        let numbers = || {
            text.split_ascii_whitespace()
                .map(|word| word.parse().unwrap_or(0))
                .collect::<Vec<u32>>()
        };
        race.row(
            format!("Replay::parse, {count} events"),
            size,
            || Replay::parse(&text),
            "parsing its words",
            numbers,
        );
        let words: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let print = || {
            let mut out = Vec::new();
            words.iter().zip(0..).for_each(|(line, tick)| {
                _ = writeln!(out, "{tick} {} {}", line[1], line[line.len() - 1])
            });
            out
        };
        race.row(
            format!("Replay::to_string, {count} events"),
            size,
            || replay.to_string(),
            "writeln!",
            print,
        );
        let live = || {
            let mut runner = runner::<Rgba8>(Setup::new(64, 48), |_| {});
            for event in events.clone() {
                runner.send(event);
                runner.tick();
            }
        };
        let play = || replay.play::<Rgba8>(Setup::new(64, 48), Doing(|_: &mut Tick| {})).unwrap();
        race.row(format!("Replay::play, {count} events"), size, play, "sending them live", live);
    }
}

/// By the clock, so that waiting for the disk counts.
fn saves(race: &mut Race) {
    const MOVES: Save<Vec<u32>> = Save::new("moves", 1);
    for count in [1000, 10_000] {
        let numbers: Vec<u32> = (0..count).collect();
        let (mut changing, folder) = (numbers.clone(), race.folder.clone());
        let setup = || Setup::new(8, 8).storage(SaveFolder::new(&folder));
        let mut saver = runner::<Rgba8>(setup(), move |tick| {
            changing[0] += 1;
            MOVES.store(tick, &changing);
        });
        let bare = || {
            let mut file = File::create(folder.join("bare.new")).unwrap();
            file.write_all(&serde_json::to_vec(&numbers).unwrap()).unwrap();
            file.sync_all()
                .and_then(|()| std::fs::rename(folder.join("bare.new"), folder.join("bare")))
                .unwrap();
        };
        race.clock = time_on_the_clock;
        race.with_budget(0.3, |race| {
            race.row(
                format!("Save::store, {count} numbers"),
                1,
                || saver.tick(),
                "JSON, written and renamed",
                bare,
            )
        });
        race.clock = processor_time;
        saver.tick();
        let mut loader =
            runner::<Rgba8>(setup(), |tick| drop(black_box(MOVES.load(tick).unwrap())));
        let json = serde_json::to_vec(&numbers).unwrap();
        let parse = || serde_json::from_slice::<Vec<u32>>(&json);
        race.row(format!("Save::load, {count} numbers"), 1, || loader.tick(), "serde_json", parse);
    }
}

/// A tick with a key press or a move of the mouse, beside one whose scene ignores it.
fn focus(race: &mut Race) {
    let ticks = |mut runner: Runner| {
        move || {
            for (step, key) in (0..).zip([Key::Down, Key::Right, Key::Up, Key::Left]) {
                for event in [
                    Event::Key(key, true),
                    Event::Key(key, false),
                    Event::Pointer((9 + 9 * step, 99).into()),
                ] {
                    runner.send(event);
                    runner.tick();
                }
            }
        }
    };
    let mut row = |name: String, mut update: Box<dyn FnMut(&Input)>| {
        let [ours, idle] = [
            runner(Setup::new(640, 360), move |tick| update(tick.input)),
            runner(Setup::new(640, 360), |_| {}),
        ];
        race.row(name, 12, ticks(ours), "an empty tick", ticks(idle));
    };
    for side in [7, 301] {
        let mut board = Board::new()
            .area("map", Grid::new(side, side).cell(19, 19).gap(1, 1).at(0, 30))
            .area("pass", Rect::new(9, 0, 50, 20));
        row(
            format!("Board::update, {side}x{side}"),
            Box::new(move |input| _ = black_box(board.update(input))),
        );
    }
    for items in [3, 17] {
        let mut menu = (0..items)
            .fold(Menu::new(Rect::new(0, 0, 640, 360), "Options"), |menu, item| {
                menu.button(item, "A button")
            });
        row(
            format!("Menu::update, {items} items"),
            Box::new(move |input| _ = black_box(menu.update(input))),
        );
    }
    let (grid, points) = black_box((
        Grid::new(13, 7).cell(19, 23).gap(2, 3).at(5, 9),
        crate::plain::places((99, 99)),
    ));
    let [width, height] = black_box([21, 26]);
    let divide = |Point { x, y }| {
        let (x, y) = ((x - 5) as u32, (y - 9) as u32);
        (x / width < 13 && y / height < 7 && x % width < 19 && y % height < 23)
            .then(|| y / height * 13 + x / width)
    };
    race.row(
        "Grid::hit",
        8,
        || black_box(points).map(|at| grid.hit(at)),
        "a plain division",
        || black_box(points).map(divide),
    );
}
