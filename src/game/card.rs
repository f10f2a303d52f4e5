//! A card on its way to where it belongs.

use super::{Ease, Tween};
use crate::{Blit, Canvas, Format, Point, Rect, Sprite};

const SLIDE_TICKS: u32 = 14;
/// A card's width through a flip, in percent: the back narrows, then the face widens.
const FLIP_WIDTHS: [i32; 8] = [100, 85, 55, 20, 20, 55, 85, 100];
const FACE_UP: usize = FLIP_WIDTHS.len() - 1;

/// A card on the screen. Say where it belongs and which way up, as often as you like, and it
/// slides and flips until it is so.
///
/// ```
/// # use blitgrid::prelude::*;
/// # let sheet: Sheet = Sheet::new(&Image::new(102, 75)?, Grid::new(2, 1).cell(51, 75))?;
/// # let (face, back, mut frame) = (&sheet[0], &sheet[1], <Surface>::new(320, 200)?);
/// let mut card = CardSprite::new(Rect::new(10, 10, 51, 75));
/// card.wait(4).slide_to(Rect::new(160, 120, 51, 75)).turn(true);
/// while !card.is_still() {
///     card.update();
///     card.draw(&mut frame.canvas(), face, back);
/// }
/// assert_eq!(card.face_rect(), Some(Rect::new(160, 120, 51, 75)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardSprite {
    home: Rect,
    corner: Tween<Point>,
    size: Tween<Point>,
    face_up: bool,
    /// An index into [`FLIP_WIDTHS`].
    flip: usize,
    delay: u32,
}

impl CardSprite {
    /// A card that lies face down.
    pub const fn new(place: Rect) -> Self {
        let (corner, size) = (Tween::new(place.origin()), Tween::new(Point::new(place.w, place.h)));
        Self { home: place, corner, size, face_up: false, flip: 0, delay: 0 }
    }

    /// Sends it to a place, at whose size it will arrive.
    pub fn slide_to(&mut self, place: Rect) -> &mut Self {
        if place != self.home {
            self.home = place;
            self.corner.go(place.origin(), SLIDE_TICKS, Ease::Out);
            self.size.go(Point::new(place.w, place.h), SLIDE_TICKS, Ease::Out);
        }
        self
    }

    /// Turns it face up or face down.
    pub fn turn(&mut self, face_up: bool) -> &mut Self {
        self.face_up = face_up;
        self
    }

    /// Holds it as it is for some ticks first. A deal is cards that wait for different times.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.delay = ticks;
        self
    }

    /// Ends its motion at once.
    pub fn arrive(&mut self) {
        let flip = self.final_flip();
        *self = Self { face_up: self.face_up, flip, ..Self::new(self.home) };
    }

    fn final_flip(&self) -> usize {
        if self.face_up { FACE_UP } else { 0 }
    }

    /// Moves it on by a tick. True on the tick that it ends a slide.
    pub fn update(&mut self) -> bool {
        if self.delay > 0 {
            self.delay -= 1;
            return false;
        }
        self.flip = self.final_flip().clamp(self.flip.saturating_sub(1), self.flip + 1);
        self.size.update();
        self.corner.update()
    }

    /// Whether it is where it belongs, and the right way up.
    pub fn is_still(&self) -> bool {
        self.corner.is_done() && self.flip == self.final_flip()
    }

    /// Where it is now.
    pub fn rect(&self) -> Rect {
        let (corner, size) = (self.corner.get(), self.size.get());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Where its face is now, if that shows: the place for a mark on it. It is narrower
    /// than the card during a flip.
    pub fn face_rect(&self) -> Option<Rect> {
        (self.flip > FACE_UP / 2).then(|| self.turned_rect())
    }

    fn turned_rect(&self) -> Rect {
        let place = self.rect();
        place.centered(place.w.saturating_mul(FLIP_WIDTHS[self.flip]) / 100, place.h)
    }

    /// Draws whichever side shows, at the card's size.
    pub fn draw<F: Format>(&self, canvas: &mut Canvas<F>, face: &Sprite<F>, back: &Sprite<F>) {
        let (picture, card) = (self.face_rect().map_or(back, |_| face), self.turned_rect());
        if (card.w, card.h) == (picture.bounds().w, picture.bounds().h) {
            canvas.blit(picture, card.origin());
        } else {
            canvas.blit_with(picture, card.origin(), Blit::new().stretch(card.w, card.h));
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use super::*;
    use crate::{Color, Image};

    const PILE: Rect = Rect::new(0, 0, 51, 75);
    const PLACE: Rect = Rect::new(200, 100, 26, 38);

    #[test]
    fn a_card_waits_then_arrives_once_however_often_it_is_sent() {
        let mut card = CardSprite::new(PILE);
        card.wait(5);
        let arrivals: Vec<_> = (1..=40)
            .filter(|&tick| {
                let arrived = card.slide_to(PLACE).turn(true).update();
                assert_eq!(card.rect() == PILE, tick <= 5);
                arrived
            })
            .collect();
        assert_eq!((arrivals, card.rect(), card.is_still()), (vec![5 + SLIDE_TICKS], PLACE, true));
    }

    #[test]
    fn a_flip_shows_the_back_and_then_the_face_and_can_turn_back_half_way() {
        let [face, back] = [Color::WHITE, Color::RED]
            .map(|color| Sprite::new(&Image::from_rgba(1, 1, color.to_bytes().to_vec()).unwrap()));
        let mut card = CardSprite::new(PILE);
        let shows_face = [true, true, true, true, false, true, true].map(|face_up| {
            card.turn(face_up).update();
            let mut image = Image::new(51, 75).unwrap();
            card.draw(&mut image.canvas(), &face, &back);
            assert_eq!(image.pixel((0, 0)), Some(Color::TRANSPARENT), "it is narrow as it turns");
            image.pixel(PILE.center()) == Some(Color::WHITE)
        });
        assert_eq!(shows_face, [false, false, false, true, false, true, true]);
        card.slide_to(PLACE).arrive();
        assert!(card.is_still() && card.rect() == PLACE);
    }
}
