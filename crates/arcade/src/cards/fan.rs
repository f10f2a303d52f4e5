//! Where a row of cards lies.

use blitgrid::{Grid, Rect};

/// Places for a row of cards as high as `space`, from its left edge. Each is `step` pixels
/// to the right of the one before, or less if they would not fit.
///
/// ```
/// # use blitgrid::Rect;
/// # use blitgrid_arcade::cards::fan;
/// let space = Rect::new(10, 0, 201, 75);
/// assert_eq!(fan(space, 51, 25, 7).rect(1).x, 35);
/// assert_eq!(fan(space, 51, 25, 16).rect(1).x, 20);
/// assert_eq!(fan(space, 51, 25, 7).hit((40, 5)), Some(1));
/// ```
pub fn fan(space: Rect, card_width: i32, step: i32, cards: usize) -> Grid {
    let cards = i32::try_from(cards).unwrap_or(i32::MAX);
    let step = step.min(space.w.saturating_sub(card_width) / (cards - 1).max(1)).max(0);
    let gap = step.saturating_sub(card_width);
    Grid::new(cards, 1).cell(card_width, space.h).gap(gap, 0).at(space.x, space.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fan_of_any_size_stays_in_its_space() {
        let space = Rect::new(10, 20, 104, 38);
        assert!(
            (0..200)
                .flat_map(|cards| fan(space, 26, 20, cards).rects())
                .all(|card| space.holds(card))
        );
    }
}
