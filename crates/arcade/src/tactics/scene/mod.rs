//! A battle on screen. The rules change only when an order is final; until then
//! the unit in hand is merely drawn somewhere else.

mod camera;
mod control;
mod field;
mod hints;
mod panels;
mod popup;
mod show;

use serde::{Deserialize, Serialize};

use super::computer::{Commander, Skill};
use super::rules::{Act, Battle, Order, Side, Victory};
use super::{MAPS, landscape};
use crate::prelude::*;
use camera::Camera;
use popup::Popup;
use show::Show;

/// Units and waves move for this long after the last input. Then the picture rests.
const LIVELY_TICKS: u32 = 10 * 60;
/// How many times faster the computer's moves play while a button is held.
const HURRY: usize = 4;

/// All that is saved.
#[derive(Serialize, Deserialize)]
struct Progress {
    battle: Battle,
    /// The first morning, if the map is the player's own.
    own_map: Option<Battle>,
}

impl Progress {
    fn on_own_map(battle: Battle) -> Self {
        Self { own_map: Some(battle.clone()), battle }
    }
}

enum Phase {
    /// The player looks around, with no unit in hand.
    Browse,
    /// The cells that one unit threatens are shown.
    Scout(Vec<bool>),
    /// The player picks where the plan's unit goes.
    Route,
    Menu(Popup),
    /// The player picks one of these acts by its cell; the number is that in focus.
    Aim(Vec<(usize, Act)>, usize),
    /// The computer looks for its next order.
    Think,
    /// Something plays out; the number is its age in ticks.
    Show(Show, u32),
    Over,
}

/// The unit in hand.
struct Plan {
    from: usize,
    reach: Reach,
    /// The way to the last stop that the cursor was on.
    route: Vec<usize>,
    /// The enemies that it can fire on from some stop.
    targets: Vec<usize>,
}

impl Plan {
    fn to(&self) -> usize {
        self.route.last().copied().unwrap_or(self.from)
    }
}

struct Tactics {
    game: Progress,
    /// The computer's skill, for each side that it plays.
    computers: [Option<Skill>; 2],
    /// The computer's state of mind, during its turn.
    commander: Option<Commander>,
    seed: u64,
    is_lesson: bool,
    tiles: TileMap,
    camera: Camera,
    phase: Phase,
    plan: Option<Plan>,
    /// The cells that any enemy threatens, while the player asks to see them.
    threats: Option<Vec<bool>>,
    /// Where each side left the cursor.
    cursors: [usize; 2],
    /// The ticks that units and waves have moved for.
    clock: u32,
    idle_ticks: u32,
    revision: u64,
}

pub fn start(start: &Start, tick: &mut Tick) -> Result<Box<dyn Play>, Error> {
    let map = start.choice("field");
    let own_map = tick.option("map").filter(|_| start.from_command_line);
    let game = match (start.saved::<Progress>()?, own_map) {
        (Some(saved), _) => saved.battle.check().map(|()| saved)?,
        (None, Some(path)) => {
            Progress::on_own_map(Battle::load_with(path, |name| tick.file(name))?)
        }
        (None, None) => Progress { battle: Battle::built_in(MAPS[map])?, own_map: None },
    };
    let opponent = [Some(Skill::Cadet), Some(Skill::General), None][start.choice("opponent")];
    let battle = &game.battle;
    let cursors = Side::BOTH.map(|side| battle.headquarters(side).next().unwrap_or_default());
    Ok(Box::new(Tactics {
        computers: if start.demo { [Some(Skill::General); 2] } else { [None, opponent] },
        commander: None,
        seed: start.seed,
        is_lesson: map == 0 && game.own_map.is_none() && !start.demo,
        tiles: landscape::tile_map(battle),
        camera: Camera::new(landscape::cells(battle), cursors[battle.turn() as usize]),
        phase: Phase::Show(Show::Banner, 0),
        plan: None,
        threats: None,
        cursors,
        clock: 0,
        idle_ticks: 0,
        revision: 0,
        game,
    }))
}

impl Tactics {
    fn battle(&self) -> &Battle {
        &self.game.battle
    }

    fn computer(&self) -> Option<Skill> {
        self.computers[self.battle().turn() as usize]
    }

