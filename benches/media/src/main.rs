//! Prints the figures of docs/text.md, sound.md and saves.md. It needs `oggenc`.
//!
//! Each is the least processor time of several runs, so other work on the machine matters little.

use std::hint::black_box;
use std::io::Cursor;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use blitgrid::prelude::*;
use blitgrid::{Cue, Mixer, Runner, SaveFolder, Setup};
use cpu_time::ThreadTime;
use symphonia_codec_vorbis::VorbisDecoder;
use symphonia_core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia_core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia_core::packet::PacketRef;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let folder = env::temp_dir().join(format!("blitgrid-media-{}", std::process::id()));
    fs::create_dir(&folder)?;
    loading(&folder)?;
    mixing()?;
    text()?;
    saving(&folder)?;
    Ok(fs::remove_dir_all(folder)?)
}

fn milliseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let times = (0..9).map(|_| {
        let start = ThreadTime::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    });
    times.fold(f64::MAX, f64::min)
}

fn loading(folder: &std::path::Path) -> Outcome {
    println!("Loading: ours, the peer's, and their ratio");
    for times in [1, 10] {
        let row = |what: String, ours: f64, peer: f64| {
            println!("  {what:24}{ours:9.2} ms{peer:9.2} ms{:7.2}", ours / peer);
        };
        let bdf = bdf(3000 * times);
        row(
            format!("BDF, {} glyphs", 3000 * times),
            milliseconds(|| Font::from_bdf(&bdf).unwrap()),
            milliseconds(|| bdf_parser::BdfFont::parse(bdf.as_bytes()).unwrap()),
        );
        let (wav_path, ogg_path) = (folder.join("music.wav"), folder.join("music.ogg"));
        write_wav(&wav_path, 10 * times)?;
        let encoded = Command::new("oggenc").arg("-Q").arg(&wav_path).status()?;
        assert!(encoded.success());
        let (wav, ogg) = (fs::read(wav_path)?, fs::read(ogg_path)?);
        row(
            format!("WAV, {} s", 10 * times),
            milliseconds(|| Sample::from_wav(&wav).unwrap()),
            milliseconds(|| {
                let samples = hound::WavReader::new(&wav[..]).unwrap().into_samples();
                samples.collect::<Result<Vec<i16>, _>>().unwrap()
            }),
        );
        row(
            format!("Ogg, {} s", 10 * times),
            milliseconds(|| Sample::from_ogg(&ogg).unwrap()),
            milliseconds(|| bare_vorbis(&ogg).unwrap()),
        );
    }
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

fn mixing() -> Outcome {
    println!("Mixing 32 voices at 48 kHz: the share of a core");
    let mut rng = Rng::new(2);
    let mut recording = |channels: u16| {
        let samples: Vec<i16> = (0..441_000).map(|_| rng.range(-9000..9000)).collect();
        Sample::new(44_100, channels, samples)
    };
    let sounds: [(_, Sound, _); 6] = [
        ("sliding squares", Tone::square(200.0, 1.0).slide(900.0).fade().into(), 32),
        ("triangles", Tone::triangle(200.0, 1.0).into(), 32),
        ("noise", Tone::noise(9000.0, 1.0).into(), 32),
        ("parts of tunes", SONG.into(), 8),
        ("mono samples", recording(1)?.into(), 32),
        ("stereo samples", recording(2)?.into(), 32),
    ];
    for (what, sound, copies) in sounds {
        let (mut mixer, mut out) = (Mixer::new(48_000), [0.0; 2 * 480]);
        for copy in 0..copies {
            let spread = copy as f32 / copies as f32;
            mixer.apply(&Cue::Play(
                sound.clone(),
                Play::new().looped().pan(spread).pitch(1.0 + spread),
            ));
        }
        let second = milliseconds(|| (0..100).for_each(|_| mixer.fill(black_box(&mut out))));
        assert_eq!(mixer.voices(), 32);
        println!("  {what:24}{:9.2} %", second / 10.0);
    }
    Ok(())
}

fn text() -> Outcome {
    println!("Text on a 640x360 frame: nanoseconds a character");
    let mut frame = Surface::<Rgba8>::new(640, 360)?;
    let mut canvas = frame.canvas();
    let (bounds, plain) = (canvas.bounds(), TextStyle::new(Color::WHITE));
    let english = "The quick brown fox jumps over the lazy dog, twice a day.";
    let japanese = "対局の途中です。保存して終了すると、次回は「続きから」で再開できます。";
    let mut row = |what: &str, text: &str, draw: &dyn Fn(&mut Canvas, &str)| {
        let thousand = milliseconds(|| (0..1000).for_each(|_| draw(&mut canvas, black_box(text))));
        println!("  {what:32}{:9.1}", thousand * 1000.0 / text.chars().count() as f64);
    };
    let style = plain.font(Font::JAPANESE);
    row("text", english, &|canvas, text| canvas.text(text, (8, 8), Color::WHITE));
    row("text_with", english, &|canvas, text| canvas.text_with(text, (8, 8), plain));
    row("text_with, Japanese", japanese, &|canvas, text| canvas.text_with(text, (8, 8), style));
    let effects = style.outline(Color::BLACK).shadow(Color::BLACK);
    row("the same, outline and shadow", japanese, &|canvas, text| {
        canvas.text_with(text, (8, 8), effects)
    });
    for times in [3, 30] {
        row(
            &format!("text_centered, {times} sentences"),
            &japanese.repeat(times),
            &|canvas, text| {
                canvas.text_centered(text, bounds, style);
            },
        );
    }
    Ok(())
}

fn saving(folder: &std::path::Path) -> Outcome {
    struct Saver(Vec<u32>);
    impl Scene for Saver {
        fn update(&mut self, tick: &mut Tick) -> Flow {
            self.0[0] += 1;
            Save::new("moves", 1).store(tick, &self.0);
            Flow::Stay
        }

        fn draw(&self, _: &mut Canvas) {}
    }
    println!("Saving: the median time on the clock, waiting for the disk included");
    for numbers in [1000, 10_000] {
        let setup = Setup::new(8, 8).storage(SaveFolder::new(folder));
        let mut runner = Runner::new(setup, Saver((0..numbers).collect()))?;
        let mut times = [(); 51].map(|()| {
            let start = Instant::now();
            runner.tick();
            start.elapsed()
        });
        times.sort();
        println!("  {numbers:5} numbers{:9.2} ms", times[25].as_secs_f64() * 1000.0);
    }
    Ok(())
}
