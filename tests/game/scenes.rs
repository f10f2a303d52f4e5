use blitgrid::prelude::*;
use blitgrid::{Event, Harness, Runner, Setup};

use crate::{script, setup};

/// Fills the frame with its colour, or as an overlay one corner.
struct Layer {
    color: Color,
    overlay: bool,
    updates: u32,
}

fn layer(color: Color, overlay: bool) -> Layer {
    Layer { color, overlay, updates: 0 }
}

impl Scene for Layer {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        self.updates += 1;
        for (key, transition) in [(Key::F, Transition::Fade(4)), (Key::W, Transition::Wipe(4))] {
            if tick.input.pressed(key) {
                tick.transition(transition);
                return Flow::replace(layer(Color::BLUE, false));
            }
        }
        match tick.input.any_pressed() {
            Some(Control::Key(Key::O)) => Flow::push(layer(Color::GREEN, true)),
            Some(Control::Key(Key::R)) => Flow::reset(layer(Color::BLUE, false)),
            Some(Control::Key(Key::T)) => Flow::replace(layer(Color::GREEN, true)),
            Some(Control::Key(Key::P)) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill_rect(
            if self.overlay { Rect::new(0, 0, 9, 9) } else { canvas.bounds() },
            self.color,
        );
    }

    fn draw_between(&self, canvas: &mut Canvas, fraction: f32) {
        canvas.clear(Color::BLACK.lerp(self.color, fraction));
    }

    fn is_overlay(&self) -> bool {
        self.overlay
    }

    fn at_rest(&self) -> bool {
        self.updates >= 2
    }
}

fn red() -> Harness {
    Harness::new(setup(), layer(Color::RED, false))
}

/// The colours at the top left and at the bottom right.
fn corners(game: &mut Harness) -> [Color; 2] {
    let image = game.image();
    [(0, 0), (319, 239)].map(|at| image.pixel(at).unwrap())
}

#[test]
fn a_scene_shows_under_an_overlay_and_waits_for_it() {
    let mut game = red();
    assert_eq!(corners(game.press(Key::O).wait(5)), [Color::GREEN, Color::RED]);
    assert_eq!(corners(game.press(Key::P)), [Color::RED; 2]);
    assert_eq!(game.scene::<Layer>().unwrap().updates, 1);
}

#[test]
fn no_frame_depends_on_the_one_before() {
    let mut game = Harness::new(setup(), layer(Color::RED, true));
    assert_eq!(corners(game.press(Key::R)), [Color::BLUE; 2]);
    assert_eq!(corners(game.press(Key::T)), [Color::GREEN, Color::BLACK]);
}

#[test]
fn popping_the_last_scene_quits_and_leaves_it_to_be_drawn() {
    let mut game = red();
    game.press(Key::O).press(Key::R).press(Key::P).wait(9);
    assert_eq!((game.is_running(), game.ticks()), (false, 3));
    assert_eq!(corners(&mut game), [Color::BLUE; 2]);
}

#[test]
fn transitions_are_counted_in_ticks() {
    let (black, red_, blue) = (Color::BLACK, Color::RED, Color::BLUE);
    let film = |key| {
        let mut game = red();
        game.press(key);
        [(); 4].map(|()| (corners(&mut game), game.wait(1)).0)
    };
    assert_eq!(film(Key::W), [[black, red_], [black; 2], [blue, black], [blue; 2]]);
    let fade = film(Key::F).map(|corners| corners[0]);
    assert_eq!(fade, [Color::rgb(127, 0, 0), black, Color::rgb(0, 0, 127), blue]);
}

#[test]
fn a_scene_at_rest_is_not_redrawn_until_a_pad_wakes_it() {
    let mut runner = Runner::new(setup(), layer(Color::RED, false)).unwrap();
    let mut changed = |event: Option<Event>| {
        event.into_iter().for_each(|event| runner.send(event));
        runner.tick();
        runner.take_changed()
    };
    assert_eq!([None; 4].map(&mut changed), [true, true, false, false]);
    let button = |down| Some(Event::Pad(0, Pad::North, down));
    assert_eq!([button(true), None, button(false), None].map(changed), [true, true, true, false]);
    assert_eq!(runner.scene::<Layer>().unwrap().updates, 8);
}

#[test]
fn interpolation_is_in_no_hash() {
    let mut runner = Runner::new(setup(), layer(Color::RED, false)).unwrap();
    let hash = runner.hash();
    assert_eq!(runner.frame_between(0.2).pixel((0, 0)), Some(Color::rgb(51, 0, 0)));
    assert_eq!(runner.hash(), hash);
}

#[test]
fn the_hash_is_of_rgba_bytes_in_every_format() {
    struct Flat(Palette);
    impl<F: Format> Scene<F> for Flat {
        fn draw(&self, canvas: &mut Canvas<F>) {
            canvas.clear(Paint::index(0));
        }
        fn palette(&self) -> Option<&Palette> {
            Some(&self.0)
        }
    }
    fn hash<F: Format>() -> u64 {
        Runner::<F>::new(Setup::new(2, 1), Flat(Palette::new(&[Color::YELLOW]))).unwrap().hash()
    }
    let expected = twox_hash::XxHash64::oneshot(0, &[255, 255, 0, 255, 255, 255, 0, 255]);
    let hashes = [hash::<Rgba8>(), hash::<Xrgb8888>(), hash::<Rgb565>(), hash::<Indexed8>()];
    assert_eq!(hashes, [expected; 4]);
}

#[test]
fn the_resolution_can_change_while_running() {
    let mut game = script(setup(), |tick| tick.resize(400 * (tick.number as u32 % 2), 300));
    assert_eq!(game.wait(1).image().bounds(), Rect::new(0, 0, 400, 300));
    assert_eq!(game.point((399, 299)).input().pointer(), Some(Point::new(399, 299)));
    assert_eq!(game.image().width(), 400, "a size of nothing is refused");
}

#[test]
fn impossible_setups_are_errors() {
    let error = |setup| Runner::new(setup, layer(Color::RED, false)).err().unwrap().to_string();
    assert_eq!(error(Setup::new(0, 9)), "invalid frame: 0x9 has no pixels");
    assert!(error(Setup::new(99_999, 9)).contains("too large"));
    assert!(error(setup().rate(f64::NAN)).contains("between 1 and 1000"));
}
