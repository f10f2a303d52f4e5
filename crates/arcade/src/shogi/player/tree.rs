//! Alpha-beta search that can stop after any node and go on later.
//!
//! The stack is a `Vec` and not the call stack, since the game may have no threads. A node is
//! opened, then resumed with the score of each child in turn; either step gives the node's own
//! score, or pushes another child.

use std::cmp::Reverse;
use std::ops::Range;

use super::evaluation::evaluate;
use super::exchange::{gain, loses_material};
use super::ordering::{self, Ordering, REMEMBERED};
use super::table::{Bound, Finding, Table};
use crate::shogi::rules::perpetual_checker;
use crate::shogi::rules::square::BOARD;
use crate::shogi::{Move, Position, Record, Square};

pub(super) const INFINITE: i32 = 32_000;
/// A mate at the root. Each move until the mate takes one off.
pub(super) const MATE: i32 = 31_000;
/// Scores from here up are won games.
pub(super) const WINNING: i32 = 30_000;
pub(super) const DEEPEST: usize = 64;
/// At this depth not even captures are searched.
pub(super) const BLIND: i32 = -13;
/// How many moves back a repetition is looked for.
const LONGEST_CYCLE: usize = 32;
/// Up to this ply no check is pruned, so that a mate in three is never missed.
const EXACT_PLIES: usize = 2;

/// Why a child is being searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Probe {
    /// To see whether even passing would be good enough.
    Pass,
    /// To see, at less than the full depth, whether the move beats the best.
    Reduced,
    /// To see that at the full depth.
    Scout,
    /// For its score.
    Full,
}

struct Node {
    position: Position,
    in_check: bool,
    /// Where the move that led here landed; `None` after a pass and below the root.
    arrival: Option<Square>,
    alpha: i32,
    beta: i32,
    /// At zero and below, only captures and answers to check are searched.
    depth: i32,
    /// The score without moving.
    standing: i32,
    best: i32,
    /// The move that last raised alpha.
    best_move: Option<Move>,
    remembered: Option<Move>,
    /// Its moves run from here to the end of the tree's list.
    first: usize,
    next: usize,
    searched: i32,
    probe: Probe,
    child_depth: i32,
}

pub(super) struct Tree {
    stack: Vec<Node>,
    /// The moves of every node on the stack, each with its rank.
    moves: Vec<(i32, Move)>,
    /// The key of each position of the game and the stack, and whether it is a check.
    line: Vec<(u64, bool)>,
    table: Table,
    ordering: Ordering,
    nodes: u32,
}

impl Tree {
    /// A tree for searching about `nodes` positions that follow the last of a game.
    pub(super) fn new(game: &Record, nodes: u32) -> Self {
        let recent = &game.positions()[game.positions().len().saturating_sub(LONGEST_CYCLE)..];
        Self {
            stack: Vec::with_capacity(DEEPEST),
            moves: Vec::new(),
            line: recent.iter().map(|position| (position.key(), position.in_check())).collect(),
            table: Table::new(nodes),
            ordering: Ordering::new(),
            nodes: 0,
        }
    }

    /// How many positions it has opened.
    pub(super) fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Begins on a position one move after the game's last.
    pub(super) fn start(&mut self, position: &Position, window: Range<i32>, depth: i32) {
        self.push(*position, None, window, depth);
    }

    /// Searches until it has that position's score, or has opened `until` nodes in all.
    pub(super) fn run(&mut self, until: u32) -> Option<i32> {
        while self.nodes < until {
            self.nodes += 1;
            let mut result = self.open();
            while let Some(score) = result {
                self.moves.truncate(self.stack.last()?.first);
                self.stack.truncate(self.stack.len() - 1);
                self.line.pop();
                if self.stack.is_empty() {
                    return Some(score);
                }
                result = self.resume(-score);
            }
        }
        None
    }

    fn push(
        &mut self,
        position: Position,
        arrival: Option<Square>,
        window: Range<i32>,
        depth: i32,
    ) {
        let in_check = position.in_check();
        self.line.push((position.key(), in_check));
        self.stack.push(Node {
            position,
            in_check,
            arrival,
            alpha: window.start,
            beta: window.end,
            depth,
            standing: -INFINITE,
            best: -INFINITE,
            best_move: None,
            remembered: None,
            first: self.moves.len(),
            next: self.moves.len(),
            searched: 0,
            probe: Probe::Full,
            child_depth: 0,
        });
    }

