//! Any text as an identifier that is safe in both languages.

use alloc::collections::{BTreeMap, btree_map::Entry};
use alloc::{format, string::String, vec::Vec};

use crate::Error;

/// The identifiers in use, each with the last number that was put after it.
#[derive(Debug, Default)]
pub(super) struct Names(BTreeMap<String, u32>);

impl Names {
    /// The identifier for a name that the user chose.
    pub fn claim(&mut self, name: &str) -> Result<String, Error> {
        let identifier = identifier(name);
        let cause = match self.0.entry(identifier.clone()) {
            _ if identifier.is_empty() => format!("{name:?} has no letter or digit"),
            Entry::Occupied(_) => format!("{name:?} becomes {identifier}, which is taken"),
            Entry::Vacant(entry) => {
                entry.insert(1);
                return Ok(identifier);
            }
        };
        Err(Error::Invalid { what: "name", cause })
    }

    /// The identifier for a name from inside a file. Those may repeat, so a taken one is numbered.
    pub fn derive(&mut self, name: &str) -> String {
        let plain = identifier(name);
        let mut identifier = plain.clone();
        while self.0.contains_key(&identifier) {
            let number = self.0.entry(plain.clone()).or_default();
            *number += 1;
            identifier = format!("{plain}_{number}");
        }
        self.0.insert(identifier.clone(), 1);
        identifier
    }
}

/// ASCII capitals and digits, so that it is no keyword. Another letter is spelled by its code.
fn identifier(name: &str) -> String {
    let spelled = name.chars().map(|it| match it {
        _ if it.is_ascii_alphanumeric() => it.to_ascii_uppercase().into(),
        _ if it.is_alphanumeric() => format!(" U{:04X} ", u32::from(it)),
        _ => " ".into(),
    });
    let words = spelled.collect::<String>().split_whitespace().collect::<Vec<_>>().join("_");
    if words.starts_with(|it: char| it.is_ascii_digit()) { format!("N{words}") } else { words }
}
