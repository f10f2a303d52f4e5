//! All that is written on the table: progress toward each yaku, new scores, and the score sheet.

use std::fmt;

use super::rules::{Goal, Progress, Round, Series, Side, Win, Yaku};
use super::table::{MAT, SMALL_CARD, captures_panel, pile};
use super::words::{self, POINTS};
use crate::cards::{HanafudaSet as Cards, Kind, fan};
use crate::palette::{EDGE, GOLD, INK, MUTED, NIGHT, PANEL, PAPER, RED};
use crate::prelude::*;
use crate::theme::{BODY, LARGE, SMALL};

pub const SHEET_HEIGHT: i32 = 3 * LINE + 4;
/// The choice lies over the far hand, and leaves all else in sight.
const CHOICE: Rect = Rect::new(4, MAT.y + 1, 424, 52);
/// Stop, and koi-koi.
pub const CHOICE_BUTTONS: Grid = Grid::new(2, 1).cell(92, 36).gap(6, 0).at(230, CHOICE.y + 8);
const LINE: i32 = 15;
/// The height of a reckoning with no lines: its title, the score sheet and the button.
const TRIMMINGS: i32 = 88 + SHEET_HEIGHT;

/// A player's name, score, and progress toward each yaku. The captures go on top.
pub fn draw_progress(canvas: &mut Canvas, ui: &Ui, series: &Series, side: Side) {
    let (round, panel) = (series.round(), captures_panel(side));
    let (own, others) = (round.seat(side).captures, round.seat(side.other()).captures);
    let header = Rect { h: 17, ..panel };
    let in_turn = round.turn() == side && round.moves().next().is_some();
    let (ground, ink) = if in_turn { (GOLD, INK) } else { (PANEL, PAPER) };
    canvas.fill_rect(Rect { y: header.bottom(), h: panel.h - header.h, ..panel }, NIGHT);
    canvas.fill_rect(header, ground);
    let (line, style) =
        (Rect { x: header.x + 6, w: header.w - 12, ..header }, BODY.color(ink).middle());
    ui.text(canvas, ui.tr(words::side(side)), line, style);
    ui.text(canvas, ui.fill(POINTS, &[&series.score(side)]), line, style.right());
    let badges = [
        (round.dealer() == side, Text("Dealer", "親"), Rect::new(62, 2, 38, 13), EDGE),
        (
            round.seat(side).calls > 0,
            Text("Koi-koi", "こいこい"),
            Rect::new(103, 2, 48, 13),
            RED.dark,
        ),
    ];
    for (_, word, place, color) in badges.into_iter().filter(|badge| badge.0) {
        let place = place.offset(panel.origin());
        canvas.fill_round_rect(place, 3, color);
        ui.text(canvas, ui.tr(word), place, SMALL.center().middle());
    }

    let piles = Kind::ALL.map(|kind| pile(side, kind));
    let sets = Grid::new(2, 3).cell(94, 12).gap(8, 0).at(panel.x + 6, panel.y + 122);
    for (number, goal) in Goal::ALL.into_iter().enumerate() {
        let line = piles.get(number).map_or_else(
            || sets.rect(number - piles.len()),
            |&pile| Rect { y: pile.y - 12, h: 12, ..pile },
        );
        if let Some(&pile) = piles.get(number) {
            canvas.fill_rect(pile, PANEL);
        }
        draw_goal(canvas, ui, line, goal, goal.progress(own, others), goal.reached(own));
    }
}

fn draw_goal(
    canvas: &mut Canvas,
    ui: &Ui,
    line: Rect,
    goal: Goal,
    Progress { held, needed, possible }: Progress,
    reached: Option<(Yaku, u32)>,
) {
    let ink = match (reached, possible) {
        (Some(_), _) => GOLD,
        (_, false) => EDGE,
        _ if held + 1 == needed => PAPER,
        _ => MUTED,
    };
    let style = SMALL.color(ink).middle();
    ui.text(canvas, ui.tr(words::goal(goal)), line, style);
    match reached {
        Some((_, points)) => ui.text(canvas, format_args!("★{points}"), line, style.right()),
        None => ui.text(canvas, format_args!("{held}/{needed}"), line, style.right()),
    }
    if !possible {
        canvas.fill_rect(line.centered(line.w, 1), ink);
    }
}

