//! Truncated, mutated and oversized files give errors, and never a panic.

use std::{env, fs, panic, process::Command};

use blitgrid::prelude::*;

use crate::write::{self, base64, cel, layer, tmx, words, zlib};
use crate::{aseprite, corpus, load, pictures, png, says, tiled};

type Files = Vec<(String, Vec<u8>)>;

/// A file of each format, each with the files that it names after it.
fn samples() -> Vec<Files> {
    let samples = [
        vec![("a.aseprite", aseprite::sample())],
        vec![("a.aseprite", aseprite::tile_map())],
        vec![("a.gif", pictures::gif())],
        vec![("a.json", pictures::ATLAS.into()), ("art/sheet.png", png(pictures::SHEET))],
        vec![
            ("a.tmx", tiled::sample().trim_end().into()),
            ("sets/dots.tsx", tiled::DOTS.into()),
            ("sets/guard.tx", tiled::TEMPLATE.into()),
            ("dots.png", png("rgb")),
            ("corner.png", png("rg b.")),
        ],
    ];
    samples
        .map(|files| files.into_iter().map(|(name, bytes)| (name.into(), bytes)).collect())
        .into()
}

/// Loads the first file, and uses it as a game would.
fn exercise(files: &Files) -> Result<(), Error> {
    let files: Vec<_> = files.iter().map(|(name, bytes)| (&**name, &**bytes)).collect();
    let mut frame = Surface::<Rgba8>::new(16, 16)?;
    if files[0].0.ends_with(".tmx") {
        let map: Map = load(&files)?;
        map.draw(&mut frame.canvas().camera((-4, -4)), 12);
        map.objects().for_each(|object| map.draw_object(&mut frame.canvas(), object, 12));
        map.slide(Rect::new(-9, 0, 2, 2), (30, 30));
    } else {
        let atlas: Atlas = load(&files)?;
        for tag in &atlas.tags {
            frame.canvas().blit(&atlas[atlas.frame_at(&tag.name, 1234)], (0, 0));
        }
    }
    Ok(())
}

fn mutate(rng: &mut Rng, bytes: &mut Vec<u8>) {
    const NUMBERS: [&str; 9] =
        ["0", "-1", "3", "999", "65535", "2147483647", "-2147483648", "4294967295", "1e38"];
    let at = rng.range(0..bytes.len());
    let digit = bytes[at..].iter().position(u8::is_ascii_digit).map(|skip| at + skip);
    match (rng.range(0..5), digit.filter(|_| matches!(bytes[0], b'<' | b'{'))) {
        (0..3, Some(at)) => _ = bytes.splice(at..=at, NUMBERS[rng.range(0..9)].bytes()),
        (0, _) => bytes[at] = [0, 1, 2, 0x7f, 0x80, 0xff][rng.range(0..6)],
        (1, _) => bytes[at] ^= 1 << rng.range(0..8),
        (3, _) if bytes.len() > 1 => _ = bytes.remove(at),
        _ => bytes[at] = rng.range(0..=255),
    }
}

/// `BLITGRID_MUTATIONS` multiplies the rounds, for a longer run.
fn survives_mutation(sample: &Files, rounds: u64) {
    exercise(sample).unwrap();
    let times = env::var("BLITGRID_MUTATIONS").map_or(1, |times| times.parse().unwrap());
    for seed in 0..rounds * times {
        let (mut rng, mut files) = (Rng::new(seed), sample.clone());
        for _ in 0..=rng.range(0..3) {
            let file = rng.range(0..2 * files.len());
            mutate(&mut rng, &mut files[if file < sample.len() { file } else { 0 }].1);
        }
        assert!(
            panic::catch_unwind(|| exercise(&files)).is_ok(),
            "{} with seed {seed}",
            files[0].0
        );
    }
}

#[test]
fn a_file_cut_off_anywhere_is_an_error() {
    for sample in samples() {
        for file in (0..sample.len()).filter(|&file| !sample[file].0.ends_with(".png")) {
            for len in 0..sample[file].1.len() {
                let mut files = sample.clone();
                files[file].1.truncate(len);
                says(exercise(&files), &files[file].0);
            }
        }
    }
}

