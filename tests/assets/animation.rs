//! The player: directions, repeats and durations.

use blitgrid::{Harness, Setup, prelude::*};

/// Five frames of 10 ms, and a tag over the middle three.
fn atlas(reverse: bool, ping_pong: bool, repeat: u32) -> Atlas {
    let image = Image::new(5, 1).unwrap();
    let mut atlas = Atlas::from_grid(&image, Grid::new(5, 1), 10).unwrap();
    let mut tag = Tag::new("go", 1..4);
    (tag.reverse, tag.ping_pong, tag.repeat) = (reverse, ping_pong, repeat);
    atlas.tags.push(tag);
    atlas
}

/// The frame at each 10 ms, with a `.` once it has ended.
fn played(atlas: &Atlas, start: impl Fn(&mut Animator)) -> String {
    let mut animator = Animator::default();
    let step = |_| {
        start(&mut animator);
        let shown =
            format!("{}{}", animator.frame(atlas), if animator.is_done(atlas) { "." } else { "" });
        animator.advance(0.01);
        shown
    };
    (0..9).map(step).collect()
}

#[test]
fn tags_play_in_their_direction_as_often_as_they_say() {
    for (reverse, ping_pong, repeat, expected) in [
        (false, false, 0, "123123123"),
        (true, false, 0, "321321321"),
        (false, true, 0, "123212321"),
        (true, true, 0, "321232123"),
        (false, false, 2, "1231233.3.3."),
        (false, true, 1, "1233.3.3.3.3.3."),
        (true, true, 3, "32123211.1."),
    ] {
        assert_eq!(played(&atlas(reverse, ping_pong, repeat), |it| it.play("go")), expected);
    }
}

#[test]
fn play_once_ends_a_looping_tag() {
    assert_eq!(played(&atlas(false, false, 0), |it| it.play_once("go")), "1233.3.3.3.3.3.");
    assert_eq!(played(&atlas(false, true, 0), |it| it.play_once("go")), "123211.1.1.1.");
}

#[test]
fn odd_tags_still_give_a_frame() {
    let mut atlas = atlas(false, true, 0);
    atlas.tags.extend([
        Tag::new("none", 0..0),
        Tag::new("past", 7..8),
        Tag::from_list("list", [4, 0, 0]),
    ]);
    atlas.tags.push(Tag::new("one", 2..3));
    atlas.tags[4].ping_pong = true;
    for (tag, expected) in [
        ("missing", "012340123"),
        ("past", "444444444"),
        ("list", "400400400"),
        ("one", "222222222"),
    ] {
        assert_eq!(played(&atlas, |it| it.play(tag)), expected);
    }
    assert_eq!(atlas.frame_at("none", 5), 0);
    assert_eq!(atlas.frame_at("go", u64::MAX), 2);
}

#[test]
fn a_frame_of_100_ms_lasts_six_ticks() {
    struct Game(Animator, u64);
    impl Scene for Game {
        fn update(&mut self, tick: &mut Tick) -> Flow {
            self.0.update(tick);
            self.1 = tick.millis();
            Flow::Stay
        }
        fn draw(&self, _: &mut Canvas) {}
    }
    let atlas: Atlas = Atlas::from_grid(&Image::new(4, 1).unwrap(), Grid::new(4, 1), 0).unwrap();
    let mut game = Harness::new(Setup::new(1, 1), Game(Animator::default(), 0));
    for tick in 1..=600 {
        let Game(animator, millis) = game.wait(1).scene().unwrap();
        assert_eq!((animator.frame(&atlas), *millis), (tick / 6 % 4, tick as u64 * 50 / 3));
    }
}
