//! Shapes, text, clear, fade and scroll against the model. Each shape is a
//! test of one pixel, so a pixel painted twice shows in translucent paint.

use std::collections::{HashMap, HashSet};

use blitgrid::prelude::*;

use crate::model::{Dab, Dice, Kind, Known, Mode, Stage, each_format};

type Inside = Box<dyn Fn(i128, i128) -> bool>;
type Draw<F> = Box<dyn Fn(&mut Canvas<F>, Paint)>;

/// Checks random shapes in random paints. `shape` also returns a description for failures.
fn check<F: Known>(cases: u64, shape: impl Fn(&mut Dice, &mut Stage) -> (String, Inside, Draw<F>)) {
    for seed in 0..cases {
        let mut dice = Dice::new(seed);
        // Polygons are drawn in bands, of 64 rows or of fewer where they are wide.
        let mut stage = match seed % 60 {
            0 => Stage::sized::<F>(&mut dice, 50, 150),
            30 => Stage::sized::<F>(&mut dice, 400, 80),
            _ => Stage::new::<F>(&mut dice),
        };
        let (index, color) = (dice.byte(), dice.color());
        let (paint, dab) = match dice.one_in(4) {
            true => {
                (Paint::from(index), Dab { color: stage.palette.color(index), index: Some(index) })
            }
            false => (Paint::from(color), Dab { color, index: None }),
        };
        let pattern = if dice.one_in(4) { [0; 8].map(|_| dice.byte()) } else { [255; 8] };
        let (name, inside, draw) = shape(&mut dice, &mut stage);
        stage.expect(Mode::Over, |x, y| {
            let patterned = pattern[y.rem_euclid(8) as usize] & 0x80 >> x.rem_euclid(8) != 0;
            (patterned && inside(x.into(), y.into())).then_some(dab)
        });
        stage.check::<F>((seed, name, dab, pattern), |canvas| draw(canvas, paint.pattern(pattern)));
    }
}

/// A box whose corners are the quarters of an ellipse of `corner`.
fn rounded([x, y, w, h]: [i128; 4], [cw, ch]: [i128; 2]) -> impl Fn(i128, i128) -> bool {
    move |px, py| {
        let (across, down) = ((px - x).min(x + w - 1 - px), (py - y).min(y + h - 1 - py));
        if across < 0 || down < 0 {
            return false;
        }
        let (u, v) = (cw - 2 * across - 1, ch - 2 * down - 1);
        let square = |a: i128, b: i128| (a * b).unsigned_abs().pow(2);
        u <= 0 || v <= 0 || square(u, ch) <= square(cw, ch) - square(v, cw)
    }
}

fn outline(inside: impl Fn(i128, i128) -> bool + 'static) -> Inside {
    Box::new(move |x, y| {
        inside(x, y)
            && !(inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1))
    })
}

#[test]
fn rectangles_circles_and_ellipses_equal_the_model() {
    fn test<F: Known>() {
        check::<F>(1500, |dice, stage| {
            let (at, longest) = (stage.position(dice, 30), [6, 70, 300][dice.int(0, 2) as usize]);
            let mut rect = Rect::new(at.x, at.y, dice.far(-1, longest), dice.far(-1, longest));
            let (mut radius, mut center) = (dice.far(-1, longest / 2), at);
            if dice.one_in(10) {
                // The rim of something vast crosses the canvas.
                radius = dice.int(1 << 20, 1 << 30);
                center = at + (radius / 5 * 3, radius / 5 * 4);
                rect = Rect::new(at.x, (at - (0, radius / 2)).y, dice.int(1, i32::MAX), radius);
            }
            let [x, y, w, h, r, cx, cy] =
                [rect.x, rect.y, rect.w, rect.h, radius, center.x, center.y].map(i128::from);
            let which = dice.int(0, 7);
            let filled = match which / 2 {
                0 => rounded([x, y, w, h], [0, 0]),
                1 => rounded([x, y, w, h], [(2 * r).min(w).min(h).max(0); 2]),
                2 => rounded([x, y, w, h], [w, h]),
                _ => rounded([cx - r, cy - r, 2 * r + 1, 2 * r + 1], [2 * r + 1; 2]),
            };
            let draw = move |canvas: &mut Canvas<F>, paint: Paint| match which {
                0 => canvas.fill_rect(rect, paint),
                1 => canvas.stroke_rect(rect, paint),
                2 => canvas.fill_round_rect(rect, radius, paint),
                3 => canvas.stroke_round_rect(rect, radius, paint),
                4 => canvas.fill_ellipse(rect, paint),
                5 => canvas.stroke_ellipse(rect, paint),
                6 => canvas.fill_circle(center, radius, paint),
                _ => canvas.stroke_circle(center, radius, paint),
            };
            let inside = if which % 2 == 0 { Box::new(filled) } else { outline(filled) };
            (format!("shape {which} {rect:?} {center:?} {radius}"), inside, Box::new(draw))
        });
    }
    each_format!(test);
}

