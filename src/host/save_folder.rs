//! Saves as files in a folder.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{format, string::String, string::ToString, vec::Vec};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::platform::files;
use super::{system, warn};
use crate::{Error, Files, Storage};

const EXTENSION: &str = ".save";
const MAX_BYTES: u64 = 16 << 20;
/// Whatever a name holds, it stays one file name on every system.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// A [`Storage`] that keeps each save in a file `NAME.save`, replaced atomically.
///
/// The folder is made when something is first saved. Files of other kinds in it
/// are not read. In a page the files are items of local storage, keyed by their paths.
#[derive(Debug)]
pub struct SaveFolder {
    folder: PathBuf,
    /// The saves that were read or written. Any other that is found in the way is kept aside.
    seen: BTreeSet<String>,
}

impl SaveFolder {
    /// Saves in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), seen: BTreeSet::new() }
    }

    /// Saves in a folder of the game's own within the user's data folder:
    /// "My Game" has `~/.local/share/my-game` on Linux.
    ///
    /// # Errors
    /// The user has no home folder.
    pub fn of_game(name: &str) -> Result<Self, Error> {
        let data = files::data_folder().ok_or_else(|| system("the user has no data folder"))?;
        Ok(Self::new(data.join(super::file_stem(name))))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{}{EXTENSION}", utf8_percent_encode(name, ESCAPED)))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for path in files::list(&self.folder)? {
            let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(EXTENSION));
            let name = stem.map(|stem| percent_decode_str(stem).decode_utf8_lossy().into_owned());
            names.extend(name.filter(|name| self.path(name) == path));
        }
        Ok(names)
    }

    /// Moves away a file that the game has not read, before its name is used.
    fn make_way(&mut self, name: &str) -> Result<PathBuf, Error> {
        let path = self.path(name);
        if !self.seen.contains(name) && files::exists(&path) {
            let place = self.keep_aside(name)?;
            warn(format_args!("the save {name} was not read; it is kept as {place}"));
        }
        self.seen.insert(name.into());
        Ok(path)
    }
}

impl Storage for SaveFolder {
    /// What cannot be read is left out, with a warning.
    fn load(&mut self) -> Result<Files, Error> {
        let names = self.names().unwrap_or_else(|cause| {
            if cause.kind() != ErrorKind::NotFound {
                warn(Error::from(cause).in_file(&self.folder));
            }
            Vec::new()
        });
        let mut saves = Files::new();
        for name in names {
            let path = self.path(&name);
            if let Ok(bytes) = read(&path).map_err(about(&path)).map_err(warn) {
                saves.insert(name, bytes);
            }
        }
        self.seen = saves.keys().cloned().collect();
        Ok(saves)
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let path = self.make_way(name)?;
        check_length(bytes.len() as u64)
            .and_then(|()| files::write(&path, bytes))
            .map_err(about(&path))
    }

    fn remove(&mut self, name: &str) -> Result<(), Error> {
        let path = self.make_way(name)?;
        if files::exists(&path) { files::remove(&path).map_err(about(&path)) } else { Ok(()) }
    }

    fn keep_aside(&mut self, name: &str) -> Result<String, Error> {
        let path = self.path(name);
        let aside = first_free(|number| path.with_added_extension(format!("kept-{number}")));
        files::rename(&path, &aside).map_err(about(&path))?;
        Ok(aside.display().to_string())
    }

    fn export(&mut self, file_name: &str, bytes: &[u8]) -> Result<(), Error> {
        if Path::new(file_name).file_name().is_none_or(|plain| plain != file_name) {
            return Err(system("that is not the name of a file alone"));
        }
        let (stem, extension) = file_name.split_at(file_name.rfind('.').unwrap_or(file_name.len()));
        let path = first_free(|number| match number {
            1 => self.folder.join(file_name),
            _ => self.folder.join(format!("{stem}-{number}{extension}")),
        });
        files::hand_over(&path, bytes).map_err(about(&path))
    }
}

fn about(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::from(cause).in_file(path)
}

fn first_free(path: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(path).find(|path| !files::exists(path)).unwrap_or_default()
}

fn check_length(bytes: u64) -> io::Result<()> {
    if bytes > MAX_BYTES {
        return Err(io::Error::other(format!("{bytes} bytes is past the limit of 16 MiB")));
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    check_length(files::length(path)?)?;
    files::read(path)
}
