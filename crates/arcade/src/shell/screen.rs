//! What the screens have in common.

use super::playing::Playing;
use super::saves::Settings;
use crate::palette::{GOLD, INK, MUTED};
use crate::phrases::BACK;
use crate::prelude::*;
use crate::theme::{BODY, BOTTOM_BAR, TOP_BAR};

/// The mouse's way out of every screen.
const CORNER: Rect = Rect::new(FRAME.w - 62, 2, 58, 17);
/// A finger is less exact, so the end of the bar counts as that button.
const CORNER_REACH: Rect = Rect::clip(0, FRAME.w, TOP_BAR.h, CORNER.x - 30);
const TITLE: Rect = Rect { x: 8, w: 130, ..TOP_BAR };
const CORNER_PROMPT: Rect = Rect { x: 502, w: CORNER.x - 507, ..TOP_BAR };

pub const SETTINGS: Text = Text("Settings", "設定");
pub const HOW_TO_PLAY: Text = Text("How to play", "あそびかた");
pub const QUIT: Text = Text("Quit", "終了");

/// Where the player goes after a tick.
pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Lobby,
    Quit,
}

pub trait Screen {
    /// What the status line calls it.
    fn name(&self) -> &'static str;

    /// Runs when it comes to the front, and when the language changes.
    fn refresh(&mut self, _: &mut Tick, _: &Ui) {}

    fn update(&mut self, tick: &mut Tick, ui: &Ui, settings: &mut Settings) -> Go;

    fn draw(&self, canvas: &mut Canvas, ui: &Ui);

    fn draw_debug(&self, _: &mut Canvas, _: &Ui) {}

    /// Whatever can have the focus.
    fn buttons(&self) -> Vec<(Text, Rect)>;

    fn focus(&self) -> Option<Text>;

    fn at_rest(&self) -> bool {
        true
    }

    fn playing(&self) -> Option<&Playing> {
        None
    }
}

/// Paints the bars, with a title and the button in the corner. `shortcut` is the gap of
/// the prompt that does what the button does.
pub fn draw_bars(
    canvas: &mut Canvas,
    ui: &Ui,
    title: impl std::fmt::Display,
    corner: Text,
    shortcut: &'static str,
) {
    canvas.fill_rect(TOP_BAR, INK);
    canvas.fill_rect(BOTTOM_BAR, INK);
    ui.text(canvas, title, TITLE, BODY.color(GOLD).middle());
    if ui.prompts.device != Device::Mouse {
        let style = theme::SMALL.color(MUTED).right().middle();
        ui.text(canvas, ui.say(Text(shortcut, shortcut)), CORNER_PROMPT, style);
    }
    ui.button(
        canvas,
        CORNER,
        ui.tr(corner),
        ui.pointer.is_some_and(|at| CORNER_REACH.contains(at)),
    );
}

/// Paints the ground and the bars of a screen that the player can go back from.
pub fn draw_page(canvas: &mut Canvas, ui: &Ui, title: Text) {
    theme::backdrop(canvas);
    draw_bars(canvas, ui, ui.tr(title), BACK, "{cancel}");
}

/// Whether the player pressed the menu button, or clicked the one in the corner.
pub fn asks_for_menu(input: &Input) -> bool {
    input.pressed(Action::MENU) || input.click().is_some_and(|at| CORNER_REACH.contains(at))
}

pub fn goes_back(input: &Input) -> bool {
    input.pressed(Action::CANCEL) || asks_for_menu(input)
}

/// Adds buttons that are named by their labels.
pub fn with_buttons(
    menu: Menu<Text>,
    ui: &Ui,
    labels: impl IntoIterator<Item = Text>,
) -> Menu<Text> {
    labels.into_iter().fold(menu, |menu, label| menu.button(label, ui.tr(label)))
}

/// Puts a menu in the place of one that was built earlier, and keeps the focus.
pub fn rebuild(old: &mut Menu<Text>, mut new: Menu<Text>) {
    old.focus().inspect(|&focus| new.set_focus(focus));
    *old = new;
}

pub const DISCARD: Text = Text("Start a new game", "はじめから");
pub const CANNOT_START: Text = Text("It cannot start", "始められません");

/// Asks before a new game takes the place of one in progress.
pub fn ask_to_discard(ui: &Ui) -> Menu<Text> {
    let message = Text("The game in progress will be lost.", "途中のゲームは消えます。");
    let dialog = ui.dialog(Text("Start over?", "はじめから遊びますか？"), ui.tr(message));
    with_buttons(dialog, ui, [Text("Keep it", "やめる"), DISCARD])
}

/// Says why a game did not start.
pub fn explain(ui: &Ui, title: Text, error: &Error) -> Menu<Text> {
    // A damaged save can put text of any length in its error.
    let cause: String = error.to_string().chars().take(300).collect();
    with_buttons(ui.dialog(title, &cause), ui, [BACK])
}
