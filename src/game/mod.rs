//! Scenes, the fixed-rate runner that every host drives, and replays.

mod animator;
mod card;
mod clock;
#[cfg(feature = "png")]
mod harness;
mod replay;
mod rng;
mod runner;
#[cfg(feature = "save")]
mod save;
mod scene;
mod setup;
mod storage;
mod tick;
mod transition;
mod tween;
mod viewport;

pub use animator::Animator;
pub use card::CardSprite;
pub use clock::Clock;
#[cfg(feature = "png")]
pub use harness::Harness;
pub use replay::Replay;
#[cfg(feature = "window")]
pub(crate) use replay::{Line, Playback, Step};
pub use rng::Rng;
pub use runner::Runner;
#[cfg(feature = "save")]
pub use save::Save;
pub use scene::{Flow, Scene};
pub use setup::Setup;
pub use storage::{Files, Storage};
pub use tick::{Rumble, Tick, WindowChange};
pub use transition::Transition;
pub use tween::{Ease, Lerp, Timer, Tween};
pub use viewport::{Scaling, Viewport};
