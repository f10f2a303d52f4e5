//! What a host reports. The events that each tick takes are the replay.

use super::{Axis, Control, Key, Mouse, Pad};
use crate::Point;

/// The number of players. Seats count from 0; the keyboard and the mouse are in seat 0.
pub const SEATS: u8 = 4;

/// One change in a device, for [`Runner::send`](crate::Runner::send).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down (`true`) or up. The system's own repeats are not events.
    Key(Key, bool),
    /// A mouse button went down or up.
    Mouse(Mouse, bool),
    /// A button of the pad in this seat went down or up.
    Pad(u8, Pad, bool),
    /// An axis of the pad in this seat moved; 32,767 is all the way.
    Axis(u8, Axis, i16),
    /// The player moved the pointer to this pixel, which may be outside the frame.
    Pointer(Point),
    /// The pointer is here, or gone, without having been moved, as when a
    /// window opens or is resized under it.
    Resting(Option<Point>),
    /// The wheel turned by so many notches; right and down are positive.
    Wheel(Point),
    /// A character was typed.
    Text(char),
    /// A pad took this seat (`true`) or left it.
    Plug(u8, bool),
    /// The window lost the keyboard's focus.
    Blur,
    /// The window took the whole screen (`true`) or gave it back.
    Fullscreen(bool),
}

impl Event {
    /// The event for a control going down or up. Only pads have seats.
    pub(crate) fn button(seat: u8, control: Control, down: bool) -> Self {
        match control {
            Control::Key(key) => Self::Key(key, down),
            Control::Mouse(button) => Self::Mouse(button, down),
            Control::Pad(button) => Self::Pad(seat, button, down),
        }
    }

    /// The inverse of [`button`](Self::button).
    pub(crate) fn as_button(self) -> Option<(u8, Control, bool)> {
        match self {
            Self::Key(key, down) => Some((0, Control::Key(key), down)),
            Self::Mouse(button, down) => Some((0, Control::Mouse(button), down)),
            Self::Pad(seat, button, down) => Some((seat, Control::Pad(button), down)),
            _ => None,
        }
    }

    pub(crate) fn seat(self) -> u8 {
        match self {
            Self::Pad(seat, ..) | Self::Axis(seat, ..) | Self::Plug(seat, _) => seat,
            _ => 0,
        }
    }
}
