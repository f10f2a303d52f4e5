//! GIF files, composed frame by frame as browsers show them.

use alloc::{string::ToString, vec, vec::Vec};
use std::io::ErrorKind;

use gif::{DecodeOptions, Decoder, DecodingError, DisposalMethod};

use super::picture::{check_total, colors};
use crate::gfx::check_size;
use crate::{Atlas, Color, Error, Image, Palette, Rect};

pub(super) fn decode(bytes: &[u8]) -> Result<Atlas<Image>, Error> {
    check_headers(bytes)?;
    let mut decoder = open(bytes, false)?;
    let (width, height) = (decoder.width().into(), decoder.height().into());
    let mut atlas = Atlas::default();
    atlas.palette = decoder.global_palette().map(|rgb| Palette::new(&colors(rgb)));
    let (mut screen, mut indexes) = (vec![0; width as usize * height as usize * 4], Vec::new());

    while let Some(frame) = decoder.next_frame_info().map_err(explain)? {
        let place =
            Rect::new(frame.left.into(), frame.top.into(), frame.width.into(), frame.height.into());
        let (disposal, transparent, millis) =
            (frame.dispose, frame.transparent, u32::from(frame.delay) * 10);
        let mut table = [Color::BLACK.to_bytes(); 256];
        for (entry, color) in table.iter_mut().zip(colors(decoder.palette().map_err(explain)?)) {
            *entry = color.to_bytes();
        }
        let mut shown = screen.clone();
        if !place.is_empty() {
            indexes.resize(decoder.buffer_size(), 0);
            decoder.read_into_buffer(&mut indexes).map_err(explain)?;
            for (row, indexes) in
                rows(&mut shown, width, place).zip(indexes.chunks(place.w as usize))
            {
                for (pixel, &index) in row.iter_mut().zip(indexes) {
                    if Some(index) != transparent {
                        *pixel = table[usize::from(index)];
                    }
                }
            }
        }
        match disposal {
            DisposalMethod::Any | DisposalMethod::Keep => screen.clone_from(&shown),
            // The background is transparent, whatever colour the file gives it.
            DisposalMethod::Background => {
                rows(&mut screen, width, place).for_each(|row| row.fill([0; 4]))
            }
            DisposalMethod::Previous => {}
        }
        atlas.push("", Image::from_rgba(width, height, shown)?, millis);
    }
    Ok(atlas)
}

/// Goes through the file with nothing decompressed, for its size and for its end.
fn check_headers(bytes: &[u8]) -> Result<(), Error> {
    let mut decoder = open(bytes, true)?;
    let (width, height) = (decoder.width(), decoder.height());
    check_size(width.into(), height.into())?;
    let mut pixels = 0;
    while let Some(frame) = decoder.next_frame_info().map_err(explain)? {
        let area = |width, height| u64::from(width) * u64::from(height);
        pixels += area(width, height).max(area(frame.width, frame.height));
        check_total("GIF", pixels)?;
    }
    if pixels == 0 || width == 0 || height == 0 {
        return Err(invalid("it has no pixels"));
    }
    Ok(())
}

fn open(bytes: &[u8], headers_only: bool) -> Result<Decoder<&[u8]>, Error> {
    let mut options = DecodeOptions::new();
    options.skip_frame_decoding(headers_only);
    options.read_info(bytes).map_err(explain)
}

/// The part of each row of the screen that a frame covers.
fn rows(screen: &mut [u8], width: u32, place: Rect) -> impl Iterator<Item = &mut [[u8; 4]]> {
    let [left, right] = [place.x, place.right()].map(|x| (x as usize).min(width as usize));
    let rows = screen.as_chunks_mut().0.chunks_mut(width as usize);
    rows.skip(place.y as usize).take(place.h as usize).map(move |row| &mut row[left..right])
}

fn invalid(cause: &str) -> Error {
    Error::Invalid { what: "GIF", cause: cause.into() }
}

fn explain(error: DecodingError) -> Error {
    match error {
        DecodingError::UnexpectedEof => invalid("the file is truncated"),
        DecodingError::Io(error) if error.kind() == ErrorKind::UnexpectedEof => {
            invalid("the file is truncated")
        }
        other => invalid(&other.to_string()),
    }
}
