//! Breakout's controls, and what happens in its field.

use super::effects::Effects;
use super::help::power_name;
use super::picture::{self, FIELD};
use super::player::Player;
use super::rules::{Breakout, Events, LEVEL_POINTS, Mode, Phase, Power, SERVE_TICKS, WIDTH};
use super::trail::{Mark, Trail};
use super::wall::Brick;
use crate::palette::{GOLD, INK, MUTED, NIGHT, ORANGE};
use crate::prelude::*;
use crate::theme::{BODY, LARGE};

/// Pixels a tick that a full push moves the pointer: slowly at first, so that a tap is a nudge.
const STEERING_SPEEDS: [f32; 6] = [2.0, 3.0, 4.5, 6.0, 7.0, 8.0];
const COUNT_TICKS: u32 = SERVE_TICKS / 3;
const NEWS_TICKS: u32 = 70;
const BEEP: Tone = Tone::square(440.0, 0.06).fade().volume(0.35);

pub struct BreakoutScene {
    game: Breakout,
    demo: bool,
    computer: Option<Player>,
    /// Whether the score can be a best, as it cannot on a player's own levels.
    ranked: bool,
    /// Where in the field the paddle is heading.
    pointer: f32,
    ticks_steered: usize,
    hue: f32,
    trail: Trail,
    effects: Effects,
    /// The latest capsule, and how much longer its name shows.
    news: Option<(Power, u32)>,
}

impl BreakoutScene {
    pub fn new(game: Breakout, demo: bool, ranked: bool) -> Self {
        Self {
            demo,
            computer: None,
            ranked,
            pointer: game.paddle_x,
            ticks_steered: 0,
            hue: 0.0,
            trail: Trail::new(mark(&game, 0.0)),
            effects: Effects::new(),
            news: None,
            game,
        }
    }

    fn follow(&mut self, input: &Input) -> Events {
        if let Some(pointer) = input.pointer_moved() {
            self.pointer = (pointer.x - FIELD.x) as f32;
        }
        let push = input.axis(Action::LEFT, Action::RIGHT);
        if push == 0.0 {
            self.ticks_steered = 0;
        } else {
            let moved =
                self.game.within_reach(self.pointer) + push * STEERING_SPEEDS[self.ticks_steered];
            self.pointer = self.game.within_reach(moved);
            self.ticks_steered = (self.ticks_steered + 1).min(STEERING_SPEEDS.len() - 1);
        }
        if input.pressed(Action::CONFIRM) || input.click().is_some() {
            self.game.serve();
        }
        self.game.step(self.pointer)
    }

    fn draw_field(&self, canvas: &mut Canvas, ui: &Ui) {
        let (game, sprites) = (&self.game, &ui.art.breakout);
        canvas.blit(&*sprites.sky, (0, 0));
        if matches!(game.phase, Phase::Serving(_)) || game.mode == Mode::Practice {
            self.draw_path(canvas);
        }
        self.trail.draw(canvas, |at| sprites.sky.pixel(at).unwrap_or(Color::BLACK));
        sprites.draw_wall(canvas, &game.wall);
        self.effects.draw(canvas);
        for capsule in game.capsules.iter().flatten() {
            canvas.blit(sprites.capsule(capsule.power), capsule.rect().origin());
        }
        sprites.draw_paddle(canvas, game.paddle().offset((0, self.effects.recoil)));
        self.draw_notices(canvas, ui);
    }

    /// Dots the way that a ball is about to take, as far as the paddle or a brick.
    fn draw_path(&self, canvas: &mut Canvas) {
        let mut future = self.game.clone();
        future.serve();
        let Some(slot) = future.balls.iter().position(Option::is_some) else { return };
        for tick in 1..60 {
            let events = future.step(future.paddle_x);
            let free = events == Events { bounced: events.bounced, ..Events::default() };
            let Some(ball) = future.balls[slot].filter(|_| free) else { return };
            if tick % 3 == 0 {
                canvas.fill_circle(ball.pixel(), 1, MUTED);
            }
        }
    }

