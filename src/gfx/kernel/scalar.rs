//! The scalar level: a pixel at a time, for processors with no vectors.
//!
//! The vector kernels also compile over emulated vectors, but on a Cortex-M
//! they then take 190 KiB of flash. These few loops stand in for them all.

use super::brush::{Ink, Stencil};
use super::math::ALPHA;
use super::pipeline::Job;
use super::rows::Rows;
use super::translucent::blend_one;
use crate::color::{Color, scale};
use crate::gfx::format::Layout;
use crate::gfx::mapping::Ramp;
use crate::gfx::options::Blend;
use crate::gfx::source::{Alpha, KEY_BITS, Pixels};
use crate::gfx::target::{Block, Target};

/// Copies opaque pixels of one or two bytes, but for their key. Returns false for any others.
pub fn copy(target: &mut Target, pixels: &Pixels, corner: (i64, i64), blend: Blend) -> bool {
    fn keyed<const SIZE: usize>(row: &mut [u8], source: &[u8], key: [u8; SIZE]) {
        for (under, &pixel) in row.as_chunks_mut().0.iter_mut().zip(source.as_chunks().0) {
            if pixel != key {
                *under = pixel;
            }
        }
    }
    let size = pixels.layout.bytes();
    if pixels.layout != target.layout || size == 4 || blend != Blend::Over {
        return false;
    }
    let Some((rows, _)) = Rows::clip(target, pixels, corner) else { return true };
    for y in 0..rows.height {
        let row = &mut rows.bytes[(y * rows.stride) as usize..][..rows.row_bytes as usize];
        let source = &rows.source[(y * rows.source_stride) as usize..][..row.len()];
        match pixels.key {
            None => row.copy_from_slice(source),
            Some(key) if size == 1 => keyed(row, source, [key as u8]),
            Some(key) => keyed(row, source, (key as u16).to_le_bytes()),
        }
    }
    true
}

/// Draws a sprite with any options.
pub(super) fn draw(job: &mut Job) {
    let (pixels, block) = (job.pixels, job.target.block(job.mapping.area));
    let (mut columns, mut rows) = (job.mapping.column, job.mapping.row);
    // Neighbours mostly share a colour, which is then worked out once.
    let mut last = None;
    for y in 0..block.height as usize {
        let (mut column, mut row) = (columns.start, rows.start);
        for at in pixels_of_row(job.target, &block, y) {
            let (x, y) = (column.whole as u32, row.whole as u32);
            if x < pixels.width && y < pixels.height {
                let from = y as usize * pixels.stride + ((x as usize) << pixels.layout.shift());
                let raw = pixels.layout.read(pixels.bytes, from);
                let ink = match last {
                    Some((same, ink)) if same == raw => ink,
                    _ => last.insert((raw, shade(job, raw))).1,
                };
                lay(job.target, at, ink, job.options.blend);
            }
            column = column.plus(columns.across, columns.unit);
            row = row.plus(rows.across, rows.unit);
        }
        for Ramp { start, down, unit, .. } in [&mut columns, &mut rows] {
            *start = start.plus(*down, *unit);
        }
    }
}

/// What a raw pixel of the sprite does to the target.
fn shade(job: &Job, mut raw: u32) -> Ink {
    let (pixels, options, Target { layout, palette, .. }) = (job.pixels, job.options, &*job.target);
    if pixels.key == Some(raw & KEY_BITS) {
        return Ink::Nothing;
    }
    if pixels.layout == Layout::Indexed {
        raw = options.remap.get(raw as usize).map_or(raw, |&to| to.into());
    }
    let color = layout.texel(pixels.layout.decode(raw, pixels.palette.unwrap_or(palette)));
    let alpha = if pixels.alpha == Alpha::Opaque { ALPHA } else { color & ALPHA };
    let swap = options.swaps.iter().find(|(from, _)| (layout.texel(*from) ^ color) & KEY_BITS == 0);
    let color = match job.silhouette {
        Some(silhouette) => silhouette,
        None if job.keeps_indexes => raw,
        None => swap.map_or(color, |&(_, to)| layout.texel(to)),
    };
    let mut texel = color & KEY_BITS | alpha;
    if job.tint != u32::MAX {
        texel = each_channel(texel, job.tint, scale);
    }
    match (texel >> 24, layout) {
        (0, _) | (..128, Layout::Indexed) => Ink::Nothing,
        (_, Layout::Indexed) if job.keeps_indexes => Ink::Replace(texel),
        (_, Layout::Indexed) => Ink::Replace(encode(job.target, texel)),
        (255, _) if options.blend == Blend::Over => Ink::Replace(encode(job.target, texel)),
        _ => Ink::Blend(texel),
    }
}

