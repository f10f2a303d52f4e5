//! The panels beside the map and over it.

use std::fmt::Display;

use super::super::rules::{Act, CAPTURE_POINTS, Cell, Side, Terrain, Unit};
use super::super::sheets::{self, Mark, TILE};
use super::super::words;
use super::camera::FIELD;
use super::popup::{Command, Item};
use super::show::Show;
use super::{Phase, Tactics};
use crate::palette::{BLUE, EDGE, GOLD, GREEN, GREY, INK, MUTED, NIGHT, PAPER, WOOD};
use crate::prelude::*;
use crate::theme::{BODY, SMALL};

const SIDEBAR: Rect = Rect { x: FIELD.right(), w: STAGE.w - FIELD.w, ..STAGE };
const ARMIES: Grid =
    Grid::new(1, 2).cell(SIDEBAR.w - 8, 35).gap(0, 2).at(SIDEBAR.x + 4, SIDEBAR.y + 3);
const TERRAIN: Rect = Rect::new(SIDEBAR.x + 4, SIDEBAR.y + 79, SIDEBAR.w - 8, 51);
const UNIT: Rect = Rect { y: TERRAIN.bottom() + 4, h: 114, ..TERRAIN };
/// One for each [`Command`].
pub const BUTTONS: Grid = Grid::new(1, 3).cell(UNIT.w, 20).gap(0, 2).at(UNIT.x, UNIT.bottom() + 4);
/// Under the lesson's map.
const ADVICE: Rect = Rect::new(FIELD.x + 12, FIELD.bottom() - 43, FIELD.w - 24, 39);

/// A line of text in a panel, `y` from its top and `indent` from its margin.
fn line(panel: Rect, indent: i32, y: i32) -> Rect {
    Rect::new(panel.x + 6 + indent, panel.y + y, panel.w - 12 - indent, 14)
}

impl Tactics {
    pub(super) fn draw_panels(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.fill_rect(SIDEBAR, NIGHT);
        for (panel, side) in ARMIES.rects().zip(Side::BOTH) {
            self.draw_army(canvas, ui, panel, side);
        }
        self.draw_terrain(canvas, ui);
        theme::panel(canvas, UNIT);
        match self.unit_in_focus() {
            Some(unit) => draw_unit(canvas, ui, unit),
            None => self.draw_overview(canvas),
        }
        self.draw_buttons(canvas, ui);
        if self.is_lesson && self.result().is_none() {
            theme::panel(canvas, ADVICE);
            ui.text(canvas, ui.say(self.advice()), ADVICE.inset(4), BODY.center().middle());
        }
        match &self.phase {
            Phase::Menu(popup) => popup.draw(canvas, ui, self.battle(), self.threats.is_some()),
            Phase::Aim(acts, focus) => _ = self.draw_forecast(canvas, ui, acts[*focus].1),
            Phase::Show(Show::Banner, age) => self.draw_banner(canvas, ui, *age),
            _ => {}
        }
    }

    fn draw_army(&self, canvas: &mut Canvas, ui: &Ui, panel: Rect, side: Side) {
        let (battle, colors) = (self.battle(), sheets::colors(side));
        theme::panel(canvas, panel);
        if side == battle.turn() {
            canvas.fill_round_rect(panel, 5, colors.light);
            canvas.fill_round_rect(panel.inset(2), 3, colors.deep);
        }
        ui.art.tactics.emblem(canvas, panel.origin() + (10, 11), side, 1);
        ui.text(canvas, ui.tr(words::side(side)), line(panel, 11, 4), BODY);
        ui.text(canvas, battle.funds(side), line(panel, 0, 4), BODY.color(GOLD).right());
        let (held, units) = (battle.properties(side).count(), battle.strength(side));
        ui.text(
            canvas,
            ui.fill(Text("Property {0}", "拠点 {0}"), &[&held]),
            line(panel, 0, 20),
            SMALL,
        );
        let text = Text("Units {0}", "部隊 {0}");
        ui.text(canvas, ui.fill(text, &[&units]), line(panel, 0, 20), SMALL.right());
    }

