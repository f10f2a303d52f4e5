//! Looks at a game's files a few times a second, while it runs.

use std::time::Duration;

use super::platform::Instant;
use super::{note, warn};
use crate::Assets;

const PERIOD: Duration = Duration::from_millis(200);

pub(super) struct Watcher {
    assets: Assets,
    due: Instant,
}

impl Watcher {
    pub(super) fn new(assets: Assets) -> Self {
        Self { assets, due: Instant::now() }
    }

    /// Reloads what has changed, if it is time to look. Returns whether anything was replaced.
    pub(super) fn poll(&mut self) -> bool {
        if Instant::now() < self.due {
            return false;
        }
        let results = self.assets.reload();
        self.due = Instant::now() + PERIOD;
        for result in &results {
            match result {
                Ok(name) => note(format_args!("reloaded {name}")),
                Err(cause) => warn(format_args!("keeping the last good version of {cause}")),
            }
        }
        results.iter().any(Result::is_ok)
    }
}
