//! The game's element in the page: a canvas, and once it has stopped a notice.

use std::{boxed::Box, ffi::OsString, format, io, panic, path::Path};
use std::{string::ToString, sync::Once, vec::Vec};

use web_sys::js_sys::Math;
use web_sys::wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, HtmlElement, KeyboardEvent, console};
use winit::dpi::LogicalSize;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

use super::{create, document, thrown, window};
use crate::host::{system, warn};
use crate::{Error, Simd};

pub(crate) const IN_PAGE: bool = true;
const ID: &str = "blitgrid";

/// `BLITGRID_HASH_EVERY` is the canvas's `data-hash-every`.
pub(crate) fn variable(name: &str) -> Option<OsString> {
    let attribute = name.replace("BLITGRID", "data").replace('_', "-");
    let value = document().ok()?.get_element_by_id(ID)?.get_attribute(&attribute)?;
    (!value.is_empty()).then(|| value.into())
}

/// The standard library's hashers have no randomness here.
pub(crate) fn random_seed() -> u64 {
    let half = || (Math::random() * 4_294_967_296.0) as u64;
    half() << 32 | half()
}

pub(crate) fn read_replay(id: &Path) -> Result<Vec<u8>, Error> {
    let text = document()?.get_element_by_id(&id.to_string_lossy()).and_then(|e| e.text_content());
    text.map(Into::into).ok_or_else(|| system("the page has no element with this id"))
}

/// winit would panic in a worker.
pub(crate) fn check_display() -> Result<(), Error> {
    document().map(drop).map_err(|cause| Error::NoDisplay(cause.to_string()))
}

/// Makes the canvas ready for a game. `size` holds unless the page's styles give another.
pub(crate) fn window_attributes(
    title: &str,
    size: LogicalSize<f64>,
) -> Result<WindowAttributes, Error> {
    if Simd::current() == Simd::Scalar {
        warn("drawing is slow without SIMD: build with -C target-feature=+simd128");
    }
    let canvas = element()?.dyn_into::<web_sys::HtmlCanvasElement>();
    let canvas = canvas.map_err(|_| system(format_args!("the element #{ID} is not a canvas")))?;
    if document()?.title().is_empty() {
        document()?.set_title(title);
    }
    // With no size in CSS a canvas takes that of its pixels, and on a dense screen the two
    // would chase each other. `:where` lets any rule of the page's win.
    let style = create::<Element>("style")?;
    style.set_text_content(Some(&format!(
        ":where(#{ID}) {{ width: {}px; height: {}px; max-width: 100%; outline: none; \
         touch-action: none; user-select: none; -webkit-user-select: none }}",
        size.width, size.height
    )));
    canvas.before_with_node_1(&style).map_err(thrown)?;
    for kind in ["keydown", "wheel", "contextmenu"] {
        listen(&canvas, kind, keep_from_browser)?;
    }
    let attributes = Window::default_attributes().with_title(title).with_canvas(Some(canvas));
    // winit's own way would swallow reloading and zooming too.
    Ok(attributes.with_prevent_default(false))
}

/// Stops scrolling and the context menu, and leaves the browser its shortcuts. Tab is
/// one, or a keyboard could not leave the game.
fn keep_from_browser(event: Event) {
    let is_shortcut = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| {
        let name = key.key();
        let is_function = name.strip_prefix('F').is_some_and(|rest| rest.parse::<u8>().is_ok());
        let scrolls = name == " " || name.starts_with("Arrow");
        is_function || name == "Tab" || ((key.ctrl_key() || key.meta_key()) && !scrolls)
    });
    if !is_shortcut {
        event.prevent_default();
    }
}

pub(crate) fn show_panics() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            show_failure(&panic.to_string());
            earlier(panic);
        }));
    });
}

/// A page cannot close, and has no caller to hand an error to.
pub(crate) fn show_end(failure: Option<&Error>) {
    match failure {
        Some(cause) => show_failure(&cause.to_string()),
        None => show_notice("status", "The game has ended.").unwrap_or_else(warn),
    }
}

fn show_failure(cause: &str) {
    console::error_1(&cause.into());
    show_notice("alert", &format!("The game has stopped: {cause}")).unwrap_or_else(warn);
}

/// Takes the canvas's place and its id, and so its size. The first notice stays.
fn show_notice(role: &str, text: &str) -> io::Result<()> {
    let canvas = element()?;
    if canvas.tag_name() != "CANVAS" {
        return Ok(());
    }
    let style = "display: grid; place-content: center; place-items: center; gap: 1em; \
                 white-space: pre-wrap; overflow-wrap: anywhere; font: 18px sans-serif; \
                 background: #000; color: #fff; user-select: text";
    let notice = create::<Element>("div")?;
    for (name, value) in [("id", ID), ("role", role), ("style", style)] {
        notice.set_attribute(name, value).map_err(thrown)?;
    }
    let again = create::<HtmlElement>("button")?;
    again.set_text_content(Some("Play again"));
    again.set_attribute("style", "font: inherit; padding: 0.4em 1em").map_err(thrown)?;
    listen(&again, "click", |_| drop(window().map(|window| window.location().reload())))?;
    notice.set_text_content(Some(text));
    notice.append_child(&again).map_err(thrown)?;
    canvas.replace_with_with_node_1(&notice).map_err(thrown)?;
    again.focus().map_err(thrown)
}

/// The page's `#blitgrid`, or a new canvas at its end.
fn element() -> io::Result<Element> {
    if let Some(element) = document()?.get_element_by_id(ID) {
        return Ok(element);
    }
    let body = document()?.body().ok_or_else(|| io::Error::other("the page has no body yet"))?;
    let canvas = create::<Element>("canvas")?;
    canvas.set_id(ID);
    body.append_child(&canvas).map_err(thrown)?;
    Ok(canvas)
}

fn listen(target: &EventTarget, kind: &str, listener: fn(Event)) -> io::Result<()> {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    target.add_event_listener_with_callback(kind, listener.unchecked_ref()).map_err(thrown)
}
