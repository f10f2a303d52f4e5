//! Strips and marks, against whole frames.

use blitgrid::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{HEIGHT, WIDTH, buffer, each_format, scene};

/// Sends every marked strip to a display, and returns their areas.
fn flush<F: Format>(
    strips: &mut Strips<F>,
    display: &mut [F::Word],
    draw: impl Fn(&mut Canvas<F>),
) -> Vec<Rect> {
    let (words, mut areas) = (display.len() / (WIDTH * HEIGHT) as usize, Vec::new());
    while let Some(Strip { area, words: sent, .. }) = strips.draw_next(&draw) {
        assert_eq!(sent.len(), (area.w * area.h) as usize * words);
        for (y, row) in (area.y..).zip(sent.chunks(area.w as usize * words)) {
            let start = (y * WIDTH as i32 + area.x) as usize * words;
            display[start..][..row.len()].copy_from_slice(row);
        }
        areas.push(area);
    }
    areas
}

fn assert_shows<F: Format>(display: &[F::Word], palette: &Palette, draw: impl Fn(&mut Canvas<F>)) {
    let mut whole = buffer::<F>(WIDTH * HEIGHT);
    draw(&mut Canvas::new(&mut whole, WIDTH, HEIGHT).unwrap().with_palette(palette));
    let same = bytemuck::cast_slice::<_, u8>(display) == bytemuck::cast_slice::<_, u8>(&whole);
    assert!(same, "{:?}", F::default());
}

/// The strips that these marks give, through a buffer that holds the frame.
fn sent_for(marks: impl IntoIterator<Item = Rect>) -> Vec<Rect> {
    let [mut words, mut display] = [(); 2].map(|()| buffer::<Rgb565>(WIDTH * HEIGHT));
    let mut strips = Strips::<Rgb565>::new(&mut words, WIDTH, HEIGHT).unwrap();
    flush(&mut strips, &mut display, |_| {});
    marks.into_iter().for_each(|mark| strips.mark(mark));
    flush(&mut strips, &mut display, |_| {})
}

#[test]
fn strips_of_any_height_make_up_the_whole_frame() {
    fn test<F: Format>() {
        let palette = Palette::new(&[Color::BLUE, Color::RED, Color::WHITE, Color::GRAY]);
        for (room, count) in [(WIDTH, 47), (WIDTH * 2 - 1, 47), (WIDTH * 10, 5), (WIDTH * 50, 1)] {
            let (mut words, mut display) = (buffer::<F>(room), buffer::<F>(WIDTH * HEIGHT));
            let mut strips = Strips::new(&mut words, WIDTH, HEIGHT).unwrap().with_palette(&palette);
            assert_eq!(flush::<F>(&mut strips, &mut display, scene).len(), count);
            assert_shows::<F>(&display, &palette, scene);
        }
    }
    each_format!(test);
}

#[test]
fn marking_what_moved_keeps_the_display_equal_to_the_frame() {
    fn test<F: Format>() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(23);
        let (mut words, mut display) = (buffer::<F>(WIDTH * 3), buffer::<F>(WIDTH * HEIGHT));
        let mut strips = Strips::new(&mut words, WIDTH, HEIGHT).unwrap();
        let mut boxes = [Rect::default(); 30];
        for moved in 0..=boxes.len() {
            for old in &mut boxes[..moved] {
                let [x, y, w, h] = [-5..65, -5..50, 0..7, 0..7].map(|it| dice.random_range(it));
                strips.mark(std::mem::replace(old, Rect::new(x, y, w, h)));
                strips.mark(*old);
            }
            let draw = |canvas: &mut Canvas<F>| {
                scene(canvas);
                boxes.iter().for_each(|&it| canvas.fill_rect(it, Color::GREEN.with_alpha(200)));
            };
            let sent: i32 =
                flush(&mut strips, &mut display, draw).iter().map(|it| it.w * it.h).sum();
            assert!(sent <= (WIDTH * HEIGHT) as i32);
            assert_shows(&display, &Palette::default(), draw);
        }
    }
    each_format!(test);
}

#[test]
fn only_what_is_marked_is_sent() {
    let (corner, far) = (Rect::new(0, 0, 8, 8), Rect::new(50, 30, 4, 4));
    let bars = [Rect::new(0, 0, 61, 4), Rect::new(0, 0, 4, 47)];
    assert_eq!(sent_for([]), []);
    assert_eq!(sent_for([corner, far, corner.inset(2)]), [far, corner]);
    assert_eq!(sent_for([corner, corner.offset((3, 0))]), [Rect::new(0, 0, 11, 8)]);
    assert_eq!(sent_for(bars), bars);
    assert_eq!(sent_for([corner.offset((-6, 44))]), [Rect::new(0, 44, 2, 3)]);
    let huge = Rect::new(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    assert_eq!(sent_for([huge, far.offset((i32::MAX, 0)), corner.inset(9)]), []);

    let dots = sent_for((0..17).map(|at| Rect::new(3 * at, 2 * at, 1, 1)));
    assert_eq!(dots.iter().map(|it| it.w * it.h).sum::<i32>(), 15 + 4 * 3);
}

#[test]
fn strips_allocate_nothing_and_need_a_row() {
    let mut words = [0; 319];
    let error = Strips::<Rgb565>::new(&mut words, 320, 240).unwrap_err().to_string();
    assert_eq!(error, "the buffer is too short: 320x1 pixels need 640 bytes, but it has 638");
    assert!(Strips::<Rgb565>::new(&mut words, 1, 16_385).is_err());
    assert!(Strips::<Rgb565>::new(&mut [], 0, 9).unwrap().draw_next(|_| {}).is_none());

    let allocated = allocation_counter::measure(|| {
        let mut strips = Strips::<Rgb565>::new(&mut words, 100, 100).unwrap();
        while strips.draw_next(|canvas| canvas.text(42, (9, 9), Color::WHITE)).is_some() {}
    });
    assert_eq!(allocated.count_total, 0);
}