    fn draw_terrain(&self, canvas: &mut Canvas, ui: &Ui) {
        let Cell { terrain, owner, unit } = self.battle().cells()[self.camera.cursor()];
        theme::panel(canvas, TERRAIN);
        ui.art.tactics.tile(canvas, TERRAIN.origin() + (6, 6), terrain, owner);
        ui.text(canvas, ui.tr(words::terrain(terrain)), line(TERRAIN, TILE + 6, 4), BODY);
        let defence = line(TERRAIN, TILE + 6, 20);
        ui.text(canvas, ui.tr(words::DEFENCE), defence, SMALL.color(MUTED));
        for star in 0..4 {
            let at = Point::new(defence.right() - 36 + 9 * star, defence.y + 1);
            match star < terrain.defence().into() {
                true => ui.art.tactics.mark(canvas, at, Mark::Star),
                false => canvas.fill_rect(Rect::new(at.x + 2, at.y + 3, 3, 2), EDGE),
            }
        }
        let mut note = |text, values: &[&dyn Display]| {
            ui.text(canvas, ui.fill(text, values), line(TERRAIN, 0, 35), SMALL);
        };
        let routing = self.plan.as_ref().filter(|_| matches!(self.phase, Phase::Route));
        let mover = routing.and_then(|plan| self.battle().unit(plan.from));
        match (mover.map(|unit| terrain.cost(unit.kind.movement())), unit, owner) {
            (Some(Some(cost)), ..) => note(Text("Costs {0} to enter", "移動コスト {0}"), &[&cost]),
            (Some(None), ..) => note(Text("Impassable", "進入できない"), &[]),
            (_, Some(Unit { capture: points @ 1.., .. }), _) => {
                note(Text("Captured {0}/{1}", "占領 {0}/{1}"), &[&points, &CAPTURE_POINTS]);
            }
            (.., Some(side)) => {
                note(Text("Held by {0}", "{0}の拠点"), &[&ui.tr(words::side(side))])
            }
            _ if terrain.is_property() => note(Text("Neutral", "中立"), &[]),
            _ => {}
        }
    }

    /// The unit on offer, under the cursor, or in hand.
    fn unit_in_focus(&self) -> Option<Unit> {
        if let Some(Item::Build(_, kind)) = self.popup().map(|popup| popup.focus()) {
            return Some(Unit::new(self.battle().turn(), kind));
        }
        self.standing_in(self.camera.cursor())
            .or_else(|| self.battle().unit(self.plan.as_ref()?.from))
    }

    /// The whole map in small, with a frame around the part that shows.
    fn draw_overview(&self, canvas: &mut Canvas) {
        let (grid, room) = (self.battle().grid(), UNIT.inset(4));
        let size = (room.w / grid.columns()).min(room.h / grid.rows()).min(8);
        let cells = grid.cell(size, size).centered_in(room);
        for (rect, cell) in cells.rects().zip(self.battle().cells()) {
            let ground = match (cell.terrain, cell.owner) {
                (_, Some(side)) => sheets::colors(side).light,
                (terrain, _) if terrain.is_property() => PAPER,
                (Terrain::Sea, _) => BLUE.deep,
                (Terrain::River, _) => BLUE.dark,
                (Terrain::Road | Terrain::Bridge, _) => GREY.dark,
                (Terrain::Forest, _) => GREEN.deep,
                (Terrain::Mountain, _) => WOOD.dark,
                _ => GREEN.dark,
            };
            canvas.fill_rect(rect, ground);
            if let Some(unit) = cell.unit {
                canvas.fill_rect(rect.inset(size / 5), sheets::colors(unit.side).base);
            }
        }
        let (Point { x, y }, view) = (self.camera.shown, self.camera.view);
        let [x, y, w, h] = [x, y, view.w, view.h].map(|length| length * size / TILE);
        canvas.stroke_rect(Rect::new(x, y, w, h).offset(cells.bounds().origin()).inset(-1), MUTED);
    }

