//! Shapes.

use blitgrid::Point;

use crate::canvas::{bg_canvas, draw};
use crate::pointers::array;
use crate::status::{Result, bg_status};
use crate::values::{bg_color, bg_paint, bg_point, bg_rect, to_color};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_pixel(
    canvas: *mut bg_canvas,
    x: i32,
    y: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.set_pixel((x, y), paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_line(
    canvas: *mut bg_canvas,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.line((x0, y0), (x1, y1), paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_fill_rect(
    canvas: *mut bg_canvas,
    rect: bg_rect,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.fill_rect(rect.into(), paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_stroke_rect(
    canvas: *mut bg_canvas,
    rect: bg_rect,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.stroke_rect(rect.into(), paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_fill_round_rect(
    canvas: *mut bg_canvas,
    rect: bg_rect,
    radius: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.fill_round_rect(rect.into(), radius, paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_stroke_round_rect(
    canvas: *mut bg_canvas,
    rect: bg_rect,
    radius: i32,
    thickness: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| match thickness {
        1 => canvas.stroke_round_rect(rect.into(), radius, paint),
        _ => canvas.stroke_round_rect_with(rect.into(), radius, thickness, paint),
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_fill_ellipse(
    canvas: *mut bg_canvas,
    rect: bg_rect,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.fill_ellipse(rect.into(), paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_stroke_ellipse(
    canvas: *mut bg_canvas,
    rect: bg_rect,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.stroke_ellipse(rect.into(), paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_fill_circle(
    canvas: *mut bg_canvas,
    x: i32,
    y: i32,
    radius: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.fill_circle((x, y), radius, paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_stroke_circle(
    canvas: *mut bg_canvas,
    x: i32,
    y: i32,
    radius: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.stroke_circle((x, y), radius, paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_glow(
    canvas: *mut bg_canvas,
    x: i32,
    y: i32,
    radius: i32,
    width: i32,
    color: bg_color,
) -> bg_status {
    draw!(|canvas| canvas.glow((x, y), radius, width, to_color(color)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_fill_polygon(
    canvas: *mut bg_canvas,
    points: *const bg_point,
    count: usize,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.fill_polygon(&corners(points, count)?, paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_stroke_polygon(
    canvas: *mut bg_canvas,
    points: *const bg_point,
    count: usize,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.stroke_polygon(&corners(points, count)?, paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_flood_fill(
    canvas: *mut bg_canvas,
    x: i32,
    y: i32,
    paint: bg_paint,
) -> bg_status {
    draw!(|canvas, paint| canvas.flood_fill((x, y), paint))
}

unsafe fn corners(points: *const bg_point, count: usize) -> Result<Vec<Point>> {
    Ok(unsafe { array(points, count, "points") }?.iter().map(|&point| point.into()).collect())
}
