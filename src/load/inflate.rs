//! Decompression that stops at the size that a header promised.

use alloc::{format, string::String, vec::Vec};
use std::io::Read;

/// Reads exactly `len` bytes from a decompressor. The size must be within the limits.
pub(super) fn exactly(stream: impl Read, len: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::with_capacity(len + 1);
    match stream.take(len as u64 + 1).read_to_end(&mut bytes) {
        Err(error) => Err(format!("its compressed data is damaged: {error}")),
        Ok(read) if read < len => {
            Err(format!("its data has {read} bytes, and its size needs {len}"))
        }
        Ok(read) if read > len => {
            Err(format!("its data has more than the {len} bytes of its size"))
        }
        Ok(_) => Ok(bytes),
    }
}
