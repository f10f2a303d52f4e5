use blitgrid::prelude::*;
use blitgrid::{Harness, Style};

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
    &game.scene::<Shown>().unwrap().1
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