    fn draw_notices(&self, canvas: &mut Canvas, ui: &Ui) {
        let line = |y, h| Rect::new(0, y, WIDTH, h);
        let (plain, grand) =
            (BODY.outline(INK).center().middle(), LARGE.scale(2).center().middle());
        match self.game.phase {
            Phase::Serving(ticks) => {
                ui.bold(canvas, ticks.div_ceil(COUNT_TICKS), line(180, 40), grand)
            }
            Phase::Cleared(_) => {
                ui.bold(
                    canvas,
                    ui.tr(Text("Level clear!", "ステージクリア！")),
                    line(150, 40),
                    grand.color(GOLD),
                );
                ui.text(
                    canvas,
                    ui.fill(Text("Bonus {0}", "ボーナス {0}"), &[&LEVEL_POINTS]),
                    line(192, 18),
                    plain,
                );
            }
            _ => {}
        }
        if let Some((power, ticks_left)) = self.news {
            let y = 252 - (NEWS_TICKS - ticks_left) as i32 / 4;
            ui.text(canvas, ui.tr(power_name(power)), line(y, 18), plain.color(GOLD));
        }
    }
}

impl Play for BreakoutScene {
    fn update(&mut self, tick: &mut Tick, _: &Ui) {
        if matches!(self.game.phase, Phase::Serving(ticks) if ticks % COUNT_TICKS == 0) {
            tick.play(BEEP);
        }
        let wall = self.game.wall;
        let events = if self.demo {
            self.computer.get_or_insert_with(|| Player::new(tick.rng.fork())).play(&mut self.game)
        } else {
            self.follow(tick.input)
        };
        self.effects.update(&self.game, &wall, events, tick);
        self.hue = (self.hue + 0.5) % 360.0;
        self.trail.push(mark(&self.game, self.hue));
        let older = self.news.and_then(|(power, ticks)| Some((power, ticks.checked_sub(1)?)));
        self.news = events.caught.map(|power| (power, NEWS_TICKS)).or(older);
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.clear(NIGHT);
        picture::draw_panels(canvas, ui, &self.game);
        let canvas = &mut canvas.offset(if ui.shake { self.effects.shake } else { Point::ZERO });
        picture::draw_rails(canvas, self.game.mode);
        self.draw_field(&mut canvas.view(FIELD), ui);
    }

    fn draw_bars(&self, canvas: &mut Canvas, ui: &Ui) {
        let game = &self.game;
        let name = &game.levels[game.level].names[ui.lang as usize];
        let mode = ui.tr(super::MODE_NAMES[game.mode as usize]);
        ui.headline(canvas, format_args!("{name}  ({mode})"));
        let hint = match game.phase {
            _ if self.demo => phrases::COMPUTER_PLAYS,
            Phase::Serving(_) => Text(
                "{move}: steer   {confirm}: serve now",
                "{move}: 動かす   {confirm}: すぐ始める",
            ),
            _ => Text(
                "{move}: steer   The paddle's ends send the ball wide.",
                "{move}: 動かす   パドルの端に当てると横へ飛びます。",
            ),
        };
        ui.hint(canvas, ui.say(hint));
    }

    fn ending(&self) -> Option<Ending> {
        let ending = match self.game.phase {
            Phase::Won => Ending::new(Outcome::Won, Text("All clear!", "オールクリア！")),
            Phase::Lost => Ending::new(Outcome::Lost, Text("Game over", "ゲームオーバー")),
            _ => return None,
        };
        Some(Ending { score: self.ranked.then_some(self.game.score as i32), ..ending })
    }

    fn state(&self) -> Value {
        let game = &self.game;
        let balls = game.balls.iter().flatten().map(|ball| ball.pixel() + FIELD.origin());
        json!({
            "score": game.score,
            "lives": game.lives,
            "paddle_x": FIELD.x + game.paddle().center().x,
            "level": game.level + 1,
            "bricks": game.wall.iter().flatten().filter(|&&brick| brick != Brick::Steel).count(),
            "balls": balls.map(|at| [at.x, at.y]).collect::<Vec<_>>(),
        })
    }

    fn is_real_time(&self) -> bool {
        true
    }
}

fn mark(game: &Breakout, hue: f32) -> Mark {
    Mark {
        balls: game.balls.map(|ball| ball.map(|ball| ball.pixel())),
        color: if game.has(Power::Fire) { ORANGE.light } else { Color::hsl(hue, 0.5, 0.5) },
        paddle: game.paddle(),
    }
}
