//! Reads Music Macro Language a note at a time.
//!
//! It is all `const`, so that one reader checks a tune while compiling and
//! plays it with no allocation.

use super::tone::{Tone, Wave};

/// What is wrong at the reader's place.
type Read<T> = Result<T, &'static str>;

/// Bounds the time that nested repeats can take.
const MAX_STEPS: u32 = 1_000_000;
const MAX_DEPTH: usize = 4;

macro_rules! attempt {
    ($read:expr) => {
        match $read {
            Ok(value) => value,
            Err(cause) => return Err(cause),
        }
    };
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// Semitones above the A of 440 Hz, or `None` for a rest.
    key: Option<i32>,
    pub seconds: f64,
}

/// A place in one part of a tune, and the settings in force there.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    /// The next byte.
    pub at: usize,
    /// How many bytes have been read, counting each repeat.
    pub steps: u32,
    pub tempo: u32,
    octave: u32,
    /// In whole notes.
    length: f64,
    volume: u32,
    gate: u32,
    wave: (Wave, f32),
    pluck: bool,
    /// Where each open repeat begins, and how often it has been played.
    repeats: [(usize, u32); MAX_DEPTH],
    depth: usize,
}

impl Reader {
    pub const fn new(at: usize, tempo: u32) -> Self {
        Self {
            at,
            steps: 0,
            tempo,
            octave: 4,
            length: 0.25,
            volume: 12,
            gate: 7,
            wave: (Wave::Square, 0.5),
            pluck: false,
            repeats: [(0, 0); MAX_DEPTH],
            depth: 0,
        }
    }

    /// The next note or rest. At the end of the part it stays on the `;`.
    pub const fn next(&mut self, text: &[u8]) -> Read<Option<Note>> {
        loop {
            self.skip_space(text);
            if self.steps > MAX_STEPS {
                return Err("with its repeats the tune is past the limit of a million characters");
            }
            if self.at == text.len() || text[self.at] == b';' {
                return if self.depth == 0 { Ok(None) } else { Err("a [ has no ]") };
            }
            match self.take(text) {
                letter @ (b'a'..=b'g' | b'r') => {
                    return Ok(Some(attempt!(self.note(text, letter))));
                }
                command => attempt!(self.command(text, command)),
            }
        }
    }

    /// How the note that was last read sounds.
    pub fn tone(&self, note: Note) -> Option<Tone> {
        let (wave, duty) = self.wave;
        let concert_pitch = if wave == Wave::Noise { 16.0 * 440.0 } else { 440.0 };
        let hertz = concert_pitch * libm::exp2f(note.key? as f32 / 12.0);
        let tone = Tone::new(wave, hertz, note.seconds as f32 * self.gate as f32 / 8.0);
        let tone = tone.duty(duty).volume(self.volume as f32 / 15.0);
        Some(if self.pluck { tone.fade() } else { tone })
    }

    const fn note(&mut self, text: &[u8], letter: u8) -> Read<Note> {
        let mut key = None;
        if letter != b'r' {
            let mut semitone = [0, 2, -9, -7, -5, -4, -2][(letter - b'a') as usize];
            if self.eat(text, b"+") || self.eat(text, b"#") {
                semitone += 1;
            } else if self.eat(text, b"-") {
                semitone -= 1;
            }
            key = Some(semitone + 12 * (self.octave as i32 - 4));
        }
        let mut length = attempt!(self.note_length(text));
        self.skip_space(text);
        while self.eat(text, b"^") {
            length += attempt!(self.note_length(text));
            self.skip_space(text);
        }
        Ok(Note { key, seconds: length * 240.0 / self.tempo as f64 })
    }

