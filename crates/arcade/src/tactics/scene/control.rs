//! What the player's input does in each phase.

use super::super::rules::{Act, Order};
use super::panels::BUTTONS;
use super::popup::{Command, Item, Popup, Reply};
use super::show::Show;
use super::{Phase, Tactics};
use crate::controls::{ALT, EXTRA, NEXT, PREVIOUS};
use crate::prelude::*;

impl Tactics {
    pub(super) fn obey_player(&mut self, tick: &mut Tick, ui: &Ui) {
        if matches!(self.phase, Phase::Browse | Phase::Scout(_) | Phase::Route)
            && self.shortcut(tick)
        {
            return;
        }
        match &mut self.phase {
            Phase::Menu(popup) => match popup.update(tick) {
                Some(Reply::Chosen(item)) => self.choose(item, tick),
                Some(Reply::Dismissed) => self.step_back(tick),
                None => {}
            },
            Phase::Aim(..) => self.aim(tick),
            _ => match (self.camera.steer(tick.input, ui.pointer), &self.phase) {
                (Some(Gesture::Pick(((), cell))), Phase::Route) => self.pick_stop(cell, tick),
                (Some(Gesture::Pick(((), cell))), Phase::Browse) => self.pick(cell, tick),
                (Some(Gesture::Pick(_)), Phase::Scout(_)) => self.step_back(tick),
                (Some(Gesture::Cancel), Phase::Route | Phase::Scout(_)) => self.step_back(tick),
                (Some(Gesture::Hover(_)), _) if ui.prompts.device != Device::Mouse => {
                    tick.play(sounds::MOVE)
                }
                _ => {}
            },
        }
        if let (Phase::Route, Some(plan)) = (&self.phase, &mut self.plan)
            && let Some(route) = plan.reach.route(self.camera.cursor())
        {
            plan.route = route;
        }
    }

    /// Follows the buttons beside the map and their keys. True if one was pressed.
    fn shortcut(&mut self, tick: &mut Tick) -> bool {
        let input = tick.input;
        match input.click().and_then(|at| BUTTONS.hit(at)) {
            Some(button) => self.run(Command::ALL[button], tick),
            None if input.repeated(NEXT) => self.jump_to_ready_unit(true, tick),
            None if input.repeated(PREVIOUS) => self.jump_to_ready_unit(false, tick),
            None if input.pressed(ALT) => self.run(Command::Threats, tick),
            // A slip of the finger must not cost a turn.
            None if input.pressed(EXTRA) && self.ready_units().next().is_some() => {
                self.open_commands(Command::EndTurn, tick);
            }
            None if input.pressed(EXTRA) => self.run(Command::EndTurn, tick),
            None => return false,
        }
        true
    }

    pub(super) fn ready_units(&self) -> impl Iterator<Item = usize> + Clone {
        let units = self.battle().units(self.battle().turn());
        units.filter(|(_, unit)| !unit.done).map(|(cell, _)| cell)
    }

    fn jump_to_ready_unit(&mut self, forward: bool, tick: &mut Tick) {
        let (cursor, len) = (self.camera.cursor(), self.battle().cells().len());
        let (from, back) = (cursor + 1, cursor + len - 1);
        let distance =
            |&cell: &usize| (if forward { cell + len - from } else { back - cell }) % len;
        let Some(cell) = self.ready_units().min_by_key(distance) else {
            return tick.play(sounds::REFUSE);
        };
        (self.plan, self.phase) = (None, Phase::Browse);
        self.camera.jump_to(cell);
        tick.play(sounds::MOVE);
    }

    fn run(&mut self, command: Command, tick: &mut Tick) {
        match command {
            Command::NextUnit => self.jump_to_ready_unit(true, tick),
            Command::Threats => {
                self.threats = self.threats.is_none().then(|| self.all_threats());
                tick.play(sounds::CONFIRM);
            }
            Command::EndTurn => self.commit(Order::EndTurn, tick),
        }
    }

    fn open_commands(&mut self, focus: Command, tick: &mut Tick) {
        let items = Command::ALL.map(Item::Command).into();
        let popup = Popup::new(items, &self.camera, self.camera.cursor());
        (self.plan, self.phase) = (None, Phase::Menu(popup.focused_on(Item::Command(focus))));
        tick.play(sounds::CONFIRM);
    }

    fn pick(&mut self, cell: usize, tick: &mut Tick) {
        let battle = self.battle();
        match battle.unit(cell) {
            Some(unit) if battle.acts(cell, cell).is_empty() => {
                if !unit.kind.is_armed() {
                    return tick.play(sounds::REFUSE);
                }
                self.phase = Phase::Scout(self.threats_of([cell]));
            }
            Some(unit) => {
                self.take_in_hand(cell);
                self.phase = if unit.done { self.action_menu() } else { Phase::Route };
            }
            None if battle.is_yard(cell) => {
                let items = battle.cells()[cell].terrain.products().map(|it| Item::Build(cell, it));
                self.phase = Phase::Menu(Popup::new(items.collect(), &self.camera, cell));
            }
            None if self.ready_units().next().is_some() => {
                return self.open_commands(Command::NextUnit, tick);
            }
            None => return self.open_commands(Command::EndTurn, tick),
        }
        tick.play(sounds::CONFIRM);
    }

