//! Drawing the board, the hands and what is marked on them. Each mark has a shape of its own.

use super::dialog::Dialog;
use super::layout::{self, BOARD, Place, SQUARES, STANDS};
use super::table::{Notice, Table};
use crate::palette::{BLUE, GREEN, INK, PAPER, RED, TEAL, WOOD, YELLOW};
use crate::prelude::*;
use crate::shogi::notation::numeral;
use crate::shogi::{Kind, Move, Notation, Piece, Square};
use crate::theme::{BODY, SMALL};

/// A square's wood, without its lines.
fn face(square: Rect) -> Rect {
    Rect { w: square.w - 1, h: square.h - 1, ..square }
}

fn draw_tatami(canvas: &mut Canvas) {
    canvas.fill_rect(STAGE, TEAL.deep);
    for y in (STAGE.y..STAGE.bottom()).step_by(4) {
        canvas.fill_rect(Rect::new(0, y, STAGE.w, 1), TEAL.deep.mix(TEAL.dark, 50));
    }
}

fn draw_arrow(canvas: &mut Canvas, from: Point, to: Point) {
    let (x, y) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
    let length = (x * x + y * y).sqrt().max(1.0);
    let corner = |back: f32, aside: f32| {
        to + Point::floor(
            (y * aside - x * back) / length + 0.5,
            (-x * aside - y * back) / length + 0.5,
        )
    };
    let tail = length - 6.0;
    let outline = [
        (0.0, 0.0),
        (12.0, 8.0),
        (12.0, 3.0),
        (tail, 3.0),
        (tail, -3.0),
        (12.0, -3.0),
        (12.0, -8.0),
    ];
    let outline = outline.map(|(back, aside)| corner(back, aside));
    canvas.fill_polygon(&outline, BLUE.base.with_alpha(200));
    canvas.stroke_polygon(&outline, BLUE.deep);
}

