//! A panel of buttons, toggles, sliders and lists: its layout and its behaviour.

use alloc::{string::String, vec::Vec};
use core::{fmt::Display, ops::RangeInclusive};

use super::Style;
use crate::{Action, Area, Board, Font, Gesture, Grid, Input, Mouse, Rect, TextStyle};

/// What the player did in a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<A = &'static str> {
    /// This button was pressed.
    Button(A),
    /// This toggle was turned on or off.
    Toggle(A, bool),
    /// This slider has a new value.
    Slider(A, i32),
    /// This list shows the value with this index.
    Select(A, usize),
    /// The player pressed cancel or menu.
    Back,
}

/// A menu or dialog for any device, which lays itself out in the middle of a rectangle.
///
/// Items are named by strings, or by any `Copy` type such as an enum. When they outgrow the
/// rectangle they scroll. [`Flow::ask`](crate::Flow::ask) shows a menu over the game.
///
/// ```
/// # use blitgrid::prelude::*;
/// let mut menu = Menu::new(Rect::new(0, 0, 320, 180), "Options")
///     .slider("volume", "Volume", 7, 0..=10)
///     .toggle("shake", "Screen shake", true)
///     .button("done", "Done");
/// # let mut update = |tick: &mut Tick| -> Flow {
/// match menu.update(tick.input) {
///     Some(Choice::Slider("volume", level)) => { /* turn it up */ }
///     Some(Choice::Button("done") | Choice::Back) => return Flow::Pop,
///     _ => {}
/// }
/// # Flow::Stay };
/// ```
#[derive(Clone, Debug)]
pub struct Menu<A = &'static str> {
    space: Rect,
    title: String,
    /// A dialog has one.
    message: Option<String>,
    /// A dialog's buttons are in a row, if they fit.
    in_row: bool,
    pub(super) items: Vec<Item<A>>,
    pub(super) style: Style,
    font: Font,
    least_width: i32,
    /// All lists are as wide as the widest, so that their arrows line up.
    list_width: i32,
    pub(super) panel: Rect,
    pub(super) board: Board<()>,
    /// Where the items show, if not all of them fit.
    pub(super) view: Option<Rect>,
    held: Option<Held>,
    /// The ticks until it listens.
    pub(super) delay: u32,
}

/// What the mouse keeps hold of until its button comes up.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Held {
    Slider(usize),
    ScrollBar,
}

#[derive(Clone, Debug)]
pub(super) struct Item<A> {
    name: A,
    pub(super) label: String,
    pub(super) kind: Kind,
    pub(super) enabled: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Button,
    Toggle(bool),
    Slider { value: i32, min: i32, max: i32 },
    Select { values: Vec<String>, index: usize },
}

// Lengths in pixels at a style's scale of 1.
pub(super) const MARGIN: i32 = 8;
pub(super) const PADDING: i32 = 10;
pub(super) const TOGGLE_WIDTH: i32 = 24;
pub(super) const ARROW_WIDTH: i32 = 12;
const TRACK_WIDTH: i32 = 50;
const ABOVE_LABEL: i32 = 3;

impl<A: Copy + PartialEq> Menu<A> {
    /// An empty menu, with its items one below the other.
    pub fn new(space: Rect, title: &str) -> Self {
        let (items, style, panel, board) = Default::default();
        Self {
            space,
            title: title.into(),
            message: None,
            in_row: false,
            items,
            style,
            font: Font::DEFAULT.clone(),
            least_width: 0,
            list_width: 0,
            panel,
            board,
            view: None,
            held: None,
            delay: 0,
        }
        .laid_out()
    }

    /// A dialog: a message, wrapped to the space, over a row of buttons, or a column
    /// if the row would be too wide.
    pub fn dialog(space: Rect, title: &str, message: &str) -> Self {
        Self { message: Some(message.into()), ..Self::new(space, title) }.laid_out()
    }

    /// Adds a button.
    pub fn button(self, name: A, label: &str) -> Self {
        self.with(name, label, Kind::Button)
    }

    /// Adds something that is on or off.
    pub fn toggle(self, name: A, label: &str, on: bool) -> Self {
        self.with(name, label, Kind::Toggle(on))
    }

    /// Adds a number, which left and right change by one.
    pub fn slider(self, name: A, label: &str, value: i32, range: RangeInclusive<i32>) -> Self {
        let (min, max) = (*range.start(), *range.end().max(range.start()));
        self.with(name, label, Kind::Slider { value: value.clamp(min, max), min, max })
    }

