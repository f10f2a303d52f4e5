//! Random input. Much of it is aimed, since blind input would never get far into a game.

use blitgrid::prelude::*;
use blitgrid::{Axis, Event, SEATS};
use blitgrid_arcade::shogi::{Kind, Move, Position};
use blitgrid_arcade::tactics::sheets::TILE;

use super::pad;
use super::run::Run;
use crate::shogi::scene::{cell, slot};
use crate::{Game, Value, hand, rect};

/// The arcade's own actions, which are found by name once they are rebound.
const ALT: Action = Action::new("alt", &[Control::Key(Key::X), Control::Pad(Pad::West)]);
const NEXT: Action = Action::new("next", &[Control::Key(Key::E), Control::Pad(Pad::RightBumper)]);
const USEFUL: [Action; 11] = {
    use Action as A;
    let (up, down, left, right, confirm) = (A::UP, A::DOWN, A::LEFT, A::RIGHT, A::CONFIRM);
    [up, down, left, right, confirm, confirm, confirm, confirm, A::CANCEL, ALT, NEXT]
};

pub struct Monkey {
    rng: Rng,
    /// Events to come, each with the ticks until then.
    plan: Vec<(u32, Event)>,
}

impl Monkey {
    pub fn new(rng: Rng) -> Self {
        Self { rng, plan: Vec::new() }
    }

    /// Begins one deed, and returns the ticks that it ran. Deeds overlap, and some share a tick.
    pub fn act(&mut self, run: &mut Run, state: &Value) -> u64 {
        let (start, seat) = (run.ticks(), self.rng.range(0..SEATS));
        let mut ticks = self.rng.range(0..6);
        match self.rng.range(0..1000) {
            0..300 => {
                let controls = run.input().controls(self.any(&USEFUL));
                let control = self.any(&controls);
                self.press(control, seat, run, state);
            }
            300..400 => {
                let [key, pad] =
                    [Control::Key(self.any(Key::ALL)), Control::Pad(self.any(Pad::ALL))];
                let mouse = Control::Mouse(self.any(Mouse::ALL));
                let control = self.any(&[key, pad, pad, mouse]);
                self.press(control, seat, run, state);
            }
            400..700 => ticks = ticks.max(self.aim(run, state)),
            700..740 => {
                let (from, to) = (self.anywhere(), self.anywhere());
                let button = self.any(&[Mouse::Left, Mouse::Left, Mouse::Middle]);
                self.drag(button, from, to);
            }
            740..800 => {
                let at = self.anywhere();
                self.plan.push((0, Event::Pointer(at)));
            }
            800..850 => {
                let (axis, value) = (self.any(Axis::ALL), self.rng.range(i16::MIN..=i16::MAX));
                let (ticks, drift) = (self.rng.range(0..30), self.rng.range(-4000..4000));
                self.plan.extend([
                    (0, Event::Axis(seat, axis, value)),
                    (ticks, Event::Axis(seat, axis, drift)),
                ]);
            }
            850..880 => {
                let notches = [(); 2].map(|()| self.any(&[-1, 0, 0, 1, 3, i32::MIN, i32::MAX]));
                self.plan.push((0, Event::Wheel(Point::new(notches[0], notches[1]))));
            }
            880..900 => {
                let character = self.any(&['a', 'Z', ' ', '{', 'が', '\u{3099}', '🎴']);
                self.plan.push((0, Event::Text(character)));
            }
            900..905 => self.plan.push((0, Event::Plug(seat, true))),
            905 => self.plan.push((0, Event::Plug(seat, false))),
            906 => self.plan.push((0, Event::Blur)),
            907 => {
                let on = self.rng.chance(0.5);
                self.plan.push((0, Event::Fullscreen(on)));
            }
            908..912 => {
                let at = Some(self.anywhere()).filter(|_| self.rng.chance(0.5));
                self.plan.push((0, Event::Resting(at)));
            }
            912..925 => {
                (0..self.rng.range(30..120)).for_each(|_| self.tick(run));
                run.check_rest();
            }
            _ => {}
        }
        (0..ticks).for_each(|_| self.tick(run));
        run.ticks() - start
    }

    /// Takes its hands off every device.
    pub fn let_go(&mut self, run: &mut Run) {
        self.plan.clear();
        let keys = Key::ALL.iter().map(|&key| Event::Key(key, false));
        let buttons = Mouse::ALL.iter().map(|&button| Event::Mouse(button, false));
        let pads =
            (0..SEATS).flat_map(|seat| Pad::ALL.iter().map(move |&it| pad::event(seat, it, false)));
        keys.chain(buttons)
            .chain(pads)
            .collect::<Vec<_>>()
            .chunks(64)
            .for_each(|events| run.send(events));
    }

