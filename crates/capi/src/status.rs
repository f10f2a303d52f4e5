//! Error codes, their messages, and the guard that keeps panics from C.

use std::cell::Cell;
use std::ffi::c_char;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use blitgrid::Error;

pub type bg_status = i32;
pub const BG_OK: bg_status = 0;
pub const BG_ERROR_NULL: bg_status = 1;
pub const BG_ERROR_ALIGNMENT: bg_status = 2;
pub const BG_ERROR_SIZE: bg_status = 3;
pub const BG_ERROR_VALUE: bg_status = 4;
pub const BG_ERROR_FORMAT: bg_status = 5;
pub const BG_ERROR_INDEX: bg_status = 6;
pub const BG_ERROR_DATA: bg_status = 7;
pub const BG_ERROR_OVERLAP: bg_status = 8;
pub const BG_ERROR_INTERNAL: bg_status = 9;

const MESSAGE_BYTES: usize = 256;

thread_local! {
    /// With no destructor, so that the library can be unloaded while threads live.
    static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// A code whose message has been left for `bg_last_error`.
pub struct Failure(bg_status);

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    #[cold]
    pub fn new(status: bg_status, message: impl Display) -> Self {
        let (message, mut bytes) = (message.to_string(), [0; MESSAGE_BYTES]);
        let length = message.floor_char_boundary(MESSAGE_BYTES - 1);
        bytes[..length].copy_from_slice(&message.as_bytes()[..length]);
        MESSAGE.set(bytes);
        Self(status)
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Invalid { what, .. } if what != "sheet" => BG_ERROR_DATA,
            _ => BG_ERROR_SIZE,
        };
        Self::new(status, error)
    }
}

/// Returns a failure. The message is put together out of line, so that the calls
/// that succeed keep their arguments in registers.
macro_rules! refuse {
    ($status:ident, $($message:tt)*) => {
        return Err($crate::status::out_of_line(move || {
            $crate::status::Failure::new($crate::status::$status, format_args!($($message)*))
        }))
    };
}
pub(crate) use refuse;

#[cold]
#[inline(never)]
pub fn out_of_line(failure: impl FnOnce() -> Failure) -> Failure {
    failure()
}

/// Runs the body of an exported function.
#[inline(always)]
pub fn guard(body: impl FnOnce() -> Result) -> bg_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => BG_OK,
        Ok(Err(Failure(status))) => status,
        Err(panic) => {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            let cause = owned.or(panic.downcast_ref().copied()).unwrap_or("a panic");
            Failure::new(BG_ERROR_INTERNAL, format_args!("a bug in blitgrid: {cause}")).0
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn bg_last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_error() -> String {
        // SAFETY: the message always ends in a zero.
        unsafe { std::ffi::CStr::from_ptr(bg_last_error()) }.to_str().unwrap().into()
    }

    #[test]
    fn a_panic_becomes_a_code_and_a_message() {
        assert_eq!(guard(|| panic!("row {} of 2", "three".len())), BG_ERROR_INTERNAL);
        assert_eq!(last_error(), "a bug in blitgrid: row 5 of 2");
    }

    #[test]
    fn a_long_message_is_cut_between_characters_and_stays_in_its_thread() {
        guard(|| Err(Failure::new(BG_ERROR_DATA, "é".repeat(200))));
        assert_eq!(last_error(), "é".repeat(127));
        assert_eq!(std::thread::spawn(last_error).join().unwrap(), "");
    }
}