/// A band across the table with a few words, and the cards that they are about.
pub fn draw_banner(
    canvas: &mut Canvas,
    ui: &Ui,
    side: Side,
    words: impl fmt::Display,
    cards: Cards,
) {
    let band = MAT.centered(MAT.w, if cards.is_empty() { 68 } else { 148 }).offset((0, -22));
    canvas.fill_rect(band, GOLD);
    canvas.fill_rect(
        band.centered(band.w, band.h - 4),
        if cards.is_empty() { RED.deep } else { NIGHT },
    );
    ui.text(canvas, ui.tr(words::side(side)), band.inset(6), BODY.color(MUTED).center());
    let title = Rect { y: band.y + 22, h: 38, ..band };
    ui.bold(canvas, words, title, BODY.scale(2).color(GOLD).center().middle());
    let row = Rect::new(band.x + 16, band.y + 62, band.w - 32, 75);
    for (card, place) in cards.iter().zip(fan(row, 51, 55, cards.len()).centered_in(row).rects()) {
        canvas.blit(ui.art.cards.hanafuda.face(card.face()), place.origin());
    }
}

/// The question whether to stop, with the focus on one of [`CHOICE_BUTTONS`].
pub fn draw_choice(canvas: &mut Canvas, ui: &Ui, win: Win, focus: usize) {
    theme::framed_panel(canvas, CHOICE);
    let question = Text(
        "Stop and take {0} pt, or call koi-koi and play on for more?",
        "{0}文であがりますか？\nそれとも、こいこいしますか？",
    );
    let room = Rect { w: 210, ..CHOICE.inset(10) }.centered(210, 46);
    ui.text(canvas, ui.fill(question, &[&win.points()]), room, BODY.middle());
    for (index, word) in [Text("Stop", "あがり"), words::KOI_KOI].into_iter().enumerate() {
        ui.button(canvas, CHOICE_BUTTONS.rect(index), ui.tr(word), index == focus);
    }
}

/// One line of a round's reckoning.
#[derive(Clone, Copy)]
enum Entry {
    Yaku(Yaku, u32, Cards),
    Double(Text),
}

fn entries(round: &Round, win: Option<Win>) -> impl Iterator<Item = Entry> + Clone {
    let captures = win.map_or(Cards::EMPTY, |win| round.seat(win.side).captures);
    let dealt =
        win.and_then(|win| Yaku::dealt(round.seat(win.side).hand).filter(|_| win.dealt.is_some()));
    let captured = Goal::ALL.into_iter().filter_map(move |goal| {
        let (yaku, points) = goal.reached(captures)?;
        Some(Entry::Yaku(yaku, points, captures & goal.cards()))
    });
    let doubles = [
        (win.is_some_and(Win::is_big), Text("Seven or more", "7文以上")),
        (win.is_some_and(|win| win.after_call), Text("After the other's koi-koi", "こいこい返し")),
    ];
    let dealt = dealt.map(|(yaku, cards)| Entry::Yaku(yaku, yaku.points(), cards));
    let doubles = doubles.into_iter().filter(|double| double.0).map(|(_, why)| Entry::Double(why));
    dealt.into_iter().chain(captured).chain(doubles)
}

/// The panel of the score sheet, with the reckoning of the round above it if that is over.
#[derive(Clone, Copy)]
pub struct Reckoning {
    outcome: Option<Option<Win>>,
    /// Whether each yaku has room to show its cards.
    roomy: bool,
    panel: Rect,
}

impl Reckoning {
    pub fn new(round: &Round) -> Self {
        let outcome = round.outcome();
        let sized = |roomy| {
            let unsized_panel = Self { outcome, roomy, panel: MAT };
            let lines: i32 =
                entries(round, outcome.flatten()).map(|entry| unsized_panel.height_of(entry)).sum();
            Self { panel: MAT.centered(404, TRIMMINGS + lines), ..unsized_panel }
        };
        Some(sized(true)).filter(|roomy| MAT.holds(roomy.panel)).unwrap_or_else(|| sized(false))
    }

    fn height_of(&self, entry: Entry) -> i32 {
        if self.roomy && matches!(entry, Entry::Yaku(..)) { SMALL_CARD.h + 2 } else { LINE }
    }

