//! Sending a note, so that a lost answer neither doubles it nor drops what was typed since.

use gloo_utils::window;
use kibo_web::api::{self, Error, Result, send_for_data};
use kibo_web::browser::{random_key, storage};
use kibo_web::files::{FileDraft, arrived_id, uploaded};
use kibo_web::note::Note;
use kibo_web::persisted_draft::{PersistedDraft, draft_slot};
use kibo_web::texts::Texts;
use kibo_web::ui::TabDraft;

use super::draft::Draft;
use super::fields;
use crate::form::link::done_with_offer;
use crate::form::{send_with_token, trap};
use crate::mine::keys::{self, AUTHOR};
use crate::operations::{CreateNote, EditNote, create_note, edit_note};
use crate::push;
use crate::store::listing::Source;
use crate::store::{Done, Store};

/// The note that an earlier try of this draft has pinned.
pub fn arrived(store: &Store, draft: &Draft) -> Option<Note> {
    let data = store.data();
    store.note(&data.own_notes.iter().find(|own| draft.author_key.as_ref() == Some(&own.author_key))?.id)
}

/// Ends the forms whose note has arrived just as it was typed, although no answer said so.
pub fn settle_pins(store: &Store) {
    let data = store.data();
    for board in data.kita.boards.iter().filter(|board| !store.submission(&board.id).is_sending()) {
        let slot = draft_slot(&board.id);
        let Some(draft @ Draft { author_key: Some(key), .. }) = &storage::get_json(&slot) else { continue };
        if data.own_notes.iter().all(|own| own.author_key != *key) {
            keys::add_tried(key);
        } else if draft.is_as_sent() {
            storage::remove(&slot);
            store.finish(
                &board.id,
                done_with_offer(pinned(arrived(store, draft).is_some_and(|note| note.pending), store.texts())),
            );
        }
    }
}

/// The same for edits.
pub fn settle_edits(store: &Store) {
    let (texts, data) = (store.texts(), store.data());
    for note in data.requested.iter().filter(|note| !store.submission(&note.id).is_sending()) {
        let (slot, stored) = (draft_slot(&note.id), Draft::of(note));
        let Some(draft) = storage::get_json::<Draft>(&slot).filter(Draft::is_as_sent) else { continue };
        let is_same_tab =
            |(tab, other): (&TabDraft, &TabDraft)| tab.label == other.label && tab.places() == other.places();
        let has_same_tabs = TabDraft::checked(&draft.tabs, texts)
            .is_ok_and(|tabs| tabs.len() == stored.tabs.len() && tabs.iter().zip(&stored.tabs).all(is_same_tab));
        let sent_file =
            |file: &FileDraft| (arrived_id(&file.key, &note.attachments), file.description.trim().to_owned());
        if has_same_tabs
            && draft.files.iter().map(sent_file).eq(stored.files.iter().map(sent_file))
            && draft.refuses_replies == stored.refuses_replies
            && draft.expires_on.is_none_or(|day| day.is_empty() || day == note.expires_on)
            && fields::check(draft.content, texts).is_ok_and(|content| content == stored.content)
        {
            storage::remove(&slot);
            store.finish(&note.id, Done::saying(saved(note.pending, texts)));
        }
    }
}

