//! `/card`, to which a card's QR code leads. It keeps the card, and goes on to the child's Kita.

use gloo_utils::{history, window};
use kibo_web::api::Error;
use kibo_web::browser::use_refresh;
use kibo_web::form::{FormHandle, use_form};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Footer, Icon, Masthead, loading, placard};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::form::cards;
use crate::route::Page;
use crate::ui::{alert, button, element, group};

#[component]
pub fn ScanPage() -> Html {
    let (texts, form) = (use_texts(), use_form(None));
    let try_scanned = use_callback((form.clone(), texts), |(), (form, texts)| {
        if let Some(address) = scanned() {
            open(form, address, texts);
        }
    });
    use_effect_with(try_scanned.clone(), |try_scanned| try_scanned.emit(()));
    use_refresh(try_scanned.clone());

    let content = match (scanned(), form.error()) {
        (Some(_), None) => loading(texts),
        (Some(_), Some(error)) => {
            let retry = button("button primary", texts.try_again().into(), try_scanned.reform(drop));
            placard(Icon::CLOUD_OFF, texts.not_loaded_title(), &error.message(texts), retry)
        }
        (None, error) => {
            let on_submit = Callback::from(move |typed| open(&form, typed, texts));
            let entry = cards::entry(texts, error.map(alert).unwrap_or_default(), on_submit);
            group(
                "section",
                "paper placard stack",
                [Icon::CARD.view(), element("h2", "", texts.enter_card().into()), entry],
            )
        }
    };
    html! {
        <>
            <Masthead title="Kibo" />
            <main class="cork">{ content }</main>
            <Footer />
        </>
    }
}

/// static-shell.js has moved it from the address into the history's state, where it outlasts a reload.
fn scanned() -> Option<String> {
    history().state().ok()?.as_string()
}

fn open(form: &FormHandle, typed: String, texts: &'static Texts) {
    form.submit(async move {
        let outcome = cards::add_for_good(&typed, texts).await;
        if outcome.as_ref().is_err_and(Error::is_local) {
            history().replace_state(&JsValue::NULL, "").ok();
        }
        window().location().replace(&Page::Start.path(&outcome?.link)).ok();
        Ok(())
    });
}
