//! The small menu beside a cell: a unit's actions, what to build, or the turn's commands.

use std::fmt::{self, Display};

use super::super::rules::{Act, Battle, Kind, Order, Unit};
use super::super::sheets::TILE;
use super::super::words;
use super::camera::Camera;
use crate::palette::{EDGE, GOLD, INK, MUTED, PAPER};
use crate::prelude::*;
use crate::theme::BODY;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Fire,
    /// The passenger in this seat, which is of this kind.
    Unload(usize, Kind),
    /// An act that needs no target.
    Do(Act),
    Build(usize, Kind),
    Command(Command),
}

/// What the player can do with no unit in hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    NextUnit,
    Threats,
    EndTurn,
}

impl Command {
    pub const ALL: [Self; 3] = [Self::NextUnit, Self::Threats, Self::EndTurn];

    pub fn label(self, threats_show: bool) -> Text {
        match self {
            Self::NextUnit => words::NEXT_UNIT,
            Self::Threats if threats_show => words::HIDE_THREATS,
            Self::Threats => words::SHOW_THREATS,
            Self::EndTurn => words::END_TURN,
        }
    }
}

impl Item {
    /// The item that an act comes under.
    pub fn of(act: Act, unit: Unit) -> Self {
        match act {
            Act::Attack(_) => Self::Fire,
            Act::Unload(seat, _) => {
                Self::Unload(seat, unit.cargo[seat].map_or(unit.kind, |it| it.kind))
            }
            _ => Self::Do(act),
        }
    }

    pub fn label(self, lang: Lang, threats_show: bool) -> impl Display {
        let name = move |kind| lang.pick(words::kind(kind));
        fmt::from_fn(move |f| {
            f.write_str(lang.pick(match self {
                Self::Unload(_, kind) if lang == Lang::English => {
                    return write!(f, "Unload {}", name(kind));
                }
                Self::Unload(_, kind) => return write!(f, "{}を降ろす", name(kind)),
                Self::Build(_, kind) => words::kind(kind),
                Self::Command(command) => command.label(threats_show),
                Self::Fire => Text("Fire", "攻撃"),
                Self::Do(Act::Capture) => Text("Capture", "占領"),
                Self::Do(Act::Board) => Text("Board", "乗る"),
                Self::Do(_) => Text("Wait", "待機"),
            }))
        })
    }
}

pub enum Reply {
    Chosen(Item),
    Dismissed,
}

pub struct Popup {
    items: Vec<Item>,
    rows: Grid,
    cursor: Cursor,
}

impl Popup {
    pub fn new(items: Vec<Item>, camera: &Camera, cell: usize) -> Self {
        let size = |item: &Item| match item {
            Item::Build(..) => (150, TILE + 2),
            Item::Unload(..) => (116, 18),
            Item::Command(_) => (96, 18),
            _ => (64, 18),
        };
        let (w, h) = items.iter().map(size).max().unwrap_or_default();
        let rows = Grid::new(1, items.len() as i32).cell(w, h);
        let rows = rows.centered_in(camera.beside(cell, w + 8, rows.bounds().h + 8));
        Self { items, rows, cursor: Cursor::new(Area::grid(rows).wrap()) }
    }

    pub fn focused_on(mut self, item: Item) -> Self {
        self.cursor.set_index(self.items.iter().position(|&each| each == item).unwrap_or(0));
        self
    }

    pub fn focus(&self) -> Item {
        self.items[self.cursor.index()]
    }

    pub fn items(&self) -> impl Iterator<Item = (Item, Rect)> {
        self.items.iter().copied().zip(self.rows.rects())
    }

    fn panel(&self) -> Rect {
        self.rows.bounds().inset(-4)
    }

    pub fn update(&mut self, tick: &mut Tick) -> Option<Reply> {
        let input = tick.input;
        let row = controls::pick_cell(&mut self.cursor, tick);
        let chosen = row.map(|row| Reply::Chosen(self.items[row]));
        let outside = input.click().is_some_and(|at| !self.panel().contains(at));
        chosen.or((outside || input.pressed(Action::CANCEL)).then_some(Reply::Dismissed))
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, battle: &Battle, threats_show: bool) {
        theme::floating_panel(canvas, self.panel());
        for (item, row) in self.items() {
            let allowed = match item {
                Item::Build(cell, kind) => battle.allows(Order::Build { cell, kind }),
                _ => true,
            };
            let focused = item == self.focus();
            if focused {
                canvas.fill_round_rect(row, 3, if allowed { GOLD } else { EDGE });
            }
            let ink = match (allowed, focused) {
                (false, _) => MUTED,
                (true, true) => INK,
                (true, false) => PAPER,
            };
            let (style, mut line) =
                (BODY.color(ink).middle(), Rect { x: row.x + 6, w: row.w - 12, ..row });
            if let Item::Build(_, kind) = item {
                let unit = Unit::new(battle.turn(), kind);
                let blit = Blit::new().opacity(if allowed { 255 } else { 110 });
                ui.art.tactics.figure(canvas, row.origin() + (3, 1), unit, 0, blit);
                ui.text(canvas, kind.price(), line, style.right());
                if !allowed {
                    let price = style.measure(kind.price()).w;
                    canvas
                        .fill_rect(Rect::new(line.right() - price, row.center().y, price, 1), ink);
                }
                line = Rect { x: line.x + TILE + 2, w: line.w - TILE - 2, ..line };
            }
            ui.text(canvas, item.label(ui.lang, threats_show), line, style);
        }
    }
}
