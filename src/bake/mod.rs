//! Art as constants in Rust or C source, for programs with no files and no allocator.

mod c;
mod constant;
#[cfg(feature = "tiled")]
mod map;
mod names;
mod pixels;
mod rust;

use alloc::{format, string::String, vec::Vec};
use std::{fs, path::Path};

use crate::{Atlas, Color, Error, Font, Format, Grid, Image, Indexed8, Palette, Rect};
use constant::{Constant, Numbers, Value};
use names::Names;
use pixels::Encoder;

/// The most bytes that the constants may hold. Their source is some six times that.
const MAX_BYTES: usize = 1 << 24;
const PALETTE: &str = "PALETTE";

/// Turns pictures, sheets, maps and fonts into constants of one format, as
/// `blitgrid bake` does. In a build script:
///
/// ```no_run
/// # use blitgrid::{Bake, prelude::*};
/// let tiles = Image::load("art/tiles.png")?;
/// Bake::new(Rgb565)
///     .image("logo", &Image::load("art/logo.png")?)?
///     .sheet("tiles", &tiles, tiles.grid((16, 16), 0, 0))?
///     .font_for("digits", Font::DEFAULT, "0123456789")?
///     .save(std::env::var("OUT_DIR").unwrap() + "/art.rs")?;
/// println!("cargo::rerun-if-changed=art");
/// # Ok::<(), Error>(())
/// ```
///
/// A name is written in capitals, with `_` between its words. In every format
/// but `Rgba8`, pixels less than half opaque become a key that no other pixel
/// of the picture has, and the rest become opaque.
///
/// # Errors
/// Adding fails when the name is taken or has no letter or digit, the picture
/// is empty or leaves no value free for a key, or the constants pass 16 MiB.
#[derive(Debug)]
#[must_use = "nothing is written until it is saved"]
pub struct Bake {
    encoder: Encoder,
    names: Names,
    constants: Vec<Constant>,
    bytes: usize,
}

impl Bake {
    /// Bakes pixels in this format. For [`Indexed8`] the pictures' own colours,
    /// 256 at most, make up a constant named `PALETTE`.
    pub fn new<F: Format>(_: F) -> Self {
        let (encoder, mut names) = (Encoder::new(F::LAYOUT), Names::default());
        if encoder.palette().is_some() {
            names.derive(PALETTE);
        }
        Self { encoder, names, constants: Vec::new(), bytes: 0 }
    }

    /// Bakes [`Indexed8`] pixels in the nearest colours of this palette.
    pub fn with_palette(palette: &Palette) -> Self {
        Self { encoder: Encoder::nearest(palette), ..Self::new(Indexed8) }
    }

    /// Adds a [`Bitmap`](crate::Bitmap).
    pub fn image(mut self, name: &str, image: &Image) -> Result<Self, Error> {
        let constant = self.names.claim(name)?;
        self.reserve(image.as_bytes().len() / 4 * self.encoder.layout.bytes())?;
        let picture = self.encoder.encode(&[image])?;
        self.add(constant, name, Value::Image(picture));
        Ok(self)
    }

    /// Adds a [`BitmapSheet`](crate::BitmapSheet) of a grid's cells, numbered as the grid has them.
    pub fn sheet(mut self, name: &str, image: &Image, grid: Grid) -> Result<Self, Error> {
        let (constant, region) = (self.names.claim(name)?, grid.bounds());
        if !image.bounds().holds(region) {
            return Err(Error::DoesNotFit { region, width: image.width(), height: image.height() });
        }
        let cells = grid.rects().map(|cell| (image, cell));
        let sheet = self.pack(grid.rect(0), cells)?;
        self.add(constant, name, sheet);
        Ok(self)
    }

    /// Adds an array of bitmaps. `NAME_MILLIS` has their durations, each
    /// `NAME_TAG` the frames of one loop of a tag, and each `NAME_FRAME` a named frame's index.
    pub fn frames(mut self, name: &str, atlas: &Atlas<Image>) -> Result<Self, Error> {
        let constant = self.names.claim(name)?;
        let pixels: usize = atlas.iter().map(|frame| frame.as_bytes().len() / 4).sum();
        self.reserve(pixels * self.encoder.layout.bytes() + 4 * atlas.len())?;
        let picture = self.encoder.encode(&atlas.iter().collect::<Vec<_>>())?;
        self.add(constant.clone(), name, Value::Frames(picture));

        let millis = atlas.durations().iter().map(|&millis| crate::gfx::played_millis(millis));
        let about = "Each frame's milliseconds";
        self.add_part(&constant, "millis", about, Value::List(Numbers::new(4, millis)));
        for tag in &atlas.tags {
            let frames = tag.one_loop().filter(|&frame| frame < atlas.len());
            let frames: Vec<_> = frames.map(|frame| frame as u32).collect();
            self.reserve(4 * frames.len())?;
            if !frames.is_empty() {
                let about = format!("The frames of the tag {}", tag.name);
                self.add_part(
                    &constant,
                    &tag.name,
                    &about,
                    Value::Indexes(Numbers::new(4, frames)),
                );
            }
        }
        for (index, frame) in atlas.names().iter().enumerate().filter(|it| !it.1.is_empty()) {
            self.add_part(&constant, frame, &format!("The frame {frame}"), Value::Index(index));
        }
        Ok(self)
    }

