use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::api::Error;
use crate::language::use_texts;
use crate::text;

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    /// The input's GraphQL name, by which an error finds its field.
    pub name: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    /// An input's `type`, or `textarea`.
    #[prop_or("text")]
    pub kind: &'static str,
    #[prop_or_default]
    pub optional: bool,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// In characters as people see them. Typing is never cut off: a counter appears near the limit.
    #[prop_or_default]
    pub limit: Option<usize>,
    #[prop_or_default]
    pub min: Option<AttrValue>,
    #[prop_or_default]
    pub max: Option<AttrValue>,
    #[prop_or("off")]
    pub autocomplete: &'static str,
    /// The form's error, whichever field it names.
    #[prop_or_default]
    pub error: Option<Error>,
}

#[component]
pub fn Field(props: &FieldProps) -> Html {
    let texts = use_texts();
    let FieldProps { name, kind, autocomplete, .. } = *props;
    let (id, help_id) = (format!("field-{name}"), format!("field-{name}-help"));

    let length = text::length(&props.value);
    let is_too_long = props.limit.is_some_and(|limit| length > limit);
    let counter = props.limit.filter(|limit| length * 5 >= limit * 4).map(|limit| {
        if is_too_long { texts.characters_over(length - limit) } else { texts.characters_left(limit - length) }
    });
    let invalid = (is_too_long || props.error.as_ref().and_then(Error::field) == Some(name)).then_some("true");

    let is_textarea = kind == "textarea";
    let oninput = props.on_input.reform(move |event: InputEvent| match is_textarea {
        true => event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        false => event.target_unchecked_into::<HtmlInputElement>().value(),
    });

    html! {
        <div class="field">
            <label for={id.clone()}>
                { &props.label }
                if props.optional {
                    <span class="muted">{ format!(" ({})", texts.optional()) }</span>
                }
            </label>
            <@{if is_textarea { "textarea" } else { "input" }}
                {id} {name} {autocomplete} {oninput}
                type={(!is_textarea).then_some(kind)}
                value={&props.value}
                min={&props.min}
                max={&props.max}
                dir="auto"
                inputmode={(autocomplete == "one-time-code").then_some("numeric")}
                required={!props.optional}
                aria-invalid={invalid}
                aria-describedby={help_id.clone()}
            />
            <p class="field-help" id={help_id}>
                <span>{ props.hint.clone() }</span>
                <span class={classes!(is_too_long.then_some("over"))}>{ counter }</span>
            </p>
        </div>
    }
}

/// An input in one of several rows, which can't each have a `Field`'s id. Its `kind` is the input's `type`.
pub fn row_input(kind: &'static str, label: &str, value: &str, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! { <label>{ label }<input type={kind} dir="auto" value={value.to_owned()} {oninput} /></label> }
}
