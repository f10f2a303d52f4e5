//! Replays to text.

use core::fmt::{self, Display, Formatter, Write};

use super::{FORMAT_VERSION, MAGIC, Replay, Step};
use crate::{Event, Point};

/// One line of a replay's body: a tick, and what happened on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line(pub(crate) u64, pub(crate) Step);

impl Display for Line {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.0)?;
        let event = match self.1 {
            Step::Event(event) => event,
            Step::Hash(hash) => return writeln!(f, "hash {hash:016x}"),
            Step::End => return writeln!(f, "end"),
        };
        let way = |down| if down { "down" } else { "up" };
        match event {
            Event::Key(key, down) => writeln!(f, "key {} {}", key.name(), way(down)),
            Event::Mouse(button, down) => writeln!(f, "mouse {} {}", button.name(), way(down)),
            Event::Pad(seat, pad, down) => writeln!(f, "pad {seat} {} {}", pad.name(), way(down)),
            Event::Axis(seat, axis, value) => writeln!(f, "axis {seat} {} {value}", axis.name()),
            Event::Pointer(Point { x, y }) => writeln!(f, "pointer {x} {y}"),
            Event::Resting(Some(Point { x, y })) => writeln!(f, "resting {x} {y}"),
            Event::Resting(None) => writeln!(f, "leave"),
            Event::Wheel(Point { x, y }) => writeln!(f, "wheel {x} {y}"),
            Event::Text(c) => writeln!(f, "text {}", Quoted(c.encode_utf8(&mut [0; 4]).as_bytes())),
            Event::Plug(seat, true) => writeln!(f, "plug {seat}"),
            Event::Plug(seat, false) => writeln!(f, "unplug {seat}"),
            Event::Blur => writeln!(f, "blur"),
            Event::Fullscreen(true) => writeln!(f, "fullscreen"),
            Event::Fullscreen(false) => writeln!(f, "windowed"),
        }
    }
}

impl Replay {
    /// The lines before the first tick's.
    pub(crate) fn header(&self) -> impl Display {
        fmt::from_fn(|f| {
            let start = &self.start;
            writeln!(f, "{MAGIC} {FORMAT_VERSION}")?;
            for (field, value) in [("game", &start.game), ("version", &start.version)] {
                if !value.is_empty() {
                    writeln!(f, "{field} {}", Quoted(value.as_bytes()))?;
                }
            }
            writeln!(f, "rate {}\nseed {}", self.rate, start.seed)?;
            for (name, value) in &start.options {
                writeln!(f, "option {} {}", Quoted(name.as_bytes()), Quoted(value.as_bytes()))?;
            }
            for (field, files) in [("save", &start.saves), ("file", &start.files)] {
                for (name, bytes) in files {
                    // A line for each of the file's own, so that it stays readable.
                    let parts = bytes.split_inclusive(|&byte| byte == b'\n');
                    for part in parts.chain(bytes.is_empty().then_some(&[][..])) {
                        writeln!(f, "{field} {} {}", Quoted(name.as_bytes()), Quoted(part))?;
                    }
                }
            }
            Ok(())
        })
    }
}

impl Display for Replay {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.header().fmt(f)?;
        self.lines.iter().try_for_each(|line| line.fmt(f))?;
        Line(self.end, Step::End).fmt(f)
    }
}

/// Any bytes as one line of printable text.
struct Quoted<'a>(&'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let escape = |f: &mut Formatter<'_>, bytes: &[u8]| {
            bytes.iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))
        };
        f.write_char('"')?;
        for chunk in self.0.utf8_chunks() {
            for c in chunk.valid().chars() {
                match c {
                    '"' | '\\' => write!(f, "\\{c}")?,
                    '\n' => f.write_str("\\n")?,
                    _ if c.is_control() => escape(f, c.encode_utf8(&mut [0; 4]).as_bytes())?,
                    _ => f.write_char(c)?,
                }
            }
            escape(f, chunk.invalid())?;
        }
        f.write_char('"')
    }
}