#[test]
fn single_pixels_equal_the_model() {
    fn test<F: Known>() {
        check::<F>(300, |dice, stage| {
            let at = stage.position(dice, 2);
            let inside = move |x, y| (x, y) == (at.x.into(), at.y.into());
            let draw = move |canvas: &mut Canvas<F>, paint: Paint| canvas.set_pixel(at, paint);
            (format!("{at:?}"), Box::new(inside), Box::new(draw))
        });
    }
    each_format!(test);
}

#[test]
fn a_thick_outline_is_the_shape_less_a_smaller_one() {
    check::<Rgba8>(1500, |dice, stage| {
        let at = stage.position(dice, 30);
        let rect = Rect::new(at.x, at.y, dice.far(-1, 70), dice.far(-1, 70));
        let (radius, thickness) = (dice.far(-1, 30), dice.far(-1, 12));
        let [x, y, w, h, r, t] =
            [rect.x, rect.y, rect.w, rect.h, radius, thickness.max(0)].map(i128::from);
        let corner = (2 * r).min(w).min(h).max(0);
        let shape = rounded([x, y, w, h], [corner; 2]);
        let hole = rounded([x + t, y + t, w - 2 * t, h - 2 * t], [(corner - 2 * t).max(0); 2]);
        (
            format!("{rect:?} {radius} {thickness}"),
            Box::new(move |x, y| shape(x, y) && !hole(x, y)),
            Box::new(move |canvas, paint| {
                canvas.stroke_round_rect_with(rect, radius, thickness, paint);
            }),
        )
    });
}

/// The ends of a side, the upper one first.
fn ends(a: Point, b: Point) -> [[i128; 2]; 2] {
    (if a.y <= b.y { [a, b] } else { [b, a] }).map(|end| [end.x.into(), end.y.into()])
}

fn on_line(a: Point, b: Point, x: i128, y: i128) -> bool {
    let [[x0, y0], [x1, y1]] = ends(a, b);
    let (dx, dy, across, down) =
        ((x1 - x0).abs(), y1 - y0, if x1 < x0 { x0 - x } else { x - x0 }, y - y0);
    let (long, short, along, aside) =
        if dx >= dy { (dx, dy, across, down) } else { (dy, dx, down, across) };
    (0..=long).contains(&along) && aside == (2 * along * short + long) / (2 * long).max(1)
}

fn crosses_left_of(a: Point, b: Point, x: i128, y: i128) -> bool {
    let [[x0, y0], [x1, y1]] = ends(a, b);
    (y0..y1).contains(&y) && (2 * (y - y0) + 1) * (x1 - x0) <= (2 * (x - x0) + 1) * (y1 - y0)
}

