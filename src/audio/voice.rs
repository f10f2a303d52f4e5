//! What makes the samples of one sound, a block at a time.

use super::mml::Reader;
use super::tone::Wave;
use super::{Play, Sample, Tone, Tune};

/// Notes begin, and pitches and levels are set, once in so many frames. A level
/// ramps across the block, so that no change clicks.
pub(super) const BLOCK: usize = 64;
/// The peak of a tone at full volume.
const TONE_LEVEL: f32 = 0.25;

/// The left samples and then the right. Apart, the loops over them compile to vector code.
pub(super) type Block = [[f32; BLOCK]; 2];

#[expect(clippy::large_enum_variant, reason = "a box would be allocated on the audio thread")]
pub(super) enum Source {
    Notes(Notes),
    Recording(Recording),
}

impl Source {
    /// Makes the next block, and says whether there is more.
    pub fn render(&mut self, out: &mut Block, rate: f64, play: &Play) -> bool {
        match self {
            Self::Notes(notes) => notes.render(out, rate, play),
            Self::Recording(recording) => recording.render(out, rate, play),
        }
    }
}

/// A tone, or one part of a tune.
pub(super) struct Notes {
    part: Option<Part>,
    /// The seconds since the start, or since it last began again.
    time: f64,
    length: f64,
    /// The latest note, and when it began.
    tone: (Tone, f64),
    oscillator: Oscillator,
}

struct Part {
    tune: Tune,
    start: Reader,
    reader: Reader,
    /// When the reader's next note is due.
    due: f64,
}

impl Notes {
    pub fn tone(tone: Tone) -> Self {
        let (length, oscillator) = (tone.seconds().into(), Oscillator::default());
        Self { part: None, time: 0.0, length, tone: (tone, 0.0), oscillator }
    }

    pub fn part(tune: &Tune, start: Reader) -> Self {
        let part = Part { tune: tune.clone(), start, reader: start, due: 0.0 };
        let silence = Tone::square(1.0, 0.0).volume(0.0);
        Self { part: Some(part), length: tune.seconds(), ..Self::tone(silence) }
    }

    fn render(&mut self, out: &mut Block, rate: f64, play: &Play) -> bool {
        self.time += BLOCK as f64 / rate;
        if play.looped && self.time >= self.length && self.length > 0.0 {
            self.time %= self.length;
            if let Some(part) = &mut self.part {
                (part.reader, part.due) = (part.start, 0.0);
                self.tone.1 -= self.length;
            }
        }
        while let Some(part) = self.part.as_mut().filter(|part| part.due <= self.time) {
            let note = part.reader.next(part.tune.text()).ok().flatten();
            if let Some(tone) = note.and_then(|note| part.reader.tone(note)) {
                self.tone = (tone, part.due);
            }
            part.due += note.map_or(f64::INFINITY, |note| note.seconds);
        }
        let (tone, time) = (&self.tone.0, (self.time - self.tone.1) as f32);
        let cycles = f64::from(tone.hertz_at(time) * play.pitch) / rate;
        let level = TONE_LEVEL * tone.level_at(time);
        self.oscillator.render(out, tone, cycles as f32, level);
        self.time < self.length || level > 0.0
    }
}

#[derive(Default)]
struct Oscillator {
    /// A whole cycle is 2^32.
    phase: u32,
    level: f32,
    noise: u32,
}

