//! Listing the legal moves. Pins and checks narrow each piece's targets beforehand, so no move
//! is made to try it, except a pawn dropped with check.

use super::attacks::{between, ray_through, reach, step};
use super::square::{BOARD, Squares, dead_ends, each, files_of, promotion_zone};
use super::{Kind, Move, Position, Square};

impl Position {
    /// Every legal move, with and without promotion where there is a choice.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_moves(BOARD, |play| moves.push(play));
        moves
    }

    /// How many sequences of `depth` legal moves there are. Repetition is ignored.
    pub fn perft(&self, depth: u32) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => self.visit_moves(BOARD, |_| count += 1),
            _ => self.visit_moves(BOARD, |play| count += self.after(play).perft(depth - 1)),
        }
        count
    }

    /// The position after a move that is known to be possible.
    pub(crate) fn after(&self, play: Move) -> Self {
        let mut next = *self;
        next.apply(play);
        next
    }

    /// Whether a move leaves a piece unpromoted that could have promoted.
    pub(crate) fn declines_promotion(&self, play: Move) -> bool {
        let Move::Step { from, to, promote: false } = play else { return false };
        (from.bit() | to.bit()) & promotion_zone(self.turn()) != 0
            && self.mover(play).and_then(Kind::promoted).is_some()
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.perft(1) == 0
    }

    /// Calls `visit` with each legal move that lands in `targets`.
    pub(crate) fn visit_moves(&self, targets: Squares, mut visit: impl FnMut(Move)) {
        let (us, occupied) = (self.turn(), self.occupied());
        let mut targets = targets & !self.side(us);
        let (king, mut pinned) = (self.king(us), 0);
        if let Some(from) = king {
            for to in each(step(us, Kind::King, from) & targets) {
                if self.attackers(!us, to, occupied ^ from.bit()) == 0 {
                    visit(Move::Step { from, to, promote: false });
                }
            }
            for checker in each(self.checkers(us)) {
                targets &= checker.bit() | between(from, checker);
            }
            pinned = self.pinned_to(from);
        }
        let zone = promotion_zone(us);
        for from in each(self.side(us) & !self.moving_as(Kind::King)) {
            let Some(piece) = self.piece(from) else { continue };
            let mut reached = reach(piece, from, occupied) & targets;
            if let Some(king) = king.filter(|_| from.is_in(pinned)) {
                reached &= ray_through(king, from);
            }
            if piece.kind.promoted().is_some() {
                let promoting = if from.is_in(zone) { reached } else { reached & zone };
                each(promoting).for_each(|to| visit(Move::Step { from, to, promote: true }));
                reached &= !dead_ends(us, piece.kind);
            }
            each(reached).for_each(|to| visit(Move::Step { from, to, promote: false }));
        }
        let empty = targets & !occupied;
        for kind in Kind::IN_HAND {
            if empty != 0 && self.in_hand(us, kind) > 0 {
                let open = empty & !dead_ends(us, kind);
                let open = if kind == Kind::Pawn { self.pawn_drops(open) } else { open };
                each(open).for_each(|to| visit(Move::Drop { kind, to }));
            }
        }
    }

    /// The files on which the side to move has an unpromoted pawn.
    pub(super) fn pawn_files(&self) -> Squares {
        files_of(self.side(self.turn()) & self.moving_as(Kind::Pawn))
    }

    fn pawn_drops(&self, open: Squares) -> Squares {
        let (open, them) = (open & !self.pawn_files(), !self.turn());
        let checking = self.king(them).map_or(0, |king| step(them, Kind::Pawn, king)) & open;
        let mates = |to| self.after(Move::Drop { kind: Kind::Pawn, to }).is_stuck();
        if each(checking).any(mates) { open ^ checking } else { open }
    }

    /// The pieces that alone stand between the king and an enemy slider.
    fn pinned_to(&self, king: Square) -> Squares {
        let them = !self.turn();
        each(self.sliders(them, king, self.side(them)))
            .map(|slider| between(king, slider) & self.occupied())
            .filter(|shield| shield.is_power_of_two())
            .fold(0, |pinned, shield| pinned | shield)
    }
}