    /// The phase in which the next order is awaited.
    fn awaiting(&self) -> Phase {
        match self.computer() {
            _ if self.battle().result().is_some() => Phase::Over,
            Some(_) => Phase::Think,
            None => Phase::Browse,
        }
    }

    fn take_in_hand(&mut self, from: usize) -> &mut Plan {
        let (battle, reach) = (self.battle(), self.battle().reach(from));
        let acts = reach.stops().flat_map(|to| battle.acts(from, to));
        let mut targets: Vec<usize> = acts
            .filter_map(|act| if let Act::Attack(cell) = act { Some(cell) } else { None })
            .collect();
        targets.sort_unstable();
        targets.dedup();
        self.plan.insert(Plan { from, reach, route: vec![from], targets })
    }

    fn think(&mut self, tick: &mut Tick) {
        let (Some(skill), battle) = (self.computer(), &self.game.battle) else { return };
        // A turn has a seed of its own, so that it goes the same way after resuming.
        let seed = self.seed ^ (u64::from(battle.day()) << 1 | battle.turn() as u64);
        let commander = self.commander.get_or_insert_with(|| Commander::new(skill, Rng::new(seed)));
        match commander.think(battle) {
            Some(Order::Move { from, to, act }) => {
                self.camera.jump_to(from);
                self.take_in_hand(from);
                self.walk(to, Some(act));
            }
            Some(order) => self.commit(order, tick),
            None => {}
        }
    }

    /// Gives an order to the rules, and begins to show what came of it.
    fn commit(&mut self, order: Order, tick: &mut Tick) {
        let (side, by_player) = (self.battle().turn(), self.computer().is_none());
        let show = Show::of(self.battle(), order);
        if self.game.battle.apply(order).is_err() {
            return tick.play(sounds::REFUSE);
        }
        // The last move is not saved, since a battle that is won cannot be resumed.
        if (by_player || order == Order::EndTurn) && self.battle().result().is_none() {
            self.revision += 1;
        }
        match order {
            Order::EndTurn => {
                self.commander = None;
                self.cursors[side as usize] = self.camera.cursor();
                if self.computer().is_none() {
                    self.camera.jump_to(self.cursors[self.battle().turn() as usize]);
                }
            }
            Order::Build { cell, .. } => self.camera.jump_to(cell),
            Order::Move { to, act: Act::Capture, .. }
                if self.battle().cells()[to].owner == Some(side) =>
            {
                self.tiles = landscape::tile_map(self.battle());
            }
            Order::Move { .. } => {}
        }
        self.threats = self.threats.take().map(|_| self.all_threats());
        (self.plan, self.phase) = (None, Phase::Show(show, 0));
    }

    fn all_threats(&self) -> Vec<bool> {
        let enemies = self.battle().units(self.battle().turn().enemy());
        self.threats_of(enemies.map(|(cell, _)| cell))
    }

    fn threats_of(&self, units: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut threatened = vec![false; self.battle().cells().len()];
        for cell in units.into_iter().flat_map(|unit| self.battle().threatened_by(unit)) {
            threatened[cell] = true;
        }
        threatened
    }

    fn popup(&self) -> Option<&Popup> {
        if let Phase::Menu(popup) = &self.phase { Some(popup) } else { None }
    }

    fn result(&self) -> Option<(Side, Victory)> {
        self.battle().result().filter(|_| matches!(self.phase, Phase::Over))
    }
}

impl Play for Tactics {
    fn update(&mut self, tick: &mut Tick, ui: &Ui) {
        let input = tick.input;
        match self.phase {
            Phase::Think => self.think(tick),
            Phase::Show(..) => {
                let held = input.held(Action::CONFIRM) || input.held(Mouse::Left);
                for _ in 0..if held && self.computer().is_some() { HURRY } else { 1 } {
                    self.play_show(tick);
                }
            }
            _ => self.obey_player(tick, ui),
        }
        let busy =
            matches!(self.phase, Phase::Think | Phase::Show(..)) || !self.camera.is_settled();
        let touched = input.any_pressed().is_some() || input.pointer_moved().is_some();
        self.idle_ticks = if busy || touched { 0 } else { self.idle_ticks.saturating_add(1) };
        self.clock = self.clock.wrapping_add((!self.at_rest()).into());
        self.camera.glide();
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        self.draw_field(canvas, ui);
        self.draw_panels(canvas, ui);
    }