/// `is_second` if the author has been told that an earlier try has arrived.
pub async fn pin(
    store: &'static Store,
    board_id: String,
    persisted: PersistedDraft<Draft>,
    is_second: bool,
) -> Result<Done> {
    let (texts, draft, trap) = (store.texts(), persisted.get(), trap::value());
    let (content, tabs) = (fields::check(draft.content.clone(), texts)?, TabDraft::checked(&draft.tabs, texts)?);
    let earlier_key = draft.author_key.clone().filter(|_| draft.is_as_sent() && !is_second);
    if earlier_key.is_none() && draft.author_key.is_some() && !is_second {
        store.refresh().await?;
        if arrived(store, &draft).is_some() {
            // The form asks what to do.
            return Ok(Done::default());
        }
    }
    let files = uploaded(&draft.files, &[], texts).await?;
    let form_token = store.tokens.for_note(store, &board_id).await?;
    let push_endpoint = push::endpoint().await;

    // Stored beforehand, and apart from the draft, which may be discarded before it is known what has arrived.
    let author_key = earlier_key.unwrap_or_else(random_key);
    keys::add_tried(&author_key);
    persisted.change(|stored| (stored.author_key, stored.sent) = (Some(author_key.clone()), draft.entries()));
    let new_note = create_note::CreateNoteInput {
        link: store.link.clone(),
        board_id: board_id.clone(),
        form_token,
        trap,
        expires_on: Some(fields::last_day(store, &draft, None)),
        event: content.event.event().map(|event| create_note::EventInput {
            date: event.date,
            time: event.time,
            ..Default::default()
        }),
        tabs: Some(
            tabs.into_iter().map(|tab| create_note::TabInput { places: tab.places(), label: tab.label }).collect(),
        ),
        takes_replies: !draft.refuses_replies,
        category: content.category,
        title: content.title,
        text: content.text,
        author: Some(content.author),
        contact: Some(content.contact),
        author_key: Some(author_key),
        attachment_ids: Some(files.ids),
        attachment_descriptions: Some(files.descriptions),
        push_endpoint,
    };
    let answer = send_with_token::<CreateNote>(store, create_note::Variables { new_note }).await?;
    let answer: create_note::ResponseData = api::read(answer)?;
    persisted.forget();
    // It comes into view, whatever the filter was.
    let is_filtered = matches!(&store.listing.borrow().source, Source::Board(id, Some(_)) if *id == board_id);
    if is_filtered {
        store.list(Source::Board(board_id, None));
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
    Ok(done_with_offer(pinned(answer.create_note.note.pending, texts)))
}

pub async fn edit(store: &Store, note: Note, persisted: PersistedDraft<Draft>) -> Result<Done> {
    let (texts, draft) = (store.texts(), persisted.get());
    if draft.version != note.version {
        return Err(Error::local(texts.decide_on_draft(), None));
    }
    let (content, tabs) = (fields::check(draft.content, texts)?, TabDraft::checked(&draft.tabs, texts)?);
    let files = uploaded(&draft.files, &note.attachments, texts).await?;
    let tab = |tab: TabDraft| {
        let (places, stored) = (tab.places(), note.tabs.iter().find(|stored| tab.id.as_ref() == Some(&stored.id)));
        edit_note::TabDraft { id: stored.map(|stored| stored.id.clone()), label: tab.label, places, event: None }
    };
    // A program may have given it an end, for which the form has no field.
    let (last_day, end_time) = note
        .event
        .clone()
        .filter(|stored| content.event == stored.clone().into())
        .map_or((None, None), |stored| (stored.last_day, stored.end_time));
    let edit = edit_note::EditNoteInput {
        link: store.link.clone(),
        note_id: note.id.clone(),
        author_key: keys::get(AUTHOR, &note.id).unwrap_or_default(),
        version: Some(draft.version),
        event: content.event.event().map(|event| edit_note::EventInput {
            date: event.date,
            time: event.time,
            last_day,
            end_time,
        }),
        tabs: Some(tabs.into_iter().map(tab).collect()),
        attachment_ids: Some(files.ids),
        attachment_descriptions: Some(files.descriptions),
        takes_replies: Some(!draft.refuses_replies),
        expires_on: draft.expires_on.filter(|day| !day.is_empty()),
        category: content.category,
        title: content.title,
        text: content.text,
        author: Some(content.author),
        contact: Some(content.contact),
    };
    persisted.change(|stored| stored.sent = stored.entries());
    let answer: edit_note::ResponseData = api::read(send_for_data::<EditNote>(edit_note::Variables { edit }).await?)?;
    persisted.forget();
    Ok(Done::saying(saved(answer.edit_note.pending, texts)))
}

fn pinned(is_pending: bool, texts: &Texts) -> &'static str {
    if is_pending { texts.sent_for_approval() } else { texts.pinned() }
}

fn saved(is_pending: bool, texts: &Texts) -> &'static str {
    if is_pending { texts.sent_for_approval() } else { texts.saved() }
}
