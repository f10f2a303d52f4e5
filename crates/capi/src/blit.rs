//! Drawing sprites, bitmaps and tile layers.

use std::ffi::c_void;
use std::ptr;

use blitgrid::{Blit, Canvas, Format, Orientation, Sheet, Tile, TileLayer};

use crate::canvas::bg_canvas;
use crate::pointers::{self, array, borrow, borrow_mut, optional};
use crate::sheet::{bg_bitmap, bg_sheet, sprite, with_bitmap};
use crate::status::{Result, bg_status, guard, refuse};
use crate::values::{bg_color, bg_grid, bg_paint, bg_point, bg_rect, to_color, to_paint};

pub type bg_orientation = u32;
pub const BG_TRANSPOSE: bg_orientation = 1;
pub const BG_FLIP_Y: bg_orientation = 2;
pub const BG_FLIP_X: bg_orientation = 4;
pub const BG_TURN_90: bg_orientation = 5;
pub const BG_TURN_180: bg_orientation = 6;
pub const BG_TURN_270: bg_orientation = 3;

const ORIENTATIONS: [Orientation; 8] = {
    let upright = Orientation::UPRIGHT;
    let mut all = [upright; 8];
    all[BG_TRANSPOSE as usize] = upright.transpose();
    all[BG_FLIP_Y as usize] = upright.flip_y();
    all[BG_FLIP_X as usize] = upright.flip_x();
    all[BG_TURN_90 as usize] = upright.turn(1);
    all[BG_TURN_180 as usize] = upright.turn(2);
    all[BG_TURN_270 as usize] = upright.turn(3);
    all[(BG_TRANSPOSE | BG_TURN_180) as usize] = upright.transpose().turn(2);
    all
};

pub type bg_blend = i32;
pub const BG_BLEND_OVER: bg_blend = 0;
pub const BG_BLEND_ADD: bg_blend = 1;
pub const BG_BLEND_MULTIPLY: bg_blend = 2;

#[repr(C)]
pub struct bg_blit_options {
    pub struct_size: usize,
    pub cut: *const bg_rect,
    pub orientation: bg_orientation,
    pub scale: f32,
    pub stretch: *const bg_point,
    pub degrees: f32,
    pub pivot: *const bg_point,
    pub remap: *const u8,
    pub remap_count: usize,
    pub swaps: *const bg_color,
    pub swap_pairs: usize,
    pub silhouette: *const bg_paint,
    pub tint: bg_color,
    pub opacity: u8,
    pub blend: bg_blend,
}

#[repr(C)]
pub struct bg_sprite {
    pub index: u32,
    pub x: i32,
    pub y: i32,
}

#[repr(C)]
pub struct bg_tiles {
    pub grid: bg_grid,
    pub cells: *const c_void,
    pub count: usize,
    pub cell_size: usize,
}

/// Passes `draw` the options as a `Blit`. The usual ones take a short way, in which
/// it is built once and never moved: a move would wait for the last sprite's stores.
#[inline(always)]
unsafe fn with_options(options: *const bg_blit_options, mut draw: impl FnMut(Blit)) -> Result {
    if options.is_null() {
        draw(Blit::new());
        return Ok(());
    }
    let given = unsafe { pointers::options(options, "options", "bg_blit_defaults") }?;
    let Some(&orientation) = ORIENTATIONS.get(given.orientation as usize) else {
        refuse!(BG_ERROR_VALUE, "{} is not a bg_orientation", given.orientation);
    };
    let whole = given.scale as i32;
    let blit = Blit::new().orient(orientation).scale(whole);
    let blit = blit.tint(to_color(given.tint)).opacity(given.opacity);
    let blit = match given.blend {
        BG_BLEND_OVER => blit,
        BG_BLEND_ADD => blit.additive(),
        BG_BLEND_MULTIPLY => blit.multiply(),
        other => refuse!(BG_ERROR_VALUE, "{other} is not a bg_blend"),
    };
    let pointers = given.cut.addr() | given.stretch.addr() | given.pivot.addr();
    let rare = pointers | given.silhouette.addr() | given.remap_count | given.swap_pairs;
    if rare == 0 && whole as f32 == given.scale && given.degrees == 0.0 {
        draw(blit);
        return Ok(());
    }
    unsafe { with_rare_options(given, blit, &mut draw) }
}

#[inline(never)]
unsafe fn with_rare_options(
    given: &bg_blit_options,
    blit: Blit,
    draw: &mut dyn FnMut(Blit),
) -> Result {
    let &bg_blit_options { scale, degrees, .. } = given;
    if !(scale.is_finite() && degrees.is_finite()) {
        refuse!(BG_ERROR_VALUE, "the scale {scale} and the angle {degrees} must be finite");
    }
    let mut blit = if scale.fract() == 0.0 { blit } else { blit.zoom(scale) };
    if degrees != 0.0 {
        blit = blit.rotate(degrees);
    }
    unsafe {
        if let Some(&cut) = optional(given.cut, "cut")? {
            blit = blit.cut(cut.into());
        }
        if let Some(size) = optional(given.stretch, "stretch")? {
            blit = blit.stretch(size.x, size.y);
        }
        if let Some(&pivot) = optional(given.pivot, "pivot")? {
            blit = blit.pivot(pivot);
        }
        if let Some(&paint) = optional(given.silhouette, "silhouette")? {
            blit = blit.silhouette(to_paint(paint)?);
        }
        let pairs = array(given.swaps.cast::<[bg_color; 2]>(), given.swap_pairs, "swaps")?;
        let swaps: Vec<_> =
            pairs.iter().map(|&[from, to]| (to_color(from), to_color(to))).collect();
        draw(blit.swap_colors(&swaps).remap(array(given.remap, given.remap_count, "remap")?));
    }
    Ok(())
}

