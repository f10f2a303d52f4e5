//! A table of 48 cards and a fanned hand, cut from one sheet. Click a card, or
//! move to it and confirm, to turn it over.

use blitgrid::prelude::*;

const FACES: Grid = Grid::new(10, 5).cell(51, 75);
const BACK: usize = 48;
const TABLE: Grid = Grid::new(12, 4).cell(51, 75).gap(2, 2).at(10, 60);
/// The hand peeks in over the top edge.
const HAND: Grid = Grid::new(7, 1).cell(51, 75).gap(-26, 0).at(10, -22);

#[derive(Clone, Copy)]
struct Card {
    face: usize,
    face_up: bool,
}

struct Cards {
    sheet: Sheet,
    board: Board<usize>,
    /// The table's cards, and the hand's.
    areas: [Vec<Card>; 2],
}

impl Scene for Cards {
    fn enter(&mut self, tick: &mut Tick) {
        for (cards, face_up) in self.areas.iter_mut().zip([false, true]) {
            *cards = (0..48).map(|face| Card { face, face_up }).collect();
            tick.rng.shuffle(cards);
        }
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        if let Some(Gesture::Pick((area, index))) = self.board.update(tick.input) {
            self.areas[area][index].face_up ^= true;
        }
        if tick.input.pressed(Action::MENU) { Flow::Quit } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x1d5c3f));
        canvas.text("Pick a card to turn it over", (428, 26), Color::WHITE);
        for (area, cards) in self.areas.iter().enumerate() {
            for (card, place) in cards.iter().zip(self.board.rects(area)) {
                let sprite = if card.face_up { card.face } else { BACK };
                canvas.blit(&self.sheet[sprite], place.origin());
            }
        }
        if let Some(cell) = self.board.focus() {
            canvas.stroke_round_rect(self.board.rect(cell), 3, Color::YELLOW);
            canvas.stroke_round_rect(self.board.rect(cell).inset(-1), 4, Color::YELLOW);
        }
    }

    fn at_rest(&self) -> bool {
        true
    }
}

fn main() -> Result<(), Error> {
    let image = Image::from_png(include_bytes!("../assets/cards.png"))?;
    let board = Board::new().area(0, TABLE).area(1, HAND);
    let cards = Cards { sheet: Sheet::new(&image, FACES)?, board, areas: Default::default() };
    Window::new("cards", 660, 380).run(cards)
}
