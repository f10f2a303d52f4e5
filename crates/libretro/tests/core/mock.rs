//! A front end that records what the core gives it.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_void};
use std::path::Path;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{mem, ptr, slice};

use blitgrid::{Bitmap, Event, Mixer, Runner, Surface, Xrgb8888};
use blitgrid_libretro as _;

unsafe extern "C" {
    safe fn retro_set_environment(_: unsafe extern "C" fn(u32, *mut c_void) -> bool);
    safe fn retro_set_video_refresh(_: unsafe extern "C" fn(*const u32, u32, u32, usize));
    safe fn retro_set_audio_sample_batch(_: unsafe extern "C" fn(*const i16, usize) -> usize);
    safe fn retro_set_input_poll(_: extern "C" fn());
    safe fn retro_set_input_state(_: extern "C" fn(u32, u32, u32, u32) -> i16);
    safe fn retro_init();
    safe fn retro_load_game(_: *const c_void) -> bool;
    safe fn retro_run();
    safe fn retro_unload_game();
    safe fn retro_deinit();
    pub safe fn retro_reset();
    pub safe fn retro_set_controller_port_device(port: u32, device: u32);
}

#[derive(Default)]
pub struct Mock {
    game: CString,
    folder: Option<CString>,
    /// As the player holds them, and as they were at the last poll.
    controls: [BTreeMap<[u32; 4], i16>; 2],
    picture: Option<Surface>,
    samples: Vec<i16>,
    pub loudest: i16,
    pub motors: [[u16; 2]; 4],
    pub messages: Vec<String>,
    pub shutdowns: u32,
}

impl Mock {
    pub fn get() -> MutexGuard<'static, Self> {
        static MOCK: LazyLock<Mutex<Mock>> = LazyLock::new(Mutex::default);
        MOCK.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

unsafe extern "C" fn environment(command: u32, data: *mut c_void) -> bool {
    let (mut mock, strings) = (Mock::get(), data.cast::<*const c_char>());
    unsafe {
        match command {
            6 => mock.messages.push(CStr::from_ptr(*strings).to_string_lossy().into()),
            7 => mock.shutdowns += 1,
            10 => return *data.cast::<i32>() == 1,
            15 if CStr::from_ptr(*strings) == c"blitgrid_seed" => *strings.add(1) = c"7".as_ptr(),
            15 => *strings.add(1) = mock.game.as_ptr(),
            23 => *data.cast() = rumble as extern "C" fn(u32, u32, u16) -> bool,
            31 => *strings = mock.folder.as_deref().map_or(ptr::null(), CStr::as_ptr),
            _ => return false,
        }
    }
    true
}

extern "C" fn rumble(port: u32, motor: u32, strength: u16) -> bool {
    Mock::get().motors[port as usize][motor as usize] = strength;
    true
}

unsafe extern "C" fn video(pixels: *const u32, width: u32, height: u32, pitch: usize) {
    let words = unsafe { slice::from_raw_parts(pixels, pitch / 4 * height as usize) };
    let bitmap = Bitmap::<Xrgb8888>::with_stride(words, width, height, pitch as u32 / 4).unwrap();
    let mut picture = Surface::new(width, height).unwrap();
    picture.canvas().blit(&bitmap, (0, 0));
    Mock::get().picture = Some(picture);
}

/// It takes only a part of what it is offered, as a front end may.
unsafe extern "C" fn audio(samples: *const i16, frames: usize) -> usize {
    let frames = frames.min(300);
    Mock::get().samples.extend(unsafe { slice::from_raw_parts(samples, 2 * frames) });
    frames
}

extern "C" fn poll() {
    let [held, polled] = &mut Mock::get().controls;
    polled.clone_from(held);
}

extern "C" fn state(port: u32, device: u32, index: u32, id: u32) -> i16 {
    Mock::get().controls[1].get(&[port, device, index, id]).copied().unwrap_or(0)
}

/// The loaded core, and a headless run that every frame of it must equal.
pub struct Twins {
    pub runner: Runner,
    mixer: Mixer,
    /// A process has one core.
    _turn: MutexGuard<'static, ()>,
}

impl Twins {
    pub fn load(game: &str, folder: Option<&Path>) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = folder.map(|folder| CString::new(folder.to_str().unwrap()).unwrap());
        *Mock::get() = Mock { game: CString::new(game).unwrap(), folder, ..Mock::default() };
        retro_set_environment(environment);
        retro_set_video_refresh(video);
        retro_set_audio_sample_batch(audio);
        retro_set_input_poll(poll);
        retro_set_input_state(state);
        retro_init();
        assert!(retro_load_game(ptr::null()));
        let runner = crate::headless(game);
        Self { mixer: mixer_for(&runner), runner, _turn }
    }

    pub fn restart(&mut self, runner: Runner) {
        (self.mixer, self.runner) = (mixer_for(&runner), runner);
    }

    /// Runs a frame of each: the core with these controls moved, and the other with these events.
    pub fn step(&mut self, moved: &[([u32; 4], i16)], events: &[Event]) {
        Mock::get().controls[0].extend(moved.iter().copied());
        retro_run();
        events.iter().for_each(|&event| self.runner.send(event));
        if self.runner.is_running() {
            self.runner.tick();
            self.runner.cues().iter().for_each(|cue| self.mixer.apply(cue));
        }
        let mut samples = [0; 1600];
        self.mixer.fill_i16(&mut samples);

        let (mut mock, tick) = (Mock::get(), self.runner.ticks());
        let picture = mock.picture.take().unwrap();
        assert!(picture.as_bytes() == self.runner.frame().as_bytes(), "the picture at {tick}");
        assert!(mem::take(&mut mock.samples) == samples, "the sound at {tick}");
        mock.loudest = samples.into_iter().fold(mock.loudest, i16::max);
    }

    pub fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.step(&[], &[]));
    }
}

fn mixer_for(runner: &Runner) -> Mixer {
    let mut mixer = Mixer::new(48_000);
    runner.cues().iter().for_each(|cue| mixer.apply(cue));
    mixer
}

impl Drop for Twins {
    fn drop(&mut self) {
        retro_unload_game();
        retro_deinit();
    }
}
