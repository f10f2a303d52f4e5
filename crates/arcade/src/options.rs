//! The command line.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use blitgrid::{Presenter, Simd};
use blitgrid_arcade::{Game, Lang};
use lexopt::prelude::*;
use lexopt::{Error, Parser};

const MAX_SCALE: u32 = 16;

const HELP: &str = "\
Usage: blitgrid-arcade [GAME] [OPTIONS]

GAME is breakout, memory, hanafuda, koikoi, shogi or tactics. Without one, the menu opens.

Options:
  --seed N            The same deal every time
  --set KEY=VALUE     One of the game's options, as on its screen: --set mode=classic
  --levels F.txt      Breakout: levels of your own
  --position USI      Shogi: the position to start from, such as \"startpos moves 7g7f\"
  --map F.tmx         Tactics: a map from Tiled
  --lang en|ja        The language, for this run
  --mute              No sound
  --data-dir DIR      Where saves go; a headless run touches none without it
  --presenter KIND    auto, gpu or cpu; gpu is used even on a software adapter
  --simd LEVEL        Cap the kernels at scalar, sse2, avx2, avx512, neon or wasm
  --scale N           Open the window at N times 640x360, from 1 to 16 [default: 2]
  --fullscreen        Start in full screen
  --headless          No window, pad or sound, at full speed; needs --ticks, --demo or --replay
  --ticks N           Quit after N ticks, of which a second has 60
  --demo              The computer plays; a headless run ends with the game
  --screenshot F.png  On quitting, save the last frame
  --gif F.gif         Film the whole run
  --record F          Write a replay of the run
  --replay F          Play a replay, with its own game, options and seed, to its end
  --status            On quitting, print one line of JSON
  --licenses          Print the licences of the fonts and crates inside
  -h, --help          Print this help
  -V, --version       Print the version";

const NOTICES: &str = include_str!("../THIRD-PARTY-NOTICES.txt");

pub enum Request {
    Play(Box<Options>),
    Print(&'static str),
}

#[derive(Default)]
pub struct Options {
    pub game: Option<Game>,
    pub seed: Option<u64>,
    /// The game's own options, by key.
    pub settings: Vec<(String, String)>,
    /// Files of the player's, by the name of the option that gave each.
    pub files: Vec<(&'static str, PathBuf)>,
    pub position: Option<String>,
    pub lang: Option<Lang>,
    pub mute: bool,
    pub data_dir: Option<PathBuf>,
    pub presenter: Option<Presenter>,
    pub simd: Option<Simd>,
    pub scale: Option<u32>,
    pub fullscreen: bool,
    pub headless: bool,
    pub ticks: Option<u64>,
    pub demo: bool,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub status: bool,
}

pub fn parse(mut parser: Parser) -> Result<Request, Error> {
    let mut options = Options::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("seed") => options.seed = Some(number(&mut parser, "--seed", 0, u64::MAX)?),
            Long("set") => {
                let setting = parser.value()?.string()?;
                let (key, value) = setting
                    .split_once('=')
                    .ok_or_else(|| format!("--set: expected KEY=VALUE, but got {setting:?}"))?;
                options.settings.push((key.trim().to_lowercase(), value.trim().into()));
            }
            Long("levels") => options.files.push(("levels", parser.value()?.into())),
            Long("map") => options.files.push(("map", parser.value()?.into())),
            Long("position") => options.position = Some(parser.value()?.string()?),
            Long("lang") => options.lang = Some(named(&mut parser, "--lang")?),
            Long("mute") => options.mute = true,
            Long("data-dir") => options.data_dir = Some(parser.value()?.into()),
            Long("licenses") => return Ok(Request::Print(NOTICES)),
            Long("presenter") => options.presenter = Some(named(&mut parser, "--presenter")?),
            Long("simd") => options.simd = Some(named(&mut parser, "--simd")?),
            Long("scale") => options.scale = Some(number(&mut parser, "--scale", 1, MAX_SCALE)?),
            Long("fullscreen") => options.fullscreen = true,
            Long("headless") => options.headless = true,
            Long("ticks") => options.ticks = Some(number(&mut parser, "--ticks", 0, u64::MAX)?),
            Long("demo") => options.demo = true,
            Long("screenshot") => options.screenshot = Some(parser.value()?.into()),
            Long("gif") => options.gif = Some(parser.value()?.into()),
            Long("record") => options.record = Some(parser.value()?.into()),
            Long("replay") => options.replay = Some(parser.value()?.into()),
            Long("status") => options.status = true,
            Short('h') | Long("help") => return Ok(Request::Print(HELP)),
            Short('V') | Long("version") => {
                return Ok(Request::Print(concat!("blitgrid-arcade ", env!("CARGO_PKG_VERSION"))));
            }
            Value(name) if options.game.is_none() => {
                let game = name.to_string_lossy().parse::<Game>();
                options.game = Some(game.map_err(|error| error.to_string())?);
            }
            _ => return Err(argument.unexpected()),
        }
    }
    if options.headless && !options.demo && options.ticks.is_none() && options.replay.is_none() {
        return Err("--headless would never end: add --ticks N, --demo or --replay F".into());
    }
    if options.data_dir.as_ref().is_some_and(|folder| folder.as_os_str().is_empty()) {
        return Err("--data-dir: expected a folder, but got nothing".into());
    }
    check_against_game(&options)?;
    if options.headless && options.demo {
        // With no game it would tour them for ever.
        options.game.get_or_insert(Game::ALL[0]);
    }
    Ok(Request::Play(Box::new(options)))
}

/// An option that the game would pass over is a mistake.
fn check_against_game(options: &Options) -> Result<(), String> {
    let files = options.files.iter().map(|&(option, _)| option);
    let given: Vec<_> = files.chain(options.position.as_ref().map(|_| "position")).collect();
    for (option, owner) in [("levels", "breakout"), ("position", "shogi"), ("map", "tactics")] {
        if given.contains(&option) && options.game.is_none_or(|game| game.to_string() != owner) {
            return Err(format!("--{option} needs the game {owner}"));
        }
    }
    options.settings.iter().try_for_each(|(key, value)| {
        let game = options.game.ok_or("--set needs a game")?;
        game.check_option(key, value).map_err(|error| format!("--set: {error}"))
    })
}

fn named<T: FromStr<Err: Display>>(parser: &mut Parser, option: &str) -> Result<T, Error> {
    parser.value()?.to_string_lossy().parse().map_err(|error| format!("{option}: {error}").into())
}

fn number<T>(parser: &mut Parser, option: &str, least: T, most: T) -> Result<T, Error>
where
    T: FromStr + PartialOrd + Display,
{
    let text = parser.value()?;
    let number = text.to_string_lossy().parse().ok().filter(|n| least <= *n && *n <= most);
    number.ok_or_else(|| {
        format!("{option}: expected a whole number from {least} to {most}, but got {text:?}").into()
    })
}
