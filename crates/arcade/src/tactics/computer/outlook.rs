//! What the computer knows during a turn, and how it prices things. Scores are in funds.

use blitgrid::{Distances, Passage, Reach, Rng};

use super::super::rules::{Battle, FULL_HEALTH, INCOME, Kind, Unit};
use super::Skill;

#[derive(Debug)]
pub struct Outlook {
    pub skill: Skill,
    rng: Rng,
    /// The cells looked at in this tick.
    pub work: usize,
    /// Its own headquarters.
    pub home: usize,
    /// The enemy's headquarters.
    pub prize: usize,
    /// The enemies that could step onto `home` tomorrow and capture it.
    pub raiders: Vec<usize>,
    /// The properties that some unit is already making for.
    pub claimed: Vec<usize>,
    /// The land units that have nothing to do on this side of the water.
    pub stranded: Vec<usize>,
    enemies: Vec<usize>,
    /// For each cell, a bit for each of `enemies` that can fire on it.
    threats: Vec<u64>,
    /// The percent of a possible loss that counts against a move.
    caution: i32,
}

impl Outlook {
    pub fn new(battle: &Battle, skill: Skill, rng: Rng) -> Self {
        let (us, them) = (battle.turn(), battle.turn().enemy());
        let might = |side| i64::from(battle.army_value(side) + battle.income(side) + INCOME);
        // The stronger side presses, and both grow bolder as the day limit nears.
        let odds = 100 * might(them).pow(2) / might(us).pow(2);
        let patience = 100 - 100 * i64::from(battle.day()) / i64::from(battle.last_day());
        let caution = match skill {
            Skill::Cadet => 0,
            Skill::General => (odds.min(120) * patience / 200) as i32,
        };
        Self {
            skill,
            rng,
            work: battle.cells().len() / 4,
            home: battle.headquarters(us).next().unwrap_or_default(),
            prize: battle.headquarters(them).next().unwrap_or_default(),
            raiders: Vec::new(),
            claimed: Vec::new(),
            stranded: Vec::new(),
            enemies: Vec::new(),
            threats: vec![0; battle.cells().len()],
            caution,
        }
    }

    /// Notes what one enemy threatens.
    pub fn survey(&mut self, battle: &Battle, enemy: usize) {
        for cell in battle.threatened_by(enemy) {
            self.threats[cell] |= 1 << self.enemies.len();
            self.work += 1;
        }
        self.enemies.push(enemy);
        // Judged over bare ground, since whoever stands in its way may move or fall.
        if let Some(Unit { kind, .. }) = battle.unit(enemy).filter(|unit| unit.kind.captures()) {
            let reach = Reach::new(battle.grid(), enemy, kind.speed(), ground(battle, kind));
            self.raiders.extend(reach.can_stop(self.home).then_some(enemy));
        }
    }

    /// Whether a raider still lives.
    pub fn is_home_in_danger(&self, battle: &Battle) -> bool {
        self.raiders.iter().any(|&cell| enemy_at(battle, cell).is_some())
    }

    /// How good a cell is for a unit to end its turn on. `beaten` is an enemy that it has just hit.
    pub fn footing(
        &mut self,
        battle: &Battle,
        unit: Unit,
        cell: usize,
        beaten: Option<usize>,
    ) -> i32 {
        let place = battle.cells()[cell];
        let (mut bits, mut worst, mut total) = (self.threats[cell], 0, 0);
        self.work += 1 + bits.count_ones() as usize;
        while bits != 0 {
            let at = self.enemies[bits.trailing_zeros() as usize];
            bits &= bits - 1;
            if let Some(enemy) = enemy_at(battle, at).filter(|_| Some(at) != beaten) {
                let damage = i32::from(enemy.damage_to(unit, place.terrain));
                (worst, total) = (worst.max(damage), total + damage);
            }
        }
        // Each enemy fires once, and has other targets too.
        let loss = (worst + (total - worst) / 3).min(unit.health.into());
        // A gun that is caught cannot answer, and a ferry takes its passengers down with it.
        let helpless = unit.kind.is_indirect() || unit.kind == Kind::Ferry;
        let danger = worth(unit, loss) * self.caution / if helpless { 60 } else { 100 };
        let builds = place.terrain.products().next().is_some();
        let in_the_way = match place.owner {
            Some(owner) if owner == unit.side && builds => worth(unit, 30).max(1000),
            Some(owner) if owner == unit.side => 0,
            // The enemy cannot build under it.
            Some(_) if builds => -worth(unit, 15).max(1000),
            _ if cell == self.prize && !unit.kind.captures() => worth(unit, 40),
            _ if place.terrain.is_property() && !unit.kind.captures() => worth(unit, 6),
            _ => 0,
        };
        i32::from(place.terrain.defence()) * 20 - danger - in_the_way + self.whim(20)
    }

    /// A random amount below `size`, so that no two battles are alike.
    pub fn whim(&mut self, size: i32) -> i32 {
        self.rng.range(0..size)
    }

    /// The cost for a kind of unit to reach the nearest of `goals`, over bare ground.
    pub fn distances(
        &mut self,
        battle: &Battle,
        kind: Kind,
        goals: impl IntoIterator<Item = usize>,
    ) -> Distances {
        self.work += battle.cells().len();
        Distances::new(battle.grid(), goals, ground(battle, kind))
    }

    /// The properties that a land unit could make for: any unclaimed one if it
    /// captures, and the enemy's in any case.
    pub fn objectives(&self, battle: &Battle, unit: Unit) -> Vec<usize> {
        let wanted = |&at: &usize| match battle.cells()[at] {
            cell if cell.owner.is_some() => cell.owner != Some(unit.side),
            cell => {
                cell.terrain.is_property() && unit.kind.captures() && !self.is_taken(battle, at)
            }
        };
        (0..battle.cells().len()).filter(wanted).collect()
    }

    /// Whether one of its own units is capturing a property or making for it.
    pub fn is_taken(&self, battle: &Battle, cell: usize) -> bool {
        let captor = battle.unit(cell).filter(|unit| unit.side == battle.turn());
        captor.is_some_and(|unit| unit.capture > 0) || self.claimed.contains(&cell)
    }
}

/// What `health` of a unit is worth. Every unit counts for more than its price, as a body in the line.
pub fn worth(unit: Unit, health: i32) -> i32 {
    let aboard: u32 = unit.passengers().map(|(_, passenger)| passenger.value()).sum();
    (unit.kind.price() + aboard + 1000) as i32 * health / i32::from(FULL_HEALTH)
}

fn enemy_at(battle: &Battle, cell: usize) -> Option<Unit> {
    battle.unit(cell).filter(|unit| unit.side != battle.turn())
}

fn ground(battle: &Battle, kind: Kind) -> impl Fn(usize) -> Passage {
    let movement = kind.movement();
    move |cell| battle.cells()[cell].terrain.cost(movement).map_or(Passage::Blocked, Passage::Open)
}
