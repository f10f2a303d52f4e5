//! A scene's only way to the outside.

use alloc::{boxed::Box, string::String, string::ToString, vec::Vec};
use core::any::Any;

use super::setup::Start;
use super::storage::Mirror;
use super::{Rng, Scaling, Transition};
use crate::input::Bindings;
use crate::{Action, Channel, Control, Cue, Device, Input, Play, Rect, Sound};

/// The save that holds rebound controls.
pub(super) const BINDINGS: &str = "bindings";

/// What a scene sees of the world during one update. It never includes the wall
/// clock, so a seed and the inputs decide every frame.
pub struct Tick<'a> {
    /// The devices.
    pub input: &'a Input,
    /// Random numbers for the rules.
    pub rng: &'a mut Rng,
    /// Random numbers for effects, so that a new spark does not change the deal.
    pub fx: &'a mut Rng,
    /// 1 in the first update, and 0 while the first scene enters.
    pub number: u64,
    pub(super) outside: &'a mut Outside,
}

/// A request to shake a pad, for the host.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// Whose pad.
    pub seat: u8,
    /// From 0 to 1.
    pub strength: f32,
    /// For how long.
    pub ticks: u32,
}

/// How a scene has asked for its window to change, for the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowChange {
    /// Into full screen, or out of it.
    pub fullscreen: Option<bool>,
    /// How the frame is to grow with the window.
    pub scaling: Option<Scaling>,
}

/// What scenes can read, and what they have asked for.
#[derive(Default)]
pub(super) struct Outside {
    pub(super) start: Start,
    pub(super) rate: f64,
    pub(super) mirror: Option<Mirror>,
    pub(super) cues: Vec<Cue>,
    pub(super) rumble: Vec<Rumble>,
    pub(super) transition: Option<Transition>,
    pub(super) size: Option<(u32, u32)>,
    pub(super) window: WindowChange,
    pub(super) bindings: Option<Bindings>,
    pub(super) warnings: Vec<String>,
    /// Left for the next update, which sees it as its answer.
    pub(super) reply: Option<Box<dyn Any>>,
    pub(super) answer: Option<Box<dyn Any>>,
}

impl Tick<'_> {
    /// The frame.
    pub fn bounds(&self) -> Rect {
        self.input.bounds
    }

    /// The length of a tick.
    pub fn seconds(&self) -> f64 {
        1.0 / self.outside.rate
    }

    /// The game's time in milliseconds, from [`number`](Self::number): the time for animated tiles.
    pub fn millis(&self) -> u64 {
        (self.number as f64 * 1000.0 / self.outside.rate) as u64
    }

    /// Changes the size of the frame, after this tick.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.outside.size = Some((width, height));
    }

    /// Asks the window to take the whole screen, or to give it back.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.outside.window.fullscreen = Some(fullscreen);
    }

    /// Asks the window to grow the frame in another way.
    pub fn set_scaling(&mut self, scaling: Scaling) {
        self.outside.window.scaling = Some(scaling);
    }

    /// Covers the [`Flow`](crate::Flow) that this update returns with a transition.
    pub fn transition(&mut self, transition: Transition) {
        self.outside.transition = Some(transition);
    }

    /// Leaves a value for the next update, as a scene that pops does for the one below.
    pub fn reply(&mut self, value: impl Any) {
        self.outside.reply = Some(Box::new(value));
    }

    /// Takes what the update before this one gave to [`reply`](Self::reply), if it is a `T`.
    /// After [`Flow::ask`](crate::Flow::ask) that is a [`Choice`](crate::Choice).
    pub fn answer<T: Any>(&mut self) -> Option<T> {
        let answer = self.outside.answer.take_if(|answer| answer.is::<T>())?;
        answer.downcast().ok().map(|answer| *answer)
    }

    /// An option that the run began with.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.outside.start.options.get(name).map(String::as_str)
    }

    /// A file of the player's that the run began with.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.outside.start.files.get(name).map(Vec::as_slice)
    }

    /// What was last saved under this name.
    pub fn load(&self, name: &str) -> Option<&[u8]> {
        self.outside.start.saves.get(name).map(Vec::as_slice)
    }

    /// Saves bytes under a name. `"bindings"` is taken, by [`bind`](Self::bind).
    pub fn save(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.outside.set_save(name, Some(bytes.into()));
    }

    /// Writes a file for the player, such as a game record, beside the saves. If
    /// the name is taken it gets a number.
    pub fn export(&mut self, file_name: &str, bytes: impl AsRef<[u8]>) {
        self.outside.export(file_name, bytes.as_ref());
    }

    /// Binds an action to other controls from the next tick on, and saves that.
    pub fn bind(&mut self, action: Action, controls: &[Control]) {
        let mut bindings = self.next_bindings().clone();
        bindings.set(action, controls);
        self.save(BINDINGS, bindings.to_string());
        self.outside.bindings = Some(bindings);
    }

    /// Exchanges the pad buttons of two actions, as players do with confirm and cancel.
    pub fn swap_buttons(&mut self, a: Action, b: Action) {
        let swapped = [(a, b), (b, a)].map(|(action, other)| {
            let on_pad = |control: &&Control| control.device() == Device::Pad;
            let bindings = self.next_bindings();
            let kept = bindings.controls(&action).iter().filter(|control| !on_pad(control));
            let taken = bindings.controls(&other).iter().filter(on_pad);
            (action, kept.chain(taken).copied().collect::<Vec<_>>())
        });
        swapped.iter().for_each(|(action, controls)| self.bind(*action, controls));
    }

    /// Plays a [`Tone`](crate::Tone), a [`Tune`](crate::Tune) or a [`Sample`](crate::Sample).
    ///
    /// Nothing about sound can be asked back, so a game runs the same with or without it.
    pub fn play(&mut self, sound: impl Into<Sound>) {
        self.play_with(sound, Play::new());
    }

    /// Plays a sound with a volume, pan, pitch or channel.
    pub fn play_with(&mut self, sound: impl Into<Sound>, play: Play) {
        self.outside.cues.push(Cue::Play(sound.into(), play));
    }

    /// Loops a sound on [`Channel::MUSIC`], in place of what plays there.
    pub fn play_music(&mut self, sound: impl Into<Sound>) {
        self.play_with(sound, Play::new().looped().channel(Channel::MUSIC));
    }

    /// Ends what plays on a channel.
    pub fn stop(&mut self, channel: Channel) {
        self.outside.cues.push(Cue::Stop(channel));
    }

    /// Sets the level of all sound, from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        self.outside.cues.push(Cue::Volume(volume));
    }

    /// Sets the level of what plays on a channel, now and later, from 0 to 1.
    pub fn set_channel_volume(&mut self, channel: Channel, volume: f32) {
        self.outside.cues.push(Cue::ChannelVolume(channel, volume));
    }

    /// Shakes the pad in use, if the player is using one. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32, ticks: u32) {
        if self.input.device() == Device::Pad {
            self.rumble_seat(self.input.last_seat(), strength, ticks);
        }
    }

    /// Shakes one player's pad.
    pub fn rumble_seat(&mut self, seat: u8, strength: f32, ticks: u32) {
        self.outside.rumble.push(Rumble { seat, strength: strength.clamp(0.0, 1.0), ticks });
    }

    fn next_bindings(&self) -> &Bindings {
        self.outside.bindings.as_ref().unwrap_or(&self.input.bindings)
    }
}
