//! Breakout's controls and picture.

use blitgrid::prelude::*;

use super::player::Player;
use super::rules::{self, Ball, Breakout, Events, HEIGHT, Phase, SERVE_TICKS, WIDTH};
use super::sweep::{X, Y};
use super::trail::{Mark, Trail};
use super::walls::{BRICKS, WALLS};
use crate::FRAME;
use crate::art::Art;
use crate::game::{Ending, Play};
use crate::theme::{self, Label};

const FIELD: Rect = FRAME.centered(WIDTH, HEIGHT);
const ROW_COLORS: [u32; 6] = [0xb565e8, 0xef4f5f, 0xf7923a, 0xf5d547, 0x5fd068, 0x4fa0f8];
/// Pixels a tick that keys move the pointer: slowly at first, so that a tap is a nudge.
const STEERING_SPEEDS: [f32; 6] = [2.0, 3.0, 4.5, 6.0, 7.0, 8.0];
const FLASH_TICKS: u8 = 15;

pub struct BreakoutScene {
    game: Breakout,
    computer: Option<Player>,
    /// Where in the field the paddle is heading.
    pointer: f32,
    ticks_steered: usize,
    hue: f32,
    trail: Trail,
    /// For each brick, how much longer its breaking shows.
    flashes: [u8; BRICKS.len()],
}

impl BreakoutScene {
    pub fn new(demo: bool) -> Self {
        let game = Breakout::NEW;
        Self {
            game,
            computer: demo.then(Player::default),
            pointer: game.paddle_x,
            ticks_steered: 0,
            hue: 0.0,
            trail: Trail::new(mark(&game, 0.0)),
            flashes: [0; BRICKS.len()],
        }
    }

    fn follow(&mut self, input: &Input) -> Events {
        if let Some(pointer) = input.pointer_moved() {
            self.pointer = (pointer.x - FIELD.x) as f32;
        }
        let push = input.axis(Action::LEFT, Action::RIGHT);
        let speed = STEERING_SPEEDS[self.ticks_steered];
        self.pointer = rules::within_reach(self.pointer + push * speed);
        self.ticks_steered =
            if push == 0.0 { 0 } else { (self.ticks_steered + 1).min(STEERING_SPEEDS.len() - 1) };
        if input.pressed(Action::CONFIRM) || input.click().is_some() {
            self.game.serve();
        }
        self.game.step(self.pointer)
    }

    fn draw_field(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        if let Phase::Serving(ticks) = self.game.phase {
            draw_serve(canvas, ticks);
        }
        self.trail.draw(canvas);
        for cell in self.game.bricks.cells() {
            draw_brick(canvas, BRICKS.rect(cell), BRICKS.position(cell).y);
        }
        for (brick, flash) in BRICKS.rects().zip(self.flashes).filter(|&(_, flash)| flash > 0) {
            let light = flash * (255 / FLASH_TICKS);
            let burst = brick.inset(-i32::from(FLASH_TICKS - flash) / 3);
            canvas.fill_rect(brick, Color::WHITE.with_alpha(light / 2));
            canvas.stroke_rect(burst, Color::WHITE.with_alpha(light));
        }
    }

    fn draw_side_panels(&self, canvas: &mut Canvas) {
        let (left, right) = (FIELD.x / 2 - 1, FIELD.right() + FIELD.x / 2 + 2);
        Label::new("LIVES").color(theme::MUTED).centered(canvas, (left, 40));
        for life in 0..self.game.lives as i32 {
            canvas.fill_circle((left, 62 + 16 * life), 5, theme::RED);
            canvas.fill_rect(Rect::new(left - 2, 59 + 16 * life, 2, 2), theme::PAPER);
        }
        Label::new("WALL").color(theme::MUTED).centered(canvas, (right, 40));
        let wall = format_args!("{}/{}", self.game.wall + 1, WALLS.len());
        Label::new(wall).scale(2).centered(canvas, (right, 56));
        if self.game.streak > 1 {
            Label::new("STREAK").color(theme::MUTED).centered(canvas, (right, 96));
            let streak = format_args!("x{}", self.game.streak);
            Label::new(streak).scale(2).color(theme::GOLD).centered(canvas, (right, 112));
        }
    }
}

