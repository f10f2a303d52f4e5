//! What plays out between orders: walks, fights, captures and the banner of a new turn.

use super::super::rules::{Act, Battle, CAPTURE_POINTS, Kind, Movement, Order, Unit};
use super::super::sheets::{self, TILE};
use super::super::{landscape, words};
use super::camera::FIELD;
use super::popup::Item;
use super::{Phase, Tactics};
use crate::palette::{GOLD, GREY, INK, ORANGE, PAPER, RED, YELLOW};
use crate::prelude::*;
use crate::theme::{BODY, LARGE};

const STEP_TICKS: u32 = 4;
/// The computer's unit is pointed at for this long before it sets off.
const POINTING_TICKS: u32 = 8;
const FLIGHT_TICKS: u32 = 10;
/// From one shot to the answer.
const BLOW_TICKS: u32 = 32;
const CAPTURE_TICKS: u32 = 36;
const BANNER_TICKS: u32 = 60;
const ARRIVAL_TICKS: u32 = 14;

const DAMAGE: TextStyle = TextStyle::new(PAPER).scale(2).outline(INK).center();

const DAWN: Tune = Tune::new("t200 l16 v8 q7 @pulse o4 g >c e g8 e g4 ; l8 @triangle o3 c. g. >c4");
const CAPTURING: Tone = Tone::square(330.0, 0.3).slide(660.0).duty(0.25).fade().volume(0.5);
const BUILT: Tune = Tune::new("t260 l16 v8 @pulse @pluck o4 c g >c g8");
const RIFLE: Tone = Tone::noise(9000.0, 0.1).fade().volume(0.5);
const CANNON: Tone = Tone::noise(2500.0, 0.16).slide(900.0).fade().volume(0.7);
const HIT: Tone = Tone::noise(1800.0, 0.2).slide(600.0).fade().volume(0.8);
const DESTROYED: Tone = Tone::noise(1400.0, 0.55).slide(500.0).fade();

#[derive(Clone, Copy)]
pub enum Show {
    Banner,
    /// The unit in hand follows its route, and then does this if it is known.
    Walk(Option<Act>),
    Fight(Fight),
    /// The points spent on a cell go from one number to another.
    Capture(usize, u8, u8),
    /// A unit has been built in this cell.
    Built(usize),
    /// A ferry in the first cell has put a unit ashore on the second.
    Landed(usize, usize),
    /// A unit has come to rest.
    Halt,
}

/// The attacker and then the defender: each one's cell, itself before the fight,
/// and the damage that it does if it fires.
#[derive(Clone, Copy)]
pub struct Fight([(usize, Unit, Option<u8>); 2]);

impl Fight {
    fn new(battle: &Battle, from: usize, to: usize, target: usize) -> Option<Self> {
        let forecast = battle.forecast(from, to, target)?;
        let attacker = (to, battle.unit(from)?, Some(forecast.damage));
        Some(Self([attacker, (target, battle.unit(target)?, forecast.counter)]))
    }

    /// The shot being fired at an age: from which cell, at which, at whom, and its damage.
    fn blow(&self, age: u32) -> Option<(usize, usize, Unit, u8)> {
        let turn = (age / BLOW_TICKS) as usize;
        let &(from, _, damage) = self.0.get(turn)?;
        let (to, victim, _) = self.0[1 - turn];
        Some((from, to, victim, damage?))
    }

    /// One of the two as it looks at an age, if it is in this cell: `Some(None)` once destroyed.
    pub fn unit(&self, cell: usize, age: u32) -> Option<Option<Unit>> {
        let which = self.0.iter().position(|fighter| fighter.0 == cell)?;
        let (unit, shooter) = (self.0[which].1, 1 - which);
        let landed = age >= shooter as u32 * BLOW_TICKS + FLIGHT_TICKS;
        let health = unit.health - self.0[shooter].2.filter(|_| landed).unwrap_or(0);
        Some((health > 0).then_some(Unit { health, ..unit }))
    }
}

impl Show {
    /// What will be shown of an order that is about to be carried out.
    pub fn of(battle: &Battle, order: Order) -> Self {
        match order {
            Order::EndTurn => Self::Banner,
            Order::Build { cell, .. } => Self::Built(cell),
            Order::Move { from, to, act } => match (act, battle.unit(from)) {
                (Act::Attack(target), _) => {
                    Fight::new(battle, from, to, target).map_or(Self::Halt, Self::Fight)
                }
                (Act::Capture, Some(unit)) => {
                    let before = if from == to { unit.capture } else { 0 };
                    Self::Capture(to, before, (before + unit.hp()).min(CAPTURE_POINTS))
                }
                (Act::Unload(_, cell), _) => Self::Landed(to, cell),
                _ => Self::Halt,
            },
        }
    }
}

fn footstep(kind: Kind) -> Tone {
    match kind.movement() {
        Movement::Foot | Movement::Mech => Tone::noise(3000.0, 0.03),
        Movement::Tread | Movement::Tyre => Tone::square(70.0, 0.06).duty(0.25),
        Movement::Ship => Tone::noise(6000.0, 0.08),
        Movement::Air => Tone::noise(700.0, 0.04),
    }
    .fade()
    .volume(0.3)
}

