//! Menus and dialogs, built on boards.

mod ask;
mod menu;
mod paint;

pub use menu::{Choice, Menu};
pub use paint::Style;
