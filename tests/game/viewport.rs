use blitgrid::prelude::*;
use blitgrid::{Scaling, Viewport};

fn picture(window: (u32, u32), scaling: Scaling) -> Rect {
    Viewport::new((640, 360), window, scaling, 1.0).rect()
}

#[test]
fn whole_and_fill_scaling_keep_the_shape() {
    assert_eq!(picture((1601, 1001), Scaling::Whole), Rect::new(160, 140, 1280, 720));
    assert_eq!(picture((1600, 1000), Scaling::Fill), Rect::new(0, 50, 1600, 900));
    assert_eq!(picture((1279, 720), Scaling::Whole), Rect::new(319, 180, 640, 360));
}

#[test]
fn a_small_window_shows_the_whole_picture() {
    assert_eq!(picture((320, 300), Scaling::Whole), Rect::new(0, 60, 320, 180));
    for window in [(0, 0), (1, 1), (0, 1)] {
        assert_eq!(picture(window, Scaling::Whole), Rect::new(0, 0, 1, 1));
    }
}

#[test]
fn pixels_need_not_be_square() {
    let view = Viewport::new((256, 240), (585, 480), Scaling::Whole, 8.0 / 7.0);
    assert_eq!(view.rect(), Rect::new(0, 0, 585, 480));
}

#[test]
fn the_mouse_is_on_the_pixel_that_is_shown_under_it() {
    let mut rng = Rng::new(3);
    for _ in 0..200 {
        let size = (rng.range(1..40), rng.range(1..40));
        let window = (rng.range(1..120), rng.range(1..120));
        let scaling = if rng.chance(0.5) { Scaling::Whole } else { Scaling::Fill };
        let view = Viewport::new(size, window, scaling, rng.range(0.5..2.0));
        let mut frame = Surface::<Rgba8>::new(size.0, size.1).unwrap();
        for pixel in Grid::new(size.0 as i32, size.1 as i32).rects() {
            frame.canvas().fill_rect(pixel, Color::rgb(pixel.x as u8, pixel.y as u8, 255));
        }
        let mut screen = Surface::<Xrgb8888>::new(window.0, window.1).unwrap();
        let rect = view.rect();
        screen.canvas().blit_with(&frame, rect.origin(), Blit::new().stretch(rect.w, rect.h));
        for at in Grid::new(window.0 as i32, window.1 as i32).rects().map(Rect::origin) {
            let under = view.to_frame(at);
            assert_eq!(screen.pixel(at).unwrap(), frame.pixel(under).unwrap_or(Color::BLACK));
            assert!(view.to_window(under).contains(at));
        }
    }
}
