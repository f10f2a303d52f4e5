//! File formats, read into and written from `gfx` values.

#[cfg(feature = "png")]
mod png;
