use kibo_web::api::As;
use kibo_web::api::{Result, request};
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::note::OneNote;
use kibo_web::note::{Event, Note};
use kibo_web::persisted_draft::use_persisted_draft;
use kibo_web::ui::{Dialog, Form};
use yew::prelude::*;

use super::draft::{Content, Draft};
use super::fields;
use crate::operations::{EditNote, edit_note};
use crate::own::{ChangeProps, Owned};

#[component]
pub fn EditDialog(props: &ChangeProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let draft = use_persisted_draft(
        &props.owned.note.id,
        Draft { content: Content::of(&props.owned.note), ..Draft::default() },
    );

    let on_submit = action.handler(
        (props.clone(), draft.clone()),
        move |(ChangeProps { context, owned, on_done, .. }, draft)| async move {
            let note = save(context.link, owned, fields::check(draft.get().content, texts)?).await?;
            draft.discard();
            on_done.emit(note);
            Ok(())
        },
    );

    html! {
        <Dialog title={texts.edit_title()} on_close={&props.on_close}>
            <Form
                submit={texts.save()}
                {on_submit}
                busy={action.is_busy()}
                error={action.error()}
                reassurance={texts.text_is_kept()}
            >
                { fields::view(&draft, &props.context.today, action.error(), texts) }
            </Form>
        </Dialog>
    }
}

/// Edits are few, so none is spent on no change.
pub async fn save(link: String, Owned { note, author_key }: Owned, content: Content) -> Result<Note> {
    if content == Content::of(&note) {
        return Ok(note);
    }
    let Content { category, title, text, author, contact, event } = content;
    let input = edit_note::EditNoteInput {
        link,
        note_id: note.id,
        author_key,
        category,
        title,
        text,
        author: Some(author),
        contact: Some(contact),
        event: event.event().map(|Event { date, time, .. }| edit_note::EventInput { date, time, ..Default::default() }),
    };
    Ok(request::<As<EditNote, OneNote>>(edit_note::Variables { edit: input }).await?.note)
}
