//! What a game asks of the mixer.

use super::{Sample, Tone, Tune, within};

/// Anything that can be played. Each kind converts into it, by value or by reference.
#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// One note.
    Tone(Tone),
    /// A jingle or a song.
    Tune(Tune),
    /// A recording.
    Sample(Sample),
}

macro_rules! into_sound {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Sound {
            fn from(sound: $kind) -> Self {
                Self::$kind(sound)
            }
        }
    )*};
}
into_sound!(Tone, Tune, Sample);

impl<S: Clone + Into<Sound>> From<&S> for Sound {
    fn from(sound: &S) -> Self {
        sound.clone().into()
    }
}

/// Names sounds, so that they can be stopped and turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel(pub(super) u16);

impl Channel {
    /// Where sounds go unless told otherwise. It alone plays many at once.
    pub const EFFECTS: Self = Self(256);
    /// The channel of [`Tick::play_music`](crate::Tick::play_music).
    pub const MUSIC: Self = Self(257);
    pub(super) const COUNT: usize = 258;

    /// A channel of the game's own, such as one for an engine.
    pub const fn new(number: u8) -> Self {
        Self(number as u16)
    }
}

/// How a sound is played.
///
/// ```
/// # use blitgrid::prelude::*;
/// # fn update(tick: &mut Tick) {
/// tick.play_with(Tone::square(440.0, 0.05), Play::new().pan(-0.5).pitch(1.5));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "options do nothing until a sound is played with them"]
pub struct Play {
    pub(super) volume: f32,
    pub(super) pan: f32,
    pub(super) pitch: f32,
    pub(super) looped: bool,
    pub(super) channel: Channel,
}

impl Play {
    /// Once, as it is, in the middle.
    pub const fn new() -> Self {
        Self { volume: 1.0, pan: 0.0, pitch: 1.0, looped: false, channel: Channel::EFFECTS }
    }

    /// Multiplies the level, by up to 4.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume: within(volume, 0.0, 4.0), ..self }
    }

    /// From -1 at the left to 1 at the right. It turns the other side down.
    pub const fn pan(self, pan: f32) -> Self {
        Self { pan: within(pan, -1.0, 1.0), ..self }
    }

    /// Multiplies the frequency, by 1/16 to 16. A sample also changes its speed.
    pub const fn pitch(self, factor: f32) -> Self {
        Self { pitch: within(factor, 1.0 / 16.0, 16.0), ..self }
    }

    /// Repeats until its channel is stopped.
    pub const fn looped(self) -> Self {
        Self { looped: true, ..self }
    }

    /// Plays in place of what is on this channel.
    pub const fn channel(self, channel: Channel) -> Self {
        Self { channel, ..self }
    }
}

impl Default for Play {
    fn default() -> Self {
        Self::new()
    }
}

/// A request from a scene, which a host hands to its [`Mixer`](crate::Mixer).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    /// Starts a sound.
    Play(Sound, Play),
    /// Ends what plays on a channel.
    Stop(Channel),
    /// Sets the level of everything, from 0 to 1.
    Volume(f32),
    /// Sets the level of a channel, from 0 to 1.
    ChannelVolume(Channel, f32),
}
