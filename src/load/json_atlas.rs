//! JSON atlases, as Aseprite and TexturePacker write them: hash and array, trimmed and rotated.

use alloc::{collections::BTreeMap, format, string::String, string::ToString, vec::Vec};
use core::fmt::{self, Display};

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::picture::check_total;
use crate::gfx::check_size;
use crate::{AssetFile, Atlas, Blit, Error, Image, Point, Rect, Slice, SliceKey, Tag};

#[derive(Deserialize)]
#[serde(expecting = "an atlas")]
struct Document {
    frames: Option<Frames>,
    /// TexturePacker's form for Phaser, with a list of frames for each image.
    #[serde(default)]
    textures: Vec<Texture>,
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    meta: Meta,
    /// Only a file from Tiled has this.
    tilewidth: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Texture {
    image: Option<String>,
    frames: Frames,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Meta {
    image: Option<String>,
    #[serde(rename = "frameTags")]
    tags: Vec<FrameTag>,
    slices: Vec<NamedKeys>,
    related_multi_packs: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    #[serde(default)]
    filename: String,
    frame: Region,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Region>,
    source_size: Option<Size>,
    #[serde(default)]
    duration: Whole,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: Whole,
    to: Whole,
    direction: Option<String>,
    #[serde(default)]
    repeat: Whole,
}

#[derive(Deserialize)]
struct NamedKeys {
    name: String,
    keys: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    frame: Whole,
    bounds: Region,
    center: Option<Region>,
    pivot: Option<Position>,
}

#[derive(Clone, Copy, Deserialize)]
struct Region {
    x: Whole,
    y: Whole,
    w: Whole,
    h: Whole,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: Whole,
    h: Whole,
}

#[derive(Clone, Copy, Deserialize)]
struct Position {
    x: Whole,
    y: Whole,
}

impl Region {
    fn rect(self) -> Rect {
        Rect::new(self.x.0, self.y.0, self.w.0, self.h.0)
    }
}

/// A whole number, which exporters also write as `8.0` and `"8"`.
#[derive(Clone, Copy, Default)]
struct Whole(i32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let whole = number.filter(|&number| f64::from(number as i32) == number);
        let fail = || {
            de::Error::custom(format_args!(
                "{:.40} should be a whole number in range",
                value.to_string()
            ))
        };
        whole.map(|number| Self(number as i32)).ok_or_else(fail)
    }
}

/// The frames of either form, in the file's order, which tags count by.
struct Frames(Vec<Frame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("frames in an object or an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some(frame) = frames.next_element()? {
            self.0.push(frame);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some((filename, frame)) = frames.next_entry()? {
            self.0.push(Frame { filename, ..frame });
        }
        Ok(self)
    }
}

fn invalid(cause: impl Display) -> Error {
    Error::Invalid { what: "atlas", cause: cause.to_string() }
}

fn parse(file: &AssetFile) -> Result<Document, Error> {
    let text = file.text()?;
    let mut document: Document = serde_json::from_str(text).map_err(|error| {
        // Tracking the path slows parsing, so it waits for an error.
        let again = serde_path_to_error::deserialize::<_, Document>(
            &mut serde_json::Deserializer::from_str(text),
        );
        match again {
            _ if error.is_eof() => invalid(format_args!("the file is truncated: {error}")),
            Err(named) => invalid(named.to_string().replace(char::is_control, " ")),
            Ok(_) => invalid(error),
        }
    })?;
    if document.tilewidth.is_some() {
        return Err(invalid(
            "this is a Tiled file in JSON, which is not supported: save it as TMX",
        ));
    }
    let image = document.meta.image.take();
    document.textures.extend(document.frames.take().map(|frames| Texture { image, frames }));
    Ok(document)
}

pub(super) fn decode(file: &AssetFile) -> Result<Atlas<Image>, Error> {
    let Document { textures, animations, meta, .. } = parse(file)?;
    let (mut atlas, mut totals) = (Atlas::default(), [0; 2]);
    add_frames(&mut atlas, file, textures, &mut totals)?;
    if atlas.is_empty() {
        return Err(invalid("`frames` is missing or empty"));
    }
    for (number, tag) in meta.tags.into_iter().enumerate() {
        let tag = tag.build(atlas.len());
        atlas
            .tags
            .push(tag.map_err(|cause| invalid(format_args!("meta.frameTags[{number}]: {cause}")))?);
    }
    let mut listed = list_tags(&atlas, &animations);
    if listed.is_err() {
        // An animation can run on into the other sheets of a pack.
        for pack in &meta.related_multi_packs {
            file.open(pack, |file| {
                add_frames(&mut atlas, file, parse(file)?.textures, &mut totals)
            })?;
        }
        listed = list_tags(&atlas, &animations);
    }
    atlas.tags.extend(listed?);
    for NamedKeys { name, keys } in meta.slices {
        atlas.slices.push(Slice { name, keys: keys.iter().map(Key::build).collect() });
    }
    Ok(atlas)
}

/// `totals` counts the pixels of the frames, and of the images that they are cut from.
fn add_frames(
    atlas: &mut Atlas<Image>,
    file: &AssetFile,
    textures: Vec<Texture>,
    totals: &mut [u64; 2],
) -> Result<(), Error> {
    for frame in textures.iter().flat_map(|texture| &texture.frames.0) {
        let (width, height) = frame.size().map_err(|cause| frame.error(cause))?;
        totals[0] += u64::from(width.max(1)) * u64::from(height.max(1));
        check_total("atlas", totals[0])?;
    }
    for Texture { image, frames } in textures {
        let sheet: Image = file.load(&image_name(file, image))?;
        totals[1] += u64::from(sheet.width()) * u64::from(sheet.height());
        check_total("atlas", totals[1])?;
        for frame in frames.0 {
            let image = frame.restore(&sheet).map_err(|cause| frame.error(cause))?;
            atlas.push(frame.filename, image, frame.duration.0.max(0) as u32);
        }
    }
    Ok(())
}

/// Aseprite has written whole paths on the artist's disk, and some exporters write
/// no name at all. Either way the image is beside the JSON.
fn image_name(file: &AssetFile, given: Option<String>) -> String {
    match given.filter(|name| !name.is_empty()) {
        Some(name) if name.starts_with(['/', '\\']) || name.get(1..2) == Some(":") => {
            name.rsplit(['/', '\\']).next().unwrap_or_default().into()
        }
        Some(name) => name,
        None => format!("{}.png", file.path().file_stem().unwrap_or_default().display()),
    }
}

fn list_tags(
    atlas: &Atlas<Image>,
    animations: &BTreeMap<String, Vec<String>>,
) -> Result<Vec<Tag>, Error> {
    if animations.is_empty() {
        return Ok(Vec::new());
    }
    let indexes: BTreeMap<_, _> =
        atlas.names().iter().enumerate().rev().map(|(i, name)| (name, i)).collect();
    let tags = animations.iter().map(|(name, frames)| {
        let missing =
            |frame| invalid(format_args!("animations.{name:?}: there is no frame {frame:?}"));
        let frames =
            frames.iter().map(|frame| indexes.get(frame).copied().ok_or_else(|| missing(frame)));
        Ok(Tag::from_list(name, frames.collect::<Result<Vec<_>, _>>()?))
    });
    tags.collect()
}

impl Frame {
    fn error(&self, cause: Error) -> Error {
        let cause = match cause {
            Error::Invalid { cause, .. } => cause,
            other => other.to_string(),
        };
        invalid(format_args!("frame {:?}: {cause}", self.filename))
    }

