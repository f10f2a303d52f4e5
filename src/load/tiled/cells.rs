//! The cells of a tile layer, in each of Tiled's encodings.

use alloc::{format, string::String, vec, vec::Vec};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::MAX_CELLS;
use super::xml::Element;
use crate::load::inflate;
use crate::{Error, Rect, Tile};

/// Infinite maps grow by squares of this many cells.
const BLOCK: i32 = 16;
/// No cell is further from the origin, so that sums of positions stay in range.
const FARTHEST: i32 = 1 << 24;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The rectangles of cells that a layer's data holds: its chunks, or the one that is all of it.
fn parts<'e, 'a>(
    layer: &'e Element<'a>,
    infinite: bool,
) -> Result<Vec<(Rect, &'e Element<'a>)>, Error> {
    let place = |element: &Element| {
        let size = |field| element.needed::<u32>(field).map(|it| it.min(i32::MAX as u32) as i32);
        let (x, y) = (element.or::<i32>("x", 0)?, element.or::<i32>("y", 0)?);
        if x.unsigned_abs().max(y.unsigned_abs()) > FARTHEST as u32 {
            return Err(element.error(format_args!("x or y is past the limit of {FARTHEST}")));
        }
        Ok(Rect::new(x, y, size("width")?, size("height")?))
    };
    let data = layer.child("data").ok_or_else(|| layer.error("<data> is missing"))?;
    if data.child("chunk").is_some()
        || infinite && data.gids.is_empty() && data.text.trim().is_empty()
    {
        data.all("chunk").map(|chunk| Ok((place(chunk)?, chunk))).collect()
    } else {
        Ok(vec![(place(layer)?, data)])
    }
}

fn area(rect: Rect) -> u64 {
    rect.w as u64 * rect.h as u64
}

fn around(rects: impl Iterator<Item = Rect>) -> Rect {
    rects.fold(Rect::default(), Rect::union)
}

/// Refuses a map with too many cells, from its headers alone.
pub(super) fn check(parent: &Element, infinite: bool, total: &mut u64) -> Result<(), Error> {
    for layer in parent.all("layer") {
        let parts = parts(layer, infinite)?;
        let stored = parts.iter().fold(0, |sum: u64, part| sum.saturating_add(area(part.0)));
        *total = total.saturating_add(stored.max(area(around(parts.iter().map(|part| part.0)))));
        if *total > MAX_CELLS as u64 {
            return Err(layer.error(format_args!(
                "the map is too large: its layers so far span {total} cells, and the limit is {MAX_CELLS}"
            )));
        }
    }
    parent.all("group").try_for_each(|group| check(group, infinite, total))
}

pub(super) struct Cells {
    pub bounds: Rect,
    pub tiles: Vec<Tile>,
    /// The whole blocks around the cells of an infinite map that are not empty.
    pub used: Rect,
}

/// Reads a layer that has passed [`check`]. `tile` gives what a global tile ID stands for.
pub(super) fn read(
    layer: &Element,
    infinite: bool,
    tile: impl Fn(u32) -> Option<Tile>,
) -> Result<Cells, Error> {
    let parts = parts(layer, infinite)?;
    let bounds = around(parts.iter().map(|part| part.0));
    let mut cells = Cells { bounds, tiles: Vec::new(), used: Rect::default() };
    let data = layer.child("data").unwrap_or(layer);
    for (place, part) in parts.into_iter().filter(|part| !part.0.is_empty()) {
        let (mut index, mut unknown) = (-1, None);
        let tiles = decode(data, part, area(place) as usize, |gid| {
            index += 1;
            tile(gid).unwrap_or_else(|| {
                unknown.get_or_insert((index, gid));
                Tile::EMPTY
            })
        });
        let tiles = tiles.map_err(|cause| layer.error(cause))?;
        if let Some((index, gid)) = unknown {
            let (x, y) = (place.x + index % place.w, place.y + index / place.w);
            return Err(
                layer.error(format_args!("cell ({x}, {y}): {}", super::tilesets::unknown(gid)))
            );
        }
        if infinite {
            cells.used = cells.used.union(used_blocks(place, &tiles));
        }
        if place == bounds {
            cells.tiles = tiles;
            continue;
        }
        cells.tiles.resize(area(bounds) as usize, Tile::EMPTY);
        for (y, row) in (place.y - bounds.y..).zip(tiles.chunks(place.w as usize)) {
            cells.tiles[(y * bounds.w + place.x - bounds.x) as usize..][..row.len()]
                .copy_from_slice(row);
        }
    }
    Ok(cells)
}

