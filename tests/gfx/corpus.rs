//! Outside test files, from the folder that `BLITGRID_CORPUS` names.

use std::path::{Path, PathBuf};

use blitgrid::prelude::*;
use sha2::{Digest, Sha256};

fn folder(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("BLITGRID_CORPUS").expect("BLITGRID_CORPUS is not set"))
        .join(name)
}

fn rows(path: &Path) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(path).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn every_image_of_pngsuite_decodes_to_its_pixels() {
    let folder = folder("png");
    let rows = rows(&folder.join("expected.tsv"));
    assert_eq!(rows.len(), 161);
    for row in rows {
        let image = Image::load(folder.join(&row[0])).unwrap();
        let pixels = image.as_bytes().as_chunks::<4>().0.iter();
        let bytes: Vec<u8> =
            pixels.flat_map(|&pixel| if pixel[3] == 0 { [0; 4] } else { pixel }).collect();
        let found = [
            image.width().to_string(),
            image.height().to_string(),
            format!("{:x}", Sha256::digest(bytes)),
        ];
        assert_eq!(found.each_ref(), [&row[1], &row[2], &row[6]], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn sheets_draw_within_one_level_of_chromiums_css_clip() {
    let folder = folder("css-clip");
    let image = Image::load(folder.join("sheet.png")).unwrap();
    let by_grid = Sheet::new(&image, Grid::new(10, 5).cell(51, 75)).unwrap();
    let clips =
        (0..50).map(|n| Rect::clip(n / 10 * 75, n % 10 * 51 + 51, n / 10 * 75 + 75, n % 10 * 51));
    let by_clip = Sheet::from_regions(&image, clips).unwrap();
    for (name, sheet) in
        [("table", &by_grid), ("hand", &by_grid), ("table", &by_clip), ("hand", &by_clip)]
    {
        let expected = Image::load(folder.join(format!("{name}-expected.png"))).unwrap();
        let mut frame = Surface::<Rgba8>::new(expected.width(), expected.height()).unwrap();
        let mut canvas = frame.canvas();
        canvas.clear(Color::hex(0x1e6e3c));
        for row in rows(&folder.join(format!("{name}-draws.tsv"))) {
            let [sprite, x, y] = [0, 1, 2].map(|column| row[column].parse::<i32>().unwrap());
            canvas.blit(&sheet[sprite as usize], (x, y));
        }
        let worst =
            frame.as_bytes().iter().zip(expected.as_bytes()).map(|(a, b)| a.abs_diff(*b)).max();
        assert!(matches!(worst, Some(0 | 1)), "{name} is off by {worst:?}");
    }
}
