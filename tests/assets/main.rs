//! Loading: sprites, atlases, GIFs and Tiled maps, whole and damaged, and reloading them.

mod animation;
mod aseprite;
mod corpus;
mod damage;
mod files;
mod pictures;
mod reload;
mod tiled;
mod tmxrasterizer;
mod write;

use std::fmt::Debug;
use std::path::PathBuf;

use blitgrid::prelude::*;

/// An empty folder for one test.
fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("assets").join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Loads the first of these files.
fn load<T: Load>(files: &[(&str, &[u8])]) -> Result<T, Error> {
    T::load_with(files[0].0, |name| files.iter().find(|file| file.0 == name).map(|file| file.1))
}

#[track_caller]
fn says<T: Debug>(result: Result<T, Error>, words: &str) {
    let message = result.expect_err(words).to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

const INKS: [(char, Color); 6] = [
    ('.', Color::TRANSPARENT),
    ('r', Color::RED),
    ('g', Color::GREEN),
    ('b', Color::BLUE),
    ('w', Color::WHITE),
    ('k', Color::BLACK),
];

/// An image from rows of letters, with spaces between the rows.
fn picture(rows: &str) -> Image {
    Image::from_ascii(rows, &INKS).unwrap()
}

/// The inverse of [`picture`], with `?` for any other colour.
fn letters(image: &Image) -> String {
    let letter = |&pixel: &[u8; 4]| {
        let color = if pixel[3] == 0 { Color::TRANSPARENT } else { Color::from_bytes(pixel) };
        INKS.iter().find(|ink| ink.1 == color).map_or('?', |ink| ink.0)
    };
    let rows = image.as_bytes().as_chunks().0.chunks(image.width() as usize);
    rows.map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join(" ")
}

fn png(rows: &str) -> Vec<u8> {
    picture(rows).to_png().unwrap()
}
