//! PNG files.

use alloc::{borrow::ToOwned, string::ToString, vec, vec::Vec};
use std::io::{Cursor, ErrorKind};
use std::path::Path;

use png::{BitDepth, ColorType, DecodingError, Transformations};

use crate::error::Error;
use crate::gfx::{Image, check_size};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

impl Image {
    /// Decodes a PNG of any depth and colour type. 16-bit samples keep their
    /// high byte, and gamma and colour profiles are ignored.
    ///
    /// # Errors
    /// The bytes are not a PNG, or it is cut off or damaged, or its header
    /// gives a size past the limits.
    pub fn from_png(bytes: &[u8]) -> Result<Self, Error> {
        if !bytes.starts_with(SIGNATURE) && (bytes.is_empty() || !SIGNATURE.starts_with(bytes)) {
            return Err(invalid("not a PNG file: it does not start with the PNG signature"));
        }
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(explain)?.size();
        check_size(width, height)?;

        let mut reader = decoder.read_info().map_err(explain)?;
        let count = width as usize * height as usize;
        let mut rgba = vec![0; count * 4];
        let frame = reader.next_frame(&mut rgba).map_err(explain)?;
        if (frame.width, frame.height) != (width, height) {
            return Err(invalid("its first frame is not the size that its header gives"));
        }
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

    /// Reads a PNG file.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`from_png`](Self::from_png). The error names the file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let image =
            std::fs::read(path).map_err(Error::from).and_then(|bytes| Self::from_png(&bytes));
        image.map_err(|error| error.in_file(path))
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
