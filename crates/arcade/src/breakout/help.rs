//! Breakout's picture in the menu, and its pages of help.

use super::picture::Sprites;
use super::rules::Power;
use super::trail::{Mark, Trail};
use super::wall::Brick;
use crate::palette::{MUTED, RED, TEAL};
use crate::prelude::*;
use crate::theme::BODY;

pub const PAGES: &[Page] = &[
    Page {
        title: Text("Break every brick", "ブロックを全部くずそう"),
        body: Text(
            "Steer the paddle ({move}) and keep the ball off the floor. The further from the \
             paddle's middle it lands, the wider it leaves: that is how you aim. A stick steers \
             slowly when it is pushed gently.\n\
             A new ball waits for a count of three, or for {confirm}. Losing your last ball in \
             play costs a life, and each level that you clear gives one back.",
            "パドルを動かして（{move}）、ボールを落とさないように打ち返します。パドルの端に当てるほど、\
             ボールは横へ飛びます。スティックは浅く倒すとゆっくり動きます。\n\
             新しいボールは、3つ数えるか {confirm} で出ます。ボールを全部落とすと残りが1つ減り、\
             ステージをクリアすると1つ増えます。",
        ),
        picture: Some(draw_aiming),
    },
    Page {
        title: Text("Bricks and capsules", "ブロックとカプセル"),
        body: Text(
            "Stone has a stud for each hit that it still needs. Steel never breaks, and you need \
             not clear it. Catch the capsule that falls from a star.\n\
             The first brick after the paddle scores 10, the second 20, and so on up to 100, so \
             it pays to get the ball on top of the wall.",
            "石は、点の数だけ当てると壊れます。鉄は壊れませんが、残してもクリアできます。\
             星のブロックから落ちるカプセルは、パドルで受け止めましょう。\n\
             パドルに戻るまで続けて壊すと、10点、20点…と100点まで増えます。壁の上にボールを乗せるのがコツです。",
        ),
        picture: Some(draw_legend),
    },
    Page {
        title: Text("Three modes", "3つのモード"),
        body: Text(
            "Gravity: the ball flies in arcs, and the paddle sends it higher than it fell.\n\
             Classic: the ball flies straight, and a little faster with each brick.\n\
             Practice: gravity over a floor that bounces, so no ball is lost. Dots show where \
             the ball is going.",
            "重力：ボールは弧を描きます。パドルで打つと、落ちてきたときより高く上がります。\n\
             クラシック：ボールはまっすぐ飛び、ブロックを壊すたびに少し速くなります。\n\
             練習：重力があり、床でボールがはねるのでミスになりません。ボールの行く先が点線で見えます。",
        ),
        picture: Some(draw_modes),
    },
];

/// A ball at the end of a path, with its trail.
fn draw_flight(canvas: &mut Canvas, steps: i32, path: impl Fn(i32) -> (i32, i32)) {
    let mark = |step| Mark::of_one(path(step).into(), TEAL.light, Rect::default());
    let mut trail = Trail::new(mark(0));
    (1..=steps).for_each(|step| trail.push(mark(step)));
    trail.draw(canvas, |_| Color::BLACK);
}

fn draw_dots(canvas: &mut Canvas, steps: i32, path: impl Fn(i32) -> (i32, i32)) {
    (0..steps).for_each(|step| canvas.fill_circle(path(step), 1, MUTED));
}

pub fn draw_poster(canvas: &mut Canvas, art: &Art) {
    let sprites = &art.breakout;
    canvas.clear(Color::BLACK);
    draw_flight(canvas, 12, |step| (58 + 5 * step, 66 - step * (26 - step) / 6));
    let wall = Grid::new(5, 3).cell(36, 13).gap(1, 1).at(0, 3);
    for cell in (0..wall.len()).filter(|cell| ![8, 12, 13].contains(cell)) {
        let brick = match cell {
            6 => Brick::Prize,
            14 => Brick::Stone(2),
            _ => Brick::Plain([0, 1, 3][cell / 5]),
        };
        canvas.blit(sprites.brick(brick), wall.rect(cell).origin());
    }
    let sparks = [(113, 21), (121, 18), (131, 24), (139, 20), (143, 31), (134, 36), (108, 27)];
    for (x, y) in sparks {
        canvas.fill_rect(Rect::new(x, y, 2, 2), palette::ORANGE.light);
    }
    canvas.blit(sprites.capsule(Power::Split), (140, 58));
    sprites.draw_paddle(canvas, Rect::new(26, 70, 50, 10));
}

