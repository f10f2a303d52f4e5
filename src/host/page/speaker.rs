//! Sound in a page, which may make none until the player has clicked, touched or typed.

use std::boxed::Box;

use cpal::{Stream, traits::StreamTrait};

use super::{Instant, window};
use crate::Cue;
use crate::host::sound_device::{Cues, SoundDevice, warn_of_silence};

pub(crate) enum Speaker {
    /// The mixer has run unheard up to this time. So music and volumes hold when
    /// sound is let in, and the effects asked for meanwhile do not all play at once.
    Waiting(Box<SoundDevice>, Instant),
    Playing {
        stream: Stream,
        cues: Cues,
        audible: bool,
    },
    Silent,
}

impl Speaker {
    pub(crate) fn open() -> Self {
        let device = SoundDevice::find().map_err(warn_of_silence);
        device.map_or(Self::Silent, |device| Self::Waiting(device.into(), Instant::now()))
    }

    pub(crate) fn send(&mut self, new: &[Cue]) {
        match self {
            Self::Waiting(device, until) => {
                let passed = core::mem::replace(until, Instant::now()).elapsed();
                let frames = passed.as_secs_f64().min(1.0) * f64::from(device.config.sample_rate());
                (0..frames as u32).for_each(|_| device.mixer.fill(&mut [0.0; 2]));
                new.iter().for_each(|cue| device.mixer.apply(cue));
            }
            Self::Playing { cues, .. } => cues.send(new),
            Self::Silent => {}
        }
    }

    /// Starts once it may, and rests while the game is out of sight. Call it after every
    /// event: some browsers let sound start only while the gesture is being handled.
    pub(crate) fn follow_page(&mut self, visible: bool) {
        *self = match core::mem::replace(self, Self::Silent) {
            Self::Waiting(device, _) if visible && has_had_gesture() => {
                let (cues, inbox) = Cues::channel();
                let stream = device.play(inbox, warn_of_silence).map_err(warn_of_silence);
                stream.map_or(Self::Silent, |stream| Self::Playing { stream, cues, audible: true })
            }
            Self::Playing { stream, cues, audible } if audible != visible => {
                if visible { stream.play() } else { stream.pause() }
                    .unwrap_or_else(warn_of_silence);
                Self::Playing { stream, cues, audible: visible }
            }
            unchanged => unchanged,
        };
    }
}

fn has_had_gesture() -> bool {
    window().is_ok_and(|window| window.navigator().user_activation().has_been_active())
}