    const fn command(&mut self, text: &[u8], command: u8) -> Read<()> {
        match command {
            b'o' => {
                self.octave = attempt!(self.number(text, 0, 8, "o takes an octave from 0 to 8"))
            }
            b'>' if self.octave < 8 => self.octave += 1,
            b'<' if self.octave > 0 => self.octave -= 1,
            b'>' | b'<' => return Err("this leaves the octaves from 0 to 8"),
            b'l' if self.at_digit(text) => self.length = attempt!(self.note_length(text)),
            b'l' => return Err("l takes a length from 1 to 192"),
            b't' => {
                self.tempo = attempt!(self.number(text, 10, 999, "t takes a tempo from 10 to 999"))
            }
            b'v' => {
                self.volume = attempt!(self.number(text, 0, 15, "v takes a volume from 0 to 15"))
            }
            b'q' => self.gate = attempt!(self.number(text, 1, 8, "q takes eighths from 1 to 8")),
            b'@' if self.eat(text, b"square") => self.wave = (Wave::Square, 0.5),
            b'@' if self.eat(text, b"pulse") => self.wave = (Wave::Square, 0.25),
            b'@' if self.eat(text, b"triangle") => self.wave.0 = Wave::Triangle,
            b'@' if self.eat(text, b"noise") => self.wave.0 = Wave::Noise,
            b'@' if self.eat(text, b"hold") => self.pluck = false,
            b'@' if self.eat(text, b"pluck") => self.pluck = true,
            b'@' => return Err("@ takes square, pulse, triangle, noise, hold or pluck"),
            b'[' if self.depth == MAX_DEPTH => return Err("repeats go at most 4 deep"),
            b'[' => {
                self.repeats[self.depth] = (self.at, 0);
                self.depth += 1;
            }
            b']' if self.depth == 0 => return Err("a ] has no ["),
            b']' => return self.repeat(text),
            _ => return Err("expected a note from a to g, or one of r o < > l t v q @ [ ] ;"),
        }
        Ok(())
    }

    const fn repeat(&mut self, text: &[u8]) -> Read<()> {
        let times = match self.at_digit(text) {
            true => attempt!(self.number(text, 1, 999, "] takes a count from 1 to 999")),
            false => 2,
        };
        let (start, played) = &mut self.repeats[self.depth - 1];
        *played += 1;
        if *played < times {
            self.at = *start;
        } else {
            self.depth -= 1;
        }
        Ok(())
    }

    /// A number or the default length, and then its dots.
    const fn note_length(&mut self, text: &[u8]) -> Read<f64> {
        let mut length = self.length;
        if self.at_digit(text) {
            length = 1.0 / attempt!(self.number(text, 1, 192, "a length is from 1 to 192")) as f64;
        }
        let mut dot = length;
        while self.eat(text, b".") {
            dot /= 2.0;
            length += dot;
        }
        Ok(length)
    }

    const fn number(
        &mut self,
        text: &[u8],
        least: u32,
        most: u32,
        fault: &'static str,
    ) -> Read<u32> {
        let (mut value, start) = (0, self.at);
        while self.at_digit(text) && value <= most {
            value = value * 10 + (self.take(text) - b'0') as u32;
        }
        if self.at > start && least <= value && value <= most { Ok(value) } else { Err(fault) }
    }

    /// Passes over white space, bar lines and comments.
    const fn skip_space(&mut self, text: &[u8]) {
        let mut comment = false;
        while self.at < text.len() {
            match text[self.at] {
                b'\n' | b'\r' => comment = false,
                b' ' | b'\t' | b'|' => {}
                b'/' if self.at + 1 < text.len() && text[self.at + 1] == b'/' => comment = true,
                _ if comment => {}
                _ => return,
            }
            self.take(text);
        }
    }

    const fn at_digit(&self, text: &[u8]) -> bool {
        self.at < text.len() && text[self.at].is_ascii_digit()
    }

    /// Passes over a word, if it comes next.
    const fn eat(&mut self, text: &[u8], word: &[u8]) -> bool {
        let (_, rest) = text.split_at(self.at);
        let found =
            rest.len() >= word.len() && rest.split_at(word.len()).0.eq_ignore_ascii_case(word);
        if found {
            self.at += word.len();
            self.steps += word.len() as u32;
        }
        found
    }

    const fn take(&mut self, text: &[u8]) -> u8 {
        self.at += 1;
        self.steps = self.steps.saturating_add(1);
        text[self.at - 1].to_ascii_lowercase()
    }
}
