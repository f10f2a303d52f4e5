//! Many small sprites in one kernel call: tiles and particles.

use fearless_simd::prelude::*;

use super::lanes::WIDEST;
use super::operator::{Choice, Operator, with_operator};
use super::rows::Rows;
use crate::gfx::options::Blend;
use crate::gfx::simd::Kernel;
use crate::gfx::source::{AsPixels, Pixels};
use crate::gfx::target::{Area, Target};

/// What the sprites of one call have in common.
#[derive(Clone, Copy)]
struct Shape<'s> {
    /// The first of them.
    like: Pixels<'s>,
    choice: Choice,
    /// The corners at which one is unclipped, and far from the end of the target.
    corners: Area,
    /// The source bytes that one must have.
    reach: usize,
}

impl<'s> Shape<'s> {
    /// `None` for a sprite that is too wide to gain, or that no operator suits.
    fn of(like: Pixels<'s>, target: &Target, blend: Blend) -> Option<Self> {
        let (width, height) = (i64::from(like.width), i64::from(like.height));
        let row_bytes = (like.width as usize) << like.layout.shift();
        if row_bytes == 0 || height == 0 || row_bytes > 2 * target.cpu.width() {
            return None;
        }
        // A row's last vector is never wider than this.
        let overhang = row_bytes.clamp(16, WIDEST);
        let room = target.bytes.len().checked_sub(overhang + target.stride)?;
        let bottom = target.clip.bottom.min(room.checked_div(target.stride)? as i64);
        let corners = Area {
            right: target.clip.right - width + 1,
            bottom: bottom - height + 1,
            ..target.clip
        };
        let reach = like.height as usize * like.stride + overhang;
        Some(Self { like, choice: Choice::of(&like, target, blend)?, corners, reach })
    }

    #[inline(always)]
    fn suits(&self, pixels: &Pixels) -> bool {
        let like = &self.like;
        (pixels.width == like.width && pixels.height == like.height && pixels.stride == like.stride)
            && (pixels.layout == like.layout
                && pixels.alpha == like.alpha
                && pixels.key == like.key)
    }
}

/// Draws sprites in the order that they are added, the last when it is dropped.
pub struct Batch<'a, 'b, 's> {
    target: &'a mut Target<'b>,
    blend: Blend,
    shape: Option<Shape<'s>>,
    /// Each sprite's byte offset in the target, and its pixels.
    waiting: [(u32, &'s [u8]); 32],
    len: usize,
}

impl<'a, 'b, 's> Batch<'a, 'b, 's> {
    #[inline]
    pub fn new(target: &'a mut Target<'b>, blend: Blend) -> Self {
        Self { target, blend, shape: None, waiting: [(0, &[]); 32], len: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, sprite: &(impl AsPixels + 's), corner: (i64, i64)) {
        if let Some(pixels) = sprite.lasting() {
            if !matches!(&self.shape, Some(shape) if shape.suits(&pixels)) {
                self.reshape(sprite);
            }
            if let Some(shape) = &self.shape
                && shape.corners.holds(Area::new(corner, 1, 1))
                && pixels.bytes.len() >= shape.reach
            {
                self.waiting[self.len] =
                    (self.target.offset(corner.0, corner.1) as u32, pixels.bytes);
                self.len += 1;
                if self.len == self.waiting.len() {
                    self.flush();
                }
                return;
            }
        }
        let blend = self.blend;
        self.target().blit(sprite, corner, blend);
    }

    #[inline(never)]
    fn reshape(&mut self, sprite: &(impl AsPixels + 's)) {
        self.target();
        self.shape = sprite.lasting().and_then(|pixels| Shape::of(pixels, self.target, self.blend));
    }

    /// The target, with all that was added drawn on it.
    #[inline]
    pub fn target(&mut self) -> &mut Target<'b> {
        if self.len > 0 {
            self.flush();
        }
        self.target
    }

    fn flush(&mut self) {
        let Some(Shape { like, choice, .. }) = self.shape else { return };
        let (cpu, row_bytes) = (self.target.cpu, (like.width as usize) << like.layout.shift());
        with_operator!(choice, |operator| if row_bytes <= cpu.width() {
            cpu.run(row_bytes, Job::<_, 1> { batch: self, operator });
        } else {
            cpu.run(row_bytes, Job::<_, 2> { batch: self, operator });
        });
        self.len = 0;
    }
}

impl Drop for Batch<'_, '_, '_> {
    #[inline]
    fn drop(&mut self) {
        self.target();
    }
}

struct Job<'j, 'a, 'b, 's, O, const COUNT: usize> {
    batch: &'j mut Batch<'a, 'b, 's>,
    operator: O,
}

impl<O: Operator, const COUNT: usize> Kernel for Job<'_, '_, '_, '_, O, COUNT> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Some(Shape { like, .. }) = &self.batch.shape else { return };
        let (row_bytes, height, source_stride) =
            (like.width << like.layout.shift(), like.height, like.stride as u32);
        let (stride, bytes) = (self.batch.target.stride as u32, &mut *self.batch.target.bytes);
        for &(at, source) in &self.batch.waiting[..self.batch.len] {
            let mut rows = Rows {
                bytes: &mut bytes[at as usize..],
                stride,
                source,
                source_stride,
                row_bytes,
                height,
                left: height,
            };
            rows.vectors::<S, O, COUNT>(simd, self.operator);
            debug_assert_eq!(rows.left, 0, "a queued sprite is far from the end of both buffers");
        }
    }
}
