//! Terse drawing on one small picture, such as the face of a card.

use std::f32::consts::TAU;

use blitgrid::prelude::*;
use blitgrid_arcade::palette::*;

/// A place in the picture.
pub type At = (i32, i32);

pub struct Pen(Image);

impl Pen {
    /// What `draw` makes on a clear ground of this size.
    pub fn picture(width: i32, height: i32, draw: impl FnOnce(&mut Self)) -> Image {
        let mut pen = Self(Image::new(width as u32, height as u32).expect("a small picture"));
        draw(&mut pen);
        pen.0
    }

    /// A sheet in which `draw` makes each cell, given its index.
    pub fn sheet(grid: Grid, draw: impl Fn(&mut Self, usize)) -> Image {
        Self::picture(grid.bounds().w, grid.bounds().h, |pen| {
            for (index, cell) in grid.rects().enumerate() {
                pen.within(cell, |pen| draw(pen, index));
            }
        })
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        self.0.canvas()
    }

    pub fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    fn layer(&self, draw: impl FnOnce(&mut Self)) -> Image {
        Self::picture(self.bounds().w, self.bounds().h, draw)
    }

    /// Runs `draw` on a part of the picture, with the origin at its corner.
    pub fn within(&mut self, part: Rect, draw: impl FnOnce(&mut Self)) {
        self.canvas().blit(&Self::picture(part.w, part.h, draw), part.origin());
    }

    /// Runs `draw`, and moves what it made.
    pub fn moved(&mut self, by: At, draw: impl FnOnce(&mut Self)) {
        self.within(self.bounds().offset(by), draw);
    }

    /// Runs `draw`, and flips or turns what it made.
    pub fn changed(&mut self, change: Blit, draw: impl FnOnce(&mut Self)) {
        let layer = self.layer(draw);
        self.canvas().blit_with(&layer, (0, 0), change);
    }

    /// Runs `draw`, and puts a line around what it made.
    pub fn outlined(&mut self, color: Color, draw: impl FnOnce(&mut Self)) {
        let layer = self.layer(draw);
        for at in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            self.canvas().blit_with(&layer, at, Blit::new().silhouette(color));
        }
        self.canvas().blit(&layer, (0, 0));
    }

    pub fn fill(&mut self, color: Color) {
        self.canvas().clear(color);
    }

    pub fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        self.canvas().fill_rect(Rect::new(x, y, w, h), color);
    }

    pub fn dots(&mut self, places: &[At], color: Color) {
        places.iter().for_each(|&(x, y)| self.rect(x, y, 1, 1, color));
    }

    /// An ellipse by its centre and radii.
    pub fn oval(&mut self, x: i32, y: i32, rx: i32, ry: i32, color: Color) {
        self.canvas().fill_ellipse(Rect::new(x - rx, y - ry, 2 * rx + 1, 2 * ry + 1), color);
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.canvas().fill_circle((x, y), radius, color);
    }

    /// Straight lines, one pixel wide.
    pub fn path(&mut self, points: &[At], color: Color) {
        points.windows(2).for_each(|pair| self.canvas().line(pair[0], pair[1], color));
    }

    /// A polygon, with its edge.
    pub fn shape(&mut self, corners: &[At], color: Color) {
        let points: Vec<_> = corners.iter().map(|&corner| Point::from(corner)).collect();
        // Polygons run between pixels and lines through them, so one fill would leave gaps.
        for by in [(0, 0), (1, 1)] {
            self.canvas().offset(by).fill_polygon(&points, color);
        }
        self.path(&[corners, &corners[..1]].concat(), color);
    }

    /// A smooth stroke whose width goes from the first of `widths` to the second.
    pub fn brush(&mut self, guide: &[At], widths: (f32, f32), color: Color) {
        let spine = smooth(guide, 40);
        for (step, &(x, y)) in spine.iter().enumerate() {
            let radius = widths.0.lerp(widths.1, step as f32 / (spine.len() - 1) as f32) / 2.0;
            let span = |middle: f32| (middle - radius) as i32 - 1..=(middle + radius) as i32 + 1;
            for at in span(x).flat_map(|column| span(y).map(move |row| (column, row))) {
                let (dx, dy) = (at.0 as f32 - x, at.1 as f32 - y);
                if dx * dx + dy * dy <= radius * radius {
                    self.dots(&[at], color);
                }
            }
        }
    }

    /// Calls `draw` at `count` places evenly around a circle, the first at its top.
    pub fn around(&mut self, (x, y): At, radius: f32, count: i32, draw: impl Fn(&mut Self, At)) {
        for step in 0..count {
            let (sin, cos) = libm::sincosf(TAU * step as f32 / count as f32);
            draw(self, (x + (radius * sin).round() as i32, y - (radius * cos).round() as i32));
        }
    }

    /// A ring of round petals.
    pub fn petals(&mut self, center: At, radius: f32, count: i32, size: i32, color: Color) {
        self.around(center, radius, count, |pen, (x, y)| pen.disc(x, y, size, color));
    }

    /// Draws a picture made of the letters of [`color_of`], in which `*` stands for `own`.
    pub fn stamp(&mut self, (left, top): At, own: Color, picture: &str) {
        for (row, y) in picture.split_whitespace().zip(top..) {
            for (letter, x) in row.chars().zip(left..).filter(|&(letter, _)| letter != '.') {
                self.dots(&[(x, y)], if letter == '*' { own } else { color_of(letter) });
            }
        }
    }
}

fn color_of(letter: char) -> Color {
    match letter {
        '#' => INK,
        'w' => Color::WHITE,
        'a' => GREY.base,
        'r' => RED.base,
        'R' => RED.dark,
        's' => ORANGE.light,
        'o' => ORANGE.base,
        'y' => YELLOW.base,
        'Y' => YELLOW.dark,
        'n' => WOOD.dark,
        'g' => GREEN.base,
        'G' => GREEN.dark,
        'b' => BLUE.dark,
        'v' => PURPLE.dark,
        'l' => PURPLE.light,
        _ => panic!("{letter:?} is not a colour"),
    }
}

/// A curve from the first point of `guide` to its last, which leans toward those between.
/// A point given twice is a corner.
fn smooth(guide: &[At], steps: i32) -> Vec<(f32, f32)> {
    let mix = |a: (f32, f32), b: (f32, f32), t| (a.0.lerp(b.0, t), a.1.lerp(b.1, t));
    let mut points: Vec<_> = guide.iter().map(|&(x, y)| (x as f32, y as f32)).collect();
    if let [from, to] = points[..] {
        points.insert(1, mix(from, to, 0.5));
    }
    let last = points.len() - 3;
    let arcs = points.windows(3).enumerate().flat_map(|(arc, three)| {
        let from = mix(three[0], three[1], if arc == 0 { 0.0 } else { 0.5 });
        let to = mix(three[1], three[2], if arc == last { 1.0 } else { 0.5 });
        (i32::from(arc > 0)..=steps).map(move |step| {
            let t = step as f32 / steps as f32;
            mix(mix(from, three[1], t), mix(three[1], to, t), t)
        })
    });
    arcs.collect()
}

/// The pixels at `steps` places along each bend of a smooth curve.
pub fn curve(guide: &[At], steps: i32) -> Vec<At> {
    smooth(guide, steps).into_iter().map(|(x, y)| (x.round() as i32, y.round() as i32)).collect()
}
