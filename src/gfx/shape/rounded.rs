//! Rectangles, rounded rectangles, circles and ellipses: all boxes with elliptic corners.

use core::ops::Range;

use crate::geom::{Point, Rect};
use crate::gfx::canvas::Canvas;
use crate::gfx::format::Format;
use crate::gfx::paint::Paint;
use crate::gfx::pen::{Pen, Spans};
use crate::gfx::target::{Area, Target};

impl<F: Format> Canvas<'_, F> {
    /// Paints one pixel.
    #[inline]
    pub fn set_pixel(&mut self, at: impl Into<Point>, paint: impl Into<Paint>) {
        let place = self.target.locate(at.into());
        let pen = Pen::for_layout(F::LAYOUT, self.target.palette, paint.into());
        match pen.plain() {
            Some(raw) => self.target.write(F::LAYOUT, place, raw),
            None => pen.dot(&mut self.target, place),
        }
    }

    /// Fills a rectangle.
    #[inline]
    pub fn fill_rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        let area = self.area(rect);
        Pen::new(&self.target, paint.into()).fill(&mut self.target, area);
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn stroke_rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.stroke_round_rect(rect, 0, paint);
    }

    /// Fills a rectangle with round corners. The radius is at most half the shorter side.
    pub fn fill_round_rect(&mut self, rect: Rect, radius: i32, paint: impl Into<Paint>) {
        Rounded::with_radius(self.area(rect), radius).fill(&mut self.target, paint.into());
    }

    /// Draws the outermost pixels of [`fill_round_rect`](Self::fill_round_rect).
    pub fn stroke_round_rect(&mut self, rect: Rect, radius: i32, paint: impl Into<Paint>) {
        Rounded::with_radius(self.area(rect), radius).stroke(&mut self.target, paint.into());
    }

    /// Draws a band of [`fill_round_rect`](Self::fill_round_rect), `thickness` pixels deep: all
    /// of it that a concentric shape that much smaller leaves showing.
    pub fn stroke_round_rect_with(
        &mut self,
        rect: Rect,
        radius: i32,
        thickness: i32,
        paint: impl Into<Paint>,
    ) {
        let shape = Rounded::with_radius(self.area(rect), radius);
        shape.band(&mut self.target, thickness.into(), paint.into());
    }

    /// Fills the pixels whose centres are in the ellipse that fits `rect`.
    pub fn fill_ellipse(&mut self, rect: Rect, paint: impl Into<Paint>) {
        Rounded::ellipse(self.area(rect)).fill_ellipse(&mut self.target, paint.into());
    }

    /// Draws the outermost pixels of [`fill_ellipse`](Self::fill_ellipse).
    pub fn stroke_ellipse(&mut self, rect: Rect, paint: impl Into<Paint>) {
        Rounded::ellipse(self.area(rect)).stroke(&mut self.target, paint.into());
    }

    /// Fills a disc that reaches `radius` pixels each way from the pixel
    /// `center`. For an even diameter, use [`fill_ellipse`](Self::fill_ellipse).
    pub fn fill_circle(&mut self, center: impl Into<Point>, radius: i32, paint: impl Into<Paint>) {
        Rounded::circle(self.target.locate(center.into()), radius)
            .fill_ellipse(&mut self.target, paint.into());
    }

    /// Draws the outermost pixels of [`fill_circle`](Self::fill_circle).
    pub fn stroke_circle(
        &mut self,
        center: impl Into<Point>,
        radius: i32,
        paint: impl Into<Paint>,
    ) {
        Rounded::circle(self.target.locate(center.into()), radius)
            .stroke(&mut self.target, paint.into());
    }
}

/// A box whose corners are the quarters of an ellipse.
#[derive(Clone, Copy)]
struct Rounded {
    area: Area,
    ellipse_width: i64,
    ellipse_height: i64,
}

impl Rounded {
    #[inline]
    fn with_radius(area: Area, radius: i32) -> Self {
        let diameter =
            (2 * i64::from(radius)).min(area.right - area.left).min(area.bottom - area.top).max(0);
        Self { area, ellipse_width: diameter, ellipse_height: diameter }
    }

    #[inline]
    fn ellipse(area: Area) -> Self {
        Self { area, ellipse_width: area.right - area.left, ellipse_height: area.bottom - area.top }
    }

    #[inline]
    fn circle((x, y): (i64, i64), radius: i32) -> Self {
        let radius = i64::from(radius);
        Self::ellipse(Area::new((x - radius, y - radius), 2 * radius + 1, 2 * radius + 1))
    }

    /// The pixels missing from each end of the rows `depth` from the top and the
    /// bottom; for rows outside, all of them.
    #[inline]
    fn inset(&self, depth: i64) -> i64 {
        if depth < 0 {
            self.area.right - self.area.left
        } else if depth >= self.ellipse_height / 2 {
            0
        } else if let Some(row) = self.circle_rows().get(depth as usize) {
            row.trailing_zeros().into()
        } else {
            ellipse_inset(self.ellipse_width as u64, self.ellipse_height as u64, depth as u64)
                as i64
        }
    }

    /// The rows that are `margin` or more away from a corner, and the depths of the
    /// visible rows that are not.
    #[inline]
    fn split(&self, clip: Area, margin: i64) -> (Area, Range<i64>) {
        let Area { top, bottom, .. } = self.area;
        let curved = (self.ellipse_height / 2 + margin).min((bottom - top + 1) / 2);
        let shallowest = (clip.top - top).min(bottom - clip.bottom);
        (
            Area { top: top + curved, bottom: bottom - curved, ..self.area },
            shallowest..curved.min(clip.bottom - top).min(bottom - clip.top),
        )
    }

