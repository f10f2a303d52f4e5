//! Sound on a desktop. The device is opened on a thread of its own, so that the
//! game does not wait for it.

use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::Cue;
use crate::host::sound_device::{Cues, SoundDevice, warn_of_silence};

pub(crate) struct Speaker {
    cues: Cues,
    /// Ends the output: with the device's error, or with none when the game is over.
    end: Sender<Option<cpal::Error>>,
}

impl Speaker {
    /// If there is no device, or it goes away, there is one warning and then silence.
    pub(crate) fn open() -> Self {
        let (cues, inbox) = Cues::channel();
        let (end, ended) = mpsc::channel();
        let speaker = Self { cues, end: end.clone() };
        thread::spawn(move || {
            // ALSA would print a dozen lines of its own about a missing device.
            #[cfg(target_os = "linux")]
            let _quiet = alsa::Output::local_error_handler();
            let failed = move |cause| drop(end.send(Some(cause)));
            match SoundDevice::find().and_then(|device| device.play(inbox, failed)) {
                Ok(_stream) => ended.recv().into_iter().flatten().for_each(warn_of_silence),
                Err(cause) => warn_of_silence(cause),
            }
        });
        speaker
    }

    pub(crate) fn send(&mut self, cues: &[Cue]) {
        self.cues.send(cues);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.end.send(None);
    }
}
