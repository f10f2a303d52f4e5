//! Everything around the games: the arcade as one scene, with a stack of screens of its own.
//! They share the settings and answer for the status line, which separate scenes could not.

mod foyer;
mod help;
mod lobby;
mod playing;
mod rebinding;
mod result;
mod saves;
mod screen;
mod settings;

use std::cell::RefCell;

use blitgrid::Surface;

use crate::Game;
use crate::cabinet::Picks;
use crate::controls::{Pointer, Prompts};
use crate::prelude::*;
use lobby::Lobby;
use playing::Playing;
use saves::Settings;
use screen::{Go, Screen};

/// A new screen comes up out of the dark in this many ticks, and takes input at once.
const FADE_TICKS: u8 = 6;

/// The menu and all of its games.
pub struct Arcade {
    surroundings: Surroundings,
    /// The lobby, then whatever has been opened over it.
    screens: Vec<Box<dyn Screen>>,
    fade: u8,
    refusal: Option<Error>,
}

/// What a [`Ui`] is made from.
struct Surroundings {
    art: Art,
    settings: Settings,
    prompts: Prompts,
    pointer: Pointer,
}

impl Surroundings {
    fn ui(&self) -> Ui<'_> {
        Ui {
            art: &self.art,
            lang: self.settings.language,

            shake: self.settings.shake,
            pointer: self.pointer.mouse().filter(|_| self.prompts.device == Device::Mouse),
            prompts: self.prompts,
            faults: None,
        }
    }

    fn follow(&mut self, input: &Input) {
        self.pointer.follow(input);
        self.prompts = Prompts::read(input, self.pointer);
    }
}

impl Arcade {
    /// An arcade that has yet to enter. Its art is prepared as it is first drawn.
    pub fn new() -> Self {
        let (settings, prompts, pointer) = Default::default();
        Self {
            surroundings: Surroundings { art: Art::new(), settings, prompts, pointer },
            screens: vec![Box::new(Lobby::new(false))],
            fade: 0,
            refusal: None,
        }
    }

    /// The game being played, or `None` in the menus.
    pub fn game(&self) -> Option<Game> {
        self.playing().map(Playing::game)
    }

    /// Why it quit at once, if its options made no sense.
    pub fn refusal(&self) -> Option<&Error> {
        self.refusal.as_ref()
    }

    /// Whether the game on screen has been played to its end.
    pub fn is_over(&self) -> bool {
        self.playing().is_some_and(Playing::is_over)
    }

    /// The state of the game being played and of the screen in front, as a JSON object.
    pub fn state(&self) -> Value {
        let mut state = self.playing().map_or_else(|| json!({}), Playing::state);
        let top = self.top();
        state["screen"] = top.name().into();
        state["lang"] = self.surroundings.settings.language.to_string().into();
        let buttons = top.buttons();
        if !buttons.is_empty() {
            let describe = |(label, rect): (Text, Rect)| json!([label.0, place(rect)]);
            state["buttons"] = buttons.into_iter().map(describe).collect();
            state["focus"] = top.focus().map(|label| label.0).into();
        }
        state
    }

    /// Draws the frame aside, and describes any text in it that is clipped or lacks a glyph.
    pub fn text_faults(&self) -> Result<Vec<String>, Error> {
        let faults = RefCell::default();
        let ui = Ui { faults: Some(&faults), ..self.surroundings.ui() };
        self.top().draw(&mut <Surface>::new(crate::WIDTH, crate::HEIGHT)?.canvas(), &ui);
        Ok(faults.take())
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the lobby never leaves").as_ref()
    }

    fn playing(&self) -> Option<&Playing> {
        self.screens.iter().find_map(|screen| screen.playing())
    }

    fn follow_options(&mut self, tick: &mut Tick) -> Result<(), Error> {
        let settings = &mut self.surroundings.settings;
        settings.fullscreen |= tick.option("fullscreen").is_some();
        if let Some(code) = tick.option("lang") {
            settings.language = code.parse()?;
        }
        let demo = tick.option("demo").is_some();
        let game = tick.option("game").map(str::parse::<Game>).transpose()?;
        let mut lobby = Lobby::new(demo && game.is_none());
        game.inspect(|&game| lobby.select(game));
        self.screens = vec![Box::new(lobby)];
        if let Some(game) = game {
            let mut picks = Picks::defaults(game.cabinet());
            for Choices { key, .. } in game.cabinet().options {
                tick.option(key).map_or(Ok(()), |value| picks.set(key, value))?;
            }
            let seed = tick.rng.range(0..=u64::MAX);
            let start = Start { demo, seed, from_command_line: true, picks, progress: None };
            self.screens.push(Box::new(Playing::new(game, start, tick)?));
        }
        Ok(())
    }

    fn refresh(&mut self, tick: &mut Tick) {
        if let Some(top) = self.screens.last_mut() {
            top.refresh(tick, &self.surroundings.ui());
        }
    }
}

impl Default for Arcade {
    fn default() -> Self {
        Self::new()
    }
}

impl Scene for Arcade {
    fn enter(&mut self, tick: &mut Tick) {
        self.surroundings.settings = Settings::load(tick);
        self.surroundings.follow(tick.input);
        self.refusal = self.follow_options(tick).err();
        self.surroundings.settings.apply(None, tick);
        self.refresh(tick);
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        let Some(top) = self.screens.last_mut().filter(|_| self.refusal.is_none()) else {
            return Flow::Quit;
        };
        self.fade = self.fade.saturating_sub(1);
        self.surroundings.follow(tick.input);
        let (before, focus) = (self.surroundings.settings, top.focus());
        let fullscreen = tick.input.fullscreen_changed().unwrap_or(before.fullscreen);
        let in_effect = Settings { fullscreen, ..before };
        let mut settings = in_effect;
        let go = top.update(tick, &self.surroundings.ui(), &mut settings);
        if focus.zip(top.focus()).is_some_and(|(was, is)| was != is) {
            tick.play(sounds::MOVE);
        }
        if settings != before {
            self.surroundings.settings = settings;
            settings.apply(Some(in_effect), tick);
            settings.store_changes(before, tick);
        }
        let (kept, opened) = match go {
            Go::Stay if settings.language == before.language => return Flow::Stay,
            Go::Stay => {
                self.refresh(tick);
                return Flow::Stay;
            }
            Go::Open(screen) => (self.screens.len(), Some(screen)),
            Go::Replace(screen) => (self.screens.len() - 1, Some(screen)),
            Go::Back => (self.screens.len() - 1, None),
            Go::Lobby => (1, None),
            Go::Quit => return Flow::Quit,
        };
        tick.play(if opened.is_some() { sounds::CONFIRM } else { sounds::CANCEL });
        self.screens.truncate(kept);
        self.screens.extend(opened);
        self.fade = FADE_TICKS;
        self.refresh(tick);
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.top().draw(canvas, &self.surroundings.ui());
        if self.fade > 0 {
            canvas.fade(palette::INK, self.fade * (210 / FADE_TICKS));
        }
    }

    fn draw_debug(&self, canvas: &mut Canvas) {
        self.top().draw_debug(canvas, &self.surroundings.ui());
    }

    fn at_rest(&self) -> bool {
        self.fade == 0 && self.top().at_rest()
    }
}
