use std::f64::consts::TAU;
use std::io::Cursor;

use blitgrid::prelude::*;
use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};

/// `sox -n -r 22050 -c 2 tones.wav synth 0.3 sine 440 sine 1000 vol 0.5`, through `oggenc`.
const TONES: &[u8] = include_bytes!("tones.ogg");
const VALUES: [i16; 4] = [0, 0x4000, -0x8000, -0x100];

fn chunk(name: &[u8; 4], contents: &[u8]) -> Vec<u8> {
    let padding = &[0][..contents.len() % 2];
    [name, &(contents.len() as u32).to_le_bytes(), contents, padding].concat()
}

fn format(encoding: u16, channels: u16, bits: u16) -> Vec<u8> {
    let fields = [encoding, channels, 8000, 0, 0, 0, channels * bits / 8, bits];
    fields.map(u16::to_le_bytes).concat()
}

fn wav(format: &[u8], data: &[u8]) -> Vec<u8> {
    let chunks = [chunk(b"fmt ", format), chunk(b"LIST", b"odd"), chunk(b"data", data)];
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

fn plain_wav() -> Vec<u8> {
    wav(&format(1, 2, 16), &VALUES.map(i16::to_le_bytes).concat())
}

fn mutate(rng: &mut Rng, bytes: &mut [u8]) {
    for _ in 0..rng.range(1..4) {
        let at = rng.range(0..bytes.len());
        bytes[at] = [0, 255, bytes[at] ^ 1 << rng.range(0..8)][rng.range(0..3usize)];
    }
}

#[test]
fn every_wav_depth_gives_the_same_samples() {
    let extensible =
        [format(0xfffe, 2, 24), vec![22, 0, 24, 0, 3, 0, 0, 0, 1, 0], vec![0; 14]].concat();
    let wide =
        |zeros| VALUES.map(|value| [&vec![0; zeros][..], &value.to_le_bytes()].concat()).concat();
    let mut streamed = plain_wav();
    streamed[52..56].fill(255);
    for file in [
        plain_wav(),
        streamed,
        [plain_wav(), b"ID3 and whatever".into()].concat(),
        wav(&format(1, 2, 8), &VALUES.map(|value| ((value >> 8) + 128) as u8)),
        wav(&extensible, &wide(1)),
        wav(&format(1, 2, 32), &wide(2)),
        wav(
            &format(3, 2, 32),
            &VALUES.map(|value| (f32::from(value) / 32768.0).to_le_bytes()).concat(),
        ),
        wav(
            &format(3, 2, 64),
            &VALUES.map(|value| (f64::from(value) / 32768.0).to_le_bytes()).concat(),
        ),
    ] {
        assert_eq!(Sample::from_wav(&file), Sample::new(8000, 2, VALUES), "{file:?}");
    }
}

#[test]
fn a_wav_file_that_is_not_played_says_why() {
    let cause = |format: Vec<u8>, data: &[u8]| {
        Sample::from_wav(wav(&format, data)).unwrap_err().to_string()
    };
    assert!(cause(format(2, 1, 4), &[]).contains("compressed"));
    assert!(cause(format(1, 6, 16), &[]).contains("6 channels"));
}

#[test]
fn cut_or_mutated_wav_files_never_panic() {
    let (file, mut rng) = (plain_wav(), Rng::new(6));
    assert!((0..file.len()).all(|length| Sample::from_wav(&file[..length]).is_err()));
    let refused = (0..50_000).filter(|_| {
        let mut file = file.clone();
        mutate(&mut rng, &mut file);
        Sample::from_wav(file).is_err()
    });
    assert!(refused.count() > 10_000);
}

#[test]
fn an_ogg_file_has_its_exact_length_and_its_tones_in_place() {
    let sample = Sample::from_ogg([TONES, b"TAG and whatever"].concat()).unwrap();
    assert_eq!((sample.rate(), sample.channels(), sample.samples().len()), (22_050, 2, 2 * 6615));
    for (index, &value) in sample.samples().iter().enumerate().take(12_000).skip(1000) {
        let (time, hertz) = ((index / 2) as f64 / 22_050.0, [440.0, 1000.0][index % 2]);
        assert!(
            (f64::from(value) / 32768.0 - 0.5 * (TAU * hertz * time).sin()).abs() < 0.05,
            "{index}"
        );
    }
}

fn packets() -> Vec<Vec<u8>> {
    let mut reader = PacketReader::new(Cursor::new(TONES));
    std::iter::from_fn(|| Some(reader.read_packet().unwrap()?.data)).collect()
}

/// Pages with right checksums, so that what is wrong reaches the decoder.
fn paged(packets: &[Vec<u8>], frames: u64) -> Vec<u8> {
    let mut writer = PacketWriter::new(Vec::new());
    for (index, packet) in packets.iter().enumerate() {
        let last = index + 1 == packets.len();
        let end = if last { PacketWriteEndInfo::EndStream } else { PacketWriteEndInfo::EndPage };
        writer.write_packet(packet, 2, end, frames).unwrap();
    }
    writer.into_inner()
}

#[test]
fn an_ogg_file_that_is_not_played_says_why() {
    let cause = |file: Vec<u8>| Sample::from_ogg(file).unwrap_err().to_string();
    assert_eq!(Sample::from_ogg(paged(&packets(), 6615)), Sample::from_ogg(TONES));
    assert!(cause([TONES, &paged(&packets(), 6615)].concat()).contains("several streams"));
    let mut opus = packets();
    opus[0] = b"OpusHead".into();
    assert!(cause(paged(&opus, 1)).contains("it holds Opus"));
}

#[test]
#[ignore = "the child process of another test"]
fn child_that_reads_huge_files() {
    let mut vast = packets();
    vast[2][11..16].fill(255);
    let (long_ogg, vast) = (paged(&packets(), 1 << 40), paged(&vast, 1));
    let long_wav = wav(&format(1, 1, 8), &vec![0; (1 << 26) + 1]);
    let row = "F".repeat(64) + "\n";
    let glyph =
        format!("STARTCHAR\nENCODING 1\nBBX 255 255 0 0\nBITMAP\n{}ENDCHAR\n", row.repeat(255));
    let font = format!("STARTFONT\nDWIDTH 1\n{}ENDFONT", glyph.repeat(1100));
    let start = std::time::Instant::now();
    for refusal in [
        Sample::from_ogg(long_ogg).unwrap_err(),
        Sample::from_ogg(vast).unwrap_err(),
        Sample::from_wav(long_wav).unwrap_err(),
        Font::from_bdf(font).unwrap_err(),
    ] {
        assert!(refusal.to_string().contains("past the limit"), "{refusal}");
    }
    println!("refused in {:?}", start.elapsed());
}

#[cfg(target_os = "linux")]
#[test]
fn files_past_the_limits_are_refused_with_little_memory() {
    let test = "sound_files::child_that_reads_huge_files";
    let output = crate::limited_child("ulimit -v 1048576", test).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("refused in"), "{output:?}");
}

