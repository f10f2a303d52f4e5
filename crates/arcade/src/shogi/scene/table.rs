//! Playing at the board: picking pieces up and putting them down, and the computer's turns.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::command::Command;
use super::dialog::{Answer, Dialog};
use super::layout::{self, LINES, Place, SHEET, Viewpoint};
use super::session::Session;
use super::words;
use crate::prelude::*;
use crate::shogi::{Decision, Illegal, Kind, Move, Notation, Piece, Side, Square, Thought};

/// The computer takes at least this many ticks, so that its move is seen to follow the last.
const COURTESY: u32 = 30;
/// A demo must end, so the side to move then gives up.
const LONGEST_DEMO: usize = 400;

const LIFT: Tone = Tone::triangle(520.0, 0.04).slide(700.0).fade().volume(0.5);
const SNAP: Tone = Tone::noise(5200.0, 0.035).fade().volume(0.55);
const KNOCK: Tone = Tone::triangle(420.0, 0.08).slide(210.0).fade();
const CAPTURE: Tune = Tune::new("t260 l16 v7 @pulse @pluck r o4 a >e8");
const PROMOTION: Tune = Tune::new("t280 l16 v7 @pulse @pluck r o5 d e a >d8");
const CHECK: Tune = Tune::new("t220 l16 v8 q6 @pulse r o5 b- a b- a8");

/// How the player likes the game shown, whichever game it is.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Looks {
    pub letters: bool,
    /// Until one is chosen, the notation follows the language.
    pub western: Option<bool>,
}

pub const LOOKS: Save<Looks> = Save::new("shogi-looks", 1);

/// A search that is under way.
pub struct Thinking {
    pub thought: Thought,
    pub ticks: u32,
}

/// What the bottom bar says in place of the prompts, until the player does something else.
#[derive(Clone, Copy)]
pub enum Notice {
    Refused(Illegal),
    Said(Text),
    Hint(Move),
}

pub struct Table {
    pub session: Session,
    pub board: Board<Place>,
    pub viewpoint: Viewpoint,
    pub looks: Looks,
    /// The legal moves of the position on show.
    pub legal: Vec<Move>,
    pub can_declare: bool,
    /// For the computer's move, or on a person's turn for a hint.
    pub thinking: Option<Thinking>,
    /// Where the piece of the last move is, until it lands.
    pub slide: Option<Tween<Point>>,
    /// The sliding move has only just been added to the game.
    fresh: bool,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// The piece that the guide explains: the last one in focus.
    pub explained: Piece,
    /// The line of the record at the top of the sheet. Line 0 is the start position.
    pub scroll: usize,
    pub demo: bool,
    revision: u64,
}

impl Table {
    pub fn new(start: &Start, tick: &mut Tick) -> Result<Self, Error> {
        let session = Session::begin(start, tick)?;
        let viewpoint = Viewpoint(session.person().unwrap_or(Side::Sente));
        let mut table = Self {
            session,
            board: layout::board(),
            viewpoint,
            looks: LOOKS.load(tick).unwrap_or_default(),
            legal: Vec::new(),
            can_declare: false,
            thinking: None,
            slide: None,
            fresh: false,
            dialog: None,
            notice: None,
            explained: Piece { side: viewpoint.0, kind: Kind::Pawn },
            scroll: 0,
            demo: start.demo,
            revision: 0,
        };
        // On the middle pawn.
        table.board.set_focus((Place::Squares, 58));
        table.show(table.session.shown);
        Ok(table)
    }

    pub fn notation(&self, ui: &Ui) -> Notation {
        let western = self.looks.western.unwrap_or(ui.lang == Lang::English);
        if western { Notation::Western } else { Notation::Japanese }
    }

    /// Puts the position after this many moves on show, and drops whatever concerned the last.
    pub fn show(&mut self, moves: usize) {
        let end = self.session.game.moves().len();
        let shown = moves.min(end);
        self.session.shown = shown;
        self.legal = self.session.position().legal_moves();
        self.can_declare = shown == end && self.session.game.can_declare();
        (self.thinking, self.slide, self.dialog, self.notice) = (None, None, None, None);
        let lowest = (end + 1).saturating_sub(LINES.len());
        self.scroll = self.scroll.max((shown + 2).saturating_sub(LINES.len()));
        self.scroll = self.scroll.min(shown.saturating_sub(1)).min(lowest);
        self.fresh = false;
        self.set_out_hands();
    }

