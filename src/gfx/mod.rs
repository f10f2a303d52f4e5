//! The blitter: pixel formats, canvases, sprites, shapes, text and tile maps.
//!
//! The public types are generic over the format only at their surface. Under
//! it they all become a `Target` and `Pixels`, so the kernels are compiled
//! once, here, at this crate's optimisation level rather than the game's.

#[cfg(target_endian = "big")]
compile_error!("blitgrid's kernels assume a little-endian processor");

#[cfg(feature = "alloc")]
mod atlas;
mod bitmap;
mod blit;
#[cfg(feature = "alloc")]
mod buffer;
mod canvas;
mod dirty;
#[cfg(feature = "embedded-graphics")]
mod embedded;
mod font;
mod format;
#[cfg(feature = "alloc")]
mod image;
mod kernel;
mod mapping;
mod options;
mod paint;
mod palette;
mod pen;
mod shape;
#[cfg(feature = "alloc")]
mod sheet;
mod simd;
mod slide;
mod source;
#[cfg(feature = "alloc")]
mod sprite;
mod strips;
#[cfg(feature = "alloc")]
mod surface;
#[cfg(feature = "alloc")]
mod tag;
mod target;
mod text;
mod tile;
#[cfg(feature = "alloc")]
mod tile_map;
mod tileset;
mod typeset;

pub use bitmap::Bitmap;
pub use canvas::Canvas;
#[cfg(feature = "embedded-graphics")]
pub use embedded::EmbeddedFormat;
pub use format::{Format, Indexed8, Rgb565, Rgb565Be, Rgba8, Xrgb8888};
pub use options::{Blit, Orientation};
pub use paint::Paint;
pub use palette::Palette;
pub use simd::Simd;
pub use slide::Slide;
pub use source::Source;
pub use strips::{Strip, Strips};
pub use text::text_bounds;
pub use tile::{Tile, TileLayer};
pub use tileset::{BitmapSheet, Tileset};
pub use typeset::{Font, TextStyle};
#[cfg(feature = "alloc")]
pub use {
    atlas::{Atlas, Slice, SliceKey},
    tag::Tag,
};
#[cfg(feature = "alloc")]
pub use {image::Image, sheet::Sheet, sprite::Sprite, surface::Surface, tile_map::TileMap};

#[cfg(any(
    feature = "aseprite",
    feature = "atlas",
    feature = "bdf",
    feature = "gif",
    feature = "tiled"
))]
pub(crate) use format::MAX_PIXELS;
#[cfg(feature = "png")]
pub(crate) use format::check_size;
#[cfg(feature = "bdf")]
pub(crate) use typeset::{FontBuilder, Metrics};
#[cfg(feature = "bake")]
pub(crate) use {
    format::{Layout, MAX_SIDE},
    tag::played_millis,
};
