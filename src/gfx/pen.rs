//! A paint resolved for one target, and the three ways to lay it down: a box,
//! a stream of spans, and a stencil.

use super::format::Layout;
use super::kernel::brush::{self, Ink, Stencil};
use super::paint::{Paint, SOLID};
use super::target::{Area, Block, Target};
use crate::color::Color;

/// The rows of a stencil, and of a dither pattern.
pub(super) const STENCIL_ROWS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Pen {
    ink: Ink,
    pattern: u64,
}

impl Pen {
    /// Blends the paint over what is there.
    #[inline]
    pub fn new(target: &Target, paint: Paint) -> Self {
        let color = paint.to_color(target.palette);
        let ink = match (color.a, target.layout) {
            (0, _) | (..128, Layout::Indexed) => Ink::Nothing,
            (255, _) | (_, Layout::Indexed) => {
                Ink::Replace(paint.to_raw(target.layout, target.palette))
            }
            _ => Ink::Blend(target.layout.texel(color)),
        };
        Self { ink, pattern: paint.pattern }
    }

    pub fn replacing(target: &Target, paint: Paint) -> Self {
        let mut raw = paint.to_raw(target.layout, target.palette);
        if target.layout.bytes() == 4 && !target.translucent {
            raw |= 0xff00_0000;
        }
        Self { ink: Ink::Replace(raw), pattern: paint.pattern }
    }

    pub fn fading(target: &Target, color: Color, amount: u8) -> Self {
        if target.layout == Layout::Indexed {
            return Self::new(target, color.with_alpha(amount).into());
        }
        let goal =
            target.layout.texel(if target.translucent { color } else { color.with_alpha(255) });
        Self { ink: Ink::Fade { goal, kept: !amount }, pattern: SOLID }
    }

    #[inline]
    pub fn fill(self, target: &mut Target, area: Area) {
        let Some(area) = target.visible(area) else { return };
        if self.pattern == SOLID {
            self.fill_blocks(target, &[target.block(area)]);
        } else {
            self.fill_pattern(target, area);
        }
    }

    fn fill_blocks(self, target: &mut Target, blocks: &[Block]) {
        brush::draw(target, self.ink, blocks);
    }

    fn fill_pattern(self, target: &mut Target, area: Area) {
        for top in (area.top..area.bottom).step_by(STENCIL_ROWS) {
            for left in (area.left..area.right).step_by(64) {
                let tile = Area::new((left, top), 64, STENCIL_ROWS as i64).intersection(area);
                self.stencil(target, tile, [u64::MAX; STENCIL_ROWS]);
            }
        }
    }

    /// Marks the set bits of `rows`, lowest leftmost, in an area of up to 64 by 8 pixels.
    pub fn stencil(self, target: &mut Target, area: Area, mut rows: [u64; STENCIL_ROWS]) {
        let Some(visible) = target.visible(area) else { return };
        let Block { at, width, height } = target.block(visible);
        for row in &mut rows {
            *row = *row >> (visible.left - area.left) & u64::MAX >> (64 - width);
        }
        let rows = &mut rows[(visible.top - area.top) as usize..][..height as usize];
        if self.pattern != SOLID {
            let phase = (visible.left - target.origin.0).rem_euclid(8) as u32;
            for (y, row) in (visible.top - target.origin.1..).zip(rows.iter_mut()) {
                let byte = self.pattern.to_le_bytes()[y.rem_euclid(8) as usize];
                *row &= u64::from_le_bytes([byte.rotate_right(phase); 8]);
            }
        }
        brush::draw(target, self.ink, Stencil { at, width, rows });
    }
}

/// Gathers the pieces of a shape, so that one kernel call draws many. It draws
/// what is left when it is dropped.
pub(super) struct Spans<'a, 'b> {
    target: &'a mut Target<'b>,
    pen: Pen,
    blocks: [Block; 32],
    len: usize,
}

impl<'a, 'b> Spans<'a, 'b> {
    #[inline]
    pub fn new(target: &'a mut Target<'b>, paint: Paint) -> Self {
        Self { pen: Pen::new(target, paint), target, blocks: Default::default(), len: 0 }
    }

    pub fn clip(&self) -> Area {
        self.target.clip
    }

    /// Adds the pixels of row `y` from `left` up to `right`.
    #[inline]
    pub fn row(&mut self, y: i64, left: i64, right: i64) {
        self.add(Area { left, top: y, right, bottom: y + 1 });
    }

    #[inline]
    pub fn add(&mut self, area: Area) {
        let Some(area) = self.target.visible(area) else { return };
        if self.pen.pattern != SOLID {
            return self.pen.fill_pattern(self.target, area);
        }
        if self.len >= self.blocks.len() {
            self.flush();
        }
        self.blocks[self.len] = self.target.block(area);
        self.len += 1;
    }

    #[inline]
    fn flush(&mut self) {
        self.pen.fill_blocks(self.target, &self.blocks[..self.len]);
        self.len = 0;
    }
}

impl Drop for Spans<'_, '_> {
    #[inline]
    fn drop(&mut self) {
        self.flush();
    }
}

/// The runs of set bits in a word, lowest first, as half-open ranges.
pub(super) fn bit_runs(mut bits: u64) -> impl Iterator<Item = (i64, i64)> {
    core::iter::from_fn(move || {
        (bits != 0).then(|| {
            let start = bits.trailing_zeros();
            let end = start + (bits >> start).trailing_ones();
            bits &= u64::MAX.unbounded_shl(end);
            (start.into(), end.into())
        })
    })
}
