//! The fields that pinning and editing share, with the server's limits.

use kibo_web::api::{Error, Result};
use kibo_web::note::Category;
use kibo_web::text;
use kibo_web::texts::Texts;
use kibo_web::ui::Field;
use yew::prelude::*;

use super::draft::{Content, DraftHandle};

struct TextField {
    name: &'static str,
    label: &'static str,
    limit: usize,
    value: fn(&mut Content) -> &mut String,
}

fn text_fields(texts: &Texts) -> [TextField; 4] {
    [
        TextField { name: "title", label: texts.title, limit: 100, value: |content| &mut content.title },
        TextField { name: "text", label: texts.text, limit: 2_000, value: |content| &mut content.text },
        TextField { name: "author", label: texts.author, limit: 60, value: |content| &mut content.author },
        TextField { name: "contact", label: texts.contact, limit: 120, value: |content| &mut content.contact },
    ]
}

/// Trims the content, and catches what the server would refuse, without the wait for a form token.
pub fn check(mut content: Content, texts: &Texts) -> Result<Content> {
    if text::length(&content.title) == 0 {
        return Err(Error::local(texts.title_missing, Some("title")));
    }
    for TextField { name, label, limit, value } in text_fields(texts) {
        let value = value(&mut content);
        *value = value.trim().to_owned();
        if text::length(value) > limit {
            return Err(Error::local((texts.too_long)(label, limit), Some(name)));
        }
    }
    Ok(content)
}

pub fn view(draft: &DraftHandle, error: Option<Error>, texts: &Texts) -> Html {
    let field = |TextField { name, label, limit, value }| {
        let current = value(&mut draft.get().content).clone();
        let draft = draft.clone();
        html! {
            <Field
                {name} {label} {limit}
                kind={if name == "text" { "textarea" } else { "text" }}
                autocomplete={if name == "author" { "name" } else { "off" }}
                optional={name != "title"}
                hint={(name == "contact").then_some(AttrValue::Static(texts.contact_hint))}
                value={current}
                on_input={move |typed| draft.change(|draft| *value(&mut draft.content) = typed)}
                error={error.clone()}
            />
        }
    };
    let discard = draft.clone();
    html! {
        <>
            if draft.is_restored() {
                <div class="banner restored">
                    <p>{ texts.draft_restored }</p>
                    <button type="button" class="button" onclick={move |_| discard.discard()}>{ texts.discard }</button>
                </div>
            }
            <fieldset>
                <legend>{ texts.category }</legend>
                <div class="choices">{ for Category::ALL.map(|category| choice(category, draft, texts)) }</div>
            </fieldset>
            { for text_fields(texts).map(field) }
        </>
    }
}

fn choice(category: Category, draft: &DraftHandle, texts: &Texts) -> Html {
    let checked = draft.get().content.category == category;
    let draft = draft.clone();
    let onchange = move |_| draft.change(|draft| draft.content.category = category);
    html! {
        <label class="choice">
            <input type="radio" name="category" {checked} {onchange} />
            <span class={classes!("chip", category.class())}>{ category.icon().with(category.word(texts)) }</span>
        </label>
    }
}
