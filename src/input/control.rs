//! Everything that a player can press or push, and its name in text files.

use core::fmt;

/// An enum whose variants are written in files by their own names.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        pub enum $type { $($(#[$variant_doc])* $variant,)* }

        impl $type {
            /// The variant's name, which is how a replay writes it.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($variant),)* }
            }

            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(crate) fn from_name(name: &str) -> Option<Self> {
                const NAMES: &[&str] = &[$(stringify!($variant),)*];
                NAMES.iter().position(|each| each.eq_ignore_ascii_case(name)).map(|at| Self::ALL[at])
            }
        }
    };
}

named! {
    /// A key by its position, named after a US keyboard: `Key::W` is the key
    /// above `Key::S` on AZERTY too. For letters, read [`Input::text`](crate::Input::text).
    Key {
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Digit0,
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Up, Down, Left,
        Right, Enter, Space, Escape, Backspace, Tab, Insert, Delete, Home, End, PageUp,
        PageDown, LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt, Minus,
        Equal, LeftBracket, RightBracket, Backslash, Semicolon, Quote, Backquote, Comma, Period,
        Slash, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Numpad0, Numpad1, Numpad2,
        Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadEnter, NumpadAdd,
        NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal,
    }
}

named! {
    /// A mouse button. A touch is the left one.
    Mouse { Left, Right, Middle, Back, Forward, }
}

named! {
    /// A gamepad button by its position, or one direction of a stick.
    Pad {
        /// The lowest face button: A on an Xbox pad.
        South,
        East, West, North,
        /// Up on the D-pad.
        Up,
        Down, Left, Right,
        LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start,
        /// The left stick, pressed in.
        LeftStick,
        RightStick,
        LeftStickUp, LeftStickDown, LeftStickLeft, LeftStickRight,
        RightStickUp, RightStickDown, RightStickLeft, RightStickRight,
    }
}

named! {
    /// An analogue part of a pad, as a host reports it. Games read the
    /// directions in [`Pad`] instead. Right, down and pulled are positive.
    Axis { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger, }
}

/// A kind of device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Device {
    /// The keyboard.
    #[default]
    Keyboard,
    /// The mouse, or a touch screen.
    Mouse,
    /// A gamepad.
    Pad,
}

/// One thing that an [`Action`](crate::Action) can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(Mouse),
    /// A pad button or stick direction.
    Pad(Pad),
}

impl Key {
    /// What is printed on it, in at most nine characters.
    fn cap(self) -> &'static str {
        const NUMBER_PAD: [&str; 10] =
            ["Num0", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9"];
        match self {
            Self::Escape => "Esc",
            Self::LeftShift => "LShift",
            Self::RightShift => "RShift",
            Self::LeftControl => "LCtrl",
            Self::RightControl => "RCtrl",
            Self::LeftAlt => "LAlt",
            Self::RightAlt => "RAlt",
            Self::Minus => "-",
            Self::Equal => "=",
            Self::LeftBracket => "[",
            Self::RightBracket => "]",
            Self::NumpadEnter => "NumEnter",
            Self::NumpadAdd => "Num+",
            Self::NumpadSubtract => "Num-",
            Self::NumpadMultiply => "Num*",
            Self::NumpadDivide => "Num/",
            Self::NumpadDecimal => "Num.",
            _ => (self as usize)
                .checked_sub(Self::Numpad0 as usize)
                .and_then(|digit| NUMBER_PAD.get(digit).copied())
                .unwrap_or(self.name().trim_start_matches("Digit")),
        }
    }
}

impl Control {
    /// The kind of device that it is on.
    pub const fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) => Device::Mouse,
            Self::Pad(_) => Device::Pad,
        }
    }

    /// What to call it on screen, as on a US keyboard and an Xbox pad.
    pub fn label(self) -> &'static str {
        match self {
            Self::Key(key) => key.cap(),
            Self::Mouse(Mouse::Left) => "Click",
            Self::Mouse(Mouse::Right) => "Right click",
            Self::Mouse(Mouse::Middle) => "Middle click",
            Self::Mouse(button) => button.name(),
            Self::Pad(Pad::South) => "A",
            Self::Pad(Pad::East) => "B",
            Self::Pad(Pad::West) => "X",
            Self::Pad(Pad::North) => "Y",
            Self::Pad(Pad::LeftBumper) => "LB",
            Self::Pad(Pad::RightBumper) => "RB",
            Self::Pad(Pad::LeftTrigger) => "LT",
            Self::Pad(Pad::RightTrigger) => "RT",
            Self::Pad(button) => button.name(),
        }
    }

    /// The inverse of `Display`, given its two words.
    pub(crate) fn from_names(device: &str, name: &str) -> Option<Self> {
        let is = |kind| device.eq_ignore_ascii_case(kind);
        match () {
            _ if is("key") => Key::from_name(name).map(Self::Key),
            _ if is("mouse") => Mouse::from_name(name).map(Self::Mouse),
            _ if is("pad") => Pad::from_name(name).map(Self::Pad),
            _ => None,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "key {}", key.name()),
            Self::Mouse(button) => write!(f, "mouse {}", button.name()),
            Self::Pad(button) => write!(f, "pad {}", button.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_a_short_label_of_its_own() {
        let label = |&key: &Key| Control::Key(key).label();
        let labels: alloc::collections::BTreeSet<_> = Key::ALL.iter().map(label).collect();
        assert_eq!(labels.len(), Key::ALL.len());
        assert!(labels.iter().all(|label| label.len() <= 9), "{labels:?}");
        assert_eq!(
            [Key::Digit7, Key::Numpad7, Key::F12].each_ref().map(label),
            ["7", "Num7", "F12"]
        );
    }
}
