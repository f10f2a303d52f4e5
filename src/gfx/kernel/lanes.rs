//! Loads, stores and lane masks that are safe at the end of a buffer.

use fearless_simd::prelude::*;

const WIDEST: usize = 64;

/// The bytes in a vector.
#[inline(always)]
pub const fn width<S: Simd>() -> usize {
    S::u8s::LEN
}

/// The 32-bit lanes in a vector.
#[inline(always)]
pub const fn count<S: Simd>() -> usize {
    S::u32s::LEN
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: u32) -> S::u32s {
    S::u32s::splat(simd, value)
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub fn indexes<S: Simd>(simd: S) -> S::u32s {
    const INDEXES: [u32; WIDEST / 4] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    S::u32s::from_slice(simd, &INDEXES[..count::<S>()])
}

/// A vector whose first `bytes` bytes are all ones, and the rest zero.
#[inline(always)]
pub fn first<S: Simd>(simd: S, bytes: usize) -> S::u32s {
    static EDGE: [[u8; WIDEST]; 2] = [[255; WIDEST], [0; WIDEST]];
    let start = WIDEST - bytes.min(WIDEST);
    S::u8s::from_slice(simd, &EDGE.as_flattened()[start..start + width::<S>()]).bitcast()
}

/// `new` where the mask's bits are set, and `old` elsewhere.
#[inline(always)]
pub fn merge<S: Simd>(mask: S::u32s, new: S::u32s, old: S::u32s) -> S::u32s {
    (new & mask) | (old & !mask)
}

/// The vector at a byte offset, with zeros past the end.
#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> S::u32s {
    load_part(simd, bytes, at, width::<S>())
}

/// A vector that starts with `len` bytes from a byte offset. `len` should be a constant.
#[inline(always)]
pub fn load_part<S: Simd>(simd: S, bytes: &[u8], at: usize, len: usize) -> S::u32s {
    let mut vector = S::u8s::splat(simd, 0);
    match bytes.get(at..at + len) {
        Some(whole) => vector.as_mut_slice()[..len].copy_from_slice(whole),
        None => vector.as_mut_slice()[..len].copy_from_slice(&load_end(bytes, at)[..len]),
    }
    vector.bitcast()
}

/// Stores as much of a vector as the buffer has room for.
#[inline(always)]
pub fn store<S: Simd>(bytes: &mut [u8], at: usize, vector: S::u32s) {
    store_part::<S>(bytes, at, width::<S>(), vector);
}

/// Stores the first `len` bytes of a vector. `len` should be a constant.
#[inline(always)]
pub fn store_part<S: Simd>(bytes: &mut [u8], at: usize, len: usize, vector: S::u32s) {
    let vector: S::u8s = vector.bitcast();
    match bytes.get_mut(at..at + len) {
        Some(whole) => whole.copy_from_slice(&vector.as_slice()[..len]),
        None => {
            // Through a copy, so that the vector itself can stay in a register.
            let mut copy = [0; WIDEST];
            copy[..len].copy_from_slice(&vector.as_slice()[..len]);
            store_end(bytes, at, &copy);
        }
    }
}

#[cold]
#[inline(never)]
fn load_end(bytes: &[u8], at: usize) -> [u8; WIDEST] {
    let mut padded = [0; WIDEST];
    let end = bytes.get(at..).unwrap_or_default();
    padded[..end.len()].copy_from_slice(end);
    padded
}

#[cold]
#[inline(never)]
fn store_end(bytes: &mut [u8], at: usize, vector: &[u8; WIDEST]) {
    let end = bytes.get_mut(at..).unwrap_or_default();
    end.copy_from_slice(&vector[..end.len()]);
}
