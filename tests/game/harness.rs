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
