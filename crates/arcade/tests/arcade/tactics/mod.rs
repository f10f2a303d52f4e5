//! Tactics: played by each device, from maps good and bad, and by the computer.

mod maps;
mod matches;
mod play;
mod screens;

use blitgrid::{Key, Pad, Point, Rng};
use blitgrid_arcade::tactics::sheets::TILE;
use blitgrid_arcade::tactics::{Act, Battle, Commander, Kind, MAPS, Order, Side, Skill};

use super::*;

/// The part of the frame that shows the map.
const FIELD: Rect = Rect::new(0, 20, 504, 320);

fn two_players(map: &str) -> Setup {
    setup_with(Game::Tactics, &[("field", map), ("opponent", "friend")])
}

/// The battle as it was last saved.
fn saved(harness: &Harness) -> Battle {
    let save: Value = serde_json::from_slice(&harness.saves()["tactics"]).unwrap();
    serde_json::from_value(save["value"]["progress"]["battle"].clone()).unwrap()
}

/// Someone at one device, who knows only what the screen shows.
struct Player<'a> {
    hand: Hand,
    harness: &'a mut Harness,
    columns: i32,
    /// The cell that a finger is about to tap.
    goal: usize,
}

impl<'a> Player<'a> {
    fn new(hand: Hand, harness: &'a mut Harness, battle: &Battle) -> Self {
        let mut player = Self { hand, harness, columns: battle.grid().columns(), goal: 0 };
        player.wait();
        player
    }

    fn get(&self, name: &str) -> Value {
        state(self.harness)[name].clone()
    }

    fn cursor(&self) -> usize {
        number(self.harness, "cursor") as usize
    }

    /// Waits until the game wants input.
    fn wait(&mut self) {
        let done = (0..20_000).any(|_| state(self.harness.wait(1))["phase"] != "busy");
        assert!(done, "the game never came back");
    }

    fn position(&self, cell: usize) -> Point {
        Point::new(cell as i32 % self.columns, cell as i32 / self.columns)
    }

    fn pixel(&self, cell: usize) -> Point {
        let origin: (i32, i32) = serde_json::from_value(self.get("origin")).unwrap();
        let Point { x, y } = self.position(cell);
        Point::new(x * TILE + TILE / 2, y * TILE + TILE / 2) + origin
    }

    /// Brings the cursor to a cell. The mouse pushes the edge of the field to get there, and a
    /// finger drags the map until it shows.
    fn point(&mut self, cell: usize) {
        self.goal = cell;
        for _ in 0..400 {
            let (way, Point { x, y }) =
                (self.position(cell) - self.position(self.cursor()), self.pixel(cell));
            let (key, button) = match way {
                _ if self.hand == Hand::Touch && FIELD.contains((x, y)) => return,
                _ if self.hand == Hand::Touch => {
                    let (middle, far) = (FIELD.center(), Point::new(x, y) - FIELD.center());
                    let by = (far.x.clamp(-100, 100), far.y.clamp(-100, 100));
                    Hand::swipe(self.harness, middle, middle - by);
                    continue;
                }
                _ if self.hand == Hand::Mouse => {
                    self.harness
                        .point((x.clamp(1, FIELD.w - 2), y.clamp(FIELD.y + 1, FIELD.bottom() - 2)));
                    if self.cursor() == cell
                        && self.pixel(cell) == Point::new(x, y)
                        && FIELD.contains((x, y))
                    {
                        return;
                    }
                    continue;
                }
                Point::ZERO => return,
                _ if way.x > 0 || self.get("phase") == "aim" => (Key::Right, Pad::Right),
                _ if way.x < 0 => (Key::Left, Pad::Left),
                _ if way.y > 0 => (Key::Down, Pad::Down),
                _ => (Key::Up, Pad::Up),
            };
            self.hand.press(self.harness, key, button);
        }
        panic!("{:?} cannot reach cell {cell}", self.hand);
    }

    fn confirm(&mut self) {
        match self.hand {
            Hand::Mouse => _ = self.harness.press(blitgrid::Mouse::Left),
            Hand::Touch => self.hand.click(self.harness, self.pixel(self.goal)),
            hand => hand.press(self.harness, Key::Enter, Pad::South),
        }
    }

    fn cancel(&mut self) {
        match self.hand {
            Hand::Mouse => _ = self.harness.press(blitgrid::Mouse::Right),
            // A corner of the map is far from any menu.
            Hand::Touch => {
                let Point { x, y } = self.pixel(0);
                self.hand.click(self.harness, (x.max(1), y.max(FIELD.y + 1)));
            }
            hand => hand.press(self.harness, Key::Backspace, Pad::East),
        }
    }

    fn pick(&mut self, cell: usize) {
        self.point(cell);
        if self.hand == Hand::Touch && self.get("phase") == "aim" && self.cursor() != cell {
            self.confirm();
            assert_eq!((self.get("phase"), self.cursor()), (json!("aim"), cell));
        }
        self.confirm();
        self.wait();
    }

    fn labels(&self) -> Vec<String> {
        let menu = self.get("menu");
        menu.as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap().into()).collect()
    }

    /// Chooses an item of the little menu, and does not wait for what follows.
    fn choose(&mut self, label: &str) {
        let labels = self.labels();
        let row = labels.iter().position(|each| each.eq_ignore_ascii_case(label));
        let row = row.unwrap_or_else(|| panic!("no {label:?} among {labels:?}"));
        if self.hand.points() {
            return self.hand.click(self.harness, rect(&self.get("menu")[row]["rect"]).center());
        }
        while self.get("menu")[row]["focus"] != true {
            self.hand.press(self.harness, Key::Down, Pad::Down);
        }
        self.confirm();
    }

    fn end_turn(&mut self) {
        match self.hand {
            hand if hand.points() => hand.click(self.harness, (570, 326)),
            hand => hand.press(self.harness, Key::C, Pad::North),
        }
        if self.get("phase") == "menu" {
            self.choose("End turn");
        }
    }

    /// Gives an order through the screen, and waits for it to play out.
    fn give(&mut self, battle: &Battle, order: Order) {
        match order {
            Order::EndTurn => self.end_turn(),
            Order::Build { cell, kind } => {
                self.pick(cell);
                self.choose(kind.name());
            }
            Order::Move { from, to, act } => {
                let unit = battle.unit(from).unwrap();
                self.pick(from);
                if !unit.done {
                    self.pick(to);
                }
                self.choose(&match act {
                    Act::Attack(_) => "Fire".into(),
                    Act::Unload(seat, _) => {
                        format!("Unload {}", unit.cargo[seat].unwrap().kind.name())
                    }
                    _ => format!("{act:?}"),
                });
                if let Act::Attack(cell) | Act::Unload(_, cell) = act {
                    self.pick(cell);
                }
            }
        }
        self.wait();
        if self.get("phase") == "menu" {
            self.cancel();
        }
    }

    /// Gives the orders that the computer would, for every side that a player has, and checks
    /// that each one comes out as the rules say.
    fn play(&mut self, mut battle: Battle, days: u32, mut watch: impl FnMut(Order)) -> Battle {
        let mut adviser = Commander::new(Skill::General, Rng::new(1));
        while self.get("phase") != "over" && battle.day() <= days {
            let Some(order) = adviser.think(&battle) else { continue };
            watch(order);
            self.give(&battle, order);
            battle.apply(order).unwrap();
            if self.get("phase") != "over" {
                let shown = saved(self.harness);
                assert!(order == Order::EndTurn || shown == battle, "{order:?} went wrong");
                battle = shown;
            }
        }
        battle
    }
}
