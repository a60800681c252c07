//! One board: it keeps the notes fresh, and opens the dialogs that change them.

use std::rc::Rc;

use kibo_web::api::{As, Result, request};
use kibo_web::browser::{storage, use_refresh};
use kibo_web::dates::{self, Date};
use kibo_web::hooks::use_query;
use kibo_web::language::use_texts;
use kibo_web::note::{Note, Placement};
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, Toast, banner, loading};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::calendar::Calendar;
use crate::card::Cards;
use crate::feed::{Answer, Change, Feed};
use crate::form::{EditDialog, PinDialog};
use crate::kita::not_loaded;
use crate::news::use_own_news;
use crate::operations::{FirstPage, OwnResponses, first_page, own_responses};
use crate::own::{ClaimDialog, ExtendDialog, LinkDialog, Owned, RemoveDialog};
use crate::push::{Bell, Bells};
use crate::report::ReportDialog;
use crate::route::Claim;
use crate::tabs::{GiveBackDialog, LostPlaces, Picked, TakeDialog, TakersDialog};
use crate::upcoming;
use crate::visit::use_last_visit;
use crate::wall::Wall;

const CALENDAR_LEAD_DAYS: u32 = 14;

/// Where and when things happen.
#[derive(Clone, PartialEq)]
pub struct BoardContext {
    pub link: String,
    pub kita_id: String,
    pub board_id: String,
    /// By the server's calendar.
    pub today: Date,
    /// Whether notes can be pinned and changed. Taking one down always works.
    pub is_open: bool,
    pub view_url: String,
    pub is_paused: bool,
    pub has_bell: bool,
    /// Where illegal content is reported.
    pub operator_email: Option<String>,
}

impl BoardContext {
    pub fn calendar(&self, note_id: &str, texts: &Texts) -> String {
        format!("/calendar/{}/{note_id}.ics?lang={}", self.link, texts.language.tag())
    }

    /// Whether this very request removed its object. False if that had gone before, perhaps by a try whose answer was lost.
    pub async fn was_removed<T>(&self, outcome: Result<T>) -> Result<bool> {
        match outcome {
            // A link that has been renewed is not found either, and then nothing has gone.
            Err(error) if error.has_code("NOT_FOUND") => {
                let nothing = own_responses::Variables { link: self.link.clone(), keys: Vec::new() };
                request::<OwnResponses>(nothing).await.map(|_| false)
            }
            outcome => outcome.map(|_| true),
        }
    }
}

/// What a dialog is open for.
#[derive(Clone, PartialEq)]
pub enum Task {
    Pin,
    Calendar,
    Edit(Owned),
    Extend(Owned),
    Remove(Owned),
    ShowLink(Owned),
    ShowTakers(Owned),
    Take(Picked),
    GiveBack(Picked),
    Report(Note),
    /// Opens no dialog: a response has changed the counts.
    Refresh,
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub context: BoardContext,
    pub claim: Option<Claim>,
    pub bells: Bells,
}

