//! The peers. Each offers every set-up that could be its best for a job.
//!
//! What the C libraries allocate is freed when a job's contenders are dropped.

mod pixman;
mod plain;
mod sdl;
mod skia;

use std::ffi::c_void;

use crate::job::{Contender, Job};

pub const NAMES: [&str; 4] = [sdl::NAME, pixman::NAME, skia::NAME, plain::NAME];

/// `frame` must be the buffer that is later passed to each contender.
pub fn contenders<'a>(job: &'a Job, frame: *mut u8) -> Vec<Contender<'a>> {
    let mut all = sdl::contenders(job, frame);
    all.extend(pixman::contenders(job, frame));
    all.extend(skia::contender(job));
    all.extend(plain::contender(job));
    all
}

pub fn versions() -> String {
    format!("{}, {}", sdl::version(), pixman::version())
}

type Handle = *mut c_void;

/// A C object, and the function that frees it.
struct Owned(Handle, unsafe extern "C" fn(Handle));

impl Owned {
    fn new(handle: Handle, free: unsafe extern "C" fn(Handle)) -> Self {
        assert!(!handle.is_null(), "a peer refused to make an object");
        Self(handle, free)
    }

    fn get(&self) -> Handle {
        self.0
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: the handle came from the library that `free` belongs to, and is freed once.
        unsafe { (self.1)(self.0) }
    }
}
