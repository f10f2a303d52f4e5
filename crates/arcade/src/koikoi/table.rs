//! Where each of the 48 cards lies on the screen.

use super::rules::{Phase, Round, Side};
use crate::cards::{Cloth, Deck, Hanafuda, HanafudaSet as Cards, Kind, draw_month, fan};
use crate::palette::{BLUE, GOLD, GREEN, INK, RED, YELLOW};
use crate::prelude::*;

/// The part of the stage that is played on. The captures have the rest.
pub const MAT: Rect = Rect { w: 432, ..STAGE };
pub const HAND: Rect = Rect::new(5, 261, 422, 75);
pub const SMALL_CARD: Rect = Rect::new(0, 0, 26, 38);
const CUSHION: Rect = Rect::new(4, 68, 424, 176);
const STOCK: Rect = Rect::new(12, 116, 51, 75);
/// The two rows of cards on the table.
const FIELD: Rect = Rect::new(74, 77, 347, 158);
/// The far hand peeks in under the top bar.
const FAR_HAND: Rect = Rect { y: -14, ..HAND };
/// The table's columns, in the order that they fill. Past six they have to overlap. Seventeen
/// cards are the most that can lie: eight dealt in three months, and one of each other month.
const COLUMNS: [usize; 9] = [2, 3, 1, 4, 0, 5, 6, 7, 8];
const SLOTS: usize = 2 * COLUMNS.len();

pub fn captures_panel(side: Side) -> Rect {
    let (w, h) = (STAGE.w - MAT.w, STAGE.h / 2);
    Rect::new(MAT.right(), if side == Side::Far { STAGE.y } else { STAGE.y + h }, w, h)
}

/// The space for a player's captures of one kind.
pub fn pile(side: Side, kind: Kind) -> Rect {
    let (x, y, w) = [(6, 30, 88), (102, 30, 100), (6, 81, 88), (102, 81, 100)][kind as usize];
    Rect::new(x, y, w, SMALL_CARD.h).offset(captures_panel(side).origin())
}

/// A row of cards in the middle of `space`.
fn hand(space: Rect, cards: usize) -> Grid {
    fan(space, STOCK.w, STOCK.w + 2, cards).centered_in(space)
}

/// What the scene is doing with the cards, beyond what the rules say.
#[derive(Clone, Copy, Default)]
pub struct Handling {
    /// The card of the near hand that stands out from the rest.
    pub raised: Option<Hanafuda>,
    /// A card on its way to the table, and those that it will take.
    pub laying: Option<(Hanafuda, Cards)>,
}

pub struct Table {
    sprites: [CardSprite; 48],
    /// The table's places, column by column. A card keeps its place until it is taken.
    slots: [Option<Hanafuda>; SLOTS],
    /// The order of the far hand, which must tell nothing about it.
    shuffled: Deck<Hanafuda>,
    /// The cards that have left the stock, from the bottom up.
    order: Vec<Hanafuda>,
}

impl Table {
    /// Deals the cards of a round out of the stock, one after another.
    pub fn deal(round: &Round, fx: &mut Rng) -> Self {
        let mut table = Self {
            sprites: [CardSprite::new(STOCK); 48],
            slots: [None; SLOTS],
            shuffled: Deck::shuffled(Hanafuda::all(), fx),
            order: Vec::with_capacity(48),
        };
        table.arrange(round, Handling::default());
        for (card, number) in table.order.iter().zip(0..) {
            table.sprites[card.index()].wait(2 * number);
        }
        table
    }

    pub fn arrive(&mut self) {
        self.sprites.iter_mut().for_each(CardSprite::arrive);
    }

    /// Moves the cards on by a tick. True if one lands.
    pub fn update(&mut self) -> bool {
        self.sprites.iter_mut().fold(false, |landed, sprite| sprite.update() | landed)
    }

    pub fn is_still(&self) -> bool {
        self.sprites.iter().all(CardSprite::is_still)
    }

    pub fn rect(&self, card: Hanafuda) -> Rect {
        self.sprites[card.index()].rect()
    }

