//! Random input from every device, through each game and every menu. Nothing may panic, leak,
//! clip its text or keep the pad from the main menu.

mod monkey;
mod pad;
mod run;

use std::collections::BTreeSet;

use blitgrid::Rng;

use super::*;
use monkey::Monkey;
use run::Run;

/// What the heap may hold beyond its warmed-up size: rebound controls, and lists that have grown
/// to fit the busiest tick.
const SLACK_BYTES: i64 = 16 << 10;

/// What the screens in use may add to that.
fn room_for(game: Option<Game>) -> i64 {
    match game {
        // Most of it is the table of a search.
        Some(Game::Shogi) | None => 1280 << 10,
        Some(Game::Tactics) => 128 << 10,
        Some(_) => 48 << 10,
    }
}

/// Each kind of screen around the games, as [`kind`] names it.
const MENUS: &[&str] = &[
    "menu",
    "options",
    "pause",
    "help",
    "help, last page",
    "options, question",
    "pause, question",
    "settings",
    "controls",
    "rebind",
    "demo",
];

/// Each kind of screen within a game, as [`kind`] names it.
fn screens_of(game: Game) -> &'static [&'static str] {
    match game {
        Game::Breakout | Game::Memory | Game::Hanafuda => &["game", "over", "result"],
        Game::KoiKoi => {
            &["play", "match", "decide", "yaku", "koikoi", "score", "sheet", "wait", "result"]
        }
        Game::Shogi => &["board", "carry", "promote", "resign", "over", "result"],
        Game::Tactics => &["browse", "scout", "route", "popup", "aim", "busy", "over", "result"],
    }
}

fn kind(run: &Run, state: &Value) -> String {
    let screen = state["screen"].as_str().unwrap();
    match (screen, state["stage"].as_str().or(state["phase"].as_str())) {
        _ if hand::has_button(state, "Keep it") => format!("{screen}, question"),
        ("help", _) if state["focus"] == "Done" => "help, last page".into(),
        ("game", _) if state["demo"] == true => "demo".into(),
        ("game", _) if run.arcade().is_over() => "over".into(),
        ("game", Some("menu")) => "popup".into(),
        ("game", Some(part)) => part.into(),
        _ => screen.into(),
    }
}

struct Soak {
    /// Where it spends its ticks: in this game, or else in the menus.
    game: Option<Game>,
    run: Run,
    rng: Rng,
    monkey: Monkey,
    /// Each kind of screen that the pad has left, with the language and whether it was rebound.
    left: BTreeSet<(String, String, bool)>,
    /// The ticks of random input where it is meant to be.
    inside: u64,
    warm_heap: i64,
    /// The most that the heap has grown by at the main menu, and inside.
    leak: i64,
    peak: i64,
    returns: u32,
}

impl Soak {
    fn new(game: Option<Game>, seed: u64) -> Self {
        let (mut rng, mut run) = (Rng::new(seed), Run::new(seed));
        run.show_all_the_art();
        let (monkey, warm_heap) = (Monkey::new(rng.fork()), run.heap_but_for_saves());
        let (left, inside, leak, peak, returns) = Default::default();
        Self { game, run, rng, monkey, left, inside, warm_heap, leak, peak, returns }
    }

    /// Goes by pad from the main menu to where the monkey is to be let loose.
    fn set_out(&mut self) {
        let Self { run, rng, .. } = self;
        if rng.chance(0.4) {
            run.choose("日本語");
        }
        match rng.range(0..8) {
            0..2 => run.rebind_pad(rng),
            2..4 => run.reset_controls(),
            _ => {}
        }
        let game = self.game.unwrap_or(Game::ALL[rng.range(0..Game::ALL.len())]);
        match (self.game, rng.range(0..10)) {
            (None, 0) => {}
            (None, 1..4) => run.choose("Settings"),
            (None, 4..7) | (_, 0) => run.visit(game),
            (None, _) => run.pause_in(game, rng),
            _ => run.enter(game, rng),
        }
    }

    fn is_in_another_game(&self) -> bool {
        self.game.zip(self.run.arcade().game()).is_some_and(|(own, shown)| own != shown)
    }

