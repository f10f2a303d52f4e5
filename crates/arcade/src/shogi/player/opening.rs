//! Opening plans. A plan only lends its next move a bonus, so it works against any opponent and
//! is dropped as soon as the search finds that move bad.

use crate::shogi::{Handicap, Move, Record};

pub(super) const BONUS: u64 = 90;
/// No plan is followed after this many moves.
const LENGTH: usize = 44;

/// As Sente plays them.
const PLANS: [&str; 5] = [
    // The Yagura castle.
    "7g7f 7i6h 6g6f 6h7g 6i7h 3i4h 5g5f 4i5h 5i6i 5h6g 8h7i 2g2f 7i6h 6i7i 7i8h 3g3f 4h3g 2f2e",
    // A fourth-file rook, and the Mino castle.
    "7g7f 6g6f 2h6h 7i7h 8h7g 5i4h 4h3h 3h2h 3i3h 6i5h 1g1f 7h6g 4g4f 5h4g 3g3f",
    // A central rook.
    "5g5f 2h5h 7g7f 8h7g 5i4h 4h3h 3h2h 3i3h 7i6h 5f5e 6h5g 5g5f 6i7h 1g1f",
    // The climbing silver.
    "2g2f 2f2e 6i7h 3i3h 3h2g 7g7f 7i6h 5i6i 4i5h 2g2f 1g1f",
    // The boat castle.
    "2g2f 7g7f 3i4h 5i6h 6h7h 4i5h 5g5f 2f2e 7i6h 3g3f 9g9f 6h5g 6i6h",
];

/// The first move of the seed's plan that is legal and has not been played.
pub(super) fn next_move(game: &Record, seed: u64) -> Option<Move> {
    let (position, side) = (game.position(), game.position().turn());
    if game.handicap() != Some(Handicap::Even) || game.moves().len() > LENGTH {
        return None;
    }
    let choice = crate::shogi::rules::scramble(seed.wrapping_add(side as u64)) % PLANS.len() as u64;
    let moves = PLANS[choice as usize].split(' ').filter_map(|text| match text.parse().ok()? {
        Move::Step { from, to, promote } => {
            Some(Move::Step { from: from.seen_by(side), to: to.seen_by(side), promote })
        }
        Move::Drop { .. } => None,
    });
    moves.filter(|play| !game.moves().contains(play)).find(|&play| position.play(play).is_ok())
}
