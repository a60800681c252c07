//! One board: it keeps the notes fresh, and opens the dialogs that change them.

use kibo_web::browser::{storage, use_refresh};
use kibo_web::dates::Date;
use kibo_web::hooks::use_query;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::ui::{Icon, Toast, banner, loading};
use yew::prelude::*;

use crate::feed::{Change, Feed};
use crate::form::{EditDialog, PinDialog};
use crate::kita::not_loaded;
use crate::operations::{Notes, notes};
use crate::own::{ClaimDialog, ExtendDialog, LinkDialog, Owned, RemoveDialog};
use crate::route::Claim;
use crate::wall::Wall;

/// Where and when things happen.
#[derive(Clone, PartialEq)]
pub struct Place {
    pub link: String,
    pub board_id: String,
    /// By the server's calendar.
    pub today: Date,
    /// Whether notes can be pinned and changed. Taking one down always works.
    pub is_open: bool,
}

impl Place {
    pub fn page(&self, after: Option<String>) -> notes::Variables {
        notes::Variables { link: self.link.clone(), board_id: self.board_id.clone(), after }
    }
}

/// What a dialog is open for.
#[derive(Clone, PartialEq)]
pub enum Task {
    Pin,
    Edit(Owned),
    Extend(Owned),
    Remove(Owned),
    ShowLink(Owned),
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub place: Place,
    pub claim: Option<Claim>,
}

#[component]
pub fn Board(BoardProps { place, claim }: &BoardProps) -> Html {
    let texts = use_texts();
    let feed = use_reducer(Feed::default);
    let task = use_state(|| None::<Task>);
    let toast = use_state(|| None);
    let pins = use_state(|| 0_u32);
    let first_page = use_query::<Notes>(place.page(None));
    use_refresh(first_page.reload.clone());
    use_effect_with((first_page.data.clone(), feed.dispatcher()), |(data, feed)| {
        if let Some(data) = data {
            feed.dispatch(Change::FirstPage(data.notes.clone()));
        }
    });

    let on_task = use_callback(task.setter(), |next, task| task.set(Some(next)));
    let on_close = use_callback(task.setter(), |(), task| task.set(None));
    let finish = |change: fn(Note) -> Change, message: &'static str| {
        let (feed, toast, close, reload) = (feed.clone(), toast.clone(), on_close.clone(), first_page.reload.clone());
        Callback::from(move |note| {
            // This also drops a refresh that is under way and doesn't know of the change.
            reload.emit(());
            feed.dispatch(change(note));
            toast.set(Some(message));
            close.emit(());
        })
    };
    let on_pinned = {
        let (finish, on_task, pins) = (finish(Change::Pinned, texts.pinned), on_task.clone(), pins.clone());
        Callback::from(move |owned: Owned| {
            finish.emit(owned.note.clone());
            pins.set(*pins + 1);
            if storage::is_forgetful() {
                on_task.emit(Task::ShowLink(owned));
            }
        })
    };

    let dialog = (*task).clone().map(|task| {
        let (place, on_close) = (place.clone(), on_close.clone());
        match task {
            Task::Pin => html! { <PinDialog {place} {on_close} {on_pinned} /> },
            Task::Edit(owned) => {
                html! { <EditDialog {place} {owned} {on_close} on_done={finish(Change::Updated, texts.saved)} /> }
            }
            Task::Extend(owned) => {
                html! { <ExtendDialog {place} {owned} {on_close} on_done={finish(Change::Updated, texts.extended)} /> }
            }
            Task::Remove(owned) => {
                html! { <RemoveDialog {place} {owned} {on_close} on_done={finish(Change::Removed, texts.removed)} /> }
            }
            Task::ShowLink(owned) => html! { <LinkDialog {place} {owned} {on_close} /> },
        }
    });

    if !feed.is_loaded {
        return first_page.error.map_or_else(|| loading(texts), |error| not_loaded(&error, &first_page.reload, texts));
    }
    html! {
        <>
            { first_page.error.map(|_| banner(Icon::CLOUD_OFF, texts.stale)) }
            if place.is_open {
                <button class="button primary pin-button" onclick={on_task.reform(|_| Task::Pin)}>
                    { Icon::PLUS.with(texts.pin) }
                </button>
            }
            <Wall place={place.clone()} feed={feed.clone()} pins={*pins} claim={claim.clone()} on_task={&on_task} />
            if let Some(claim) = claim.clone() {
                <ClaimDialog place={place.clone()} {claim} {on_task} />
            }
            // Yew matches children from the end. If their number changed, all above would be made anew.
            { dialog.unwrap_or_default() }
            <Toast message={*toast} on_expired={move |()| toast.set(None)} />
        </>
    }
}
