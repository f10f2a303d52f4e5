//! The files of a save folder, as items of local storage keyed by their paths.

use std::path::{Path, PathBuf};
use std::{format, io, string::ToString, vec::Vec};

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use web_sys::{HtmlElement, Storage};

use super::{create, thrown, window};

/// Items are text. All that is not printable ASCII is escaped.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

fn storage() -> io::Result<Storage> {
    let storage = window()?.local_storage().map_err(thrown)?;
    storage.ok_or_else(|| io::Error::other("the page has no local storage"))
}

pub(crate) fn data_folder() -> Option<PathBuf> {
    Some("blitgrid".into())
}

pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let storage = storage()?;
    let keys = (0..).map_while(|index| storage.key(index).ok()?).map(PathBuf::from);
    Ok(keys.filter(|path| path.parent() == Some(folder)).collect())
}

pub(crate) fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub(crate) fn length(path: &Path) -> io::Result<u64> {
    Ok(read(path)?.len() as u64)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let item = storage()?.get_item(&path.to_string_lossy()).map_err(thrown)?;
    Ok(percent_decode_str(&item.ok_or(io::ErrorKind::NotFound)?).collect())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let item = percent_encode(bytes, ESCAPED).to_string();
    storage()?.set_item(&path.to_string_lossy(), &item).map_err(thrown)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    storage()?.remove_item(&path.to_string_lossy()).map_err(thrown)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from)?).and_then(|()| remove(from))
}

/// Gives the player a file, as a download.
pub(crate) fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let link = create::<HtmlElement>("a")?;
    let data = format!("data:application/octet-stream,{}", percent_encode(bytes, NON_ALPHANUMERIC));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    link.set_attribute("href", &data).map_err(thrown)?;
    link.set_attribute("download", &name).map_err(thrown)?;
    link.click();
    Ok(())
}
