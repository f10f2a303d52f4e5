//! Borrowed bitmaps, decoded PNGs, and the sheets that are prepared from them.

use std::ffi::c_void;
use std::ptr;

use blitgrid::{Bitmap, Error, Format, Grid, Image, Palette, Rect, Sheet, Source, Sprite};

use crate::canvas::bg_canvas;
use crate::formats::{AnyFormat, BG_INDEXED8, BG_RGBA8, Buffer, Family, Rows, Variant, bg_format};
use crate::pointers::{answer, array, borrow, create, free, optional};
use crate::status::{Result, bg_status, refuse};
use crate::values::{bg_color, bg_grid, bg_paint, bg_rect, to_paint};

#[repr(C)]
pub struct bg_bitmap {
    pub pixels: *const c_void,
    pub size: usize,
    pub width: i32,
    pub height: i32,
    pub pitch: usize,
    pub format: bg_format,
    pub key: bg_paint,
    pub palette: *const bg_color,
    pub palette_count: usize,
}

/// Evaluates `$body` with a `bg_bitmap` as a `Bitmap`. With no palette of its own it has `$palette`.
macro_rules! with_bitmap {
    ($described:expr, $palette:expr, |$bitmap:ident| $body:expr) => {{
        let mut own = None;
        $crate::values::read_palette($described.palette, $described.palette_count, &mut own)?;
        let palette = own.as_ref().unwrap_or($palette);
        with_format!($described.format, |Stored| {
            let $bitmap = $described.borrow::<Stored>(palette)?;
            $body
        })
    }};
}
pub(crate) use with_bitmap;

impl bg_bitmap {
    #[inline]
    pub fn buffer(&self) -> Buffer {
        let Self { pixels, size, width, height, pitch, format, .. } = *self;
        Buffer { pixels: pixels.cast(), size, width, height, pitch, format }
    }

    #[inline(always)]
    pub unsafe fn borrow<'a, F: Format>(&self, palette: &'a Palette) -> Result<Bitmap<'a, F>> {
        let Rows { words, width, height, stride } = self.buffer().rows::<F>()?;
        let bitmap = Bitmap::with_stride(unsafe { &*words }, width, height, stride)?;
        let bitmap = bitmap.with_palette(palette);
        Ok(if self.key == 0 { bitmap } else { bitmap.key(to_paint(self.key)?) })
    }

    pub unsafe fn to_image(&self, palette: &Palette) -> Result<Image> {
        unsafe {
            with_bitmap!(self, palette, |bitmap| {
                let mut image = Image::new(self.width as u32, self.height as u32)?;
                image.canvas().blit(&bitmap, (0, 0));
                Ok(image)
            })
        }
    }
}

/// C is given a pointer to the first field.
#[repr(C)]
struct Decoded {
    bitmap: bg_bitmap,
    _image: Image,
}

impl Decoded {
    unsafe fn new(png: *const c_void, size: usize) -> Result<Self> {
        let image = Image::from_png(unsafe { array(png.cast(), size, "png") }?)?;
        let bitmap = bg_bitmap {
            pixels: image.as_bytes().as_ptr().cast(),
            size: image.as_bytes().len(),
            width: image.width() as i32,
            height: image.height() as i32,
            pitch: image.width() as usize * 4,
            format: BG_RGBA8,
            key: 0,
            palette: ptr::null(),
            palette_count: 0,
        };
        Ok(Self { bitmap, _image: image })
    }
}

pub struct bg_sheet(pub AnyFormat<Sheets>);

pub struct Sheets;

impl Family for Sheets {
    type Of<F: Format> = Sheet<F>;
}

#[derive(Clone, Copy)]
enum Cut<'a> {
    Whole,
    Cells(Grid),
    Regions(&'a [bg_rect]),
}

