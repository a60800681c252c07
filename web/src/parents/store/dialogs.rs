//! The one dialog that can be open. It has an entry in the browser's history, so that Back closes it.

use std::rc::Rc;

use gloo_utils::history;
use kibo_web::form::FormHandle;
use kibo_web::note::{Note, Tab};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::Store;
use crate::operations::OwnAbsence;
use crate::store::mine::cards::Card;
use crate::store::push::PushProblem;

/// A note is as it was when the dialog opened, in case it goes meanwhile.
#[derive(Clone, PartialEq)]
pub enum Dialog {
    ChooseBoard,
    /// On this board.
    Pin(String),
    Edit(Rc<Note>),
    Remove(Rc<Note>),
    Responses(Rc<Note>),
    /// The place with this id on my note, and its taker's name.
    Free(Rc<Note>, String, String),
    Take(Rc<Note>, Rc<Tab>),
    GiveBack(Rc<Note>, Rc<Tab>),
    Reply(Rc<Note>),
    /// The note, or the reply to it with this id.
    Report(Rc<Note>, Option<String>),
    /// With whether the operator was told, if that was asked for.
    Reported(Option<bool>),
    /// This address.
    Share(String),
    PrivateLink,
    /// What a notice's card leaves out.
    Menu(Rc<Note>),
    Bell(PushProblem),
    Cards,
    RemoveCard(Rc<Card>),
    /// A new one, or a change to this one.
    Absence(Rc<Card>, Option<Rc<OwnAbsence>>),
    Withdraw(Rc<Card>, Rc<OwnAbsence>),
    Answer(Rc<Card>, Rc<Note>),
    /// Booking it for one of my children, or cancelling that.
    Appointment(Rc<Note>, Rc<Tab>),
    Thread(Rc<Card>),
}

impl Dialog {
    /// The name of its form.
    pub fn form(&self) -> String {
        match self {
            Self::Pin(board_id) => board_id.clone(),
            Self::Edit(note) => note.id.clone(),
            Self::Take(_, tab) => tab.id.clone(),
            Self::GiveBack(_, tab) => format!("give-back:{}", tab.id),
            Self::Remove(note) => format!("remove:{}", note.id),
            Self::Responses(note) => format!("responses:{}", note.id),
            Self::Free(_, place_id, _) => format!("free:{place_id}"),
            Self::Reply(note) => format!("reply:{}", note.id),
            Self::Report(note, reply_id) => format!("report:{}", reply_id.as_ref().unwrap_or(&note.id)),
            Self::Cards => "cards".to_owned(),
            Self::Absence(card, changed) => card.forms() + changed.as_ref().map_or("new", |absence| &absence.id),
            Self::Withdraw(card, absence) => format!("{}withdraw:{}", card.forms(), absence.id),
            // A draft belongs to the words that it was begun for.
            Self::Answer(card, note) => {
                let round = note.question.as_ref().map_or(0, |question| question.round);
                format!("{}answer:{}:{round}", card.forms(), note.id)
            }
            Self::Appointment(_, tab) => format!("appointment:{}", tab.id),
            Self::Thread(card) => card.forms() + "message",
            _ => "dialog".to_owned(),
        }
    }
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    /// The browser goes back only a moment after it was asked to.
    is_going_back: bool,
}

impl Store {
    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.borrow().open.clone()
    }

    pub fn opener(&'static self, dialog: Dialog) -> Callback<MouseEvent> {
        Callback::from(move |_| self.open(dialog.clone()))
    }

    pub fn closer(&'static self) -> Callback<()> {
        Callback::from(|()| self.close())
    }

    pub fn open(&self, dialog: Dialog) {
        FormHandle::named(&dialog.form()).dismiss_error();
        self.dialogs.borrow_mut().open = Some(dialog);
        if !self.dialogs.borrow().is_going_back {
            add_entry();
        }
        self.redraw();
    }

    pub fn close(&self) {
        let mut dialogs = self.dialogs.borrow_mut();
        if dialogs.open.take().is_some() && has_entry() && !dialogs.is_going_back {
            dialogs.is_going_back = history().back().is_ok();
        }
        drop(dialogs);
        self.redraw();
    }

    pub(super) fn close_after_back(&self) {
        let mut dialogs = self.dialogs.borrow_mut();
        match (std::mem::take(&mut dialogs.is_going_back), &dialogs.open) {
            // Another has opened meanwhile.
            (true, Some(_)) => add_entry(),
            _ => dialogs.open = None,
        }
    }
}

fn has_entry() -> bool {
    history().state().is_ok_and(|state| state.is_truthy())
}

fn add_entry() {
    if !has_entry() {
        history().push_state(&JsValue::TRUE, "").ok();
    }
}
