//! The fields that pinning and editing share, with the server's limits.

use kibo_web::api::{Error, Result};
use kibo_web::note::Category;
use kibo_web::persisted_draft::PersistedDraft;
use kibo_web::text;
use kibo_web::texts::Texts;
use kibo_web::ui::{EventFields, Field, Fold, Icon};
use yew::prelude::*;

use super::draft::{Content, Draft};

struct TextField {
    name: &'static str,
    label: &'static str,
    limit: usize,
    value: fn(&mut Content) -> &mut String,
}

fn text_fields(texts: &Texts) -> [TextField; 4] {
    [
        TextField { name: "title", label: texts.title(), limit: 100, value: |content| &mut content.title },
        TextField { name: "text", label: texts.text(), limit: 2_000, value: |content| &mut content.text },
        TextField { name: "author", label: texts.author(), limit: 60, value: |content| &mut content.author },
        TextField { name: "contact", label: texts.contact(), limit: 120, value: |content| &mut content.contact },
    ]
}

/// Trims the content, and catches what the server would refuse, without the wait for a form token.
pub fn check(mut content: Content, texts: &Texts) -> Result<Content> {
    if text::length(&content.title) == 0 {
        return Err(Error::local(texts.title_missing(), Some("title")));
    }
    for TextField { name, label, limit, value } in text_fields(texts) {
        let value = value(&mut content);
        *value = value.trim().to_owned();
        if text::length(value) > limit {
            return Err(Error::local(texts.too_long(label, limit), Some(name)));
        }
    }
    if content.event.date.is_empty() && !content.event.time.is_empty() {
        return Err(Error::local(texts.day_missing(), Some("event")));
    }
    Ok(content)
}

/// A title and a text, and the rest folded away.
pub fn view(draft: &PersistedDraft<Draft>, today: &str, error: Option<Error>, texts: &Texts) -> Html {
    let content = draft.get().content;
    let [title, text, author, contact] = text_fields(texts).map(|TextField { name, label, limit, value }| {
        let current = value(&mut content.clone()).clone();
        let draft = draft.clone();
        html! {
            <Field
                {name} {label} {limit}
                kind={if name == "text" { "textarea" } else { "text" }}
                autocomplete={if name == "author" { "name" } else { "off" }}
                optional={name != "title"}
                hint={(name == "contact").then_some(AttrValue::Static(texts.contact_hint()))}
                value={current}
                on_input={move |typed| draft.change(|draft| *value(&mut draft.content) = typed)}
                error={error.clone()}
            />
        }
    });
    let faulty = error.as_ref().and_then(Error::field);
    html! {
        <>
            { draft.offer_to_discard(|draft| &draft.content, texts.draft_restored(), texts) }
            { title }
            { text }
            <Fold
                icon={content.category.icon()}
                summary={format!("{}: {}", texts.fold_category(), content.category.word(texts))}
                is_filled=false
                is_faulty=false
            >
                <div class="choices" role="radiogroup" aria-label={texts.category()}>
                    { for Category::ALL.map(|category| choice(category, draft, texts)) }
                </div>
            </Fold>
            <Fold
                icon={Icon::PERSON}
                summary={texts.fold_contact()}
                is_filled={!content.author.is_empty() || !content.contact.is_empty()}
                is_faulty={matches!(faulty, Some("author" | "contact"))}
            >
                { author }
                { contact }
            </Fold>
            <Fold
                icon={Icon::CALENDAR}
                summary={texts.fold_event()}
                is_filled={!content.event.date.is_empty()}
                is_faulty={faulty == Some("event")}
            >
                <EventFields
                    value={content.event.clone()}
                    on_input={draft.editor(|draft| &mut draft.content.event)}
                    today={today.to_owned()}
                    error={error.clone()}
                />
            </Fold>
        </>
    }
}

fn choice(category: Category, draft: &PersistedDraft<Draft>, texts: &Texts) -> Html {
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
