//! One notice, with its responses and all that can be done with it.

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, NoteCard, banner, poll_bar, poll_status};
use yew::prelude::*;

use super::kept::KeptNoticePage;
use super::sign_ups::SignUps;
use super::{NoticeProps, use_notices, words};
use crate::icons;
use crate::kita::Kita;
use crate::operations::{ClearResponses, RemoveNotice, TeamNotice, clear_responses, remove_notice};
use crate::question::by_child;
use crate::route::Section;
use crate::task::send;
use crate::ui::{Ask, Link};

#[component]
pub fn NoticePage(NoticeProps { kita, id }: &NoticeProps) -> Html {
    let texts = use_texts();
    use_notices(kita).view(|data| {
        let Some(notice) = data.managed_kita.notices.iter().find(|notice| notice.id == *id) else {
            return html! { <KeptNoticePage kita={kita.clone()} id={id.clone()} /> };
        };
        let to = |section: fn(String) -> Section| section(id.clone()).of(&kita.id);
        let tools = html! {
            <>
                if notice.provider().is_none() && kita.may_change(notice) {
                    <Link to={to(Section::EditNotice)} class="button primary">{ Icon::PENCIL.with(texts.edit()) }</Link>
                }
                <Link to={to(Section::CopyNotice)} class="button">{ icons::COPY.with(texts.copy_notice()) }</Link>
                // A sheet is read with the view key, which opens nothing that is for cards only.
                if !notice.scheduled && !notice.cards_only {
                    <a class="button" href={format!("{}/notices/{id}?lang={}", kita.view_url, texts.language.tag())} target="_blank">
                        { icons::PRINTER.with(texts.sheet_for_door()) }
                    </a>
                }
                if kita.may_change(notice) {
                    { removal(notice, kita, texts) }
                    { clearing(notice, texts) }
                }
            </>
        };
        let board_id = kita.boards.iter().find(|board| kita.may_change(notice) && notice.shows_on(&board.id)).map(|board| board.id.clone());

        let unanswerable = words::unanswerable(kita, |id| notice.shows_on(id), texts).filter(|_| notice.asks_for_responses());
        let notices = &data.managed_kita.notices;
        let predecessor = notices.iter().find(|other| notice.replaces_id.as_ref() == Some(&other.id));
        let successor = notices.iter().find(|other| other.replaces_id.as_ref() == Some(id));
        html! {
            <div class="notice-page">
                { notice.scheduled.then(|| banner(Icon::CLOCK, &texts.not_shown_before(dates::moment(&notice.created_at, texts)))) }
                { predecessor.map(|other| banner(Icon::INFO, &texts.will_replace(&other.title))) }
                { successor.map(|other| banner(Icon::CLOCK, &texts.will_be_replaced(dates::moment(&other.created_at, texts), &other.title))) }
                { unanswerable.map(|warning| banner(Icon::PAUSE, &warning)) }
                { card(notice, kita, tools, texts) }
                { by_child(kita, notice) }
                if !notice.tabs.is_empty() {
                    <SignUps kita_id={kita.id.clone()} {board_id} notice={notice.clone()} />
                }
            </div>
        }
    })
}

/// With its counts, and with `tools` at its foot.
pub fn card(notice: &TeamNotice, kita: &Kita, tools: Html, texts: &'static Texts) -> Html {
    let place = notice.placement.map(|placement| words::placement(placement, texts).1).unwrap_or_default();
    let audience = words::audience(notice, kita, texts);
    let whereabouts: Vec<_> = [&*audience, place].into_iter().filter(|part| !part.is_empty()).collect();
    let is_down = notice.is_down();
    html! {
        <NoteCard note={notice.note.clone()} {is_down} pinned={dates::moment(&notice.created_at, texts)}>
            <p class="note-detail">{ Icon::PEOPLE.with(&whereabouts.join(" · ")) }</p>
            if notice.cards_only {
                <p class="note-detail">{ Icon::CARD.with(texts.for_cards_only()) }</p>
            }
            if let Some(count) = words::seen_count(notice, kita, texts) {
                <p class="note-detail">{ icons::EYE.with(&count) }</p>
            }
            if let Some(poll) = &notice.poll {
                <div class="poll">{ for poll.options.iter().map(|option| poll_bar(option, poll, notice.language.clone())) }{ poll_status(poll, texts) }</div>
            }
            <div class="actions note-tools">{ tools }</div>
        </NoteCard>
    }
}

fn response_count(notice: &Note) -> i64 {
    notice.places_taken() + notice.poll.as_ref().map_or(0, |poll| poll.voters) + notice.seen_count.unwrap_or(0)
}

fn removal(notice: &Note, kita: &Kita, texts: &'static Texts) -> Html {
    let (home, task) = (kita.notices_page(), send::<RemoveNotice>(remove_notice::Variables { id: notice.id.clone() }));
    let task = task.ignore_not_found().with_toast(texts.notice_is_down()).then(move |()| home.redirect());
    html! {
        <Ask label={texts.take_down()} class="button risky" dangerous=true {task}>
            <p>{ texts.take_down_warning(&notice.title) }</p>
            { notice.repeat_days.is_some().then(|| banner(Icon::INFO, texts.takes_down_all_dates())) }
            { (notice.places_taken() > 0).then(|| banner(Icon::INFO, texts.takers_learn_of_it())) }
        </Ask>
    }
}

fn clearing(notice: &Note, texts: &'static Texts) -> Html {
    let task = send::<ClearResponses>(clear_responses::Variables { id: notice.id.clone() })
        .with_toast(texts.responses_cleared());
    html! {
        if response_count(notice) > 0 {
            <Ask label={texts.clear_responses()} class="button risky" dangerous=true {task}>
                <p>{ texts.clear_responses_help() }</p>
                { banner(Icon::WARNING, &texts.responses_lost(response_count(notice))) }
            </Ask>
        }
    }
}
