//! C's pointers as references. Each function checks all that can be checked, and
//! trusts its caller only that the memory is there and is not in other use.

use std::ffi::{CStr, c_char};
use std::{ptr, slice};

use crate::status::{Result, bg_status, guard, refuse};

#[inline(always)]
fn check<T>(pointer: *const T, name: &str) -> Result {
    if pointer.is_null() {
        refuse!(BG_ERROR_NULL, "{name} is NULL");
    }
    if !pointer.is_aligned() {
        refuse!(BG_ERROR_ALIGNMENT, "{name} is not aligned to {} bytes", align_of::<T>());
    }
    Ok(())
}

#[inline(always)]
pub unsafe fn borrow<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    check(pointer, name).map(|()| unsafe { &*pointer })
}

#[inline(always)]
pub unsafe fn borrow_mut<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut T> {
    check(pointer, name).map(|()| unsafe { &mut *pointer })
}

#[inline(always)]
pub unsafe fn optional<'a, T>(pointer: *const T, name: &str) -> Result<Option<&'a T>> {
    if pointer.is_null() { Ok(None) } else { unsafe { borrow(pointer, name) }.map(Some) }
}

/// Where `count` values start, as a slice may have it: never null.
#[inline(always)]
pub fn span<T>(start: *const T, count: usize, name: &str) -> Result<*const T> {
    if count == 0 {
        return Ok(ptr::dangling());
    }
    check(start, name)?;
    if count > isize::MAX as usize / size_of::<T>() {
        refuse!(BG_ERROR_SIZE, "no memory can hold a length of {count} for {name}");
    }
    Ok(start)
}

#[inline(always)]
pub unsafe fn array<'a, T>(start: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    span(start, count, name).map(|start| unsafe { slice::from_raw_parts(start, count) })
}

pub unsafe fn utf8<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    check(text, name)?;
    match unsafe { CStr::from_ptr(text) }.to_str() {
        Ok(text) => Ok(text),
        Err(error) => refuse!(BG_ERROR_DATA, "{name} is not UTF-8 at byte {}", error.valid_up_to()),
    }
}

/// A struct of options whose first field is its size, which shows that it began as `defaults`.
#[inline(always)]
pub unsafe fn options<'a, T>(pointer: *const T, name: &str, defaults: &str) -> Result<&'a T> {
    check(pointer, name)?;
    if unsafe { pointer.cast::<usize>().read() } != size_of::<T>() {
        refuse!(BG_ERROR_VALUE, "{name} did not start from this version's {defaults}()");
    }
    Ok(unsafe { &*pointer })
}

/// Stores a result in memory that may never have been written.
pub unsafe fn answer<T>(out: *mut T, name: &str, value: impl FnOnce() -> Result<T>) -> bg_status {
    guard(|| {
        check(out, name)?;
        value().map(|value| unsafe { out.write(value) })
    })
}

/// Hands C a new handle, or null.
pub unsafe fn create<T>(
    out: *mut *mut T,
    name: &str,
    make: impl FnOnce() -> Result<T>,
) -> bg_status {
    unsafe {
        answer(out, name, || {
            out.write(ptr::null_mut());
            make().map(|made| Box::into_raw(Box::new(made)))
        })
    }
}

pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() && handle.is_aligned() {
        drop(unsafe { Box::from_raw(handle) });
    }
}
