//! tiny-skia. It treats red and blue alike, so it is given them swapped and draws `0xAARRGGBB`.

use blitgrid::{Color, Image};
use tiny_skia::{
    BlendMode, FillRule, IntSize, Paint, PathBuilder, Pixmap, PixmapMut, PixmapPaint, Rect,
    Transform,
};

use crate::art::Place;
use crate::job::{self, Contender, Depth, Effect, Job, Subject};

pub const NAME: &str = "tiny-skia";

pub fn contender(job: &Job) -> Option<Contender<'_>> {
    match job.subject {
        _ if job.depth != Depth::Full => None,
        Subject::Sprites { effect: Effect::Tint(_), .. }
        | Subject::Sprites { stored: Some(Depth::Rgb565 | Depth::Indexed), .. } => None,
        Subject::Sprites { ref images, effect, .. } => Some(sprites(job, images, effect)),
        Subject::Masks { ref images, .. } => Some(sprites(job, images, Effect::Plain)),
        Subject::Rectangles { size: (w, h), color } => {
            let paint = paint(color);
            Some(each_place(job, move |target, place| {
                let rect =
                    Rect::from_xywh(place.x as f32, place.y as f32, w as f32, h as f32).unwrap();
                target.fill_rect(rect, &paint, Transform::identity(), None);
            }))
        }
        Subject::Discs { size, color } => {
            let (paint, radius) = (paint(color), size as f32 / 2.0);
            let path = PathBuilder::from_circle(radius, radius, radius)?;
            Some(each_place(job, move |target, place| {
                target.fill_path(&path, &paint, FillRule::Winding, moved(place), None)
            }))
        }
    }
}

fn each_place<'a>(job: &'a Job, draw: impl Fn(&mut PixmapMut, &Place) + 'a) -> Contender<'a> {
    Contender::new(NAME, "", move |frame| {
        let mut target = PixmapMut::from_bytes(frame, job.width as u32, job.height as u32).unwrap();
        job.places.iter().for_each(|place| draw(&mut target, place));
    })
}

fn moved(place: &Place) -> Transform {
    Transform::from_translate(place.x as f32, place.y as f32)
}

fn paint(Color { r, g, b, a }: Color) -> Paint<'static> {
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    paint.set_color_rgba8(b, g, r, a);
    paint
}

fn sprites<'a>(job: &'a Job, images: &[Image], effect: Effect) -> Contender<'a> {
    let size = IntSize::from_wh(images[0].width(), images[0].height()).unwrap();
    let pixmap = |image| {
        Pixmap::from_vec(bytemuck::cast_slice(&job::premultiplied(image)).to_vec(), size).unwrap()
    };
    let pixmaps: Vec<Pixmap> = images.iter().map(pixmap).collect();
    let mut paint = PixmapPaint::default();
    match effect {
        Effect::Add => paint.blend_mode = BlendMode::Plus,
        Effect::Opacity(alpha) => paint.opacity = f32::from(alpha) / 255.0,
        _ if job::is_opaque(images) => paint.blend_mode = BlendMode::Source,
        _ => {}
    }
    let (w, h) = (size.width() as f32, size.height() as f32);
    each_place(job, move |target, place| {
        let (x, y, transform) = match effect {
            Effect::Flip => (0, 0, moved(place).pre_translate(w, 0.0).pre_scale(-1.0, 1.0)),
            Effect::Scale(times) => (0, 0, moved(place).pre_scale(times as f32, times as f32)),
            Effect::Rotate => {
                (0, 0, moved(place).pre_rotate_at(job::angle(place), w / 2.0, h / 2.0))
            }
            _ => (place.x, place.y, Transform::identity()),
        };
        target.draw_pixmap(x, y, pixmaps[place.picture].as_ref(), &paint, transform, None);
    })
}
