//! The colours of every screen and every sheet of art.

use blitgrid::Color;

/// Outlines, and the bars above and below a game.
pub const INK: Color = Color::hex(0x0e1020);
/// The ground of the menus.
pub const NIGHT: Color = Color::hex(0x1a1d36);
/// Panels.
pub const PANEL: Color = Color::hex(0x292e52);
/// Buttons and borders.
pub const EDGE: Color = Color::hex(0x4b5488);
/// Text of second rank.
pub const MUTED: Color = Color::hex(0xa3abd3);
/// Text, and the faces of cards.
pub const PAPER: Color = Color::hex(0xf7f2e4);
/// Titles, and whatever has the focus.
pub const GOLD: Color = YELLOW.base;

/// Four shades of one hue. Shadows lean to blue, and highlights to yellow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    /// Outlines and deep shadow.
    pub deep: Color,
    /// The shaded side.
    pub dark: Color,
    /// The colour itself.
    pub base: Color,
    /// The lit side.
    pub light: Color,
}

const fn ramp(deep: u32, dark: u32, base: u32, light: u32) -> Ramp {
    Ramp {
        deep: Color::hex(deep),
        dark: Color::hex(dark),
        base: Color::hex(base),
        light: Color::hex(light),
    }
}

/// Vermilion.
pub const RED: Ramp = ramp(0x5e1630, 0xa82634, 0xe5413e, 0xff8f7a);
/// Persimmon.
pub const ORANGE: Ramp = ramp(0x73301f, 0xc25a22, 0xf7923a, 0xffc585);
/// Gold.
pub const YELLOW: Ramp = ramp(0x7d5420, 0xcf9527, 0xffcf4a, 0xfff0a8);
/// Leaves and grass.
pub const GREEN: Ramp = ramp(0x17402f, 0x2c7a40, 0x5cb84f, 0xb0e27c);
/// Felt and shallow water.
pub const TEAL: Ramp = ramp(0x123b3f, 0x1f6a5c, 0x35b8a6, 0x9aeedb);
/// Sea and sky.
pub const BLUE: Ramp = ramp(0x1b2d6b, 0x2c5fc0, 0x4fa0f8, 0xaedcff);
/// Wisteria.
pub const PURPLE: Ramp = ramp(0x35205f, 0x6540a8, 0x9d6ee6, 0xd3b8ff);
/// Blossom.
pub const PINK: Ramp = ramp(0x6b2450, 0xc2477f, 0xf584ad, 0xffcfdc);
/// Bark, earth and boards.
pub const WOOD: Ramp = ramp(0x43281f, 0x85532e, 0xd39b52, 0xf2d398);
/// Stone and steel.
pub const GREY: Ramp = ramp(0x33374a, 0x646a80, 0x9ea4b5, 0xd8dbe3);
