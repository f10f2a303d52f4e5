//! The arcade as one scene, which moves between the menu and the games.

use blitgrid::prelude::*;

use crate::art::Art;
use crate::game::Game;
use crate::lobby::{Choice, Lobby};
use crate::playing::{Exit, Playing};

/// The menu and all of its games.
pub struct Arcade {
    art: Art,
    lobby: Lobby,
    playing: Option<Playing>,
    demo: bool,
    /// Whether the demo goes from game to game, as it does when none was named.
    touring: bool,
    refusal: Option<Error>,
}

impl Arcade {
    /// Prepares the art.
    pub fn new() -> Result<Self, Error> {
        let art = Art::load()?;
        Ok(Self {
            art,
            lobby: Lobby::new(),
            playing: None,
            demo: false,
            touring: false,
            refusal: None,
        })
    }

    /// The game on screen, or `None` in the menu.
    pub fn game(&self) -> Option<Game> {
        self.playing.as_ref().map(|playing| playing.game)
    }

    /// Why it quit at once, if its options named a game that it lacks.
    pub fn refusal(&self) -> Option<&Error> {
        self.refusal.as_ref()
    }

    /// Whether the game on screen has been played to its end.
    pub fn is_over(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.play.ending().is_some())
    }

    /// The state of the game on screen, or of the menu, as a JSON object.
    pub fn state(&self) -> String {
        let members = self.playing.as_ref().map_or_else(|| self.lobby.state(), Playing::state);
        format!("{{{members}}}")
    }

    fn start(&mut self, game: Game, tick: &mut Tick) {
        self.lobby.focus(game);
        self.playing = Some(Playing::new(game, self.demo, tick));
    }
}

impl Scene for Arcade {
    fn enter(&mut self, tick: &mut Tick) {
        self.demo = tick.option("demo").is_some();
        match tick.option("game").map(str::parse) {
            Some(Ok(game)) => self.start(game, tick),
            Some(Err(error)) => self.refusal = Some(error),
            None => self.touring = self.demo,
        }
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        if self.refusal.is_some() {
            return Flow::Quit;
        }
        let choice = match &mut self.playing {
            Some(playing) => match playing.update(tick) {
                Some(Exit::Again) if !self.touring => Some(Choice::Play(playing.game)),
                Some(Exit::Quit) => Some(Choice::Quit),
                Some(_) => {
                    self.playing = None;
                    None
                }
                None => None,
            },
            None => self.lobby.update(tick.input, self.touring),
        };
        match choice {
            Some(Choice::Play(game)) => self.start(game, tick),
            Some(Choice::Quit) => return Flow::Quit,
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.playing {
            Some(playing) => playing.draw(canvas, &self.art),
            None => self.lobby.draw(canvas, &self.art),
        }
    }

    fn at_rest(&self) -> bool {
        self.playing.as_ref().map_or(!self.touring, Playing::at_rest)
    }
}
