use kibo_web::api::Error;
use kibo_web::language::use_texts;
use kibo_web::persisted_draft::PersistedDraft;
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::texts::Texts;
use kibo_web::ui::{EventFields, Field, Fold, Icon, TabFields, banner};
use yew::prelude::*;

use super::draft::Draft;
use super::preview::Preview;
use super::words;
use crate::changes::use_data;
use crate::kita::Kita;
use crate::operations::{Today, today};
use crate::ui::{chip, chips, use_form};

#[derive(PartialEq, Properties)]
pub struct FieldsProps {
    pub kita: Kita,
    pub draft: Draft,
    pub persisted: PersistedDraft<Draft>,
}

#[component]
pub fn Fields(form: &FieldsProps) -> Html {
    let FieldsProps { kita, draft, persisted } = form;
    let texts = use_texts();
    let error = use_form().error;
    let today = use_data::<Today>(today::Variables).data.map(|data| data.instance.today.clone()).unwrap_or_default();
    let is_faulty = |field| error.as_ref().and_then(Error::field) == Some(field);
    let day = |name, label, optional, part: fn(&mut Draft) -> &mut String| {
        let (value, on_input) = (part(&mut draft.clone()).clone(), form.persisted.setter(part));
        html! { <Field {name} {label} {optional} kind="date" min={today.clone()} {value} {on_input} error={error.clone()} /> }
    };
    let event = html! {
        <EventFields
            value={draft.event.clone()} on_input={persisted.editor(|draft| &mut draft.event)} today={today.clone()}
            needs_time={draft.kind == Some(ReadyMadeKind::ClosingEarly)} error={error.clone()}
        />
    };
    let board_gone = draft.board_gone(kita, texts);
    let is_copied = draft.board_id.is_none() && kita.boards.len() > 1;
    let one_list_each = texts.one_list_per_board();
    html! {
        <>
            { kinds(form, texts) }
            <div class="stack">{ content(form, &error, texts) }</div>
            if draft.spans_days() {
                <div class="event-fields">
                    { day("event", texts.first_day(), false, |draft| &mut draft.event.date) }
                    { day("lastDay", texts.last_day(), true, |draft| &mut draft.last_day) }
                </div>
            } else if draft.needs_date() {
                { event.clone() }
            }
            if let Some(choice) = draft.ready_made() {
                <Preview {choice} event={draft.shown_event()} />
            }
            { board_gone.map(|message| banner(Icon::WARNING, message)) }
            if kita.boards.len() > 1 || board_gone.is_some() {
                { boards(form, texts) }
            }
            if !draft.needs_date() {
                <Fold icon={Icon::CALENDAR} summary={texts.fold_event()} is_filled={draft.event != Default::default()} is_faulty={is_faulty("event")}>
                    { event }
                </Fold>
            }
            <Fold icon={Icon::SCISSORS} summary={texts.with_sign_up_list()} is_filled={!draft.tabs.is_empty()} is_faulty={is_faulty("tabs")}>
                <p>{ texts.sign_up_list_help() }</p>
                <TabFields value={draft.tabs.clone()} on_input={persisted.editor(|draft| &mut draft.tabs)} />
                { is_copied.then(|| banner(Icon::INFO, one_list_each)) }
            </Fold>
            <Fold icon={Icon::CLOCK} summary={texts.how_long_it_stays_up()} is_filled={!draft.expires_on.is_empty()} is_faulty={is_faulty("expiresOn")}>
                <p>{ texts.notice_expiry_help() }</p>
                { day("expiresOn", texts.expires_on(), true, |draft| &mut draft.expires_on) }
            </Fold>
        </>
    }
}

fn kinds(form: &FieldsProps, texts: &'static Texts) -> Html {
    let ready_made = ReadyMadeKind::ALL.iter().map(|&kind| (Some(kind), kind.icon().with(words::kind(kind, texts))));
    let options = [(None, Icon::PENCIL.with(texts.own_words()))].into_iter().chain(ready_made);
    one_of("kind", texts.what_is_it_about(), options, form, |draft| &mut draft.kind)
}

fn content(form: &FieldsProps, error: &Option<Error>, texts: &'static Texts) -> Html {
    let Some(kind) = form.draft.kind else { return own_words(form, error, texts) };
    match kind {
        ReadyMadeKind::Illness => {
            let options = Illness::ALL.iter().map(|&one| (Some(one), one.icon().with(words::illness(one, texts))));
            one_of("illness", texts.what_is_going_round(), options, form, |draft| &mut draft.illness)
        }
        ReadyMadeKind::PleaseBring | ReadyMadeKind::Outing => items(form, texts),
        _ => Html::default(),
    }
}

fn own_words(form: &FieldsProps, error: &Option<Error>, texts: &'static Texts) -> Html {
    html! {
        <>
            <Field
                name="title" label={texts.notice_title()} limit={100} error={error.clone()}
                value={form.draft.title.clone()} on_input={form.persisted.setter(|draft| &mut draft.title)}
            />
            <Field
                name="text" kind="textarea" label={texts.text()} optional=true limit={2_000} error={error.clone()}
                hint={texts.own_words_hint()}
                value={form.draft.text.clone()} on_input={form.persisted.setter(|draft| &mut draft.text)}
            />
        </>
    }
}

fn items(form: &FieldsProps, texts: &'static Texts) -> Html {
    let option = |&item: &Item| {
        let onchange = form.persisted.editor(|draft| &mut draft.items).reform(move |_| {
            Box::new(move |items| {
                *items = Item::ALL.iter().copied().filter(|one| items.contains(one) != (*one == item)).collect();
            })
        });
        chip(
            "checkbox",
            "items",
            form.draft.items.contains(&item),
            onchange,
            item.icon().with(words::item(item, texts)),
        )
    };
    chips(texts.what_should_children_bring(), Item::ALL.iter().map(option))
}

fn boards(form: &FieldsProps, texts: &'static Texts) -> Html {
    let boards = form.kita.boards.iter().map(|board| (Some(board.id.clone()), board.name.as_str().into()));
    let options = [(None, texts.all_boards().into())].into_iter().chain(boards);
    one_of("board", texts.where_should_it_hang(), options, form, |draft| &mut draft.board_id)
}

fn one_of<T: Clone + PartialEq + 'static>(
    name: &'static str,
    legend: &str,
    options: impl Iterator<Item = (T, Html)>,
    form: &FieldsProps,
    part: fn(&mut Draft) -> &mut T,
) -> Html {
    let chosen = part(&mut form.draft.clone()).clone();
    let option = |(value, label): (T, Html)| {
        chip("radio", name, value == chosen, form.persisted.setter(part).reform(move |_| value.clone()), label)
    };
    chips(legend, options.map(option))
}
