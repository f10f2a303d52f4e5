use blitgrid::{Rect, Rng};

use super::{Act::*, Kind::*, Side::*, *};

/// A battle on rows of terrain letters, with units on it. A last row of sea holds the headquarters.
///
/// Capital letters are Red's properties.
pub fn battle(rows: &str, units: &[(usize, Side, Kind)]) -> Battle {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let width = rows[0].len();
    let cell = |letter: char| Cell {
        terrain: Terrain::all()
            .zip(".=#f^r~txpah".chars())
            .find(|it| letter.eq_ignore_ascii_case(&it.1))
            .unwrap()
            .0,
        owner: if letter == 'h' { Some(Blue) } else { letter.is_uppercase().then_some(Red) },
        unit: None,
    };
    let mut letters = rows.concat();
    if !letters.contains('h') {
        letters += &format!("{}H{}h", "~".repeat(width), "~".repeat(width - 2));
    }
    let mut cells: Vec<Cell> = letters.chars().map(cell).collect();
    for &(at, side, kind) in units {
        cells[at].unit = Some(Unit::new(side, kind));
    }
    Battle::new(Rect::new(0, 0, width as i32, (cells.len() / width) as i32), cells, 0, 5).unwrap()
}

impl Battle {
    pub(in crate::tactics) fn with_health(mut self, cell: usize, health: u8) -> Self {
        self.cells[cell].unit.as_mut().unwrap().health = health;
        self
    }

    fn order(&mut self, from: usize, to: usize, act: Act) {
        assert_eq!(self.apply(Order::Move { from, to, act }), Ok(()));
    }

    fn next_day(&mut self) {
        (0..2).for_each(|_| self.apply(Order::EndTurn).unwrap());
    }

    #[track_caller]
    fn refuses(&self, order: Order) {
        let mut after = self.clone();
        assert_eq!((after.apply(order), &after), (Err(Illegal), self));
    }

    fn stops(&self, from: usize) -> Vec<usize> {
        let mut stops: Vec<_> = self.reach(from).stops().collect();
        stops.sort();
        stops
    }
}

#[test]
fn the_tables_are_in_the_order_of_their_enums() {
    assert!(Terrain::all().enumerate().all(|(row, terrain)| terrain as usize == row));
    assert!(Kind::all().enumerate().all(|(row, kind)| kind as usize == row));
}

#[test]
fn terrain_costs_depend_on_how_a_unit_moves() {
    let farthest = |kind| {
        let battle = battle("==.f^r==~", &[(0, Red, kind), (7, Blue, Infantry)]);
        battle.stops(0).into_iter().filter(|&cell| cell < 9).max()
    };
    assert_eq!([Infantry, Mech, Scout, Tank, Copter].map(farthest), [3, 2, 3, 3, 6].map(Some));
    let scout = battle("==.f^r==~", &[(0, Red, Scout), (7, Blue, Infantry)]).reach(0);
    assert_eq!([1, 2, 3].map(|cell| scout.left(cell)), [7, 5, 2].map(Some));
    let ships = battle(".p~~#~", &[(2, Red, Destroyer), (0, Blue, Infantry)]);
    assert!(ships.reach(2).can_stop(1) && ships.reach(2).left(4).is_none());
}

#[test]
fn a_friend_is_passed_but_not_stopped_on_and_an_enemy_blocks() {
    let battle = battle("=======", &[(0, Red, Tank), (1, Red, Mech), (4, Blue, Infantry)]);
    assert_eq!(battle.stops(0), [0, 2, 3]);
    battle.refuses(Order::Move { from: 0, to: 1, act: Wait });
    battle.refuses(Order::Move { from: 0, to: 5, act: Wait });
    battle.refuses(Order::Move { from: 4, to: 5, act: Wait });
}

#[test]
fn damage_follows_health_and_cover_and_the_survivor_fires_back() {
    let forecast = |rows, attacker, defender| {
        let Forecast { damage, counter } =
            battle(rows, &[(0, Red, attacker), (1, Blue, defender)]).forecast(0, 0, 1).unwrap();
        (damage, counter)
    };
    // The answer comes from 45 health, which is 5 HP.
    assert_eq!(forecast("==", Infantry, Infantry), (55, Some(27)));
    assert_eq!(forecast("=^", Infantry, Infantry), (33, Some(38)));
    assert_eq!(forecast("==", Infantry, Tank), (5, Some(75)));
    assert_eq!(forecast(".f", Tank, Tank), (44, Some(29)));
    assert_eq!(forecast("==", Tank, Artillery), (70, None));
    assert_eq!(forecast("=^", Flak, Copter), (100, None));
    // Cover helps a wounded unit less: 55 x 0.5 x (100 - 4 x 5)%.
    let worn = battle("=^", &[(0, Red, Infantry), (1, Blue, Infantry)]);
    assert_eq!(worn.with_health(0, 41).with_health(1, 50).forecast(0, 0, 1).unwrap().damage, 22);
}

