//! Drag and drop between a hand and a table. Nothing here names a device, and it
//! plays by mouse, touch, keyboard and pad.

use blitgrid::prelude::*;

const TABLE: Grid = Grid::new(5, 2).cell(36, 50).gap(6, 6).at(58, 14);
const HAND: Rect = Rect::new(80, 140, 160, 50);

struct Game {
    board: Board,
    hand: Vec<char>,
    table: [Option<char>; TABLE.len()],
}

impl Scene for Game {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        match self.board.update(tick.input) {
            Some(Gesture::Drop { from: ("hand", card), to: ("table", place) }) => {
                let played = self.hand.remove(card);
                self.hand.extend(self.table[place].replace(played));
            }
            Some(Gesture::Pick(("table", place))) => self.hand.extend(self.table[place].take()),
            _ => {}
        }
        self.board.set_len("hand", self.hand.len());
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x1d5c3f));
        for (place, card) in self.board.rects("table").zip(self.table) {
            canvas.fill_round_rect(place, 4, Color::hex(0x16472f));
            if let Some(card) = card {
                draw_card(canvas, card, place);
            }
        }
        for (index, place) in self.board.rects("hand").enumerate() {
            if self.board.carried_rect(("hand", index)).is_none() {
                draw_card(canvas, self.hand[index], place);
            }
        }
        if let Some(cell) = self.board.focus() {
            canvas.stroke_round_rect(self.board.rect(cell).inset(-1), 5, Color::hex(0xffb000));
        }
        if let Some(((_, index), place)) = self.board.carried() {
            draw_card(canvas, self.hand[index], place);
        }
    }

    fn at_rest(&self) -> bool {
        true
    }
}

fn draw_card(canvas: &mut Canvas, card: char, place: Rect) {
    canvas.fill_round_rect(place, 4, Color::WHITE);
    canvas.stroke_round_rect(place, 4, Color::BLACK);
    canvas.text(card, place.origin() + (4, 4), Color::hex(0xc02030));
}

fn main() -> Result<(), Error> {
    let hand: Vec<char> = "789JQKA".chars().collect();
    let board = Board::new()
        .area("hand", Area::hand(HAND, 36, hand.len()).draggable())
        .area("table", TABLE);
    Window::new("drag", 320, 200).run(Game { board, hand, table: [None; TABLE.len()] })
}
