//! Run to the flag. Each coin takes half a second off, and the best time is saved.
//!
//! In a debug build, save `assets/level.tmx` in Tiled or `assets/fox.aseprite` in
//! Aseprite, and the running game shows it. A release build embeds both.

#[cfg(test)]
mod tests;

use blitgrid::prelude::*;

const WIDTH: i32 = 320;
const HEIGHT: i32 = 176;
const INK: TextStyle = TextStyle::new(Color::WHITE).outline(Color::hex(0x1f2a48));

const JUMP: Tone = Tone::square(220.0, 0.15).slide(660.0).duty(0.25).fade();
const OUCH: Tone = Tone::noise(3000.0, 0.3).slide(400.0).fade();
const COIN: Tune = Tune::new("t240 @pluck o6 c16 g8");
const GOAL: Tune = Tune::new("t180 l8 o5 c e g >c4. ; @triangle o3 c4 g4 >c4");
/// In milliseconds.
const BEST: Save<u64> = Save::new("best", 1);

/// Speeds are in sixteenths of a pixel a tick.
const UNIT: i32 = 16;
const RUN: f32 = 30.0;
const LEAP: i32 = -84;
const GRAVITY: i32 = 5;
/// A jump still counts this many ticks after leaving the ground, or before landing.
const GRACE: u32 = 6;

#[derive(Default)]
struct Fox {
    body: Rect,
    speed: Point,
    /// The part of a pixel that it has yet to move.
    carry: Point,
    ticks_in_air: u32,
    wants_jump: u32,
    faces_left: bool,
    animator: Animator,
}

impl Fox {
    fn at_start(map: &Map) -> Self {
        let body = map.object("start").map_or(Rect::new(0, 0, 8, 14), |start| start.rect());
        Self { body, ..Self::default() }
    }

    fn update(&mut self, tick: &mut Tick, map: &Map) {
        let input = tick.input;
        let wanted = (input.axis(Action::LEFT, Action::RIGHT) * RUN) as i32;
        self.speed.x += (wanted - self.speed.x).clamp(-4, 4);
        self.faces_left = if wanted == 0 { self.faces_left } else { wanted < 0 };

        let pressed = input.pressed(Action::CONFIRM);
        self.wants_jump = if pressed { GRACE } else { self.wants_jump.saturating_sub(1) };
        if self.wants_jump > 0 && self.ticks_in_air < GRACE {
            (self.speed.y, self.wants_jump, self.ticks_in_air) = (LEAP, 0, GRACE);
            tick.play(JUMP);
        }
        // Letting go early makes a lower jump.
        let pull = if self.speed.y < 0 && !input.held(Action::CONFIRM) { 3 } else { 1 };
        self.speed.y = (self.speed.y + pull * GRAVITY).min(-LEAP);

        let Point { x, y } = self.carry + self.speed;
        let moved = map.slide(self.body, (x / UNIT, y / UNIT));
        (self.body, self.carry) = (moved.to, Point::new(x % UNIT, y % UNIT));
        self.body.x = self.body.x.min(map.grid().bounds().right() - self.body.w).max(0);
        let stands = self.speed.y >= 0 && map.slide(self.body, (0, 1)).blocked_y;
        self.ticks_in_air = if stands { 0 } else { self.ticks_in_air + 1 };
        if stands || moved.blocked_y {
            self.speed.y = 0;
        }

        self.animator.update(tick);
        self.animator.play(match (stands, wanted) {
            (false, _) => "jump",
            (true, 0) => "idle",
            (true, _) => "run",
        });
    }

    fn is_hurt(&self, map: &Map) -> bool {
        // Spikes fill the lower half of their cell.
        let knees = self.body.center();
        let mut tiles = map.layers.iter().filter_map(|it| map.info(it.tile(map.cell_at(knees))));
        tiles.any(|tile| tile.class == "spikes") || self.body.y > map.grid().bounds().bottom()
    }
}

