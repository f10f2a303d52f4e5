//! The board, the hands and whose turn it is.

use super::attacks::{bishop, lance, rook, step};
use super::square::{Squares, each, promotion_zone};
use super::{Kind, Piece, Side, Square};

/// A move. It parses from and prints as USI: `7g7f`, `8h2b+`, `P*5e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A piece on the board goes to another square.
    Step {
        /// Where it stands.
        from: Square,
        /// Where it goes.
        to: Square,
        /// Whether it is turned over.
        promote: bool,
    },
    /// A piece from the hand is put on the board.
    Drop {
        /// Which piece.
        kind: Kind,
        /// Where it goes.
        to: Square,
    },
}

impl Move {
    /// Where the piece lands.
    pub const fn to(self) -> Square {
        let (Self::Step { to, .. } | Self::Drop { to, .. }) = self;
        to
    }

    /// The square that it leaves, unless it is dropped.
    pub const fn from(self) -> Option<Square> {
        match self {
            Self::Step { from, .. } => Some(from),
            Self::Drop { .. } => None,
        }
    }

    /// Whether the piece is turned over.
    pub const fn promotes(self) -> bool {
        matches!(self, Self::Step { promote: true, .. })
    }
}

/// One moment of a game. It parses from and prints as SFEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    sides: [Squares; 2],
    /// By the way they move: promoted minor pieces are among the golds.
    kinds: [Squares; 10],
    board: [Option<Piece>; 81],
    hands: [[u8; 8]; 2],
    turn: Side,
    number: u32,
    /// The sum of a random number for each piece in its place, and one for Gote's turn.
    key: u64,
}

/// SplitMix64's output function: each number gives an unrelated one.
pub(crate) const fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

const IN_HAND: usize = 81;
const GOTE_TO_MOVE: u64 = scramble(u64::MAX);

fn key(Piece { side, kind }: Piece, place: usize) -> u64 {
    scramble((place * 32 + side as usize * 16 + kind as usize) as u64)
}

const fn movement(kind: Kind) -> usize {
    [0, 1, 2, 3, 4, 5, 6, 7, 4, 4, 4, 4, 8, 9][kind as usize]
}

impl Position {
    pub(super) fn empty(turn: Side, number: u32) -> Self {
        let key = if turn == Side::Gote { GOTE_TO_MOVE } else { 0 };
        let (sides, kinds, hands) = Default::default();
        Self { sides, kinds, board: [None; 81], hands, turn, number, key }
    }

    /// The piece on a square.
    pub fn piece(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// How many of a kind a side has in hand.
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        self.hands[side as usize].get(kind as usize).copied().unwrap_or(0)
    }

    /// Who is to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The number of the next move. Each side's move counts, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Where a side's king is. A composed problem may have none.
    pub fn king(&self, side: Side) -> Option<Square> {
        each(self.side(side) & self.moving_as(Kind::King)).next()
    }

    /// Whether the side to move is in check.
    pub fn in_check(&self) -> bool {
        self.checkers(self.turn) != 0
    }

    /// The kind of piece that makes a move, before any promotion.
    pub fn mover(&self, play: Move) -> Option<Kind> {
        match play {
            Move::Step { from, .. } => self.piece(from).map(|piece| piece.kind),
            Move::Drop { kind, .. } => Some(kind),
        }
    }

    /// Whether the side to move has entered the far camp with enough to declare a win,
    /// counting `credit` points beside its pieces.
    pub(crate) fn can_declare(&self, credit: u32) -> bool {
        let us = self.turn;
        let entered = self.side(us) & promotion_zone(us);
        if entered & self.moving_as(Kind::King) == 0 || entered.count_ones() <= 10 {
            return false;
        }
        let on_board = each(entered).filter_map(|at| self.piece(at)).map(|it| it.kind.points());
        let held = Kind::IN_HAND.map(|kind| kind.points() * u32::from(self.in_hand(us, kind)));
        let needed = if us == Side::Sente { 28 } else { 27 };
        credit + on_board.chain(held).sum::<u32>() >= needed && !self.in_check()
    }