impl Cut<'_> {
    unsafe fn by_grid(grid: *const bg_grid) -> Result<Self> {
        Ok(unsafe { optional(grid, "grid") }?.map_or(Self::Whole, |&grid| Self::Cells(grid.into())))
    }

    fn sheet<F: Format>(
        self,
        picture: &impl Source<F>,
        bounds: Rect,
    ) -> std::result::Result<Sheet<F>, Error> {
        match self {
            Self::Whole => Sheet::from_regions(picture, [bounds]),
            Self::Cells(grid) => Sheet::new(picture, grid),
            Self::Regions(all) => Sheet::from_regions(picture, all.iter().map(|&one| one.into())),
        }
    }
}

unsafe fn prepare(canvas: *const bg_canvas, bitmap: &bg_bitmap, cut: Cut) -> Result<bg_sheet> {
    let canvas = unsafe { borrow(canvas, "canvas") }?;
    let (format, palette) = (canvas.buffer.format, &*canvas.palette);
    // Left to itself, a sheet would take the default palette's nearest colours.
    if format == BG_INDEXED8 && bitmap.format != BG_INDEXED8 {
        let indexed = unsafe { bitmap.to_image(palette) }?.to_indexed(palette);
        return Ok(bg_sheet(AnyFormat::Indexed8(cut.sheet(&indexed, indexed.bounds())?)));
    }
    Ok(bg_sheet(unsafe {
        with_bitmap!(bitmap, palette, |bitmap| {
            with_format!(format, |F| F::wrap(cut.sheet::<F>(&bitmap, bitmap.bounds())?))
        })
    }))
}

#[inline(always)]
pub fn sprite<F: Format>(sheet: &Sheet<F>, index: u32) -> Result<&Sprite<F>> {
    match sheet.get(index as usize) {
        Some(sprite) => Ok(sprite),
        None => refuse!(BG_ERROR_INDEX, "there is no sprite {index} in a sheet of {}", sheet.len()),
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_png_decode(
    bitmap: *mut *mut bg_bitmap,
    png: *const c_void,
    size: usize,
) -> bg_status {
    unsafe { create(bitmap.cast(), "bitmap", || Decoded::new(png, size)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_png_free(bitmap: *mut bg_bitmap) {
    unsafe { free(bitmap.cast::<Decoded>()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_sheet_new(
    sheet: *mut *mut bg_sheet,
    canvas: *const bg_canvas,
    bitmap: *const bg_bitmap,
    grid: *const bg_grid,
) -> bg_status {
    unsafe {
        create(sheet, "sheet", || prepare(canvas, borrow(bitmap, "bitmap")?, Cut::by_grid(grid)?))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_sheet_from_png(
    sheet: *mut *mut bg_sheet,
    canvas: *const bg_canvas,
    png: *const c_void,
    size: usize,
    grid: *const bg_grid,
) -> bg_status {
    unsafe {
        create(sheet, "sheet", || {
            prepare(canvas, &Decoded::new(png, size)?.bitmap, Cut::by_grid(grid)?)
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_sheet_from_regions(
    sheet: *mut *mut bg_sheet,
    canvas: *const bg_canvas,
    bitmap: *const bg_bitmap,
    regions: *const bg_rect,
    count: usize,
) -> bg_status {
    unsafe {
        create(sheet, "sheet", || {
            let regions = Cut::Regions(array(regions, count, "regions")?);
            prepare(canvas, borrow(bitmap, "bitmap")?, regions)
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_sheet_free(sheet: *mut bg_sheet) {
    unsafe { free(sheet) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_sheet_count(sheet: *const bg_sheet) -> usize {
    unsafe { borrow(sheet, "sheet") }.map_or(0, |sheet| each!(&sheet.0, |sheet| sheet.len()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bg_sheet_bounds(
    sheet: *const bg_sheet,
    index: u32,
    bounds: *mut bg_rect,
) -> bg_status {
    unsafe {
        answer(bounds, "bounds", || {
            each!(&borrow(sheet, "sheet")?.0, |sheet| Ok(sprite(sheet, index)?.bounds().into()))
        })
    }
}