    /// Shows a position and has the game saved there. Mere stepping would sync the disk too often.
    pub fn keep(&mut self, moves: usize) {
        self.show(moves);
        self.revision += 1;
    }

    pub fn set_out_hands(&mut self) {
        self.board.put_back();
        for seat in 0..2 {
            let (position, side) = (self.session.position(), self.viewpoint.side(seat));
            self.board
                .enable(Place::Hand(seat), |at| position.in_hand(side, Kind::IN_HAND[at]) > 0);
        }
    }

    /// Notes a change that the save must have, other than a move.
    pub fn mark_aided(&mut self) {
        self.session.aided = true;
        self.revision += 1;
    }

    pub fn square(&self, (place, index): (Place, usize)) -> Option<Square> {
        self.viewpoint.square(index).filter(|_| place == Place::Squares)
    }

    pub fn piece(&self, cell: (Place, usize)) -> Option<Piece> {
        match cell {
            (Place::Hand(seat), index) => {
                Some(Piece { side: self.viewpoint.side(seat), kind: Kind::IN_HAND[index] })
            }
            _ => self.session.position().piece(self.square(cell)?),
        }
    }

    /// The legal moves of the piece in a cell.
    pub fn moves_from(&self, cell: (Place, usize)) -> impl Iterator<Item = Move> {
        let position = self.session.position();
        let kind = self.piece(cell).filter(|piece| piece.side == position.turn()).map(|it| it.kind);
        let from = self.square(cell);
        let legal = self.legal.iter().copied();
        legal.filter(move |&play| play.from() == from && position.mover(play) == kind)
    }

    /// Where a move that is legal after this many moves takes its piece from.
    pub fn source(&self, moves: usize, play: Move) -> Rect {
        match play {
            Move::Step { from, .. } => self.viewpoint.rect(from),
            Move::Drop { kind, .. } => {
                self.viewpoint.slot(self.session.game.positions()[moves].turn(), kind)
            }
        }
    }

    /// Slides the piece of the last move to its square, or if it was carried there, sets it down.
    pub fn animate(&mut self, carried: bool) {
        let Some(play) = self.session.last_move() else { return };
        let end = self.viewpoint.rect(play.to()).origin();
        let from =
            if carried { end - (0, 6) } else { self.source(self.session.shown - 1, play).origin() };
        self.slide.insert(Tween::new(from)).go(end, if carried { 3 } else { 11 }, Ease::InOut);
    }

    fn make(&mut self, play: Move, carried: bool) {
        // Playing the move that comes next anyway keeps the rest of the game.
        let redoes = self.session.game.moves().get(self.session.shown) == Some(&play);
        if redoes || self.session.branch().play(play).is_ok() {
            self.keep(self.session.shown + 1);
            self.animate(carried);
            self.fresh = !redoes;
        }
    }

    fn land(&mut self, tick: &mut Tick) {
        let Some(play) = self.session.last_move() else { return };
        let captures =
            self.session.game.positions()[self.session.shown - 1].piece(play.to()).is_some();
        tick.play(SNAP);
        tick.play(KNOCK);
        if self.session.position().in_check() {
            tick.rumble(0.5, 8);
            tick.play(CHECK);
        } else if play.promotes() {
            tick.play(PROMOTION);
        } else if captures {
            tick.play(CAPTURE);
        }
    }

    fn think(&mut self, tick: &mut Tick) {
        let level = self.session.computer_to_move();
        if let Some(level) = level.filter(|_| self.thinking.is_none()) {
            self.thinking = Some(Thinking { thought: self.session.thought(level), ticks: 0 });
        }
        let Some(Thinking { thought, ticks }) = &mut self.thinking else { return };
        *ticks += 1;
        let Some(decision) = thought.think(Thought::NODES_PER_TICK) else { return };
        if level.is_none() {
            self.thinking = None;
            tick.play(sounds::GOOD);
            self.notice = Some(match decision {
                Decision::Play(play) => Notice::Hint(play),
                _ => Notice::Said(words::MAY_DECLARE),
            });
        } else if *ticks >= COURTESY {
            match decision {
                Decision::Play(play) if !self.demo || self.session.shown < LONGEST_DEMO => {
                    return self.make(play, false);
                }
                Decision::Declare => self.session.game.declare(),
                _ => self.session.game.resign(),
            }
            self.show(self.session.shown);
        }
    }