    /// Walks to a stop, or to where an enemy can be fired on.
    fn pick_stop(&mut self, cell: usize, tick: &mut Tick) {
        let (Some(plan), battle) = (&self.plan, &self.game.battle) else { return };
        let posts = plan.reach.stops().filter(|&post| {
            battle.is_free_for(plan.from, post) && battle.forecast(plan.from, post, cell).is_some()
        });
        // The end of the arrow if it serves, or else the best cover.
        let post = posts.max_by_key(|&post| {
            (post == plan.to(), battle.cells()[post].terrain.defence(), plan.reach.left(post))
        });
        match post {
            Some(post) => self.walk(post, Some(Act::Attack(cell))),
            None if plan.reach.can_stop(cell) => self.walk(cell, None),
            // With no second button, a click in the dark is the way back.
            None if tick.input.device() == Device::Mouse => return self.step_back(tick),
            None => return tick.play(sounds::REFUSE),
        }
        tick.play(sounds::CONFIRM);
    }

    /// Sends the unit in hand on its way. `then` is what it is going for, if that is known.
    pub(super) fn walk(&mut self, to: usize, then: Option<Act>) {
        if let Some(plan) = &mut self.plan {
            plan.route = plan.reach.route(to).unwrap_or_default();
            self.phase = Phase::Show(Show::Walk(then), 0);
        }
    }

    /// What the unit in hand can do where it has walked to, each with its item in the menu.
    fn options(&self) -> Vec<(Item, Act)> {
        let Some(plan) = &self.plan else { return Vec::new() };
        let acts = self.battle().acts(plan.from, plan.to()).into_iter();
        acts.filter_map(|act| Some((Item::of(act, self.battle().unit(plan.from)?), act))).collect()
    }

    pub(super) fn action_menu(&mut self) -> Phase {
        let mut items: Vec<Item> = self.options().into_iter().map(|(item, _)| item).collect();
        items.dedup();
        match &self.plan {
            Some(plan) if !items.is_empty() => {
                self.camera.follow(plan.to());
                Phase::Menu(Popup::new(items, &self.camera, plan.to()))
            }
            _ => {
                self.plan = None;
                Phase::Browse
            }
        }
    }

    /// Begins to pick among an item's cells, on `first` if that is given.
    pub(super) fn aiming(&mut self, item: Item, first: Option<Act>) -> Phase {
        let options = self.options().into_iter().filter(|option| option.0 == item);
        let acts: Vec<(usize, Act)> = options
            .filter_map(|(_, act)| match act {
                Act::Attack(cell) | Act::Unload(_, cell) => Some((cell, act)),
                _ => None,
            })
            .collect();
        let focus = acts.iter().position(|&(_, act)| Some(act) == first).unwrap_or(0);
        self.camera.follow(acts[focus].0);
        Phase::Aim(acts, focus)
    }

    fn choose(&mut self, item: Item, tick: &mut Tick) {
        match item {
            Item::Fire | Item::Unload(..) => {
                self.phase = self.aiming(item, None);
                tick.play(sounds::CONFIRM);
            }
            Item::Do(act) => self.act(act, tick),
            Item::Build(cell, kind) => self.commit(Order::Build { cell, kind }, tick),
            Item::Command(command) => {
                self.phase = Phase::Browse;
                self.run(command, tick);
            }
        }
    }

    pub(super) fn act(&mut self, act: Act, tick: &mut Tick) {
        if let Some(plan) = &self.plan {
            self.commit(Order::Move { from: plan.from, to: plan.to(), act }, tick);
        }
    }

    fn aim(&mut self, tick: &mut Tick) {
        let (input, Phase::Aim(acts, focus)) = (tick.input, &mut self.phase) else { return };
        let under = |at| acts.iter().position(|&(cell, _)| Some(cell) == self.camera.hit(at));
        let pressed =
            |actions: [Action; 3]| usize::from(actions.iter().any(|&it| input.repeated(it)));
        let (on, back) =
            ([Action::RIGHT, Action::DOWN, NEXT], [Action::LEFT, Action::UP, PREVIOUS]);
        let stepped = (*focus + acts.len() + pressed(on) - pressed(back)) % acts.len();
        let clicked = input.click().map(under);
        let now = clicked.flatten().or(input.pointer_moved().and_then(under)).unwrap_or(stepped);
        let (cell, act) = acts[now];
        let stayed = std::mem::replace(focus, now) == now;
        if !stayed {
            self.camera.follow(cell);
            tick.play(sounds::MOVE);
        }
        if input.pressed(Action::CANCEL) || clicked == Some(None) {
            self.step_back(tick);
        } else if input.pressed(Action::CONFIRM) || (clicked.is_some() && stayed) {
            // A finger cannot hover, so its first tap on a target only shows the forecast.
            self.act(act, tick);
        }
    }

    /// Takes back the last choice.
    fn step_back(&mut self, tick: &mut Tick) {
        tick.play(sounds::CANCEL);
        let can_move = |from| self.game.battle.unit(from).is_some_and(|unit| !unit.done);
        self.phase = match (&self.phase, self.plan.as_ref().map(|plan| plan.from)) {
            (Phase::Aim(..), _) => self.action_menu(),
            (Phase::Menu(_), Some(from)) if can_move(from) => Phase::Route,
            (_, from) => {
                from.inspect(|&from| self.camera.follow(from));
                self.plan = None;
                Phase::Browse
            }
        };
    }
}
