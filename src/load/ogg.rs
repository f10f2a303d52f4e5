//! Ogg Vorbis files, decoded whole.
//!
//! `ogg` reads the pages, since it reports a damaged one where Symphonia's
//! reader would pass over it. Symphonia decodes the packets.

use std::{boxed::Box, format, io::Cursor, string::ToString, vec::Vec};

use ogg::{Packet, PacketReader};
use symphonia_codec_vorbis::VorbisDecoder;
use symphonia_core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia_core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia_core::packet::PacketRef;

use super::vorbis_setup;
use crate::{Error, Sample};

type Read<T> = Result<T, Box<dyn core::error::Error>>;

impl Sample {
    /// Decodes an Ogg Vorbis file. A minute of 44.1 kHz stereo takes 10 MB.
    ///
    /// # Errors
    /// It is cut off, damaged or not Vorbis, or as for [`new`](Self::new).
    pub fn from_ogg(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (rate, channels, samples) = read(bytes.as_ref())
            .map_err(|cause| Error::Invalid { what: "Ogg file", cause: cause.to_string() })?;
        Self::new(rate, channels, samples)
    }
}

fn read(bytes: &[u8]) -> Read<(u32, u16, Vec<i16>)> {
    if !bytes.starts_with(b"OggS") {
        return Err("it does not begin with OggS".into());
    }
    let mut packets = PacketReader::new(Cursor::new(bytes));
    let (identity, _comments, setup) =
        (next(&mut packets)?, next(&mut packets)?, next(&mut packets)?);
    let Some(&[_, _, _, _, channels, a, b, c, d, ..]) = identity.data.strip_prefix(b"\x01vorbis")
    else {
        let codec = if identity.data.starts_with(b"Opus") { "Opus" } else { "another codec" };
        return Err(format!("it holds {codec}, and only Vorbis is read").into());
    };
    let (rate, channels) = (u32::from_le_bytes([a, b, c, d]), u16::from(channels));
    let length = frames(bytes)?.saturating_mul(channels.into());
    Sample::check(rate, channels, length)?;
    vorbis_setup::check(setup.data.get(7..).unwrap_or_default(), channels)?;

    let mut parameters = AudioCodecParameters::new();
    parameters
        .for_codec(CODEC_ID_VORBIS)
        .with_extra_data([identity.data, setup.data].concat().into());
    let mut decoder =
        VorbisDecoder::try_new(&parameters, &AudioDecoderOptions::default().gapless(true))?;
    let mut samples = Vec::with_capacity(length as usize);
    while samples.len() < length as usize
        && let Some(packet) = packets.read_packet()?
    {
        if !packet.data.is_empty() {
            let packet = PacketRef::new(0, Default::default(), Default::default(), &packet.data);
            let (decoded, start) = (decoder.decode_ref(&packet)?, samples.len());
            let wanted = (length as usize - start).min(decoded.samples_interleaved());
            samples.resize(start + wanted, 0);
            decoded
                .slice(0..wanted / usize::from(channels))
                .copy_to_slice_interleaved::<i16, _>(&mut samples[start..]);
        }
    }
    Ok((rate, channels, samples))
}

fn next(packets: &mut PacketReader<Cursor<&[u8]>>) -> Read<Packet> {
    match packets.read_packet() {
        Ok(Some(packet)) => Ok(packet),
        Ok(None) | Err(ogg::OggReadError::ReadError(_)) => Err("it is cut off".into()),
        Err(cause) => Err(format!("it is damaged: {cause}").into()),
    }
}

/// The length, which only the last page gives. Going there also checks every page.
fn frames(bytes: &[u8]) -> Read<u64> {
    let mut packets = PacketReader::new(Cursor::new(bytes));
    let stream = next(&mut packets)?.stream_serial();
    loop {
        let packet = next(&mut packets)?;
        let is_last = packet.last_in_stream();
        // What follows the last page may be a tag, which is no matter.
        if packet.stream_serial() != stream || (is_last && next(&mut packets).is_ok()) {
            return Err("it holds several streams".into());
        }
        if is_last {
            return Ok(packet.absgp_page());
        }
    }
}