#[test]
fn lines_triangles_and_polygons_equal_the_model() {
    fn test<F: Known>() {
        check::<F>(600, |dice, stage| {
            let count = [2, 3, dice.int(0, 9)][dice.int(0, 2) as usize];
            let points: Vec<Point> = (0..count)
                .map(|_| stage.position(dice, 30) + (dice.int(0, 20), dice.int(0, 20)))
                .collect();
            let sides: Vec<_> =
                points.iter().copied().zip(points.iter().copied().cycle().skip(1)).collect();
            let (filled, name) = (dice.one_in(2), format!("{points:?}"));
            let inside = move |x, y| match filled {
                true => {
                    sides.iter().filter(|&&(a, b)| crosses_left_of(a, b, x, y)).count() % 2 == 1
                }
                false => sides.iter().any(|&(a, b)| on_line(a, b, x, y)),
            };
            let draw = move |canvas: &mut Canvas<F>, paint: Paint| match (&points[..], filled) {
                (&[a, b], false) => canvas.line(a, b, paint),
                (&[a, b, c], false) => canvas.stroke_triangle(a, b, c, paint),
                (&[a, b, c], true) => canvas.fill_triangle(a, b, c, paint),
                (points, false) => canvas.stroke_polygon(points, paint),
                (points, true) => canvas.fill_polygon(points, paint),
            };
            (format!("{name}, filled {filled}"), Box::new(inside), Box::new(draw))
        });
    }
    each_format!(test);
}

#[test]
fn text_equals_the_fonts_source() {
    fn ink(character: char, x: usize, y: usize) -> bool {
        let glyph = if (' '..='~').contains(&character) { character as usize - 32 } else { 95 };
        let line = include_str!("../../assets/font.txt").lines().nth(glyph / 16 * 9 + y).unwrap();
        line.as_bytes()[glyph % 16 * 9 + x] == b'#'
    }
    fn test<F: Known>() {
        check::<F>(200, |dice, stage| {
            let letter = |dice: &mut Dice| match dice.int(0, 29) {
                0 => "\n".to_owned(),
                1 => ["\r\n", "龍", "\t"][dice.int(0, 2) as usize].to_owned(),
                _ => char::from(dice.int(32, 126) as u8).to_string(),
            };
            let text: String = (0..dice.int(0, 40)).map(|_| letter(dice)).collect();
            let (at, scale) =
                (stage.position(dice, 30), if dice.one_in(2) { 1 } else { dice.far(0, 5) });
            let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
            let bounds = text_bounds(&text, scale);
            let inside = move |x: i128, y: i128| {
                let (x, y) = (x - i128::from(at.x), y - i128::from(at.y));
                if scale < 1 || x < 0 || y < 0 {
                    return false;
                }
                let [column, row] = [x, y].map(|place| (place / i128::from(scale)) as usize);
                let character = lines.get(row / 10).and_then(|line| line.get(column / 8));
                let inked = row % 10 < 8
                    && character.is_some_and(|&character| ink(character, column % 8, row % 10));
                assert!(!inked || scale > 5 || bounds.contains((x as i32, y as i32)));
                inked
            };
            let name = format!("{text:?} at {at:?} times {scale}");
            (
                name,
                Box::new(inside),
                Box::new(move |canvas, paint| canvas.text_scaled(&text, at, scale, paint)),
            )
        });
    }
    each_format!(test);
}

#[test]
fn flood_fill_equals_a_search_of_neighbours() {
    fn test<F: Known>() {
        check::<F>(150, |dice, stage| {
            let walls: HashSet<(i64, i64)> = (0..1500)
                .map(|_| stage.position(dice, 0))
                .map(|at| (at.x.into(), at.y.into()))
                .collect();
            let shade = |x, y| if walls.contains(&(x, y)) { Color::WHITE } else { Color::BLACK };
            stage.expect(Mode::Over, |x, y| Some(Dab { color: shade(x, y), index: None }));
            let mut pixels = HashMap::new();
            stage.each_pixel(|x, y, pixel| _ = pixels.insert((x, y), pixel.to_vec()));

            let seed = stage.position(dice, 2);
            let mut frontier = vec![(i64::from(seed.x), i64::from(seed.y))];
            let (old, mut reached) = (pixels.get(&frontier[0]), HashSet::new());
            while let Some((x, y)) = frontier.pop() {
                if old.is_some() && pixels.get(&(x, y)) == old && reached.insert((x, y)) {
                    frontier.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
                }
            }
            let draw = move |canvas: &mut Canvas<F>, paint: Paint| {
                canvas.clear(Color::BLACK);
                walls
                    .iter()
                    .for_each(|&(x, y)| canvas.set_pixel((x as i32, y as i32), Color::WHITE));
                canvas.flood_fill(seed, paint);
            };
            (
                format!("from {seed:?}"),
                Box::new(move |x, y| reached.contains(&(x as i64, y as i64))),
                Box::new(draw),
            )
        });
    }
    each_format!(test);
}

