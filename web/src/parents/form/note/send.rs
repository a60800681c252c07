//! Sending a note, so that a lost answer neither doubles it nor drops what was typed since.

use gloo_utils::window;
use kibo_web::api::{Error, Result, send};
use kibo_web::files::uploaded;
use kibo_web::form::{Attempt, FormHandle, ListRow};
use kibo_web::note::Note;
use kibo_web::texts::Texts;

use super::draft::Draft;
use super::fields;
use crate::form::link::done_with_offer;
use crate::form::{current, trap};
use crate::operations::{CreateNote, EditNote, TabDraft, TabInput, create_note, edit_note};
use crate::store::listing::Source;
use crate::store::mine::keys::{self, AUTHOR};
use crate::store::{Done, Store, push};

/// The note that an earlier try has pinned with this key.
pub fn arrived(store: &Store, key: &str) -> Option<Note> {
    store.note(&store.data().own_notes.iter().find(|own| own.author_key == key)?.id)
}

/// Ends the forms whose note or edit has arrived just as it was typed, although no answer said so.
pub fn confirm_arrivals(store: &Store) {
    let (texts, data) = (store.texts(), store.data());
    let confirm = |name: &str, outcome: &dyn Fn(Attempt<Draft>) -> Option<Done>| {
        let form = FormHandle::named(name).with_draft(Draft::default());
        if let Some(done) =
            Some(form.attempt()).filter(|attempt| attempt.is_retry() && !form.is_sending()).and_then(outcome)
        {
            form.discard();
            store.finish(name, done);
        }
    };
    for board in &data.kita.boards {
        confirm(&board.id, &|attempt| {
            arrived(store, &attempt.key)
                .filter(|note| !needs_edit(note, &attempt))
                .map(|note| pinned(Outcome::of(&note), texts))
        });
    }
    for note in &data.requested {
        confirm(&note.id, &|attempt| {
            // A refused note that is sent as it is would look the same if it had never arrived.
            (!attempt.is_correction() && attempt.is_stored_as(note) && !note.refused)
                .then(|| saved(Outcome::of(note), texts))
        });
    }
}

/// A version that one of my own tries has made is no conflict.
pub fn as_edit(note: &Note, Attempt { value, earlier, .. }: &Attempt<Draft>) -> Draft {
    let is_mine = value.version != note.version && earlier.iter().any(|sent| sent.is_stored_as(note));
    if is_mine { value.clone().rebased(note, earlier) } else { value.clone() }
}

pub async fn pin(store: &'static Store, board_id: String, attempt: Attempt<Draft>) -> Result<Done> {
    let note = match arrived(store, &attempt.key) {
        Some(note) => note,
        None => {
            let outcome = create(store, board_id, &attempt).await?;
            if !attempt.is_correction() {
                return Ok(pinned(outcome, store.texts()));
            }
            store.refresh().await?;
            arrived(store, &attempt.key).ok_or(Error::Unreachable)?
        }
    };
    let outcome = match needs_edit(&note, &attempt) {
        true => save(store, &note, attempt.value.rebased(&note, &attempt.earlier)).await?,
        false => Outcome::of(&note),
    };
    Ok(pinned(outcome, store.texts()))
}

pub async fn edit(store: &'static Store, note: Note, attempt: Attempt<Draft>) -> Result<Done> {
    // An earlier try may have made a version, and lines that somebody has taken since.
    if attempt.is_correction() {
        store.refresh().await?;
    }
    let note = current(store, &note);
    let draft = as_edit(&note, &attempt);
    if draft.version != note.version {
        return Err(Error::local(store.texts().decide_on_draft(), None));
    }
    Ok(saved(save(store, &note, draft).await?, store.texts()))
}

fn needs_edit(arrived: &Note, attempt: &Attempt<Draft>) -> bool {
    attempt.is_correction() && !attempt.is_stored_as(arrived)
}

async fn create(store: &Store, board_id: String, draft: &Attempt<Draft>) -> Result<Outcome> {
    let (texts, trap) = (store.texts(), trap::value());
    let (content, tabs) = (fields::check(draft.content.clone(), texts)?, ListRow::checked(&draft.tabs, texts)?);
    let files = uploaded(&draft.files, &[], texts).await?;
    let form_token = store.tokens.for_note(store, &board_id).await?;
    let push_endpoint = push::endpoint().await;
    // Apart from the draft, which may be discarded before it is known what has arrived.
    keys::add_tried(&draft.key);
    let new_note = create_note::CreateNoteInput {
        link: store.link.clone(),
        board_id: board_id.clone(),
        form_token,
        trap,
        expires_on: Some(fields::last_day(store, draft, None)),
        event: content.event.event().map(Into::into),
        tabs: Some(tabs.into_iter().map(|tab| TabInput { places: tab.places(), label: tab.label }).collect()),
        takes_replies: !draft.refuses_replies,
        category: content.category,
        title: content.title,
        text: content.text,
        author: Some(content.author),
        contact: Some(content.contact),
        author_key: Some(draft.key.clone()),
        attachment_ids: Some(files.ids),
        attachment_descriptions: Some(files.descriptions),
        push_endpoint,
    };
    let answer = store.send_with_token::<CreateNote>(create_note::Variables { new_note }).await?;
    // It comes into view, whatever the filter was.
    let is_filtered = matches!(&store.listing.borrow().source, Source::Board(id, Some(_)) if *id == board_id);
    if is_filtered {
        store.list(Source::Board(board_id, None));
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
    let note = answer.create_note.note;
    Ok(Outcome { pending: note.pending, refused: note.refused })
}

async fn save(store: &Store, note: &Note, draft: Draft) -> Result<Outcome> {
    let texts = store.texts();
    let (content, tabs) = (fields::check(draft.content, texts)?, ListRow::checked(&draft.tabs, texts)?);
    let files = uploaded(&draft.files, &note.attachments, texts).await?;
    let tab = |tab: ListRow| TabDraft { places: tab.places(), id: tab.id, label: tab.label, event: None };
    // A program may have given it an end, for which the form has no field.
    let unchanged_event = note.event.clone().filter(|stored| content.event == stored.clone().into());
    let edit = edit_note::EditNoteInput {
        link: store.link.clone(),
        note_id: note.id.clone(),
        author_key: keys::get(AUTHOR, &note.id).unwrap_or_default(),
        version: Some(draft.version),
        event: unchanged_event.or(content.event.event()).map(Into::into),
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
    let note = send::<EditNote>(edit_note::Variables { edit }).await?.edit_note;
    Ok(Outcome { pending: note.pending, refused: note.refused })
}

/// The team may have refused a note before a lost answer is made up for.
struct Outcome {
    pending: bool,
    refused: bool,
}

impl Outcome {
    fn of(note: &Note) -> Self {
        Self { pending: note.pending, refused: note.refused }
    }

    fn words(self, if_shown: &'static str, texts: &Texts) -> &'static str {
        match self {
            Self { refused: true, .. } => texts.note_was_refused(),
            Self { pending: true, .. } => texts.sent_for_approval(),
            _ => if_shown,
        }
    }
}

fn pinned(outcome: Outcome, texts: &Texts) -> Done {
    done_with_offer(outcome.words(texts.pinned(), texts))
}

fn saved(outcome: Outcome, texts: &Texts) -> Done {
    Done::toast(outcome.words(texts.saved(), texts))
}
