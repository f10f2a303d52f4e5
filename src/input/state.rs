//! The snapshot that a tick sees, and how events are latched into it.

use alloc::{string::String, vec::Vec};
use core::cell::RefCell;

use super::board::Outline;
use super::{Action, Axis, Bindings, Control, Device, Event, Mouse, Pad, SEATS};
use crate::{Point, Rect};

/// A stick nearer to its centre than this is at rest. Worn sticks drift by a tenth or more.
const DEAD_ZONE: f32 = 0.2;
/// An analogue control goes down past the first value and up below the second.
const PRESS_AT: f32 = 0.5;
const RELEASE_AT: f32 = 0.3;
/// How many pixels a mouse may creep while another device is in use.
const CREEP: u32 = 2;

/// Each analogue control, its axis, and the sign of its side of that axis.
const ANALOGUE: [(Pad, Axis, f32); 10] = [
    (Pad::LeftStickLeft, Axis::LeftX, -1.0),
    (Pad::LeftStickRight, Axis::LeftX, 1.0),
    (Pad::LeftStickUp, Axis::LeftY, -1.0),
    (Pad::LeftStickDown, Axis::LeftY, 1.0),
    (Pad::RightStickLeft, Axis::RightX, -1.0),
    (Pad::RightStickRight, Axis::RightX, 1.0),
    (Pad::RightStickUp, Axis::RightY, -1.0),
    (Pad::RightStickDown, Axis::RightY, 1.0),
    (Pad::LeftTrigger, Axis::LeftTrigger, 1.0),
    (Pad::RightTrigger, Axis::RightTrigger, 1.0),
];

/// A control, and the seat of the player whose it is.
type Button = (u8, Control);

#[derive(Clone, Copy, Debug, Default)]
struct Seat {
    axes: [i16; 6],
    plugged: bool,
}

