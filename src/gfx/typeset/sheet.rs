//! Fonts cut from a sprite sheet.

use alloc::{format, string::String, vec::Vec};

use super::builder::FontBuilder;
use super::font::Font;
use super::packed::Metrics;
use crate::{Color, Error, Grid, Image, Rect};

impl Font {
    /// Cuts a fixed-width font from an image with a transparent ground.
    /// `characters` names the cells in order; line ends in it are passed over.
    ///
    /// A sheet of one colour is drawn in the text's colour. One of several keeps
    /// them, tinted by the text's colour, so white leaves it as it is. The
    /// baseline is under the `H`, or else under the cell.
    ///
    /// ```
    /// # use blitgrid::prelude::*;
    /// # let image = Image::new(40, 6)?;
    /// let digits = Font::from_sheet(&image, Grid::new(10, 1).cell(4, 6), "0123456789")?;
    /// assert_eq!(TextStyle::new(Color::WHITE).font(&digits).measure(120).w, 12);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The grid does not fit the image or has too few cells, a cell is over 255
    /// pixels a side, or nothing is transparent.
    pub fn from_sheet(image: &Image, grid: Grid, characters: &str) -> Result<Self, Error> {
        cut(image, grid, characters, None)
    }

    /// Like [`from_sheet`](Self::from_sheet), with each glyph as wide as its ink
    /// and `gap` pixels after it. A space is half a cell.
    pub fn from_sheet_proportional(
        image: &Image,
        grid: Grid,
        characters: &str,
        gap: u8,
    ) -> Result<Self, Error> {
        cut(image, grid, characters, Some(gap))
    }
}

fn cut(image: &Image, grid: Grid, characters: &str, gap: Option<u8>) -> Result<Font, Error> {
    let characters: Vec<char> = characters.chars().filter(|c| !matches!(c, '\r' | '\n')).collect();
    let (width, height) = cell_size(image, grid, characters.len())?;
    let cells = || characters.iter().copied().zip(grid.rects());
    let all = || cells().flat_map(|(_, cell)| pixels(image, cell));
    if !characters.is_empty() && all().all(|pixel| pixel.a > 0) {
        return Err(invalid("no pixel is transparent: give the image a colour key".into()));
    }
    let ink = all().find(|pixel| pixel.a > 0);
    let colored = all().any(|pixel| pixel.a > 0 && (pixel.a < 255 || Some(pixel) != ink));

    let is_marked = |strip: Rect| pixels(image, strip).any(|pixel| pixel.a > 0);
    let baseline = cells().find(|cell| cell.0 == 'H').and_then(|(_, cell)| {
        (1..=height).rfind(|&y| is_marked(Rect { y: cell.y + i32::from(y) - 1, h: 1, ..cell }))
    });
    let ascent = i16::from(baseline.unwrap_or(height));
    let space = Metrics { advance: gap.map_or(width, |_| width.div_ceil(2)), ..Metrics::default() };

    let mut builder = FontBuilder::default();
    for (character, cell) in cells() {
        let mut marked = (cell.x..cell.right()).filter(|&x| is_marked(Rect { x, w: 1, ..cell }));
        let Some(first) = marked.next() else {
            builder.add(character.into(), space, &[], &[]);
            continue;
        };
        let ink = Rect { x: first, w: marked.next_back().unwrap_or(first) + 1 - first, ..cell };
        let (left, advance) = match gap {
            Some(gap) => (0, gap.saturating_add(ink.w as u8)),
            None => ((first - cell.x) as i16, width),
        };
        let metrics = Metrics { left, top: -ascent, width: ink.w as u8, height, advance, colored };
        let rgba: Vec<u8> =
            pixels(image, ink).filter(|_| colored).flat_map(Color::to_bytes).collect();
        builder.draw(character.into(), metrics, &rgba, |x, y| {
            is_marked(Rect::new(ink.x + i32::from(x), ink.y + i32::from(y), 1, 1))
        });
    }
    builder.add(' '.into(), space, &[], &[]);
    Ok(Font::from_packed(builder.finish(ascent, i16::from(height) - ascent, "")))
}

fn cell_size(image: &Image, grid: Grid, characters: usize) -> Result<(u8, u8), Error> {
    let (region, cell) = (grid.bounds(), grid.rect(0));
    if cell.is_empty() || region.is_empty() || !image.bounds().holds(region) {
        return Err(Error::DoesNotFit { region, width: image.width(), height: image.height() });
    }
    if characters > grid.len() {
        return Err(invalid(format!("{characters} characters are named for {} cells", grid.len())));
    }
    let size = u8::try_from(cell.w).ok().zip(u8::try_from(cell.h).ok());
    size.ok_or_else(|| invalid(format!("{}x{} is past the limit of 255 a side", cell.w, cell.h)))
}

fn pixels(image: &Image, rect: Rect) -> impl Iterator<Item = Color> {
    let places =
        (rect.y..rect.bottom()).flat_map(move |y| (rect.x..rect.right()).map(move |x| (x, y)));
    places.filter_map(|at| image.pixel(at))
}

fn invalid(cause: String) -> Error {
    Error::Invalid { what: "font sheet", cause }
}