    /// Adds a whole [`Font`]. Its [`notice`](Font::notice), if it has one, becomes
    /// `NAME_NOTICE`, which takes room only in a program that uses it.
    pub fn font(mut self, name: &str, font: &Font) -> Result<Self, Error> {
        let constant = self.names.claim(name)?;
        let baked = font.rebuilt(|_| true, "").to_baked();
        self.reserve(baked.len() + font.notice().len())?;
        self.add(constant.clone(), name, Value::Font(Numbers { size: 1, bytes: baked }));
        if !font.notice().is_empty() {
            let about = "The font's copyright and licence";
            self.add_part(&constant, "notice", about, Value::Text(font.notice().into()));
        }
        Ok(self)
    }

    /// Adds a font that is cut down to the characters of `text`.
    ///
    /// # Errors
    /// Also when the font lacks one of them, or the text is blank.
    pub fn font_for(self, name: &str, font: &Font, text: &str) -> Result<Self, Error> {
        let cause = match text.chars().find(|&character| font.draws_a_box_for(character)) {
            Some(lacking) => format!("the font has no {lacking:?} (U+{:04X})", u32::from(lacking)),
            None if text.trim().is_empty() => "it is blank, so no glyph would be left".into(),
            None => return self.font(name, &font.subset(text)),
        };
        Err(Error::Invalid { what: "text", cause })
    }

    /// The constants as Rust, to be a module or to `include!`.
    pub fn to_rust(&self) -> String {
        format!("{}", rust::Source(self))
    }

    /// The constants as a header for C99 or C++. It holds plain arrays, and when
    /// `blitgrid.h` was included before it, that header's structs too.
    pub fn to_c(&self) -> String {
        format!("{}", c::Header(self))
    }

    /// Writes Rust to a path that ends in `.rs`, or C to one that ends in `.h`.
    ///
    /// # Errors
    /// It ends otherwise, or cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let source = match path.extension().unwrap_or_default().to_ascii_lowercase() {
            it if it == "rs" => self.to_rust(),
            it if it == "h" => self.to_c(),
            _ => {
                let cause = "it must end in .rs for Rust, or in .h for C".into();
                return Err(Error::Invalid { what: "file name", cause }.in_file(path));
            }
        };
        fs::write(path, source).map_err(|error| Error::from(error).in_file(path))
    }

    fn add(&mut self, name: String, from: &str, value: Value) {
        self.constants.push(Constant { name, about: format!("Baked from {from}"), value });
    }

    fn add_part(&mut self, whole: &str, part: &str, about: &str, value: Value) {
        let name = self.names.derive(&format!("{whole} {part}"));
        self.constants.push(Constant { name, about: about.into(), value });
    }

    fn reserve(&mut self, bytes: usize) -> Result<(), Error> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_BYTES {
            return Err(invalid(format!("the constants pass the limit of {MAX_BYTES} bytes")));
        }
        Ok(())
    }

    /// Stacks cells of one size, each under the last, so that a cell's rows follow each other.
    /// More columns are added only where one would be taller than a bitmap can be.
    fn pack<'a>(
        &mut self,
        Rect { w, h, .. }: Rect,
        cells: impl ExactSizeIterator<Item = (&'a Image, Rect)>,
    ) -> Result<Value, Error> {
        let count = cells.len();
        let cell_bytes = w as usize * h as usize * self.encoder.layout.bytes();
        self.reserve(count.saturating_mul(cell_bytes))?;
        let columns = count.div_ceil((crate::gfx::MAX_SIDE / h as u32) as usize);
        let grid = Grid::new(columns as i32, count.div_ceil(columns) as i32).cell(w, h);
        let mut packed = Image::new(grid.bounds().w as u32, grid.bounds().h as u32)?;
        for ((image, from), to) in cells.zip(grid.rects()) {
            packed.canvas().view(to).blit(image, -from.origin());
        }
        Ok(Value::Sheet(self.encoder.encode(&[&packed])?, grid))
    }

    /// The colours of `PALETTE`, if there is one.
    fn palette(&self) -> Option<impl Iterator<Item = Color>> {
        let palette = self.encoder.palette()?;
        // C has no empty arrays, and an index past the end is black anyway.
        Some((0..palette.len().max(1)).map(|index| palette.color(index as u8)))
    }
}

fn invalid(cause: String) -> Error {
    Error::Invalid { what: "art", cause }
}