    /// The one or two rows at a depth.
    #[inline]
    fn rows(&self, depth: i64) -> impl Iterator<Item = i64> {
        let rows = [self.area.top + depth, self.area.bottom - 1 - depth];
        rows.into_iter().take(1 + usize::from(rows[0] != rows[1]))
    }

    fn fill(&self, target: &mut Target, paint: Paint) {
        let Some(clip) = target.visible(self.area) else { return };
        let mut spans = Spans::new(target, paint);
        let (middle, curved) = self.split(clip, 0);
        spans.add(middle);
        for depth in curved {
            let inset = self.inset(depth);
            for y in self.rows(depth) {
                spans.row(y, self.area.left + inset, self.area.right - inset);
            }
        }
    }

    fn band(&self, target: &mut Target, thickness: i64, paint: Paint) {
        let Area { left, top, right, bottom } = self.area;
        if 2 * thickness >= (right - left).min(bottom - top) {
            return self.fill(target, paint);
        }
        let Some(clip) = target.visible(self.area).filter(|_| thickness > 0) else { return };
        let hole = Self {
            area: Area {
                left: left + thickness,
                top: top + thickness,
                right: right - thickness,
                bottom: bottom - thickness,
            },
            ellipse_width: (self.ellipse_width - 2 * thickness).max(0),
            ellipse_height: (self.ellipse_height - 2 * thickness).max(0),
        };
        let mut spans = Spans::new(target, paint);
        let (middle, curved) = self.split(clip, (thickness - self.ellipse_height / 2).max(0));
        spans.add(Area { right: hole.area.left, ..middle });
        spans.add(Area { left: hole.area.right, ..middle });
        for depth in curved {
            let inner = thickness + hole.inset(depth - thickness);
            self.rim(&mut spans, depth, self.inset(depth), inner);
        }
    }

    /// Adds both ends of the rows at a depth, from `outer` pixels in to `inner`. Where they meet, no pixel comes twice.
    #[inline]
    fn rim(&self, spans: &mut Spans, depth: i64, outer: i64, inner: i64) {
        let Area { left, right, .. } = self.area;
        let first_end = (left + inner).min(right - outer);
        for y in self.rows(depth) {
            spans.row(y, left + outer, first_end);
            spans.row(y, (right - inner).max(first_end), right - outer);
        }
    }

    /// A small disc is a stencil, which has no row lengths for the processor to guess wrong.
    #[inline(always)]
    fn fill_ellipse(&self, target: &mut Target, paint: Paint) {
        match self.circle_rows() {
            [] => self.fill(target, paint),
            rows => Pen::new(target, paint).stencil(target, self.area, rows),
        }
    }

    /// The rows of the corners' ellipse if it is a small circle, and otherwise none.
    #[inline(always)]
    fn circle_rows(&self) -> &'static [u64] {
        let diameter = self.ellipse_width as usize;
        if self.ellipse_width != self.ellipse_height
            || !(0..=TABLED as i64).contains(&self.ellipse_width)
        {
            return &[];
        }
        &CIRCLES[table_start(diameter)..][..diameter]
    }

    /// The outline is the shape's pixels that have a side on the outside.
    fn stroke(&self, target: &mut Target, paint: Paint) {
        let Some(clip) = target.visible(self.area) else { return };
        let mut spans = Spans::new(target, paint);
        let Area { left, right, .. } = self.area;
        let (middle, curved) = self.split(clip, 1);
        spans.add(Area { right: left + 1, ..middle });
        spans.add(Area { left: (right - 1).max(left + 1), ..middle });
        let mut before = self.inset(curved.start - 1);
        for depth in curved {
            let outer = self.inset(depth);
            self.rim(&mut spans, depth, outer, before.max(outer + 1));
            before = outer;
        }
    }
}

/// The pixels at each end of the row `depth` from the top whose centres are outside the ellipse.
const fn ellipse_inset(width: u64, height: u64, depth: u64) -> u64 {
    // In half pixels from the centre, the row is `rise` up and reaches `reach` each way.
    let rise = height - 1 - 2 * depth;
    let room = height * height - rise * rise;
    let reach_squared = match room.checked_mul(width * width) {
        _ if width == height => room,
        Some(product) => product / (height * height),
        None => (room as u128 * (width * width) as u128 / (height * height) as u128) as u64,
    };
    let is_short = reach_squared <= u32::MAX as u64;
    (width - if is_short { (reach_squared as u32).isqrt() as u64 } else { reach_squared.isqrt() })
        / 2
}

/// Circles up to this diameter are looked up: a square root costs more than
/// filling the row. The table takes 16 KiB, or 1 KiB where flash may be scarce.
const TABLED: usize = if cfg!(feature = "std") { 64 } else { 16 };

const fn table_start(diameter: usize) -> usize {
    diameter * diameter.saturating_sub(1) / 2
}

/// A stencil for each diameter.
static CIRCLES: [u64; table_start(TABLED + 1)] = {
    let mut table = [0; _];
    let mut diameter = 1;
    while diameter <= TABLED {
        let (mut depth, full) = (0, u64::MAX >> (64 - diameter));
        while 2 * depth < diameter {
            let inset = ellipse_inset(diameter as u64, diameter as u64, depth as u64);
            table[table_start(diameter) + depth] = full >> inset & full << inset;
            table[table_start(diameter + 1) - 1 - depth] = full >> inset & full << inset;
            depth += 1;
        }
        diameter += 1;
    }
    table
};
