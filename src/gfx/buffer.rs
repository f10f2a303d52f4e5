//! Owned bytes that start on a cache line.

use alloc::{boxed::Box, vec};
use core::fmt;
use core::ops::{Deref, DerefMut};

pub(super) const CACHE_LINE: usize = 64;

/// A vector that straddles two cache lines costs two accesses.
pub(super) struct Buffer {
    storage: Box<[u8]>,
    start: u8,
    slack: u8,
}

impl Buffer {
    pub fn zeroed(len: usize) -> Self {
        // A few pixels gain nothing from alignment, and would pay most for it.
        let slack = if len >= 4 * CACHE_LINE { CACHE_LINE - 1 } else { 0 };
        let storage = vec![0; len + slack].into_boxed_slice();
        let start = storage.as_ptr().addr().wrapping_neg() & slack;
        Self { storage, start: start as u8, slack: slack as u8 }
    }

    /// The bytes from an offset on, and perhaps some zeros after them.
    #[inline]
    pub fn tail(&self, from: usize) -> &[u8] {
        &self.storage[usize::from(self.start) + from..]
    }

    #[inline]
    fn range(&self) -> core::ops::Range<usize> {
        usize::from(self.start)..self.storage.len() - usize::from(self.slack - self.start)
    }
}

impl Deref for Buffer {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.storage[self.range()]
    }
}

impl DerefMut for Buffer {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        let range = self.range();
        &mut self.storage[range]
    }
}

impl Clone for Buffer {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl fmt::Debug for Buffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.len())
    }
}