impl Seat {
    /// How far an analogue control is pushed, from 0 at the edge of the dead zone to 1.
    fn push(&self, pad: Pad) -> f32 {
        let Some(&(_, axis, sign)) = ANALOGUE.iter().find(|entry| entry.0 == pad) else {
            return 0.0;
        };
        let raw = |index: usize| f32::from(self.axes[index]) / f32::from(i16::MAX);
        let along = raw(axis as usize) * sign;
        if along <= 0.0 || matches!(axis, Axis::LeftTrigger | Axis::RightTrigger) {
            return along.max(0.0);
        }
        let across = raw(axis as usize ^ 1);
        let radius = libm::sqrtf(along * along + across * across);
        along / radius * ((radius - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
    }
}

/// Every device, as one tick sees it.
///
/// A press reaches exactly one tick, however short it was and however many
/// ticks a frame runs.
///
/// ```
/// # use blitgrid::prelude::*;
/// fn walk(input: &Input, x: &mut f32) {
///     let speed = if input.held(Key::LeftShift) { 4.0 } else { 2.0 };
///     *x += speed * input.axis(Action::LEFT, Action::RIGHT);
/// }
/// ```
#[derive(Debug, Default)]
pub struct Input {
    pub(crate) bounds: Rect,
    pub(crate) bindings: Bindings,
    /// What boards looked like during this tick, for the debug overlay.
    pub(crate) outlines: RefCell<Vec<Outline>>,
    /// With the ticks since each went down.
    held: Vec<(Button, u32)>,
    pressed: Vec<Button>,
    released: Vec<Button>,
    seats: [Seat; SEATS as usize],
    pointer: Option<Point>,
    /// Where the pointer lay when another device took over.
    parked: Option<Point>,
    moved: bool,
    wheel: Point,
    text: String,
    device: Device,
    last_seat: u8,
    pad_lost: bool,
    focus_lost: bool,
    fullscreen_changed: Option<bool>,
    repeat_every: u32,
}

impl Input {
    /// Whether it went down on this tick.
    pub fn pressed(&self, action: impl Into<Action>) -> bool {
        self.press_order(action.into()).is_some()
    }

    /// Whether it is down. A tap between two ticks counts as down for one.
    pub fn held(&self, action: impl Into<Action>) -> bool {
        let action = action.into();
        self.pressed(action) || self.ages(action).next().is_some()
    }

    /// Whether it came up on this tick, with none of its other controls still down.
    pub fn released(&self, action: impl Into<Action>) -> bool {
        let action = action.into();
        self.released.iter().any(|&button| self.does(button, action))
            && self.ages(action).next().is_none()
    }

    /// True on a press, and twelve times a second once it has been held for a third of one.
    pub fn repeated(&self, action: impl Into<Action>) -> bool {
        let (action, every) = (action.into(), self.repeat_every);
        self.pressed(action) || self.ages(action).any(|age| age >= 4 * every && age % every == 0)
    }

    /// How far it is pushed, from 0 to 1. Only sticks and triggers are ever in between.
    pub fn value(&self, action: impl Into<Action>) -> f32 {
        let action = action.into();
        let controls = self.bindings.controls(&action).iter();
        let buttons = controls.flat_map(|&control| (0..SEATS).map(move |seat| (seat, control)));
        let values = buttons.filter(|&button| self.does(button, action)).map(|button| {
            let push = match button {
                (seat, Control::Pad(pad)) => self.seats[usize::from(seat)].push(pad),
                _ => 0.0,
            };
            let down = self.is_down(button) || self.pressed.contains(&button);
            if down && push == 0.0 { 1.0 } else { push }
        });
        values.fold(0.0, f32::max)
    }

    /// Two opposite actions as one value from -1 to 1.
    pub fn axis(&self, negative: impl Into<Action>, positive: impl Into<Action>) -> f32 {
        self.value(positive) - self.value(negative)
    }

    /// The four directions as a step of up to `speed` pixels each way, to the nearest pixel.
    pub fn steer(&self, speed: i32) -> Point {
        let step = |back, on| libm::roundf(speed as f32 * self.axis(back, on)) as i32;
        Point::new(step(Action::LEFT, Action::RIGHT), step(Action::UP, Action::DOWN))
    }

    /// The first control that went down on this tick, for "press a key" and rebinding.
    pub fn any_pressed(&self) -> Option<Control> {
        self.pressed.first().map(|&(_, control)| control)
    }

    /// The pixel under the pointer; `None` on the border or outside the window.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer.filter(|&at| self.bounds.contains(at))
    }

    /// The frame's nearest pixel to the pointer, on a tick when the player moved it.
    pub fn pointer_moved(&self) -> Option<Point> {
        let Point { x, y } = self.pointer.filter(|_| self.moved)?;
        Some(Point::new(x.min(self.bounds.w - 1).max(0), y.min(self.bounds.h - 1).max(0)))
    }

    /// Where in the frame the left button went down on this tick.
    pub fn click(&self) -> Option<Point> {
        self.pointer().filter(|_| self.pressed(Mouse::Left))
    }

    /// The notches that the wheel turned on this tick; right and down are positive.
    pub fn wheel(&self) -> Point {
        self.wheel
    }

    /// What was typed on this tick, by the player's layout and with the system's repeats.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The kind of device that was used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The seat whose device was used last.
    pub fn last_seat(&self) -> u8 {
        self.last_seat
    }

    /// Whether this seat has a pad.
    pub fn has_pad(&self, seat: u8) -> bool {
        self.seats.get(usize::from(seat)).is_some_and(|seat| seat.plugged)
    }

    /// Whether the pad that was in use was unplugged on this tick: the time to pause.
    pub fn pad_lost(&self) -> bool {
        self.pad_lost
    }

    /// Whether the player turned to another window on this tick. Everything is then released.
    pub fn focus_lost(&self) -> bool {
        self.focus_lost
    }

    /// Whether the window took the whole screen (`true`) or gave it back on this tick,
    /// whoever asked it to: a scene, the player with F11, or the system.
    pub fn fullscreen_changed(&self) -> Option<bool> {
        self.fullscreen_changed
    }

    /// Whether a game that runs by itself should pause: [`Action::MENU`] was pressed, or the
    /// pad or the window's focus was lost.
    pub fn wants_pause(&self) -> bool {
        self.pressed(Action::MENU) || self.pad_lost || self.focus_lost
    }

    /// What an action is bound to now.
    pub fn controls(&self, action: Action) -> Vec<Control> {
        self.bindings.controls(&action).into()
    }

    /// What to tell the player to press, on the device in use: `"Enter"`, `"A"`, `"Click"`.
    pub fn prompt(&self, action: Action) -> &'static str {
        // Only the first seat has a keyboard and a mouse.
        let device = if action.seat.unwrap_or(0) == 0 { self.device } else { Device::Pad };
        if device == Device::Mouse && action.name() == Action::CONFIRM.name() {
            return Control::Mouse(Mouse::Left).label();
        }
        // A player at the mouse is nearer to the keys than to a pad, and the other way round.
        let far =
            |control: &&Control| (control.device() != device, control.device() == Device::Pad);
        self.bindings.controls(&action).iter().min_by_key(far).map_or("", |control| control.label())
    }

    /// Where among this tick's presses it came.
    pub(crate) fn press_order(&self, action: Action) -> Option<usize> {
        self.pressed.iter().position(|&button| self.does(button, action))
    }

    fn does(&self, (seat, control): Button, action: Action) -> bool {
        action.seat.is_none_or(|only| only == seat)
            && self.bindings.controls(&action).contains(&control)
    }

    fn ages(&self, action: Action) -> impl Iterator<Item = u32> {
        self.held.iter().filter(move |held| self.does(held.0, action)).map(|held| held.1)
    }

