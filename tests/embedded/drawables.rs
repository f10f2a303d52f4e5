//! embedded-graphics on a canvas, and a canvas on its displays, against its own mock display.

use blitgrid::{Canvas, Color, EmbeddedFormat, Palette, Rect, Strips, Surface};
use embedded_graphics::image::{Image, ImageRawBE};
use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle, StyledDrawable};
use embedded_graphics::{prelude::*, text::Text};

use crate::{HEIGHT, WIDTH, buffer, each_format, scene};

const COLORS: [Color; 5] = [Color::BLACK, Color::RED, Color::GREEN, Color::BLUE, Color::WHITE];

fn area(x: i32, y: i32, w: i32, h: i32) -> Rectangle {
    Rect::new(x, y, w, h).into()
}

/// Uses each of a target's four methods, in colours that every format has exactly.
fn drawables<D: DrawTarget<Color: RgbColor + From<Rgb565>>>(
    target: &mut D,
) -> Result<(), D::Error> {
    let (red, green, blue) = (D::Color::RED, D::Color::GREEN, D::Color::BLUE);
    target.clear(blue)?;
    Circle::new(Point::new(-6, 2), 30).draw_styled(&PrimitiveStyle::with_fill(red), target)?;
    Line::new(Point::new(-9, 50), Point::new(70, -3))
        .draw_styled(&PrimitiveStyle::with_stroke(green, 3), target)?;
    Text::new("Driver", Point::new(9, 20), MonoTextStyle::new(&FONT_6X10, D::Color::WHITE))
        .draw(target)?;
    let words = [0xf800u16, 0x07e0, 0x001f, 0xffff, 0].map(u16::to_be_bytes).concat().repeat(60);
    let picture = ImageRawBE::<Rgb565>::new(&words, 12);
    for at in [(-4, -9), (20, 12), (44, 30), (90, 0)] {
        Image::new(&picture, at.into()).draw(&mut target.color_converted())?;
    }
    // Too few colours, and then no end of them.
    target.fill_contiguous(&area(0, 24, 50, 9), [green, red].repeat(60))?;
    target.fill_contiguous(&area(30, 0, 5, 9), [green, red, blue].into_iter().cycle())
}

#[test]
fn drawables_keep_to_the_clip_and_the_camera() {
    fn test<F: EmbeddedFormat<Color: From<Rgb565> + Into<Rgb888>>>() {
        for (clip, camera) in
            [(Rect::new(0, 0, 61, 47), (0, 0)), (Rect::new(7, 5, 40, 33), (3, -2))]
        {
            let mut mock = MockDisplay::<F::Color>::new();
            mock.set_allow_overdraw(true);
            drawables(&mut mock.clipped(&clip.into()).translated(-Point::from(camera))).unwrap();

            let mut frame = Surface::<F>::new(WIDTH, HEIGHT).unwrap();
            frame.set_palette(&Palette::new(&COLORS));
            let Ok(()) = drawables(&mut frame.canvas().clip(clip).camera(camera));
            for at in Rectangle::from(frame.bounds()).points() {
                let wanted = mock.get_pixel(at).map_or(Rgb888::BLACK, Into::into);
                let wanted = Color::hex(wanted.into_storage());
                assert_eq!(frame.pixel((at.x, at.y)), Some(wanted), "{:?} at {at}", F::default());
            }
        }
    }
    each_format!(test);
}

#[test]
fn areas_reach_the_ends_of_their_types() {
    let mut frame = Surface::<blitgrid::Rgb565>::new(4, 4).unwrap();
    let all = Rectangle::new(Point::new(i32::MIN, i32::MIN), Size::new(u32::MAX, u32::MAX));
    let Ok(()) = frame.canvas().fill_solid(&all, Rgb565::RED);
    let Ok(()) = frame.canvas().fill_contiguous(&all, [Rgb565::BLUE; 3]);
    let Ok(()) = frame.canvas().draw_iter([Pixel(all.top_left, Rgb565::BLUE)]);
    assert_eq!(frame.as_bytes(), [0, 0xf8].repeat(16));
    let Ok(()) = frame.canvas().fill_contiguous(&all, std::iter::repeat(Rgb565::BLUE));
    assert_eq!(frame.as_bytes(), [0x1f, 0].repeat(16));
    assert_eq!(frame.canvas().camera((5, 6)).bounding_box(), area(5, 6, 4, 4));
}

#[test]
fn a_canvas_and_its_strips_send_each_pixel_once() {
    fn test<F: EmbeddedFormat>()
    where
        Rgb565: From<F::Color>,
    {
        let mut frame = Surface::<F>::new(WIDTH, HEIGHT).unwrap();
        scene(&mut frame.canvas());
        // The mock panics at a pixel that is sent twice.
        let [mut whole, mut parts, mut part] = [(); 3].map(|()| MockDisplay::<Rgb565>::new());
        frame.canvas().send_to(&mut whole).unwrap();
        assert_eq!(whole.affected_area(), frame.bounds().into());
        for at in whole.affected_area().points() {
            let Color { r, g, b, .. } = frame.pixel((at.x, at.y)).unwrap();
            assert_eq!(
                whole.get_pixel(at),
                Some(<Rgb565 as From<Rgb888>>::from(Rgb888::new(r, g, b)))
            );
        }

        let mut words = buffer::<F>(WIDTH * 7);
        let mut strips = Strips::<F>::new(&mut words, WIDTH, HEIGHT).unwrap();
        while let Some(strip) = strips.draw_next(scene) {
            strip.send_to(&mut parts).unwrap();
        }
        assert!(parts == whole);

        frame.canvas().clip(Rect::new(50, 40, 30, 30)).send_to(&mut part).unwrap();
        frame.canvas().clip(Rect::new(70, 70, 5, 5)).send_to(&mut part).unwrap();
        assert_eq!(part.affected_area(), area(50, 40, 11, 7));
        frame.canvas().view(Rect::new(20, 10, 9, 9)).send_to(&mut part).unwrap();
        for (sent, from) in [((60, 46), (60, 46)), ((51, 41), (51, 41)), ((8, 3), (28, 13))] {
            assert_eq!(part.get_pixel(sent.into()), whole.get_pixel(from.into()));
        }
    }
    each_format!(test);
}

#[test]
fn a_canvas_is_sent_to_a_display_of_one_bit() {
    let mut indexes = [0, 7, 9, 1, 7, 0];
    let canvas = Canvas::<blitgrid::Indexed8>::with_stride(&mut indexes, 2, 2, 3).unwrap();
    let mut display = MockDisplay::<BinaryColor>::new();
    canvas.send_to(&mut display).unwrap();
    display.assert_pattern(&[".#", ".#"]);
}
