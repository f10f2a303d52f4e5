//! Images as the pixels of one format, with a key for what is transparent.

use alloc::collections::{BTreeMap, btree_map::Entry};
use alloc::{format, vec, vec::Vec};

use super::constant::{Numbers, Picture};
use super::invalid;
use crate::gfx::Layout;
use crate::{Color, Error, Image, Palette};

#[derive(Debug)]
pub(super) struct Encoder {
    pub layout: Layout,
    palette: Palette,
    /// Whether a new colour joins the palette, or takes the nearest in it.
    grows: bool,
    indexes: BTreeMap<[u8; 4], u8>,
}

impl Encoder {
    pub fn new(layout: Layout) -> Self {
        Self { layout, palette: Palette::new(&[]), grows: true, indexes: BTreeMap::new() }
    }

    pub fn nearest(palette: &Palette) -> Self {
        Self { palette: palette.clone(), grows: false, ..Self::new(Layout::Indexed) }
    }

    pub fn palette(&self) -> Option<&Palette> {
        (self.layout == Layout::Indexed).then_some(&self.palette)
    }

    pub fn color(&self, raw: u32) -> Color {
        self.layout.decode(raw, &self.palette)
    }

    pub fn encode(&mut self, images: &[&Image]) -> Result<Picture, Error> {
        let pixels = images.iter().flat_map(|image| image.as_bytes().as_chunks().0);
        let raws = pixels.map(|&bytes| self.raw(Color::from_bytes(bytes)));
        let raws = raws.collect::<Result<Vec<_>, _>>()?;
        if raws.is_empty() {
            return Err(invalid("it has no pixels".into()));
        }
        let key = raws.contains(&None).then(|| self.unused(&raws)).transpose()?;
        let mut raws = raws.into_iter().filter_map(|raw| raw.or(key));
        let word = if matches!(self.layout, Layout::Bgra | Layout::Rgb565) {
            self.layout.bytes()
        } else {
            1
        };
        let frames = images.iter().map(|image| {
            let raws = raws.by_ref().take(image.as_bytes().len() / 4);
            let pixels = Numbers::new(self.layout.bytes(), raws);
            (image.width(), image.height(), Numbers { size: word, ..pixels })
        });
        Ok(Picture { frames: frames.collect(), key })
    }

    /// `None` for a pixel that is to be the key.
    fn raw(&mut self, color: Color) -> Result<Option<u32>, Error> {
        Ok(Some(match self.layout {
            Layout::Rgba => self.layout.texel(color),
            _ if color.a < 128 => return Ok(None),
            Layout::Indexed => self.index(color.with_alpha(255))?.into(),
            _ => self.layout.encode(color.with_alpha(255), &self.palette),
        }))
    }

    fn index(&mut self, color: Color) -> Result<u8, Error> {
        Ok(match self.indexes.entry(color.to_bytes()) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) if self.grows => {
                let cause = "the pictures have over 256 colours: give a palette, or another format";
                let index = u8::try_from(self.palette.len()).map_err(|_| invalid(cause.into()))?;
                self.palette.set(index, color);
                *entry.insert(index)
            }
            Entry::Vacant(entry) => *entry.insert(self.palette.nearest(color)),
        })
    }

    /// Magenta or the last index, as is the custom, or else the first free value below it.
    fn unused(&self, raws: &[Option<u32>]) -> Result<u32, Error> {
        let customary = match self.layout {
            Layout::Indexed => 255,
            _ => self.layout.encode(Color::hex(0xff00ff), &self.palette),
        };
        let count = 1 << (8 * self.layout.bytes().min(3));
        let mut used = vec![false; count as usize];
        raws.iter().flatten().for_each(|raw| used[(raw % count) as usize] = true);
        let mut values = (0..count).map(|step| customary.wrapping_sub(step) % count);
        let free = values.find(|&raw| !used[raw as usize]).ok_or_else(|| {
            invalid(format!(
                "it uses all {count} values of its format, which leaves none for a key"
            ))
        })?;
        Ok(free | (customary - customary % count))
    }
}
