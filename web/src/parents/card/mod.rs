//! A post, unfolded with all that this browser can do with it, or folded to a line.

mod calendar;
mod line;
mod question;
mod responses;
mod tabs;

use std::rc::Rc;

use js_sys::{Object, Reflect};
use kibo_web::dates;
use kibo_web::form::FormHandle;
use kibo_web::note::{Note, Summary};
use kibo_web::ui::{Icon, NoteCard, banner};
pub use line::{date_line_for, line, line_to};
pub use question::result;
pub use tabs::has_passed;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::form;
use crate::route::{self, Page};
use crate::store::mine::read;
use crate::store::{Dialog, Store};
use crate::ui::{button, element, group, icon_button, toggle, when};

const DOTS: Icon = Icon("M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share_by_system(data: &Object) -> Result<js_sys::Promise, JsValue>;
}

/// An item of a list with the class `notes`.
pub fn card(store: &'static Store, note: &Note) -> Html {
    let (texts, data, original) = (store.texts(), store.data(), Rc::new(note.clone()));
    let (summary, translated) = (&note.summary(), store.translated(note));
    let (is_translated, shared) = (translated.is_some(), translated.map_or_else(|| original.clone(), Rc::new));
    let is_own = data.own(&note.id).is_some();
    let badge = if is_own { Some(texts.yours()) } else { mark(store, summary) };
    let day = dates::day_of(&note.created_at, texts);
    let is_on_board = matches!(*store.page.borrow(), Page::Board(_));
    let pinned = board_names(store, summary)
        .filter(|_| !is_on_board)
        .map_or(day.clone(), |names| format!("\u{2068}{names}\u{2069} · {day}"));
    let url = store.url(&Page::Post(note.id.clone()));
    let aside = [
        when(!note.is_held_back() && !note.cards_only, || {
            icon_button("", Icon::SHARE, texts.share(), Callback::from(move |_| share(store, &url)))
        }),
        when(note.is_notice(), || {
            icon_button("", DOTS, texts.notice_menu(), store.opener(Dialog::Menu(shared.clone())))
        }),
        when(!is_own && !note.is_notice(), || {
            icon_button("", Icon::FLAG, texts.report(), store.opener(Dialog::Report(original.clone(), None)))
        }),
    ];
    let reply = when(note.takes_replies && !is_own && data.is_open(note), || {
        button("reply", Icon::SPEECH.with(texts.reply()), store.opener(Dialog::Reply(shared.clone())))
    });
    let parts = [
        when(note.cards_only, || element("p", "note-detail muted", Icon::CARD.with(texts.only_with_card()))),
        when(!is_own, || translation(store, summary, is_translated)),
        when(is_own, || own_actions(store, &original)),
        reply,
        when(note.asks_for_responses() && data.is_read_only(note), || banner(Icon::PAUSE, texts.responses_closed())),
        question::view(store, &shared),
        responses::poll(store, &shared),
        responses::seen(store, &shared),
        tabs::view(store, &shared),
    ];
    html! {
        <li key={&*note.id} data-unread={read::is_unread(store, summary).then(|| read::stamp(summary))}>
            <NoteCard note={on_its_day((*shared).clone(), &data.today)} original_text={is_translated.then(|| note.text.clone())} {badge} {pinned} hides_last_day={note.is_notice()} calendar={when(!note.is_held_back(), || calendar::link(store, note, &note.id))} aside={group("span", "note-tools", aside)}>
                { Html::from_iter(parts) }
            </NoteCard>
        </li>
    }
}

/// A weekly date shows the day that was tapped, or else its next, of which a snapshot knows nothing.
fn on_its_day(mut note: Note, today: &str) -> Note {
    let tapped = route::day();
    let day =
        note.repeat_days.as_deref().unwrap_or_default().iter().find(|day| **day >= tapped && day.as_str() >= today);
    if let (Some(event), Some(day)) = (&mut note.event, day) {
        event.date = day.clone();
    }
    note
}

/// The way to a translation, or back to the original.
fn translation(store: &'static Store, note: &Summary, is_shown: bool) -> Html {
    let (texts, form, post) = (store.texts(), format!("translate:{}", note.id), note.clone());
    let (is_busy, failure) = (FormHandle::named(&form).is_sending(), form::failure(&form));
    let words = match (is_shown, is_busy) {
        (true, _) => [texts.machine_translated(), texts.show_original()].join(" · "),
        (false, true) => texts.loading().to_owned(),
        (false, false) => texts.translate().to_owned(),
    };
    let onclick = Callback::from(move |_| store.switch_translation(&form, post.clone()));
    when(is_shown || store.is_translatable(note), || {
        let button = toggle(
            classes!("translate", is_shown.then_some("translated")),
            Icon::GLOBE.with(&words),
            None,
            is_busy,
            onclick,
        );
        group("div", "", [button, when(!is_shown, || failure)])
    })
}

fn mark(store: &Store, note: &Summary) -> Option<&'static str> {
    let (texts, is_new) = (store.texts(), read::shows_as_new(store, note));
    is_new.then(|| if store.read.borrow().knows(&note.id) { texts.changed_mark() } else { texts.new_mark() })
}

/// None where they say nothing.
fn board_names(store: &Store, note: &Summary) -> Option<String> {
    let boards = &store.data().kita.boards;
    let names: Vec<_> = boards.iter().filter(|board| note.shows_on(&board.id)).map(|board| &*board.name).collect();
    (names.len() < boards.len()).then(|| names.join(", ")).filter(|names| !note.title.contains(names))
}

/// Most desktop browsers have no sheet for sharing, so the address is offered for copying.
fn share(store: &Store, url: &str) {
    let data = Object::new();
    Reflect::set(&data, &"url".into(), &url.into()).ok();
    match share_by_system(&data) {
        // Closing the sheet rejects it.
        Ok(sharing) => {
            wasm_bindgen_futures::spawn_local(async { drop(wasm_bindgen_futures::JsFuture::from(sharing).await) })
        }
        Err(_) => store.open(Dialog::Share(url.to_owned())),
    }
}

fn own_actions(store: &'static Store, note: &Rc<Note>) -> Html {
    let texts = store.texts();
    let action = |class, icon: Icon, word: &str, dialog: fn(Rc<Note>) -> Dialog| {
        button(class, icon.with(word), store.opener(dialog(note.clone())))
    };
    let actions = [
        when(store.data().is_open(note), || action("", Icon::PENCIL, texts.edit(), Dialog::Edit)),
        action("", Icon::TRASH, texts.remove(), Dialog::Remove),
        store
            .activity(note)
            .map(|(words, _)| action("wide", Icon::SPEECH, &words, Dialog::Responses))
            .unwrap_or_default(),
    ];
    group("div", "note-actions", actions)
}
