//! Tactics: a turn-based war game on square tiles.
//!
//! Its rules, maps and computer player need no screen:
//!
//! ```
//! use blitgrid::Rng;
//! use blitgrid_arcade::tactics::{Battle, Commander, Skill};
//!
//! let mut battle = Battle::built_in("lesson")?;
//! let mut commander = Commander::new(Skill::General, Rng::new(1));
//! while battle.result().is_none() {
//!     if let Some(order) = commander.think(&battle) {
//!         battle.apply(order).expect("its orders are legal");
//!     }
//! }
//! # Ok::<(), blitgrid::Error>(())
//! ```

mod computer;
mod help;
mod landscape;
mod maps;
mod rules;
mod scene;
pub mod sheets;
mod sprites;
mod words;

pub use computer::{Commander, Skill};
pub use maps::MAPS;
pub use rules::{
    Act, Battle, Cell, Forecast, Illegal, Kind, MAX_SIDE, MAX_UNITS, Movement, Order, Passenger,
    Side, Terrain, Unit, Victory,
};
pub(crate) use sprites::Sprites;

use crate::prelude::*;

pub(crate) static CABINET: Cabinet = Cabinet {
    name: "tactics",
    title: Text("Tactics", "タクティクス"),
    blurb: Text(
        "Capture towns, build an army, and take the enemy's headquarters by land, sea and air.",
        "都市を占領して部隊を生産し、陸・海・空から敵の司令部をめざせ。",
    ),
    poster: help::poster,
    options: &[
        Choices { key: "field", label: Text("Map", "マップ"), values: &words::MAPS, default: 0 },
        Choices {
            key: "opponent",
            label: phrases::OPPONENT,
            values: &[Text("Cadet", "見習い"), Text("General", "将軍"), phrases::FRIEND],
            default: 0,
        },
    ],
    help: help::PAGES,
    scoring: Some(Scoring { measure: Text("Days", "日数"), lower_is_better: true }),
    start: scene::start,
};
