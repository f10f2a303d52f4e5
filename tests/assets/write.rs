//! Writers for the formats, so that each test can spell out the file that it needs.

use std::io::Write;

use blitgrid::Image;
use flate2::{Compression, write::ZlibEncoder};
use gif::DisposalMethod;

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_le_bytes()).collect()
}

pub fn dwords(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as i32]), text.as_bytes()].concat()
}

/// An Aseprite chunk or frame.
pub fn block(kind: i32, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [dwords(&[body.len() as u32 + 6]), words(&[kind]), body].concat()
}

/// An Aseprite file of these chunks for each frame. Frame `n` lasts `10 * (n + 1)` ms.
pub fn aseprite(size: (i32, i32), bits: i32, flags: i32, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut file = words(&[0, 0, 0xa5e0, frames.len() as i32, size.0, size.1, bits, flags]);
    file.resize(128, 0);
    for (number, chunks) in (1..).zip(frames) {
        let header = words(&[chunks.len() as i32, 10 * number, 0, 0, 0]);
        file.extend(block(0xf1fa, &[&header, &chunks.concat()]));
    }
    file
}

/// `fields` are the flags, the type, the level, the blend mode and the opacity.
pub fn layer(name: &str, [flags, kind, level, mode, opacity]: [i32; 5]) -> Vec<u8> {
    block(0x2004, &[&words(&[flags, kind, level, 0, 0, mode, opacity, 0]), &string(name), &[0; 4]])
}

pub fn cel(layer: i32, (x, y): (i32, i32), kind: i32, z_index: i32, body: &[&[u8]]) -> Vec<u8> {
    block(
        0x2005,
        &[&words(&[layer, x, y]), &[255], &words(&[kind, z_index]), &[0; 5], &body.concat()],
    )
}

pub fn image_cel(layer: i32, at: (i32, i32), z_index: i32, image: &Image) -> Vec<u8> {
    let size = words(&[image.width() as i32, image.height() as i32]);
    cel(layer, at, 2, z_index, &[&size, &zlib(image.as_bytes())])
}

/// A GIF of one-row frames: where each starts, its indexes into transparent, red,
/// green and blue, and what becomes of it.
pub fn gif(size: (u16, u16), frames: &[(u16, &[u8], DisposalMethod)]) -> Vec<u8> {
    let palette = [9, 9, 9, 255, 0, 0, 0, 255, 0, 0, 0, 255];
    let mut encoder = gif::Encoder::new(Vec::new(), size.0, size.1, &palette).unwrap();
    for &(left, indexes, dispose) in frames {
        let frame = gif::Frame::from_indexed_pixels(indexes.len() as u16, 1, indexes, Some(0));
        encoder.write_frame(&gif::Frame { left, dispose, delay: 3, ..frame }).unwrap();
    }
    encoder.into_inner().unwrap()
}

pub fn base64(bytes: &[u8]) -> String {
    base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes)
}

/// An orthogonal map of so many square cells.
pub fn tmx((width, height): (u32, u32), cell: u32, fields: &str, body: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" \
         width=\"{width}\" height=\"{height}\" tilewidth=\"{cell}\" tileheight=\"{cell}\" {fields}>\n{body}\n</map>\n"
    )
}

/// A tile layer from rows of numbers, with spaces between the rows.
pub fn csv_layer(fields: &str, rows: &str) -> String {
    let (height, cells) = (rows.split(' ').count(), rows.replace(' ', ",\n"));
    let width = cells.split(',').count() / height;
    format!(
        "<layer {fields} width=\"{width}\" height=\"{height}\"><data encoding=\"csv\">\n{cells}\n</data></layer>\n"
    )
}
