//! Fonts and text.

use std::ffi::{c_char, c_void};
use std::ptr;

use blitgrid::{Font, Paint, Palette, TextStyle};

use crate::canvas::{bg_canvas, draw};
use crate::pointers::{answer, array, borrow, borrow_mut, create, free, optional, options, utf8};
use crate::sheet::bg_bitmap;
use crate::status::{Result, bg_status, guard, refuse};
use crate::values::{bg_color, bg_grid, bg_paint, bg_rect, to_color, to_paint};

pub struct bg_font(Font);

pub type bg_align = i32;
pub const BG_ALIGN_START: bg_align = 0;
pub const BG_ALIGN_CENTER: bg_align = 1;
pub const BG_ALIGN_END: bg_align = 2;

#[repr(C)]
pub struct bg_text_style {
    pub struct_size: usize,
    pub font: *const bg_font,
    pub paint: bg_paint,
    pub outline: bg_color,
    pub shadow: bg_color,
    pub scale: i32,
    pub line_gap: i32,
    pub align_x: bg_align,
    pub align_y: bg_align,
}

unsafe fn to_style<'a>(
    style: *const bg_text_style,
    to_paint: impl FnOnce(bg_paint) -> Result<Paint>,
) -> Result<TextStyle<'a>> {
    let given = unsafe { options(style, "style", "bg_text_defaults") }?;
    let font = unsafe { optional(given.font, "font") }?.map_or(Font::DEFAULT, |font| &font.0);
    let mut style = TextStyle::from(to_paint(given.paint)?).font(font);
    if given.outline != 0 {
        style = style.outline(to_color(given.outline));
    }
    if given.shadow != 0 {
        style = style.shadow(to_color(given.shadow));
    }
    let pick = |align, [start, center, end]: [_; 3]| match align {
        BG_ALIGN_START => Ok(start),
        BG_ALIGN_CENTER => Ok(center),
        BG_ALIGN_END => Ok(end),
        other => refuse!(BG_ERROR_VALUE, "{other} is not a bg_align"),
    };
    style = pick(given.align_x, [style.left(), style.center(), style.right()])?;
    style = pick(given.align_y, [style.top(), style.middle(), style.bottom()])?;
    Ok(style.scale(given.scale).line_gap(given.line_gap))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_font_new(
    font: *mut *mut bg_font,
    bytes: *const c_void,
    size: usize,
) -> bg_status {
    unsafe {
        create(font, "font", || Ok(bg_font(Font::from_baked(array(bytes.cast(), size, "bytes")?)?)))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_font_from_bitmap(
    font: *mut *mut bg_font,
    bitmap: *const bg_bitmap,
    grid: bg_grid,
    characters: *const c_char,
) -> bg_status {
    unsafe {
        create(font, "font", || {
            let image = borrow(bitmap, "bitmap")?.to_image(&Palette::default())?;
            Ok(bg_font(Font::from_sheet(&image, grid.into(), utf8(characters, "characters")?)?))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_font_free(font: *mut bg_font) {
    unsafe { free(font) }
}

#[unsafe(no_mangle)]
pub extern "C" fn bg_text_defaults() -> bg_text_style {
    bg_text_style {
        struct_size: size_of::<bg_text_style>(),
        font: ptr::null(),
        paint: u32::MAX.into(),
        outline: 0,
        shadow: 0,
        scale: 1,
        line_gap: 2,
        align_x: BG_ALIGN_START,
        align_y: BG_ALIGN_START,
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_text(
    canvas: *mut bg_canvas,
    text: *const c_char,
    x: i32,
    y: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.text(utf8(text, "text")?, (x, y), paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_text_with(
    canvas: *mut bg_canvas,
    text: *const c_char,
    x: i32,
    y: i32,
    style: *const bg_text_style,
) -> bg_status {
    guard(|| unsafe {
        let (canvas, text) = (borrow_mut(canvas, "canvas")?, utf8(text, "text")?);
        let style = to_style(style, |paint| canvas.paint(paint))?;
        each!(&mut canvas.view, |view| view.enter()?.text_with(text, (x, y), style));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_text_in(
    canvas: *mut bg_canvas,
    text: *const c_char,
    rect: bg_rect,
    style: *const bg_text_style,
) -> bg_status {
    guard(|| unsafe {
        let (canvas, text) = (borrow_mut(canvas, "canvas")?, utf8(text, "text")?);
        let style = to_style(style, |paint| canvas.paint(paint))?;
        each!(&mut canvas.view, |view| view.enter()?.text_in(text, rect.into(), style));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_text_measure(
    text: *const c_char,
    rect: *const bg_rect,
    style: *const bg_text_style,
    bounds: *mut bg_rect,
) -> bg_status {
    unsafe {
        answer(bounds, "bounds", || {
            let (text, style) = (utf8(text, "text")?, to_style(style, to_paint)?);
            Ok(match optional(rect, "rect")? {
                Some(&rect) => style.measure_in(text, rect.into()).into(),
                None => style.measure(text).into(),
            })
        })
    }
}