    fn draw_buttons(&self, canvas: &mut Canvas, ui: &Ui) {
        let live = matches!(self.phase, Phase::Browse | Phase::Scout(_) | Phase::Route);
        let keys = [Text("{next}", "{next}"), Text("{alt}", "{alt}"), Text("{extra}", "{extra}")];
        for ((button, command), key) in BUTTONS.rects().zip(Command::ALL).zip(keys) {
            let label = ui.tr(command.label(self.threats.is_some()));
            if !live {
                ui.idle_button(canvas, button, label, false);
            } else if ui.prompts.device == Device::Mouse {
                ui.button(canvas, button, label, ui.pointer.is_some_and(|at| button.contains(at)));
            } else {
                ui.button(canvas, button, "", false);
                let inside = Rect { y: button.y, h: button.h, ..line(button, 0, 0) };
                ui.text(canvas, label, inside, BODY.middle());
                ui.text(canvas, ui.say(key), inside, SMALL.color(GOLD).right().middle());
            }
        }
    }

    /// What an attack will do to each of the two.
    fn draw_forecast(&self, canvas: &mut Canvas, ui: &Ui, act: Act) -> Option<()> {
        let (Act::Attack(target), battle, plan) = (act, self.battle(), self.plan.as_ref()?) else {
            return None;
        };
        let forecast = battle.forecast(plan.from, plan.to(), target)?;
        let panel = self.camera.beside(target, 124, 70);
        theme::floating_panel(canvas, panel);
        let rows = [
            (
                battle.unit(target)?,
                Some(forecast.damage),
                Text("Damage {0}%", "ダメージ {0}%"),
                GOLD,
            ),
            (battle.unit(plan.from)?, forecast.counter, Text("Counter {0}%", "反撃 {0}%"), PAPER),
        ];
        for (y, (unit, loss, text, color)) in [5, 37].into_iter().zip(rows) {
            ui.art.tactics.figure(canvas, panel.origin() + (5, y + 1), unit, 0, Blit::new());
            let text = loss.map_or(Text("No counter", "反撃なし"), |_| text);
            let loss = loss.unwrap_or(0);
            ui.text(canvas, ui.fill(text, &[&loss]), line(panel, TILE + 4, y), BODY.color(color));
            let left = Unit { health: unit.health - loss, ..unit }.hp();
            let text = if left == 0 {
                Text("Destroyed", "撃破")
            } else {
                Text("HP {0}→{1}", "HP {0}→{1}")
            };
            ui.text(
                canvas,
                ui.fill(text, &[&unit.hp(), &left]),
                line(panel, TILE + 4, y + 14),
                BODY.color(MUTED),
            );
        }
        Some(())
    }
}

fn draw_unit(canvas: &mut Canvas, ui: &Ui, unit: Unit) {
    let (art, kind) = (&ui.art.tactics, unit.kind);
    art.figure(canvas, UNIT.origin() + (6, 6), unit, 0, Blit::new());
    let name = line(UNIT, TILE + 6, 4);
    ui.text(canvas, ui.tr(words::kind(kind)), name, BODY);
    art.emblem(canvas, Point::new(name.right() - 4, name.center().y), unit.side, 1);
    let gauge = line(UNIT, TILE + 6, 20);
    for (pip, rect) in
        (0..).zip(Grid::new(10, 1).cell(4, 7).gap(1, 0).at(gauge.x, gauge.y + 2).rects())
    {
        canvas.fill_rect(rect, if pip < unit.hp() { GREEN.light } else { INK });
    }
    ui.text(canvas, format_args!("HP {}", unit.hp()), gauge, SMALL.right());
    let (moves, range) = (line(UNIT, 0, 36), line(UNIT, 0, 50));
    ui.text(canvas, ui.fill(words::MOVE, &[&kind.speed()]), moves, BODY);
    ui.text(
        canvas,
        ui.tr(words::movement(kind.movement())),
        moves,
        SMALL.color(MUTED).right().middle(),
    );
    ui.text(canvas, ui.fill(words::RANGE, &[&words::range(kind)]), range, BODY);
    if unit.done {
        ui.text(canvas, ui.tr(Text("Done", "行動済")), range, SMALL.color(MUTED).right().middle());
    }
    let rest = Rect { h: 42, ..line(UNIT, 0, 69) };
    if unit.passengers().next().is_none() {
        ui.text(canvas, ui.tr(words::role(kind)), rest, BODY.color(MUTED));
    } else {
        ui.text(canvas, ui.tr(Text("Aboard", "搭載")), rest, BODY.color(MUTED).middle());
    }
    for (seat, passenger) in unit.passengers() {
        art.unit(canvas, rest.origin() + (50 + 30 * seat as i32, 8), passenger, 0);
    }
}
