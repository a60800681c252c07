//! Moving between an app's pages without loading it again.

use gloo_events::EventListener;
use gloo_utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::Location;
use yew::prelude::*;

use super::double_tap;

pub fn go_to(path: &str) {
    history().push_state_with_url(&JsValue::NULL, "", Some(path)).ok();
    window().scroll_to_with_x_and_y(0.0, 0.0);
    announce_change();
}

/// Like `go_to`, but the page that is left drops out of the history.
pub fn replace_with(path: &str) {
    history().replace_state_with_url(&JsValue::NULL, "", Some(path)).ok();
    announce_change();
}

/// A link's click handler.
pub fn follow(path: String) -> impl Fn(MouseEvent) {
    move |event| {
        let wants_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if !wants_new_tab {
            event.prevent_default();
            go_to(&path);
        }
    }
}

/// Draws the component again whenever the address changes.
#[hook]
pub fn use_location() -> Location {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "popstate", move |_| redraw.force_update());
        move || drop(listener)
    });
    window().location()
}

fn announce_change() {
    double_tap::guard();
    Event::new("popstate").and_then(|event| window().dispatch_event(&event)).ok();
}