#[component]
pub fn Board(BoardProps { context, claim, bells }: &BoardProps) -> Html {
    let texts = use_texts();
    let feed = use_reducer(Feed::default);
    let task = use_state(|| None::<Task>);
    let toast = use_state(|| None);
    let pins = use_state(|| 0_u32);
    let query = use_query::<As<FirstPage, Answer>>(first_page::Variables {
        link: context.link.clone(),
        board_id: context.board_id.clone(),
    });
    use_refresh(query.reload.clone());
    // By its address, since an answer counts even if it equals the last.
    let answer = query.data.as_ref().map(Rc::as_ptr);
    use_effect_with((answer, query.data.clone(), feed.dispatcher()), |(_, data, feed)| {
        if let Some(data) = data {
            feed.dispatch(Change::FirstPage(data.as_ref().into()));
        }
    });

    let news = use_own_news(context, &feed, task.is_some());

    let times = feed.notes.iter().chain(&feed.notices).map(|note| dates::milliseconds(&note.created_at));
    let newest = feed.is_loaded().then(|| times.fold(0.0, f64::max));
    let last_visit = use_last_visit(&context.board_id, newest);
    use_effect_with((newest, texts.language, bells.rings(&context.board_id)), {
        let (bells, context) = (bells.clone(), context.clone());
        move |&(newest, language, _)| {
            if let Some(newest) = newest {
                // If it fails, the next new note or the next start makes up for it.
                spawn_local(async move { drop(bells.see(context, newest, language).await) });
            }
        }
    });

    let on_task = use_callback((task.setter(), query.reload.clone()), |next, (task, reload)| match next {
        Task::Refresh => reload.emit(()),
        next => task.set(Some(next)),
    });
    let on_close = use_callback(task.setter(), |(), task| task.set(None));
    let on_change = use_callback((feed.dispatcher(), query.reload.clone()), |change, (feed, reload)| {
        // This also drops a refresh that is under way and doesn't know of the change.
        reload.emit(());
        feed.dispatch(change);
    });
    let finish = |change: fn(Note) -> Change, message: &'static str| {
        let (on_change, toast, close) = (on_change.clone(), toast.clone(), on_close.clone());
        Callback::from(move |note| {
            on_change.emit(change(note));
            toast.set(Some(message));
            close.emit(());
        })
    };
    let updated = |message| finish(Change::Updated, message);
    let on_pinned = {
        let (finish, on_task, pins) = (finish(Change::Pinned, texts.pinned()), on_task.clone(), pins.clone());
        Callback::from(move |owned: Owned| {
            finish.emit(owned.note.clone());
            pins.set(*pins + 1);
            if storage::is_forgetful() {
                on_task.emit(Task::ShowLink(owned));
            }
        })
    };

    let dialog = (*task).clone().map(|task| {
        let (context, on_close) = (context.clone(), on_close.clone());
        match task {
            Task::Calendar => html! { <Calendar {context} {on_close} /> },
            Task::Pin => html! { <PinDialog {context} {on_close} {on_pinned} /> },
            Task::Edit(owned) => html! { <EditDialog {context} {owned} {on_close} on_done={updated(texts.saved())} /> },
            Task::Extend(owned) => {
                html! { <ExtendDialog {context} {owned} {on_close} on_done={updated(texts.extended())} /> }
            }
            Task::Remove(owned) => {
                html! { <RemoveDialog {context} {owned} {on_close} on_done={finish(Change::Removed, texts.removed())} /> }
            }
            Task::ShowLink(owned) => html! { <LinkDialog {context} {owned} {on_close} /> },
            Task::ShowTakers(owned) => {
                html! { <TakersDialog {context} {owned} {on_close} on_done={on_change.reform(Change::Updated)} /> }
            }
            Task::Take(picked) => html! { <TakeDialog {context} {picked} {on_close} on_done={updated(texts.taken())} /> },
            Task::GiveBack(picked) => {
                html! { <GiveBackDialog {context} {picked} {on_close} on_done={updated(texts.given_back())} /> }
            }
            Task::Report(note) => html! { <ReportDialog {context} {note} {on_close} /> },
            Task::Refresh => Html::default(),
        }
    });

    let Some(data) = query.data.filter(|_| feed.is_loaded()) else {
        return query.error.map_or_else(|| loading(texts), |error| not_loaded(&error, &query.reload, texts));
    };
    let soon = dates::days_after(&context.today, CALENDAR_LEAD_DAYS);
    let is_shown = |notice: &&Note| match notice.placement {
        Some(Placement::Calendar) => notice.event.as_ref().is_some_and(|event| event.date <= soon),
        placement => placement != Some(Placement::Info),
    };
    let mut notices: Vec<_> = feed.notices.iter().filter(is_shown).collect();
    let standing: Vec<_> = feed.notices.iter().filter(|notice| notice.placement == Some(Placement::Info)).collect();
    notices.sort_by_key(|notice| notice.placement != Some(Placement::Urgent));
    let cards = Cards { context, last_visit, on_task: &on_task, texts };
    html! {
        <>
            { query.error.map(|_| banner(Icon::CLOUD_OFF, texts.stale())) }
            if context.is_open {
                <button class="button primary pin-button" onclick={on_task.reform(|_| Task::Pin)}>
                    { Icon::PLUS.with(texts.pin()) }
                </button>
            }
            <div class="board-head">
                if context.has_bell {
                    <Bell context={context.clone()} bells={bells.clone()} own_notes={Vec::from_iter(feed.notes.iter().filter_map(Owned::recall))} />
                }
                { upcoming::view(&data.upcoming, context, texts) }
            </div>
            <div class="board-links">
                <button class="chip" onclick={on_task.reform(|_| Task::Calendar)}>{ Icon::CALENDAR.with(texts.calendar()) }</button>
                if !standing.is_empty() {
                    <details class="standing">
                        <summary class="chip">{ Icon::INFO.with(texts.standing_info()) }</summary>
                        <ul class="notes notices">{ for standing.into_iter().map(|notice| cards.item(notice)) }</ul>
                    </details>
                }
            </div>
            <LostPlaces kita_id={context.kita_id.clone()} today={context.today.clone()} {news} />
            if !notices.is_empty() {
                <ul class="notes notices" aria-label={texts.notices()}>
                    { for notices.into_iter().map(|notice| cards.item(notice)) }
                </ul>
            }
            <Wall context={context.clone()} feed={feed.clone()} pins={*pins} {news} claim={claim.clone()} {last_visit} on_task={&on_task} />
            if let Some(claim) = claim.clone() {
                <ClaimDialog context={context.clone()} {claim} on_task={&on_task} />
            }
            // Yew matches children from the end. If their number changed, all above would be made anew.
            { dialog.unwrap_or_default() }
            <Toast message={*toast} on_expired={move |()| toast.set(None)} />
        </>
    }
}
