//! One note of a simple waveform.

use super::within;

/// No part of a tone lasts longer, in seconds.
const LONGEST: f32 = 3600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wave {
    Square,
    Triangle,
    Noise,
}

/// A sound effect made from a waveform, an envelope and a slide.
///
/// At full volume it has a quarter of the output's range, which leaves room for others.
///
/// ```
/// # use blitgrid::prelude::*;
/// const JUMP: Tone = Tone::square(220.0, 0.15).slide(880.0).duty(0.25).fade();
/// const BOOM: Tone = Tone::noise(3000.0, 0.5).slide(300.0).fade();
/// # fn update(tick: &mut Tick) {
/// tick.play(JUMP);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a tone is silent until it is played"]
pub struct Tone {
    pub(super) wave: Wave,
    pub(super) duty: f32,
    hertz: (f32, f32),
    seconds: f32,
    volume: f32,
    attack: f32,
    decay: f32,
    sustain: f32,
    release: f32,
}

impl Tone {
    /// A bright, hollow note.
    pub const fn square(hertz: f32, seconds: f32) -> Self {
        Self::new(Wave::Square, hertz, seconds)
    }

    /// A soft note, good for bass.
    pub const fn triangle(hertz: f32, seconds: f32) -> Self {
        Self::new(Wave::Triangle, hertz, seconds)
    }

    /// Noise that changes `hertz` times a second: 500 rumbles and 20,000 hisses.
    pub const fn noise(hertz: f32, seconds: f32) -> Self {
        Self::new(Wave::Noise, hertz, seconds)
    }

    pub(super) const fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        let (hertz, seconds) = (audible(hertz), within(seconds, 0.0, LONGEST));
        let (attack, decay, sustain, release) = (0.0, 0.0, 1.0, 0.005);
        let hertz = (hertz, hertz);
        Self { wave, duty: 0.5, hertz, seconds, volume: 1.0, attack, decay, sustain, release }
    }

    /// Glides to this pitch over the tone's length.
    pub const fn slide(self, to_hertz: f32) -> Self {
        Self { hertz: (self.hertz.0, audible(to_hertz)), ..self }
    }

    /// Sets the part of each cycle for which a square wave is high: 0.5 unless set.
    pub const fn duty(self, fraction: f32) -> Self {
        Self { duty: within(fraction, 0.01, 0.99), ..self }
    }

    /// Sets the loudness, from 0 to 1.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume: within(volume, 0.0, 1.0), ..self }
    }

    /// Rises for `attack` seconds, falls for `decay` to the level `sustain`, and
    /// after the tone's length dies away for `release`.
    pub const fn envelope(self, attack: f32, decay: f32, sustain: f32, release: f32) -> Self {
        Self {
            attack: within(attack, 0.0, LONGEST),
            decay: within(decay, 0.0, LONGEST),
            sustain: within(sustain, 0.0, 1.0),
            release: within(release, 0.0, LONGEST),
            ..self
        }
    }

    /// Dies away over the tone's length.
    pub const fn fade(self) -> Self {
        self.envelope(self.attack, self.seconds - self.attack, 0.0, 0.0)
    }

    /// How long it sounds, with its release.
    pub const fn seconds(&self) -> f32 {
        self.seconds + self.release
    }

    pub(super) fn hertz_at(&self, time: f32) -> f32 {
        let (from, to) = self.hertz;
        if from == to { from } else { from * libm::powf(to / from, progress(time, self.seconds)) }
    }

    pub(super) fn level_at(&self, time: f32) -> f32 {
        let held = time.min(self.seconds);
        let fall = (1.0 - self.sustain) * progress(held - self.attack, self.decay);
        let release = progress(time - self.seconds, self.release);
        self.volume * progress(held, self.attack) * (1.0 - fall) * (1.0 - release)
    }
}

const fn audible(hertz: f32) -> f32 {
    within(hertz, 1.0, 100_000.0)
}

/// From 0 before a span of time to 1 after it.
fn progress(time: f32, length: f32) -> f32 {
    if time >= length { 1.0 } else { within(time / length, 0.0, 1.0) }
}
