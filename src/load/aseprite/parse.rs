//! The chunks of an Aseprite file. Pixels stay compressed until they are drawn.

use alloc::{format, string::String, sync::Arc, vec::Vec};

use super::{Aseprite, Cel, Content, Frame, Kind, Layer, Tileset, blend, invalid};
use crate::gfx::check_size;
use crate::load::picture::check_total;
use crate::{Error, Point, Rect, Slice, SliceKey, Tag};

/// Why a part of the file cannot be read.
type Parsed<T> = Result<T, String>;

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, len: usize) -> Parsed<&'a [u8]> {
        self.0.split_off(..len).ok_or_else(|| "it is truncated".into())
    }

    fn array<const N: usize>(&mut self) -> Parsed<[u8; N]> {
        self.take(N).map(|bytes| core::array::from_fn(|i| bytes[i]))
    }

    fn byte(&mut self) -> Parsed<u8> {
        self.array().map(u8::from_le_bytes)
    }

    fn word(&mut self) -> Parsed<u16> {
        self.array().map(u16::from_le_bytes)
    }

    fn short(&mut self) -> Parsed<i16> {
        self.array().map(i16::from_le_bytes)
    }

    fn dword(&mut self) -> Parsed<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn long(&mut self) -> Parsed<i32> {
        self.array().map(i32::from_le_bytes)
    }

    fn size(&mut self) -> Parsed<(usize, usize)> {
        Ok((self.word()?.into(), self.word()?.into()))
    }

    fn rect(&mut self) -> Parsed<Rect> {
        Ok(Rect::new(self.long()?, self.long()?, self.long()?, self.long()?))
    }

    fn string(&mut self) -> Parsed<String> {
        let len = self.word()?.into();
        Ok(String::from_utf8_lossy(self.take(len)?).into())
    }

    /// A frame or a chunk, which starts with a length that counts itself.
    fn block(&mut self) -> Parsed<Self> {
        let len = self.dword()? as usize;
        self.take(len.saturating_sub(4)).map(Self)
    }
}

pub(super) fn file(bytes: &[u8]) -> Result<Aseprite, Error> {
    if bytes.get(4..6).is_some_and(|magic| magic != [0xe0, 0xa5]) {
        return Err(invalid("it does not start with Aseprite's header"));
    }
    let mut bytes = Bytes(bytes);
    let header = bytes.take(128).map_err(invalid)?;
    let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let [frames, width, height, bits, flags, speed] = [6, 8, 10, 12, 14, 18].map(word);
    check_size(width.into(), height.into())?;
    let pixels = u64::from(frames) * u64::from(width) * u64::from(height);
    check_total("Aseprite file", pixels)?;
    if pixels == 0 {
        return Err(invalid(format_args!("{frames} frames of {width}x{height} have no pixels")));
    }
    if !matches!(bits, 8 | 16 | 32) {
        return Err(invalid(format_args!("a colour depth of {bits} bits is not supported")));
    }
    let mut file = Aseprite {
        width,
        height,
        depth: usize::from(bits / 8),
        transparent_index: header[28],
        blends_groups: flags & 2 != 0,
        layers: Vec::new(),
        frames: Vec::new(),
        tilesets: Vec::new(),
        tags: Vec::new(),
        slices: Vec::new(),
    };
    let mut has_new_palette = false;
    for number in 0..frames {
        let frame = bytes.block().and_then(|frame| file.frame(frame, &mut has_new_palette));
        let frame = frame.map_err(|cause| invalid(format_args!("frame {number}: {cause}")))?;
        file.frames
            .push(Frame { millis: if frame.millis == 0 { speed } else { frame.millis }, ..frame });
    }
    if flags & 1 == 0 {
        file.layers.iter_mut().for_each(|layer| layer.opacity = 255);
    }
    file.tilesets.sort_by_key(|tileset| tileset.id);
    Ok(file)
}

