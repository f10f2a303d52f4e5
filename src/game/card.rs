//! Where cards lie, and how they get there.

use blitgrid::prelude::*;

use super::CardArt;

const SLIDE_TICKS: u32 = 14;
/// A card's width through a flip, in percent: the back narrows, then the face widens.
const FLIP_WIDTHS: [i32; 8] = [100, 85, 55, 20, 20, 55, 85, 100];
const FACE_UP: usize = FLIP_WIDTHS.len() - 1;

/// Places for a row of cards as high as `space`, from its left edge. Each is `step` pixels
/// to the right of the one before, or less if they would not fit.
///
/// ```
/// # use blitgrid::Rect;
/// # use blitgrid_arcade::cards::fan;
/// let space = Rect::new(10, 0, 201, 75);
/// assert_eq!(fan(space, 51, 25, 7).rect(1).x, 35);
/// assert_eq!(fan(space, 51, 25, 16).rect(1).x, 20);
/// assert_eq!(fan(space, 51, 25, 7).hit((40, 5)), Some(1));
/// ```
pub fn fan(space: Rect, card_width: i32, step: i32, cards: usize) -> Grid {
    let cards = i32::try_from(cards).unwrap_or(i32::MAX);
    let step = step.min(space.w.saturating_sub(card_width) / (cards - 1).max(1)).max(0);
    let gap = step.saturating_sub(card_width);
    Grid::new(cards, 1).cell(card_width, space.h).gap(gap, 0).at(space.x, space.y)
}

/// A card on the screen. Say where it belongs and which way up, as often as you like, and it
/// slides and flips until it is so.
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

    /// Draws its back, or this face.
    pub fn draw(&self, canvas: &mut Canvas, art: &CardArt, face: usize) {
        let picture = if self.flip > FACE_UP / 2 { art.face(face) } else { art.back() };
        let place = self.rect();
        let card = place.centered(place.w * FLIP_WIDTHS[self.flip] / 100, place.h);
        if (card.w, card.h) == (picture.bounds().w, picture.bounds().h) {
            canvas.blit(picture, card.origin());
        } else {
            canvas.blit_with(picture, card.origin(), Blit::new().stretch(card.w, card.h));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let art = CardArt::playing().unwrap();
        let picture = |card: &CardSprite, face| {
            let mut image = Image::new(51, 75).unwrap();
            card.draw(&mut image.canvas(), &art, face);
            image.as_bytes().to_vec()
        };
        let mut card = CardSprite::new(PILE);
        let shows_face = [true, true, true, true, false, true, true].map(|face_up| {
            card.turn(face_up).update();
            picture(&card, 0) != picture(&card, 25)
        });
        assert_eq!(shows_face, [false, false, false, true, false, true, true]);
        card.slide_to(PLACE).arrive();
        assert!(card.is_still() && card.rect() == PLACE);
    }

    #[test]
    fn a_fan_of_any_size_stays_in_its_space() {
        let space = Rect::new(10, 20, 104, 38);
        assert!(
            (0..200)
                .flat_map(|cards| fan(space, 26, 20, cards).rects())
                .all(|card| space.holds(card))
        );
    }
}
