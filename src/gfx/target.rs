//! A canvas with its format as a value, and the one place that clips.

use super::format::Layout;
use super::palette::{self, Palette};
use super::simd::Cpu;
use crate::geom::Point;

/// A half-open box in the buffer's own pixels. It is `i64` so that no `i32`
/// position, size and origin can overflow it.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Area {
    #[inline]
    pub fn new((left, top): (i64, i64), width: impl Into<i64>, height: impl Into<i64>) -> Self {
        Self { left, top, right: left + width.into(), bottom: top + height.into() }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    #[inline]
    pub fn holds(self, other: Self) -> bool {
        (self.left <= other.left)
            & (self.top <= other.top)
            & (other.right <= self.right)
            & (other.bottom <= self.bottom)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }
}

/// Rows of pixels that have been clipped, ready for a kernel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    /// The byte offset of the top left pixel.
    pub at: u32,
    pub width: u32,
    pub height: u32,
}

pub struct Target<'a> {
    pub bytes: &'a mut [u8],
    /// Bytes from one row to the next.
    pub stride: usize,
    pub layout: Layout,
    /// Whether the pixels have a straight alpha of their own to blend with.
    pub translucent: bool,
    pub cpu: Cpu,
    pub palette: &'a Palette,
    /// Never reaches outside the buffer.
    pub clip: Area,
    /// Where the caller's (0, 0) lies in the buffer.
    pub origin: (i64, i64),
}

impl<'a> Target<'a> {
    /// The caller has checked that `bytes` holds this many rows of this width.
    pub fn new(
        bytes: &'a mut [u8],
        layout: Layout,
        width: u32,
        height: u32,
        stride: usize,
    ) -> Self {
        Self {
            bytes,
            stride,
            layout,
            translucent: false,
            cpu: Cpu::current(),
            palette: &palette::DEFAULT,
            clip: Area::new((0, 0), width, height),
            origin: (0, 0),
        }
    }

    pub fn reborrow(&mut self) -> Target<'_> {
        Target { bytes: self.bytes, ..*self }
    }

    /// Where one of the caller's points lies in the buffer.
    #[inline]
    pub fn locate(&self, point: Point) -> (i64, i64) {
        (self.origin.0 + i64::from(point.x), self.origin.1 + i64::from(point.y))
    }

    /// The part of `area` inside the clip, if there is any.
    #[inline]
    pub fn visible(&self, area: Area) -> Option<Area> {
        Some(area.intersection(self.clip)).filter(|area| !area.is_empty())
    }

    /// The byte offset of a pixel inside the clip.
    #[inline]
    pub fn offset(&self, x: i64, y: i64) -> usize {
        y as usize * self.stride + ((x as usize) << self.layout.shift())
    }

    /// The bytes of a visible area.
    #[inline]
    pub fn block(&self, area: Area) -> Block {
        Block {
            at: self.offset(area.left, area.top) as u32,
            width: (area.right - area.left) as u32,
            height: (area.bottom - area.top) as u32,
        }
    }

    /// The byte offset of a place in the buffer, if that is inside the clip.
    /// `layout` is the target's own, from a caller that may have it as a constant.
    #[inline(always)]
    pub fn find(&self, layout: Layout, (x, y): (i64, i64)) -> Option<usize> {
        let Area { left, top, right, bottom } = self.clip;
        ((left..right).contains(&x) && (top..bottom).contains(&y))
            .then(|| y as usize * self.stride + ((x as usize) << layout.shift()))
    }

    /// The raw pixel that [`find`](Self::find) finds.
    #[inline(always)]
    pub fn read(&self, layout: Layout, place: (i64, i64)) -> Option<u32> {
        let raw = layout.read(self.bytes, self.find(layout, place)?);
        Some(if self.translucent { raw } else { raw | 0xff00_0000 })
    }

    /// Replaces the pixel that [`find`](Self::find) finds.
    #[inline(always)]
    pub fn write(&mut self, layout: Layout, place: (i64, i64), raw: u32) {
        if let Some(at) = self.find(layout, place) {
            layout.write(self.bytes, at, raw);
        }
    }
}