pub fn fill(target: &mut Target, ink: Ink, block: &Block) {
    for y in 0..block.height as usize {
        let row = pixels_of_row(target, block, y);
        if let (Ink::Replace(raw), 2) = (ink, target.layout.bytes()) {
            let row = &mut target.bytes[block.at as usize + y * target.stride..][..row.len() * 2];
            row.as_chunks_mut().0.fill((raw as u16).to_le_bytes());
        } else {
            row.for_each(|at| lay(target, at, ink, Blend::Over));
        }
    }
}

pub fn stencil(target: &mut Target, ink: Ink, stencil: &Stencil) {
    for (y, mut bits) in stencil.rows.iter().copied().enumerate() {
        while bits != 0 {
            let x = (bits.trailing_zeros() as usize) << target.layout.shift();
            lay(target, stencil.at as usize + y * target.stride + x, ink, Blend::Over);
            bits &= bits - 1;
        }
    }
}

/// As `brush::fade`.
pub fn fade(target: &mut Target, block: &Block, goal: u32, kept: u8) {
    let layout = target.layout;
    let fields: &[u32] = if layout.bytes() == 2 {
        &[0x1f, 0x7e0, 0xf800]
    } else {
        &[0xff, 0xff00, 0xff << 16, ALPHA]
    };
    let in_order = |raw: u32| match layout {
        Layout::Rgb565Be => (raw as u16).swap_bytes().into(),
        _ => raw,
    };
    for y in 0..block.height as usize {
        for at in pixels_of_row(target, block, y) {
            let raw = layout.read(target.bytes, at);
            let faded = fields.iter().map(|field| {
                let shift = field.trailing_zeros();
                let [now, goal] = [raw, goal].map(|raw| ((in_order(raw) & field) >> shift) as i32);
                ((goal + (now - goal) * i32::from(kept) / 255) as u32) << shift
            });
            lay(target, at, Ink::Replace(in_order(faded.sum())), Blend::Over);
        }
    }
}

/// The byte offset of each pixel in a row of a block.
fn pixels_of_row(
    target: &Target,
    block: &Block,
    y: usize,
) -> impl ExactSizeIterator<Item = usize> + use<> {
    let (start, shift) = (block.at as usize + y * target.stride, target.layout.shift());
    (0..block.width as usize).map(move |x| start + (x << shift))
}

/// Inks the pixel at a byte offset.
#[inline]
pub fn lay(target: &mut Target, at: usize, ink: Ink, blend: Blend) {
    let raw = match ink {
        Ink::Nothing => return,
        Ink::Replace(raw) => raw,
        Ink::Blend(texel) => blended(target, at, texel, blend),
    };
    target.layout.write(target.bytes, at, raw);
}

/// The raw pixel that a visible straight texel makes of the one at a byte offset.
fn blended(target: &Target, at: usize, texel: u32, blend: Blend) -> u32 {
    let layout = target.layout;
    let under = layout.texel(layout.decode(layout.read(target.bytes, at), target.palette));
    if target.translucent && under < ALPHA {
        return if under >> 24 == 0 { texel } else { blend_one(texel, under, blend) };
    }
    let alpha = (texel >> 24) as u8;
    let mixed = each_channel(texel | ALPHA, under, |source, under| match blend {
        Blend::Over => scale(source, alpha) + scale(under, !alpha),
        Blend::Add => scale(source, alpha).saturating_add(under),
        Blend::Multiply => scale(under, scale(source, alpha) + !alpha),
    });
    encode(target, mixed)
}

/// The raw pixel for a texel.
fn encode(target: &Target, texel: u32) -> u32 {
    match target.layout {
        Layout::Rgba | Layout::Bgra => texel,
        layout => layout.encode(Color::from_bytes(texel.to_le_bytes()), target.palette),
    }
}

fn each_channel(a: u32, b: u32, combine: impl Fn(u8, u8) -> u8) -> u32 {
    let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
    u32::from_le_bytes(core::array::from_fn(|channel| combine(a[channel], b[channel])))
}
