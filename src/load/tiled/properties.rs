//! Custom properties.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::xml::Element;
use crate::{Color, Error};

/// The custom properties of a map, a layer, a tile or an object. Each typed
/// look-up gives `None` for a property that is not there or has another type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(BTreeMap<String, Property>);

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// A check box.
    Bool(bool),
    /// A whole number, or an enum saved as one.
    Int(i64),
    /// A number.
    Float(f64),
    /// A string, a file's path, an enum saved by name, or a type that is newer than this reader.
    Text(String),
    /// A colour; transparent when it is unset.
    Color(Color),
    /// The [`id`](super::Object::id) of an object; 0 when it is unset.
    Object(u32),
    /// The members of a custom class that differ from their defaults.
    Class(Properties),
    /// A list.
    List(Vec<Property>),
}

impl Properties {
    /// A property of any type.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.get(name)
    }

    /// Every property, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.0.iter().map(|(name, value)| (&**name, value))
    }

    /// A check box.
    pub fn bool(&self, name: &str) -> Option<bool> {
        if let Property::Bool(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// A whole number.
    pub fn int(&self, name: &str) -> Option<i64> {
        if let Property::Int(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// A number, whole or not.
    pub fn float(&self, name: &str) -> Option<f64> {
        match *self.get(name)? {
            Property::Float(value) => Some(value),
            Property::Int(value) => Some(value as f64),
            _ => None,
        }
    }

    /// A string.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Property::Text(value) = self.get(name)? { Some(value) } else { None }
    }

    /// A colour.
    pub fn color(&self, name: &str) -> Option<Color> {
        if let Property::Color(value) = self.get(name)? { Some(*value) } else { None }
    }

    pub(super) fn read(owner: &Element) -> Result<Self, Error> {
        let mut properties = BTreeMap::new();
        for property in owner.all("properties").flat_map(|list| list.all("property")) {
            properties.insert(property.needed("name")?, Property::read(property)?);
        }
        Ok(Self(properties))
    }

    /// Takes the properties of a template or a tile that are not set here.
    pub(super) fn inherit(&mut self, base: &Self) {
        for (name, value) in &base.0 {
            self.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }
}

impl Property {
    fn read(element: &Element) -> Result<Self, Error> {
        Ok(match element.get("type").unwrap_or("string") {
            "bool" => Self::Bool(element.flag("value")?.unwrap_or(false)),
            "int" => Self::Int(element.or("value", 0)?),
            "float" => {
                Self::Float(element.read("value", "a number", |it| it.parse().ok())?.unwrap_or(0.0))
            }
            "color" => Self::Color(element.color("value")?.unwrap_or(Color::TRANSPARENT)),
            "object" => Self::Object(element.or("value", 0)?),
            "class" => Self::Class(Properties::read(element)?),
            "list" => Self::List(element.all("item").map(Self::read).collect::<Result<_, _>>()?),
            _ => Self::Text(element.get("value").unwrap_or(&element.text).into()),
        })
    }
}
