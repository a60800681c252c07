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
    let onsubmit = props.on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        // The browser's own complaints would be in the browser's language.
        <form novalidate=true {onsubmit}>
            if let Some(error) = &props.error {
                <Alert error={error.clone()} reassurance={props.reassurance} />
            }
            <fieldset class="stack" disabled={props.busy}>{ props.children.clone() }</fieldset>
            <div class="form-buttons">
                if let Some(on_cancel) = &props.on_cancel {
                    <button type="button" class="button" onclick={on_cancel.reform(drop)}>{ texts.cancel }</button>
                }
                <button
                    type="submit"
                    class={classes!("button", if props.dangerous { "danger" } else { "primary" })}
                    disabled={props.busy}
                >
                    { if props.busy { texts.sending } else { props.submit.as_str() } }
                </button>
            </div>
        </form>
    }
}
