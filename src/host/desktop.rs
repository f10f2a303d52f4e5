//! Turns winit's keyboard, mouse and touch events into ours.

use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::{Event, Key, Mouse, Point, Viewport};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

#[derive(Default)]
pub(super) struct Desktop {
    /// The pointer's pixel in the window.
    pointer: Option<Point>,
    /// The frame pixel that it was last moved to.
    sent: Option<Point>,
    /// Whether the next position comes from a window arriving under the pointer.
    arriving: bool,
    has_been_focused: bool,
    /// The parts of a notch that are left over.
    wheel: [f64; 2],
    /// The finger that is the mouse.
    finger: Option<u64>,
}

impl Desktop {
    pub(super) fn translate(
        &mut self,
        event: &WindowEvent,
        view: Viewport,
        mut send: impl FnMut(Event),
    ) {
        match *event {
            // Synthetic presses are keys held in another window, such as the Tab of Alt+Tab.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                type_key(event, send)
            }
            // X11 also says this of a window that has only just opened.
            WindowEvent::Focused(false) if self.has_been_focused => send(Event::Blur),
            WindowEvent::Focused(true) => (self.has_been_focused, self.arriving) = (true, true),
            WindowEvent::CursorEntered { .. } => self.arriving = true,
            WindowEvent::CursorLeft { .. } => {
                self.pointer = None;
                send(self.resting(view));
            }
            WindowEvent::CursorMoved { position, .. } if self.arriving => {
                (self.arriving, self.pointer) = (false, Some(pixel(position)));
                send(self.resting(view));
            }
            WindowEvent::CursorMoved { position, .. } => self.point(position, view, send),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Mouse::Left,
                    MouseButton::Right => Mouse::Right,
                    MouseButton::Middle => Mouse::Middle,
                    MouseButton::Back => Mouse::Back,
                    MouseButton::Forward => Mouse::Forward,
                    MouseButton::Other(_) => return,
                };
                send(Event::Mouse(button, state.is_pressed()));
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta, send),
            WindowEvent::Touch(touch) => self.touch(touch, view, send),
            _ => {}
        }
    }

    pub(super) fn has_pointer(&self) -> bool {
        self.pointer.is_some()
    }

    /// Where the pointer is, after the picture has moved under it.
    pub(super) fn resting(&mut self, view: Viewport) -> Event {
        self.sent = None;
        Event::Resting(self.pointer.map(|at| view.to_frame(at)))
    }

    fn point(
        &mut self,
        position: PhysicalPosition<f64>,
        view: Viewport,
        mut send: impl FnMut(Event),
    ) {
        let at = view.to_frame(*self.pointer.insert(pixel(position)));
        if self.sent.replace(at) != Some(at) {
            send(Event::Pointer(at));
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta, mut send: impl FnMut(Event)) {
        let notches = match delta {
            MouseScrollDelta::LineDelta(x, y) => [x, y].map(f64::from),
            MouseScrollDelta::PixelDelta(by) => {
                [by.x, by.y].map(|pixels| pixels / PIXELS_PER_NOTCH)
            }
        };
        // winit gives the way that the content moves, which is against the wheel.
        let [x, y] = [0, 1].map(|axis| {
            let total = self.wheel[axis] - notches[axis];
            self.wheel[axis] = total.fract();
            total as i32
        });
        if (x, y) != (0, 0) {
            send(Event::Wheel(Point::new(x, y)));
        }
    }

    fn touch(&mut self, touch: Touch, view: Viewport, mut send: impl FnMut(Event)) {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return;
        }
        self.point(touch.location, view, &mut send);
        match touch.phase {
            TouchPhase::Started => return send(Event::Mouse(Mouse::Left, true)),
            TouchPhase::Moved => return,
            TouchPhase::Ended => {}
            // The system took the touch over, so nothing is dropped where it was.
            TouchPhase::Cancelled => {
                self.pointer = None;
                send(self.resting(view));
            }
        }
        self.finger = None;
        send(Event::Mouse(Mouse::Left, false));
    }
}

