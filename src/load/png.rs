//! PNG files.

use alloc::{borrow::ToOwned, string::ToString, vec, vec::Vec};
use std::io::{Cursor, ErrorKind};
use std::path::Path;

use png::{BitDepth, ColorType, DecodingError, Transformations};

use super::picture::colors;
use crate::gfx::check_size;
use crate::{Bitmap, Error, Image, Indexed8, Load, Palette, Surface};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

impl Image {
    /// Decodes a PNG of any depth and colour type. 16-bit samples keep their
    /// high byte, and gamma and colour profiles are ignored.
    ///
    /// # Errors
    /// The bytes are not a PNG, or it is cut off or damaged, or its header
    /// gives a size past the limits.
    pub fn from_png(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = open(bytes, Transformations::ALPHA | Transformations::STRIP_16)?;
        let (width, height) = reader.info().size();
        let count = width as usize * height as usize;
        let mut rgba = vec![0; count * 4];
        let frame = first_frame(&mut reader, &mut rgba)?;
        if frame.color_type == ColorType::GrayscaleAlpha {
            // Backward, so that each pixel is read before a wider one covers it.
            for pixel in (0..count).rev() {
                let (gray, alpha) = (rgba[2 * pixel], rgba[2 * pixel + 1]);
                rgba[4 * pixel..][..4].copy_from_slice(&[gray, gray, gray, alpha]);
            }
        }
        Self::from_rgba(width, height, rgba)
    }

    /// Encodes the image as a PNG.
    ///
    /// # Errors
    /// The image has no pixels, which PNG cannot express.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width(), self.height());
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(self.as_bytes())?;
            writer.finish()
        });
        written.map_err(|error| invalid(&error.to_string()))?;
        Ok(file)
    }

    /// Reads a picture: [`Load::load`], with no trait to import.
    ///
    /// # Errors
    /// The file cannot be read or decoded. The error names the file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Load::load(path)
    }

    /// Writes a PNG file.
    ///
    /// # Errors
    /// The file cannot be written, or as for [`to_png`](Self::to_png). The error names the file.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let written = self.to_png().and_then(|bytes| Ok(std::fs::write(path, bytes)?));
        written.map_err(|error| error.in_file(path))
    }
}

impl Surface<Indexed8> {
    /// Decodes a PNG that has a palette, keeping its indexes. The first entry that
    /// is less than half opaque becomes the key, and stands in for any others.
    ///
    /// # Errors
    /// It has no palette, or as for [`Image::from_png`].
    pub fn from_png(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = open(bytes, Transformations::IDENTITY)?;
        let info = reader.info();
        let (ColorType::Indexed, Some(rgb)) = (info.color_type, &info.palette) else {
            return Err(invalid(
                "it has no palette: save it in indexed mode, or use Image::to_indexed",
            ));
        };
        let colors = colors(rgb);
        let alphas = info.trns.as_deref().unwrap_or_default();
        let is_clear = |index: usize| alphas.get(index).is_some_and(|&alpha| alpha < 128);
        let key = (0..=255).find(|&index| is_clear(index.into()));
        let table: [u8; 256] =
            core::array::from_fn(|i| key.filter(|_| is_clear(i)).unwrap_or(i as u8));
        let ((width, height), bits) = (info.size(), info.bit_depth as usize);

        let mut packed = vec![0; (width as usize * bits).div_ceil(8) * height as usize];
        let frame = first_frame(&mut reader, &mut packed)?;
        let mut indexes = Vec::with_capacity(width as usize * height as usize);
        for row in packed.chunks(frame.line_size) {
            let index = |bit: usize| row[bit / 8] << (bit % 8) >> (8 - bits);
            indexes.extend((0..width as usize).map(|x| table[usize::from(index(x * bits))]));
        }
        let mut surface = Self::new(width, height)?;
        surface.set_palette(&Palette::new(&colors));
        surface.canvas().blit(&Bitmap::<Indexed8>::new(&indexes, width, height)?, (0, 0));
        key.inspect(|&key| surface.set_key(key));
        Ok(surface)
    }
}

type Reader<'a> = png::Reader<Cursor<&'a [u8]>>;

fn open(bytes: &[u8], transformations: Transformations) -> Result<Reader<'_>, Error> {
    match bytes {
        [0xff, 0xd8, 0xff, ..] => {
            return Err(invalid("not a PNG file but a JPEG, which is not supported"));
        }
        [b'B', b'M', ..] => {
            return Err(invalid("not a PNG file but a BMP, which is not supported"));
        }
        _ if bytes.starts_with(SIGNATURE) || !bytes.is_empty() && SIGNATURE.starts_with(bytes) => {}
        _ => return Err(invalid("not a PNG file: it does not start with the PNG signature")),
    }
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(transformations);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(explain)?.size();
    check_size(width, height)?;
    decoder.read_info().map_err(explain)
}

fn first_frame(reader: &mut Reader, pixels: &mut [u8]) -> Result<png::OutputInfo, Error> {
    let frame = reader.next_frame(pixels).map_err(explain)?;
    if (frame.width, frame.height) != reader.info().size() {
        return Err(invalid("its first frame is not the size that its header gives"));
    }
    Ok(frame)
}

fn invalid(cause: &str) -> Error {
    Error::Invalid { what: "PNG", cause: cause.to_owned() }
}

fn explain(error: DecodingError) -> Error {
    match error {
        DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            invalid("the file is truncated: it ends before its pixels do")
        }
        other => invalid(&other.to_string()),
    }
}
