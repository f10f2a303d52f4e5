//! Live reload.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use blitgrid::{Replay, prelude::*};

use crate::write::{csv_layer, tmx};
use crate::{letters, png, says, scratch};

/// Writes a file as if a second had gone by since the last one.
fn save(path: &Path, bytes: &[u8]) {
    static SECONDS: AtomicU64 = AtomicU64::new(1 << 30);
    fs::write(path, bytes).unwrap();
    let time =
        SystemTime::UNIX_EPOCH + Duration::from_secs(SECONDS.fetch_add(1, Ordering::Relaxed));
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

#[test]
fn a_save_shows_and_a_broken_one_keeps_the_last_good_value() {
    let folder = scratch("reload");
    let map = |image| {
        let tileset = format!(
            r#"<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="{image}"/></tileset>"#
        );
        tmx((2, 1), 1, "", &(tileset + &csv_layer("", "2,1")))
    };
    save(&folder.join("map.tmx"), map("tiles.png").as_bytes());
    save(&folder.join("tiles.png"), &png("rg"));
    let assets = Assets::folder(&folder);
    let live: Live<Map> = assets.watch("map.tmx").unwrap();
    let shown = || letters(&live.get().to_image(0).unwrap());
    assert_eq!((assets.reload(), &*shown()), (vec![], "gr"));

    save(&folder.join("tiles.png"), &png("rb"));
    assert_eq!((assets.reload(), &*shown()), (vec![Ok("map.tmx".into())], "br"));

    save(&folder.join("tiles.png"), &png("ww")[..40]);
    says(assets.reload().remove(0), "map.tmx: tiles.png: invalid PNG: the file is truncated");
    assert_eq!((assets.reload(), &*shown()), (vec![], "br"), "it says so once");

    save(&folder.join("map.tmx"), map("new.png").as_bytes());
    says(assets.reload().remove(0), "map.tmx: new.png: ");
    save(&folder.join("new.png"), &png("wk"));
    assert_eq!((assets.reload().len(), &*shown()), (1, "kw"));

    drop(live);
    save(&folder.join("new.png"), &png("kk"));
    assert_eq!(assets.reload(), []);
}

/// Repaints its own picture on disk in tick 5.
struct Painter {
    picture: Live<Image>,
    path: PathBuf,
    ticks: u64,
}

impl Scene for Painter {
    fn update(&mut self, _: &mut Tick) -> Flow {
        self.ticks += 1;
        if self.ticks == 5 {
            save(&self.path, &png("g"));
            // Longer than the window leaves between looks.
            std::thread::sleep(Duration::from_millis(250));
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.blit(&*self.picture.get(), (0, 0));
    }
}

#[test]
fn a_running_game_keeps_its_state_and_its_recording_ends() {
    let folder = scratch("reload-window");
    let (path, replay) = (folder.join("dot.png"), folder.join("run.replay"));
    let run = |window: Window| {
        save(&path, &png("r"));
        let assets = Assets::folder(&folder);
        let painter =
            Painter { picture: assets.watch("dot.png").unwrap(), path: path.clone(), ticks: 0 };
        let mut runner =
            window.headless(true).ticks(9).watch(&assets).play(painter).unwrap().runner;
        (runner.scene::<Painter>().unwrap().ticks, letters(&runner.frame().to_image()))
    };
    assert_eq!(run(Window::new("", 1, 1).hash_every(1).record(&replay)), (9, "g".into()));
    assert_eq!(Replay::load(&replay).unwrap().ticks(), 5);
    assert_eq!(run(Window::new("", 1, 1).replay(&replay)), (5, "r".into()));
}
