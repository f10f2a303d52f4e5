//! The pace of a game: whose move it is, what they can pick, and what is shown in between.

use super::panels::{self, CHOICE_BUTTONS, Reckoning, SHEET_HEIGHT};
use super::player::{Skill, Thought};
use super::record::{Step, retrace};
use super::rules::{Goal, Move, Phase, Round, Series, Side, Yaku};
use super::table::{self, HAND, Handling, Table};
use super::words;
use crate::cards::{Hanafuda, HanafudaSet as Cards, names, sounds as card_sounds};
use crate::prelude::*;

/// How long things lie still to be seen: a card just laid or drawn, and a banner.
const GLANCE_TICKS: u32 = 12;
const BANNER_TICKS: u32 = 75;
/// How long a demo shows the end of a round.
const RECKONING_TICKS: u32 = 150;

const TAKE: Tone = Tone::triangle(520.0, 0.09).slide(880.0).fade();
const YAKU: Tune = Tune::new("t200 l16 @pluck o5 e f a b >e4 ; @triangle o3 a4 >e4");
const KOI_KOI: Tune = Tune::new("t180 l16 @pulse o5 a e r a e r b4 ; @noise @pluck o3 c8. c8. c8");

enum Stage {
    /// Nothing happens until the cards have come to rest.
    Settling,
    /// The player picks a card from the hand.
    Playing,
    /// The player picks one of the two matches for this card.
    Matching(Hanafuda),
    /// The player stops or calls.
    Deciding,
    Thinking(Thought),
    /// A card is on its way to the table. The move is made once it has been seen there.
    Laying {
        card: Hanafuda,
        on: Option<Hanafuda>,
    },
    /// A banner shows a new or better yaku.
    Scoring(Side, Yaku, u32, Cards),
    Calling(Side),
    Reckoning(Reckoning),
    Finished,
}

pub struct KoiKoiScene {
    series: Series,
    steps: Vec<Step>,
    skill: Skill,
    demo: bool,
    month_hints: bool,
    stage: Stage,
    /// How long the cards have been still in this stage.
    still_ticks: u32,
    /// What each player was last shown to have made of each goal.
    announced: [[Option<(Yaku, u32)>; Goal::ALL.len()]; 2],
    table: Table,
    hand: Board<()>,
    /// What can be picked in the stages that wait for the player, other than the hand.
    choices: Board<usize>,
    /// The score sheet, while it has been asked for in the middle of a round.
    sheet: Option<Reckoning>,
}

impl KoiKoiScene {
    pub fn start(start: &Start, tick: &mut Tick) -> Result<Box<dyn Play>, Error> {
        let mut series = Series::new([3, 6, 12][start.choice("rounds")], start.seed);
        let steps = start.saved::<Vec<Step>>()?.unwrap_or_default();
        retrace(&mut series, &steps)?;
        let mut table = Table::deal(series.round(), tick.fx);
        if !steps.is_empty() {
            table.arrive();
        }
        Ok(Box::new(Self {
            announced: Side::BOTH
                .map(|side| Goal::ALL.map(|goal| goal.reached(series.round().seat(side).captures))),
            series,
            steps,
            skill: [Skill::Gentle, Skill::Sharp][start.choice("level")],
            demo: start.demo,
            month_hints: start.choice("hints") == 0,
            stage: Stage::Settling,
            still_ticks: 0,
            table,
            hand: Board::new().area((), Area::hand(HAND, 51, 0).wrap()),
            choices: Board::new(),
            sheet: None,
        }))
    }

    fn round(&self) -> &Round {
        self.series.round()
    }

    /// The card of the hand that has the focus.
    fn focused(&self) -> Option<Hanafuda> {
        self.round().seat(Side::Near).hand.iter().nth(self.hand.focus()?.1)
    }

    fn choice(&self) -> usize {
        self.choices.focus().map_or(0, |(choice, _)| choice)
    }

