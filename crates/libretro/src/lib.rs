//! The blitgrid arcade as a libretro core. It needs no content, and has no save states.
//!
//! The functions that it exports are those of libretro.h, which documents them.

mod controls;
mod frontend;
mod machine;

use std::ffi::{c_char, c_uint, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use blitgrid::{Error, Files};
use blitgrid_arcade::{HEIGHT, WIDTH};
use frontend::{Audio, Environment, Frontend, Poll, State, Video};
use machine::Machine;

static FRONTEND: Mutex<Frontend> = Mutex::new(Frontend::NONE);
static MACHINE: Mutex<Option<Machine>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A copy, since a callback may call the core in turn.
fn frontend() -> Frontend {
    *lock(&FRONTEND)
}

/// Shows the player an error, or a panic, which must not unwind into the front end.
fn attempt<T>(step: impl FnOnce(&Frontend) -> Result<T, Error>) -> Option<T> {
    let frontend = frontend();
    match catch_unwind(AssertUnwindSafe(|| step(&frontend))) {
        Ok(result) => result.inspect_err(|error| frontend.warn(&error.to_string())).ok(),
        Err(_) => {
            frontend.warn("the arcade has stopped on a bug");
            None
        }
    }
}

/// Shuts down if `step` fails or returns true.
fn with_machine(step: impl FnOnce(&mut Machine, &Frontend) -> Result<bool, Error>) {
    let done = lock(&MACHINE).as_mut().map(|machine| attempt(|frontend| step(machine, frontend)));
    if let Some(None | Some(true)) = done {
        frontend().shut_down();
    }
}

#[repr(C)]
struct SystemInfo {
    name: *const c_char,
    version: *const c_char,
    extensions: *const c_char,
    needs_full_path: bool,
    blocks_extraction: bool,
}

#[repr(C)]
struct AvInfo {
    size: [c_uint; 2],
    largest_size: [c_uint; 2],
    aspect_ratio: f32,
    frames_a_second: f64,
    sample_rate: f64,
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    1
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(info: *mut SystemInfo) {
    let own = SystemInfo {
        name: c"blitgrid".as_ptr(),
        version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        extensions: c"".as_ptr(),
        needs_full_path: false,
        blocks_extraction: false,
    };
    unsafe { info.write(own) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(info: *mut AvInfo) {
    let own = AvInfo {
        size: [WIDTH, HEIGHT],
        largest_size: [WIDTH, HEIGHT],
        aspect_ratio: WIDTH as f32 / HEIGHT as f32,
        frames_a_second: machine::FRAMES_A_SECOND.into(),
        sample_rate: machine::SAMPLE_RATE.into(),
    };
    unsafe { info.write(own) };
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(environment: Option<Environment>) {
    lock(&FRONTEND).environment = environment;
    frontend().introduce(&machine::options());
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(video: Option<Video>) {
    lock(&FRONTEND).video = video;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(audio: Option<Audio>) {
    lock(&FRONTEND).audio = audio;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(poll: Option<Poll>) {
    lock(&FRONTEND).poll = poll;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(state: Option<State>) {
    lock(&FRONTEND).state = state;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(port: c_uint, device: c_uint) {
    if let Some(own) = lock(&FRONTEND).devices.get_mut(port as usize) {
        // The higher bits name a variety of the device.
        *own = device & 0xff;
    }
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game(_content: *const c_void) -> bool {
    let machine = attempt(|frontend| {
        if !frontend.take_xrgb8888() {
            return Err(Error::System("the front end cannot show XRGB8888".into()));
        }
        frontend.describe_buttons((0..).zip(controls::BUTTONS.map(|(_, purpose)| purpose)));
        Machine::start(frontend, Files::new())
    });
    machine.map(|machine| lock(&MACHINE).replace(machine)).is_some()
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    with_machine(Machine::run_frame);
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_machine(|machine, frontend| machine.restart(frontend).map(|()| false));
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    *lock(&MACHINE) = None;
}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    retro_unload_game();
    lock(&FRONTEND).devices = Frontend::NONE.devices;
}

/// Every core must export these, though the arcade has no use for them.
macro_rules! unused {
    ($(fn $name:ident($($argument:ty),*) $(-> $result:ty = $value:expr)?;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($(_: $argument),*) $(-> $result)? {
            $($value)?
        }
    )*};
}

unused! {
    fn retro_init();
    fn retro_set_audio_sample(Option<unsafe extern "C" fn(i16, i16)>);
    fn retro_get_region() -> c_uint = 0;
    fn retro_load_game_special(c_uint, *const c_void, usize) -> bool = false;
    fn retro_serialize_size() -> usize = 0;
    fn retro_serialize(*mut c_void, usize) -> bool = false;
    fn retro_unserialize(*const c_void, usize) -> bool = false;
    fn retro_cheat_reset();
    fn retro_cheat_set(c_uint, bool, *const c_char);
    fn retro_get_memory_data(c_uint) -> *mut c_void = ptr::null_mut();
    fn retro_get_memory_size(c_uint) -> usize = 0;
}
