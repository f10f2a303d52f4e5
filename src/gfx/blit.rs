//! Drawing sprites: picks the kernel that suits the source and the options.

use super::canvas::Canvas;
use super::format::Format;
use super::kernel::{pipeline, rows};
use super::mapping::Mapping;
use super::options::{Blend, Blit};
use super::source::{AsPixels, Pixels, Source};
use super::target::{Area, Target};
use crate::geom::{Point, Rect};

impl<F: Format> Canvas<'_, F> {
    /// Draws a sprite with its top left corner at `at`.
    #[inline]
    pub fn blit(&mut self, sprite: &impl Source<F>, at: impl Into<Point>) {
        let corner = self.target.locate(at.into());
        self.target.blit(sprite, corner, Blend::Over);
    }

    /// Draws a sprite with options.
    #[inline]
    pub fn blit_with(&mut self, sprite: &impl Source<F>, at: impl Into<Point>, options: Blit) {
        let corner = self.target.locate(at.into());
        self.target.blit_with(sprite, corner, &options);
    }

    /// Draws many sprites with the same options, in order: particles, bullets, a crowd.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let mut frame = Surface::<Rgba8>::new(8, 8)?;
    /// # let spark = Sprite::new(&Image::from_rgba(1, 1, [100, 50, 0, 255])?);
    /// let sparks = [(1, 1), (1, 1), (5, 2)];
    /// frame.canvas().blit_batch(sparks.map(|at| (&spark, at)), Blit::new().additive());
    /// assert_eq!(frame.pixel((1, 1)), Some(Color::rgb(200, 100, 0)));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn blit_batch<S: Source<F>, P: Into<Point>>(
        &mut self,
        batch: impl IntoIterator<Item = (S, P)>,
        options: Blit,
    ) {
        let plain = options.keeps_pixels() && options.region.is_none();
        for (sprite, at) in batch {
            let corner = self.target.locate(at.into());
            if plain {
                self.target.blit(&sprite, corner, options.blend);
            } else {
                self.target.blit_with(&sprite, corner, &options);
            }
        }
    }

    /// Stretches a frame or a button over `rect`. `center` is the part of the
    /// sprite that stretches both ways; the corners around it keep their size,
    /// unless `rect` is too small for them.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let mut frame = Surface::<Rgba8>::new(64, 64)?;
    /// let mut panel = Image::new(3, 3)?;
    /// panel.canvas().stroke_rect(Rect::new(0, 0, 3, 3), Color::WHITE);
    /// frame.canvas().nine_slice(&panel, Rect::new(1, 1, 1, 1), Rect::new(0, 0, 40, 20));
    /// assert_eq!(frame.pixel((39, 10)), Some(Color::WHITE));
    /// assert_eq!(frame.pixel((38, 10)), Some(Color::BLACK));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn nine_slice(&mut self, sprite: &impl Source<F>, center: Rect, rect: Rect) {
        let bounds = sprite.pixels().bounds();
        let center = center.intersection(bounds);
        if center.is_empty() || rect.is_empty() {
            return;
        }
        let corner = self.target.locate(rect.origin());
        for (y, h, top, height) in slices(center.y, center.h, bounds.h, rect.h) {
            for (x, w, left, width) in slices(center.x, center.w, bounds.w, rect.w) {
                let options = Blit::new().cut(Rect::new(x, y, w, h)).stretch(width, height);
                let corner = (corner.0 + i64::from(left), corner.1 + i64::from(top));
                self.target.blit_with(sprite, corner, &options);
            }
        }
    }

    /// Covers the clip with copies of a sprite, one of them at `at`. Moving
    /// `at` scrolls a background that never ends.
    pub fn blit_repeated(&mut self, sprite: &impl Source<F>, at: impl Into<Point>) {
        let Pixels { width, height, .. } = sprite.pixels();
        let (clip, (x, y)) = (self.target.clip, self.target.locate(at.into()));
        if width == 0 || height == 0 || clip.is_empty() {
            return;
        }
        let starts = |from: i64, to: i64, anchor: i64, size: u32| {
            (from - (from - anchor).rem_euclid(size.into())..to).step_by(size as usize)
        };
        for top in starts(clip.top, clip.bottom, y, height) {
            for left in starts(clip.left, clip.right, x, width) {
                self.target.blit(sprite, (left, top), Blend::Over);
            }
        }
    }
}

/// The start and length of each of three slices, in the sprite and then on the canvas.
fn slices(start: i32, middle: i32, whole: i32, drawn: i32) -> [(i32, i32, i32, i32); 3] {
    let end = whole - start - middle;
    let borders = start + end;
    let first = if drawn < borders { drawn * start / borders } else { start };
    let last = end.min(drawn - first);
    [
        (0, start, 0, first),
        (start, middle, first, drawn - first - last),
        (start + middle, end, drawn - last, last),
    ]
}

impl Target<'_> {
    #[inline]
    pub(super) fn blit(&mut self, sprite: &impl AsPixels, corner: (i64, i64), blend: Blend) {
        if !self.copy_rows(&sprite.prepared(), corner, blend) {
            self.transform(&sprite.pixels(), corner, &Blit { blend, ..Blit::new() });
        }
    }

    #[inline]
    pub(super) fn blit_with(&mut self, sprite: &impl AsPixels, corner: (i64, i64), options: &Blit) {
        let cut = |pixels| options.region.map_or(pixels, |region| Pixels::cut(pixels, region));
        if !(options.keeps_pixels()
            && self.copy_rows(&cut(sprite.prepared()), corner, options.blend))
        {
            self.transform(&cut(sprite.pixels()), corner, options);
        }
    }

    /// Whether the row kernels could draw it.
    #[inline]
    fn copy_rows(&mut self, pixels: &Pixels, corner: (i64, i64), blend: Blend) -> bool {
        let Some(area) = self.visible(Area::new(corner, pixels.width, pixels.height)) else {
            return true;
        };
        let (skipped_columns, skipped_rows) =
            ((area.left - corner.0) as usize, (area.top - corner.1) as usize);
        let from = skipped_rows * pixels.stride + skipped_columns * pixels.layout.bytes();
        rows::draw(self, self.block(area), pixels, from, blend)
    }

    fn transform(&mut self, pixels: &Pixels, corner: (i64, i64), options: &Blit) {
        if let Some(mapping) = Mapping::new(self, [pixels.width, pixels.height], corner, options) {
            pipeline::draw(self, pixels, &mapping, options);
        }
    }
}
