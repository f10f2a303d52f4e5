//! Drawing what stands beside the board, and the words in the bars.

use std::fmt::Display;

use super::command::Command;
use super::dialog::Dialog;
use super::layout::{GUIDE, LINES, PLATES, Place, SHEET};
use super::sprites::{DIAGRAM, draw_diagram};
use super::table::{Notice, Table};
use super::words;
use crate::palette::{GOLD, GREY, INK, PAPER, RED, WOOD};
use crate::prelude::*;
use crate::shogi::notation::mark;
use crate::shogi::{Cause, Notation, Piece, Side};
use crate::theme::{BODY, SMALL};
use crate::ui::idle_ink;

const FADED_INK: Color = GREY.dark;

/// A slip of paper: ▲ and △ mean black and white only in dark ink.
fn paper(canvas: &mut Canvas, rect: Rect, color: Color) {
    canvas.fill_round_rect(rect, 3, WOOD.deep);
    canvas.fill_round_rect(rect.inset(1), 2, color);
}

/// A triangle that points `way`, with a bar before it if it goes all the way.
fn draw_stepper(canvas: &mut Canvas, middle: Point, way: i32, to_the_end: bool, ink: Color) {
    for step in 0..6 {
        let x = middle.x + way * (step - 3 - i32::from(to_the_end));
        canvas.fill_rect(Rect::new(x, middle.y - 6 + step, 1, 11 - 2 * step), ink);
    }
    if to_the_end {
        canvas.fill_rect(
            Rect::new(middle.x + way * 4 - i32::from(way > 0), middle.y - 6, 2, 11),
            ink,
        );
    }
}

impl Table {
    pub fn player_name(&self, side: Side) -> Text {
        match self.session.players[side as usize] {
            Some(level) => words::COMPUTERS[level as usize],
            None if self.session.person().is_some() => phrases::YOU,
            None => phrases::PLAYERS[side as usize],
        }
    }

    pub fn draw_panels(&self, canvas: &mut Canvas, ui: &Ui) {
        (0..2).for_each(|seat| self.draw_plate(canvas, ui, seat));
        self.draw_guide(canvas, ui);
        self.draw_sheet(canvas, ui);
        for place in [Place::Buttons, Place::Steppers] {
            for (index, rect) in self.board.rects(place).enumerate() {
                let Some(command) = self.command_at((place, index)) else { continue };
                self.draw_button(canvas, ui, command, rect, self.focus(ui) == Some((place, index)));
            }
        }
    }

    fn draw_button(
        &self,
        canvas: &mut Canvas,
        ui: &Ui,
        command: Command,
        rect: Rect,
        focused: bool,
    ) {
        let label = ui.tr(self.label(command));
        let ink = if self.allows(command) {
            ui.button(canvas, rect, label, focused);
            theme::button_colors(focused)[2]
        } else {
            ui.idle_button(canvas, rect, label, focused);
            idle_ink()
        };
        match command {
            Command::First | Command::Back => {
                draw_stepper(canvas, rect.center(), -1, command == Command::First, ink)
            }
            Command::Forward | Command::Last => {
                draw_stepper(canvas, rect.center(), 1, command == Command::Last, ink)
            }
            _ => {}
        }
    }

    fn draw_plate(&self, canvas: &mut Canvas, ui: &Ui, seat: usize) {
        let (plate, side, session) = (PLATES[seat], self.viewpoint.side(seat), &self.session);
        let winner = session.game.verdict().and_then(|verdict| verdict.winner);
        let status = match session.computer_to_move() {
            _ if session.shows_the_end() => {
                (winner == Some(side)).then_some(Text("Winner", "勝ち"))
            }
            _ if session.position().turn() != side => None,
            Some(_) => Some(Text("Thinking", "考え中")),
            None => Some(Text("To move", "手番")),
        };
        paper(canvas, plate, if status.is_some() { PAPER } else { PAPER.mix(GREY.dark, 90) });
        let line = |top| Rect::new(plate.x + 6, plate.y + top, plate.w - 12, 14);
        let ink = BODY.color(INK).middle();
        ui.text(
            canvas,
            format_args!("{} {}", mark(side), ui.tr(words::SIDES[side as usize])),
            line(3),
            ink,
        );
        ui.text(canvas, ui.tr(self.player_name(side)), line(17), ink);
        if let Some(status) = status {
            let tag = Rect::new(plate.right() - 62, plate.y + 3, 58, 14);
            canvas.fill_round_rect(tag, 3, RED.dark);
            ui.text(canvas, ui.tr(status), tag, BODY.center().middle());
        }
    }

    fn draw_guide(&self, canvas: &mut Canvas, ui: &Ui) {
        theme::panel(canvas, GUIDE);
        let Piece { side, kind } = self.explained;
        let size = DIAGRAM.bounds();
        let diagram = Point::new(GUIDE.right() - size.w - 8, GUIDE.center().y - size.h / 2);
        let heading = if side == self.viewpoint.0 { Side::Sente } else { Side::Gote };
        draw_diagram(canvas, diagram, Piece { side: heading, kind });
        let column = Rect::new(GUIDE.x + 4, GUIDE.y + 43, diagram.x - GUIDE.x - 8, 30);
        let upright = ui.art.shogi.piece(self.explained, side, self.looks.letters);
        canvas.blit(upright, (column.center().x - 15, GUIDE.y + 8));
        ui.text(canvas, ui.tr(words::KINDS[kind as usize]), column, BODY.center().middle());
    }

