//! File formats, read into and written from `gfx` values.

#[cfg(feature = "alloc")]
mod ascii;
#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(feature = "std")]
mod assets;
#[cfg(feature = "bdf")]
mod bdf;
#[cfg(feature = "std")]
mod file;
#[cfg(feature = "gif")]
mod gif;
#[cfg(any(feature = "aseprite", feature = "tiled"))]
mod inflate;
#[cfg(feature = "atlas")]
mod json_atlas;
#[cfg(feature = "ogg")]
mod ogg;
#[cfg(feature = "png")]
mod picture;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "std")]
mod sound;
#[cfg(feature = "tiled")]
pub mod tiled;
#[cfg(feature = "ogg")]
mod vorbis_setup;
#[cfg(feature = "wav")]
mod wav;

#[cfg(feature = "aseprite")]
pub use aseprite::Aseprite;
#[cfg(feature = "std")]
pub use {
    assets::{Assets, Live},
    file::{AssetFile, Load},
};
