//! Writing a notice: a new one, a copy, or an edit.

mod already_asked;
mod answers;
mod appointments;
mod draft;
mod fields;
mod input;
mod moving;
mod photos;
mod preview;
mod responses;
mod save;
mod timing;

pub use draft::usual_last_day;
use kibo_web::api::Error;
use kibo_web::browser::sign_out::STAFF_DRAFTS;
use kibo_web::dates;
use kibo_web::files::Attachment;
use kibo_web::form::{DraftHandle, FormHandle, use_draft};
use kibo_web::language::use_texts;
use kibo_web::note::{BoardKind, Placement};
use kibo_web::question::QuestionKind;
use kibo_web::texts::Texts;
use kibo_web::ui::{Form, Icon, NoteCard, banner, placard};
use yew::prelude::*;

use self::draft::Draft;
use self::responses::Response;
use super::kept::restoring;
use super::{NoticeProps, gone, use_notice, use_notices, use_today};
use crate::icons;
use crate::kita::Kita;
use crate::operations::TeamNotice;
use crate::role::Role;
use crate::route::Section;
use crate::task::{Task, use_runner_for};
use crate::ui::Sheet;
use kibo_web::ready_made::ReadyMadeKind;

#[derive(PartialEq, Properties)]
pub struct NewNoticeProps {
    pub kita: Kita,
    pub board_id: Option<String>,
}

#[component]
pub fn NewNotice(NewNoticeProps { kita, board_id }: &NewNoticeProps) -> Html {
    // One for each way in, or a draft from another board would choose where this notice goes.
    let slot = format!("{STAFF_DRAFTS}{}", board_id.as_ref().unwrap_or(&kita.id));
    // What is begun on a topic is for the whole Kita.
    let is_topic = |id: &String| kita.boards.iter().any(|board| board.id == *id && board.kind == BoardKind::Topic);
    let board_id = board_id.clone().filter(|id| !is_topic(id));
    html! { <NoticeForm kita={kita.clone()} {slot} pristine={Draft { board_id, ..Draft::default() }.within_reach(kita)} /> }
}

/// Its `id` is the group's.
#[component]
pub fn IllnessNotice(NoticeProps { kita, id }: &NoticeProps) -> Html {
    let pristine = Draft { kind: Some(ReadyMadeKind::Illness), board_id: Some(id.clone()), ..Draft::default() };
    html! { <NoticeForm key={&**id} kita={kita.clone()} slot={format!("{STAFF_DRAFTS}illness:{id}")} {pristine} /> }
}

#[derive(PartialEq, Properties)]
pub struct EmergencyCareProps {
    pub kita: Kita,
    pub day: String,
}

/// All is filled in, since whoever needs it has no time.
#[component]
pub fn EmergencyCareNotice(EmergencyCareProps { kita, day }: &EmergencyCareProps) -> Html {
    let mut pristine = Draft {
        kind: Some(ReadyMadeKind::ReducedCare),
        chosen_responses: Some(vec![Response::Question]),
        preset: Some(QuestionKind::EmergencyCare),
        ..Draft::default()
    };
    // The address may hold anything.
    pristine.event.date = dates::days_after(day, 0);
    let slot = format!("{STAFF_DRAFTS}emergency:{}:{day}", kita.id);
    html! { <NoticeForm key={&**day} kita={kita.clone()} {slot} pristine={pristine.within_reach(kita)} is_brief=true /> }
}

#[component]
pub fn CopyNotice(NoticeProps { kita, id }: &NoticeProps) -> Html {
    let texts = use_texts();
    use_notice(kita, id).view(|data| match &data.managed_kita.notice {
        Some(notice) => html! { <NoticeForm kita={kita.clone()} slot={format!("{STAFF_DRAFTS}copy:{id}")} pristine={Draft::copy_of(notice).within_reach(kita)} /> },
        None => gone(kita, texts),
    })
}

#[component]
pub fn EditNotice(NoticeProps { kita, id }: &NoticeProps) -> Html {
    let texts = use_texts();
    let slot = edit_slot(id);
    use_notices(kita).view(|data| match data.managed_kita.notices.iter().find(|notice| notice.id == *id) {
        Some(notice) if !kita.may_change(notice) => placard(Icon::SHIELD, texts.not_for_your_role(), kita.role.help(texts), Html::default()),
        Some(notice) => html! {
            <NoticeForm key={notice.version} kita={kita.clone()} {slot} pristine={Draft::of(notice)} edited={notice.clone()} />
        },
        None if FormHandle::named(&slot).has_draft() => html! { <LeftOverDraft kita={kita.clone()} id={id.clone()} /> },
        None => gone(kita, texts),
    })
}

/// The notice has gone during an edit. If it can't be restored, what was typed can be put up as a new one.
#[component]
fn LeftOverDraft(NoticeProps { kita, id }: &NoticeProps) -> Html {
    let texts = use_texts();
    use_notice(kita, id).view(|data| match &data.managed_kita.notice {
        Some(notice) if notice.responses_kept_until.is_none() => placard(
            Icon::WARNING,
            texts.edit_notice(),
            texts.edited_notice_was_taken_down(),
            restoring(notice, kita, texts),
        ),
        _ => html! {
            <>
                { banner(Icon::WARNING, texts.edited_notice_is_gone()) }
                <NoticeForm kita={kita.clone()} slot={edit_slot(id)} pristine={Draft::default()} />
            </>
        },
    })
}

