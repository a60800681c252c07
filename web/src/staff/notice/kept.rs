//! Notices that have ended or were taken down, which only the team still has.

use kibo_web::api::request;
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner, loading};
use yew::prelude::*;

use super::list::ListProps;
use super::page::card;
use super::sign_ups::SignUps;
use super::{NoticeProps, gone, line, use_notice, words};
use crate::changes::use_data;
use crate::icons;
use crate::kita::{Board, Kita};
use crate::operations::{
    DeleteNoticeForGood, PastNotices, RemovedNotices, RestoreNotice, TeamNotice, delete_notice_for_good, past_notices,
    removed_notices, restore_notice,
};
use crate::question::by_child;
use crate::route::Section;
use crate::task::{Submission, Task, send};
use crate::ui::{Ask, Button, Choices, Link, skipping_pager};

pub(super) const PAGE_SIZE: usize = 100;

#[component]
pub fn KeptNotices(list: &ListProps) -> Html {
    // Keyed, so that another group begins at its first page.
    let (texts, key) = (use_texts(), list.filter.group_id.as_deref().unwrap_or_default());
    html! {
        <>
            <OnDemand icon={Icon::CLOCK} summary={texts.past_notices()}><PastList {key} ..list.clone() /></OnDemand>
            <OnDemand icon={Icon::TRASH} summary={texts.removed_notices()}><RemovedList {key} ..list.clone() /></OnDemand>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OnDemandProps {
    icon: Icon,
    summary: &'static str,
    children: Html,
}

/// A fold whose content loads only once it is opened.
#[component]
fn OnDemand(OnDemandProps { icon, summary, children }: &OnDemandProps) -> Html {
    let is_wanted = use_state_eq(|| false);
    let want = is_wanted.setter();
    html! {
        <details class="fold" ontoggle={move |_| want.set(true)}>
            <summary>{ icon.with(summary) }</summary>
            <div class="stack">if *is_wanted { { children.clone() } }</div>
        </details>
    }
}

#[component]
fn PastList(ListProps { kita, filter }: &ListProps) -> Html {
    let (texts, skip) = (use_texts(), use_state(|| 0));
    use_data::<PastNotices>(past_notices::Variables { kita_id: kita.id.clone(), filter: filter.clone(), skip: *skip })
        .view(|data| list(texts.past_notices_help(), &data.managed_kita.past_notices, &skip, kita, texts))
}

#[component]
fn RemovedList(ListProps { kita, filter }: &ListProps) -> Html {
    let (texts, skip) = (use_texts(), use_state(|| 0));
    use_data::<RemovedNotices>(removed_notices::Variables {
        kita_id: kita.id.clone(),
        filter: filter.clone(),
        skip: *skip,
    })
    .view(|data| list(texts.removed_notices_help(), &data.managed_kita.removed_notices, &skip, kita, texts))
}

fn list(help: &str, notices: &[TeamNotice], skip: &UseStateHandle<i64>, kita: &Kita, texts: &'static Texts) -> Html {
    html! {
        <>
            <p class="muted">{ help }</p>
            <ul class="rows notice-rows">{ for notices.iter().map(|notice| line(notice, kita, texts)) }</ul>
            { skipping_pager(skip, notices.len(), PAGE_SIZE, texts) }
        </>
    }
}

#[component]
pub fn KeptNoticePage(NoticeProps { kita, id }: &NoticeProps) -> Html {
    let texts = use_texts();
    use_notice(kita, id).view(|data| {
        let Some(notice) = &data.managed_kita.notice else { return gone(kita, texts) };
        if notice.restorable_until.is_none() && notice.responses_kept_until.is_none() {
            // It has just been restored, and the list of those that are up is on its way.
            return loading(texts);
        }
        let tools = html! {
            <>
                { (notice.restorable_until.is_some() && kita.may_change(notice)).then(|| restoring(notice, kita, texts)) }
                <Link to={Section::CopyNotice(id.clone()).of(&kita.id)} class="button">{ icons::COPY.with(texts.copy_notice()) }</Link>
                { kita.may_change(notice).then(|| deletion(notice, kita, texts)) }
            </>
        };
        let shown = words::shown_between(notice, texts).map(|span| format!(" {span}.")).unwrap_or_default();
        html! {
            <div class="notice-page">
                { banner(Icon::INFO, &(state(notice, texts) + &shown)) }
                { card(notice, kita, tools, texts) }
                { by_child(kita, notice) }
                if !notice.tabs.is_empty() {
                    <SignUps kita_id={kita.id.clone()} notice={notice.clone()} />
                }
            </div>
        }
    })
}

fn state(notice: &TeamNotice, texts: &Texts) -> String {
    match (&notice.restorable_until, &notice.responses_kept_until) {
        (Some(end), None) => texts.notice_was_taken_down(dates::full_day(end, texts)),
        (Some(end), Some(_)) => texts.notice_was_taken_down_and_ended(dates::full_day(end, texts)),
        (None, Some(end)) if dates::milliseconds(end) > js_sys::Date::now() => {
            texts.notice_has_ended(dates::full_day(end, texts))
        }
        (None, _) => texts.notice_ended_long_ago().to_owned(),
    }
}

/// One tap, unless its boards have been deleted.
pub(super) fn restoring(notice: &TeamNotice, kita: &Kita, texts: &'static Texts) -> Html {
    let id = notice.id.clone();
    let task = Task::new(move |form: Submission| {
        request::<RestoreNotice>(restore_notice::Variables { id, board_ids: form.given("boardIds").map(|id| vec![id]) })
    });
    let (label, task) = (texts.restore(), task.with_toast(texts.notice_is_restored()));
    let needs_board = notice.board_ids.as_ref().is_some_and(Vec::is_empty) && notice.responses_kept_until.is_none();
    let options: Vec<_> = kita.boards.iter().map(Board::option).collect();
    html! {
        if !needs_board {
            <Button class="button primary" icon={icons::UNDO} {label} {task} />
        } else if options.is_empty() {
            <Link to={Section::Boards.of(&kita.id)} class="button primary">{ texts.restoring_needs_board() }</Link>
        } else {
            <Ask class="button primary" icon={icons::UNDO} {label} {task}>
                <p>{ texts.its_board_is_gone() }</p>
                <Choices name="boardIds" legend={texts.where_to_restore()} {options} />
            </Ask>
        }
    }
}

fn deletion(notice: &TeamNotice, kita: &Kita, texts: &'static Texts) -> Html {
    let home = kita.notices_page();
    let task = send::<DeleteNoticeForGood>(delete_notice_for_good::Variables { id: notice.id.clone() })
        .ignore_not_found()
        .with_toast(texts.notice_is_deleted())
        .then(move |()| home.redirect());
    html! {
        <Ask label={texts.delete_for_good()} class="button risky" dangerous=true {task}>
            <p>{ texts.delete_notice_warning(&notice.title) }</p>
        </Ask>
    }
}
