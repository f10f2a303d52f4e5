//! `blitgrid render`: one picture of any file that the library loads.

use std::path::PathBuf;

use blitgrid::{Atlas, Error, Image};
use lexopt::prelude::*;

use crate::source::{Art, load};
use crate::{Command, HELP};

pub struct Options {
    input: PathBuf,
    output: PathBuf,
    frame: Option<String>,
    time: Option<u64>,
}

pub fn parse(parser: &mut lexopt::Parser) -> Result<Command, lexopt::Error> {
    let (mut input, mut output, mut frame, mut time) = (None, None, None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(path) if input.is_none() => input = Some(path.into()),
            Short('o') | Long("output") => output = Some(parser.value()?.into()),
            Long("frame") => frame = Some(parser.value()?.string()?),
            Long("time") => {
                time = Some(parser.value()?.parse().map_err(|error| format!("--time: {error}"))?)
            }
            Short('h') | Long("help") => return Ok(Command::Print(HELP)),
            other => return Err(other.unexpected()),
        }
    }
    let (input, output) = (input.ok_or("FILE is missing")?, output.ok_or("-o OUT.png is missing")?);
    Ok(Command::Render(Options { input, output, frame, time }))
}

pub fn run(options: &Options) -> Result<(), Error> {
    let Options { input, output, .. } = options;
    let in_input = |error: Error| error.in_file(input);
    match load(input, output)? {
        Art::Map(_) if options.frame.is_some() => {
            Err(in_input(bad_frame("a map has no frames: use --time".into())))
        }
        Art::Map(map) => {
            map.to_image(options.time.unwrap_or(0)).map_err(in_input)?.save_png(output)
        }
        Art::Frames(atlas) => choose(&atlas, options).map_err(in_input)?.save_png(output),
    }
}

fn choose<'a>(atlas: &'a Atlas<Image>, options: &Options) -> Result<&'a Image, Error> {
    let at = |tag| &atlas[atlas.frame_at(tag, options.time.unwrap_or(0))];
    let Some(name) = options.frame.as_deref() else { return Ok(at("")) };
    let still = atlas.named(name).or_else(|| atlas.get(name.parse::<usize>().ok()?));
    match (still, atlas.tag(name), options.time) {
        (Some(image), _, None) => Ok(image),
        (_, Some(_), _) => Ok(at(name)),
        (Some(_), None, Some(_)) => {
            Err(bad_frame(format!("{name:?} is one frame, and --time needs a tag")))
        }
        (None, None, _) => Err(bad_frame(format!(
            "no frame or tag is named {name:?}, and the numbers go from 0 to {}",
            atlas.len() - 1
        ))),
    }
}

fn bad_frame(cause: String) -> Error {
    Error::Invalid { what: "--frame", cause }
}
