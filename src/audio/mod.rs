//! Sounds and the mixer. There is no device here: a host pulls the samples.

mod cue;
mod mixer;
mod mml;
mod sample;
mod tone;
mod tune;
mod voice;

pub use cue::{Channel, Cue, Play, Sound};
pub use mixer::Mixer;
pub use sample::Sample;
pub use tone::Tone;
pub use tune::Tune;

/// Unlike `clamp`, this turns NaN into `least`.
const fn within(value: f32, least: f32, most: f32) -> f32 {
    value.max(least).min(most)
}