/// Checks an operation on random stages. `case` sets what to expect, and returns the drawing.
fn check_whole<F: Known, D: Fn(&mut Canvas<F>)>(case: impl Fn(&mut Dice, &mut Stage) -> D) {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut stage = Stage::new::<F>(&mut dice);
        let draw = case(&mut dice, &mut stage);
        stage.check::<F>(seed, draw);
    }
}

#[test]
fn clear_equals_the_model() {
    fn test<F: Known>() {
        check_whole(|dice, stage| {
            let (color, kind, palette) = (dice.color(), stage.kind, stage.palette.clone());
            let stored = if stage.translucent { color } else { color.with_alpha(255) };
            let mut cleared = vec![0; kind.size()];
            kind.write(&mut cleared, stored, &palette);
            stage.each_pixel(|_, _, pixel| pixel.copy_from_slice(&cleared));
            move |canvas: &mut Canvas<F>| canvas.clear(color)
        });
    }
    each_format!(test);
}

#[test]
fn fade_equals_the_model() {
    fn test<F: Known>() {
        check_whole(|dice, stage| {
            let color = if dice.one_in(3) { Color::BLACK } else { dice.color() };
            let amount = if dice.one_in(4) { dice.alpha() } else { dice.byte() };
            stage.expect_fade(color, amount);
            move |canvas: &mut Canvas<F>| canvas.fade(color, amount)
        });
    }
    each_format!(test);
}

#[test]
fn the_gentlest_fade_arrives() {
    fn test<F: Known>() {
        let mut frame = Surface::<F>::new(5, 1).unwrap();
        let mut canvas = frame.canvas();
        canvas.clear(Color::hex(0xff00ff));
        let amount = if F::KIND == Kind::Indexed { 128 } else { 1 };
        (0..255).for_each(|_| canvas.fade(Color::GREEN, amount));
        let faded = canvas.pixel((4, 0));
        canvas.clear(Color::GREEN);
        assert_eq!(faded, canvas.pixel((4, 0)));
    }
    each_format!(test);
}

#[test]
fn glow_equals_the_model() {
    fn test<F: Known>() {
        check_whole(|dice, stage| {
            let (at, radius, width, color) =
                (stage.position(dice, 9), dice.far(-2, 20), dice.far(0, 40), dice.color());
            stage.expect(Mode::Over, |x, y| {
                let (dx, dy) = ((x - i64::from(at.x)) as f32, (y - i64::from(at.y)) as f32);
                let reach = (i64::from(radius) + i64::from(width.max(1))) as f32;
                let light =
                    ((reach - (dx * dx + dy * dy).sqrt()) / width.max(1) as f32).clamp(0.0, 1.0);
                Some(Dab {
                    color: color.with_alpha((light * light * f32::from(color.a) + 0.5) as u8),
                    index: None,
                })
            });
            move |canvas: &mut Canvas<F>| canvas.glow(at, radius, width, color)
        });
    }
    each_format!(test);
}

#[test]
fn scroll_equals_the_model() {
    fn test<F: Known>() {
        check_whole(|dice, stage| {
            let by = Point::new(dice.far(-20, 20), dice.far(-9, 9));
            let mut before = HashMap::new();
            stage.each_pixel(|x, y, pixel| {
                _ = before.insert((x + i64::from(by.x), y + i64::from(by.y)), pixel.to_vec())
            });
            stage.each_pixel(|x, y, pixel| {
                _ = before.get(&(x, y)).map(|moved| pixel.copy_from_slice(moved))
            });
            move |canvas: &mut Canvas<F>| canvas.scroll(by)
        });
    }
    each_format!(test);
}