    pub fn refuse(&mut self, notice: Option<Notice>, tick: &mut Tick) {
        self.notice = notice;
        self.board.put_back();
        tick.play(sounds::REFUSE);
    }

    fn pick(&mut self, cell: (Place, usize), tick: &mut Tick) {
        let held = self.board.carried().is_some();
        let Some(piece) = self.piece(cell).filter(|_| self.session.person_may_move()) else {
            return self.board.put_back();
        };
        let position = self.session.position();
        if piece.side != position.turn() {
            self.refuse(Some(Notice::Refused(Illegal::WrongSide)), tick);
        } else if self.moves_from(cell).next().is_none() {
            let reason = if position.in_check() { words::NO_DEFENCE } else { words::NO_MOVE };
            self.refuse(Some(Notice::Said(reason)), tick);
        } else {
            self.notice.take_if(|notice| !matches!(notice, Notice::Hint(_)));
            if !held {
                self.board.lift(cell);
            }
            tick.play(LIFT);
        }
    }

    fn put_down(&mut self, from: (Place, usize), onto: (Place, usize), tick: &mut Tick) {
        let (input, position) = (tick.input, self.session.position());
        let Some(piece) = self.piece(from) else { return };
        if self.piece(onto).is_some_and(|other| other.side == piece.side) {
            // A second pick is a change of mind, but a drag that ends there is a slip.
            if input.pressed(Mouse::Left) || input.pressed(Action::CONFIRM) {
                self.pick(onto, tick);
            }
            return;
        }
        let Some(to) = self.square(onto) else { return tick.play(sounds::CANCEL) };
        let choices: Vec<Move> = self.moves_from(from).filter(|play| play.to() == to).collect();
        match *choices {
            [play] => self.make(play, true),
            [promoting, plain] => {
                self.dialog = Some(Dialog::promotion([promoting, plain], self.viewpoint.rect(to)));
                tick.play(sounds::CONFIRM);
            }
            _ => {
                let step = |from, promote| position.play(Move::Step { from, to, promote }).err();
                let rule = match self.square(from) {
                    Some(from) if step(from, false) == Some(Illegal::DeadEnd) => step(from, true),
                    Some(from) => step(from, false),
                    None => position.play(Move::Drop { kind: piece.kind, to }).err(),
                };
                self.refuse(rule.map(Notice::Refused), tick);
                // Going back for the piece is a long way with a pad.
                if input.device() != Device::Mouse {
                    self.board.lift(from);
                }
            }
        }
    }

    fn follow_board(&mut self, tick: &mut Tick, ui: &Ui) {
        match self.board.update(tick.input) {
            Some(Gesture::Pick(cell)) => match self.command_at(cell) {
                Some(command) => self.obey(command, tick, ui),
                None => self.pick(cell, tick),
            },
            Some(Gesture::Drop { from, to }) => self.put_down(from, to, tick),
            Some(Gesture::Hover(_)) => {
                let by_mouse = tick.input.device() == Device::Mouse;
                self.notice.take_if(|notice| !by_mouse && !matches!(notice, Notice::Hint(_)));
                if !by_mouse {
                    tick.play(sounds::MOVE);
                }
            }
            Some(Gesture::Cancel) => self.notice = None,
            None => {}
        }
        let cell = self.board.carried().map(|(cell, _)| cell).or(self.board.focus());
        self.explained = cell.and_then(|cell| self.piece(cell)).unwrap_or(self.explained);
    }

