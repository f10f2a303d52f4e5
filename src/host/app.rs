//! The event loop, of a desktop and of a page. It sleeps until the next tick is due, so
//! it cannot spin whether the window is hidden or the presenter has no vsync.

use std::{format, string::String, string::ToString, sync::Arc, time::Duration};

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::desktop::{self, Desktop};
use super::overlay::{self, Timings};
use super::platform::{self, IN_PAGE, Instant, Screen};
use super::presenter::Layout;
use super::session::Session;
use super::window::Look;
use super::{Presenter, capture, system, warn};
use crate::{Clock, Error, Event, Format, Key, Rgba8, Surface, Viewport, WindowChange};

/// With no scale given, the window opens no larger than this, in logical pixels.
const COMFORTABLE: (f64, f64) = (1280.0, 760.0);
/// Textures and canvases end here, so no window opens larger.
const LARGEST_SIDE: f64 = 8192.0;
/// How long a warning stays over the game. A player has no terminal to read it in.
const WARNING_TIME: Duration = Duration::from_secs(5);

pub(super) fn connect() -> Result<EventLoop<()>, Error> {
    platform::check_display()?;
    EventLoop::new()
        .map_err(|cause| Error::NoDisplay(without_source_line(&cause.to_string()).into()))
}

/// winit begins its messages with "os error at FILE:LINE: ".
fn without_source_line(message: &str) -> &str {
    message
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "))
        .map_or(message, |parts| parts.1)
}

fn borderless(fullscreen: bool) -> Option<Fullscreen> {
    fullscreen.then_some(Fullscreen::Borderless(None))
}

/// Runs the session in a window, and returns the presenter that showed it.
/// In a page this never returns: winit hands the thread back by throwing.
pub(super) fn run<F: Format>(
    display: EventLoop<()>,
    look: Look,
    session: &mut Session<F>,
) -> Result<Option<Presenter>, Error> {
    let frame = session.runner.input().bounds;
    let mut app = App {
        view: Viewport::new((frame.w as u32, frame.h as u32), (0, 0), look.scaling, 1.0),
        size: (0, 0),
        clock: Clock::new(session.rate),
        advanced: Instant::now(),
        drawn: Instant::now(),
        next_frame: Instant::now(),
        refresh: None,
        #[cfg(feature = "gamepad")]
        pads: super::pads::Pads::open(),
        #[cfg(feature = "speaker")]
        speaker: None,
        look,
        session,
        window: None,
        screen: None,
        presenter: None,
        desktop: Desktop::default(),
        stale: true,
        covered: false,
        alt: false,
        paused: false,
        overlay: false,
        warning: None,
        timings: Timings::default(),
        result: Ok(()),
    };
    let ended = display.run_app(&mut app).map_err(system);
    app.result.and(ended).map(|()| app.presenter)
}

struct App<'a, F: Format> {
    session: &'a mut Session<F>,
    look: Look,
    window: Option<Arc<Window>>,
    screen: Option<Screen>,
    presenter: Option<Presenter>,
    /// The window's size in physical pixels.
    size: (u32, u32),
    view: Viewport,
    desktop: Desktop,
    #[cfg(feature = "gamepad")]
    pads: Option<super::pads::Pads>,
    #[cfg(feature = "speaker")]
    speaker: Option<platform::Speaker>,
    clock: Clock,
    advanced: Instant,
    drawn: Instant,
    next_frame: Instant,
    /// The time between the screen's frames, when drawing at that rate.
    refresh: Option<Duration>,
    /// Whether the screen shows something older than the game's state.
    stale: bool,
    covered: bool,
    alt: bool,
    paused: bool,
    overlay: bool,
    /// With the time when it goes.
    warning: Option<(String, Instant)>,
    timings: Timings,
    result: Result<(), Error>,
}

