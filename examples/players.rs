//! Up to four players, each a ring. Steer, hold "boost" to grow and rumble, and
//! type or turn the wheel. Menu opens the options, which rebind the controls.
//! It ticks only 30 times a second, and is drawn in between.

use blitgrid::SEATS;
use blitgrid::prelude::*;

const FRAME: Rect = Rect::new(0, 0, 320, 180);
const COLORS: [u32; SEATS as usize] = [0xff5555, 0x55aaff, 0x55dd77, 0xffcc44];
const BOOST: Action = Action::new(
    "boost",
    &[Control::Key(Key::Space), Control::Pad(Pad::South), Control::Pad(Pad::RightTrigger)],
);

#[derive(Clone, Copy, Default)]
struct Player {
    /// Where it was a tick ago and where it is, to draw in between.
    from: (f32, f32),
    at: (f32, f32),
    boost: f32,
    present: bool,
}

#[derive(Default)]
struct Arena {
    players: [Player; SEATS as usize],
    typed: String,
    radius: i32,
    help: String,
}

impl Scene for Arena {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        let input = tick.input;
        for (seat, player) in (0..).zip(&mut self.players) {
            let steer = |a: Action, b: Action| 4.0 * input.axis(a.player(seat), b.player(seat));
            player.from = player.at;
            player.at.0 += steer(Action::LEFT, Action::RIGHT);
            player.at.1 += steer(Action::UP, Action::DOWN);
            player.boost = input.value(BOOST.player(seat));
            player.present = seat == 0 || input.has_pad(seat);
            if input.pressed(BOOST.player(seat)) {
                tick.rumble_seat(seat, 0.5, 10);
            }
        }
        self.typed += input.text();
        if input.repeated(Key::Backspace) {
            self.typed.pop();
        }
        self.radius = (self.radius - input.wheel().y).clamp(8, 24);
        self.help =
            format!("{}: boost  {}: options", input.prompt(BOOST), input.prompt(Action::MENU));
        if input.pressed(Action::MENU) { Flow::push(Options::new()) } else { Flow::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_between(canvas, 1.0);
    }

    fn draw_between(&self, canvas: &mut Canvas, fraction: f32) {
        canvas.clear(Color::hex(0x10131f));
        canvas.text(&self.help, (8, 8), Color::GRAY);
        canvas.text(&self.typed, (8, 164), Color::WHITE);
        for (seat, player) in self.players.iter().enumerate().filter(|(_, player)| player.present) {
            let (Player { from, at, .. }, color) = (player, Color::hex(COLORS[seat]));
            let moved = Point::floor(from.0.lerp(at.0, fraction), from.1.lerp(at.1, fraction));
            let Point { x, y } = moved + (70 + 60 * seat as i32, 90);
            let center = (x.rem_euclid(FRAME.w), y.rem_euclid(FRAME.h));
            canvas.stroke_circle(center, self.radius, color);
            canvas.fill_circle(center, 1.lerp(self.radius, player.boost), color);
        }
    }
}

struct Options {
    menu: Menu,
    /// Shown in place of the menu, until a control is pressed.
    question: Option<Menu>,
}

impl Options {
    fn new() -> Self {
        let menu = Menu::new(FRAME, "Options")
            .button("rebind", "Rebind boost")
            .button("swap", "Swap A and B")
            .button("done", "Done");
        Self { menu, question: None }
    }
}

impl Scene for Options {
    fn update(&mut self, tick: &mut Tick) -> Flow {
        if self.question.is_some() {
            if let Some(control) = tick.input.any_pressed() {
                tick.bind(BOOST, &[control]);
                self.question = None;
            }
            return Flow::Stay;
        }
        match self.menu.update(tick.input) {
            Some(Choice::Button("rebind")) => {
                self.question = Some(Menu::dialog(FRAME, "Boost", "Press a key or button"));
            }
            Some(Choice::Button("swap")) => tick.swap_buttons(Action::CONFIRM, Action::CANCEL),
            Some(_) => return Flow::Pop,
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.question.as_ref().unwrap_or(&self.menu).draw(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn at_rest(&self) -> bool {
        true
    }
}

fn main() -> Result<(), Error> {
    Window::new("players", FRAME.w as u32, FRAME.h as u32)
        .rate(30.0)
        .interpolate(true)
        .run(Arena::default())
}
