//! Answering a notice's question for one child.

use std::rc::Rc;

use kibo_web::api::{Error, Result, send};
use kibo_web::dates;
use kibo_web::form::{Attempt, DraftHandle, FormHandle, use_draft};
use kibo_web::note::Note;
use kibo_web::question::{Question, QuestionKind, QuestionOption};
use kibo_web::ui::{Field, Icon, banner, care_days};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{FormProps, Kind, current, frame, sender};
use crate::operations::{AnswerInput, AnswerQuestion, answer_question};
use crate::store::exchange::Answer;
use crate::store::mine::cards::Card;
use crate::store::{Dialog, Done, Store};
use crate::ui::{alert, button, element, group, paragraph, quote_in, tick, when};

const NAME_LIMIT: usize = 60;
const COMMENT_LIMIT: usize = 300;

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Choice {
    option_ids: Vec<String>,
    name: String,
    comment: String,
}

impl Choice {
    /// Without the name, since whoever changes a consent signs it anew.
    fn of(stored: &Answer) -> Self {
        let comment = stored.comment.clone().unwrap_or_default();
        Self { option_ids: stored.option_ids.clone(), name: String::new(), comment }
    }

    fn is(&self, stored: &Answer) -> bool {
        self.option_ids.len() == stored.option_ids.len()
            && self.option_ids.iter().all(|id| stored.option_ids.contains(id))
            && self.name.trim() == stored.name.as_deref().unwrap_or_default()
            && self.comment.trim() == stored.comment.as_deref().unwrap_or_default()
    }
}

#[component]
pub fn AnswerForm(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts) = (*store, store.texts());
    let Dialog::Answer(card, opened) = dialog.clone() else { unreachable!("it is drawn for this dialog alone") };
    let (note, stored) = (current(store, &opened), stored(store, &card, &opened));
    let draft = use_draft(Some(&dialog.form()), stored.as_ref().map(Choice::of).unwrap_or_default());
    let note = Rc::new(store.translated(&note).unwrap_or(note));

    let round = opened.question.as_ref().map(|question| question.round);
    let Some(question) = note.question.as_ref().filter(|question| Some(question.round) == round) else {
        let back = button("button primary wide", texts.done().into(), store.closer().reform(drop));
        return group("div", "", [alert(Error::local(texts.asked_anew(), None)), back]);
    };
    let (Choice { name, comment, .. }, error) = (draft.get(), draft.error());
    let has_comment = question.kind == QuestionKind::Own || stored.iter().any(|answer| answer.comment.is_some());
    let fields = [
        draft.draft_banner(texts.draft_restored(), texts),
        quote_in(note.title_language(), "h3", &note.title),
        note.event.as_ref().map(|event| paragraph("", &dates::event(event, texts))).unwrap_or_default(),
        // The other parent may have answered meanwhile.
        stored
            .filter(|_| !draft.is_sending())
            .map(|answer| banner(Icon::CHECK, &texts.own_answer_so_far(in_words(store, question, &answer))))
            .unwrap_or_default(),
        options(store, &note, question, &draft),
        when(question.kind == QuestionKind::Consent, || {
            html! {
                <Field
                    name="name" autocomplete="name" label={texts.author()} limit={NAME_LIMIT}
                    value={name} on_input={draft.setter(|choice| &mut choice.name)} error={error.clone()}
                />
            }
        }),
        when(has_comment, || {
            html! {
                <Field
                    name="comment" kind="textarea" optional=true label={texts.own_comment()} limit={COMMENT_LIMIT}
                    value={comment} on_input={draft.setter(|choice| &mut choice.comment)} error={error.clone()}
                />
            }
        }),
        paragraph("muted", texts.private_to_child()),
    ];
    let on_submit = sender(store, dialog, &draft, move |attempt| give(store, card.clone(), note.clone(), attempt));
    frame(store, dialog, Kind::Typing, texts.absent_send(), on_submit, Html::from_iter(fields))
}

/// What was chosen, and for a consent by whom.
pub fn in_words(store: &Store, question: &Question, answer: &Answer) -> String {
    let texts = store.texts();
    let words: Vec<_> = question.chosen(&answer.option_ids, texts).into_iter().chain(answer.name.clone()).collect();
    if words.is_empty() { texts.no_care_needed().to_owned() } else { words.join(" · ") }
}

/// Ends the open form if its answer was lost, once the server shows what it has sent.
pub fn confirm_arrival(store: &Store) {
    let Some(dialog @ Dialog::Answer(card, note)) = &store.dialog() else { return };
    let draft = FormHandle::named(&dialog.form()).with_draft(Choice::default());
    let is_unconfirmed = draft.error().is_some_and(|error| error.may_have_arrived());
    if is_unconfirmed && store.is_family_current() && stored(store, card, note).is_some_and(|it| draft.get().is(&it)) {
        draft.discard();
        store.finish(&dialog.form(), Done::toast(store.texts().own_answer_arrived()));
    }
}

fn stored(store: &Store, card: &Card, note: &Note) -> Option<Answer> {
    store.addressees(note).iter().find(|child| child.card.code == card.code)?.answer(note).cloned()
}

fn options(store: &Store, note: &Note, question: &Question, draft: &DraftHandle<Choice>) -> Html {
    let (texts, chosen, multiple) = (store.texts(), draft.get().option_ids, question.multiple);
    if question.kind == QuestionKind::HolidayCare {
        let parts = [
            element("legend", "", texts.care_on_which_days().into()),
            paragraph("field-help", texts.care_days_help()),
            care_days(&question.options, &chosen, &draft.editor(|choice| &mut choice.option_ids), texts),
        ];
        return group("fieldset", "", parts);
    }
    let language = note.language.clone().filter(|_| question.kind == QuestionKind::Own);
    let (kind, legend) = if multiple { ("checkbox", texts.choose_several()) } else { ("radio", texts.choose_one()) };
    let option = |QuestionOption { id, label, .. }: &QuestionOption| {
        let (draft, id, checked) = (draft.clone(), id.clone(), chosen.contains(id));
        let on_change = Callback::from(move |is_ticked: bool| {
            draft.change(|choice| {
                choice.option_ids.retain(|other| multiple && *other != id);
                choice.option_ids.extend(is_ticked.then(|| id.clone()));
            });
        });
        tick(kind, "optionIds", checked, quote_in(language.clone(), "span", label), on_change)
    };
    group("fieldset", "", [element("legend", "", legend.into()), question.options.iter().map(option).collect()])
}

async fn give(store: &Store, card: Rc<Card>, note: Rc<Note>, attempt: Attempt<Choice>) -> Result<Done> {
    let Choice { mut option_ids, name, comment } = attempt.value;
    // A sibling's "has arrived" would be taken for this one's.
    store.say(None);
    // The team may have removed one since the draft was begun.
    option_ids.retain(|id| note.question.iter().flat_map(|it| &it.options).any(|option| option.id == *id));
    let (card, note_id, version) = (card.code.clone(), note.id.clone(), note.version);
    let answer = AnswerInput { card, note_id, version, option_ids, name: Some(name), comment: Some(comment) };
    send::<AnswerQuestion>(answer_question::Variables { answer }).await?;
    Ok(Done::toast(store.texts().own_answer_arrived()))
}
