//! What Kibo's web apps share. Each app is a binary of this crate, so parents never load the staff's code.

pub mod absence;
pub mod api;
pub mod browser;
pub mod dates;
pub mod files;
pub mod form;
pub mod fragments;
pub mod hooks;
mod json;
pub mod language;
pub mod message;
pub mod note;
pub mod question;
pub mod ready_made;
pub mod report;
pub mod text;
pub mod texts;
pub mod ui;

use gloo_utils::{body, document};
use yew::{Html, Renderer};

use self::language::{LanguageProvider, LanguageProviderProps, LanguageSettings};

/// Loads the app's texts, and then puts it in the place of what the page showed meanwhile.
pub fn start(settings: LanguageSettings, children: Html) {
    form::start();
    wasm_bindgen_futures::spawn_local(async move {
        match (settings.first_texts().await, document().get_element_by_id("app")) {
            (Ok(initial), Some(root)) => {
                let props = LanguageProviderProps { settings, initial, children };
                Renderer::<LanguageProvider>::with_root_and_props(root, props).render();
            }
            // As start.js does when the app itself doesn't arrive.
            _ => drop(body().set_attribute("data-trouble", "connection")),
        }
    });
}

/// It is a smaller download than the default one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