fn edit_slot(id: &str) -> String {
    format!("{STAFF_DRAFTS}edit:{id}")
}

#[derive(PartialEq, Properties)]
struct NoticeFormProps {
    kita: Kita,
    slot: String,
    pristine: Draft,
    /// As it is stored now.
    #[prop_or_default]
    edited: Option<TeamNotice>,
    #[prop_or_default]
    is_brief: bool,
}

/// All that the parts of the form need.
#[derive(Clone, PartialEq, Properties)]
struct Editor {
    kita: Kita,
    draft: Draft,
    persisted: DraftHandle<Draft>,
    error: Option<Error>,
    edited: Option<TeamNotice>,
    today: String,
    /// Its template and its question are settled, and so stay out of the way.
    is_brief: bool,
}

#[component]
fn NoticeForm(NoticeFormProps { kita, slot, pristine, edited, is_brief }: &NoticeFormProps) -> Html {
    let texts = use_texts();
    let (persisted, today) = (use_draft(Some(slot), pristine.clone()), use_today());
    let (runner, attempt) = (use_runner_for(&persisted), persisted.attempt());
    let (busy, error) = (persisted.is_sending(), persisted.error());
    let editor = Editor {
        kita: kita.clone(),
        draft: attempt.value,
        persisted,
        error: error.clone(),
        edited: edited.clone(),
        today,
        is_brief: *is_brief,
    };
    let editor = editor.after_own_tries(&attempt.earlier, texts);
    let (title, submit, confirmation) = match edited {
        Some(_) if editor.asks_anew() => {
            (texts.edit_notice(), texts.save_and_ask_anew(), texts.families_are_asked_anew())
        }
        Some(_) => (texts.edit_notice(), texts.save_button(), texts.notice_is_saved()),
        None if editor.draft.publish_at.is_empty() => (texts.new_notice(), texts.put_it_up(), texts.notice_is_up()),
        None => (texts.new_notice(), texts.schedule(), texts.notice_is_scheduled()),
    };
    let title = if *is_brief { texts.ask_about_emergency_care() } else { title };
    let shown = editor.clone();
    let on_submit = move |()| {
        let Some(attempt) = shown.persisted.begin_attempt() else { return };
        let editor = Editor { draft: attempt.value.clone(), ..shown.clone() }.after_own_tries(&attempt.earlier, texts);
        let task = Task::new(move |_| async move {
            editor.save(&attempt, texts).await.map(|id| Section::Notice(id).of(&editor.kita.id).redirect())
        });
        runner.submit(&task.with_toast(confirmation), Default::default());
    };
    let choice = editor.persisted.choice_about_unconfirmed(texts.draft_may_be_up(), texts).filter(|_| edited.is_none());
    html! {
        <Sheet icon={icons::MEGAPHONE} {title} class="medium">
            if let Some(choice) = choice {
                { choice }
            } else {
                { editor.persisted.draft_banner(texts.your_draft_is_still_here(), texts) }
                { editor.conflict(texts).unwrap_or_default() }
                <Form {submit} {on_submit} {busy} {error}><fields::Fields ..editor /></Form>
            }
        </Sheet>
    }
}

impl Editor {
    fn attached(&self) -> &[Attachment] {
        self.edited.as_ref().map_or(&[], |notice| &notice.attachments)
    }

    /// The board that a template's title names.
    fn only_group(&self, draft: &Draft) -> Option<&str> {
        let boards = &self.kita.boards;
        boards.iter().find(|board| boards.len() > 1 && draft.boards() == [&*board.id]).map(|board| &*board.name)
    }

    /// The council's notices are neither urgent nor ready-made, whoever edits them.
    fn is_councils(&self) -> bool {
        self.kita.role == Role::Council || self.edited.as_ref().is_some_and(|notice| notice.from_council)
    }

    fn announces(&self) -> bool {
        let placement = self.draft.placement(&self.today);
        self.draft.announce.unwrap_or(match &self.edited {
            None => placement != Placement::Calendar,
            // Whoever was alarmed about the wrong day has to hear of the right one.
            Some(stored) if stored.placement == Some(Placement::Urgent) => self.draft.moves_closure(),
            Some(_) => placement == Placement::Urgent,
        })
    }

    /// Whether the edit gives it another placement.
    fn is_moved(&self) -> bool {
        self.edited.as_ref().is_some_and(|stored| stored.placement != Some(self.draft.placement(&self.today)))
    }

    /// Shows what has been stored since the draft was begun, so that nobody overwrites it unawares.
    fn conflict(&self, texts: &Texts) -> Option<Html> {
        let stored = self.edited.clone().filter(|stored| stored.version != self.draft.version)?;
        let (persisted, base) = (self.persisted.clone(), stored.clone());
        let keep_mine = move |_| persisted.set(&persisted.get().rebased(&base, &persisted.attempt().earlier));
        let parts = stored.tabs.iter().map(|tab| tab.name(texts));
        let parts: Vec<_> =
            parts.chain(stored.poll.iter().flat_map(|poll| &poll.options).map(|option| option.label.clone())).collect();
        Some(html! {
            <div class="stack conflict" role="alert">
                { banner(Icon::WARNING, texts.notice_changed_since()) }
                <NoteCard note={stored.note}><p dir="auto">{ parts.join(" · ") }</p></NoteCard>
                <button class="button wide guarded" onclick={keep_mine}>{ texts.go_on_with_mine() }</button>
            </div>
        })
    }
}
