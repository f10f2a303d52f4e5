//! Sound output. The device is opened on a thread of its own and the mixer runs
//! in its callback, so that the game waits for neither.

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::{boxed::Box, format, thread};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::warn;
use crate::{Cue, Mixer};

/// How many cues may wait. Only a device that has stalled lets that many gather.
const BACKLOG: usize = 1024;

type Failure = Box<dyn core::error::Error>;
/// Ends the output: with the device's error, or with none when the game is over.
type End = Sender<Option<cpal::Error>>;

pub(super) struct Speaker {
    cues: SyncSender<Cue>,
    end: End,
}

impl Speaker {
    /// If there is no device, or it goes away, there is one warning and then silence.
    pub(super) fn open() -> Self {
        let (cues, inbox) = mpsc::sync_channel(BACKLOG);
        let (end, ended) = mpsc::channel();
        let speaker = Self { cues, end: end.clone() };
        thread::spawn(move || {
            // ALSA would print a dozen lines of its own about a missing device.
            #[cfg(target_os = "linux")]
            let _quiet = alsa::Output::local_error_handler();
            let failure = match start(inbox, end) {
                Ok(_stream) => ended.recv().ok().flatten().map(Failure::from),
                Err(cause) => Some(cause),
            };
            if let Some(cause) = failure {
                warn(format_args!("playing without sound: {cause}"));
            }
        });
        speaker
    }

    pub(super) fn send(&self, cues: &[Cue]) {
        for cue in cues {
            let _ = self.cues.try_send(cue.clone());
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.end.send(None);
    }
}

fn start(inbox: Receiver<Cue>, end: End) -> Result<Stream, Failure> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let config = device.default_output_config()?;
    let build = match config.sample_format() {
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        other => return Err(format!("the device takes only {other} samples").into()),
    };
    let stream = build(&device, config.into(), inbox, end)?;
    stream.play()?;
    Ok(stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    inbox: Receiver<Cue>,
    end: End,
) -> Result<Stream, cpal::Error> {
    let (mut mixer, channels) = (Mixer::new(config.sample_rate), config.channels.into());
    let write = move |out: &mut [T], _: &_| {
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
            let _ = end.send(Some(error));
        }
    };
    device.build_output_stream(config, write, report, None)
}
