//! The options of a blit.

use super::mapping::Rotation;
use super::paint::Paint;
use crate::color::{Color, scale};
use crate::geom::{Point, Rect};

/// One of the eight ways to lay a picture on the pixel grid.
///
/// Each method acts on the picture as the calls before it left it.
///
/// ```
/// # use blitgrid::Orientation;
/// assert_eq!(Orientation::UPRIGHT.turn(2), Orientation::UPRIGHT.flip_x().flip_y());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation(pub(super) u8);

impl Orientation {
    /// The picture as it is stored.
    pub const UPRIGHT: Self = Self(0);

    // The picture is transposed first and flipped after.
    const FLIP_X: u8 = 4;
    const FLIP_Y: u8 = 2;
    const TRANSPOSE: u8 = 1;

    /// Swaps left and right.
    pub const fn flip_x(self) -> Self {
        Self(self.0 ^ Self::FLIP_X)
    }

    /// Swaps top and bottom.
    pub const fn flip_y(self) -> Self {
        Self(self.0 ^ Self::FLIP_Y)
    }

    /// Swaps rows and columns: a flip about the diagonal from the top left.
    pub const fn transpose(self) -> Self {
        let flips = (self.0 & Self::FLIP_X) >> 1 | (self.0 & Self::FLIP_Y) << 1;
        Self(flips | !self.0 & Self::TRANSPOSE)
    }

    /// Turns clockwise by quarters; a negative number turns the other way.
    pub const fn turn(self, quarters: i32) -> Self {
        match quarters.rem_euclid(4) {
            0 => self,
            1 => self.transpose().flip_x(),
            2 => self.flip_x().flip_y(),
            _ => self.transpose().flip_y(),
        }
    }

    pub(crate) const fn is_transposed(self) -> bool {
        self.0 & Self::TRANSPOSE != 0
    }

