//! Named actions, and the player's changes to what they are bound to.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::{fmt, slice};

use super::{Control, Key, Mouse, Pad};
use crate::Error;

/// Something that a player does, whichever device it is done with.
///
/// An action is a constant that carries its default controls, so there is
/// nothing to register. Wherever one is taken, a bare [`Key`], [`Mouse`] or
/// [`Pad`] will do too.
///
/// ```
/// # use blitgrid::prelude::*;
/// const JUMP: Action = Action::on("jump", Key::Space, Pad::South);
/// const FIRE: Action = Action::new("fire", &[Control::Key(Key::X), Control::Mouse(Mouse::Left)]);
///
/// fn jumps(input: &Input) -> (bool, bool) {
///     (input.pressed(JUMP.player(0)), input.pressed(JUMP.player(1)))
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    source: Source,
    pub(crate) seat: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Named(&'static str, &'static [Control]),
    Pair(&'static str, [Control; 2]),
    Bare(Control),
}

macro_rules! direction {
    ($name:literal, $way:ident, $letter:ident, $stick:ident) => {
        Action::new(
            $name,
            &[
                Control::Key(Key::$way),
                Control::Key(Key::$letter),
                Control::Pad(Pad::$way),
                Control::Pad(Pad::$stick),
            ],
        )
    };
}

impl Action {
    /// The up arrow, W, and up on the D-pad or the left stick.
    pub const UP: Self = direction!("up", Up, W, LeftStickUp);
    /// The down arrow, S, and down on the D-pad or the left stick.
    pub const DOWN: Self = direction!("down", Down, S, LeftStickDown);
    /// The left arrow, A, and left on the D-pad or the left stick.
    pub const LEFT: Self = direction!("left", Left, A, LeftStickLeft);
    /// The right arrow, D, and right on the D-pad or the left stick.
    pub const RIGHT: Self = direction!("right", Right, D, LeftStickRight);
    /// Enter, Space and the south button. A click is not one: it has a place.
    pub const CONFIRM: Self = Self::new(
        "confirm",
        &[
            Control::Key(Key::Enter),
            Control::Key(Key::Space),
            Control::Key(Key::NumpadEnter),
            Control::Pad(Pad::South),
        ],
    );
    /// Backspace, the right mouse button and the east button.
    pub const CANCEL: Self = Self::new(
        "cancel",
        &[Control::Key(Key::Backspace), Control::Mouse(Mouse::Right), Control::Pad(Pad::East)],
    );
    /// Escape and Start.
    pub const MENU: Self =
        Self::new("menu", &[Control::Key(Key::Escape), Control::Pad(Pad::Start)]);

    /// An action with its default controls. Rebinding goes by `name`, which is one line of text.
    pub const fn new(name: &'static str, controls: &'static [Control]) -> Self {
        Self { source: Source::Named(name, controls), seat: None }
    }

    /// [`new`](Self::new) for the usual action, which has one key and one pad button.
    pub const fn on(name: &'static str, key: Key, button: Pad) -> Self {
        Self { source: Source::Pair(name, [Control::Key(key), Control::Pad(button)]), seat: None }
    }

    /// Its controls before any rebinding.
    pub fn defaults(&self) -> &[Control] {
        match &self.source {
            Source::Named(_, defaults) => defaults,
            Source::Pair(_, defaults) => defaults,
            Source::Bare(control) => slice::from_ref(control),
        }
    }

    /// The same action, done by the player in one seat and not by anyone.
    pub const fn player(self, seat: u8) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// What it is rebound by.
    pub(super) fn name(&self) -> Option<&'static str> {
        match self.source {
            Source::Named(name, _) | Source::Pair(name, _) => Some(name),
            Source::Bare(_) => None,
        }
    }
}

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        Self { source: Source::Bare(control), seat: None }
    }
}

macro_rules! bare_actions {
    ($($type:ident)*) => {$(
        impl From<$type> for Action {
            fn from(control: $type) -> Self {
                Control::$type(control).into()
            }
        }
    )*};
}
bare_actions!(Key Mouse Pad);

/// The actions that have been rebound. As text, each is a line such as
/// `jump = key Space, pad South`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bindings(BTreeMap<String, Vec<Control>>);

const HEADER: &str = "blitgrid-bindings 1";

impl Bindings {
    pub(crate) fn controls<'a>(&'a self, action: &'a Action) -> &'a [Control] {
        action.name().and_then(|name| self.0.get(name)).map_or(action.defaults(), Vec::as_slice)
    }

    pub(crate) fn set(&mut self, action: Action, controls: &[Control]) {
        match action.name() {
            Some(name) if action.defaults() == controls => self.0.remove(name),
            Some(name) => self.0.insert(name.into(), controls.into()),
            None => None,
        };
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = String::from_utf8_lossy(bytes);
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .flat_map(|line| line.split('\r'))
            .map(str::trim);
        let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
        let fault = |number: usize, cause: String| Error::Invalid {
            what: "bindings",
            cause: format!("line {number}: {cause}"),
        };
        if !lines.next().is_some_and(|(_, line)| line.eq_ignore_ascii_case(HEADER)) {
            return Err(fault(1, format!("expected `{HEADER}`")));
        }
        let entries = lines.map(|(number, line)| {
            let (name, list) =
                line.rsplit_once('=').ok_or_else(|| fault(number, "expected `=`".into()))?;
            let controls = list.split_terminator(',').map(str::trim).map(|words| {
                words
                    .split_once(char::is_whitespace)
                    .and_then(|(device, name)| Control::from_names(device, name.trim()))
                    .ok_or_else(|| fault(number, format!("{words:?} is no control")))
            });
            Ok((name.trim().into(), controls.collect::<Result<_, _>>()?))
        });
        entries.collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Bindings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        for (name, controls) in &self.0 {
            write!(f, "{name} =")?;
            for (index, control) in controls.iter().enumerate() {
                write!(f, "{} {control}", if index == 0 { "" } else { "," })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
