//! The canvas handle: C's buffer, and the state that Rust keeps in nested views.

use std::ffi::c_void;
use std::mem;
use std::sync::Arc;

use blitgrid::{Canvas, Color, Format, Indexed8, Paint, Palette, Point, Rect};

use crate::formats::{AnyFormat, Buffer, Family, Rows, Variant, bg_format};
use crate::pointers::{answer, borrow_mut, create, free, optional};
use crate::status::{Result, bg_status, guard};
use crate::values::{bg_color, bg_paint, bg_rect, read_palette, to_color, to_paint};

const SOLID: u64 = u64::MAX;

pub struct bg_canvas {
    /// Made when the buffer or the palette changes, so that drawing checks neither.
    pub view: AnyFormat<Views>,
    pub buffer: Buffer,
    /// The view points into this, so it must keep its address when the handle is borrowed.
    pub palette: Arc<Palette>,
    clip: Option<Rect>,
    camera: Point,
    pattern: u64,
}

pub struct Views;

impl Family for Views {
    type Of<F: Format> = View<F>;
}

pub struct View<F: Format> {
    whole: Canvas<'static, F>,
    /// With the clip and the camera.
    canvas: Canvas<'static, F>,
    words: *mut [F::Word],
}

/// `whole` through a clip and a camera, for as long as its buffer and palette last.
#[inline]
unsafe fn aimed<F: Format>(
    whole: &mut Canvas<F>,
    clip: Option<Rect>,
    camera: Point,
) -> Canvas<'static, F> {
    let mut clipped = whole.clip(clip.unwrap_or(whole.bounds()));
    // SAFETY: a view points only at the buffer and the palette, not at its parent.
    unsafe { mem::transmute::<Canvas<'_, F>, Canvas<'static, F>>(clipped.camera(camera)) }
}

impl<F: Format> View<F> {
    /// The view must not be used once the palette is dropped.
    unsafe fn new(buffer: Buffer, palette: *const Palette) -> Result<Self> {
        let Rows { words, width, height, stride } = buffer.rows::<F>()?;
        let words = words.cast_mut();
        let whole = Canvas::with_stride(unsafe { &mut *words }, width, height, stride)?;
        let mut whole = whole.with_palette(unsafe { &*palette });
        Ok(Self { canvas: unsafe { aimed(&mut whole, None, Point::ZERO) }, whole, words })
    }

    /// C may have used the pixels since the last call, which ended that borrow of them.
    #[inline(always)]
    pub unsafe fn enter(&mut self) -> Result<&mut Canvas<'static, F>> {
        self.canvas.set_buffer(unsafe { &mut *self.words })?;
        Ok(&mut self.canvas)
    }
}

impl bg_canvas {
    unsafe fn new(buffer: Buffer, palette: Arc<Palette>) -> Result<Self> {
        let colors = Arc::as_ptr(&palette);
        let view =
            with_format!(buffer.format, |F| F::wrap(unsafe { View::<F>::new(buffer, colors) }?));
        Ok(Self { view, buffer, palette, clip: None, camera: Point::ZERO, pattern: SOLID })
    }

    unsafe fn rebuild(&mut self, buffer: Buffer, palette: Arc<Palette>) -> Result {
        let Self { clip, camera, pattern, .. } = *self;
        *self = Self { pattern, ..unsafe { Self::new(buffer, palette) }? };
        unsafe { self.aim(clip, camera) }
    }

    #[inline]
    unsafe fn aim(&mut self, clip: Option<Rect>, camera: Point) -> Result {
        (self.clip, self.camera) = (clip, camera);
        each!(&mut self.view, |view| unsafe {
            view.whole.set_buffer(&mut *view.words)?;
            view.canvas = aimed(&mut view.whole, clip, camera);
        });
        Ok(())
    }

    #[inline(always)]
    pub fn solid_color(&self, paint: bg_paint) -> Option<Color> {
        u32::try_from(paint).ok().filter(|_| self.pattern == SOLID).map(to_color)
    }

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
            draw!(@ handle, $canvas, $body $(, $paint)?);
            Ok(())
        })
    };
    (@ $handle:ident, $canvas:ident, $body:expr, $paint:ident) => {
        // With code of its own, the usual paint is never put together in memory.
        if let Some($paint) = $handle.solid_color($paint) {
            draw!(@ $handle, $canvas, $body)
        } else {
            let $paint = $handle.paint($paint)?;
            draw!(@ $handle, $canvas, $body)
        }
    };
    (@ $handle:ident, $canvas:ident, $body:expr) => {
        each!(&mut $handle.view, |view| {
            let $canvas = view.enter()?;
            $body
        })
    };
}
pub(crate) use draw;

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
    unsafe { create(canvas, "canvas", || bg_canvas::new(buffer, Arc::default())) }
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
    guard(|| unsafe {
        let canvas = borrow_mut(canvas, "canvas")?;
        canvas.rebuild(
            Buffer { pixels: pixels.cast(), size, ..canvas.buffer },
            canvas.palette.clone(),
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_palette(
    canvas: *mut bg_canvas,
    colors: *const bg_color,
    count: usize,
) -> bg_status {
    guard(|| unsafe {
        let canvas = borrow_mut(canvas, "canvas")?;
        let mut palette = None;
        read_palette(colors, count, &mut palette)?;
        canvas.rebuild(canvas.buffer, palette.unwrap_or_default().into())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_clip(canvas: *mut bg_canvas, clip: *const bg_rect) -> bg_status {
    guard(|| unsafe {
        let canvas = borrow_mut(canvas, "canvas")?;
        canvas.aim(optional(clip, "clip")?.map(|&clip| clip.into()), canvas.camera)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_set_camera(canvas: *mut bg_canvas, x: i32, y: i32) -> bg_status {
    guard(|| unsafe {
        let canvas = borrow_mut(canvas, "canvas")?;
        canvas.aim(canvas.clip, Point { x, y })
    })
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
