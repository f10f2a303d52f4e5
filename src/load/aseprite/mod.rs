//! Aseprite's own files.
//!
//! They are parsed here because each crate for them falls short: `asefile` takes
//! memory by the sizes that a file claims, and `aseprite-loader` draws no tile
//! maps and refuses palettes of more than 256 colours.

mod blend;
mod parse;
mod render;

use alloc::{string::String, string::ToString, sync::Arc, vec::Vec};
use core::fmt::Display;

use crate::{AssetFile, Atlas, Error, Image, Load, Slice, Tag};

/// An Aseprite file with its layers still apart. To get what the editor shows,
/// load the file as an [`Atlas`] instead.
///
/// ```no_run
/// # use blitgrid::{prelude::*, Aseprite};
/// let knight = Aseprite::load("knight.aseprite")?;
/// let sword: Atlas = knight.only(&["Sword"])?.prepare();
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Aseprite {
    width: u16,
    height: u16,
    /// The bytes in a pixel: 4 for RGBA, 2 for grey and alpha, 1 for an index.
    depth: usize,
    transparent_index: u8,
    /// Whether each group is flattened first, and then blended as one layer.
    blends_groups: bool,
    layers: Vec<Layer>,
    frames: Vec<Frame>,
    tilesets: Vec<Tileset>,
    tags: Vec<Tag>,
    slices: Vec<Slice>,
}

#[derive(Clone, Debug)]
struct Layer {
    name: String,
    parent: Option<usize>,
    /// How many groups are around it.
    level: u16,
    visible: bool,
    is_group: bool,
    is_background: bool,
    mode: u16,
    opacity: u8,
    tileset: Option<u32>,
}

#[derive(Clone, Debug, Default)]
struct Frame {
    millis: u16,
    /// In order of layer.
    cels: Vec<Cel>,
    /// The palette entries that change from this frame on.
    colors: Vec<(u8, [u8; 4])>,
}

#[derive(Clone, Debug)]
struct Cel {
    layer: usize,
    z_index: i16,
    /// Linked cels share this.
    content: Arc<Content>,
}

#[derive(Debug)]
struct Content {
    x: i16,
    y: i16,
    opacity: u8,
    /// In pixels, or in tiles for a tile map.
    size: (usize, usize),
    kind: Kind,
    data: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Raw,
    Compressed,
    /// With the masks of a tile's ID and of its flips across, down and diagonally.
    Tiles([u32; 4]),
}

#[derive(Clone, Debug)]
struct Tileset {
    id: u32,
    count: usize,
    size: (usize, usize),
    /// Compressed. A tileset that lives in another file has none.
    data: Option<Vec<u8>>,
}

fn invalid(cause: impl Display) -> Error {
    Error::Invalid { what: "Aseprite file", cause: cause.to_string() }
}

impl Load for Aseprite {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        parse::file(file.bytes())
    }
}

impl Aseprite {
    /// The names of the layers and groups, from the bottom up.
    pub fn layers(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(|layer| &*layer.name)
    }

    /// The visible layers, blended as Aseprite exports them.
    ///
    /// # Errors
    /// A cel is damaged, or the layers are past the limits.
    pub fn flatten(&self) -> Result<Atlas<Image>, Error> {
        self.render(&self.shown(|layer, in_shown| layer.visible && in_shown != Some(false)))
    }

    /// The layers with these names, visible or not. A group brings its visible layers.
    ///
    /// # Errors
    /// No layer has one of the names, or as for [`flatten`](Self::flatten).
    pub fn only(&self, names: &[&str]) -> Result<Atlas<Image>, Error> {
        if let Some(name) = names.iter().find(|&&name| self.layers().all(|it| it != name)) {
            return Err(invalid(format_args!("it has no layer named {name:?}")));
        }
        let named = |layer: &Layer| names.contains(&&*layer.name);
        self.render(
            &self.shown(|layer, in_shown| named(layer) || layer.visible && in_shown == Some(true)),
        )
    }

    /// Decides for each layer, given what was decided for its group.
    fn shown(&self, decide: impl Fn(&Layer, Option<bool>) -> bool) -> Vec<bool> {
        let mut shown = Vec::<bool>::new();
        for layer in &self.layers {
            shown.push(decide(layer, layer.parent.map(|parent| shown[parent])));
        }
        shown
    }
}
