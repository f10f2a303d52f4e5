//! The default sound device, with the mixer running in its callback.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{boxed::Box, format};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, SupportedStreamConfig,
};

use super::warn;
use crate::{Cue, Mixer};

/// How many cues may wait. Only a device that has stalled lets that many gather.
const BACKLOG: usize = 1024;

pub(super) type Failure = Box<dyn core::error::Error>;

pub(super) fn warn_of_silence(cause: impl Into<Failure>) {
    warn(format_args!("playing without sound: {}", cause.into()));
}

/// The game's end of the way to the mixer. It never waits.
pub(super) struct Cues(SyncSender<Cue>);

impl Cues {
    pub(super) fn channel() -> (Self, Receiver<Cue>) {
        let (cues, inbox) = mpsc::sync_channel(BACKLOG);
        (Self(cues), inbox)
    }

    pub(super) fn send(&self, cues: &[Cue]) {
        for cue in cues {
            let _ = self.0.try_send(cue.clone());
        }
    }
}

/// A device that is not playing yet.
pub(super) struct SoundDevice {
    device: Device,
    pub(super) config: SupportedStreamConfig,
    pub(super) mixer: Mixer,
}

impl SoundDevice {
    pub(super) fn find() -> Result<Self, Failure> {
        let device =
            cpal::default_host().default_output_device().ok_or("there is no sound device")?;
        let config = device.default_output_config()?;
        Ok(Self { device, mixer: Mixer::new(config.sample_rate()), config })
    }

    /// Plays until the stream is dropped, or `failed` is called.
    pub(super) fn play(
        self,
        inbox: Receiver<Cue>,
        failed: impl Fn(cpal::Error) + Send + 'static,
    ) -> Result<Stream, Failure> {
        let stream = match self.config.sample_format() {
            SampleFormat::F32 => build::<f32>(self, inbox, failed),
            SampleFormat::F64 => build::<f64>(self, inbox, failed),
            SampleFormat::I16 => build::<i16>(self, inbox, failed),
            SampleFormat::I24 => build::<cpal::I24>(self, inbox, failed),
            SampleFormat::I32 => build::<i32>(self, inbox, failed),
            SampleFormat::U8 => build::<u8>(self, inbox, failed),
            SampleFormat::U16 => build::<u16>(self, inbox, failed),
            other => return Err(format!("the device takes only {other} samples").into()),
        }?;
        stream.play()?;
        Ok(stream)
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    SoundDevice { device, config, mut mixer }: SoundDevice,
    inbox: Receiver<Cue>,
    failed: impl Fn(cpal::Error) + Send + 'static,
) -> Result<Stream, cpal::Error> {
    let channels = config.channels().into();
    let write = move |out: &mut [T], _: &_| {
        // A page calls this even after the game has panicked, and its music would go on.
        if std::thread::panicking() {
            return;
        }
        inbox.try_iter().take(BACKLOG).for_each(|cue| mixer.apply(&cue));
        for frame in out.chunks_mut(channels) {
            let mut stereo = [0.0; 2];
            mixer.fill(&mut stereo);
            if frame.len() == 1 {
                stereo[0] = stereo[0].midpoint(stereo[1]);
            }
            let mut values = stereo.into_iter();
            frame.fill_with(|| T::from_sample(values.next().unwrap_or(0.0)));
        }
    };
    let report = move |error: cpal::Error| {
        // The stream goes on after these.
        let passing = [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::RealtimeDenied];
        if !passing.contains(&error.kind()) {
            failed(error);
        }
    };
    device.build_output_stream(config.into(), write, report, None)
}