    /// The places that the player can pick from now.
    fn cells(&self) -> Vec<Rect> {
        match &self.stage {
            Stage::Playing => self.hand.rects(()).collect(),
            Stage::Matching(card) => {
                self.round().choices(*card).iter().map(|on| self.table.rect(on)).collect()
            }
            Stage::Deciding => CHOICE_BUTTONS.rects().collect(),
            Stage::Reckoning(reckoning) => vec![reckoning.button()],
            _ => Vec::new(),
        }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.still_ticks) = (stage, 0);
        self.hand.set_len((), self.round().seat(Side::Near).hand.len());
        let cells = self.cells().into_iter().enumerate();
        self.choices = cells.fold(Board::new(), |board, (choice, cell)| board.area(choice, cell));
    }

    /// What comes next, once the cards lie as the rules have them.
    fn next_stage(&mut self, tick: &mut Tick) -> Stage {
        let round = *self.round();
        let by_player = round.turn() == Side::Near && !self.demo;
        if let Phase::Drawn(card) = round.phase() {
            if round.choices(card).is_empty() {
                return Stage::Laying { card, on: None };
            }
        } else if let Some(banner) = self.next_banner() {
            tick.play(YAKU);
            tick.rumble(0.4, 10);
            return banner;
        }
        match round.phase() {
            Phase::Over(win) => {
                match win.map(|win| win.side) {
                    Some(Side::Near) => tick.play(sounds::GOOD),
                    _ => tick.play(sounds::BAD),
                }
                Stage::Reckoning(Reckoning::new(&round))
            }
            _ if !by_player => Stage::Thinking(Thought::new(&self.series, self.skill)),
            Phase::Play => Stage::Playing,
            Phase::Drawn(card) => Stage::Matching(card),
            Phase::Decide => Stage::Deciding,
        }
    }

    /// A yaku that has not been announced at its present value.
    fn next_banner(&mut self) -> Option<Stage> {
        let side = self.round().turn();
        let captures = self.round().seat(side).captures;
        let mut goals = Goal::ALL.into_iter().zip(&mut self.announced[side as usize]);
        let (goal, known) = goals.find(|(goal, known)| goal.reached(captures) != **known)?;
        let &mut (yaku, points) = known.insert(goal.reached(captures)?);
        let cards = captures & goal.cards();
        Some(Stage::Scoring(side, yaku, points, cards))
    }

    /// Begins a move: a card has to be seen on the table before the rules take it.
    fn begin(&mut self, next: Move, tick: &mut Tick) -> Stage {
        match next {
            Move::Lay { card, on } => Stage::Laying { card, on },
            _ => self.finish(next, tick),
        }
    }

    fn finish(&mut self, next: Move, tick: &mut Tick) -> Stage {
        let side = self.round().turn();
        let before = self.round().seat(side).captures;
        if self.series.play(next) {
            self.steps.push(next.into());
        }
        if self.round().seat(side).captures != before {
            tick.play(TAKE);
        }
        if let Phase::Drawn(_) = self.round().phase() {
            tick.play(card_sounds::FLIP);
        }
        if next != Move::KoiKoi {
            return Stage::Settling;
        }
        tick.play(KOI_KOI);
        tick.rumble(0.7, 14);
        Stage::Calling(side)
    }

    fn next_round(&mut self, tick: &mut Tick) -> Stage {
        if !self.series.deal() {
            return Stage::Finished;
        }
        self.steps.push(Step::Deal);
        self.announced = Default::default();
        self.table = Table::deal(self.round(), tick.fx);
        self.hand.set_focus(((), 0));
        Stage::Settling
    }

    /// The stage to go on to, if this one ends now.
    fn advance(&mut self, tick: &mut Tick) -> Option<Stage> {
        let waited = self.still_ticks;
        match &mut self.stage {
            Stage::Settling => {
                let drawn = matches!(self.round().phase(), Phase::Drawn(_));
                (waited > if drawn { GLANCE_TICKS } else { 0 }).then(|| self.next_stage(tick))
            }
            Stage::Playing => {
                controls::pick(&mut self.hand, tick)?;
                let card = self.focused()?;
                let plain = self.round().choices(card).is_empty();
                Some(if plain { Stage::Laying { card, on: None } } else { Stage::Matching(card) })
            }
            &mut Stage::Matching(card) => {
                if let Some((choice, _)) = controls::pick(&mut self.choices, tick) {
                    return Some(Stage::Laying {
                        card,
                        on: self.round().choices(card).iter().nth(choice),
                    });
                }
                let cancelled = tick.input.pressed(Action::CANCEL) || tick.input.click().is_some();
                (cancelled && self.round().phase() == Phase::Play).then(|| {
                    tick.play(sounds::CANCEL);
                    Stage::Playing
                })
            }
            Stage::Deciding => {
                let (choice, _) = controls::pick(&mut self.choices, tick)?;
                Some(self.finish([Move::Stop, Move::KoiKoi][choice], tick))
            }
            Stage::Thinking(thought) => thought.think(tick.rng).map(|next| self.begin(next, tick)),
            &mut Stage::Laying { card, on } => {
                (waited > GLANCE_TICKS).then(|| self.finish(Move::Lay { card, on }, tick))
            }
            Stage::Scoring(..) | Stage::Calling(_) => {
                (waited > BANNER_TICKS).then(|| self.next_stage(tick))
            }
            Stage::Reckoning(_) => {
                let read = if self.demo {
                    waited > RECKONING_TICKS
                } else {
                    controls::pick(&mut self.choices, tick).is_some()
                };
                read.then(|| self.next_round(tick))
            }
            Stage::Finished => None,
        }
    }

    fn handling(&self) -> Handling {
        match self.stage {
            Stage::Playing => Handling { raised: self.focused(), laying: None },
            Stage::Matching(card) => Handling { raised: Some(card), laying: None },
            Stage::Laying { card, on } => {
                Handling { raised: None, laying: Some((card, self.round().takes(card, on))) }
            }
            _ => Handling::default(),
        }
    }

    /// Marks the cards that match, and the focus.
    fn draw_marks(&self, canvas: &mut Canvas) {
        let Some(card) = self.handling().raised else { return };
        let lying = self.round().table();
        lying.matching(card).iter().for_each(|on| table::draw_target(canvas, self.table.rect(on)));
        if let Stage::Matching(_) = self.stage {
            let chosen = self.choices.rect((self.choice(), 0));
            theme::focus_ring(canvas, chosen, 3);
            table::draw_arrow(canvas, chosen.offset((0, chosen.h + 3)));
            return;
        }
        theme::focus_ring(canvas, self.table.rect(card), 3);
        for card in self.round().playable().iter().filter(|&card| !lying.matching(card).is_empty())
        {
            table::draw_arrow(canvas, self.table.rect(card));
        }
    }

    fn draw_hint(&self, canvas: &mut Canvas, ui: &Ui) {
        let (text, card) = match self.stage {
            _ if self.sheet.is_some() => (Text("{confirm}: back", "{confirm}: もどる"), None),
            Stage::Playing => {
                let takes = |card| !self.round().table().matching(card).is_empty();
                if self.focused().is_some_and(takes) {
                    (
                        Text("{0}: {1}.   {confirm}: take", "{0}・{1}　{confirm}: 取る"),
                        self.focused(),
                    )
                } else {
                    (
                        Text("{0}: {1}.   {confirm}: discard", "{0}・{1}　{confirm}: 捨てる"),
                        self.focused(),
                    )
                }
            }
            Stage::Matching(card) => {
                let text = if self.round().phase() == Phase::Play {
                    Text(
                        "Two cards match.   {confirm}: take {1}   {cancel}: back",
                        "どちらを取りますか？　{confirm}: {1}を取る　{cancel}: もどる",
                    )
                } else {
                    Text(
                        "The card that you drew matches two.   {confirm}: take {1}",
                        "めくった札でどちらを取りますか？　{confirm}: {1}を取る",
                    )
                };
                (text, self.round().choices(card).iter().nth(self.choice()))
            }
            Stage::Deciding => {
                let risk = Text(
                    "After koi-koi you must score again to win, and the computer's win would count double.",
                    "こいこいの後は、もう一度役ができないとあがれません。相手があがると得点は2倍です。",
                );
                (risk, None)
            }
            Stage::Reckoning(_) if !self.demo => {
                (Text("{confirm}: go on", "{confirm}: 次へ"), None)
            }
            Stage::Thinking(_) => {
                (Text("The computer is thinking.", "コンピュータが考えています。"), None)
            }
            Stage::Laying { card, .. } => (Text("{0}: {1}.", "{0}・{1}"), Some(card)),
            _ => return,
        };
        let names = card
            .map(|card| [names::month(card.month()), names::figure(card)].map(|name| ui.tr(name)));
        let [month, figure] = names.unwrap_or_default();
        ui.hint(canvas, ui.fill(text, &[&month, &figure]));
    }
}

