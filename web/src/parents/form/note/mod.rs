//! Writing a note, new or anew.

mod draft;
mod fields;
mod photos;
mod send;

use kibo_web::api::Error;
use kibo_web::form::{DraftHandle, use_draft};
use kibo_web::note::Note;
use kibo_web::ui::{Icon, banner};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::draft::Draft;
pub use self::send::confirm_arrivals;
use super::{FormProps, Kind, cards, current, frame, sender, trap};
use crate::store::{Dialog, Store};
use crate::ui::{button, group, quote, when};

#[component]
pub fn NoteForm(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts, name) = (*store, store.texts(), dialog.form());
    let edited = if let Dialog::Edit(note) = dialog { Some(current(store, note)) } else { None };
    let form = use_draft(Some(&name), edited.as_ref().map(Draft::of).unwrap_or_default());
    let attempt = form.attempt();
    let arrived = send::arrived(store, &attempt.key).filter(|_| !form.is_sending());

    let (board_id, warned) = (edited.is_none().then(|| name.clone()), form.clone());
    use_effect_with((), move |()| {
        // A refusal that is certain shows before anyone types. A bad connection may have mended by then.
        spawn_local(async move {
            if let Some(id) = board_id
                && let Err(error @ Error::Refused(_)) = store.tokens.ask_for_note(store, &id).await
            {
                warned.warn(error);
            }
        });
    });
    // A draft that is taken over from another tab may be up already.
    use_effect_with(attempt.key.clone(), move |_| confirm_arrivals(store));

    let (data, draft) =
        (store.data(), edited.as_ref().map_or(attempt.value.clone(), |note| send::as_edit(note, &attempt)));
    let (for_send, board_id) = (edited.clone(), name.clone());
    let on_submit = sender(store, dialog, &form, move |attempt| {
        let (edited, board_id) = (for_send.clone(), board_id.clone());
        async move {
            match edited {
                Some(note) => send::edit(store, note, attempt).await,
                None => send::pin(store, board_id, attempt).await,
            }
        }
    });
    let (submit, remark) = match (&edited, &arrived) {
        (Some(note), _) => (texts.save(), remark_on_edit(store, note, &draft, &form)),
        (None, Some(note)) => (texts.correct_that_note(), remark_on_arrival(store, note, &form, &on_submit)),
        (None, None) => (texts.submit(), Html::default()),
    };
    let board = edited.as_ref().map_or_else(|| data.board(&name), |note| data.board_of(note));
    let photos = board.map(|board| photos::view(store, board, &form, edited.as_ref()));
    let shown_photos = edited.iter().filter(|note| !note.is_held_back()).flat_map(|note| &note.attachments);
    let has_new_photo = draft.files.iter().any(|file| shown_photos.clone().all(|shown| shown.id != file.key));
    let stays_up = edited.as_ref().is_some_and(|note| !note.is_held_back() && draft.has_content_of(note));
    let must_wait = !stays_up && board.is_some_and(|board| board.approval.holds_back(has_new_photo));
    let fields = [
        form.draft_banner(texts.draft_restored(), texts),
        remark,
        when(edited.is_none(), || cards::way_to_absence(store)),
        fields::view(store, &form, &draft, edited.as_ref(), photos),
        when(must_wait, || banner(Icon::CLOCK, texts.team_approves_first())),
        trap::view(),
    ];
    frame(store, dialog, Kind::Typing, submit, on_submit, Html::from_iter(fields))
}

fn remark_on_edit(store: &Store, note: &Note, draft: &Draft, form: &DraftHandle<Draft>) -> Html {
    let texts = store.texts();
    if draft.version == note.version {
        return when(note.edits_left == 0, || banner(Icon::INFO, texts.no_edits_left()));
    }
    let (stored, form) = (note.clone(), form.clone());
    let keep = Callback::from(move |_| {
        let mut attempt = form.attempt();
        if attempt.version == 0 {
            attempt.value = Draft { content: attempt.value.content, ..Draft::of(&stored) };
        }
        form.set(&attempt.value.rebased(&stored, &attempt.earlier));
    });
    remark(texts.note_changed_since(), note, texts.go_on_with_mine(), keep)
}

/// Only its author knows whether what was typed since is a correction or another note.
fn remark_on_arrival(store: &Store, note: &Note, form: &DraftHandle<Draft>, on_submit: &Callback<()>) -> Html {
    let (texts, form) = (store.texts(), form.clone());
    remark(texts.note_has_arrived(), note, texts.pin_as_second(), on_submit.reform(move |_| form.renew_key()))
}

fn remark(words: &str, note: &Note, choice: &str, onclick: Callback<MouseEvent>) -> Html {
    let stored = group("blockquote", "", [quote("strong", &note.title), quote("p", &note.text)]);
    let parts = [banner(Icon::WARNING, words), stored, button("button wide", choice.into(), onclick)];
    group("div", "stack remark", parts)
}
