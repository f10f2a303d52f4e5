//! Fonts and sounds: loading them, and mixing. It needs `oggenc`.

use std::fs;
use std::hint::black_box;
use std::io::Cursor;
use std::process::Command;

use blitgrid::prelude::*;
use blitgrid::{Cue, Mixer};
use symphonia_codec_vorbis::VorbisDecoder;
use symphonia_core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia_core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia_core::packet::PacketRef;

use crate::race::Race;

type Outcome = Result<(), Box<dyn std::error::Error>>;

pub fn run(race: &mut Race) {
    [1, 10].into_iter().for_each(|times| loading(race, times).unwrap());
    [1, 32].into_iter().for_each(|voices| mixing(race, voices).unwrap());
}

fn loading(race: &mut Race, times: u32) -> Outcome {
    let bdf = bdf(3000 * times);
    let peer = || bdf_parser::BdfFont::parse(bdf.as_bytes()).unwrap();
    race.row(
        format!("BDF, {} glyphs", 3000 * times),
        1,
        || Font::from_bdf(&bdf).unwrap(),
        "bdf-parser",
        peer,
    );

    let (wav_path, ogg_path) = (race.folder.join("music.wav"), race.folder.join("music.ogg"));
    write_wav(&wav_path, 10 * times)?;
    let encoded = Command::new("oggenc").arg("-Q").arg(&wav_path).status();
    assert!(encoded.expect("oggenc is installed").success());
    let (wav, ogg) = (fs::read(wav_path)?, fs::read(ogg_path)?);
    let peer = || {
        let samples = hound::WavReader::new(&wav[..]).unwrap().into_samples();
        samples.collect::<Result<Vec<i16>, _>>().unwrap()
    };
    race.row(
        format!("WAV, {} s", 10 * times),
        1,
        || Sample::from_wav(&wav).unwrap(),
        "hound",
        peer,
    );
    let bare = || bare_vorbis(&ogg).unwrap();
    race.row(
        format!("Ogg, {} s", 10 * times),
        1,
        || Sample::from_ogg(&ogg).unwrap(),
        "ogg and Symphonia",
        bare,
    );
    Ok(())
}

fn bdf(glyphs: u32) -> String {
    let mut rng = Rng::new(1);
    let mut text = format!(
        "STARTFONT 2.1\nFONT bench\nSIZE 12 75 75\nFONTBOUNDINGBOX 12 12 0 -2\nCHARS {glyphs}\n"
    );
    for code in 32..32 + glyphs {
        text += &format!("STARTCHAR {code}\nENCODING {code}\nSWIDTH 960 0\nDWIDTH 12 0\n");
        text += "BBX 12 12 0 -2\nBITMAP\n";
        text.extend((0..12).map(|_| format!("{:03X}0\n", rng.range(0..4096))));
        text += "ENDCHAR\n";
    }
    text + "ENDFONT\n"
}

const SONG: Tune = Tune::new(
    "t150 l16 @pulse [c e g >c<]4 ; @pluck l8 o5 [e d]4 ; @triangle o2 c2 g2 ; @noise @pluck l8 [c]8",
);

/// 44.1 kHz stereo.
fn write_wav(path: &std::path::Path, seconds: u32) -> Outcome {
    let (mut mixer, mut samples) = (Mixer::new(44_100), vec![0; 88_200 * seconds as usize]);
    mixer.apply(&Cue::Play(SONG.into(), Play::new().looped().pan(0.3)));
    mixer.fill_i16(&mut samples);
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 2, sample_rate: 44_100, bits_per_sample: 16, sample_format };
    let mut writer = hound::WavWriter::create(path, spec)?;
    samples.into_iter().try_for_each(|sample| writer.write_sample(sample))?;
    Ok(writer.finalize()?)
}

/// The crates' own work: every packet decoded, with nothing checked, converted or kept.
fn bare_vorbis(bytes: &[u8]) -> Outcome {
    let mut packets = ogg::PacketReader::new(Cursor::new(bytes));
    let [identity, _, setup] = [(); 3].map(|()| packets.read_packet_expected().unwrap().data);
    let mut parameters = AudioCodecParameters::new();
    parameters.for_codec(CODEC_ID_VORBIS).with_extra_data([identity, setup].concat().into());
    let mut decoder = VorbisDecoder::try_new(&parameters, &Default::default())?;
    while let Some(packet) = packets.read_packet()? {
        let packet = PacketRef::new(0, Default::default(), Default::default(), &packet.data);
        black_box(decoder.decode_ref(&packet)?);
    }
    Ok(())
}

/// Times are for a second of sound at 48 kHz. The plain loop resamples a mono recording for
/// each voice and adds it to both sides, with no ramps and no limiter.
fn mixing(race: &mut Race, voices: usize) -> Outcome {
    let mut rng = Rng::new(2);
    let noise: Vec<i16> = (0..441_000).map(|_| rng.range(-9000..9000)).collect();
    let sounds: [(_, Sound, _); 6] = [
        ("sliding squares", Tone::square(200.0, 1.0).slide(900.0).fade().into(), 1),
        ("triangles", Tone::triangle(200.0, 1.0).into(), 1),
        ("noise", Tone::noise(9000.0, 1.0).into(), 1),
        ("parts of tunes", SONG.into(), 4),
        ("mono samples", Sample::new(44_100, 1, noise.clone())?.into(), 1),
        ("stereo samples", Sample::new(44_100, 2, noise.clone())?.into(), 1),
    ];
    for (what, sound, parts) in sounds {
        let (mut mixer, copies) = (Mixer::new(48_000), voices.div_ceil(parts));
        for spread in (0..copies).map(|copy| copy as f32 / copies as f32) {
            let play = Play::new().looped().pan(spread).pitch(1.0 + spread);
            mixer.apply(&Cue::Play(sound.clone(), play));
        }
        let (voices, mut out, mut sums) = (copies * parts, [0.0; 2 * 480], [[0.0f32; 2]; 480]);
        let plain = || {
            for chunk in 0..100 {
                sums.fill([0.0; 2]);
                for voice in 0..voices {
                    let (step, pan) = black_box((60_211 + 1800 * voice, 0.7));
                    for (at, [left, right]) in
                        (chunk * 480..).map(|frame| frame * step).zip(&mut sums)
                    {
                        let [from, to] = [0, 1].map(|next| f32::from(noise[(at >> 16) + next]));
                        let value = from + (to - from) * (at as u16 as f32 / 65536.0);
                        (*left, *right) = (*left + value * pan, *right + value);
                    }
                }
                black_box(&sums);
            }
        };
        let ours = || (0..100).for_each(|_| mixer.fill(black_box(&mut out)));
        race.row(format!("Mixer, {voices} {what}"), 1, ours, "a plain loop", plain);
        assert_eq!(mixer.voices(), voices);
    }
    Ok(())
}
