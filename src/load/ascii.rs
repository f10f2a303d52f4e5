//! Small pictures, written as text.

use alloc::{format, vec::Vec};

use crate::{Color, Error, Image};

impl Image {
    /// A picture with a character for each pixel, and white space between its rows. `.` is
    /// transparent unless `colors` has it.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// let heart = Image::from_ascii(
    ///     ".x.x.
    ///      xxxxx
    ///      .xxx.
    ///      ..x..",
    ///     &[('x', Color::RED)],
    /// )?;
    /// assert_eq!((heart.height(), heart.pixel((2, 3))), (4, Some(Color::RED)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// A character has no colour, the rows differ in length, or the size is past the limits.
    pub fn from_ascii(rows: &str, colors: &[(char, Color)]) -> Result<Self, Error> {
        let (mut width, mut height, mut bytes) = (None, 0, Vec::new());
        for row in rows.split_whitespace() {
            height += 1;
            let invalid =
                |cause| Error::Invalid { what: "picture", cause: format!("row {height}: {cause}") };
            let length = row.chars().count();
            let width = *width.get_or_insert(length);
            if length != width {
                return Err(invalid(format!("it has {length} pixels, and the first has {width}")));
            }
            for character in row.chars() {
                let mut known = colors.iter().chain(&[('.', Color::TRANSPARENT)]);
                let (_, color) = known
                    .find(|known| known.0 == character)
                    .ok_or_else(|| invalid(format!("{character:?} has no colour")))?;
                bytes.extend(color.to_bytes());
            }
        }
        Self::from_rgba(width.unwrap_or(0) as u32, height, bytes)
    }
}