    fn is_down(&self, button: Button) -> bool {
        self.held.iter().any(|held| held.0 == button)
    }
}

/// The runner's side.
impl Input {
    pub(crate) fn new(bounds: Rect, ticks_per_second: f64) -> Self {
        let repeat_every = ((ticks_per_second / 12.0 + 0.5) as u32).max(1);
        Self { bounds, repeat_every, ..Self::default() }
    }

    /// Whether nothing is held or pushed.
    pub(crate) fn is_idle(&self) -> bool {
        let centred = |seat: &Seat| ANALOGUE.iter().all(|entry| seat.push(entry.0) == 0.0);
        self.held.is_empty() && self.seats.iter().all(centred)
    }

    pub(crate) fn begin_tick(&mut self) {
        self.held.iter_mut().for_each(|(_, age)| *age = age.saturating_add(1));
        self.pressed.clear();
        self.released.clear();
        self.text.clear();
        self.outlines.get_mut().clear();
        (self.moved, self.pad_lost, self.focus_lost) = (false, false, false);
        (self.wheel, self.fullscreen_changed) = (Point::ZERO, None);
    }

    /// Whether an event fits into this tick. One that would hide an earlier
    /// event, as a second tap or a move after a click does, waits for the next.
    pub(crate) fn has_room_for(&self, event: Event) -> bool {
        if let Some((seat, control, down)) = event.as_button() {
            return !(down && self.released.contains(&(seat, control)));
        }
        match event {
            Event::Pointer(_) | Event::Resting(_) => {
                let mut changed = self.pressed.iter().chain(&self.released);
                !changed.any(|(_, control)| control.device() == Device::Mouse)
            }
            Event::Axis(seat, axis, _) => !ANALOGUE.iter().any(|&(pad, own, _)| {
                let button = (seat, Control::Pad(pad));
                own == axis && self.pressed.contains(&button) && self.released.contains(&button)
            }),
            _ => true,
        }
    }

    pub(crate) fn apply(&mut self, event: Event) {
        if let Some((seat, control, down)) = event.as_button() {
            return self.set((seat, control), down);
        }
        match event {
            Event::Axis(seat, axis, value) => self.move_axis(seat, axis, value),
            Event::Pointer(to) => {
                self.pointer = Some(to);
                let near = |at: Point| at.x.abs_diff(to.x).max(at.y.abs_diff(to.y)) <= CREEP;
                if !self.parked.is_some_and(near) {
                    self.moved = true;
                    self.take_over(0, Device::Mouse);
                }
            }
            Event::Resting(at) => {
                self.pointer = at;
                self.parked = self.parked.and(at);
            }
            Event::Wheel(by) => {
                self.wheel += by;
                self.take_over(0, Device::Mouse);
            }
            Event::Text(character) => self.text.push(character),
            Event::Plug(seat, plugged) => {
                self.seats[usize::from(seat)] = Seat { plugged, ..Seat::default() };
                self.release(|(own, control)| own == seat && control.device() == Device::Pad);
                if !plugged && (self.device, self.last_seat) == (Device::Pad, seat) {
                    self.pad_lost = true;
                    self.take_over(0, Device::Keyboard);
                }
            }
            Event::Blur => {
                self.focus_lost = true;
                self.seats.iter_mut().for_each(|seat| seat.axes = [0; 6]);
                self.release(|_| true);
            }
            Event::Fullscreen(on) => self.fullscreen_changed = Some(on),
            Event::Key(..) | Event::Mouse(..) | Event::Pad(..) => {}
        }
    }

    fn move_axis(&mut self, seat: u8, axis: Axis, value: i16) {
        let before = self.seats[usize::from(seat)];
        self.seats[usize::from(seat)].axes[axis as usize] = value;
        for (pad, ..) in ANALOGUE {
            let push = self.seats[usize::from(seat)].push(pad);
            if push != before.push(pad) && !(RELEASE_AT..PRESS_AT).contains(&push) {
                self.set((seat, Control::Pad(pad)), push >= PRESS_AT);
            }
        }
    }

    fn set(&mut self, button: Button, down: bool) {
        if !down {
            self.release(|held| held == button);
        } else if !self.is_down(button) {
            self.held.push((button, 0));
            self.pressed.push(button);
            self.take_over(button.0, button.1.device());
        }
    }

    fn release(&mut self, which: impl Fn(Button) -> bool) {
        let gone = self.held.extract_if(.., |held| which(held.0));
        self.released.extend(gone.map(|held| held.0));
    }

    fn take_over(&mut self, seat: u8, device: Device) {
        (self.last_seat, self.device) = (seat, device);
        self.parked = self.pointer.filter(|_| device != Device::Mouse);
    }
}
