//! The settings screen.

use super::rebinding::{CONTROLS, Rebinding};
use super::saves::{FULL_VOLUME, Settings};
use super::screen::{self, Go, SETTINGS, Screen};
use crate::phrases::BACK;
use crate::prelude::*;

const VOLUME: Text = Text("Volume", "音量");
/// In both languages, for the player who cannot read the one in use.
const LANGUAGE: Text = Text("Language / 言語", "言語 / Language");
const FULLSCREEN: Text = Text("Full screen", "全画面");
const PICTURE_SIZE: Text = Text("Picture", "拡大");
const SHAKE: Text = Text("Screen shake", "画面のゆれ");

pub struct SettingsScreen {
    settings: Settings,
    menu: Menu<Text>,
}

impl SettingsScreen {
    pub fn new(settings: Settings, ui: &Ui) -> Self {
        Self { settings, menu: ui.menu(SETTINGS) }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn refresh(&mut self, _: &mut Tick, ui: &Ui) {
        let Settings { volume, language, fullscreen, fill, shake } = self.settings;
        let sizes = [Text("Even pixels", "整数倍"), Text("Fill the window", "いっぱいに")];
        let menu = ui
            .menu(SETTINGS)
            .width(320)
            .slider(VOLUME, ui.tr(VOLUME), volume.into(), 0..=FULL_VOLUME.into())
            .select(LANGUAGE, ui.tr(LANGUAGE), ["English", "日本語"], language as usize)
            .toggle(FULLSCREEN, ui.tr(FULLSCREEN), fullscreen)
            .select(PICTURE_SIZE, ui.tr(PICTURE_SIZE), sizes.map(|size| ui.tr(size)), fill.into())
            .toggle(SHAKE, ui.tr(SHAKE), shake);
        screen::rebuild(&mut self.menu, screen::with_buttons(menu, ui, [CONTROLS, BACK]));
    }

    fn update(&mut self, tick: &mut Tick, ui: &Ui, settings: &mut Settings) -> Go {
        // The window's own key changes full screen too.
        if std::mem::replace(&mut self.settings, *settings) != *settings {
            self.refresh(tick, ui);
        }
        if screen::goes_back(tick.input) {
            return Go::Back;
        }
        match self.menu.update(tick.input) {
            None => return Go::Stay,
            Some(Choice::Slider(_, volume)) => settings.volume = volume as u8,
            Some(Choice::Select(LANGUAGE, index)) => settings.language = Lang::ALL[index],
            Some(Choice::Select(_, index)) => settings.fill = index == 1,
            Some(Choice::Toggle(FULLSCREEN, on)) => settings.fullscreen = on,
            Some(Choice::Toggle(_, on)) => settings.shake = on,
            Some(Choice::Button(CONTROLS)) => return Go::Open(Box::new(Rebinding::new())),
            Some(Choice::Button(_) | Choice::Back) => return Go::Back,
        }
        self.settings = *settings;
        tick.play(sounds::CONFIRM);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        screen::draw_page(canvas, ui, SETTINGS);
        ui.hint_choosing(canvas);
        ui.show(canvas, &self.menu);
    }

    fn buttons(&self) -> Vec<(Text, Rect)> {
        self.menu.items().collect()
    }

    fn focus(&self) -> Option<Text> {
        self.menu.focus()
    }
}
