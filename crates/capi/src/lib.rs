//! blitgrid's blitter as a C library.
//!
//! `include/blitgrid.h` is the manual, and states what each function needs of its
//! pointers. Names here are the header's, and a test holds the two to each other.

#![allow(non_camel_case_types, reason = "the types have the header's names")]

#[macro_use]
mod formats;

mod blit;
mod canvas;
mod pointers;
mod shapes;
mod sheet;
mod status;
mod text;
mod values;