impl Tactics {
    /// Plays one tick of the show, and goes on to the next phase at its end.
    pub(super) fn play_show(&mut self, tick: &mut Tick) {
        let Phase::Show(show, age) = self.phase else { return };
        let by_player = self.computer().is_none();
        if !by_player && !self.camera.is_settled() && age == 0 {
            return;
        }
        self.phase = Phase::Show(show, age + 1);
        let (length, opening) = match show {
            Show::Walk(then) => return self.play_walk(then, age, tick),
            Show::Fight(fight) => return self.play_fight(fight, age, tick),
            Show::Banner if self.battle().result().is_some() => (0, None),
            Show::Banner if tick.input.any_pressed().is_some() && age > 0 => (0, None),
            Show::Banner => (BANNER_TICKS, Some(DAWN)),
            Show::Capture(_, _, after) => {
                match age {
                    0 => tick.play(CAPTURING),
                    20 if after == CAPTURE_POINTS => tick.play(sounds::GOOD),
                    _ => {}
                }
                (CAPTURE_TICKS, None)
            }
            Show::Built(_) => (ARRIVAL_TICKS, Some(BUILT)),
            Show::Landed(..) => (ARRIVAL_TICKS, Some(sounds::CONFIRM)),
            Show::Halt => (0, by_player.then_some(sounds::CONFIRM)),
        };
        if let (0, Some(tune)) = (age, opening) {
            tick.play(tune);
        }
        if age >= length {
            self.phase = self.awaiting();
            if let (Show::Landed(ferry, _), true) = (show, by_player) {
                self.take_in_hand(ferry);
                self.phase = self.action_menu();
            }
        }
    }

    /// The ticks of a walk that the unit has been moving for.
    fn walked(&self, age: u32) -> u32 {
        age.saturating_sub(if self.computer().is_some() { POINTING_TICKS } else { 0 })
    }

    fn play_walk(&mut self, then: Option<Act>, age: u32, tick: &mut Tick) {
        let (Some(plan), walked) = (&self.plan, self.walked(age + 1)) else { return };
        if let Some(&next) = plan.route.get((walked / STEP_TICKS) as usize + 1) {
            if let Some(unit) = self.battle().unit(plan.from).filter(|_| walked % STEP_TICKS == 1) {
                tick.play(footstep(unit.kind));
                if self.computer().is_some() {
                    self.camera.follow(next);
                }
            }
        } else if walked > 0 {
            match then {
                Some(act) if self.computer().is_some() => self.act(act, tick),
                Some(_) => self.phase = self.aiming(Item::Fire, then),
                None => self.phase = self.action_menu(),
            }
        }
    }

    fn play_fight(&mut self, fight: Fight, age: u32, tick: &mut Tick) {
        let Some((_, cell, victim, damage)) = fight.blow(age) else {
            self.camera.follow(fight.0[0].0);
            self.phase = self.awaiting();
            return;
        };
        match age % BLOW_TICKS {
            0 => {
                let (_, gunner, _) = fight.0[(age / BLOW_TICKS) as usize];
                tick.play(if matches!(gunner.kind, Kind::Infantry | Kind::Scout) {
                    RIFLE
                } else {
                    CANNON
                });
                self.camera.follow(cell);
            }
            FLIGHT_TICKS => {
                let fatal = damage == victim.health;
                tick.play(if fatal { DESTROYED } else { HIT });
                if self.computers.contains(&None) {
                    tick.rumble(if fatal { 0.7 } else { 0.3 }, if fatal { 14 } else { 6 });
                }
            }
            _ => {}
        }
    }

    /// Where the walking unit is, and whether it is heading left or right.
    pub(super) fn walker(&self, route: &[usize], age: u32) -> (Point, i32) {
        let (cells, walked) = (landscape::cells(self.battle()), self.walked(age));
        let place = |step: u32| cells.rect(route[(step as usize).min(route.len() - 1)]).origin();
        let (from, to) = (place(walked / STEP_TICKS), place(walked / STEP_TICKS + 1));
        let along = (walked % STEP_TICKS) as f32 / STEP_TICKS as f32;
        (from.lerp(to, along), (to.x - from.x).signum())
    }

    /// How far the map is jolted by a unit's destruction.
    pub(super) fn jolt(&self) -> Point {
        let Phase::Show(Show::Fight(fight), age) = self.phase else { return Point::ZERO };
        let fatal = fight.blow(age).is_some_and(|(.., victim, damage)| damage == victim.health);
        match (age % BLOW_TICKS).checked_sub(FLIGHT_TICKS) {
            Some(since @ ..10) if fatal => Point::new([2, -2, -1, 1][since as usize % 4], 0),
            _ => Point::ZERO,
        }
    }