fn draw_aiming(canvas: &mut Canvas, ui: &Ui) {
    let sprites = &ui.art.breakout;
    canvas.clear(Color::BLACK);
    for (cell, brick) in Grid::new(13, 1).cell(36, 13).gap(2, 0).at(34, 8).rects().enumerate() {
        canvas.blit(sprites.brick(Brick::Plain(cell as u8 % 8)), brick.origin());
    }
    for aim in -2..=2 {
        let path = |step| (280 + aim * (11 + 7 * step), 114 - step * (30 - step) * 3 / 8);
        draw_dots(canvas, 13, path);
        draw_flight(canvas, 4, |step| path(step + 9));
    }
    sprites.draw_paddle(canvas, Rect::new(255, 120, 50, 10));
}

fn draw_legend(canvas: &mut Canvas, ui: &Ui) {
    let sprites: &Sprites = &ui.art.breakout;
    canvas.clear(Color::BLACK);
    let entries = [
        (sprites.brick(Brick::Plain(0)), Text("One hit", "1回で壊れる")),
        (sprites.brick(Brick::Stone(2)), Text("Two hits", "2回")),
        (sprites.brick(Brick::Stone(3)), Text("Three hits", "3回")),
        (sprites.brick(Brick::Steel), Text("Steel", "壊れない")),
        (sprites.brick(Brick::Prize), Text("A capsule", "カプセル入り")),
    ];
    let powers = Power::ALL.map(|power| (sprites.capsule(power), power_name(power)));
    let places = Grid::new(5, 2).cell(108, 60).at(10, 22).rects();
    for ((sprite, name), place) in entries.into_iter().chain(powers).zip(places) {
        canvas.blit(sprite, (place.center().x - sprite.bounds().w / 2, place.y));
        ui.text(canvas, ui.tr(name), Rect { y: place.y + 20, h: 16, ..place }, BODY.center());
    }
}

pub fn power_name(power: Power) -> Text {
    match power {
        Power::Split => Text("Two more balls", "ボール追加"),
        Power::Wide => Text("Wide paddle", "ワイド"),
        Power::Slow => Text("Slow motion", "スロー"),
        Power::Fire => Text("Fireball", "貫通ボール"),
        Power::Life => Text("Extra life", "残り+1"),
    }
}

fn draw_modes(canvas: &mut Canvas, ui: &Ui) {
    let paths: [fn(i32) -> (i32, i32); 3] = [
        |step| (36 + 6 * step, 112 - step * (22 - step) * 2 / 3),
        |step| (36 + 6 * step, 32 + (80 - 7 * step).abs()),
        |step| (14 + 8 * step, 128 - (step + 5) % 13 * (13 - (step + 5) % 13) * 3 / 2),
    ];
    let fields = Grid::new(3, 1).cell(184, PICTURE.h).gap(4, 0).rects();
    for (index, (field, path)) in fields.zip(paths).enumerate() {
        let canvas = &mut canvas.view(field);
        canvas.clear(Color::BLACK);
        draw_dots(canvas, 20, path);
        draw_flight(canvas, 6, |step| path(step + 13));
        let (floor, paddle) = if index == 2 { (TEAL.base, 124) } else { (RED.base, 8) };
        canvas.fill_rect(Rect::new(0, PICTURE.h - 4, field.w, 4), floor);
        ui.art.breakout.draw_paddle(canvas, Rect::new(paddle, 118, 50, 10));
        ui.text(
            canvas,
            ui.tr(super::MODE_NAMES[index]),
            Rect::new(0, 6, field.w, 16),
            BODY.center(),
        );
    }
}
