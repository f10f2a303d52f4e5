//! Any bytes are refused with a line number, or are a replay that survives being
//! written out and that plays through boards and a menu without a panic.

#![no_main]

use blitgrid::prelude::*;
use blitgrid::{Replay, Setup};

const FRAME: Rect = Rect::new(0, 0, 100, 100);

struct Everything(Board, Menu);

impl Scene for Everything {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        if let Some(Gesture::Drop { from: (area, index), .. }) = self.0.update(tick.input) {
            self.0.set_len(area, index);
        }
        self.0.carried();
        self.1.update(tick.input);
        assert!(tick.input.axis(Action::LEFT, Action::RIGHT).abs() <= 1.0);
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.1.draw(canvas);
    }
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let replay = match Replay::parse(text) {
        Ok(replay) => replay,
        Err(error) => {
            let message = error.to_string();
            return assert!(
                message.starts_with("invalid replay: line ") && !message.contains('\n')
            );
        }
    };
    assert_eq!(Replay::parse(replay.to_string()).as_ref(), Ok(&replay));
    if replay.ticks() <= 100 {
        let map = Area::grid(Grid::new(20, 20).cell(8, 8)).seen_through(Rect::new(0, 0, 60, 60));
        let hand = Area::hand(Rect::new(0, 70, 90, 30), 20, 9).draggable().wrap();
        let board = Board::new().area("map", map).area("hand", hand);
        let menu = Menu::new(FRAME, "").slider("a", "", 0, -9..=9).toggle("b", "", true);
        let _ = replay.play(Setup::new(100, 100), Everything(board, menu));
    }
});
