//! What the screenshot and GIF keys do.

use std::{format, path::PathBuf};

use super::gif::Gif;
use super::session::Session;
use super::{file_stem, note, warn};
use crate::{Error, Format};

pub(super) fn screenshot<F: Format>(session: &mut Session<F>, title: &str) {
    let path = free_path(title, "png");
    report(session.runner.frame().to_image().save_png(&path), path);
}

pub(super) fn toggle_gif<F: Format>(session: &mut Session<F>, title: &str) {
    match session.gif.take() {
        Some(gif) => {
            let path = gif.path.clone();
            report(gif.finish(&mut session.runner), path);
        }
        None => session.gif = Gif::create(free_path(title, "gif"), session.rate).map_err(warn).ok(),
    }
}

fn report(saved: Result<(), Error>, path: PathBuf) {
    match saved {
        Ok(()) => note(format_args!("saved {}", path.display())),
        Err(cause) => warn(cause),
    }
}

/// The first of `my-game-001.png`, `my-game-002.png`... that the working folder lacks.
fn free_path(title: &str, extension: &str) -> PathBuf {
    let stem = file_stem(title);
    let mut paths =
        (1..u32::MAX).map(|number| PathBuf::from(format!("{stem}-{number:03}.{extension}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}
