//! Maps written here, against Tiled's own renderer.

use std::{fs, process::Command};

use blitgrid::prelude::*;

use crate::scratch;
use crate::write::{csv_layer, tmx};

/// Every pixel differs from its neighbours, and every seventh is the key.
fn pattern(width: u32, height: u32, seed: u32) -> Image {
    let pixel = |n: u32| match n % 7 {
        0 => [255, 0, 255, 255],
        _ => [(n * 37 + seed) as u8, (n * 11 + seed * 3) as u8, (n / 3 * 29) as u8, 255],
    };
    Image::from_rgba(width, height, (0..width * height).flat_map(pixel).collect::<Vec<_>>())
        .unwrap()
}

const TILESETS: &str = r#"
<tileset firstgid="1" name="keyed" tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="a.png" trans="ff00ff" width="30" height="20"/></tileset>
<tileset firstgid="10" name="tall" tilewidth="12" tileheight="20"><tileoffset x="-3" y="2"/><image source="a.png" width="30" height="20"/></tileset>
<tileset firstgid="20" name="collection" tilewidth="30" tileheight="20" columns="0">
 <tile id="0"><image source="b.png" width="5" height="11"/></tile>
 <tile id="40"><image source="a.png" width="30" height="20"/></tile>
</tileset>
<tileset firstgid="90" name="animated" tilewidth="8" tileheight="8"><image source="a.png" width="30" height="20"/>
 <tile id="0"><animation><frame tileid="1" duration="40"/><frame tileid="2" duration="9"/></animation></tile>
 <tile id="1"><animation><frame tileid="3" duration="39"/><frame tileid="4" duration="9"/></animation></tile>
 <tile id="2"><animation><frame tileid="5" duration="0"/><frame tileid="4" duration="9"/></animation></tile>
 <tile id="3"><animation><frame tileid="0" duration="10"/><frame tileid="5" duration="10"/></animation></tile>
</tileset>"#;

/// The largest difference in any channel, with colours weighed by their alpha.
fn difference(name: &str, fields: &str, layers: &str) -> u8 {
    let folder = scratch(&format!("tmxrasterizer-{name}"));
    pattern(30, 20, 1).save_png(folder.join("a.png")).unwrap();
    pattern(5, 11, 90).save_png(folder.join("b.png")).unwrap();
    fs::write(folder.join("map.tmx"), tmx((4, 3), 8, fields, &format!("{TILESETS}{layers}")))
        .unwrap();
    let output = Command::new("tmxrasterizer")
        .args(["--no-smoothing", "--advance-animations", "40", "map.tmx", "theirs.png"])
        .env("QT_QPA_PLATFORM", "offscreen")
        .current_dir(&folder)
        .output()
        .expect("tmxrasterizer is not installed");
    assert!(output.status.success(), "{output:?}");
    let theirs = Image::load(folder.join("theirs.png")).unwrap();
    let ours = Map::load(folder.join("map.tmx")).unwrap().to_image(40).unwrap();
    ours.save_png(folder.join("ours.png")).unwrap();
    assert_eq!(ours.bounds(), theirs.bounds(), "{name}");
    let weighed = |&[r, g, b, a]: &[u8; 4]| {
        [r, g, b, 255].map(|it| ((u32::from(it) * u32::from(a) + 127) / 255) as u8)
    };
    let [ours, theirs] =
        [&ours, &theirs].map(|it| it.as_bytes().as_chunks().0.iter().flat_map(weighed));
    ours.zip(theirs).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

fn ground(fields: &str) -> String {
    csv_layer(fields, "1,2,3,4 5,6,0,1 2,0,4,5")
}

fn sky(fields: &str) -> String {
    format!(
        r#"<imagelayer {fields}><image source="b.png" trans="ff00ff" width="5" height="11"/></imagelayer>"#
    )
}

#[test]
#[ignore = "needs tmxrasterizer"]
fn keys_offsets_large_tiles_and_orders_are_exact() {
    let large = csv_layer("", "10,20,0,11 60,11,10,20 0,10,20,0");
    let mut cases = vec![
        ("key".into(), String::new(), ground("")),
        ("animation".into(), String::new(), csv_layer("", "90,91,92,93 0,0,0,0 0,0,0,0")),
        (
            "offsets".into(),
            String::new(),
            ground("")
                + &ground(r#"offsetx="3" offsety="-5""#)
                + &sky(r#"offsetx="-2" offsety="9""#),
        ),
        (
            "fractions".into(),
            String::new(),
            ground(r#"offsetx="1.25" offsety="-2.25""#) + &sky(r#"offsetx="3.75""#),
        ),
        (
            "repeats".into(),
            String::new(),
            sky(r#"repeatx="1" offsetx="2""#) + &sky(r#"repeaty="1" offsetx="0" offsety="-3""#),
        ),
        (
            "groups".into(),
            String::new(),
            format!(
                r#"<group offsetx="4"><group offsety="2">{}</group></group><group visible="0">{large}</group>"#,
                ground(r#"offsetx="-1""#)
            ),
        ),
    ];
    for order in ["right-down", "right-up", "left-down", "left-up"] {
        cases.push((order.to_owned(), format!("renderorder=\"{order}\""), large.clone()));
    }
    for flips in 1..8u32 {
        let [tall, small] = [10, 20].map(|gid| flips << 29 | gid);
        cases.push((
            format!("flips-{flips}"),
            String::new(),
            csv_layer("", &format!("0,0,0,{small} 0,0,0,0 0,{tall},0,0")),
        ));
    }
    let wrong = cases.iter().filter(|(name, fields, layers)| difference(name, fields, layers) != 0);
    assert_eq!(wrong.map(|case| &*case.0).collect::<Vec<_>>(), [""; 0]);
}

/// Qt blends premultiplied pixels, in 256ths of opacity, and so rounds another way.
#[test]
#[ignore = "needs tmxrasterizer"]
fn opacity_and_tint_are_within_one_level() {
    let over = |fields| csv_layer(fields, "6,5,4,3 0,1,2,3 4,5,6,0");
    let cases = [
        ("alone", ground(r#"opacity="0.4""#)),
        ("over", ground("") + &over(r#"opacity="0.5""#) + &sky(r#"opacity="0.75""#)),
        (
            "group",
            format!(
                r#"{}<group opacity="0.6">{}</group>"#,
                ground(r#"opacity="0.9""#),
                over(r#"opacity="0.5""#)
            ),
        ),
        (
            "tint",
            format!(
                r##"<group tintcolor="#ff8040">{}</group>"##,
                ground(r##"tintcolor="#80c0ff""##)
            ),
        ),
    ];
    let differences = cases.map(|(name, layers)| difference(name, "", &layers));
    assert!(differences.iter().all(|&levels| levels <= 1), "{differences:?}");
}
