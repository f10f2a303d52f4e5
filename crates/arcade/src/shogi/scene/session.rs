//! A game with its players, and the place in it that is on show. Moves after that place are
//! kept, to be redone, until another move is played there.

use serde::{Deserialize, Serialize};

use crate::play::bad_save;
use crate::prelude::*;
use crate::shogi::{Cause, Handicap, Level, Move, Position, Record, Side, Thought};

pub struct Session {
    pub game: Record,
    /// How many moves lead to the position on show.
    pub shown: usize,
    /// Sente and Gote. A person has no level.
    pub players: [Option<Level>; 2],
    /// A hint, a move taken back or a given position keeps a win from the best scores.
    pub aided: bool,
    /// The game as the command line gave it, which starting again goes back to.
    given: Option<String>,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    game: String,
    shown: usize,
    person_is_gote: bool,
    aided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<String>,
}

impl Session {
    pub fn begin(start: &Start, tick: &Tick) -> Result<Self, Error> {
        let chosen = Side::BOTH[start.choice("side")];
        let saved = start.saved::<Saved>()?;
        let given = match &saved {
            Some(saved) => saved.given.clone(),
            None => tick.option("position").filter(|_| start.from_command_line).map(String::from),
        };
        let (game, shown, person, aided) = if let Some(saved) = saved {
            let game: Record = saved.game.parse().map_err(bad_save)?;
            (game, saved.shown, Side::BOTH[usize::from(saved.person_is_gote)], saved.aided)
        } else if let Some(text) = &given {
            let game = text
                .parse::<Record>()
                .map_err(|cause| Error::Invalid { what: "--position", cause: cause.to_string() })?;
            let person = tick.option("side").map_or(game.position().turn(), |_| chosen);
            (game, usize::MAX, person, true)
        } else {
            let handicap = Handicap::all().nth(start.choice("handicap")).unwrap_or(Handicap::Even);
            (Record::new(handicap.position()), 0, chosen, false)
        };
        let level = Level::ALL.get(start.choice("opponent")).copied();
        let mut players = [level; 2];
        players[person as usize] = None;
        if start.demo {
            players = [level.unwrap_or(Level::Normal); 2].map(Some);
            players[person as usize] = level.max(Some(Level::Normal));
        }
        let (shown, seed) = (shown.min(game.moves().len()), start.seed);
        Ok(Self { game, shown, players, aided, given, seed })
    }

    pub fn save(&self) -> Value {
        self.saved_at(self.game.to_string(), self.shown)
    }

    pub fn opening(&self) -> Option<Value> {
        Some(self.saved_at(self.given.clone()?, usize::MAX))
    }

    fn saved_at(&self, game: String, shown: usize) -> Value {
        let person_is_gote = self.person() == Some(Side::Gote);
        json!(Saved { game, shown, person_is_gote, aided: self.aided, given: self.given.clone() })
    }

    /// The side of the one person, in a game against the computer.
    pub fn person(&self) -> Option<Side> {
        match self.players {
            [None, Some(_)] => Some(Side::Sente),
            [Some(_), None] => Some(Side::Gote),
            _ => None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.game.positions()[self.shown]
    }

    /// The move that led to the position on show.
    pub fn last_move(&self) -> Option<Move> {
        self.game.moves()[..self.shown].last().copied()
    }

    pub fn is_looking_back(&self) -> bool {
        self.shown < self.game.moves().len()
    }

    /// Whether the position on show is the one that ended the game.
    pub fn shows_the_end(&self) -> bool {
        !self.is_looking_back() && self.game.verdict().is_some()
    }

    fn is_persons_turn(&self, moves: usize) -> bool {
        self.players[self.game.positions()[moves].turn() as usize].is_none()
    }

    pub fn person_may_move(&self) -> bool {
        self.is_persons_turn(self.shown) && !self.shows_the_end()
    }

    /// The level of the computer, if the game is waiting for it.
    pub fn computer_to_move(&self) -> Option<Level> {
        let waiting = !self.is_looking_back() && self.game.verdict().is_none();
        self.players[self.position().turn() as usize].filter(|_| waiting)
    }

    /// Starts thinking about the position on show.
    pub fn thought(&self, level: Level) -> Thought {
        let mut game = self.game.clone();
        game.rewind(self.shown);
        Thought::new(&game, level, self.seed)
    }

    /// Gives up the moves after the position on show, to play on from it.
    pub fn branch(&mut self) -> &mut Record {
        self.aided |= self.is_looking_back() || self.game.verdict().is_some();
        self.game.rewind(self.shown);
        &mut self.game
    }

    /// Whether the game on show ended by a choice, which undo takes back before any move.
    pub fn ended_by_choice(&self) -> bool {
        let cause = self.game.verdict().map(|verdict| verdict.cause);
        self.shows_the_end()
            && self.is_persons_turn(self.shown)
            && matches!(cause, Some(Cause::Resignation | Cause::Declaration))
    }

    /// Where a person last had the move.
    pub fn previous_turn(&self) -> Option<usize> {
        (0..self.shown).rfind(|&moves| self.is_persons_turn(moves))
    }

    /// Where a person next has the move, or the end of the game.
    pub fn next_turn(&self) -> usize {
        let end = self.game.moves().len();
        (self.shown + 1..end).find(|&moves| self.is_persons_turn(moves)).unwrap_or(end)
    }
}
