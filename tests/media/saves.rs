use std::cell::RefCell;
use std::path::Path;
use std::process::Stdio;
use std::{env, fs, rc::Rc, thread, time::Duration};

use blitgrid::prelude::*;
use blitgrid::{Files, Runner, SaveFolder, Setup, Storage};
use serde::{Deserialize, Serialize};

use crate::{Script, child, scratch};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    name: String,
    time: f64,
}

const PROGRESS: Save<Progress> = Save::new("progress", 2);
const BEST: Save<u32> = Save::new("best", 1);
const BULK: Save<String> = Save::new("bulk", 1);

/// Runs one tick of a new game, and returns its warnings.
fn run_on(storage: impl Storage + 'static, tick: impl FnMut(&mut Tick) + 'static) -> Vec<String> {
    let mut runner = Runner::new(Setup::new(8, 8).storage(storage), Script(tick)).unwrap();
    runner.tick();
    runner.take_warnings()
}

fn run(folder: &Path, tick: impl FnMut(&mut Tick) + 'static) -> Vec<String> {
    run_on(SaveFolder::new(folder), tick)
}

fn files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_value_outlives_the_run_until_it_is_erased() {
    let folder = scratch("outlives").join("保存 data");
    let value = || Progress { name: "龍 \"x\"".into(), time: 0.1 + 0.2 };
    assert!(run(&folder, |tick| assert_eq!(PROGRESS.load(tick), None)).is_empty());
    assert!(!folder.exists());
    assert!(run(&folder, move |tick| PROGRESS.store(tick, &value())).is_empty());
    assert_eq!(files(&folder), ["progress.save"]);
    run(&folder, move |tick| {
        assert!(PROGRESS.exists(tick));
        assert_eq!(PROGRESS.load(tick), Some(value()));
        PROGRESS.erase(tick);
        assert!(!PROGRESS.exists(tick));
    });
    assert!(files(&folder).is_empty());
}

