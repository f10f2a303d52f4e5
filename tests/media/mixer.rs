use blitgrid::prelude::*;
use blitgrid::{Cue, Mixer, Runner, Setup};

use crate::Script;

const RATE: usize = 48_000;

fn playing(sound: impl Into<Sound>, play: Play) -> Mixer {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.apply(&Cue::Play(sound.into(), play));
    mixer
}

/// The next samples of the left and of the right.
fn pull(mixer: &mut Mixer, seconds: f32) -> [Vec<f32>; 2] {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32).round() as usize];
    mixer.fill(&mut samples);
    [0, 1].map(|side| samples.iter().skip(side).step_by(2).copied().collect())
}

fn left(sound: impl Into<Sound>, seconds: f32) -> Vec<f32> {
    let [left, _] = pull(&mut playing(sound, Play::new()), seconds);
    left
}

fn during(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[(from * RATE as f32) as usize..(to * RATE as f32) as usize]
}

fn hertz(samples: &[f32]) -> f32 {
    let rises: Vec<_> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0).collect();
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, value| value.abs().max(peak))
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, share: f32) {
    assert!((actual - expected).abs() <= expected * share, "{actual} is not near {expected}");
}

#[test]
fn tones_have_their_pitch_level_and_length() {
    for tone in [Tone::square(440.0, 0.5), Tone::triangle(440.0, 0.5)] {
        let mut mixer = playing(tone.volume(0.5), Play::new().pitch(2.0).pan(0.75));
        let [left, right] = pull(&mut mixer, 0.6);
        assert_near(hertz(during(&right, 0.0, 0.5)), 880.0, 0.001);
        assert_near(peak(&right), 0.125, 0.001);
        assert_near(peak(&left), 0.125 / 4.0, 0.001);
        assert_near(peak(during(&right, 0.49, 0.5)), 0.125, 0.03);
        assert_eq!((peak(during(&right, 0.51, 0.6)), mixer.voices()), (0.0, 0));
    }
}

#[test]
fn a_pulse_has_its_duty_and_no_offset_and_noise_has_its_rate() {
    let pulse = left(Tone::square(100.0, 1.0).duty(0.25), 1.0);
    assert_near(pulse.iter().filter(|&&value| value > 0.0).count() as f32, 12_000.0, 0.01);
    assert!((pulse.iter().sum::<f32>() / RATE as f32).abs() < 0.001);
    let noise = left(Tone::noise(2000.0, 1.0), 1.0);
    assert_near(noise[64..].chunk_by(|a, b| a == b).count() as f32, 2000.0, 0.01);
    assert_near(peak(&noise), 0.25, 0.01);
}

#[test]
fn slides_and_envelopes_pass_through_their_values() {
    let slide = left(Tone::square(200.0, 2.0).slide(800.0), 2.0);
    assert_near(hertz(during(&slide, 0.95, 1.05)), 400.0, 0.01);
    let shaped = left(Tone::square(1000.0, 1.0).envelope(0.2, 0.2, 0.5, 0.4), 1.5);
    for (time, level) in [(0.1, 0.5), (0.2, 1.0), (0.3, 0.75), (0.8, 0.5), (1.2, 0.25), (1.41, 0.0)]
    {
        assert_near(peak(during(&shaped, time, time + 0.002)), level / 4.0, 0.03);
    }
    let fading = left(Tone::square(1000.0, 1.0).fade(), 1.0);
    assert_near(peak(during(&fading, 0.75, 0.76)), 0.25 / 4.0, 0.01);
}

#[test]
fn a_tune_plays_its_notes_in_time() {
    const TUNE: Tune = Tune::new("t240 q8 a > c+8. r16 | l2 [o3 b-]2");
    let samples = left(TUNE, 1.6);
    for (from, to, expected) in [(0.0, 0.25, 440.0), (0.25, 0.43, 554.37), (0.5, 1.5, 233.08)] {
        assert_near(hertz(during(&samples, from, to)), expected, 0.005);
    }
    assert_eq!(
        [(0.45, 0.49), (1.51, 1.6)].map(|(from, to)| peak(during(&samples, from, to))),
        [0.0; 2]
    );
    assert_eq!(Tune::new("t60; c2^8 ; [[c8]3 r8]4").seconds(), 8.0);
    assert_eq!(Tune::new("t60 c2 ^8").seconds(), 2.5);
}

#[test]
fn looped_parts_stay_together() {
    let tune = Tune::new("t133 l12 q4 a r ; r12 q4 o5 a12 r3");
    let mut mixer = playing(&tune, Play::new().looped());
    pull(&mut mixer, 40.0 * tune.seconds() as f32);
    let [samples, _] = pull(&mut mixer, 0.3);
    assert_near(hertz(during(&samples, 0.005, 0.07)), 440.0, 0.01);
    assert_eq!(peak(during(&samples, 0.085, 0.145)), 0.0);
    assert_near(hertz(during(&samples, 0.155, 0.22)), 880.0, 0.01);
}

#[test]
fn a_tune_as_people_type_it_sounds_the_same() {
    let typed = Tune::parse("\u{feff}// Título; x\r\nT200 @Pulse\tC# |\r\n\r\n D8 ;\r\n").unwrap();
    assert_eq!(left(typed, 0.5), left(Tune::new("t200@pulsec+d8"), 0.5));
}

