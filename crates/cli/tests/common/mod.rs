//! Running the tool in a folder of its own.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(env!("CARGO_CRATE_NAME")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The exit status, and what it wrote to standard error.
pub fn run(folder: &Path, arguments: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blitgrid"));
    let output =
        command.args(arguments.split_terminator(' ')).current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

pub fn assert_fails(folder: &Path, arguments: &str, status: i32, words: &str) {
    let (code, message) = run(folder, arguments);
    assert!(
        code == Some(status) && message.contains(words) && message.lines().count() == 1,
        "{arguments}: {message}"
    );
}