impl<F: Format> ApplicationHandler for App<'_, F> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            let opened = self.open(events);
            self.stop_on_error(opened, events);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let result = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return events.exit(),
            WindowEvent::RedrawRequested if !events.exiting() => self.redraw(),
            event => self.take(&event),
        };
        self.stop_on_error(result, events);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.window.is_some() && !events.exiting() {
            let advanced = self.advance(events);
            self.stop_on_error(advanced, events);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Surfaces must go while the connection to the display is still open.
        (self.screen, self.window) = (None, None);
        #[cfg(feature = "speaker")]
        drop(self.speaker.take());
        if self.result.is_err() || self.session.is_done() {
            platform::show_end(self.result.as_ref().err());
        }
    }
}

impl<F: Format> App<'_, F> {
    fn stop_on_error(&mut self, result: Result<(), Error>, events: &ActiveEventLoop) {
        if result.is_err() && self.result.is_ok() {
            self.result = result;
            events.exit();
        }
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), Error> {
        self.change_window();
        let attributes = platform::window_attributes(&self.look.title, self.first_size(events))?
            .with_fullscreen(borderless(self.look.fullscreen));
        let window = events.create_window(attributes).map_err(|cause| {
            system(format_args!(
                "the window did not open: {}",
                without_source_line(&cause.to_string())
            ))
        })?;
        let window = Arc::new(window);
        self.size = window.inner_size().into();
        self.window = Some(window);
        self.open_screen(self.look.presenter.unwrap_or_default())?;
        // Only now, so that a run that cannot start does not warn about its sound too.
        #[cfg(feature = "speaker")]
        if !self.look.mute {
            self.speaker = Some(platform::Speaker::open());
        }
        self.fit();
        self.follow_monitor();
        self.retitle();
        self.sound();
        self.advanced = Instant::now();
        Ok(())
    }

    fn open_screen(&mut self, choice: Presenter) -> Result<(), Error> {
        self.screen = None;
        self.screen =
            self.window.as_ref().map(|window| Screen::open(window, choice)).transpose()?;
        self.presenter = self.screen.as_ref().map(Screen::kind);
        Ok(())
    }

    /// A whole number of screen pixels for each of the frame's, so that there is no border.
    fn first_size(&self, events: &ActiveEventLoop) -> LogicalSize<f64> {
        let frame = self.session.runner.input().bounds;
        let (width, height) = (f64::from(frame.w) * self.look.pixel_aspect, f64::from(frame.h));
        let fits = |(most_width, most_height): (f64, f64)| {
            (most_width / width).min(most_height / height).floor()
        };
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        let density = monitor.as_ref().map_or(1.0, |monitor| monitor.scale_factor());
        let scale = match self.look.scale {
            Some(scale) => (f64::from(scale) * density).round(),
            None => {
                let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(1.0 / 0.85));
                let comfortable = fits((COMFORTABLE.0 * density, COMFORTABLE.1 * density));
                room.map_or(comfortable, |room| comfortable.min(fits(room.into())))
            }
        };
        let scale = scale.min(fits((LARGEST_SIDE, LARGEST_SIDE))).max(1.0);
        LogicalSize::new((width * scale).round() / density, height * scale / density)
    }

    fn follow_monitor(&mut self) {
        self.refresh = self.window.as_ref().filter(|_| self.look.interpolate).map(|window| {
            let millihertz =
                window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
            Duration::from_secs(1000) / millihertz.filter(|&rate| rate > 0).unwrap_or(60_000)
        });
    }

    /// Follows a change in the size of the window or of the frame.
    fn fit(&mut self) {
        let frame = self.session.runner.input().bounds;
        let Look { scaling, pixel_aspect, .. } = self.look;
        let view =
            Viewport::new((frame.w as u32, frame.h as u32), self.size, scaling, pixel_aspect);
        if core::mem::replace(&mut self.view, view) != view && self.desktop.has_pointer() {
            self.session.send(self.desktop.resting(view));
        }
    }

    /// Does what the scenes have asked. Before the window opens, that sets how it does.
    fn change_window(&mut self) {
        let change = self.session.runner.take_window_change();
        self.stale |= change != WindowChange::default();
        self.look.scaling = change.scaling.unwrap_or(self.look.scaling);
        if let Some(fullscreen) = change.fullscreen {
            self.set_fullscreen(fullscreen);
        }
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        match &self.window {
            Some(window) => window.set_fullscreen(borderless(fullscreen)),
            None => self.look.fullscreen = fullscreen,
        }
    }

    /// winit has no event for this, and a request may be granted late or not at all.
    fn follow_fullscreen(&mut self) {
        let now = self.window.as_ref().is_some_and(|window| window.fullscreen().is_some());
        if core::mem::replace(&mut self.look.fullscreen, now) != now {
            self.session.send(Event::Fullscreen(now));
        }
    }

    fn retitle(&self) {
        let paused = if self.paused { " [paused]" } else { "" };
        let filming = if self.session.gif.is_some() { " [GIF]" } else { "" };
        if let Some(window) = &self.window {
            window.set_title(&format!("{}{paused}{filming}", self.look.title));
        }
    }

    fn take(&mut self, event: &WindowEvent) -> Result<(), Error> {
        match event {
            WindowEvent::Resized(size) => {
                (self.size, self.stale) = ((*size).into(), true);
                self.fit();
            }
            WindowEvent::Moved(_) => self.follow_monitor(),
            WindowEvent::Occluded(covered) => (self.covered, self.stale) = (*covered, true),
            WindowEvent::ModifiersChanged(modifiers) => self.alt = modifiers.state().alt_key(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if self.hotkey(event)? => {}
            _ => self.desktop.translate(event, self.view, |event| self.session.send(event)),
        }
        Ok(())
    }

    /// Acts on a key that the window keeps for itself, and says whether it was one.
    fn hotkey(&mut self, event: &KeyEvent) -> Result<bool, Error> {
        let key = match desktop::key(event).filter(|_| self.look.hotkeys) {
            Some(Key::Enter) if self.alt && event.state.is_pressed() => Key::F11,
            // There the function keys are the browser's.
            _ if IN_PAGE => return Ok(false),
            Some(key @ (Key::F3 | Key::F5 | Key::F6 | Key::F9 | Key::F11 | Key::F12)) => key,
            _ => return Ok(false),
        };
        if !event.state.is_pressed() || (event.repeat && key != Key::F6) {
            return Ok(true);
        }
        match key {
            Key::F3 => self.overlay ^= true,
            Key::F5 => self.paused ^= true,
            Key::F6 if self.paused => self.tick()?,
            Key::F6 => self.paused = true,
            Key::F9 => capture::toggle_gif(self.session, &self.look.title),
            Key::F12 => capture::screenshot(self.session, &self.look.title),
            _ => self.set_fullscreen(!self.look.fullscreen),
        }
        self.stale = true;
        self.retitle();
        Ok(true)
    }

    /// Runs the ticks that are due, asks for a frame if one is needed, and sets the alarm.
    fn advance(&mut self, events: &ActiveEventLoop) -> Result<(), Error> {
        #[cfg(all(feature = "speaker", target_family = "wasm"))]
        if let Some(speaker) = &mut self.speaker {
            speaker.follow_page(!self.covered);
        }
        // A hidden page's timers are slowed to a crawl, so its game waits instead.
        if IN_PAGE && self.covered {
            events.set_control_flow(ControlFlow::Wait);
            return Ok(());
        }
        let now = Instant::now();
        let due = self.clock.advance(now - core::mem::replace(&mut self.advanced, now));
        #[cfg(feature = "gamepad")]
        if let Some(pads) = self.pads.as_mut().filter(|_| due > 0) {
            pads.poll().for_each(|event| self.session.send(event));
        }
        self.follow_fullscreen();
        for _ in 0..if self.paused { 0 } else { due } {
            self.tick()?;
        }
        if self.session.is_done() {
            events.exit();
            return Ok(());
        }
        self.stale |= self.session.reload() | self.follow_warning(now);
        let visible = !self.covered && self.size.0 > 0 && self.size.1 > 0;
        let mut wake = now + self.clock.until_next();
        let mut wanted = self.stale && due > 0;
        if let Some(refresh) = self.refresh.filter(|_| visible && self.is_moving()) {
            wanted = now >= self.next_frame;
            if wanted {
                // Counting from the last alarm keeps the rate, and from now skips what was missed.
                let next = self.next_frame + refresh;
                self.next_frame = if next > now { next } else { now + refresh };
            }
            wake = wake.min(self.next_frame);
        }
        // X11 has no event for being minimised, and asking costs a round trip.
        if let Some(window) = self.window.as_ref().filter(|_| visible && wanted)
            && (window.has_focus() || window.is_minimized() != Some(true))
        {
            window.request_redraw();
        }
        events.set_control_flow(ControlFlow::WaitUntil(wake));
        Ok(())
    }

    /// Returns whether one came or went.
    fn follow_warning(&mut self, now: Instant) -> bool {
        match self.session.warning.take() {
            Some(text) => {
                self.warning = Some((text, now + WARNING_TIME));
                true
            }
            None => self.warning.take_if(|(_, until)| *until <= now).is_some(),
        }
    }

    fn is_moving(&self) -> bool {
        !self.paused && !self.session.runner.is_still()
    }

    fn tick(&mut self) -> Result<(), Error> {
        if self.session.is_done() {
            return Ok(());
        }
        let start = Instant::now();
        self.session.tick()?;
        self.timings.tick.add(start.elapsed());
        self.sound();
        self.stale |= self.session.runner.take_changed() || self.overlay;
        self.change_window();
        self.fit();
        #[cfg(feature = "gamepad")]
        if let Some(pads) = &mut self.pads {
            self.session
                .runner
                .rumble()
                .iter()
                .for_each(|&rumble| pads.rumble(rumble, self.session.rate));
        }
        Ok(())
    }

    fn sound(&mut self) {
        #[cfg(feature = "speaker")]
        if let Some(speaker) = &mut self.speaker {
            speaker.send(self.session.runner.cues());
        }
    }

    fn redraw(&mut self) -> Result<(), Error> {
        let between = self.refresh.is_some() && self.is_moving();
        let Some(screen) = self.screen.as_mut().filter(|_| self.size.0 > 0 && self.size.1 > 0)
        else {
            return Ok(());
        };
        let start = Instant::now();
        self.timings.frame.add(start - core::mem::replace(&mut self.drawn, start));
        let runner = &mut self.session.runner;
        let frame =
            if between { runner.frame_between(self.clock.fraction()) } else { runner.frame() };
        let painted = Instant::now();
        let layout =
            Layout { window: self.size, picture: self.view.rect(), border: self.look.border };
        let shown = if self.overlay || self.warning.is_some() {
            let mut copy = Surface::<Rgba8>::new(frame.width(), frame.height())?;
            copy.canvas().blit(frame, (0, 0));
            if self.overlay {
                runner.draw_debug(&mut copy.canvas());
                overlay::draw(&mut copy.canvas(), runner.input(), runner.ticks(), &self.timings);
            }
            if let Some((warning, _)) = &self.warning {
                overlay::draw_warning(&mut copy.canvas(), warning);
            }
            screen.show(&copy, layout)
        } else {
            screen.show(frame, layout)
        };
        self.timings.draw.add(painted - start);
        self.timings.present.add(painted.elapsed());
        self.stale = between || shown != Ok(true);
        match shown {
            Err(cause)
                if self.presenter == Some(Presenter::Gpu)
                    && self.look.presenter != self.presenter =>
            {
                warn(format_args!("{cause}; going on without it"));
                self.open_screen(Presenter::Cpu)
            }
            shown => shown.map(drop),
        }
    }
}