    fn draw_debug(&self, canvas: &mut Canvas, _: &Ui) {
        self.draw_points_left(canvas);
    }

    fn draw_bars(&self, canvas: &mut Canvas, ui: &Ui) {
        let battle = self.battle();
        let side = ui.tr(super::words::side(battle.turn()));
        let headline = match self.result() {
            Some(_) => Text("Day {0} of {1}", "{0}日目（{1}日まで）"),
            None => Text("Day {0} of {1}   {2} to move", "{0}日目（{1}日まで）  {2}の番"),
        };
        ui.headline(canvas, ui.fill(headline, &[&battle.day(), &battle.last_day(), &side]));
        ui.hint(canvas, ui.say(self.hint(&ui.prompts)));
    }

    fn ending(&self) -> Option<Ending> {
        let (winner, _) = self.result()?;
        let (outcome, title) = match (self.computers.map(|it| it.is_some()), winner) {
            ([false, true], Side::Red) => (Outcome::Won, Text("Victory!", "勝利！")),
            ([false, true], Side::Blue) => (Outcome::Lost, Text("Defeat", "敗北")),
            (_, Side::Red) => (Outcome::Won, Text("Red wins!", "レッドの勝ち！")),
            (_, Side::Blue) => (Outcome::Won, Text("Blue wins!", "ブルーの勝ち！")),
        };
        let counts = matches!(self.computers, [None, Some(_)])
            && winner == Side::Red
            && self.game.own_map.is_none();
        let score = counts.then_some(self.battle().day() as i32);
        Some(Ending { score, detail_height: 18, reviewable: true, ..Ending::new(outcome, title) })
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let Some((winner, how)) = self.result() else { return };
        let [ours, theirs] =
            [winner, winner.enemy()].map(|side| self.battle().properties(side).count());
        let text = match how {
            Victory::Headquarters => {
                Text("{0} captured the headquarters.", "{0}が司令部を占領した。")
            }
            Victory::Rout => Text("{0} destroyed the last enemy unit.", "{0}が敵を全滅させた。"),
            Victory::Properties if ours == theirs => Text(
                "Time is up at {1} properties each. {0} wins the tie-break.",
                "時間切れ。拠点は{1}ずつで、{0}の判定勝ち。",
            ),
            Victory::Properties => Text(
                "Time is up. {0} holds {1} properties to {2}.",
                "時間切れ。拠点は{1}対{2}で{0}が多い。",
            ),
        };
        let name = ui.tr(super::words::side(winner));
        ui.text(canvas, ui.fill(text, &[&name, &ours, &theirs]), area, theme::BODY.center());
    }

    fn state(&self) -> Value {
        let battle = self.battle();
        let corner = self.camera.rect(0);
        let items = self.popup().into_iter().flat_map(Popup::items).map(|(item, rect)| {
            let label = item.label(Lang::English, self.threats.is_some()).to_string();
            json!({ "label": label, "rect": place(rect), "focus": self.popup().map(Popup::focus) == Some(item) })
        });
        json!({
            "day": battle.day(),
            "winner": self.result().map(|(side, _)| side.name()),
            "turn": battle.turn().name(),
            "funds": Side::BOTH.map(|side| battle.funds(side)),
            "units": Side::BOTH.map(|side| battle.strength(side)),
            "properties": Side::BOTH.map(|side| battle.properties(side).count()),
            "phase": match self.phase {
                Phase::Browse => "browse",
                Phase::Scout(_) => "scout",
                Phase::Route => "route",
                Phase::Menu(_) => "menu",
                Phase::Aim(..) => "aim",
                Phase::Think | Phase::Show(..) => "busy",
                Phase::Over => "over",
            },
            "cursor": self.camera.cursor(),
            "columns": battle.grid().columns(),
            "origin": [corner.x, corner.y],
            "menu": items.collect::<Vec<_>>(),
        })
    }

    fn at_rest(&self) -> bool {
        self.idle_ticks >= LIVELY_TICKS
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn save(&self) -> Value {
        json!(self.game)
    }

    fn opening(&self) -> Option<Value> {
        self.game.own_map.clone().map(|battle| json!(Progress::on_own_map(battle)))
    }
}
