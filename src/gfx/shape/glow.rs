//! A disc of light with a soft edge.

use core::array;

use crate::color::Color;
use crate::geom::Point;
use crate::gfx::bitmap::Bitmap;
use crate::gfx::canvas::Canvas;
use crate::gfx::format::{Format, Layout, Rgba8};
use crate::gfx::options::Blend;
use crate::gfx::pen::Spans;
use crate::gfx::source::{Alpha, Pixels};
use crate::gfx::target::{Area, Target};

impl<F: Format> Canvas<'_, F> {
    /// Draws `color` within `radius` of the pixel `center`, and lets it fall
    /// away, by the square of the distance, over `width` pixels more.
    pub fn glow(&mut self, center: impl Into<Point>, radius: i32, width: i32, color: Color) {
        let (center, width) = (self.target.locate(center.into()), i64::from(width.max(1)));
        Glow { center, reach: i64::from(radius) + width, width, color }.draw(&mut self.target);
    }
}

#[derive(Clone, Copy)]
struct Glow {
    center: (i64, i64),
    reach: i64,
    width: i64,
    color: Color,
}

impl Glow {
    fn draw(&self, target: &mut Target) {
        let (Self { center: (x, y), reach, .. }, side) = (*self, 2 * self.reach + 1);
        match target.visible(Area::new((x - reach, y - reach), side, side)) {
            None => {}
            Some(area) if target.layout == Layout::Indexed => self.fill(target, area),
            Some(area) => self.blend(target, area),
        }
    }

    /// Works out a tile at a time on the stack, and blits it like any sprite.
    fn blend(&self, target: &mut Target, area: Area) {
        const SIDE: usize = 16;
        let layout = if target.layout == Layout::Bgra { Layout::Bgra } else { Layout::Rgba };
        let unlit = layout.texel(self.color.with_alpha(0));
        let mut tile = [[0u32; SIDE]; SIDE];
        for left in (area.left..area.right).step_by(SIDE) {
            let across: [f32; SIDE] = array::from_fn(|x| (left + x as i64 - self.center.0) as f32);
            for top in (area.top..area.bottom).step_by(SIDE) {
                for (row, y) in tile.iter_mut().zip(top..area.bottom) {
                    for (texel, dx) in row.iter_mut().zip(across) {
                        *texel = unlit | self.alpha(dx, (y - self.center.1) as f32) << 24;
                    }
                }
                let (bytes, rows) =
                    (bytemuck::cast_slice(&tile), (area.bottom - top).min(SIDE as i64));
                let pixels =
                    Pixels::tight(bytes, SIDE as u32, rows as u32, layout, Alpha::Straight);
                target.blit(&Bitmap::<Rgba8>::over(pixels), (left, top), Blend::Over);
            }
        }
    }

    /// Indexes do not blend, so what is drawn is the disc that is at least half opaque.
    fn fill(&self, target: &mut Target, area: Area) {
        let (x, y) = self.center;
        let mut spans = Spans::new(target, self.color.with_alpha(255).into());
        let nearest = (area.left - x).max(x + 1 - area.right).max(0);
        let farthest = (x - area.left).max(area.right - 1 - x);
        // The first distance across that is too faint. It changes little from row to row.
        let mut end = nearest;
        for row in area.top..area.bottom {
            let shows = |dx: i64| self.alpha(dx as f32, (row - y) as f32) >= 128;
            while end <= farthest && shows(end) {
                end += 1;
            }
            while end > nearest && !shows(end - 1) {
                end -= 1;
            }
            spans.row(row, x + 1 - end, x + end);
        }
    }

    /// The alpha at an offset from the centre, in a form that the compiler turns into vectors.
    #[inline(always)]
    fn alpha(&self, dx: f32, dy: f32) -> u32 {
        // Both are exact, but only std's is an instruction that the compiler knows.
        #[cfg(feature = "std")]
        let root = f32::sqrt;
        #[cfg(not(feature = "std"))]
        let root = libm::sqrtf;
        /// Adding this leaves the nearest whole number in the low bits, with no saturating cast.
        const WHOLE: f32 = (1 << 23) as f32;
        let light = (self.reach as f32 - root(dx * dx + dy * dy)) / self.width as f32;
        let light = light.clamp(0.0, 1.0);
        let level = light * light * f32::from(self.color.a) + 0.5;
        ((level + WHOLE).to_bits() & 0x1ff) - u32::from(level + WHOLE - WHOLE > level)
    }
}
