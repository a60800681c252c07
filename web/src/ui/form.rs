use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Alert;
use crate::api::Error;
use crate::language::use_texts;

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub submit: AttrValue,
    pub on_submit: Callback<()>,
    pub busy: bool,
    pub error: Option<Error>,
    /// Said after any error.
    #[prop_or_default]
    pub reassurance: Option<&'static str>,
    /// For what can't be undone.
    #[prop_or_default]
    pub dangerous: bool,
    #[prop_or_default]
    pub on_cancel: Option<Callback<()>>,
    pub children: Html,
}

/// Fields with their error above and their button below. While it is busy, nothing can be typed or sent.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let texts = use_texts();
    let on_submit = props.on_submit.clone();
    let has_odd_year = use_state_eq(|| false);
    let error = has_odd_year.then(|| Error::local(texts.check_year(), None)).or(props.error.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let inputs = visible_inputs(&event.target_unchecked_into());
        // A date that lacks a part is handed over as empty, so it would be dropped in silence.
        if let Some(half_typed) = inputs.iter().find(|input| input.validity().bad_input()) {
            half_typed.report_validity();
            return;
        }
        let is_odd = |year: &str| !year.is_empty() && (year.find('-') != Some(4) || !year.starts_with('2'));
        let is_mistyped = inputs.iter().any(|input| input.type_().starts_with("date") && is_odd(&input.value()));
        has_odd_year.set(is_mistyped);
        if !is_mistyped {
            on_submit.emit(());
        }
    };
    html! {
        // The browser's own complaints would be in the browser's language.
        <form novalidate=true {onsubmit}>
            if let Some(error) = error {
                <Alert {error} reassurance={props.reassurance} />
            }
            <fieldset class="stack" disabled={props.busy}>{ props.children.clone() }</fieldset>
            <div class="form-buttons">
                if let Some(on_cancel) = &props.on_cancel {
                    <button type="button" class="button" onclick={on_cancel.reform(drop)}>{ texts.cancel() }</button>
                }
                <button
                    type="submit"
                    class={classes!("button", if props.dangerous { "danger guarded" } else { "primary" })}
                    disabled={props.busy}
                >
                    { if props.busy { texts.sending() } else { props.submit.as_str() } }
                </button>
            </div>
        </form>
    }
}

fn visible_inputs(form: &Element) -> Vec<HtmlInputElement> {
    let Ok(inputs) = form.query_selector_all("input:not(details:not([open]) *)") else { return Vec::new() };
    (0..inputs.length()).filter_map(|index| inputs.get(index)).map(JsCast::unchecked_into).collect()
}