    fn draw_sheet(&self, canvas: &mut Canvas, ui: &Ui) {
        paper(canvas, SHEET, PAPER);
        let (game, notation) = (&self.session.game, self.notation(ui));
        for (line, rect) in (self.scroll..).zip(LINES.rects()) {
            if line == self.session.shown {
                canvas.fill_round_rect(rect, 2, GOLD);
                canvas.stroke_round_rect(rect, 2, WOOD.dark);
            } else if line % 2 == 1 {
                canvas.fill_rect(rect, PAPER.mix(WOOD.light, 90));
            }
            let ink = BODY.color(if line > self.session.shown { FADED_INK } else { INK }).middle();
            let column = Rect { x: rect.x + 34, w: rect.w - 34, ..rect };
            let Some(before) = line.checked_sub(1) else {
                ui.text(canvas, ui.tr(Text("Start", "開始局面")), column, ink);
                continue;
            };
            let Some(&play) = game.moves().get(before) else { continue };
            ui.text(canvas, line, Rect { w: 29, ..rect }, SMALL.color(FADED_INK).right().middle());
            let written = notation.write(game, before, play);
            match notation {
                Notation::Japanese => ui.text(canvas, written, column, ink),
                Notation::Western => {
                    let side = mark(game.positions()[before].turn());
                    ui.text(canvas, format_args!("{side} {written}"), column, ink);
                }
            }
        }
    }

    /// Gives `write` the sentence that says how the game ended, if it has.
    pub fn write_verdict(&self, ui: &Ui, write: impl FnOnce(&dyn Display)) {
        let game = &self.session.game;
        let Some(verdict) = game.verdict() else { return };
        let sentence = match verdict.cause {
            Cause::Mate if game.position().in_check() => words::MATED,
            Cause::Mate => words::STUCK,
            Cause::Resignation => words::RESIGNED,
            Cause::Repetition => words::REPEATED,
            Cause::PerpetualCheck => words::CHECKED_FOREVER,
            Cause::Declaration => words::DECLARED,
        };
        let winner = verdict.winner.unwrap_or(Side::Sente);
        let [winner, loser] = [winner, !winner].map(|side| ui.tr(words::SIDES[side as usize]));
        write(&ui.fill(sentence, &[&winner, &loser, &game.moves().len()]));
    }

    pub fn draw_headline(&self, canvas: &mut Canvas, ui: &Ui) {
        let (session, position) = (&self.session, self.session.position());
        if session.shows_the_end() {
            return self.write_verdict(ui, |text| ui.headline(canvas, text));
        }
        let sentence = match (session.is_looking_back(), position.in_check()) {
            (true, _) => Text("Looking back: move {2} of {3}", "{3}手中{2}手目の局面"),
            (false, true) => Text("Check! Move {0}: {1} to play", "王手！　{0}手目　{1}の番"),
            (false, false) => Text("Move {0}: {1} to play", "{0}手目　{1}の番"),
        };
        let (side, all) =
            (ui.tr(words::SIDES[position.turn() as usize]), session.game.moves().len());
        ui.headline(
            canvas,
            ui.fill(sentence, &[&(session.shown + 1), &side, &session.shown, &all]),
        );
    }

    pub fn draw_hint(&self, canvas: &mut Canvas, ui: &Ui) {
        let session = &self.session;
        let button = self.focus(ui).and_then(|cell| self.command_at(cell));
        let text = match (self.notice, button) {
            _ if self.demo => phrases::COMPUTER_PLAYS,
            _ if matches!(self.dialog, Some(Dialog::Promotion { .. })) => words::PROMOTING,
            _ if self.dialog.is_some() => return ui.hint_choosing(canvas),
            (Some(Notice::Hint(play)), _) => {
                let play = self.notation(ui).write(&session.game, session.shown, play);
                return ui.hint(
                    canvas,
                    ui.fill(Text("The computer would play {0}", "おすすめの手は {0}"), &[&play]),
                );
            }
            (Some(Notice::Refused(rule)), _) => {
                let reason = ui.tr(words::reason(rule));
                return ui.hint(canvas, ui.fill(Text("Not allowed: {0}.", "{0}。"), &[&reason]));
            }
            (Some(Notice::Said(text)), _) => text,
            _ if self.thinking.is_some() && session.person_may_move() => words::SEEKING,
            _ if self.board.carried().is_some() => words::CARRYING,
            (None, Some(command)) => command.description(),
            _ if self.allows(Command::Declare) => words::MAY_DECLARE,
            _ if session.is_looking_back() && session.person_may_move() => words::BRANCHING,
            _ if ui.prompts.device == Device::Mouse && session.person_may_move() => words::POINTING,
            _ if ui.prompts.device == Device::Mouse => words::SCROLLING,
            _ if session.person_may_move() => words::PICKING,
            _ => words::STEPPING,
        };
        ui.hint(canvas, ui.say(text));
    }
}
