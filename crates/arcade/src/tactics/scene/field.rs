//! Drawing the map and all that lies on it.

use super::super::landscape;
use super::super::rules::{Act, Side, Unit};
use super::super::sheets::Mark;
use super::super::sprites::{self, OUT_OF_REACH};
use super::camera::FIELD;
use super::show::Show;
use super::{Phase, Plan, Tactics};
use crate::palette::{EDGE, INK, NIGHT, PAPER, RED};
use crate::prelude::*;

const BOB_TICKS: u32 = 24;
/// Stripes, so that a threat does not show by colour alone.
const THREAT: Paint = Paint::color(RED.dark.with_alpha(170)).pattern([
    0b1100_0001,
    0b1000_0011,
    0b0000_0111,
    0b0000_1110,
    0b0001_1100,
    0b0011_1000,
    0b0111_0000,
    0b1110_0000,
]);

impl Tactics {
    pub(super) fn draw_field(&self, canvas: &mut Canvas, ui: &Ui) {
        let (art, view) = (&ui.art.tactics, self.camera.view);
        if view != FIELD {
            canvas.fill_rect(FIELD, NIGHT);
            canvas.clip(FIELD).stroke_round_rect_with(view.inset(-3), 3, 2, EDGE);
        }
        let jolt = if ui.shake { self.jolt() } else { Point::ZERO };
        let mut window = canvas.view(view);
        let map = &mut window.camera(self.camera.shown + jolt);
        map.draw_map(&self.tiles, &art.terrain, self.clock.into());
        self.draw_masks(map);
        let cells = landscape::cells(self.battle());
        if let (Phase::Route, Some(plan)) = (&self.phase, &self.plan) {
            sprites::arrow(map, plan.route.iter().map(|&cell| cells.rect(cell).center()));
        }
        for (cell, rect) in self.camera.visible() {
            if let Some(unit) = self.standing_in(cell) {
                art.unit(map, rect.origin(), unit, (self.clock / BOB_TICKS % 2) as usize);
            }
        }
        self.plan.as_ref().inspect(|plan| self.draw_plan(map, ui, plan));
        let cursor = cells.rect(self.camera.cursor());
        match self.phase {
            Phase::Show(Show::Walk(_), _) if self.computer().is_some() => {
                sprites::brackets(map, cursor)
            }
            Phase::Show(show, age) => self.draw_show(map, show, age),
            Phase::Think => {}
            _ => sprites::brackets(map, cursor.inset(-((self.clock / BOB_TICKS % 2) as i32))),
        }
    }

    /// The unit that is drawn in a cell. That in hand is drawn apart.
    pub(super) fn standing_in(&self, cell: usize) -> Option<Unit> {
        match (&self.phase, &self.plan) {
            (_, Some(plan)) if plan.from == cell => None,
            (Phase::Show(Show::Fight(fight), age), _) => {
                fight.unit(cell, *age).unwrap_or(self.battle().unit(cell))
            }
            _ => self.battle().unit(cell),
        }
    }

    fn draw_masks(&self, map: &mut Canvas) {
        let by_player = self.computer().is_none();
        let moving =
            by_player && matches!(self.phase, Phase::Route | Phase::Show(Show::Walk(_), _));
        let reach = self.plan.as_ref().filter(|_| moving).map(|plan| &plan.reach);
        let threats = match &self.phase {
            Phase::Scout(threatened) => Some(threatened),
            _ => self.threats.as_ref().filter(|_| by_player),
        };
        for (cell, rect) in self.camera.visible() {
            if threats.is_some_and(|threatened| threatened[cell]) {
                map.fill_rect(rect, THREAT);
            }
            if reach.is_some_and(|reach| reach.left(cell).is_none()) {
                map.fill_rect(rect, OUT_OF_REACH);
            }
        }
    }

    fn draw_plan(&self, map: &mut Canvas, ui: &Ui, plan: &Plan) {
        let (art, cells) = (&ui.art.tactics, landscape::cells(self.battle()));
        let Some(unit) = self.battle().unit(plan.from) else { return };
        let (corner, frame) = (|cell| cells.rect(cell).origin(), (self.clock / 6 % 2) as usize);
        match &self.phase {
            Phase::Route => {
                plan.targets.iter().for_each(|&cell| art.mark(map, corner(cell), Mark::Target));
                art.unit(map, corner(plan.from), unit, frame);
            }
            Phase::Show(_, age) => {
                let (at, heading) = self.walker(&plan.route, *age);
                let backward = heading == if unit.side == Side::Red { -1 } else { 1 };
                art.figure(
                    map,
                    at,
                    unit,
                    frame,
                    if backward { Blit::new().flip_x() } else { Blit::new() },
                );
            }
            phase => {
                let capture = if plan.to() == plan.from { unit.capture } else { 0 };
                art.unit(map, corner(plan.to()), Unit { done: false, capture, ..unit }, frame);
                let Phase::Aim(acts, focus) = phase else { return };
                for (index, &(cell, act)) in acts.iter().enumerate() {
                    map.stroke_rect(cells.rect(cell).inset(1), PAPER);
                    match act {
                        _ if index != *focus => {}
                        Act::Unload(seat, _) => {
                            let aboard = unit.passengers().filter(|aboard| aboard.0 == seat);
                            aboard.for_each(|(_, it)| art.unit(map, corner(cell), it, frame));
                        }
                        _ => art.mark(map, corner(cell), Mark::Target),
                    }
                }
            }
        }
    }

    /// Writes the movement points left on each cell, for the unit in hand or under the cursor.
    pub(super) fn draw_points_left(&self, canvas: &mut Canvas) {
        let from = self.plan.as_ref().map_or(self.camera.cursor(), |plan| plan.from);
        let (mut window, cells) = (canvas.view(self.camera.view), landscape::cells(self.battle()));
        let map = &mut window.camera(self.camera.shown);
        for (cell, left) in self.battle().reach(from).cells() {
            map.text_centered(left, cells.rect(cell), TextStyle::new(PAPER).outline(INK));
        }
    }
}
