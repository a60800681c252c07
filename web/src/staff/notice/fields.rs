use kibo_web::api::Error;
use kibo_web::kept::Kept;
use kibo_web::language::use_texts;
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::ui::{EventFields, Field, Fold, Icon, TabFields, banner};
use yew::prelude::*;

use super::draft::Draft;
use super::preview::Preview;
use super::words;
use crate::changes::use_data;
use crate::kita::Kita;
use crate::operations::{Today, today};
use crate::ui::{chip, chips, use_form};
use crate::wording::{Wording, use_wording};

#[derive(PartialEq, Properties)]
pub struct FieldsProps {
    pub kita: Kita,
    pub draft: Draft,
    pub kept: Kept<Draft>,
}

#[component]
pub fn Fields(form: &FieldsProps) -> Html {
    let FieldsProps { kita, draft, kept } = form;
    let (t, texts) = (use_wording(), use_texts());
    let error = use_form().error;
    let today = use_data::<Today>(today::Variables).data.map(|data| data.instance.today.clone()).unwrap_or_default();
    let is_faulty = |field| error.as_ref().and_then(Error::field) == Some(field);
    let day = |name, label, optional, part: fn(&mut Draft) -> &mut String| {
        let (value, on_input) = (part(&mut draft.clone()).clone(), form.kept.setter(part));
        html! { <Field {name} {label} {optional} kind="date" min={today.clone()} {value} {on_input} error={error.clone()} /> }
    };
    let event = html! {
        <EventFields
            value={draft.event.clone()} on_input={kept.editor(|draft| &mut draft.event)} today={today.clone()}
            needs_time={draft.kind == Some(ReadyMadeKind::ClosingEarly)} error={error.clone()}
        />
    };
    let board_gone = draft.board_gone(kita, t);
    let is_copied = draft.board_id.is_none() && kita.boards.len() > 1;
    let one_list_each = t(
        "Jede Pinnwand bekommt ihre eigene Liste. Für eine gemeinsame wählen Sie oben eine einzelne Pinnwand.",
        "Each board gets a list of its own. For a shared one, choose a single board above.",
    );
    html! {
        <>
            { kinds(form, t) }
            <div class="stack">{ content(form, &error, t) }</div>
            if draft.spans_days() {
                <div class="event-fields">
                    { day("event", t("Erster Tag", "First day"), false, |draft| &mut draft.event.date) }
                    { day("lastDay", t("Letzter Tag", "Last day"), true, |draft| &mut draft.last_day) }
                </div>
            } else if draft.needs_date() {
                { event.clone() }
            }
            if let Some(choice) = draft.ready_made() {
                <Preview {choice} event={draft.shown_event()} />
            }
            { board_gone.map(|message| banner(Icon::WARNING, message)) }
            if kita.boards.len() > 1 || board_gone.is_some() {
                { boards(form, t) }
            }
            if !draft.needs_date() {
                <Fold icon={Icon::CALENDAR} summary={texts.fold_event} is_filled={draft.event != Default::default()} is_faulty={is_faulty("event")}>
                    { event }
                </Fold>
            }
            <Fold icon={Icon::SCISSORS} summary={t("Mit Liste zum Eintragen", "With a sign-up list")} is_filled={!draft.tabs.is_empty()} is_faulty={is_faulty("tabs")}>
                <p>{ t(
                    "Eltern reißen einen Zettel ab, um sich einzutragen. Die Namen sieht nur das Team.",
                    "Parents tear off a tab to sign up. Only the team sees the names.",
                ) }</p>
                <TabFields value={draft.tabs.clone()} on_input={kept.editor(|draft| &mut draft.tabs)} />
                { is_copied.then(|| banner(Icon::INFO, one_list_each)) }
            </Fold>
            <Fold icon={Icon::CLOCK} summary={t("Wie lange sie hängt", "How long it stays up")} is_filled={!draft.expires_on.is_empty()} is_faulty={is_faulty("expiresOn")}>
                <p>{ t(
                    "Von selbst bis zu ihrem Termin. Ohne Termin 30 Tage, bei einer Krankheit 14.",
                    "By default until its date. Without a date for 30 days, or 14 for an illness.",
                ) }</p>
                { day("expiresOn", texts.expires_on, true, |draft| &mut draft.expires_on) }
            </Fold>
        </>
    }
}

fn kinds(form: &FieldsProps, t: Wording) -> Html {
    let ready_made = ReadyMadeKind::ALL.iter().map(|&kind| (Some(kind), kind.icon().with(words::kind(kind, t))));
    let options = [(None, Icon::PENCIL.with(t("Eigener Text", "Own words")))].into_iter().chain(ready_made);
    one_of("kind", t("Worum geht es?", "What is it about?"), options, form, |draft| &mut draft.kind)
}

fn content(form: &FieldsProps, error: &Option<Error>, t: Wording) -> Html {
    let Some(kind) = form.draft.kind else { return own_words(form, error, t) };
    match kind {
        ReadyMadeKind::Illness => {
            let options = Illness::ALL.iter().map(|&one| (Some(one), one.icon().with(words::illness(one, t))));
            one_of("illness", t("Was geht um?", "What is going round?"), options, form, |draft| &mut draft.illness)
        }
        ReadyMadeKind::PleaseBring | ReadyMadeKind::Outing => items(form, t),
        _ => Html::default(),
    }
}

fn own_words(form: &FieldsProps, error: &Option<Error>, t: Wording) -> Html {
    html! {
        <>
            <Field
                name="title" label={t("Überschrift", "Title")} limit={100} error={error.clone()}
                value={form.draft.title.clone()} on_input={form.kept.setter(|draft| &mut draft.title)}
            />
            <Field
                name="text" kind="textarea" label="Text" optional=true limit={2_000} error={error.clone()}
                hint={t("Eigener Text wird nicht übersetzt.", "Your own words are not translated.")}
                value={form.draft.text.clone()} on_input={form.kept.setter(|draft| &mut draft.text)}
            />
        </>
    }
}

fn items(form: &FieldsProps, t: Wording) -> Html {
    let option = |&item: &Item| {
        let onchange = form.kept.editor(|draft| &mut draft.items).reform(move |_| {
            Box::new(move |items| {
                *items = Item::ALL.iter().copied().filter(|one| items.contains(one) != (*one == item)).collect();
            })
        });
        chip("checkbox", "items", form.draft.items.contains(&item), onchange, item.icon().with(words::item(item, t)))
    };
    chips(t("Was sollen die Kinder mitbringen?", "What should the children bring?"), Item::ALL.iter().map(option))
}

fn boards(form: &FieldsProps, t: Wording) -> Html {
    let boards = form.kita.boards.iter().map(|board| (Some(board.id.clone()), board.name.as_str().into()));
    let options = [(None, t("Alle Pinnwände", "All boards").into())].into_iter().chain(boards);
    one_of("board", t("Wo soll sie hängen?", "Where should it hang?"), options, form, |draft| &mut draft.board_id)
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
        chip("radio", name, value == chosen, form.kept.setter(part).reform(move |_| value.clone()), label)
    };
    chips(legend, options.map(option))
}