struct Game {
    map: Live<Map>,
    art: Live<Atlas>,
    fox: Fox,
    /// The IDs of the coins that have been picked up.
    coins: Vec<u32>,
    /// In milliseconds: the game's time now, at the first move, and at the flag.
    now: u64,
    started: Option<u64>,
    finished: Option<u64>,
    best: Option<u64>,
}

impl Game {
    fn new(assets: &Assets) -> Result<Self, Error> {
        let (map, art) = (assets.watch("level.tmx")?, assets.watch("fox.aseprite")?);
        let (fox, coins, now, started, finished, best) = Default::default();
        Ok(Self { map, art, fox, coins, now, started, finished, best })
    }

    fn time(&self) -> u64 {
        let taken = self.started.map_or(0, |started| self.finished.unwrap_or(self.now) - started);
        taken.saturating_sub(500 * self.coins.len() as u64)
    }

    fn play(&mut self, tick: &mut Tick) {
        let map = self.map.get();
        self.fox.update(tick, &map);
        if self.fox.speed.x != 0 {
            self.started.get_or_insert(self.now);
        }
        if self.fox.is_hurt(&map) {
            self.fox = Fox::at_start(&map);
            tick.play(OUCH);
        }
        for object in map.objects().filter(|it| it.rect().inset(2).overlaps(self.fox.body)) {
            if object.class == "coin" && !self.coins.contains(&object.id) {
                self.coins.push(object.id);
                tick.play(COIN);
            } else if object.class == "flag" {
                self.finished = Some(self.now);
                let best = self.best.map_or(self.time(), |best| best.min(self.time()));
                BEST.store(tick, self.best.insert(best));
                tick.play(GOAL);
            }
        }
    }
}

impl Scene for Game {
    fn enter(&mut self, tick: &mut Tick) {
        (self.fox, self.coins) = (Fox::at_start(&self.map.get()), Vec::new());
        (self.started, self.finished, self.best) = (None, None, BEST.load(tick));
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        self.now = tick.millis();
        match self.finished {
            None => self.play(tick),
            Some(at) if self.now > at + 500 && tick.input.pressed(Action::CONFIRM) => {
                self.enter(tick)
            }
            Some(_) => {}
        }
        if tick.input.pressed(Action::MENU) { Flow::Quit } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (map, art, fox) = (self.map.get(), self.art.get(), &self.fox);
        canvas.clear(map.background.unwrap_or(Color::BLACK));
        let left = (fox.body.x - WIDTH / 2).min(map.grid().bounds().right() - WIDTH).max(0);
        let world = &mut canvas.camera((left, 0));
        map.draw(world, self.now);
        for object in map.objects().filter(|object| !self.coins.contains(&object.id)) {
            map.draw_object(world, object, self.now);
        }
        let facing = if fox.faces_left { Blit::new().flip_x() } else { Blit::new() };
        world.blit_with(fox.animator.sprite(&art), fox.body.origin() - (4, 2), facing);

        let seconds = |millis| millis as f64 / 1000.0;
        canvas.text_with(format_args!("Time {:.2}", seconds(self.time())), (6, 6), INK);
        if let Some(best) = self.best {
            canvas.text_with(
                format_args!("Best {:.2}", seconds(best)),
                (WIDTH - 6, 6),
                INK.right(),
            );
        }
        let hint = match (self.started, self.finished) {
            (None, _) => "Run to the flag. Coins save time.",
            (_, Some(_)) => "You made it! Jump to run again.",
            _ => "",
        };
        canvas.text_with(hint, (WIDTH / 2, 30), INK.center());
    }
}

fn assets() -> Assets {
    blitgrid::assets!("$CARGO_MANIFEST_DIR/examples/platformer/assets")
}

fn main() -> Result<(), Error> {
    let assets = assets();
    let window = Window::new("blitgrid platformer", WIDTH as u32, HEIGHT as u32);
    window.watch(&assets).run(Game::new(&assets)?)
}
