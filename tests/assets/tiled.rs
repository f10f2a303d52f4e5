//! Tiled maps: what is drawn, what is handed to the game, and what is refused.

use blitgrid::prelude::*;
use blitgrid::tiled::{Property, Shape};

use crate::write::{base64, csv_layer, dwords, tmx, zlib};
use crate::{letters, load, png, says};

const TILESET: &str = r#"<tileset firstgid="1" source="sets/dots.tsx"/>"#;
/// A red, a green and a blue pixel. Green is solid, and blue blinks.
pub const DOTS: &str = r#"<tileset name="dots" tilewidth="1" tileheight="1" tilecount="4000000000" columns="0">
 <image source="../dots.png"/>
 <tile id="1" type="wall"><properties><property name="solid" type="bool" value="true"/></properties>
  <objectgroup><object id="1" width="1" height="0.5"/></objectgroup></tile>
 <tile id="2"><animation><frame tileid="2" duration="10"/><frame tileid="0" duration="5"/></animation></tile>
</tileset>"#;
pub const TEMPLATE: &str = r#"<template><tileset firstgid="7" source="dots.tsx"/>
 <object name="guard" gid="8" width="4" height="2"><properties>
  <property name="hp" type="int" value="3"/><property name="speed" type="float" value="1.5"/>
 </properties></object></template>"#;

fn map(text: &str) -> Result<Map, Error> {
    load(&[
        ("map.tmx", text.as_bytes()),
        ("sets/dots.tsx", DOTS.as_bytes()),
        ("sets/guard.tx", TEMPLATE.as_bytes()),
        ("dots.png", &png("rgb")),
        ("corner.png", &png("rg b.")),
    ])
}

fn drawn(text: &str) -> String {
    letters(&map(text).unwrap().to_image(0).unwrap())
}