#[test]
fn an_attack_does_what_was_forecast_and_ends_the_units_turn() {
    let mut battle = battle("=.f", &[(0, Red, Tank), (2, Blue, Tank)]);
    battle.order(0, 1, Attack(2));
    assert_eq!([1, 2].map(|cell| battle.unit(cell).unwrap().health), [71, 56]);
    battle.refuses(Order::Move { from: 1, to: 1, act: Attack(2) });
    battle.refuses(Order::Move { from: 1, to: 0, act: Wait });
}

#[test]
fn artillery_fires_from_afar_only_without_moving_and_gets_no_answer() {
    let enemies = [1, 2, 3, 4].map(|cell| (cell, Blue, Artillery));
    let battle = battle("===== =====", &[&[(0, Red, Artillery)], &enemies[..]].concat());
    assert_eq!(battle.acts(0, 0), [Attack(2), Attack(3), Wait]);
    assert_eq!(battle.acts(0, 5), [Wait]);
    assert_eq!(battle.forecast(0, 0, 2), Some(Forecast { damage: 75, counter: None }));
}

#[test]
fn capturing_takes_twenty_points_and_starts_over_after_leaving() {
    let mut battle = battle("t.~.", &[(0, Red, Infantry), (3, Blue, Tank)]).with_health(0, 70);
    battle.order(0, 0, Capture);
    battle.next_day();
    battle.order(0, 1, Wait);
    for (from, points) in [(1, 7), (0, 14), (0, 0)] {
        assert_eq!(battle.cells[0].owner, None);
        battle.next_day();
        battle.order(from, 0, Capture);
        assert_eq!(battle.unit(0).unwrap().capture, points);
    }
    assert_eq!((battle.cells[0].owner, battle.income(Red)), (Some(Red), 2000));
    let tank = self::battle("t~.", &[(0, Red, Tank), (2, Blue, Tank)]);
    tank.refuses(Order::Move { from: 0, to: 0, act: Capture });
}

#[test]
fn properties_pay_and_repair_each_morning() {
    let units = [(0, Red, Tank), (1, Red, Tank), (2, Red, Tank), (3, Blue, Tank)];
    let mut battle = battle("TT.T", &units);
    for (cell, health) in [(0, 35), (1, 95), (2, 35), (3, 35)] {
        battle = battle.with_health(cell, health);
    }
    assert_eq!(Side::BOTH.map(|side| battle.funds(side)), [4000, 0]);
    battle.next_day();
    assert_eq!(Side::BOTH.map(|side| battle.funds(side)), [8000, 1000]);
    assert_eq!([0, 1, 2, 3].map(|cell| battle.unit(cell).unwrap().health), [55, 100, 35, 35]);
}

#[test]
fn a_yard_builds_its_own_kinds_for_their_price() {
    let mut battle = battle("XPATx.", &[(5, Blue, Infantry)]);
    for (cell, kind) in [(0, Tank), (0, Ferry), (1, Mech), (3, Infantry), (4, Infantry), (99, Mech)]
    {
        battle.refuses(Order::Build { cell, kind });
    }
    battle.apply(Order::Build { cell: 0, kind: Scout }).unwrap();
    assert_eq!(battle.funds(Red), 1000);
    battle.refuses(Order::Build { cell: 0, kind: Infantry });
    battle.refuses(Order::Move { from: 0, to: 3, act: Wait });
    (0..3).for_each(|_| battle.next_day());
    battle.apply(Order::Build { cell: 1, kind: Ferry }).unwrap();
    battle.apply(Order::Build { cell: 2, kind: Copter }).unwrap();
}

#[test]
fn an_army_stops_growing_at_its_limit() {
    let army: Vec<_> = (1..=MAX_UNITS).map(|cell| (cell, Red, Mech)).collect();
    let battle =
        battle(&format!("X{}", ".".repeat(59)), &[&army[..], &[(59, Blue, Mech)]].concat());
    battle.refuses(Order::Build { cell: 0, kind: Infantry });
}

#[test]
fn a_ferry_carries_two_land_units_and_sinks_with_them() {
    let units = [
        (0, Red, Infantry),
        (1, Red, Tank),
        (2, Red, Mech),
        (3, Red, Ferry),
        (13, Blue, Destroyer),
    ];
    let mut battle = battle("...~~~~^ ^^^^^~~.", &units).with_health(1, 40);
    assert!(battle.reach(1).can_stop(3) && battle.reach(1).left(4).is_none());
    battle.order(1, 3, Board);
    battle.order(0, 3, Board);
    battle.refuses(Order::Move { from: 2, to: 3, act: Board });
    assert_eq!(battle.strength(Red), 4);

    let mut sunk = battle.clone().with_health(3, 10);
    sunk.apply(Order::EndTurn).unwrap();
    sunk.order(13, 4, Attack(3));
    assert_eq!(sunk.strength(Red), 1);

    // A tank cannot land on a mountain, and what has landed has had its turn.
    battle.refuses(Order::Move { from: 3, to: 6, act: Unload(0, 7) });
    battle.order(3, 6, Unload(1, 7));
    battle.refuses(Order::Move { from: 7, to: 15, act: Wait });
    battle.refuses(Order::Move { from: 6, to: 14, act: Unload(0, 15) });
    battle.next_day();
    battle.order(6, 14, Wait);
    battle.order(14, 14, Unload(0, 15));
    assert_eq!(battle.unit(15).map(|unit| (unit.kind, unit.health)), Some((Tank, 40)));
}

