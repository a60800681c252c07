//! The honeypot. Nobody sees, hears, reaches or autofills what is `hidden`.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn view() -> Html {
    html! { <input id="trap" name="trap" hidden=true tabindex="-1" autocomplete="off" /> }
}

pub fn value() -> Option<String> {
    Some(document().get_element_by_id("trap")?.unchecked_into::<HtmlInputElement>().value())
}
