//! The Notices tab: what is up, and a search through all that the team still has.

use kibo_web::language::use_texts;
use kibo_web::note::Placement;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::kept::{KeptNotices, PAGE_SIZE};
pub(super) use super::line::line;
use super::words;
use crate::changes::use_data;
use crate::icons;
use crate::kita::{Kita, KitaProps};
use crate::operations::{FilteredNotices, FoundNotices, NoticeFilter, TeamNotice, filtered_notices, found_notices};
use crate::role::Role;
use crate::route::Section;
use crate::ui::{Link, Search};

#[derive(Clone, PartialEq, Properties)]
pub struct ListProps {
    pub kita: Kita,
    pub filter: NoticeFilter,
}

#[component]
pub fn NoticesPage(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, text, group_id) = (use_texts(), use_state_eq(|| None), use_state_eq(|| None::<String>));
    let on_search = use_callback(text.setter(), |typed: String, text| {
        text.set(Some(typed.trim().to_owned()).filter(|words| !words.is_empty()))
    });
    // The chosen one may have been deleted.
    let chosen = kita.own_groups().map(|group| &group.id).find(|id| group_id.as_ref() == Some(*id)).cloned();
    let option = |id: Option<String>, name: &str| {
        let (is_chosen, group_id) = (id == chosen, group_id.setter());
        html! { <button class="chip" aria-pressed={is_chosen.to_string()} onclick={move |_| group_id.set(id.clone())}><bdi>{ name }</bdi></button> }
    };
    let list =
        ListProps { kita: kita.clone(), filter: NoticeFilter { text: (*text).clone(), group_id: chosen.clone() } };
    html! {
        <div class="pile">
            <div class="page-actions">{ writing(kita, texts) }</div>
            <section class="paper sheet stack notice-list" aria-label={texts.notices_heading()}>
                <h2 class="unseen">{ texts.notices_heading() }</h2>
                <Search label={texts.search_notices()} {on_search} />
                if kita.own_groups().count() > 1 {
                    <div class="group-filter" role="group" aria-label={texts.filter_by_group()}>
                        { option(None, texts.all_groups()) }
                        <>{ for kita.own_groups().map(|group| option(Some(group.id.clone()), &group.name)) }</>
                    </div>
                }
                if text.is_some() {
                    <Found ..list />
                } else {
                    <Current ..list.clone() />
                    <KeptNotices ..list />
                }
            </section>
        </div>
    }
}

/// The button for a new notice, or what stands in its way.
pub fn writing(kita: &Kita, texts: &'static Texts) -> Html {
    html! {
        if kita.boards.is_empty() && kita.is_admin() {
            <Link to={Section::Boards.of(&kita.id)} class="button primary">{ texts.without_board_parents_cannot_pin() }</Link>
        } else if !kita.may_open(&Section::NewNotice(None)) {
            { banner(Icon::INFO, texts.you_have_no_group()) }
        } else if !kita.paused {
            <Link to={Section::NewNotice(None).of(&kita.id)} class="button primary">{ Icon::PENCIL.with(texts.write_notice()) }</Link>
        }
    }
}

/// Those in the calendar have their own tab, for whoever has it.
#[component]
fn Current(ListProps { kita, filter }: &ListProps) -> Html {
    let texts = use_texts();
    use_data::<FilteredNotices>(filtered_notices::Variables { kita_id: kita.id.clone(), filter: filter.clone() }).view(|data| {
        let notices = &data.managed_kita.notices;
        // The scheduled ones are a group of their own.
        let placed = |placement: Option<Placement>| -> Vec<_> {
            notices.iter().filter(|notice| notice.placement.filter(|_| !notice.scheduled) == placement).collect()
        };
        let of = |placement| {
            let (icon, name) = words::placement(placement, texts);
            group(icon, name, placement == Placement::Urgent, &placed(Some(placement)), kita, texts)
        };
        let (mut scheduled, in_calendar) = (placed(None), placed(Some(Placement::Calendar)).len());
        scheduled.sort_by_key(|notice| &notice.created_at);
        html! {
            <>
                if notices.is_empty() {
                    <p>{ if kita.role == Role::Council { texts.council_notices_help() } else { texts.notices_help() } }</p>
                }
                { of(Placement::Urgent) }
                { of(Placement::News) }
                { group(Icon::CLOCK, texts.scheduled(), false, &scheduled, kita, texts) }
                { of(Placement::Info) }
                if !kita.may_open(&Section::Calendar) {
                    { of(Placement::Calendar) }
                } else if in_calendar > 0 {
                    <Link to={Section::Calendar.of(&kita.id)} class="onward">{ Icon::CALENDAR.with(&texts.more_in_calendar(in_calendar)) }</Link>
                }
            </>
        }
    })
}

#[component]
fn Found(ListProps { kita, filter }: &ListProps) -> Html {
    let texts = use_texts();
    let loaded =
        use_data::<FoundNotices>(found_notices::Variables { kita_id: kita.id.clone(), filter: filter.clone() });
    // An alert would take the focus from whoever is typing.
    if let Some(error) = loaded.error.as_ref().filter(|error| error.field().is_some()) {
        return html! { <p role="status">{ error.message(texts) }</p> };
    }
    loaded.view(|data| {
        let found = &data.managed_kita;
        let lists = [
            (icons::MEGAPHONE, texts.current_notices(), &found.notices),
            (Icon::CLOCK, texts.past_notices(), &found.past_notices),
            (Icon::TRASH, texts.removed_notices(), &found.removed_notices),
        ];
        let count: usize = lists.iter().map(|(.., notices)| notices.len()).sum();
        let is_cut = found.past_notices.len().max(found.removed_notices.len()) == PAGE_SIZE;
        html! {
            <>
                <p class="muted" role="status">{ if is_cut { texts.too_many_found().to_owned() } else { texts.notices_found(count) } }</p>
                <>{ for lists.map(|(icon, name, notices)| group(icon, name, false, &Vec::from_iter(notices), kita, texts)) }</>
            </>
        }
    })
}

/// Nothing, without any.
fn group(icon: Icon, name: &str, is_urgent: bool, notices: &[&TeamNotice], kita: &Kita, texts: &Texts) -> Html {
    html! {
        if !notices.is_empty() {
            <h3 class={classes!("group", is_urgent.then_some("urgent"))}>{ icon.with(name) }</h3>
            <ul class="rows notice-rows">{ for notices.iter().map(|notice| line(notice, kita, texts)) }</ul>
        }
    }
}
