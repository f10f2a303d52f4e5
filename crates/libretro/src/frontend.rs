//! The front end's callbacks, as safe methods. Numbers and layouts are libretro.h's.

use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::path::PathBuf;
use std::ptr;

use blitgrid::SEATS;

pub type Environment = unsafe extern "C" fn(command: c_uint, data: *mut c_void) -> bool;
pub type Video = unsafe extern "C" fn(*const c_void, width: c_uint, height: c_uint, pitch: usize);
pub type Audio = unsafe extern "C" fn(samples: *const i16, frames: usize) -> usize;
pub type Poll = unsafe extern "C" fn();
pub type State = unsafe extern "C" fn(port: c_uint, device: c_uint, c_uint, id: c_uint) -> i16;
pub type Motor = unsafe extern "C" fn(port: c_uint, motor: c_uint, strength: u16) -> bool;
type Log = unsafe extern "C" fn(level: c_int, format: *const c_char, ...);

const SET_MESSAGE: c_uint = 6;
const SHUTDOWN: c_uint = 7;
const SET_PIXEL_FORMAT: c_uint = 10;
const SET_INPUT_DESCRIPTORS: c_uint = 11;
const GET_VARIABLE: c_uint = 15;
const SET_VARIABLES: c_uint = 16;
const SET_SUPPORT_NO_GAME: c_uint = 18;
const GET_RUMBLE_INTERFACE: c_uint = 23;
const GET_LOG_INTERFACE: c_uint = 27;
const GET_SAVE_DIRECTORY: c_uint = 31;
const SET_CONTROLLER_INFO: c_uint = 35;

const XRGB8888: c_int = 1;
const LOG_WARNING: c_int = 2;
const MESSAGE_FRAMES: c_uint = 300;

pub const JOYPAD: c_uint = 1;
pub const MOUSE: c_uint = 2;
pub const KEYBOARD: c_uint = 3;
pub const ANALOG: c_uint = 5;
pub const POINTER: c_uint = 6;

/// Both a variable (key and value) and, as the pair of nulls, the end of a list of them.
#[repr(C)]
struct Variable(*const c_char, *const c_char);

/// Both a message (text and frames) and a kind of controller (name and device).
#[repr(C)]
struct Numbered(*const c_char, c_uint);

/// The kinds of controller that one port takes, and their count.
#[repr(C)]
struct Port(*const Numbered, c_uint);

/// A port, a device, an index and a button, and what the button is for.
#[repr(C)]
struct Descriptor([c_uint; 4], *const c_char);

#[derive(Clone, Copy)]
pub struct Frontend {
    pub environment: Option<Environment>,
    pub video: Option<Video>,
    pub audio: Option<Audio>,
    pub poll: Option<Poll>,
    pub state: Option<State>,
    /// The kind of controller in each port.
    pub devices: [c_uint; SEATS as usize],
}

// SAFETY, for every call below: the front end gave these functions for these
// arguments, and each command is passed the type that libretro.h names for it.
impl Frontend {
    pub const NONE: Self = Self {
        environment: None,
        video: None,
        audio: None,
        poll: None,
        state: None,
        devices: [JOYPAD; _],
    };

    unsafe fn ask<T>(&self, command: c_uint, data: *mut T) -> bool {
        self.environment.is_some_and(|environment| unsafe { environment(command, data.cast()) })
    }

