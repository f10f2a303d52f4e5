//! Small files of each kind, with names that would break out of careless source.

use std::{fs, path::Path, path::PathBuf};

use blitgrid::prelude::*;

use crate::common::empty_folder;

pub const FORMATS: [&str; 5] = ["rgba8", "xrgb8888", "rgb565", "rgb565be", "indexed8"];
pub const ARGUMENTS: &str = "dots.png 2-cells.png --cell 2x2 --margin 1 --spacing 1 --key 00ff00 \
    hero.json level.tmx tiny.bdf --text A --text-from words.txt --font default --name */int --text Hi";
pub const NOTICE: &str = "Ours */ ??/ \"; \u{202e}\\\n";

/// The customary key is among them, and so is the value below it in 16 and in 24 bits.
const COLORS: [Color; 8] = [
    Color::hex(0xff00ff),
    Color::TRANSPARENT,
    Color::hex(0xff00f7),
    Color::hex(0xff00fe),
    Color::BLACK,
    Color::RED,
    Color::WHITE,
    Color::hex(0x4fa0f8),
];

pub fn picture(folder: &Path, name: &str, width: u32, colors: impl IntoIterator<Item = Color>) {
    let bytes: Vec<_> = colors.into_iter().flat_map(Color::to_bytes).collect();
    let image = Image::from_rgba(width, bytes.len() as u32 / 4 / width, bytes).unwrap();
    image.save_png(folder.join(name)).unwrap();
}

pub fn folder(name: &str) -> PathBuf {
    let folder = empty_folder(name);
    picture(&folder, "dots.png", 4, COLORS);
    let cell = |at: usize| if at % 4 == 1 { Color::GREEN } else { COLORS[at % 7] };
    picture(&folder, "2-cells.png", 7, (0..28).map(cell));
    for (name, text) in [
        ("hero.json", HERO),
        ("level.tmx", LEVEL),
        ("tiny.bdf", &FONT.replace("NOTE", &NOTICE.trim_end().replace('"', "\"\""))),
        ("words.txt", "\u{feff}一\r\n"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

const HERO: &str = r#"{"frames": [
    {"filename": "millis", "frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": 50},
    {"filename": "\n*/ #error \\", "frame": {"x": 1, "y": 0, "w": 3, "h": 1}},
    {"filename": "龍", "frame": {"x": 3, "y": 0, "w": 1, "h": 2}, "duration": 70}],
  "meta": {"image": "dots.png",
    "frameTags": [{"name": "to and fro", "from": 0, "to": 2, "direction": "pingpong"}]}}"#;

/// It has a flipped tile, a tinted layer at an offset, and an image layer.
const LEVEL: &str = r##"<map orientation="orthogonal" width="3" height="2" tilewidth="2" tileheight="2">
  <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="dots.png"/>
    <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
  </tileset>
  <imagelayer name="sky" repeatx="1"><image source="dots.png"/></imagelayer>
  <layer name="ground" width="3" height="2"><data encoding="csv">0,0,1,2,2147483649,2</data></layer>
  <layer name="ground" width="3" height="2" offsetx="1" tintcolor="#00ffff">
    <data encoding="csv">0,2,0,0,0,0</data></layer>
  <layer name="far" width="3" height="2" visible="0" parallaxx="0.5" opacity="0.5">
    <data encoding="csv">1,0,0,0,0,0</data></layer>
  <objectgroup name="things"/>
</map>"##;

const FONT: &str = "STARTFONT 2.1\nFONTBOUNDINGBOX 3 2 0 0\nSTARTPROPERTIES 1\nCOPYRIGHT \"NOTE\"
ENDPROPERTIES\nCHARS 3
STARTCHAR A\nENCODING 65\nDWIDTH 4 0\nBBX 3 2 0 0\nBITMAP\n40\nA0\nENDCHAR
STARTCHAR B\nENCODING 66\nDWIDTH 4 0\nBBX 3 2 0 0\nBITMAP\nC0\nE0\nENDCHAR
STARTCHAR one\nENCODING 19968\nDWIDTH 4 0\nBBX 3 1 0 1\nBITMAP\nE0\nENDCHAR\nENDFONT\n";

/// What every program draws from the baked constants, drawn here from the files.
pub fn expected<F: Format>(folder: &Path) -> Surface<F> {
    let mut frame = Surface::new(32, 16).unwrap();
    let mut canvas = frame.canvas();
    canvas.clear(Color::YELLOW);
    canvas.blit(&Image::load(folder.join("dots.png")).unwrap(), (0, 0));
    let mut cells = Image::load(folder.join("2-cells.png")).unwrap();
    cells.erase_color(Color::GREEN);
    canvas.blit_with(&cells, (5, 0), Blit::new().cut(Rect::new(4, 1, 2, 2)));
    for (x, hero) in (8..).step_by(4).zip(&*Atlas::<Image>::load(folder.join("hero.json")).unwrap())
    {
        canvas.blit(hero, (x, 0));
    }
    let level: Map = Map::load(folder.join("level.tmx")).unwrap();
    canvas.view(Rect::new(20, 0, 6, 4)).blit(&level.to_image(0).unwrap(), (0, 0));
    let tiny = Font::load(folder.join("tiny.bdf")).unwrap();
    canvas.text_with("A一", (0, 4), TextStyle::new(Color::BLUE).font(&tiny));
    canvas.text("Hi", (0, 8), Color::BLUE);
    frame
}