#[test]
fn taking_the_headquarters_wins_and_ends_the_orders() {
    let mut battle = battle("H.h~.", &[(1, Red, Infantry), (4, Blue, Tank)]);
    battle.order(1, 2, Capture);
    battle.next_day();
    battle.order(2, 2, Capture);
    assert_eq!(battle.result(), Some((Red, Victory::Headquarters)));
    battle.refuses(Order::EndTurn);
}

#[test]
fn losing_the_last_unit_loses_even_on_the_attack() {
    let duel = battle("==", &[(0, Red, Infantry), (1, Blue, Tank)]);
    for (wounded, winner) in [(0, Blue), (1, Red)] {
        let mut battle = duel.clone().with_health(wounded, 5);
        battle.order(0, 0, Attack(1));
        assert_eq!(battle.result(), Some((winner, Victory::Rout)));
    }
}

#[test]
fn the_day_limit_counts_properties_and_then_armies() {
    for (rows, red, winner) in [("T~.", Infantry, Red), (".~.", Tank, Red), (".~.", Mech, Blue)] {
        let mut battle = battle(rows, &[(0, Red, red), (2, Blue, Mech)]);
        (0..4).for_each(|_| battle.next_day());
        assert_eq!((battle.day(), battle.result()), (5, None));
        battle.next_day();
        assert_eq!((battle.day(), battle.result()), (5, Some((winner, Victory::Properties))));
    }
}

#[test]
fn a_threat_is_all_that_a_unit_could_fire_on() {
    let threatened = |kind| {
        let battle = battle("=========", &[(8, Red, Infantry), (0, Blue, kind)]);
        let cells = battle.threatened_by(0);
        (1..9).filter(|cell| cells.contains(cell)).collect::<Vec<_>>()
    };
    assert_eq!(threatened(Infantry), [1, 2, 3, 4]);
    assert_eq!(threatened(Artillery), [2, 3]);
}

#[test]
fn ranges_among_armies_equal_a_walk_of_every_route() {
    /// Records the most points left on each cell, over all routes.
    fn explore(battle: &Battle, mover: Unit, at: usize, left: u32, best: &mut [Option<u32>]) {
        if best[at].is_some_and(|known| known >= left) {
            return;
        }
        best[at] = Some(left);
        for next in (0..best.len()).filter(|&next| battle.grid().steps(at, next) == 1) {
            let Cell { terrain, unit, .. } = battle.cells[next];
            let cost = terrain.cost(mover.kind.movement()).filter(|&cost| cost <= left);
            if let Some(cost) = cost.filter(|_| unit.is_none_or(|unit| unit.side == mover.side)) {
                explore(battle, mover, next, left - cost, best);
            }
        }
    }
    let mut rng = Rng::new(1);
    let kinds: Vec<_> = Kind::all().filter(|&kind| kind != Ferry).collect();
    for _ in 0..2000 {
        let cells = (0..48).map(|_| {
            let terrain = Terrain::all().nth(rng.range(0..7)).unwrap();
            let unit =
                Unit::new(Side::BOTH[rng.range(0..2usize)], kinds[rng.range(0..kinds.len())]);
            Cell { terrain, owner: None, unit: rng.chance(0.25).then_some(unit) }
        });
        let (cells, funds) = (cells.collect(), [0; 2]);
        let battle =
            Battle { columns: 8, cells, funds, day: 1, last_day: 1, turn: Red, result: None };
        let Some((from, mover)) = battle.units(Red).next() else { continue };
        let (reach, mut best) = (battle.reach(from), [None; 48]);
        explore(&battle, mover, from, mover.kind.speed(), &mut best);
        for (cell, left) in best.into_iter().enumerate() {
            let cost =
                |&cell: &usize| battle.cells[cell].terrain.cost(mover.kind.movement()).unwrap();
            let paid = reach.route(cell).map(|route| route[1..].iter().map(cost).sum::<u32>());
            let stop = left.filter(|_| battle.is_free_for(from, cell));
            assert_eq!(
                (reach.left(cell), paid),
                (left, stop.map(|left| mover.kind.speed() - left))
            );
        }
    }
}
