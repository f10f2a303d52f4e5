//! The files of a save folder, on disk.

use std::fs;
pub(crate) use std::fs::{read, remove_file as remove, rename};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::vec::Vec;

use atomic_write_file::AtomicWriteFile;
pub(crate) use dirs::data_dir as data_folder;

pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn length(path: &Path) -> io::Result<u64> {
    Ok(fs::metadata(path)?.len())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Writes a file for the player, and says where.
pub(crate) fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes).inspect(|()| super::note(format_args!("saved {}", path.display())))
}