fn used_blocks(place: Rect, tiles: &[Tile]) -> Rect {
    let block = |cell: i32| cell.div_euclid(BLOCK) * BLOCK;
    around((place.y..).zip(tiles.chunks(place.w as usize)).filter_map(|(y, row)| {
        let first = place.x + row.iter().position(|&tile| tile != Tile::EMPTY)? as i32;
        let last = place.x + row.iter().rposition(|&tile| tile != Tile::EMPTY)? as i32;
        Some(Rect::clip(block(y), block(last) + BLOCK, block(y) + BLOCK, block(first)))
    }))
}

fn decode(
    data: &Element,
    part: &Element,
    count: usize,
    mut tile: impl FnMut(u32) -> Tile,
) -> Result<Vec<Tile>, String> {
    let word = |field| data.get(field).unwrap_or("").trim().to_ascii_lowercase();
    let tiles: Vec<Tile> = match &*word("encoding") {
        "" => part.gids.iter().map(|&gid| tile(gid)).collect(),
        "csv" => {
            let mut tiles = Vec::with_capacity(count);
            let fields =
                part.text.as_bytes().split(|&byte| byte == b',' || byte.is_ascii_whitespace());
            for field in fields.filter(|field| !field.is_empty()).take(count + 1) {
                tiles.push(tile(number(field).ok_or_else(|| {
                    let field = format!("{:.20}", String::from_utf8_lossy(field));
                    format!("cell {} is {field:?}, and should be a tile's number", tiles.len())
                })?));
            }
            tiles
        }
        "base64" => {
            let packed = BASE64
                .decode(part.text.trim())
                .or_else(|_| BASE64.decode(part.text.split_ascii_whitespace().collect::<String>()));
            let packed = packed.map_err(|error| format!("its data is not base64: {error}"))?;
            let bytes = unpack(packed, &word("compression"), count * 4)?;
            bytes.as_chunks().0.iter().map(|&gid| tile(u32::from_le_bytes(gid))).collect()
        }
        other => return Err(format!("encoding {other:?} is not supported")),
    };
    match tiles.len() {
        found if found < count => {
            Err(format!("its data has {found} cells, and its size needs {count}"))
        }
        found if found > count => {
            Err(format!("its data has more than the {count} cells of its size"))
        }
        _ => Ok(tiles),
    }
}

fn number(digits: &[u8]) -> Option<u32> {
    digits.iter().try_fold(0u32, |sum, &digit| {
        sum.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })
}

fn unpack(packed: Vec<u8>, compression: &str, len: usize) -> Result<Vec<u8>, String> {
    match compression {
        "" => Ok(packed),
        "zlib" => inflate::exactly(ZlibDecoder::new(&*packed), len),
        "gzip" => inflate::exactly(GzDecoder::new(&*packed), len),
        #[cfg(feature = "zstd")]
        "zstd" => match ruzstd::decoding::StreamingDecoder::new(&*packed) {
            Ok(stream) => inflate::exactly(stream, len),
            Err(error) => Err(format!("its compressed data is damaged: {error}")),
        },
        #[cfg(not(feature = "zstd"))]
        "zstd" => Err("compression \"zstd\" needs blitgrid's `zstd` feature".into()),
        other => Err(format!("compression {other:?} is not supported")),
    }
}
