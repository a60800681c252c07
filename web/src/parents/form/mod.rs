//! The dialogs, and the parts that their forms share.

pub mod absence;
pub mod answer;
mod appointment;
pub mod bell;
pub mod cards;
mod choices;
mod link;
mod menu;
mod message;
mod note;
mod removal;
mod report;
mod responses;
pub mod thread;
mod trap;

use kibo_web::api::Result;
use kibo_web::form::{Attempt, DraftHandle, FormHandle};
use kibo_web::note::Note;
use kibo_web::ui::{Dialog as Modal, Form, Icon, banner};
pub use link::copy_address;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use self::absence::AbsenceForm;
use self::answer::AnswerForm;
use self::message::MessageForm;
use self::note::NoteForm;
use self::report::ReportForm;
use self::responses::Responses;
use self::thread::Thread;
use crate::store::{self, Dialog, Done, Store};
use crate::ui::alert;

/// For the forms that have a draft. Typing draws only them again, and not the page behind.
#[derive(PartialEq, Properties)]
pub struct FormProps {
    store: &'static Store,
    dialog: Dialog,
    revision: u32,
}

pub fn view(store: &'static Store) -> Html {
    let Some(dialog) = store.dialog() else { return Html::default() };
    let (texts, props) = (store.texts(), FormProps { store, dialog: dialog.clone(), revision: store.revision.get() });
    let name = |tab: &kibo_web::note::Tab| tab.name(texts);
    let (title, content) = match &dialog {
        Dialog::ChooseBoard => (texts.which_board().into(), choices::boards(store)),
        Dialog::Menu(note) => (note.title.clone(), menu::view(store, note)),
        Dialog::Pin(_) => (texts.new_note().into(), html! { <NoteForm ..props /> }),
        // With another version, the form offers to discard its draft.
        Dialog::Edit(note) => {
            (texts.edit_title().into(), html! { <NoteForm key={current(store, note).version} ..props /> })
        }
        Dialog::Remove(note) => (texts.remove_title().into(), removal::note(store, &dialog, note)),
        Dialog::GiveBack(note, tab) => (name(tab), removal::place(store, &dialog, note, tab)),
        Dialog::Free(note, id, taker) => (note.title.clone(), removal::others_place(store, &dialog, note, id, taker)),
        Dialog::Take(_, tab) => (name(tab), html! { <MessageForm ..props /> }),
        Dialog::Reply(_) => (texts.reply().into(), html! { <MessageForm ..props /> }),
        Dialog::Responses(note) => (note.title.clone(), html! { <Responses ..props /> }),
        Dialog::Report(..) => (texts.report().into(), html! { <ReportForm ..props /> }),
        Dialog::Reported(operator_told) => (texts.report().into(), report::thanks(store, *operator_told)),
        Dialog::Share(url) => (texts.share().into(), link::shared(store, url)),
        Dialog::PrivateLink => (texts.private_link().into(), link::private(store)),
        Dialog::Bell(problem) => (texts.bell_title().into(), bell::explanation(store, *problem)),
        Dialog::Cards => (texts.my_cards().into(), cards::list(store)),
        Dialog::RemoveCard(card) => (texts.my_cards().into(), cards::removal(store, &dialog, card)),
        Dialog::Absence(_, None) => (texts.absent_report().into(), html! { <AbsenceForm ..props /> }),
        Dialog::Absence(..) => (texts.absent_change_title().into(), html! { <AbsenceForm ..props /> }),
        Dialog::Answer(card, _) | Dialog::Thread(card) if store::mine::cards::find(&card.code).is_none() => {
            (texts.my_cards().into(), banner(Icon::CARD, texts.card_has_ended()))
        }
        Dialog::Answer(card, _) => (texts.own_answer_for(&card.child.name), html! { <AnswerForm ..props /> }),
        Dialog::Appointment(note, tab) => (name(tab), appointment::view(store, &dialog, note, tab)),
        Dialog::Thread(card) => (texts.family_thread_of(&card.child.name), html! { <Thread ..props /> }),
        Dialog::Withdraw(card, stored) => {
            (texts.absent_withdraw().into(), absence::withdrawal(store, &dialog, card, stored))
        }
    };
    html! { <Modal title={title.clone()} key={dialog.form() + &title} on_close={store.closer()}>{ content }</Modal> }
}

/// Ends the forms that an answer of the server shows to have arrived.
pub fn confirm_arrivals(store: &Store) {
    note::confirm_arrivals(store);
    absence::confirm_arrivals(store);
    answer::confirm_arrival(store);
    thread::confirm_arrivals(store);
}

/// As it is now, or as it was last seen if it has gone.
fn current(store: &Store, note: &Note) -> Note {
    store.note(&note.id).unwrap_or_else(|| note.clone())
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Typing,
    Question,
    /// For what can't be undone.
    Warning,
}

/// A dialog's fields, with the state of its form around them.
fn frame(
    store: &'static Store,
    dialog: &Dialog,
    kind: Kind,
    submit: &'static str,
    on_submit: Callback<()>,
    fields: Html,
) -> Html {
    let (texts, form) = (store.texts(), FormHandle::named(&dialog.form()));
    let (busy, error) = (form.is_sending(), form.error());
    let reassurance = (kind == Kind::Typing).then_some(texts.text_is_kept());
    let on_cancel = (kind != Kind::Typing).then(|| store.closer());
    html! { <Form {submit} {on_submit} {busy} {error} {reassurance} {on_cancel} dangerous={kind == Kind::Warning}>{ fields }</Form> }
}

/// Sends the dialog's draft.
fn sender<T, Work>(
    store: &'static Store,
    dialog: &Dialog,
    draft: &DraftHandle<T>,
    send: impl Fn(Attempt<T>) -> Work + 'static,
) -> Callback<()>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
    Work: Future<Output = Result<Done>> + 'static,
{
    let (form, draft) = (dialog.form(), draft.clone());
    Callback::from(move |()| {
        if let Some(attempt) = draft.begin_attempt() {
            store.submit(&form, send(attempt));
        }
    })
}

/// Why a form without a dialog has failed.
pub fn failure(form: &str) -> Html {
    FormHandle::named(form).error().map(alert).unwrap_or_default()
}

/// One input and its button. The browser keeps what is typed. `kind` is the input's `type`.
pub fn one_line(kind: &'static str, label: &str, initial: &str, submit: &str, on_submit: Callback<String>) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| {
        event.prevent_default();
        let input = event.target_unchecked_into::<Element>().query_selector("input").ok().flatten();
        input.map(|input| input.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
    });
    html! {
        <form class="field input-row one-line" role={(kind == "search").then_some(kind)} {onsubmit}>
            <label><span>{ label }</span><input type={kind} dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" ~defaultValue={initial} /></label>
            <button class="button primary">{ submit }</button>
        </form>
    }
}
