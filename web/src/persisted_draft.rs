//! What has been typed. Every keystroke is stored, so that nothing is lost to a refusal, a reload or a wrong tap.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::browser::storage;
use crate::texts::Texts;

#[derive(Clone)]
pub struct PersistedDraft<T> {
    state: Rc<State<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> PartialEq for PersistedDraft<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// A change rather than its result: two inputs may come before the next drawing, and a copy would undo the first.
pub type Edit<T> = Box<dyn FnOnce(&mut T)>;

/// For the input that edits this part of one row.
pub fn row_setter<Row: 'static>(
    rows: &Callback<Edit<Vec<Row>>>,
    index: usize,
    part: fn(&mut Row) -> &mut String,
) -> Callback<String> {
    rows.reform(move |typed| {
        Box::new(move |rows| {
            if let Some(row) = rows.get_mut(index) {
                *part(row) = typed;
            }
        })
    })
}

struct State<T> {
    slot: String,
    pristine: T,
    current: RefCell<T>,
    /// What was found in storage.
    restored: RefCell<Option<T>>,
}

pub fn draft_slot(name: &str) -> String {
    format!("kibo:draft:{name}")
}

/// The form's state under this name. With none stored, it starts from `pristine`.
#[hook]
pub fn use_persisted_draft<T>(name: &str, pristine: T) -> PersistedDraft<T>
where
    T: Clone + DeserializeOwned + 'static,
{
    let slot = draft_slot(name);
    let state = use_memo((), |()| {
        let stored = storage::get_json::<T>(&slot);
        let current = stored.clone().unwrap_or_else(|| pristine.clone()).into();
        State { slot, pristine, current, restored: stored.into() }
    });
    PersistedDraft { state, redraw: use_force_update() }
}

impl<T: Clone + Serialize + 'static> PersistedDraft<T> {
    pub fn get(&self) -> T {
        self.state.current.borrow().clone()
    }

    /// A banner, if this part of the form opened with words from an earlier time.
    pub fn offer_to_discard<Part: PartialEq>(&self, part: fn(&T) -> &Part, message: &str, texts: &Texts) -> Html {
        let State { restored, pristine, .. } = &*self.state;
        let is_restored = restored.borrow().as_ref().is_some_and(|restored| part(restored) != part(pristine));
        let persisted = self.clone();
        html! {
            if is_restored {
                <div class="banner restored">
                    <p>{ message }</p>
                    <button type="button" class="button guarded" onclick={move |_| persisted.discard()}>{ texts.discard() }</button>
                </div>
            }
        }
    }

    pub fn change(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.state.current.borrow_mut());
        storage::set_json(&self.state.slot, &self.get());
        self.redraw.force_update();
    }

    /// For the field that edits this part.
    pub fn setter<Part: 'static>(&self, part: fn(&mut T) -> &mut Part) -> Callback<Part> {
        let persisted = self.clone();
        Callback::from(move |value| persisted.change(|all| *part(all) = value))
    }

    /// For several fields that share this part.
    pub fn editor<Part: 'static>(&self, part: fn(&mut T) -> &mut Part) -> Callback<Edit<Part>> {
        let persisted = self.clone();
        Callback::from(move |edit: Edit<Part>| persisted.change(|all| edit(part(all))))
    }

    /// Once it has been sent. It stays on the screen, and so does in storage whatever another tab has typed since.
    pub fn forget(&self) {
        if storage::get(&self.state.slot) == Some(storage::to_json(&self.get())) {
            storage::remove(&self.state.slot);
        }
    }

    pub fn discard(&self) {
        storage::remove(&self.state.slot);
        self.state.current.replace(self.state.pristine.clone());
        self.state.restored.take();
        self.redraw.force_update();
    }
}