    /// Each option is a key, and then its title and values: `Title; first|second`.
    pub fn introduce(&self, options: &[(&CStr, &'static CStr)]) {
        let given = options.iter().map(|(key, values)| Variable(key.as_ptr(), values.as_ptr()));
        let mut variables: Vec<_> = given.chain([Variable(ptr::null(), ptr::null())]).collect();
        const KINDS: &[Numbered] =
            &[Numbered(c"RetroPad".as_ptr(), JOYPAD), Numbered(c"Keyboard".as_ptr(), KEYBOARD)];
        let port = |kinds| Port(KINDS.as_ptr(), kinds);
        let mut ports = [port(2), port(1), port(1), port(1), Port(ptr::null(), 0)];
        unsafe {
            self.ask(SET_SUPPORT_NO_GAME, &mut true);
            self.ask(SET_VARIABLES, variables.as_mut_ptr());
            self.ask(SET_CONTROLLER_INFO, &mut ports);
        }
    }

    pub fn describe_buttons(&self, buttons: impl Iterator<Item = (c_uint, &'static CStr)>) {
        let on_each_port = |(id, name): (_, &'static CStr)| {
            (0..SEATS.into()).map(move |port| Descriptor([port, JOYPAD, 0, id], name.as_ptr()))
        };
        let mut all: Vec<_> = buttons.flat_map(on_each_port).collect();
        all.push(Descriptor([0; 4], ptr::null()));
        unsafe { self.ask(SET_INPUT_DESCRIPTORS, all.as_mut_ptr()) };
    }

    pub fn take_xrgb8888(&self) -> bool {
        unsafe { self.ask(SET_PIXEL_FORMAT, &mut { XRGB8888 }) }
    }

    pub fn option(&self, key: &CStr) -> Option<String> {
        let mut variable = Variable(key.as_ptr(), ptr::null());
        let found = unsafe { self.ask(GET_VARIABLE, &mut variable) } && !variable.1.is_null();
        found.then(|| unsafe { CStr::from_ptr(variable.1) }.to_string_lossy().into_owned())
    }

    pub fn save_folder(&self) -> Option<PathBuf> {
        let mut path = ptr::null::<c_char>();
        let found = unsafe { self.ask(GET_SAVE_DIRECTORY, &mut path) } && !path.is_null();
        let path =
            found.then(|| unsafe { CStr::from_ptr(path) }).filter(|path| !path.is_empty())?;
        #[cfg(unix)]
        let path: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(path.to_bytes());
        #[cfg(not(unix))]
        let path = path.to_str().ok()?;
        Some(path.into())
    }

    pub fn motor(&self) -> Option<Motor> {
        let mut motor = None;
        if unsafe { self.ask(GET_RUMBLE_INTERFACE, &mut motor) } { motor } else { None }
    }

    /// Tells the player, on the screen and in the log.
    pub fn warn(&self, message: &str) {
        let text = CString::new(message.replace('\0', " ")).unwrap_or_default();
        let mut log = None::<Log>;
        unsafe {
            self.ask(SET_MESSAGE, &mut Numbered(text.as_ptr(), MESSAGE_FRAMES));
            if let (true, Some(log)) = (self.ask(GET_LOG_INTERFACE, &mut log), log) {
                log(LOG_WARNING, c"%s\n".as_ptr(), text.as_ptr());
            }
        }
    }

    pub fn shut_down(&self) {
        unsafe { self.ask(SHUTDOWN, ptr::null_mut::<c_void>()) };
    }

    pub fn poll(&self) {
        self.poll.inspect(|poll| unsafe { poll() });
    }

    pub fn read(&self, port: u8, device: c_uint, index: c_uint, id: c_uint) -> i16 {
        self.state.map_or(0, |state| unsafe { state(port.into(), device, index, id) })
    }

    pub fn show(&self, pixels: &[u32], width: u32) {
        let height = pixels.len() as u32 / width;
        if let Some(video) = self.video {
            unsafe { video(pixels.as_ptr().cast(), width, height, width as usize * 4) };
        }
    }

    /// Plays samples that are left and right by turns.
    pub fn play(&self, mut samples: &[i16]) {
        while let Some(audio) = self.audio.filter(|_| !samples.is_empty()) {
            match unsafe { audio(samples.as_ptr(), samples.len() / 2) } {
                0 => return,
                taken => samples = samples.get(taken.saturating_mul(2)..).unwrap_or_default(),
            }
        }
    }
}
