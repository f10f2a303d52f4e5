//! Tunes written as text.

use alloc::{format, sync::Arc};

use super::mml::Reader;
use crate::Error;

const MAX_PARTS: usize = 8;

/// A jingle or a song of up to eight parts, in Music Macro Language.
///
/// ```
/// # use blitgrid::prelude::*;
/// const WIN: Tune = Tune::new("t120 l8 o5 c e g r >c2 ; @triangle o3 c4 g4 >c2");
/// assert_eq!(WIN.seconds(), 2.0);
/// ```
///
/// | Write | For |
/// |---|---|
/// | `c` `d` `e` `f` `g` `a` `b`, `r` | A note or a rest. `+` or `#` sharpens it, and `-` flattens it |
/// | `c4`, `c8.`, `c2^8` | Its length: a quarter, a dotted eighth, a half tied to an eighth |
/// | `l8` | The length of notes that give none: 4 at first |
/// | `o5`, `>`, `<` | The octave, up one, down one. It starts at 4, whose `a` is 440 Hz |
/// | `t150` | Quarters a minute: 120 at first. Every part starts at the first part's |
/// | `v15` | The volume, from 0 to 15: 12 at first |
/// | `q4` | The eighths of its length for which a note sounds: 7 at first |
/// | `@square` `@pulse` `@triangle` `@noise` | The waveform |
/// | `@hold` `@pluck` | Whether notes keep their level or die away |
/// | `[c e]3` | A repeat: twice unless it says |
/// | `;` | The start of another part |
///
/// Letter case, white space and `|` do not matter, and `//` starts a comment.
#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    text: Text,
    outline: Outline,
}

#[derive(Clone, Debug, PartialEq)]
enum Text {
    Static(&'static str),
    Shared(Arc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Outline {
    starts: [u32; MAX_PARTS],
    parts: usize,
    tempo: u32,
    seconds: f64,
}

impl Tune {
    /// A tune for a `const`.
    ///
    /// # Panics
    /// The text has a mistake. In a constant that stops the build:
    ///
    /// ```compile_fail
    /// const WRONG: blitgrid::Tune = blitgrid::Tune::new("c d h");
    /// ```
    pub const fn new(text: &'static str) -> Self {
        match check(text.as_bytes()) {
            Ok(outline) => Self { text: Text::Static(text), outline },
            Err((_, cause)) => panic!("{}", cause),
        }
    }

    /// Reads a tune while the game runs.
    ///
    /// # Errors
    /// The text has a mistake. The error names its line and column.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let outline = check(text.as_bytes()).map_err(|(at, cause)| {
            let read = &text[..text.ceil_char_boundary(at)];
            let (line, column) =
                (read.lines().count().max(1), read.lines().last().unwrap_or("").chars().count());
            Error::Invalid { what: "tune", cause: format!("line {line}, column {column}: {cause}") }
        })?;
        Ok(Self { text: Text::Shared(text.into()), outline })
    }

    /// How long its longest part lasts.
    pub const fn seconds(&self) -> f64 {
        self.outline.seconds
    }

    pub(super) fn text(&self) -> &[u8] {
        match &self.text {
            Text::Static(text) => text.as_bytes(),
            Text::Shared(text) => text.as_bytes(),
        }
    }

    /// A reader at the start of each part.
    pub(super) fn parts(&self) -> impl Iterator<Item = Reader> {
        let Outline { starts, parts, tempo, .. } = self.outline;
        starts.into_iter().take(parts).map(move |start| Reader::new(start as usize, tempo))
    }
}

/// Plays the text through. An error has the byte after its place.
const fn check(text: &[u8]) -> Result<Outline, (usize, &'static str)> {
    let mut outline = Outline { starts: [0; MAX_PARTS], parts: 0, tempo: 120, seconds: 0.0 };
    let (mut start, mut steps) = (0, 0);
    while start < text.len() {
        let (mut reader, mut seconds) = (Reader::new(start, outline.tempo), 0.0);
        reader.steps = steps;
        loop {
            match reader.next(text) {
                Ok(Some(note)) => {
                    if outline.parts == 0 && seconds == 0.0 {
                        outline.tempo = reader.tempo;
                    }
                    seconds += note.seconds;
                }
                Ok(None) => break,
                Err(cause) => return Err((reader.at, cause)),
            }
        }
        if seconds > 0.0 {
            if outline.parts == MAX_PARTS {
                return Err((start, "a tune has at most 8 parts"));
            }
            outline.starts[outline.parts] = start as u32;
            outline.parts += 1;
        } else if outline.parts == 0 {
            outline.tempo = reader.tempo;
        }
        outline.seconds = outline.seconds.max(seconds);
        (start, steps) = (reader.at + 1, reader.steps + 1);
    }
    if outline.parts == 0 { Err((text.len(), "it has no notes")) } else { Ok(outline) }
}
