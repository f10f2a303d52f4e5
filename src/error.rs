//! The one error type.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, string::String};
use core::fmt;

use crate::geom::Rect;

/// What was expected and what came. `Debug` prints the same sentence as
/// `Display`, so that an error returned from `main` reads well.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An image or canvas is past the limits of 16,384 pixels a side and 2^26 in all.
    TooLarge {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// A buffer does not hold the pixels that it is said to.
    BufferLength {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
        /// The bytes that this size needs.
        needed: usize,
        /// The bytes given.
        given: usize,
    },
    /// Rows would overlap, because the stride is less than the width.
    Stride {
        /// The width in pixels.
        width: u32,
        /// The stride in pixels.
        stride: u32,
    },
    /// A grid or clip rectangle is empty or reaches outside its image.
    DoesNotFit {
        /// The pixels asked for.
        region: Rect,
        /// The image's width.
        width: u32,
        /// The image's height.
        height: u32,
    },
    /// A tile layer was not given one tile for each cell of its grid.
    TileCount {
        /// The cells in the grid.
        cells: usize,
        /// The tiles given.
        tiles: usize,
    },
    /// Data is not what its format or its use requires.
    #[cfg(feature = "alloc")]
    Invalid {
        /// What it was taken for, such as `"PNG"`.
        what: &'static str,
        /// What is wrong with it.
        cause: String,
    },
    /// The operating system refused something.
    #[cfg(feature = "alloc")]
    System(String),
    /// No window can be opened, for this reason.
    #[cfg(feature = "alloc")]
    NoDisplay(String),
    /// Another error, and the file that it is about.
    #[cfg(feature = "alloc")]
    File {
        /// The file's path.
        path: String,
        /// What went wrong with it.
        cause: Box<Error>,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { width, height } => write!(
                f,
                "{width}x{height} pixels is too large: the limit is 16384 a side and 67108864 in all"
            ),
            Self::BufferLength { width, height, needed, given } => {
                let fault = if given < needed { "short" } else { "long" };
                write!(
                    f,
                    "the buffer is too {fault}: {width}x{height} pixels need {needed} bytes, but it has {given}"
                )
            }
            Self::Stride { width, stride } => {
                write!(f, "a stride of {stride} pixels is less than the width of {width}")
            }
            Self::DoesNotFit { region: Rect { x, y, w, h }, width, height } => {
                write!(
                    f,
                    "a region of {w}x{h} at ({x}, {y}) does not fit an image of {width}x{height}"
                )
            }
            Self::TileCount { cells, tiles } => {
                write!(f, "a grid of {cells} cells needs as many tiles, but got {tiles}")
            }
            #[cfg(feature = "alloc")]
            Self::Invalid { what, cause } => write!(f, "invalid {what}: {cause}"),
            #[cfg(feature = "alloc")]
            Self::System(cause) => f.write_str(cause),
            #[cfg(feature = "alloc")]
            Self::NoDisplay(cause) => write!(f, "no display to open a window on: {cause}"),
            #[cfg(feature = "alloc")]
            Self::File { path, cause } => write!(f, "{path}: {cause}"),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A page has no standard error, so this is all that is seen of an error from `main`.
        #[cfg(all(feature = "window", target_family = "wasm"))]
        web_sys::console::error_1(&alloc::format!("{self}").into());
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}

#[cfg(feature = "std")]
impl Error {
    /// This error, as one about a file.
    pub fn in_file(self, path: impl AsRef<std::path::Path>) -> Self {
        Self::File { path: alloc::format!("{}", path.as_ref().display()), cause: Box::new(self) }
    }
}

#[cfg(feature = "std")]
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::System(alloc::format!("{error}"))
    }
}
