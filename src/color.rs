//! Colours, and the 8-bit arithmetic that every drawing path agrees on.

/// A colour with straight (not premultiplied) alpha.
///
/// ```
/// # use blitgrid::Color;
/// assert_eq!(Color::hex(0x4FA0F8), Color::rgb(79, 160, 248));
/// assert_eq!(Color::hsl(120.0, 1.0, 0.5), Color::GREEN);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 is opaque.
    pub a: u8,
}

impl Color {
    /// Draws nothing.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// `#000000`.
    pub const BLACK: Self = Self::hex(0x000000);
    /// `#808080`.
    pub const GRAY: Self = Self::hex(0x808080);
    /// `#ffffff`.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// `#ff0000`.
    pub const RED: Self = Self::hex(0xff0000);
    /// `#00ff00`.
    pub const GREEN: Self = Self::hex(0x00ff00);
    /// `#0000ff`.
    pub const BLUE: Self = Self::hex(0x0000ff);
    /// `#ffff00`.
    pub const YELLOW: Self = Self::hex(0xffff00);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A colour with an opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The colour that CSS calls `hsl()`: `hue` in degrees, which wrap, and
    /// `saturation` and `lightness` from 0 to 1.
    pub fn hsl(hue: f32, saturation: f32, lightness: f32) -> Self {
        let lightness = lightness.clamp(0.0, 1.0);
        let reach = saturation.clamp(0.0, 1.0) * lightness.min(1.0 - lightness);
        let channel = |peak: f32| {
            let distance = (libm::remainderf(hue - peak, 360.0)).abs();
            let level = lightness + reach * (3.0 - distance / 30.0).clamp(-1.0, 1.0);
            (level * 255.0 + 0.5) as u8
        };
        Self::rgb(channel(0.0), channel(120.0), channel(240.0))
    }

    /// The same colour with another opacity.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// The colour `amount` 255ths of the way to `other`, alpha included.
    pub fn mix(self, other: Self, amount: u8) -> Self {
        let (from, to) = (self.to_bytes(), other.to_bytes());
        Self::from_bytes(core::array::from_fn(|i| scale(to[i], amount) + scale(from[i], !amount)))
    }

    /// Red, green, blue and alpha, in that order.
    pub const fn to_bytes(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    pub const fn from_bytes([r, g, b, a]: [u8; 4]) -> Self {
        Self { r, g, b, a }
    }
}

/// `value * factor / 255`, rounded to nearest.
#[inline]
pub(crate) const fn scale(value: u8, factor: u8) -> u8 {
    ((value as u32 * factor as u32 + 127) / 255) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hsl_gives_the_css_colours() {
        assert_eq!(Color::hsl(0.0, 0.5, 0.5), Color::rgb(191, 64, 64));
        assert_eq!(Color::hsl(210.0, 0.5, 0.4), Color::hex(0x336699));
        assert_eq!(Color::hsl(-300.0, 1.0, 0.5), Color::YELLOW);
        assert_eq!(Color::hsl(960.0, 1.0, 0.5), Color::BLUE);
        assert_eq!(Color::hsl(77.0, 0.0, 1.0), Color::WHITE);
    }

    #[test]
    fn mix_reaches_both_ends_and_keeps_white() {
        assert_eq!(Color::RED.mix(Color::BLUE, 0), Color::RED);
        assert_eq!(Color::RED.mix(Color::BLUE, 255), Color::BLUE);
        assert!((0..=255).all(|amount| Color::WHITE.mix(Color::WHITE, amount) == Color::WHITE));
    }
}
