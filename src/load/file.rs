//! A file being loaded, and its way to the files that it names.

use alloc::{borrow::Cow, format, string::String, vec::Vec};
use core::cell::RefCell;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use crate::{Error, Files};

pub(super) type Read<'a> = dyn Fn(&Path) -> Result<Cow<'a, [u8]>, Error> + 'a;

/// A value that is read from a file. Implement [`decode`](Self::decode) for a
/// type of your own, and it loads, embeds and reloads like the built-in ones.
///
/// ```
/// # use blitgrid::{prelude::*, AssetFile};
/// struct Credits(Vec<String>);
///
/// impl Load for Credits {
///     fn decode(file: &AssetFile) -> Result<Self, Error> {
///         Ok(Self(file.text()?.lines().map(String::from).collect()))
///     }
/// }
/// assert_eq!(Credits::from_bytes(b"Art\r\nMusic")?.0, ["Art", "Music"]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// Every method fails when a file is missing, damaged or past the limits. The
/// error names the file, and each file on the way to it.
pub trait Load: Sized {
    /// Reads the value from a file's contents.
    fn decode(file: &AssetFile) -> Result<Self, Error>;

    /// Reads a file from disk, with the files that it names.
    fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        decode_path(path.as_ref(), &|path| read_disk(path).map(Cow::Owned))
    }

    /// Reads a file that names no other, such as one from `include_bytes!`.
    fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let read = &|_: &Path| Err(missing("bytes alone have no folder to find it in"));
        Self::decode(&AssetFile { path: PathBuf::new(), bytes: bytes.into(), read })
    }

    /// Reads a file, and the files that it names, from a look-up by name.
    fn load_with<'a>(name: &str, files: impl Fn(&str) -> Option<&'a [u8]>) -> Result<Self, Error> {
        decode_path(Path::new(name), &|path| {
            files(&name_of(path)).map(Cow::Borrowed).ok_or_else(|| missing("no such file"))
        })
    }

    /// Like [`load`](Self::load), and also returns every file that it read, under
    /// the names that [`load_with`](Self::load_with) asks for when given the same
    /// path. Passed to [`Setup::file`](crate::Setup::file), they travel with a replay.
    fn gather(path: impl AsRef<Path>) -> Result<(Self, Files), Error> {
        let files = RefCell::new(Files::new());
        let value = decode_path(path.as_ref(), &|path| {
            let bytes = read_disk(path)?;
            files.borrow_mut().insert(name_of(path), bytes.clone());
            Ok(bytes.into())
        })?;
        Ok((value, files.into_inner()))
    }
}

/// What [`Load::decode`] reads from.
pub struct AssetFile<'a> {
    path: PathBuf,
    bytes: Cow<'a, [u8]>,
    read: &'a Read<'a>,
}

impl<'a> AssetFile<'a> {
    /// The file's path, which is empty for [`Load::from_bytes`].
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The contents as text, less any byte order mark.
    ///
    /// # Errors
    /// They are not UTF-8.
    pub fn text(&self) -> Result<&str, Error> {
        let text = str::from_utf8(&self.bytes).map_err(|error| Error::Invalid {
            what: "text",
            cause: format!("byte {} is not UTF-8: save the file as UTF-8", error.valid_up_to()),
        })?;
        Ok(text.trim_start_matches('\u{feff}'))
    }

    /// Loads a file that this one names, by a path from this one's folder with
    /// either kind of slash.
    ///
    /// # Errors
    /// As for [`Load::load`].
    pub fn load<T: Load>(&self, reference: &str) -> Result<T, Error> {
        self.open(reference, T::decode)
    }

    pub(super) fn open<T>(
        &self,
        reference: &str,
        decode: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        Self::with(self.resolve(reference), self.read, decode)
    }

    pub(super) fn resolve(&self, reference: &str) -> PathBuf {
        join(self.path.parent().unwrap_or(Path::new("")), reference)
    }

    fn with<T>(
        path: PathBuf,
        read: &'a Read<'a>,
        decode: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let file = read(&path).map(|bytes| Self { path: path.clone(), bytes, read });
        file.and_then(|file| decode(&file)).map_err(|cause| cause.in_file(path))
    }
}

pub(super) fn decode_path<'a, T: Load>(path: &Path, read: &'a Read<'a>) -> Result<T, Error> {
    AssetFile::with(path.into(), read, T::decode)
}

/// Works `..` out from the names alone, as editors do when they write such paths.
pub(super) fn join(folder: &Path, reference: &str) -> PathBuf {
    let mut path = folder.to_path_buf();
    for part in Path::new(&reference.replace('\\', "/")).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
            part => path.push(part),
        }
    }
    path
}

/// A path as text that is the same on every system.
pub(super) fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

pub(super) fn missing(why: &str) -> Error {
    Error::System(why.into())
}

pub(super) fn read_disk(path: &Path) -> Result<Vec<u8>, Error> {
    let path = on_disk(path);
    // A device or a pipe would be read for ever.
    if !fs::metadata(&path)?.is_file() {
        return Err(io::Error::other("not a regular file").into());
    }
    Ok(fs::read(path)?)
}

/// The path in the letter case that the disk has. Editors on Windows and macOS
/// save whichever case was typed, and their files have to load on Linux too.
pub(super) fn on_disk(path: &Path) -> PathBuf {
    if path.exists() {
        return path.into();
    }
    let mut found = PathBuf::new();
    for part in path {
        let exact = found.join(part).exists();
        let entries = Path::new(".").join(&found).read_dir().into_iter().flatten().flatten();
        let alike =
            entries.map(|entry| entry.file_name()).filter(|it| it.eq_ignore_ascii_case(part));
        match if exact { Some(part.into()) } else { alike.min() } {
            Some(name) => found.push(name),
            None => return path.into(),
        }
    }
    found
}
