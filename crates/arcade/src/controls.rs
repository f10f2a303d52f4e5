//! The actions that the games share, and what to press for them.

use std::fmt;

use crate::prelude::*;

/// A second thing to do with the cell in focus.
pub const ALT: Action = Action::new("alt", &[Control::Key(Key::X), Control::Pad(Pad::West)]);
/// A third.
pub const EXTRA: Action = Action::new("extra", &[Control::Key(Key::C), Control::Pad(Pad::North)]);
/// The page, move or unit before.
pub const PREVIOUS: Action =
    Action::new("previous", &[Control::Key(Key::Q), Control::Pad(Pad::LeftBumper)]);
/// The page, move or unit after.
pub const NEXT: Action =
    Action::new("next", &[Control::Key(Key::E), Control::Pad(Pad::RightBumper)]);

/// Every action with its name. In lower case, the English is its gap in a [`Text`].
pub const ACTIONS: [(Action, Text); 11] = [
    (Action::UP, Text("Up", "上")),
    (Action::LEFT, Text("Left", "左")),
    (Action::DOWN, Text("Down", "下")),
    (Action::RIGHT, Text("Right", "右")),
    (Action::CONFIRM, Text("Confirm", "決定")),
    (Action::CANCEL, Text("Cancel", "キャンセル")),
    (Action::MENU, phrases::MENU),
    (ALT, Text("Alt", "サブ1")),
    (EXTRA, Text("Extra", "サブ2")),
    (PREVIOUS, phrases::PREVIOUS),
    (NEXT, phrases::NEXT),
];

/// A mouse that slips as it is clicked goes no further than this.
const SLIP: i32 = 8;

/// Follows the input on a board, with a sound when the focus moves, and returns what was picked.
pub fn pick<A: Copy + PartialEq>(board: &mut Board<A>, tick: &mut Tick) -> Option<(A, usize)> {
    match board.update(tick.input)? {
        Gesture::Pick(cell) => return Some(cell),
        Gesture::Hover(_) => tick.play(sounds::MOVE),
        _ => {}
    }
    None
}

/// The same for a cursor.
pub fn pick_cell(cursor: &mut Cursor, tick: &mut Tick) -> Option<usize> {
    let before = cursor.index();
    let picked = cursor.update(tick.input);
    if picked.is_none() && cursor.index() != before {
        tick.play(sounds::MOVE);
    }
    picked
}

/// Tells a finger from a mouse, which hosts report alike: a mouse is moved to where it
/// clicks, and a finger lands there from nowhere.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    at: Option<Point>,
    hovering: bool,
    is_finger: bool,
}

impl Pointer {
    pub fn follow(&mut self, input: &Input) {
        let near =
            |to| self.at.is_some_and(|at| Rect::new(at.x, at.y, 1, 1).inset(-SLIP).contains(to));
        let landed = !self.hovering && input.click().is_some_and(|to| !near(to));
        let touching = input.held(Mouse::Left) || input.released(Mouse::Left);
        self.hovering = input.pointer_moved().is_some() && !touching;
        self.is_finger = (self.is_finger || landed) && !self.hovering;
        self.at = input.pointer();
    }

    /// Where a mouse is. A finger leaves nothing behind to light a button or scroll a map.
    pub fn mouse(self) -> Option<Point> {
        self.at.filter(|_| !self.is_finger)
    }
}

/// What to press for each of [`ACTIONS`] on the device in use, kept for drawing.
#[derive(Clone, Copy, Default)]
pub struct Prompts {
    pub device: Device,
    /// Whether the device is a touch screen.
    pub touch: bool,
    labels: [&'static str; ACTIONS.len()],
}

impl Prompts {
    pub fn read(input: &Input, pointer: Pointer) -> Self {
        let (device, touch) =
            (input.device(), input.device() == Device::Mouse && pointer.is_finger);
        let labels = ACTIONS.map(|(action, _)| match action {
            Action::CONFIRM if touch => "Tap",
            Action::CANCEL if touch => "Tap elsewhere",
            _ => input.prompt(action),
        });
        Self { device, touch, labels }
    }

    /// Writes the prompt for a gap's name, if it is one.
    pub fn write(&self, f: &mut fmt::Formatter, gap: &str, lang: Lang) -> Option<fmt::Result> {
        if gap != "move" {
            let index = ACTIONS.iter().position(|(_, name)| name.0.eq_ignore_ascii_case(gap))?;
            return Some(f.write_str(translate(self.labels[index], lang)));
        }
        let [up, left, down, right, ..] = self.labels;
        let arrows = [up, left, down, right] == ["Up", "Left", "Down", "Right"];
        Some(match self.device {
            _ if self.touch => f.write_str(lang.pick(Text("Finger", "指"))),
            Device::Mouse => f.write_str(lang.pick(Text("Mouse", "マウス"))),
            Device::Keyboard if arrows => f.write_str(lang.pick(Text("Arrows", "矢印キー"))),
            Device::Pad if arrows => f.write_str(lang.pick(Text("D-pad", "十字キー"))),
            _ => {
                let [up, left, down, right] =
                    [up, left, down, right].map(|key| translate(key, lang));
                write!(f, "{up}/{left}/{down}/{right}")
            }
        })
    }
}

/// A control's label in a language. What is printed on a key stays as it is, and
/// the longest names are cut down to fit a hint.
pub fn translate(label: &'static str, lang: Lang) -> &'static str {
    lang.pick(match label {
        "Click" => Text(label, "クリック"),
        "Right click" => Text(label, "右クリック"),
        "Tap" => Text(label, "タップ"),
        "Tap elsewhere" => Text(label, "ほかをタップ"),
        "Up" => Text(label, "↑"),
        "Down" => Text(label, "↓"),
        "Left" => Text(label, "←"),
        "Right" => Text(label, "→"),
        "LeftStick" => Text("L3", "L3"),
        "RightStick" => Text("R3", "R3"),
        "LeftStickUp" => Text("L↑", "L↑"),
        "LeftStickDown" => Text("L↓", "L↓"),
        "LeftStickLeft" => Text("L←", "L←"),
        "LeftStickRight" => Text("L→", "L→"),
        "RightStickUp" => Text("R↑", "R↑"),
        "RightStickDown" => Text("R↓", "R↓"),
        "RightStickLeft" => Text("R←", "R←"),
        "RightStickRight" => Text("R→", "R→"),
        _ => return label,
    })
}
