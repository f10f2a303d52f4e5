//! `blitgrid bake`: art and fonts as constants in Rust or C.

use std::path::{Path, PathBuf};

use blitgrid::prelude::*;
use blitgrid::{AssetFile, Bake};
use lexopt::prelude::*;

use crate::source::{Art, load};
use crate::{Command, HELP};

type Start = fn() -> Bake;

const FORMATS: [(&str, Start); 5] = [
    ("rgb565", || Bake::new(Rgb565)),
    ("rgb565be", || Bake::new(Rgb565Be)),
    ("indexed8", || Bake::new(Indexed8)),
    ("xrgb8888", || Bake::new(Xrgb8888)),
    ("rgba8", || Bake::new(Rgba8)),
];

const FONTS: [(&str, &Font); 4] = [
    ("default", Font::DEFAULT),
    ("japanese", Font::JAPANESE),
    ("japanese-small", Font::JAPANESE_SMALL),
    ("japanese-large", Font::JAPANESE_LARGE),
];

pub struct Options {
    output: PathBuf,
    start: Start,
    palette: Option<PathBuf>,
    items: Vec<Item>,
}

/// A file or a built-in font, and the options that followed it.
#[derive(Default)]
struct Item {
    path: PathBuf,
    built_in: Option<&'static Font>,
    name: Option<String>,
    key: Option<Color>,
    cell: Option<(u16, u16)>,
    margin: Option<u16>,
    spacing: Option<u16>,
    glyphs: Option<String>,
    texts: Vec<String>,
    text_files: Vec<PathBuf>,
}

pub fn parse(parser: &mut lexopt::Parser) -> Result<Command, lexopt::Error> {
    let (mut output, mut format, mut palette, mut items) = (None, None, None, Vec::new());
    while let Some(argument) = parser.next()? {
        match argument {
            Value(path) => items.push(Item { path: path.into(), ..Item::default() }),
            Long("font") => {
                let (name, font) = choose(parser, "--font", FONTS)?;
                items.push(Item { path: name.into(), built_in: Some(font), ..Item::default() });
            }
            Short('o') | Long("output") => output = Some(parser.value()?.into()),
            Long("format") => format = Some(choose(parser, "--format", FORMATS)?),
            Long("palette") => palette = Some(parser.value()?.into()),
            Short('h') | Long("help") => return Ok(Command::Print(HELP)),
            Long(
                option @ ("name" | "key" | "cell" | "margin" | "spacing" | "glyphs" | "text"
                | "text-from"),
            ) => {
                let option = option.to_owned();
                let item = items.last_mut().ok_or(format!("--{option} goes after its FILE"))?;
                item.set(&option, parser).map_err(|error| format!("--{option}: {error}"))?;
            }
            other => return Err(other.unexpected()),
        }
    }
    if items.is_empty() {
        return Err("FILE is missing".into());
    }
    if palette.is_some() && format.is_some_and(|(name, _)| name != "indexed8") {
        return Err("--palette is only for --format indexed8".into());
    }
    let (output, (_, start)) = (output.ok_or("-o OUT is missing")?, format.unwrap_or(FORMATS[0]));
    Ok(Command::Bake(Options { output, start, palette, items }))
}

fn choose<T: Copy, const N: usize>(
    parser: &mut lexopt::Parser,
    option: &str,
    choices: [(&'static str, T); N],
) -> Result<(&'static str, T), lexopt::Error> {
    let word = parser.value()?.string()?;
    choices.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&word)).ok_or_else(|| {
        let names = choices.map(|(name, _)| name).join(", ");
        format!("{option}: expected one of {names}, found {word:?}").into()
    })
}

pub fn run(Options { output, start, palette, items }: &Options) -> Result<(), Error> {
    let mut bake = match palette {
        Some(path) => Bake::with_palette(&load::<Colors>(path, output)?.0),
        None => start(),
    };
    for item in items {
        let source = match item.built_in {
            Some(font) => Source::Font(font.clone()),
            None => load(&item.path, output)?,
        };
        let mut texts = item.texts.clone();
        for path in &item.text_files {
            texts.push(load::<Text>(path, output)?.0);
        }
        bake = item.add(bake, source, &texts).map_err(|error| error.in_file(&item.path))?;
    }
    bake.save(output)
}

impl Item {
    fn set(&mut self, option: &str, parser: &mut lexopt::Parser) -> Result<(), lexopt::Error> {
        let value = parser.value()?;
        match option {
            "name" => self.name = Some(value.string()?),
            "key" => self.key = Some(value.parse_with(parse_color)?),
            "cell" => self.cell = Some(value.parse_with(parse_size)?),
            "margin" => self.margin = Some(value.parse()?),
            "spacing" => self.spacing = Some(value.parse()?),
            "glyphs" => self.glyphs = Some(value.string()?),
            "text" => self.texts.push(value.string()?),
            _ => self.text_files.push(value.into()),
        }
        Ok(())
    }

