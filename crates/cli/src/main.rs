//! The `blitgrid` tool.

#![forbid(unsafe_code)]

mod render;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use lexopt::prelude::*;

const HELP: &str = "\
Usage: blitgrid render FILE -o OUT.png [--frame N|NAME] [--time MS]

Writes a PNG, a GIF, an Aseprite file, a JSON atlas or a Tiled map as a PNG
with straight alpha.

Options:
  -o, --output OUT.png  Where to write
      --frame N|NAME    A frame by its name or its number from 0, or a tag
      --time MS         The moment to show of an animation, a tag or a map
  -h, --help            Print this
  -V, --version         Print the version";

enum Command {
    Print(&'static str),
    Render(render::Options),
}

fn main() -> ExitCode {
    let result = match parse(&mut lexopt::Parser::from_env()) {
        Ok(Command::Print(text)) => writeln!(io::stdout(), "{text}").map_err(Into::into),
        Ok(Command::Render(options)) => render::run(&options),
        Err(error) => return fail(format_args!("{error} (see blitgrid --help)"), 2),
    };
    result.map_or_else(|error| fail(error, 1), |()| ExitCode::SUCCESS)
}

fn parse(parser: &mut lexopt::Parser) -> Result<Command, lexopt::Error> {
    match parser.next()? {
        Some(Value(command)) if command == "render" => render::parse(parser),
        Some(Value(command)) => Err(format!("there is no command {command:?}").into()),
        Some(Short('h') | Long("help")) => Ok(Command::Print(HELP)),
        Some(Short('V') | Long("version")) => {
            Ok(Command::Print(concat!("blitgrid ", env!("CARGO_PKG_VERSION"))))
        }
        Some(other) => Err(other.unexpected()),
        None => Err("a command is missing".into()),
    }
}

fn fail(error: impl Display, status: u8) -> ExitCode {
    // Names come from files, and may hold line ends or a terminal's escapes.
    let line = error.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "blitgrid: {line}");
    ExitCode::from(status)
}
