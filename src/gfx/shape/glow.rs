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
            let across: [f32; TILE.0] =
                core::array::from_fn(|column| (left + column as i64 - x) as f32);
            for (row, dy) in tile.iter_mut().zip(top - y..) {
                for (texel, dx) in row.iter_mut().zip(across) {
                    let distance = libm::sqrtf(dx * dx + dy as f32 * dy as f32);
                    let light = ((reach as f32 - distance) / width as f32).clamp(0.0, 1.0);
                    *texel = unlit | ((light * light * f32::from(color.a) + 0.5) as u32) << 24;
                }
            }
            let bytes = bytemuck::cast_slice(tile.as_flattened());
            let pixels =
                Pixels::tight(bytes, TILE.0 as u32, TILE.1 as u32, layout, Alpha::Straight);
            target.blit(&Bitmap::<Rgba8>::over(pixels), (left, top), Blend::Over);
        }
    }
}
