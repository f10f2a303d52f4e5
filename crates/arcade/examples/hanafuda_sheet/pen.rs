//! The palette, and terse drawing on the face of one card.

use std::f32::consts::TAU;

use blitgrid::prelude::*;

pub const WIDTH: i32 = 47;
pub const HEIGHT: i32 = 71;

pub const INK: Color = Color::hex(0x1c1a22);
pub const PAPER: Color = Color::hex(0xf8f1de);
pub const WHITE: Color = Color::hex(0xffffff);
pub const GRAY: Color = Color::hex(0x9a9aa2);
pub const RED: Color = Color::hex(0xd92d2a);
pub const CLAY: Color = Color::hex(0x9c2b2b);
pub const PINK: Color = Color::hex(0xf9b5c4);
pub const ORANGE: Color = Color::hex(0xee822a);
pub const YELLOW: Color = Color::hex(0xf8cb38);
pub const BROWN: Color = Color::hex(0x8a5429);
pub const GREEN: Color = Color::hex(0x4f9e48);
pub const FOREST: Color = Color::hex(0x1d5236);
pub const BLUE: Color = Color::hex(0x3549b5);
pub const VIOLET: Color = Color::hex(0x7b4bb8);
pub const LILAC: Color = Color::hex(0xbfa5ea);

/// A place on the card's face.
pub type At = (i32, i32);

pub struct Pen<'a> {
    canvas: Canvas<'a>,
    mirrored: bool,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: Canvas<'a>) -> Self {
        Self { canvas, mirrored: false }
    }

    /// Runs `draw` with left and right swapped.
    pub fn mirrored(&mut self, draw: impl FnOnce(&mut Self)) {
        self.mirrored = !self.mirrored;
        draw(self);
        self.mirrored = !self.mirrored;
    }

    fn point(&self, (x, y): At) -> Point {
        Point::new(if self.mirrored { WIDTH - 1 - x } else { x }, y)
    }

    fn area(&self, x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect::new(if self.mirrored { WIDTH - x - w } else { x }, y, w, h)
    }

    pub fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        self.canvas.fill_rect(self.area(x, y, w, h), color);
    }

    pub fn dot(&mut self, x: i32, y: i32, color: Color) {
        self.rect(x, y, 1, 1, color);
    }

    /// An ellipse by its centre and radii.
    pub fn oval(&mut self, x: i32, y: i32, rx: i32, ry: i32, color: Color) {
        self.canvas.fill_ellipse(self.area(x - rx, y - ry, 2 * rx + 1, 2 * ry + 1), color);
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.canvas.fill_circle(self.point((x, y)), radius, color);
    }

    pub fn path(&mut self, points: &[At], color: Color) {
        for pair in points.windows(2) {
            self.canvas.line(self.point(pair[0]), self.point(pair[1]), color);
        }
    }

    /// A path drawn with a square nib.
    pub fn bough(&mut self, points: &[At], width: i32, color: Color) {
        for Point { x: dx, y: dy } in Grid::new(width, width).rects().map(Rect::origin) {
            let moved: Vec<_> = points.iter().map(|(x, y)| (x + dx, y + dy)).collect();
            self.path(&moved, color);
        }
    }

    pub fn shape(&mut self, corners: &[At], fill: Color, outline: Color) {
        let points: Vec<_> = corners.iter().map(|&corner| self.point(corner)).collect();
        self.canvas.fill_polygon(&points, fill);
        self.path(corners, outline);
        self.path(&[corners[corners.len() - 1], corners[0]], outline);
    }

    /// Calls `draw` at `count` places evenly around a circle, the first at its top.
    pub fn around(
        &mut self,
        (x, y): At,
        radius: f32,
        count: i32,
        draw: impl Fn(&mut Self, i32, i32),
    ) {
        for step in 0..count {
            let (sin, cos) = libm::sincosf(TAU * step as f32 / count as f32);
            draw(self, x + (radius * sin).round() as i32, y - (radius * cos).round() as i32);
        }
    }

    /// Draws a picture made of the palette's letters, with an outline around it.
    pub fn stamp(&mut self, (left, top): At, outline: Color, picture: &str) {
        let pixels = || {
            picture.split_whitespace().zip(top..).flat_map(|(row, y)| {
                row.chars()
                    .zip(left..)
                    .filter(|&(letter, _)| letter != '.')
                    .map(move |(letter, x)| (x, y, letter))
            })
        };
        for (x, y, _) in pixels() {
            self.rect(x - 1, y, 3, 1, outline);
            self.rect(x, y - 1, 1, 3, outline);
        }
        for (x, y, letter) in pixels() {
            self.dot(x, y, color_of(letter));
        }
    }
}

fn color_of(letter: char) -> Color {
    match letter {
        '#' => INK,
        'w' => WHITE,
        'a' => GRAY,
        'r' => RED,
        'p' => PINK,
        'o' => ORANGE,
        'y' => YELLOW,
        'n' => BROWN,
        'g' => GREEN,
        'b' => BLUE,
        'v' => VIOLET,
        'l' => LILAC,
        _ => panic!("{letter:?} is not in the palette"),
    }
}

/// Points along the quadratic curve from `from` to `to` that leans toward `bend`.
pub fn curve(from: At, bend: At, to: At, steps: i32) -> Vec<At> {
    let blend = |a: i32, b: i32, c: i32, t: i32| {
        let (u, whole) = (steps - t, steps * steps);
        (a * u * u + 2 * b * u * t + c * t * t + whole / 2).div_euclid(whole)
    };
    (0..=steps).map(|t| (blend(from.0, bend.0, to.0, t), blend(from.1, bend.1, to.1, t))).collect()
}
