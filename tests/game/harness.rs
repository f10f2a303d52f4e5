use std::panic::{AssertUnwindSafe, catch_unwind};

use blitgrid::prelude::*;

use crate::{scratch, script, setup};

#[test]
fn a_wrong_frame_fails_with_a_picture_of_the_difference() {
    let folder = scratch("golden");
    let (path, mut game) = (folder.join("a.png"), script(setup(), |_| {}));
    let mut golden = game.image();
    let mut failure = || {
        let panic = catch_unwind(AssertUnwindSafe(|| _ = game.assert_golden(&path))).err()?;
        Some(*panic.downcast::<String>().unwrap())
    };
    assert!(failure().unwrap().contains("BLITGRID_BLESS=1"), "a missing golden is a failure");

    golden.canvas().fill_rect(Rect::new(5, 6, 2, 1), Color::rgb(0, 0, 1));
    golden.save_png(&path).unwrap();
    assert!(failure().unwrap().contains("2 pixels differ"));
    let diff = Image::load(folder.join("a.diff.png")).unwrap();
    assert_eq!([4, 5].map(|x| diff.pixel((x, 6)).unwrap()), [Color::BLACK, Color::hex(0xff00ff)]);

    std::fs::rename(folder.join("a.actual.png"), &path).unwrap();
    assert_eq!(failure(), None);
    assert!(!folder.join("a.diff.png").exists());
}

struct Count(u32);

impl Scene for Count {
    fn update(&mut self, _: &mut Tick) -> Flow {
        self.0 += 1;
        Flow::Stay
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
#[should_panic = "Count is still not as awaited after 4 ticks"]
fn waiting_ends_on_the_tick_that_was_awaited_or_else_fails() {
    let mut game = blitgrid::Harness::new(setup(), Count(0));
    game.get_mut::<Count>().0 = 10;
    assert_eq!(game.wait_until(5, |count: &Count| count.0 >= 15).ticks(), 5);
    game.wait_until(4, |count: &Count| count.0 >= 20);
}
