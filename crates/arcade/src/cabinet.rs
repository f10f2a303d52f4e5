//! All that the arcade knows of a game before it starts.

use std::collections::BTreeMap;

use crate::prelude::*;

/// What a game's picture in the menu covers.
pub const POSTER: Rect = Rect::new(0, 0, 184, 84);
/// What the picture on a page of help covers.
pub const PICTURE: Rect = Rect::new(0, 0, 560, 140);

/// Begins a game or resumes one.
type Begin = fn(&Start, &mut Tick) -> Result<Box<dyn Play>, Error>;

pub struct Cabinet {
    /// Its name on the command line, in the status line and among the saves.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub poster: fn(&mut Canvas, &Art),
    pub options: &'static [Choices],
    pub help: &'static [Page],
    pub scoring: Option<Scoring>,
    pub start: Begin,
}

/// One option of a game.
pub struct Choices {
    pub key: &'static str,
    pub label: Text,
    pub values: &'static [Text],
    pub default: usize,
}

/// One page of how to play.
pub struct Page {
    pub title: Text,
    pub body: Text,
    pub picture: Option<fn(&mut Canvas, &Ui)>,
}

/// What a game's best result counts.
#[derive(Clone, Copy)]
pub struct Scoring {
    pub measure: Text,
    pub lower_is_better: bool,
}

impl Choices {
    /// The value with this English name, or else with this number from 1.
    fn find(&self, value: &str) -> Result<usize, Error> {
        let named = self.values.iter().position(|each| each.0.eq_ignore_ascii_case(value));
        let numbered = || value.parse::<usize>().ok()?.checked_sub(1);
        let found = named.or_else(numbered).filter(|&index| index < self.values.len());
        found
            .ok_or_else(|| crate::not_among(self.key, value, self.values.iter().map(|each| each.0)))
    }
}

/// A value for each option of a game.
#[derive(Clone)]
pub struct Picks {
    options: &'static [Choices],
    indexes: Vec<usize>,
}

impl Picks {
    pub fn defaults(cabinet: &Cabinet) -> Self {
        let options = cabinet.options;
        Self { options, indexes: options.iter().map(|option| option.default).collect() }
    }

    /// Each option, and the index of its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Choices, usize)> {
        self.options.iter().zip(self.indexes.iter().copied())
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let Some(option) = self.options.iter().position(|option| option.key == key) else {
            return Err(crate::not_among("option", key, self.options.iter().map(|it| it.key)));
        };
        self.indexes[option] = self.options[option].find(value)?;
        Ok(())
    }

    /// Keys and English values, which outlast a change in their order.
    pub fn names(&self) -> BTreeMap<String, String> {
        self.iter()
            .map(|(option, index)| (option.key.into(), option.values[index].0.into()))
            .collect()
    }
}
