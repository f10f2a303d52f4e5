//! Breakout: under gravity, in the classic way, or over a floor that bounces.

mod effects;
mod flight;
mod help;
mod levels;
mod picture;
mod player;
mod rules;
mod scene;
mod sweep;
mod trail;
mod wall;

pub use picture::Sprites;

use crate::prelude::*;
use rules::Mode;

const MODES: [Mode; 3] = [Mode::Gravity, Mode::Classic, Mode::Practice];
const MODE_NAMES: [Text; 3] =
    [Text("Gravity", "重力"), Text("Classic", "クラシック"), Text("Practice", "練習")];

macro_rules! numbers {
    ($($number:literal)*) => { &[$(Text(stringify!($number), stringify!($number))),*] };
}

pub static CABINET: Cabinet = Cabinet {
    name: "breakout",
    title: Text("Breakout", "ブロックくずし"),
    blurb: Text(
        "Twelve walls of bricks, and a ball that gravity pulls down.",
        "重力で落ちるボールを打ち返して、12の壁をくずそう。",
    ),
    poster: help::draw_poster,
    options: &[
        Choices { key: "mode", label: Text("Mode", "モード"), values: &MODE_NAMES, default: 0 },
        Choices {
            key: "level",
            label: Text("First level", "最初のステージ"),
            values: numbers!(1 2 3 4 5 6 7 8 9 10 11 12),
            default: 0,
        },
    ],
    help: help::PAGES,
    scoring: Some(Scoring { measure: phrases::SCORE, lower_is_better: false }),
    start,
};

fn start(start: &Start, tick: &mut Tick) -> Result<Box<dyn Play>, Error> {
    let own = tick.file("levels").filter(|_| start.from_command_line);
    let in_file = |error: Error| error.in_file(tick.option("levels").unwrap_or("levels"));
    let levels = levels::parse(own.unwrap_or(levels::BUILT_IN)).map_err(in_file)?;
    let first = start.choice("level");
    if first >= levels.len() {
        let cause = format!("there is no level {} among these {}", first + 1, levels.len());
        return Err(in_file(Error::Invalid { what: "level", cause }));
    }
    let game = rules::Breakout::new(MODES[start.choice("mode")], levels.into(), first, start.seed);
    Ok(Box::new(scene::BreakoutScene::new(game, start.demo, own.is_none())))
}
