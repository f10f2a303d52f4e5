//! A disc of light with a soft edge.

use crate::color::Color;
use crate::geom::Point;
use crate::gfx::bitmap::Bitmap;
use crate::gfx::canvas::Canvas;
use crate::gfx::format::{Format, Layout, Rgba8};
use crate::gfx::options::Blend;
use crate::gfx::source::{Alpha, Pixels};
use crate::gfx::target::{Area, Target};

impl<F: Format> Canvas<'_, F> {
    /// Draws `color` within `radius` of the pixel `center`, and lets it fall
    /// away, by the square of the distance, over `width` pixels more.
    pub fn glow(&mut self, center: impl Into<Point>, radius: i32, width: i32, color: Color) {
        let center = self.target.locate(center.into());
        glow(&mut self.target, center, radius.into(), width.max(1).into(), color);
    }
}

/// The glow is worked out a tile at a time on the stack, and blitted like any sprite.
const TILE: (usize, usize) = (32, 8);

fn glow(target: &mut Target, (x, y): (i64, i64), radius: i64, width: i64, color: Color) {
    let reach = radius + width;
    let Some(area) =
        target.visible(Area::new((x - reach, y - reach), 2 * reach + 1, 2 * reach + 1))
    else {
        return;
    };
    let layout = if target.layout == Layout::Bgra { Layout::Bgra } else { Layout::Rgba };
    let unlit = layout.texel(color.with_alpha(0));
    let mut tile = [[0u32; TILE.0]; TILE.1];
    for top in (area.top..area.bottom).step_by(TILE.1) {
        for left in (area.left..area.right).step_by(TILE.0) {
            let across = core::array::from_fn(|column| (left + column as i64 - x) as f32);
            for (row, dy) in tile.iter_mut().zip(top - y..) {
                let falloff = [reach as f32, width as f32, color.a.into()];
                *row = alphas(&across, dy as f32, falloff).map(|alpha| unlit | alpha << 24);
            }
            let bytes = bytemuck::cast_slice(tile.as_flattened());
            let pixels =
                Pixels::tight(bytes, TILE.0 as u32, TILE.1 as u32, layout, Alpha::Straight);
            target.blit(&Bitmap::<Rgba8>::over(pixels), (left, top), Blend::Over);
        }
    }
}

/// The alphas along one row of a tile, in a form that the compiler turns into vectors.
#[inline]
fn alphas(across: &[f32; TILE.0], dy: f32, [reach, width, alpha]: [f32; 3]) -> [u32; TILE.0] {
    // Both are exact, but only std's is an instruction that the compiler knows.
    #[cfg(feature = "std")]
    let root = f32::sqrt;
    #[cfg(not(feature = "std"))]
    let root = libm::sqrtf;
    /// Adding this leaves the nearest whole number in the low bits, with no saturating cast.
    const WHOLE: f32 = (1 << 23) as f32;
    let mut alphas = [0; TILE.0];
    for (result, dx) in alphas.iter_mut().zip(across) {
        let light = ((reach - root(dx * dx + dy * dy)) / width).clamp(0.0, 1.0);
        let level = light * light * alpha + 0.5;
        *result = ((level + WHOLE).to_bits() & 0x1ff) - u32::from(level + WHOLE - WHOLE > level);
    }
    alphas
}
