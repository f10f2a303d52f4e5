//! Shapes. Each becomes spans for its visible rows only, and no pixel is in
//! two spans, so size costs nothing and translucent paint is even.

mod edge;
#[cfg(feature = "alloc")]
mod flood;
mod glow;
mod polygon;
mod rounded;