    /// Adds one value out of a list. Left and right go round it, and so do confirm and a click.
    pub fn select<'v>(
        self,
        name: A,
        label: &str,
        values: impl IntoIterator<Item = &'v str>,
        index: usize,
    ) -> Self {
        let values: Vec<String> = values.into_iter().map(String::from).collect();
        let index = index.min(values.len().saturating_sub(1));
        self.with(name, label, Kind::Select { values, index })
    }

    /// Makes each item at least this many pixels wide.
    pub fn width(self, least_width: i32) -> Self {
        Self { least_width: least_width.min(self.space.w), ..self }.laid_out()
    }

    /// Sets the colours and the size of the text.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }.laid_out()
    }

    /// Sets the font. Rows grow to hold it.
    pub fn font(self, font: &Font) -> Self {
        Self { font: font.clone(), ..self }.laid_out()
    }

    /// Takes no input for its first ticks, so that a player who is still firing does not
    /// dismiss it unread.
    pub fn delay(self, ticks: u32) -> Self {
        Self { delay: ticks, ..self }
    }

    /// Greys an item out, or brings it back.
    pub fn set_enabled(&mut self, name: A, enabled: bool) {
        let named = self.items.iter_mut().filter(|item| item.name == name);
        named.for_each(|item| item.enabled = enabled);
        self.board.enable((), |index| self.items[index].enabled);
    }

    /// The item in focus.
    pub fn focus(&self) -> Option<A> {
        self.board.focus().map(|((), index)| self.items[index].name)
    }

    /// Moves the focus to an item, if there is one of this name.
    pub fn set_focus(&mut self, name: A) {
        if let Some(index) = self.items.iter().position(|item| item.name == name) {
            self.board.set_focus(((), index));
        }
    }

    /// Each item, and its pixels, which are outside the panel if it is scrolled out of sight.
    pub fn items(&self) -> impl Iterator<Item = (A, Rect)> {
        self.items.iter().map(|item| item.name).zip(self.board.rects(()))
    }

    /// The pixels of an item.
    pub fn rect(&self, name: A) -> Option<Rect> {
        self.items().find(|item| item.0 == name).map(|item| item.1)
    }

    /// The pixels of the whole panel.
    pub fn bounds(&self) -> Rect {
        self.panel
    }

    /// Follows the input. Call it once a tick.
    pub fn update(&mut self, input: &Input) -> Option<Choice<A>> {
        if self.delay > 0 {
            self.delay -= 1;
            return None;
        }
        let gesture = self.board.update(input);
        if gesture == Some(Gesture::Cancel) || input.pressed(Action::MENU) {
            return Some(Choice::Back);
        }
        self.held.take_if(|_| !input.held(Mouse::Left));
        self.follow_scroll_bar(input);
        if let Some(Held::Slider(index)) = self.held {
            self.board.set_focus(((), index));
        }
        let (index, picked) = match gesture {
            Some(Gesture::Pick(((), index))) => (index, true),
            _ => (self.board.focus()?.1, false),
        };
        let (track, list) = (self.track(index), self.list(index));
        let Item { name, kind, .. } = &mut self.items[index];
        // In a row, left and right move the focus.
        let turned = |action| i32::from(!self.in_row && input.repeated(action));
        let step = turned(Action::RIGHT) - turned(Action::LEFT);
        match kind {
            Kind::Button => picked.then_some(Choice::Button(*name)),
            Kind::Toggle(on) => {
                let now = if step == 0 { *on != picked } else { step > 0 };
                (core::mem::replace(on, now) != now).then_some(Choice::Toggle(*name, now))
            }
            Kind::Slider { value, min, max } => {
                let reach = track.inset(-PADDING * self.style.unit());
                if picked && input.click().is_some_and(|at| reach.contains(at)) {
                    self.held = Some(Held::Slider(index));
                }
                let sliding = self.held == Some(Held::Slider(index));
                let pointer = input.click().or(input.pointer_moved()).filter(|_| sliding);
                let now = pointer.map_or(i64::from(*value) + i64::from(step), |at| {
                    let (along, width) = (i64::from(at.x) - i64::from(track.x), i64::from(track.w));
                    let span = i64::from(*max) - i64::from(*min);
                    i64::from(*min) + (along.clamp(0, width) * span + width / 2) / width
                });
                let now = now.clamp((*min).into(), (*max).into()) as i32;
                (core::mem::replace(value, now) != now).then_some(Choice::Slider(*name, now))
            }
            Kind::Select { values, index } => {
                let back = Rect { w: list.w / 3, ..list }.inset(-PADDING * self.style.unit());
                let clicked_back = input.click().is_some_and(|at| back.contains(at));
                let step = if !picked { step } else { 1 - 2 * i32::from(clicked_back) };
                let now = (*index as i32 + step).checked_rem_euclid(values.len() as i32)? as usize;
                (core::mem::replace(index, now) != now).then_some(Choice::Select(*name, now))
            }
        }
    }

    /// A finger has no wheel, so the bar can be pressed and dragged.
    fn follow_scroll_bar(&mut self, input: &Input) {
        let Some((bar, _)) = self.scroll_bar() else { return };
        if input.click().is_some_and(|at| bar.contains(at)) {
            self.held = Some(Held::ScrollBar);
        }
        let pointer = input.click().or(input.pointer_moved());
        if let Some(at) = pointer.filter(|_| self.held == Some(Held::ScrollBar)) {
            let along = at.y.saturating_sub(bar.y).clamp(0, bar.h - 1) as usize;
            self.board.set_focus(((), along * self.items.len() / bar.h as usize));
        }
    }

    /// The margin beside items that scroll, and the part of it that stands for those in view.
    pub(super) fn scroll_bar(&self) -> Option<(Rect, Rect)> {
        let view = self.view?;
        let bar = Rect { x: view.right(), w: MARGIN * self.style.unit(), ..view };
        let [first, last] = [0, self.items.len() - 1].map(|index| self.board.rect(((), index)));
        let all = i64::from(first.union(last).h);
        let share = |pixels: i32| (i64::from(pixels) * i64::from(bar.h) / all) as i32;
        let h = share(view.h).max(bar.w);
        Some((bar, Rect { y: bar.y + share(view.y - first.y) + 1, h, ..bar }.kept_in(bar)))
    }

    /// Where an item's slider runs.
    pub(super) fn track(&self, index: usize) -> Rect {
        let (row, unit) = (self.board.rect(((), index)), self.style.unit());
        Rect::new(row.right() - (PADDING + TRACK_WIDTH) * unit, row.y, TRACK_WIDTH * unit, row.h)
    }

    /// Where an item's value stands between its arrows.
    pub(super) fn list(&self, index: usize) -> Rect {
        let (row, width) = (self.board.rect(((), index)), self.list_width);
        Rect { x: row.right() - PADDING * self.style.unit() - width, w: width, ..row }
    }

    pub(super) fn text_style(&self) -> TextStyle<'_> {
        TextStyle::new(self.style.text).font(&self.font).scale(self.style.unit())
    }

    /// The title and the message, each with the room that it takes.
    pub(super) fn headings(&self) -> [(&str, Rect); 2] {
        let margin = MARGIN * self.style.unit();
        [self.title.as_str(), self.message.as_deref().unwrap_or("")].map(|text| {
            let size = self.text_style().measure_in(text, self.space.inset(2 * margin));
            (text, Rect::new(0, 0, size.w, if text.is_empty() { 0 } else { size.h + margin }))
        })
    }

    fn with(mut self, name: A, label: &str, kind: Kind) -> Self {
        self.items.push(Item { name, label: label.into(), kind, enabled: true });
        self.laid_out()
    }

    fn laid_out(mut self) -> Self {
        let unit = self.style.unit();
        let width = |text: &dyn Display| self.text_style().measure(text).w;
        let values = self.items.iter().flat_map(|item| match &item.kind {
            Kind::Select { values, .. } => values.as_slice(),
            _ => &[],
        });
        let list_width =
            values.map(|value| width(value)).max().unwrap_or(0) + 2 * ARROW_WIDTH * unit;
        let item_widths = self.items.iter().map(|item| {
            let widget = match item.kind {
                Kind::Button => 0,
                Kind::Toggle(_) => (MARGIN + TOGGLE_WIDTH) * unit,
                Kind::Slider { min, max, .. } => {
                    (2 * MARGIN + TRACK_WIDTH) * unit + width(&min).max(width(&max))
                }
                Kind::Select { .. } => MARGIN * unit + list_width,
            };
            width(&item.label) + widget + 2 * PADDING * unit
        });
        let [title, message] = self.headings().map(|(_, room)| room);
        let heading_width = title.w.max(message.w);
        let row_height = (self.font.height().max(8) + 2 * ABOVE_LABEL) * unit;
        let (cell, count) = (item_widths.fold(self.least_width, i32::max), self.items.len() as i32);
        let (top, room, gap) = (title.h + message.h, self.space.inset(MARGIN * unit), 2 * unit);
        let row = Grid::new(count, 1).cell(cell, row_height).gap(MARGIN * unit, 0);
        let column =
            |rows| Grid::new(1, rows).cell(cell.max(heading_width), row_height).gap(0, gap);
        self.in_row = self.message.is_some() && row.bounds().w <= room.w;
        let fitting = ((room.h.saturating_sub(top) + gap) / (row_height + gap)).max(1);
        let shown = if self.in_row { row } else { column(count.min(fitting)) };
        let items = shown.bounds();
        let height = if count == 0 { top - MARGIN * unit } else { top + items.h };
        let inside = self.space.centered(items.w.max(heading_width), height);
        let shown = shown.centered_in(Rect { y: inside.y + top, h: items.h, ..inside });
        self.view = (shown.len() < self.items.len()).then(|| shown.bounds());
        let area =
            self.view.map_or(shown.into(), |view| Area::grid(column(count)).seen_through(view));
        self.list_width = list_width;
        self.panel = inside.inset(-MARGIN * unit);
        self.board = Board::new().area((), area.wrap());
        self.board.enable((), |index| self.items[index].enabled);
        self
    }
}
