use blitgrid::prelude::*;
use blitgrid::{Axis, Event, Harness, Rumble, Runner};

use crate::{Script, Shelf, script, setup};

const JUMP: Action = Action::on("jump", Key::Space, Pad::South);

fn idle() -> Harness {
    script(setup(), |_| {})
}

fn stick(x: f32, y: f32) -> [Event; 2] {
    [(Axis::LeftX, x), (Axis::LeftY, y)]
        .map(|(axis, at)| Event::Axis(0, axis, (at * 32767.0) as i16))
}

/// Asks a question of this tick and of the following ones.
fn over<T, const N: usize>(game: &mut Harness, ask: impl Fn(&Input) -> T) -> [T; N] {
    [(); N].map(|()| (ask(game.input()), game.wait(1)).0)
}

#[test]
fn a_press_reaches_one_tick_when_a_frame_runs_several() {
    let mut game = idle();
    let seen = over(game.hold(JUMP), |input| (input.pressed(JUMP), input.held(JUMP)));
    assert_eq!(seen, [(true, true), (false, true), (false, true)]);
}

#[test]
fn a_tap_between_ticks_outlives_frames_that_run_none() {
    let mut runner = Runner::new(setup(), Script(|_: &mut Tick| {})).unwrap();
    for down in [true, false] {
        runner.send(Event::Key(Key::Space, down));
        runner.frame();
    }
    runner.tick();
    let input = runner.input();
    assert!(input.pressed(JUMP) && input.held(JUMP) && input.released(JUMP));
    runner.tick();
    assert!(!runner.input().held(JUMP));
}

#[test]
fn two_taps_between_ticks_are_two_presses() {
    let mut game = idle();
    game.send([true, false, true, false].map(|down| Event::Key(Key::Space, down)));
    assert_eq!(over(&mut game, |input| input.pressed(JUMP)), [true, true, false]);
}

#[test]
fn quick_clicks_each_keep_their_own_place() {
    let click = |x| {
        let button = |down| Event::Mouse(Mouse::Left, down);
        [Event::Pointer(Point::new(x, 5)), button(true), button(false)]
    };
    let mut game = idle();
    game.send([click(10), click(90)].concat());
    assert_eq!(over(&mut game, |input| input.click().map(|at| at.x)), [Some(10), Some(90), None]);
}

#[test]
fn losing_focus_releases_everything() {
    let mut game = idle();
    game.hold(JUMP).hold(Mouse::Left).hold(Pad::East).send(stick(1.0, 0.0)).send([Event::Blur]);
    for action in [JUMP, Mouse::Left.into(), Action::CANCEL, Action::RIGHT] {
        assert!(game.input().released(action) && game.input().value(action) == 0.0, "{action:?}");
    }
}

#[test]
fn unplugging_releases_that_pad_and_nothing_else() {
    let mut game = idle();
    game.send([Event::Plug(0, true), Event::Plug(1, true)]).hold(Key::Q).hold(JUMP.player(1));
    game.hold(Pad::South).send(stick(1.0, 0.0)).send([Event::Plug(0, false)]);
    let input = game.input();
    assert!(input.released(JUMP.player(0)) && input.value(Action::RIGHT) == 0.0);
    assert!(input.held(JUMP.player(1)) && input.held(Key::Q));
    assert!(input.pad_lost() && !input.has_pad(0) && input.has_pad(1));
}

#[test]
fn only_the_pad_in_use_counts_as_lost() {
    let mut game = idle();
    game.press(JUMP.player(1)).send([Event::Plug(0, false)]);
    assert!(!game.input().pad_lost());
    game.press(Key::Q).send([Event::Plug(1, false)]);
    assert!(!game.input().pad_lost());
}

#[test]
fn a_press_its_repeats_and_typed_text_are_three_things() {
    let mut game = idle();
    game.send([Event::Key(Key::Q, true), Event::Text('a')]);
    let seen: [_; 31] = over(&mut game, |input| {
        (input.pressed(Key::Q), input.repeated(Key::Q), input.text().len())
    });
    let ticks =
        |of: fn((bool, bool, usize)) -> bool| (0..31).filter(|&i| of(seen[i])).collect::<Vec<_>>();
    assert_eq!(ticks(|seen| seen.0), [0]);
    assert_eq!(ticks(|seen| seen.1), [0, 20, 25, 30]);
    assert_eq!(ticks(|seen| seen.2 > 0), [0]);
    assert_eq!(game.text("é龍").input().text(), "é龍");
    assert_eq!(game.input().any_pressed(), None);
}

#[test]
fn the_dead_zone_is_round() {
    let mut game = idle();
    let mut push = |x, y| game.send(stick(x, y)).input().value(Action::RIGHT);
    assert_eq!(push(0.19, 0.0), 0.0);
    assert_eq!(push(0.13, 0.13), 0.0);
    assert!(push(0.19, 0.19) > 0.0, "outside the circle, though inside its square");
    assert!((push(0.1, 0.99) - 0.1).abs() < 0.01, "a slight angle survives");
    assert!((push(0.6, 0.0) - 0.5).abs() < 0.001);
    assert_eq!(push(1.0, 0.0), 1.0);
}

