//! File formats, read into and written from `gfx` values.

#[cfg(feature = "bdf")]
mod bdf;
#[cfg(feature = "png")]
mod png;
