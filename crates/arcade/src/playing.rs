//! What surrounds every game: the bars, the pause menu, and the result.

use blitgrid::Style;
use blitgrid::prelude::*;

use crate::FRAME;
use crate::art::Art;
use crate::game::{Ending, Game, Play};
use crate::theme::{self, BOTTOM_BAR, Label, TOP_BAR};

const MENU_BUTTON: Rect = Rect::new(FRAME.w - 60, 2, 56, 16);
const PANEL: Rect = FRAME.centered(280, 140);
const CHOICES: Grid =
    Grid::new(2, 1).cell(116, 26).gap(12, 0).at(PANEL.x + 18, PANEL.bottom() - 42);
/// The result waits this long, so that the last move is seen and a late press does nothing.
const PANEL_DELAY: u32 = 30;
/// A game that restarts by itself, or a demo, shows its result until then.
const RESULT_TICKS: u32 = PANEL_DELAY + 5 * 60;

/// How a player leaves a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Again,
    Menu,
    Quit,
}

pub struct Playing {
    pub game: Game,
    pub play: Box<dyn Play>,
    demo: bool,
    device: Device,
    on_menu_button: bool,
    ticks_over: u32,
    choice: Cursor,
    /// Its buttons are ways to leave, and `None` to go on.
    pause: Option<Menu<Option<Exit>>>,
}

impl Playing {
    pub fn new(game: Game, demo: bool, tick: &mut Tick) -> Self {
        Self {
            game,
            play: game.start(demo, tick.rng),
            demo,
            device: tick.input.device(),
            on_menu_button: false,
            ticks_over: 0,
            choice: Cursor::new(CHOICES),
            pause: None,
        }
    }

    pub fn update(&mut self, tick: &mut Tick) -> Option<Exit> {
        let input = tick.input;
        let on_button = |at: Option<Point>| at.is_some_and(|at| MENU_BUTTON.contains(at));
        self.device = input.device();
        self.on_menu_button = self.device == Device::Mouse && on_button(input.pointer());
        let asked = input.pressed(Action::MENU) || on_button(input.click());
        if let Some(menu) = &mut self.pause {
            match menu.update(input) {
                Some(Choice::Button(exit @ Some(_))) => return exit,
                choice if choice.is_some() || asked => self.pause = None,
                _ => {}
            }
            return None;
        }
        if self.play.ending().is_some() {
            if asked {
                return Some(Exit::Menu);
            }
        } else if asked || (input.pad_lost() && !self.demo) {
            self.pause = Some(pause_menu(if asked { "Paused" } else { "Pad unplugged" }));
            return None;
        }
        self.play.update(tick);

        let ending = self.play.ending()?;
        self.ticks_over = self.ticks_over.saturating_add(1);
        if self.ticks_over <= PANEL_DELAY {
            return None;
        }
        let restart = self.ticks_over >= RESULT_TICKS && (ending.restarts || self.demo);
        match self.choice.update(input) {
            Some(0) => Some(Exit::Again),
            Some(_) => Some(Exit::Menu),
            None if input.pressed(Action::CANCEL) => Some(Exit::Menu),
            None => restart.then_some(Exit::Again),
        }
    }

    pub fn state(&self) -> String {
        format!(r#"{},"paused":{}"#, self.play.state(), self.pause.is_some())
    }

    pub fn at_rest(&self) -> bool {
        self.pause.is_some() || (!self.demo && self.ticks_over == 0 && self.play.at_rest())
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        self.play.draw(canvas, art);
        if let Some(ending) = self.play.ending().filter(|_| self.ticks_over > PANEL_DELAY) {
            self.draw_result(canvas, ending);
        }
        if let Some(menu) = &self.pause {
            canvas.fade(theme::INK, 150);
            menu.draw(canvas);
        }
        canvas.fill_rect(TOP_BAR, theme::INK);
        canvas.fill_rect(BOTTOM_BAR, theme::INK);
        canvas.text(self.game.title(), (8, 6), theme::GOLD);
        if self.demo {
            canvas.text("(demo)", (80, 6), theme::MUTED);
        }
        let shortcut = match self.device {
            Device::Mouse => "",
            Device::Keyboard => "  Esc",
            Device::Pad => "Start",
        };
        canvas.text(shortcut, (MENU_BUTTON.x - 46, 6), theme::MUTED);
        theme::button(canvas, MENU_BUTTON, "Menu", self.on_menu_button);
        self.play.draw_bars(canvas, self.device);
    }

    fn draw_result(&self, canvas: &mut Canvas, ending: Ending) {
        let Ending { title, measure, value, restarts } = ending;
        canvas.fade(theme::INK, ((self.ticks_over - PANEL_DELAY).min(10) * 13) as u8);
        canvas.fill_round_rect(PANEL, 10, theme::GOLD);
        canvas.fill_round_rect(PANEL.inset(2), 8, theme::PANEL);
        let line = |y| (PANEL.center().x, PANEL.y + y);
        Label::new(title).scale(3).color(theme::GOLD).centered(canvas, line(18));
        Label::new(format_args!("{measure} {value}")).scale(2).centered(canvas, line(54));
        if restarts && !self.demo {
            let seconds = (RESULT_TICKS - self.ticks_over).div_ceil(60);
            let notice = format_args!("A new deal in {seconds}");
            Label::new(notice).color(theme::MUTED).centered(canvas, line(80));
        }
        for (index, text) in ["Play again", "Menu"].into_iter().enumerate() {
            theme::button(canvas, CHOICES.rect(index), text, index == self.choice.index());
        }
    }
}

fn pause_menu(title: &str) -> Menu<Option<Exit>> {
    Menu::new(FRAME, title)
        .style(Style { panel: theme::PANEL, text: theme::PAPER, accent: theme::GOLD, scale: 2 })
        .button(None, "Resume")
        .button(Some(Exit::Again), "Start again")
        .button(Some(Exit::Menu), "Other games")
        .button(Some(Exit::Quit), "Quit")
}
