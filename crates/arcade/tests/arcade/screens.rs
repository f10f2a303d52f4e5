//! What is drawn.

use blitgrid::{Color, Key, Surface};

use super::*;

#[test]
fn the_menu_and_each_game_look_as_they_should() {
    let golden = |name: &str| format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR"));
    open(setup()).assert_golden(golden("menu"));
    for (game, ticks) in [(Game::Breakout, 700), (Game::Memory, 400), (Game::Hanafuda, 1500)] {
        let mut harness = start_demo(game);
        harness.wait(ticks);
        harness.assert_golden(golden(&game.to_string()));
    }
    let mut harness = start(Game::Breakout);
    harness.assert_golden(golden("serve"));
    harness.press(Key::Escape).assert_golden(golden("pause")).press(Key::Escape);
    wait_until_over(&mut harness);
    harness.wait(60);
    harness.assert_golden(golden("result"));
}

#[test]
fn drawing_a_frame_allocates_nothing() {
    let mut frame = <Surface>::new(WIDTH, HEIGHT).unwrap();
    let mut draw = |harness: &Harness| {
        let count = allocation_counter::measure(|| {
            blitgrid::Scene::draw(arcade(harness), &mut frame.canvas());
        });
        assert_eq!(count.count_total, 0, "in {:?}", arcade(harness).game());
    };
    draw(&open(setup()));
    draw(start(Game::Memory).press(Key::Escape));
    for game in Game::ALL {
        let mut harness = start_demo(game);
        while !arcade(&harness).is_over() {
            harness.wait(37);
            draw(&harness);
        }
        harness.wait(60);
        draw(&harness);
    }
}

#[test]
fn memory_cards_have_a_black_border_round_corners_a_blue_back_and_a_white_face() {
    let mut harness = start(Game::Memory);
    harness.press(Key::Enter);
    harness.wait(10);
    let image = harness.image();
    let pixel = |x, y| image.pixel((x, y)).unwrap();
    let (grey, blue) = (Color::hex(0xd3d3d3), Color::hex(0x4fa0f8));
    assert_eq!(
        [322, 323, 324, 325].map(|x| pixel(x, 70)),
        [grey, Color::BLACK, Color::BLACK, blue]
    );
    assert_eq!([pixel(324, 25), pixel(373, 74), pixel(120, 70)], [grey, blue, Color::WHITE]);
}

#[test]
fn the_ball_turns_half_a_degree_of_hue_a_tick() {
    let mut harness = start(Game::Breakout);
    harness.wait(120);
    assert_eq!(harness.image().pixel((320, 180)), Some(Color::hsl(60.0, 0.5, 0.5)));
}

#[test]
fn a_table_at_rest_does_not_change() {
    let mut harness = start(Game::Hanafuda);
    let mut frames_at_rest = 0;
    for key in [Key::Enter, Key::Right, Key::Enter] {
        harness.press(key);
        for _ in 0..90 {
            let (before, resting) = (harness.hash(), blitgrid::Scene::at_rest(arcade(&harness)));
            harness.wait(1);
            assert!(!resting || harness.hash() == before);
            frames_at_rest += i32::from(resting);
        }
    }
    assert!(frames_at_rest > 150);
}