    fn situation(&self, state: &Value) -> (String, String, bool) {
        (kind(&self.run, state), state["lang"].as_str().unwrap().into(), self.run.is_rebound())
    }

    /// Gives random input for a while, or until it strays or comes to a screen that the pad has
    /// yet to leave.
    fn wander(&mut self, until: u64) {
        let end = until
            .min(self.inside + self.rng.range(1..=if self.game.is_some() { 30_000 } else { 3000 }));
        let (patience, mut astray) = (if self.game.is_some() { 150 } else { 20 }, 0);
        while self.inside < end {
            let state = self.run.arcade().state();

            if self.is_in_another_game() || !self.left.contains(&self.situation(&state)) {
                return self.run.check_text();
            }
            let playing = state["screen"] == "game";
            let inside = match self.game {
                Some(_) => playing && state["demo"] == false,
                None => !playing,
            };
            if inside {
                self.peak = self.peak.max(self.growth(SLACK_BYTES + room_for(self.game)));
            }
            let ticks = self.monkey.act(&mut self.run, &state);
            (self.inside, astray) =
                if inside { (self.inside + ticks, 0) } else { (self.inside, astray + ticks) };
            if astray > patience {
                return;
            }
        }
    }

    fn growth(&self, limit: i64) -> i64 {
        let growth = self.run.heap_but_for_saves() - self.warm_heap;
        assert!(growth <= limit, "the heap grew by {growth} in {}", self.run.arcade().state());
        growth
    }

    /// Plays until `ticks` have been spent inside, and checks that the pad left each of `screens`
    /// in so many of the four settings: each language, with the pad rebound and not.
    fn play(mut self, ticks: u64, screens: &[&str], settings: usize) {
        while self.inside < ticks {
            self.set_out();
            self.wander(ticks);
            self.monkey.let_go(&mut self.run);
            if !self.is_in_another_game() {
                self.left.insert(self.situation(&self.run.arcade().state()));
            }
            self.run.go_to_the_menu();
            self.returns += 1;
            self.leak = self.leak.max(self.growth(SLACK_BYTES));
        }
        let (all, leak, peak) = (self.run.ticks(), self.leak, self.peak);
        println!(
            "{}: {} of {all} ticks inside, {} frames, {} endings, {} returns to the menu, \
             {leak} more bytes there, {peak} more inside, over {} with all the art",
            self.game.map_or("menus".into(), |game| game.to_string()),
            self.inside,
            self.run.frames,
            self.run.endings,
            self.returns,
            self.warm_heap,
        );

        // In the menus, much of the rest is the pad on its way.
        let percent = if self.game.is_some() && settings == 4 { 80 } else { 30 };
        assert!(self.inside * 100 >= all * percent, "too many ticks were spent elsewhere");
        for screen in screens {
            let left = self.left.iter().filter(|each| each.0 == *screen).count();
            assert!(left >= settings, "{screen:?} is not among {:?}", self.left);
        }
    }
}

#[test]
fn a_short_soak_of_each_game_and_the_menus() {
    for (seed, &game) in (1..).zip(Game::ALL) {
        Soak::new(Some(game), seed).play(4000, &screens_of(game)[..1], 1);
    }
    Soak::new(None, 0).play(8000, &MENUS[..3], 1);
}

fn long(game: Option<Game>) {
    let seed = std::env::var("BLITGRID_SEED").map_or(1, |seed| seed.parse().expect("a number"));
    let screens = game.map_or(MENUS.to_vec(), |game| [screens_of(game), &["pause"]].concat());
    Soak::new(game, seed).play(1_000_000, &screens, 4);
}

macro_rules! long_soaks {
    ($($name:ident: $game:expr,)*) => {$(
        #[test]
        #[ignore = "long"]
        fn $name() {
            long($game);
        }
    )*};
}

long_soaks! {
    a_million_ticks_of_breakout: Some(Game::Breakout),
    a_million_ticks_of_memory: Some(Game::Memory),
    a_million_ticks_of_hanafuda: Some(Game::Hanafuda),
    a_million_ticks_of_koikoi: Some(Game::KoiKoi),
    a_million_ticks_of_shogi: Some(Game::Shogi),
    a_million_ticks_of_tactics: Some(Game::Tactics),
    a_million_ticks_of_menus: None,
}
