//! Frames with names and durations, whichever file they came from.

use alloc::{string::String, vec::Vec};
use core::ops::Deref;

use super::format::Format;
use super::image::Image;
use super::palette::Palette;
use super::source::Source;
use super::sprite::Sprite;
use super::tag::Tag;
use crate::error::Error;
use crate::geom::{Point, Rect};
use crate::grid::Grid;

/// The frames of an Aseprite file, a JSON atlas, a GIF or a sheet, used as a
/// slice, with the tags that an [`Animator`](crate::Animator) plays.
///
/// An `Atlas` holds prepared sprites, and an `Atlas<Image>` the decoded pixels.
/// Trimmed and rotated frames are restored, so each flips about its own middle.
///
/// ```
/// # use blitgrid::prelude::*;
/// # let image = Image::new(64, 16)?;
/// let mut hero: Atlas = Atlas::from_grid(&image, image.grid((16, 16), 0, 0), 80)?;
/// hero.tags.push(Tag::new("run", 1..4));
/// assert_eq!(hero.frame_at("run", 200), 3);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Atlas<S = Sprite> {
    /// The named animations.
    pub tags: Vec<Tag>,
    /// The named regions.
    pub slices: Vec<Slice>,
    /// An Aseprite file's first 256 colours, or a GIF's global palette.
    pub palette: Option<Palette>,
    frames: Vec<S>,
    names: Vec<String>,
    durations: Vec<u32>,
}

/// A named region of the frames, such as a hit box or a panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slice {
    /// The name.
    pub name: String,
    /// Where it is from frame to frame.
    pub keys: Vec<SliceKey>,
}

/// Where a [`Slice`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SliceKey {
    /// The frame from which it holds, until the next key's.
    pub frame: usize,
    /// The region.
    pub bounds: Rect,
    /// The part that stretches in a nine-slice, from the corner of `bounds`.
    pub center: Option<Rect>,
    /// The pivot, from the corner of `bounds`.
    pub pivot: Option<Point>,
}

impl<S> Default for Atlas<S> {
    fn default() -> Self {
        let (tags, slices, palette, frames, names, durations) = Default::default();
        Self { tags, slices, palette, frames, names, durations }
    }
}

impl<F: Format> Atlas<Sprite<F>> {
    /// Each cell of a sheet as a frame of `millis`, with no tags yet.
    ///
    /// # Errors
    /// As for [`Sheet::new`](super::Sheet::new).
    pub fn from_grid(image: &impl Source<F>, grid: Grid, millis: u32) -> Result<Self, Error> {
        let frames = super::Sheet::new(image, grid)?.into_sprites();
        let (names, durations) =
            (alloc::vec![String::new(); frames.len()], alloc::vec![millis; frames.len()]);
        Ok(Self { frames, names, durations, ..Self::default() })
    }
}

impl Atlas<Image> {
    /// Prepares each frame for canvases of one format. For
    /// [`Indexed8`](super::Indexed8) the indexes are into the atlas's own palette, if it has one.
    pub fn prepare<F: Format>(self) -> Atlas<Sprite<F>> {
        let Self { tags, slices, palette, frames, names, durations } = self;
        let frames = frames.into_iter().map(|image| match &palette {
            Some(palette) if F::LAYOUT.bytes() == 1 => Sprite::new(&image.to_indexed(palette)),
            _ => Sprite::new(&image),
        });
        Atlas { frames: frames.collect(), tags, slices, palette, names, durations }
    }
}

impl<S> Atlas<S> {
    /// Adds a frame at the end. The name may be empty.
    pub fn push(&mut self, name: impl Into<String>, frame: S, millis: u32) {
        self.frames.push(frame);
        self.names.push(name.into());
        self.durations.push(millis);
    }

    /// Each frame's name. Only a JSON atlas gives any.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Each frame's milliseconds, as its file has them. A 0 plays as 100.
    pub fn durations(&self) -> &[u32] {
        &self.durations
    }

    /// The first frame with this name.
    pub fn named(&self, name: &str) -> Option<&S> {
        self.names.iter().position(|it| it == name).map(|index| &self.frames[index])
    }

    /// The first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name)
    }

    /// A slice as it is in one frame; `None` before it begins and where it is hidden.
    pub fn slice(&self, name: &str, frame: usize) -> Option<SliceKey> {
        let keys = self.slices.iter().find(|slice| slice.name == name)?.keys.iter().copied();
        let key = keys.filter(|key| key.frame <= frame).max_by_key(|key| key.frame);
        key.filter(|key| !key.bounds.is_empty())
    }

    /// The index of the frame that a tag shows after `millis`. A name that no tag
    /// has, such as `""`, loops through every frame.
    pub fn frame_at(&self, tag: &str, millis: u64) -> usize {
        self.play(tag, millis, false).0
    }

    /// The frame, and whether the tag has ended. `once` ends a tag that would loop.
    pub(crate) fn play(&self, tag: &str, millis: u64, once: bool) -> (usize, bool) {
        let all = Tag::new("", 0..self.len());
        let (frame, ended) = self.tag(tag).unwrap_or(&all).play(&self.durations, millis, once);
        (frame.min(self.len().saturating_sub(1)), ended)
    }
}

impl<S> Deref for Atlas<S> {
    type Target = [S];

    fn deref(&self) -> &[S] {
        &self.frames
    }
}
