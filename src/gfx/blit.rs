//! Drawing sprites: picks the kernel that suits the source and the options.

use super::canvas::Canvas;
use super::format::{Format, Layout};
use super::kernel::{ALPHA, SHUFFLING, batch::Batch, pipeline, rows, stretch};
use super::mapping::Mapping;
use super::options::{Blend, Blit};
use super::paint::Paint;
use super::source::{Alpha, AsPixels, Pixels, Source};
use super::target::Target;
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
        if !options.is_plain() || options.region.is_some() {
            return batch.into_iter().for_each(|(sprite, at)| self.blit_with(&sprite, at, options));
        }
        let (origin, mut queue) = (self.target.origin, Batch::new(&mut self.target, options.blend));
        for (sprite, at) in batch {
            let Point { x, y } = at.into();
            queue.add(&sprite, (origin.0 + i64::from(x), origin.1 + i64::from(y)));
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
        if !sprite.draw_plain(self, corner, blend) {
            self.blit_slowly(sprite, corner, blend);
        }
    }

    #[inline(never)]
    fn blit_slowly(&mut self, sprite: &dyn AsPixels, corner: (i64, i64), blend: Blend) {
        self.transform(&sprite.pixels(), None, corner, &Blit { blend, ..Blit::new() });
    }

    #[inline]
    pub(super) fn blit_with(&mut self, sprite: &impl AsPixels, corner: (i64, i64), options: &Blit) {
        match options.region {
            None if options.is_plain() => self.blit(sprite, corner, options.blend),
            None => self.transform(&sprite.pixels(), Some(&sprite.prepared()), corner, options),
            Some(region) => {
                let (straight, prepared) =
                    (sprite.pixels().cut(region), sprite.prepared().cut(region));
                if !(options.is_plain() && rows::draw(self, &prepared, corner, options.blend)) {
                    self.transform(&straight, Some(&prepared), corner, options);
                }
            }
        }
    }

    /// Tries the fused kernels, which take `prepared` if they can, before the pipeline.
    fn transform(
        &mut self,
        straight: &Pixels,
        prepared: Option<&Pixels>,
        corner: (i64, i64),
        options: &Blit,
    ) {
        let tint = self.layout.texel(options.full_tint());
        let fusable = !(self.translucent || self.cpu.is_scalar());
        let in_place = fusable && !options.moves_pixels() && options.blend == Blend::Over;
        if in_place && straight.layout == self.layout {
            let recolors = options.replaces_colors();
            if straight.alpha != Alpha::Opaque && straight.key.is_none() && !recolors {
                return rows::draw_tinted(self, straight, corner, tint);
            }
            let is_opaque = |paint: Paint| paint.to_color(self.palette).a == 255;
            if self.layout == Layout::Indexed
                && self.cpu.width() >= SHUFFLING
                && tint >= ALPHA
                && options.silhouette.is_none_or(is_opaque)
            {
                let index =
                    options.silhouette.map(|paint| paint.to_raw(self.layout, self.palette) as u8);
                return rows::draw_remapped(self, straight, corner, options.remap, index);
            }
        }
        let Some(mapping) =
            &mut Mapping::new(self, [straight.width, straight.height], corner, options)
        else {
            return;
        };
        let pixels = prepared.filter(|_| tint == u32::MAX).unwrap_or(straight);
        let alike = pixels.layout == self.layout
            || [pixels.layout, self.layout].map(Layout::bytes) == [4, 4];
        if fusable && alike && mapping.upright && !options.replaces_colors() {
            let drawn = stretch::draw(self, pixels, mapping, tint, options.blend);
            if i64::from(drawn) == mapping.area.bottom - mapping.area.top {
                return;
            }
            mapping.skip_rows(drawn);
        }
        pipeline::draw(self, straight, mapping, options);
    }
}
