//! The screen where the player gives each action another key or pad button.

use super::saves::Settings;
use super::screen::{self, Go, Screen};
use crate::controls::{ACTIONS, translate};
use crate::palette::GOLD;
use crate::phrases::BACK;
use crate::prelude::*;
use crate::theme::BODY;

pub const CONTROLS: Text = Text("Controls", "操作の変更");
const RESET: Text = Text("Reset all", "元にもどす");

const PANEL: Rect = STAGE.centered(420, 308);
const DEVICES: [(Device, Text); 2] =
    [(Device::Keyboard, Text("Keyboard", "キーボード")), (Device::Pad, Text("Gamepad", "パッド"))];
const CELLS: Grid =
    Grid::new(2, ACTIONS.len() as i32).cell(136, 20).gap(8, 2).at(PANEL.x + 124, 54);
const BUTTONS: Grid = Grid::new(2, 1).cell(136, 22).gap(8, 0).at(PANEL.x + 124, 303);
const LABELS: [Text; 2] = [RESET, BACK];
/// Any press may be the new control, so time is what cancels.
const PATIENCE: u32 = 5 * 60;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Cells,
    Buttons,
}

pub struct Rebinding {
    board: Board<Part>,
    /// Each action's controls.
    bound: Vec<Vec<Control>>,
    /// The cell that waits for a press, and for how many more ticks.
    listening: Option<(usize, u32)>,
}

impl Rebinding {
    pub fn new() -> Self {
        let board = Board::new().area(Part::Cells, CELLS).area(Part::Buttons, BUTTONS);
        Self { board, bound: Vec::new(), listening: None }
    }

    /// What the bottom bar says in place of the prompts.
    fn hint(&self) -> Option<Text> {
        let (_, cell) = self.board.focus().filter(|&(part, _)| part == Part::Cells)?;
        Some(match ACTIONS[cell / 2].0 {
            _ if self.listening.is_some() => Text(
                "Press the new control, or wait to keep the old one.",
                "新しいキーやボタンを押してください。待つと元のままです。",
            ),
            controls::ALT => Text(
                "Takes a move back in shogi, and shows the threats in tactics.",
                "将棋では待った、タクティクスでは敵の射程の表示です。",
            ),
            controls::EXTRA => Text(
                "Asks for a hint in shogi, and ends the turn in tactics.",
                "将棋ではヒント、タクティクスではターン終了です。",
            ),
            controls::PREVIOUS | controls::NEXT => Text(
                "Steps through the pages of help, the moves in shogi, and the units in tactics.",
                "あそびかたのページ、将棋の棋譜、タクティクスの部隊を順にたどります。",
            ),
            _ => return None,
        })
    }

    fn listen(&mut self, cell: usize, ticks_left: u32, tick: &mut Tick) {
        self.listening = None;
        match tick.input.any_pressed() {
            Some(control) if control.device() == DEVICES[cell % 2].0 => {
                let before = self.bound.clone();
                assign(&mut self.bound, cell / 2, control);
                for (index, (action, _)) in ACTIONS.into_iter().enumerate() {
                    if self.bound[index] != before[index] {
                        tick.bind(action, &self.bound[index]);
                    }
                }
                tick.play(sounds::GOOD);
            }
            None if ticks_left > 1 => self.listening = Some((cell, ticks_left - 1)),
            _ => tick.play(sounds::CANCEL),
        }
    }
}

/// The place of the control that a cell shows: the action's first on that device.
fn first_on(controls: &[Control], device: Device) -> Option<usize> {
    controls.iter().position(|control| control.device() == device)
}

/// Makes `new` an action's first control on its device. An action that had it there gets
/// the old one in exchange, so that none is ever left without and no control does two things.
fn assign(bound: &mut [Vec<Control>], action: usize, new: Control) {
    let old = first_on(&bound[action], new.device()).map(|first| bound[action][first]);
    for (index, controls) in bound.iter_mut().enumerate() {
        let Some(place) = controls.iter().position(|&control| control == new) else { continue };
        match old.filter(|_| index == action || first_on(controls, new.device()) == Some(place)) {
            Some(old) => controls[place] = old,
            None => drop(controls.remove(place)),
        }
    }
    match first_on(&bound[action], new.device()) {
        Some(first) => bound[action][first] = new,
        None => bound[action].push(new),
    }
}

