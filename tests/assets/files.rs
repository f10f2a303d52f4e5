//! Finding files: on disk, in a look-up and in the program.

use std::fs;

use blitgrid::prelude::*;

use crate::pictures::{ATLAS, SHEET};
use crate::{letters, load, png, says, scratch};

#[test]
fn folders_may_have_spaces_and_japanese_names_and_letter_case_may_differ() {
    let folder = scratch("names").join("私の ゲーム");
    fs::create_dir_all(folder.join("Art")).unwrap();
    fs::write(folder.join("HERO.JSON"), ATLAS.replace("art/", r"..\\私の ゲーム\\art\\")).unwrap();
    fs::write(folder.join("Art/sheet.PNG"), png(SHEET)).unwrap();
    let expected = load(&[("a.json", ATLAS.as_bytes()), ("art/sheet.png", &png(SHEET))]);
    assert_eq!(Atlas::<Image>::load(folder.join("HERO.JSON")), expected);
}

#[test]
fn a_files_contents_say_what_it_is() {
    let image: Image = load(&[("really-a-gif.png", &crate::pictures::gif())]).unwrap();
    assert_eq!(letters(&image), "rrr.");
    says(load::<Image>(&[("photo.png", b"\xff\xd8\xff\xe0")]), "JPEG");
    says(load::<Atlas>(&[("HERO.ASE", b"")]), "HERO.ASE: invalid Aseprite file: it is truncated");
    says(Image::load(scratch("folder")), "not a regular file");
}

#[test]
fn gathered_files_load_again_without_the_disk() {
    let folder = scratch("gather");
    fs::create_dir(folder.join("art")).unwrap();
    let path = folder.join("hero.json");
    fs::write(&path, ATLAS).unwrap();
    fs::write(folder.join("art/sheet.png"), png(SHEET)).unwrap();
    let (atlas, files) = Atlas::<Image>::gather(&path).unwrap();
    fs::remove_dir_all(folder).unwrap();
    let again = Atlas::load_with(path.to_str().unwrap(), |name| files.get(name).map(Vec::as_slice));
    assert_eq!((again, files.len()), (Ok(atlas), 2));
}

#[test]
fn an_embedded_folder_gives_what_the_folder_does() {
    let disk = Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
    let expected: Image = disk.load("cards.png").unwrap();
    let embedded = blitgrid::embedded_assets!("$CARGO_MANIFEST_DIR/assets");
    says(embedded.load::<Image>("gone.png"), "gone.png: no such file is embedded");
    for assets in [disk, embedded, blitgrid::assets!("$CARGO_MANIFEST_DIR/assets")] {
        assert_eq!(*assets.watch::<Image>(r".\any\..\CARDS.png").unwrap().get(), expected);
        says(assets.load::<Image>("../docs/arcade.png"), "outside the asset folder");
    }
}
