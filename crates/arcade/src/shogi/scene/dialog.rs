//! The two questions that the board asks: whether to promote, and whether to resign.

use super::layout::BOARD;
use super::words::RESIGN;
use crate::prelude::*;
use crate::shogi::Move;

const PLAY_ON: Text = Text("Play on", "つづける");

pub enum Dialog {
    /// The move with promotion and without, each shown as its piece.
    Promotion {
        moves: [Move; 2],
        choices: Grid,
        cursor: Cursor,
    },
    Resignation {
        menu: Menu<Text>,
        lang: Lang,
    },
}

pub enum Answer {
    Play(Move),
    Resign,
    Cancel,
}

impl Dialog {
    /// The promoted piece lies over the square, so a second click there promotes.
    pub fn promotion(moves: [Move; 2], square: Rect) -> Self {
        let choices = Grid::new(2, 1).cell(52, 54).gap(6, 0);
        let (room, size) = (BOARD.inset(8), choices.bounds());
        let x = square.center().x - 26;
        let choices = choices.at(x, (square.y - 3).clamp(room.y, room.bottom() - size.h));
        Self::Promotion { moves, choices, cursor: Cursor::new(choices) }
    }

    pub fn resignation(ui: &Ui) -> Self {
        let question = ui.tr(Text("Give this game up?", "この対局を投了しますか？"));
        let menu = ui.dialog(RESIGN, question);
        let menu = menu.button(PLAY_ON, ui.tr(PLAY_ON)).button(RESIGN, ui.tr(RESIGN));
        Self::Resignation { menu, lang: ui.lang }
    }

    pub fn update(&mut self, tick: &mut Tick, ui: &Ui) -> Option<Answer> {
        match self {
            Self::Promotion { moves, cursor, .. } => {
                let leaves = tick.input.pressed(Mouse::Left) || tick.input.pressed(Action::CANCEL);
                let chosen = controls::pick_cell(cursor, tick).map(|at| Answer::Play(moves[at]));
                chosen.or(leaves.then_some(Answer::Cancel))
            }
            Self::Resignation { lang, .. } if *lang != ui.lang => {
                *self = Self::resignation(ui);
                None
            }
            Self::Resignation { menu, .. } => Some(match menu.update(tick.input)? {
                Choice::Button(RESIGN) => Answer::Resign,
                _ => Answer::Cancel,
            }),
        }
    }
}