fn pixel(position: PhysicalPosition<f64>) -> Point {
    Point::new(position.x.floor() as i32, position.y.floor() as i32)
}

fn type_key(event: &KeyEvent, mut send: impl FnMut(Event)) {
    if let Some(key) = key(event).filter(|_| !event.repeat) {
        send(Event::Key(key, event.state.is_pressed()));
    }
    let text = event.text.iter().filter(|_| event.state.is_pressed()).flat_map(|text| text.chars());
    text.filter(|c| !c.is_control()).map(Event::Text).for_each(send);
}

/// The key at the position that an event names.
pub(super) fn key(event: &KeyEvent) -> Option<Key> {
    macro_rules! keys {
        ($($same:ident)*; $($theirs:ident=$ours:ident)*) => {
            match event.physical_key {
                $(PhysicalKey::Code(KeyCode::$same) => Some(Key::$same),)*
                $(PhysicalKey::Code(KeyCode::$theirs) => Some(Key::$ours),)*
                _ => None,
            }
        };
    }
    keys! {
        Enter Space Escape Backspace Tab Insert Delete Home End PageUp PageDown Minus Equal
        Backslash Semicolon Quote Backquote Comma Period Slash Digit0 Digit1 Digit2 Digit3
        Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Numpad0
        Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadEnter
        NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal;
        KeyA=A KeyB=B KeyC=C KeyD=D KeyE=E KeyF=F KeyG=G KeyH=H KeyI=I KeyJ=J KeyK=K KeyL=L
        KeyM=M KeyN=N KeyO=O KeyP=P KeyQ=Q KeyR=R KeyS=S KeyT=T KeyU=U KeyV=V KeyW=W KeyX=X
        KeyY=Y KeyZ=Z ArrowUp=Up ArrowDown=Down ArrowLeft=Left ArrowRight=Right
        ShiftLeft=LeftShift ShiftRight=RightShift ControlLeft=LeftControl
        ControlRight=RightControl AltLeft=LeftAlt AltRight=RightAlt BracketLeft=LeftBracket
        BracketRight=RightBracket
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use winit::event::DeviceId;

    use super::*;
    use crate::Scaling;

    fn translate(events: impl IntoIterator<Item = WindowEvent>) -> Vec<Event> {
        let view = Viewport::new((100, 100), (200, 200), Scaling::Whole, 1.0);
        let (mut desktop, mut sent) = (Desktop::default(), Vec::new());
        events.into_iter().for_each(|event| desktop.translate(&event, view, |e| sent.push(e)));
        sent
    }

    #[test]
    fn the_first_finger_is_the_mouse() {
        use TouchPhase::{Ended, Moved, Started};
        let touches = [
            (7, Started, 20.0),
            (8, Started, 90.0),
            (8, Ended, 90.0),
            (7, Moved, 40.0),
            (7, Ended, 40.0),
        ];
        let sent = translate(touches.map(|(id, phase, x)| {
            let location = PhysicalPosition::new(x, 10.0);
            WindowEvent::Touch(Touch {
                device_id: DeviceId::dummy(),
                phase,
                location,
                force: None,
                id,
            })
        }));
        let (at, button) =
            (|x| Event::Pointer(Point::new(x, 5)), |down| Event::Mouse(Mouse::Left, down));
        assert_eq!(sent, [at(10), button(true), at(20), button(false)]);
    }

    #[test]
    fn small_touchpad_scrolls_add_up_to_notches() {
        let delta = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, -10.0));
        let scroll = WindowEvent::MouseWheel {
            device_id: DeviceId::dummy(),
            delta,
            phase: TouchPhase::Moved,
        };
        assert_eq!(translate(std::vec![scroll; 9]), [Event::Wheel(Point::new(0, 1)); 2]);
    }
}