/// The body of a function that draws from a sheet: `$body` has a `Canvas` and a `Sheet`.
macro_rules! draw_from {
    (|$canvas:ident, $sheet:ident| $body:expr) => {
        guard(|| unsafe {
            let view = &mut borrow_mut($canvas, "canvas")?.view;
            each!(view, &borrow($sheet, "sheet")?.0, |view, $sheet| {
                let $canvas = view.enter()?;
                $body
            });
            Ok(())
        })
    };
}

#[unsafe(no_mangle)]
pub extern "C" fn bg_blit_defaults() -> bg_blit_options {
    bg_blit_options {
        struct_size: size_of::<bg_blit_options>(),
        cut: ptr::null(),
        orientation: 0,
        scale: 1.0,
        stretch: ptr::null(),
        degrees: 0.0,
        pivot: ptr::null(),
        remap: ptr::null(),
        remap_count: 0,
        swaps: ptr::null(),
        swap_pairs: 0,
        silhouette: ptr::null(),
        tint: u32::MAX,
        opacity: 255,
        blend: BG_BLEND_OVER,
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_blit(
    canvas: *mut bg_canvas,
    sheet: *const bg_sheet,
    index: u32,
    x: i32,
    y: i32,
) -> bg_status {
    draw_from!(|canvas, sheet| canvas.blit(sprite(sheet, index)?, (x, y)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_blit_with(
    canvas: *mut bg_canvas,
    sheet: *const bg_sheet,
    index: u32,
    x: i32,
    y: i32,
    options: *const bg_blit_options,
) -> bg_status {
    draw_from!(|canvas, sheet| {
        let sprite = sprite(sheet, index)?;
        with_options(
            options,
            #[inline(always)]
            |options| canvas.blit_with(sprite, (x, y), options),
        )?
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_blit_bitmap(
    canvas: *mut bg_canvas,
    bitmap: *const bg_bitmap,
    x: i32,
    y: i32,
    options: *const bg_blit_options,
) -> bg_status {
    guard(|| unsafe {
        let (canvas, described) = (borrow_mut(canvas, "canvas")?, borrow(bitmap, "bitmap")?);
        let (source, target) = (described.buffer().addresses(), canvas.buffer.addresses());
        if source.start.max(target.start) < source.end.min(target.end) {
            refuse!(BG_ERROR_OVERLAP, "the bitmap lies in the canvas: copy it, or use bg_scroll");
        }
        with_bitmap!(described, &canvas.palette, |bitmap| {
            each!(&mut canvas.view, |view| {
                let canvas = view.enter()?;
                with_options(
                    options,
                    #[inline(always)]
                    |options| canvas.blit_with(&bitmap, (x, y), options),
                )
            })
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_blit_batch(
    canvas: *mut bg_canvas,
    sheet: *const bg_sheet,
    sprites: *const bg_sprite,
    count: usize,
    options: *const bg_blit_options,
) -> bg_status {
    draw_from!(|canvas, sheet| {
        let sprites = array(sprites, count, "sprites")?;
        if let Some(highest) = sprites.iter().map(|each| each.index).max() {
            sprite(sheet, highest)?;
        }
        let batch = sprites.iter().map(|each| (&sheet[each.index as usize], (each.x, each.y)));
        with_options(options, |options| canvas.blit_batch(batch.clone(), options))?
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_nine_slice(
    canvas: *mut bg_canvas,
    sheet: *const bg_sheet,
    index: u32,
    center: bg_rect,
    rect: bg_rect,
) -> bg_status {
    draw_from!(|canvas, sheet| canvas.nine_slice(sprite(sheet, index)?, center.into(), rect.into()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_blit_repeated(
    canvas: *mut bg_canvas,
    sheet: *const bg_sheet,
    index: u32,
    x: i32,
    y: i32,
) -> bg_status {
    draw_from!(|canvas, sheet| canvas.blit_repeated(sprite(sheet, index)?, (x, y)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_draw_tiles(
    canvas: *mut bg_canvas,
    sheet: *const bg_sheet,
    tiles: *const bg_tiles,
    opacity: u8,
) -> bg_status {
    draw_from!(|canvas, sheet| {
        let tiles = borrow(tiles, "tiles")?;
        match tiles.cell_size {
            1 => tiles.draw::<_, u8>(canvas, sheet, opacity)?,
            2 => tiles.draw::<_, u16>(canvas, sheet, opacity)?,
            4 => tiles.draw::<_, OrientedCell>(canvas, sheet, opacity)?,
            other => refuse!(BG_ERROR_VALUE, "a cell_size of {other} is not 1, 2 or 4"),
        }
    })
}

impl bg_tiles {
    unsafe fn draw<F: Format, T: Copy + Into<Tile>>(
        &self,
        canvas: &mut Canvas<F>,
        sheet: &Sheet<F>,
        opacity: u8,
    ) -> Result {
        let cells = unsafe { array(self.cells.cast::<T>(), self.count, "cells") }?;
        canvas.draw_tiles(&TileLayer::new(self.grid.into(), cells)?.opacity(opacity), sheet);
        Ok(())
    }
}

/// What `BG_TILE` makes.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct OrientedCell(u32);

impl From<OrientedCell> for Tile {
    #[inline]
    fn from(OrientedCell(cell): OrientedCell) -> Self {
        Self::new(cell & 0x1fff_ffff).orient(ORIENTATIONS[cell as usize >> 29])
    }
}
