use blitgrid::Rng;

use super::super::rules::tests::battle;
use super::super::rules::{Act, Battle, Kind::*, Order, Side::*, Victory};
use super::{BUDGET, Commander, Skill};

/// Plays Red's turn and passes Blue's. Returns Red's orders.
fn day(battle: &mut Battle) -> Vec<Order> {
    let (mut commander, mut orders) = (Commander::new(Skill::General, Rng::new(1)), Vec::new());
    while battle.turn() == Red && battle.result().is_none() {
        if let Some(order) = commander.think(battle) {
            battle.apply(order).unwrap();
            orders.push(order);
        }
    }
    if battle.result().is_none() {
        battle.apply(Order::EndTurn).unwrap();
    }
    orders
}

fn targets(orders: &[Order]) -> Vec<usize> {
    let target = |order: &Order| match *order {
        Order::Move { act: Act::Attack(cell), .. } => Some(cell),
        _ => None,
    };
    orders.iter().filter_map(target).collect()
}

#[test]
fn it_sends_each_soldier_to_a_town_of_its_own() {
    let units = [(5, Red, Infantry), (6, Red, Infantry), (13, Blue, Ferry)];
    let mut battle = battle("t..........t~~", &units);
    (0..3).for_each(|_| _ = day(&mut battle));
    assert_eq!([0, 11].map(|cell| battle.cells()[cell].owner), [Some(Red); 2]);
}

#[test]
fn it_picks_the_best_trade_and_declines_a_bad_one() {
    let units = [(0, Blue, Infantry), (3, Red, Tank), (6, Blue, Artillery)];
    assert_eq!(targets(&day(&mut battle("=======", &units))), [6]);
    assert!(targets(&day(&mut battle("===", &[(0, Red, Scout), (2, Blue, Tank)]))).is_empty());
}

#[test]
fn its_guns_fire_before_its_tanks_close_in() {
    let units = [(0, Red, Tank), (2, Blue, Tank), (4, Red, Artillery)];
    let orders = day(&mut battle("=====", &units));
    assert_eq!(orders[0], Order::Move { from: 4, to: 4, act: Act::Attack(2) });
    assert_eq!(targets(&orders), [2, 2]);
}

#[test]
fn it_fires_on_a_captor_of_its_headquarters_before_a_richer_target() {
    let units = [(0, Blue, Infantry), (3, Red, Tank), (6, Blue, Artillery)];
    assert_eq!(targets(&day(&mut battle("H======h", &units))), [0]);
}

#[test]
fn it_stands_on_its_headquarters_when_a_soldier_could_step_in() {
    // The river keeps the tank from the soldier, but not the soldier from the headquarters.
    let units = [(0, Blue, Infantry), (6, Red, Tank)];
    let mut battle = battle("^rH=====h", &units);
    day(&mut battle);
    assert_eq!(battle.unit(2).map(|unit| unit.kind), Some(Tank));
}

#[test]
fn it_builds_flak_against_copters() {
    let soldiers = (1..9).map(|cell| (cell, Red, Infantry));
    let units: Vec<_> = soldiers.chain((21..24).map(|cell| (cell, Blue, Copter))).collect();
    let orders = day(&mut battle("XTTTTTTTH...............h", &units));
    assert!(orders.contains(&Order::Build { cell: 0, kind: Flak }), "{orders:?}");
}

#[test]
fn it_builds_a_ferry_and_takes_a_soldier_overseas() {
    let mut battle = battle("HTTT.P~~~~h^. ~~~~~~~~~~~~~", &[(4, Red, Infantry), (12, Blue, Tank)]);
    (0..5).for_each(|_| _ = day(&mut battle));
    assert_eq!(battle.result(), Some((Red, Victory::Headquarters)));
}

#[test]
fn a_crippled_unit_goes_home_for_repairs() {
    let units = [(4, Red, Tank), (15, Blue, Tank)];
    let mut battle = battle("T===============", &units).with_health(4, 20);
    day(&mut battle);
    assert_eq!(battle.unit(0).map(|unit| unit.health), Some(40));
}

#[test]
fn it_spreads_its_thinking_over_ticks() {
    let mut battle = Battle::built_in("coast").unwrap();
    let mut commander = Commander::new(Skill::General, Rng::new(1));
    // The longest step, a ferry's, measures the map seven times.
    let (limit, mut pauses) = (BUDGET + 8 * battle.cells().len(), 0);
    while battle.day() < 25 {
        match commander.think(&battle) {
            Some(order) => battle.apply(order).unwrap(),
            None => pauses += 1,
        }
        assert!(commander.work() < limit, "{} cells in one tick", commander.work());
    }
    assert!(pauses > 0);
}
