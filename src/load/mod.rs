//! File formats, read into and written from `gfx` values.
