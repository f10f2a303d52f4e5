//! A paint resolved for one target, and the three ways to lay it down: a box,
//! a stream of spans, and a stencil.

use super::format::Layout;
use super::kernel::brush::{self, Ink, Stencil};
use super::kernel::scalar;
use super::options::Blend;
use super::paint::{Paint, SOLID};
use super::palette::Palette;
use super::target::{Area, Block, Target};
use crate::color::Color;

#[derive(Clone, Copy)]
pub(super) struct Pen {
    ink: Ink,
    pattern: u64,
}

impl Pen {
    /// Blends the paint over what is there.
    #[inline(always)]
    pub fn new(target: &Target, paint: Paint) -> Self {
        Self::for_layout(target.layout, target.palette, paint)
    }

    #[inline(always)]
    pub fn for_layout(layout: Layout, palette: &Palette, paint: Paint) -> Self {
        let color = paint.to_color(palette);
        let ink = match (color.a, layout) {
            (0, _) | (..128, Layout::Indexed) => Ink::Nothing,
            (255, _) | (_, Layout::Indexed) => Ink::Replace(paint.to_raw(layout, palette)),
            _ => Ink::Blend(layout.texel(color)),
        };
        Self { ink, pattern: paint.pattern }
    }

    /// The raw pixel, if all that the pen does is to store it. For a pixel or
    /// two, that is quicker than getting into a kernel.
    #[inline(always)]
    pub fn plain(self) -> Option<u32> {
        match self.ink {
            Ink::Replace(raw) if self.pattern == SOLID => Some(raw),
            _ => None,
        }
    }

    /// Marks one pixel.
    pub fn dot(self, target: &mut Target, place: (i64, i64)) {
        let bit = ((place.1 - target.origin.1) & 7) * 8 + ((place.0 - target.origin.0) & 7);
        if let Some(at) = target.find(target.layout, place).filter(|_| self.pattern >> bit & 1 != 0)
        {
            scalar::lay(target, at, self.ink, Blend::Over);
        }
    }

    pub fn replacing(target: &Target, paint: Paint) -> Self {
        Self { ink: Ink::Replace(stored(target, paint)), pattern: paint.pattern }
    }

    /// Lays down a raw pixel as it is.
    #[cfg(feature = "embedded-graphics")]
    #[inline]
    pub fn raw(raw: u32) -> Self {
        Self { ink: Ink::Replace(raw), pattern: SOLID }
    }

    #[inline]
    pub fn fill(self, target: &mut Target, area: Area) {
        let Some(area) = target.visible(area) else { return };
        if self.pattern == SOLID {
            fill_block(target, self.ink, &target.block(area));
        } else {
            self.fill_pattern(target, area);
        }
    }

    fn fill_pattern(self, target: &mut Target, area: Area) {
        const TILE_ROWS: usize = 16;
        for top in (area.top..area.bottom).step_by(TILE_ROWS) {
            for left in (area.left..area.right).step_by(64) {
                let tile = Area::new((left, top), 64, TILE_ROWS as i64).intersection(area);
                self.stencil(
                    target,
                    tile,
                    &[u64::MAX >> (64 - (tile.right - tile.left)); TILE_ROWS],
                );
            }
        }
    }

    /// Marks the set bits of `rows`, lowest leftmost, in an area up to 64 pixels
    /// each way. No bit past its width may be set.
    #[inline(always)]
    pub fn stencil(self, target: &mut Target, area: Area, rows: &[u64]) {
        if target.clip.holds(area) && !area.is_empty() && self.pattern == SOLID {
            let Block { at, width, height } = target.block(area);
            fill_stencil(target, self.ink, &Stencil { at, width, rows: &rows[..height as usize] });
        } else {
            self.stencil_part(target, area, rows);
        }
    }

