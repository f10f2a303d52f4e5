//! A property: from any cell, the D-pad reaches every enabled cell of any board.

use std::collections::BTreeSet;

use blitgrid::prelude::*;

use crate::board::{board, play};

type Cell = (&'static str, usize);

/// Areas that touch, overlap, coincide and hide each other, and their enabled cells.
fn layout(rng: &mut Rng) -> (Board, BTreeSet<Cell>) {
    let (mut board, mut enabled) = (Board::new(), BTreeSet::new());
    let step = [1, 40, 100][rng.range(0..3usize)];
    for name in ["a", "b", "c", "d", "e", "f", "g"].into_iter().take(rng.range(1..=7)) {
        let mut number = |most: i32| rng.range(0..most);
        let place = Rect::new(
            number(300) / step * step,
            number(220) / step * step,
            10 + number(90),
            10 + number(60),
        );
        let grid = Grid::new(1 + number(6), 1 + number(6))
            .cell(8 + number(20), 8 + number(20))
            .gap(number(20) - 12, number(20) - 12)
            .at(place.x, place.y);
        let (kind, cards) = (number(8), number(9) as usize);
        let (mut area, cells) = match kind {
            0 => (place.into(), 0..1),
            1 => (Area::hand(place, 20, cards), 0..cards),
            2 => (Area::pile(place, cards), cards.saturating_sub(1)..cards.max(1)),
            3 => (Area::grid(grid).seen_through(place), 0..grid.len()),
            4 => (Area::column(place, 9, cards), 0..cards.max(1)),
            5 => (Area::column(place, 9, cards + 3).face_down(2, 3), 2..cards + 3),
            _ => (grid.into(), 0..grid.len()),
        };
        if rng.chance(0.3) {
            area = area.wrap();
        }
        if rng.chance(0.2) {
            area = area.no_skip();
        }
        let share = [1.0, 0.7, 0.25][rng.range(0..3usize)];
        enabled.extend(cells.filter(|_| rng.chance(share)).map(|index| (name, index)));
        board = board.area(name, area);
        board.enable(name, |index| enabled.contains(&(name, index)));
    }
    (board, enabled)
}

/// Explores by real presses, carrying the whole board along, since cameras are part of it.
fn reached(start: Board) -> BTreeSet<Cell> {
    let mut game = play(start.clone());
    let mut open = vec![start];
    let mut seen = BTreeSet::new();
    while let Some(state) = open.pop() {
        if seen.insert(state.focus().unwrap()) {
            for way in [Pad::Up, Pad::Down, Pad::Left, Pad::Right] {
                *board(&game) = state.clone();
                open.push(board(game.press(way)).clone());
            }
        }
    }
    seen
}

#[test]
fn every_enabled_cell_can_be_reached_by_pad() {
    for seed in 0..1500 {
        let mut rng = Rng::new(seed);
        let (mut board, enabled) = layout(&mut rng);
        let Some(&start) = enabled.iter().nth(rng.range(0..enabled.len().max(1))) else { continue };
        board.set_focus(start);
        let missed: Vec<_> = enabled.difference(&reached(board)).copied().collect();
        assert_eq!(missed, [], "seed {seed}, from {start:?}");
    }
}
