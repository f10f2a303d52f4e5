//! What cards sound like.

use blitgrid::prelude::*;

pub const FLIP: Tone = Tone::noise(9000.0, 0.05).fade().volume(0.35);
pub const DEAL: Tone = Tone::noise(6000.0, 0.025).fade().volume(0.25);
/// One card slapped on another.
pub const SNAP: Tone = Tone::noise(2500.0, 0.07).fade().volume(0.7);
