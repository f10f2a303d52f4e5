//! The `blitgrid` tool.

#![forbid(unsafe_code)]

mod bake;
mod render;
mod source;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use lexopt::prelude::*;

const HELP: &str = "\
Usage: blitgrid render FILE -o OUT.png [--frame N|NAME] [--time MS]
       blitgrid bake -o OUT.rs|OUT.h [--format F] (FILE | --font NAME) [ITS OPTIONS]...

FILE is a PNG, a GIF, an Aseprite file, a JSON atlas or a Tiled map. To bake,
it may also be a BDF font.

render writes it as a PNG with straight alpha:
  -o, --output OUT.png  Where to write
      --frame N|NAME    A frame by its name or its number from 0, or a tag
      --time MS         The moment to show of an animation, a tag or a map

bake writes each as constants:
  -o, --output OUT      Rust if it ends in .rs, and C if it ends in .h
      --format F        rgb565 (the default), rgb565be, indexed8, xrgb8888 or rgba8
      --palette FILE    indexed8, in the nearest colours of this picture's palette
      --font NAME       default, japanese, japanese-small or japanese-large
These go after the file or font that they are for:
      --name NAME       The constant's name, if not the file's
      --key RRGGBB      The colour that stands for transparent in a picture
      --cell WxH        Cut a picture into a sheet, with --margin N and --spacing N
      --glyphs TEXT     Make that sheet a font, whose cells are these characters
      --text TEXT       Keep only these characters of a font; it may be repeated
      --text-from FILE  The same, from a text file

      --licenses        Print the licences of the fonts and crates inside
  -h, --help            Print this
  -V, --version         Print the version";

enum Command {
    Print(&'static str),
    Render(render::Options),
    Bake(bake::Options),
}

fn main() -> ExitCode {
    let result = match parse(&mut lexopt::Parser::from_env()) {
        Ok(Command::Print(text)) => writeln!(io::stdout(), "{text}").map_err(Into::into),
        Ok(Command::Render(options)) => render::run(&options),
        Ok(Command::Bake(options)) => bake::run(&options),
        Err(error) => return fail(format_args!("{error} (see blitgrid --help)"), 2),
    };
    result.map_or_else(|error| fail(error, 1), |()| ExitCode::SUCCESS)
}

fn parse(parser: &mut lexopt::Parser) -> Result<Command, lexopt::Error> {
    match parser.next()? {
        Some(Value(command)) if command == "render" => render::parse(parser),
        Some(Value(command)) if command == "bake" => bake::parse(parser),
        Some(Value(command)) => Err(format!("there is no command {command:?}").into()),
        Some(Short('h') | Long("help")) => Ok(Command::Print(HELP)),
        Some(Long("licenses")) => Ok(Command::Print(include_str!("../THIRD-PARTY-NOTICES.txt"))),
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
