//! XML as a tree whose size and depth are bounded, and whose errors name a line and a field.

use alloc::{borrow::Cow, format, vec::Vec};
use core::{fmt::Display, str::FromStr};

use quick_xml::events::{BytesStart, Event, attributes::Attributes};
use quick_xml::{Reader, XmlVersion, escape};

use super::MAX_CELLS;
use crate::{Color, Error};

const MAX_DEPTH: usize = 100;
const MAX_ELEMENTS: usize = 1 << 20;

pub(super) struct Element<'a> {
    pub name: &'a str,
    pub text: Cow<'a, str>,
    pub children: Vec<Element<'a>>,
    /// The `<tile>` children of layer data, which would be too many to keep as elements.
    pub gids: Vec<u32>,
    /// The bytes that the element takes in the file.
    pub len: usize,
    attributes: Vec<(&'a str, Cow<'a, str>)>,
    /// The file up to the element.
    before: &'a str,
}

pub(super) fn invalid(cause: impl Display) -> Error {
    Error::Invalid { what: "Tiled file", cause: format!("{cause}") }
}

fn at_line(before: &[u8], cause: impl Display) -> Error {
    let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
    invalid(format_args!("line {line}: {cause}"))
}

/// quick-xml's own message only gives the kind of fault.
fn detail(error: &quick_xml::Error) -> &dyn Display {
    core::error::Error::source(error).unwrap_or(error)
}

/// Parses a document whose root element has this name.
pub(super) fn parse<'a>(text: &'a str, root: &str) -> Result<Element<'a>, Error> {
    if text.trim_start().starts_with('{') {
        return Err(invalid(format_args!(
            "a {root} in JSON is not supported: save it in Tiled's XML format (TMX, TSX or TX)"
        )));
    }
    let mut reader = Reader::from_str(text);
    let (mut open, mut elements, mut cells) = (Vec::<Element>::new(), 0, 0);
    loop {
        let start = reader.buffer_position() as usize;
        let fail = |cause: &dyn Display| at_line(&text.as_bytes()[..start], cause);
        let event = reader.read_event().map_err(|error| fail(detail(&error)))?;
        let end = reader.buffer_position() as usize;
        if let Event::Start(tag) | Event::Empty(tag) = &event {
            if open.len() == MAX_DEPTH {
                return Err(fail(&format_args!(
                    "elements nest deeper than the limit of {MAX_DEPTH}"
                )));
            }
            let element = Element::new(text, start, tag).map_err(|error| fail(detail(&error)))?;
            if open.is_empty() && element.name != root {
                return Err(element.error(format_args!("expected a <{root}>")));
            }
            open.push(element);
        }
        let more = match event {
            Event::Text(more) => more.xml10_content(),
            Event::CData(more) => more.xml10_content(),
            Event::GeneralRef(_) => escape::unescape(&text[start..end]).map_err(|it| fail(&it))?,
            Event::End(_) | Event::Empty(_) => {
                let mut element = open.pop().ok_or_else(|| fail(&"a stray end tag"))?;
                element.len = end - element.before.len();
                let Some(parent) = open.last_mut() else { return Ok(element) };
                if element.name == "tile" && matches!(parent.name, "data" | "chunk") {
                    parent.gids.push(element.or("gid", 0)?);
                    cells += 1;
                } else {
                    parent.children.push(element);
                    elements += 1;
                }
                if cells > MAX_CELLS || elements > MAX_ELEMENTS {
                    return Err(fail(&format_args!(
                        "more than the limit of {MAX_CELLS} cells or {MAX_ELEMENTS} other elements"
                    )));
                }
                continue;
            }
            Event::Eof => {
                return Err(match open.last() {
                    Some(element) => element.error("the file is truncated before its end tag"),
                    None => invalid(format_args!("there is no <{root}> in it")),
                });
            }
            _ => continue,
        };
        match open.last_mut() {
            Some(element) if element.text.is_empty() => element.text = more,
            Some(element) if element.children.is_empty() && element.gids.is_empty() => {
                element.text.to_mut().push_str(&more);
            }
            _ => {}
        }
    }
}

impl<'a> Element<'a> {
    fn new(text: &'a str, start: usize, tag: &BytesStart) -> Result<Self, quick_xml::Error> {
        // Taken from the text again, so that it can be borrowed for longer than the event.
        let inner = &text[start + 1..][..tag.len()];
        let name = &inner[..tag.name().0.len()];
        let mut attributes = Vec::new();
        for attribute in Attributes::new(inner, name.len()).with_checks(false) {
            let attribute = attribute?;
            attributes
                .push((attribute.key.0, attribute.normalized_value(XmlVersion::Implicit1_0)?));
        }
        let (children, gids, before) = (Vec::new(), Vec::new(), &text[..start]);
        Ok(Self { name, text: "".into(), children, gids, len: 0, attributes, before })
    }

    pub fn error(&self, cause: impl Display) -> Error {
        let name = self.get("name").map_or("".into(), |name| format!(" name={name:?}"));
        at_line(self.before.as_bytes(), format_args!("<{:.40}{name:.60}>: {cause}", self.name))
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &'static str) -> Option<&Self> {
        self.all(name).next()
    }

    pub fn get(&self, field: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| *name == field).map(|(_, value)| &**value)
    }

    /// What Tiled has called both `type` and `class`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type"))
    }

    /// Reads a field, if it is there. `expected` says what `read` takes.
    pub fn read<T>(
        &self,
        field: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.get(field) else { return Ok(None) };
        let fail = || {
            let value = format!("{value:.40}");
            self.error(format_args!("{field} is {value:?}, and should be {expected}"))
        };
        read(value.trim()).map(Some).ok_or_else(fail)
    }

    pub fn whole<T: FromStr>(&self, field: &str) -> Result<Option<T>, Error> {
        self.read(field, "a whole number in range", |value| value.parse().ok())
    }

    pub fn or<T: FromStr>(&self, field: &str, default: T) -> Result<T, Error> {
        Ok(self.whole(field)?.unwrap_or(default))
    }

    pub fn needed<T: FromStr>(&self, field: &str) -> Result<T, Error> {
        self.whole(field)?.ok_or_else(|| self.error(format_args!("{field} is missing")))
    }

    pub fn float(&self, field: &str) -> Result<Option<f32>, Error> {
        self.read(field, "a number", |value| value.parse().ok().filter(|it: &f32| it.is_finite()))
    }

    pub fn flag(&self, field: &str) -> Result<Option<bool>, Error> {
        self.read(field, "1, 0, true or false", |value| match &*value.to_ascii_lowercase() {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        })
    }

    pub fn color(&self, field: &str) -> Result<Option<Color>, Error> {
        let color = self.read(field, "#RRGGBB or #AARRGGBB", |value| {
            let digits = value.trim_start_matches('#');
            match (digits.len(), u32::from_str_radix(digits, 16)) {
                (0, _) => Some(None),
                (6, Ok(rgb)) => Some(Some(Color::hex(rgb))),
                (8, Ok(argb)) => Some(Some(Color::hex(argb).with_alpha((argb >> 24) as u8))),
                _ => None,
            }
        });
        color.map(Option::flatten)
    }

    /// Reads a field that is one of a few words.
    pub fn choice<T: Copy>(&self, field: &str, words: &[(&str, T)]) -> Result<Option<T>, Error> {
        let Some(value) = self.get(field) else { return Ok(None) };
        let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(value.trim()));
        found.map(|&(_, choice)| Some(choice)).ok_or_else(|| {
            let known = words.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
            let value = format!("{value:.40}");
            self.error(format_args!("{field} {value:?} is not supported, only: {known}"))
        })
    }
}
