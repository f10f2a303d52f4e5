//! A sound board: tones, a jingle and looping music, with a volume that is saved.

use blitgrid::prelude::*;

const CONCERT_A: Tone = Tone::square(440.0, 0.5);
const JUMP: Tone = Tone::square(220.0, 0.15).slide(880.0).duty(0.25).fade();
const BOOM: Tone = Tone::noise(4000.0, 0.6).slide(300.0).fade();
const JINGLE: Tune = Tune::new("t180 l8 o5 c e g >c4. ; @triangle v15 o3 c4 g4 >c4");
const SONG: Tune = Tune::new(
    "t132 @pulse @pluck v8 l8 o5 [e g a4 g e d4 | c d e g d2] ;
     @triangle v15 o3 l4 [<a> e <a> e | f c g <g>] ;
     @noise @pluck v4 q3 l8 [o2 c o6 c c c]8",
);
const VOLUME: Save<i32> = Save::new("volume", 1);

struct SoundBoard(Menu);

impl Scene for SoundBoard {
    fn enter(&mut self, tick: &mut Tick) {
        let volume = VOLUME.load(tick).unwrap_or(10);
        tick.set_volume(volume as f32 / 10.0);
        self.0 = Menu::new(tick.bounds(), "Sound")
            .button("a", "440 Hz, to the left")
            .button("jump", "Jump")
            .button("boom", "Boom")
            .button("jingle", "Jingle")
            .toggle("music", "Music", false)
            .slider("volume", "Volume", volume, 0..=10);
    }

    fn update(&mut self, tick: &mut Tick) -> Flow {
        match self.0.update(tick.input) {
            Some(Choice::Button("a")) => tick.play_with(CONCERT_A, Play::new().pan(-0.5)),
            Some(Choice::Button("jump")) => tick.play(JUMP),
            Some(Choice::Button("boom")) => tick.play(BOOM),
            Some(Choice::Button(_)) => tick.play(JINGLE),
            Some(Choice::Toggle(_, true)) => tick.play_music(SONG),
            Some(Choice::Toggle(_, false)) => tick.stop(Channel::MUSIC),
            Some(Choice::Slider(_, volume)) => {
                tick.set_volume(volume as f32 / 10.0);
                tick.play(JUMP);
                VOLUME.store(tick, &volume);
            }
            Some(Choice::Back) => return Flow::Quit,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        self.0.draw(canvas);
    }
}

fn main() -> Result<(), Error> {
    Window::new("blitgrid sound", 320, 180).run(SoundBoard(Menu::new(Rect::default(), "")))
}
