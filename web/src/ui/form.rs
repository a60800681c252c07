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
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        match half_typed(&event.target_unchecked_into()) {
            Some(input) => _ = input.report_validity(),
            None => on_submit.emit(()),
        }
    };
    html! {
        // The browser's own complaints would be in the browser's language.
        <form novalidate=true {onsubmit}>
            if let Some(error) = &props.error {
                <Alert error={error.clone()} reassurance={props.reassurance} />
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

/// A date or time that lacks a part. The browser hands it over as empty, so it would be dropped in silence.
fn half_typed(form: &Element) -> Option<HtmlInputElement> {
    let inputs = form.query_selector_all("input:not(details:not([open]) *)").ok()?;
    let mut inputs = (0..inputs.length()).filter_map(|index| inputs.get(index)?.dyn_into::<HtmlInputElement>().ok());
    inputs.find(|input| input.validity().bad_input())
}
