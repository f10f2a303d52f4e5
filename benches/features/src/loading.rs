//! Loading, beside the bare decoding by the crates under each loader, at one size
//! and at ten times that; and scrolling a small map and a huge one.

use std::hint::black_box;
use std::io::{Cursor, Read};

use base64::Engine;
use blitgrid::prelude::*;
use quick_xml::events::Event;

use crate::art::{PALETTE, runs, sheet};
use crate::race::Race;
use crate::write;

pub fn run(race: &mut Race) {
    for scale in [1, 10] {
        pngs(race, scale);
        let count = 64 * scale as usize;
        let (file, bare) = aseprite(64, count);
        let ours = || load::<Atlas<Image>>(&file, &[]);
        race.row(format!("Aseprite, {count} frames of 64x64"), 1, ours, "flate2", bare);
        let (file, bare) = gif((4096, 1), count);
        let ours = || load::<Atlas<Image>>(&file, &[]);
        race.row(format!("GIF, {count} frames of 4096 pixels"), 1, ours, "gif, to RGBA", bare);
        atlas(race, scale);
        [false, true].into_iter().for_each(|csv| tiled(race, scale, csv));
    }
    [64, 2048].into_iter().for_each(|side| scroll(race, side));
}

pub fn bare_png(file: &[u8]) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(black_box(&mut pixels)).unwrap();
}

fn encode_png(size: (u32, u32), palette: Option<Vec<u8>>, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(if palette.is_some() {
        png::ColorType::Indexed
    } else {
        png::ColorType::Rgba
    });
    palette.into_iter().for_each(|palette| encoder.set_palette(palette));
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    file
}

pub fn bare_png_encoding(image: &Image) -> Vec<u8> {
    encode_png((image.width(), image.height()), None, image.as_bytes())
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

fn pngs(race: &mut Race, scale: u32) {
    let (image, height) = (sheet(512, 512 * scale), 512 * scale);
    let (file, name) = (image.to_png().unwrap(), |what| format!("{what}, 512x{height}"));
    race.row(name("PNG"), 1, || load::<Image>(&file, &[]), "png", || bare_png(&file));
    race.row(name("Image::to_png"), 1, || image.to_png(), "png", || bare_png_encoding(&image));
    let colors = (0..64).flat_map(|index| PALETTE.color(index).to_bytes().into_iter().take(3));
    let file = encode_png((512, height), Some(colors.collect()), &runs(512 * height as usize, 64));
    race.row(
        name("PNG, keeping its indexes"),
        1,
        || Surface::from_png(&file),
        "png",
        || bare_png(&file),
    );
}

/// A file, and its bare decoding.
pub fn aseprite(side: u32, count: usize) -> (Vec<u8>, impl Fn()) {
    let image = sheet(side, side);
    let mut frames = vec![vec![write::image_cel(0, (0, 0), 0, &image)]; count];
    frames[0].insert(0, write::layer("", [1, 0, 0, 0, 255]));
    let (packed, len) = (write::zlib(image.as_bytes()), image.as_bytes().len());
    let bare =
        move || drop(black_box((0..count).map(|_| bare_inflate(&packed, len)).collect::<Vec<_>>()));
    (write::aseprite((side as i32, side as i32), 32, 1, &frames), bare)
}

/// A file, and its bare decoding.
pub fn gif(size: (u16, u16), count: usize) -> (Vec<u8>, impl Fn()) {
    let mut file = Vec::new();
    let mut encoder =
        gif::Encoder::new(&mut file, size.0, size.1, &[9, 9, 9, 255, 0, 0, 0, 255, 0, 0, 0, 255])
            .unwrap();
    let indexes = runs(usize::from(size.0) * usize::from(size.1), 4);
    let frame = gif::Frame::from_indexed_pixels(size.0, size.1, indexes, Some(0));
    (0..count).for_each(|_| encoder.write_frame(&frame).unwrap());
    drop(encoder);
    (file.clone(), move || {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        black_box(options.read_info(&*file).unwrap().into_iter().collect::<Vec<_>>());
    })
}

fn atlas(race: &mut Race, scale: u32) {
    let frames =
        Grid::new(16, 16 * scale as i32).cell(32, 32).rects().map(|Rect { x, y, .. }| {
            format!(
                r#""{x} {y}": {{"frame": {{"x":{x},"y":{y},"w":32,"h":32}}, "rotated": false,
            "spriteSourceSize": {{"x":0,"y":0,"w":32,"h":32}}, "sourceSize": {{"w":32,"h":32}}}}"#
            )
        });
    let frames = frames.collect::<Vec<_>>().join(",");
    let file = format!(r#"{{"frames": {{{frames}}}, "meta": {{"image": "sheet.png"}}}}"#);
    let sheet = sheet(512, 512 * scale).to_png().unwrap();
    let bare = || {
        black_box(serde_json::from_str::<serde_json::Value>(&file).unwrap());
        bare_png(&sheet);
    };
    let ours = || load::<Atlas<Image>>(file.as_bytes(), &sheet);
    race.row(
        format!("JSON atlas, {} frames of 32x32", 256 * scale),
        1,
        ours,
        "serde_json and png",
        bare,
    );
}

/// A map of 16-pixel tiles, and its tileset's image.
pub fn map(width: u32, height: u32, csv: bool) -> (String, Vec<u8>) {
    let cells = runs((width * height) as usize, 4).into_iter().map(|it| u32::from(it) * 20 + 1);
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
    (write::tmx((width, height), 16, "", &body), sheet(128, 128).to_png().unwrap())
}

fn tiled(race: &mut Race, scale: u32, csv: bool) {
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
    let name = format!("TMX in {}, 512x{}", if csv { "CSV" } else { "zlib" }, 512 * scale);
    race.row(name, 1, || load::<Map>(file.as_bytes(), &sheet), "quick-xml and its decoders", bare);
}

/// Frames of 640x360 along the map's diagonal.
fn scroll(race: &mut Race, side: u32) {
    let (file, sheet) = map(side, side, false);
    let map = load::<Map>(file.as_bytes(), &sheet);
    let (mut frame, size) = (Surface::<Rgba8>::new(640, 360).unwrap(), map.grid().bounds());
    let (source, mut copy) = (frame.as_bytes().to_vec(), frame.as_bytes().to_vec());
    let ours = || {
        for step in 0..100 {
            let camera = ((size.w - 640) * step / 100, (size.h - 360) * step / 100);
            map.draw(&mut black_box(&mut frame).canvas().camera(camera), 0);
        }
    };
    let floor = || (0..100).for_each(|_| black_box(&mut copy).copy_from_slice(&source));
    race.row(format!("Map::draw, {side}x{side} cells"), 100, ours, "a copy of the frame", floor);
}