    /// The score of the top node if it repeats an earlier position, as if for the fourth time.
    fn repetition(&self) -> Option<i32> {
        let (position, back) = (&self.stack.last()?.position, self.line.iter().rev());
        let mut keys = back.clone().take(LONGEST_CYCLE).enumerate().skip(4).step_by(2);
        let (cycle, _) = keys.find(|(_, (key, _))| *key == position.key())?;
        // Less than a mate, since a single repetition does not end the game.
        let forfeit = WINNING / 2;
        Some(match perpetual_checker(position.turn(), back.take(cycle).map(|entry| entry.1)) {
            Some(side) if side == position.turn() => -forfeit,
            Some(_) => forfeit,
            None => 0,
        })
    }

    fn open(&mut self) -> Option<i32> {
        if let Some(score) = self.repetition() {
            return Some(score);
        }
        let ply = self.stack.len();
        let node = &mut self.stack[ply - 1];
        let quickest_win = MATE - ply as i32 - 1;
        if node.alpha >= quickest_win || node.position.can_declare(0) {
            return Some(quickest_win);
        }
        if ply >= DEEPEST || node.depth <= BLIND {
            return Some(evaluate(&node.position));
        }
        let scouting = node.beta - node.alpha == 1;
        if let Some(found) = self.table.get(node.position.key(), ply) {
            let score = i32::from(found.score);
            let useless = if score >= node.beta { Bound::AtMost } else { Bound::AtLeast };
            if scouting && i32::from(found.depth) >= node.depth && found.bound != useless {
                return Some(score);
            }
            node.remembered = found.best;
        }
        if node.in_check {
            return self.expand();
        }
        node.standing = evaluate(&node.position);
        if node.depth <= 0 {
            node.best = node.standing;
            node.alpha = node.alpha.max(node.standing);
            return if node.standing >= node.beta { Some(node.standing) } else { self.expand() };
        }
        let lead = node.standing - node.beta;
        if scouting && ply >= EXACT_PLIES && node.beta.abs() < WINNING && lead >= 0 {
            if node.depth <= 4 && lead >= 190 * node.depth {
                return Some(node.standing);
            }
            if node.depth >= 2 && node.arrival.is_some() {
                let mut passed = node.position;
                passed.pass();
                node.probe = Probe::Pass;
                let (beta, depth) = (node.beta, (node.depth - 3 - node.depth / 4).max(0));
                self.push(passed, None, -beta..1 - beta, depth);
                return None;
            }
        }
        self.expand()
    }

    /// Lists the top node's moves, and tries the first.
    fn expand(&mut self) -> Option<i32> {
        let ply = self.stack.len();
        let node = &mut self.stack[ply - 1];
        let position = &node.position;
        let targets = match node.arrival {
            _ if node.in_check || node.depth > 0 => BOARD,
            Some(square) if node.depth < -4 => square.bit(),
            _ => position.side(!position.turn()),
        };
        // So far behind, only a capture, a promotion or a check can catch up.
        let needed = node.alpha - node.standing - 120 - 150 * node.depth.max(0);
        let hopeless = !node.in_check && node.depth <= 3 && needed >= 0 && node.alpha < WINNING;
        let mut skipped = false;
        position.visit_moves(targets, |play| {
            let futile = hopeless
                && gain(position, play) <= needed
                && (node.depth <= 0 || ply > EXACT_PLIES && !ordering::checks(position, play));
            if futile || (ply > EXACT_PLIES && ordering::is_needlessly_unpromoted(position, play)) {
                skipped |= futile;
                return;
            }
            let rank = match node.remembered {
                Some(best) if best == play => REMEMBERED,
                _ => self.ordering.rank(position, play, ply),
            };
            // No two ranks are equal, so the order does not depend on how `sort` breaks ties.
            self.moves.push((rank * 4096 - (self.moves.len() - node.first) as i32, play));
        });
        if skipped {
            node.best = node.best.max(node.standing);
        }
        self.advance()
    }

