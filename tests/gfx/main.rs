//! The blitter against a plain per-pixel model, at every SIMD level and in every format.

mod blits;
mod corpus;
mod errors;
mod memory;
mod model;
mod pictures;
mod shapes;
mod tiles;
