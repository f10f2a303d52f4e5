//! The menu of games.

use blitgrid::prelude::*;

use crate::art::{self, Art};
use crate::game::Game;
use crate::theme::{self, BOTTOM_BAR, Label};
use crate::{FRAME, breakout, pairs};

const TILES: Grid = Grid::new(Game::ALL.len() as i32, 1).cell(184, 168).gap(18, 0).at(26, 106);
const POSTER_HEIGHT: i32 = 124;
const QUIT_BUTTON: Rect = Rect::new(FRAME.w / 2 - 36, 311, 72, 20);
const LOGO: &str = "BLITGRID";
const LOGO_COLORS: [u32; LOGO.len()] =
    [0xef4f5f, 0xf7923a, 0xf5d547, 0x5fd068, 0x3fd0c9, 0x4fa0f8, 0x8a7cf5, 0xd96be0];
/// How long a touring demo shows the menu between games.
const TOUR_TICKS: u32 = 90;

pub enum Choice {
    Play(Game),
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Tiles,
    QuitButton,
}

pub struct Lobby {
    board: Board<Part>,
    device: Device,
    ticks_toured: u32,
}

impl Lobby {
    pub fn new() -> Self {
        let board = Board::new().area(Part::Tiles, TILES).area(Part::QuitButton, QUIT_BUTTON);
        Self { board, device: Device::Keyboard, ticks_toured: 0 }
    }

    pub fn focus(&mut self, game: Game) {
        self.board.set_focus((Part::Tiles, game as usize));
    }

    /// While `touring`, it also chooses each game in turn by itself.
    pub fn update(&mut self, input: &Input, touring: bool) -> Option<Choice> {
        self.device = input.device();
        if let Some(Gesture::Pick(_)) = self.board.update(input) {
            return Some(self.focused().map_or(Choice::Quit, Choice::Play));
        }
        if !touring {
            return None;
        }
        let game = Game::ALL[(self.ticks_toured / TOUR_TICKS) as usize % Game::ALL.len()];
        self.focus(game);
        self.ticks_toured += 1;
        self.ticks_toured.is_multiple_of(TOUR_TICKS).then_some(Choice::Play(game))
    }

    /// The game that has the focus, unless the quit button has it.
    fn focused(&self) -> Option<Game> {
        let (part, index) = self.board.focus()?;
        (part == Part::Tiles).then(|| Game::ALL[index])
    }

    pub fn state(&self) -> String {
        format!(r#""cursor":{}"#, self.focused().map_or(Game::ALL.len(), |game| game as usize))
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        canvas.clear(theme::NIGHT);
        for square in Grid::new(32, 17).cell(18, 18).gap(2, 2).at(1, 1).rects() {
            canvas.fill_rect(square, theme::NIGHT.mix(theme::INK, (square.y * 3 / 4) as u8));
        }
        draw_logo(canvas);
        for (game, tile) in Game::ALL.into_iter().zip(TILES.rects()) {
            draw_tile(canvas, art, game, tile, self.focused() == Some(game));
        }
        let blurb = match self.focused() {
            Some(Game::Breakout) => "Break three walls with a ball that gravity pulls down.",
            Some(Game::Memory) => "Six pairs of numbers. How few turns do you need?",
            Some(Game::Hanafuda) => "Pair the 48 Japanese flower cards, month by month.",
            None => "Leave the arcade.",
        };
        Label::new(blurb).centered(canvas, (FRAME.w / 2, 290));
        theme::button(canvas, QUIT_BUTTON, "Quit", self.focused().is_none());
        canvas.fill_rect(BOTTOM_BAR, theme::INK);
        theme::hint(
            canvas,
            match self.device {
                Device::Pad => "D-pad chooses, A plays.",
                Device::Mouse | Device::Keyboard => {
                    "Play with the mouse, the arrows and Enter, or a gamepad."
                }
            },
        );
    }
}

fn draw_logo(canvas: &mut Canvas) {
    // At this size the wider gap after a narrow letter would show, so it is closed.
    let advance = |letter| if "IT".contains(letter) { 42 } else { 48 };
    let width = LOGO.chars().map(advance).sum::<i32>() - 6;
    let mut at = Point::new((FRAME.w - width) / 2, 20);
    for (letter, color) in LOGO.chars().zip(LOGO_COLORS.map(Color::hex)) {
        canvas.text_scaled(letter, at + (0, 4), 6, color.mix(theme::INK, 150));
        canvas.text_scaled(letter, at - (0, 1), 6, color.mix(Color::WHITE, 150));
        canvas.text_scaled(letter, at, 6, color);
        at.x += advance(letter);
    }
    Label::new("A R C A D E").scale(2).color(theme::MUTED).centered(canvas, (FRAME.w / 2, 75));
}

fn draw_tile(canvas: &mut Canvas, art: &Art, game: Game, tile: Rect, focused: bool) {
    let (fill, ink) = if focused { (theme::GOLD, theme::INK) } else { (theme::EDGE, theme::PAPER) };
    let tile = tile.offset((0, if focused { -3 } else { 0 }));
    canvas.fill_round_rect(tile.offset((0, 4)), 8, fill.mix(theme::INK, 140));
    canvas.fill_round_rect(tile, 8, fill);
    let poster = Rect { h: POSTER_HEIGHT, ..tile.inset(6) };
    draw_poster(&mut canvas.clip(poster), art, game, poster);
    let caption = (tile.center().x, poster.bottom() + 12);
    Label::new(game.title()).scale(2).color(ink).centered(canvas, caption);
}

fn draw_poster(canvas: &mut Canvas, art: &Art, game: Game, area: Rect) {
    match game {
        Game::Breakout => breakout::draw_poster(canvas, area),
        Game::Memory => {
            canvas.fill_rect(area, pairs::NUMBERS.ground);
            let cards = Grid::new(3, 2).cell(50, 50).gap(4, 4).centered_in(area);
            for (card, number) in cards.rects().zip([Some(3), None, None, None, None, Some(3)]) {
                art::draw_number_card(canvas, card, number);
            }
        }
        Game::Hanafuda => {
            canvas.fill_rect(area, pairs::HANAFUDA.ground);
            let hand = Grid::new(4, 1).cell(51, 75).gap(-14, 0).centered_in(area);
            let cards = [(art::HANAFUDA_BACK, 9), (0, -3), (2, -9), (7, 3)];
            for (slot, (face, drop)) in hand.rects().zip(cards) {
                let card = slot.offset((0, drop));
                canvas.fill_round_rect(card.offset((-2, 2)), 3, Color::BLACK.with_alpha(70));
                canvas.blit(&art.hanafuda[face], card.origin());
            }
        }
    }
}