#[test]
fn a_sound_loads_by_what_it_holds() {
    assert_eq!(Sample::load("tests/media/tones.ogg"), Sample::from_ogg(TONES));
    assert_eq!(Sample::from_bytes(&plain_wav()), Sample::new(8000, 2, VALUES));
    assert!(Sample::from_bytes(b"ID3").unwrap_err().to_string().contains("neither WAV nor Ogg"));
    assert_eq!(Tune::from_bytes(b"c1").unwrap().seconds(), 2.0);
}

#[test]
fn cut_or_damaged_ogg_files_are_refused() {
    for at in 0..TONES.len() {
        assert!(Sample::from_ogg(&TONES[..at]).is_err(), "cut at {at}");
        let mut file = TONES.to_vec();
        file[at] ^= 4;
        assert!(Sample::from_ogg(file).is_err(), "damaged at {at}");
    }
}

#[test]
fn mutated_vorbis_packets_never_panic() {
    let rounds = std::env::var("BLITGRID_MUTATIONS").map_or(2000, |rounds| rounds.parse().unwrap());
    let (packets, mut rng) = (packets(), Rng::new(7));
    let refused = (0..rounds).filter(|_| {
        let mut packets = packets.clone();
        let which = [0, 2, 2, rng.range(3..packets.len())][rng.range(0..4usize)];
        // The floors, residues and modes are the last few bytes of the setup.
        let from = if rng.chance(0.5) { packets[which].len().saturating_sub(150) } else { 0 };
        mutate(&mut rng, &mut packets[which][from..]);
        Sample::from_ogg(paged(&packets, 6615)).is_err()
    });
    assert!(refused.count() > rounds / 4);
}
