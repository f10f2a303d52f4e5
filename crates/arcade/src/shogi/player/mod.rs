//! The computer player. It thinks a fixed number of nodes at a time and never looks at a clock,
//! so a game, a level and a seed decide its move on every machine.

mod evaluation;
mod exchange;
mod opening;
mod ordering;
mod table;
mod tree;

use std::cmp::Reverse;

use super::rules::scramble;
use super::{Move, Position, Record};
use tree::{BLIND, INFINITE, MATE, Tree, WINNING};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Looks at no answer to its move, unless that is a check, so it gives pieces away.
    Beginner,
    /// Sees a mate in one coming, and gives away little.
    Easy,
    /// Looks about four moves ahead.
    Normal,
    /// Looks about six moves ahead.
    Hard,
    /// The best that it can do.
    Expert,
}

struct Limits {
    depth: i32,
    nodes: u32,
    /// Each move seems better than it is by a random amount up to this. A pawn is 100.
    whim: u64,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    const fn limits(self) -> Limits {
        let (depth, nodes, whim) = match self {
            Self::Beginner => (1, 1_000, 600),
            Self::Easy => (2, 2_000, 300),
            Self::Normal => (4, 8_000, 80),
            Self::Hard => (40, 40_000, 24),
            Self::Expert => (40, 240_000, 8),
        };
        Limits { depth, nodes, whim }
    }
}

/// What the computer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// It makes this move.
    Play(Move),
    /// It declares a win by entering king.
    Declare,
    /// It has no move.
    Resign,
}

struct Candidate {
    play: Move,
    /// Added to its score, unless that is a mate.
    bonus: i32,
    /// With the bonus, as of the last time that it was the best.
    score: i32,
}

/// The computer making up its mind about one move.
///
/// ```
/// use blitgrid_arcade::shogi::{Decision, Level, Record, Thought};
///
/// let game: Record = "sfen 4k4/9/4P4/9/9/9/9/9/9 b G".parse()?;
/// let mut thought = Thought::new(&game, Level::Expert, 0);
/// let decision = loop {
///     if let Some(decision) = thought.think(Thought::NODES_PER_TICK) {
///         break decision;
///     }
/// };
/// assert_eq!(decision, Decision::Play("G*5b".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Thought {
    position: Position,
    limits: Limits,
    tree: Tree,
    /// The best comes first.
    candidates: Vec<Candidate>,
    depth: i32,
    /// The candidate being searched.
    current: usize,
    /// It is only being asked whether it beats the best.
    scouting: bool,
    decision: Option<Decision>,
}

impl Thought {
    /// As many nodes as fit well inside a tick.
    pub const NODES_PER_TICK: u32 = 3_000;

    /// Starts on the last position of a game. Keep one seed for a whole game: it picks the opening.
    pub fn new(game: &Record, level: Level, seed: u64) -> Self {
        let (position, limits) = (*game.position(), level.limits());
        let planned = opening::next_move(game, seed);
        let mut luck = seed ^ position.key() ^ u64::from(position.number());
        let mut moves = position.legal_moves();
        moves.sort_by_key(|&play| Reverse(exchange::gain(&position, play)));
        let candidates: Vec<_> = moves
            .into_iter()
            .map(|play| {
                luck = scramble(luck);
                let plan = if planned == Some(play) { opening::BONUS + limits.whim / 2 } else { 0 };
                let shy = if ordering::is_needlessly_unpromoted(&position, play) { 2 } else { 0 };
                let bonus = (luck % limits.whim + plan) as i32 - shy * limits.whim as i32;
                Candidate { play, bonus, score: -INFINITE }
            })
            .collect();
        let decision = match candidates.as_slice() {
            _ if game.can_declare() => Some(Decision::Declare),
            [] => Some(Decision::Resign),
            [only] => Some(Decision::Play(only.play)),
            _ => None,
        };
        let tree = Tree::new(game, limits.nodes);
        let mut thought = Self {
            position,
            limits,
            tree,
            candidates,
            depth: 1,
            current: 0,
            scouting: false,
            decision,
        };
        if decision.is_none() {
            thought.search(false);
        }
        thought
    }

    /// Searches up to `nodes` more positions. How the thinking is sliced does not change its result.
    pub fn think(&mut self, nodes: u32) -> Option<Decision> {
        let pause = self.tree.nodes().saturating_add(nodes);
        while self.decision.is_none() && self.tree.nodes() < pause {
            // Even a weak level looks at every move once.
            let limit =
                if self.depth == 1 { Level::Expert.limits().nodes } else { self.limits.nodes };
            match self.tree.run(pause.min(limit)) {
                Some(score) => self.weigh(-score),
                None if self.tree.nodes() >= limit => self.decide(),
                None => {}
            }
        }
        self.decision
    }

    /// The score to beat, before the current candidate's bonus.
    fn bar(&self) -> i32 {
        match self.candidates[0].score {
            _ if self.current == 0 => -INFINITE,
            mate if mate.abs() >= WINNING => mate,
            best => best - self.candidates[self.current].bonus,
        }
    }

    fn search(&mut self, scouting: bool) {
        let next = self.position.after(self.candidates[self.current].play);
        let bar = self.bar();
        let ceiling = if scouting { bar + 1 } else { INFINITE };
        // Late quiet moves are scouted less deeply, and get the full depth if they surprise.
        let quiet = self.position.piece(self.candidates[self.current].play.to()).is_none();
        let late = scouting && self.current > 5 && self.depth > 3 && quiet && !next.in_check();
        self.scouting = scouting;
        let blind = self.limits.depth == 1 && !next.in_check();
        let depth = if blind { BLIND } else { self.depth - 1 - i32::from(late) };
        self.tree.start(&next, -ceiling..-bar, depth);
    }

    fn weigh(&mut self, score: i32) {
        if score > self.bar() {
            if self.scouting {
                return self.search(false);
            }
            let best = &mut self.candidates[self.current];
            best.score = if score.abs() >= WINNING { score } else { score + best.bonus };
            self.candidates[..=self.current].rotate_right(1);
        }
        self.current += 1;
        if self.current == self.candidates.len() {
            let moves_to_mate = MATE - self.candidates[0].score.abs();
            if self.depth >= self.limits.depth.min(moves_to_mate) {
                return self.decide();
            }
            (self.depth, self.current) = (self.depth + 1, 0);
        }
        self.search(self.current > 0);
    }

    fn decide(&mut self) {
        self.decision = Some(Decision::Play(self.candidates[0].play));
    }
}
