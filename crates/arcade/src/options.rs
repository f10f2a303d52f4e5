//! The command line.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use blitgrid::{Presenter, Simd};
use blitgrid_arcade::Game;
use lexopt::prelude::*;
use lexopt::{Error, Parser};

const MAX_SCALE: u32 = 16;

const HELP: &str = "\
Usage: blitgrid-arcade [GAME] [OPTIONS]

GAME is breakout, memory or hanafuda. Without one, the menu opens.

Options:
  --seed N            The same deal every time
  --presenter KIND    auto, gpu or cpu; gpu is used even on a software adapter
  --simd LEVEL        Cap the kernels at scalar, sse2, avx2, avx512, neon or wasm
  --scale N           Open the window at N times 640x360, from 1 to 16 [default: 2]
  --fullscreen        Start in full screen
  --headless          No window or pad, as fast as it can; needs --ticks, --demo or --replay
  --ticks N           Quit after N ticks, of which a second has 60
  --demo              The computer plays; a headless run ends with the game
  --screenshot F.png  On quitting, save the last frame
  --gif F.gif         Film the whole run
  --record F          Write a replay of the run
  --replay F          Play a replay, with its own game, options and seed, to its end
  --status            On quitting, print one line of JSON
  -h, --help          Print this help
  -V, --version       Print the version";

pub enum Request {
    Play(Options),
    Print(&'static str),
}

#[derive(Default)]
pub struct Options {
    pub game: Option<Game>,
    pub seed: Option<u64>,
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
    Ok(Request::Play(options))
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
