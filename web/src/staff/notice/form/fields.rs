//! The plain form: a template or a title and a text. The rest unfolds.

use std::slice;

use kibo_web::api::Error;
use kibo_web::language::use_texts;
use kibo_web::note::BoardKind;
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::texts::Texts;
use kibo_web::ui::{Field, Fold, Icon, banner};
use yew::prelude::*;

use super::draft::Draft;
use super::preview::Preview;
use super::{Editor, already_asked, photos, responses, timing};
use crate::kita::Board;
use crate::notice::words;
use crate::ui::{chip, chips};

type Part<T> = fn(&mut Draft) -> &mut T;

/// Builds the form's inputs.
pub struct Parts<'a> {
    pub(super) editor: &'a Editor,
}

impl Parts<'_> {
    pub fn is_faulty(&self, field: &str) -> bool {
        self.editor.error.as_ref().and_then(Error::field) == Some(field)
    }

    pub fn field(
        &self,
        name: &'static str,
        kind: &'static str,
        label: &'static str,
        optional: bool,
        part: Part<String>,
    ) -> Html {
        let Editor { draft, persisted, today, .. } = self.editor;
        let limit = match kind {
            "text" => Some(100),
            "textarea" => Some(2_000),
            _ => None,
        };
        // A closure may have begun.
        let min = (kind == "date" && !(name == "event" && draft.spans_days())).then(|| AttrValue::from(today.clone()));
        let value = part(&mut draft.clone()).clone();
        html! { <Field {name} {kind} {label} {optional} {limit} {min} {value} on_input={persisted.setter(part)} error={self.editor.error.clone()} /> }
    }

    pub fn tick(&self, label: &str, checked: bool, set: Callback<bool>) -> Html {
        html! { <label class="check"><input type="checkbox" {checked} onchange={set.reform(move |_| !checked)} />{ label }</label> }
    }

    fn one_of<T: Clone + PartialEq + 'static>(
        &self,
        name: &'static str,
        legend: &str,
        options: impl Iterator<Item = (T, Html)>,
        part: Part<T>,
    ) -> Html {
        let chosen = part(&mut self.editor.draft.clone()).clone();
        let option = |(value, label): (T, Html)| {
            chip(
                "radio",
                name,
                value == chosen,
                self.editor.persisted.setter(part).reform(move |_| value.clone()),
                label,
            )
        };
        chips(legend, options.map(option))
    }
}

#[component]
pub(super) fn Fields(editor @ Editor { kita, draft, .. }: &Editor) -> Html {
    let texts = use_texts();
    let form = &Parts { editor };
    let board_gone = editor.board_gone(texts);
    let group = editor.only_group(draft).map(str::to_owned);
    let lost = editor.edited.as_ref().map(|stored| editor.responses_lost(stored)).filter(|&count| count > 0);
    html! {
        <>
            if editor.is_brief {
                <p>{ texts.emergency_care_steps() }</p>
            } else if !editor.is_councils() || draft.kind.is_some() {
                { kinds(form, texts) }
            }
            <div class="stack">{ content(form, texts) }</div>
            if let Some(choice) = draft.ready_made() {
                { draft.needs_date().then(|| event(form, texts)) }
                { form.field("text", "textarea", texts.addition(), true, |draft| &mut draft.addition) }
                <Preview {choice} event={draft.shown_event()} addition={draft.addition.clone()} {group} formal={kita.formal} />
            }
            { board_gone.map(|message| banner(Icon::WARNING, message)).unwrap_or_default() }
            { boards(editor, texts) }
            { already_asked::warning(editor) }
            { editor.edited.as_ref().filter(|stored| editor.strands_takers(stored)).map(|_| banner(Icon::INFO, texts.audience_narrowed())).unwrap_or_default() }
            if !editor.is_brief {
                { photos::cards_only(form, texts) }
                { photos::files(editor, texts) }
            }
            if !draft.needs_date() && !draft.asks_for_own_days() {
                <Fold icon={Icon::CALENDAR} summary={texts.fold_event()} is_filled={draft.entered_event() != Default::default()} is_faulty={form.is_faulty("event")}>
                    { event(form, texts) }
                </Fold>
            }
            { (!editor.is_brief).then(|| responses::fold(form, texts)) }
            { timing::folds(form, texts) }
            { signature(form, texts) }
            <div class="losses" role="status">
                { lost.map(|count| banner(Icon::WARNING, &texts.responses_lost(count))) }
                { editor.warning_about_answers(texts).map(|warning| banner(Icon::WARNING, warning)) }
            </div>
        </>
    }
}