    pub(crate) const fn flips(self) -> [bool; 2] {
        [self.0 & Self::FLIP_X != 0, self.0 & Self::FLIP_Y != 0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Times(i32),
    /// A factor in 65,536ths.
    Zoom(i64),
    Exactly([i32; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Over,
    Add,
    Multiply,
}

/// Sine and cosine are held with this many bits after the point.
pub(super) const ANGLE_BITS: u32 = 30;

/// How to draw a sprite. The options combine freely.
///
/// The picture is cut, flipped and turned, then scaled, and placed with its top
/// left corner at the position; last it is rotated about its pivot. Its colours
/// are remapped, swapped, replaced by the silhouette, tinted and then blended.
///
/// ```
/// # use blitgrid::prelude::*;
/// let dot = Image::from_rgba(2, 1, [255, 255, 255, 255, 0, 0, 0, 0])?;
/// let mut frame = Surface::<Rgba8>::new(4, 2)?;
/// frame.canvas().blit_with(&dot, (0, 0), Blit::new().flip_x().scale(2).tint(Color::RED));
/// assert_eq!(frame.pixel((1, 1)), Some(Color::BLACK));
/// assert_eq!(frame.pixel((2, 1)), Some(Color::RED));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Blit<'a> {
    pub(super) region: Option<Rect>,
    pub(super) orientation: Orientation,
    pub(super) size: Size,
    pub(super) rotation: Option<Rotation>,
    pub(super) pivot: Option<Point>,
    pub(super) remap: &'a [u8],
    pub(super) swaps: &'a [(Color, Color)],
    pub(super) silhouette: Option<Paint>,
    pub(super) tint: Color,
    pub(super) opacity: u8,
    pub(super) blend: Blend,
}

impl<'a> Blit<'a> {
    /// No options: the same as a plain blit.
    #[inline]
    pub const fn new() -> Self {
        Self {
            region: None,
            orientation: Orientation::UPRIGHT,
            size: Size::Times(1),
            rotation: None,
            pivot: None,
            remap: &[],
            swaps: &[],
            silhouette: None,
            tint: Color::WHITE,
            opacity: 255,
            blend: Blend::Over,
        }
    }

    /// Draws only the part of the sprite inside `region`, as if it were the whole.
    #[inline]
    pub const fn cut(self, region: Rect) -> Self {
        Self { region: Some(region), ..self }
    }

    /// Swaps left and right.
    #[inline]
    pub const fn flip_x(self) -> Self {
        self.orient(self.orientation.flip_x())
    }

    /// Swaps top and bottom.
    #[inline]
    pub const fn flip_y(self) -> Self {
        self.orient(self.orientation.flip_y())
    }

    /// Turns clockwise by quarters; a negative number turns the other way.
    #[inline]
    pub const fn turn(self, quarters: i32) -> Self {
        self.orient(self.orientation.turn(quarters))
    }

    /// Replaces the flips and turns so far.
    #[inline]
    pub const fn orient(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// Makes each pixel a square of this side. Less than 1 draws nothing.
    #[inline]
    pub const fn scale(self, times: i32) -> Self {
        Self { size: Size::Times(times), ..self }
    }

    /// Scales by any factor, to the nearest whole size. Replaces [`scale`](Self::scale).
    #[inline]
    pub const fn zoom(self, factor: f32) -> Self {
        Self { size: Size::Zoom((factor * 65536.0) as i64), ..self }
    }

    /// Scales to this size. Each pixel shows the source pixel under its centre.
    /// Replaces [`scale`](Self::scale) and [`zoom`](Self::zoom).
    #[inline]
    pub const fn stretch(self, width: i32, height: i32) -> Self {
        Self { size: Size::Exactly([width, height]), ..self }
    }

    /// Rotates clockwise about the pivot, taking the nearest pixel.
    pub fn rotate(self, degrees: f32) -> Self {
        let degrees = libm::fmodf(degrees, 360.0);
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        let fixed = |value: f64| libm::round(value * f64::from(1 << ANGLE_BITS)) as i32;
        let turns = degrees.is_finite() && degrees != 0.0;
        Self { rotation: turns.then(|| Rotation::new(fixed(sin), fixed(cos))), ..self }
    }

    /// Sets the point that rotation leaves in place, in the sprite's own pixels
    /// from its top left corner. It is the centre unless set.
    #[inline]
    pub fn pivot(self, pivot: impl Into<Point>) -> Self {
        Self { pivot: Some(pivot.into()), ..self }
    }

    /// Swaps palette entries of an indexed sprite: index `i` is drawn as
    /// `table[i]`, and an index past the table as itself.
    #[inline]
    pub const fn remap(self, table: &'a [u8]) -> Self {
        Self { remap: table, ..self }
    }

    /// Swaps colours: a pixel that has the first colour of a pair is drawn in
    /// the second, with its own alpha. From indexes to indexes, use [`remap`](Self::remap).
    #[inline]
    pub const fn swap_colors(self, pairs: &'a [(Color, Color)]) -> Self {
        Self { swaps: pairs, ..self }
    }

    /// Draws the sprite's shape in one colour or index, for shadows and hit flashes.
    #[inline]
    pub fn silhouette(self, paint: impl Into<Paint>) -> Self {
        Self { silhouette: Some(paint.into()), ..self }
    }

    /// Multiplies each channel, alpha too, by this colour's.
    #[inline]
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Multiplies alpha by `opacity` 255ths.
    #[inline]
    pub const fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Adds the sprite's light to what is under it, for fire and sparks.
    #[inline]
    pub const fn additive(self) -> Self {
        Self { blend: Blend::Add, ..self }
    }

    /// Darkens what is under the sprite by its colours, for shade and stained glass.
    #[inline]
    pub const fn multiply(self) -> Self {
        Self { blend: Blend::Multiply, ..self }
    }

    /// Whether it has no option but its cut and its blend.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        !self.moves_pixels()
            && !self.replaces_colors()
            && self.tint == Color::WHITE
            && self.opacity == 255
    }

    #[inline]
    pub(super) fn moves_pixels(&self) -> bool {
        self.orientation != Orientation::UPRIGHT
            || self.size != Size::Times(1)
            || self.rotation.is_some()
    }

    #[inline]
    pub(super) fn replaces_colors(&self) -> bool {
        !self.remap.is_empty() || !self.swaps.is_empty() || self.silhouette.is_some()
    }

    /// The tint, with the opacity in its alpha.
    #[inline]
    pub(super) fn full_tint(&self) -> Color {
        self.tint.with_alpha(scale(self.tint.a, self.opacity))
    }
}

impl Default for Blit<'_> {
    fn default() -> Self {
        Self::new()
    }
}
