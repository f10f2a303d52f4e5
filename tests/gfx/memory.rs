//! What drawing and preparing allocate.

use allocation_counter::measure;
use blitgrid::prelude::*;

use crate::blits::Picture;
use crate::model::{Dice, Known, each_format};

#[test]
fn drawing_allocates_nothing() {
    fn test<F: Known>() {
        let image = Picture::random(&mut Dice::new(5), 300, 16).image();
        let (sheet, wide) =
            (Sheet::new(&image, Grid::new(4, 1).cell(16, 16)).unwrap(), Sprite::new(&image));
        let mut map = TileMap::default();
        map.layers
            .push(TileLayer::new(Grid::new(9, 9).cell(16, 16), vec![Tile::new(1); 81]).unwrap());
        map.animate(1, &[(2, 1), (3, 1)]);
        let (mut frame, mut screen) =
            (Surface::<F>::new(160, 120).unwrap(), Surface::<Xrgb8888>::new(320, 240).unwrap());
        let allocated = measure(|| {
            let (mut canvas, mist) = (frame.canvas(), Color::WHITE.with_alpha(150));
            canvas.clear(Color::BLUE);
            canvas.camera((5, 5)).draw_map(&map, &sheet, 1);
            canvas.blit(&wide, (-3, 3));
            canvas.blit_with(
                &image,
                (9, 9),
                Blit::new().scale(2).rotate(30.0).tint(mist).additive(),
            );
            canvas.blit_batch((0..99).map(|at| (&sheet[0], (at, at))), Blit::new());
            canvas.nine_slice(&sheet[1], Rect::new(4, 4, 8, 8), Rect::new(0, 0, 90, 90));
            canvas.fill_round_rect(Rect::new(3, 3, 90, 70), 9, Paint::from(mist).dither(99));
            canvas.stroke_triangle((0, 0), (150, 9), (40, 110), mist);
            canvas.glow((50, 50), 5, 10, mist);
            canvas.text_scaled(format_args!("{}", 1234), (0, 0), 3, mist);
            canvas.fade(Color::BLACK, 40);
            screen.canvas().blit_with(&frame, (0, 0), Blit::new().scale(2));
        });
        assert_eq!(allocated.count_total, 0);
    }
    each_format!(test);
}

#[test]
fn a_sheet_holds_at_most_three_times_its_pixels_and_64_bytes_a_sprite() {
    fn test<F: Known>() {
        let sizes = (1..=17).flat_map(|w| (1..=17).map(move |h| (w, h))).chain([
            (32, 1),
            (64, 1),
            (1, 64),
            (51, 75),
            (256, 1),
            (256, 9),
        ]);
        for (w, h) in sizes {
            for alphas in [[255, 255], [0, 255], [100, 255]] {
                let bytes: Vec<u8> =
                    (0..3 * w * h).flat_map(|at| [9, 9, 9, alphas[at as usize % 2]]).collect();
                let (image, grid) = (
                    Image::from_rgba(3 * w as u32, h as u32, bytes).unwrap(),
                    Grid::new(3, 1).cell(w, h),
                );
                let mut sheet = None;
                let held =
                    measure(|| sheet = Sheet::<F>::new(&image, grid).ok()).bytes_current as usize;
                assert!(
                    sheet.is_some() && held <= 3 * image.as_bytes().len() + 3 * 64,
                    "{held} bytes for three of {w}x{h}"
                );
            }
        }
    }
    each_format!(test);
}
