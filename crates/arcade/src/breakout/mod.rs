//! Breakout under gravity.

mod player;
mod rules;
mod scene;
mod sweep;
mod trail;
mod walls;

pub use scene::{BreakoutScene, draw_poster};
