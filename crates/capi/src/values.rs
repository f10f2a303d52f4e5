//! Colours, paints and geometry, which are passed by value.

use blitgrid::{Color, Grid, Paint, Palette, Point, Rect};

use crate::pointers::array;
use crate::status::{Result, refuse};

pub type bg_color = u32;
pub type bg_paint = u64;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct bg_point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct bg_rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct bg_grid {
    pub columns: i32,
    pub rows: i32,
    pub cell_width: i32,
    pub cell_height: i32,
    pub gap_x: i32,
    pub gap_y: i32,
    pub x: i32,
    pub y: i32,
}

impl From<bg_point> for Point {
    fn from(bg_point { x, y }: bg_point) -> Self {
        Self { x, y }
    }
}

impl From<bg_rect> for Rect {
    fn from(bg_rect { x, y, w, h }: bg_rect) -> Self {
        Self { x, y, w, h }
    }
}

impl From<Rect> for bg_rect {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        Self { x, y, w, h }
    }
}

impl From<bg_grid> for Grid {
    fn from(grid: bg_grid) -> Self {
        let cells = Self::new(grid.columns, grid.rows).cell(grid.cell_width, grid.cell_height);
        cells.gap(grid.gap_x, grid.gap_y).at(grid.x, grid.y)
    }
}

pub fn to_color(color: bg_color) -> Color {
    Color::hex(color).with_alpha((color >> 24) as u8)
}

#[inline(always)]
pub fn to_paint(paint: bg_paint) -> Result<Paint> {
    match paint {
        0..=0xffff_ffff => Ok(Paint::color(to_color(paint as u32))),
        0x1_0000_0000..=0x1_0000_00ff => Ok(Paint::index(paint as u8)),
        // A colour that was held in an `int` arrives with its sign extended.
        0xffff_ffff_8000_0000.. => Ok(Paint::color(to_color(paint as u32))),
        _ => refuse!(BG_ERROR_VALUE, "the paint {paint:#x} is neither a colour nor a BG_INDEX"),
    }
}

/// With a count of 0 it leaves `palette` alone. Returning one would copy a kilobyte even then.
#[inline]
pub unsafe fn read_palette(
    colors: *const bg_color,
    count: usize,
    palette: &mut Option<Palette>,
) -> Result {
    if count > 256 {
        refuse!(BG_ERROR_SIZE, "a palette has at most 256 colours, not {count}");
    }
    if count > 0 {
        let palette = palette.insert(const { Palette::new(&[]) });
        for (index, &color) in unsafe { array(colors, count, "the palette") }?.iter().enumerate() {
            palette.set(index as u8, to_color(color));
        }
    }
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn bg_grid_hit(grid: bg_grid, x: i32, y: i32) -> i64 {
    Grid::from(grid).hit((x, y)).map_or(-1, |index| index as i64)
}

#[unsafe(no_mangle)]
pub extern "C" fn bg_grid_rect(grid: bg_grid, index: usize) -> bg_rect {
    Grid::from(grid).rect(index).into()
}