    fn tick(&mut self, run: &mut Run) {
        let due: Vec<_> = self.plan.extract_if(.., |(wait, _)| *wait == 0).map(|it| it.1).collect();
        self.plan.iter_mut().for_each(|(wait, _)| *wait -= 1);
        run.send(&due);
    }

    fn any<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.range(0..items.len())]
    }

    fn within(&mut self, area: Rect) -> Point {
        Point::new(self.rng.range(area.x..area.right()), self.rng.range(area.y..area.bottom()))
    }

    /// In the frame or on its border, and now and then as far off as can be.
    fn anywhere(&mut self) -> Point {
        if self.rng.chance(0.02) {
            return Point::new(self.any(&[i32::MIN, i32::MAX]), self.any(&[i32::MIN, 0, i32::MAX]));
        }
        self.within(Rect::new(0, 0, 640, 360).inset(-12))
    }

    fn press(&mut self, control: Control, seat: u8, run: &Run, state: &Value) {
        let does = |action| run.input().controls(action).contains(&control);
        let real_time = run.arcade().game() == Some(Game::Breakout);
        let pauses = does(Action::MENU) || (real_time && does(Action::CANCEL));
        if pauses && state["screen"] == "game" && self.rng.chance(0.95) {
            return;
        }
        let event = |down| match control {
            Control::Key(key) => Event::Key(key, down),
            Control::Mouse(button) => Event::Mouse(button, down),
            Control::Pad(control) => pad::event(seat, control, down),
        };
        let held = self.any(&[0, 0, 1, 2, 2, 5, 5, 40]);
        self.plan.extend([(0, event(true)), (held, event(false))]);
    }

    /// Returns the ticks that it takes. With no hover before it, it is a finger's.
    fn drag(&mut self, button: Mouse, from: Point, to: Point) -> u32 {
        let (hover, held) = (self.rng.range(0..2), self.rng.range(0..3));
        self.plan.extend([(0, Event::Pointer(from)), (hover, Event::Mouse(button, true))]);
        let end = hover + held;
        self.plan.extend([(end, Event::Pointer(to)), (end, Event::Mouse(button, false))]);
        end + 2
    }

    /// Points where a player might, and returns the ticks that it takes.
    fn aim(&mut self, run: &Run, state: &Value) -> u32 {
        let list = |name| state[name].as_array().into_iter().flatten();
        let mut places: Vec<Rect> = hand::buttons(state).into_iter().map(|it| it.1).collect();
        if places.is_empty() {
            places.extend(list("cells").map(rect).chain(list("menu").map(|it| rect(&it["rect"]))));
        }
        let from = match run.arcade().game() {
            _ if !places.is_empty() => {
                let place = self.any(&places);
                self.within(place)
            }
            Some(Game::Breakout) => {
                let x = state["balls"][0][0].as_i64().unwrap_or(320) as i32;
                self.within(Rect::new(x - 25, 100, 50, 200))
            }
            Some(Game::Shogi) if self.rng.chance(0.9) => return self.move_a_piece(state),
            Some(Game::Tactics) if self.rng.chance(0.9) => {
                let [x, y]: [i32; 2] = serde_json::from_value(state["origin"].clone()).unwrap();
                let [cursor, columns] =
                    ["cursor", "columns"].map(|it| state[it].as_i64().unwrap() as i32);
                let corner = Point::new(x + cursor % columns * TILE, y + cursor / columns * TILE);
                self.within(Rect::new(corner.x, corner.y, TILE, TILE).inset(-3 * TILE))
            }
            _ => self.anywhere(),
        };
        self.drag(Mouse::Left, from, from)
    }

    /// Drags a legal move, on a board that may well be the other way round.
    fn move_a_piece(&mut self, state: &Value) -> u32 {
        let position: Position = state["sfen"].as_str().unwrap().parse().unwrap();
        let moves = position.legal_moves();
        if moves.is_empty() {
            return 0;
        }
        let (play, near) = (self.any(&moves), self.any(&blitgrid_arcade::shogi::Side::BOTH));
        let from = match play {
            Move::Step { from, .. } => cell(from.seen_by(near)),
            Move::Drop { .. } => slot(self.any(&Kind::IN_HAND)),
        };
        self.drag(Mouse::Left, from.center(), cell(play.to().seen_by(near)).center())
    }
}
