//! A form's draft, as the type that its fields edit.

use std::ops::Deref;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::state::Draft;
use super::{FormHandle, new_draft, use_form};
use crate::browser::{double_tap, storage};
use crate::texts::Texts;

/// A change rather than its result: two inputs may come before the next drawing, and a copy would undo the first.
pub type Edit<T> = Box<dyn FnOnce(&mut T)>;

#[derive(Clone, PartialEq)]
pub struct DraftHandle<T> {
    form: FormHandle,
    pristine: Rc<T>,
}

/// One try to send a draft.
#[derive(Clone, Default)]
pub struct Attempt<T> {
    pub value: T,
    /// The same for each try, until one is confirmed.
    pub key: String,
    /// What earlier tries have sent with no answer. The server may have any one of them.
    pub earlier: Vec<T>,
}

impl<T: PartialEq> Attempt<T> {
    pub fn is_retry(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Then its key may name something with other words, which has to be edited.
    pub fn is_correction(&self) -> bool {
        self.earlier.iter().any(|earlier| *earlier != self.value)
    }

    /// The same only for tries that say the same. For what must not replace an earlier try, which may have been read.
    pub fn key_of_value(&self) -> String {
        let first_try = self.earlier.iter().take_while(|earlier| **earlier != self.value).count();
        format!("{}-{first_try}", self.key)
    }
}

impl<T> Deref for Attempt<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// With nothing typed, it holds `pristine`.
#[hook]
pub fn use_draft<T: 'static>(name: Option<&str>, pristine: T) -> DraftHandle<T> {
    use_form(name).with_draft(pristine)
}

impl FormHandle {
    pub fn with_draft<T>(self, pristine: T) -> DraftHandle<T> {
        DraftHandle { form: self, pristine: pristine.into() }
    }

    /// Offers to discard a draft from an earlier time, or to take over that of another tab, which may still be typing it.
    pub fn draft_banner(&self, message: &str, texts: &Texts) -> Html {
        let form = self.clone();
        let offer = match self.slot_of_other_tab() {
            Some(slot) => button(texts.go_on_with_mine(), move || form.take_over(&slot)),
            None if self.0.is_restored.get() && self.has_draft() => button(texts.discard(), move || form.discard()),
            None => return Html::default(),
        };
        html! { <div class="banner restored draft"><p>{ message }</p>{ offer }</div> }
    }

    /// To stand in place of a form that opens with a draft which may have been stored. Whoever took that for a blank
    /// form would overwrite what is up.
    pub fn choice_about_unconfirmed(&self, message: &str, texts: &Texts) -> Option<Html> {
        let is_unconfirmed = !self.is_sending() && self.draft().is_some_and(|draft| !draft.sent.is_empty());
        let (kept, discarded) = (self.clone(), self.clone());
        let go_on = move || {
            kept.0.is_restored.set(false);
            kept.redraw();
        };
        (self.0.is_restored.get() && is_unconfirmed).then(|| {
            html! {
                <div class="banner restored draft unconfirmed">
                    <p>{ message }</p>
                    { button(texts.go_on_with_mine(), go_on) }
                    { button(texts.discard(), move || discarded.discard()) }
                </div>
            }
        })
    }
}

fn button(word: &str, action: impl Fn() + 'static) -> Html {
    let onclick = move |_| {
        double_tap::guard();
        action();
    };
    html! { <button type="button" class="button guarded" {onclick}>{ word }</button> }
}

impl<T> Deref for DraftHandle<T> {
    type Target = FormHandle;

    fn deref(&self) -> &FormHandle {
        &self.form
    }
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + 'static> DraftHandle<T> {
    pub fn get(&self) -> T {
        self.value_of(&self.draft().unwrap_or_default())
    }

    /// The try that sending now would be.
    pub fn attempt(&self) -> Attempt<T> {
        let draft = self.draft().unwrap_or_default();
        let earlier = draft.sent.iter().filter_map(|json| storage::from_json(json)).collect();
        Attempt { value: self.value_of(&draft), key: draft.key, earlier }
    }

    /// Notes the try, and returns it for [`FormHandle::submit`]. None while the form is being sent.
    pub fn begin_attempt(&self) -> Option<Attempt<T>> {
        if self.is_sending() {
            return None;
        }
        let (draft, attempt) = (self.draft().unwrap_or_else(new_draft), self.attempt());
        let key = draft.key.clone();
        self.set_draft(Some(draft.send(storage::to_json(&attempt.value))));
        Some(Attempt { key, ..attempt })
    }

    pub fn change(&self, change: impl FnOnce(&mut T)) {
        let mut value = self.get();
        change(&mut value);
        self.set(&value);
    }

    pub fn set(&self, value: &T) {
        let draft = Draft { typed: Some(storage::to_json(value)), ..self.draft().unwrap_or_else(new_draft) };
        let is_worth_keeping = *value != *self.pristine || !draft.sent.is_empty();
        self.set_draft(is_worth_keeping.then_some(draft));
    }

    /// For the field that edits this part.
    pub fn setter<Part: 'static>(&self, part: fn(&mut T) -> &mut Part) -> Callback<Part> {
        let handle = self.clone();
        Callback::from(move |value| handle.change(|all| *part(all) = value))
    }

    /// For several fields that share this part.
    pub fn editor<Part: 'static>(&self, part: fn(&mut T) -> &mut Part) -> Callback<Edit<Part>> {
        let handle = self.clone();
        Callback::from(move |edit: Edit<Part>| handle.change(|all| edit(part(all))))
    }

    fn value_of(&self, draft: &Draft) -> T {
        draft.value().and_then(|json| storage::from_json(json)).unwrap_or_else(|| (*self.pristine).clone())
    }
}
