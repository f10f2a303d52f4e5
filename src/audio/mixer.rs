//! Sums the voices.

use alloc::vec::Vec;

use super::voice::{BLOCK, Block, Notes, Recording, Source, ramp};
use super::{Channel, Cue, Play, Sound, within};

const MAX_VOICES: usize = 64;
/// How long the limiter takes to let the level back up.
const RECOVERY_SECONDS: f32 = 0.25;

/// Turns [`Cue`]s into stereo samples. It has no device and no clock: a host
/// pulls as many frames as it needs, and gets the same ones however it asks.
///
/// It plays 64 voices, a tune taking one for each part. Past that the oldest
/// effect gives way. A sum that would clip is turned down instead. Nothing is
/// allocated after [`new`](Self::new).
///
/// ```
/// # use blitgrid::prelude::*;
/// # use blitgrid::{Mixer, Runner, Setup};
/// # struct Game;
/// # impl Scene for Game {
/// #     fn update(&mut self, tick: &mut Tick) -> Flow { tick.play(Tone::square(440.0, 0.1)); Flow::Stay }
/// #     fn draw(&self, canvas: &mut Canvas) {}
/// # }
/// # let mut runner = Runner::new(Setup::new(8, 8), Game)?;
/// let (mut mixer, mut samples) = (Mixer::new(48_000), [0; 2 * 800]);
/// runner.tick();
/// runner.cues().iter().for_each(|cue| mixer.apply(cue));
/// mixer.fill_i16(&mut samples);
/// assert_eq!(samples.iter().max(), Some(&8192));
/// # Ok::<(), Error>(())
/// ```
pub struct Mixer {
    rate: u32,
    /// The oldest first.
    voices: Vec<Voice>,
    volume: f32,
    channel_volumes: [f32; Channel::COUNT],
    limiter: f32,
    /// Frames of a left and a right.
    block: [[f32; 2]; BLOCK],
    /// How many of the block's samples have been pulled.
    taken: usize,
}

struct Voice {
    source: Source,
    play: Play,
    /// The level at the end of its last block, if it has had one.
    level: Option<f32>,
    /// It fades out over the next block.
    stopped: bool,
}

impl Mixer {
    /// A silent mixer for so many frames a second, at least 1,000.
    pub fn new(rate: u32) -> Self {
        Self {
            rate: rate.max(1000),
            voices: Vec::with_capacity(MAX_VOICES),
            volume: 1.0,
            channel_volumes: [1.0; Channel::COUNT],
            limiter: 1.0,
            block: [[0.0; 2]; BLOCK],
            taken: 2 * BLOCK,
        }
    }

    /// Follows a request. It is heard within 64 frames.
    pub fn apply(&mut self, cue: &Cue) {
        match *cue {
            Cue::Play(ref sound, play) => self.play(sound, play),
            Cue::Stop(channel) => self.stop(channel),
            Cue::Volume(volume) => self.volume = within(volume, 0.0, 1.0),
            Cue::ChannelVolume(channel, volume) => {
                self.channel_volumes[usize::from(channel.0)] = within(volume, 0.0, 1.0);
            }
        }
    }

    /// How many voices are playing.
    pub fn voices(&self) -> usize {
        self.voices.len()
    }

    /// Writes the next samples, left and right by turns, from -1 to 1.
    pub fn fill(&mut self, out: &mut [f32]) {
        self.pull(out, |sample| sample);
    }

    /// Like [`fill`](Self::fill), in 16 bits.
    pub fn fill_i16(&mut self, out: &mut [i16]) {
        self.pull(out, |sample| (sample * 32768.0) as i16);
    }

    fn pull<T>(&mut self, mut out: &mut [T], convert: impl Fn(f32) -> T) {
        while !out.is_empty() {
            if self.taken >= 2 * BLOCK {
                self.mix();
            }
            let (ready, part) = (&self.block.as_flattened()[self.taken..], out);
            let (part, rest) = part.split_at_mut(ready.len().min(part.len()));
            part.iter_mut().zip(ready).for_each(|(out, &sample)| *out = convert(sample));
            (self.taken, out) = (self.taken + part.len(), rest);
        }
    }

    fn play(&mut self, sound: &Sound, play: Play) {
        if play.channel != Channel::EFFECTS {
            self.stop(play.channel);
        }
        match sound {
            Sound::Tone(tone) => self.add(Source::Notes(Notes::tone(*tone)), play),
            Sound::Sample(sample) => self.add(Source::Recording(Recording::new(sample)), play),
            Sound::Tune(tune) => {
                tune.parts()
                    .for_each(|part| self.add(Source::Notes(Notes::part(tune, part)), play));
            }
        }
    }

    fn add(&mut self, source: Source, play: Play) {
        if self.voices.len() == MAX_VOICES {
            let worth = |Voice { play, stopped, .. }: &Voice| {
                (!stopped, play.channel != Channel::EFFECTS, play.looped)
            };
            let least = (0..MAX_VOICES).min_by_key(|&index| worth(&self.voices[index]));
            self.voices.remove(least.unwrap_or(0));
        }
        self.voices.push(Voice { source, play, level: None, stopped: false });
    }

    fn stop(&mut self, channel: Channel) {
        let on_it = self.voices.iter_mut().filter(|voice| voice.play.channel == channel);
        on_it.for_each(|voice| voice.stopped = true);
    }

    fn mix(&mut self) {
        let Self { rate, voices, volume, channel_volumes, limiter, block, taken } = self;
        let [mut sums, mut own]: [Block; 2] = [[[0.0; BLOCK]; 2]; 2];
        voices.retain_mut(|Voice { source, play, level, stopped }| {
            let goes_on = source.render(&mut own, (*rate).into(), play) && !*stopped;
            let full = *volume * channel_volumes[usize::from(play.channel.0)] * play.volume;
            let to = if *stopped { 0.0 } else { full };
            let sides = [(1.0 - play.pan).min(1.0), (1.0 + play.pan).min(1.0)];
            let levels = ramp(level.replace(to).unwrap_or(to), to);
            for ((sums, own), side) in sums.iter_mut().zip(&own).zip(sides) {
                for ((sum, sample), level) in sums.iter_mut().zip(own).zip(&levels) {
                    *sum += sample * level * side;
                }
            }
            goes_on
        });

        // Positive floats are in the order of their bits, whose maximum is vector code.
        let loudness = sums.as_flattened().iter().map(|sum| sum.abs().to_bits() as i32);
        let peak = f32::from_bits(loudness.fold(0, i32::max) as u32).max(1.0);
        let recovered = *limiter + BLOCK as f32 / (*rate as f32 * RECOVERY_SECONDS);
        *limiter = recovered.min(1.0 / peak);
        *block =
            core::array::from_fn(|frame| [sums[0][frame] * *limiter, sums[1][frame] * *limiter]);
        *taken = 0;
    }
}