    fn add(&self, bake: Bake, source: Source, texts: &[String]) -> Result<Bake, Error> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let name = self.name.as_deref().unwrap_or(&stem);
        let is_picture = matches!(source, Source::Picture(_));
        let is_font = matches!(source, Source::Font(_)) || self.glyphs.is_some();
        for (option, is_given, suits, need) in [
            ("--key", self.key.is_some(), is_picture, "a single picture"),
            ("--cell", self.cell.is_some(), is_picture, "a single picture"),
            ("--margin", self.margin.is_some(), self.cell.is_some(), "--cell"),
            ("--spacing", self.spacing.is_some(), self.cell.is_some(), "--cell"),
            ("--glyphs", self.glyphs.is_some(), self.cell.is_some(), "--cell"),
            ("--text", !texts.is_empty(), is_font, "a font"),
        ] {
            if is_given && !suits {
                return Err(Error::Invalid { what: option, cause: format!("it needs {need}") });
            }
        }
        let font = match source {
            Source::Map(map) => return bake.map(name, &map),
            Source::Frames(atlas) => return bake.frames(name, &atlas),
            Source::Font(font) => font,
            Source::Picture(mut image) => {
                self.key.inspect(|&key| image.erase_color(key));
                match (self.grid(&image)?, &self.glyphs) {
                    (None, _) => return bake.image(name, &image),
                    (Some(grid), None) => return bake.sheet(name, &image, grid),
                    (Some(grid), Some(glyphs)) => Font::from_sheet(&image, grid, glyphs)?,
                }
            }
        };
        if texts.is_empty() {
            bake.font(name, &font)
        } else {
            bake.font_for(name, &font, &texts.concat())
        }
    }

    fn grid(&self, image: &Image) -> Result<Option<Grid>, Error> {
        let Some((w, h)) = self.cell else { return Ok(None) };
        let [margin, spacing] = [self.margin, self.spacing].map(|it| it.unwrap_or(0).into());
        let grid = image.grid((w.into(), h.into()), margin, spacing);
        if grid.is_empty() {
            let (width, height) = (image.width(), image.height());
            let cause = format!("no cell of {w}x{h} fits a picture of {width}x{height}");
            return Err(Error::Invalid { what: "--cell", cause });
        }
        Ok(Some(grid))
    }
}

fn parse_color(text: &str) -> Result<Color, &'static str> {
    let digits = text.trim_start_matches('#').trim_start_matches("0x");
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let rgb = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
    rgb.map(Color::hex).ok_or("expected a colour such as ff00ff")
}

fn parse_size(text: &str) -> Result<(u16, u16), &'static str> {
    let (w, h) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |side: &str| side.parse().ok().filter(|&side| side > 0);
    side(w).zip(side(h)).ok_or("expected a size such as 16x16")
}

enum Source {
    Picture(Image),
    Frames(Box<Atlas<Image>>),
    Map(Box<Map>),
    Font(Font),
}

impl Load for Source {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        let has_extension =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("bdf"));
        if has_extension(file.path()) || file.bytes().starts_with(b"STARTFONT") {
            return Font::decode(file).map(Self::Font);
        }
        Ok(match Art::decode(file)? {
            Art::Map(map) => Self::Map(map),
            Art::Frames(atlas) => match (&atlas[..], atlas.names()) {
                ([image], [name]) if name.is_empty() => Self::Picture(image.clone()),
                _ => Self::Frames(atlas),
            },
        })
    }
}

struct Text(String);

impl Load for Text {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        file.text().map(|text| Self(text.into()))
    }
}

/// The palette that a picture file has, or else its colours in the order that they come.
struct Colors(Palette);

impl Load for Colors {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        if let Ok(indexed) = Surface::<Indexed8>::decode(file) {
            return Ok(Self(indexed.palette().clone()));
        }
        let atlas = Atlas::<Image>::decode(file)?;
        if let Some(palette) = &atlas.palette {
            return Ok(Self(palette.clone()));
        }
        let mut colors = Vec::new();
        let pixels = atlas.iter().flat_map(|image| image.as_bytes().as_chunks().0);
        for &[r, g, b, a] in pixels {
            if a >= 128 && colors.len() <= 256 && !colors.contains(&Color::rgb(r, g, b)) {
                colors.push(Color::rgb(r, g, b));
            }
        }
        if !(1..=256).contains(&colors.len()) {
            let cause = "it needs from 1 to 256 opaque colours".into();
            return Err(Error::Invalid { what: "palette", cause });
        }
        Ok(Self(Palette::new(&colors)))
    }
}
