//! Loading pictures and atlases from any format that is built in. A file's
//! first bytes say what it is, whatever its name.

use alloc::{format, vec::Vec};

use crate::{AssetFile, Atlas, Color, Error, Format, Image, Indexed8, Load, Sprite, Surface};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Png,
    Gif,
    Aseprite,
    Json,
}

impl Kind {
    fn of(file: &AssetFile) -> Self {
        match file.bytes() {
            [b'G', b'I', b'F', b'8', ..] => Self::Gif,
            [_, _, _, _, 0xe0, 0xa5, ..] => Self::Aseprite,
            // The last two are UTF-16, which gets the advice that text does.
            [b'{' | b' ' | b'\t' | b'\r' | b'\n', ..]
            | [0xef, 0xbb, 0xbf, ..]
            | [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..] => Self::Json,
            // Too little of it is left to tell, so the error goes by the name.
            _ => match file.path().extension().map(|it| it.to_ascii_lowercase()) {
                _ if file.bytes().starts_with(b"\x89PNG") => Self::Png,
                Some(it) if it == "gif" => Self::Gif,
                Some(it) if it == "ase" || it == "aseprite" => Self::Aseprite,
                Some(it) if it == "json" => Self::Json,
                _ => Self::Png,
            },
        }
    }
}

/// A PNG, or the first frame of a GIF or an Aseprite file.
impl Load for Image {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        match Kind::of(file) {
            Kind::Png | Kind::Json => Self::from_png(file.bytes()),
            Kind::Gif | Kind::Aseprite => Ok(Atlas::<Self>::decode(file)?[0].clone()),
        }
    }
}

/// As for [`Image`], and prepared.
impl<F: Format> Load for Sprite<F> {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        Image::decode(file).map(|image| Self::new(&image))
    }
}

/// An indexed PNG, as [`Surface::from_png`] reads it.
impl Load for Surface<Indexed8> {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        Self::from_png(file.bytes())
    }
}

/// An Aseprite file, a JSON atlas or a GIF, or a PNG as a single frame.
impl Load for Atlas<Image> {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        match Kind::of(file) {
            Kind::Png => {
                let mut atlas = Self::default();
                atlas.push("", Image::from_png(file.bytes())?, 0);
                Ok(atlas)
            }
            #[cfg(feature = "aseprite")]
            Kind::Aseprite => super::Aseprite::decode(file)?.flatten(),
            #[cfg(feature = "gif")]
            Kind::Gif => super::gif::decode(file.bytes()),
            #[cfg(feature = "atlas")]
            Kind::Json => super::json_atlas::decode(file),
            #[allow(unreachable_patterns, reason = "reached when a feature is off")]
            kind => {
                let feature = match kind {
                    Kind::Gif => "gif",
                    Kind::Aseprite => "aseprite",
                    _ => "atlas",
                };
                let cause = format!("reading it needs blitgrid's `{feature}` feature");
                Err(Error::Invalid { what: "picture", cause })
            }
        }
    }
}

/// As for `Atlas<Image>`, and prepared.
impl<F: Format> Load for Atlas<Sprite<F>> {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        Atlas::<Image>::decode(file).map(Atlas::prepare)
    }
}

/// A palette that is stored as red, green and blue bytes.
pub(super) fn colors(rgb: &[u8]) -> Vec<Color> {
    rgb.as_chunks().0.iter().map(|&[r, g, b]| Color::rgb(r, g, b)).collect()
}

/// Refuses frames that together hold too many pixels.
#[cfg(any(feature = "aseprite", feature = "atlas", feature = "gif"))]
pub(super) fn check_total(what: &'static str, pixels: u64) -> Result<(), Error> {
    use crate::gfx::MAX_PIXELS;
    if pixels > MAX_PIXELS {
        let cause =
            format!("too large: its frames hold more than the limit of {MAX_PIXELS} pixels");
        return Err(Error::Invalid { what, cause });
    }
    Ok(())
}
