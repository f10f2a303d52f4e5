//! Klondike by pad, keys or mouse: piles and columns on a board, runs of cards, and undo.

mod rules;
#[cfg(test)]
mod tests;

use blitgrid::prelude::*;
use rules::{COLUMNS, Deal, FOUNDATIONS, STOCK, WASTE};

const UNDO: Action = Action::on("undo", Key::Z, Pad::West);
const HOME: Action = Action::on("home", Key::X, Pad::North);
const SNAP: Tone = Tone::noise(6000.0, 0.04).fade();
const REFUSE: Tone = Tone::square(110.0, 0.1).fade();
const WIN: Tune = Tune::new("t160 l8 o5 c e g >c4 ; @triangle o3 c4 g4");
const PLACES: Grid = Grid::new(7, 2).cell(36, 50).gap(8, 8).at(10, 8);
/// The board's areas are named by the piles' numbers, and this one is a button.
const UNDO_BUTTON: usize = 13;
const GOLD: Color = Color::hex(0xffd75e);
const BACK: usize = 52;
const PIPS: [&str; 4] = [
    "...#... ..###.. .#####. ####### ####### ...#... ..###..",
    ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
    "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
];

fn place(pile: usize) -> Rect {
    PLACES.rect(pile + usize::from(pile > WASTE))
}

fn paint_cards() -> Result<Sheet, Error> {
    let (mut image, grid) = (Image::new(53 * 36, 50)?, Grid::new(53, 1).cell(36, 50));
    let mut canvas = image.canvas();
    for (card, rect) in grid.rects().enumerate() {
        canvas.fill_round_rect(rect, 3, Color::hex(0xfaf6ea));
        canvas.stroke_round_rect(rect, 3, Color::hex(0x55505a));
        if card == BACK {
            canvas.fill_rect(rect.inset(2), Color::hex(0x35509a));
            canvas.fill_rect(rect.inset(4), Paint::from(Color::hex(0x7c97dd)).dither(64));
            continue;
        }
        let ink = Color::hex([0x20202c, 0xc82838][card / 13 % 2]);
        let pip = Image::from_ascii(PIPS[card / 13], &[('#', ink)])?;
        let rank = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][card % 13];
        canvas.text(rank, rect.origin() + (3, 3), ink);
        canvas.blit(&pip, rect.origin() + (26, 3));
        canvas.blit_with(&pip, rect.origin() + (8, 19), Blit::new().scale(3));
    }
    Sheet::new(&image, grid)
}

struct Table {
    art: Sheet,
    deal: Deal,
    history: Vec<Deal>,
    board: Board<usize>,
    cards: [CardSprite; 52],
    prompts: [&'static str; 2],
}

impl Table {
    fn new() -> Result<Self, Error> {
        let (deal, history, prompts) = Default::default();
        let board = Board::new().area(UNDO_BUTTON, Rect::new(10, 272, 64, 13));
        let cards = [CardSprite::new(place(STOCK)); 52];
        Ok(Self { art: paint_cards()?, deal, history, board, cards, prompts })
    }

    fn play(&mut self, next: Option<Deal>, tick: &mut Tick) {
        tick.play(if next.is_some() { SNAP } else { REFUSE });
        self.history.extend(next.map(|next| std::mem::replace(&mut self.deal, next)));
    }

    /// Tells the board what is in each pile, and each card where it belongs.
    fn lay_out(&mut self, input: &Input) {
        self.prompts = [UNDO, HOME].map(|action| input.prompt(action));
        for (pile, cards) in self.deal.piles.iter().enumerate() {
            let hidden = self.deal.hidden[pile];
            let area = match COLUMNS.contains(&pile) {
                true => Area::column(place(pile), 11, cards.len()).face_down(hidden, 3),
                false => Area::pile(place(pile), cards.len()),
            };
            self.board.set_area(pile, if pile == STOCK { area } else { area.draggable() });
            for (index, &card) in cards.iter().enumerate() {
                let sprite = self.cards[card].turn(pile != STOCK && index >= hidden);
                match self.board.carried_rect((pile, index)) {
                    Some(rect) => sprite.slide_to(rect).arrive(),
                    None => _ = sprite.slide_to(self.board.rect((pile, index))).update(),
                }
            }
        }
    }
}

impl Scene for Table {
    fn enter(&mut self, tick: &mut Tick) {
        (self.deal, self.history) = (Deal::new(tick.rng), Vec::new());
        self.lay_out(tick.input);
        self.board.set_focus((STOCK, 0));
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        match tick.answer() {
            Some(Choice::Button("quit")) => return Flow::Quit,
            Some(choice) if choice == Choice::Button("deal") || self.deal.is_won() => {
                self.board.put_back();
                self.enter(tick);
            }
            _ => {}
        }
        match self.board.update(tick.input) {
            Some(Gesture::Pick((STOCK, _))) => self.play(self.deal.turned(), tick),
            Some(Gesture::Drop { from, to }) => self.play(self.deal.moved(from, to.0), tick),
            pick if tick.input.repeated(UNDO) || pick == Some(Gesture::Pick((UNDO_BUTTON, 0))) => {
                self.board.put_back();
                self.deal = self.history.pop().unwrap_or(self.deal.clone());
            }
            _ if tick.input.pressed(HOME) && self.board.carried().is_none() => {
                let home = |from| FOUNDATIONS.into_iter().find_map(|to| self.deal.moved(from, to));
                self.play(self.board.focus().and_then(home), tick);
            }
            _ => {}
        }
        self.lay_out(tick.input);
        let menu = if self.deal.is_won() && self.at_rest() {
            tick.play(WIN);
            Menu::dialog(tick.bounds(), "You win!", &format!("In {} moves", self.history.len()))
        } else if tick.input.pressed(Action::MENU) && !self.deal.is_won() {
            Menu::new(tick.bounds(), "Klondike").button("resume", "Resume")
        } else {
            return Flow::Stay;
        };
        Flow::ask(menu.button("deal", "New deal").button("quit", "Quit"))
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x1f6b45));
        let button = self.board.rect((UNDO_BUTTON, 0));
        for rect in (0..13).map(place).chain([button]) {
            canvas.fill_round_rect(rect, 3, Color::rgba(0, 0, 0, 50));
        }
        canvas.text_centered(format_args!("{} Undo", self.prompts[0]), button, Color::WHITE);
        canvas.text(format_args!("{} Send home", self.prompts[1]), (90, 274), Color::WHITE);
        canvas.text_with(self.history.len(), (310, 274), TextStyle::new(GOLD).right());
        // Cards in the air go over the others, and over the ring around the run in focus.
        for in_air in [false, true] {
            if let Some(cell) = self.board.focus().filter(|_| in_air) {
                let run =
                    self.board.rects(cell.0).skip(cell.1).fold(self.board.rect(cell), Rect::union);
                canvas.stroke_round_rect_with(run.inset(-2), 5, 2, GOLD);
            }
            for (pile, cards) in self.deal.piles.iter().enumerate() {
                for (&card, home) in cards.iter().zip(self.board.rects(pile)) {
                    if (self.cards[card].rect() != home) == in_air {
                        self.cards[card].draw(canvas, &self.art[card], &self.art[BACK]);
                    }
                }
            }
        }
    }

    fn at_rest(&self) -> bool {
        self.cards.iter().all(CardSprite::is_still)
    }
}

fn main() -> Result<(), Error> {
    Window::new("Klondike", 320, 288).run(Table::new()?)
}
