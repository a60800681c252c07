//! What the apps ask of the browser itself.

pub mod double_tap;
pub mod history;
pub mod push;
pub mod sign_out;
pub mod storage;
pub mod tab;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{EventTarget, HtmlElement};
use yew::prelude::*;

const REFRESH_MS: u32 = 60_000;

/// 128 random bits, as hex digits.
pub fn random_key() -> String {
    let mut bytes = [0; 16];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).unwrap_throw();
    format!("{:032x}", u128::from_ne_bytes(bytes))
}

/// Call it within the tap, as Safari demands. None if the browser refuses, or has no clipboard, as over plain HTTP.
pub fn copy(text: &str) -> impl Future<Output = Option<()>> + use<> {
    let copying = window().is_secure_context().then(|| window().navigator().clipboard().write_text(text));
    async { JsFuture::from(copying?).await.ok().map(drop) }
}

/// `undefined` if there is none.
pub fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Whether it runs from the home screen.
pub fn is_installed() -> bool {
    window().match_media("(display-mode: standalone)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        element.focus().ok();
    }
}

/// Calls back when the tab or the connection returns, and once a minute while the tab is visible.
#[hook]
pub fn use_refresh(refresh: Callback<()>) {
    use_effect_with(refresh, |refresh| {
        let refresh = refresh.clone();
        let if_visible = move || {
            if !document().hidden() {
                refresh.emit(());
            }
        };
        let on_event = |target: &EventTarget, event| {
            let if_visible = if_visible.clone();
            EventListener::new(target, event, move |_| if_visible())
        };
        let triggers = (
            on_event(&document(), "visibilitychange"),
            on_event(&window(), "online"),
            Interval::new(REFRESH_MS, if_visible),
        );
        move || drop(triggers)
    });
}
