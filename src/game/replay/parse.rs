//! Text to replays. Every error names its line.

use alloc::{borrow::Cow, format, string::String, vec::Vec};
use core::str::FromStr;

use super::{FORMAT_VERSION, Line, MAGIC, Replay, Step};
use crate::game::setup::Start;
use crate::{Axis, Control, Error, Event, Mouse, Point, SEATS};

type Parsed<T> = Result<T, String>;

impl Replay {
    /// Reads a replay's text.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let text = text.as_ref();
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let replay = Self { start: Start::default(), rate: 60.0, lines: Vec::new(), end: 0 };
        let mut parser = Parser { replay, part: Part::Magic, fields: Vec::new() };
        let fault = |line: usize, cause: &str| Error::Invalid {
            what: "replay",
            cause: format!("line {line}: {cause}"),
        };
        let mut number = 0;
        let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
        for line in lines.flat_map(|line| line.trim_ascii_end().split(|&byte| byte == b'\r')) {
            number += 1;
            let line = str::from_utf8(line).map_err(|_| fault(number, "this is not UTF-8 text"))?;
            parser.line(&mut Words(line)).map_err(|cause| fault(number, &cause))?;
        }
        match parser.part {
            Part::Ended => Ok(parser.replay),
            Part::Magic => Err(fault(number, "it is empty")),
            _ => Err(fault(number, "it is cut off here: the last line should be `TICK end`")),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Magic,
    Header,
    Body,
    Ended,
}

struct Parser {
    replay: Replay,
    part: Part,
    /// The header's single-valued fields so far.
    fields: Vec<String>,
}

impl Parser {
    fn line(&mut self, words: &mut Words) -> Parsed<()> {
        if words.is_empty() {
            return Ok(());
        }
        let numbered = words.0.starts_with(|c: char| c.is_ascii_digit());
        match self.part {
            Part::Magic => self.magic(words)?,
            Part::Header if !numbered => self.field(words)?,
            Part::Header | Part::Body => self.step(words)?,
            Part::Ended => return Err("there is more after the end".into()),
        }
        if words.is_empty() { Ok(()) } else { Err(unexpected(words.0, "the end of the line")) }
    }

    fn magic(&mut self, words: &mut Words) -> Parsed<()> {
        if !words.word().eq_ignore_ascii_case(MAGIC) {
            return Err(format!("a replay begins with `{MAGIC} {FORMAT_VERSION}`"));
        }
        self.part = Part::Header;
        match words.number("a format version")? {
            FORMAT_VERSION => Ok(()),
            0 => Err("there is no format 0".into()),
            newer => Err(format!("format {newer} is newer than {FORMAT_VERSION}: update the game")),
        }
    }

    fn field(&mut self, words: &mut Words) -> Parsed<()> {
        let start = &mut self.replay.start;
        let word = words.word();
        let field = word.to_ascii_lowercase();
        match field.as_str() {
            "game" => start.game = words.text()?,
            "version" => start.version = words.text()?,
            "seed" => start.seed = words.number("a seed")?,
            "rate" => {
                let expected = "a rate from 1 to 1000";
                self.replay.rate = words.read(expected, |word| {
                    word.parse().ok().filter(|rate| (1.0..=1000.0).contains(rate))
                })?;
            }
            "option" => {
                let repeated = start.options.insert(words.text()?, words.text()?).is_some();
                return if repeated { Err("this option is given twice".into()) } else { Ok(()) };
            }
            "save" | "file" => {
                let files = if field == "save" { &mut start.saves } else { &mut start.files };
                files.entry(words.text()?).or_default().extend(words.bytes()?);
                return Ok(());
            }
            _ => {
                return Err(unexpected(
                    word,
                    "a tick, or game, version, rate, seed, option, save or file",
                ));
            }
        }
        if self.fields.contains(&field) {
            return Err(format!("the {field} is given twice"));
        }
        self.fields.push(field);
        Ok(())
    }