impl Screen for Rebinding {
    fn name(&self) -> &'static str {
        if self.listening.is_some() { "rebind" } else { "controls" }
    }

    fn refresh(&mut self, tick: &mut Tick, _: &Ui) {
        self.bound = ACTIONS.iter().map(|&(action, _)| tick.input.controls(action)).collect();
    }

    fn update(&mut self, tick: &mut Tick, _: &Ui, _: &mut Settings) -> Go {
        if let Some((cell, ticks_left)) = self.listening {
            self.listen(cell, ticks_left, tick);
            return Go::Stay;
        }
        if screen::goes_back(tick.input) {
            return Go::Back;
        }
        match self.board.update(tick.input) {
            Some(Gesture::Pick((Part::Cells, cell))) => self.listening = Some((cell, PATIENCE)),
            Some(Gesture::Pick((Part::Buttons, index))) if LABELS[index] == RESET => {
                for ((action, _), controls) in ACTIONS.into_iter().zip(&mut self.bound) {
                    *controls = action.defaults().into();
                    tick.bind(action, controls);
                }
            }
            Some(Gesture::Pick(_)) => return Go::Back,
            _ => return Go::Stay,
        }
        tick.play(sounds::CONFIRM);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        screen::draw_page(canvas, ui, CONTROLS);
        match self.hint() {
            Some(hint) => ui.hint(canvas, ui.tr(hint)),
            None => ui.hint_choosing(canvas),
        }
        theme::panel(canvas, PANEL);
        for (column, (_, name)) in DEVICES.into_iter().enumerate() {
            let heading = CELLS.rect(column).offset((0, -22));
            ui.text(canvas, ui.tr(name), heading, BODY.color(GOLD).center().middle());
        }
        for (cell, rect) in CELLS.rects().enumerate() {
            let (controls, focused) =
                (&self.bound[cell / 2], self.board.focus() == Some((Part::Cells, cell)));
            if cell % 2 == 0 {
                let name = Rect { x: PANEL.x + 20, w: 96, ..rect };
                ui.text(canvas, ui.tr(ACTIONS[cell / 2].1), name, BODY.middle());
            }
            if let Some((_, ticks_left)) = self.listening.filter(|&(waiting, _)| waiting == cell) {
                let (words, seconds) =
                    (Text("Press it... {0}", "入力待ち… {0}"), ticks_left.div_ceil(60));
                ui.button(canvas, rect, ui.fill(words, &[&seconds]), true);
            } else {
                let label =
                    first_on(controls, DEVICES[cell % 2].0).map(|first| controls[first].label());
                ui.button(canvas, rect, translate(label.unwrap_or("-"), ui.lang), focused);
            }
        }
        for (index, label) in LABELS.into_iter().enumerate() {
            let focused = self.board.focus() == Some((Part::Buttons, index));
            ui.button(canvas, BUTTONS.rect(index), ui.tr(label), focused);
        }
    }

    /// An action's name stands for its key, and the pad's cell is to the right of that.
    fn buttons(&self) -> Vec<(Text, Rect)> {
        let keys = ACTIONS.iter().map(|&(_, name)| name).zip(CELLS.rects().step_by(2));
        keys.chain(LABELS.into_iter().zip(BUTTONS.rects())).collect()
    }

    fn focus(&self) -> Option<Text> {
        self.board.focus().map(|(part, index)| match part {
            Part::Cells => ACTIONS[index / 2].1,
            Part::Buttons => LABELS[index],
        })
    }

    fn at_rest(&self) -> bool {
        self.listening.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_any_changes_each_action_has_a_key_and_a_button_of_its_own() {
        let mut bound: Vec<Vec<_>> =
            ACTIONS.iter().map(|(action, _)| action.defaults().into()).collect();
        let mut controls = bound.concat();
        controls.retain(|control| control.device() != Device::Mouse);
        controls.extend([Control::Key(Key::J), Control::Pad(Pad::Select)]);
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let (action, new) = (rng.range(0..bound.len()), controls[rng.range(0..controls.len())]);
            assign(&mut bound, action, new);
            assert_eq!(
                first_on(&bound[action], new.device()).map(|at| bound[action][at]),
                Some(new)
            );
            let all = bound.concat();
            assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), all.len());
            for (device, _) in DEVICES {
                assert!(bound.iter().all(|controls| first_on(controls, device).is_some()));
            }
        }
    }
}