    fn size(&self) -> Result<(u32, u32), Error> {
        let Size { w, h } = self.source_size.unwrap_or(Size { w: self.frame.w, h: self.frame.h });
        let (Ok(width), Ok(height)) = (w.0.try_into(), h.0.try_into()) else {
            return Err(invalid(format_args!("its size of {}x{} is negative", w.0, h.0)));
        };
        check_size(width, height).map(|()| (width, height))
    }

    fn restore(&self, sheet: &Image) -> Result<Image, Error> {
        let (packed, (width, height)) = (self.frame.rect(), self.size()?);
        let region =
            if self.rotated { Rect { w: packed.h, h: packed.w, ..packed } } else { packed };
        let mut image = Image::new(width, height)?;
        if region.w == 0 || region.h == 0 {
            return Ok(image);
        }
        if !sheet.bounds().holds(region) {
            return Err(Error::DoesNotFit { region, width: sheet.width(), height: sheet.height() });
        }
        let trimmed = self.sprite_source_size.filter(|_| self.source_size.is_some());
        let mut corner = trimmed.map_or(Point::ZERO, |it| it.rect().origin());
        // Aseprite's inner padding is in `frame` and not in `spriteSourceSize`.
        if let Some(Rect { w, h, .. }) = trimmed.map(Region::rect)
            && let padding @ 2.. = packed.w.saturating_sub(w)
            && padding == packed.h.saturating_sub(h)
        {
            corner -= (padding / 2, padding / 2);
        }
        image.canvas().blit_with(
            sheet,
            corner,
            Blit::new().cut(region).turn(-i32::from(self.rotated)),
        );
        Ok(image)
    }
}

impl FrameTag {
    fn build(self, frames: usize) -> Result<Tag, String> {
        let (from, to) = (self.from.0, self.to.0);
        if from < 0 || from > to || to as usize >= frames {
            return Err(format!("from {from} to {to} is not a run of the {frames} frames"));
        }
        let mut tag = Tag::new(self.name, from as usize..to as usize + 1);
        tag.repeat = self.repeat.0.max(0) as u32;
        (tag.ping_pong, tag.reverse) =
            match self.direction.map(|it| it.to_ascii_lowercase()).as_deref() {
                None | Some("forward") => (false, false),
                Some("reverse") => (false, true),
                Some("pingpong") => (true, false),
                Some("pingpong_reverse") => (true, true),
                Some(other) => return Err(format!("direction {other:?} is not supported")),
            };
        Ok(tag)
    }
}

impl Key {
    fn build(&self) -> SliceKey {
        SliceKey {
            frame: self.frame.0.max(0) as usize,
            bounds: self.bounds.rect(),
            center: self.center.map(Region::rect),
            pivot: self.pivot.map(|Position { x, y }| Point::new(x.0, y.0)),
        }
    }
}
