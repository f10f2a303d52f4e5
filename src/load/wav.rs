//! WAV files.
//!
//! `hound` is not used: it loses its place after a chunk of odd length, which
//! is what an editor's title or comment often is.

use alloc::{format, string::String, vec::Vec};

use crate::{Error, Sample};

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The real encoding follows, at the start of a GUID.
const EXTENSIBLE: u16 = 0xfffe;
/// Programs that write to a pipe cannot go back to fill in the length, and give about 2 or 4 GiB.
const UNKNOWN_LENGTH: u32 = 0x7fff_0000;

impl Sample {
    /// Reads a WAV file of 8, 16, 24 or 32-bit integers or of floats. Deeper
    /// samples keep their top 16 bits.
    ///
    /// # Errors
    /// It is cut off, damaged or compressed, or as for [`new`](Self::new).
    pub fn from_wav(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (rate, channels, samples) =
            read(bytes.as_ref()).map_err(|cause| Error::Invalid { what: "WAV file", cause })?;
        Self::new(rate, channels, samples)
    }
}

fn read(bytes: &[u8]) -> Result<(u32, u16, Vec<i16>), String> {
    let (format, data) = chunks(bytes)?;
    let field = |at: usize| match format.get(at..at + 2) {
        Some(&[low, high]) => Ok(u16::from_le_bytes([low, high])),
        _ => Err("its fmt chunk is too short"),
    };
    let encoding = if field(0)? == EXTENSIBLE { field(24)? } else { field(0)? };
    let (channels, rate) = (field(2)?, u32::from(field(4)?) | u32::from(field(6)?) << 16);
    let (frame, bits) = (usize::from(field(12)?), field(14)?);
    let width = usize::from(bits.div_ceil(8));
    let convert: fn(&[u8]) -> Vec<i16> = match (encoding, width) {
        (PCM, 1) => |data| each(data, |[byte]| (i16::from(byte) - 128) << 8),
        (PCM, 2) => |data| each(data, i16::from_le_bytes),
        (PCM, 3) => |data| each(data, |[_, low, high]| i16::from_le_bytes([low, high])),
        (PCM, 4) => |data| each(data, |[_, _, low, high]| i16::from_le_bytes([low, high])),
        (FLOAT, 4) => |data| each(data, |bytes| (f32::from_le_bytes(bytes) * 32768.0) as i16),
        (FLOAT, 8) => |data| each(data, |bytes| (f64::from_le_bytes(bytes) * 32768.0) as i16),
        (PCM | FLOAT, _) => return Err(format!("samples of {bits} bits are not read")),
        _ => return Err(format!("it is compressed (format {encoding}): save it as PCM")),
    };
    Sample::check(rate, channels, (data.len() / width) as u64)?;
    if frame != width * usize::from(channels) {
        return Err(format!("{channels} samples of {bits} bits are no frame of {frame} bytes"));
    }
    Ok((rate, channels, convert(&data[..data.len() - data.len() % frame])))
}

fn each<const WIDTH: usize>(data: &[u8], convert: impl Fn([u8; WIDTH]) -> i16) -> Vec<i16> {
    data.as_chunks().0.iter().copied().map(convert).collect()
}

/// The contents of the `fmt ` and `data` chunks.
fn chunks(bytes: &[u8]) -> Result<(&[u8], &[u8]), &'static str> {
    let [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', rest @ ..] = bytes else {
        return Err("it does not begin with RIFF and WAVE");
    };
    let (mut rest, mut format, mut data) = (rest, None, None);
    loop {
        if let Some(both) = format.zip(data) {
            return Ok(both);
        }
        let (&[name @ .., a, b, c, d], after) =
            rest.split_first_chunk::<8>().ok_or("it ends with no fmt or no data chunk")?;
        let length = u32::from_le_bytes([a, b, c, d]);
        let streamed = (&name == b"data" && length >= UNKNOWN_LENGTH).then_some(after);
        let contents = after.get(..length as usize).or(streamed).ok_or("it is cut off")?;
        match &name {
            b"fmt " => format = Some(contents),
            b"data" => data = Some(contents),
            _ => {}
        }
        rest = after.get(contents.len().next_multiple_of(2)..).unwrap_or_default();
    }
}
