//! Other people's files, from the folder that `BLITGRID_CORPUS` names.

use std::path::{Path, PathBuf};

use blitgrid::{Aseprite, prelude::*};
use sha2::{Digest, Sha256};

use crate::{load, says};

pub fn folder(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("BLITGRID_CORPUS").expect("BLITGRID_CORPUS is not set")).join(name)
}

/// The rows of a table, of which there must be `count`.
fn rows(name: &str, table: &str, count: usize) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(folder(name).join(table)).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect());
    let rows: Vec<_> = rows.collect();
    assert_eq!(rows.len(), count);
    rows
}

fn hash(image: &Image) -> String {
    let pixels = image.as_bytes().as_chunks::<4>().0.iter();
    let bytes: Vec<u8> = pixels.flat_map(|&it| if it[3] == 0 { [0; 4] } else { it }).collect();
    format!("{:x}", Sha256::digest(bytes))
}

fn atlas(name: &str, file: &str) -> Atlas<Image> {
    Atlas::load(folder(name).join(file)).unwrap()
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn aseprite_frames_equal_the_editors_exports() {
    for row in rows("aseprite", "expected.tsv", 23) {
        let frames = atlas("aseprite", &row[0]);
        assert_eq!(hash(&frames[row[1].parse::<usize>().unwrap()]), row[3], "{row:?}");
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn every_aseprite_file_has_its_size_layers_and_tags() {
    for row in rows("aseprite", "files.tsv", 33) {
        let file = Aseprite::load(folder("aseprite").join(&row[0])).unwrap();
        let atlas = file.flatten().unwrap();
        let counts = [
            atlas[0].width() as usize,
            atlas[0].height() as usize,
            atlas.len(),
            file.layers().count(),
        ];
        assert_eq!(
            counts,
            [1, 2, 4, 5].map(|column| row[column].parse::<usize>().unwrap()),
            "{row:?}"
        );
        let tags = atlas.tags.iter().map(|tag| {
            format!("{}:{}-{}", tag.name, tag.frames().min().unwrap(), tag.frames().max().unwrap())
        });
        assert_eq!(tags.collect::<Vec<_>>().join(","), row[6].trim_start_matches('-'), "{row:?}");
        assert_eq!(!atlas.slices.is_empty(), row[7].contains("slices"), "{row:?}");
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn single_aseprite_layers_equal_their_exports() {
    let folder = folder("aseprite/asefile");
    for (name, layer, frame, export) in [
        ("layers_and_tags", 1, 2, "single_layer"),
        ("tilemap_multi", 1, 0, "tilemap_multi_map1"),
        ("tilemap_multi", 2, 0, "tilemap_multi_map2"),
    ] {
        let file = Aseprite::load(folder.join(format!("{name}.aseprite"))).unwrap();
        let alone = file.only(&[file.layers().nth(layer).unwrap()]).unwrap();
        let expected = Image::load(folder.join(format!("{export}.png"))).unwrap();
        assert_eq!(hash(&alone[frame]), hash(&expected), "{export}");
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn atlas_frames_are_restored_to_their_sources() {
    for row in rows("atlas", "expected.tsv", 55) {
        let atlas = atlas("atlas", &row[0]);
        let image = atlas.named(&row[1]).unwrap();
        let found = [image.width().to_string(), image.height().to_string(), hash(image)];
        assert_eq!(found.each_ref(), [&row[2], &row[3], &row[6]], "{row:?}");
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn an_exported_atlas_equals_its_aseprite_source() {
    for (json, source) in [
        ("excalibur/beetle.json", "excalibur/beetle.aseprite"),
        ("flixel/player.json", "flixel/player.ase"),
        ("kayahr/kayahr.aseprite.json", "kayahr/kayahr.aseprite"),
    ] {
        let [json, source] = [json, source].map(|file| atlas("atlas", file));
        assert!(json.iter().map(hash).eq(source.iter().map(hash)));
        assert_eq!((json.durations(), &json.tags), (source.durations(), &source.tags));
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn atlases_that_come_without_their_image_parse() {
    let blank = Image::new(256, 256).unwrap().to_png().unwrap();
    for name in ["test-rotation", "test-trim", "test-trim-rotation"] {
        let json = std::fs::read(folder("atlas/flixel").join(format!("{name}.json"))).unwrap();
        let atlas: Atlas = load(&[("a.json", &json), ("test.png", &blank)]).unwrap();
        assert_eq!(atlas.named("bot_element_50px_0.png").unwrap().bounds().w, 50);
        says(load::<Atlas>(&[("a.json", &json)]), "a.json: test.png: no such file");
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn gif_frames_are_composed() {
    for row in rows("gif", "expected.tsv", 25) {
        let (atlas, frame) = (atlas("gif", &row[0]), row[1].parse::<usize>().unwrap());
        let numbers = [atlas[frame].width(), atlas[frame].height(), atlas.durations()[frame]];
        assert_eq!(numbers.map(|it| it.to_string()), row[2..5], "{row:?}");
        assert_eq!(hash(&atlas[frame]), row[5], "{row:?}");
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn maps_equal_tileds_renders() {
    for row in rows("tiled", "expected.tsv", 21) {
        let map: Map = Map::load(folder("tiled").join(&row[0])).unwrap();
        let image = map.to_image(row[1].parse().unwrap()).unwrap();
        let origin = map.cell_at(map.grid().bounds().origin());
        let layers = map.layers.iter().filter_map(|layer| layer.tiles());
        let cells = layers.flat_map(|tiles| tiles.cells_in(tiles.grid().bounds()));
        let filled = cells.filter(|cell| cell.1 != Tile::EMPTY).count() as i32;
        let numbers = [image.bounds().w, image.bounds().h, origin.x, origin.y, filled];
        assert_eq!(numbers.map(|it| it.to_string()), row[2..7], "{row:?}");
        assert_eq!(hash(&image), row[8], "{row:?}");
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn kept_indexes_show_the_colours_of_each_palette_png() {
    let rows = rows("png", "expected.tsv", 161);
    for row in rows.iter().filter(|row| row[3] == "3") {
        let path = folder("png").join(&row[0]);
        let (kept, decoded) =
            (Surface::<Indexed8>::load(&path).unwrap().to_image(), Image::load(&path).unwrap());
        let cut = |&[r, g, b, a]: &[u8; 4]| if a < 128 { [0; 4] } else { [r, g, b, 255] };
        let [kept, decoded] =
            [&kept, &decoded].map(|it| it.as_bytes().as_chunks().0.iter().map(cut));
        assert!(kept.eq(decoded), "{row:?}");
    }
}