#[test]
fn an_unusable_save_is_kept_aside_and_reported_even_if_never_loaded() {
    let folder = scratch("aside");
    let cases = [
        ("", "damaged"),
        (r#"{"version": 1, "val"#, "damaged"),
        (r#"{"version": 1, "value": "many"}"#, "damaged"),
        (r#"{"version": 2, "value": [1]}"#, "version 2 is newer"),
        (r#"{"version": 0, "value": 1}"#, "version 0 is older"),
    ];
    for (number, (text, cause)) in (1..).zip(cases) {
        fs::write(folder.join("best.save"), text).unwrap();
        let warnings = run(&folder, move |tick| {
            if number % 2 == 0 {
                assert_eq!(BEST.load(tick), None);
            }
            BEST.store(tick, &7);
        });
        let kept = format!("best.save.kept-{number}");
        assert!(matches!(&warnings[..], [only] if only.contains(cause) && only.contains(&kept)));
        assert_eq!(fs::read_to_string(folder.join(kept)).unwrap(), text);
        run(&folder, |tick| assert_eq!(BEST.load(tick), Some(7)));
    }
}

#[test]
fn a_save_edited_on_windows_or_with_new_fields_loads() {
    let folder = scratch("edited");
    let text = "\u{feff}{\r\n\"value\": 9,\r\n\r\n\"note\": 1, \"version\": 1}\r\n";
    fs::write(folder.join("best.save"), text).unwrap();
    run(&folder, |tick| assert_eq!(BEST.load(tick), Some(9)));
}

#[test]
fn an_older_save_is_upgraded_once() {
    const OLD: Save<u32> = Save::new("progress", 1);
    let folder = scratch("upgrade");
    run(&folder, |tick| OLD.store(tick, &30));
    for _ in 0..2 {
        let warnings = run(&folder, |tick| {
            PROGRESS.upgrade(tick, &OLD, |old| Progress { time: old.into(), name: String::new() });
            assert_eq!(PROGRESS.load(tick).unwrap().time, 30.0);
        });
        assert!(warnings.is_empty());
    }
}

#[test]
fn a_save_that_was_upgraded_to_another_name_does_not_come_back_once_erased() {
    let folder = scratch("renamed");
    let upgrade = |tick: &mut Tick| BULK.upgrade(tick, &BEST, |best| best.to_string());
    run(&folder, |tick| BEST.store(tick, &30));
    run(&folder, move |tick| {
        upgrade(tick);
        assert_eq!(BULK.load(tick).unwrap(), "30");
        BULK.erase(tick);
    });
    run(&folder, move |tick| {
        upgrade(tick);
        assert_eq!(BULK.load(tick), None);
    });
}

#[test]
fn an_upgrade_that_cannot_be_written_leaves_the_old_save() {
    let folder = scratch("not renamed");
    run(&folder, |tick| BEST.store(tick, &30));
    let too_large = |_| "x".repeat(17 << 20);
    let warnings = run(&folder, move |tick| BULK.upgrade(tick, &BEST, too_large));
    assert!(warnings[0].starts_with("bulk was not saved"), "{warnings:?}");
    assert_eq!(files(&folder), ["best.save"]);
}

#[test]
fn a_value_that_would_not_load_again_replaces_nothing() {
    let warnings = run(&scratch("nan"), |tick| {
        PROGRESS.store(tick, &Progress::default());
        PROGRESS.store(tick, &Progress { time: f64::NAN, name: String::new() });
        assert_eq!(PROGRESS.load(tick), Some(Progress::default()));
    });
    assert!(warnings[0].starts_with("progress was not saved"), "{warnings:?}");
}

#[test]
fn a_save_past_the_limit_is_neither_read_nor_overwritten() {
    let folder = scratch("huge");
    fs::File::create(folder.join("best.save")).unwrap().set_len(1 << 32).unwrap();
    run(&folder, |tick| BEST.store(tick, &1));
    assert_eq!(fs::metadata(folder.join("best.save.kept-1")).unwrap().len(), 1 << 32);
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn names_stay_inside_the_folder_and_other_files_are_not_read() {
    let folder = scratch("names");
    fs::write(folder.join("diary.txt"), "private").unwrap();
    let warnings = run(&folder, |tick| {
        tick.save("../枠 1", "x");
        tick.export("../game.kifu", "no");
        tick.export("game.kifu", "first");
        tick.export("game.kifu", "second");
    });
    assert_eq!(warnings.len(), 1);
    let saves = SaveFolder::new(&folder).load().unwrap();
    assert_eq!(saves, Files::from([("../枠 1".into(), b"x".into())]));
    assert_eq!(files(&folder)[1..], ["diary.txt", "game-2.kifu", "game.kifu"]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let blocked = scratch("blocked").join("file");
    fs::write(&blocked, "").unwrap();
    let warnings = run(&blocked, |tick| {
        BEST.store(tick, &9);
        assert_eq!(BEST.load(tick), Some(9));
    });
    assert!(warnings[0].starts_with("best was not saved") && warnings[0].contains("best.save"));
}

/// Holds one damaged save, and fails the first few things that are asked of it.
struct Flaky {
    failures: u32,
    log: Rc<RefCell<Vec<&'static str>>>,
}

impl Flaky {
    fn attempt(&mut self, what: &'static str) -> Result<(), Error> {
        if self.failures > 0 {
            self.failures -= 1;
            return Err(Error::System("the disk is read-only".into()));
        }
        self.log.borrow_mut().push(what);
        Ok(())
    }
}

impl Storage for Flaky {
    fn load(&mut self) -> Result<Files, Error> {
        Ok(Files::from([("best".into(), b"?".into())]))
    }

    fn save(&mut self, _: &str, _: &[u8]) -> Result<(), Error> {
        self.attempt("save")
    }

    fn remove(&mut self, _: &str) -> Result<(), Error> {
        self.attempt("remove")
    }

    fn keep_aside(&mut self, _: &str) -> Result<String, Error> {
        self.attempt("keep aside").map(|()| String::new())
    }
}

#[test]
fn a_failed_write_is_tried_again_and_an_unchanged_value_is_not_written() {
    let log = Rc::default();
    let warnings = run_on(Flaky { failures: 2, log: Rc::clone(&log) }, |tick| {
        (0..3).for_each(|_| BEST.store(tick, &9));
    });
    assert_eq!(warnings[1..], ["best was not saved: the disk is read-only"]);
    assert_eq!(*log.borrow(), ["keep aside", "save"]);
}

#[test]
#[ignore = "the child process of other tests"]
fn child_that_saves() {
    let ticks = env::var("TICKS").unwrap().parse().unwrap();
    let scene = Script(|tick: &mut Tick| {
        BULK.store(tick, &(tick.number % 10).to_string().repeat(1 << 20));
    });
    Window::new("saver", 8, 8).headless(true).ticks(ticks).run(scene).unwrap();
}

fn bulk_is_whole(folder: &Path) {
    let warnings = run(folder, |tick| {
        let text = BULK.load(tick).unwrap();
        assert!(text == text[..1].repeat(1 << 20) || text == "old");
    });
    assert!(warnings.is_empty());
}

#[test]
fn a_process_killed_while_saving_leaves_the_old_save_or_the_new() {
    let folder = scratch("killed");
    // A kill in the middle of a write leaves the temporary file, which proves the hit.
    let in_progress = || files(&folder).len() - 1;
    for round in 0.. {
        assert!(round < 500, "no kill came during a write");
        run(&folder, |tick| BULK.store(tick, &"old".into()));
        let before = in_progress();
        let mut saver = child("saves::child_that_saves");
        saver.env("BLITGRID_DATA_DIR", &folder).env("TICKS", "1000000").stdout(Stdio::null());
        let mut saver = saver.spawn().unwrap();
        while in_progress() == before {
            assert!(saver.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_micros(100));
        }
        thread::sleep(Duration::from_micros(round % 10 * 200));
        saver.kill().unwrap();
        saver.wait().unwrap();
        bulk_is_whole(&folder);
        if round >= 10 && in_progress() >= 3 {
            break;
        }
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_is_reported_and_leaves_the_old_save() {
    let folder = scratch("full");
    run(&folder, |tick| BULK.store(tick, &"old".into()));
    let mut limited = crate::limited_child("trap '' XFSZ; ulimit -f 16", "saves::child_that_saves");
    let output = limited.env("BLITGRID_DATA_DIR", &folder).env("TICKS", "2").output().unwrap();
    assert!(output.status.success());
    let report = String::from_utf8(output.stderr).unwrap();
    assert_eq!(report.matches("warning: bulk was not saved").count(), 2, "{report}");
    assert_eq!(files(&folder), ["bulk.save"]);
    run(&folder, |tick| assert_eq!(BULK.load(tick).unwrap(), "old"));
}

#[test]
fn a_headless_run_does_not_touch_the_data_folder() {
    let home = scratch("home");
    let mut saver = child("saves::child_that_saves");
    saver.env("HOME", &home).env("XDG_DATA_HOME", &home).env_remove("BLITGRID_DATA_DIR");
    assert!(saver.env("TICKS", "1").output().unwrap().status.success());
    assert!(files(&home).is_empty());
}
