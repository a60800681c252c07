use kibo_web::api::As;
use kibo_web::api::request;
use kibo_web::browser::storage;
use kibo_web::note::Note;
use kibo_web::note::OneNote;
use kibo_web::persisted_draft::draft_slot;

use super::draft::Draft;
use crate::board::BoardContext;
use crate::operations::{OwnNote, own_note};
use crate::own::Owned;

/// Claims the note of a pin whose reply was lost, if it was stored. Otherwise the next note would be sent as a second try
/// of it, and overwrite it. Returns whether there was one.
pub async fn settle_pin(context: &BoardContext, notes: &[Note]) -> bool {
    let slot = draft_slot(&context.board_id);
    let Some(Draft { content, author_key: Some(author_key), unanswered: Some(sent), .. }) = storage::get_json(&slot)
    else {
        return false;
    };
    for note in notes.iter().filter(|note| note.title == sent.title) {
        let variables = own_note::Variables {
            link: context.link.clone(),
            note_id: note.id.clone(),
            author_key: author_key.clone(),
        };
        if request::<As<OwnNote, OneNote>>(variables).await.is_ok() {
            Owned { note: note.clone(), author_key }.remember();
            storage::remove(&slot);
            // What was typed since waits in the form that edits the note.
            if content != sent {
                storage::set_json(&draft_slot(&note.id), &Draft { content, ..Draft::default() });
            }
            return true;
        }
    }
    false
}
