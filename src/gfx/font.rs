//! The built-in font, read from its ASCII-art source while compiling.

/// The side of a glyph's cell.
pub(super) const CELL: usize = 8;

/// A byte a row from the top, and in it a bit a column from the lowest.
pub(super) type Glyph = [u8; CELL];

pub(super) const COUNT: usize = 96;
const GLYPHS_A_BAND: usize = 16;

/// From the space to the tilde, and then the box for what is missing.
pub(super) static GLYPHS: [Glyph; COUNT] = parse(include_bytes!("../../assets/font.txt"));

#[inline]
pub(super) fn glyph(character: char) -> &'static Glyph {
    &GLYPHS[(character as usize).wrapping_sub(' ' as usize).min(COUNT - 1)]
}

/// Counts only `#` and `.`, so line endings and spacing do not matter.
const fn parse(art: &[u8]) -> [Glyph; COUNT] {
    let mut glyphs = [[0; CELL]; COUNT];
    let (mut at, mut pixel) = (0, 0);
    while at < art.len() {
        if matches!(art[at], b'#' | b'.') {
            let (x, y) = (pixel % (GLYPHS_A_BAND * CELL), pixel / (GLYPHS_A_BAND * CELL));
            glyphs[y / CELL * GLYPHS_A_BAND + x / CELL][y % CELL] |=
                ((art[at] == b'#') as u8) << (x % CELL);
            pixel += 1;
        }
        at += 1;
    }
    assert!(pixel == COUNT * CELL * CELL, "the font's source does not hold 96 glyphs of 8x8");
    glyphs
}