    fn follow_shortcuts(&mut self, tick: &mut Tick, ui: &Ui) {
        let input = tick.input;
        let wheel = input.pointer().filter(|&at| SHEET.contains(at)).map_or(0, |_| input.wheel().y);
        let line = input.click().and_then(|at| LINES.hit(at)).map(|line| self.scroll + line);
        if let Some(line) = line.filter(|&line| line <= self.session.game.moves().len()) {
            self.show(line);
            tick.play(sounds::MOVE);
        } else if input.pressed(controls::ALT) {
            self.obey(Command::Undo, tick, ui);
        } else if input.pressed(controls::EXTRA) {
            self.obey(Command::Hint, tick, ui);
        } else if (input.repeated(controls::PREVIOUS) || wheel < 0) && self.allows(Command::Back) {
            self.obey(Command::Back, tick, ui);
        } else if (input.repeated(controls::NEXT) || wheel > 0) && self.allows(Command::Forward) {
            self.obey(Command::Forward, tick, ui);
        }
    }

    fn answer(&mut self, answer: Answer, tick: &mut Tick) {
        self.dialog = None;
        match answer {
            Answer::Play(play) => self.make(play, true),
            Answer::Resign => {
                self.session.branch().resign();
                self.show(self.session.shown);
            }
            Answer::Cancel => tick.play(sounds::CANCEL),
        }
    }
}

impl Play for Table {
    fn update(&mut self, tick: &mut Tick, ui: &Ui) {
        if self.slide.take_if(Tween::update).is_some() {
            self.land(tick);
        }
        if let Some(dialog) = &mut self.dialog {
            if let Some(answer) = dialog.update(tick, ui) {
                self.answer(answer, tick);
            }
        } else if !self.demo {
            self.follow_board(tick, ui);
            self.follow_shortcuts(tick, ui);
        }
        self.think(tick);
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        self.draw_table(canvas, ui);
    }

    fn draw_bars(&self, canvas: &mut Canvas, ui: &Ui) {
        self.draw_headline(canvas, ui);
        self.draw_hint(canvas, ui);
    }

    fn ending(&self) -> Option<Ending> {
        let session = &self.session;
        let landing = self.slide.is_some() && self.fresh;
        let verdict = session.game.verdict().filter(|_| !landing)?;
        let ending = match (verdict.winner, session.person()) {
            (None, _) => Ending::DRAW,
            (Some(winner), None) => Ending::new(Outcome::Won, words::WINS[winner as usize]),
            (winner, person) if winner == person => Ending::against_computer(Ordering::Greater),
            _ => Ending::against_computer(Ordering::Less),
        };
        let counts =
            session.person().is_some_and(|it| verdict.winner == Some(it)) && !session.aided;
        let score = counts.then_some(session.game.moves().len() as i32);
        Some(Ending { score, detail_height: 16, reviewable: true, ..ending })
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        self.write_verdict(ui, |text| ui.text(canvas, text, area, theme::BODY.center().middle()));
    }

    fn state(&self) -> Value {
        let verdict = self.session.game.verdict();
        let lowercase = |name: &dyn std::fmt::Debug| format!("{name:?}").to_lowercase();
        json!({
            "sfen": self.session.position().to_string(),
            "record": self.session.game.to_string(),
            "shown": self.session.shown,
            "winner": verdict.and_then(|verdict| verdict.winner).map(|side| lowercase(&side)),
            "cause": verdict.map(|verdict| lowercase(&verdict.cause)),
            "cursor": self.board.focus().map(|cell| place(self.board.rect(cell))),
            "phase": match self.dialog {
                Some(Dialog::Promotion { .. }) => "promote",
                Some(Dialog::Resignation { .. }) => "resign",
                None if self.board.carried().is_some() => "carry",
                None => "board",
            },
        })
    }

    fn at_rest(&self) -> bool {
        self.slide.is_none() && self.thinking.is_none() && self.session.computer_to_move().is_none()
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn save(&self) -> Value {
        self.session.save()
    }

    fn opening(&self) -> Option<Value> {
        self.session.opening()
    }

    fn commands(&self) -> Vec<Text> {
        self.paused_commands().map(|(_, label)| label).collect()
    }

    fn command(&mut self, label: Text, tick: &mut Tick, ui: &Ui) {
        let found = self.paused_commands().find(|(_, each)| *each == label);
        if let Some((command, _)) = found {
            self.obey(command, tick, ui);
        }
    }
}