    /// The same for equal boards, hands and turns.
    pub(crate) fn key(&self) -> u64 {
        self.key
    }

    pub(crate) fn side(&self, side: Side) -> Squares {
        self.sides[side as usize]
    }

    pub(crate) fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    /// Both sides' pieces that move as this kind does.
    pub(crate) fn moving_as(&self, kind: Kind) -> Squares {
        self.kinds[movement(kind)]
    }

    /// The pieces of a side that attack a square, if only `occupied` were on the board.
    pub(crate) fn attackers(&self, by: Side, square: Square, occupied: Squares) -> Squares {
        let near = |kind| step(!by, kind, square) & self.moving_as(kind);
        let royal = [Kind::King, Kind::Horse, Kind::Dragon].map(|kind| self.moving_as(kind));
        let steppers = near(Kind::Pawn)
            | near(Kind::Knight)
            | near(Kind::Silver)
            | near(Kind::Gold)
            | (step(by, Kind::King, square) & (royal[0] | royal[1] | royal[2]));
        (steppers | self.sliders(by, square, occupied)) & self.side(by) & occupied
    }

    /// The lances, bishops and rooks of a side that see a square past all but `blockers`.
    pub(super) fn sliders(&self, by: Side, square: Square, blockers: Squares) -> Squares {
        let either = |plain, promoted| self.moving_as(plain) | self.moving_as(promoted);
        let seen = (lance(!by, square, blockers) & self.moving_as(Kind::Lance))
            | (bishop(square, blockers) & either(Kind::Bishop, Kind::Horse))
            | (rook(square, blockers) & either(Kind::Rook, Kind::Dragon));
        seen & self.side(by)
    }

    /// The pieces that check a side's king.
    pub(super) fn checkers(&self, side: Side) -> Squares {
        self.king(side).map_or(0, |king| self.attackers(!side, king, self.occupied()))
    }

    /// Makes a move that is known to be possible.
    pub(crate) fn apply(&mut self, play: Move) {
        let side = self.turn;
        match play {
            Move::Step { from, to, promote } => {
                if let Some(taken) = self.lift(to) {
                    self.add_to_hand(Piece { side, kind: taken.kind.unpromoted() }, 1);
                }
                if let Some(Piece { kind, .. }) = self.lift(from) {
                    let kind = kind.promoted().filter(|_| promote).unwrap_or(kind);
                    self.put(Piece { side, kind }, to);
                }
            }
            Move::Drop { kind, to } => {
                self.add_to_hand(Piece { side, kind }, -1);
                self.put(Piece { side, kind }, to);
            }
        }
        self.pass();
    }

    /// Hands the turn over.
    pub(crate) fn pass(&mut self) {
        self.key = match self.turn {
            Side::Sente => self.key.wrapping_add(GOTE_TO_MOVE),
            Side::Gote => self.key.wrapping_sub(GOTE_TO_MOVE),
        };
        self.turn = !self.turn;
        self.number = self.number.saturating_add(1);
    }

    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.board[square.index()] = Some(piece);
        self.toggle(piece, square);
        self.key = self.key.wrapping_add(key(piece, square.index()));
    }

    pub(super) fn lift(&mut self, square: Square) -> Option<Piece> {
        let piece = self.board[square.index()].take()?;
        self.toggle(piece, square);
        self.key = self.key.wrapping_sub(key(piece, square.index()));
        Some(piece)
    }

    pub(super) fn add_to_hand(&mut self, piece: Piece, count: i8) {
        let held = &mut self.hands[piece.side as usize][piece.kind as usize];
        *held = held.wrapping_add_signed(count);
        self.key = self.key.wrapping_add(key(piece, IN_HAND).wrapping_mul(count as u64));
    }

    fn toggle(&mut self, piece: Piece, square: Square) {
        self.sides[piece.side as usize] ^= square.bit();
        self.kinds[movement(piece.kind)] ^= square.bit();
    }
}