    #[inline(never)]
    fn stencil_part(self, target: &mut Target, area: Area, rows: &[u64]) {
        let Some(visible) = target.visible(area) else { return };
        let Block { at, width, height } = target.block(visible);
        let mut rows = &rows[(visible.top - area.top) as usize..][..height as usize];
        let mut masked;
        if i64::from(width) < area.right - area.left || self.pattern != SOLID {
            masked = [0; 64];
            let phase = (visible.left - target.origin.0).rem_euclid(8) as u32;
            for ((masked, row), y) in
                masked.iter_mut().zip(rows).zip(visible.top - target.origin.1..)
            {
                let pattern =
                    self.pattern.to_le_bytes()[y.rem_euclid(8) as usize].rotate_right(phase);
                *masked = row >> (visible.left - area.left)
                    & u64::from_le_bytes([pattern; 8])
                    & u64::MAX >> (64 - width);
            }
            rows = &masked[..rows.len()];
        }
        fill_stencil(target, self.ink, &Stencil { at, width, rows });
    }
}

// These three are not generic, so that their kernels are compiled in this crate.

fn fill_block(target: &mut Target, ink: Ink, block: &Block) {
    if target.cpu.is_scalar() {
        return scalar::fill(target, ink, block);
    }
    brush::draw(target, ink, block);
}

fn fill_blocks(target: &mut Target, ink: Ink, blocks: &[Block]) {
    if target.cpu.is_scalar() {
        return blocks.iter().for_each(|block| scalar::fill(target, ink, block));
    }
    brush::draw(target, ink, blocks);
}

fn fill_stencil(target: &mut Target, ink: Ink, stencil: &Stencil) {
    if target.cpu.is_scalar() {
        return scalar::stencil(target, ink, stencil);
    }
    brush::draw(target, ink, stencil);
}

pub(super) fn fade(target: &mut Target, color: Color, amount: u8) {
    let clip = target.clip;
    if target.layout == Layout::Indexed {
        Pen::new(target, color.with_alpha(amount).into()).fill(target, clip);
    } else if !clip.is_empty() {
        brush::fade(target, &target.block(clip), stored(target, color.into()), !amount);
    }
}

/// The raw pixel that a paint is when nothing blends.
fn stored(target: &Target, paint: Paint) -> u32 {
    let opaque = target.layout.bytes() == 4 && !target.translucent;
    paint.to_raw(target.layout, target.palette) | if opaque { 0xff00_0000 } else { 0 }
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
        match self.pen.plain() {
            Some(raw) if (1..=2).contains(&(right - left)) => {
                for x in [left, right - 1] {
                    self.target.write(self.target.layout, (x, y), raw);
                }
            }
            _ => self.add(Area { left, top: y, right, bottom: y + 1 }),
        }
    }

    /// Adds the set bits of a row of words, the lowest of the first at `left`.
    #[inline]
    pub fn add_words(&mut self, (left, y): (i64, i64), words: impl Iterator<Item = u64>) {
        let (mut start, mut inside) = (left, 0);
        let mut x = left;
        for word in words {
            let mut changes = word ^ (word << 1 | inside);
            while changes != 0 {
                let at = x + i64::from(changes.trailing_zeros());
                if inside == 1 {
                    self.row(y, start, at);
                }
                (start, inside, changes) = (at, inside ^ 1, changes & (changes - 1));
            }
            x += 64;
        }
        if inside == 1 {
            self.row(y, start, x);
        }
    }

    /// Adds a square of side `scale` for each set bit, the lowest at `left`.
    #[inline]
    pub fn add_bits(&mut self, (left, top): (i64, i64), mut bits: u64, scale: i64) {
        while bits != 0 {
            let start = bits.trailing_zeros();
            let length = (bits >> start).trailing_ones();
            bits &= u64::MAX.unbounded_shl(start + length);
            let corner = (left + i64::from(start) * scale, top);
            self.add(Area::new(corner, i64::from(length) * scale, scale));
        }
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
        fill_blocks(self.target, self.pen.ink, &self.blocks[..self.len]);
        self.len = 0;
    }
}

impl Drop for Spans<'_, '_> {
    #[inline]
    fn drop(&mut self) {
        self.flush();
    }
}