impl Play for KoiKoiScene {
    fn update(&mut self, tick: &mut Tick, _: &Ui) {
        if self.sheet.is_some() {
            let pressed =
                [Action::CONFIRM, Action::CANCEL].map(|action| tick.input.pressed(action));
            self.sheet.take_if(|_| pressed.contains(&true) || tick.input.click().is_some());
            return;
        }
        if let Some(stage) = self.advance(tick) {
            self.enter(stage);
        }
        self.table.arrange(self.series.round(), self.handling());
        match (self.table.update(), &self.stage) {
            (true, Stage::Laying { .. }) => tick.play(card_sounds::SNAP),
            (true, Stage::Settling) => tick.play(card_sounds::DEAL),
            _ => {}
        }
        self.still_ticks = self.still_ticks.saturating_add(self.table.is_still().into());
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let canvas = &mut canvas.clip(STAGE);
        Table::draw_mat(canvas, ui.art);
        for side in Side::BOTH {
            panels::draw_progress(canvas, ui, &self.series, side);
        }
        for still in [true, false] {
            self.table.draw_cards(canvas, ui.art, self.month_hints, still);
        }
        self.draw_marks(canvas);
        match self.stage {
            Stage::Deciding => panels::draw_choice(canvas, ui, self.round().win(), self.choice()),
            Stage::Scoring(side, yaku, points, cards) => {
                let name = ui.tr(words::yaku(yaku));
                let values: [&dyn std::fmt::Display; 2] = [&name, &points];
                panels::draw_banner(
                    canvas,
                    ui,
                    side,
                    ui.fill(Text("{0}  {1} pt", "{0}　{1}文"), &values),
                    cards,
                );
            }
            Stage::Calling(side) => {
                panels::draw_banner(canvas, ui, side, ui.tr(words::KOI_KOI), Cards::EMPTY);
            }
            Stage::Reckoning(reckoning) => reckoning.draw(canvas, ui, &self.series),
            _ => {}
        }
        if let Some(sheet) = self.sheet {
            sheet.draw(canvas, ui, &self.series);
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, ui: &Ui) {
        let round = Text("Round {0} of {1}", "{0}回戦（全{1}回）");
        ui.headline(canvas, ui.fill(round, &[&self.series.number(), &self.series.length()]));
        self.draw_hint(canvas, ui);
    }

    fn ending(&self) -> Option<Ending> {
        let lead = self.series.lead(Side::Near);
        matches!(self.stage, Stage::Finished).then(|| Ending {
            score: (lead > 0).then_some(self.series.score(Side::Near) as i32),
            detail_height: SHEET_HEIGHT + 6,
            ..Ending::against_computer(lead.cmp(&0))
        })
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        panels::draw_sheet(canvas, ui, area, &self.series);
    }

    fn state(&self) -> Value {
        let (stage, cursor) = match self.stage {
            _ if self.sheet.is_some() => ("sheet", 0),
            Stage::Playing => ("play", self.hand.focus().map_or(0, |(_, index)| index)),
            Stage::Matching(_) => ("match", self.choice()),
            Stage::Deciding => ("decide", self.choice()),
            Stage::Scoring(..) => ("yaku", 0),
            Stage::Calling(_) => ("koikoi", 0),
            Stage::Reckoning(_) => ("score", 0),
            _ => ("wait", 0),
        };
        let faces = |cards: Cards| cards.iter().map(Hanafuda::face).collect::<Vec<_>>();
        json!({
            "round": self.series.number(),
            "scores": Side::BOTH.map(|side| self.series.score(side)),
            "hand": faces(self.round().seat(Side::Near).hand),
            "table": faces(self.round().table()),
            "captures": Side::BOTH.map(|side| faces(self.round().seat(side).captures)),
            "stage": stage,
            "cursor": cursor,
            "cells": self.cells().into_iter().map(place).collect::<Value>(),
        })
    }

    fn at_rest(&self) -> bool {
        let waits = matches!(
            self.stage,
            Stage::Playing | Stage::Matching(_) | Stage::Deciding | Stage::Reckoning(_)
        );
        self.sheet.is_some() || (waits && !self.demo && self.table.is_still())
    }

    fn revision(&self) -> u64 {
        self.steps.len() as u64
    }

    fn save(&self) -> Value {
        json!(self.steps)
    }

    fn commands(&self) -> Vec<Text> {
        self.round().outcome().map_or(vec![words::SCORE_SHEET], |_| Vec::new())
    }

    fn command(&mut self, _: Text, _: &mut Tick, _: &Ui) {
        self.sheet = Some(Reckoning::new(self.round()));
    }
}