#[test]
fn a_bad_tune_names_the_place_and_the_cause() {
    let cases = [
        ("c d\ne h", "line 2, column 3: expected a note"),
        ("c ♯", "line 1, column 3: expected a note"),
        ("o9 c", "octave from 0 to 8"),
        ("c0", "length is from 1"),
        ("t99999999999999 c", "tempo from 10"),
        ("[c ; d]", "has no ]"),
        ("@saw c", "@ takes"),
        ("[[[[]999]999]999]999 c", "limit"),
        ("c;c;c;c;c;c;c;c;c", "8 parts"),
        ("t90", "no notes"),
    ];
    for (text, cause) in cases {
        let error = Tune::parse(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn any_text_and_any_number_play_within_range() {
    let pieces = [
        "c", "b#", "r", "192", "1", ".", "^", "[", "]", ";", ">", "o8", "t999", "@noise", "q1",
        "//", "é",
    ];
    let numbers = [f32::NAN, f32::INFINITY, -1.0, 0.0, 1e-9, 0.5, 30_000.0];
    let (mut rng, mut mixer, mut tunes) = (Rng::new(4), Mixer::new(8000), 0);
    for _ in 0..5000 {
        let text: String =
            (0..rng.range(1..8)).map(|_| pieces[rng.range(0..pieces.len())]).collect();
        let mut n = || numbers[rng.range(0..numbers.len())];
        let play = Play::new().volume(n()).pan(n()).pitch(n()).looped();
        let tone = Tone::square(n(), n()).slide(n()).duty(n()).envelope(n(), n(), n(), n());
        let sounds = [Some(tone.into()), Tune::parse(&text).ok().map(Sound::from)];
        tunes += usize::from(sounds[1].is_some());
        sounds.into_iter().flatten().for_each(|sound| mixer.apply(&Cue::Play(sound, play)));
        mixer.apply(&Cue::Volume(n()));
        assert!(pull(&mut mixer, 0.002).concat().iter().all(|value| value.abs() <= 1.0));
    }
    assert!(tunes > 200, "{tunes}");
}

#[test]
fn a_sample_comes_out_exactly_and_at_another_rate_keeps_its_pitch() {
    let mut rng = Rng::new(5);
    let stereo: Vec<i16> = (0..1000).map(|_| rng.range(i16::MIN..=i16::MAX)).collect();
    let sample = Sample::new(RATE as u32, 2, stereo.clone()).unwrap();
    let mut out = [1; 2000];
    playing(&sample, Play::new()).fill_i16(&mut out);
    assert_eq!(out[..], [stereo.clone(), vec![0; 1000]].concat());
    playing(&sample, Play::new().looped()).fill_i16(&mut out);
    assert_eq!(out[..], stereo.repeat(2));

    let mono = Sample::new(8000, 1, [0, 16_384, 0, -16_384]).unwrap();
    let [left, right] = pull(&mut playing(mono, Play::new().looped()), 0.5);
    assert_near(hertz(&left), 2000.0, 0.001);
    assert_near(left[3], 0.25, 0.001);
    assert_eq!(left, right);
    let empty = Sample::new(8000, 1, []).unwrap();
    assert_eq!(peak(&pull(&mut playing(empty, Play::new().looped()), 0.01)[0]), 0.0);
}

#[test]
fn a_channel_is_replaced_turned_down_and_stopped_without_a_click() {
    let music = Play::new().looped().channel(Channel::MUSIC);
    let steady = |level| Sample::new(8000, 1, [level]).unwrap();
    let mut mixer = playing(steady(16_384), music);
    let mut heard = pull(&mut mixer, 0.01)[0].clone();
    let steps = [
        (Cue::Play(steady(8192).into(), Play::new().looped()), 0.75),
        (Cue::ChannelVolume(Channel::MUSIC, 0.5), 0.5),
        (Cue::Volume(0.5), 0.25),
        (Cue::Stop(Channel::EFFECTS), 0.125),
        (Cue::Play(steady(0).into(), music), 0.0),
    ];
    for (cue, level) in steps {
        mixer.apply(&cue);
        heard.extend(&pull(&mut mixer, 0.01)[0]);
        assert_eq!(heard.last(), Some(&level), "{cue:?}");
    }
    assert!(heard[600..].windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.01));
}

#[test]
fn a_flood_of_effects_spares_the_music_allocates_nothing_and_does_not_clip() {
    let mut mixer = playing(Tune::new("a1 ; e1"), Play::new().channel(Channel::MUSIC));
    let mut out = vec![0.0; 9600];
    let counted = allocation_counter::measure(|| {
        (0..500)
            .for_each(|_| mixer.apply(&Cue::Play(Tone::triangle(500.0, 0.1).into(), Play::new())));
        mixer.fill(&mut out);
    });
    assert_eq!((counted.count_total, mixer.voices()), (0, 64));
    assert!(peak(&out) <= 1.0 && out.iter().filter(|value| value.abs() > 0.99).count() < 500);
    pull(&mut mixer, 0.1);
    assert_eq!(mixer.voices(), 2);
}

#[test]
fn the_samples_do_not_depend_on_how_they_are_pulled() {
    let tune = Tune::new("t400 l16 c e g ; @noise @pluck c c");
    let (mut whole, mut pieces) = (vec![0.0; 9000], vec![0.0; 9000]);
    playing(&tune, Play::new()).fill(&mut whole);
    let mut mixer = playing(&tune, Play::new());
    pieces.chunks_mut(77).for_each(|piece| mixer.fill(piece));
    assert_eq!(whole, pieces);
}

#[test]
fn a_runner_holds_the_cues_of_the_latest_tick() {
    const BLIP: Tone = Tone::square(440.0, 0.1);
    let scene = Script(|tick: &mut Tick| match tick.number {
        1 => tick.play(BLIP),
        _ => tick.stop(Channel::new(3)),
    });
    let mut runner = Runner::new(Setup::new(8, 8), scene).unwrap();
    for cue in [Cue::Play(BLIP.into(), Play::new()), Cue::Stop(Channel::new(3))] {
        runner.tick();
        assert_eq!(runner.cues(), [cue]);
    }
}
