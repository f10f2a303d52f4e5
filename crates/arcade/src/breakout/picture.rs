//! Breakout's sprites, and the cabinet around its field.

use std::cell::LazyCell;

use super::rules::{Breakout, HEIGHT, Mode, Power, WIDTH};
use super::wall::{BRICKS, Brick, Wall};
use crate::palette::*;
use crate::prelude::*;
use crate::theme::{BODY, LARGE, SMALL};

pub const FIELD: Rect = FRAME.centered(WIDTH, HEIGHT);
const RAIL: i32 = 5;
const LEFT_PANEL: Rect = Rect::new(4, FIELD.y - RAIL, 57, HEIGHT + 2 * RAIL);
const RIGHT_PANEL: Rect = Rect { x: FRAME.w - LEFT_PANEL.right(), ..LEFT_PANEL };

pub struct Sprites {
    bricks: Sheet,
    capsules: Sheet,
    paddle: Sprite,
    pub sky: LazyCell<Surface>,
}

impl Sprites {
    pub fn new() -> Self {
        let (bricks, capsules) = (Grid::new(13, 1).cell(36, 13), Grid::new(5, 1).cell(26, 13));
        Self {
            bricks: art::sheet(include_bytes!("../../assets/breakout/bricks.png"), bricks),
            capsules: art::sheet(include_bytes!("../../assets/breakout/capsules.png"), capsules),
            paddle: art::sprite(include_bytes!("../../assets/breakout/paddle.png")),
            sky: LazyCell::new(|| {
                let mut sky = Surface::new(WIDTH as u32, HEIGHT as u32).expect(art::BUILT_IN);
                let picture = art::image(include_bytes!("../../assets/breakout/sky.png"));
                sky.canvas().blit(&picture, (0, 0));
                sky
            }),
        }
    }

    pub fn brick(&self, brick: Brick) -> &Sprite {
        &self.bricks[match brick {
            Brick::Plain(color) => color.into(),
            Brick::Prize => 8,
            Brick::Stone(hits) => 8 + usize::from(hits),
            Brick::Steel => 12,
        }]
    }

    pub fn capsule(&self, power: Power) -> &Sprite {
        &self.capsules[power as usize]
    }

    pub fn draw_paddle(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.nine_slice(&self.paddle, Rect::new(10, 4, 30, 2), rect);
    }

    pub fn draw_wall(&self, canvas: &mut Canvas, wall: &Wall) {
        for (cell, brick) in wall.iter().enumerate() {
            brick.inspect(|&brick| canvas.blit(self.brick(brick), BRICKS.rect(cell).origin()));
        }
    }
}

/// The colours that a brick bursts into.
pub fn brick_ramp(brick: Brick) -> Ramp {
    match brick {
        Brick::Plain(color) => {
            [RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, PURPLE, PINK][usize::from(color)]
        }
        Brick::Prize => YELLOW,
        Brick::Stone(_) | Brick::Steel => GREY,
    }
}

/// Rails on three sides, and below them springs or spikes.
pub fn draw_rails(canvas: &mut Canvas, mode: Mode) {
    let rails = FIELD.inset(-RAIL);
    canvas.stroke_round_rect_with(rails, RAIL, RAIL, EDGE);
    canvas.stroke_round_rect(rails, RAIL, MUTED);
    canvas.stroke_rect(FIELD.inset(-1), PANEL);
    let floor = Rect { y: FIELD.bottom(), h: RAIL, ..FIELD };
    if mode == Mode::Practice {
        canvas.fill_rect(floor, TEAL.deep);
        canvas.fill_rect(
            floor,
            Paint::color(TEAL.base).pattern([0x81, 0x42, 0x24, 0x18, 0x81, 0x42, 0x24, 0x18]),
        );
        canvas.fill_rect(Rect { h: 1, ..floor }, TEAL.light);
    } else {
        canvas.fill_rect(floor, Color::BLACK);
        let mut teeth = [0; 8];
        for (row, bits) in (floor.y..).zip([0x00, 0x10, 0x38, 0x7c, 0xfe]) {
            teeth[row as usize % 8] = bits;
        }
        canvas.fill_rect(floor, Paint::color(RED.base).pattern(teeth));
    }
}

pub fn draw_panels(canvas: &mut Canvas, ui: &Ui, game: &Breakout) {
    let sprites = &ui.art.breakout;
    let line = |panel: Rect, y| Rect { y: panel.y + y, h: 18, ..panel };
    let (caption, figure) = (SMALL.color(MUTED).center().middle(), LARGE.center().middle());
    for panel in [LEFT_PANEL, RIGHT_PANEL] {
        theme::panel(canvas, panel);
    }

    ui.text(canvas, ui.tr(Text("Level", "ステージ")), line(LEFT_PANEL, 6), caption);
    let level = format_args!("{}/{}", game.level + 1, game.levels.len());
    ui.text(canvas, level, line(LEFT_PANEL, 22), figure);
    ui.text(canvas, ui.tr(Text("Lives", "残り")), line(LEFT_PANEL, 56), caption);
    if game.mode == Mode::Practice {
        ui.text(canvas, "∞", line(LEFT_PANEL, 72), figure);
    } else {
        let places = Grid::new(1, game.lives as i32)
            .cell(34, 10)
            .gap(0, 5)
            .at(LEFT_PANEL.x + 11, LEFT_PANEL.y + 77);
        places.rects().for_each(|place| sprites.draw_paddle(canvas, place));
    }

    ui.text(canvas, ui.tr(phrases::SCORE), line(RIGHT_PANEL, 6), caption);
    let style = if game.score < 1_000_000 { figure } else { BODY.center().middle() };
    ui.text(canvas, game.score, line(RIGHT_PANEL, 22), style.color(GOLD));
    ui.text(canvas, ui.tr(Text("Streak", "連続")), line(RIGHT_PANEL, 56), caption);
    let ink = if game.streak > 1 { PAPER } else { EDGE };
    ui.text(
        canvas,
        format_args!("x{}", game.streak.max(1)),
        line(RIGHT_PANEL, 72),
        figure.color(ink),
    );
    for (power, row) in Power::ALL.into_iter().filter(|&power| game.has(power)).zip(0..) {
        let gauge = Rect::new(RIGHT_PANEL.x + 8, RIGHT_PANEL.y + 130 + 32 * row, 41, 4);
        canvas.blit(sprites.capsule(power), gauge.origin() + (7, -16));
        canvas.fill_rect(gauge, INK);
        let left = (gauge.w as u32 * game.powers[power as usize]).div_ceil(power.duration());
        canvas.fill_rect(Rect { w: left as i32, ..gauge }, PAPER);
    }
}
