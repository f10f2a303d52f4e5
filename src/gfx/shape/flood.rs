//! Flood fill.

use alloc::vec;

use crate::geom::Point;
use crate::gfx::canvas::Canvas;
use crate::gfx::format::Format;
use crate::gfx::paint::Paint;
use crate::gfx::pen::Pen;
use crate::gfx::target::{Area, Target};

impl<F: Format> Canvas<'_, F> {
    /// Paints the pixel at `at`, and all of its colour or index that join it by
    /// their sides, within the clip. Unlike all other drawing, this allocates.
    pub fn flood_fill(&mut self, at: impl Into<Point>, paint: impl Into<Paint>) {
        let seed = self.target.locate(at.into());
        flood(&mut self.target, seed, paint.into());
    }
}

fn flood(target: &mut Target, seed: (i64, i64), paint: Paint) {
    let Some(old) = target.read(seed) else { return };
    let (pen, clip) = (Pen::new(target, paint), target.clip);
    let width = clip.right - clip.left;
    // A dithered or faint paint can leave a pixel as it was, so its colour cannot say that it is done.
    let mut done = vec![false; (width * (clip.bottom - clip.top)) as usize];
    let place = |x: i64, y: i64| ((y - clip.top) * width + x - clip.left) as usize;

    let mut to_scan = vec![(seed.1, seed.0..seed.0 + 1)];
    while let Some((y, columns)) = to_scan.pop() {
        let mut x = columns.start;
        while x < columns.end {
            let open = |x: i64| target.read((x, y)) == Some(old) && !done[place(x, y)];
            if open(x) {
                let left =
                    (clip.left..x).rev().find(|&x| !open(x)).map_or(clip.left, |wall| wall + 1);
                x = (x..clip.right).find(|&x| !open(x)).unwrap_or(clip.right);
                done[place(left, y)..place(x, y)].fill(true);
                pen.fill(target, Area::new((left, y), x - left, 1));
                to_scan.extend([(y - 1, left..x), (y + 1, left..x)]);
            }
            x += 1;
        }
    }
}