    /// Sends each card to where it now belongs.
    pub fn arrange(&mut self, round: &Round, Handling { raised, laying }: Handling) {
        let discard = laying.filter(|(_, taken)| taken.is_empty()).map(|(card, _)| card);
        self.fill_slots(discard.into_iter().fold(round.table(), Cards::with));
        let Self { sprites, slots, shuffled, order } = self;
        order.clear();
        let columns = slots.iter().rposition(Option::is_some).map_or(0, |last| last / 2 + 1).max(6);
        let top_row = fan(Rect { h: STOCK.h, ..FIELD }, STOCK.w, STOCK.w + 8, columns);
        let slot =
            |at: usize| top_row.rect(at / 2).offset((0, at as i32 % 2 * (FIELD.h - STOCK.h)));
        let mut put = |card: Hanafuda, place: Rect, face_up: bool| {
            sprites[card.index()].slide_to(place).turn(face_up);
            order.push(card);
        };
        let in_flight = laying.map(|(card, _)| card);
        let mut lay = |card, place, face_up| {
            if Some(card) != in_flight {
                put(card, place, face_up);
            }
        };

        let far = round.seat(Side::Far).hand;
        let far_cards = shuffled.cards().iter().filter(|&&card| far.contains(card));
        for (&card, place) in far_cards.zip(hand(FAR_HAND, far.len()).rects()) {
            lay(card, place, false);
        }
        for (at, card) in slots.iter().enumerate() {
            card.iter().for_each(|&card| lay(card, slot(at), true));
        }
        let near = round.seat(Side::Near).hand;
        for (card, place) in near.iter().zip(hand(HAND, near.len()).rects()) {
            lay(card, place.offset((0, if raised == Some(card) { -8 } else { 0 })), true);
        }
        for side in Side::BOTH {
            for kind in Kind::ALL {
                let cards = round.seat(side).captures.iter().filter(|card| card.kind() == kind);
                let places =
                    fan(pile(side, kind), SMALL_CARD.w, SMALL_CARD.w + 1, cards.clone().count());
                cards.zip(places.rects()).for_each(|(card, place)| lay(card, place, true));
            }
        }
        if let Phase::Drawn(card) = round.phase() {
            lay(card, STOCK.offset((3, -12)), true);
        }
        if let Some((card, taken)) = laying {
            let under = taken.iter().next().unwrap_or(card);
            let place = slots.iter().position(|&each| each == Some(under)).map_or(STOCK, slot);
            put(card, if under == card { place } else { place.offset((7, 6)) }, true);
        }
    }

    fn fill_slots(&mut self, lying: Cards) {
        for slot in &mut self.slots {
            slot.take_if(|card| !lying.contains(*card));
        }
        let placed: Cards = self.slots.iter().flatten().copied().collect();
        let slots = self.slots;
        let free = COLUMNS
            .iter()
            .flat_map(|column| [2 * column, 2 * column + 1])
            .filter(|&at| slots[at].is_none());
        free.zip((lying - placed).iter()).for_each(|(at, card)| self.slots[at] = Some(card));
    }

    pub fn draw_mat(canvas: &mut Canvas, art: &Art) {
        let canvas = &mut canvas.clip(MAT);
        for beside in
            [Rect { h: CUSHION.y + 8, ..FRAME }, Rect { y: CUSHION.bottom() - 8, ..FRAME }]
        {
            art.cards.spread(&mut canvas.clip(beside), Cloth::Tatami);
        }
        for x in [0, CUSHION.right()] {
            art.cards.spread(&mut canvas.clip(Rect { x, w: CUSHION.x, ..CUSHION }), Cloth::Tatami);
        }
        canvas.fill_rect(Rect::new(CUSHION.x + 4, CUSHION.bottom(), CUSHION.w - 6, 2), GREEN.deep);
        art.cards.spread(&mut canvas.clip(CUSHION.inset(3)), Cloth::Silk);
        canvas.stroke_round_rect_with(CUSHION, 7, 4, BLUE.deep);
        canvas.stroke_round_rect(CUSHION, 7, INK);
        canvas.stroke_round_rect(CUSHION.inset(3), 4, YELLOW.deep);
        for depth in (0..3).rev() {
            canvas.blit(art.cards.hanafuda.back(), STOCK.origin() + (0, 3 * depth));
        }
    }

    /// Draws the cards that lie still, or else those in motion, which pass over all the rest.
    pub fn draw_cards(&self, canvas: &mut Canvas, art: &Art, month_hints: bool, still: bool) {
        for &card in &self.order {
            let sprite = &self.sprites[card.index()];
            if sprite.is_still() == still && (still || sprite.rect() != STOCK) {
                let small = sprite.rect().w <= SMALL_CARD.w;
                let deck = if small { &art.cards.small_hanafuda } else { &art.cards.hanafuda };
                sprite.draw(canvas, deck.face(card.face()), deck.back());
                if let Some(face) = sprite.face_rect().filter(|_| month_hints) {
                    draw_month(canvas, face, card.month());
                }
            }
        }
    }
}

/// Marks a card of the hand that would take something.
pub fn draw_arrow(canvas: &mut Canvas, card: Rect) {
    let tip = Point::new(card.center().x, card.y - 9);
    canvas.fill_triangle(tip + (0, -2), tip + (8, 8), tip + (-8, 8), INK);
    canvas.fill_triangle(tip, tip + (5, 7), tip + (-5, 7), GOLD);
}

/// Marks a card of the table that can be taken.
pub fn draw_target(canvas: &mut Canvas, card: Rect) {
    canvas.stroke_round_rect_with(card.inset(-4), 7, 2, RED.light);
    canvas.stroke_round_rect_with(card.inset(-2), 5, 2, Color::WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::koikoi::rules::Series;

    #[test]
    fn the_fullest_table_and_piles_stay_in_their_places() {
        let mut table = Table::deal(Series::new(1, 0).round(), &mut Rng::new(0));
        let lying: Cards = Hanafuda::all().take(17).collect();
        let round = Round::showing(lying, Cards::ALL - lying);
        table.arrange(&round, Handling::default());
        table.arrive();
        for card in Hanafuda::all() {
            let space = if lying.contains(card) { FIELD } else { pile(Side::Near, card.kind()) };
            assert!(space.holds(table.rect(card)), "{card:?}");
            assert!(
                Hanafuda::all().all(|other| other == card || table.rect(other) != table.rect(card))
            );
        }
    }
}
