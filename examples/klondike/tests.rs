use std::collections::{BTreeSet, VecDeque};

use blitgrid::{Harness, Setup};

use super::*;

type Cell = (usize, usize);

fn start(seed: u64) -> Harness {
    Harness::new(Setup::new(320, 288).seed(seed), Table::new().unwrap())
}

fn table(game: &Harness) -> &Table {
    game.get()
}

/// A greedy player's move: home if it can, or else one that uncovers or brings in a card.
fn good_move(deal: &Deal) -> Option<(Cell, usize)> {
    let from = [WASTE].into_iter().chain(COLUMNS).filter(|&pile| !deal.piles[pile].is_empty());
    let mut moves = from.flat_map(|pile| {
        let top = deal.piles[pile].len() - 1;
        let run = if pile == WASTE { top } else { deal.hidden[pile] };
        let gains = move |&to: &usize| pile == WASTE || run > 0 || !deal.piles[to].is_empty();
        let home = FOUNDATIONS.map(move |to| ((pile, top), to));
        home.chain(COLUMNS.filter(gains).map(move |to| ((pile, run), to)))
    });
    moves.find(|&(from, to)| deal.moved(from, to).is_some())
}

/// Takes the shortest way to a cell with the D-pad, and confirms it.
fn confirm(game: &mut Harness, is_goal: impl Fn(Cell) -> bool) {
    struct Blank;
    impl Scene for Blank {
        fn draw(&self, _: &mut Canvas) {}
    }
    let (mut pad, mut seen) = (Harness::new(Setup::new(1, 1), Blank), BTreeSet::new());
    let mut open = VecDeque::from([(table(game).board.clone(), Vec::new())]);
    let presses = loop {
        let (board, presses) = open.pop_front().expect("the pad cannot get there");
        let focus = board.focus().unwrap();
        if is_goal(focus) {
            break presses;
        }
        for way in [Pad::Up, Pad::Down, Pad::Left, Pad::Right] {
            let mut next = board.clone();
            next.update(pad.press(way).input());
            if seen.insert(next.focus()) {
                open.push_back((next, [&presses[..], &[way]].concat()));
            }
        }
    };
    presses.into_iter().chain([Pad::South]).for_each(|button| _ = game.press(button));
}

#[test]
fn a_deal_is_won_by_pad_alone() {
    let mut game = start(1);
    while !table(&game).deal.is_won() {
        assert!(table(&game).history.len() < 300, "this deal does not come out");
        let deal = table(&game).deal.clone();
        let Some((from, to)) = good_move(&deal) else {
            confirm(&mut game, |cell| cell.0 == STOCK);
            assert_eq!(Some(&table(&game).deal), deal.turned().as_ref());
            continue;
        };
        confirm(&mut game, |cell| cell == from);
        confirm(&mut game, |cell| cell.0 == to);
        assert_eq!(Some(&table(&game).deal), deal.moved(from, to).as_ref());
    }
    game.wait_until(30, |menu: &Menu| menu.focus() == Some("deal")).press(Pad::South).wait(1);
    assert_eq!((table(&game).history.len(), table(&game).deal.piles[STOCK].len()), (0, 24));
}

#[test]
fn the_mouse_drags_a_run_and_takes_it_back() {
    let mut game = start(1);
    let mut deal = Deal::default();
    // A red queen and a black jack on a face-down ace; a black king; the other colour's king.
    (deal.piles[6], deal.hidden[6]) = (vec![0, 24, 10], 1);
    (deal.piles[7], deal.piles[8]) = (vec![12], vec![25]);
    game.get_mut::<Table>().deal = deal.clone();
    let queen = place(6).origin() + (9, 8);
    game.wait(20).drag(queen, place(8).center()).drag(queen, place(9).center());
    assert_eq!(table(&game).deal, deal);
    game.drag(queen, place(7).center()).point(place(6).center()).press(HOME);
    assert_eq!(table(&game).deal.piles[2..8], [&[0][..], &[], &[], &[], &[], &[12, 24, 10]]);
    game.click((20, 278)).press(UNDO).press(UNDO);
    assert_eq!(table(&game).deal, deal);
}
