//! Times every public feature beside a peer or a floor, and ranks them worst first.
//! `benches/features/run` builds and runs it.

mod art;
mod blits;
mod c;
mod commands;
mod game;
mod loading;
mod media;
mod paths;
mod plain;
mod race;
mod scenery;
mod shapes;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../tests/assets/write.rs"]
mod write;

use std::process::ExitCode;
use std::{env, fs};

use race::Race;

type Group = fn(&mut Race);

const GROUPS: [(&str, Group); 9] = [
    ("blits", blits::run),
    ("shapes", shapes::run),
    ("scenery", scenery::run),
    ("c", c::run),
    ("loading", loading::run),
    ("media", media::run),
    ("paths", paths::run),
    ("game", game::run),
    ("commands", commands::run),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (chosen, only) = match &arguments[..] {
        [chosen @ .., flag, words] if flag == "--only" => (chosen, words.as_str()),
        chosen => (chosen, ""),
    };
    let names = GROUPS.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("{unknown} is not one of the groups: {}", names.join(", "));
        return ExitCode::from(2);
    }
    let folder = env::temp_dir().join(format!("blitgrid-features-{}", std::process::id()));
    fs::create_dir(&folder).unwrap();
    let mut race = Race::new(only, folder.clone());
    for (name, run) in GROUPS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            race.group = name;
            run(&mut race);
        }
    }
    fs::remove_dir_all(folder).unwrap();
    race.report()
}