    /// Draws the part of a show that lies on the map.
    pub(super) fn draw_show(&self, canvas: &mut Canvas, show: Show, age: u32) {
        let cells = landscape::cells(self.battle());
        match show {
            Show::Fight(fight) => {
                let Some((from, to, victim, damage)) = fight.blow(age) else { return };
                let (from, to) = (cells.rect(from).center(), cells.rect(to).center());
                match (age % BLOW_TICKS).checked_sub(FLIGHT_TICKS) {
                    None => shell(canvas, from, to, age % BLOW_TICKS),
                    Some(since) => {
                        let left = Unit { health: victim.health - damage, ..victim };
                        blast(canvas, to, since as i32, if left.health == 0 { 15 } else { 8 });
                        let top = (to.y - 20 - (since as i32).min(10)).max(canvas.visible().y + 2);
                        let lost = format_args!("-{}", victim.hp() - left.hp());
                        canvas.text_with(lost, (to.x, top), DAMAGE);
                    }
                }
            }
            Show::Capture(cell, before, after) => {
                let points = (u32::from(before) + age / 2).min(after.into()) as i32;
                let cell = cells.rect(cell);
                let y =
                    if cell.y - 10 < canvas.visible().y { cell.bottom() + 3 } else { cell.y - 8 };
                let bar = Rect::new(cell.x + 2, y, CAPTURE_POINTS.into(), 5);
                canvas.fill_rect(bar.inset(-2), INK);
                canvas.fill_rect(bar, GREY.dark);
                canvas.fill_rect(Rect { w: points, ..bar }, GOLD);
                if points == bar.w {
                    ripple(canvas, cell, age.saturating_sub(20));
                }
            }
            Show::Built(cell) | Show::Landed(_, cell) => ripple(canvas, cells.rect(cell), age),
            Show::Banner | Show::Walk(_) | Show::Halt => {}
        }
    }

    pub(super) fn draw_banner(&self, canvas: &mut Canvas, ui: &Ui, age: u32) {
        let (battle, side) = (self.battle(), self.battle().turn());
        let opening = (age.min(BANNER_TICKS.saturating_sub(age)) as i32 * 12).min(72);
        let (band, colors) = (FIELD.centered(FIELD.w, opening), sheets::colors(side));
        canvas.fill_rect(band, colors.light);
        canvas.fill_rect(Rect { y: band.y + 2, h: band.h - 4, ..band }, colors.deep);
        if opening < 72 {
            return;
        }
        let line = |y, h| Rect { y: band.y + y, h, ..band };
        let style = LARGE.scale(2).shadow(INK).center();
        ui.text(canvas, ui.fill(Text("Day {0}", "{0}日目"), &[&battle.day()]), line(8, 38), style);
        let text = Text("{0}'s turn   Income +{1}", "{0}の番   収入 +{1}");
        let values: [&dyn std::fmt::Display; 2] = [&ui.tr(words::side(side)), &battle.income(side)];
        ui.text(canvas, ui.fill(text, &values), line(50, 14), BODY.center());
        for x in [-120, 120] {
            ui.art.tactics.emblem(canvas, band.center() + (x, 0), side, 4);
        }
    }
}

/// A shell in flight. One that goes far goes high.
fn shell(canvas: &mut Canvas, from: Point, to: Point, age: u32) {
    let range = (from.x - to.x).abs() + (from.y - to.y).abs() - TILE;
    let place = |age: u32| {
        let height = range * (age * (FLIGHT_TICKS - age)) as i32 / 60;
        from.lerp(to, age as f32 / FLIGHT_TICKS as f32) - (0, height)
    };
    if age < 4 {
        canvas.fill_circle(
            from + ((to.x - from.x).signum() * 9, (to.y - from.y).signum() * 9),
            6 - age as i32,
            YELLOW.light,
        );
    }
    canvas.fill_circle(place(age), 3, INK);
    canvas.fill_circle(place(age), 2, GOLD);
}

/// Balls of fire that spread, cool to smoke and shrink away.
fn blast(canvas: &mut Canvas, middle: Point, age: i32, size: i32) {
    const WAYS: [(i32, i32); 7] = [(0, 0), (9, 2), (4, -8), (-6, -7), (-9, 1), (-4, 7), (5, 7)];
    let shades = [PAPER, YELLOW.base, ORANGE.base, RED.base, GREY.dark, GREY.deep];
    let (spread, radius) = (size * (age + 4).min(14) / 14, size * (20 - age).min(4 + 3 * age) / 26);
    for (inset, cooling) in [(0, 1), (2, 0)] {
        let color = shades[((age / 4 + cooling) as usize).min(shades.len() - 1)];
        for (x, y) in WAYS.into_iter().filter(|_| radius > inset) {
            canvas.fill_circle(
                middle + (x * spread / 12, y * spread / 12 - age / 4),
                radius - inset,
                color,
            );
        }
    }
}

fn ripple(canvas: &mut Canvas, cell: Rect, age: u32) {
    let color = PAPER.with_alpha(255u32.saturating_sub(age * 18) as u8);
    canvas.stroke_round_rect_with(cell.inset(-(age as i32) / 2), 6, 2, color);
}