/// A name that the notice has stays, whoever edits it.
fn signature(form: &Parts, texts: &'static Texts) -> Html {
    let Editor { draft, persisted, edited, .. } = form.editor;
    let name = edited.as_ref().and_then(|notice| notice.author.as_ref());
    let label = name.map_or_else(|| texts.sign_with_my_name().to_owned(), |name| texts.signed_by(name));
    form.tick(&label, draft.signed, persisted.setter(|draft| &mut draft.signed))
}

fn kinds(form: &Parts, texts: &'static Texts) -> Html {
    let ready_made = ReadyMadeKind::ALL.iter().map(|&kind| (Some(kind), kind.icon().with(words::kind(kind, texts))));
    let options = [(None, Icon::PENCIL.with(texts.own_words()))].into_iter().chain(ready_made);
    form.one_of("kind", texts.what_is_it_about(), options, |draft| &mut draft.kind)
}

fn content(form: &Parts, texts: &'static Texts) -> Html {
    match form.editor.draft.kind {
        None => html! {
            <>
                { form.field("title", "text", texts.notice_title(), false, |draft| &mut draft.title) }
                { form.field("text", "textarea", texts.text(), true, |draft| &mut draft.text) }
            </>
        },
        Some(ReadyMadeKind::Illness) => {
            let options = Illness::ALL.iter().map(|&one| (Some(one), one.icon().with(words::illness(one, texts))));
            form.one_of("illness", texts.what_is_going_round(), options, |draft| &mut draft.illness)
        }
        Some(ReadyMadeKind::PleaseBring | ReadyMadeKind::Outing) => items(form.editor, texts),
        Some(_) => Html::default(),
    }
}

pub fn event(form: &Parts, texts: &'static Texts) -> Html {
    let draft = &form.editor.draft;
    let closes_early = draft.kind == Some(ReadyMadeKind::ClosingEarly);
    let first_day = if draft.spans_days() { texts.first_day() } else { texts.date() };
    html! {
        <div class="event-fields">
            { form.field("event", "date", first_day, false, |draft| &mut draft.event.date) }
            if !draft.spans_days() {
                { form.field("time", "time", texts.time(), !closes_early, |draft| &mut draft.event.time) }
            }
            if !closes_early {
                { form.field("lastDay", "date", texts.last_day(), !draft.asks_for_own_days(), |draft| &mut draft.last_day) }
            }
            if !closes_early && !draft.spans_days() {
                { form.field("endTime", "time", texts.end_time(), true, |draft| &mut draft.end_time) }
            }
        </div>
    }
}

fn items(Editor { draft, persisted, .. }: &Editor, texts: &'static Texts) -> Html {
    let option = |&item: &Item| {
        let onchange = persisted.editor(|draft| &mut draft.items).reform(move |_| {
            Box::new(move |items| {
                *items = Item::ALL.iter().copied().filter(|one| items.contains(one) != (*one == item)).collect();
            })
        });
        chip("checkbox", "items", draft.items.contains(&item), onchange, item.icon().with(words::item(item, texts)))
    };
    chips(texts.what_should_children_bring(), Item::ALL.iter().map(option))
}

/// Nothing while there is nothing to choose.
fn boards(editor @ Editor { kita, draft, persisted, edited, .. }: &Editor, texts: &'static Texts) -> Html {
    let chosen = draft.boards();
    let choose = |ids: Vec<String>| {
        let persisted = persisted.clone();
        Callback::from(move |_| persisted.change(|draft| (draft.board_id, draft.board_ids) = (None, ids.clone())))
    };
    // A topic reaches the whole Kita anyway, so it is listed only for a notice that is on it.
    let stored = edited.as_ref().and_then(|notice| notice.board_ids.clone()).unwrap_or_default();
    let is_named = |id| chosen.contains(id) || stored.contains(id);
    let is_in_reach = |board: &Board| board.kind == BoardKind::Group && kita.may_address(slice::from_ref(&board.id));
    let offered = kita.boards.iter().filter(|board| is_in_reach(board) || is_named(&board.id));

    if (kita.boards.len() == 1 || offered.clone().next().is_none()) && editor.board_gone(texts).is_none() {
        return Html::default();
    }
    let boards = offered.map(|board| {
        let toggled =
            kita.boards.iter().map(|each| each.id.clone()).filter(|id| chosen.contains(id) != (*id == board.id));
        chip("checkbox", "board", chosen.contains(&board.id), choose(toggled.collect()), board.name.as_str().into())
    });
    let whole_kita = chip("radio", "wholeKita", chosen.is_empty(), choose(Vec::new()), texts.whole_kita().into());
    chips(texts.for_whom(), kita.may_address(&[]).then_some(whole_kita).into_iter().chain(boards))
}
