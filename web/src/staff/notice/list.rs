//! Notices at a glance, a line each.

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::note::Placement;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{use_notices, words};
use crate::kita::Kita;
use crate::operations::TeamNotice;
use crate::role::Role;
use crate::route::Section;
use crate::ui::Link;

/// In characters. Enough to tell one closure from another.
const ADDITION_SHOWN: usize = 60;

#[derive(PartialEq, Properties)]
pub struct NoticeListProps {
    pub kita: Kita,
    /// Only those that show there.
    #[prop_or_default]
    pub board_id: Option<String>,
}

#[component]
pub fn NoticeList(NoticeListProps { kita, board_id }: &NoticeListProps) -> Html {
    let texts = use_texts();
    use_notices(kita).view(|data| {
        let notices: Vec<_> = data.managed_kita.notices.iter().filter(|notice| board_id.as_ref().is_none_or(|id| notice.shows_on(id))).collect();
        // The scheduled ones are a group of their own.
        let group = |placement: Option<Placement>| {
            let is_member = |notice: &&TeamNotice| notice.placement.filter(|_| !notice.scheduled) == placement;
            let mut members: Vec<_> = notices.iter().copied().filter(is_member).collect();
            match placement {
                None => members.sort_by_key(|notice| &notice.created_at),
                Some(Placement::Calendar) => members.sort_by_key(|notice| notice.event.as_ref().map(|event| &event.date)),
                Some(_) => {}
            }
            let (icon, name) = placement.map_or((Icon::CLOCK, texts.scheduled()), |each| words::placement(each, texts));
            html! {
                if !members.is_empty() {
                    <h3 class={classes!("group", (placement == Some(Placement::Urgent)).then_some("urgent"))}>{ icon.with(name) }</h3>
                    <ul class="rows notice-rows">{ for members.into_iter().map(|notice| line(notice, kita, texts)) }</ul>
                }
            }
        };
        let groups = [Some(Placement::Urgent), Some(Placement::News), None, Some(Placement::Info), Some(Placement::Calendar)];
        html! { if notices.is_empty() { <p>{ if kita.role == Role::Council { texts.council_notices_help() } else { texts.notices_help() } }</p> } else { { for groups.map(group) } } }
    })
}

pub fn line(notice: &TeamNotice, kita: &Kita, texts: &Texts) -> Html {
    let facts = [
        notice.from_council.then(|| texts.council_role().to_owned()),
        notice.author.clone(),
        notice.cards_only.then(|| texts.for_cards_only().to_owned()),
        (notice.scheduled && notice.restorable_until.is_none())
            .then(|| texts.appears_at(dates::moment(&notice.created_at, texts))),
        notice.restorable_until.as_ref().map(|end| texts.restorable_until(dates::day_of(end, texts))),
        notice.responses_kept_until.as_ref().map(|_| dates::full_day(&notice.created_at, texts)),
        notice.event.as_ref().map(|event| dates::event(event, texts)),
        notice.repeat_text.clone(),
        notice.addition.as_ref().map(|addition| addition.chars().take(ADDITION_SHOWN).collect()),
        notice.board_ids.iter().find(|ids| !ids.is_empty()).map(|_| words::audience(notice, kita, texts)),
    ];
    let places: i64 = notice.tabs.iter().map(|tab| tab.places).sum();
    let responses = [
        (places > 0).then(|| texts.places_signed_up(places, notice.places_taken())),
        notice.poll.as_ref().map(|poll| texts.voters(poll.voters)),
        notice.question.as_ref().map(|question| words::question(question.kind, texts).0.to_owned()),
        words::seen_count(notice, kita, texts),
    ];
    html! {
        <li key={&*notice.id}>
            <div class="row-text">
                <strong dir="auto"><Link to={Section::Notice(notice.id.clone()).of(&kita.id)}>{ &notice.title }</Link></strong>
                <p class="muted">{ facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</p>
                <p class="response-counts">{ for responses.into_iter().flatten().map(|count| html! { <span>{ count }</span> }) }</p>
            </div>
        </li>
    }
}
