//! The fields that pinning and editing share, with the server's limits.

use kibo_web::api::{Error, Result};
use kibo_web::dates::{self, Date, days_after};
use kibo_web::form::DraftHandle;
use kibo_web::note::{Category, Note, Tab};
use kibo_web::text;
use kibo_web::texts::Texts;
use kibo_web::ui::{EventFields, Field, Fold, Icon, TabFields, banner};
use yew::prelude::*;

use super::draft::{Content, Draft};
use crate::store::Store;
use crate::ui::{choice, element, group, paragraph, tick, when};

const DEFAULT_DAYS: i32 = 30;
const MOST_DAYS: i32 = 90;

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
        if text::length(value(&mut content)) > limit {
            return Err(Error::local(texts.too_long(label, limit), Some(name)));
        }
    }
    if content.event.date.is_empty() && !content.event.time.is_empty() {
        return Err(Error::local(texts.day_missing(), Some("event")));
    }
    Ok(content.trimmed())
}

/// The latest day until which it can hang.
fn latest_day(store: &Store, edited: Option<&Note>) -> Date {
    edited.map_or_else(|| days_after(&store.data().today, MOST_DAYS), |note| note.extendable_until.clone())
}

/// Unless its author picks a day, a note stays until its date has come, where it can.
pub fn last_day(store: &Store, draft: &Draft, edited: Option<&Note>) -> Date {
    let usual = edited.map_or_else(|| days_after(&store.data().today, DEFAULT_DAYS), |note| note.expires_on.clone());
    let is_moved =
        edited.and_then(|note| note.event.as_ref()).is_none_or(|event| event.date != draft.content.event.date);
    let waiting =
        if is_moved { usual.max(draft.content.event.date.clone()).min(latest_day(store, edited)) } else { usual };
    draft.expires_on.clone().filter(|day| !day.is_empty()).unwrap_or(waiting)
}

/// A title, a text and a category, and the rest folded away.
pub fn view(
    store: &Store,
    persisted: &DraftHandle<Draft>,
    draft: &Draft,
    edited: Option<&Note>,
    photos: Option<Html>,
) -> Html {
    let (texts, today, error) = (store.texts(), store.data().today.clone(), persisted.error());
    let content = &draft.content;
    let [title, text, author, contact] = text_fields(texts).map(|TextField { name, label, limit, value }| {
        let current = value(&mut content.clone()).clone();
        let persisted = persisted.clone();
        html! {
            <Field
                {name} {label} {limit}
                kind={if name == "text" { "textarea" } else { "text" }}
                autocomplete={if name == "author" { "name" } else { "off" }}
                optional={name != "title"}
                hint={(name == "contact").then_some(AttrValue::Static(texts.contact_hint()))}
                value={current}
                on_input={move |typed| persisted.change(|draft| *value(&mut draft.content) = typed)}
                error={error.clone()}
            />
        }
    });
    let faulty = error.as_ref().and_then(Error::field).unwrap_or_default();
    let fold = |icon: Icon, summary: &'static str, is_filled: bool, fields: &[&str], children: Html| {
        html! { <Fold {icon} {summary} {is_filled} is_faulty={fields.contains(&faulty)}>{ children }</Fold> }
    };
    let categories = group(
        "div",
        "choices",
        Category::ALL.map(|category| category_choice(category, category == content.category, persisted, texts)),
    );
    let on_replies = persisted.setter(|draft| &mut draft.refuses_replies).reform(|takes: bool| !takes);
    let replies = tick("checkbox", "replies", !draft.refuses_replies, texts.allow_replies().into(), on_replies);

    let last_day = last_day(store, draft, edited);
    let event = html! {
        <EventFields value={content.event.clone()} on_input={persisted.editor(|draft| &mut draft.content.event)} today={today.clone()} error={error.clone()} />
    };
    let too_early = when(content.event.date > last_day, || {
        banner(Icon::WARNING, &texts.gone_before_date(dates::day(&last_day, texts)))
    });
    let tabs = html! { <TabFields value={draft.tabs.clone()} on_input={persisted.editor(|draft| &mut draft.tabs)} /> };
    let is_dropped =
        |stored: &&Tab| draft.version > 0 && draft.tabs.iter().all(|tab| tab.id.as_ref() != Some(&stored.id));
    let lost: i64 = edited.iter().flat_map(|note| &note.tabs).filter(is_dropped).map(Tab::taken).sum();
    let losses = when(lost > 0, || banner(Icon::WARNING, &texts.goes_with_it(texts.sign_up_count(lost))));
    let expiry = html! {
        <Field
            name="expiresOn" kind="date" label={texts.expires_on()} min={today} max={latest_day(store, edited)}
            value={draft.expires_on.clone().unwrap_or(last_day)} on_input={persisted.setter(|draft| &mut draft.expires_on).reform(Some)}
            error={error.clone()}
        />
    };
    let has_contact = !content.author.is_empty() || !content.contact.is_empty();
    Html::from_iter([
        title,
        text,
        group("fieldset", "", [element("legend", "", texts.category().into()), categories]),
        photos.unwrap_or_default(),
        fold(
            Icon::PERSON,
            texts.fold_contact(),
            has_contact,
            &["author", "contact"],
            Html::from_iter([author, contact, replies]),
        ),
        fold(
            Icon::CALENDAR,
            texts.fold_event(),
            !content.event.date.is_empty(),
            &["event"],
            Html::from_iter([event, too_early]),
        ),
        fold(
            Icon::SCISSORS,
            texts.fold_tabs(),
            !draft.tabs.is_empty(),
            &["tabs"],
            Html::from_iter([paragraph("muted", texts.tabs_help()), tabs, losses]),
        ),
        // Sign-ups go with the note, so a list shows its last day.
        fold(
            Icon::CLOCK,
            texts.fold_expiry(),
            draft.expires_on.is_some() || !draft.tabs.is_empty(),
            &["expiresOn"],
            expiry,
        ),
    ])
}

fn category_choice(category: Category, checked: bool, draft: &DraftHandle<Draft>, texts: &Texts) -> Html {
    let on_choose = draft.setter(|draft| &mut draft.content.category).reform(move |()| category);
    choice("category", category.class(), checked, category.icon().with(category.word(texts)), on_choose)
}
