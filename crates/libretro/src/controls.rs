//! libretro reports where each control is. A game wants to hear what has changed.

use std::ffi::{CStr, c_uint};
use std::mem;

use blitgrid::{Axis, Event, Key, Mouse, Pad, Point, SEATS};
use blitgrid_arcade::{HEIGHT, WIDTH};

use crate::frontend::{ANALOG, Frontend, JOYPAD, KEYBOARD, MOUSE, POINTER};

/// In the order of the RetroPad's numbers, each with what the arcade uses it for.
pub const BUTTONS: [(Pad, &CStr); 16] = [
    (Pad::South, c"Confirm"),
    (Pad::West, c"Alt"),
    (Pad::Select, c"Select"),
    (Pad::Start, c"Menu"),
    (Pad::Up, c"Up"),
    (Pad::Down, c"Down"),
    (Pad::Left, c"Left"),
    (Pad::Right, c"Right"),
    (Pad::East, c"Cancel"),
    (Pad::North, c"Extra"),
    (Pad::LeftBumper, c"Previous"),
    (Pad::RightBumper, c"Next"),
    (Pad::LeftTrigger, c"L2"),
    (Pad::RightTrigger, c"R2"),
    (Pad::LeftStick, c"L3"),
    (Pad::RightStick, c"R3"),
];

/// By stick, and then by axis.
const AXES: [Axis; 4] = [Axis::LeftX, Axis::LeftY, Axis::RightX, Axis::RightY];

/// The left button is the pointer's press, which is a finger's too.
const MOUSE_BUTTONS: [(Mouse, c_uint, c_uint); 5] = [
    (Mouse::Left, POINTER, 2),
    (Mouse::Right, MOUSE, 3),
    (Mouse::Middle, MOUSE, 6),
    (Mouse::Back, MOUSE, 9),
    (Mouse::Forward, MOUSE, 10),
];
const WHEEL_UP: c_uint = 4;
const WHEEL_DOWN: c_uint = 5;

/// Runs of keys that libretro numbers one after another, each with its first number.
const KEYS: &[(c_uint, &[Key])] = {
    use Key::*;
    &[
        (8, &[Backspace, Tab]),
        (13, &[Enter]),
        (27, &[Escape]),
        (32, &[Space]),
        (39, &[Quote]),
        (44, &[Comma, Minus, Period, Slash]),
        (48, &[Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]),
        (59, &[Semicolon]),
        (61, &[Equal]),
        (91, &[LeftBracket, Backslash, RightBracket]),
        (96, &[Backquote]),
        (97, &[A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]),
        (127, &[Delete]),
        (256, &[Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8]),
        (265, &[Numpad9, NumpadDecimal, NumpadDivide, NumpadMultiply, NumpadSubtract, NumpadAdd]),
        (271, &[NumpadEnter]),
        (273, &[Up, Down, Right, Left, Insert, Home, End, PageUp, PageDown]),
        (282, &[F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]),
        (303, &[RightShift, LeftShift, RightControl, LeftControl, RightAlt, LeftAlt]),
    ]
};

/// What the game has been told.
#[derive(Default)]
pub struct Controls {
    /// A port has no way to say that it is empty, so a pad is plugged in when it is first used.
    pads: [Option<PadState>; SEATS as usize],
    keys: Vec<Key>,
    mouse: [bool; MOUSE_BUTTONS.len()],
    pointer: Option<Point>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct PadState {
    buttons: [bool; BUTTONS.len()],
    axes: [i16; AXES.len()],
}

impl Controls {
    pub fn read(&mut self, frontend: &Frontend, send: &mut impl FnMut(Event)) {
        frontend.poll();
        (0..SEATS).for_each(|seat| self.read_pad(seat, frontend, send));
        self.read_keys(frontend, send);
        self.read_pointer(frontend, send);
    }

    fn read_pad(&mut self, seat: u8, frontend: &Frontend, send: &mut impl FnMut(Event)) {
        let known = &mut self.pads[usize::from(seat)];
        if !matches!(frontend.devices[usize::from(seat)], JOYPAD | ANALOG) {
            known.take().inspect(|_| send(Event::Plug(seat, false)));
            return;
        }
        let read = |device, index: usize, id: usize| {
            frontend.read(seat, device, index as c_uint, id as c_uint)
        };
        let now = PadState {
            buttons: std::array::from_fn(|id| read(JOYPAD, 0, id) != 0),
            axes: std::array::from_fn(|axis| read(ANALOG, axis / 2, axis % 2).max(-i16::MAX)),
        };
        if now == known.unwrap_or_default() {
            return;
        }
        let before = known.replace(now).unwrap_or_else(|| {
            send(Event::Plug(seat, true));
            PadState::default()
        });
        for id in (0..BUTTONS.len()).filter(|&id| now.buttons[id] != before.buttons[id]) {
            send(Event::Pad(seat, BUTTONS[id].0, now.buttons[id]));
        }
        for axis in (0..AXES.len()).filter(|&axis| now.axes[axis] != before.axes[axis]) {
            send(Event::Axis(seat, AXES[axis], now.axes[axis]));
        }
    }

    /// A front end plays the RetroPad from the keyboard too, so with both each key would act twice.
    fn read_keys(&mut self, frontend: &Frontend, send: &mut impl FnMut(Event)) {
        let chosen = frontend.devices[0] == KEYBOARD;
        for (code, &key) in KEYS.iter().flat_map(|&(first, keys)| (first..).zip(keys)) {
            let down = chosen && frontend.read(0, KEYBOARD, 0, code) != 0;
            if down != self.keys.contains(&key) {
                self.keys.retain(|&held| held != key);
                self.keys.extend(down.then_some(key));
                send(Event::Key(key, down));
            }
        }
    }

    fn read_pointer(&mut self, frontend: &Frontend, send: &mut impl FnMut(Event)) {
        let read = |device, id| frontend.read(0, device, 0, id);
        let down = MOUSE_BUTTONS.map(|(_, device, id)| read(device, id) != 0);
        let (x, y) = (read(POINTER, 0), read(POINTER, 1));
        // With no finger down, or no pointer at all, both are 0.
        if (x, y) != (0, 0) || down[0] {
            let now = to_pixel(x, WIDTH).zip(to_pixel(y, HEIGHT)).map(Point::from);
            match (mem::replace(&mut self.pointer, now), now) {
                (before, _) if before == now => {}
                (before, Some(to)) if before.is_some() || down[0] => send(Event::Pointer(to)),
                _ => send(Event::Resting(now)),
            }
        }
        let before = mem::replace(&mut self.mouse, down);
        for button in (0..down.len()).filter(|&button| down[button] != before[button]) {
            send(Event::Mouse(MOUSE_BUTTONS[button].0, down[button]));
        }
        match i32::from(read(MOUSE, WHEEL_DOWN) != 0) - i32::from(read(MOUSE, WHEEL_UP) != 0) {
            0 => {}
            notch => send(Event::Wheel(Point::new(0, notch))),
        }
    }
}

/// The picture spans -32,767 to 32,767, and -32,768 is outside it. Front ends
/// round down on the way there, so this starts from one step further on.
fn to_pixel(position: i16, side: u32) -> Option<i32> {
    let (steps, side) = (i32::from(position) + 0x8000, side as i32);
    (steps > 0).then(|| (steps * side / 0xfffe).min(side - 1))
}