impl Aseprite {
    fn frame(&mut self, mut bytes: Bytes, has_new_palette: &mut bool) -> Parsed<Frame> {
        if bytes.word()? != 0xf1fa {
            return Err("it does not start with a frame's header".into());
        }
        let (old_count, millis, _, count) =
            (bytes.word()?, bytes.word()?, bytes.word()?, bytes.dword()?);
        let mut frame = Frame { millis, ..Frame::default() };
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            let mut chunk = bytes.block()?;
            let (name, read) = match chunk.word()? {
                0x0004 if !*has_new_palette => ("palette", old_palette(chunk, &mut frame, |it| it)),
                0x0011 if !*has_new_palette => {
                    ("palette", old_palette(chunk, &mut frame, |it| it << 2 | it >> 4))
                }
                0x2019 => {
                    *has_new_palette = true;
                    ("palette", palette(chunk, &mut frame))
                }
                0x2004 => ("layer", self.layer(chunk)),
                0x2005 => ("cel", self.cel(chunk).map(|cel| frame.cels.extend(cel))),
                0x2018 => ("tags", self.read_tags(chunk)),
                0x2022 => ("slice", slice(chunk).map(|slice| self.slices.push(slice))),
                0x2023 => ("tileset", tileset(chunk).map(|tileset| self.tilesets.push(tileset))),
                _ => continue,
            };
            read.map_err(|cause| format!("{name}: {cause}"))?;
        }
        frame.cels.sort_by_key(|cel| cel.layer);
        Ok(frame)
    }

    fn layer(&mut self, mut bytes: Bytes) -> Parsed<()> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        let (flags, kind, level, _) = (bytes.word()?, bytes.word()?, bytes.word()?, bytes.size()?);
        let (mode, [opacity, ..], name) = (bytes.word()?, bytes.array::<4>()?, bytes.string()?);
        if kind > 2 || mode >= blend::MODES {
            return Err(format!(
                "{name:?} has type {kind} and blend mode {mode}, of which one is not supported"
            ));
        }
        let mut parent = self.layers.len().checked_sub(1);
        while let Some(above) =
            parent.filter(|&it| !self.layers[it].is_group || self.layers[it].level >= level)
        {
            parent = self.layers[above].parent;
        }
        let is_background = flags & BACKGROUND != 0;
        self.layers.push(Layer {
            name,
            parent,
            level: parent.map_or(0, |parent| self.layers[parent].level + 1),
            // A reference layer is for tracing over, and is never exported.
            visible: flags & (VISIBLE | REFERENCE) == VISIBLE,
            is_group: kind == 1,
            is_background,
            mode: if is_background { 0 } else { mode },
            opacity: if is_background { 255 } else { opacity },
            tileset: (kind == 2).then(|| bytes.dword()).transpose()?,
        });
        Ok(())
    }

    fn cel(&self, mut bytes: Bytes) -> Parsed<Option<Cel>> {
        let (layer, x, y, opacity) =
            (usize::from(bytes.word()?), bytes.short()?, bytes.short()?, bytes.byte()?);
        let (kind, z_index, _) = (bytes.word()?, bytes.short()?, bytes.take(5)?);
        if self.layers.get(layer).is_none_or(|layer| layer.is_group) {
            return Err(format!("there is no layer {layer} for it"));
        }
        if kind == 1 {
            let number = bytes.word()?;
            let frame = self.frames.get(usize::from(number));
            let cels = &frame
                .ok_or_else(|| format!("it is linked to frame {number}, which is not before it"))?
                .cels;
            let linked = cels.binary_search_by_key(&layer, |cel| cel.layer).ok();
            return Ok(linked.map(|at| Cel { z_index, ..cels[at].clone() }));
        }
        let size = bytes.size()?;
        let kind = match kind {
            0 => Kind::Raw,
            2 => Kind::Compressed,
            3 if bytes.word()? == 32 => {
                let masks = [bytes.dword()?, bytes.dword()?, bytes.dword()?, bytes.dword()?];
                bytes.take(10).map(|_| Kind::Tiles(masks))?
            }
            _ => return Err(format!("type {kind} is not supported")),
        };
        let content = Arc::new(Content { x, y, opacity, size, kind, data: bytes.0.into() });
        Ok((size.0 * size.1 > 0).then_some(Cel { layer, z_index, content }))
    }

    fn read_tags(&mut self, mut bytes: Bytes) -> Parsed<()> {
        let (count, _) = (bytes.word()?, bytes.take(8)?);
        for _ in 0..count {
            let ((from, to), direction, repeat, _) =
                (bytes.size()?, bytes.byte()?, bytes.word()?, bytes.take(10)?);
            let mut tag = Tag::new(bytes.string()?, from..to.max(from) + 1);
            (tag.reverse, tag.ping_pong) = (matches!(direction, 1 | 3), matches!(direction, 2 | 3));
            tag.repeat = repeat.into();
            self.tags.push(tag);
        }
        Ok(())
    }
}

fn palette(mut bytes: Bytes, frame: &mut Frame) -> Parsed<()> {
    let (_, first, last, _) = (bytes.dword()?, bytes.dword()?, bytes.dword()?, bytes.take(8)?);
    // No pixel can name a later entry.
    for index in first..=last.min(255) {
        let has_name = bytes.word()? & 1 != 0;
        frame.colors.push((index as u8, bytes.array()?));
        has_name.then(|| bytes.string()).transpose()?;
    }
    Ok(())
}

fn old_palette(mut bytes: Bytes, frame: &mut Frame, widen: fn(u8) -> u8) -> Parsed<()> {
    let mut index = 0u8;
    for _ in 0..bytes.word()? {
        index = index.wrapping_add(bytes.byte()?);
        // A count of 0 is 256.
        for _ in 0..=bytes.byte()?.wrapping_sub(1) {
            let [r, g, b] = bytes.array()?.map(widen);
            frame.colors.push((index, [r, g, b, 255]));
            index = index.wrapping_add(1);
        }
    }
    Ok(())
}

fn slice(mut bytes: Bytes) -> Parsed<Slice> {
    let (count, flags, _, name) = (bytes.dword()?, bytes.dword()?, bytes.dword()?, bytes.string()?);
    let keys = (0..count).map(|_| {
        Ok(SliceKey {
            frame: bytes.dword()? as usize,
            bounds: bytes.rect()?,
            center: if flags & 1 == 0 { None } else { Some(bytes.rect()?) },
            pivot: if flags & 2 == 0 {
                None
            } else {
                Some(Point::new(bytes.long()?, bytes.long()?))
            },
        })
    });
    Ok(Slice { name, keys: keys.collect::<Parsed<_>>()? })
}

fn tileset(mut bytes: Bytes) -> Parsed<Tileset> {
    const EXTERNAL: u32 = 1;
    const EMBEDDED: u32 = 2;
    let (id, flags, count, size) =
        (bytes.dword()?, bytes.dword()?, bytes.dword()? as usize, bytes.size()?);
    bytes.take(16)?;
    let name = bytes.string()?;
    if size.0 == 0 || size.1 == 0 {
        return Err(format!("the tiles of {name:?} have no size"));
    }
    bytes.take(if flags & EXTERNAL == 0 { 0 } else { 8 })?;
    let data =
        (flags & EMBEDDED != 0).then(|| bytes.dword().and_then(|len| bytes.take(len as usize)));
    Ok(Tileset { id, count, size, data: data.transpose()?.map(Vec::from) })
}
