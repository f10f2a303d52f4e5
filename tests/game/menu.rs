use blitgrid::prelude::*;
use blitgrid::{Event, Harness, Runner};

use crate::{FRAME, setup};

struct Shown(Menu, Vec<Choice>);

impl Scene for Shown {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        self.1.extend(self.0.update(tick.input));
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x2f6b4f));
        self.0.draw(canvas);
    }
}

fn options() -> Menu {
    let mut menu = Menu::new(FRAME, "Options")
        .slider("volume", "Volume", 9, 0..=10)
        .toggle("shake", "Screen shake", true)
        .toggle("hints", "Hints", false)
        .button("load", "Load")
        .button("done", "Done");
    menu.set_enabled("load", false);
    menu
}

fn show(menu: Menu) -> Harness {
    Harness::new(setup(), Shown(menu, Vec::new()))
}

fn choices(game: &Harness) -> &[Choice] {
    &game.get::<Shown>().1
}

#[test]
fn a_pad_works_every_item_and_skips_a_disabled_one() {
    use Pad::{Down, East, Left, Right, South};
    let mut game = show(options());
    for button in [Right, Right, Left, South, Down, South, Left, Right, Down, Down, South, East] {
        game.press(button);
    }
    let (volume, shake) = (|to| Choice::Slider("volume", to), |on| Choice::Toggle("shake", on));
    let expected =
        [volume(10), volume(9), shake(false), shake(true), Choice::Button("done"), Choice::Back];
    assert_eq!(choices(&game), expected);
}

#[test]
fn the_mouse_keeps_hold_of_a_slider_outside_its_row() {
    let [row, shake, load] = ["volume", "shake", "load"].map(|name| options().rect(name).unwrap());
    let mut game = show(options());
    game.click(row.origin()).drag((row.right() - 35, row.y), (-50, shake.y));
    game.point((300, row.y)).click(load.center()).click(shake.center());
    let expected =
        [Choice::Slider("volume", 5), Choice::Slider("volume", 0), Choice::Toggle("shake", false)];
    assert_eq!(choices(&game), expected);
}

#[test]
fn a_list_goes_round_by_pad_and_by_clicks_on_either_arrow() {
    let menu = Menu::new(FRAME, "").select("level", "Level", ["Easy", "Normal", "Hard"], 1);
    let row = menu.rect("level").unwrap();
    let mut game = show(menu.select("empty", "Empty", [], 3));
    game.press(Pad::Right).press(Pad::South).press(Pad::Left).press(Pad::Down).press(Pad::South);
    game.click((row.right() - 80, row.y)).click((row.right() - 12, row.y));
    assert_eq!(choices(&game), [2, 0, 2, 1, 2].map(|index| Choice::Select("level", index)));
}

#[test]
fn menus_and_dialogs_look_as_they_should() {
    show(options()).assert_golden("tests/game/golden/menu.png");
    let dialog = Menu::dialog(FRAME, "Quit?", "This game will\nbe lost.").button("stay", "Stay");
    let mut game =
        show(dialog.button("quit", "Quit").style(Style { scale: 2, ..Style::default() }));
    game.press(Key::Right).assert_golden("tests/game/golden/dialog.png").press(Key::Enter);
    assert_eq!(choices(game.press(Key::Escape)), [Choice::Button("quit"), Choice::Back]);
}

const LEVELS: [&str; 26] = [
    "Attic",
    "Bridge",
    "Cellar",
    "Docks",
    "Ember",
    "Forest",
    "Grotto",
    "Harbour",
    "Island",
    "Jungle",
    "Keep",
    "Lagoon",
    "Marsh",
    "Nest",
    "Oasis",
    "Peak",
    "Quarry",
    "Ruins",
    "Swamp",
    "Tower",
    "Underpass",
    "Vault",
    "Well",
    "Xanadu",
    "Yard",
    "Zenith",
];

fn levels() -> Menu {
    LEVELS.into_iter().fold(Menu::new(FRAME, "Levels"), |menu, name| menu.button(name, name))
}

#[test]
fn a_menu_that_outgrows_its_space_scrolls_to_keep_the_focus_in_sight() {
    let mut game = show(levels());
    for (step, name) in LEVELS.into_iter().cycle().take(30).enumerate() {
        let menu = &game.get::<Shown>().0;
        assert_eq!(menu.focus(), Some(name));
        assert!(
            FRAME.holds(menu.bounds()) && menu.bounds().inset(8).holds(menu.rect(name).unwrap())
        );
        if step == 15 {
            game.assert_golden("tests/game/golden/long-menu.png");
        }
        game.press(Pad::Down);
    }
}

#[test]
fn a_long_menu_scrolls_by_the_wheel_and_by_its_bar_and_hides_the_rest_from_the_mouse() {
    let (first, panel) = (levels().rect("Attic").unwrap(), levels().bounds());
    let mut game = show(levels());
    game.point(first.center()).send([Event::Wheel(Point::new(0, 9))]).click(first.origin());
    game.click(first.center() - (0, 16));
    let bar = panel.right() - 4;
    game.drag((bar, first.y), (bar + 30, 999)).click((first.x, panel.bottom() - 12));
    assert_eq!(choices(&game), ["Jungle", "Zenith"].map(Choice::Button));
}

#[test]
fn buttons_too_wide_for_a_row_make_a_column() {
    let dialog = Menu::dialog(FRAME, "Save?", "").button("yes", "Save and go on playing");
    let dialog = dialog.button("no", "Throw it away");
    assert!(FRAME.holds(dialog.bounds()));
    assert_eq!(choices(show(dialog).press(Pad::Down).press(Pad::South)), [Choice::Button("no")]);
}

/// Asks when Q is pressed, and keeps the answers.
struct Asker(Vec<Choice>);

impl Scene for Asker {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        assert_eq!(tick.answer::<u8>(), None);
        self.0.extend(tick.answer::<Choice>());
        let menu = Menu::new(FRAME, "Sure?").button("yes", "Yes").delay(3);
        if tick.input.pressed(Key::Q) { Flow::ask(menu) } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
    }

    fn at_rest(&self) -> bool {
        true
    }
}

#[test]
fn a_question_dims_the_scene_waits_out_its_delay_and_is_answered_once() {
    let mut game = Harness::new(setup(), Asker(Vec::new()));
    assert_eq!(game.press(Key::Q).image().pixel((0, 0)), Some(Color::rgb(135, 135, 135)));
    game.press(Pad::South).press(Pad::East).press(Pad::South);
    assert_eq!(game.get::<Menu>().focus(), Some("yes"));
    game.press(Pad::South).wait(5).press(Key::Q).wait(3).press(Pad::East).wait(5);
    assert_eq!(game.get::<Asker>().0, [Choice::Button("yes"), Choice::Back]);
}

#[test]
fn a_scene_at_rest_is_drawn_again_after_its_answer() {
    let mut runner = Runner::new(setup(), Asker(Vec::new())).unwrap();
    let changed = [Some(Key::Q), None, None, None, Some(Key::Enter), None, None].map(|key| {
        key.inspect(|&key| {
            [true, false].into_iter().for_each(|to| runner.send(Event::Key(key, to)))
        });
        runner.tick();
        runner.take_changed()
    });
    assert_eq!(changed, [true, true, true, true, true, true, false]);
}