#[test]
fn mutated_files_never_panic() {
    samples().iter().for_each(|sample| survives_mutation(sample, 1500));
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn mutated_corpus_files_never_panic() {
    for name in [
        "aseprite/asefile/indexed.aseprite",
        "aseprite/asefile/slice_advanced.aseprite",
        "aseprite/asefile/tilemap_grayscale.aseprite",
        "gif/anim-gr.gif",
        "gif/sample_1.gif",
    ] {
        survives_mutation(&vec![(name.into(), fs::read(corpus::folder(name)).unwrap())], 200);
    }
}

/// Small files that claim, or inflate to, more than the limits, and what each error says.
fn oversized() -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let bomb = zlib(&vec![0; 1 << 22]);
    let plain = || layer("", [1, 0, 0, 0, 255]);
    let with_cel = |size: &[i32]| {
        write::aseprite(
            (1, 1),
            32,
            1,
            &[vec![plain(), cel(0, (0, 0), 2, 0, &[&words(size), &bomb])]],
        )
    };
    let nested = (0..9).map(|level| layer("", [1, (level < 8).into(), level, 0, 255]));
    let nested = nested.chain([cel(8, (0, 0), 0, 0, &[&words(&[1, 1, 0, 0])])]).collect();
    let frame = |side| {
        format!(
            r#"{{"frame": {{"x":0,"y":0,"w":1,"h":1}}, "sourceSize": {{"w":{side},"h":{side}}}}}"#
        )
    };
    let json =
        |frames: Vec<String>| format!(r#"{{"frames": [{}]}}"#, frames.join(",")).into_bytes();
    let cells = |side, data: &str| {
        format!(
            r#"<layer width="{side}" height="{side}"><data encoding="base64" compression="zlib">{data}</data></layer>"#
        )
    };
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="16" height="16"/>"#);
    let map = |side, fields, body: String| tmx((side, side), 8, fields, &body).into_bytes();
    let dots =
        r#"<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="big.png"/></tileset>"#;
    vec![
        ("a.ase", write::aseprite((16_385, 1), 32, 1, &[vec![]]), "too large"),
        ("a.ase", write::aseprite((4096, 4096), 32, 1, &vec![vec![]; 5]), "too large"),
        ("a.ase", write::aseprite((4096, 4096), 32, 3, &[nested]), "too large"),
        ("a.ase", with_cel(&[65_535, 65_535]), "too large"),
        ("a.ase", with_cel(&[1, 1]), "more than the 4 bytes"),
        (
            "a.gif",
            write::gif((65_535, 65_535), &[(0, &[1], gif::DisposalMethod::Keep)]),
            "too large",
        ),
        (
            "a.gif",
            write::gif((4096, 4096), &[(0, &[1][..], gif::DisposalMethod::Keep); 5]),
            "too large",
        ),
        ("a.json", json(vec![frame(2_000_000_000)]), "too large"),
        ("a.json", json(vec![frame(4096); 5]), "too large"),
        (
            "a.json",
            format!("{{\"frames\": [{{\"duration\": {}", "[".repeat(1 << 20)).into(),
            "recursion limit",
        ),
        ("a.tmx", map(100_000, "", String::new()), "too large"),
        ("a.tmx", map(1, "", cells(4_000_000_000u32, "")), "too large"),
        ("a.tmx", map(2048, "", cells(2048, "").repeat(5)), "too large"),
        (
            "a.tmx",
            map(1, "infinite=\"1\"", cells(1, &(chunk(-900_000) + &chunk(900_000)))),
            "too large",
        ),
        ("a.tmx", map(1, "", cells(1, &base64(&bomb))), "more than the 4 bytes"),
        ("a.tmx", map(1, "", "<group>".repeat(1 << 20)), "deeper than the limit"),
        ("a.tmx", map(1, "", dots.into()), "limit of 262144 tiles"),
    ]
}

/// Runs again in a process of its own, since an allocation that fails cannot be caught.
#[test]
#[cfg(target_os = "linux")]
fn files_past_the_limits_are_refused_within_a_gibibyte() {
    if env::var_os("BLITGRID_CAPPED").is_none() {
        let output = Command::new("sh")
            .args(["-c", r#"ulimit -v 1048576 && exec "$0" within_a_gibibyte --nocapture"#])
            .arg(env::current_exe().unwrap())
            .env("BLITGRID_CAPPED", "1")
            .output()
            .unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    }
    let big = Image::new(1024, 1024).unwrap().to_png().unwrap();
    for (name, bytes, words) in oversized() {
        let (files, start) = (
            vec![(name.into(), bytes), ("big.png".into(), big.clone())],
            std::time::Instant::now(),
        );
        says(exercise(&files), words);
        println!("{name}: {words}: {:?}", start.elapsed());
    }
}
