//! The vector loops. Each is written once and compiled for every SIMD level.
//!
//! No loop has a scalar tail. A vector that hangs over the end of a row writes
//! back what it read there, and one that hangs over the end of the buffer takes
//! a cold path in `lanes`.

pub mod brush;
mod codec;
mod lanes;
mod math;
pub mod pipeline;
pub mod rows;
mod sampler;
mod translucent;
