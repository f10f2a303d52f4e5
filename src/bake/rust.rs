//! Writes constants as Rust. Each is a `static`, so its bytes are linked once.

use core::fmt::{self, Display, Formatter};

use super::constant::{Constant, HEADING, Numbers, Picture, Value, inert};
use super::{Bake, PALETTE};
use crate::gfx::Layout;
use crate::{Color, Grid, Rect};

pub(super) struct Source<'a>(pub &'a Bake);

impl Display for Source<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "// {HEADING}")?;
        if let Some(colors) = self.0.palette() {
            introduce(f, "The colours of the pictures")?;
            writeln!(f, "pub static {PALETTE}: blitgrid::Palette = blitgrid::Palette::new(&[")?;
            colors.map(Hex).try_for_each(|color| writeln!(f, "    {color},"))?;
            writeln!(f, "]);")?;
        }
        for Constant { name, about, value } in &self.0.constants {
            introduce(f, about)?;
            self.item(f, name, value)?;
            writeln!(f, ";")?;
        }
        Ok(())
    }
}

fn introduce(f: &mut Formatter, about: &str) -> fmt::Result {
    writeln!(f, "\n/// {}.\n#[allow(dead_code, clippy::all)]\n#[rustfmt::skip]", inert(about))
}

impl Source<'_> {
    fn item(&self, f: &mut Formatter, name: &str, value: &Value) -> fmt::Result {
        let format = match self.0.encoder.layout {
            Layout::Rgba => "blitgrid::Rgba8",
            Layout::Bgra => "blitgrid::Xrgb8888",
            Layout::Rgb565 => "blitgrid::Rgb565",
            Layout::Rgb565Be => "blitgrid::Rgb565Be",
            Layout::Indexed => "blitgrid::Indexed8",
        };
        let keyword = if matches!(value, Value::Index(_)) { "const" } else { "static" };
        write!(f, "pub {keyword} {name}: ")?;
        match value {
            Value::Image(picture) => {
                write!(f, "blitgrid::Bitmap<{format}> = ")?;
                self.bitmap(f, picture, &picture.frames[0])
            }
            Value::Sheet(picture, grid) => {
                write!(f, "blitgrid::BitmapSheet<{format}> = blitgrid::BitmapSheet::constant(")?;
                self.bitmap(f, picture, &picture.frames[0])?;
                write!(f, ", {})", Cells(*grid))
            }
            Value::Frames(picture) => {
                write!(f, "[blitgrid::Bitmap<{format}>; {}] = [", picture.frames.len())?;
                for frame in &picture.frames {
                    self.bitmap(f, picture, frame)?;
                    write!(f, ", ")?;
                }
                write!(f, "]")
            }
            Value::Layer { grid, cells, parallax, opacity } => {
                write!(f, "blitgrid::TileLayer<&[u{}]> = ", cells.bits())?;
                write!(f, "blitgrid::TileLayer::<&[u{}]>::constant(", cells.bits())?;
                write!(f, "{}, &[\n{cells}]).parallax{parallax:?}.opacity({opacity})", Cells(*grid))
            }
            Value::List(list) => write!(f, "[u{}; {}] = [\n{list}]", list.bits(), list.len()),
            Value::Indexes(list) => write!(f, "[usize; {}] = [\n{list}]", list.len()),
            Value::Index(index) => write!(f, "usize = {index}"),
            Value::Font(bytes) => {
                write!(f, "blitgrid::Font = blitgrid::Font::constant(&[\n{bytes}])")
            }
            Value::Text(text) => write!(f, "&str = {text:?}"),
        }
    }

    fn bitmap(
        &self,
        f: &mut Formatter,
        picture: &Picture,
        (width, height, pixels): &(u32, u32, Numbers),
    ) -> fmt::Result {
        write!(f, "blitgrid::Bitmap::constant(&[\n{pixels}], {width}, {height})")?;
        let indexed = self.0.encoder.palette().is_some();
        if indexed {
            write!(f, ".with_palette(&{PALETTE})")?;
        }
        match picture.key {
            None => Ok(()),
            Some(key) if indexed => write!(f, ".key(blitgrid::Paint::index({key}))"),
            Some(key) => {
                write!(f, ".key(blitgrid::Paint::color({}))", Hex(self.0.encoder.color(key)))
            }
        }
    }
}

struct Hex(Color);

impl Display for Hex {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Color { r, g, b, .. } = self.0;
        write!(f, "blitgrid::Color::hex(0x{r:02x}{g:02x}{b:02x})")
    }
}

/// A grid with no gaps.
struct Cells(Grid);

impl Display for Cells {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (columns, rows, Rect { x, y, w, h }) =
            (self.0.columns(), self.0.rows(), self.0.rect(0));
        write!(f, "blitgrid::Grid::new({columns}, {rows}).cell({w}, {h}).at({x}, {y})")
    }
}