    pub fn button(&self) -> Rect {
        Rect { y: self.panel.bottom() - 32, ..self.panel.centered(140, 24) }
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, series: &Series) {
        theme::framed_panel(canvas, self.panel);
        let win = self.outcome.flatten();
        let title = match (self.outcome, win.map(|win| win.side)) {
            (None, _) => words::SCORE_SHEET,
            (_, None) => Text("The cards ran out: no score", "流局（得点なし）"),
            (_, Some(Side::Near)) => Text("You take {0} pt", "あなたのあがり　{0}文"),
            (_, Some(Side::Far)) => Text("The computer takes {0} pt", "相手のあがり　{0}文"),
        };
        let (inside, points) = (self.panel.inset(12), win.map_or(0, Win::points));
        ui.bold(canvas, ui.fill(title, &[&points]), inside, LARGE.color(GOLD).center());
        let mut y = inside.y + 26;
        for entry in entries(series.round(), win) {
            let line = Rect { y, h: self.height_of(entry), ..inside };
            match entry {
                Entry::Yaku(yaku, points, cards) => {
                    ui.text(canvas, ui.tr(words::yaku(yaku)), line, BODY.middle());
                    ui.text(canvas, ui.fill(POINTS, &[&points]), line, BODY.right().middle());
                    let row = Rect::new(line.x + 146, y + 1, 190, SMALL_CARD.h);
                    let shown = if self.roomy { cards } else { Cards::EMPTY };
                    draw_small_cards(canvas, ui, row, shown);
                }
                Entry::Double(why) => {
                    ui.text(canvas, ui.tr(why), line, BODY.color(GOLD).middle());
                    ui.text(canvas, "×2", line, BODY.color(GOLD).right().middle());
                }
            }
            y = line.bottom();
        }
        draw_sheet(canvas, ui, Rect { y: y + 8, h: SHEET_HEIGHT, ..inside }, series);
        let next = match self.outcome {
            None => phrases::BACK,
            _ if series.is_over() => Text("Finish", "結果へ"),
            _ => Text("Next round", "次の回へ"),
        };
        ui.button(canvas, self.button(), ui.tr(next), true);
    }
}

pub fn draw_small_cards(canvas: &mut Canvas, ui: &Ui, row: Rect, cards: Cards) {
    for (card, place) in
        cards.iter().zip(fan(row, SMALL_CARD.w, SMALL_CARD.w + 1, cards.len()).rects())
    {
        canvas.blit(ui.art.cards.small_hanafuda.face(card.face()), place.origin());
    }
}

/// What each player took in each round, and in all.
pub fn draw_sheet(canvas: &mut Canvas, ui: &Ui, area: Rect, series: &Series) {
    const NAMES: i32 = 56;
    const TOTALS: i32 = 36;
    let area = Rect { h: SHEET_HEIGHT, ..area };
    let rounds = series.length() as i32;
    let cells = Grid::new(rounds, 3)
        .cell((area.w - NAMES - TOTALS) / rounds, LINE)
        .at(area.x + NAMES, area.y + 2);
    let cell = |row: usize, round: usize| cells.rect(row * series.length() + round);
    let total = |row| Rect { x: area.right() - TOTALS, w: TOTALS, ..cell(row, 0) };
    let style = BODY.center().middle();
    canvas.fill_round_rect(area, 3, NIGHT);
    canvas.fill_rect(Rect::new(area.x + 4, area.y + LINE + 1, area.w - 8, 1), EDGE);
    ui.text(canvas, ui.tr(Text("Total", "合計")), total(0), style.color(MUTED));
    for round in 0..series.length() {
        ui.text(canvas, round + 1, cell(0, round), style.color(MUTED));
    }
    for (row, side) in (1..).zip(Side::BOTH) {
        let name = Rect { x: area.x + 5, w: NAMES - 5, ..cell(row, 0) };
        ui.text(canvas, ui.tr(words::side(side)), name, BODY.middle());
        ui.text(canvas, series.score(side), total(row), style.color(GOLD));
        for (round, win) in series.sheet().enumerate() {
            match win.filter(|win| win.side == side) {
                Some(win) => ui.text(canvas, win.points(), cell(row, round), style),
                None => ui.text(canvas, '-', cell(row, round), style.color(MUTED)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_reckoning_fits_on_the_mat() {
        let round = Round::showing(Cards::EMPTY, Cards::ALL);
        let lines = entries(&round, Some(Win { after_call: true, ..round.win() })).count() as i32;
        assert_eq!(lines, 11);
        assert!(TRIMMINGS + lines * LINE <= MAT.h);
    }
}
