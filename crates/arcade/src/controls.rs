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
    (Action::MENU, Text("Menu", "メニュー")),
    (ALT, Text("Alt", "サブ1")),
    (EXTRA, Text("Extra", "サブ2")),
    (PREVIOUS, Text("Previous", "前へ")),
    (NEXT, Text("Next", "次へ")),
];

/// What to press for each of [`ACTIONS`] on the device in use, kept for drawing.
#[derive(Clone, Copy, Default)]
pub struct Prompts {
    pub device: Device,
    labels: [&'static str; ACTIONS.len()],
}

impl Prompts {
    pub fn read(input: &Input) -> Self {
        Self { device: input.device(), labels: ACTIONS.map(|(action, _)| input.prompt(action)) }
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
        "Up" => Text(label, "↑"),
        "Down" => Text(label, "↓"),
        "Left" => Text(label, "←"),
        "Right" => Text(label, "→"),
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
