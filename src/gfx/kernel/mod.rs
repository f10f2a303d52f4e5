//! The vector loops. Each is written once and compiled for every SIMD level;
//! `scalar` draws the same bytes where there is none.
//!
//! No loop has a scalar tail. A vector that hangs over the end of a row leaves
//! those bytes as they were, and one that hangs over the end of the buffer
//! is left to a second, slower loop.

pub mod batch;
pub mod brush;

mod lanes;
mod math;
mod operator;
pub mod pipeline;
mod rgb565;
pub mod rows;
#[cfg(feature = "alloc")]
pub mod runs;
mod sampler;
pub mod scalar;
pub mod stretch;
mod translucent;

pub use lanes::SHUFFLING;
pub use math::ALPHA;
pub use operator::Choice;
