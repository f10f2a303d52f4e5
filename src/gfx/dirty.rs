//! The parts of a frame that have changed, as a few rectangles that cover them.

use crate::geom::Rect;

const CAPACITY: usize = 16;

/// Every rectangle lies in a frame, so no sum of their pixels overflows.
#[derive(Debug)]
pub(super) struct Dirty {
    rects: [Rect; CAPACITY],
    len: usize,
}

impl Dirty {
    pub fn new() -> Self {
        Self { rects: Default::default(), len: 0 }
    }

    pub fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() {
            return;
        }
        // Joining all that overlap would turn two bars in an L into the whole frame.
        while let Some((waste, nearest)) = self.nearest(rect)
            && (waste <= 0 || self.len == CAPACITY)
        {
            rect = rect.union(self.remove(nearest));
        }
        self.rects[self.len] = rect;
        self.len += 1;

        let marked = self.rects[..self.len].iter().copied();
        let all = marked.clone().fold(rect, Rect::union);
        if pixels(all) <= marked.map(pixels).sum() {
            (self.rects[0], self.len) = (all, 1);
        }
    }

    /// Takes the top rows of one rectangle, as many as `room` pixels hold. That
    /// is at least a row of the frame.
    pub fn take(&mut self, room: usize) -> Option<Rect> {
        let first = self.rects[..self.len].first_mut()?;
        let rows = (room / first.w as usize).min(first.h as usize) as i32;
        let taken = Rect { h: rows, ..*first };
        (first.y, first.h) = (first.y + rows, first.h - rows);
        if first.is_empty() {
            self.remove(0);
        }
        Some(taken)
    }

    /// The rectangle that joins with `rect` for the fewest more pixels: how many, and its index.
    fn nearest(&self, rect: Rect) -> Option<(i32, usize)> {
        let waste = |&other: &Rect| pixels(rect.union(other)) - pixels(rect) - pixels(other);
        self.rects[..self.len].iter().map(waste).zip(0..).min()
    }

    fn remove(&mut self, index: usize) -> Rect {
        self.len -= 1;
        self.rects.swap(index, self.len);
        self.rects[self.len]
    }
}

fn pixels(rect: Rect) -> i32 {
    rect.w * rect.h
}