impl Play for BreakoutScene {
    fn update(&mut self, tick: &mut Tick) {
        let events = match &mut self.computer {
            Some(computer) => computer.play(&mut self.game, tick.rng),
            None => self.follow(tick.input),
        };
        self.hue = (self.hue + 0.5) % 360.0;
        self.trail.push(mark(&self.game, self.hue));
        for (cell, flash) in self.flashes.iter_mut().enumerate() {
            let broken = events.broken.contains(cell);
            *flash = if broken { FLASH_TICKS } else { flash.saturating_sub(1) };
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Art) {
        canvas.clear(theme::NIGHT);
        // The rail is open at the bottom, where the ball is lost.
        let rail = Rect { h: HEIGHT + 3, ..FIELD.inset(-3) };
        canvas.fill_rect(rail, theme::EDGE);
        canvas.fill_rect(Rect { y: FIELD.bottom(), h: 2, ..rail }, theme::RED);
        self.draw_field(&mut canvas.view(FIELD));
        self.draw_side_panels(canvas);
    }

    fn draw_bars(&self, canvas: &mut Canvas, device: Device) {
        theme::headline(canvas, format_args!("Score {}", self.game.score));
        theme::hint(
            canvas,
            match device {
                _ if self.game.is_over() => "Bricks broken in one flight score more and more.",
                _ if self.computer.is_some() => "The computer is playing.",
                Device::Mouse => "Move the mouse to steer. The paddle's ends send the ball wide.",
                Device::Keyboard => "Left and Right steer. The paddle's ends send the ball wide.",
                Device::Pad => "The stick or D-pad steers. The paddle's ends send the ball wide.",
            },
        );
    }

    fn ending(&self) -> Option<Ending> {
        let title = if self.game.phase == Phase::Won { "You win!" } else { "Game over" };
        self.game.is_over().then_some(Ending {
            title,
            measure: "Score",
            value: self.game.score,
            restarts: false,
        })
    }

    fn state(&self) -> String {
        let Breakout { score, lives, paddle_x, wall, bricks, .. } = self.game;
        format!(
            r#""score":{score},"lives":{lives},"paddle_x":{},"wall":{},"bricks":{}"#,
            FIELD.x + rules::paddle_rect(paddle_x).center().x,
            wall + 1,
            bricks.cells().count(),
        )
    }
}

fn pixel(ball: Ball) -> Point {
    Point::floor(ball.position[X], ball.position[Y])
}

fn mark(game: &Breakout, hue: f32) -> Mark {
    Mark {
        ball: pixel(game.ball),
        color: Color::hsl(hue, 0.5, 0.5),
        paddle: rules::paddle_rect(game.paddle_x),
    }
}

/// Counts down, and dots the path that the ball is about to take.
fn draw_serve(canvas: &mut Canvas, ticks_left: u32) {
    let path = std::iter::successors(Some(Ball::SERVED), |ball| Some(ball.in_free_flight()));
    for ball in path.take_while(|ball| !ball.is_landing()).skip(11).step_by(3) {
        canvas.fill_circle(pixel(ball), 1, theme::MUTED);
    }
    let count = ticks_left.div_ceil(SERVE_TICKS / 3);
    Label::new(count).scale(4).centered(canvas, (WIDTH / 2, 190));
}

fn draw_brick(canvas: &mut Canvas, brick: Rect, row: i32) {
    let color = Color::hex(ROW_COLORS[row as usize]);
    canvas.fill_round_rect(brick, 2, color.mix(Color::BLACK, 90));
    canvas.fill_round_rect(Rect { h: brick.h - 2, ..brick }, 2, color);
    canvas.fill_rect(Rect { h: 1, ..brick.inset(2) }, color.mix(Color::WHITE, 130));
}

/// Draws breakout's picture in the menu.
pub fn draw_poster(canvas: &mut Canvas, area: Rect) {
    canvas.fill_rect(area, Color::BLACK);
    let wall = Grid::new(6, 4).cell(25, 9).gap(2, 2).centered_in(Rect { h: 58, ..area });
    for cell in (0..wall.len()).filter(|cell| ![15, 20, 21, 22].contains(cell)) {
        draw_brick(canvas, wall.rect(cell), wall.position(cell).y + 1);
    }
    let at = |step: i32| Mark {
        ball: area.origin() + (58 + 4 * step, 100 - step * (22 - step) * 3 / 8),
        color: Color::hsl(170.0, 0.6, 0.6),
        paddle: Rect::new(area.x + 24 + step, area.y + 108, 40, 8),
    };
    let mut trail = Trail::new(at(0));
    (1..10).for_each(|step| trail.push(at(step)));
    trail.draw(canvas);
}
