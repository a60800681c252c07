//! What Kibo's web apps share. Each app is a binary of this crate, so parents never load the staff's code.

pub mod api;
pub mod browser;
mod contact;
pub mod dates;
pub mod hooks;
pub mod kept;
pub mod language;
pub mod note;
pub mod ready_made;
pub mod report;
pub mod text;
pub mod texts;
pub mod ui;

/// Puts the app in the place of what the page showed while it loaded.
pub fn start<App: yew::BaseComponent<Properties = ()>>() {
    if let Some(root) = gloo_utils::document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}
