//! The two languages, and sentences with gaps in them.

use std::fmt::{self, Display};
use std::str::FromStr;

use blitgrid::Error;
use serde::{Deserialize, Serialize};

use crate::controls::Prompts;

/// A language of the arcade. It parses from and displays as `en` or `ja`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Japanese.
    #[serde(rename = "ja")]
    Japanese,
}

impl Lang {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    pub(crate) fn pick(self, text: Text) -> &'static str {
        match self {
            Self::English => text.0,
            Self::Japanese => text.1,
        }
    }
}

impl Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.pick(Text("en", "ja")))
    }
}

impl FromStr for Lang {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|lang| lang.to_string().eq_ignore_ascii_case(code));
        found.ok_or_else(|| Error::Invalid {
            what: "language",
            cause: format!("{code:?} is neither en nor ja"),
        })
    }
}

/// The same words in English and in Japanese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

/// A sentence whose `{0}`, `{1}`... are values, and whose `{confirm}`, `{move}`... are prompts.
pub struct Filled<'a> {
    pub template: &'static str,
    pub values: &'a [&'a dyn Display],
    pub lang: Lang,
    pub prompts: &'a Prompts,
}

impl Display for Filled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.template;
        while let Some((before, gap)) = rest.split_once('{')
            && let Some((name, after)) = gap.split_once('}')
        {
            f.write_str(before)?;
            if let Some(value) = name.parse().ok().and_then(|index: usize| self.values.get(index)) {
                write!(f, "{value}")?;
            } else {
                // A misspelt gap stays on screen, where the check of the text finds it.
                self.prompts
                    .write(f, name, self.lang)
                    .unwrap_or_else(|| write!(f, "{{{name}}}"))?;
            }
            rest = after;
        }
        f.write_str(rest)
    }
}
