//! Cave Run: a scrolling shooter whose level is a Tiled map.

use blitgrid::{prelude::*, tiled::Object};

const WIDTH: u32 = 320;
const HEIGHT: u32 = 176;

const FIRE: Action = Action::on("fire", Key::Space, Pad::South);
const BEST: Save<u32> = Save::new("best", 1);
const PEW: Tone = Tone::square(900.0, 0.08).slide(300.0).volume(0.4).fade();
const BOOM: Tone = Tone::noise(3000.0, 0.4).slide(300.0).fade();
const SONG: Tune = Tune::new("t140 l8 o2 @triangle [a a >e <a] [f f >c <f] [g g >d <g] [e e b e]");

/// An object of the level, as it is now.
#[derive(Default)]
struct Actor {
    object: Object,
    body: Rect,
    speed: i32,
    health: i64,
}

impl Actor {
    fn new(object: &Object) -> Self {
        let number = |name| object.properties.int(name).unwrap_or(1);
        let (speed, health) = (number("speed") as i32, number("health"));
        Self { object: object.clone(), body: object.rect(), speed, health }
    }
}

/// One try at the level.
#[derive(Default)]
struct Run {
    view: Rect,
    ship: Actor,
    reload: Timer,
    shots: Vec<Rect>,
    enemies: Vec<Actor>,
    blasts: Vec<(Point, Timer)>,
    score: u32,
    is_over: bool,
}

impl Run {
    fn new(map: &Map, view: Rect) -> Self {
        let ship = Actor::new(map.object("ship").expect("the level has a ship"));
        let enemies = map.objects().filter(|object| object.class == "enemy");
        Self { view, ship, enemies: enemies.map(Actor::new).collect(), ..Self::default() }
    }

    fn fly(&mut self, map: &Map, tick: &mut Tick) {
        self.view.x += 1;
        self.ship.body = self.ship.body.offset(tick.input.steer(2) + (1, 0)).kept_in(self.view);
        self.reload.update();
        if tick.input.held(FIRE) && self.reload.is_done() {
            self.reload = Timer::after(10);
            self.shots.push(self.ship.body.centered(6, 2).offset((8, 0)));
            tick.play(PEW);
        }
        self.shots.iter_mut().for_each(|shot| shot.x += 6);
        self.shots.retain(|&shot| self.view.overlaps(shot) && !map.is_solid(shot));
    }

    fn fight(&mut self, map: &Map, tick: &mut Tick) {
        for enemy in self.enemies.iter_mut().filter(|enemy| self.view.overlaps(enemy.body)) {
            let moved = map.slide(enemy.body, (0, enemy.speed));
            enemy.body = moved.to;
            enemy.speed *= if moved.blocked_y { -1 } else { 1 };
            for shot in self.shots.extract_if(.., |shot| shot.overlaps(enemy.body)) {
                enemy.health -= 1;
                self.blasts.push((shot.center(), Timer::after(16)));
            }
        }
        for _ in self.enemies.extract_if(.., |enemy| enemy.health <= 0) {
            self.score += 100;
            tick.play(BOOM);
        }
        self.blasts.retain_mut(|(_, timer)| !timer.update());
    }

    /// What to tell the player, if this is the end.
    fn ending(&mut self, map: &Map, tick: &mut Tick) -> Option<&'static str> {
        let hull = self.ship.body.inset(4);
        if map.is_solid(hull) || self.enemies.iter().any(|enemy| enemy.body.overlaps(hull)) {
            tick.play(BOOM);
            tick.rumble(1.0, 20);
            return Some("Game over");
        }
        let is_through = self.view.right() >= map.grid().bounds().right();
        self.score += if is_through { 1000 } else { 0 };
        is_through.then_some("You are through!")
    }
}

struct Game {
    map: Live<Map>,
    run: Run,
    best: u32,
    millis: u64,
}

impl Scene for Game {
    fn enter(&mut self, tick: &mut Tick) {
        self.run = Run::new(&self.map.get(), tick.bounds());
        self.best = BEST.load(tick).unwrap_or(0);
        tick.play_music(SONG);
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        match tick.answer() {
            Some(Choice::Button("quit")) => return Flow::Quit,
            Some(_) if self.run.is_over => self.enter(tick),
            _ => {}
        }
        let (map, run) = (self.map.get(), &mut self.run);
        self.millis = tick.millis();
        run.fly(&map, tick);
        run.fight(&map, tick);
        let menu = if let Some(title) = run.ending(&map, tick) {
            run.is_over = true;
            BEST.store(tick, &self.best.max(run.score));
            tick.stop(Channel::MUSIC);
            let message = format!("You scored {}", run.score);
            Menu::dialog(tick.bounds(), title, &message).button("go", "Again").delay(40)
        } else if tick.input.wants_pause() {
            Menu::new(tick.bounds(), "Paused").button("go", "Resume")
        } else {
            return Flow::Stay;
        };
        Flow::ask(menu.button("quit", "Quit"))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (map, run) = (self.map.get(), &self.run);
        canvas.clear(map.background.unwrap_or(Color::BLACK));
        let mut world = canvas.camera(run.view.origin());
        map.draw(&mut world, self.millis);
        for actor in run.enemies.iter().chain([&run.ship]) {
            map.draw_object_at(&mut world, &actor.object, actor.body.origin(), self.millis);
        }
        run.shots.iter().for_each(|&shot| world.fill_rect(shot, Color::YELLOW));
        for (at, timer) in &run.blasts {
            world.glow(*at, 0, 20.lerp(0, timer.progress()), Color::hex(0xffb050));
        }
        let (top, style) = (canvas.bounds().inset(4), TextStyle::new(Color::WHITE));
        canvas.text_in(run.score, top, style.outline(Color::BLACK));
        canvas.text_in(
            format_args!("Best {}", self.best),
            top,
            style.outline(Color::BLACK).right(),
        );
    }
}

fn assets() -> Assets {
    blitgrid::assets!("$CARGO_MANIFEST_DIR/examples/cave_run/assets")
}

impl Game {
    fn load(assets: &Assets) -> Result<Self, Error> {
        Ok(Self { map: assets.watch("cave.tmx")?, run: Run::default(), best: 0, millis: 0 })
    }
}

fn main() -> Result<(), Error> {
    let assets = assets();
    Window::new("Cave Run", WIDTH, HEIGHT).watch(&assets).run(Game::load(&assets)?)
}

#[cfg(test)]
mod tests;
