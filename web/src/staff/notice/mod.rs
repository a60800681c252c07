//! Writing a notice from the team.

mod draft;
mod fields;
mod preview;
mod words;

use kibo_web::api::request;
use kibo_web::browser::sign_out::STAFF_DRAFTS;
use kibo_web::browser::{random_key, storage};
use kibo_web::language::use_texts;
use kibo_web::persisted_draft::{draft_slot, use_persisted_draft};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use self::draft::Draft;
use crate::icons;
use crate::kita::Kita;
use crate::operations::{PostNotice, post_notice};
use crate::route::Section;
use crate::task::Task;
use crate::ui::{Sheet, TaskForm};

#[derive(PartialEq, Properties)]
pub struct NewNoticeProps {
    pub kita: Kita,
    pub board_id: Option<String>,
}

#[component]
pub fn NewNotice(NewNoticeProps { kita, board_id }: &NewNoticeProps) -> Html {
    let texts = use_texts();
    // One for each way in, or a draft from another board would choose where this notice goes.
    let slot = format!("{STAFF_DRAFTS}{}", board_id.as_ref().unwrap_or(&kita.id));
    let persisted = use_persisted_draft(&slot, Draft { board_id: board_id.clone(), ..Draft::default() });
    let draft = persisted.get();
    let try_slot = draft_slot(&format!("{slot}:tried"));
    let shown_on = draft.board_id.clone().or_else(|| kita.boards.first().map(|board| board.id.clone()));
    let next = shown_on.map_or(Section::Boards, Section::Board).of(&kita.id);
    let task = Task::new({
        let (kita, draft, persisted) = (kita.clone(), draft.clone(), persisted.clone());
        move |_| async move {
            let input = draft.input(&kita, &retry_key(&draft, &try_slot), texts)?;
            request::<PostNotice>(post_notice::Variables { input }).await?;
            persisted.discard();
            storage::remove(&try_slot);
            Ok(())
        }
    });
    let task = task.saying(texts.notice_is_up()).then(move |()| next.redirect());
    html! {
        <Sheet icon={icons::MEGAPHONE} title={texts.new_notice()} class="medium">
            { persisted.offer_to_discard(|draft| draft, texts.your_draft_is_still_here(), texts) }
            <TaskForm submit={texts.put_it_up()} {task}>
                <fields::Fields kita={kita.clone()} {draft} persisted={persisted.clone()} />
            </TaskForm>
        </Sheet>
    }
}

/// A notice that may have been stored although no answer came.
#[derive(Clone, Deserialize, Serialize)]
struct Try {
    draft: Draft,
    key: String,
}

/// Sent again, even after a reload, a notice is posted once. Changed meanwhile, it is another notice.
fn retry_key(draft: &Draft, slot: &str) -> String {
    let same_draft = storage::get_json::<Try>(slot).filter(|last| last.draft == *draft);
    let key = same_draft.map_or_else(random_key, |last| last.key);
    storage::set_json(slot, &Try { draft: draft.clone(), key: key.clone() });
    key
}
