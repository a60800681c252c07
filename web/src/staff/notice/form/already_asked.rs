//! Warns of a second question about the same emergency care, which two colleagues may ask on the same morning.

use kibo_web::language::use_texts;
use kibo_web::question::QuestionKind;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Editor;
use crate::notice::use_notices;
use crate::operations::TeamNotice;
use crate::route::Section;
use crate::ui::Link;

pub(super) fn warning(editor: &Editor) -> Html {
    let is_due = editor.edited.is_none() && editor.draft.as_chosen().preset == Some(QuestionKind::EmergencyCare);
    html! { if is_due { <AlreadyAsked ..editor.clone() /> } }
}

#[component]
fn AlreadyAsked(Editor { kita, draft, .. }: &Editor) -> Html {
    let (texts, notices) = (use_texts(), use_notices(kita).data);
    let (Some(notices), Some(days), boards) = (notices, draft.shown_event(), draft.boards()) else {
        return Html::default();
    };
    let overlaps = |other: &&TeamNotice| {
        other.question.as_ref().is_some_and(|question| question.kind == QuestionKind::EmergencyCare)
            && other.event.as_ref().is_some_and(|event| event.date <= *days.ends_on() && days.date <= *event.ends_on())
            && (boards.is_empty() || other.shows_on_any(&boards))
    };
    let banner = |other: &TeamNotice| {
        let link =
            html! { <Link to={Section::Notice(other.id.clone()).of(&kita.id)}><bdi>{ &other.title }</bdi></Link> };
        html! { <div class="banner" role="status">{ Icon::WARNING.view() }<p>{ texts.emergency_care_already_asked() }{ " " }{ link }</p></div> }
    };
    notices.managed_kita.notices.iter().filter(overlaps).map(banner).collect()
}
