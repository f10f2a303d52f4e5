//! Loading, beside the bare decoding by the crates under each loader, at one size
//! and at ten times that; and scrolling a small map and a huge one.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/assets/write.rs"]
mod write;

use std::hint::black_box;
use std::io::{Cursor, Read};

use base64::Engine;
use blitgrid::prelude::*;
use cpu_time::ThreadTime;
use quick_xml::events::Event;

/// The least CPU time of each job in milliseconds. They take turns, so that noise hits all alike.
fn time<const N: usize>(jobs: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..15 {
        for (job, best) in jobs.iter().zip(&mut best) {
            let start = ThreadTime::now();
            job();
            *best = best.min(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    best
}

/// Short runs of indexes from 0 to 3, like pixel art.
fn runs(len: usize) -> Vec<u8> {
    let mut rng = Rng::new(1);
    let run = || std::iter::repeat_n(rng.range(0..4), rng.range(1..8));
    std::iter::repeat_with(run).flatten().take(len).collect()
}

fn art(width: u32, height: u32) -> Image {
    let inks = [Color::TRANSPARENT, Color::RED, Color::GREEN, Color::BLUE];
    let pixels = runs((width * height) as usize).into_iter();
    let bytes: Vec<u8> = pixels.flat_map(|it| inks[usize::from(it)].to_bytes()).collect();
    Image::from_rgba(width, height, bytes).unwrap()
}

fn bare_png(file: &[u8]) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(black_box(&mut pixels)).unwrap();
}

fn bare_inflate(packed: &[u8], len: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(len + 1);
    flate2::bufread::ZlibDecoder::new(packed).read_to_end(&mut bytes).unwrap();
    bytes
}

/// Loads `file`, which may name `sheet.png`.
fn load<T: Load>(file: &[u8], sheet: &[u8]) -> T {
    black_box(T::load_with("file", |name| Some(if name == "file" { file } else { sheet })).unwrap())
}

fn png(scale: u32) -> [f64; 2] {
    let file = art(512, 512 * scale).to_png().unwrap();
    time([&|| drop(load::<Image>(&file, &[])), &|| bare_png(&file)])
}

fn aseprite(scale: u32) -> [f64; 2] {
    let (image, count) = (art(64, 64), 64 * scale as usize);
    let mut frames = vec![vec![write::image_cel(0, (0, 0), 0, &image)]; count];
    frames[0].insert(0, write::layer("", [1, 0, 0, 0, 255]));
    let (file, packed) = (write::aseprite((64, 64), 32, 1, &frames), write::zlib(image.as_bytes()));
    let bare = || (0..count).map(|_| bare_inflate(&packed, 64 * 64 * 4)).collect::<Vec<_>>();
    time([&|| drop(load::<Atlas<Image>>(&file, &[])), &|| drop(black_box(bare()))])
}

fn gif(scale: u32) -> [f64; 2] {
    let indexes = runs(4096);
    let frames = vec![(0, &*indexes, gif::DisposalMethod::Keep); 64 * scale as usize];
    let file = write::gif((4096, 1), &frames);
    let bare = || {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        black_box(options.read_info(&*file).unwrap().into_iter().collect::<Vec<_>>());
    };
    time([&|| drop(load::<Atlas<Image>>(&file, &[])), &bare])
}

fn atlas(scale: u32) -> [f64; 2] {
    let frames =
        Grid::new(16, 16 * scale as i32).cell(32, 32).rects().map(|Rect { x, y, .. }| {
            format!(
                r#""{x} {y}": {{"frame": {{"x":{x},"y":{y},"w":32,"h":32}}, "rotated": false,
            "spriteSourceSize": {{"x":0,"y":0,"w":32,"h":32}}, "sourceSize": {{"w":32,"h":32}}}}"#
            )
        });
    let frames = frames.collect::<Vec<_>>().join(",");
    let file = format!(r#"{{"frames": {{{frames}}}, "meta": {{"image": "sheet.png"}}}}"#);
    let sheet = art(512, 512 * scale).to_png().unwrap();
    let bare = || {
        black_box(serde_json::from_str::<serde_json::Value>(&file).unwrap());
        bare_png(&sheet);
    };
    time([&|| drop(load::<Atlas<Image>>(file.as_bytes(), &sheet)), &bare])
}

/// A map of 16-pixel tiles, and its tileset's image.
fn map(width: u32, height: u32, csv: bool) -> (String, Vec<u8>) {
    let cells = runs((width * height) as usize).into_iter().map(|it| u32::from(it) * 20 + 1);
    let data = match csv {
        true => format!("\"csv\">{}", cells.map(|it| it.to_string()).collect::<Vec<_>>().join(",")),
        false => {
            let packed = write::zlib(&write::dwords(&cells.collect::<Vec<_>>()));
            format!("\"base64\" compression=\"zlib\">{}", write::base64(&packed))
        }
    };
    let body = format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>
        <layer width="{width}" height="{height}"><data encoding={data}</data></layer>"#
    );
    (write::tmx((width, height), 16, "", &body), art(128, 128).to_png().unwrap())
}

fn tiled(scale: u32, csv: bool) -> [f64; 2] {
    let (file, sheet) = map(512, 512 * scale, csv);
    let bare = || {
        let mut reader = quick_xml::Reader::from_str(&file);
        loop {
            match reader.read_event().unwrap() {
                Event::Text(text) if text.trim().is_empty() => {}
                Event::Text(text) if csv => {
                    let cells = text.split(',').map(|it| it.parse::<u32>().unwrap());
                    black_box(cells.collect::<Vec<_>>());
                }
                Event::Text(text) => {
                    let packed = base64::engine::general_purpose::STANDARD.decode(&*text).unwrap();
                    black_box(bare_inflate(&packed, 512 * 512 * 4 * scale as usize));
                }
                Event::Eof => return bare_png(&sheet),
                _ => {}
            }
        }
    };
    time([&|| drop(load::<Map>(file.as_bytes(), &sheet)), &bare])
}

/// Draws 100 frames of 640x360 along the map's diagonal.
fn scroll(map: &Map) {
    let (mut frame, size) = (Surface::<Rgba8>::new(640, 360).unwrap(), map.grid().bounds());
    for step in 0..100 {
        let camera = ((size.w - 640) * step / 100, (size.h - 360) * step / 100);
        map.draw(&mut black_box(&mut frame).canvas().camera(camera), 0);
    }
}

fn main() {
    type Case = fn(u32) -> [f64; 2];
    let cases: [(&str, Case); 6] = [
        ("PNG", png),
        ("Aseprite", aseprite),
        ("GIF", gif),
        ("JSON atlas", atlas),
        ("TMX, zlib", |scale| tiled(scale, false)),
        ("TMX, CSV", |scale| tiled(scale, true)),
    ];
    println!("| Format | Load, ms | To bare | Ten times the size, ms | Growth | To bare |");
    for (name, case) in cases {
        let ([small, bare], [large, large_bare]) = (case(1), case(10));
        let [ratio, growth, large_ratio] = [small / bare, large / small, large / large_bare];
        println!(
            "| {name} | {small:.2} | {ratio:.2} | {large:.1} | {growth:.1} | {large_ratio:.2} |"
        );
    }
    let [small, huge] = [64, 2048].map(|side| map(side, side, false));
    let [small, huge] = [small, huge].map(|(file, sheet)| load::<Map>(file.as_bytes(), &sheet));
    let [small, huge] = time([&|| scroll(&small), &|| scroll(&huge)]).map(|millis| millis * 10.0);
    println!("\nA frame of a 64x64 map: {small:.0} µs. Of a 2048x2048 map: {huge:.0} µs.");
}
