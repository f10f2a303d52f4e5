//! The canvas handle: C's buffer, and the state that Rust keeps in nested views.

use std::ffi::c_void;
use std::mem;
use std::sync::Arc;

use blitgrid::{Canvas, Color, Format, Indexed8, Paint, Palette, Point, Rect};

use crate::formats::{AnyFormat, Buffer, Family, Rows, bg_format};
use crate::pointers::{answer, borrow_mut, create, free, optional};
use crate::status::{Result, bg_status, guard};
use crate::values::{bg_color, bg_paint, bg_rect, to_color, to_paint, to_palette};

const SOLID: u64 = u64::MAX;

pub struct bg_canvas {
    /// Made anew when the settings change, so that drawing checks none of them.
    pub view: AnyFormat<Views>,
    pub settings: Settings,
    pattern: u64,
}

#[derive(Clone)]
pub struct Settings {
    pub buffer: Buffer,
    /// The view points into this, so it must keep its address when the handle is borrowed.
    pub palette: Arc<Palette>,
    clip: Option<Rect>,
    camera: Point,
}

pub struct Views;

impl Family for Views {
    type Of<F: Format> = View<F>;
}

pub struct View<F: Format> {
    canvas: Canvas<'static, F>,
    words: *mut [F::Word],
}

impl<F: Format> View<F> {
    /// The view must be dropped before `settings.palette` is.
    unsafe fn new(settings: &Settings) -> Result<Self> {
        let Rows { words, width, height, stride } = settings.buffer.rows::<F>()?;
        let words = words.cast_mut();
        let whole = Canvas::<F>::with_stride(unsafe { &mut *words }, width, height, stride)?;
        let mut whole = whole.with_palette(&settings.palette);
        let mut clipped = whole.clip(settings.clip.unwrap_or(whole.bounds()));
        let view = clipped.camera(settings.camera);
        // SAFETY: a view points only at the buffer and the palette, not at its parent.
        let canvas = unsafe { mem::transmute::<Canvas<'_, F>, Canvas<'static, F>>(view) };
        Ok(Self { canvas, words })
    }

    /// C may have used the pixels since the last call, which ended that borrow of them.
    #[inline(always)]
    pub unsafe fn enter(&mut self) -> Result<&mut Canvas<'static, F>> {
        self.canvas.set_buffer(unsafe { &mut *self.words })?;
        Ok(&mut self.canvas)
    }
}

impl bg_canvas {
    unsafe fn new(settings: Settings, pattern: u64) -> Result<Self> {
        let view = in_format!(settings.buffer.format, unsafe { View::new(&settings) }?);
        Ok(Self { view, settings, pattern })
    }

    #[inline(always)]
    pub fn paint(&self, paint: bg_paint) -> Result<Paint> {
        let paint = to_paint(paint)?;
        Ok(if self.pattern == SOLID { paint } else { paint.pattern(self.pattern.to_be_bytes()) })
    }
}

/// The body of a function that draws: `$body` has the handle as a `Canvas`, and
/// the paint, if there is one, as a `Paint`.
macro_rules! draw {
    (|$canvas:ident $(, $paint:ident)?| $body:expr) => {
        $crate::status::guard(|| unsafe {
            let handle = $crate::pointers::borrow_mut($canvas, "canvas")?;
            $(let $paint = handle.paint($paint)?;)?
            each!(&mut handle.view, |view| {
                let $canvas = view.enter()?;
                $body
            });
            Ok(())
        })
    };
}
pub(crate) use draw;

unsafe fn change(canvas: *mut bg_canvas, edit: impl FnOnce(&mut Settings) -> Result) -> bg_status {
    guard(|| unsafe {
        let canvas = borrow_mut(canvas, "canvas")?;
        let mut settings = canvas.settings.clone();
        edit(&mut settings)?;
        *canvas = bg_canvas::new(settings, canvas.pattern)?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_canvas_new(
    canvas: *mut *mut bg_canvas,
    pixels: *mut c_void,
    size: usize,
    width: i32,
    height: i32,
    pitch: usize,
    format: bg_format,
) -> bg_status {
    let buffer = Buffer { pixels: pixels.cast(), size, width, height, pitch, format };
    let settings = Settings { buffer, palette: Arc::default(), clip: None, camera: Point::ZERO };
    unsafe { create(canvas, "canvas", || bg_canvas::new(settings, SOLID)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_canvas_free(canvas: *mut bg_canvas) {
    unsafe { free(canvas) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_pixels(
    canvas: *mut bg_canvas,
    pixels: *mut c_void,
    size: usize,
) -> bg_status {
    unsafe {
        change(canvas, |settings| {
            (settings.buffer.pixels, settings.buffer.size) = (pixels.cast(), size);
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_palette(
    canvas: *mut bg_canvas,
    colors: *const bg_color,
    count: usize,
) -> bg_status {
    unsafe {
        change(canvas, |settings| {
            settings.palette = to_palette(colors, count)?.unwrap_or_default().into();
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_clip(canvas: *mut bg_canvas, clip: *const bg_rect) -> bg_status {
    unsafe {
        change(canvas, |settings| {
            settings.clip = optional(clip, "clip")?.map(|&clip| clip.into());
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_camera(canvas: *mut bg_canvas, x: i32, y: i32) -> bg_status {
    unsafe {
        change(canvas, |settings| {
            settings.camera = Point { x, y };
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_pattern(canvas: *mut bg_canvas, pattern: u64) -> bg_status {
    guard(|| unsafe { borrow_mut(canvas, "canvas") }.map(|canvas| canvas.pattern = pattern))
}

#[unsafe(no_mangle)]
pub extern "C" fn bg_dither(coverage: u8) -> u64 {
    let mut marks = [0; 64];
    if let Ok(mut canvas) = Canvas::<Indexed8>::new(&mut marks, 8, 8) {
        canvas.clear(Paint::index(1).dither(coverage));
    }
    marks.into_iter().fold(0, |pattern, mark| pattern << 1 | u64::from(mark))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_clear(canvas: *mut bg_canvas, paint: bg_paint) -> bg_status {
    draw!(|canvas, paint| canvas.clear(paint))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_fade(canvas: *mut bg_canvas, color: bg_color, amount: u8) -> bg_status {
    draw!(|canvas| canvas.fade(to_color(color), amount))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_scroll(canvas: *mut bg_canvas, x: i32, y: i32) -> bg_status {
    draw!(|canvas| canvas.scroll((x, y)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_get_pixel(
    canvas: *mut bg_canvas,
    x: i32,
    y: i32,
    color: *mut bg_color,
) -> bg_status {
    unsafe {
        answer(color, "color", || {
            let view = &mut borrow_mut(canvas, "canvas")?.view;
            let pixel = each!(view, |view| view.enter()?.pixel((x, y)));
            Ok(pixel.map_or(0, |Color { r, g, b, a }| u32::from_be_bytes([a, r, g, b])))
        })
    }
}
