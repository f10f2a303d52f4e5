//! Splitting text into lines as it is formatted.

use core::fmt::{self, Display, Write};
use core::ops::{ControlFlow, Range};

use super::breaks::{is_invisible, is_space, may_break};
use super::packed::{Glyph, Metrics, Packed};

/// The bytes of a line but for its trailing spaces, and its width at scale 1.
pub(super) struct Line {
    pub bytes: Range<usize>,
    pub width: i64,
}

/// What is drawn for a character.
#[inline]
pub(super) fn glyph<'a>(font: &Packed<'a>, character: char) -> Glyph<'a> {
    let shown = character != '\t' && !is_invisible(character);
    shown.then(|| font.find(character)).flatten().unwrap_or_else(|| stand_in(font, character))
}

/// What is drawn for a character that is blank, or that the font lacks.
#[cold]
fn stand_in<'a>(font: &Packed<'a>, character: char) -> Glyph<'a> {
    let blank = |spaces: u8| {
        let space = font.find(' ').map(|space| space.metrics.advance);
        let advance = space.unwrap_or((font.header.ascent / 2) as u8).saturating_mul(spaces);
        Glyph { metrics: Metrics { advance, ..Metrics::default() }, ..Glyph::default() }
    };
    match character {
        '\t' => blank(4),
        _ if is_invisible(character) => Glyph::default(),
        ' ' | '\u{a0}' => blank(1),
        '\u{3000}' => blank(2),
        _ => font.glyphs().next_back().unwrap_or_default().1,
    }
}

/// Visits each character that lies in a range of the text's bytes, with its offset.
pub(super) fn characters(
    text: &dyn Display,
    bytes: Range<usize>,
    visit: &mut dyn FnMut(usize, char) -> ControlFlow<()>,
) -> ControlFlow<()> {
    struct Reader<'a> {
        bytes: Range<usize>,
        offset: usize,
        visit: &'a mut dyn FnMut(usize, char) -> ControlFlow<()>,
        flow: ControlFlow<()>,
    }
    impl Write for Reader<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            let [from, to] = [self.bytes.start, self.bytes.end]
                .map(|end| end.saturating_sub(self.offset).min(piece.len()));
            let mut wanted = piece.get(from..to).unwrap_or_default().char_indices();
            if self.flow.is_continue() {
                self.flow = wanted.try_for_each(|(at, c)| (self.visit)(self.offset + from + at, c));
            }
            self.offset += piece.len();
            let goes_on = self.flow.is_continue() && self.offset < self.bytes.end;
            if goes_on { Ok(()) } else { Err(fmt::Error) }
        }
    }
    let mut reader = Reader { bytes, offset: 0, visit, flow: ControlFlow::Continue(()) };
    // A `Display` that fails has still given some text, and drawing reports nothing.
    let _ = write!(reader, "{text}");
    reader.flow
}

/// A place in the text: its byte, and how far the pen has come from the start of the line.
#[derive(Clone, Copy, Default)]
struct Place {
    byte: usize,
    x: i64,
}

/// Gives each line, broken to be at most `limit` wide unless one glyph is wider.
pub(super) fn lines(
    text: &dyn Display,
    font: &Packed,
    limit: Option<i64>,
    emit: &mut dyn FnMut(Line) -> ControlFlow<()>,
) {
    let (mut start, mut pen, mut previous) = (0, Place::default(), ' ');
    // The end of the last character that is no space.
    let mut ink = Place::default();
    // Where the line would end at the last chance to break, and where the next would start.
    let mut chance: Option<(Place, Place)> = None;
    // Testing the option each time compiles to a read of its unset half, which valgrind reports.
    let widest = limit.unwrap_or(i64::MAX);
    let fits = |x: i64| x <= widest;
    let whole = |start: usize, ink: Place, pen: Place| Line {
        bytes: start..ink.byte.max(start),
        width: if fits(pen.x) { pen.x } else { ink.x },
    };
    let flow = characters(text, 0..usize::MAX, &mut |byte, character| {
        let here = Place { byte, x: pen.x };
        pen.byte = byte + character.len_utf8();
        if character == '\n' {
            emit(whole(start, ink, pen))?;
            (start, pen.x, ink.x, chance) = (pen.byte, 0, 0, None);
            return ControlFlow::Continue(());
        }
        pen.x += i64::from(glyph(font, character).metrics.advance);
        if !is_space(character) && !is_invisible(character) {
            if limit.is_some() && ink.byte > start && may_break(previous, character) {
                chance = Some((ink, here));
            }
            let mut here = here;
            while !fits(pen.x) && ink.byte > start {
                let (end, next) = chance.take().unwrap_or((ink, here));
                emit(Line { bytes: start..end.byte, width: end.x })?;
                start = next.byte;
                [&mut pen, &mut ink, &mut here].into_iter().for_each(|place| place.x -= next.x);
            }
            ink = pen;
        }
        previous = character;
        ControlFlow::Continue(())
    });
    if flow.is_continue() && pen.byte > start {
        let _ = emit(whole(start, ink, pen));
    }
}
