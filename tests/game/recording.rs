//! What a headless `Window` writes to disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{fs, path::Path};

use blitgrid::prelude::*;
use blitgrid::{Harness, Replay, Setup};

use crate::replay::Witness;
use crate::{Shelf, scratch};

fn window() -> Window {
    Window::new("witness", 320, 240).headless(true)
}

fn script(folder: &Path, lines: &str) -> Window {
    fs::write(folder.join("in.replay"), format!("blitgrid-replay 1\n{lines}")).unwrap();
    window().replay(folder.join("in.replay"))
}

#[test]
fn playback_reports_the_first_tick_that_differs() {
    let path = scratch("differs").join("run.replay");
    for (every, verdict) in [(60, ["tick 120", "tick 60"]), (1, ["tick 77", "tick 76"])] {
        window().ticks(200).record(&path).hash_every(every).run(Witness::default()).unwrap();
        assert_eq!(window().replay(&path).play(Witness::default()).unwrap().runner.ticks(), 200);
        let changed = Witness { bug_from: Some(77), ..Witness::default() };
        let error = window().replay(&path).run(changed).unwrap_err().to_string();
        assert!(error.contains(&format!(
            "run.replay: invalid replay: the frame differs at {}:",
            verdict[0]
        )));
        assert!(error.ends_with(&format!("(the last match was at {})", verdict[1])), "{error}");
    }
}

#[test]
fn a_recording_survives_a_panic_and_brings_it_back() {
    let folder = scratch("panic");
    let (path, film) = (folder.join("out.replay"), folder.join("out.gif"));
    let panics =
        |window: Window| catch_unwind(AssertUnwindSafe(|| window.run(Witness::default()))).is_err();
    assert!(panics(script(&folder, "70 key B down\n99 end").record(&path).gif(&film)));
    assert!(fs::read_to_string(&path).unwrap().ends_with("\n70 key B down\n70 end\n"));
    assert!(panics(window().replay(&path)));
    assert_eq!(watch(&film).len(), 1);
}

#[test]
fn a_recording_carries_the_saves_that_the_run_began_with() {
    let path = scratch("saves").join("run.replay");
    let shelf = Shelf::default();
    shelf.0.borrow_mut().insert("best".into(), "12".into());
    window()
        .storage(shelf)
        .file("map", "..#\n")
        .ticks(1)
        .record(&path)
        .run(Witness::default())
        .unwrap();
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .contains("save \"best\" \"12\"\nfile \"map\" \"..#\\n\"\n")
    );
    window().replay(&path).run(Witness::default()).unwrap();
}

#[test]
fn a_replay_is_never_recorded_over_itself() {
    let folder = scratch("itself");
    let error = script(&folder, "9 end").record(folder.join("./in.replay")).run(Witness::default());
    assert!(error.unwrap_err().to_string().contains("is being replayed"));
    assert_eq!(Replay::load(folder.join("in.replay")).unwrap().ticks(), 9);
}

#[test]
fn files_that_cannot_be_opened_are_named() {
    let missing = scratch("missing").join("no/such");
    for window in [window().replay(&missing), window().record(&missing), window().gif(&missing)] {
        assert!(
            window.ticks(1).run(Witness::default()).unwrap_err().to_string().contains("such: ")
        );
    }
}

/// Each frame of a GIF as a viewer shows it, with its delay.
fn watch(path: &Path) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(path).unwrap()).unwrap();
    let mut screen = Image::new(decoder.width().into(), decoder.height().into()).unwrap();
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        let patch =
            Image::from_rgba(frame.width.into(), frame.height.into(), frame.buffer).unwrap();
        screen.canvas().blit(&patch, (frame.left.into(), frame.top.into()));
        (screen.clone(), frame.delay)
    });
    frames.collect()
}

#[test]
fn a_gif_has_the_exact_frames_and_the_right_length() {
    let folder = scratch("gif");
    let window =
        script(&folder, "60 click 5 5\n120 key Enter press\n600 end").gif(folder.join("a.gif"));
    let last = window.play(Witness::default()).unwrap().runner.frame().to_image();
    let frames = watch(&folder.join("a.gif"));
    assert_eq!(frames.len(), 3, "frames that change nothing are left out");
    assert_eq!(frames[2].0.as_bytes(), last.as_bytes());
    assert!((1000..=1003).contains(&frames.iter().map(|frame| frame.1).sum::<u16>()));
}

#[test]
fn a_gif_of_many_colours_stays_close_and_keeps_flat_areas_exact() {
    struct Rainbow;
    impl Scene for Rainbow {
        fn draw(&self, canvas: &mut Canvas) {
            canvas.clear(Color::hex(0x123457));
            for Rect { x, y, .. } in Grid::new(120, 60).rects() {
                canvas.set_pixel((x, y), Color::hsl(x as f32 * 3.0, 0.8, y as f32 / 60.0));
            }
        }
    }
    let path = scratch("rainbow").join("a.gif");
    window().ticks(1).gif(&path).run(Rainbow).unwrap();
    let (shown, drawn) =
        (watch(&path).remove(0).0, Harness::new(Setup::new(320, 240), Rainbow).image());
    assert_eq!(shown.pixel((200, 200)), drawn.pixel((200, 200)));
    let errors = shown.as_bytes().iter().zip(drawn.as_bytes()).map(|(a, b)| a.abs_diff(*b));
    assert!(errors.max() < Some(32));
}
