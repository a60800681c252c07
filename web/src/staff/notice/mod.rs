//! Writing a notice from the team.

mod draft;
mod fields;
mod preview;
mod words;

use kibo_web::api::request;
use kibo_web::browser::random_key;
use kibo_web::kept::use_kept;
use kibo_web::language::use_texts;
use yew::prelude::*;

use self::draft::Draft;
use crate::icons;
use crate::kita::Kita;
use crate::operations::{PostNotice, post_notice};
use crate::route::Section;
use crate::task::Task;
use crate::ui::{Sheet, TaskForm};
use crate::wording::use_wording;

#[derive(PartialEq, Properties)]
pub struct NewNoticeProps {
    pub kita: Kita,
    pub board_id: Option<String>,
}

#[component]
pub fn NewNotice(NewNoticeProps { kita, board_id }: &NewNoticeProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    // One for each way in, or a draft from another board would choose where this notice hangs.
    let slot = format!("notice:{}", board_id.as_ref().unwrap_or(&kita.id));
    let kept = use_kept(&slot, Draft { board_id: board_id.clone(), ..Draft::default() });
    let mut draft = kept.get();
    // Its board may have been deleted since.
    if draft.board_id.as_ref().is_some_and(|id| kita.boards.iter().all(|board| board.id != *id)) {
        draft.board_id.clone_from(board_id);
    }
    let posted = kept.clone();
    // Sent again after a lost answer, it hangs once. Changed meanwhile, it is another notice.
    let retry_key = use_memo(draft.clone(), |_| random_key());
    let input = draft.input(&kita.id, &retry_key, t, texts);
    let shown_on = draft.board_id.clone().or_else(|| kita.boards.first().map(|board| board.id.clone()));
    let next = shown_on.map_or(Section::Boards, Section::Board).of(&kita.id);
    let task = Task::new(|_| async { request::<PostNotice>(post_notice::Variables { input: input? }).await })
        .saying(t("Die Mitteilung hängt.", "The notice is up."))
        .then(move |()| {
            posted.discard();
            next.redirect();
        });
    html! {
        <Sheet icon={icons::MEGAPHONE} title={t("Neue Mitteilung", "New notice")} class="medium">
            { kept.offer_to_discard(|draft| draft, t("Ihr Entwurf ist noch da.", "Your draft is still here."), texts) }
            <TaskForm submit={t("Aufhängen", "Put it up")} {task}>
                <fields::Fields kita={kita.clone()} {draft} kept={kept.clone()} />
            </TaskForm>
        </Sheet>
    }
}
