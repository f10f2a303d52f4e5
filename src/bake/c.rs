//! Writes constants as a C header.
//!
//! What belongs to a constant is its name and a word in small letters, which no
//! other constant's name has.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};

use super::constant::{Constant, HEADING, Numbers, Picture, Value, inert};
use super::{Bake, PALETTE};
use crate::gfx::Layout;
use crate::{Color, Grid, Rect};

pub(super) struct Header<'a>(pub &'a Bake);

impl Display for Header<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "/* {HEADING}\n   Pixels are {}.", self.format())?;
        writeln!(f, "   For bg_bitmap and its like, include blitgrid.h before this file. */")?;
        writeln!(f, "#pragma once\n#include <stdint.h>")?;
        if let Some(colors) = self.0.palette() {
            writeln!(f, "\n/* The colours of the pictures, as 0xAARRGGBB. */")?;
            array(f, PALETTE, &Numbers::new(4, colors.map(argb)))?;
        }
        for Constant { name, about, value } in &self.0.constants {
            writeln!(f, "\n/* {}. */", inert(about))?;
            self.item(f, name, value)?;
        }
        Ok(())
    }
}

impl Header<'_> {
    fn format(&self) -> &'static str {
        match self.0.encoder.layout {
            Layout::Rgba => "BG_RGBA8",
            Layout::Bgra => "BG_XRGB8888",
            Layout::Rgb565 => "BG_RGB565",
            Layout::Rgb565Be => "BG_RGB565_BE",
            Layout::Indexed => "BG_INDEXED8",
        }
    }

    fn item(&self, f: &mut Formatter, name: &str, value: &Value) -> fmt::Result {
        match value {
            Value::Image(picture) => self.image(f, name, picture),
            Value::Sheet(picture, grid) => {
                self.image(f, name, picture)?;
                let grid = define_grid(f, name, *grid)?;
                for_api(f, format_args!("bg_grid {name}_grid = {grid}"))
            }
            Value::Frames(picture) => self.frames(f, name, picture),
            Value::Layer { grid, cells, parallax: (x, y), opacity } => {
                array(f, &format!("{name}_cells"), cells)?;
                define(
                    f,
                    name,
                    [("parallax_x", x), ("parallax_y", y)]
                        .map(|(part, it)| (part, format!("({it:?}f)"))),
                )?;
                define(f, name, [("opacity", opacity)])?;
                let (grid, count, size) = (define_grid(f, name, *grid)?, cells.len(), cells.size);
                for_api(
                    f,
                    format_args!("bg_tiles {name} = {{{grid}, {name}_cells, {count}, {size}}}"),
                )
            }
            Value::List(list) | Value::Indexes(list) | Value::Font(list) => array(f, name, list),
            Value::Index(index) => writeln!(f, "#define {name} {index}"),
            Value::Text(text) => {
                text.lines().try_for_each(|line| writeln!(f, "// {}", inert(line)))?;
                // A string in C99 need not be longer than 4,095 characters.
                array(f, name, &Numbers::new(1, text.bytes().chain([0]).map(u32::from)))
            }
        }
    }

    fn image(&self, f: &mut Formatter, name: &str, picture: &Picture) -> fmt::Result {
        let frame @ (width, height, _) = &picture.frames[0];
        self.pixels(f, name, picture)?;
        define(f, name, [("width", width), ("height", height)])?;
        for_api(f, format_args!("bg_bitmap {name} = {}", self.bitmap(name, picture, frame, 0)))
    }

    fn frames(&self, f: &mut Formatter, name: &str, picture: &Picture) -> fmt::Result {
        self.pixels(f, name, picture)?;
        define(f, name, [("count", picture.frames.len())])?;
        writeln!(f, "/* Each frame's place in {name}_pixels, its width and its height. */")?;
        writeln!(f, "static const uint32_t {name}_frames[][3] = {{")?;
        let (mut start, mut bitmaps) = (0, Vec::new());
        for frame @ (width, height, pixels) in &picture.frames {
            writeln!(f, "    {{{start}, {width}, {height}}},")?;
            bitmaps.push(format!("    {},\n", self.bitmap(name, picture, frame, start)));
            start += pixels.len();
        }
        writeln!(f, "}};")?;
        for_api(f, format_args!("bg_bitmap {name}[] = {{\n{}}}", bitmaps.concat()))
    }

    fn pixels(&self, f: &mut Formatter, name: &str, picture: &Picture) -> fmt::Result {
        writeln!(f, "static const uint{}_t {name}_pixels[] = {{", picture.frames[0].2.bits())?;
        picture.frames.iter().try_for_each(|frame| frame.2.fmt(f))?;
        writeln!(f, "}};")?;
        let big_endian = self.0.encoder.layout == Layout::Rgb565Be;
        let key = picture.key.map(|raw| if big_endian { raw.swap_bytes() >> 16 } else { raw });
        define(f, name, key.map(|key| ("key", format!("{key:#x}"))))
    }

    /// The initialiser of a `bg_bitmap`. It gives each field, in order, as C++ needs.
    fn bitmap(
        &self,
        name: &str,
        picture: &Picture,
        (width, height, pixels): &(u32, u32, Numbers),
        start: usize,
    ) -> String {
        let colors = self.0.palette().map(Iterator::count);
        let key = match picture.key {
            None => "0".into(),
            Some(key) if colors.is_some() => format!("BG_INDEX({key})"),
            Some(key) => format!("{:#x}", argb(self.0.encoder.color(key))),
        };
        let palette = colors.map_or("NULL, 0".into(), |count| format!("{PALETTE}, {count}"));
        let (size, format) = (pixels.bytes.len(), self.format());
        format!(
            "{{{name}_pixels + {start}, {size}, {width}, {height}, 0, {format}, {key}, {palette}}}"
        )
    }
}

fn argb(color: Color) -> u32 {
    Layout::Bgra.texel(color)
}

fn array(f: &mut Formatter, name: &str, numbers: &Numbers) -> fmt::Result {
    writeln!(
        f,
        "static const uint{}_t {name}[{}] = {{\n{numbers}}};",
        numbers.bits(),
        numbers.len()
    )
}

fn define<'a>(
    f: &mut Formatter,
    name: &str,
    parts: impl IntoIterator<Item = (&'a str, impl Display)>,
) -> fmt::Result {
    parts.into_iter().try_for_each(|(part, value)| writeln!(f, "#define {name}_{part} {value}"))
}

/// Also returns the initialiser of its `bg_grid`. It has no gaps.
fn define_grid(f: &mut Formatter, name: &str, grid: Grid) -> Result<String, fmt::Error> {
    let (columns, rows, Rect { x, y, w, h }) = (grid.columns(), grid.rows(), grid.rect(0));
    define(f, name, [("columns", columns), ("rows", rows), ("cell_width", w), ("cell_height", h)])?;
    Ok(format!("{{{columns}, {rows}, {w}, {h}, 0, 0, {x}, {y}}}"))
}

fn for_api(f: &mut Formatter, declaration: fmt::Arguments) -> fmt::Result {
    writeln!(f, "#ifdef BLITGRID_H\nstatic const {declaration};\n#endif")
}
