//! Recorded sound.

use alloc::{format, string::String, sync::Arc, vec::Vec};
use core::fmt;

use crate::Error;

/// A recording, in mono or stereo. Cloning one shares its samples.
///
/// ```
/// # use blitgrid::prelude::*;
/// let click = Sample::new(8000, 1, [20_000, -20_000].repeat(40))?;
/// assert_eq!(click.seconds(), 0.01);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Sample {
    rate: u32,
    channels: u16,
    /// A `Vec`, so that taking one copies nothing.
    samples: Arc<Vec<i16>>,
}

impl Sample {
    /// Takes `rate` frames a second, each with one sample or with a left and a right.
    ///
    /// # Errors
    /// There are other channels or half a frame, the rate is not from 1,000 to
    /// 384,000, or there are more than 2^26 samples.
    pub fn new(rate: u32, channels: u16, samples: impl Into<Vec<i16>>) -> Result<Self, Error> {
        let (samples, invalid) = (samples.into(), |cause| Error::Invalid { what: "sound", cause });
        Self::check(rate, channels, samples.len() as u64).map_err(invalid)?;
        if !samples.len().is_multiple_of(channels.into()) {
            return Err(invalid("the last frame has no right channel".into()));
        }
        Ok(Self { rate, channels, samples: samples.into() })
    }

    /// The frames a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// 1 or 2.
    pub fn channels(&self) -> u16 {
        self.channels
    }

    /// The samples, frame by frame.
    pub fn samples(&self) -> &[i16] {
        &self.samples
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(self.rate * u32::from(self.channels))
    }

    /// Refuses what a file's header promises, before the memory is taken.
    pub(crate) fn check(rate: u32, channels: u16, samples: u64) -> Result<(), String> {
        const MAX_SAMPLES: u64 = 1 << 26;
        match (rate, channels, samples) {
            (1000..=384_000, 1 | 2, ..=MAX_SAMPLES) => Ok(()),
            (1000..=384_000, 1 | 2, _) => {
                Err(format!("{samples} samples is past the limit of {MAX_SAMPLES}"))
            }
            (_, 1 | 2, _) => Err(format!("a rate of {rate} Hz is not from 1000 to 384000")),
            _ => Err(format!("it has {channels} channels, and only mono and stereo are played")),
        }
    }
}

impl fmt::Debug for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Sample");
        fields.field("rate", &self.rate).field("channels", &self.channels);
        fields.field("seconds", &self.seconds()).finish()
    }
}