impl Table {
    pub fn sprite<'a>(&self, ui: &Ui<'a>, piece: Piece) -> &'a Sprite {
        ui.art.shogi.piece(piece, self.viewpoint.0, self.looks.letters)
    }

    pub fn draw_table(&self, canvas: &mut Canvas, ui: &Ui) {
        draw_tatami(canvas);
        canvas.blit(&ui.art.shogi.board, BOARD.origin());
        self.draw_coordinates(canvas, ui);
        self.draw_panels(canvas, ui);
        self.draw_marks(canvas);
        self.draw_pieces(canvas, ui);
        (0..2).for_each(|seat| self.draw_hand(canvas, ui, seat));
        self.draw_targets(canvas, ui);
        self.draw_in_the_air(canvas, ui);
        self.draw_dialog(canvas, ui);
    }

    fn draw_coordinates(&self, canvas: &mut Canvas, ui: &Ui) {
        let style = SMALL.color(WOOD.deep).center().middle();
        // The diagonal from the top left meets every file and every rank.
        for index in (0..SQUARES.len()).step_by(10) {
            let (cell, Some(square)) = (SQUARES.rect(index), self.viewpoint.square(index)) else {
                continue;
            };
            ui.text(canvas, square.file(), Rect { y: BOARD.y + 2, h: 12, ..cell }, style);
            let rank = match self.notation(ui) {
                Notation::Japanese => numeral(square.rank()),
                Notation::Western => square.rank_letter(),
            };
            ui.text(canvas, rank, Rect { x: BOARD.right() - 14, w: 12, ..cell }, style);
        }
    }

    /// The king of the side to move, if it is in check.
    fn checked_king(&self) -> Option<Rect> {
        let position = self.session.position();
        let king =
            position.king(position.turn()).filter(|_| position.in_check() && self.slide.is_none());
        king.map(|square| self.viewpoint.rect(square))
    }

    /// Under the pieces: the last move, and a check.
    fn draw_marks(&self, canvas: &mut Canvas) {
        if let Some(play) = self.session.last_move() {
            if let Some(from) = play.from() {
                let from = face(self.viewpoint.rect(from));
                canvas.fill_rect(from, YELLOW.light.with_alpha(110));
                canvas.stroke_round_rect(from.centered(13, 13), 6, WOOD.dark);
            }
            let to = face(self.viewpoint.rect(play.to()));
            canvas.fill_rect(to, BLUE.base);
            canvas.stroke_round_rect_with(to.inset(-1), 0, 2, BLUE.deep);
        }
        if let Some(king) = self.checked_king() {
            canvas.fill_rect(face(king), RED.base);
            canvas.glow(king.center(), 14, 12, RED.base.with_alpha(150));
        }
    }

    /// The cell whose piece is off the wood: carried, or waiting for the promotion's answer.
    fn lifted(&self) -> Option<(Place, usize)> {
        match &self.dialog {
            Some(Dialog::Promotion { moves, .. }) => {
                Some((Place::Squares, self.viewpoint.index(moves[0].from()?)))
            }
            _ => self.board.carried().map(|(cell, _)| cell),
        }
    }

    fn draw_pieces(&self, canvas: &mut Canvas, ui: &Ui) {
        let session = &self.session;
        let landing = session.last_move().filter(|_| self.slide.is_some()).map(Move::to);
        let lifted = self.lifted().and_then(|cell| self.square(cell));
        for square in Square::all() {
            // A captured piece stays until the other lands on it.
            let moves = session.shown - usize::from(landing == Some(square));
            let Some(piece) = session.game.positions()[moves].piece(square) else { continue };
            let (sprite, at) = (self.sprite(ui, piece), self.viewpoint.rect(square).origin());
            if lifted == Some(square) {
                canvas.blit_with(sprite, at, Blit::new().opacity(90));
            } else {
                canvas.blit(sprite, at);
            }
        }
    }

    fn draw_hand(&self, canvas: &mut Canvas, ui: &Ui, seat: usize) {
        canvas.blit(&ui.art.shogi.stand, STANDS[seat].origin());
        let (side, session) = (self.viewpoint.side(seat), &self.session);
        for (index, (kind, slot)) in
            Kind::IN_HAND.into_iter().zip(layout::hand(seat).rects()).enumerate()
        {
            let held = |moves: usize| session.game.positions()[moves].in_hand(side, kind);
            let count = held(session.shown)
                .min(held(session.shown - usize::from(self.slide.is_some())))
                - u8::from(self.lifted() == Some((Place::Hand(seat), index)));
            let sprite = self.sprite(ui, Piece { side, kind });
            if count == 0 {
                canvas.blit_with(sprite, slot.origin(), Blit::new().opacity(26));
                continue;
            }
            canvas.blit(sprite, slot.origin());
            if count > 1 {
                let width = BODY.measure(count).w + 5;
                let badge = Rect::new(slot.right() + 5 - width, slot.bottom() - 13, width, 14);
                canvas.fill_round_rect(badge, 4, INK);
                ui.text(canvas, count, badge.offset((1, 0)), BODY.center().middle());
            }
        }
    }

    /// Over the pieces: where the carried one may go, the hint, and the focus.
    fn draw_targets(&self, canvas: &mut Canvas, ui: &Ui) {
        for play in self.board.carried().into_iter().flat_map(|(cell, _)| self.moves_from(cell)) {
            let square = face(self.viewpoint.rect(play.to()));
            if self.session.position().piece(play.to()).is_some() {
                canvas.stroke_round_rect_with(square.inset(-1), 7, 3, GREEN.dark);
            } else {
                canvas.fill_circle(square.center(), 5, GREEN.deep);
                canvas.fill_circle(square.center(), 4, GREEN.base);
            }
        }
        if let Some(king) = self.checked_king() {
            let badge = Point::new(king.right() - 3, king.y + 3);
            canvas.fill_circle(badge, 7, INK);
            canvas.fill_circle(badge, 6, RED.base);
            canvas.fill_rect(Rect::new(badge.x - 1, badge.y - 4, 3, 6), PAPER);
            canvas.fill_rect(Rect::new(badge.x - 1, badge.y + 3, 3, 2), PAPER);
        }
        if let Some(Notice::Hint(play)) = self.notice {
            let to = self.viewpoint.rect(play.to());
            draw_arrow(canvas, self.source(self.session.shown, play).center(), to.center());
        }
        if let Some(cell) = self.focus(ui).filter(|&cell| self.command_at(cell).is_none()) {
            theme::focus_ring(canvas, face(self.board.rect(cell)).inset(1), 0);
        }
    }

    /// The cell to show as in focus. A mouse that has left it takes the mark away.
    pub fn focus(&self, ui: &Ui) -> Option<(Place, usize)> {
        let under = |&cell: &_| ui.pointer.is_none_or(|at| self.board.hit(at) == Some(cell));
        self.board.focus().filter(under).filter(|_| !self.demo && self.dialog.is_none())
    }

    fn draw_in_the_air(&self, canvas: &mut Canvas, ui: &Ui) {
        let session = &self.session;
        let sliding = self.slide.as_ref().zip(session.last_move());
        let sliding =
            sliding.map(|(slide, play)| (session.position().piece(play.to()), slide.get()));
        let carried = self.board.carried().map(|(cell, rect)| (self.piece(cell), rect.origin()));
        for (piece, at) in sliding.into_iter().chain(carried) {
            let Some(sprite) = piece.map(|piece| self.sprite(ui, piece)) else { continue };
            canvas.blit_with(sprite, at + (2, 3), Blit::new().silhouette(INK).opacity(90));
            canvas.blit(sprite, at);
        }
    }

    fn draw_dialog(&self, canvas: &mut Canvas, ui: &Ui) {
        match &self.dialog {
            Some(Dialog::Promotion { moves, choices, cursor }) => {
                let position = self.session.position();
                let (side, plain) = (position.turn(), position.mover(moves[0]));
                let kinds = [plain.and_then(Kind::promoted), plain].into_iter().flatten();
                let labels = [Text("Promote", "成る"), Text("Keep", "成らず")];
                canvas.fill_rect(STAGE, INK.with_alpha(70));
                theme::panel(canvas, choices.bounds().inset(-6));
                for (index, (kind, cell)) in kinds.zip(choices.rects()).enumerate() {
                    let [fill, _, ink] = theme::button_colors(cursor.index() == index);
                    canvas.fill_round_rect(cell, 4, fill);
                    canvas.blit(self.sprite(ui, Piece { side, kind }), cell.origin() + (11, 3));
                    let label = Rect { y: cell.y + 37, h: 16, ..cell };
                    ui.text(canvas, ui.tr(labels[index]), label, BODY.color(ink).center().middle());
                }
            }
            Some(Dialog::Resignation { menu, .. }) => ui.show_over(canvas, menu),
            None => {}
        }
    }
}