    fn step(&mut self, words: &mut Words) -> Parsed<()> {
        let replay = &mut self.replay;
        let tick: u64 = words.number("a tick")?;
        if tick < replay.end {
            return Err(format!("tick {tick} comes after tick {}", replay.end));
        }
        if tick as f64 > Replay::MAX_SECONDS * replay.rate {
            return Err(format!("tick {tick} is past the limit of 24 hours"));
        }
        (replay.end, self.part) = (tick, Part::Body);
        let mut kind = Cow::from(words.word());
        if kind.bytes().any(|byte| byte.is_ascii_uppercase()) {
            kind.to_mut().make_ascii_lowercase();
        }
        match &*kind {
            "end" => self.part = Part::Ended,
            "hash" => {
                let hash = words.read("16 hexadecimal digits", |word| {
                    u64::from_str_radix(word, 16).ok().filter(|_| word.len() == 16)
                })?;
                replay.lines.push(Line(tick, Step::Hash(hash)));
            }
            kind => {
                events(kind, words, |event| replay.lines.push(Line(tick, Step::Event(event))))?;
                if tick == 0 {
                    return Err("the first tick that can have an event is 1".into());
                }
            }
        }
        Ok(())
    }
}

/// Gives the events that the rest of a line stands for.
fn events(kind: &str, words: &mut Words, mut add: impl FnMut(Event)) -> Parsed<()> {
    let event = match kind {
        "key" | "mouse" | "pad" => {
            let seat = if kind == "pad" { words.seat()? } else { 0 };
            let control = words.read("a key or button", |name| Control::from_names(kind, name))?;
            let ways: &[bool] = words.read("down, up or press", |way| {
                let known: [(_, &[bool]); 3] =
                    [("down", &[true]), ("up", &[false]), ("press", &[true, false])];
                known
                    .into_iter()
                    .find(|known| way.eq_ignore_ascii_case(known.0))
                    .map(|known| known.1)
            })?;
            ways.iter().for_each(|&down| add(Event::button(seat, control, down)));
            return Ok(());
        }
        "click" => {
            add(Event::Pointer(words.point()?));
            add(Event::Mouse(Mouse::Left, true));
            Event::Mouse(Mouse::Left, false)
        }
        "text" => return words.text().map(|text| text.chars().map(Event::Text).for_each(add)),
        "axis" => Event::Axis(
            words.seat()?,
            words.read("an axis", Axis::from_name)?,
            words.number("a value from -32767 to 32767")?,
        ),
        "pointer" => Event::Pointer(words.point()?),
        "resting" => Event::Resting(Some(words.point()?)),
        "leave" => Event::Resting(None),
        "wheel" => Event::Wheel(words.point()?),
        "plug" | "unplug" => Event::Plug(words.seat()?, kind == "plug"),
        "blur" => Event::Blur,
        "fullscreen" | "windowed" => Event::Fullscreen(kind == "fullscreen"),
        _ => return Err(unexpected(kind, "an event, hash or end")),
    };
    add(event);
    Ok(())
}

fn unexpected(found: &str, expected: &str) -> String {
    match found.trim_end().chars().take(40).collect::<String>() {
        found if found.is_empty() => format!("expected {expected}, but the line ends"),
        found => format!("expected {expected}, not {found:?}"),
    }
}

/// What is left of a line.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// Skips space and any comment, and says whether that was all.
    #[inline]
    fn is_empty(&mut self) -> bool {
        if self.0.starts_with(|c: char| c == '#' || !c.is_ascii_graphic()) {
            self.0 = self.0.trim_start();
            if self.0.starts_with('#') {
                self.0 = "";
            }
        }
        self.0.is_empty()
    }

    #[inline]
    fn word(&mut self) -> &'a str {
        self.is_empty();
        let plain = self.0.bytes().take_while(u8::is_ascii_graphic).count();
        let word;
        (word, self.0) = match self.0.as_bytes().get(plain) {
            None => (self.0, ""),
            Some(b' ') => (&self.0[..plain], &self.0[plain + 1..]),
            Some(_) => self.0.split_once(char::is_whitespace).unwrap_or((self.0, "")),
        };
        word
    }

    fn read<T>(&mut self, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Parsed<T> {
        let word = self.word();
        parse(word).ok_or_else(|| unexpected(word, expected))
    }

    fn number<T: FromStr>(&mut self, expected: &str) -> Parsed<T> {
        self.read(expected, |word| word.parse().ok())
    }

    fn seat(&mut self) -> Parsed<u8> {
        self.read("a seat from 0 to 3", |word| word.parse().ok().filter(|&seat| seat < SEATS))
    }

    fn point(&mut self) -> Parsed<Point> {
        Ok(Point::new(self.number("a whole number for x")?, self.number("a whole number for y")?))
    }

    fn text(&mut self) -> Parsed<String> {
        String::from_utf8(self.bytes()?).map_err(|_| "this string is not UTF-8".into())
    }

    /// A quoted string, or a bare word.
    fn bytes(&mut self) -> Parsed<Vec<u8>> {
        if self.is_empty() || self.0.starts_with(['\'', '\u{2018}', '\u{201c}']) {
            return Err(unexpected(self.0, "a word, or a string in plain \" quotes"));
        }
        let Some(mut rest) = self.0.strip_prefix('"') else { return Ok(self.word().into()) };
        let mut bytes = Vec::new();
        loop {
            let stop = rest.find(['"', '\\']).ok_or("this string has no closing quote")?;
            bytes.extend(rest[..stop].bytes());
            let (byte, length) = match rest.as_bytes()[stop..] {
                [b'"', ..] => {
                    self.0 = &rest[stop + 1..];
                    return Ok(bytes);
                }
                [_, byte @ (b'"' | b'\\'), ..] => (Some(byte), 2),
                [_, b'n', ..] => (Some(b'\n'), 2),
                [_, b'x', high, low, ..] => {
                    let digit = |byte| char::from(byte).to_digit(16);
                    (digit(high).zip(digit(low)).map(|(high, low)| (high * 16 + low) as u8), 4)
                }
                _ => (None, 0),
            };
            bytes.push(byte.ok_or_else(|| unexpected(&rest[stop..], r#"\n, \", \\ or \xNN"#))?);
            rest = &rest[stop + length..];
        }
    }
}
