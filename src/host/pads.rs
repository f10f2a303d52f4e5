//! Gamepads through gilrs, with its faults worked around.

use std::vec::Vec;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Button, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder};

use super::seats::{Connection, Seats};
use super::warn;
use crate::{Axis, Event, Pad, Rumble, SEATS};

/// gilrs starts and stops its motors on a beat of this many milliseconds.
const RUMBLE_BEAT: u32 = 50;
/// Each gilrs instance with rumble leaves a thread and its pads' files behind for good.
/// Past this many fresh starts, as with a loose cable, the pads go on without rumble.
const MOST_RESTARTS: u32 = 16;

pub(super) struct Pads {
    gilrs: Gilrs,
    seats: Seats,
    /// In a page gilrs goes on listing these, by what the browser last said of them.
    unplugged: Vec<GamepadId>,
    /// An effect stops when it is dropped.
    effects: [Option<Effect>; SEATS as usize],
    events: Vec<Event>,
    /// Whether the last event is a trigger's press or release, for which a value may follow.
    guessed: bool,
    restarts: u32,
}

impl Pads {
    /// With no gamepad system the game plays on without one.
    pub(super) fn open() -> Option<Self> {
        // This reads the mappings in SDL_GAMECONTROLLERCONFIG too.
        let gilrs =
            Gilrs::new().map_err(|cause| warn(format_args!("no gamepads: {cause}"))).ok()?;
        let (seats, unplugged, effects, events) = Default::default();
        let mut pads =
            Self { gilrs, seats, unplugged, effects, events, guessed: false, restarts: 0 };
        pads.seat_all();
        Some(pads)
    }

    /// What has happened since the last call.
    pub(super) fn poll(&mut self) -> impl Iterator<Item = Event> {
        let mut plugged = false;
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            if matches!(event, EventType::Connected | EventType::Disconnected) {
                plugged = true;
                self.unplugged.retain(|&other| other != id);
                self.unplugged.extend((event == EventType::Disconnected).then_some(id));
                self.seat_all();
            } else if let Some(seat) = self.seats.of(&connection(self.gilrs.gamepad(id))) {
                self.translate(seat, event);
            }
        }
        if plugged && cfg!(target_os = "linux") {
            self.catch_up();
        }
        self.events.drain(..)
    }

    pub(super) fn rumble(&mut self, Rumble { seat, strength, ticks }: Rumble, rate: f64) {
        let own =
            |pad: Gamepad| pad.is_ff_supported() && self.seats.of(&connection(pad)) == Some(seat);
        let Some((id, _)) = self.gilrs.gamepads().find(|(_, pad)| own(*pad)) else { return };
        let milliseconds = (f64::from(ticks) * 1000.0 / rate).min(60_000.0) as u32;
        let length = Ticks::from_ms(milliseconds.max(RUMBLE_BEAT));
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(length))
            .gamepads(&[id])
            .finish(&mut self.gilrs);
        // It fails only for a pad that has just gone, which needs no shaking.
        self.effects[usize::from(seat)] = effect.ok().filter(|effect| effect.play().is_ok());
    }

    fn seat_all(&mut self) {
        self.seats
            .sync(&connections(&self.gilrs, &self.unplugged), |event| self.events.push(event));
    }

    /// On Linux gilrs takes one hot-plug from its queue per wake-up, so two between
    /// polls leave it behind for good. A second, throwaway instance lists the pads
    /// that are really there, and when they differ we start afresh.
    fn catch_up(&mut self) {
        let scout =
            GilrsBuilder::new().with_force_feedback(false).add_included_mappings(false).build();
        let rumbles = self.restarts < MOST_RESTARTS;
        if scout.is_ok_and(|scout| connections(&scout, &[]) != connections(&self.gilrs, &[]))
            && let Ok(fresh) = GilrsBuilder::new().with_force_feedback(rumbles).build()
        {
            self.restarts += u32::from(rumbles);
            (self.gilrs, self.unplugged, self.effects) = (fresh, Vec::new(), Default::default());
            self.seat_all();
            // The new instance would not report the release of a hat that it never saw pressed.
            let hat = [Pad::Up, Pad::Down, Pad::Left, Pad::Right];
            self.events
                .extend((0..SEATS).flat_map(|seat| hat.map(|way| Event::Pad(seat, way, false))));
        }
    }

    fn translate(&mut self, seat: u8, event: EventType) {
        let scaled =
            |axis, value: f32| Event::Axis(seat, axis, (value * f32::from(i16::MAX)) as i16);
        let guessed = core::mem::take(&mut self.guessed);
        let translated = match event {
            EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                let down = matches!(event, EventType::ButtonPressed(..));
                // A trigger's press can come with no value, so it stands in for one.
                self.guessed = trigger(button).is_some();
                let as_axis = trigger(button).map(|axis| scaled(axis, u8::from(down).into()));
                as_axis.or(pad_button(button).map(|button| Event::Pad(seat, button, down)))
            }
            EventType::ButtonChanged(button, value, _) => trigger(button).map(|axis| {
                self.events.pop_if(|last| {
                    guessed && matches!(*last, Event::Axis(s, a, _) if (s, a) == (seat, axis))
                });
                scaled(axis, value)
            }),
            EventType::AxisChanged(axis, value, _) => match axis {
                gilrs::Axis::LeftStickX => Some(scaled(Axis::LeftX, value)),
                gilrs::Axis::LeftStickY => Some(scaled(Axis::LeftY, -value)),
                gilrs::Axis::RightStickX => Some(scaled(Axis::RightX, value)),
                gilrs::Axis::RightStickY => Some(scaled(Axis::RightY, -value)),
                _ => None,
            },
            _ => None,
        };
        self.events.extend(translated);
    }
}

fn connection(pad: Gamepad) -> Connection {
    #[cfg(target_os = "linux")]
    let port = gilrs::LinuxGamepadExt::devpath(&pad).to_string_lossy().into_owned();
    #[cfg(not(target_os = "linux"))]
    let port = std::format!("{}", pad.id());
    Connection { model: pad.uuid(), port }
}

fn connections(gilrs: &Gilrs, unplugged: &[GamepadId]) -> Vec<Connection> {
    let present = gilrs.gamepads().filter(|(id, _)| !unplugged.contains(id));
    let mut all: Vec<_> = present.map(|(_, pad)| connection(pad)).collect();
    all.sort_by(|a, b| (a.port.len(), &a.port).cmp(&(b.port.len(), &b.port)));
    all
}

fn trigger(button: Button) -> Option<Axis> {
    match button {
        Button::LeftTrigger2 => Some(Axis::LeftTrigger),
        Button::RightTrigger2 => Some(Axis::RightTrigger),
        _ => None,
    }
}

fn pad_button(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::LeftThumb => Pad::LeftStick,
        Button::RightThumb => Pad::RightStick,
        _ => return None,
    })
}
