//! The computer against itself and against chance.

use blitgrid_arcade::tactics::Victory;

use super::*;

/// Moves each unit by any of its legal orders, then builds anything that it can pay for.
fn random_order(battle: &Battle, rng: &mut Rng) -> Order {
    let side = battle.turn();
    let mut ready: Vec<_> = battle.units(side).filter(|(_, unit)| !unit.done).collect();
    rng.shuffle(&mut ready);
    let orders: Vec<Order> = if let Some(&(from, _)) = ready.first() {
        let moves =
            |to| battle.acts(from, to).into_iter().map(move |act| Order::Move { from, to, act });
        battle.reach(from).stops().flat_map(moves).collect()
    } else {
        let builds = |cell| Kind::all().map(move |kind| Order::Build { cell, kind });
        battle.properties(side).flat_map(builds).filter(|&order| battle.allows(order)).collect()
    };
    if orders.is_empty() { Order::EndTurn } else { orders[rng.range(0..orders.len())] }
}

/// Plays to the end. A side with no skill plays at random.
fn fight(mut battle: Battle, skills: [Option<Skill>; 2], seed: u64) -> (Side, Victory, u32) {
    let mut rng = Rng::new(seed);
    let mut commanders = skills.map(|skill| skill.map(|skill| Commander::new(skill, rng.fork())));
    loop {
        if let Some((winner, how)) = battle.result() {
            return (winner, how, battle.day());
        }
        let order = match &mut commanders[battle.turn() as usize] {
            Some(commander) => commander.think(&battle),
            None => Some(random_order(&battle, &mut rng)),
        };
        if let Some(order) = order {
            assert_eq!(battle.apply(order), Ok(()), "{order:?} with seed {seed}");
        }
    }
}

/// How many games the general wins, taking each side in turn.
fn wins(battle: &Battle, opponent: Option<Skill>, games: u64) -> usize {
    let won = |&seed: &u64| {
        let (side, mut skills) = (Side::BOTH[seed as usize % 2], [opponent; 2]);
        skills[side as usize] = Some(Skill::General);
        fight(battle.clone(), skills, seed).0 == side
    };
    (0..games).filter(won).count()
}

#[test]
fn the_computer_beats_a_random_player() {
    let maps = MAPS.map(|map| Battle::built_in(map).unwrap());
    let won: usize =
        maps.iter().zip([16, 20, 20, 20, 16, 8]).map(|(map, games)| wins(map, None, games)).sum();
    assert!(won >= 95, "it won {won} of 100");
}

#[test]
fn the_computer_gives_only_legal_orders_on_any_map() {
    use blitgrid_arcade::tactics::{Cell, Terrain, Unit};
    let mut rng = Rng::new(1);
    let mut played = 0;
    for seed in 0..300 {
        let (area, wet) = (Rect::new(0, 0, rng.range(2..10), rng.range(1..8)), rng.range(0.0..0.7));
        let mut cell = |_| {
            let any = Terrain::all().nth(rng.range(0..11)).unwrap();
            let terrain = if rng.chance(wet) { Terrain::Sea } else { any };
            let (side, kind) =
                (Side::BOTH[rng.range(0..2usize)], Kind::all().nth(rng.range(0..10)).unwrap());
            let owner = (terrain.is_property() && rng.chance(0.6)).then_some(side);
            let stands = terrain.cost(kind.movement()).is_some() && rng.chance(0.3);
            Cell { terrain, owner, unit: stands.then(|| Unit::new(side, kind)) }
        };
        let mut cells: Vec<Cell> = (0..area.w * area.h).map(&mut cell).collect();
        for (at, side) in [0, cells.len() - 1].into_iter().zip(Side::BOTH) {
            cells[at] = Cell { terrain: Terrain::Headquarters, owner: Some(side), unit: None };
        }
        if let Ok(battle) = Battle::new(area, cells, 5000, 10) {
            let opponent = [None, Some(Skill::Cadet), Some(Skill::General)][seed as usize % 3];
            fight(battle, [Some(Skill::General), opponent], seed);
            played += 1;
        }
    }
    assert!(played > 150, "only {played} maps could be played");
}

#[test]
#[ignore = "1,800 games; prints the table in docs/games/tactics.md"]
fn long_a_hundred_games_on_every_map() {
    for map in MAPS {
        let battle = Battle::built_in(map).unwrap();
        let games: Vec<_> =
            (0..100).map(|seed| fight(battle.clone(), [Some(Skill::General); 2], seed)).collect();
        let early = games.iter().filter(|game| game.1 != Victory::Properties).count();
        let red = games.iter().filter(|game| game.0 == Side::Red).count();
        let days = games.iter().map(|game| game.2).sum::<u32>() / 100;
        let [random, cadet] =
            [None, Some(Skill::Cadet)].map(|opponent| wins(&battle, opponent, 100));
        println!(
            "| {map} | {random} | {cadet} | {early} | {red} | {days} of {} |",
            battle.last_day()
        );
        assert!(random >= 95 && early > 50, "{map}");
    }
}