impl Oscillator {
    /// Moves by `cycles` a frame, while the level ramps to `level`.
    fn render(&mut self, out: &mut Block, tone: &Tone, cycles: f32, level: f32) {
        const CYCLE: f32 = (1u64 << 32) as f32;
        let step = (cycles * CYCLE) as u32;
        // Past half the rate a wave would come out as some other pitch.
        let level = if cycles >= 0.5 && tone.wave != Wave::Noise { 0.0 } else { level };
        let phase = |frame: usize| self.phase.wrapping_add(step.wrapping_mul(frame as u32));
        // From -0.5 to 0.5, with the jump at phase 0.
        let centered = |phase: u32| (phase ^ 1 << 31) as i32 as f32 / CYCLE;
        let wave: [f32; BLOCK] = match tone.wave {
            Wave::Square => {
                // Two sawteeth make a pulse with no offset. Their jumps are
                // rounded over two frames (PolyBLEP), or high notes would alias.
                let (duty, frames) = ((tone.duty * CYCLE) as u32, 1.0 / cycles);
                let saw = |phase: u32| {
                    let ramp = centered(phase);
                    let near = (1.0 - (0.5 - ramp.abs()) * frames).max(0.0);
                    2.0 * ramp - (near * near).copysign(ramp)
                };
                core::array::from_fn(|frame| {
                    saw(phase(frame).wrapping_sub(duty)) - saw(phase(frame))
                })
            }
            Wave::Triangle => {
                core::array::from_fn(|frame| 1.0 - 4.0 * centered(phase(frame)).abs())
            }
            Wave::Noise => core::array::from_fn(|frame| {
                if phase(frame).checked_add(step).is_none() {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                2.0 * self.noise as i32 as f32 / CYCLE
            }),
        };
        let levels = ramp(self.level, level);
        *out = [core::array::from_fn(|frame| wave[frame] * levels[frame]); 2];
        (self.phase, self.level) = (phase(BLOCK), level);
    }
}

/// A level for each frame of a block, ending on `to`.
#[inline]
pub(super) fn ramp(from: f32, to: f32) -> [f32; BLOCK] {
    let step = (to - from) / BLOCK as f32;
    core::array::from_fn(|frame| from + step * (frame as i32 + 1) as f32)
}

pub(super) struct Recording {
    sample: Sample,
    /// In frames, with 32 bits of fraction.
    position: u64,
}

impl Recording {
    pub fn new(sample: &Sample) -> Self {
        Self { sample: sample.clone(), position: 0 }
    }

    fn render(&mut self, out: &mut Block, rate: f64, play: &Play) -> bool {
        let frames = f64::from(self.sample.rate()) * f64::from(play.pitch) / rate;
        let (samples, step) = (self.sample.samples(), (frames * (1u64 << 32) as f64) as u64);
        match self.sample.channels() {
            1 => resample::<1>(samples.as_chunks().0, &mut self.position, step, play.looped, out),
            _ => resample::<2>(samples.as_chunks().0, &mut self.position, step, play.looped, out),
        }
    }
}

/// Interpolates linearly, and says whether there is more.
fn resample<const CHANNELS: usize>(
    frames: &[[i16; CHANNELS]],
    position: &mut u64,
    step: u64,
    looped: bool,
    out: &mut Block,
) -> bool {
    let end = (frames.len() as u64) << 32;
    let looped = looped && end > 0;
    let after_last = if looped { frames[0] } else { [0; CHANNELS] };
    let (mut at, mut pairs, mut fractions) = (*position, [[[0; CHANNELS]; 2]; BLOCK], [0; BLOCK]);
    let last = at.saturating_add(step.saturating_mul(BLOCK as u64)) >> 32;
    if last + 1 < frames.len() as u64 {
        for (pair, fraction) in pairs.iter_mut().zip(&mut fractions) {
            pair.copy_from_slice(&frames[(at >> 32) as usize..][..2]);
            (*fraction, at) = (at as u32, at + step);
        }
    } else {
        for (pair, fraction) in pairs.iter_mut().zip(&mut fractions) {
            *pair =
                [0, 1].map(|next| *frames.get((at >> 32) as usize + next).unwrap_or(&after_last));
            (*fraction, at) = (at as u32, at + step);
            if looped && at >= end {
                at %= end;
            }
        }
    }
    for (side, channel) in out.iter_mut().zip([0, CHANNELS - 1]) {
        for ((out, pair), fraction) in side.iter_mut().zip(&pairs).zip(&fractions) {
            let (now, next) = (i32::from(pair[0][channel]), i32::from(pair[1][channel]));
            *out = ((now << 15) + (next - now) * (fraction >> 17) as i32) as f32 / (1 << 30) as f32;
        }
    }
    *position = at;
    at < end
}