#[test]
fn a_stick_that_trembles_at_the_threshold_presses_once() {
    let mut game = idle();
    let path = [0.55, 0.62, 0.55, 0.62, 0.5, 0.62, 0.3, 0.55, 0.62];
    let presses = path.map(|x| u8::from(game.send(stick(x, 0.0)).input().pressed(Action::RIGHT)));
    assert_eq!(presses, [0, 1, 0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn triggers_and_the_wheel_have_values() {
    let mut game = idle();
    let input = game.send([Event::Axis(2, Axis::RightTrigger, 8192)]).input();
    assert!(
        (input.value(Pad::RightTrigger) - 0.25).abs() < 0.001 && !input.held(Pad::RightTrigger)
    );
    assert_eq!(game.hold(Pad::LeftTrigger).input().value(Pad::LeftTrigger), 1.0);
    game.send([Event::Wheel(Point::new(0, 1)); 3]);
    assert_eq!(over(&mut game, |input| input.wheel().y), [3, 0]);
}

#[test]
fn players_are_told_apart_and_a_fifth_is_ignored() {
    let mut game = idle();
    game.send([Event::Pad(3, Pad::South, true), Event::Axis(4, Axis::LeftX, 32767)]);
    let input = game.input();
    assert_eq!(
        [0, 1, 2, 3].map(|seat| input.pressed(JUMP.player(seat))),
        [false, false, false, true]
    );
    assert!(input.pressed(JUMP) && !input.held(Action::RIGHT));
}

#[test]
fn the_border_is_not_in_the_frame() {
    let mut game = idle();
    let input = game.click((-1, 500)).input();
    assert_eq!((input.pointer(), input.click()), (None, None));
    assert_eq!(input.pointer_moved(), Some(Point::new(0, 239)));
}

#[test]
fn prompts_show_the_device_in_use() {
    let mut game = idle();
    let prompts =
        |game: &mut Harness| [Action::CONFIRM, Action::CANCEL].map(|a| game.input().prompt(a));
    assert_eq!(prompts(game.press(Pad::North)), ["A", "B"]);
    assert_eq!(prompts(game.point((5, 5))), ["Click", "Right click"]);
    assert_eq!(prompts(game.send(stick(0.06, 0.0))), ["Click", "Right click"], "drift is not use");
    assert_eq!(prompts(game.press(Key::Q)), ["Enter", "Backspace"]);
}

#[test]
fn a_prompt_names_a_control_that_its_player_has() {
    const DASH: Action = Action::new("dash", &[Control::Pad(Pad::West), Control::Key(Key::Q)]);
    let mut game = idle();
    let actions = [Action::CONFIRM.player(0), Action::CONFIRM.player(1), DASH];
    assert_eq!(
        actions.map(|action| game.point((5, 5)).input().prompt(action)),
        ["Click", "A", "Q"]
    );
    assert_eq!(game.input().prompt(Action::on("run", Key::R, Pad::West)), "R");
}

#[test]
fn steering_is_in_whole_pixels_and_the_same_each_way() {
    let mut game = idle();
    assert_eq!(game.hold(Key::A).hold(Pad::Down).input().steer(3), Point::new(-3, 3));
    let steered = [-0.6, 0.6, 0.1].map(|x| idle().send(stick(x, 0.0)).input().steer(4).x);
    assert_eq!(steered, [-2, 2, 0]);
}

#[test]
fn a_pause_is_wanted_for_the_menu_a_lost_pad_and_another_window() {
    let mut game = idle();
    assert!(game.press(Pad::Start).input().wants_pause());
    assert!(game.send([Event::Plug(0, false)]).input().wants_pause());
    assert!(game.send([Event::Blur]).input().wants_pause());
    assert!(!game.press(JUMP).input().wants_pause());
}

#[test]
fn confirm_and_cancel_can_be_swapped() {
    let mut game = script(setup(), |tick| {
        if tick.input.pressed(Pad::Select) {
            tick.swap_buttons(Action::CONFIRM, Action::CANCEL);
        }
    });
    let input = game.press(Pad::Select).press(Pad::East).input();
    assert!(input.pressed(Action::CONFIRM) && !input.pressed(Action::CANCEL));
    assert_eq!(input.prompt(Action::CONFIRM), "B");
    assert!(game.press(Key::Enter).input().pressed(Action::CONFIRM));
    assert!(game.press(Pad::Select).press(Pad::South).input().pressed(Action::CONFIRM));
}

#[test]
fn a_rebound_action_is_kept_for_the_next_run() {
    let shelf = Shelf::default();
    let mut game = script(setup().storage(shelf.clone()), |tick| {
        if let Some(control) = tick.input.any_pressed().filter(|_| tick.number == 1) {
            tick.bind(JUMP, &[control, Control::Mouse(Mouse::Back)]);
        }
    });
    assert!(!game.press(Pad::RightStickUp).press(Key::Space).input().pressed(JUMP));
    let mut next = script(setup().storage(shelf), |_| {});
    assert!(next.send([Event::Axis(0, Axis::RightY, -32767)]).input().pressed(JUMP));
    assert!(next.press(Mouse::Back).input().pressed(JUMP));
}

#[test]
fn bindings_edited_in_notepad_load_and_broken_ones_warn() {
    let start = |text: &str| {
        let shelf = Shelf::default();
        shelf.0.borrow_mut().insert("bindings".into(), text.into());
        Runner::new(setup().storage(shelf), Script(|_: &mut Tick| {})).unwrap()
    };
    let edited = start("\u{feff}blitgrid-bindings 1\r\n\r\njump=KEY\tj , Pad  north \r\n");
    assert_eq!(edited.input().controls(JUMP), [Control::Key(Key::J), Control::Pad(Pad::North)]);
    let mut broken = start("blitgrid-bindings 1\njump = key Jay");
    assert_eq!(broken.input().controls(JUMP)[0], Control::Key(Key::Space));
    assert!(broken.take_warnings()[0].contains("line 2: \"key Jay\" is no control"));
}

#[test]
fn rumble_goes_to_the_pad_in_use() {
    let mut game = script(setup(), |tick| tick.rumble(2.0, 9));
    assert_eq!(game.press(JUMP.player(2)).rumble(), [Rumble { seat: 2, strength: 1.0, ticks: 9 }]);
    assert_eq!(game.press(Key::Q).rumble(), []);
}
