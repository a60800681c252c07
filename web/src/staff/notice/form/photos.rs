//! A notice's files, and keeping its pictures among the families of its groups.

use kibo_web::files::{Destination, FileDraft, FileFields};
use kibo_web::language::use_texts;
use kibo_web::note::BoardKind;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Editor;
use super::fields::Parts;
use crate::children::{names, use_roster};

pub const MOST_FILES: usize = 6;
const MOST_FOR_CARDS: usize = 20;

impl Editor {
    pub(super) fn is_for_cards(&self) -> bool {
        self.can_be_for_cards() && self.draft.cards_only.unwrap_or_else(|| self.has_picture())
    }

    pub(super) fn is_picture(&self, file: &FileDraft) -> bool {
        let stored = self.attached().into_iter().find(|stored| stored.id == file.key);
        stored.map_or(!file.is_pdf(), |stored| stored.preview_url.is_some())
    }

    fn has_picture(&self) -> bool {
        self.draft.files.iter().any(|file| self.is_picture(file))
    }

    /// One that is stays so when cards are switched off, or its pictures would be open to the link.
    fn can_be_for_cards(&self) -> bool {
        self.kita.cards || self.edited.as_ref().is_some_and(|stored| stored.cards_only)
    }
}

pub fn cards_only(form: &Parts, texts: &'static Texts) -> Html {
    let (editor, is_for_cards) = (form.editor, form.editor.is_for_cards());
    html! {
        if editor.can_be_for_cards() {
            <div class="explained">
                { form.tick(texts.for_cards_only(), is_for_cards, editor.persisted.setter(|draft| &mut draft.cards_only).reform(Some)) }
                <p class="muted">{ if is_for_cards { texts.for_cards_only_help() } else { texts.for_the_link_help() } }</p>
            </div>
        }
    }
}

pub fn files(editor @ Editor { kita, draft, persisted, .. }: &Editor, texts: &'static Texts) -> Html {
    let shields_pictures = editor.can_be_for_cards() && draft.cards_only != Some(false);
    let most = if shields_pictures { MOST_FOR_CARDS } else { MOST_FILES };
    html! {
        <FileFields
            value={draft.files.clone()} on_input={persisted.editor(|draft| &mut draft.files)}
            attached={editor.attached()} {most} takes_pdfs=true error={editor.error.clone()}
            destination={Destination { path: format!("/upload/{}", kita.id), form_token: None }}
            hint={shields_pictures.then_some(texts.pictures_are_for_cards())}
        >
            if kita.shows_children() && editor.has_picture() {
                <NotToBeShown ..editor.clone() />
            }
        </FileFields>
    }
}

/// The children of the chosen groups whose photos may not be shown.
#[component]
fn NotToBeShown(Editor { kita, draft, .. }: &Editor) -> Html {
    let (texts, roster, boards) = (use_texts(), use_roster(kita), draft.boards());
    let Some(data) = roster.data else {
        return html! { if roster.error.is_some() { <p class="file-fault">{ texts.photo_notes_not_loaded() }</p> } };
    };
    let has_topic = kita.boards.iter().any(|board| board.kind == BoardKind::Topic && boards.contains(&board.id));
    let children = data.managed_kita.children.iter();
    let children = children.filter(|child| boards.is_empty() || has_topic || boards.contains(&child.board_id));
    let barred: Vec<_> = children.clone().filter(|child| child.photos_allowed == Some(false)).collect();
    let unknown = children.filter(|child| child.photos_allowed.is_none()).count();
    html! {
        <>
            if !barred.is_empty() {
                <div class="banner barred" role="status">
                    { Icon::WARNING.view() }
                    <p>{ texts.must_not_be_shown() }{ " " }<strong>{ names(barred.iter().map(|child| &*child.name)) }</strong></p>
                </div>
            }
            if unknown > 0 {
                <p class="muted">{ texts.photos_not_noted_for(unknown) }</p>
            }
        </>
    }
}