fn small(data: &str) -> String {
    tmx(
        (2, 2),
        1,
        "",
        &format!(r#"{TILESET}<layer name="ground" width="2" height="2">{data}</layer>"#),
    )
}

/// A little of everything.
pub fn sample() -> String {
    let chunk = base64(&zlib(&dwords(&[1, 2, 3, 0x8000_0001])));
    let body = format!(
        r##"<properties>
 <property name="title">Cave &amp; lake
of 龍</property>
 <property name="fog" type="color" value="#80102030"/>
 <property name="boss" type="class" propertytype="Foe"><properties><property name="at" type="object" value="2"/></properties></property>
 <property name="drops" type="list"><item type="int" value="4"/></property>
</properties>
{TILESET}
<layer name="far" width="2" height="2"><data encoding="base64" compression="zlib">
 <chunk x="-2" y="0" width="2" height="2">{chunk}</chunk></data></layer>
<group name="cast" offsetx="1" opacity="0.5"><objectgroup name="foes" offsety="2" opacity="0.5">
 <object id="1" template="sets/guard.tx" x="10" y="20"><properties><property name="hp" type="int" value="9"/></properties></object>
 <object id="2" name="path" class="route" x="1.5" y="2"><polyline points="0,0 3,-4.5"/></object>
 <object id="3" name="sign" visible="0"><text>Keep &lt;out&gt;</text></object>
</objectgroup><imagelayer name="sky" repeatx="1" offsetx="0" offsety="3"><image source="corner.png" trans="00ff00"/></imagelayer></group>
{}"##,
        csv_layer(r#"name="near""#, "0,2 1,0")
    );
    tmx((2, 2), 1, r##"infinite="1" backgroundcolor="#102030""##, &body)
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let cells = dwords(&[1, 2, 0, 3]);
    let mut gzip = Vec::new();
    std::io::copy(&mut flate2::read::GzEncoder::new(&*cells, Default::default()), &mut gzip)
        .unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&*cells, ruzstd::encoding::CompressionLevel::Fastest);
    let packed = |how, bytes: &[u8]| {
        format!("<data encoding=\"base64\" compression=\"{how}\">\n {}\n</data>", base64(bytes))
    };
    for data in [
        r#"<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="3"></tile></data>"#.into(),
        "<data encoding=\"csv\">\n1,2,\n0,3\n</data>".into(),
        packed("", &cells).replace("AQAA", "AQ\r\nAA"),
        packed("zlib", &zlib(&cells)),
        packed("gzip", &gzip),
        packed("zstd", &zstd),
    ] {
        assert_eq!(drawn(&small(&data)), "rg .b", "{data}");
    }
}

#[test]
fn all_eight_tile_orientations_draw() {
    let cells = (0..8u32).map(|flips| (flips << 29 | 1).to_string()).collect::<Vec<_>>().join(",");
    let tileset = r#"<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="corner.png"/></tileset>"#;
    let text = tmx((8, 1), 2, "", &format!("{tileset}{}", csv_layer("", &cells)));
    assert_eq!(drawn(&text), "rgrbb.g.grbr.b.g b.g.rgrb.b.ggrbr");
}

#[test]
fn animated_tiles_follow_the_time() {
    let map = map(&tmx((1, 1), 1, "", &format!("{TILESET}{}", csv_layer("", "3")))).unwrap();
    let at = |millis| letters(&map.to_image(millis).unwrap());
    assert_eq!([0, 10, 11, 15, 16].map(at), ["b", "b", "r", "r", "b"]);
}

#[test]
fn objects_and_properties_are_handed_to_the_game() {
    let map = map(&sample()).unwrap();
    assert_eq!(map.background, Some(Color::hex(0x102030)));
    assert_eq!(map.properties.text("title"), Some("Cave & lake\nof 龍"));
    assert_eq!(map.properties.color("fog"), Some(Color::rgba(16, 32, 48, 128)));
    assert_eq!(map.properties.get("drops"), Some(&Property::List(vec![Property::Int(4)])));
    let Some(Property::Class(boss)) = map.properties.get("boss") else { panic!() };
    assert_eq!(boss.get("at"), Some(&Property::Object(2)));

    let guard = map.object("guard").unwrap();
    assert_eq!((guard.id, &*guard.class, guard.rect()), (1, "wall", Rect::new(11, 20, 4, 2)));
    let given = &guard.properties;
    assert_eq!(
        (given.int("hp"), given.float("speed"), given.bool("solid")),
        (Some(9), Some(1.5), Some(true))
    );
    let mut image = Image::new(5, 3).unwrap();
    map.draw_object(&mut image.canvas().camera((10, 19)), guard, 0);
    assert_eq!(letters(&image), "..... .gggg .gggg");
    let mut image = Image::new(5, 3).unwrap();
    map.draw_object_at(&mut image.canvas(), guard, (-1, 0), 0);
    assert_eq!(letters(&image), "ggg.. ggg.. .....");

    let path = map.object("path").unwrap();
    assert_eq!((&*path.class, path.position), ("route", (2.5, 4.0)));
    assert_eq!(path.shape, Shape::Polyline(vec![(0.0, 0.0), (3.0, -4.5)]));
    let sign = map.object("sign").unwrap();
    assert_eq!((sign.visible, &sign.shape), (false, &Shape::Text("Keep <out>".into())));
    let foes = map.layer("foes").unwrap();
    assert_eq!((foes.opacity, &*map.layers[foes.group.unwrap()].name), (63, "cast"));
}

#[test]
fn cells_have_tileds_numbers_left_of_the_origin_too() {
    let mut map = map(&sample()).unwrap();
    assert_eq!(
        (map.grid().bounds(), map.cell_at((-1, 0))),
        (Rect::new(-16, 0, 32, 16), Point::new(-1, 0))
    );
    let wall = map.layer("far").unwrap().tile((-1, 0));
    let info = map.info(wall).unwrap();
    assert_eq!(
        (&*info.tileset, info.id, &*info.class, info.shapes[0].size),
        ("dots", 1, "wall", (1.0, 0.5))
    );
    assert_eq!(map.solids(Rect::new(-9, 0, 9, 9)).count(), 1);
    map.layer_mut("far").unwrap().set_tile((-2, 1), wall);
    assert!(map.solids(Rect::new(-9, 1, 9, 9)).eq([Rect::new(-2, 1, 1, 1)]));
    assert_eq!([-2, -3].map(|x| map.is_solid(Rect::new(x, 1, 1, 1))), [true, false]);
}

#[test]
fn a_box_stops_at_solid_tiles_and_solid_layers_at_any_speed() {
    let fence = csv_layer(r#"visible="0""#, "0,0,0,0 0,0,0,0 0,0,0,1 0,0,0,0").replace(
        "<data",
        r#"<properties><property name="solid" type="bool" value="true"/></properties><data"#,
    );
    let ground = csv_layer("", "0,2,0,0 0,1,0,0 2,1,1,0 2,2,2,2");
    let map = map(&tmx((4, 4), 8, "", &format!("{TILESET}{ground}{fence}"))).unwrap();
    let moved = |from: (i32, i32), by: (i32, i32)| {
        let Slide { to, blocked_x, blocked_y } = map.slide(Rect::new(from.0, from.1, 4, 4), by);
        (to.x, to.y, blocked_x, blocked_y)
    };
    assert_eq!(moved((10, 18), (1, 1)), (11, 19, false, false));
    assert_eq!(moved((10, 18), (i32::MAX, i32::MAX)), (20, 20, true, true));
    assert_eq!(moved((10, 18), (i32::MIN + 99, -999)), (8, 8, true, true));
    assert_eq!(moved((10, 20), (3, 1)), (13, 20, false, true), "it slides along the floor");
    assert_eq!(
        moved((10, 2), (0, 9)),
        (10, 11, false, false),
        "it leaves a wall that it starts in"
    );
}

#[test]
fn parallax_lines_up_in_the_middle_of_the_view() {
    let layer = csv_layer(r#"parallaxx="0.5""#, "1,2,3,0,0,0,0,0");
    let map = map(&tmx((8, 1), 1, r#"parallaxoriginx="2""#, &format!("{TILESET}{layer}"))).unwrap();
    let seen = |camera| {
        let mut image = Image::new(4, 1).unwrap();
        map.draw(&mut image.canvas().camera((camera, 0)), 0);
        letters(&image)
    };
    assert_eq!([0, 2, 4, -2].map(seen), ["rgb.", "gb..", "b...", ".rgb"]);
}

#[test]
fn ordinary_variants_of_a_map_are_the_same() {
    let clean = sample();
    for variant in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace("sets/", ".\\sets\\"),
        clean.replace("<map ", "<!DOCTYPE map SYSTEM \"map.dtd\"><!-- note --><map novelty='1' "),
        clean.replace("<data", "<newer><layer/></newer><data future=\"yes\""),
        clean.replace("0,2,", " 0 , 2 ,\n\n").replace("\"csv\"", "\"CSV\""),
    ] {
        assert_eq!(drawn(&variant), drawn(&clean), "{variant}");
        assert_eq!(map(&variant).unwrap().properties, map(&clean).unwrap().properties);
    }
}

#[test]
fn what_is_not_drawn_is_refused_by_name() {
    for orientation in ["isometric", "staggered", "hexagonal"] {
        says(
            map(&sample().replace("orthogonal", orientation)),
            &format!("\"{orientation}\" is not supported"),
        );
    }
    says(map(r#"{"type": "map"}"#), "a map in JSON is not supported");
    says(
        load::<Map>(&[("a.tmx", sample().as_bytes()), ("sets/dots.tsx", b"{}")]),
        "a tileset in JSON",
    );
    says(
        map(&sample().replace("name=\"far\"", "mode=\"overlay\"")),
        "mode \"overlay\" is not supported",
    );
    says(map(DOTS), "expected a <map>");
}

#[test]
fn map_errors_name_the_file_the_line_and_the_field() {
    let csv = |cells| small(&format!("<data encoding=\"csv\">{cells}</data>"));
    says(
        map(&csv("1,2,3")),
        "map.tmx: invalid Tiled file: line 3: <layer name=\"ground\">: its data has 3 cells",
    );
    says(map(&csv("1,2,3,1</wrong>")), "`</wrong>`");
    says(map(&csv("1,2,3,1,1")), "more than the 4 cells");
    says(map(&csv("1,x,3,1")), "cell 1 is \"x\"");
    says(map(&csv("1,2,3,44")), "cell (1, 1): tile 44 is in none of the tilesets");
    says(
        map(&sample().replace("opacity=\"0.5\"", "opacity=\"half\"")),
        "opacity is \"half\", and should be a number",
    );
    says(map(&sample().replace("tilewidth=\"1\"", "")), "tilewidth is missing");
    says(
        load::<Map>(&[("a.tmx", sample().as_bytes()), ("sets/dots.tsx", DOTS.as_bytes())]),
        "a.tmx: sets/dots.tsx: dots.png: no such file",
    );
}
