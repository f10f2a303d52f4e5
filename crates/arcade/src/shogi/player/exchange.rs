//! What pieces are worth, and who comes out ahead when they are traded on one square.

use crate::shogi::rules::square::each;
use crate::shogi::{Kind, Move, Position};

/// On the board, by kind. A pawn is 100.
pub(super) const fn worth(kind: Kind) -> i32 {
    [100, 290, 340, 490, 550, 780, 920, 0, 500, 490, 500, 530, 1050, 1260][kind as usize]
}

/// A capture counts twice: the piece leaves one side's board and joins the other's hand.
pub(super) fn prize(kind: Kind) -> i32 {
    if kind == Kind::King { 20_000 } else { worth(kind) + worth(kind.unpromoted()) }
}

/// The kind that stands on a move's square afterwards.
pub(super) fn landed(position: &Position, play: Move) -> Kind {
    let kind = position.mover(play).unwrap_or(Kind::Pawn);
    kind.promoted().filter(|_| play.promotes()).unwrap_or(kind)
}

/// What a move wins at once, by capture and promotion.
pub(super) fn gain(position: &Position, play: Move) -> i32 {
    let taken = position.piece(play.to()).map_or(0, |piece| prize(piece.kind));
    let promoted = play.promotes().then(|| landed(position, play));
    taken + promoted.map_or(0, |kind| worth(kind) - worth(kind.unpromoted()))
}

/// Whether a move loses material if both sides go on capturing there, cheapest piece first, for
/// as long as it pays. Pins are ignored.
pub(super) fn loses_material(position: &Position, play: Move) -> bool {
    let (to, us) = (play.to(), position.turn());
    let mut occupied = position.occupied() & !play.from().map_or(0, |from| from.bit());
    let (mut balance, mut at_stake) = (gain(position, play), prize(landed(position, play)));
    let mut side = !us;
    loop {
        // A side stops when it is already ahead, or when capturing would not put it ahead.
        let after = if side == us { balance + at_stake } else { balance - at_stake };
        if (balance < 0) == (after < 0) {
            return balance < 0;
        }
        let attackers = each(position.attackers(side, to, occupied));
        let priced = attackers.filter_map(|from| Some((prize(position.piece(from)?.kind), from)));
        let Some((price, from)) = priced.min_by_key(|attacker| attacker.0) else {
            return balance < 0;
        };
        occupied ^= from.bit();
        (balance, at_stake, side) = (after, price, !side);
    }
}
