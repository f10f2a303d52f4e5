//! The per-tick snapshot of every device, actions, and the focus on boards.

mod action;
mod board;
mod control;
mod cursor;
mod event;
mod state;

pub use action::Action;
pub(crate) use action::Bindings;
pub use board::{Area, Board, Gesture};
pub use control::{Axis, Control, Device, Key, Mouse, Pad};
pub use cursor::Cursor;
pub use event::{Event, SEATS};
pub use state::Input;
