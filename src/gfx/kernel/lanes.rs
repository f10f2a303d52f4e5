//! Loads, stores and lane masks that are safe at the end of a buffer.

use core::ops::Range;

use fearless_simd::prelude::*;

/// The bytes in the widest vector of any level.
pub const WIDEST: usize = 64;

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

/// The bytes in the narrowest vector that has a shuffle. SSE2 moves a byte at a time, which other ways beat.
pub const SHUFFLING: usize =
    if cfg!(any(target_arch = "aarch64", target_feature = "simd128")) { 16 } else { 32 };

#[inline(always)]
pub const fn has_shuffle<S: Simd>() -> bool {
    width::<S>() >= SHUFFLING
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: u32) -> S::u32s {
    S::u32s::splat(simd, value)
}

/// A vector full of one raw pixel of `SIZE` bytes.
#[inline(always)]
pub fn splat_raw<S: Simd, const SIZE: usize>(simd: S, raw: u32) -> S::u32s {
    match SIZE {
        1 => S::u8s::splat(simd, raw as u8).bitcast(),
        2 => S::u16s::splat(simd, raw as u16).bitcast(),
        _ => splat(simd, raw),
    }
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub fn indexes<S: Simd>(simd: S) -> S::u32s {
    const INDEXES: [u32; WIDEST / 4] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    S::u32s::from_slice(simd, &INDEXES[..count::<S>()])
}

/// Each byte's own index.
#[inline(always)]
pub fn byte_indexes<S: Simd>(simd: S) -> S::u32s {
    indexes(simd) * 0x0404_0404 + 0x0302_0100
}

/// A vector whose first `bytes` bytes are all ones, and the rest zero.
#[inline(always)]
pub fn first<S: Simd>(simd: S, bytes: usize) -> S::u32s {
    static EDGE: [[u8; WIDEST]; 2] = [[255; WIDEST], [0; WIDEST]];
    let start = WIDEST - bytes.min(WIDEST);
    S::u8s::from_slice(simd, &EDGE.as_flattened()[start..start + width::<S>()]).bitcast()
}

/// `new` in the bytes where the mask is all ones, and `old` where it is zero.
#[inline(always)]
pub fn merge<S: Simd>(mask: S::u32s, new: S::u32s, old: S::u32s) -> S::u32s {
    if width::<S>() < WIDEST {
        return (new & mask) | (old & !mask);
    }
    // As a selection, AVX-512 makes it a masked store that never loads `old`.
    mask.bitcast::<S::i8s>()
        .simd_lt(0)
        .select(new.bitcast::<S::u8s>(), old.bitcast::<S::u8s>())
        .bitcast()
}

/// A vector that starts with `bytes`, whose length should be a constant.
#[inline(always)]
pub fn read<S: Simd>(simd: S, bytes: &[u8]) -> S::u32s {
    let mut vector = S::u8s::splat(simd, 0);
    vector.as_mut_slice()[..bytes.len()].copy_from_slice(bytes);
    vector.bitcast()
}

/// Replaces `bytes`, which are a vector or less, with what `change` makes of them.
#[inline(always)]
pub fn update<S: Simd>(simd: S, bytes: &mut [u8], change: impl FnOnce(S::u32s) -> S::u32s) {
    let changed: S::u8s = change(read(simd, bytes)).bitcast();
    bytes.copy_from_slice(&changed.as_slice()[..bytes.len()]);
}

/// `len` bytes from an offset. Offsets are `u32` because then, on a 64-bit
/// processor, the end cannot overflow and the bounds check is one comparison.
#[inline(always)]
pub fn window(at: u32, len: u32) -> Range<usize> {
    at as usize..at as usize + len as usize
}

/// The last vector of `bytes`, and how far before `at` it starts. There must be a whole one.
#[inline(always)]
pub fn last_vector<S: Simd>(simd: S, bytes: &[u8], at: u32) -> (S::u32s, u8) {
    let start = bytes.len() - width::<S>();
    (read(simd, &bytes[start..]), (at as usize - start) as u8)
}

/// The vector at a byte offset, which may run past the end: what lies there is arbitrary.
#[inline(always)]
pub fn read_near_end<S: Simd>(simd: S, bytes: &[u8], at: u32) -> S::u32s {
    if let Some(whole) = bytes.get(window(at, width::<S>() as u32)) {
        read(simd, whole)
    } else if const { has_shuffle::<S>() } && bytes.len() >= width::<S>() {
        // Most borrowed sprites end here, and a copy would stall the load that follows it.
        let (last, early) = last_vector(simd, bytes, at);
        last.swizzle_dyn(byte_indexes(simd).bitcast::<S::u8s>() + early)
    } else {
        read(simd, &copy_end(bytes, at)[..width::<S>()])
    }
}

/// Replaces `len` bytes at an offset, as far as the buffer goes. `len` should be a constant.
#[inline(always)]
pub fn update_near_end<S: Simd>(
    simd: S,
    bytes: &mut [u8],
    at: u32,
    len: usize,
    change: impl FnOnce(S::u32s) -> S::u32s,
) {
    if let Some(whole) = bytes.get_mut(window(at, len as u32)) {
        return update(simd, whole, change);
    }
    let mut end = copy_end(bytes, at);
    update(simd, &mut end[..len], change);
    restore_end(bytes, at, &end);
}

/// One lane, read through memory. Indexing the vector itself makes the compiler
/// keep that lane apart, and put the vector together again at every use.
#[inline(always)]
pub fn lane<S: Simd>(vector: S::u32s, index: usize) -> u32 {
    core::hint::black_box(vector.to_array()).as_ref()[index]
}

/// Maps lanes one at a time, for what no vector instruction does.
#[inline(always)]
pub fn map_lanes<S: Simd>(run: &mut [S::u32s], mut map: impl FnMut(u32) -> u32) {
    for vector in run {
        for lane in vector.as_mut_slice() {
            *lane = map(*lane);
        }
    }
}

/// Evenly spaced pieces of a buffer.
#[derive(Clone, Copy)]
pub struct Walk {
    pub at: u32,
    pub step: u32,
    /// The bytes in a piece: a vector or less, and a constant.
    pub len: usize,
}

impl Walk {
    /// Replaces one piece for each item.
    ///
    /// Pieces past the end of the buffer get a second loop. Inside the first,
    /// even a branch that is never taken would cost it its registers.
    #[inline(always)]
    pub fn update<S: Simd, T>(
        self,
        simd: S,
        bytes: &mut [u8],
        mut items: impl Iterator<Item = T>,
        mut change: impl FnMut(T, S::u32s) -> S::u32s,
    ) {
        // With room for this much, neither the piece nor the step needs a check of its own.
        let (total, step, room) =
            (bytes.len(), self.step as usize, self.len.max(self.step as usize));
        let mut rest = &mut bytes[self.at as usize..];
        while rest.len() >= room {
            let Some(item) = items.next() else { return };
            update(
                simd,
                &mut rest[..self.len],
                #[inline(always)]
                |under| change(item, under),
            );
            rest = &mut rest[step..];
        }
        let mut at = (total - rest.len()) as u32;
        for item in items {
            cold();
            update_near_end(
                simd,
                bytes,
                at,
                self.len,
                #[inline(always)]
                |under| change(item, under),
            );
            at = at.wrapping_add(self.step);
        }
    }
}

/// Marks the branch that calls it as rare.
#[cold]
#[inline(always)]
fn cold() {}

#[cold]
#[inline(never)]
fn copy_end(bytes: &[u8], at: u32) -> [u8; WIDEST] {
    let mut padded = [0; WIDEST];
    let end = bytes.get(at as usize..).unwrap_or_default();
    padded[..end.len()].copy_from_slice(end);
    padded
}

#[cold]
#[inline(never)]
fn restore_end(bytes: &mut [u8], at: u32, padded: &[u8; WIDEST]) {
    let end = bytes.get_mut(at as usize..).unwrap_or_default();
    end.copy_from_slice(&padded[..end.len()]);
}