    /// Tries the top node's next move that is worth trying, or closes the node.
    fn advance(&mut self) -> Option<i32> {
        let ply = self.stack.len();
        let node = &mut self.stack[ply - 1];
        while node.next < self.moves.len() {
            // The first move is usually the last too, so the rest are sorted only if needed.
            let rest = &mut self.moves[node.next..];
            match node.next - node.first {
                0 => rest.swap(0, (0..rest.len()).max_by_key(|&at| rest[at].0).unwrap_or(0)),
                1 => rest.sort_unstable_by_key(|entry| Reverse(entry.0)),
                _ => {}
            }
            node.next += 1;
            let Some((depth, reduction)) = node.plan(rest[0].1, ply) else { continue };
            node.searched += 1;
            node.child_depth = depth;
            let probe = match reduction {
                _ if node.searched == 1 || node.depth <= 0 => Probe::Full,
                0 => Probe::Scout,
                _ => Probe::Reduced,
            };
            return self.descend(probe, reduction);
        }
        Some(self.close())
    }

    /// Searches the top node's current move.
    fn descend(&mut self, probe: Probe, reduction: i32) -> Option<i32> {
        let node = self.stack.last_mut()?;
        let play = self.moves[node.next - 1].1;
        node.probe = probe;
        let ceiling = if probe == Probe::Full { node.beta } else { node.alpha + 1 };
        let (next, window) = (node.position.after(play), -ceiling..-node.alpha);
        let depth = node.child_depth - if probe == Probe::Reduced { reduction } else { 0 };
        self.push(next, Some(play.to()), window, depth);
        None
    }

    fn resume(&mut self, score: i32) -> Option<i32> {
        let ply = self.stack.len();
        let node = &mut self.stack[ply - 1];
        match node.probe {
            Probe::Pass if score >= node.beta => return Some(node.beta),
            Probe::Pass => return self.expand(),
            Probe::Reduced if score > node.alpha => return self.descend(Probe::Scout, 0),
            Probe::Scout if score > node.alpha && score < node.beta => {
                return self.descend(Probe::Full, 0);
            }
            _ => {}
        }
        node.best = node.best.max(score);
        if score > node.alpha {
            let play = self.moves[node.next - 1].1;
            (node.alpha, node.best_move) = (score, Some(play));
            if score >= node.beta {
                if node.depth > 0 && node.position.piece(play.to()).is_none() {
                    let failed = self.moves[node.first..node.next - 1].iter().take(24);
                    let failed = failed.map(|entry| entry.1);
                    self.ordering.reward(&node.position, play, failed, (ply, node.depth));
                }
                return Some(self.close());
            }
        }
        self.advance()
    }

    fn close(&mut self) -> i32 {
        let ply = self.stack.len();
        let node = &self.stack[ply - 1];
        let score = node.best.max(ply as i32 - MATE);
        if node.depth > 0 {
            let bound = match node.best_move {
                None => Bound::AtMost,
                Some(_) if score >= node.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            let (best, depth) = (node.best_move, node.depth as i8);
            let found = Finding { best, score: score as i16, depth, bound };
            self.table.put(node.position.key(), ply, found);
        }
        score
    }
}

impl Node {
    /// How deep to search a move and how much less at first, or `None` to pass over it.
    fn plan(&self, play: Move, ply: usize) -> Option<(i32, i32)> {
        let (position, depth) = (&self.position, self.depth);
        // Nothing is passed over until some move has been found to escape mate.
        let safe = self.best > -WINNING;
        let quiet = gain(position, play) == 0;
        let losing = || loses_material(position, play);
        if depth <= 0 {
            let idle = safe && ((quiet && self.searched >= 2) || losing());
            return (!idle).then_some((depth - 1, 0));
        }
        if ordering::checks(position, play) {
            return match losing() {
                false => Some((depth - i32::from(ply > 12), 0)),
                true if ply <= EXACT_PLIES => Some((depth - 1, 0)),
                true if safe && depth <= 2 && self.searched > 4 * depth => None,
                true => Some((depth - 1, i32::from(depth > 2))),
            };
        }
        let late = quiet && self.searched >= 4 + 2 * depth * depth && ply >= EXACT_PLIES;
        if safe && ((late && !self.in_check) || (depth <= 3 && ply > 1 && losing())) {
            let seeks_mate = ply <= EXACT_PLIES && self.uncovers_check(play);
            return seeks_mate.then_some((depth - 1, 0));
        }
        let reduction = match self.searched {
            3.. if quiet && depth >= 2 => 1 + (depth.ilog2() * self.searched.ilog2() / 4) as i32,
            _ => 0,
        };
        Some((depth - 1, reduction.min(depth - 1)))
    }

    fn uncovers_check(&self, play: Move) -> bool {
        play.from().is_some() && self.position.after(play).in_check()
    }
}
