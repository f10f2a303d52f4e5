//! Points and half-open rectangles. Arithmetic saturates at the ends of `i32`.

use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};

/// A pixel or a cell: `x` grows to the right and `y` downward.
///
/// Anything that takes a point also takes an `(x, y)` tuple.
///
/// ```
/// # use blitgrid::Point;
/// assert_eq!(Point::new(1, 2) + (10, 20), Point::new(11, 22));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The distance from the left.
    pub x: i32,
    /// The distance from the top.
    pub y: i32,
}

impl Point {
    /// The top left corner.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The pixel that covers a fractional position: -0.5 is in pixel -1.
    pub fn floor(x: f32, y: f32) -> Self {
        Self::new(libm::floorf(x) as i32, libm::floorf(y) as i32)
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl<P: Into<Point>> Add<P> for Point {
    type Output = Self;
    fn add(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl<P: Into<Point>> Sub<P> for Point {
    type Output = Self;
    fn sub(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl<P: Into<Point>> AddAssign<P> for Point {
    fn add_assign(&mut self, other: P) {
        *self = *self + other;
    }
}

impl<P: Into<Point>> SubAssign<P> for Point {
    fn sub_assign(&mut self, other: P) {
        *self = *self - other;
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// The pixels from `x` up to but not including `x + w`, and likewise downward.
///
/// A rectangle with no positive width or height is empty.
///
/// ```
/// # use blitgrid::Rect;
/// let card = Rect::new(51, 0, 51, 75);
/// assert_eq!(card, Rect::clip(0, 102, 75, 51));
/// assert!(card.contains((101, 74)) && !card.contains((102, 74)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// The rectangle with its top left corner at `x`, `y`.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The rectangle that CSS writes as `clip: rect(top, right, bottom, left)`.
    pub const fn clip(top: i32, right: i32, bottom: i32, left: i32) -> Self {
        Self::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    }

    /// The top left corner.
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The first column past the right edge.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// The first row past the bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    /// The middle pixel; of two, the right or lower one.
    pub const fn center(self) -> Point {
        Point::new(self.x.saturating_add(self.w / 2), self.y.saturating_add(self.h / 2))
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether it holds this pixel.
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        let holds = |start, length, at| {
            (0..i64::from(length)).contains(&(i64::from(at) - i64::from(start)))
        };
        holds(self.x, self.w, x) && holds(self.y, self.h, y)
    }

    /// The pixels that are in both; empty when they do not overlap.
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        const fn overlap(a: i32, a_length: i32, b: i32, b_length: i32) -> (i32, i32) {
            let (a_end, b_end) = (a as i64 + a_length as i64, b as i64 + b_length as i64);
            let start = if a > b { a } else { b };
            let length = if a_end < b_end { a_end } else { b_end } - start as i64;
            (start, if length < 0 { 0 } else { length as i32 })
        }
        let (x, w) = overlap(self.x, self.w, other.x, other.w);
        let (y, h) = overlap(self.y, self.h, other.y, other.h);
        Self::new(x, y, w, h)
    }

    /// The smallest rectangle that holds the pixels of both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if other.is_empty() { self } else { other };
        }
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::clip(self.y.min(other.y), right, bottom, self.x.min(other.x))
    }

    /// Whether `other` has pixels, and all of them are in `self`.
    pub const fn holds(self, other: Self) -> bool {
        let shared = self.intersection(other);
        !shared.is_empty() && shared.w == other.w && shared.h == other.h
    }

    /// Whether any pixel is in both.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The same size, moved by `by`.
    pub fn offset(self, by: impl Into<Point>) -> Self {
        let Point { x, y } = self.origin() + by;
        Self { x, y, ..self }
    }

    /// The same size, moved as little as it takes to be in `area`. One that is too large
    /// keeps its top left corner in.
    pub fn kept_in(self, area: Self) -> Self {
        let x = self.x.min(area.right().saturating_sub(self.w)).max(area.x);
        let y = self.y.min(area.bottom().saturating_sub(self.h)).max(area.y);
        Self { x, y, ..self }
    }

    /// Every edge moved inward by `margin`, or outward when it is negative.
    pub const fn inset(self, margin: i32) -> Self {
        let twice = margin.saturating_mul(2);
        Self::new(
            self.x.saturating_add(margin),
            self.y.saturating_add(margin),
            self.w.saturating_sub(twice),
            self.h.saturating_sub(twice),
        )
    }

    /// A rectangle of this size in the middle of `self`.
    pub const fn centered(self, w: i32, h: i32) -> Self {
        Self::new(
            self.x.saturating_add(self.w.saturating_sub(w).div_euclid(2)),
            self.y.saturating_add(self.h.saturating_sub(h).div_euclid(2)),
            w,
            h,
        )
    }
}

/// The nearest `i32`.
pub(crate) const fn saturate(value: i64) -> i32 {
    if value > i32::MAX as i64 {
        i32::MAX
    } else if value < i32::MIN as i64 {
        i32::MIN
    } else {
        value as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractional_positions_round_down() {
        assert_eq!(Point::floor(-0.25, 1.75), Point::new(-1, 1));
    }

    #[test]
    fn rectangles_reach_the_ends_of_i32() {
        let far = Rect::new(i32::MAX - 1, i32::MIN, i32::MAX, 2);
        assert!(far.contains((i32::MAX, i32::MIN + 1)));
        assert!(!far.contains((i32::MIN, i32::MIN)));
        assert_eq!(far.intersection(far), far);
        assert!(!far.overlaps(Rect::new(i32::MIN, i32::MIN, i32::MAX, i32::MAX)));
    }

    #[test]
    fn a_union_passes_over_an_empty_rectangle() {
        let (a, none) = (Rect::new(1, 2, 3, 4), Rect::new(50, 50, 0, 9));
        assert_eq!(a.union(Rect::new(-1, 5, 1, 5)), Rect::new(-1, 2, 5, 8));
        assert_eq!([a.union(none), none.union(a)], [a, a]);
    }

    #[test]
    fn a_rectangle_is_kept_in_an_area() {
        let kept = |x, y, side| Rect::new(x, y, side, side).kept_in(Rect::new(10, 10, 20, 20));
        assert_eq!(kept(0, 99, 4), Rect::new(10, 26, 4, 4));
        assert_eq!(kept(12, 13, 4), Rect::new(12, 13, 4, 4));
        assert_eq!(kept(15, 15, 40), Rect::new(10, 10, 40, 40));
    }

    #[test]
    fn touching_rectangles_do_not_overlap() {
        let left = Rect::new(0, 0, 4, 4);
        assert!(!left.overlaps(left.offset((4, 0))));
        assert_eq!(left.intersection(left.offset((3, -1))), Rect::new(3, 0, 1, 3));
    }
}
